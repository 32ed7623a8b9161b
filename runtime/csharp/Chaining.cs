// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    /// <summary>Poses a copy through its moves, each of which carries on from the one before.</summary>
    internal static class Chaining
    {
        // A move that has ended is at rest, so its rates are read this much earlier.
        const double LastInstant = 1e-7;
        // Beside a node with no handle a facing turns almost infinitely fast, which would send a blend spinning. So the rate
        // that a blend carries on is held to this many degrees in its whole time.
        const double MaxBlendTurn = 360;

        /// <summary>`playing` has the entry into the move with the index `first`.</summary>
        public static void Pose(Posing posing, Playing playing, int first, Want want, out State state)
        {
            var walk = new Walk(playing.Role.Moves[first], playing.Entry.Start);
            double now = playing.Moment.Clock, side = playing.Role.Body.Copies[playing.Copy].Mirrored ? -1 : 1;
            playing.Body = walk.Move.Body;
            for (int steps = Walk.CountMostSteps(playing.Role); steps > 0 && walk.IsOverBy(now); steps--)
            {
                double laps = walk.SkipLaps(now);
                if (laps > 0)
                {
                    playing.Entry.Start = playing.Entry.Began = walk.Start;
                    playing.Entry.Shift += new Point(laps * side * walk.Move.DriftX, laps * walk.Move.DriftY);
                }
                walk.Step();
                playing.Entry = HandOver(posing, playing, walk.Move, walk.Start);
                playing.Body = walk.Move.Body;
            }
            playing.Pose(posing, want, out state);
            state.Move = walk.Move;
            state.Progress = playing.Body.FindProgress(playing.Time);
        }

        /// <summary>`left` is how much of the move is still to play.</summary>
        public static double LimitBlend(MotionMove move, double blend, double left) =>
            move.HasSuccessor ? Math.Max(Math.Min(blend, left), 0) : blend;

        /// <summary>Fills in the entry of `playing`, to carry on from the pose `old`.</summary>
        public static void Join(Posing posing, ref Playing playing, in State old, bool fromHere, double blend)
        {
            posing.FindFrame(playing.Parent, playing.Copy, playing.Moment.Scene, out Frame frame);
            Point was = frame.TakeBack(old.At);
            if (fromHere)
            {
                playing.SampleCurves(Want.Position, out State drawn);
                playing.Entry.Shift = (was - drawn.At).Still();
            }
            if (blend <= 0) return;
            playing.Pose(posing, Want.Pose, out State fresh);
            Point gap = was - frame.TakeBack(fresh.At);
            Dual turn = old.Facing - fresh.Facing;
            // A mirrored sprite looks the same flipped one way, or flipped the other and turned by a half.
            if (old.Over != fresh.Over && old.NoseOffset != fresh.NoseOffset) turn += 180;
            // So that twins make a half turn in opposite ways.
            double side = fresh.IsReflected ? -1 : 1;
            double spin = Math.Clamp(turn.Rate * blend, -MaxBlendTurn, MaxBlendTurn) / blend;
            playing.Entry.Blend = blend;
            playing.Entry.GapX = gap.X;
            playing.Entry.GapY = gap.Y;
            playing.Entry.GapZ = old.Z - fresh.Z;
            playing.Entry.GapFacing = new Dual(side * Curve.WrapAngle(side * turn.Value), spin);
        }

        // The entry into the next move. The old pose is worked out only if the pose now depends on it.
        static Entry HandOver(Posing posing, in Playing ended, MotionMove move, double start)
        {
            var entry = new Entry(start, ended.Entry.Called);
            double blend = LimitBlend(move, move.Blend, move.Duration);
            if (ended.Moment.Clock - start >= blend) blend = 0;
            if (!move.FromHere && !move.KeepsFacing && blend == 0) return entry;
            var change = new Moment(ended.ToSceneTime(start), start);
            PoseEnding(posing, ended, change, blend > 0, out State old);
            if (move.KeepsFacing) entry.Facing = old.Course;
            var playing = new Playing(ended.Role, ended.Copy, move.Body, entry, change);
            Join(posing, ref playing, old, move.FromHere, blend);
            return playing.Entry;
        }

        static void PoseEnding(Posing posing, Playing playing, in Moment end, bool withRates, out State state)
        {
            playing.Entry.Blend = 0;
            playing.Moment = end;
            playing.Pose(posing, Want.Pose, out state);
            if (!withRates) return;
            playing.Moment = new Moment(end.Scene - LastInstant, end.Clock - LastInstant);
            playing.Pose(posing, Want.Pose, out State earlier);
            state.TakeRates(earlier);
        }
    }
}
