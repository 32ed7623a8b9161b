#include "model/compiler/swoop-seams.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-travel.h"
#include "model/timing/swoop-slots.h"

#include <glib/gi18n.h>

#define LEAST_CORNER 1 /* degrees */

/* The values that are seen as a cycle begins, and as it ends. */
typedef struct
{
  double first, last;
} Ends;

static Ends
get_ends (const GArray *stops, const SwoopClock *clock)
{
  return (Ends){ swoop_stops_value_after (stops, clock->intro),
                 swoop_stops_value_before (stops, clock->length) };
}

static gboolean
loops (const SwoopClock *clock)
{
  return clock->repeats && !clock->mirrors;
}

/* Something that is keyed to jump within its cycle, such as a blink, may jump at the seam too. */
static gboolean
jumps_within_cycle (const GArray *stops, const SwoopClock *clock)
{
  for (guint i = 1; i < stops->len; i++)
    {
      const SwoopStop *to = swoop_stop (stops, i);

      if (to->value != to[-1].value && swoop_stop_is_jumped_to (to) &&
          to->arrive > clock->intro + SWOOP_INSTANT && to->arrive < clock->length - SWOOP_INSTANT)
        return TRUE;
    }
  return FALSE;
}

/* How far a track jumps, if it is on the actor's own clock. */
static double
get_track_jump (const SwoopActor *actor, const SwoopTrip *trip, SwoopTrackKind kind)
{
  Ends ends;

  if (trip->tracks[kind]->len == 0 || actor->tracks[kind].own_period)
    return 0;
  ends = get_ends (trip->tracks[kind], &trip->clock);
  return ends.first - ends.last;
}

static SwoopVec
get_offset_jump (const SwoopActor *actor, const SwoopTrip *trip)
{
  return swoop_vec (get_track_jump (actor, trip, SWOOP_TRACK_X), get_track_jump (actor, trip, SWOOP_TRACK_Y));
}

static SwoopVec
get_path_jump (const SwoopOutline *outline, Ends distances)
{
  return swoop_vec_sub (swoop_outline_point (outline, distances.first),
                        swoop_outline_point (outline, distances.last));
}

/* Whether the copies are seen in their slots as the cycle ends, and not as it begins. */
static gboolean
leaves_slots (const SwoopTrip *trip)
{
  guint leg = swoop_trip_find_approach_leg (trip);
  const SwoopStop *to = swoop_stop (trip->stops, leg);

  if (leg == 0 || to->arrive <= trip->clock.intro + SWOOP_INSTANT)
    return FALSE;
  if (to->arrive < trip->clock.length - SWOOP_INSTANT)
    return TRUE;
  return !swoop_stop_is_jumped_to (to);
}

/* The jumps of the copies, in pixels; 0 where there are none. */
typedef struct
{
  double plain;       /* of those that keep to the path */
  double least, most; /* of those that come from a slot */
} CopyJumps;

/* @jump is that of a copy that keeps to the path. */
static CopyJumps
measure_copies (const SwoopActor *actor, const SwoopOutline *outline, const SwoopTrip *trip, SwoopVec jump)
{
  SwoopVec end = swoop_outline_point (outline, swoop_last_stop (trip->stops)->value);
  gboolean ends_in_slots =
      !swoop_actor_is_move (actor) && !swoop_actor_marks_slots (actor) && leaves_slots (trip);
  guint slotted = ends_in_slots ? swoop_actor_count_slotted (actor) : 0;
  CopyJumps jumps = { .plain = slotted < swoop_actor_count_copies (actor) ? swoop_vec_length (jump) : 0 };

  for (guint copy = 0; copy < slotted; copy++)
    {
      SwoopVec shift = swoop_actor_slot_shift (actor, end, copy);
      double pixels = swoop_vec_distance (jump, shift);

      if (swoop_vec_length (shift) <= SWOOP_LEAST_PIXELS)
        jumps.plain = swoop_vec_length (jump);
      else if (pixels > SWOOP_LEAST_PIXELS)
        {
          jumps.least = jumps.most > 0 ? fmin (jumps.least, pixels) : pixels;
          jumps.most = fmax (jumps.most, pixels);
        }
    }
  return jumps;
}

