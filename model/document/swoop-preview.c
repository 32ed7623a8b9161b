#include "document/swoop-preview.h"

#include "compiler/swoop-budget.h"
#include "compiler/swoop-pack.h"
#include "scene/swoop-colors.h"
#include "scene/swoop-item-index.h"
#include "swoop-limits.h"

/* A path with fewer nodes is fitted afresh in about a millisecond. */
#define LONG_PATH_NODES 40

static SwoopFitMemo *
begin_memo (const SwoopPath *path, const SwoopPerformer *old)
{
  SwoopFitMemo *memo;

  if (path == NULL || path->nodes->len < LONG_PATH_NODES)
    return NULL;
  memo = old != NULL && old->memo != NULL ? swoop_fit_memo_ref (old->memo) : swoop_fit_memo_new ();
  swoop_fit_memo_begin (memo);
  return memo;
}

/* @old is the actor's last performer, or NULL. */
static SwoopPerformer *
performer_new (const SwoopActor *actor, const SwoopPath *path, const SwoopPerformer *old)
{
  SwoopFitMemo *memo = begin_memo (path, old);
  SwoopPerformer *performer = g_rc_box_new0 (SwoopPerformer);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopCompiled) compiled =
      swoop_compile_actor (actor, path, SWOOP_DEFAULT_TOLERANCE, memo, &error);
  SwoopCompiledActor *played = compiled ? g_ptr_array_index (compiled->actors, 0) : NULL;

  performer->actor = swoop_actor_ref (actor);
  performer->path = path ? swoop_path_ref (path) : NULL;
  performer->art = swoop_art_for_look (&actor->look);
  performer->warnings = played ? g_ptr_array_ref (played->warnings) : g_ptr_array_new ();
  if (compiled != NULL)
    performer->packed = swoop_pack (compiled, &performer->motion);
  else
    performer->problem = g_strdup (error->message);
  performer->trip = played ? g_steal_pointer (&played->trip) : swoop_trip_new (actor, path);
  performer->trip->memo = NULL;
  performer->memo = memo;
  return performer;
}

static void
clear_performer (gpointer data)
{
  SwoopPerformer *performer = data;

  swoop_actor_unref (performer->actor);
  g_clear_pointer (&performer->path, swoop_path_unref);
  g_clear_pointer (&performer->art, swoop_art_unref);
  swoop_trip_free (performer->trip);
  g_clear_pointer (&performer->memo, swoop_fit_memo_unref);
  g_free (performer->problem);
  g_ptr_array_unref (performer->warnings);
  g_bytes_unref (performer->packed);
}

static void
unref_performer (gpointer performer)
{
  g_rc_box_release_full (performer, clear_performer);
}

gboolean
swoop_performer_is_stale (const SwoopPerformer *performer)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&performer->actor->look);

  return art != performer->art;
}

SwoopPreview *
swoop_preview_new (const SwoopScene *scene, const SwoopPreview *old)
{
  SwoopPreview *preview = g_new (SwoopPreview, 1);
  g_auto (SwoopItemIndex) old_actors = { old ? old->scene->actors : NULL }, paths = { scene->paths };
  g_auto (SwoopBudget) budget;

  swoop_budget_open (&budget, NULL, NULL);
  *preview =
      (SwoopPreview){ swoop_scene_ref (scene), g_ptr_array_new_full (scene->actors->len, unref_performer),
                      scene->stage.duration, g_new (const char *, scene->actors->len),
                      swoop_art_for_backdrop (scene->stage.backdrop.file) };
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);
      int path_index = swoop_item_index_find (&paths, actor->path_id, i),
          old_index = old ? swoop_item_index_find (&old_actors, actor->label.id, i) : -1;
      const SwoopPath *path = path_index < 0 ? NULL : swoop_scene_path (scene, (guint) path_index);
      SwoopPerformer *performer = old_index < 0 ? NULL : g_ptr_array_index (old->performers, old_index);

      performer = performer != NULL && performer->actor == actor && performer->path == path &&
                          !swoop_performer_is_stale (performer)
                      ? g_rc_box_acquire (performer)
                      : performer_new (actor, path, performer);
      g_ptr_array_add (preview->performers, performer);
      preview->colors[i] = swoop_scene_get_actor_color (scene, i, path_index);
      if (scene->stage.duration == 0)
        preview->duration =
            fmax (preview->duration, swoop_actor_last_start (actor) + performer->trip->duration);
    }
  return preview;
}

void
swoop_preview_free (SwoopPreview *preview)
{
  swoop_scene_unref (preview->scene);
  g_ptr_array_unref (preview->performers);
  g_free (preview->colors);
  g_clear_pointer (&preview->backdrop, swoop_art_unref);
  g_free (preview);
}

const SwoopPerformer *
swoop_preview_find (const SwoopPreview *preview, guint32 actor_id)
{
  int index = swoop_scene_index_of (preview->scene->actors, actor_id);

  return index < 0 ? NULL : swoop_preview_performer (preview, (guint) index);
}

guint
swoop_performer_count_copies (const SwoopPerformer *performer)
{
  return swoop_actor_count_copies (performer->actor);
}

SwoopPose
swoop_performer_copy_pose (const SwoopPerformer *performer, guint copy, double scene_time)
{
  SwoopPose pose;

  swoop_motion_copy_pose (&performer->motion, 0, (int) copy, scene_time, NULL, &pose);
  return pose;
}

SwoopPose
swoop_performer_pose (const SwoopPerformer *performer, double scene_time)
{
  return swoop_performer_copy_pose (performer, 0, scene_time);
}

GArray *
swoop_performer_events (const SwoopPerformer *performer, double from, double to)
{
  int capacity =
      performer->actor->events->len > 0
          ? (int) fmin (swoop_motion_count_events (&performer->motion, 0, from, to), SWOOP_MAX_LISTED_FIRINGS)
          : 0;
  g_autofree SwoopEvent *events = g_new (SwoopEvent, capacity);
  int count = swoop_motion_list_events (&performer->motion, 0, from, to, NULL, events, capacity);
  GArray *firings = g_array_sized_new (FALSE, FALSE, sizeof (SwoopFiring), (guint) count);

  for (int i = 0; i < count; i++)
    {
      const SwoopCue *cue = swoop_actor_event (performer->actor, (guint) events[i].cue);
      SwoopFiring firing = { events[i].time, (guint) events[i].copy, cue->id, cue->name };

      g_array_append_val (firings, firing);
    }
  return firings;
}
