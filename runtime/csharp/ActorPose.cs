// SPDX-License-Identifier: MIT
#nullable enable
namespace Swoop
{
    /// <summary>To draw a pose: scale the sprite, turn it by Rotation, then move it to (X, Y).</summary>
    public struct ActorPose
    {
        public double X, Y, Z;
        /// <summary>The facing, in (-180, 180], plus the rotation track.</summary>
        public double Rotation;
        public double ScaleX, ScaleY, Opacity, Zoom;
        /// <summary>Along the actor's path as drawn, whatever the placement.</summary>
        public double Distance;
        public double VelocityX, VelocityY, VelocityZ;
        /// <summary>False before an actor has spawned, and after it has gone.</summary>
        public bool Visible;
        /// <summary>The name of the sprite's clip, or null.</summary>
        public string? Clip;
        /// <summary>Within the clip.</summary>
        public int Frame;
        /// <summary>The same frame's index in the sprite sheet.</summary>
        public int SheetFrame;
        /// <summary>Only from a player: do not interpolate from the pose before.</summary>
        public bool Jumped;
        public Actor Actor;
        public int Copy;
        /// <summary>The name of the move that is playing.</summary>
        public string Move;
        /// <summary>Through that move, from 0 to 1.</summary>
        public double Progress;
        /// <summary>From 0 to 1, to multiply its colours by.</summary>
        public double TintR, TintG, TintB;
    }
}
