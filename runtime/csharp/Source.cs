// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>What fires: a copy of an actor, or one particle. It gives a shower the flights that are alive.</summary>
    internal sealed class Source : Search
    {
        const int MaxDepth = 4;

        readonly Shower shower;
        readonly int depth;
        readonly Spread spread = new Spread(1);
        Source? below;
        Flight particle; // not at depth 0
        Lineage lineage;
        double start, rate; // the scene time at which the times of its firings are 0, and how fast they run
        double until; // the latest birth

        public Source(Shower shower, int depth = 0)
        {
            this.shower = shower;
            this.depth = depth;
        }

        protected override bool IsFull => !shower.Spend(0);

        public void FireFromCopy(Role role, int copy)
        {
            Begin(role, copy, shower.From - role.Reach, shower.To);
            lineage = Lineage.None.Stir(copy);
            start = 0;
            rate = 1;
            until = Infinity;
            SearchCopy();
        }

        protected override void TakeFirings(in Stretch stretch, Schedule schedule, int timer, long first, long end)
        {
            Emitter?[] emitters = stretch.Body.Rules.Emitters;
            Lineage body = lineage;
            if (stretch.Move != null) body = body.Stir(stretch.Move.Index + 1).Stir((long)Math.Floor(Math.Abs(stretch.Began) * 1024 + 0.5));
            for (long serial = first; emitters.Length > 0 && serial < end && shower.Spend(1); serial++)
            {
                if (emitters[schedule.FindCue(serial)] is not Emitter emitter) continue;
                double fired = start + stretch.FindTime(schedule, serial) / rate;
                // A call ends the volleys of what played before it.
                if (depth == 0) until = shower.Notes.FindNextCallEdge(Role, Copy, fired);
                FireVolleys(emitter, fired, body.Stir(timer).Stir(serial));
            }
        }

        void Begin(Role role, int copy, double from, double to)
        {
            Notes = shower.Notes;
            Role = role;
            Copy = copy;
            Early = from - 2 * Slack;
            Late = to + 2 * Slack;
        }

        void FireFromParticle(in Flight flight, in Lineage own)
        {
            Role template = flight.Emitter.Template;
            double end = Math.Min(flight.Death, shower.Notes.FindRemovalTime(flight.Id));
            particle = flight;
            lineage = own;
            start = flight.Born;
            rate = flight.Rate;
            until = end + Slack;
            Begin(template, 0, (shower.From - template.Reach - start) * rate - template.Reach, (Math.Min(shower.To, end) + Slack - start) * rate);
            SearchBody(new Stretch(template.Body, 0));
        }

        // The volleys of one firing, which is at the scene time `fired`.
        void FireVolleys(Emitter emitter, double fired, in Lineage firing)
        {
            double interval = emitter.Interval / rate, since = shower.From - emitter.Span, last = Math.Min(until, shower.To + Slack);
            if (depth == 0) since = Math.Max(since, shower.Cleared);
            double skipped = interval > 0 ? Math.Clamp(Math.Floor((since - fired) / interval), 0, emitter.Volleys) : 0;
            for (int volley = (int)skipped; volley < emitter.Volleys && shower.Spend(1); volley++)
            {
                double born = fired + volley * interval;
                if (born > last) return;
                if (born <= since || !FindMuzzle(born, out Muzzle muzzle)) continue;
                if (emitter.Aim != null) muzzle.AimAt(shower.Posing.Read(emitter.Aim, Copy, born).At);
                if (emitter.Template.Body.Rules.Parent is Parent parent)
                {
                    shower.Posing.ResetReads();
                    shower.Posing.FindFrame(parent, 0, born, out Frame space);
                    muzzle.TakeBack(space);
                }
                muzzle.Direction += muzzle.Hand * (emitter.FirstAngle + volley * emitter.Spin);
                FireVolley(new Flight { Emitter = emitter, Muzzle = muzzle, Born = born, Size = 1 }, firing.Stir(volley));
            }
        }

        // On the stage. Returns whether the source is visible then.
        bool FindMuzzle(double time, out Muzzle muzzle)
        {
            if (depth > 0)
            {
                shower.Posing.ResetReads();
                spread.Fly(shower.Posing, particle, time);
                muzzle = new Muzzle(spread.X[0], spread.Y[0], spread.Z, spread.Rotation[0], spread.ScaleX, spread.ScaleY);
                return spread.Visible;
            }
            shower.Posing.PoseFigure(Role, Copy, time, Want.Pose, out State state);
            double rotation = state.Facing.Value + state.Rotation.Value;
            muzzle = new Muzzle(state.At.X.Value, state.At.Y.Value, state.Z.Value, rotation, state.ScaleX.Value, state.ScaleY.Value);
            return state.Visible;
        }

        void FireVolley(Flight whole, in Lineage volley)
        {
            Emitter emitter = whole.Emitter;
            int count = emitter.Count, block = emitter.Fan.Length;
            whole.Id = volley.FindFirstId(shower.Role.Index);
            for (int speed = 0; speed < emitter.Speeds.Length; speed++)
            {
                whole.Rate = emitter.Speeds[speed];
                for (int first = 0; first < count && shower.Spend(Math.Min(count - first, block)); first += block)
                {
                    Flight flight = whole.TakePart(first, Math.Min(count - first, block));
                    if (emitter.HasJitter) emitter.AddJitter(volley, speed * count + first, ref flight);
                    Launch(flight, volley, speed * count + first);
                }
                whole.Id += count;
            }
        }

        // `number` is that of its first particle in the volley.
        void Launch(in Flight flight, in Lineage volley, int number)
        {
            if (shower.From + Slack < flight.Death) shower.Deliver(flight);
            if (flight.Emitter.Template.Body.Rules.Emitters.Length == 0 || depth + 1 == MaxDepth) return;
            below ??= new Source(shower, depth + 1);
            for (int i = 0; i < flight.Count; i++) below.FireFromParticle(flight.TakePart(i, 1), volley.Stir(number + i));
        }
    }
}
