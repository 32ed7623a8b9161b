// What conformance leaves out of the C# runtime. test-csharp.js puts the stored motion of version 1 beside it.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using Swoop;
using static Check;

static class RuntimeChecks
{
    static readonly byte[] stored = File.ReadAllBytes("version-1.swoopm");

    internal static long MeasureGarbage(Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int i = 0; i < 100; i++) action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static ErrorCode? Refusal(Action action)
    {
        try
        {
            action();
            return null;
        }
        catch (SwoopException error)
        {
            return error.Code;
        }
    }

    public static void SamplesWithNoGarbage()
    {
        var motion = new Motion(stored);
        var placement = new Placement { Rotation = 30, Mirror = true };
        var player = new Player(motion, motion.Actors[0].Name);
        double[] at = { 0, 1, 20, 300 }, x = new double[4], y = new double[4], angles = new double[4];
        player.Advance(1);
        player.Advance(1);
        Are("0", MeasureGarbage(() => motion.Paths[0].Points(at, placement, x, y, angles)));
        Are("0", MeasureGarbage(() => motion.Actors[0].Points(at, 0, placement, x, y, angles)));
        Are("0", MeasureGarbage(() => player.Pose()));
        Are("True", MeasureGarbage(() => motion.ListEvents(0, 1)) > 0);
    }

    public static void PlaysAWholeSceneWithNoGarbage()
    {
        var player = new Player(new Motion(File.ReadAllBytes("fight.swoopm")));
        var poses = new List<ActorPose>();
        var batch = new ParticleBatch();
        player.CallMove("Boss", 0, "Flee", new MoveCall { Blend = 5 });
        player.SetPosition("Hero", 5, 5);
        player.Advance(1);
        player.Advance(0.5);
        Are("0 6", MeasureGarbage(() => player.Poses(poses)), poses.Count);
        Are("0 1", MeasureGarbage(() => player.Particles(batch)), batch.Count);
        Are("0 1", MeasureGarbage(() => player.Hits(0, 0, 1000, into: batch)), batch.Count);
    }

    public static void KeepsItsMemoryWithinTheWindow()
    {
        var player = new Player(new Motion(File.ReadAllBytes("fight.swoopm")), "Hero") { Window = 1 };
        Are("0", MeasureGarbage(() =>
        {
            for (int frame = 0; frame < 300; frame++)
            {
                player.SetPosition("Hero", frame, 0);
                player.Advance(0.1);
            }
        }));
        Are("294", player.PoseAt("Hero", 0, player.Time - 0.5).X);
    }

    public static void RefusesOrPlaysDamagedDetails()
    {
        byte[] sound = File.ReadAllBytes("fight.swoopm");
        var outcomes = new HashSet<ErrorCode?>();
        for (int at = 64; at < sound.Length; at += at % 4 == 0 ? 3 : 1)
        {
            byte[] bytes = sound.ToArray();
            bytes[at] ^= (byte)(at % 3 == 0 ? 0x10 : 0x01);
            outcomes.Add(Refusal(() =>
            {
                var player = new Player(new Motion(bytes));
                player.CallMove(player.Motion.Actors[1], 0, player.Motion.Actors[1].Moves[^1].Name);
                player.Advance(1.5);
                Are("True", player.Poses().TrueForAll(pose => double.IsFinite(pose.X + pose.Rotation)));
                player.Particles();
            }));
        }
        Are("True", outcomes.IsSupersetOf(new ErrorCode?[] { null, ErrorCode.Damaged, ErrorCode.TooNew }));
    }

    public static void RefusesSpansThatAreTooShort()
    {
        double[] x = { 7, 7 };
        try
        {
            new Motion(stored).Paths[0].Points(new double[2], default, x, new double[1]);
        }
        catch (ArgumentException error)
        {
            Are("The spans to fill need room for 2 numbers 7", error.Message, x[0]);
            return;
        }
        throw new InvalidOperationException("It was not refused");
    }

    public static void RefusesOtherAndCutBinaryFiles()
    {
        var motion = new Motion(stored);
        byte[] newer = stored.ToArray();
        newer[8] = 3;
        Are("TooNew", Refusal(() => motion.Load(newer)));
        Are("NotAMotion", Refusal(() => motion.Load(File.ReadAllBytes("before.json"))));
        for (int size = 0; size < stored.Length; size += 1 + size / 20)
            Are(size < 8 ? "NotAMotion" : "Damaged", Refusal(() => motion.Load(stored[..size])));
        Are("12.5", motion.Actors[0].Pose(0).X);
    }

    public static void RefusesOrPlaysADamagedBinaryFile()
    {
        byte[] sound = File.ReadAllBytes("before.swoopm");
        var outcomes = new HashSet<ErrorCode?>();
        for (int at = 12; at < sound.Length; at++)
        {
            byte[] bytes = sound.ToArray();
            bytes[at] ^= (byte)(at % 3 == 0 ? 0x10 : 0xff);
            outcomes.Add(Refusal(() =>
            {
                var motion = new Motion(bytes);
                foreach (Actor actor in motion.Actors) Are("True", double.IsFinite(actor.Pose(0.7).X));
                foreach (MotionPath path in motion.Paths) Are("True", double.IsFinite(path.Point(path.Nearest(5, 5)).X));
                new Player(motion).Advance(5);
            }));
        }
        Are("True", outcomes.SetEquals(new ErrorCode?[] { null, ErrorCode.Damaged }));
    }

    static object? ReadData(string json) =>
        new Motion(File.ReadAllText("before.json").Replace("\"name\": \"lens\"", $"\"name\": \"lens\", \"data\": {json}")).Actor("lens").Data;

    public static void ReadsJsonAsTheBaseLibraryDoes()
    {
        foreach (string json in new[] { "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u00e9\\uD83D\\ude80é\"", "[ -0.5e+1,\t2.5E-1,\r\n{ \"\" : [ ] } , null, true ]" })
            Are(JsonSerializer.Serialize(JsonDocument.Parse(json.Replace("-0.5e+1", "-5").Replace("2.5E-1", "0.25"))), JsonSerializer.Serialize(ReadData(json)));
        foreach (string json in new[] { "[1,]", "[1 2]", "{\"a\" 1}", "{a: 1}", "\"\\x\"", "\"\\u12\"", "\"a\nb\"", "-", "1e", "tru", "NaN", "1}" })
            Are($"{json} Damaged", json, Refusal(() => ReadData(json)));
    }
}
