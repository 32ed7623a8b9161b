// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>A part of scene time in which a body plays without a break.</summary>
    internal struct Stretch
    {
        public Body Body;
        /// <summary>Null unless the body is that of a called move, or of one after it.</summary>
        public MotionMove? Move;
        /// <summary>The scene times of the body's 0, and of when the copy came into it.</summary>
        public double Start, Began;
        /// <summary>It has the firings after Open and through Close. Any before Earliest are put at that.</summary>
        public double Open, Close, Earliest;

        public Stretch(Body body, double start)
        {
            Body = body;
            Move = null;
            Start = Began = start;
            Open = Earliest = -Infinity;
            Close = Infinity;
        }

        public readonly double FindTime(Schedule schedule, long serial) => Math.Max(schedule.FindTime(serial, Start), Earliest);
    }

    /// <summary>Finds a copy's firings between two times, through its holds, calls and stop.</summary>
    internal abstract class Search
    {
        /// <summary>What a player was told. Without them, the ends of moves are left out.</summary>
        protected Notes? Notes { get; set; }
        protected double Early { get; set; }
        protected double Late { get; set; }
        /// <summary>A search forwards has the firings at Late, and one backwards those at Early.</summary>
        protected bool Forwards { get; set; } = true;
        protected Role Role { get; set; } = null!; // each search sets it
        protected int Copy { get; set; }
        /// <summary>Whether it has found more than it can take.</summary>
        protected abstract bool IsFull { get; }

        /// <summary>Takes the serials from `first` up to `end`.</summary>
        protected abstract void TakeFirings(in Stretch stretch, Schedule schedule, int timer, long first, long end);

        protected virtual void TakeEnd(in Stretch stretch, MotionMove move, double time) { }

        protected void SearchCopy()
        {
            if (Notes is not { HoldsOrders: true } notes)
            {
                SearchOwnBody(Infinity);
                return;
            }
            double stop = notes.FindStopEdge(Role, Copy);
            int index = notes.Locate(NoteKind.Call, Role.Index, Copy);
            SearchOwnBody(FindClose(notes, index, stop));
            for (; notes.Is(index, NoteKind.Call, Role.Index, Copy); index++) SearchCall(notes[index], FindClose(notes, index + 1, stop));
        }

        protected void SearchBody(in Stretch stretch)
        {
            Schedule[] timers = stretch.Body.Rules.Timers;
            SearchTimer(stretch, stretch.Body.Events, 0);
            for (int i = 0; i < timers.Length; i++) SearchTimer(stretch, timers[i], i + 1);
        }

        double FindClose(Notes notes, int next, double stop) =>
            notes.Is(next, NoteKind.Call, Role.Index, Copy) ? Math.Min(notes[next].Edge, stop) : stop;

        bool Meets(in Stretch stretch) => stretch.Earliest <= stretch.Close && stretch.Earliest <= Late && stretch.Close >= Early;

        bool HasPassed(double firing, double time) => Forwards ? firing <= time : firing < time;

        long CountPassed(in Stretch stretch, Schedule schedule, double time) =>
            HasPassed(stretch.Earliest, time) ? schedule.CountBefore(stretch.Start, time, Forwards) : 0;

        void SearchTimer(in Stretch stretch, Schedule schedule, int timer)
        {
            if (schedule.IsEmpty) return;
            long first = CountPassed(stretch, schedule, Early);
            // Most steps pass no firing.
            if (!schedule.Has(first) || !HasPassed(stretch.FindTime(schedule, first), Late)) return;
            long end = CountPassed(stretch, schedule, Late);
            if (stretch.Open > -Infinity) first = Math.Max(first, schedule.CountBefore(stretch.Start, stretch.Open, true));
            if (stretch.Close < Infinity) end = Math.Min(end, schedule.CountBefore(stretch.Start, stretch.Close, true));
            if (first < end) TakeFirings(stretch, schedule, timer, first, end);
        }

        void SearchEnd(in Stretch stretch, in Walk walk)
        {
            double end = walk.Start + walk.Move.Duration, time = Math.Max(end, stretch.Earliest);
            if (walk.Move.Endless || end <= stretch.Open || end > stretch.Close) return;
            if (!HasPassed(time, Early) && HasPassed(time, Late)) TakeEnd(stretch, walk.Move, time);
        }

        // What the copy plays by itself, through `close`.
        void SearchOwnBody(double close)
        {
            var stretch = new Stretch(Role.Body, Role.Body.Copies[Copy].Start);
            foreach ((double time, double duration) in Role.Holds.All)
            {
                stretch.Close = Math.Min(time + Slack, close);
                SearchOwnStretch(stretch);
                stretch.Start += duration;
                stretch.Earliest = time + Math.Max(duration, 0);
                // A firing at the place where the clock stood has fired already, and one at the far end of a skip has not.
                stretch.Open = stretch.Earliest + Math.Max(Slack + Math.Min(duration, 0), -Slack);
            }
            stretch.Close = close;
            SearchOwnStretch(stretch);
        }

        void SearchOwnStretch(in Stretch stretch)
        {
            if (!Meets(stretch)) return;
            SearchBody(stretch);
            if (Notes == null || !Role.ListsMoves) return;
            for (var walk = new Walk(Role.Moves[0], stretch.Start); walk.Start <= Late; walk.Step())
            {
                SearchEnd(stretch, walk);
                if (!walk.Move.HasSuccessor) return;
            }
        }

        // The called move and those that follow it, through `close`.
        void SearchCall(in Note note, double close)
        {
            var stretch = new Stretch(Role.Body, 0) { Open = note.Time - Slack, Close = close, Earliest = note.Edge + Slack };
            if (!Meets(stretch) || note.Call is not Call call || call.Move >= Role.Moves.Length) return;
            var walk = new Walk(Role.Moves[call.Move], call.Entry.Start);
            for (int steps = Motion.MaxStepEvents + 4 * Walk.CountMostSteps(Role); steps > 0 && !IsFull; steps--)
            {
                if (walk.Start > Math.Min(close, Late)) return;
                walk.SkipLaps(Early);
                stretch.Body = walk.Move.Body;
                stretch.Move = walk.Move;
                stretch.Start = walk.Start;
                stretch.Began = Math.Max(walk.Start, note.Time);
                stretch.Close = walk.Move.HasSuccessor ? Math.Min(close, walk.Start + walk.Move.Duration + 2 * Slack) : close;
                SearchBody(stretch);
                SearchEnd(stretch, walk);
                if (!walk.Move.HasSuccessor) return;
                walk.Step();
            }
        }
    }
}
