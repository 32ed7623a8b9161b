// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Swoop
{
    /// <summary>
    /// Plays a whole motion or one of its groups, and is the clock of some followers. Its settings may be changed at any time.
    /// </summary>
    [AddComponentMenu("Swoop/Swoop Director")]
    public sealed class SwoopDirector : SwoopPlayback
    {
        [Tooltip("The name of a group to play alone, from its start; or nothing for the whole scene")]
        public string group = "";
        [Tooltip("They share this clock, and all calls and live positions. The first says where the stage is. Those outside the group are paused")]
        public SwoopFollower[] followers = Array.Empty<SwoopFollower>();

        // The followers that share the clock, and those that play another motion and so only keep time with it.
        readonly List<SwoopFollower> led = new List<SwoopFollower>(), guests = new List<SwoopFollower>();
        Player? player;
        // The settings that `player` was made from.
        [NonSerialized]
        (SharedMotion? Shared, int Revision, string Group) cast;

        /// <summary>Only while the whole scene plays. The event has no actor.</summary>
        public event Action<MotionEvent>? MarkerReached;
        /// <summary>The time has passed the motion's duration, or the group's finish.</summary>
        public event Action? Finished;

        /// <summary>Null while the settings name nothing that can play. A change of group makes a new one.</summary>
        public override Player? Player => Connect();

        private protected override SwoopPlayback Guide => led.Count > 0 && led[0] != null ? led[0] : this;

        // Before any Start(), in which a game may call a follower's move.
        void OnEnable()
        {
            if (Player is Player clock) Muster(clock);
        }

        void Start()
        {
            if (motion == null && motionFile == null) Debug.LogError("A SwoopDirector needs a motion", this);
            Advance(0);
        }

        void Update() => Tick();

        // Without a scene reload, private fields outlast a Play session.
        void OnDestroy()
        {
            player = null;
            led.Clear();
            Close();
            cast = default;
        }

        public override void Advance(double seconds)
        {
            if (Player is not Player clock) return;
            double before = clock.Time, end = clock.Group?.Finish ?? clock.Motion.Duration;
            Muster(clock);
            TellPositions();
            foreach (SwoopFollower follower in led) follower.TellPositions();
            clock.Speed = speed;
            MotionEvent[] events = clock.Advance(seconds);
            bool ended = before <= end && clock.Time > end;
            // A game's handler may destroy a follower, or advance the director and so change the lists.
            for (int i = 0; i < led.Count; i++)
            {
                if (led[i] != null) led[i].Show(before, events);
            }
            for (int i = 0; i < guests.Count; i++) KeepInTime(guests[i], before, seconds);
            foreach (MotionEvent firing in events)
            {
                if (firing.Actor == null) MarkerReached?.Invoke(firing);
                else Raise(firing);
            }
            if (ended) Finished?.Invoke();
        }

        void Muster(Player clock)
        {
            led.Clear();
            guests.Clear();
            foreach (SwoopFollower follower in followers)
            {
                if (follower == null) continue;
                follower.playing = false;
                if (follower.Player is not Player own || (clock.Group != null && !clock.Group.Actors.Contains(own.Actor))) continue;
                if (own.Motion == clock.Motion) led.Add(follower);
                else guests.Add(follower);
            }
            foreach (SwoopFollower follower in led) follower.Join(clock);
            if (Guide.Player is Player guide) clock.Placement = guide.Placement;
        }

        // A follower that makes the same steps from the same time has the very same time, so it seeks only if the clock has.
        void KeepInTime(SwoopFollower follower, double from, double seconds)
        {
            if (follower == null) return;
            if (follower.Player is Player own && own.Time != from) own.Seek(from);
            follower.speed = speed;
            follower.Advance(seconds);
        }

        // Brings `player` up to date with the settings and the file.
        Player? Connect()
        {
            if (Open(player) is not { Motion: Motion source } shared) return null;
            if (cast == (shared, shared.Revision, group)) return player;
            // After a reload the player goes on.
            if (player == null || cast.Shared != shared || cast.Group != group) player = MakePlayer(source);
            cast = (shared, shared.Revision, group);
            return player;
        }

        Player? MakePlayer(Motion source)
        {
            try
            {
                return string.IsNullOrEmpty(group) ? new Player(source) : Swoop.Player.ForGroup(source, group);
            }
            catch (SwoopException error)
            {
                Debug.LogError(error.Message, this);
                return null;
            }
        }
    }
}
