// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>A scene time, at which other actors are read, and the time on which a body's start is counted.</summary>
    internal readonly struct Moment
    {
        public readonly double Scene, Clock;
        public readonly bool Running;

        public Moment(double scene, double clock, bool running = true)
        {
            Scene = scene;
            Clock = clock;
            Running = running;
        }
    }

    /// <summary>They stop or skip an actor's clock.</summary>
    internal sealed class Holds
    {
        public static readonly Holds None = new Holds(default);

        public readonly (double Time, double Duration)[] All;

        public Holds(Json json)
        {
            double freeFrom = -Json.MaxValue;
            All = json.Records(hold => (hold["time"].OrZero().Number(), hold["duration"].OrZero().Number()));
            foreach ((double time, double duration) in All)
            {
                json.Check(time + Slack >= freeFrom);
                freeFrom = time + Math.Max(duration, 0);
            }
        }

        public bool IsEmpty => All.Length == 0;

        public Moment ReadClock(double scene)
        {
            double lost = 0;
            foreach ((double time, double duration) in All)
            {
                if (scene + Slack < time) break;
                if (scene + Slack < time + duration) return new Moment(scene, time - lost, false);
                lost += duration;
            }
            return new Moment(scene, scene - lost);
        }

        /// <summary>When the clock first reaches or passes `clock`.</summary>
        public double FindSceneTime(double clock)
        {
            double lost = 0, earliest = -Infinity;
            foreach ((double time, double duration) in All)
            {
                if (clock - Slack <= time - lost) break;
                lost += duration;
                earliest = time;
            }
            return Math.Max(clock + lost, earliest);
        }
    }
}
