// Calls the Unity package as Unity would. test-csharp.js describes and exports the motions.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Swoop;
using UnityEditor.AssetImporters;
using UnityEngine;
using static Check;

static class FollowerChecks
{
    const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    internal static void Send(MonoBehaviour script, string message) => script.GetType().GetMethod(message, Private)!.Invoke(script, null);

    static void Frame(SwoopFollower follower, float seconds)
    {
        StandIn.DeltaTime = seconds;
        StandIn.UnscaledTime += seconds;
        Send(follower, "Update");
    }

    static void EnterPlayMode()
    {
        StandIn.UnscaledTime = 0;
        foreach (MethodInfo method in typeof(SwoopFollower).Assembly.GetTypes().SelectMany(type => type.GetMethods(Private)))
        {
            var attribute = method.GetCustomAttribute<RuntimeInitializeOnLoadMethodAttribute>();
            if (attribute?.loadType == RuntimeInitializeLoadType.SubsystemRegistration) method.Invoke(null, null);
        }
    }

    static AssetImportContext RunImporter(string file)
    {
        var context = new AssetImportContext { assetPath = file };
        new SwoopImporter().OnImportAsset(context);
        return context;
    }

    internal static SwoopMotionAsset Import(string file) => (SwoopMotionAsset)RunImporter(file).Main!;

    static SwoopFollower Follow(string actor) => new() { motion = Import("before.swoopm"), actor = actor };

    internal static void IsAt(string wanted, SwoopFollower follower) => Are(wanted, follower.transform.localPosition.x, follower.transform.localPosition.y);

    internal static void HasLogged(params string[] wanted)
    {
        Are(string.Join('|', wanted), string.Join('|', StandIn.Errors));
        StandIn.Errors.Clear();
    }

    public static void ADirectorPlaysTheSceneOrOneGroup()
    {
        SwoopMotionAsset level = Import("level.swoopm");
        SwoopFollower scout = new() { motion = level, actor = "Again/scouts" }, other = new() { motion = level, actor = "Escort" };
        var director = new SwoopDirector { motion = level, followers = new[] { scout, other } };
        var heard = new List<string>();
        director.Fired += firing => heard.Add($"{firing.Actor!.Name}{firing.Copy}");
        director.MarkerReached += marker => heard.Add(marker.Name);
        director.Finished += () => heard.Add("finished");
        director.Advance(60);
        Are("start,scouts0,scouts1,Again/scouts0,Again/scouts1,boss,finished", string.Join(',', heard));
        Are("False 60 60", scout.playing, scout.Player!.Time, other.Player!.Time);

        heard.Clear();
        director.group = "Again";
        director.Advance(1);
        IsAt("6.2 -0.4", scout);
        director.Advance(0.5);
        Are("Again/scouts0 5.5 60", string.Join(',', heard), scout.Player.Time, other.Player.Time);

        director.group = "Wave 9";
        director.Advance(1);
        director.Advance(1);
        HasLogged("The motion has no group named \"Wave 9\"");
    }

    public static void PlaysAndReloadsATextAsset()
    {
        var asset = new TextAsset(File.ReadAllText("before.json"));
        var follower = new SwoopFollower { motionFile = asset, actor = "walker", copy = 1, startHere = true, mirror = true };
        var sprite = StandIn.Add<SpriteRenderer>(follower);
        var heard = new List<string>();
        Transform body = follower.transform;
        void Shows(string wanted) => Are(wanted, body.localPosition.x, body.localPosition.y, body.localRotation.eulerAngles.z,
            body.localScale.x, body.localScale.y, sprite.color.a, sprite.enabled, string.Join(',', heard));
        body.localPosition = new Vector3(5, -1, 0);
        body.localScale = new Vector3(2, 2, 1);
        follower.Fired += firing => heard.Add($"{firing.Name}{firing.Copy}");
        follower.Finished += () => heard.Add("finished");
        Send(follower, "Start");
        Shows("5 -1 -126.87 2 -2 0.5 False ");
        Frame(follower, 1.5f);
        Shows("4.1 -2.2 -126.87 2 -2 0.5 True hello1");
        StandIn.SetText(asset, File.ReadAllText("after.json"));
        Frame(follower, 0.5f);
        Shows("4.1 -2.2 -126.87 2 -2 0.5 True hello1");
        Frame(follower, 2);
        Shows("3.2 -3.4 -126.87 2 -2 0.5 False hello1,finished");
        StandIn.Destroy(asset);
        Frame(follower, 1);
        HasLogged();
    }

    public static void ImportsAndReloadsABinaryMotion()
    {
        Are("swoopm", typeof(SwoopImporter).GetCustomAttribute<ScriptedImporterAttribute>()!.fileExtensions[0]);
        Are("0", RunImporter("before.swoopm").Errors.Count);
        SwoopFollower follower = Follow("walker");
        SwoopMotionAsset asset = follower.motion!;
        asset.name = "wave";
        Frame(follower, 1);
        IsAt("1 -1.3", follower);
        Player? player = follower.Player;
        File.ReadAllBytes("after.swoopm").CopyTo(asset.bytes, 0);
        Frame(follower, 1);
        IsAt("1.3 -1.7", follower);
        asset.bytes = asset.bytes[..200];
        Frame(follower, 0.5f);
        Frame(follower, 0.5f);
        IsAt("1.9 -2.5", follower);
        HasLogged("wave: This motion is damaged or cut short (size)");
        Are("True", follower.Player == player);
    }

