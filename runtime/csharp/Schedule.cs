// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    /// <summary>When the cues of a body fire: its own list, or that of one timer. Firings are known by their serials.</summary>
    internal sealed class Schedule
    {
        // Together these keep the number of a copy's events within 64 bits.
        public const double MinCycle = 1e-7;
        const double MaxLaps = 1e10;

        readonly (double Time, int Cue)[] entries;
        readonly double intro, cycle;
        readonly int once, repeated;

        public Schedule(double intro, double cycle, Json events, Json onceCount, int cueCount)
        {
            double last = 0;
            this.intro = intro;
            this.cycle = cycle;
            entries = events.List(entry =>
            {
                Json[] pair = entry.List(value => value, 2, 2);
                last = pair[0].Number(last);
                return (last, pair[1].Index(cueCount));
            });
            once = onceCount.Index(entries.Length + 1);
            repeated = entries.Length - once;
            if (repeated > 0 && cycle < MinCycle) throw SwoopException.Damaged("cycle");
        }

        public bool IsEmpty => entries.Length == 0;

        public bool Has(long serial) => serial < once || repeated > 0;

        public int FindCue(long serial) => entries[serial < once ? serial : once + (serial - once) % repeated].Cue;

        /// <summary>In scene time, for a body that began at `start`.</summary>
        public double FindTime(long serial, double start)
        {
            if (serial < once) return entries[serial].Time + start;
            long lap = (serial - once) / repeated;
            // Rounding must not put the end of one lap after the beginning of the next.
            return intro + Math.Min(lap * cycle + (entries[serial - lap * repeated].Time - intro), (lap + 1) * cycle) + start;
        }

        /// <summary>How many firings come before `time`, or with `through`, no later than it.</summary>
        public long CountBefore(double start, double time, bool through)
        {
            double laps = repeated > 0 ? (time - start - intro) / cycle : 0;
            long lap = laps >= 1 ? (long)Math.Min(laps, MaxLaps - 2) : 0;
            long low = lap > 1 ? once + (lap - 1) * repeated : 0, high = once + (lap + 2) * repeated;
            while (low < high)
            {
                long middle = low + (high - low) / 2;
                double at = FindTime(middle, start);
                if (through ? at <= time : at < time) low = middle + 1;
                else high = middle;
            }
            return low;
        }
    }
}
