// SPDX-License-Identifier: MIT
#nullable enable
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>How much of a pose to work out. A position has its z, its velocity and whether it is visible.</summary>
    internal enum Want { Position, Pose }

    /// <summary>A pose on its way to the stage.</summary>
    internal struct State
    {
        public Point At;
        public Dual Z, Facing, Rotation, ScaleX, ScaleY, Zoom;
        public double Opacity, Distance, Clip, Frame, TintR, TintG, TintB, Progress;
        /// <summary>The facing from its curves alone, before mirroring; NaN if it has none.</summary>
        public double Course;
        public bool Faces, Visible;
        /// <summary>A mirror has turned its facing by a half, and flipped it top to bottom.</summary>
        public bool Over;
        public Body Body;
        public MotionMove Move;

        public readonly bool IsReflected => ScaleX.Value * ScaleY.Value < 0;
        /// <summary>A sprite that is flipped left to right points away from its facing.</summary>
        public readonly double NoseOffset => ScaleX.Value < 0 ? 180 : 0;

        /// <summary>Scales multiply down a family, and could otherwise overflow.</summary>
        public void KeepFinite()
        {
            At = new Point(At.X.Sane(), At.Y.Sane());
            Facing = Facing.Sane();
            ScaleX = ScaleX.Sane();
            ScaleY = ScaleY.Sane();
            Zoom = Zoom.Sane();
        }

        public void TakeRates(in State other)
        {
            At = new Point(new Dual(At.X.Value, other.At.X.Rate), new Dual(At.Y.Value, other.At.Y.Rate));
            Z = new Dual(Z.Value, other.Z.Rate);
            Facing = new Dual(Facing.Value, other.Facing.Rate);
        }

        public readonly void Write(Role role, int copy, in Placement placement, out ActorPose pose)
        {
            pose = default;
            pose.X = At.X.Value;
            pose.Y = At.Y.Value;
            pose.Z = Z.Value;
            pose.VelocityX = At.X.Rate;
            pose.VelocityY = At.Y.Rate;
            pose.VelocityZ = Z.Rate;
            pose.Rotation = Rotation.Value;
            pose.ScaleX = ScaleX.Value;
            pose.ScaleY = ScaleY.Value;
            pose.Opacity = ClampShare(Opacity);
            pose.Zoom = Zoom.Value;
            pose.Distance = Distance;
            pose.Visible = Visible;
            pose.Actor = role.Actor;
            pose.Copy = copy;
            pose.Move = Move.Name;
            pose.Progress = Progress;
            pose.TintR = TintR;
            pose.TintG = TintG;
            pose.TintB = TintB;
            PlainPoses.Place(placement, role.Body.First, Faces, Facing.Value, ref pose);
            Body.PickFrame(Clip, Frame, ref pose);
        }
    }
}
