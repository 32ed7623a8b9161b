// SPDX-License-Identifier: MIT
#nullable enable
using Swoop.Internal;
using static Swoop.Internal.Numbers;

namespace Swoop
{
    // The particles of a player's actors.
    public sealed partial class Player
    {
        Shower? shower;
        HitShower? hitShower;

        /// <summary>Those that are alive now, or at `time`. They replace those in `into`, which then makes no garbage.</summary>
        public ParticleBatch Particles(ParticleBatch? into = null, double? time = null)
        {
            double at = time ?? Time;
            SwoopException.CheckNumbers(IsSane(at));
            shower ??= new Shower();
            return shower.Gather(Scope, Clock.Notes, Placement, at, at, into ?? new ParticleBatch());
        }

        /// <summary>
        /// Those that touched a circle at any time in the last step, even if they have since died. `movedX` and `movedY` are
        /// how far the circle came in that step. One whose template has no HitRadius touches nothing.
        /// </summary>
        public ParticleBatch Hits(double x, double y, double radius, double movedX = 0, double movedY = 0, ParticleBatch? into = null)
        {
            SwoopException.CheckNumbers(IsSane(x) && IsSane(y) && IsLength(radius) && IsSane(movedX) && IsSane(movedY));
            hitShower ??= new HitShower();
            return hitShower.Gather(Scope, Clock, Placement, (x, y, radius, movedX, movedY), into ?? new ParticleBatch());
        }

        /// <summary>The particle goes for good, and emits nothing more.</summary>
        public void RemoveParticle(long id)
        {
            if (id < 0 || id >= 2 * Lineage.IdSplit * Lineage.IdSplit) throw new SwoopException(ErrorCode.NoSuchItem, $"No particle has the id {id}");
            if (Clock.Notes.FindRemovalTime(id) < Infinity) return;
            Clock.MakeRoom(Motion.Cast);
            Clock.AddNow(NoteKind.Removal, (int)(id / Lineage.IdSplit), (int)(id % Lineage.IdSplit));
        }

        /// <summary>The same for all that are alive.</summary>
        public void ClearParticles()
        {
            if (Clock.Notes.FindClearing(Time) >= Time) return;
            Clock.MakeRoom(Motion.Cast);
            Clock.AddNow(NoteKind.Clearing, 0, 0);
        }
    }
}
