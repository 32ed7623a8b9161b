/* The record of an emitter */

#define MAX_EMIT_DEPTH 4
#define MAX_EMIT_COUNT 100000
#define MAX_VOLLEYS 100000
#define MAX_SPEEDS 64
#define MIN_RATE 0.001
#define MAX_RATE 1000
#define MAX_SPEED_JITTER 0.99

typedef struct
{
  uint32_t cue, template_index, count, volleys;
  Link aim;
  double arc, angle, interval, spin, radius, life, gravity_x, gravity_y;
  double jitter_angle, jitter_speed, jitter_position, jitter_scale;
  uint32_t seed, unused;
  List speeds;
  double reach;
} Emitter;

/* Returns 0 if that cue emits nothing. */
static int
find_emitter (const unsigned char *bytes, List emitters, int cue, Emitter *emitter)
{
  int low = 0, high = (int) emitters.count;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (!READ_ENTRY (bytes, emitters, middle, *emitter))
        return 0;
      if (emitter->cue == (uint32_t) cue)
        return 1;
      if (emitter->cue < (uint32_t) cue)
        low = middle + 1;
      else
        high = middle;
    }
  return 0;
}
