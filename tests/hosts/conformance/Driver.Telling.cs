// The commands of telling.js.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Swoop;

static partial class Driver
{
    static readonly List<ActorPose> poses = new();
    static readonly ParticleBatch batch = new();

    static void PutWholePose(ActorPose p)
    {
        PutPose(p);
        Put(IndexOf(motion.Actors, p.Actor), p.Copy, p.Move, p.Progress, p.TintR, p.TintG, p.TintB, Bit(p.Jumped));
    }

    static void PutWholeEvents(IEnumerable<MotionEvent> events)
    {
        foreach (var e in events)
        {
            PutEvent(e);
            Put(e.Timer, e.Move ?? "", Bit(e.Ended), e.Began, e.X, e.Y, e.Z);
        }
    }

    static void PutParticles(ParticleBatch b)
    {
        foreach (int i in Enumerable.Range(0, b.Count).OrderBy(i => b.Id[i]))
        {
            Put(b.Id[i], b.Actor[i], b.Emitter[i], b.Copy[i], b.Born[i], b.X[i], b.Y[i], b.Z[i], b.Rotation[i], b.ScaleX[i], b.ScaleY[i],
                b.Opacity[i], b.TintR[i], b.TintG[i], b.TintB[i], b.Frame[i], b.SheetFrame[i]);
        }
    }

    static void PutDetails()
    {
        foreach (var a in motion.Actors)
        {
            Put(IndexOf(motion.Actors, a.Parent), Bit(a.Live), Bit(a.Template), Bit(a.Additive), a.HitRadius, a.Moves.Count);
            foreach (var m in a.Moves) Put(m.Name, m.Duration, Bit(m.Endless), IndexOf(a.Moves, m.Next), m.Blend);
        }
    }

    static void Step(double seconds, double speed)
    {
        player.Speed = speed;
        try
        {
            PutWholeEvents(player.Advance(seconds));
        }
        finally
        {
            Put(player.Time);
        }
        if (player.Dropped > 0) Put("too-many-events", null);
    }

    static void CallMove(Actor actor, double[] n)
    {
        var how = new MoveCall { Blend = n[3] == -1 ? null : n[3], Nearest = n[4] > 0 };
        if (n.Length > 5) (how.X, how.Y, how.VelocityX, how.VelocityY) = (n[5], n[6], n[7], n[8]);
        player.CallMove(actor, (int)n[1], actor.Moves.ElementAtOrDefault((int)n[2])?.Name ?? "nowhere", how);
    }

    static void Remove(int every)
    {
        player.Particles(batch);
        foreach (long id in batch.Id.Take(batch.Count).Order().Where((_, i) => i % every == 0)) player.RemoveParticle(id);
    }

    static void AnswerTelling(string[] words)
    {
        double[] n = words.Skip(1).Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
        Func<Actor> actor = () => motion.Actors[(int)n[0]];
        switch (words[0])
        {
            case "details": PutDetails(); break;
            case "window": player.Window = n[0]; break;
            case "forget": player.Forget(); break;
            case "step": Step(n[0], n[1]); break;
            case "events": PutWholeEvents(player.ListEvents(n[1], n[2], n[0] < 0 ? null : actor())); break;
            case "poses": player.Poses(poses).ForEach(PutWholePose); break;
            case "of": PutWholePose(player.PoseOf(actor(), (int)n[1])); break;
            case "at": PutWholePose(player.PoseAt(actor(), (int)n[1], n[2])); break;
            case "position": player.SetPosition(actor(), n[1], n[2]); break;
            case "position-at": player.SetPositionAt(actor(), n[1], n[2], n[3]); break;
            case "call": CallMove(actor(), n); break;
            case "stop": player.Stop(actor(), (int)n[1]); break;
            case "particles": PutParticles(player.Particles(batch, n.Length > 0 ? n[0] : null)); break;
            case "hits": PutParticles(player.Hits(n[0], n[1], n[2], n[3], n[4], batch)); break;
            case "remove": Remove((int)n[0]); break;
            case "remove-id": player.RemoveParticle((long)n[0]); break;
            case "clear": player.ClearParticles(); break;
            default: throw new ArgumentException($"The script has no command {words[0]}");
        }
    }
}
