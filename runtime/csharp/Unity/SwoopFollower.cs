// SPDX-License-Identifier: MIT
#nullable enable
using System;
using Swoop.Internal;
using UnityEngine;

namespace Swoop
{
    /// <summary>Moves its GameObject as one of a motion's actors. Its settings may be changed at any time.</summary>
    [AddComponentMenu("Swoop/Swoop Follower")]
    public sealed class SwoopFollower : SwoopPlayback
    {
        [Tooltip("The actor's name, or nothing for the first")]
        public string actor = "";
        [Min(0)]
        public int copy;
        [Tooltip("Puts the actor's first point where this object stands")]
        public bool startHere;
        public bool mirror;
        [Tooltip("The sprites of the actor's sheet, in order")]
        public Sprite[] frames = Array.Empty<Sprite>();

        Player? player;
        PoseWriter? writer;
        Clock? borrowed; // a director's
        bool canPlay;
        // The settings that `player` and its placement were made from.
        [NonSerialized]
        (SharedMotion? Shared, int Revision, string Actor, int Copy) cast;
        [NonSerialized]
        (bool StartHere, bool Mirror) placed;

        /// <summary>An actor that does not repeat has reached its end, with no move called and no stop.</summary>
        public event Action? Finished;

        /// <summary>Null while the settings name nothing that can play. A change of actor makes a new one, at the same time.</summary>
        public override Player? Player => Connect() ? player : null;

        bool IsLed => player != null && player.Clock == borrowed;

        void Start()
        {
            if (motion == null && motionFile == null) Debug.LogError("A SwoopFollower needs a motion", this);
            if (!IsLed) Advance(0);
            if (IsBelowItsParent())
                Debug.LogError($"Put the follower of \"{actor}\" beside that of its parent, not below it, or it will be moved twice", this);
        }

        void Update() => Tick();

        // Without a scene reload, private fields outlast a Play session.
        void OnDestroy()
        {
            player = null;
            writer = null;
            borrowed = null;
            Close();
            cast = default;
            placed = default;
        }

        public override void Advance(double seconds)
        {
            if (Prepare() is not Player clock) return;
            // It goes on alone from where its director left it.
            if (IsLed) clock.Clock = clock.Clock.Clone();
            double before = clock.Time;
            clock.Speed = speed;
            TellPositions();
            Show(before, clock.Advance(seconds));
        }

        /// <summary>Starts one of the actor's moves now. Throws if it has none of that name.</summary>
        public void CallMove(string move) => CallMove(move, default);

        public void CallMove(string move, MoveCall how)
        {
            if (Prepare() is { Actor: Actor played } clock) clock.CallMove(played, copy, move, how);
        }

        /// <summary>The copy and its children vanish, and fire nothing more.</summary>
        public void Stop()
        {
            if (Player is { Actor: Actor played } clock) clock.Stop(played, copy);
        }

        /// <summary>From now on it has the time of `leader`, and what either is told holds for both.</summary>
        internal void Join(Player leader)
        {
            if (Prepare() is Player clock) clock.Clock = borrowed = leader.Clock;
        }

        /// <summary>Shows the step from `before`, and raises those of its events that are this copy's.</summary>
        internal void Show(double before, MotionEvent[] events)
        {
            if (Prepare() is not { Actor: Actor played } clock) return;
            double end = played.Role.Holds.FindSceneTime(played.Copies[copy].Start + played.Duration);
            bool ended = !played.Repeats && before <= end && clock.Time > end && !clock.Clock.Notes.HasOrders(played.Role, copy);
            writer?.Write(clock.Pose(), played.Drives(copy, clock.Placement), pixelsPerUnit, frames);
            foreach (MotionEvent firing in events)
            {
                // A director's events have its own placement.
                if (firing.Actor == played && firing.Copy == clock.Copy) Raise(IsLed ? clock.Locate(firing) : firing);
            }
            if (ended) Finished?.Invoke();
        }

        // The player, placed as the settings say.
        Player? Prepare()
        {
            if (Player is not Player clock) return null;
            writer ??= new PoseWriter(this);
            Place(clock, writer.Home);
            return clock;
        }

        bool IsBelowItsParent() => Player?.Actor?.Parent is Actor parent && transform.parent != null &&
            transform.parent.TryGetComponent(out SwoopFollower above) && above.Player?.Actor == parent;

        // Brings `player` up to date with the settings and the file, and returns whether it can play.
        bool Connect()
        {
            if (Open(player) is not { Motion: Motion source } shared) return false;
            if (cast != (shared, shared.Revision, actor, copy))
            {
                cast = (shared, shared.Revision, actor, copy);
                canPlay = TryCast(source);
            }
            return canPlay;
        }

        bool TryCast(Motion source)
        {
            try
            {
                string wanted = string.IsNullOrEmpty(actor) && source.Actors.Count > 0 ? source.Actors[0].Name : actor;
                // After a reload the player goes on, even if the new file lacks its actor.
                Player next = player != null && player.Motion == source && player.Actor?.Name == wanted && player.Copy == copy
                    ? player
                    : new Player(source, wanted ?? "", copy);
                next.Pose(); // throws if there is no such copy
                if (player != null && player != next)
                {
                    next.Seek(player.Time);
                    next.Placement = player.Placement;
                }
                player = next;
                return true;
            }
            catch (SwoopException error)
            {
                Debug.LogError(error.Message, this);
                return false;
            }
        }

        // Only when a setting changes, so that a game can give the player a placement of its own.
        void Place(Player clock, Vector3 home)
        {
            Placement placement = clock.Placement;
            if (mirror != placed.Mirror) placement.Mirror = mirror;
            if (startHere != placed.StartHere)
            {
                placement.Anchor = startHere ? Anchor.FirstPoint : Anchor.Origin;
                placement.X = startHere ? home.x * pixelsPerUnit : 0;
                placement.Y = startHere ? -home.y * pixelsPerUnit : 0;
            }
            clock.Placement = placement;
            placed = (startHere, mirror);
        }
    }
}
