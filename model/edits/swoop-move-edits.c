#include "model/edits/swoop-move-edits.h"

#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-played-trip.h"
#include "model/compiler/swoop-settle.h"
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-first-move.h"
#include "model/keying/swoop-track-edits.h"
#include "model/scene/swoop-moves.h"
#include "model/timing/swoop-pauses.h"

#include <glib/gi18n.h>

static guint
find_index (const SwoopScene *draft, guint32 id)
{
  return (guint) swoop_scene_index_of (draft->actors, id);
}

static guint
find_owner (const SwoopScene *draft, guint32 id)
{
  return find_index (draft, swoop_actor_get_owner_id (swoop_scene_find_actor (draft, id)));
}

/* The index after the owner's last move. */
static guint
find_end (const SwoopScene *draft, guint owner)
{
  return owner + 1 + swoop_scene_count_moves (draft, owner);
}

/* The index of the first move from @index on that is not on call, or @end. */
static guint
skip_calls (const SwoopScene *draft, guint index, guint end)
{
  while (index < end && swoop_scene_actor (draft, index)->on_call)
    index++;
  return index;
}

static gboolean
is_endless (const SwoopActor *move)
{
  return !move->on_call && move->repeat != SWOOP_REPEAT_ONCE && move->times == 0;
}

/* How many moves the order plays. */
static guint
count_order (const SwoopScene *draft, guint owner)
{
  guint end = find_end (draft, owner);
  guint count = 0;

  for (guint i = owner; i < end; i = skip_calls (draft, i + 1, end))
    {
      count++;
      if (is_endless (swoop_scene_actor (draft, i)))
        break;
    }
  return count;
}

/* Ends endless moves until the order gets to the move at @index, and has at least @count. */
static void
extend_order (SwoopScene *draft, guint owner, guint index, guint count)
{
  guint end = find_end (draft, owner);
  guint reached = 1;

  for (guint i = owner; i < end; i = skip_calls (draft, i + 1, end), reached++)
    if (is_endless (swoop_scene_actor (draft, i)) && (i < index || reached < count))
      swoop_touch_actor_at (draft, i)->times = 1;
}

/* A track that a move lacks is at rest, so an enlarged actor would shrink as the move began. */
static void
carry_size (SwoopScene *draft, guint owner, guint32 move_id)
{
  static const SwoopTrackKind sizes[] = { SWOOP_TRACK_SCALE_X, SWOOP_TRACK_SCALE_Y, SWOOP_TRACK_ZOOM };
  guint before = find_index (draft, move_id) - 1;
  g_autoptr (SwoopTrip) trip = NULL;

  while (before > owner && swoop_scene_actor (draft, before)->on_call)
    before--;
  trip = swoop_trip_new_in (draft, swoop_scene_actor (draft, before));
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const GArray *stops = trip->tracks[sizes[i]];
      double value = stops->len > 0 ? swoop_stop (stops, stops->len - 1)->value : 1;

      if (value != 1 && value != 0)
        swoop_set_track_key (draft, move_id, sizes[i], 0, value, FALSE);
    }
}

guint32
swoop_add_move (SwoopScene *draft, guint32 id, gboolean on_call)
{
  guint owner = find_owner (draft, id);
  guint end = find_end (draft, owner);
  guint32 owner_id = swoop_scene_actor (draft, owner)->info.id;
  /* Translators: the name of a new move, which is one part of what an actor does. */
  SwoopActor *move = swoop_actor_new (swoop_scene_unique_move_name (draft, owner_id, C_ ("noun", "Move")));
  guint32 move_id = move->info.id;

  move->owner_id = owner_id;
  move->on_call = on_call;
  move->from_here = on_call;
  g_ptr_array_insert (draft->actors, (int) end, move);
  if (!on_call)
    extend_order (draft, owner, end, 0);
  swoop_scene_settle (draft);
  carry_size (draft, owner, move_id);
  return move_id;
}

/* In front of the one that is now at @to. Returns its new index. */
static guint
shift_actor (SwoopScene *draft, guint from, guint to)
{
  guint index = to > from ? to - 1 : to;

  g_ptr_array_insert (draft->actors, (int) index, g_ptr_array_steal_index (draft->actors, from));
  return index;
}

/* Between indices, where either may be the owner's. Returns the move's new one, or -1. */
static int
rearrange (SwoopScene *draft, guint owner, guint from, guint to)
{
  guint end = find_end (draft, owner);
  guint second = skip_calls (draft, owner + 1, end);

  if (from == owner && to <= second)
    return (int) owner;
  if (from == owner)
    return swoop_exchange_first_move (draft, owner, second) ? (int) shift_actor (draft, second, to) : -1;
  if (to != owner)
    return (int) shift_actor (draft, from, to);
  if (!swoop_exchange_first_move (draft, owner, from))
    return -1;
  shift_actor (draft, from, owner + 1);
  return (int) owner;
}

