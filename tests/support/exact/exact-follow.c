#include "exact-follow.h"

#define STEP 0.005

/* How far inside a step its ends are read, so that they are on its own side of any jump. */
#define INSIDE 1e-11

typedef struct
{
  ExactPoint position, velocity;
} State;

struct ExactFollower
{
  json_t *follow;
  ExactPoint offset;
  ExactSightFunc look;
  gpointer data;
  ExactPoint zone; /* the centre of the dead zone, after the last step */
  GArray *states;  /* at the start of each step */
};

static double
read_item (const ExactFollower *follower, const char *name, size_t index)
{
  return json_number_value (json_array_get (json_object_get (follower->follow, name), index));
}

static double
keep_within (double value, double low, double size, double margin)
{
  return size < 2 * margin ? low + size / 2 : CLAMP (value, low + margin, low + size - margin);
}

static ExactPoint
keep_in_bounds (const ExactFollower *follower, ExactPoint point, ExactPoint half_view)
{
  if (json_object_get (follower->follow, "bounds") == NULL)
    return point;
  point += follower->offset;
  return keep_within (creal (point), read_item (follower, "bounds", 0), read_item (follower, "bounds", 2),
                      creal (half_view)) +
         I * keep_within (cimag (point), read_item (follower, "bounds", 1), read_item (follower, "bounds", 3),
                          cimag (half_view)) -
         follower->offset;
}

static ExactPoint
push_zone (ExactFollower *follower, ExactSight sight, ExactPoint velocity)
{
  ExactPoint ahead = sight.leader + exact_number (follower->follow, "look_ahead", 0) * velocity;
  double width = read_item (follower, "dead_zone", 0), height = read_item (follower, "dead_zone", 1);

  follower->zone = keep_within (creal (follower->zone), creal (ahead) - width / 2, width, 0) +
                   I * keep_within (cimag (follower->zone), cimag (ahead) - height / 2, height, 0);
  return keep_in_bounds (follower, follower->zone, sight.half_view);
}

/* How @state changes in a second. */
static State
get_change (const ExactFollower *follower, State state, ExactPoint goal)
{
  double rate = 2 / exact_number (follower->follow, "lag", 0.5);

  return (State){ state.velocity, rate * rate * (goal - state.position) - 2 * rate * state.velocity };
}

static State
advance (State state, State change, double seconds)
{
  return (State){ state.position + change.position * seconds, state.velocity + change.velocity * seconds };
}

/* By the classical Runge–Kutta method. */
static void
take_step (ExactFollower *follower)
{
  double time = (follower->states->len - 1) * STEP, width = STEP - 2 * INSIDE;
  ExactSight first = follower->look (time + INSIDE, follower->data);
  ExactSight middle = follower->look (time + STEP / 2, follower->data);
  ExactSight last = follower->look (time + STEP - INSIDE, follower->data);
  ExactPoint early =
      push_zone (follower, first, (4 * middle.leader - 3 * first.leader - last.leader) / width);
  ExactPoint halfway = push_zone (follower, middle, (last.leader - first.leader) / width);
  ExactPoint late = push_zone (follower, last, (3 * last.leader + first.leader - 4 * middle.leader) / width);
  State state = g_array_index (follower->states, State, follower->states->len - 1);
  State a = get_change (follower, state, early);
  State b = get_change (follower, advance (state, a, STEP / 2), halfway);
  State c = get_change (follower, advance (state, b, STEP / 2), halfway);
  State d = get_change (follower, advance (state, c, STEP), late);

  state = advance (advance (advance (advance (state, a, STEP / 6), b, STEP / 3), c, STEP / 3), d, STEP / 6);
  g_array_append_val (follower->states, state);
}

ExactFollower *
exact_follower_new (json_t *follow, ExactPoint offset, ExactSightFunc look, gpointer data)
{
  ExactFollower *follower = g_new (ExactFollower, 1);
  ExactSight sight = look (0, data);
  State first = { 0 };

  *follower =
      (ExactFollower){ follow, offset, look, data, sight.leader, g_array_new (FALSE, FALSE, sizeof (State)) };
  first.position = keep_in_bounds (follower, sight.leader, sight.half_view);
  g_array_append_val (follower->states, first);
  return follower;
}

void
exact_follower_free (ExactFollower *follower)
{
  g_array_unref (follower->states);
  g_free (follower->data);
  g_free (follower);
}

/* Within a step, by Hermite's cubic. */
ExactPoint
exact_follower_at (ExactFollower *follower, double time, ExactPoint *velocity)
{
  guint index = (guint) (time / STEP);
  double u = time / STEP - index;
  ExactPoint position;
  State a, b;

  while (follower->states->len < index + 2)
    take_step (follower);
  a = g_array_index (follower->states, State, index);
  b = g_array_index (follower->states, State, index + 1);
  position = a.position + (b.position - a.position) * u * u * (3 - 2 * u) +
             STEP * u * (1 - u) * (a.velocity * (1 - u) - b.velocity * u);
  *velocity = (b.position - a.position) * 6 * u * (1 - u) / STEP + a.velocity * (1 - u) * (1 - 3 * u) +
              b.velocity * u * (3 * u - 2);
  if (json_object_get (follower->follow, "bounds") == NULL)
    return position;
  return keep_in_bounds (follower, position, follower->look (time, follower->data).half_view);
}
