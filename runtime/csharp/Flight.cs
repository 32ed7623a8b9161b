// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Where a volley leaves from, and which way is forwards.</summary>
    internal struct Muzzle
    {
        public double X, Y, Z, Direction;
        /// <summary>-1 if the pattern is reflected, or else 1.</summary>
        public double Hand;

        public Muzzle(double x, double y, double z, double rotation, double scaleX, double scaleY)
        {
            X = x;
            Y = y;
            Z = z;
            Direction = rotation + (scaleX < 0 ? 180 : 0);
            Hand = scaleX * scaleY < 0 ? -1 : 1;
        }

        public void AimAt(in Point target) => Direction = (target - new Point(X, Y)).Direction()?.Value ?? Direction;

        public void TakeBack(in Frame space)
        {
            Point point = space.TakeBack(new Point(X, Y)), forwards = space.TakeBackVector(Point.Towards(Direction));
            X = point.X.Value;
            Y = point.Y.Value;
            Z -= space.Z.Value;
            Direction = Math.Atan2(forwards.Y.Value, forwards.X.Value) / RadiansPerDegree;
            if (space.Reflects) Hand = -Hand;
        }
    }

    /// <summary>Neighbours in a volley, which share a sample of their template. It is in the space of the template's parent.</summary>
    internal struct Flight
    {
        public const int MaxCount = 128;

        public Emitter Emitter;
        /// <summary>The id, and the muzzle's direction, are those of the first.</summary>
        public long Id;
        public Muzzle Muzzle;
        public int Count;
        public double Born, Rate, Size;

        public readonly double Death => Born + (Emitter.Life != 0 ? Emitter.Life : Emitter.Template.Body.Length / Rate);

        public readonly Flight TakePart(int first, int count)
        {
            Flight part = this;
            part.Id += first;
            part.Count = count;
            part.Muzzle.Direction += Muzzle.Hand * Emitter.Step * first;
            return part;
        }
    }
}