static void
warn_of_path (GPtrArray *warnings, const SwoopActor *actor, const SwoopOutline *outline,
              const SwoopTrip *trip, double pixels)
{
  Ends keyed = { swoop_stop (trip->stops, trip->first_repeated)->value,
                 swoop_last_stop (trip->stops)->value };
  const char *format;

  if (swoop_vec_length (get_path_jump (outline, keyed)) <= SWOOP_LEAST_PIXELS)
    {
      if (jumps_within_cycle (trip->stops, &trip->clock))
        return;
      format =
          _ ("“%s” jumps %s px when its loop starts over. Give the leg there some time, and an ease other "
             "than hold.");
    }
  else if (outline->closed)
    format = _ ("“%s” jumps %s px when its loop starts over. End its keys where the loop begins, or "
                "use ping-pong.");
  else
    format = _ ("“%s” jumps %s px when its loop starts over. Close its path, end its keys where the "
                "loop begins, or use ping-pong.");
  g_ptr_array_add (warnings,
                   g_strdup_printf (format, actor->info.name, swoop_number_rounded (pixels, 2).text));
}

static void
warn_of_slots (GPtrArray *warnings, const SwoopActor *actor, CopyJumps jumps)
{
  char *warning;

  if (jumps.most - jumps.least <= SWOOP_LEAST_PIXELS)
    warning = g_strdup_printf (_ ("“%s” jumps %s px when its loop starts over, because it ends in a slot. "
                                  "Play it once, or use ping-pong."),
                               actor->info.name, swoop_number_rounded (jumps.most, 2).text);
  else
    warning = g_strdup_printf (_ ("“%s” jumps %s to %s px when its loop starts over, because its copies end "
                                  "in slots. Play it once, or use ping-pong."),
                               actor->info.name, swoop_number_rounded (jumps.least, 2).text,
                               swoop_number_rounded (jumps.most, 2).text);
  g_ptr_array_add (warnings, warning);
}

/* Where a loop snaps round other corners too, the one at its seam is no news. */
static void
check_facing (GPtrArray *warnings, const SwoopFitting *fitting)
{
  const SwoopActor *actor = fitting->actor;
  const SwoopTrip *trip = fitting->trip;
  g_autoptr (SwoopCurve) heading = swoop_fit_heading (fitting, SWOOP_ORIENT_PATH, LEAST_CORNER);
  const SwoopStop *seam = swoop_stop (trip->stops, trip->first_repeated);
  double found = 0;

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
      if (found > 0 || (fabs (remainder (at - seam->arrive, trip->clock.cycle)) > SWOOP_INSTANT &&
                        fabs (remainder (at - seam->leave, trip->clock.cycle)) > SWOOP_INSTANT))
        return;
      found = jump;
    }
  if (found > 0)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("“%s” snaps round by %s° when its loop starts over. Smooth or round "
                                         "the path there, or give it a turn rate."),
                                      actor->info.name, swoop_number_rounded (found, 1).text));
}

/* Returns whether the keys' shifts decide if the loop jumps, and not where those keys are drawn. */
static gboolean
check_shifts (GPtrArray *warnings, const SwoopActor *actor, const SwoopTrip *trip)
{
  const SwoopKey *first = swoop_actor_key (actor, trip->first_repeated);
  const SwoopKey *last = swoop_actor_key (actor, actor->keys->len - 1);

  if (first->to_id == last->to_id && first->with_id == last->with_id && first->slot == last->slot)
    return first->to_id != 0 || first->slot;
  g_ptr_array_add (
      warnings,
      g_strdup_printf (_ ("“%s” jumps when its loop starts over, because the loop’s first and "
                          "last keys have different targets. Give them the same, or use ping-pong."),
                       actor->info.name));
  return TRUE;
}

