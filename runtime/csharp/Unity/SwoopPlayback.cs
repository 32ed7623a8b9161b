// SPDX-License-Identifier: MIT
#nullable enable
using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Swoop
{
    /// <summary>What a SwoopFollower and a SwoopDirector have in common. The stage is the space of the object's parent.</summary>
    public abstract class SwoopPlayback : MonoBehaviour
    {
        [Tooltip("A .swoopm file")]
        public SwoopMotionAsset? motion;
        [Tooltip("A JSON motion, which plays if there is no .swoopm file")]
        public TextAsset? motionFile;
        public bool playing = true;
        public float speed = 1;
        [Min(0.001f)]
        public float pixelsPerUnit = 100;
        [Tooltip("The game's objects that live actors stand for, such as the hero at whom a turret aims")]
        public LiveActor[] liveActors = Array.Empty<LiveActor>();

        readonly ParticleBatch particles = new ParticleBatch(), hits = new ParticleBatch();
        SharedMotion? shared;
        string? roster; // of the motion that the player was told about

        /// <summary>An event of an actor that plays.</summary>
        public event Action<MotionEvent>? Fired;
        /// <summary>A move has played to its end. The event has the move's name.</summary>
        public event Action<MotionEvent>? MoveEnded;

        /// <summary>Null while the settings name nothing that can play.</summary>
        public abstract Player? Player { get; }

        // The component whose parent, pixelsPerUnit and placement say where the stage is.
        private protected virtual SwoopPlayback Guide => this;

        /// <summary>Called on every frame. With `playing` off, a game may call it on its own clock.</summary>
        public abstract void Advance(double seconds);

        /// <summary>The particles that are alive, in pixels: see ToWorld(). The next call reuses the batch.</summary>
        public ParticleBatch Particles() => Player?.Particles(particles) ?? Empty(particles);

        /// <summary>
        /// The particles that touched a circle in the last step. All is in the world's units, and `moved` is how far the circle
        /// came in that step. The next call reuses the batch.
        /// </summary>
        public ParticleBatch Hits(Vector3 centre, float radius, Vector3 moved = default)
        {
            if (Player is not Player clock) return Empty(hits);
            (double x, double y) = ToStage(centre);
            (double fromX, double fromY) = ToStage(centre - moved);
            (double edgeX, double edgeY) = ToStage(centre - new Vector3(radius, 0, 0));
            double reach = Math.Sqrt((edgeX - x) * (edgeX - x) + (edgeY - y) * (edgeY - y));
            return clock.Hits(x, y, reach, x - fromX, y - fromY, hits);
        }

        /// <summary>From the pixels of a pose, an event or a particle.</summary>
        public Vector3 ToWorld(double x, double y)
        {
            SwoopPlayback guide = Guide;
            Transform stage = guide.transform.parent;
            var local = new Vector3((float)(x / guide.pixelsPerUnit), (float)(-y / guide.pixelsPerUnit), guide.transform.localPosition.z);
            return stage != null ? stage.TransformPoint(local) : local;
        }

        /// <summary>To the pixels that the player takes.</summary>
        public (double X, double Y) ToStage(Vector3 world)
        {
            SwoopPlayback guide = Guide;
            Transform stage = guide.transform.parent;
            Vector3 local = stage != null ? stage.InverseTransformPoint(world) : world;
            return ((double)local.x * guide.pixelsPerUnit, -(double)local.y * guide.pixelsPerUnit);
        }

        /// <summary>Says where the live actors are at the end of the coming step.</summary>
        internal void TellPositions()
        {
            foreach (LiveActor live in liveActors)
            {
                if (live.transform == null) continue;
                (double x, double y) = ToStage(live.transform.position);
                try
                {
                    Guide.Player?.SetPosition(live.actor, x, y);
                }
                catch (SwoopException error)
                {
                    if (error.Message != live.logged) Debug.LogError(error.Message, this);
                    live.logged = error.Message;
                }
            }
        }

        private protected void Raise(MotionEvent firing)
        {
            if (firing.Ended) MoveEnded?.Invoke(firing);
            else Fired?.Invoke(firing);
        }

        // The file that the settings name, or null. `told` forgets what it was told of other actors or moves than it now has.
        private protected SharedMotion? Open(Player? told)
        {
            Object? file = motion != null ? motion : motionFile;
            if (file == null) return null;
            if (shared == null || shared.File != file) shared = SharedMotion.Of(file);
            if (told != null && told.Motion == shared.Motion && roster != shared.Roster) told.Forget();
            roster = shared.Roster;
            return shared;
        }

        private protected void Tick()
        {
            if (Application.isEditor && shared != null && shared.File != null) shared.Watch();
            if (playing) Advance(Time.deltaTime);
        }

        private protected void Close() => shared = null;

        static ParticleBatch Empty(ParticleBatch batch)
        {
            batch.Count = 0;
            return batch;
        }
    }
}
