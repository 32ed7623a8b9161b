// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using Swoop.Internal;

namespace Swoop
{
    /// <summary>Something that moves. Its own poses know nothing of what a player was told.</summary>
    public sealed class Actor
    {
        internal Actor(Role role) { Role = role; }

        public string Name => Role.Body.Name;
        public object? Data => Role.Data;
        /// <summary>Null if it has none.</summary>
        public MotionPath? Path => Role.Body.Path;
        /// <summary>The scene time at which it begins.</summary>
        public double Start => Role.Body.Start;
        /// <summary>The part played once.</summary>
        public double Intro => Role.Body.Intro;
        /// <summary>The part after the intro, which starts over if it Repeats.</summary>
        public double Cycle => Role.Body.Cycle;
        public double Duration => Role.Body.Length;
        public bool Repeats => Role.Body.Repeats;
        /// <summary>At least one. Mirrored twins come after the originals.</summary>
        public IReadOnlyList<Copy> Copies => Role.Body.Copies;
        /// <summary>Null if it has none. Its poses are on the stage all the same.</summary>
        public Actor? Parent => Role.Body.Rules.Parent?.Link.Target.Actor;
        /// <summary>The game may give its position.</summary>
        public bool Live => Role.Live;
        /// <summary>It is what a particle does, and is never visible itself.</summary>
        public bool Template => Role.Template;
        /// <summary>Draw it by adding light.</summary>
        public bool Additive => Role.Additive;
        public double HitRadius => Role.HitRadius;
        /// <summary>At least one. Its order begins with the first.</summary>
        public IReadOnlyList<MotionMove> Moves => Role.Moves;
        /// <summary>A reload replaces it.</summary>
        internal Role Role { get; set; }

        /// <summary>Throws if there is none.</summary>
        public MotionMove Move(string name)
        {
            foreach (MotionMove move in Role.Moves)
            {
                if (move.Name == name) return move;
            }
            throw new SwoopException(ErrorCode.NoSuchMove, $"The actor \"{Name}\" has no move named \"{name}\"");
        }

        /// <summary>A copy's pose at a scene time. Times may come in any order; NaN gives the first pose.</summary>
        public ActorPose Pose(double time, int copy = 0, Placement placement = default)
        {
            CheckCopy(copy);
            ActorPose pose;
            if (Role.IsPlain) PlainPoses.Pose(Role, copy, time, placement, out pose);
            else
            {
                Posing posing = Posing.Begin(null);
                posing.PoseAt(Role, copy, time, placement, out pose);
                posing.End();
            }
            return pose;
        }

        /// <summary>For crowds: a copy's x, y and perhaps rotation at each time. Nothing is allocated.</summary>
        public void Points(ReadOnlySpan<double> times, int copy, Placement placement, Span<double> x, Span<double> y,
            Span<double> rotations = default)
        {
            CheckCopy(copy);
            Batch.CheckRoom(times.Length, x, y, rotations);
            Copy part = Role.Body.Copies[copy];
            Curve[] curves = rotations.IsEmpty ? part.Moving : part.MovingOrTurning;
            for (int i = 0; i < times.Length; i++)
            {
                ActorPose pose;
                if (Role.Level == 0) PlainPoses.Combine(Role.Body, part, curves, times[i], placement, out pose);
                else pose = Pose(times[i], copy, placement);
                x[i] = pose.X;
                y[i] = pose.Y;
                if (!rotations.IsEmpty) rotations[i] = pose.Rotation;
            }
        }

        /// <summary>
        /// Whether a copy appears, or its position breaks by more than 0.1 px, on the way from one scene time to another.
        /// Speed alone never counts.
        /// </summary>
        public bool Jumped(double from, double to, int copy = 0)
        {
            CheckCopy(copy);
            if (Role.Level == 0) return PlainPoses.Jumped(Role.Body, copy, from, to);
            Posing posing = Posing.Begin(null);
            posing.PoseFigure(Role, copy, Numbers.MakeFiniteTime(to), Want.Position, out State state);
            return Sighting.HasJumped(posing, Role, copy, Numbers.MakeFiniteTime(from), new Sighting(Numbers.MakeFiniteTime(to), state));
        }

        /// <summary>What a copy's motion, with any of its moves and relations, changes under a placement, besides its place.</summary>
        public Driven Drives(int copy = 0, Placement placement = default)
        {
            CheckCopy(copy);
            return Driving.Find(Role, copy, placement);
        }

        internal void CheckCopy(int copy)
        {
            if (copy < 0 || copy >= Role.Body.Copies.Length)
                throw new SwoopException(ErrorCode.NoSuchItem, $"The actor \"{Name}\" has no copy {copy}");
        }
    }
}