/* Warns of the path's and the slots' jumps, or if there are none of the facing's. Returns whether they cancel
 * those of the offset tracks. */
static gboolean
check_trip (GPtrArray *warnings, const SwoopFitting *fitting)
{
  const SwoopActor *actor = fitting->actor;
  const SwoopOutline *outline = fitting->outline;
  const SwoopTrip *trip = fitting->trip;
  SwoopVec path_jump = get_path_jump (outline, get_ends (trip->stops, &trip->clock));
  CopyJumps jumps =
      measure_copies (actor, outline, trip, swoop_vec_add (path_jump, get_offset_jump (actor, trip)));
  guint count = warnings->len;

  if (check_shifts (warnings, actor, trip))
    return FALSE;
  if (jumps.plain > SWOOP_LEAST_PIXELS && swoop_vec_length (path_jump) > SWOOP_LEAST_PIXELS)
    warn_of_path (warnings, actor, outline, trip, jumps.plain);
  if (jumps.most > 0)
    warn_of_slots (warnings, actor, jumps);
  if (warnings->len == count && actor->orient == SWOOP_ORIENT_PATH && actor->turn_rate == 0)
    check_facing (warnings, fitting);
  return jumps.plain <= SWOOP_LEAST_PIXELS && jumps.most == 0;
}

static gboolean
differ (SwoopTrackKind kind, Ends ends)
{
  const SwoopTrackUnit *unit = swoop_track_infos[kind].unit;
  double jump = ends.last - ends.first;

  if (unit->is_angle)
    jump = remainder (jump, 360);
  return fabs (jump) > unit->least_seen;
}

static void
check_track (GPtrArray *warnings, const SwoopActor *actor, const SwoopTrip *trip, SwoopTrackKind kind)
{
  const GArray *stops = trip->tracks[kind];
  const SwoopClock *clock = &trip->track_clocks[kind];
  Ends ends = get_ends (stops, clock);
  Ends keyed = { swoop_stops_value_at (stops, clock->intro), swoop_last_stop (stops)->value };
  const char *format;

  if (!differ (kind, ends))
    return;
  if (!differ (kind, keyed))
    {
      if (jumps_within_cycle (stops, clock))
        return;
      /* Translators: the name of a track, that of an actor, and two numbers. */
      format =
          _ ("The %s track of “%s” jumps from %s to %s when its loop starts over. Give its last key some "
             "time, and an ease other than hold.");
    }
  else if (swoop_track_infos[kind].unit->is_angle)
    /* Translators: the name of a track, that of an actor, and two numbers. */
    format = _ ("The %s track of “%s” jumps from %s° to %s° when its loop starts over. End it a whole "
                "number of turns from where it begins, or use ping-pong.");
  else
    format = _ ("The %s track of “%s” jumps from %s to %s when its loop starts over. End it on the "
                "value that it begins with, or use ping-pong.");
  ends = (Ends){ swoop_track_from_eased (kind, ends.first), swoop_track_from_eased (kind, ends.last) };
  g_ptr_array_add (warnings, g_strdup_printf (format, _ (swoop_track_infos[kind].label), actor->info.name,
                                              swoop_number_rounded (ends.last, 3).text,
                                              swoop_number_rounded (ends.first, 3).text));
}

void
swoop_check_seams (GPtrArray *warnings, const SwoopFitting *fitting)
{
  const SwoopActor *actor = fitting->actor;
  const SwoopTrip *trip = fitting->trip;
  gboolean starts_over = actor->times != 1;
  gboolean made_up =
      starts_over && fitting->outline != NULL && loops (&trip->clock) && check_trip (warnings, fitting);

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (swoop_track_holds_numbers (kind) && trip->tracks[kind]->len > 0 &&
        loops (&trip->track_clocks[kind]) && (starts_over || actor->tracks[kind].own_period) &&
        !(made_up && swoop_track_infos[kind].is_pan && !actor->tracks[kind].own_period))
      check_track (warnings, actor, trip, kind);
}
