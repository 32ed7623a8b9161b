// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop
{
    /// <summary>What a copy's motion changes besides its place, so that a game can keep the rest for itself.</summary>
    [Flags]
    public enum Driven { None = 0, Z = 1, Rotation = 2, ScaleX = 4, ScaleY = 8, Opacity = 16, Zoom = 32, Frame = 64, Visible = 128, Tint = 256 }

    /// <summary>One of the things that an actor moves.</summary>
    public sealed class Copy
    {
        const int MaxCurves = 20;

        internal readonly double X, Y, Phase;
        internal readonly Curve[] Curves, Moving, MovingOrTurning, Jumping;
        internal readonly bool Faces, HasClip;
        internal readonly Driven DrivenByCurves;

        internal Copy(Json json, Curve[] curves)
        {
            Start = json["start"].Number();
            Mirrored = json["mirrored"].As<bool>();
            X = json["x"].Number();
            Y = json["y"].Number();
            Phase = json["phase"].Number(0);
            Curves = json["curves"].List(index => curves[index.Index(curves.Length)], 0, MaxCurves);
            Moving = Array.FindAll(Curves, curve => curve.Channel is <= Channel.Z or Channel.Wiggle);
            MovingOrTurning = Array.FindAll(Curves, curve => curve.Channel is <= Channel.Rotation or Channel.Wiggle);
            Jumping = Array.FindAll(Curves, curve => curve.Jumps != null);
            Faces = Array.Exists(Curves, curve => curve.Channel == Channel.Facing);
            HasClip = Array.Exists(Curves, curve => curve.Channel == Channel.Clip);
            foreach (Curve curve in Curves) DrivenByCurves |= DrivenBy(curve.Channel);
        }

        /// <summary>The scene time at which it begins.</summary>
        public double Start { get; }
        public bool Mirrored { get; }

        static Driven DrivenBy(Channel channel) => channel switch
        {
            Channel.Z => Driven.Z,
            Channel.Facing or Channel.Rotation => Driven.Rotation,
            Channel.ScaleX => Driven.ScaleX,
            Channel.ScaleY => Driven.ScaleY,
            Channel.Opacity => Driven.Opacity,
            Channel.Zoom => Driven.Zoom,
            Channel.Clip or Channel.Frame => Driven.Frame,
            _ => Driven.None,
        };
    }
}
