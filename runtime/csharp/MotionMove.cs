// SPDX-License-Identifier: MIT
#nullable enable
using Swoop.Internal;

namespace Swoop
{
    /// <summary>One of the things that an actor can do, which a game may call by name.</summary>
    public sealed class MotionMove
    {
        internal readonly Body Body;
        internal readonly int Index;
        internal readonly bool FromHere, KeepsFacing;
        // In a circle of moves: the seconds round it, and what one lap adds to the shift of `from_here`.
        internal readonly double Lap, DriftX, DriftY;

        // The only move of an actor that lists none.
        internal MotionMove(Body body)
        {
            Body = body;
            Name = "main";
        }

        internal MotionMove(Json json, int index, Role role, MotionPath[] paths)
        {
            Body = new Body(json["body"], paths);
            json["copies"].Check(Body.Copies.Length == role.Body.Copies.Length);
            Body.Rules = new Rules(json, role, Body);
            Index = index;
            Name = Body.Name;
            Blend = json["blend"].OrZero().Number(0);
            Lap = json["lap"].OrZero().Number(0);
            json["lap"].Check(Lap == 0 || Lap >= Schedule.MinCycle);
            (DriftX, DriftY) = json["drift"].Pair();
            FromHere = json["from_here"].Flag();
            KeepsFacing = json["keeps_facing"].Flag();
        }

        public string Name { get; }
        /// <summary>Of an endless one, its intro and one cycle.</summary>
        public double Duration => Body.Length;
        public bool Endless => Body.Repeats;
        /// <summary>The move that follows it, or null.</summary>
        public MotionMove? Next { get; internal set; }
        /// <summary>Seconds.</summary>
        public double Blend { get; }
        internal bool HasSuccessor => Next != null && !Endless;
    }
}
