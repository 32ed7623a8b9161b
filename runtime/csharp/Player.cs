// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using Swoop.Internal;
using static Swoop.Internal.Numbers;

namespace Swoop
{
    /// <summary>A clock over a motion. Player.Telling.cs has what a game tells it, and Player.Particles.cs its particles.</summary>
    public sealed partial class Player
    {
        readonly List<MotionEvent> found = new List<MotionEvent>();
        readonly EventSearch search = new EventSearch();

        /// <summary>Without an actor's name the player gives the events of them all, and the markers. Without a copy, it gives every copy's.</summary>
        public Player(Motion motion, string? actor = null, int? copy = null)
        {
            Motion = motion;
            Actor = actor == null ? null : motion.Actor(actor);
            Copy = copy;
        }

        /// <summary>A player of one group alone, at that group's Start. It gives the events of its actors, and no markers.</summary>
        public static Player ForGroup(Motion motion, string name)
        {
            var player = new Player(motion) { Group = motion.Group(name) };
            player.Seek(player.Group.Start);
            return player;
        }

        public Motion Motion { get; }
        public Actor? Actor { get; }
        /// <summary>Only from ForGroup().</summary>
        public MotionGroup? Group { get; private set; }
        public int? Copy { get; }
        public double Time => Clock.Time;
        /// <summary>0 pauses, and a negative speed plays backwards.</summary>
        public double Speed { get; set; } = 1;
        public Placement Placement { get; set; }
        /// <summary>How many events the last Advance() left out: none, or all that it counted if they were more than MaxStepEvents.</summary>
        public double Dropped { get; private set; }
        /// <summary>Players that share one have the same time, and have been told the same.</summary>
        internal Clock Clock { get; set; } = new Clock();
        Scope Scope => new Scope(Motion, Actor, Group, Copy);

        /// <summary>
        /// Goes to a scene time. Events at exactly that time come with the next Advance(). Going back undoes what the game has
        /// said since, and throws beyond the Window.
        /// </summary>
        public void Seek(double time)
        {
            if (IsSane(time)) Clock.Seek(time);
        }

        /// <summary>Moves by `seconds` times the speed, and returns the events passed, in that order. It goes back as Seek() does.</summary>
        public MotionEvent[] Advance(double seconds)
        {
            double to = Time + seconds * Speed;
            int way = to < Time ? -1 : 1;
            // The step that came here has delivered the events that are here.
            double from = Time + (Clock.Moved ? way : -way) * Slack;
            Dropped = 0;
            if (!Clock.Step(to)) return Array.Empty<MotionEvent>();
            found.Clear();
            Dropped = search.Find(Scope, Clock.Notes, from, to + way * Slack, way, found) - found.Count;
            for (int i = 0; i < found.Count; i++) found[i] = Locate(found[i]);
            // Only now, so that the events of a called move come back as they went.
            if (way < 0) Clock.UndoLaterNotes();
            return found.Count > 0 ? found.ToArray() : Array.Empty<MotionEvent>();
        }

        /// <summary>
        /// As Motion.ListEvents(), but with what the game has said, the ends of moves, and positions. Without an actor, they
        /// are the player's own.
        /// </summary>
        public List<MotionEvent> ListEvents(double from, double to, Actor? actor = null)
        {
            List<MotionEvent> events = search.List(actor == null ? Scope : new Scope(Motion, actor), Clock.Notes, from, to);
            for (int i = 0; i < events.Count; i++) events[i] = Locate(events[i]);
            return events;
        }

        public List<MotionEvent> ListEvents(double from, double to, string actor) => ListEvents(from, to, Motion.Actor(actor));

        /// <summary>PoseOf() for a copy of the player's actor, by default its own or the first.</summary>
        public ActorPose Pose(int? copy = null) =>
            PoseOf(Actor ?? throw new SwoopException(ErrorCode.NoSuchItem, "This player has no actor: use PoseOf()"), copy ?? Copy ?? 0);

        /// <summary>
        /// A copy's pose now. It has Jumped if the copy did so in the last step, and from a seek, or the player's start, until
        /// the second step after it.
        /// </summary>
        public ActorPose PoseOf(Actor actor, int copy = 0)
        {
            actor.CheckCopy(copy);
            Posing? posing = null;
            PoseNow(ref posing, actor.Role, copy, out ActorPose pose);
            posing?.End();
            return pose;
        }

        public ActorPose PoseOf(string actor, int copy = 0) => PoseOf(Motion.Actor(actor), copy);

        /// <summary>A copy's pose at an earlier time, with what the game had said by then, and without Jumped.</summary>
        public ActorPose PoseAt(Actor actor, int copy, double time)
        {
            actor.CheckCopy(copy);
            PoseThen(actor.Role, copy, time, out ActorPose pose)?.End();
            return pose;
        }

        public ActorPose PoseAt(string actor, int copy, double time) => PoseAt(Motion.Actor(actor), copy, time);

        /// <summary>
        /// The poses of all the player's actors, by actor and copy, with each parent worked out once. They replace those in
        /// `into`, which then makes no garbage.
        /// </summary>
        public List<ActorPose> Poses(List<ActorPose>? into = null)
        {
            Scope scope = Scope;
            Posing? posing = null;
            into ??= new List<ActorPose>();
            into.Clear();
            for (int i = 0; i < scope.Count; i++)
            {
                Role role = scope[i];
                for (int copy = scope.FirstCopy, last = scope.FindLastCopy(role); copy <= last; copy++)
                {
                    PoseNow(ref posing, role, copy, out ActorPose pose);
                    into.Add(pose);
                }
            }
            posing?.End();
            return into;
        }

        /// <summary>Gives an event the position of its copy.</summary>
        internal MotionEvent Locate(MotionEvent firing)
        {
            if (firing.Actor == null) return firing;
            PoseThen(firing.Actor.Role, firing.Copy, firing.Time, out ActorPose pose);
            firing.X = pose.X;
            firing.Y = pose.Y;
            firing.Z = pose.Z;
            return firing;
        }

        // Begins `posing` when it is first needed.
        void PoseNow(ref Posing? posing, Role role, int copy, out ActorPose pose)
        {
            if (role.IsPlain && Clock.Notes.AreSilentOn(role, copy))
            {
                PlainPoses.Pose(role, copy, Time, Placement, out pose);
                pose.Jumped = Clock.HasJustSought || PlainPoses.Jumped(role.Body, copy, Clock.StepFrom, Time);
                return;
            }
            posing ??= Posing.Begin(Clock.Notes, Time);
            posing.PoseFigure(role, copy, Time, Want.Pose, out State state);
            state.Write(role, copy, Placement, out pose);
            pose.Jumped = Clock.HasJustSought || Sighting.HasJumped(posing, role, copy, Clock.StepFrom, new Sighting(Time, state));
        }

        // Returns its posing, if it needed one.
        Posing? PoseThen(Role role, int copy, double time, out ActorPose pose)
        {
            if (role.IsPlain && Clock.Notes.AreSilentOn(role, copy))
            {
                PlainPoses.Pose(role, copy, time, Placement, out pose);
                return null;
            }
            Posing posing = Posing.Begin(Clock.Notes);
            posing.PoseAt(role, copy, time, Placement, out pose);
            return posing;
        }
    }
}
