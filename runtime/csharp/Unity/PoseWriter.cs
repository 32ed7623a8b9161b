// SPDX-License-Identifier: MIT
#nullable enable
using System;
using UnityEngine;

namespace Swoop
{
    /// <summary>Shows poses on a GameObject. Unity's y points up, so y and angles are negated.</summary>
    internal sealed class PoseWriter
    {
        readonly Transform transform;
        readonly SpriteRenderer? sprite;
        readonly Camera? camera;
        // What the object had before its first pose.
        readonly Vector3 size;
        readonly Color paint;
        readonly int order;
        readonly float viewSize, fieldOfView;
        Driven written;
        bool? shown;

        public PoseWriter(Component owner)
        {
            transform = owner.transform;
            Home = transform.localPosition;
            size = transform.localScale;
            if (owner.TryGetComponent(out SpriteRenderer ownSprite))
            {
                sprite = ownSprite;
                paint = sprite.color;
                order = sprite.sortingOrder;
            }
            if (owner.TryGetComponent(out Camera ownCamera))
            {
                camera = ownCamera;
                viewSize = camera.orthographicSize;
                fieldOfView = camera.fieldOfView;
            }
        }

        /// <summary>Where the object stood before its first pose.</summary>
        public Vector3 Home { get; }

        public void Write(in ActorPose pose, Driven driven, float pixelsPerUnit, Sprite[] frames)
        {
            // Any copy can be stopped.
            if (!pose.Visible) driven |= Driven.Visible;
            // What is no longer driven is written once more, which puts it at rest.
            Driven changed = driven | written;
            written = driven;
            WriteTransform(pose, changed, pixelsPerUnit);
            if (sprite != null) WriteSprite(sprite, pose, changed, frames);
            if (camera != null && (changed & Driven.Zoom) != 0) WriteZoom(camera, pose.Zoom);
        }

        void WriteTransform(in ActorPose pose, Driven changed, float pixelsPerUnit)
        {
            transform.localPosition = new Vector3((float)pose.X / pixelsPerUnit, -(float)pose.Y / pixelsPerUnit, transform.localPosition.z);
            if ((changed & Driven.Rotation) != 0) transform.localRotation = Quaternion.Euler(0, 0, -(float)(pose.Rotation % 360));
            if ((changed & (Driven.ScaleX | Driven.ScaleY)) == 0) return;
            Vector3 scale = transform.localScale;
            if ((changed & Driven.ScaleX) != 0) scale.x = size.x * (float)pose.ScaleX;
            if ((changed & Driven.ScaleY) != 0) scale.y = size.y * (float)pose.ScaleY;
            transform.localScale = scale;
        }

        void WriteSprite(SpriteRenderer renderer, in ActorPose pose, Driven changed, Sprite[] frames)
        {
            // Only as it comes and goes, so that a game can hide it in between.
            if ((changed & Driven.Visible) != 0 && pose.Visible != shown)
            {
                renderer.enabled = pose.Visible;
                shown = pose.Visible;
            }
            if ((changed & Driven.Opacity) != 0)
            {
                Color color = renderer.color;
                color.a = (float)pose.Opacity;
                renderer.color = color;
            }
            if ((changed & Driven.Tint) != 0)
                renderer.color = new Color(paint.r * (float)pose.TintR, paint.g * (float)pose.TintG, paint.b * (float)pose.TintB, renderer.color.a);
            if ((changed & Driven.Z) != 0) renderer.sortingOrder = (int)Math.Clamp(order + Math.Round(pose.Z), short.MinValue, short.MaxValue);
            if ((written & Driven.Frame) != 0 && pose.SheetFrame < frames.Length) renderer.sprite = frames[pose.SheetFrame];
        }

        void WriteZoom(Camera lens, double zoom)
        {
            const double HalfDegree = Math.PI / 360;
            if (lens.orthographic) lens.orthographicSize = (float)(viewSize / zoom);
            else lens.fieldOfView = (float)(Math.Atan(Math.Tan(fieldOfView * HalfDegree) / zoom) / HalfDegree);
        }
    }
}
