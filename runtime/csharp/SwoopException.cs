// SPDX-License-Identifier: MIT
#nullable enable
using System;

namespace Swoop
{
    public enum ErrorCode
    {
        NotAMotion, TooNew, Damaged, NoSuchItem, TooManyEvents, NoSuchMove, NotLive, BadNumber, TooFarBack, TooTangled, TooManyParticles,
    }

    public sealed class SwoopException : Exception
    {
        public SwoopException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }

        internal static void CheckNumbers(bool ok)
        {
            if (!ok) throw new SwoopException(ErrorCode.BadNumber, "A number is missing, NaN, infinite or out of range");
        }

        internal static SwoopException Damaged(string field) =>
            new SwoopException(ErrorCode.Damaged, $"This motion is damaged or cut short ({field})");

        internal static SwoopException TooNew() => new SwoopException(ErrorCode.TooNew, "This motion needs a newer Swoop runtime");
    }
}
