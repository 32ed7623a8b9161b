// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>One request for poses, in which each parent or target is worked out once. It calls no code of the game's.</summary>
    internal sealed class Posing
    {
        // Links can branch at every level, so the poses that one depends on are counted.
        const int MaxReads = 10000;
        const int MaxFrames = 1 << 16;

        [ThreadStatic]
        static Posing? spare;

        readonly Dictionary<(int Actor, int Copy, double Time), int> known = new Dictionary<(int, int, double), int>();
        Frame[] frames = new Frame[16];
        int reads;
        bool tangled;
        // What FindFrame() last found. Copies that share a parent come one after another.
        Parent? lastParent;
        int lastCopy;
        double lastTime;
        Frame lastFrame;

        public Ride Ride;

        /// <summary>What a player was told, or null.</summary>
        public Notes? Notes { get; private set; }
        /// <summary>The time at which a call or a stop counts at once, or NaN.</summary>
        public double Present { get; private set; }
        /// <summary>Whether to flag the notes that are read as needed.</summary>
        public bool Marking { get; private set; }

        /// <summary>Gives up the thread's last request, so as to reuse its memory.</summary>
        public static Posing Begin(Notes? notes, double present = double.NaN, bool marking = false)
        {
            Posing posing = spare ??= new Posing();
            posing.known.Clear();
            posing.tangled = false;
            posing.Ride = default;
            posing.lastParent = null;
            posing.Notes = notes;
            posing.Present = present;
            posing.Marking = marking;
            return posing;
        }

        /// <summary>Throws if a pose was cut short.</summary>
        public void End()
        {
            if (tangled) throw new SwoopException(ErrorCode.TooTangled, "One pose depends on more than the limit of 10,000 others");
        }

        public void PoseAt(Role role, int copy, double time, in Placement placement, out ActorPose pose)
        {
            PoseFigure(role, copy, MakeFiniteTime(time), Want.Pose, out State state);
            state.Write(role, copy, placement, out pose);
        }

        /// <summary>On the stage, at a finite time.</summary>
        public void PoseFigure(Role role, int copy, double time, Want want, out State state)
        {
            ResetReads();
            Pose(role, copy, time, want, out state);
        }

        public void ResetReads() => reads = 0;

        /// <summary>The result is good until the next reading.</summary>
        public ref readonly Frame Read(Link link, int copy, double time)
        {
            var key = (link.Target.Index, link.FindCopy(copy), time);
            if (known.TryGetValue(key, out int index)) return ref frames[index];
            tangled |= ++reads > MaxReads;
            if (reads > MaxReads) return ref Frame.Stage;
            Pose(link.Target, link.FindCopy(copy), time, Want.Pose, out State state);
            if (known.Count == MaxFrames) known.Clear();
            if (known.Count == frames.Length) Array.Resize(ref frames, 2 * frames.Length);
            index = known.Count;
            known[key] = index;
            frames[index] = new Frame(state);
            return ref frames[index];
        }

        /// <summary>The space that a copy of a child moves in, or the stage if `parent` is null.</summary>
        public void FindFrame(Parent? parent, int copy, double time, out Frame frame)
        {
            if (parent == null)
            {
                frame = Frame.Stage;
                return;
            }
            int parentCopy = parent.Link.FindCopy(copy);
            if (parent != lastParent || parentCopy != lastCopy || time != lastTime)
            {
                lastFrame = Read(parent.Link, copy, time - parent.Delay);
                lastFrame.Inherit(parent);
                lastParent = reads > MaxReads ? null : parent;
                lastCopy = parentCopy;
                lastTime = time;
            }
            frame = lastFrame;
        }

        void Pose(Role role, int copy, double time, Want want, out State state)
        {
            Notes? orders = Notes is { HoldsOrders: true } ? Notes : null;
            Call? call = orders?.FindCall(role, copy, time, Present, Marking);
            double start = role.Body.Copies[copy].Start;
            // A reload may have taken the called move away.
            if (call != null && call.Move < role.Moves.Length)
                Chaining.Pose(this, new Playing(role, copy, role.Body, call.Entry, new Moment(time, time)), call.Move, want, out state);
            else
            {
                var playing = new Playing(role, copy, role.Body, new Entry(start, false), role.Holds.ReadClock(time));
                if (role.Chained) Chaining.Pose(this, playing, 0, want, out state);
                else
                {
                    playing.Pose(this, want, out state);
                    Walk.FindPlaceInOrder(role, start, playing.Moment.Clock, out state.Move, out state.Progress);
                }
            }
            if (orders != null && orders.IsStopped(role, copy, time, Present)) state.Visible = false;
        }
    }
}
