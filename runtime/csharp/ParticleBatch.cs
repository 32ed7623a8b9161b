// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop
{
    /// <summary>Particles, as the first Count entries of each array. Filling it again may replace the arrays with longer ones.</summary>
    public sealed class ParticleBatch
    {
        /// <summary>Under 2^53, and the same on every frame and in every runtime.</summary>
        public long[] Id = Array.Empty<long>();
        /// <summary>The index of its template among the motion's actors. Draw it as a pose of that.</summary>
        public int[] Actor = Array.Empty<int>();
        /// <summary>The index and copy of the actor that fired it, or that fired the particle that it came from.</summary>
        public int[] Emitter = Array.Empty<int>(), Copy = Array.Empty<int>();
        /// <summary>A scene time.</summary>
        public double[] Born = Array.Empty<double>();
        public double[] X = Array.Empty<double>(), Y = Array.Empty<double>(), Z = Array.Empty<double>();
        /// <summary>In (-180, 180].</summary>
        public double[] Rotation = Array.Empty<double>();
        public double[] ScaleX = Array.Empty<double>(), ScaleY = Array.Empty<double>(), Opacity = Array.Empty<double>();
        public double[] TintR = Array.Empty<double>(), TintG = Array.Empty<double>(), TintB = Array.Empty<double>();
        public int[] Frame = Array.Empty<int>(), SheetFrame = Array.Empty<int>();

        public int Count { get; internal set; }

        internal void MakeRoom(int more)
        {
            if (Count + more <= Id.Length) return;
            int size = Math.Max(Count + more, 2 * Id.Length);
            Array.Resize(ref Id, size);
            Array.Resize(ref Actor, size);
            Array.Resize(ref Emitter, size);
            Array.Resize(ref Copy, size);
            Array.Resize(ref Born, size);
            Array.Resize(ref X, size);
            Array.Resize(ref Y, size);
            Array.Resize(ref Z, size);
            Array.Resize(ref Rotation, size);
            Array.Resize(ref ScaleX, size);
            Array.Resize(ref ScaleY, size);
            Array.Resize(ref Opacity, size);
            Array.Resize(ref TintR, size);
            Array.Resize(ref TintG, size);
            Array.Resize(ref TintB, size);
            Array.Resize(ref Frame, size);
            Array.Resize(ref SheetFrame, size);
        }
    }
}
