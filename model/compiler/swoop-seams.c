#include "compiler/swoop-seams.h"

#include "compiler/swoop-pieces.h"
#include "compiler/swoop-travel.h"
#include "swoop-number.h"

#include <glib/gi18n.h>

/* Smaller jumps than these do not show. */
#define LEAST_PIXELS 0.01
#define LEAST_DEGREES 0.05
#define LEAST_RATIO 0.001
#define LEAST_CORNER 1 /* degrees */

/* The values with which a track's cycle begins and ends. */
typedef struct
{
  double first, last;
} Ends;

static Ends
get_ends (const GArray *stops, const SwoopClock *clock)
{
  return (Ends){ swoop_stops_value_at (stops, clock->intro), swoop_last_stop (stops)->value };
}

static gboolean
loops (const SwoopClock *clock)
{
  return clock->repeats && clock->back_count == 0;
}

/* How far the offset tracks on the actor's own clock jump. */
static SwoopVec
get_offset_jump (const SwoopActor *actor, const SwoopTrip *trip)
{
  double jump[2] = { 0, 0 };

  for (SwoopTrackKind kind = SWOOP_TRACK_X; kind <= SWOOP_TRACK_Y; kind++)
    if (trip->tracks[kind]->len > 0 && !actor->tracks[kind].own_period)
      {
        Ends ends = get_ends (trip->tracks[kind], &trip->clock);

        jump[kind - SWOOP_TRACK_X] = ends.first - ends.last;
      }
  return swoop_vec (jump[0], jump[1]);
}

static SwoopVec
get_path_jump (const SwoopOutline *outline, const SwoopTrip *trip)
{
  if (outline == NULL)
    return swoop_vec (0, 0);
  return swoop_vec_sub (swoop_outline_point (outline, swoop_stop (trip->stops, trip->first_repeated)->value),
                        swoop_outline_point (outline, swoop_last_stop (trip->stops)->value));
}

static void
warn_of_position (GPtrArray *warnings, const SwoopActor *actor, const SwoopOutline *outline, double pixels)
{
  g_ptr_array_add (
      warnings,
      g_strdup_printf (
          outline->closed
              ? _ ("“%s” jumps %s px when its loop starts over. End its keys where the loop begins, or "
                   "use ping-pong.")
              : _ ("“%s” jumps %s px when its loop starts over. Close its path, end its keys where the "
                   "loop begins, or use ping-pong."),
          actor->label.name, swoop_number_rounded (pixels, 2).text));
}

/* Where a loop snaps round other corners too, the one at its seam is no news. */
static void
check_facing (GPtrArray *warnings, const SwoopActor *actor, const SwoopOutline *outline,
              const SwoopTrip *trip)
{
  g_autoptr (SwoopCurve) heading = swoop_fit_heading (outline, trip, SWOOP_ORIENT_PATH, LEAST_CORNER);
  double seam = swoop_stop (trip->stops, trip->first_repeated)->leave, found = 0;

  for (double at = heading ? heading->repeat_from : 0;
       heading != NULL && at < heading->end - SWOOP_BREAK_SLACK;)
    {
      guint index = swoop_pieces_find (heading, at);
      double jump;

      at = swoop_curve_break (heading, index + 1);
      jump = fabs (
          remainder (swoop_pieces_value (heading, at).x - swoop_curve_piece_end (heading, index).x, 360));
      if (jump <= LEAST_CORNER)
        continue;
      if (fabs (remainder (at - seam, trip->clock.cycle)) > 1e-6)
        return;
      found = jump;
    }
  if (found > 0 && !swoop_stop (trip->stops, trip->first_repeated)->faces &&
      !swoop_last_stop (trip->stops)->faces)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("“%s” snaps round by %s° when its loop starts over. Smooth or round "
                                         "the path there, or give it a turn rate."),
                                      actor->label.name, swoop_number_rounded (found, 1).text));
}

static void
check_track (GPtrArray *warnings, const SwoopActor *actor, const SwoopTrip *trip, SwoopTrackKind kind)
{
  Ends ends = get_ends (trip->tracks[kind], &trip->track_clocks[kind]);
  gboolean turns = kind == SWOOP_TRACK_ROTATION;
  double jump = turns ? remainder (ends.last - ends.first, 360) : ends.last - ends.first;

  if (fabs (jump) <= (turns ? LEAST_DEGREES : kind <= SWOOP_TRACK_Z ? LEAST_PIXELS : LEAST_RATIO))
    return;
  if (kind == SWOOP_TRACK_ZOOM)
    ends = (Ends){ exp (ends.first), exp (ends.last) };
  g_ptr_array_add (
      warnings,
      /* Translators: the name of a track, that of an actor, and two numbers. */
      g_strdup_printf (
          turns ? _ ("The %s track of “%s” jumps from %s° to %s° when its loop starts over. End it a whole "
                     "number of turns from where it begins, or use ping-pong.")
                : _ ("The %s track of “%s” jumps from %s to %s when its loop starts over. End it on the "
                     "value that it begins with, or use ping-pong."),
          _ (swoop_track_infos[kind].label), actor->label.name, swoop_number_rounded (ends.last, 3).text,
          swoop_number_rounded (ends.first, 3).text));
}

void
swoop_check_seams (GPtrArray *warnings, const SwoopActor *actor, const SwoopOutline *outline,
                   const SwoopTrip *trip)
{
  SwoopVec jump = loops (&trip->clock) ? get_path_jump (outline, trip) : swoop_vec (0, 0);
  gboolean jumps = swoop_vec_length (jump) > LEAST_PIXELS;
  gboolean made_up =
      jumps && swoop_vec_length (swoop_vec_add (jump, get_offset_jump (actor, trip))) <= LEAST_PIXELS;

  if (outline != NULL && jumps && !made_up)
    warn_of_position (warnings, actor, outline, swoop_vec_length (jump));
  else if (outline != NULL && loops (&trip->clock) && actor->orient == SWOOP_ORIENT_PATH &&
           actor->turn_rate == 0)
    check_facing (warnings, actor, outline, trip);
  for (SwoopTrackKind kind = 0; kind < SWOOP_TRACK_CLIP; kind++)
    if (trip->tracks[kind]->len > 0 && loops (&trip->track_clocks[kind]) &&
        !(made_up && kind <= SWOOP_TRACK_Y && !actor->tracks[kind].own_period))
      check_track (warnings, actor, trip, kind);
}
