// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    internal static class Numbers
    {
        /// <summary>A time this close before a break counts as on it, so that 0.3 s reaches a key at 0.1 + 0.2 s.</summary>
        public const double Slack = 1e-9;
        public const double Infinity = double.PositiveInfinity;
        public const double RadiansPerDegree = Math.PI / 180;

        public static bool IsSane(double value) => Math.Abs(value) <= Json.MaxValue;

        public static bool IsLength(double value) => value >= 0 && value <= Json.MaxValue;

        /// <summary>NaN gives 0.</summary>
        public static double MakeSane(double value) => double.IsNaN(value) ? 0 : Math.Clamp(value, -Json.MaxValue, Json.MaxValue);

        /// <summary>NaN comes before all else.</summary>
        public static double MakeFiniteTime(double time) => double.IsNaN(time) ? -Json.MaxValue : MakeSane(time);

        /// <summary>`at % period`, several times as fast. Each half of the period times the laps is exact, and so is the result.</summary>
        public static double WrapAround(double at, double period)
        {
            double laps = at / period, coarse = (float)period;
            if (!(Math.Abs(laps) < 1e7)) return at % period;
            laps = (int)laps;
            at = at - laps * coarse - laps * (period - coarse);
            return at < 0 ? at + period : at;
        }

        /// <summary>To between 0 and 1. NaN gives 0.</summary>
        public static double ClampShare(double value) => value > 0 ? (value < 1 ? value : 1) : 0;
    }
}
