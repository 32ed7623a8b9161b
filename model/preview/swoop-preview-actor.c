/* What swoop-preview.h tells of one actor. */
#include "model/preview/swoop-rehearsal.h"

gboolean
swoop_preview_actor_is_stale (const SwoopPreviewActor *previewed)
{
  return swoop_compilation_is_stale (previewed->compilation);
}

guint
swoop_preview_actor_count_copies (const SwoopPreviewActor *previewed)
{
  return previewed->compilation->copy_count;
}

/* Itself, unless it is pending. Then it is the same actor in a scene of its own, which needs no other. */
static const SwoopPreviewActor *
get_compiled (const SwoopPreviewActor *previewed)
{
  SwoopCompilation *compilation = previewed->compilation;

  if (!swoop_preview_actor_is_pending (previewed))
    return previewed;
  if (compilation->by_itself == NULL)
    {
      g_autoptr (SwoopScene) scene = swoop_scene_new ();

      g_ptr_array_add (scene->actors, swoop_actor_ref (previewed->actor));
      if (previewed->path != NULL)
        g_ptr_array_add (scene->paths, swoop_path_ref (previewed->path));
      compilation->by_itself = swoop_preview_new (scene, NULL);
    }
  return swoop_preview_actor (compilation->by_itself, 0);
}

SwoopPose
swoop_preview_actor_copy_pose (const SwoopPreviewActor *previewed, guint copy, double scene_time)
{
  SwoopMotion motion;
  SwoopPose pose;

  previewed = get_compiled (previewed);
  motion = swoop_preview_get_motion (previewed->preview);
  if (swoop_preview_is_told (previewed->preview))
    {
      SwoopPlayer player = swoop_preview_get_player (previewed->preview, scene_time, &motion);

      swoop_player_pose_at (&player, previewed->index, (int) copy, scene_time, &pose);
    }
  else
    swoop_motion_copy_pose (&motion, previewed->index, (int) copy, scene_time, NULL, &pose);
  return pose;
}

SwoopPose
swoop_preview_actor_pose (const SwoopPreviewActor *previewed, double scene_time)
{
  return swoop_preview_actor_copy_pose (previewed, 0, scene_time);
}

/* Returns how many it put in @events, which the caller frees. */
static int
list_events (const SwoopPreviewActor *previewed, double from, double to, SwoopEvent **events)
{
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (previewed->preview, to, &motion);
  int capacity = SWOOP_MAX_LISTED_FIRINGS;

  if (swoop_preview_is_told (previewed->preview))
    {
      *events = g_new (SwoopEvent, capacity);
      return swoop_player_list_events (&player, previewed->index, from, to, NULL, *events, capacity);
    }
  capacity = (int) fmin (swoop_motion_count_events (&motion, previewed->index, from, to), capacity);
  *events = g_new (SwoopEvent, capacity);
  return swoop_motion_list_events (&motion, previewed->index, from, to, NULL, *events, capacity);
}

/* A move that was called numbers its own. */
static const SwoopCue *
get_cue (const SwoopPreviewActor *previewed, const SwoopEvent *event)
{
  const SwoopCompilation *compilation = previewed->compilation;

  if (event->move < 0 || compilation->sources->len == 1)
    return &g_array_index (compilation->cues, SwoopCue, event->cue);
  return swoop_actor_event (g_array_index (compilation->sources, SwoopMoveSource, event->move).actor,
                            (guint) event->cue);
}

GArray *
swoop_preview_actor_events (const SwoopPreviewActor *previewed, double from, double to)
{
  g_autofree SwoopEvent *events = NULL;
  int count =
      previewed->compilation->cues->len > 0 ? list_events (get_compiled (previewed), from, to, &events) : 0;
  GArray *firings = g_array_sized_new (FALSE, FALSE, sizeof (SwoopFiring), (guint) count);

  for (int i = 0; i < count; i++)
    if (!events[i].ended)
      {
        const SwoopCue *cue = get_cue (previewed, &events[i]);
        SwoopFiring firing = { events[i].time, (guint) events[i].copy, cue->id, cue->name,
                               cue->emit.actor_id != 0 ? &cue->emit : NULL };

        g_array_append_val (firings, firing);
      }
  return firings;
}
