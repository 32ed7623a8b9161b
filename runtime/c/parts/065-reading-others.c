/* Reading the poses of other actors, each once where there is room to remember it */

/* Links can branch at every level, so the poses that one depends on are counted. */
#define MAX_READS 10000

#define OWN_SCRATCH 32
#define SCRATCH_PROBES 8

typedef struct
{
  int actor, copy; /* `actor` is -1 in an empty entry */
  double time;
} Key;

/* A SwoopScratch holds a key and then a frame. */
typedef char ScratchIsLargeEnough[sizeof (Key) + sizeof (Frame) <= sizeof (SwoopScratch) ? 1 : -1];

/* What the poses of one request have in common. */
typedef struct
{
  const SwoopMotion *motion;
  const SwoopPlayer *player; /* or NULL */
  double present;            /* the time at which an order counts at once, or NaN */
  int marking;               /* whether to flag the notes that are read as needed */
  int reads, tangled;
  SwoopScratch *scratch;
  int scratch_count;
} Posing;

static void pose_figure (Posing *posing, const Figure *figure, double time, Want want, State *state);

static Posing
begin_posing (const SwoopMotion *motion, const SwoopPlayer *player, SwoopScratch *scratch, int scratch_count)
{
  static const Key empty = { -1, 0, 0 };
  Posing posing = { motion, player, NAN, 0, 0, 0, scratch, scratch_count };

  for (int i = 0; i < scratch_count; i++)
    memcpy (&scratch[i], &empty, sizeof empty);
  return posing;
}

/* Returns whether the key's frame is there. Either way `entry` is the place for it. */
static HOT int
find_scratch (const Posing *posing, Key key, unsigned char **entry)
{
  const uint64_t golden = 0x9e3779b97f4a7c15U;
  uint64_t bits = (uint64_t) read_bits (&key.time, 0), count = (uint64_t) posing->scratch_count;
  uint64_t hash =
      ((bits ^ bits >> 32) * golden + (uint64_t) key.actor * 0x10001 + (uint64_t) key.copy) * golden;
  uint64_t home = (hash >> 32) * count >> 32, index = home;

  for (int probe = 0; probe < SCRATCH_PROBES; probe++)
    {
      Key held;

      *entry = (unsigned char *) &posing->scratch[index];
      memcpy (&held, *entry, sizeof held);
      if (held.actor < 0)
        return 0;
      if (held.actor == key.actor && held.copy == key.copy && held.time == key.time)
        return 1;
      index = index + 1 < count ? index + 1 : 0;
    }
  *entry = (unsigned char *) &posing->scratch[home];
  return 0;
}

static APART void
pose_other (Posing *posing, Key key, Frame *frame)
{
  unsigned char *entry;
  Figure other;
  State state;

  posing->tangled |= ++posing->reads > MAX_READS;
  if (posing->reads > MAX_READS || !read_figure (posing->motion, key.actor, key.copy, &other))
    {
      *frame = stage_frame;
      return;
    }
  pose_figure (posing, &other, key.time, WANT_RATES, &state);
  make_frame (&state, frame);
  if (posing->reads > MAX_READS)
    return;
  find_scratch (posing, key, &entry);
  memcpy (entry, &key, sizeof key);
  memcpy (entry + sizeof key, frame, sizeof *frame);
}

static HOT void
read_other (Posing *posing, const Figure *figure, Link link, double time, Frame *frame)
{
  Key key = { (int) link.actor - 1, find_linked_copy (posing->motion, figure->actor, figure->copy, link),
              time };
  unsigned char *entry;

  if (find_scratch (posing, key, &entry))
    memcpy (frame, entry + sizeof key, sizeof *frame);
  else
    pose_other (posing, key, frame);
}

static Point
read_other_point (Posing *posing, const Figure *figure, Link link, double time)
{
  Frame frame;

  read_other (posing, figure, link, time, &frame);
  return frame.at;
}

/* Returns whether there is a parent. A template's is for its particles. */
static HOT int
find_frame (Posing *posing, const Figure *figure, const Parent *parent, double time, Frame *frame)
{
  if (parent->link.actor == 0 || figure->detail.is_template)
    {
      *frame = stage_frame;
      return 0;
    }
  read_other (posing, figure, parent->link, time - parent->delay, frame);
  inherit (parent, frame);
  return 1;
}
