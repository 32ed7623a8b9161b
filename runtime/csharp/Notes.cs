// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Stops and calls are orders. Positions come last, so that the commonest note is the cheapest to add.</summary>
    internal enum NoteKind { Stop, Call, Clearing, Removal, Position }

    /// <summary>One thing that a game has told a player. A removal's Actor and Copy are the two halves of a particle's id.</summary>
    internal struct Note
    {
        public NoteKind Kind;
        public int Actor, Copy;
        public bool Needed;
        /// <summary>When it takes effect, and the player's time when it was told.</summary>
        public double Time, Stamp;
        /// <summary>What played before an order goes on through this time.</summary>
        public double Edge;
        public double X, Y;
        public Call? Call;

        public readonly long RemovedId => Actor * Lineage.IdSplit + Copy;

        public readonly bool HasSubjectOf(in Note other) => Kind == other.Kind && Actor == other.Actor && Copy == other.Copy;

        /// <summary>At the player's own time an order counts at once. Looking back, it changes nothing that had been played.</summary>
        public readonly bool Counts(double time, double present) => Edge < time || (time == present && Time <= time + Slack);

        /// <summary>A position that awaits the next step is infinitely far ahead, so the line to it stays where it began.</summary>
        public readonly Point FindOnWayTo(in Note after, double time)
        {
            double span = after.Time - Time, share = ClampShare((time - Time) / span), across = after.X - X, down = after.Y - Y;
            return new Point(new Dual(X + across * share, across / span), new Dual(Y + down * share, down / span));
        }
    }

    /// <summary>A player's notes, in order of kind, actor, copy and time.</summary>
    internal sealed class Notes
    {
        Note[] notes = Array.Empty<Note>();

        public int Count { get; private set; }
        public bool HoldsOrders => Count > 0 && notes[0].Kind <= NoteKind.Call;

        public ref Note this[int index] => ref notes[index];

        public Notes Clone() => new Notes { notes = (Note[])notes.Clone(), Count = Count };

        public void Add(in Note note)
        {
            int index = Locate(note.Kind, note.Actor, note.Copy, note.Time);
            if (Count == notes.Length) Array.Resize(ref notes, Math.Max(2 * Count, 8));
            Array.Copy(notes, index, notes, index + 1, Count - index);
            notes[index] = note;
            Count++;
        }

        public void Remove(int first, int end)
        {
            Array.Copy(notes, end, notes, first, Count - end);
            Count -= end - first;
        }

        /// <summary>The index of the first note that does not come before one like this.</summary>
        public int Locate(NoteKind kind, int actor, int copy, double time = -Infinity)
        {
            int low = 0, high = Count;
            while (low < high)
            {
                int middle = low + (high - low) / 2;
                if (ComesBefore(notes[middle], kind, actor, copy, time)) low = middle + 1;
                else high = middle;
            }
            return low;
        }

        /// <summary>Whether there is a note at `index`, of that kind and about that copy.</summary>
        public bool Is(int index, NoteKind kind, int actor, int copy) =>
            index >= 0 && index < Count && notes[index].Kind == kind && notes[index].Actor == actor && notes[index].Copy == copy;

        public bool Has(NoteKind kind, int actor, int copy) => Is(Locate(kind, actor, copy), kind, actor, copy);

        /// <summary>Whether nothing has been said that is about this copy itself.</summary>
        public bool AreSilentOn(Role role, int copy) => Count == 0 ||
            !(HasOrders(role, copy) || (role.Live && Has(NoteKind.Position, role.Index, 0)));

        public bool HasOrders(Role role, int copy) => HoldsOrders && (Has(NoteKind.Call, role.Index, copy) || Has(NoteKind.Stop, role.Index, copy));

        /// <summary>The call that a copy is playing at a time, or null.</summary>
        public Call? FindCall(Role role, int copy, double time, double present, bool marking)
        {
            for (int i = Locate(NoteKind.Call, role.Index, copy, time + 3 * Slack) - 1; Is(i, NoteKind.Call, role.Index, copy); i--)
            {
                if (!notes[i].Counts(time, present)) continue;
                if (marking) notes[i].Needed = true;
                return notes[i].Call;
            }
            return null;
        }

        /// <summary>The edge of the first call that comes after a firing, or infinity.</summary>
        public double FindNextCallEdge(Role role, int copy, double fired)
        {
            for (int i = Locate(NoteKind.Call, role.Index, copy, fired - 2 * Slack); Is(i, NoteKind.Call, role.Index, copy); i++)
            {
                if (notes[i].Edge >= fired) return notes[i].Edge;
            }
            return Infinity;
        }

        public bool IsStopped(Role role, int copy, double time, double present) =>
            FindStop(role, copy) is int stop and >= 0 && notes[stop].Counts(time, present);

        /// <summary>Infinity if neither the copy nor any above it has been stopped.</summary>
        public double FindStopEdge(Role role, int copy) => FindStop(role, copy) is int stop and >= 0 ? notes[stop].Edge : Infinity;

        /// <summary>
        /// Null before the game's first position. At a position's own time the velocity is that of arriving, which a later
        /// one cannot change.
        /// </summary>
        public Point? FindLivePoint(int actor, double time, bool marking = false)
        {
            int index = Locate(NoteKind.Position, actor, 0, time - Slack);
            bool hasBefore = Is(index - 1, NoteKind.Position, actor, 0), hasAfter = Is(index, NoteKind.Position, actor, 0);
            if (marking && hasBefore) notes[index - 1].Needed = true;
            if (marking && hasAfter) notes[index].Needed = true;
            if (hasBefore && hasAfter) return notes[index - 1].FindOnWayTo(notes[index], time);
            if (hasBefore) return new Point(notes[index - 1].X, notes[index - 1].Y);
            return hasAfter && notes[index].Time <= time + Slack ? new Point(notes[index].X, notes[index].Y) : null;
        }

        /// <summary>The index of the first removal of that particle or of one with a higher id.</summary>
        public int LocateRemoval(long id) => Locate(NoteKind.Removal, (int)(id / Lineage.IdSplit), (int)(id % Lineage.IdSplit));

        public bool IsRemovalBelow(int index, long id) => index < Count && notes[index].Kind == NoteKind.Removal && notes[index].RemovedId < id;

        /// <summary>Infinity if it has not been removed.</summary>
        public double FindRemovalTime(long id)
        {
            int index = LocateRemoval(id);
            return IsRemovalBelow(index, id + 1) ? notes[index].Time : Infinity;
        }

        /// <summary>Seen from `time`, all that was born through the result has been cleared.</summary>
        public double FindClearing(double time)
        {
            int index = Locate(NoteKind.Clearing, 0, 0, time + Slack) - 1;
            return Is(index, NoteKind.Clearing, 0, 0) ? notes[index].Time + Slack : -Infinity;
        }

        static bool ComesBefore(in Note note, NoteKind kind, int actor, int copy, double time)
        {
            if (note.Kind != kind) return note.Kind < kind;
            if (note.Actor != actor) return note.Actor < actor;
            return note.Copy != copy ? note.Copy < copy : note.Time < time;
        }

        // The index of the earliest stop of a copy or of those above it, or -1.
        int FindStop(Role role, int copy)
        {
            int earliest = -1;
            while (Count > 0 && notes[0].Kind == NoteKind.Stop)
            {
                int index = Locate(NoteKind.Stop, role.Index, copy);
                if (Is(index, NoteKind.Stop, role.Index, copy) && (earliest < 0 || notes[index].Time < notes[earliest].Time)) earliest = index;
                if (role.Body.Rules.Parent is not Parent parent) break;
                copy = parent.Link.FindCopy(copy);
                role = parent.Link.Target;
            }
            return earliest;
        }
    }
}
