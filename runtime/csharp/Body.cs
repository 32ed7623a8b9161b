// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>The curves, copies, clips and events of an actor, or of one of its moves.</summary>
    internal sealed class Body
    {
        public readonly string Name;
        public readonly MotionPath? Path;
        public readonly double Start, Intro, Cycle, Length;
        public readonly bool Repeats, Appears, Vanishes;
        public readonly double[] First;
        public readonly Copy[] Copies;
        public readonly (string Name, object? Data)[] Cues;
        public readonly Schedule Events;
        readonly string[] clipNames;
        readonly int[][] clipFrames;

        public Body(Json json, MotionPath[] paths)
        {
            Name = json["name"].As<string>();
            Path = json["path"].Value == null ? null : paths[json["path"].Index(paths.Length)];
            Start = json["start"].Number();
            Intro = json["intro"].Number(0);
            Cycle = json["cycle"].Number(0);
            Length = Intro + Cycle;
            Repeats = json["repeats"].As<bool>();
            Appears = json["appears"].As<bool>();
            Vanishes = json["vanishes"].As<bool>();
            First = json["first"].Numbers(2, 2);
            Curve[] curves = json["curves"].List(curve => new Curve(curve));
            Copies = json["copies"].List(copy => new Copy(copy, curves), 1);
            clipNames = json["clips"].List(clip => clip["name"].As<string>());
            clipFrames = json["clips"].List(clip => clip["frames"].List(frame => frame.Index(int.MaxValue), 1));
            Cues = json["cues"].List(cue => (cue["name"].As<string>(), cue["data"].Value));
            Events = new Schedule(Intro, Cycle, json["events"], json["once_count"], Cues.Length);
        }

        /// <summary>They are read after all the actors, to which they link.</summary>
        public Rules Rules { get; set; } = Rules.None;

        /// <summary>`time` counts from the copy's start.</summary>
        public bool IsVisible(double time) => !(Appears && time + Slack < 0) && !IsGone(time);

        public bool IsGone(double time) => Vanishes && time - Slack > Length;

        public double FindProgress(double time)
        {
            if (time + Slack < Length) return time > 0 ? time / Length : 0;
            if (!(time + Slack >= 0)) return 0;
            if (!Repeats || Cycle == 0 || time > Json.MaxValue) return 1;
            return ClampShare((Intro + WrapAround(time + Slack - Intro, Cycle) - Slack) / Length);
        }

        /// <summary>`clip` is negative for none.</summary>
        public void PickFrame(double clip, double frame, ref ActorPose pose)
        {
            pose.Frame = pose.SheetFrame = WholePart(frame);
            if (clip < 0 || WholePart(clip) >= clipNames.Length) return;
            int[] frames = clipFrames[WholePart(clip)];
            pose.Clip = clipNames[WholePart(clip)];
            pose.Frame %= frames.Length;
            pose.SheetFrame = frames[pose.Frame];
        }

        static int WholePart(double value) => value < 0 ? 0 : value < int.MaxValue - 1 ? (int)(value + 1e-6) : int.MaxValue;
    }
}
