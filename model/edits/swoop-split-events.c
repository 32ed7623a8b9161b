/* Sharing an actor's events out among the parts of its path, so that each fires as often as it did. */
#include "model/base/swoop-search.h"
#include "model/edits/swoop-split-part.h"
#include "model/keying/swoop-event-edits.h"

/* On a cut, the moment belongs to the part by which the actor arrives. */
static gboolean
owns_time (const SwoopSplitPart *part, double time)
{
  SwoopIndexSearch search = swoop_index_search (-1, (gssize) part->steps->len - 1);

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, swoop_split_part_step (part, search.guess)->arrive +
                                                swoop_split_part_step (part, search.guess)->key.wait <
                                            time - 1e-6);
  return swoop_split_part_owns (part, search.high);
}

static GArray *
list_own_times (const SwoopSplitPart *part, const SwoopCue *event)
{
  g_autoptr (GArray) all =
      swoop_list_event_times (event, part->trip, swoop_path_get_outline (part->cuts->path));
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < all->len; i++)
    if (owns_time (part, g_array_index (all, double, i)))
      g_array_append_val (times, g_array_index (all, double, i));
  return times;
}

static gboolean
same_times (const SwoopSplitPart *part, const GArray *old, const GArray *times, double shift)
{
  if (old->len != times->len)
    return FALSE;
  for (guint i = 0; i < old->len && !swoop_cuts_sharpen (part->cuts); i++)
    if (fabs (g_array_index (old, double, i) - shift - g_array_index (times, double, i)) > 1e-3)
      return FALSE;
  return TRUE;
}

/* Finds the event's place on the part. It has none if a jump back to the part's start would fire it too. */
static gboolean
move_event (const SwoopSplitPart *part, const SwoopTrip *trip, SwoopCue *event, const GArray *times,
            double shift)
{
  for (int side = 1; side >= -1; side -= 2)
    {
      int cell = swoop_cuts_find_cell (part->cuts, event->when, side);
      SwoopCue moved = *event;
      g_autoptr (GArray) moved_times = NULL;

      if (swoop_cuts_cell_part (part->cuts, cell) != part->index)
        continue;
      moved.when = swoop_split_part_place (part, event->when, cell);
      moved_times = swoop_list_event_times (&moved, trip, swoop_path_get_outline (part->path));
      if (same_times (part, times, moved_times, shift))
        {
          *event = moved;
          return TRUE;
        }
    }
  return FALSE;
}

/* An event after the last key lengthens the cycle. On the parts that lose it, a track key that changes
 * nothing does so instead: a wait or a leg would be treated otherwise on the way back. */
static void
keep_cycle (const SwoopSplitPart *part, SwoopActor *actor)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new (actor, part->path);
  double length = part->trip->clock.length;
  SwoopTrackKind track = 0;

  if (actor->repeat == SWOOP_REPEAT_ONCE || trip->clock.length > length - 1e-6 ||
      length < swoop_last_stop (part->trip->stops)->leave + 1e-6)
    return;
  while (track < SWOOP_N_TRACKS && (actor->tracks[track].own_period || !swoop_track_holds_numbers (track)))
    track++;
  if (track < SWOOP_N_TRACKS)
    g_array_append_vals (
        actor->tracks[track].keys,
        &(SwoopTrackKey){ swoop_new_id (), FALSE, length, swoop_trip_track_value (trip, track, length) }, 1);
}

void
swoop_split_part_events (const SwoopSplitPart *part, const SwoopActor *old, SwoopActor *actor)
{
  g_autoptr (GArray) events = g_array_copy (actor->events);
  g_autoptr (SwoopTrip) trip = NULL;
  double shift = actor->start - old->start;

  g_array_set_size (actor->events, 0);
  trip = swoop_trip_new (actor, part->path);
  for (guint i = 0; i < events->len; i++)
    {
      SwoopCue event = g_array_index (events, SwoopCue, i);
      g_autoptr (GArray) times = list_own_times (part, &event);

      if (swoop_cue_repeats (&event) || (event.trigger == SWOOP_TRIGGER_AT && times->len > 0 &&
                                         move_event (part, trip, &event, times, shift)))
        g_array_append_val (actor->events, event);
      else
        swoop_append_timed_events (actor->events, &event, times, shift);
    }
  keep_cycle (part, actor);
}
