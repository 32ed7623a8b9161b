// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Whose events, poses and particles are asked for: one actor's, a group's, or with neither the whole scene's.</summary>
    internal readonly struct Scope
    {
        public readonly Motion Motion;
        public readonly Actor? Actor;
        public readonly MotionGroup? Group;
        readonly int? copy;

        public Scope(Motion motion, Actor? actor, MotionGroup? group = null, int? copy = null)
        {
            Motion = motion;
            Actor = actor;
            Group = group;
            this.copy = copy;
        }

        public int Count => Actor != null ? 1 : Group?.Actors.Count ?? Motion.Cast.Roles.Length;
        public int FirstCopy => Math.Max(copy ?? 0, 0);

        public Role this[int member] => Actor?.Role ?? Group?.Actors[member].Role ?? Motion.Cast.Roles[member];

        public int FindLastCopy(Role role) => Math.Min(copy ?? int.MaxValue, role.Body.Copies.Length - 1);
    }

    /// <summary>Counts and lists events.</summary>
    internal sealed class EventSearch : Search
    {
        static readonly Comparison<MotionEvent> inOrder = MotionEvent.Compare;

        List<MotionEvent>? found;
        double total;

        protected override bool IsFull => total > Motion.MaxStepEvents;

        /// <summary>Those from one time through another. Throws if they are too many.</summary>
        public List<MotionEvent> List(in Scope scope, Notes? notes, double from, double to)
        {
            var events = new List<MotionEvent>();
            int way = to < from ? -1 : 1;
            if (Find(scope, notes, from - way * Slack, to + way * Slack, way, events) > Motion.MaxStepEvents)
                throw new SwoopException(ErrorCode.TooManyEvents, "There are too many events to list at once");
            return events;
        }

        /// <summary>Counts those after `from` and through `to`, going one `way`. Adds them to `events` unless they are too many.</summary>
        public double Find(in Scope scope, Notes? notes, double from, double to, int way, List<MotionEvent>? events)
        {
            Notes = notes;
            Forwards = way > 0;
            Early = Forwards ? from : to;
            Late = Forwards ? to : from;
            if (!(Early <= Late)) return 0;
            found = events;
            total = scope.Actor == null && scope.Group == null ? MotionMarker.Collect(scope.Motion.Markers, Early, Late, Forwards, found) : 0;
            for (int i = 0, count = scope.Count; i < count; i++) SearchActor(scope, scope[i]);
            if (IsFull) found?.Clear();
            if (found?.Count > 1) found.Sort(inOrder);
            if (!Forwards) found?.Reverse();
            return total;
        }

        protected override void TakeFirings(in Stretch stretch, Schedule schedule, int timer, long first, long end)
        {
            total += end - first;
            for (long serial = first; found != null && !IsFull && serial < end; serial++)
            {
                MotionEvent firing = MakeEvent(stretch, stretch.Move, stretch.FindTime(schedule, serial));
                firing.Cue = schedule.FindCue(serial);
                (firing.Name, firing.Data) = stretch.Body.Cues[firing.Cue];
                firing.Timer = timer;
                firing.Serial = serial;
                found.Add(firing);
            }
        }

        protected override void TakeEnd(in Stretch stretch, MotionMove move, double time)
        {
            MotionEvent ending = MakeEvent(stretch, move, time);
            ending.Name = move.Name;
            ending.Cue = -1;
            ending.Ended = true;
            total++;
            if (!IsFull) found?.Add(ending);
        }

        MotionEvent MakeEvent(in Stretch stretch, MotionMove? move, double time) =>
            new MotionEvent { Time = time, Actor = Role.Actor, Copy = Copy, Source = move, Began = stretch.Began };

        void SearchActor(in Scope scope, Role role)
        {
            // A call to an actor that lists no moves gives at least the end of its `main`.
            bool isSilent = role.Body.Events.IsEmpty && role.Body.Rules.Timers.Length == 0 && !role.ListsMoves;
            if ((isSilent && Notes is not { HoldsOrders: true }) || (role.Template && scope.Actor == null)) return;
            Role = role;
            for (Copy = scope.FirstCopy; Copy <= scope.FindLastCopy(role); Copy++) SearchCopy();
        }
    }
}
