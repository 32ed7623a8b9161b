// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Gathers only the particles that touched a circle during a player's last step.</summary>
    internal sealed class HitShower : Shower
    {
        // A particle's way is followed in straight lines, this many to a second, and at most so many in all.
        const int SweepsPerSecond = 60, MaxSweeps = 600;

        readonly bool[] touched = new bool[Flight.MaxCount];
        Spread before = new Spread(Flight.MaxCount), after = new Spread(Flight.MaxCount);
        (double X, double Y, double Radius, double MovedX, double MovedY) circle;
        double stepFrom, stepTo;

        public ParticleBatch Gather(in Scope scope, Clock clock, in Placement placement,
            (double X, double Y, double Radius, double MovedX, double MovedY) target, ParticleBatch into)
        {
            circle = target;
            stepFrom = clock.StepFrom;
            stepTo = clock.Time;
            return Gather(scope, clock.Notes, placement, Math.Min(stepFrom, stepTo), Math.Max(stepFrom, stepTo), into);
        }

        protected override void Take(in Flight flight)
        {
            double from = Math.Max(From, flight.Born), to = Math.Min(To, flight.Death), radius = flight.Emitter.Template.HitRadius;
            int sweeps = (int)Math.Clamp(Math.Ceiling((to - from) * SweepsPerSecond - 1e-6), 1, MaxSweeps);
            bool any = false;
            if (radius == 0 || !Spend((sweeps - 1) * (flight.Count + 7) / 8)) return;
            Array.Clear(touched, 0, flight.Count);
            FlyPastCircle(flight, from, after);
            for (int sweep = 1; sweep <= sweeps; sweep++)
            {
                (before, after) = (after, before);
                FlyPastCircle(flight, from + (to - from) * sweep / sweeps, after);
                double range = circle.Radius + radius * Math.Max(Math.Abs(after.ScaleX), Math.Abs(after.ScaleY));
                for (int i = 0; after.Visible && i < flight.Count; i++)
                {
                    if (MeasureLeastSquare(before.X[i], before.Y[i], after.X[i], after.Y[i]) <= range * range) any = touched[i] = true;
                }
            }
            if (any) Add(flight, to, touched);
        }

        // Of the line from one point to another, from the origin.
        static double MeasureLeastSquare(double fromX, double fromY, double toX, double toY)
        {
            double across = toX - fromX, down = toY - fromY;
            double share = ClampShare(-(fromX * across + fromY * down) / (across * across + down * down));
            double x = fromX + across * share, y = fromY + down * share;
            return x * x + y * y;
        }

        // Puts a flight where the circle's middle sees it.
        void FlyPastCircle(in Flight flight, double time, Spread into)
        {
            double left = ClampShare((stepTo - time) / (stepTo - stepFrom));
            FlyPlaced(flight, time, into);
            for (int i = 0; i < flight.Count; i++)
            {
                into.X[i] += circle.MovedX * left - circle.X;
                into.Y[i] += circle.MovedY * left - circle.Y;
            }
        }
    }
}
