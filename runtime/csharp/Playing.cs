// SPDX-License-Identifier: MIT
#nullable enable
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>How a copy came into a body. Its times are on the actor's clock, or in scene time if it was called.</summary>
    internal struct Entry
    {
        public bool Called;
        /// <summary>When the body's own time is 0. It began later than that if it was joined at its nearest point.</summary>
        public double Start, Began;
        /// <summary>From `from_here`.</summary>
        public Point Shift;
        /// <summary>Kept from the move before, or NaN.</summary>
        public double Facing;
        /// <summary>The seconds in which the gaps close.</summary>
        public double Blend;
        public Dual GapX, GapY, GapZ, GapFacing;

        public Entry(double start, bool called) : this()
        {
            Called = called;
            Start = Began = start;
            Facing = double.NaN;
        }
    }

    /// <summary>A body as one copy plays it, at one moment.</summary>
    internal struct Playing
    {
        public readonly Role Role;
        public readonly int Copy;
        public Body Body;
        public Entry Entry;
        public Moment Moment;

        public Playing(Role role, int copy, Body body, in Entry entry, in Moment moment)
        {
            Role = role;
            Copy = copy;
            Body = body;
            Entry = entry;
            Moment = moment;
        }

        /// <summary>From the body's start.</summary>
        public readonly double Time => Moment.Clock - Entry.Start;
        /// <summary>A template's parent is for its particles.</summary>
        public readonly Parent? Parent => Role.Template ? null : Body.Rules.Parent;
        // From the copy's start.
        readonly double Age => Moment.Clock - Role.Body.Copies[Copy].Start;

        public readonly double ToSceneTime(double clock) => Entry.Called ? clock : Role.Holds.FindSceneTime(clock);

        /// <summary>A named curve, or `otherwise` if there is none.</summary>
        public readonly Dual Read(Curve? curve, Dual otherwise)
        {
            if (curve == null) return otherwise;
            Sample at = curve.At(Time);
            return new Dual(at.X, Moment.Running ? at.SlopeX : 0);
        }

        /// <summary>Sets all of `state` but its move and progress.</summary>
        public readonly void Pose(Posing posing, Want want, out State state)
        {
            bool blends = Entry.Blend > 0 && Moment.Clock - Entry.Began < Entry.Blend;
            bool waits = Role.Body.Appears && !Entry.Called && Age + Slack < 0;
            posing.FindFrame(Parent, Copy, Moment.Scene, out Frame frame);
            SampleCurves(want, out state);
            state.Visible = !waits && !Body.IsGone(Time) && !Role.Template;
            if (Body.Rules.Shifts.Length > 0) Shift.Apply(posing, this, frame, want, ref state);
            else state.At += Entry.Shift;
            if (blends)
            {
                state.At += new Point(Close(Entry.GapX), Close(Entry.GapY));
                state.Z += Close(Entry.GapZ);
            }
            if (Parent != null) frame.Carry(ref state);
            if (Role.Live && posing.Notes?.FindLivePoint(Role.Index, Moment.Scene, posing.Marking) is Point live) state.At = live;
            if (want == Want.Pose) Body.Rules.Aim?.Apply(posing, this, ref state);
            if (blends) state.Facing += Close(Entry.GapFacing);
            state.KeepFinite();
        }

        /// <summary>The body's own curves and tint, mirrored and moved as the copy is.</summary>
        public readonly void SampleCurves(Want want, out State state)
        {
            Copy part = Body.Copies[Copy];
            state = default;
            state.Body = Body;
            state.ScaleX = state.ScaleY = state.Zoom = state.Opacity = 1;
            state.Clip = part.HasClip ? 0 : -1;
            foreach (Curve curve in want == Want.Position ? part.Moving : part.Curves) AddCurve(curve, part.Phase, ref state);
            if (!double.IsNaN(Entry.Facing)) state.Facing = Entry.Facing;
            state.Faces = part.Faces || !double.IsNaN(Entry.Facing);
            state.Course = state.Faces ? state.Facing.Value : double.NaN;
            if (part.Mirrored) Mirror(ref state);
            state.At += new Point(part.X, part.Y);
            if (want == Want.Position) return;
            state.TintR = ClampShare(Read(Body.Rules.TintR, 1).Value);
            state.TintG = ClampShare(Read(Body.Rules.TintG, 1).Value);
            state.TintB = ClampShare(Read(Body.Rules.TintB, 1).Value);
        }

        static void Mirror(ref State state)
        {
            state.At = new Point(-state.At.X, state.At.Y);
            state.Rotation = -state.Rotation;
            state.Over = state.Faces;
            if (state.Faces)
            {
                state.ScaleY = -state.ScaleY;
                state.Facing = 180 - state.Facing;
            }
            else state.ScaleX = -state.ScaleX;
        }

        readonly void AddCurve(Curve curve, double phase, ref State state)
        {
            bool wiggles = curve.Channel == Channel.Wiggle;
            double time = wiggles ? Age : Time;
            bool waiting = !(time + Slack >= 0);
            Sample at = curve.At((waiting ? 0 : time) + (wiggles ? phase : 0));
            if (waiting || !Moment.Running) at.SlopeX = at.SlopeY = 0;
            var value = new Dual(at.X, at.SlopeX);
            switch (curve.Channel)
            {
                case Channel.Position:
                case Channel.Wiggle: state.At += new Point(value, new Dual(at.Y, at.SlopeY)); break;
                case Channel.X: state.At += new Point(value, 0); break;
                case Channel.Y: state.At += new Point(0, value); break;
                case Channel.Z: state.Z += value; break;
                case Channel.Facing: state.Facing += value; break;
                case Channel.Rotation: state.Rotation += value; break;
                case Channel.Distance: state.Distance += at.X; break;
                case Channel.ScaleX: state.ScaleX *= value; break;
                case Channel.ScaleY: state.ScaleY *= value; break;
                case Channel.Opacity: state.Opacity *= at.X; break;
                case Channel.Zoom: state.Zoom *= value; break;
                case Channel.Clip: state.Clip += at.X; break;
                case Channel.Frame: state.Frame += at.X; break;
            }
        }

        // What is left of one of a blend's gaps.
        readonly Dual Close(Dual gap)
        {
            double u = ClampShare((Moment.Clock - Entry.Began) / Entry.Blend), x = gap.Value, v = gap.Rate;
            double rate = (1 - u) * (v * (1 - 3 * u) - 6 * u * x / Entry.Blend);
            return new Dual((1 - u) * (1 - u) * (x * (1 + 2 * u) + v * Entry.Blend * u), Moment.Running ? rate : 0);
        }
    }
}
