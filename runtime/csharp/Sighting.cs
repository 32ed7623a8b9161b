// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    /// <summary>Where a copy is seen. One that depends on more than its curves has many causes to jump, so it is watched.</summary>
    internal readonly struct Sighting
    {
        public const double ShortestSpan = 1e-7;
        const int MaxHalvings = 200;

        readonly double time;
        readonly Dual x, y, z;
        readonly bool visible;

        public Sighting(double time, in State state)
        {
            this.time = time;
            x = state.At.X;
            y = state.At.Y;
            z = state.Z;
            visible = state.Visible;
        }

        public static bool HasJumped(Posing posing, Role role, int copy, double from, in Sighting to)
        {
            Notes? notes = posing.Notes;
            bool isTold = notes != null && (notes.Has(NoteKind.Call, role.Index, copy) || (role.Live && notes.Has(NoteKind.Position, role.Index, 0)));
            if (!role.IsCarried && !isTold) return PlainPoses.Jumped(role.Body, copy, from, to.time);
            if (!isTold && posing.Ride.IsSteady(posing, role, copy, from, to.time)) return false;
            Sighting before = Take(posing, role, copy, from);
            int halvings = 0;
            if (!before.visible && to.visible) return true;
            if (from > to.time) return KeepsGap(posing, role, copy, to, before, ref halvings);
            return KeepsGap(posing, role, copy, before, to, ref halvings);
        }

        /// <summary>How much of the way between two ends their rates fail to explain.</summary>
        public static double MeasureGap(Dual a, Dual b, double span) => Math.Abs(b.Value - a.Value - span * (a.Rate + b.Rate) / 2);

        static Sighting Take(Posing posing, Role role, int copy, double time)
        {
            posing.PoseFigure(role, copy, time, Want.Position, out State state);
            return new Sighting(time, state);
        }

        static bool HasGap(Dual a, Dual b, double span) => MeasureGap(a, b, span) > Jumps.Least;

        // The gap of a bend or a corner shrinks with its span, and that of a jump does not.
        static bool KeepsGap(Posing posing, Role role, int copy, in Sighting early, in Sighting late, ref int halvings)
        {
            double span = late.time - early.time;
            if (!HasGap(early.x, late.x, span) && !HasGap(early.y, late.y, span) && !HasGap(early.z, late.z, span)) return false;
            if (span < ShortestSpan) return true;
            if (++halvings > MaxHalvings) return false;
            Sighting middle = Take(posing, role, copy, (early.time + late.time) / 2);
            return KeepsGap(posing, role, copy, early, middle, ref halvings) || KeepsGap(posing, role, copy, middle, late, ref halvings);
        }
    }
}
