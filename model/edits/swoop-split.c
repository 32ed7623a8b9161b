/* Cutting a path at nodes. */
#include "model/edits/swoop-split.h"

#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/edits/swoop-split-part.h"
#include "model/scene/swoop-moves.h"

static double
leg_length (const SwoopPath *path, double from, double to)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);

  return fabs (swoop_outline_place_to_distance (outline, to) -
               swoop_outline_place_to_distance (outline, from));
}

static gboolean
has_track_keys (const SwoopActor *actor)
{
  for (guint track = 0; track < SWOOP_N_TRACKS; track++)
    if (actor->tracks[track].keys->len > 0)
      return TRUE;
  return FALSE;
}

/* While the trip is on other parts, the actor stands still. Of the keys there it needs only those that set
 * the length of its cycle and of the way back. */
static void
split_keys (const SwoopSplitPart *part, SwoopActor *actor, guint entry)
{
  gboolean once = actor->repeat == SWOOP_REPEAT_ONCE, alone = TRUE;
  guint first = once && !has_track_keys (actor) ? entry : 0;
  double place = swoop_split_part_place (part, swoop_split_part_step (part, entry)->key.at,
                                         swoop_split_part_step (part, entry)->cell);
  double time = swoop_split_part_step (part, first)->arrive;

  for (guint i = 0; i < part->steps->len; i++)
    alone &= swoop_split_part_owns (part, i);
  if (first > 0)
    actor->start = swoop_round (actor->start + time, 9);
  for (guint i = 0; i < actor->holds->len && first > 0; i++)
    swoop_hold (actor->holds, i)->time = swoop_round (swoop_hold (actor->holds, i)->time - time, 9);
  actor->loop_from = 0;
  g_array_set_size (actor->keys, 0);
  for (guint i = first; i < part->steps->len; i++)
    {
      const SwoopTripStep *step = swoop_split_part_step (part, i);
      SwoopKey key = swoop_split_part_owns (part, i) ? step->key : swoop_key (place);
      gboolean enters = !swoop_split_part_owns (part, i) || (i > 0 && !swoop_split_part_owns (part, i - 1));

      if (!swoop_split_part_owns (part, i) && i > 0 &&
          (once || (!step->begins_cycle && i + 1 < part->steps->len)))
        continue;
      if (swoop_split_part_owns (part, i))
        key.at = swoop_split_part_place (part, key.at, step->cell);
      key.wait = step->key.wait;
      if (enters)
        key.ease = (SwoopEase){ key.at == place ? SWOOP_EASE_LINEAR : SWOOP_EASE_HOLD };
      /* A rounded corner is sharp once cut. The longer legs must not put the parts out of step. */
      if (i > first &&
          (enters || (!alone && fabs (leg_length (part->path, place, key.at) -
                                      leg_length (part->cuts->path, step[-1].key.at, step->key.at)) > 1e-4)))
        {
          key.pace = SWOOP_PACE_DURATION;
          key.pace_value = swoop_round (fmax (step->arrive - time, 0), 9);
        }
      else if (enters)
        {
          key.pace = SWOOP_PACE_ACTOR;
          key.pace_value = 0;
          key.jump = (SwoopJump){ 0 };
        }
      if (step->begins_cycle)
        actor->loop_from = actor->keys->len;
      g_array_append_val (actor->keys, key);
      place = key.at;
      time = step->arrive + key.wait;
    }
}

/* How far from @time the actor first comes to @place; endless if that is on another leg. */
static double
lateness (const SwoopTrip *trip, const SwoopPath *path, double place, double time)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);
  guint leg;
  double first = swoop_stops_first_time (
      trip->stops, swoop_trip_reach (trip, outline, swoop_outline_place_to_distance (outline, place)), &leg);

  if (leg >= trip->stops->len || time > swoop_stop (trip->stops, leg)->arrive + 1e-6 ||
      (leg > 0 && time < swoop_stop (trip->stops, leg - 1)->leave - 1e-6))
    return INFINITY;
  return fabs (first - time);
}

