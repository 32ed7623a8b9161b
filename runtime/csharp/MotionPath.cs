// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;

namespace Swoop
{
    public struct PathPoint
    {
        public double X, Y;
        /// <summary>In (-180, 180].</summary>
        public double Direction;
    }

    public struct PathNode
    {
        public double Distance;
        public object? Data;
    }

    /// <summary>A path to follow at the game's own speed.</summary>
    public sealed class MotionPath
    {
        Curve position = null!, direction = null!; // Read() sets them
        double[] first = Array.Empty<double>();

        internal MotionPath() { }

        public string Name { get; private set; } = "";
        public object? Data { get; private set; }
        public bool Closed { get; private set; }
        public double Length => position.End;
        public IReadOnlyList<PathNode> Nodes { get; private set; } = Array.Empty<PathNode>();
        /// <summary>The x and y of a line's two points, or of a cubic Bézier's four.</summary>
        public IReadOnlyList<double[]> Segments { get; private set; } = Array.Empty<double[]>();

        /// <summary>
        /// The point and direction at a distance along the path as drawn. A closed path wraps both ways; an open one
        /// stops at its ends.
        /// </summary>
        public PathPoint Point(double distance, Placement placement = default)
        {
            var point = new PathPoint { Direction = FindDirection(distance, placement) };
            FindPosition(distance, placement, out point.X, out point.Y);
            return point;
        }

        /// <summary>For crowds: what Point() gives for each distance, perhaps less the direction. Nothing is allocated.</summary>
        public void Points(ReadOnlySpan<double> distances, Placement placement, Span<double> x, Span<double> y,
            Span<double> directions = default)
        {
            Batch.CheckRoom(distances.Length, x, y, directions);
            for (int i = 0; i < distances.Length; i++)
            {
                double distance = distances[i];
                FindPosition(distance, placement, out x[i], out y[i]);
                if (!directions.IsEmpty) directions[i] = FindDirection(distance, placement);
            }
        }

        double IntoLap(double distance) => Closed && distance < 0 && Length > 0 ? distance % Length + Length : distance;

        void FindPosition(double distance, Placement placement, out double x, out double y)
        {
            Sample point = position.At(IntoLap(distance));
            x = point.X;
            y = point.Y;
            placement.PlacePoint(first, ref x, ref y);
        }

        double FindDirection(double distance, Placement placement)
        {
            double facing = direction.At(IntoLap(distance)).X;
            return Curve.WrapAngle((placement.Mirror ? 180 - facing : facing) + placement.Rotation);
        }

        /// <summary>The distance along the path of its nearest point to (x, y), to give to Point().</summary>
        public double Nearest(double x, double y, Placement placement = default)
        {
            double least = double.PositiveInfinity, distance = 0;
            placement.UnplacePoint(first, ref x, ref y);
            for (int piece = 0; piece + 1 < position.Breaks.Length; piece++)
            {
                double span = position.Breaks[piece + 1] - position.Breaks[piece];
                // A piece gets no further from its middle than half its length. In a quarter of it, the gap stops closing once.
                for (int part = 0; part < 4 && position.MeasureGap(piece, span / 2, x, y) - span / 2 < least; part++)
                {
                    double u = position.FindClosest(piece, span * part / 4, span * (part + 1) / 4, x, y);
                    double gap = position.MeasureGap(piece, u, x, y);
                    if (gap < least) distance = position.Breaks[piece] + u;
                    least = Math.Min(least, gap);
                }
            }
            return distance;
        }

        internal MotionPath Read(Json json)
        {
            Name = json["name"].As<string>();
            Data = json["data"].Value;
            Closed = json["closed"].As<bool>();
            Nodes = json["nodes"].List(node => new PathNode { Distance = node["distance"].Number(0), Data = node["data"].Value });
            Segments = json["segments"].List(segment => segment.Numbers(4, 8));
            foreach (double[] segment in Segments) json["segments"].Check(segment.Length % 4 == 0);
            position = new Curve(json["position"]);
            direction = new Curve(json["direction"]);
            json["channel"].Check(position.Channel == Channel.Position && direction.Channel == Channel.Facing);
            first = new[] { position.At(0).X, position.At(0).Y };
            return this;
        }
    }
}
