// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>A move that a game has called, and how the copy comes into it. All is worked out at once, from the pose then.</summary>
    internal sealed class Call
    {
        public readonly int Move;
        public readonly Entry Entry;

        public Call(Clock clock, Role role, int copy, MotionMove move, in MoveCall how, in Placement placement)
        {
            double now = clock.Time, blend = how.Blend ?? move.Blend;
            SwoopException.CheckNumbers(IsLength(blend));
            Posing posing = Posing.Begin(clock.Notes, now);
            var playing = new Playing(role, copy, move.Body, new Entry(now, true), new Moment(now, now));
            posing.PoseFigure(role, copy, now, Want.Pose, out State old);
            if (how.X != null || how.Y != null || how.VelocityX != 0 || how.VelocityY != 0) TakeGameMotion(how, placement, role.Body.First, ref old);
            if (move.KeepsFacing) playing.Entry.Facing = old.Course;
            if (how.Nearest) playing.Entry.Start -= FindJoiningTime(posing, playing, old.At);
            Chaining.Join(posing, ref playing, old, move.FromHere && !how.Nearest, Chaining.LimitBlend(move, blend, move.Duration - playing.Time));
            posing.End();
            Move = move.Index;
            Entry = playing.Entry;
        }

        // Puts the game's position and velocity in place of the pose's.
        static void TakeGameMotion(in MoveCall how, in Placement placement, double[] first, ref State state)
        {
            double x = how.X ?? double.NaN, y = how.Y ?? double.NaN, across = how.VelocityX, down = how.VelocityY;
            placement.UnplacePoint(first, ref x, ref y);
            placement.UnplaceVector(ref across, ref down);
            SwoopException.CheckNumbers(IsSane(x) && IsSane(y) && IsSane(across) && IsSane(down));
            state.At = new Point(new Dual(x, across), new Dual(y, down));
            if (state.Faces && new Point(across, down).Direction() is Dual heading) state.Facing = heading + state.NoseOffset;
        }

        // How far into a move the copy would be nearest to a point of the stage.
        static double FindJoiningTime(Posing posing, in Playing playing, in Point point)
        {
            Copy part = playing.Body.Copies[playing.Copy];
            posing.FindFrame(playing.Parent, playing.Copy, playing.Moment.Scene, out Frame frame);
            Point local = frame.TakeBack(point) - new Point(part.X, part.Y);
            Curve? curve = Array.Find(part.Curves, played => played.Channel == Channel.Position);
            return curve == null ? 0 : FindNearestTime(curve, part.Mirrored ? -local.X.Value : local.X.Value, local.Y.Value);
        }

        // Of a curve that repeats, only the repeated part counts.
        static double FindNearestTime(Curve curve, double x, double y)
        {
            double from = curve.RepeatFrom < curve.End ? curve.RepeatFrom : 0, least = Infinity, nearest = from;
            for (int piece = 0; piece + 1 < curve.Breaks.Length; piece++)
            {
                double start = curve.Breaks[piece], low = Math.Max(from - start, 0), span = curve.Breaks[piece + 1] - start - low;
                for (int part = 0; part < 4 && span > 0; part++)
                {
                    double u = curve.FindClosest(piece, low + span * part / 4, low + span * (part + 1) / 4, x, y);
                    double gap = curve.MeasureGap(piece, u, x, y);
                    if (gap >= least - Point.LeastLength) continue;
                    least = gap;
                    nearest = start + u;
                }
            }
            return nearest;
        }
    }
}
