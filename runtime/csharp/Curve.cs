// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Runtime.CompilerServices;
using static Swoop.Internal.Numbers;

namespace Swoop
{
    internal enum Channel { Position, X, Y, Z, Facing, Rotation, Distance, ScaleX, ScaleY, Opacity, Zoom, Wiggle, Clip, Frame }

    /// <summary>A piecewise cubic, as docs/motion-format.md describes it.</summary>
    internal sealed class Curve
    {
        const double MaxCoefficient = 1e80;
        const int BucketsPerPiece = 4;

        public static readonly string[] ChannelNames =
        {
            "position", "x", "y", "z", "facing", "rotation", "distance", "scale_x", "scale_y", "opacity", "zoom", "wiggle", "clip", "frame",
        };

        public readonly Channel Channel;
        public readonly double[] Breaks;
        public readonly double End, RepeatFrom;
        /// <summary>Null unless it is part of the position, and jumps.</summary>
        public readonly Jumps? Jumps;
        readonly double[] c;
        readonly int axes;
        // Entry b is the last piece that starts in a bucket before b, so a search need look only from there to the next entry.
        readonly int[] buckets;
        readonly double bucketScale;

        public Curve(Json json)
        {
            Channel = (Channel)Array.IndexOf(ChannelNames, json["channel"].As<string>());
            json["channel"].Check(Channel >= 0);
            axes = CountAxes(Channel);
            Breaks = json["breaks"].Numbers(2, int.MaxValue, 0);
            int size = 4 * axes * (Breaks.Length - 1);
            c = json["coefficients"].Numbers(size, size, -MaxCoefficient, MaxCoefficient);
            End = Breaks[Breaks.Length - 1];
            RepeatFrom = json["repeat_from"].Value == null ? End : json["repeat_from"].Number(0, End);
            Json breaks = json["breaks"], coefficients = json["coefficients"];
            for (int i = 0; i < size; i += 4)
            {
                double span = Breaks[i / (4 * axes) + 1] - Breaks[i / (4 * axes)], reach = 0;
                for (int power = 3; power >= 0; power--) reach = reach * span + Math.Abs(c[i + power]);
                breaks.Check(span >= 0 && Breaks[0] == 0);
                coefficients.Check(reach <= Json.MaxValue);
            }
            bucketScale = Math.Min(BucketsPerPiece * (Breaks.Length - 1) / Math.Abs(End), Json.MaxValue);
            buckets = MakeBuckets(Breaks, bucketScale);
            Jumps = Channel <= Channel.Z ? Jumps.Find(this) : null;
        }

        public static int CountAxes(Channel channel) => channel is Channel.Position or Channel.Wiggle ? 2 : 1;

        /// <summary>Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end.</summary>
        public static double WrapAngle(double degrees) =>
            Math.Abs(degrees) > 179.999 ? degrees - 360 * Math.Ceiling((degrees - 180 - 1e-9) / 360) : degrees;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Spot Locate(double at)
        {
            var spot = new Spot();
            if (!(at + Slack >= 0))
            {
                at = 0;
                spot.Held = true;
            }
            else if (at + Slack >= End && (RepeatFrom == End || at > Json.MaxValue))
            {
                at = End;
                spot.Held = true;
            }
            else if (at + Slack >= End)
            {
                double wrapped = RepeatFrom + WrapAround(at + Slack - RepeatFrom, End - RepeatFrom) - Slack;
                spot.Laps = Math.Round((at - wrapped) / (End - RepeatFrom));
                at = wrapped;
            }
            spot.Piece = FindPiece(at + Slack);
            double u = (at < End ? at : End) - Breaks[spot.Piece];
            spot.U = u > 0 ? u : 0;
            return spot;
        }

        /// <summary>The last that starts at or before `at`, which is not negative.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int FindPiece(double at)
        {
            if (at >= End) return Breaks.Length - 2;
            int bucket = (int)(at * bucketScale), low = buckets[bucket], high = buckets[bucket + 1];
            while (low < high)
            {
                int middle = high - (high - low) / 2;
                if (Breaks[middle] <= at) low = middle;
                else high = middle - 1;
            }
            return low;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Sample At(double at)
        {
            Spot spot = Locate(at);
            Sample sample = InPiece(spot.Piece, spot.U);
            if (spot.Held) sample.SlopeX = sample.SlopeY = 0;
            return sample;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Sample InPiece(int piece, double u)
        {
            int first = 4 * axes * piece;
            double x = Value(first, u), slope = Slope(first, u);
            if (axes == 1) return new Sample { X = x, SlopeX = slope, Y = x, SlopeY = slope };
            return new Sample { X = x, SlopeX = slope, Y = Value(first + 4, u), SlopeY = Slope(first + 4, u) };
        }

        /// <summary>No value or slope in the piece is further from 0.</summary>
        public Sample BoundPiece(int piece)
        {
            double span = Breaks[piece + 1] - Breaks[piece];
            double Size(int i) => Math.Abs(c[i]);
            double Reach(int i) => Size(i) + span * (Size(i + 1) + span * (Size(i + 2) + span * Size(i + 3)));
            double Speed(int i) => Size(i + 1) + span * (2 * Size(i + 2) + span * 3 * Size(i + 3));
            int x = 4 * axes * piece, y = x + 4 * (axes - 1);
            return new Sample { X = Reach(x), SlopeX = Speed(x), Y = Reach(y), SlopeY = Speed(y) };
        }

        /// <summary>From a place on a curve of two axes to (x, y).</summary>
        public double MeasureGap(int piece, double u, double x, double y)
        {
            Sample at = InPiece(piece, u);
            return Math.Sqrt((at.X - x) * (at.X - x) + (at.Y - y) * (at.Y - y));
        }

        /// <summary>Where that gap stops closing, on a part of a piece so short that it does so only once.</summary>
        public double FindClosest(int piece, double low, double high, double x, double y)
        {
            for (int step = 0; step < 40; step++)
            {
                double middle = (low + high) / 2;
                Sample at = InPiece(piece, middle);
                if ((at.X - x) * at.SlopeX + (at.Y - y) * at.SlopeY < 0) low = middle;
                else high = middle;
            }
            return low;
        }

        static int[] MakeBuckets(double[] breaks, double scale)
        {
            int count = breaks.Length - 1;
            var buckets = new int[BucketsPerPiece * count + 2];
            for (int bucket = 0, piece = 0; bucket < buckets.Length; bucket++)
            {
                while (piece + 1 < count && breaks[piece + 1] * scale < bucket) piece++;
                buckets[bucket] = piece;
            }
            return buckets;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        double Value(int i, double u) => c[i] + u * (c[i + 1] + u * (c[i + 2] + u * c[i + 3]));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        double Slope(int i, double u) => c[i + 1] + u * (2 * c[i + 2] + u * 3 * c[i + 3]);
    }

    /// <summary>A place on a curve: its piece, the way into that, and how often the curve has started over.</summary>
    internal struct Spot
    {
        public int Piece;
        public double U, Laps;
        public bool Held;
    }

    /// <summary>A curve of one axis has the same in X and Y.</summary>
    internal struct Sample
    {
        public double X, Y, SlopeX, SlopeY;
    }
}