/* Finds a pin's place on the part. It has none if it is on another part, or if the actor would now get there
 * on an earlier lap. */
static gboolean
move_pin (const SwoopSplitPart *part, const SwoopTrip *trip, double *place, double time)
{
  double old = *place, least = swoop_cuts_sharpen (part->cuts) ? G_MAXDOUBLE : 1e-4;
  gboolean found = FALSE;

  for (int side = -1; side <= 1; side += 2)
    {
      int cell = swoop_cuts_find_cell (part->cuts, old, side);
      double moved = swoop_split_part_place (part, old, cell),
             late = lateness (trip, part->path, moved, time);

      if (swoop_cuts_cell_part (part->cuts, cell) == part->index && late < least)
        {
          *place = moved;
          least = late;
          found = TRUE;
        }
    }
  return found;
}

/* The new keys, timed as the old ones were wherever a cut corner made a leg longer. */
static SwoopTrip *
time_new_keys (const SwoopSplitPart *part, const SwoopActor *actor)
{
  SwoopTrip *trip = swoop_trip_new (actor, part->path);

  for (guint i = 0; i < part->steps->len; i++)
    if (!swoop_split_part_owns (part, i))
      return trip;
  for (guint i = 0; i < part->steps->len; i++)
    {
      swoop_stop (trip->stops, i)->arrive = swoop_split_part_step (part, i)->arrive;
      swoop_stop (trip->stops, i)->leave =
          swoop_split_part_step (part, i)->arrive + swoop_split_part_step (part, i)->key.wait;
    }
  return trip;
}

static void
split_pins (const SwoopSplitPart *part, SwoopActor *actor)
{
  g_autoptr (SwoopTrip) trip = time_new_keys (part, actor);

  for (guint track = 0; track < SWOOP_N_TRACKS; track++)
    for (guint i = 0; i < part->trip->tracks[track]->len; i++)
      {
        const SwoopStop *stop = swoop_stop (part->trip->tracks[track], i);
        SwoopTrackKey *key = swoop_track_key (&actor->tracks[track], stop->key);

        if (key->pinned && !move_pin (part, trip, &key->when, stop->arrive))
          {
            key->pinned = FALSE;
            key->when = swoop_round (stop->arrive, 9);
          }
      }
}

/* The part of a move is a move that carries on from the part @before it. */
static void
continue_move (const SwoopScene *draft, SwoopActor *before, SwoopActor *move)
{
  move->info.name = swoop_scene_unique_move_name (draft, move->owner_id, move->info.name);
  move->blend = 0;
  if (before->on_call)
    before->then_id = move->info.id;
}

/* An actor's later moves come after the last part of its first. */
static void
hand_on_moves (SwoopScene *draft, guint32 old_id, guint32 new_id)
{
  for (guint i = 0; i < draft->actors->len && old_id != new_id; i++)
    if (swoop_scene_actor (draft, i)->owner_id == old_id)
      {
        SwoopActor *move = swoop_touch_actor_at (draft, i);

        move->owner_id = new_id;
        if (move->then_id == old_id)
          move->then_id = new_id;
      }
}

