// SPDX-License-Identifier: MIT
#nullable enable
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Drops the notes that nothing depends on.</summary>
    internal static class Forgetting
    {
        /// <summary>`horizon` is the earliest time that the player can go back to.</summary>
        public static void DropOldNotes(Notes notes, Cast cast, double horizon)
        {
            double oldest = FindOldestRead(cast, horizon, 0);
            for (int i = 0; i < notes.Count; i++) notes[i].Needed = IsPlainlyNeeded(notes, i, oldest);
            // What a later pose reads from before that time, such as a lock, the pose at that time reads too.
            Posing posing = Posing.Begin(notes, marking: true);
            foreach (Role role in cast.Roles)
            {
                for (int copy = 0; role.Level > 0 && copy < role.Body.Copies.Length; copy++)
                    posing.PoseFigure(role, copy, FindOldestRead(cast, horizon, role.Level), Want.Position, out _);
            }
            int kept = 0;
            for (int i = 0; i < notes.Count; i++)
            {
                if (notes[i].Needed) notes[kept++] = notes[i];
            }
            notes.Remove(kept, notes.Count);
        }

        // The earliest time at which anything may still read an actor of that level.
        static double FindOldestRead(Cast cast, double horizon, int level) =>
            MakeSane(horizon - cast.LongestReach - cast.LongestDelay * (cast.TopLevel - level) - 4 * Slack);

        static bool IsPlainlyNeeded(Notes notes, int i, double oldest)
        {
            // By then a removed particle, and all that it could have fired, would have died.
            if (notes[i].Kind is NoteKind.Clearing or NoteKind.Removal) return notes[i].Time >= oldest;
            // A key that goes with an actor reads it at time 0, however late it plays.
            bool isEarly = i == 0 || !notes[i - 1].HasSubjectOf(notes[i]) || notes[i - 1].Time <= Slack;
            return isEarly || i + 1 == notes.Count || !notes[i + 1].HasSubjectOf(notes[i]) || notes[i + 1].Time >= oldest;
        }
    }
}
