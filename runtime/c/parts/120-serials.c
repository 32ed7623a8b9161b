/* Particles' ids and jitter. Every product is under 2^53, so a language with only doubles gets the same. */

#define FIRST_PRIME 67108859
#define SECOND_PRIME 67108837
#define ID_SPLIT 67108864

/* Stands for a volley, by the numbers that were stirred into it. */
typedef struct
{
  uint64_t first, second;
} Lineage;

static const Lineage no_lineage = { 31415926, 27182818 };

static HOT uint64_t
stir_lane (uint64_t lane, uint64_t number, uint64_t prime)
{
  uint64_t sum = (lane + number) % prime;

  return (sum * sum + 12345) % prime;
}

static HOT Lineage
stir (Lineage lineage, long long number)
{
  lineage.first = stir_lane (lineage.first, (uint64_t) number, FIRST_PRIME);
  lineage.second = stir_lane (lineage.second, (uint64_t) number, SECOND_PRIME);
  return lineage;
}

/* The actor's index comes last and only here, so that adding an actor to a scene changes no jitter. */
static HOT long long
find_first_id (Lineage volley, int actor)
{
  volley = stir (volley, actor);
  return (long long) volley.first * ID_SPLIT + (long long) volley.second;
}

/* Gives the next number from -1 to 1. */
static HOT double
roll (uint64_t *dice)
{
  *dice = stir_lane (*dice, 0, FIRST_PRIME);
  return (double) *dice / FIRST_PRIME * 2 - 1;
}

static HOT uint64_t
make_dice (Lineage volley, uint32_t seed, int particle)
{
  return stir_lane (stir_lane (volley.first, seed, FIRST_PRIME), (uint64_t) particle, FIRST_PRIME);
}
