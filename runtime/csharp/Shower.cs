// SPDX-License-Identifier: MIT
#nullable enable
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Gathers the particles that are alive between two times into a batch.</summary>
    internal class Shower
    {
        // How many firings, volleys and particles one request may look at.
        const long MaxWork = 20000000;

        readonly Source source;
        readonly Spread spread = new Spread(Flight.MaxCount);
        ParticleBatch batch = null!; // Gather() sets this and the properties
        Frame? placed;
        double scale;
        long work;
        int copy;

        public Shower() { source = new Source(this); }

        public Posing Posing { get; private set; } = null!;
        public Notes Notes { get; private set; } = null!;
        /// <summary>The actor whose particles, and theirs, are being found.</summary>
        public Role Role { get; private set; } = null!;
        public double From { get; private set; }
        public double To { get; private set; }
        /// <summary>All that was born through this time is gone.</summary>
        public double Cleared { get; private set; }

        public ParticleBatch Gather(in Scope scope, Notes notes, in Placement placement, double from, double to, ParticleBatch into)
        {
            Posing = Posing.Begin(notes);
            Notes = notes;
            From = from;
            To = to;
            Cleared = notes.FindClearing(to);
            scale = placement.Factor;
            work = 0;
            batch = into;
            batch.Count = 0;
            for (int i = 0; i < scope.Count; i++)
            {
                Role = scope[i];
                if (Role.Reach == 0 || Role.Template) continue;
                placed = placement.ChangesNothing ? null : Frame.Of(placement, Role.Body.First);
                for (copy = scope.FirstCopy; copy <= scope.FindLastCopy(Role) && Spend(1); copy++) source.FireFromCopy(Role, copy);
            }
            if (work > MaxWork) throw new SwoopException(ErrorCode.TooManyParticles, "The particles take more than the limit of 20,000,000 steps to find");
            Posing.End();
            return batch;
        }

        /// <summary>Returns whether the work so far is within the limit.</summary>
        public bool Spend(long more) => (work += more) <= MaxWork;

        /// <summary>Takes the parts of a flight between those particles that the game has removed.</summary>
        public void Deliver(in Flight flight)
        {
            int first = 0;
            for (int i = Notes.LocateRemoval(flight.Id); Notes.IsRemovalBelow(i, flight.Id + flight.Count); i++)
            {
                if (Notes[i].Time > To + Slack) continue;
                int removed = (int)(Notes[i].RemovedId - flight.Id);
                if (removed > first) Take(flight.TakePart(first, removed - first));
                first = removed + 1;
            }
            if (first < flight.Count) Take(flight.TakePart(first, flight.Count - first));
        }

        protected virtual void Take(in Flight flight) => Add(flight, To, null);

        protected void FlyPlaced(in Flight flight, double time, Spread into)
        {
            into.Fly(Posing, flight, time);
            if (!placed.HasValue) return;
            into.Z *= scale;
            into.Carry(placed.Value);
        }

        /// <summary>Adds the particles of a flight as they are at `time`, or only those flagged in `wanted`.</summary>
        protected void Add(in Flight flight, double time, bool[]? wanted)
        {
            Role template = flight.Emitter.Template;
            ActorPose look = default;
            FlyPlaced(flight, time, spread);
            if (!spread.Visible) return;
            template.Body.PickFrame(spread.Sample.Clip, spread.Sample.Frame, ref look);
            batch.MakeRoom(flight.Count);
            for (int i = 0; i < flight.Count; i++)
            {
                if (wanted != null && !wanted[i]) continue;
                int at = batch.Count++;
                batch.Id[at] = flight.Id + i;
                batch.Actor[at] = template.Index;
                batch.Emitter[at] = Role.Index;
                batch.Copy[at] = copy;
                batch.Born[at] = flight.Born;
                batch.X[at] = spread.X[i];
                batch.Y[at] = spread.Y[i];
                batch.Z[at] = spread.Z;
                batch.Rotation[at] = spread.Rotation[i];
                batch.ScaleX[at] = spread.ScaleX;
                batch.ScaleY[at] = spread.ScaleY;
                batch.Opacity[at] = spread.Opacity;
                batch.TintR[at] = spread.Sample.TintR;
                batch.TintG[at] = spread.Sample.TintG;
                batch.TintB[at] = spread.Sample.TintB;
                batch.Frame[at] = look.Frame;
                batch.SheetFrame[at] = look.SheetFrame;
            }
        }
    }
}
