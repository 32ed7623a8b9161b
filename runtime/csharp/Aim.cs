// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    /// <summary>Turns an actor towards another.</summary>
    internal sealed class Aim
    {
        public readonly double Delay;
        readonly Link link;
        readonly double low, high;
        readonly bool limited;

        public Aim(Json json, Link link)
        {
            this.link = link;
            Delay = json["delay"].OrZero().Number(0);
            low = json["low"].OrZero().Number();
            high = json["high"].OrZero().Number(low);
            limited = json["limited"].Flag();
        }

        /// <summary>`state` is on the stage.</summary>
        public void Apply(Posing posing, in Playing playing, ref State state)
        {
            Point target = posing.Read(link, playing.Copy, playing.Moment.Scene - Delay).At;
            if ((target - state.At).Direction() is not Dual direction) return;
            double least = state.IsReflected ? -high : low, most = state.IsReflected ? -low : high;
            double middle = limited ? (least + most) / 2 : 0;
            Dual turn = middle + (direction - state.Facing - state.NoseOffset - middle).Wrapped();
            if (limited) turn = Clamp(turn, least, most);
            state.Facing += Clamp(playing.Read(playing.Body.Rules.AimWeight, 1), 0, 1) * turn;
        }

        static Dual Clamp(Dual number, double least, double most) =>
            number.Value < least || number.Value > most ? Math.Clamp(number.Value, least, most) : number;
    }
}
