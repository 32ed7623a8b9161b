// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Text;
using Swoop.Internal;
using Members = System.Collections.Generic.Dictionary<string, object?>;

namespace Swoop
{
    /// <summary>
    /// Reads a binary motion as the values that its JSON form has, so that one set of checks serves both. The offsets are
    /// those of the records in docs/motion-format.md.
    /// </summary>
    internal sealed class BinaryParser
    {
        public const int ActorSize = 112, CurveSize = 48;
        const int HeaderSize = 64, CopySize = 48, CueSize = 8, EventSize = 16, ClipSize = 16;
        const int PathSize = 128, NodeSize = 16, SegmentSize = 72;
        const int SectionsHeaderSize = 16, SectionSize = 16;
        const ulong SectionsSignature = 0x4E4F4954434553FF; // the byte 255, then "SECTION"

        readonly byte[] bytes;
        readonly Dictionary<uint, string> strings = new Dictionary<uint, string>();
        readonly Dictionary<uint, object?> data = new Dictionary<uint, object?>();
        long unclaimed;

        BinaryParser(byte[] bytes)
        {
            this.bytes = bytes;
            unclaimed = bytes.Length;
        }

        /// <summary>Throws a SwoopException for bytes that are not a whole motion.</summary>
        public static Members Parse(byte[] bytes)
        {
            if (bytes.Length < 8 || Encoding.ASCII.GetString(bytes, 0, 8) != "SWOOPMOT")
                throw new SwoopException(ErrorCode.NotAMotion, "This is not a Swoop motion in the binary format");
            return new BinaryParser(bytes).ReadHeader();
        }

        public uint Unsigned(int at) => BinaryPrimitives.ReadUInt32LittleEndian(bytes.AsSpan(at));

        double Whole(int at) => Unsigned(at);

        bool Flag(int at) => Unsigned(at) != 0;

        public double Number(int at) => BitConverter.Int64BitsToDouble(BinaryPrimitives.ReadInt64LittleEndian(bytes.AsSpan(at)));

        // Arrays do not overlap, so their sizes add up to no more than the file's. Holding a file to that keeps the time and
        // memory spent reading it in proportion to its size.
        int Claim(uint offset, long size)
        {
            if (offset + size > bytes.Length || size > unclaimed) throw SwoopException.Damaged("offset");
            unclaimed -= size;
            return (int)offset;
        }

        int ClaimTable(int at, uint entrySize) => Claim(Unsigned(at), (long)Math.Min((ulong)Unsigned(at + 4) * entrySize, uint.MaxValue));

        public List<object?> Table(int at, uint entrySize, Func<int, object?> read)
        {
            uint count = Unsigned(at + 4);
            int first = ClaimTable(at, entrySize);
            var entries = new List<object?>((int)count);
            for (int i = 0; i < count; i++) entries.Add(read(first + i * (int)entrySize));
            return entries;
        }

        List<object?> Indices(int at) => Table(at, 4, entry => Whole(entry));

        public List<object?> ReadEvents(int at) => Table(at, EventSize, firing => new List<object?> { Number(firing), Whole(firing + 8) });

        public string? Text(int at)
        {
            uint offset = Unsigned(at);
            if (offset == 0) return null;
            if (strings.TryGetValue(offset, out string? known)) return known;
            int length = bytes.AsSpan(Claim(offset, 1)).IndexOf((byte)0);
            if (length < 0) throw SwoopException.Damaged("string");
            return strings[offset] = Encoding.UTF8.GetString(bytes, Claim(offset, length), length);
        }

        object? Data(int at)
        {
            if (data.TryGetValue(Unsigned(at), out object? known)) return known;
            return data[Unsigned(at)] = Text(at) is string text ? JsonParser.Parse(text) : null;
        }

        Members ReadHeader()
        {
            Claim(0, HeaderSize);
            if (Unsigned(8) > Motion.MotionVersion) throw SwoopException.TooNew();
            if (Unsigned(12) > bytes.Length) throw SwoopException.Damaged("size");
            var motion = new Members
            {
                ["swoop_motion"] = Whole(8),
                ["stage"] = new Members { ["width"] = Number(16), ["height"] = Number(24), ["fps"] = Number(32), ["duration"] = Number(40) },
            };
            if (bytes.Length >= HeaderSize + SectionsHeaderSize && BinaryPrimitives.ReadUInt64LittleEndian(bytes.AsSpan(HeaderSize)) == SectionsSignature)
                ReadSections(motion);
            motion["actors"] = Table(48, ActorSize, ReadActor);
            motion["paths"] = Table(56, PathSize, ReadPath);
            return motion;
        }

        // The needs come first, since what a newer file holds may look like damage.
        void ReadSections(Members motion)
        {
            int first = ClaimTable(HeaderSize + 8, SectionSize), end = first + SectionSize * (int)Unsigned(HeaderSize + 12);
            for (int at = first; at < end; at += SectionSize)
            {
                if (Text(at) == "needs") ReadSection(at, motion);
            }
            Motion.CheckNeeds(new Json(motion, "sections"));
            for (int at = first; at < end; at += SectionSize)
            {
                if (Text(at) != "needs") ReadSection(at, motion);
            }
        }

