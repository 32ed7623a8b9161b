// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>
    /// What was last found about one actor's riders on one copy of their parent. A rider moves only by its own curves and its
    /// parent's. If neither can jump in a short step, it need not be watched, which saves a second pose.
    /// </summary>
    internal struct Ride
    {
        // In a longer step, a parent may well jump away and back.
        const double ShortStep = 0.05;

        Role? rider;
        int parentCopy;
        bool isSteady;

        /// <summary>The most that any copy's curves reach, and that they change by in the shortest span, added up over the axes.</summary>
        public static (double Reach, double Leap) Bound(Body body)
        {
            var known = new Dictionary<Curve, (double Reach, double Leap)>();
            double mostReach = 0, mostLeap = 0;
            foreach (Copy part in body.Copies)
            {
                double reach = Math.Abs(part.X) + Math.Abs(part.Y), leap = 0;
                foreach (Curve curve in part.Moving)
                {
                    if (!known.ContainsKey(curve)) known[curve] = Bound(curve);
                    reach += known[curve].Reach;
                    leap += known[curve].Leap;
                }
                mostReach = Math.Max(mostReach, reach);
                mostLeap = Math.Max(mostLeap, leap);
            }
            return (mostReach, mostLeap);
        }

        /// <summary>Whether a copy that was told nothing is a rider that cannot have jumped. The times are the same all through a request.</summary>
        public bool IsSteady(Posing posing, Role role, int copy, double from, double to)
        {
            Parent? parent = role.Body.Rules.Parent;
            double start = role.Body.Copies[copy].Start;
            if (parent == null || !role.OnlyRides || to < from || to - from > ShortStep) return false;
            if (from - start + Slack < 0 && to - start + Slack >= 0) return false;
            if (rider == role && parentCopy == parent.Link.FindCopy(copy)) return isSteady;
            posing.FindFrame(parent, copy, from, out Frame before);
            posing.FindFrame(parent, copy, to, out Frame after);
            rider = role;
            parentCopy = parent.Link.FindCopy(copy);
            isSteady = before.Visible == after.Visible && MeasureLeap(before, after, to - from, role.Bounds) <= Jumps.Least;
            return isSteady;
        }

        static (double Reach, double Leap) Bound(Curve curve)
        {
            int last = curve.Breaks.Length - 2, again = curve.FindPiece(curve.RepeatFrom);
            double reach = 0, leap = 0;
            for (int piece = 0; piece <= last; piece++)
            {
                Sample before = curve.InPiece(piece, curve.Breaks[piece + 1] - curve.Breaks[piece]), most = curve.BoundPiece(piece);
                Sample after = piece < last ? curve.InPiece(piece + 1, 0) : curve.InPiece(again, curve.RepeatFrom - curve.Breaks[again]);
                double gap = Math.Abs(after.X - before.X) + Math.Abs(after.Y - before.Y);
                reach = Math.Max(reach, most.X + most.Y);
                leap = Math.Max(leap, gap + 2 * Sighting.ShortestSpan * (most.SlopeX + most.SlopeY));
            }
            return (reach, leap);
        }

        // The furthest that anything within those bounds can have jumped.
        static double MeasureLeap(in Frame before, in Frame after, double span, (double Reach, double Leap) bounds)
        {
            double Gap(Dual a, Dual b) => Sighting.MeasureGap(a, b, span);
            double scale = Math.Max(FindLargestScale(before), FindLargestScale(after));
            double moves = Gap(before.At.X, after.At.X) + Gap(before.At.Y, after.At.Y) + Gap(before.Z, after.Z);
            double turns = Gap(before.Angle, after.Angle) * RadiansPerDegree;
            double grows = Gap(before.ScaleX, after.ScaleX) + Gap(before.ScaleY, after.ScaleY);
            return moves + bounds.Reach * (scale * turns + grows) + scale * bounds.Leap;
        }

        // Z is not scaled, so this is at least 1.
        static double FindLargestScale(in Frame frame) => Math.Max(Math.Max(Math.Abs(frame.ScaleX.Value), Math.Abs(frame.ScaleY.Value)), 1);
    }
}
