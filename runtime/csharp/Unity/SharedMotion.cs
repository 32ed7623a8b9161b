// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Swoop
{
    /// <summary>The motion of a SwoopMotionAsset or a TextAsset, read once for all its followers.</summary>
    internal sealed class SharedMotion
    {
        const float SecondsBetweenChecks = 0.25f;

        static readonly Dictionary<Object, SharedMotion> known = new Dictionary<Object, SharedMotion>();

        // What was read last.
        string? text;
        byte[]? bytes;
        float checkedAt;

        SharedMotion(Object file)
        {
            File = file;
            ReadIfChanged();
        }

        public Object File { get; }
        /// <summary>Null until the file has been a sound one.</summary>
        public Motion? Motion { get; private set; }
        /// <summary>How often a sound file has been read.</summary>
        public int Revision { get; private set; }
        /// <summary>Text that changes when its actors, their copies or their moves do.</summary>
        public string Roster { get; private set; } = "";

        public static SharedMotion Of(Object file)
        {
            if (!known.TryGetValue(file, out SharedMotion? shared)) known[file] = shared = new SharedMotion(file);
            return shared;
        }

        // Without a domain reload, static fields outlast a Play session.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Forget() => known.Clear();

        /// <summary>The editor imports a changed file into the same asset. After a bad one, the old motion plays on.</summary>
        public void Watch()
        {
            if (Time.unscaledTime - checkedAt >= SecondsBetweenChecks) ReadIfChanged();
        }

        void ReadIfChanged()
        {
            checkedAt = Time.unscaledTime;
            try
            {
                if (File is SwoopMotionAsset asset) Read(asset.bytes);
                else Read(((TextAsset)File).text);
            }
            catch (SwoopException error)
            {
                Debug.LogError($"{File.name}: {error.Message}", File);
            }
        }

        static string Describe(Actor actor) => $"{actor.Name} {actor.Copies.Count} {string.Join(" ", actor.Moves.Select(move => move.Name))}";

        void Revise(Motion read)
        {
            Revision++;
            Roster = string.Join("\n", read.Actors.Select(Describe));
        }

        void Read(byte[] latest)
        {
            if (bytes != null && latest.AsSpan().SequenceEqual(bytes)) return;
            // An import may write into the same array.
            bytes = Application.isEditor ? (byte[])latest.Clone() : latest;
            if (Motion == null) Motion = new Motion(latest);
            else Motion.Load(latest);
            Revise(Motion);
        }

        void Read(string latest)
        {
            if (latest == text) return;
            text = latest;
            if (Motion == null) Motion = new Motion(latest);
            else Motion.Load(latest);
            Revise(Motion);
        }
    }
}
