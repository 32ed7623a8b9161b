// SPDX-License-Identifier: MIT
#nullable enable
using System;
using static Swoop.Internal.Numbers;

namespace Swoop.Internal
{
    /// <summary>Where the particles of one flight are at a time, and what they have in common.</summary>
    internal sealed class Spread
    {
        public readonly double[] X, Y, Rotation;
        public double Z, ScaleX, ScaleY, Opacity;
        public bool Visible;
        /// <summary>The template's own pose.</summary>
        public State Sample;
        // What that was taken of.
        Role? sampled;
        double sampledAt;
        int count;

        public Spread(int room)
        {
            X = new double[room];
            Y = new double[room];
            Rotation = new double[room];
        }

        /// <summary>Puts a flight on the stage, with no placement.</summary>
        public void Fly(Posing posing, in Flight flight, double time)
        {
            Emitter emitter = flight.Emitter;
            Body body = emitter.Template.Body;
            Muzzle muzzle = flight.Muzzle;
            double age = time > flight.Born ? time - flight.Born : 0, hand = muzzle.Hand;
            SampleTemplate(emitter.Template, age * flight.Rate);
            double along = Sample.At.X.Value - body.First[0] + emitter.Radius, aside = (Sample.At.Y.Value - body.First[1]) * hand;
            double cosine = Math.Cos(muzzle.Direction * RadiansPerDegree), sine = Math.Sin(muzzle.Direction * RadiansPerDegree);
            double middleX = muzzle.X + emitter.GravityX * age * age / 2, middleY = muzzle.Y + emitter.GravityY * age * age / 2;
            // The first particle is at the end of this arm, and the others are there as it turns.
            double armX = along * cosine - aside * sine, armY = along * sine + aside * cosine;
            double rotation = Curve.WrapAngle(muzzle.Direction + hand * (Sample.Facing.Value + Sample.Rotation.Value));
            count = flight.Count;
            for (int i = 0; i < count; i++)
            {
                var turn = emitter.Fan[i];
                X[i] = middleX + armX * turn.Cosine - armY * hand * turn.Sine;
                Y[i] = middleY + armY * turn.Cosine + armX * hand * turn.Sine;
                Rotation[i] = Curve.WrapAngle(rotation + hand * turn.Angle);
            }
            Z = muzzle.Z + Sample.Z.Value;
            ScaleX = Sample.ScaleX.Value * flight.Size;
            ScaleY = Sample.ScaleY.Value * flight.Size * hand;
            Opacity = ClampShare(Sample.Opacity);
            Visible = true;
            if (body.Rules.Parent == null) return;
            posing.ResetReads();
            posing.FindFrame(body.Rules.Parent, 0, time, out Frame space);
            Carry(space);
        }

        public void Carry(in Frame frame)
        {
            double hand = frame.Reflects ? -1 : 1, cosine = frame.Forwards.X.Value, sine = frame.Forwards.Y.Value;
            for (int i = 0; i < count; i++)
            {
                double across = X[i] * frame.ScaleX.Value, down = Y[i] * frame.ScaleY.Value;
                X[i] = MakeSane(frame.At.X.Value + across * cosine - down * sine);
                Y[i] = MakeSane(frame.At.Y.Value + across * sine + down * cosine);
                Rotation[i] = Curve.WrapAngle(frame.Angle.Value + hand * Rotation[i]);
            }
            Z += frame.Z.Value;
            ScaleX = MakeSane(ScaleX * frame.ScaleX.Value);
            ScaleY = MakeSane(ScaleY * frame.ScaleY.Value);
            Opacity *= frame.Opacity;
            Visible &= frame.Visible;
        }

        // `time` is on the template's own clock, from 0.
        void SampleTemplate(Role template, double time)
        {
            if (template == sampled && time == sampledAt) return;
            double start = template.Body.Copies[0].Start;
            new Playing(template, 0, template.Body, new Entry(start, false), new Moment(0, start + time)).SampleCurves(Want.Pose, out Sample);
            sampled = template;
            sampledAt = time;
        }
    }
}
