// Times the C# runtime beside a lookup table. It reads and prints what peers.lua does.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Swoop;

static class Peers
{
    const int Rounds = 60, Frames = 12, Fps = 60, Speed = 200, ThreadCpuClock = 3;

    static readonly double[][] Samples = ReadColumns("samples.txt"), Baked = ReadColumns("baked.txt");
    static readonly double[] Times = Samples[0], X = new double[Times.Length], Y = new double[Times.Length];
    static readonly Motion Flight = Load("flight");

    [DllImport("libc", EntryPoint = "clock_gettime")]
    static extern int GetTime(int clock, [Out] long[] time);

    static double ReadCpuNanoseconds()
    {
        var time = new long[2];
        if (GetTime(ThreadCpuClock, time) != 0) throw new InvalidOperationException("There is no clock of CPU time");
        return time[0] * 1e9 + time[1];
    }

    static Motion Load(string name) => new Motion(File.ReadAllBytes($"{name}.swoopm"));

    static double[][] ReadColumns(string name)
    {
        string[][] rows = File.ReadLines(name).Select(line => line.Split(' ')).ToArray();
        double[] ReadColumn(int column) => rows.Select(row => double.Parse(row[column], CultureInfo.InvariantCulture)).ToArray();
        return new[] { ReadColumn(0), ReadColumn(1), ReadColumn(2) };
    }

    // A call of its own, as Swoop's are, so that the rotation is worked out too.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static (double X, double Y, double Rotation) LookUp(double time)
    {
        int frame = (int)(time * Fps);
        double share = time * Fps - frame;
        double Join(double[] column) => column[frame] + (column[frame + 1] - column[frame]) * share;
        return (Join(Baked[0]), Join(Baked[1]), Join(Baked[2]));
    }

    static int SampleTable()
    {
        for (int i = 0; i < Times.Length; i++) (X[i], Y[i], _) = LookUp(Times[i]);
        return Times.Length;
    }

    static int SamplePoint()
    {
        MotionPath path = Flight.Paths[0];
        for (int i = 0; i < Times.Length; i++)
        {
            PathPoint point = path.Point(Times[i] * Speed);
            (X[i], Y[i]) = (point.X, point.Y);
        }
        return Times.Length;
    }

    static int SamplePose()
    {
        Actor actor = Flight.Actors[0];
        for (int i = 0; i < Times.Length; i++)
        {
            ActorPose pose = actor.Pose(Times[i]);
            (X[i], Y[i]) = (pose.X, pose.Y);
        }
        return Times.Length;
    }

    static Func<int> Play(string name)
    {
        var player = new Player(Load(name));
        var poses = new List<ActorPose>();
        return () =>
        {
            player.Seek(30);
            player.Advance(1.0 / Fps);
            for (int frame = 0; frame < Frames; frame++)
            {
                player.Advance(1.0 / Fps);
                player.Poses(poses);
            }
            return Frames * poses.Count;
        };
    }

    static double MeasureError() => X.Select((x, i) => double.Hypot(x - Samples[1][i], Y[i] - Samples[2][i])).Max();

    static void Main()
    {
        var trials = new (string Name, Func<int> Run)[]
        {
            ("table", SampleTable), ("point", SamplePoint), ("pose", SamplePose), ("free", Play("free")), ("riding", Play("riding")),
        };
        double[] best = trials.Select(_ => double.PositiveInfinity).ToArray();
        for (int round = 0; round < Rounds; round++)
        {
            for (int i = 0; i < trials.Length; i++)
            {
                Array.Clear(X);
                double start = ReadCpuNanoseconds();
                int count = trials[i].Run();
                best[i] = Math.Min(best[i], (ReadCpuNanoseconds() - start) / count);
                if (round == Rounds - 1) Console.WriteLine(FormattableString.Invariant($"{trials[i].Name} {best[i]} {MeasureError()}"));
            }
        }
    }
}
