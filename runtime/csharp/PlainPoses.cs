// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>The quick way to pose a copy that is only its curves.</summary>
    internal static class PlainPoses
    {
        public static void Pose(Role role, int copy, double time, in Placement placement, out ActorPose pose)
        {
            Copy part = role.Body.Copies[copy];
            if (role.Level > 0) time = MakeFiniteTime(time);
            Combine(role.Body, part, part.Curves, time, placement, out pose);
            Walk.FindPlaceInOrder(role, part.Start, time, out MotionMove move, out pose.Progress);
            pose.Actor = role.Actor;
            pose.Copy = copy;
            pose.Move = move.Name;
            pose.TintR = pose.TintG = pose.TintB = 1;
        }

        /// <summary>The pose that some of a copy's curves make.</summary>
        public static void Combine(Body body, Copy part, Curve[] curves, double time, in Placement placement, out ActorPose pose)
        {
            pose = default;
            pose.ScaleX = pose.ScaleY = pose.Opacity = pose.Zoom = 1;
            double facing = 0, clip = part.HasClip ? 0 : -1, frame = 0;
            time -= part.Start;
            bool waiting = !(time + Slack >= 0);
            foreach (Curve curve in curves)
            {
                Sample at = curve.At((waiting ? 0 : time) + (curve.Channel == Channel.Wiggle ? part.Phase : 0));
                switch (curve.Channel)
                {
                    case Channel.Position:
                    case Channel.Wiggle: pose.X += at.X; pose.VelocityX += at.SlopeX; goto case Channel.Y;
                    case Channel.X: pose.X += at.X; pose.VelocityX += at.SlopeX; break;
                    case Channel.Y: pose.Y += at.Y; pose.VelocityY += at.SlopeY; break;
                    case Channel.Z: pose.Z += at.X; pose.VelocityZ += at.SlopeX; break;
                    case Channel.Facing: facing += at.X; break;
                    case Channel.Rotation: pose.Rotation += at.X; break;
                    case Channel.Distance: pose.Distance += at.X; break;
                    case Channel.ScaleX: pose.ScaleX *= at.X; break;
                    case Channel.ScaleY: pose.ScaleY *= at.X; break;
                    case Channel.Opacity: pose.Opacity *= at.X; break;
                    case Channel.Zoom: pose.Zoom *= at.X; break;
                    case Channel.Clip: clip += at.X; break;
                    case Channel.Frame: frame += at.X; break;
                }
            }
            if (waiting) pose.VelocityX = pose.VelocityY = pose.VelocityZ = 0;
            if (part.Mirrored)
            {
                pose.X = -pose.X;
                pose.VelocityX = -pose.VelocityX;
                MirrorSprite(part.Faces, ref pose, ref facing);
            }
            pose.X += part.X;
            pose.Y += part.Y;
            pose.Visible = body.IsVisible(time);
            Place(placement, body.First, part.Faces, facing, ref pose);
            body.PickFrame(clip, frame, ref pose);
        }

        /// <summary>The last step of any pose. It also adds the facing to the rotation, and clamps the opacity.</summary>
        public static void Place(in Placement placement, double[] first, bool faces, double facing, ref ActorPose pose)
        {
            if (!placement.ChangesNothing)
            {
                placement.PlacePoint(first, ref pose.X, ref pose.Y);
                placement.PlaceVector(ref pose.VelocityX, ref pose.VelocityY);
                pose.Z *= placement.Factor;
                pose.VelocityZ *= placement.Factor;
                pose.ScaleX *= placement.Factor;
                pose.ScaleY *= placement.Factor;
                if (placement.Mirror) MirrorSprite(faces, ref pose, ref facing);
            }
            pose.Rotation += Curve.WrapAngle(facing + placement.Rotation);
            pose.Opacity = ClampShare(pose.Opacity);
        }

        public static bool Jumped(Body body, int copy, double from, double to)
        {
            Copy part = body.Copies[copy];
            double x = 0, y = 0, z = 0;
            from -= part.Start;
            to -= part.Start;
            if (!body.IsVisible(from) && body.IsVisible(to)) return true;
            foreach (Curve curve in part.Jumping)
                curve.Jumps?.Add(from + Slack >= 0 ? from : 0, to + Slack >= 0 ? to : 0, ref x, ref y, ref z);
            return Math.Abs(x) > Jumps.Least || Math.Abs(y) > Jumps.Least || Math.Abs(z) > Jumps.Least;
        }

        // A mirror image is a turn and a flip. An actor that faces along its path keeps pointing the way it goes and
        // flips top to bottom; any other stays upright and flips left to right.
        static void MirrorSprite(bool faces, ref ActorPose pose, ref double facing)
        {
            pose.Rotation = -pose.Rotation;
            if (faces) pose.ScaleY = -pose.ScaleY;
            else pose.ScaleX = -pose.ScaleX;
            if (faces) facing = 180 - facing;
        }
    }
}
