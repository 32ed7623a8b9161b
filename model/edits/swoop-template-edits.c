#include "model/edits/swoop-template-edits.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-order.h"
#include "model/edits/swoop-draft.h"
#include "model/scene/swoop-moves.h"

#define LINES_ON_STAGE 20
#define DEFAULT_LIFE 2.0

static gboolean
begins_at (const SwoopScene *scene, SwoopVec point)
{
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      if (path->nodes->len > 0 && swoop_vec_equal (swoop_path_node (path, 0)->position, point))
        return TRUE;
    }
  return FALSE;
}

static SwoopVec
find_free_line (const SwoopScene *scene)
{
  double pitch = ceil (scene->stage.height / LINES_ON_STAGE);
  SwoopVec start = { pitch, pitch };

  while (begins_at (scene, start))
    start.y += pitch;
  return start;
}

SwoopActor *
swoop_add_template (SwoopScene *draft, const char *name, const char *color, double length)
{
  SwoopVec start = find_free_line (draft);
  SwoopNode nodes[] = { swoop_node (start), swoop_node (swoop_vec (start.x + length, start.y)) };
  SwoopActor *template = swoop_actor_new (swoop_scene_unique_name (draft->actors, name));
  SwoopPath *path = swoop_path_new (swoop_scene_unique_name (draft->paths, template->info.name));

  g_array_append_vals (path->nodes, nodes, G_N_ELEMENTS (nodes));
  path->info.color = g_intern_string (color);
  g_ptr_array_add (draft->paths, path);
  swoop_actor_follow (template, path);
  template->is_template = TRUE;
  g_ptr_array_add (draft->actors, template);
  return template;
}

static void
drop_targets (SwoopActor *move)
{
  move->aim = (SwoopAim){ 0 };
  move->gives.aim = FALSE;
  for (guint i = 0; i < move->keys->len; i++)
    {
      SwoopKey *key = swoop_actor_key (move, i);

      key->to_id = 0;
      key->with_id = 0;
      key->lock = FALSE;
      key->slot = FALSE;
    }
}

void
swoop_make_template (SwoopScene *draft, guint32 actor_id)
{
  guint index = (guint) swoop_scene_index_of (draft->actors, actor_id);
  SwoopActor *actor = swoop_touch_actor_at (draft, index);

  actor->is_template = TRUE;
  actor->live = FALSE;
  actor->follow = swoop_follow (0);
  drop_targets (actor);
  for (guint move = swoop_scene_count_moves (draft, index); move > 0; move--)
    drop_targets (swoop_touch_actor_at (draft, index + move));
}

const SwoopActor *
swoop_find_emitter (const SwoopScene *scene, guint32 template_id)
{
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_events_find_emitter (swoop_scene_actor (scene, i)->events, template_id) != NULL)
      return swoop_scene_actor (scene, i);
  return NULL;
}

/* In seconds; 0 if it never ends. */
static double
measure_template (const SwoopScene *scene, guint index)
{
  g_auto (SwoopItemIndex) paths = { scene->paths };
  g_autoptr (GArray) sources = swoop_list_move_sources (scene, index, &paths);
  g_autoptr (SwoopOrder) order = swoop_order_new ((SwoopMoveSource *) sources->data, sources->len, NULL);

  return order != NULL && swoop_order_has_end (order) ? order->duration : 0;
}

/* 0 if the event had this template already, and no life to go by. */
static double
find_old_life (const SwoopScene *before, guint32 actor_id, const SwoopCue *event)
{
  const SwoopActor *actor = swoop_scene_find_actor (before, actor_id);
  int index = actor ? swoop_actor_find_event (actor, event->id) : -1;
  guint32 template_id = index < 0 ? 0 : swoop_actor_event (actor, (guint) index)->emit.actor_id;
  double life;

  if (template_id == 0)
    return DEFAULT_LIFE;
  life = measure_template (before, (guint) swoop_scene_index_of (before->actors, template_id));
  if (life == 0)
    return template_id == event->emit.actor_id ? 0 : DEFAULT_LIFE;
  return CLAMP (swoop_round (life, 3), SWOOP_MIN_EVENT_SECONDS, SWOOP_MAX_SECONDS);
}

static void
give_lives (SwoopScene *draft, const SwoopScene *before, guint32 template_id)
{
  for (guint a = 0; a < draft->actors->len; a++)
    for (guint i = 0; i < swoop_scene_actor (draft, a)->events->len; i++)
      {
        const SwoopCue *event = swoop_actor_event (swoop_scene_actor (draft, a), i);
        double life;

        if (event->emit.actor_id != template_id || event->emit.life > 0)
          continue;
        life = find_old_life (before, swoop_scene_actor (draft, a)->info.id, event);
        if (life > 0)
          swoop_actor_event (swoop_touch_actor_at (draft, a), i)->emit.life = life;
      }
}

SwoopScene *
swoop_keep_lives (const SwoopScene *scene, const SwoopScene *before)
{
  SwoopScene *draft = NULL;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!actor->is_template || swoop_actor_is_move (actor) || measure_template (scene, i) > 0)
        continue;
      if (draft == NULL)
        draft = swoop_scene_copy (scene);
      give_lives (draft, before, actor->info.id);
    }
  return draft ? draft : swoop_scene_ref (scene);
}