guint32
swoop_place_move (SwoopScene *draft, guint32 id, guint32 next_id)
{
  guint owner = find_owner (draft, id);
  guint from = find_index (draft, id);
  guint count = count_order (draft, owner) + swoop_scene_actor (draft, from)->on_call;
  int index = rearrange (draft, owner, from, next_id ? find_index (draft, next_id) : find_end (draft, owner));

  if (index < 0)
    return 0;
  if (swoop_scene_actor (draft, (guint) index)->on_call)
    swoop_touch_actor_at (draft, (guint) index)->on_call = FALSE;
  extend_order (draft, owner, (guint) index, count);
  swoop_scene_settle (draft);
  return swoop_scene_actor (draft, (guint) index)->info.id;
}

void
swoop_list_move_before (SwoopScene *draft, guint32 id, guint32 next_id)
{
  shift_actor (draft, find_index (draft, id),
               next_id ? find_index (draft, next_id) : find_end (draft, find_owner (draft, id)));
}

guint32
swoop_step_move (SwoopScene *draft, guint32 id, int way)
{
  guint owner = find_owner (draft, id);
  guint end = find_end (draft, owner);
  guint from = find_index (draft, id);
  guint to = way < 0 ? MAX (from, owner + 1) - 1 : MIN (from + 2, end);

  if (!swoop_scene_actor (draft, from)->on_call)
    return swoop_place_move (draft, id, to < end ? swoop_scene_actor (draft, to)->info.id : 0);
  shift_actor (draft, from, MAX (to, owner + 1));
  return id;
}

guint32
swoop_demote_first_move (SwoopScene *draft, guint32 actor_id)
{
  guint owner = find_index (draft, actor_id);
  guint end = find_end (draft, owner);
  guint second = skip_calls (draft, owner + 1, end);

  if (second == end || !swoop_exchange_first_move (draft, owner, second))
    return 0;
  swoop_scene_settle (draft);
  return swoop_scene_actor (draft, second)->info.id;
}

guint32
swoop_put_move_on_call (SwoopScene *draft, guint32 id)
{
  if (!swoop_actor_is_move (swoop_scene_find_actor (draft, id)))
    id = swoop_demote_first_move (draft, id);
  if (id == 0)
    return 0;
  swoop_scene_touch_actor (draft, id)->on_call = TRUE;
  swoop_scene_settle (draft);
  return id;
}

static gboolean
loses_path (const SwoopScene *draft, const SwoopActor *move, const SwoopSelection *selection)
{
  const SwoopPath *path =
      swoop_selection_has (selection, move->path_id) ? swoop_scene_find_path (draft, move->path_id) : NULL;

  return path != NULL && !swoop_scene_is_locked (draft, &path->info);
}

static gboolean
can_take_over (const SwoopScene *draft, const SwoopActor *move, const SwoopSelection *selection)
{
  return !move->on_call && !swoop_selection_has (selection, move->info.id) &&
         !loses_path (draft, move, selection);
}

void
swoop_spare_later_moves (SwoopScene *draft, const SwoopSelection *selection)
{
  for (guint owner = 0; owner < draft->actors->len; owner = find_end (draft, owner))
    {
      const SwoopActor *actor = swoop_scene_actor (draft, owner);
      guint end = find_end (draft, owner);

      if (!loses_path (draft, actor, selection) || swoop_selection_has (selection, actor->info.id) ||
          swoop_scene_is_locked (draft, &actor->info))
        continue;
      for (guint i = owner + 1; i < end; i++)
        if (can_take_over (draft, swoop_scene_actor (draft, i), selection) &&
            swoop_exchange_first_move (draft, owner, i))
          break;
    }
  swoop_scene_settle (draft);
}

gboolean
swoop_move_can_lap (const SwoopActor *move, const SwoopPath *path)
{
  return move->repeat != SWOOP_REPEAT_ONCE || (path != NULL && path->closed);
}

guint
swoop_end_move_near (SwoopScene *draft, guint32 id, double seconds)
{
  SwoopActor *move = swoop_scene_touch_actor (draft, id);
  g_autoptr (SwoopTrip) trip = NULL;
  guint laps = 1;

  if (move->repeat == SWOOP_REPEAT_ONCE)
    move->repeat = SWOOP_REPEAT_LOOP;
  trip = swoop_trip_new_in (draft, move);
  if (trip->clock.repeats)
    {
      double time = swoop_trip_clock_time (trip, fmax (seconds, 0));

      laps = (guint) CLAMP (round ((time - trip->clock.intro) / trip->clock.cycle), 1, SWOOP_MAX_TIMES);
    }
  move->times = laps;
  swoop_scene_settle (draft);
  return laps;
}
