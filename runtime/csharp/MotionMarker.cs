// SPDX-License-Identifier: MIT
#nullable enable
using System.Collections.Generic;

namespace Swoop
{
    /// <summary>A named moment, which the player of a whole scene delivers as an event with no actor.</summary>
    public sealed class MotionMarker
    {
        MotionMarker(Json json, double earliest)
        {
            Name = json["name"].As<string>();
            Data = json["data"].Value;
            Time = json["time"].OrZero().Number(earliest);
        }

        public string Name { get; }
        public object? Data { get; }
        public double Time { get; }

        internal static MotionMarker[] ReadAll(Json json)
        {
            double last = -Json.MaxValue;
            return json.OrEmpty().List(entry =>
            {
                var marker = new MotionMarker(entry, last);
                last = marker.Time;
                return marker;
            });
        }

        // Returns the number of markers between two times, and adds their events to `found`.
        internal static int Collect(IReadOnlyList<MotionMarker> markers, double early, double late, bool through, List<MotionEvent>? found)
        {
            int first = CountBefore(markers, early, through), end = CountBefore(markers, late, through);
            for (int i = first; found != null && i < end; i++)
            {
                MotionMarker marker = markers[i];
                found.Add(new MotionEvent { Time = marker.Time, Name = marker.Name, Data = marker.Data, Cue = i, Serial = i });
            }
            return end - first;
        }

        // How many come before `time`, or with `through`, no later than it.
        static int CountBefore(IReadOnlyList<MotionMarker> markers, double time, bool through)
        {
            int low = 0, high = markers.Count;
            while (low < high)
            {
                int middle = low + (high - low) / 2;
                double at = markers[middle].Time;
                if (through ? at <= time : at < time) low = middle + 1;
                else high = middle;
            }
            return low;
        }
    }
}
