/* Particles' ids and jitter. Every product is under 2^53, so a language with only doubles gets the same. */

#define FIRST_PRIME 67108859
#define SECOND_PRIME 67108837
#define ID_SPLIT 67108864

/* How many numbers a particle may roll, and how many particles roll at once. */
#define MAX_ROLLS 5
#define DICE_BLOCK 32

/* Stands for a volley, by the numbers that were stirred into it. */
typedef struct
{
  uint64_t first, second;
} Lineage;

static const Lineage no_lineage = { 31415926, 27182818 };

static HOT uint64_t
square_lane (uint64_t lane, uint64_t prime)
{
  return (lane * lane + 12345) % prime;
}

static HOT uint64_t
stir_lane (uint64_t lane, uint64_t number, uint64_t prime)
{
  return square_lane ((lane + number) % prime, prime);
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

/* The first `roll_count` numbers, from -1 to 1, of `count` particles from number `first`. Each roll waits for
 * the one before, so the particles take turns. */
static void
roll_dice (Lineage volley, uint32_t seed, int first, int count, int roll_count, double rolls[][MAX_ROLLS])
{
  uint64_t start = stir_lane (volley.first, seed, FIRST_PRIME), dice[DICE_BLOCK];

  for (int i = 0; i < count; i++)
    dice[i] = stir_lane (start, (uint64_t) first + (uint64_t) i, FIRST_PRIME);
  for (int roll = 0; roll < roll_count; roll++)
    for (int i = 0; i < count; i++)
      {
        dice[i] = square_lane (dice[i], FIRST_PRIME);
        rolls[i][roll] = (double) (int64_t) dice[i] / FIRST_PRIME * 2 - 1;
      }
}
