// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>A player's time, and its memory of what it was told: it adds notes, undoes them, and drops old ones.</summary>
    internal sealed class Clock
    {
        const int LeastRoom = 256;
        // A position for a time already played comes this long after it.
        const double JustAfter = 1e-8;

        int steps; // since the last seek, counted up to 2
        int room = LeastRoom; // how many notes there may be before old ones are dropped
        bool played; // since it last forgot
        double latest, toldSince; // the latest time that it has reached, and that of the first note

        public Notes Notes { get; private set; } = new Notes();
        public double Window { get; set; } = 10;
        public double Time { get; private set; }
        /// <summary>The time at which the last step began.</summary>
        public double StepFrom { get; private set; }
        /// <summary>Since the last seek.</summary>
        public bool Moved { get; private set; }
        /// <summary>A game may seek, then advance, and only then draw.</summary>
        public bool HasJustSought => steps < 2;

        public Clock Clone()
        {
            var clone = (Clock)MemberwiseClone();
            clone.Notes = Notes.Clone();
            return clone;
        }

        public void Seek(double time)
        {
            GoTo(time);
            UndoLaterNotes();
            StepFrom = time;
            Moved = false;
            steps = 0;
        }

        /// <summary>Returns whether it has moved. After a step backwards, and its events, call UndoLaterNotes().</summary>
        public bool Step(double to)
        {
            StepFrom = Time;
            steps = Math.Min(steps + 1, 2);
            if (!IsSane(to) || to == Time) return false;
            GoTo(to);
            Moved = played = true;
            return true;
        }

        public void Forget()
        {
            Notes.Remove(0, Notes.Count);
            played = false;
        }

        /// <summary>Call it before adding notes, and not while posing.</summary>
        public void MakeRoom(Cast cast)
        {
            if (Notes.Count < room) return;
            Forgetting.DropOldNotes(Notes, cast, Math.Min(latest - Window, Math.Min(Time, StepFrom)));
            room = Math.Max(2 * Notes.Count, LeastRoom);
        }

        /// <summary>The events at the player's time have been delivered only if it has moved.</summary>
        public void AddNow(NoteKind kind, int actor, int copy, Call? call = null) =>
            Add(new Note { Kind = kind, Actor = actor, Copy = copy, Time = Time, Edge = Time + (Moved ? Slack : -2 * Slack), Call = call });

        /// <summary>Keeps the time up to now as it was played, then replaces all from `time` on. Infinity is the end of the next step.</summary>
        public void AddPosition(int actor, double time, double x, double y)
        {
            if (played) time = Math.Max(time, Time + JustAfter);
            Point? here = played || time == Infinity ? Notes.FindLivePoint(actor, Time) : null;
            int first = Notes.Locate(NoteKind.Position, actor, 0, time - Slack);
            Notes.Remove(first, Notes.Locate(NoteKind.Position, actor, 1));
            if (here is Point kept && Notes.Is(first - 1, NoteKind.Position, actor, 0) && Notes[first - 1].Time + Slack < Time)
                Add(new Note { Kind = NoteKind.Position, Actor = actor, Time = Time, X = kept.X.Value, Y = kept.Y.Value });
            Add(new Note { Kind = NoteKind.Position, Actor = actor, Time = time, X = x, Y = y });
        }

        /// <summary>Undoes what the game said after the clock's time. A line that was under way then is cut short, not removed.</summary>
        public void UndoLaterNotes()
        {
            int kept = 0;
            for (int i = 0; i < Notes.Count; i++)
            {
                Note note = Notes[i];
                if (note.Stamp > Time + Slack)
                {
                    bool endsLine = note.Kind == NoteKind.Position && kept > 0 && Notes[kept - 1].HasSubjectOf(note);
                    if (!endsLine || Notes[kept - 1].Time + Slack >= Time || note.Time < Time) continue;
                    Point cut = Notes[kept - 1].FindOnWayTo(note, Time);
                    note.X = cut.X.Value;
                    note.Y = cut.Y.Value;
                    note.Time = note.Stamp = Time;
                }
                Notes[kept++] = note;
            }
            Notes.Remove(kept, Notes.Count);
        }

        void Add(Note note)
        {
            if (Notes.Count == 0) toldSince = latest = Time;
            note.Stamp = Time;
            Notes.Add(note);
        }

        void GoTo(double time)
        {
            // Before the first note there is nothing to remember.
            if (Notes.Count > 0 && time < Time && time + Slack < latest - Window && time + Slack >= toldSince)
                throw new SwoopException(ErrorCode.TooFarBack, "That time is further back than the player can rewind");
            bool goesForwards = time > Time;
            Time = time;
            latest = Math.Max(latest, time);
            if (goesForwards) SettlePositions();
        }

        // The clock has gone forwards, to where the positions that waited for that belong.
        void SettlePositions()
        {
            for (int end = Notes.Locate(NoteKind.Position, 0, 0); end < Notes.Count;)
            {
                int actor = Notes[end].Actor;
                end = Notes.Locate(NoteKind.Position, actor, 1);
                ref Note last = ref Notes[end - 1];
                if (last.Time == Infinity && (!Notes.Is(end - 2, NoteKind.Position, actor, 0) || Notes[end - 2].Time < Time))
                    last.Time = last.Stamp = Time;
            }
        }
    }
}
