// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;
using Members = System.Collections.Generic.Dictionary<string, object?>;

namespace Swoop.Internal
{
    /// <summary>
    /// A record of the section `details` in a binary motion, read as its JSON form. The offsets are those of
    /// docs/motion-details.md. A field that lies beyond the record's size is zero.
    /// </summary>
    internal readonly struct BinaryRecord
    {
        const int MoveBodyAt = 152;

        readonly BinaryParser file;
        readonly int start;
        readonly uint size;

        public BinaryRecord(BinaryParser file, int start, uint size)
        {
            this.file = file;
            this.start = start;
            this.size = size;
        }

        public Members ReadDetail()
        {
            if (Whole(152) == 0) return new Members();
            Members detail = ReadRules();
            detail["level"] = Whole(152);
            detail["live"] = Flag(156);
            detail["template"] = Flag(160);
            detail["additive"] = Flag(164);
            detail["chained"] = Flag(168);
            detail["holds"] = List(176, hold => new Members { ["time"] = hold.Number(0), ["duration"] = hold.Number(8) });
            detail["moves"] = List(192, move => move.ReadMove());
            detail["reach"] = Number(208);
            detail["hit_radius"] = Number(216);
            return detail;
        }

        uint Unsigned(int at) => at < size ? file.Unsigned(start + at) : 0;

        double Whole(int at) => Unsigned(at);

        bool Flag(int at) => Unsigned(at) != 0;

        // It is stored as one more, with 0 for none.
        double? Index(int at) => Flag(at) ? Whole(at) - 1 : null;

        double Number(int at) => at < size ? file.Number(start + at) : 0;

        double[] Pair(int at) => new[] { Number(at), Number(at + 8) };

        List<object?>? List(int at, Func<BinaryRecord, Members> read)
        {
            BinaryParser parser = file;
            uint entrySize = Unsigned(at + 8);
            if (Unsigned(at + 4) == 0) return null;
            if (entrySize == 0 || entrySize % 8 != 0) throw SwoopException.Damaged("details");
            return file.Table(start + at, entrySize, entry => read(new BinaryRecord(parser, entry, entrySize)));
        }

        Members ReadLink(int at) => new Members { ["actor"] = Index(at), ["shared"] = Whole(at + 4) };

        Members ReadRules() => new Members
        {
            ["parent"] = new Members(ReadLink(0))
            {
                ["delay"] = Number(8),
                ["rotation"] = Flag(16),
                ["scale"] = Flag(20),
                ["opacity"] = Flag(24),
                ["zoom"] = Flag(28),
            },
            ["aim"] = new Members(ReadLink(32)) { ["delay"] = Number(40), ["low"] = Number(48), ["high"] = Number(56), ["limited"] = Flag(64) },
            ["curves"] = List(72, named => named.ReadNamedCurve()),
            ["timers"] = List(88, timer => timer.ReadTimer()),
            ["shifts"] = List(104, shift => shift.ReadShift()),
            ["slots"] = List(120, slot => new Members { ["point"] = slot.Pair(0), ["given"] = slot.Flag(16) }),
            ["emitters"] = List(136, emitter => emitter.ReadEmitter()),
        };

        Members ReadMove() => new Members(ReadRules())
        {
            ["body"] = size >= MoveBodyAt + BinaryParser.ActorSize ? file.ReadActor(start + MoveBodyAt) : null,
            ["blend"] = Number(264),
            ["lap"] = Number(272),
            ["drift"] = Pair(280),
            ["next"] = Index(296),
            ["from_here"] = Flag(300),
            ["keeps_facing"] = Flag(304),
        };

        Members ReadNamedCurve() => new Members
        {
            ["name"] = file.Text(start),
            ["curve"] = size >= 8 + BinaryParser.CurveSize ? file.ReadCurve(start + 8) : null,
        };

        Members ReadTimer() => new Members
        {
            ["intro"] = Number(0),
            ["cycle"] = Number(8),
            ["once_count"] = Whole(16),
            ["events"] = size > 24 ? file.ReadEvents(start + 24) : null,
        };

        Members ReadShift() => new Members
        {
            ["key"] = Pair(0),
            ["length"] = Number(16),
            ["read"] = Number(24),
            ["to"] = ReadLink(32),
            ["with"] = ReadLink(40),
            ["lock"] = Flag(48),
            ["slot"] = Flag(52),
        };

        Members ReadEmitter() => new Members
        {
            ["cue"] = Whole(0),
            ["template"] = Whole(4),
            ["count"] = Whole(8),
            ["volleys"] = Whole(12),
            ["aim"] = ReadLink(16),
            ["arc"] = Number(24),
            ["angle"] = Number(32),
            ["interval"] = Number(40),
            ["spin"] = Number(48),
            ["radius"] = Number(56),
            ["life"] = Number(64),
            ["gravity"] = Pair(72),
            ["jitter_angle"] = Number(88),
            ["jitter_speed"] = Number(96),
            ["jitter_position"] = Number(104),
            ["jitter_scale"] = Number(112),
            ["seed"] = Whole(120),
            ["speeds"] = List(128, speed => new Members { ["rate"] = speed.Number(0) }),
            ["reach"] = Number(144),
        };
    }
}
