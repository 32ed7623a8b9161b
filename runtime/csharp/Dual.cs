// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>A number and how fast it changes. Its arithmetic keeps the rules of differentiation.</summary>
    internal readonly struct Dual
    {
        public readonly double Value, Rate;

        public Dual(double value, double rate)
        {
            Value = value;
            Rate = rate;
        }

        public static implicit operator Dual(double value) => new Dual(value, 0);
        public static Dual operator -(Dual a) => new Dual(-a.Value, -a.Rate);
        public static Dual operator +(Dual a, Dual b) => new Dual(a.Value + b.Value, a.Rate + b.Rate);
        public static Dual operator -(Dual a, Dual b) => new Dual(a.Value - b.Value, a.Rate - b.Rate);
        public static Dual operator *(Dual a, Dual b) => new Dual(a.Value * b.Value, a.Rate * b.Value + a.Value * b.Rate);

        public Dual Inverse() => new Dual(1 / Value, -Rate / (Value * Value));

        /// <summary>Of an angle in degrees.</summary>
        public Dual Wrapped() => new Dual(Curve.WrapAngle(Value), Rate);

        public Dual Sane() => IsSane(Value) && IsSane(Rate) ? this : new Dual(MakeSane(Value), MakeSane(Rate));
    }

    /// <summary>A position or a vector, and its velocity.</summary>
    internal readonly struct Point
    {
        /// <summary>A vector shorter than this has no direction.</summary>
        public const double LeastLength = 1e-6;

        public readonly Dual X, Y;

        public Point(Dual x, Dual y)
        {
            X = x;
            Y = y;
        }

        /// <summary>The vector of length 1 at an angle in degrees.</summary>
        public static Point Towards(Dual angle)
        {
            double cosine = Math.Cos(angle.Value * RadiansPerDegree), sine = Math.Sin(angle.Value * RadiansPerDegree);
            double spin = angle.Rate * RadiansPerDegree;
            return new Point(new Dual(cosine, -sine * spin), new Dual(sine, cosine * spin));
        }

        public static Point operator +(in Point a, in Point b) => new Point(a.X + b.X, a.Y + b.Y);
        public static Point operator -(in Point a, in Point b) => new Point(a.X - b.X, a.Y - b.Y);
        public static Point operator *(Dual weight, in Point a) => new Point(weight * a.X, weight * a.Y);

        public Point Still() => new Point(X.Value, Y.Value);

        public Point Turned(Dual cosine, Dual sine) => new Point(X * cosine - Y * sine, X * sine + Y * cosine);

        /// <summary>In degrees, or null if it is too short to have one.</summary>
        public Dual? Direction()
        {
            double square = X.Value * X.Value + Y.Value * Y.Value;
            if (!(square >= LeastLength * LeastLength)) return null;
            double spin = (X.Value * Y.Rate - Y.Value * X.Rate) / square;
            return new Dual(Math.Atan2(Y.Value, X.Value) / RadiansPerDegree, spin / RadiansPerDegree);
        }
    }
}