        // Adds it to the motion if it is one that this runtime knows.
        void ReadSection(int at, Members motion)
        {
            string? name = Text(at);
            uint size = Unsigned(at + 4);
            if (name == null || size == 0 || size % 8 != 0) throw SwoopException.Damaged("sections");
            if (name == "groups") motion[name] = Table(at + 8, size, group => ReadGroup(group, size));
            else if (name == "markers") motion[name] = Table(at + 8, size, marker => ReadMarker(marker, size));
            else if (name == "needs") motion[name] = Table(at + 8, size, need => new Members { ["name"] = Text(need) });
            else if (name == "details") motion[name] = Table(at + 8, size, detail => new BinaryRecord(this, detail, size).ReadDetail());
            else ClaimTable(at + 8, size);
        }

        // The fields that lie beyond a section's `size` of record are left out.
        Members ReadGroup(int at, uint size) => new Members
        {
            ["name"] = Text(at),
            ["data"] = Data(at + 4),
            ["actors"] = size > 8 ? Indices(at + 8) : null,
            ["start"] = size > 16 ? Number(at + 16) : null,
            ["finish"] = size > 24 ? Number(at + 24) : null,
            ["parent"] = size > 32 && Unsigned(at + 32) > 0 ? Whole(at + 32) - 1 : null,
        };

        Members ReadMarker(int at, uint size) => new Members
        {
            ["name"] = Text(at),
            ["data"] = Data(at + 4),
            ["time"] = size > 8 ? Number(at + 8) : null,
        };

        public Members ReadActor(int at) => new Members
        {
            ["start"] = Number(at),
            ["intro"] = Number(at + 8),
            ["cycle"] = Number(at + 16),
            ["first"] = new[] { Number(at + 24), Number(at + 32) },
            ["name"] = Text(at + 40),
            ["data"] = Data(at + 44),
            ["path"] = Unsigned(at + 48) == uint.MaxValue ? null : Whole(at + 48),
            ["repeats"] = Flag(at + 52),
            ["appears"] = Flag(at + 56),
            ["vanishes"] = Flag(at + 60),
            ["once_count"] = Whole(at + 64),
            ["curves"] = Table(at + 72, CurveSize, ReadCurve),
            ["copies"] = Table(at + 80, CopySize, ReadCopy),
            ["cues"] = Table(at + 88, CueSize, cue => new Members { ["name"] = Text(cue), ["data"] = Data(cue + 4) }),
            ["events"] = ReadEvents(at + 96),
            ["clips"] = Table(at + 104, ClipSize, clip => new Members { ["name"] = Text(clip), ["frames"] = Indices(clip + 8) }),
        };

        Members ReadCopy(int at) => new Members
        {
            ["start"] = Number(at),
            ["x"] = Number(at + 8),
            ["y"] = Number(at + 16),
            ["phase"] = Number(at + 24),
            ["mirrored"] = Flag(at + 32),
            ["curves"] = Indices(at + 40),
        };

        Members ReadPath(int at) => new Members
        {
            ["position"] = ReadCurve(at),
            ["direction"] = ReadCurve(at + CurveSize),
            ["name"] = Text(at + 96),
            ["data"] = Data(at + 100),
            ["closed"] = Flag(at + 104),
            ["nodes"] = Table(at + 112, NodeSize, node => new Members { ["distance"] = Number(node), ["data"] = Data(node + 8) }),
            ["segments"] = Table(at + 120, SegmentSize, ReadSegment),
        };

        double[] ReadSegment(int at)
        {
            var points = new List<double>();
            for (int point = 0; point < 4; point += Flag(at + 64) ? 3 : 1)
            {
                points.Add(Number(at + 8 * point));
                points.Add(Number(at + 32 + 8 * point));
            }
            return points.ToArray();
        }

        public Members ReadCurve(int at)
        {
            uint channel = Unsigned(at + 24);
            if (channel >= Curve.ChannelNames.Length) throw SwoopException.Damaged("channel");
            long pieces = Unsigned(at + 28);
            int axes = Curve.CountAxes((Channel)channel);
            int firstBreak = Claim(Unsigned(at + 32), 8 * (pieces + 1)), firstTerm = Claim(Unsigned(at + 36), 32 * axes * pieces);
            double[] breaks = new double[pieces + 1], terms = new double[4 * axes * pieces];
            for (int i = 0; i < breaks.Length; i++) breaks[i] = Number(firstBreak + 8 * i);
            // The file has each power's axes together, and JSON each axis's powers.
            for (int i = 0; i < terms.Length; i++)
            {
                int piece = i / (4 * axes), axis = i / 4 % axes, power = i % 4;
                terms[i] = Number(firstTerm + 8 * ((4 * piece + power) * axes + axis));
            }
            return new Members
            {
                ["channel"] = Curve.ChannelNames[channel],
                ["repeat_from"] = Number(at + 8),
                ["breaks"] = breaks,
                ["coefficients"] = terms,
            };
        }
    }
}
