// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>What other actors read of a pose. Less what a child does not inherit, it takes the child's space to the stage.</summary>
    internal struct Frame
    {
        // A scale under this has no way back.
        const double LeastScale = 1e-9;

        public static readonly Frame Stage = new Frame { Forwards = new Point(1, 0), ScaleX = 1, ScaleY = 1, Zoom = 1, Opacity = 1, Visible = true };

        /// <summary>Forwards is the cosine and sine of the angle.</summary>
        public Point At, Forwards;
        public Dual Z, Angle, ScaleX, ScaleY, Zoom;
        public double Opacity;
        public bool Visible, Over, Faces;

        public Frame(in State state)
        {
            At = state.At;
            Z = state.Z;
            Angle = state.Facing + state.Rotation;
            Forwards = Point.Towards(Angle);
            ScaleX = state.ScaleX;
            ScaleY = state.ScaleY;
            Zoom = state.Zoom;
            Opacity = ClampShare(state.Opacity);
            Visible = state.Visible;
            Over = state.Over;
            Faces = state.Faces;
        }

        public readonly bool Reflects => ScaleX.Value * ScaleY.Value < 0;

        /// <summary>A placement's mirror is a flip from top to bottom and a half turn.</summary>
        public static Frame Of(in Placement placement, double[] first)
        {
            Frame frame = Stage;
            double x = 0, y = 0;
            placement.PlacePoint(first, ref x, ref y);
            frame.At = new Point(x, y);
            frame.Angle = placement.Rotation + (placement.Mirror ? 180 : 0);
            frame.Forwards = Point.Towards(frame.Angle);
            frame.ScaleX = placement.Factor;
            frame.ScaleY = placement.Mirror ? -placement.Factor : placement.Factor;
            return frame;
        }

        /// <summary>Leaves only what the child inherits. A reflection always stays.</summary>
        public void Inherit(Parent parent)
        {
            if (!parent.Rotation)
            {
                if (Over) Scale(-1);
                Angle = 0;
                Forwards = new Point(1, 0);
                Over = Faces = false;
            }
            if (!parent.Scale)
            {
                ScaleX = (parent.Rotation ? ScaleX.Value < 0 : Reflects) ? -1 : 1;
                ScaleY = parent.Rotation && ScaleY.Value < 0 ? -1 : 1;
            }
            if (parent.Zoom) Scale(new Dual(Math.Max(Zoom.Value, LeastScale), Zoom.Rate).Inverse());
            if (!parent.Opacity) Opacity = 1;
        }

        public readonly Point TakeBackVector(in Point vector)
        {
            Point turned = vector.Turned(Forwards.X, -Forwards.Y);
            return new Point(turned.X * Undo(ScaleX), turned.Y * Undo(ScaleY));
        }

        public readonly Point TakeBack(in Point point) => TakeBackVector(point - At);

        public readonly void Carry(ref State state)
        {
            state.At = At + new Point(state.At.X * ScaleX, state.At.Y * ScaleY).Turned(Forwards.X, Forwards.Y);
            state.Z += Z;
            state.Visible &= Visible;
            if (Reflects)
            {
                state.Facing = -state.Facing;
                state.Rotation = -state.Rotation;
            }
            state.Facing += Angle;
            state.ScaleX *= ScaleX;
            state.ScaleY *= ScaleY;
            state.Opacity = ClampShare(state.Opacity) * Opacity;
            state.Faces |= Faces;
            state.Over ^= Over;
        }

        static Dual Undo(Dual scale) => Math.Abs(scale.Value) < LeastScale ? default : scale.Inverse();

        void Scale(Dual factor)
        {
            ScaleX *= factor;
            ScaleY *= factor;
        }
    }
}
