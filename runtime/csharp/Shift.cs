// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>A visit to a key that may go to another actor, with one, or to a slot. All is in the parent's space.</summary>
    internal sealed class Shift
    {
        readonly double x, y, length, read;
        readonly Link? to, with;
        readonly bool locks, takesSlot;

        public Shift(Json json, Role role)
        {
            (x, y) = json["key"].Pair();
            length = json["length"].OrZero().Number(0);
            read = json["read"].OrZero().Number();
            to = Link.Read(json["to"], role);
            with = Link.Read(json["with"], role);
            locks = json["lock"].Flag();
            takesSlot = json["slot"].Flag();
        }

        /// <summary>Bends the leg that a copy is on, by the shifts at its two ends.</summary>
        public static void Apply(Posing posing, in Playing playing, in Frame frame, Want want, ref State state)
        {
            Shift[] shifts = playing.Body.Rules.Shifts;
            Dual leg = playing.Read(playing.Body.Rules.Leg, 0);
            int index = (int)Math.Clamp(Math.Floor(leg.Value), 0, shifts.Length - 2);
            var share = new Dual(ClampShare(leg.Value - index), leg.Rate);
            Point from = shifts[index].Find(posing, playing, frame), change = shifts[index + 1].Find(posing, playing, frame) - from;
            state.At += from + share * share * (3 - 2 * share) * change;
            if (want == Want.Pose) shifts[index + 1].Veer(playing, 6 * share * (1 - share) * change, ref state);
        }

        static bool HeadsLeft(Dual degrees) => Math.Cos(degrees.Value * RadiansPerDegree) < -1e-6;

        Point Find(Posing posing, in Playing playing, in Frame frame)
        {
            Copy part = playing.Body.Copies[playing.Copy];
            Point?[] slots = playing.Body.Rules.Slots;
            Point key = new Point(part.X + (part.Mirrored ? -x : x), part.Y + y), moved = default;
            if (to != null) moved = frame.TakeBack(FindTarget(posing, playing, to)) - key;
            else if (takesSlot && slots.Length > 0 && slots[playing.Copy] is Point slot) moved = slot - key;
            else if (!takesSlot && with == null) moved = playing.Entry.Shift;
            if (with == null) return moved;
            Point now = posing.Read(with, playing.Copy, playing.Moment.Scene).At;
            return moved + frame.TakeBackVector(now - posing.Read(with, playing.Copy, 0).At.Still());
        }

        // On the stage.
        Point FindTarget(Posing posing, in Playing playing, Link link)
        {
            if (!locks) return posing.Read(link, playing.Copy, playing.Moment.Scene).At;
            Curve? leg = playing.Body.Rules.Leg;
            double lapsed = leg == null ? 0 : leg.Locate(playing.Time).Laps * (leg.End - leg.RepeatFrom);
            double locked = playing.ToSceneTime(Math.Max(playing.Entry.Start + read + lapsed, playing.Entry.Began));
            return posing.Read(link, playing.Copy, Math.Min(playing.Moment.Scene, locked)).At.Still();
        }

        // Faces along the leg to this key, once `bend` has been added to its tangent.
        void Veer(in Playing playing, in Point bend, ref State state)
        {
            Curve? curve = playing.Body.Rules.Heading;
            if (curve == null && !state.Faces) return;
            Dual heading = playing.Read(curve, state.Facing);
            if (curve != null && playing.Body.Copies[playing.Copy].Mirrored) heading = 180 - heading;
            if ((length * Point.Towards(heading) + bend).Direction() is not Dual bent) return;
            if (state.Faces) state.Facing += (bent - heading).Wrapped();
            else if (HeadsLeft(bent) != HeadsLeft(heading)) state.ScaleX = -state.ScaleX;
        }
    }
}
