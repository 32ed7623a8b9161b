#include "model/edits/swoop-first-move.h"

#include "model/edits/swoop-draft.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-moves.h"

/* @to then shares the arrays of @from. */
static void
take_part (SwoopActor *to, const SwoopActor *from)
{
  to->path_id = from->path_id;
  to->position = from->position;
  to->repeat = from->repeat;
  to->loop_from = from->loop_from;
  to->times = from->times;
  to->keys = from->keys;
  memcpy (to->tracks, from->tracks, sizeof to->tracks);
  to->extra_tracks = from->extra_tracks;
  to->events = from->events;
  to->speed = from->speed;
  to->orient = from->orient;
  to->acceleration = from->acceleration;
  to->cornering = from->cornering;
  to->aim = from->aim;
}

static void
give_what_differs (SwoopActor *move, const SwoopActor *owner)
{
  move->gives.speed = move->speed != owner->speed;
  move->gives.orient = move->orient != owner->orient;
  move->gives.acceleration = move->acceleration != owner->acceleration;
  move->gives.cornering = move->cornering != owner->cornering;
  move->gives.aim = !swoop_fields_equal (&swoop_aim_fields, &move->aim, &owner->aim);
}

static SwoopVec
find_first_point (const SwoopScene *draft, const SwoopActor *actor)
{
  const SwoopPath *path = swoop_scene_find_path (draft, actor->path_id);

  return path != NULL && path->nodes->len > 0 ? swoop_path_node (path, 0)->position : actor->position;
}

static void
exchange (const SwoopScene *draft, SwoopActor *owner, SwoopActor *move)
{
  SwoopActor old_owner = *owner;
  gboolean had_no_place = swoop_move_has_no_place (move);

  take_part (owner, move);
  owner->first_move = g_str_equal (move->info.name, SWOOP_DEFAULT_MOVE_NAME) ? NULL : move->info.name;
  if (had_no_place)
    owner->position = find_first_point (draft, &old_owner);
  take_part (move, &old_owner);
  move->info.name = swoop_actor_get_move_name (&old_owner);
  move->from_here = FALSE;
  move->on_call = FALSE;
  move->then_id = 0;
}

gboolean
swoop_exchange_first_move (SwoopScene *draft, guint owner, guint index)
{
  guint32 move_id = swoop_scene_actor (draft, index)->info.id;
  SwoopActor *first;

  if (!swoop_fields_equal (&swoop_parent_fields, &swoop_scene_actor (draft, owner)->parent,
                           &swoop_scene_actor (draft, index)->parent))
    return FALSE;
  first = swoop_touch_actor_at (draft, owner);
  exchange (draft, first, swoop_touch_actor_at (draft, index));
  for (guint i = swoop_scene_count_moves (draft, owner); i > 0; i--)
    {
      SwoopActor *move = swoop_touch_actor_at (draft, owner + i);

      give_what_differs (move, first);
      if (move->then_id == move_id)
        move->then_id = first->info.id;
      else if (move->then_id == first->info.id)
        move->then_id = move_id;
    }
  return TRUE;
}
