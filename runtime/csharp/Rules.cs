// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop.Internal
{
    /// <summary>What a body does beyond its curves.</summary>
    internal sealed class Rules
    {
        const int MaxCurves = 20;

        public static readonly Rules None = new Rules();

        public readonly Parent? Parent;
        public readonly Aim? Aim;
        public readonly Curve? AimWeight, Leg, Heading, TintR, TintG, TintB;
        public readonly Schedule[] Timers = Array.Empty<Schedule>();
        public readonly Shift[] Shifts = Array.Empty<Shift>();
        /// <summary>None, or for each copy a point or null.</summary>
        public readonly Point?[] Slots = Array.Empty<Point?>();
        /// <summary>None, or for each cue an emitter or null.</summary>
        public readonly Emitter?[] Emitters = Array.Empty<Emitter?>();

        Rules() { }

        public Rules(Json json, Role role, Body body)
        {
            Parent = Link.Read(json["parent"], role) is Link above ? new Parent(json["parent"], above) : null;
            Aim = Link.Read(json["aim"], role) is Link target ? new Aim(json["aim"], target) : null;
            var curves = json["curves"].Records(named => (Name: named["name"].As<string>(), Curve: new Curve(named["curve"])));
            json["curves"].Check(curves.Length <= MaxCurves && Array.TrueForAll(curves, named => named.Curve.Channel == Channel.X));
            Curve? Named(string name) => Array.Find(curves, named => named.Name == name).Curve;
            AimWeight = Named("aim");
            Leg = Named("leg");
            Heading = Named("heading");
            TintR = Named("tint_r");
            TintG = Named("tint_g");
            TintB = Named("tint_b");
            Timers = json["timers"].Records(timer => ReadTimer(timer, body));
            Shifts = json["shifts"].Records(shift => new Shift(shift, role));
            json["shifts"].Check(Shifts.Length != 1);
            Slots = json["slots"].Records(ReadSlot);
            json["slots"].Check(Slots.Length == 0 || Slots.Length == body.Copies.Length);
            Emitters = Emitter.ReadAll(json["emitters"], role, body);
        }

        public bool HasTint => TintR != null || TintG != null || TintB != null;
        public double LongestDelay => Math.Max(Parent?.Delay ?? 0, Aim?.Delay ?? 0);

        static Schedule ReadTimer(Json json, Body body) => new Schedule(
            json["intro"].OrZero().Number(0), json["cycle"].OrZero().Number(0), json["events"].OrEmpty(), json["once_count"].OrZero(), body.Cues.Length);

        static Point? ReadSlot(Json json)
        {
            (double x, double y) = json["point"].Pair();
            return json["given"].Flag() ? new Point(x, y) : null;
        }
    }

    /// <summary>From the copies of one actor to those of another.</summary>
    internal sealed class Link
    {
        public readonly Role Target;
        // How many copies each end has for one copy of the nearest actor above both.
        readonly int own, theirs;

        Link(Json json, Role role, Role target)
        {
            int shared = Math.Max(json["shared"].OrZero().Index(int.MaxValue), 1);
            json["shared"].Check(role.Body.Copies.Length % shared == 0 && target.Body.Copies.Length % shared == 0);
            Target = target;
            own = role.Body.Copies.Length / shared;
            theirs = target.Body.Copies.Length / shared;
        }

        /// <summary>Null for none. Levels fall along each link that a pose depends on, which rules out circles.</summary>
        public static Link? Read(Json json, Role role, bool isPosed = true)
        {
            Json actor = json.Record()["actor"];
            if (actor.Value == null) return null;
            Role target = role.Cast.Roles[actor.Index(role.Cast.Roles.Length)];
            json["level"].Check(!isPosed || target.Level < role.Level);
            return new Link(json, role, target);
        }

        /// <summary>Which copy of the target a copy reads.</summary>
        public int FindCopy(int copy) => copy / own * theirs;
    }

    internal sealed class Parent
    {
        public readonly Link Link;
        public readonly double Delay;
        // What the child inherits.
        public readonly bool Rotation, Scale, Opacity, Zoom;

        public Parent(Json json, Link link)
        {
            Link = link;
            Delay = json["delay"].OrZero().Number(0);
            Rotation = json["rotation"].Flag();
            Scale = json["scale"].Flag();
            Opacity = json["opacity"].Flag();
            Zoom = json["zoom"].Flag();
        }
    }
}
