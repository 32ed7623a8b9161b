// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>
    /// Goes from a move to those that follow it. A start is worked out from the whole laps of a circle and the way into the
    /// next, so that it is the same number however many laps were skipped to reach it.
    /// </summary>
    internal struct Walk
    {
        public MotionMove Move;
        public double Start;
        // The move by which it entered a circle, when it did so, and how long the circle is.
        MotionMove? first;
        double entered, lap;
        double laps, offset;

        public Walk(MotionMove move, double start) : this()
        {
            Move = move;
            Start = entered = start;
            NoticeCircle();
        }

        /// <summary>Enough to reach a circle and go twice round it. Only a damaged file takes more.</summary>
        public static int CountMostSteps(Role role) => 3 * role.Moves.Length + 3;

        /// <summary>Says which move of its order an actor's own body has reached.</summary>
        public static void FindPlaceInOrder(Role role, double start, double clock, out MotionMove move, out double progress)
        {
            move = role.Moves[0];
            if (move.HasSuccessor)
            {
                var walk = new Walk(move, start);
                while (walk.IsOverBy(clock)) walk.Step();
                move = walk.Move;
                start = walk.Start;
            }
            progress = move.Body.FindProgress(clock - start);
        }

        public readonly bool IsOverBy(double time) => Move.HasSuccessor && time - Start + Slack >= Move.Duration;

        /// <summary>Skips all but the last whole lap of a circle before `time`, and returns how many that is.</summary>
        public double SkipLaps(double time)
        {
            double skipped = Move == first ? Math.Floor((time - Start) / lap) - 1 : 0;
            if (!(skipped > 0)) return 0;
            laps += skipped;
            Start = entered + laps * lap;
            return skipped;
        }

        /// <summary>The move must have a successor.</summary>
        public void Step()
        {
            offset += Move.Duration;
            Move = Move.Next!;
            if (Move == first)
            {
                laps++;
                offset = 0;
            }
            Start = entered + laps * lap + offset;
            NoticeCircle();
        }

        void NoticeCircle()
        {
            if (first != null || Move.Lap == 0) return;
            first = Move;
            entered = Start;
            lap = Move.Lap;
            offset = 0;
        }
    }
}
