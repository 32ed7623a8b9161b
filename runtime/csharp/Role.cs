// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    /// <summary>An actor as one file has it, with its record of `details` (docs/motion-details.md).</summary>
    internal sealed class Role
    {
        const int MaxLevel = 32;

        public readonly Cast Cast;
        public readonly int Index, Level;
        public readonly Body Body;
        public readonly object? Data;
        public readonly bool Live, Template, Additive, Chained;
        public readonly double Reach, HitRadius;
        public readonly Holds Holds = Holds.None;

        public Role(Cast cast, int index, Json json, Json detail, MotionPath[] paths)
        {
            Cast = cast;
            Index = index;
            Body = new Body(json, paths);
            Data = json["data"].Value;
            Actor = new Actor(this);
            Moves = new[] { new MotionMove(Body) };
            Level = detail["level"].OrZero().Index(MaxLevel + 1);
            if (Level == 0) return;
            Live = detail["live"].Flag();
            Template = detail["template"].Flag();
            Additive = detail["additive"].Flag();
            Chained = detail["chained"].Flag();
            Reach = detail["reach"].OrZero().Number(0);
            HitRadius = detail["hit_radius"].OrZero().Number(0);
            Holds = new Holds(detail["holds"]);
        }

        /// <summary>What the game holds, which outlasts a reload.</summary>
        public Actor Actor { get; set; }
        public MotionMove[] Moves { get; private set; }
        public bool ListsMoves { get; private set; }
        /// <summary>Whether its position depends on more than its own curves.</summary>
        public bool IsCarried { get; private set; }
        /// <summary>Whether that is only a parent.</summary>
        public bool OnlyRides { get; private set; }
        /// <summary>What Ride.Bound() gives, if it OnlyRides.</summary>
        public (double Reach, double Leap) Bounds { get; private set; }
        /// <summary>Whether its own curves give its whole pose.</summary>
        public bool IsPlain { get; private set; } = true;
        /// <summary>Null until it is first asked for.</summary>
        public Driven? Driven { get; set; }

        /// <summary>Reads the part of its details that refers to the rest of the cast.</summary>
        public void ReadRules(Json detail, MotionPath[] paths)
        {
            if (Level == 0) return;
            Rules rules = Body.Rules = new Rules(detail, this, Body);
            ReadMoves(detail["moves"].Records(move => move), paths);
            detail["chained"].Check(ListsMoves || !Chained);
            IsCarried = rules.Parent != null || rules.Shifts.Length > 0 || !Holds.IsEmpty || Chained;
            OnlyRides = rules.Parent != null && rules.Shifts.Length == 0 && Holds.IsEmpty && !Chained && !Template;
            if (OnlyRides) Bounds = Ride.Bound(Body);
            IsPlain = !IsCarried && !Template && rules.Aim == null && !rules.HasTint;
        }

        void ReadMoves(Json[] records, MotionPath[] paths)
        {
            if (records.Length == 0) return;
            ListsMoves = true;
            Moves = new MotionMove[records.Length];
            for (int i = 0; i < Moves.Length; i++) Moves[i] = new MotionMove(records[i], i, this, paths);
            for (int i = 0; i < Moves.Length; i++)
            {
                if (records[i]["next"].Value != null) Moves[i].Next = Moves[records[i]["next"].Index(Moves.Length)];
            }
            int steps = 0;
            for (MotionMove? move = Moves[0]; move is { Endless: false }; move = move.Next) records[0]["next"].Check(++steps <= Moves.Length);
        }
    }

    /// <summary>All the actors of one file.</summary>
    internal sealed class Cast
    {
        const int MaxDepth = 16;

        public readonly Role[] Roles = Array.Empty<Role>();
        // These bound how far back in time a pose or a particle looks.
        public readonly int TopLevel;
        public readonly double LongestDelay, LongestReach;

        public Cast() { }

        public Cast(Json json, MotionPath[] paths)
        {
            Json[] actors = json["actors"].List(actor => actor), details = json["details"].Records(detail => detail);
            json["details"].Check(details.Length == 0 || details.Length == actors.Length);
            Roles = new Role[actors.Length];
            for (int i = 0; i < Roles.Length; i++) Roles[i] = new Role(this, i, actors[i], details.Length > 0 ? details[i] : default, paths);
            for (int i = 0; i < details.Length; i++) Roles[i].ReadRules(details[i], paths);
            foreach (Role role in Roles)
            {
                int depth = 0;
                for (Parent? above = role.Body.Rules.Parent; above != null; above = above.Link.Target.Body.Rules.Parent) depth++;
                json["parent"].Check(depth <= MaxDepth);
                TopLevel = Math.Max(TopLevel, role.Level);
                LongestReach = Math.Max(LongestReach, role.Reach);
                LongestDelay = Math.Max(LongestDelay, role.Body.Rules.LongestDelay);
                foreach (MotionMove move in role.Moves) LongestDelay = Math.Max(LongestDelay, move.Body.Rules.LongestDelay);
            }
        }
    }
}
