// Answers a conformance script with the C# runtime. script.js and telling.js have the commands.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Versioning;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using Swoop;

static partial class Driver
{
    static readonly List<object?> output = new();
    static Motion motion = null!; // the script begins by loading one
    static Player player = null!;
    static bool binary;
    static Placement placement;

    static void Put(params object?[] values) => output.AddRange(values);

    static int Bit(bool flag) => flag ? 1 : 0;

    static int IndexOf<T>(IEnumerable<T?> items, T? item) => items.ToList().IndexOf(item);

    static void PutPose(ActorPose p) => Put(p.X, p.Y, p.Z, p.Rotation, p.ScaleX, p.ScaleY, p.Opacity, p.Zoom, p.Distance,
        p.VelocityX, p.VelocityY, p.VelocityZ, Bit(p.Visible), p.Frame, p.SheetFrame, p.Clip ?? "", null);

    static void PutPoint(PathPoint point) => Put(point.X, point.Y, point.Direction);

    static void PutEvent(MotionEvent e) => Put(e.Time, IndexOf(motion.Actors, e.Actor), e.Copy, e.Cue, e.Serial, e.Name, e.Data);

    static void PutEvents(IEnumerable<MotionEvent> events)
    {
        foreach (var e in events) PutEvent(e);
    }

    static void PutBatch(string[] words, int first, Action<double[], double[], double[], double[]?> fill)
    {
        double[] inputs = words.Skip(first).Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
        double[] x = new double[inputs.Length], y = new double[inputs.Length];
        double[]? angles = words[first - 1] == "1" ? new double[inputs.Length] : null;
        fill(inputs, x, y, angles);
        foreach (double value in x.Concat(y).Concat(angles ?? Array.Empty<double>())) Put(value);
    }

    static void PutInfo()
    {
        Put(motion.Width, motion.Height, motion.Fps, motion.Duration);
        foreach (var a in motion.Actors)
        {
            Put(a.Name, a.Data, IndexOf(motion.Actors, motion.Actor(a.Name)), IndexOf(motion.Paths, a.Path), a.Start, a.Intro,
                a.Cycle, a.Duration, Bit(a.Repeats));
            foreach (var copy in a.Copies) Put(copy.Start, Bit(copy.Mirrored));
        }
        foreach (var p in motion.Paths)
        {
            Put(p.Name, p.Data, IndexOf(motion.Paths, motion.Path(p.Name)), Bit(p.Closed), p.Length);
            foreach (var node in p.Nodes) Put(node.Distance, "", node.Data);
            foreach (double value in p.Segments.SelectMany(segment => segment)) Put(value);
        }
    }

    static void PutSections()
    {
        foreach (var g in motion.Groups)
        {
            Put(g.Name, g.Data, IndexOf(motion.Groups, motion.Group(g.Name)), IndexOf(motion.Groups, g.Parent), g.Start, g.Finish, g.Actors.Count);
            foreach (var actor in g.Actors) Put(IndexOf(motion.Actors, actor));
        }
        foreach (var m in motion.Markers) Put(m.Name, m.Data, IndexOf(motion.Markers, motion.Marker(m.Name)), m.Time);
    }

    static void Load(string stem)
    {
        byte[] bytes = File.ReadAllBytes(stem + (binary ? ".swoopm" : ".json"));
        if (motion == null) motion = binary ? new Motion(bytes) : new Motion(Encoding.UTF8.GetString(bytes));
        else if (binary) motion.Load(bytes);
        else motion.Load(Encoding.UTF8.GetString(bytes));
        Put("", null);
    }

    static void Answer(string[] words)
    {
        Func<int, double> n = i => double.Parse(words[i + 1], CultureInfo.InvariantCulture);
        Func<Actor?> actor = () => n(0) < 0 ? null : motion.Actors[(int)n(0)];
        Func<MotionPath> path = () => motion.Paths[(int)n(0)];
        switch (words[0])
        {
            case "load": Load(words[1]); break;
            case "info": PutInfo(); break;
            case "sections": PutSections(); break;
            case "place":
                placement = new Placement { X = n(0), Y = n(1), Rotation = n(2), Scale = n(3), Mirror = n(4) > 0, Anchor = (Anchor)(int)n(5) };
                if (player != null) player.Placement = placement;
                break;
            case "unplace":
                placement = default;
                if (player != null) player.Placement = placement;
                break;
            case "pose": PutPose(actor()!.Pose(n(2), (int)n(1), placement)); break;
            case "point": PutPoint(path().Point(n(1), placement)); break;
            case "points": PutBatch(words, 3, (at, x, y, angles) => path().Points(at, placement, x, y, angles)); break;
            case "crowd": PutBatch(words, 4, (at, x, y, angles) => actor()!.Points(at, (int)n(1), placement, x, y, angles)); break;
            case "jumped": Put(Bit(actor()!.Jumped(n(2), n(3), (int)n(1)))); break;
            case "stepped": Put(Bit(player.Pose((int)n(0)).Jumped)); break;
            case "nearest": PutPoint(path().Point(path().Nearest(n(1), n(2), placement), placement)); break;
            case "list":
                Put(motion.CountEvents(n(1), n(2), actor()));
                PutEvents(motion.ListEvents(n(1), n(2), actor()));
                break;
            case "player": player = new Player(motion, actor()?.Name, n(1) < 0 ? null : (int?)n(1)) { Placement = placement }; break;
            case "group":
                player = Player.ForGroup(motion, motion.Groups[(int)n(0)].Name);
                Put(player.Time);
                break;
            case "seek": player.Seek(n(0)); break;
            case "advance":
                player.Speed = n(1);
                PutEvents(player.Advance(n(0)));
                Put(player.Time, Bit(player.Dropped > 0));
                break;
            case "show": PutPose(player.Pose()); break;
            default: AnswerTelling(words); break;
        }
    }

    // TooNew is too-new.
    static string Spell(ErrorCode code) => Regex.Replace(code.ToString(), "(?<=.)[A-Z]", "-$0").ToLowerInvariant();

    // The argument is the format to read. The first line says what the runtime was built for.
    static void Main(string[] arguments)
    {
        binary = arguments[0] == "binary";
        CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = ",", NumberGroupSeparator = "." } };
        Console.WriteLine(typeof(Motion).Assembly.GetCustomAttribute<TargetFrameworkAttribute>()?.FrameworkName);
        foreach (string line in File.ReadLines("script.txt"))
        {
            output.Clear();
            try
            {
                Answer(line.Split(' '));
            }
            catch (SwoopException error)
            {
                Put(Spell(error.Code), line.StartsWith("load", StringComparison.Ordinal) ? error.Message : null);
            }
            Console.WriteLine(JsonSerializer.Serialize(output));
        }
    }
}