    public static void PlaysABadFileOnceItIsMended()
    {
        AssetImportContext context = RunImporter("before.json");
        Are("before.json: This is not a Swoop motion in the binary format", context.Errors.Single());
        var follower = new SwoopFollower { motion = (SwoopMotionAsset)context.Main! };
        follower.motion.name = "wave";
        Send(follower, "Start");
        Frame(follower, 1);
        HasLogged("wave: This is not a Swoop motion in the binary format");
        follower.motion.bytes = File.ReadAllBytes("before.swoopm");
        Frame(follower, 1);
        IsAt("1 -1.3", follower);
    }

    public static void StartsEachPlaySessionAfresh()
    {
        var asset = new TextAsset(File.ReadAllText("before.json"));
        var follower = new SwoopFollower { motionFile = asset, actor = "walker" };
        Frame(follower, 1);
        Are("True", new SwoopFollower { motionFile = asset }.Player!.Motion == follower.Player!.Motion);
        Send(follower, "OnDestroy");
        StandIn.SetText(asset, File.ReadAllText("after.json"));
        EnterPlayMode();
        Send(follower, "Start");
        follower.Advance(1);
        IsAt("0.7 -0.9", follower);
    }

    public static void TakesTheFirstActorForAnEmptyName()
    {
        SwoopFollower follower = Follow("");
        Send(follower, "Start");
        Frame(follower, 1);
        IsAt("1 -1.3", follower);
        HasLogged();
    }

    public static void SeeksAndAdvancesBeforeStart()
    {
        var follower = new SwoopFollower();
        follower.Advance(1);
        Are("null", follower.Player);
        follower.motion = Import("before.swoopm");
        follower.Player!.Seek(0.25);
        follower.actor = "walker";
        follower.startHere = true;
        follower.transform.localPosition = new Vector3(5, 5, 0);
        follower.Advance(0.75);
        Send(follower, "Start");
        IsAt("5.9 3.8", follower);
        HasLogged();
    }

    public static void FollowsItsSettingsAndLogsAFaultOnce()
    {
        var follower = new SwoopFollower { actor = "nobody" };
        Send(follower, "Start");
        HasLogged("A SwoopFollower needs a motion");
        follower.motion = Import("before.swoopm");
        Frame(follower, 1);
        Frame(follower, 1);
        HasLogged("The motion has no actor named \"nobody\"");
        follower.actor = "walker";
        Frame(follower, 1);
        follower.copy = 2;
        Frame(follower, 1);
        Frame(follower, 1);
        HasLogged("The actor \"walker\" has no copy 2");
        follower.copy = 1;
        follower.mirror = true;
        Frame(follower, 0.5f);
        IsAt("-1 -1.3", follower);
        Are("-1", follower.transform.localScale.y);
        follower.mirror = false;
        Frame(follower, 0);
        IsAt("1 -1.3", follower);
        Are("1", follower.transform.localScale.y);
        follower.Player!.Placement = new Placement { X = 100 };
        Frame(follower, 0);
        IsAt("2 -1.3", follower);
    }

    public static void LeavesAloneWhatTheMotionDoesNotDrive()
    {
        SwoopFollower follower = Follow("flipper");
        var sprite = StandIn.Add<SpriteRenderer>(follower);
        var camera = StandIn.Add<Camera>(follower);
        Transform body = follower.transform;
        follower.frames = new[] { new Sprite() };
        Send(follower, "Start");
        body.localPosition = new Vector3(0, 0, 7);
        body.localRotation = Quaternion.Euler(0, 0, 30);
        body.localScale = new Vector3(1, 3, 1);
        sprite.enabled = false;
        sprite.color = new Color(1, 0, 0, 0.3f);
        sprite.sortingOrder = 4;
        camera.fieldOfView = 20;
        Frame(follower, 4);
        IsAt("1.3 -1.7", follower);
        Are("7 30 -1 3 False 0.3 4 null 20", body.localPosition.z, body.localRotation.eulerAngles.z, body.localScale.x, body.localScale.y,
            sprite.enabled, sprite.color.a, sprite.sortingOrder, sprite.sprite, camera.fieldOfView);
    }

    public static void LetsAGameHideASpawnedSprite()
    {
        SwoopFollower follower = Follow("walker");
        var sprite = StandIn.Add<SpriteRenderer>(follower);
        Frame(follower, 0.5f);
        sprite.enabled = false;
        Frame(follower, 0.5f);
        Are("False", sprite.enabled);
    }

    public static void ZoomsACamera()
    {
        SwoopFollower flat = Follow("lens"), deep = Follow("lens");
        Camera orthographic = StandIn.Add<Camera>(flat), perspective = StandIn.Add<Camera>(deep);
        orthographic.orthographic = true;
        orthographic.orthographicSize = 6;
        perspective.fieldOfView = 90;
        for (int i = 0; i < 2; i++)
        {
            Frame(flat, 1);
            Frame(deep, 1);
        }
        Are("1.5 28.07", orthographic.orthographicSize, perspective.fieldOfView); // 2 atan(1/4)
    }

    public static void ShowsFramesAndOrdersByZ()
    {
        SwoopFollower follower = Follow("raider");
        var sprite = StandIn.Add<SpriteRenderer>(follower);
        sprite.sortingOrder = 10;
        follower.frames = new[] { new Sprite { name = "a" }, new Sprite { name = "b" } };
        Frame(follower, 0.1f);
        Are("a 7", sprite.sprite.name, sprite.sortingOrder);
        Frame(follower, 0.4f);
        Are("b 7", sprite.sprite.name, sprite.sortingOrder);
        Frame(follower, 0.4f); // to a frame that the list lacks
        Are("b 2", sprite.sprite.name, follower.Player!.Pose().SheetFrame);
    }

    public static void MakesNoGarbageInAGame()
    {
        StandIn.IsEditor = false;
        SwoopFollower follower = Follow("flipper");
        StandIn.Add<SpriteRenderer>(follower);
        Are("0", RuntimeChecks.MeasureGarbage(() => follower.Advance(0.1)));
    }
}
