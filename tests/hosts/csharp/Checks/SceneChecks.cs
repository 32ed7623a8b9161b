// Moves, relations and particles in the Unity package. test-csharp.js describes the fight.
using System.Collections.Generic;
using Swoop;
using UnityEngine;
using static Check;
using static FollowerChecks;

static class SceneChecks
{
    static readonly SwoopMotionAsset fight = Import("fight.swoopm");

    static SwoopFollower Follow(string actor) => new() { motion = fight, actor = actor };

    static LiveActor[] Live(string actor, float x, float y) =>
        new[] { new LiveActor { actor = actor, transform = new Transform { localPosition = new Vector3(x, y, 0) } } };

    public static void AChildGoesWithACalledMoveAndAStop()
    {
        SwoopFollower boss = Follow("Boss"), turret = Follow("Turret");
        var director = new SwoopDirector { motion = fight, followers = new[] { turret, boss } };
        var sprite = StandIn.Add<SpriteRenderer>(turret);
        var heard = new List<string>();
        boss.MoveEnded += ending => heard.Add($"{ending.Name}@{ending.Time}");
        boss.Fired += firing => heard.Add("boss fired");
        boss.Finished += () => heard.Add("finished");
        turret.Fired += firing => heard.Add($"{firing.Name}@{firing.X:0},{firing.Y:0}");
        director.MoveEnded += ending => heard.Add(ending.Actor!.Name);
        Send(director, "OnEnable");
        Send(boss, "Start");
        director.Advance(0.5);
        IsAt("0.5 0.5", turret);
        Are("0.5", sprite.color.a);
        boss.CallMove("Flee");
        director.Advance(2);
        IsAt("0.5 -1", boss);
        IsAt("0.5 -0.5", turret);
        Are($"fire@50,0 Flee@{1.5} Boss", string.Join(' ', heard));
        boss.Stop();
        director.Advance(0.1);
        Are("False", sprite.enabled);
        director.Player!.Seek(0.25);
        director.Advance(0.75);
        IsAt("1 0.5", turret);
        Are("True", sprite.enabled);
        boss.Advance(0.5);
        Are("1.5 1", boss.Player!.Time, director.Player.Time);
    }

    public static void AimsAndShootsAtATransform()
    {
        // The stage is at (10, 0), twice as large, with 50 px to a unit. So the hero is at (100, 150), below the muzzle.
        SwoopFollower turret = Follow("Turret");
        turret.transform.parent = new Transform { localPosition = new Vector3(10, 0, 0), localScale = new Vector3(2, 2, 1) };
        turret.pixelsPerUnit = 50;
        var director = new SwoopDirector { motion = fight, followers = new[] { turret }, liveActors = Live("Hero", 14, -6) };
        director.Advance(1);
        Are("-90", turret.transform.localRotation.eulerAngles.z);
        director.Advance(1);
        ParticleBatch shots = director.Particles();
        Vector3 shot = director.ToWorld(shots.X[0], shots.Y[0]);
        Are("1 14 -2 1", shots.Count, shot.x, shot.y, turret.Particles().Count);
        // The shot's radius is 0.2 units, and it has passed half a unit to the left of this.
        var beside = new Vector3(14.5f, 0, 0);
        Are("0 1", director.Hits(beside, 0.25f).Count, director.Hits(beside, 0.35f).Count);
        Are("1", director.Hits(new Vector3(17, 0, 0), 0.1f, new Vector3(6, 0, 0)).Count);
        director.Player!.RemoveParticle(shots.Id[0]);
        Are("0", turret.Particles().Count);
        HasLogged();
    }

    public static void AMirroredFollowerAimsAtATransformAlone()
    {
        SwoopFollower turret = Follow("Turret");
        turret.mirror = true;
        turret.liveActors = Live("Hero", -1, -3);
        turret.Advance(1);
        turret.Advance(1);
        ParticleBatch shots = turret.Particles();
        Are("-100 50", shots.X[0], shots.Y[0]);
    }

    public static void LogsOnceWhatIsWronglySetUp()
    {
        SwoopFollower turret = Follow("Turret");
        turret.liveActors = Live("Boss", 0, 0);
        turret.transform.parent = new Transform();
        SwoopFollower boss = StandIn.Add<SwoopFollower>(turret.transform.parent);
        boss.motion = fight;
        boss.actor = "Boss";
        Send(turret, "Start");
        turret.Advance(1);
        HasLogged("The actor \"Boss\" is not live, so it cannot be given a position",
            "Put the follower of \"Turret\" beside that of its parent, not below it, or it will be moved twice");
    }

    public static void TintsTheSpritesOwnColour()
    {
        SwoopFollower lamp = Follow("Lamp");
        var sprite = StandIn.Add<SpriteRenderer>(lamp);
        sprite.color = new Color(0.5f, 1, 1, 0.3f);
        lamp.Advance(1);
        lamp.Advance(1);
        Are("0.5 0 0 0.3", sprite.color.r, sprite.color.g, sprite.color.b, sprite.color.a);
    }

    public static void FinishesAfterItsHolds()
    {
        SwoopFollower idler = Follow("Idler");
        int finishes = 0;
        idler.Finished += () => finishes++;
        idler.Advance(3.9);
        Are("0", finishes);
        idler.Advance(0.2);
        Are("1", finishes);
    }
}
