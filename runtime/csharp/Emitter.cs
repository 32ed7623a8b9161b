// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>What a cue fires (docs/motion-particles.md).</summary>
    internal sealed class Emitter
    {
        const int MaxCount = 100000, MaxVolleys = 100000, MaxSpeeds = 64;
        const double MinRate = 0.001, MaxRate = 1000, MaxSpeedJitter = 0.99;

        public readonly Role Template;
        public readonly Link? Aim;
        public readonly int Count, Volleys;
        public readonly double Interval, Spin, Radius, Life, GravityX, GravityY;
        public readonly double[] Speeds;
        /// <summary>The seconds from a birth until the last particle that comes of it has died.</summary>
        public readonly double Span;
        /// <summary>The angle of the first particle in the fan, and from each to the next.</summary>
        public readonly double FirstAngle, Step;
        /// <summary>For each whole number of steps within a flight.</summary>
        public readonly (double Cosine, double Sine, double Angle)[] Fan;
        public readonly bool HasJitter;
        readonly double jitterAngle, jitterSpeed, jitterPosition, jitterScale;
        readonly long seed;

        Emitter(Json json, Role role)
        {
            Template = role.Cast.Roles[json["template"].OrZero().Index(role.Cast.Roles.Length)];
            json["template"].Check(Template.Template);
            Aim = Link.Read(json["aim"], role, isPosed: false);
            Count = (int)json["count"].Whole(1, MaxCount);
            Volleys = (int)json["volleys"].Whole(1, MaxVolleys);
            Interval = json["interval"].OrZero().Number(0);
            Spin = json["spin"].OrZero().Number();
            Radius = json["radius"].OrZero().Number();
            Life = json["life"].OrZero().Number(0);
            (GravityX, GravityY) = json["gravity"].Pair();
            Speeds = json["speeds"].List(speed => speed["rate"].Number(MinRate, MaxRate), 1, MaxSpeeds);
            Span = json["reach"].OrZero().Number(0) - (Volleys - 1) * Interval;
            jitterAngle = json["jitter_angle"].OrZero().Number();
            jitterSpeed = json["jitter_speed"].OrZero().Number(-MaxSpeedJitter, MaxSpeedJitter);
            jitterPosition = json["jitter_position"].OrZero().Number();
            jitterScale = json["jitter_scale"].OrZero().Number();
            seed = json["seed"].OrZero().Whole(0, uint.MaxValue);
            HasJitter = jitterAngle != 0 || jitterSpeed != 0 || jitterPosition != 0 || jitterScale != 0;

            double arc = json["arc"].OrZero().Number();
            bool isFan = Math.Abs(arc) != 360 && Count > 1;
            FirstAngle = json["angle"].OrZero().Number() - (isFan ? arc / 2 : 0);
            Step = arc / (isFan ? Count - 1 : Count);
            Fan = new (double, double, double)[HasJitter ? 1 : Math.Min(Count, Flight.MaxCount)];
            for (int i = 0; i < Fan.Length; i++)
                Fan[i] = (Math.Cos(i * Step * RadiansPerDegree), Math.Sin(i * Step * RadiansPerDegree), Curve.WrapAngle(i * Step));
        }

        /// <summary>None, or for each of the body's cues an emitter or null.</summary>
        public static Emitter?[] ReadAll(Json json, Role role, Body body)
        {
            Json[] records = json.Records(record => record);
            var emitters = new Emitter?[records.Length > 0 ? body.Cues.Length : 0];
            long cue = -1;
            foreach (Json record in records)
            {
                cue = record["cue"].OrZero().Whole(cue + 1, emitters.Length - 1);
                emitters[cue] = new Emitter(record, role);
            }
            return emitters;
        }

        /// <summary>`flight` is the one particle with that number in the volley.</summary>
        public void AddJitter(in Lineage volley, int number, ref Flight flight)
        {
            long dice = volley.MakeDice(seed, number);
            flight.Muzzle.Direction += flight.Muzzle.Hand * jitterAngle * Lineage.Roll(ref dice);
            flight.Rate *= 1 + jitterSpeed * Lineage.Roll(ref dice);
            flight.Size = 1 + jitterScale * Lineage.Roll(ref dice);
            if (jitterPosition == 0) return;
            double distance = jitterPosition * Math.Sqrt((Lineage.Roll(ref dice) + 1) / 2);
            double angle = 180 * Lineage.Roll(ref dice) * RadiansPerDegree;
            flight.Muzzle.X += distance * Math.Cos(angle);
            flight.Muzzle.Y += distance * Math.Sin(angle);
        }
    }
}
