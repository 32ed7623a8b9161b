// SPDX-License-Identifier: MIT
#nullable enable
namespace Swoop
{
    public struct MotionEvent
    {
        /// <summary>Its exact scene time, whatever the step that passed it.</summary>
        public double Time;
        /// <summary>Null for a marker, whose Cue and Serial are its index.</summary>
        public Actor? Actor;
        public int Copy;
        public string Name;
        public object? Data;
        /// <summary>Which of the actor's events in the project this is.</summary>
        public int Cue;
        /// <summary>How many events this copy has before it, from the same move and timer.</summary>
        public long Serial;
        /// <summary>0, or from 1 for an event that repeats with a period of its own.</summary>
        public int Timer;
        /// <summary>Only from a player: the move called Name has ended, and Cue is -1.</summary>
        public bool Ended;
        /// <summary>The scene time at which its called move began; otherwise the copy's start.</summary>
        public double Began;
        /// <summary>Only from a player: where the copy was, with the placement.</summary>
        public double X, Y, Z;
        internal MotionMove? Source;

        /// <summary>The name of the move that has ended, or of the called one whose cue this is; otherwise null.</summary>
        public readonly string? Move => Source?.Name;

        internal static int Compare(MotionEvent a, MotionEvent b)
        {
            if (a.Time != b.Time) return a.Time.CompareTo(b.Time);
            if (a.Actor != b.Actor) return (a.Actor?.Role.Index ?? -1) - (b.Actor?.Role.Index ?? -1);
            if (a.Copy != b.Copy) return a.Copy - b.Copy;
            if (a.Began != b.Began) return a.Began.CompareTo(b.Began);
            if (a.Ended != b.Ended) return a.Ended ? 1 : -1;
            if (a.Source != b.Source) return (a.Source?.Index ?? -1) - (b.Source?.Index ?? -1);
            return a.Timer != b.Timer ? a.Timer - b.Timer : a.Serial.CompareTo(b.Serial);
        }
    }
}
