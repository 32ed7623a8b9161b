// SPDX-License-Identifier: MIT
#nullable enable
namespace Swoop.Internal
{
    /// <summary>Stands for a volley, by the numbers that were stirred into it. It gives particles their ids and their jitter.</summary>
    internal readonly struct Lineage
    {
        public const long IdSplit = 1 << 26;
        const long FirstPrime = 67108859, SecondPrime = 67108837;

        public static readonly Lineage None = new Lineage(31415926, 27182818);

        readonly long first, second;

        Lineage(long first, long second)
        {
            this.first = first;
            this.second = second;
        }

        /// <summary>Gives the next number from -1 to 1.</summary>
        public static double Roll(ref long dice)
        {
            dice = StirLane(dice, 0, FirstPrime);
            return (double)dice / FirstPrime * 2 - 1;
        }

        public Lineage Stir(long number) => new Lineage(StirLane(first, number, FirstPrime), StirLane(second, number, SecondPrime));

        /// <summary>The actor's index comes last and only here, so that adding an actor to a scene changes no jitter.</summary>
        public long FindFirstId(int actor)
        {
            Lineage stirred = Stir(actor);
            return stirred.first * IdSplit + stirred.second;
        }

        public long MakeDice(long seed, int particle) => StirLane(StirLane(first, seed, FirstPrime), particle, FirstPrime);

        static long StirLane(long lane, long number, long prime)
        {
            long sum = (lane + number % prime) % prime;
            return (sum * sum + 12345) % prime;
        }
    }
}
