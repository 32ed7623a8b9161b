// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Swoop
{
    /// <summary>Moves its transform as one of a motion's actors. Unity's y points up, so y and angles are negated.</summary>
    public sealed class SwoopFollower : MonoBehaviour
    {
        // Followers of one file share its motion, which is read once.
        static readonly Dictionary<TextAsset, Shared> files = new Dictionary<TextAsset, Shared>();

        public TextAsset motionFile;
        public string actor = "";
        public int copy;
        public bool playing = true;
        public float speed = 1;
        public bool startHere;
        public bool mirror;
        public float pixelsPerUnit = 100;

        Shared shared;
        Vector3 home, size;
        SpriteRenderer sprite;

        public event Action<MotionEvent> Fired;
        /// <summary>An actor that does not repeat has reached its end.</summary>
        public event Action Finished;

        /// <summary>Null until Start().</summary>
        public Player Player { get; private set; }

        void Start()
        {
            home = transform.localPosition;
            size = transform.localScale;
            sprite = GetComponent<SpriteRenderer>();
            if (motionFile == null) throw new InvalidOperationException("A SwoopFollower needs a motion file");
            if (!files.TryGetValue(motionFile, out shared))
                files[motionFile] = shared = new Shared { Text = motionFile.text, Motion = new Motion(motionFile.text) };
            var placement = new Placement { X = home.x * pixelsPerUnit, Y = -home.y * pixelsPerUnit, Anchor = Anchor.FirstPoint };
            placement = startHere ? placement : default(Placement);
            placement.Mirror = mirror;
            Player = new Player(shared.Motion, actor, copy) { Placement = placement };
            Advance(0);
        }

        void Update()
        {
            if (Player == null) return;
            if (Application.isEditor) ReloadIfChanged();
            if (playing) Advance(Time.deltaTime);
        }

        /// <summary>Called on every frame. With `playing` off, a game may call it on its own clock.</summary>
        public void Advance(double seconds)
        {
            double before = Player.Time;
            Player.Speed = speed;
            MotionEvent[] events = Player.Advance(seconds);
            ActorPose pose = Player.Pose();
            double end = Player.Actor.Copies[Player.Copy ?? 0].Start + Player.Actor.Duration;
            bool ended = !Player.Actor.Repeats && before <= end && Player.Time > end;
            transform.localPosition = new Vector3((float)pose.X / pixelsPerUnit, -(float)pose.Y / pixelsPerUnit, home.z);
            transform.localRotation = Quaternion.Euler(0, 0, -(float)(pose.Rotation % 360));
            transform.localScale = new Vector3(size.x * (float)pose.ScaleX, size.y * (float)pose.ScaleY, size.z);
            if (sprite != null)
            {
                sprite.enabled = pose.Visible;
                sprite.color = new Color(sprite.color.r, sprite.color.g, sprite.color.b, (float)pose.Opacity);
            }
            foreach (MotionEvent firing in events) Fired?.Invoke(firing);
            if (ended) Finished?.Invoke();
        }

        // The editor imports a changed file into the same TextAsset. A bad one throws once, and the old motion plays on.
        void ReloadIfChanged()
        {
            if (Math.Abs(Time.unscaledTime - shared.CheckedAt) < 0.25f) return;
            shared.CheckedAt = Time.unscaledTime;
            string text = motionFile.text;
            if (text != shared.Text) shared.Motion.Load(shared.Text = text);
        }

        sealed class Shared
        {
            public Motion Motion;
            public string Text;
            public float CheckedAt;
        }
    }
}