/* The actor at @index stays on the part where it begins. Clones for the other parts follow it in the list. */
static void
split_actor (SwoopScene *draft, guint index, const SwoopCuts *cuts, guint first_path)
{
  g_autoptr (SwoopActor) old = swoop_actor_ref (swoop_scene_actor (draft, index));
  g_autoptr (SwoopTrip) trip = swoop_trip_new (old, cuts->path);
  g_autoptr (GArray) steps = swoop_cut_trip (cuts, old, trip);
  g_autofree gboolean *served = g_new0 (gboolean, cuts->parts);
  SwoopSplitPart part = { cuts, trip, steps };

  for (guint i = 0; i < steps->len; i++)
    {
      SwoopActor *actor;

      part.index = swoop_cuts_cell_part (cuts, swoop_split_part_step (&part, i)->cell);
      if (served[part.index])
        continue;
      served[part.index] = TRUE;
      part.path = swoop_scene_path (draft, first_path + part.index);
      actor = i == 0 ? swoop_touch_actor_at (draft, index) : swoop_actor_clone (old);
      if (i > 0)
        {
          actor->info.group_id = swoop_widen_source (draft, old->info.id);
          if (swoop_actor_is_move (old))
            continue_move (draft, swoop_touch_actor_at (draft, index), actor);
          else
            actor->info.name = swoop_scene_unique_name (draft->actors, old->info.name);
          g_ptr_array_insert (draft->actors, ++index, actor);
        }
      actor->path_id = part.path->info.id;
      split_keys (&part, actor, i);
      split_pins (&part, actor);
      swoop_split_part_events (&part, old, actor);
      /* Copies make for their slots over the trip's last leg, and no other. */
      if (!swoop_split_part_owns (&part, steps->len - 1))
        g_array_set_size (actor->copies.slots, 0);
    }
  hand_on_moves (draft, old->info.id, swoop_scene_actor (draft, index)->info.id);
}

void
swoop_cut_path (SwoopScene *draft, const SwoopCuts *cuts)
{
  guint index = swoop_scene_index_of (draft->paths, cuts->path->info.id);
  g_autoptr (SwoopPath) old = g_ptr_array_steal_index (draft->paths, index);

  for (guint i = 0; i < cuts->parts; i++)
    {
      SwoopPath *part = swoop_path_slice (old, cuts->nodes[i], cuts->nodes[i + 1]);

      if (i > 0)
        {
          part->info.id = swoop_new_id ();
          part->info.name = swoop_scene_unique_name (draft->paths, old->info.name);
          swoop_path_node (part, 0)->id = swoop_new_id ();
        }
      if (old->closed && i + 1 == cuts->parts)
        swoop_path_node (part, part->nodes->len - 1)->id = swoop_new_id ();
      g_ptr_array_insert (draft->paths, index + i, part);
    }
  for (guint i = draft->actors->len; i-- > 0;)
    if (swoop_scene_actor (draft, i)->path_id == old->info.id)
      split_actor (draft, i, cuts, index);
}

/* The indices of the selected nodes at which @path can be cut. */
static GArray *
find_cuts (const SwoopScene *scene, const SwoopPath *path, const SwoopSelection *selection)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  if (swoop_path_is_editable (scene, path, selection))
    for (guint i = 0; i < path->nodes->len; i++)
      if (swoop_node_is_inner (path, i) && swoop_selection_has (selection, swoop_path_node (path, i)->id))
        g_array_append_val (nodes, i);
  return nodes;
}

gboolean
swoop_can_split (const SwoopScene *scene, const SwoopSelection *selection)
{
  for (guint i = 0; i < scene->paths->len; i++)
    {
      g_autoptr (GArray) nodes = find_cuts (scene, swoop_scene_path (scene, i), selection);

      if (nodes->len > 0)
        return TRUE;
    }
  return FALSE;
}

void
swoop_split_paths (SwoopScene *draft, const SwoopSelection *selection)
{
  for (guint i = draft->paths->len; i-- > 0;)
    {
      const SwoopPath *path = swoop_scene_path (draft, i);
      g_autoptr (GArray) nodes = find_cuts (draft, path, selection);
      guint end = swoop_path_count_segments (path);

      if (nodes->len == 0)
        continue;
      if (path->closed)
        end += g_array_index (nodes, guint, 0);
      else
        g_array_prepend_vals (nodes, &(guint){ 0 }, 1);
      g_array_append_val (nodes, end);
      swoop_cut_path (draft, &(SwoopCuts){ path, (const guint *) nodes->data, nodes->len - 1 });
    }
}
