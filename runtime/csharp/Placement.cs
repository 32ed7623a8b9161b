// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop
{
    /// <summary>The stage's (0, 0), or where the actor or path begins.</summary>
    public enum Anchor { Origin, FirstPoint }

    /// <summary>
    /// Acts as a parent transform: the motion is mirrored, scaled and turned about the anchor, in that order, and the
    /// anchor is put at (X, Y). The default plays the motion as it was drawn.
    /// </summary>
    [Serializable]
    public struct Placement
    {
        public double X, Y, Rotation;
        /// <summary>0 means 1.</summary>
        public double Scale;
        /// <summary>Swaps left and right.</summary>
        public bool Mirror;
        public Anchor Anchor;

        internal readonly double Factor => Scale != 0 ? Scale : 1;
        internal readonly bool ChangesNothing => X == 0 && Y == 0 && Rotation == 0 && Factor == 1 && !Mirror && Anchor == Anchor.Origin;

        internal readonly void PlaceVector(ref double x, ref double y)
        {
            double angle = Rotation * (Math.PI / 180), across = (Mirror ? -x : x) * Factor, down = y * Factor;
            double cosine = angle == 0 ? 1 : Math.Cos(angle), sine = angle == 0 ? 0 : Math.Sin(angle);
            x = across * cosine - down * sine;
            y = across * sine + down * cosine;
        }

        internal readonly void PlacePoint(double[] first, ref double x, ref double y)
        {
            if (Anchor == Anchor.FirstPoint)
            {
                x -= first[0];
                y -= first[1];
            }
            PlaceVector(ref x, ref y);
            x += X;
            y += Y;
        }

        internal readonly void UnplaceVector(ref double x, ref double y) =>
            new Placement { Mirror = Mirror, Rotation = Mirror ? Rotation : -Rotation, Scale = 1 / Factor }.PlaceVector(ref x, ref y);

        internal readonly void UnplacePoint(double[] first, ref double x, ref double y)
        {
            x -= X;
            y -= Y;
            UnplaceVector(ref x, ref y);
            x += Anchor == Anchor.FirstPoint ? first[0] : 0;
            y += Anchor == Anchor.FirstPoint ? first[1] : 0;
        }
    }
}
