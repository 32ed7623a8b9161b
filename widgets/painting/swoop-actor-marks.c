#include "widgets/painting/swoop-actor-marks.h"

#include "model/preview/swoop-draw-list.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/scene/swoop-moves.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-moves.h"

#define ONION_SKINS 4 /* on each side */
#define ONION_SECONDS 0.1

gboolean
swoop_actor_is_in_focus (SwoopEditor *editor, const SwoopActor *actor)
{
  const SwoopSelection *selection = swoop_document_get_selection (swoop_editor_get_document (editor));

  return (swoop_selection_touches (selection, actor->info.id) ||
          swoop_selection_touches (selection, actor->path_id)) &&
         swoop_editor_is_shown (editor, &actor->info);
}

static gboolean
is_in_view (const SwoopView *view, const SwoopActor *actor, const SwoopPose *pose)
{
  return swoop_box_contains (
      swoop_box_grow (swoop_view_get_visible (view, 4), swoop_actor_reach (view, actor, pose)),
      swoop_vec (pose->x, pose->y));
}

/* Earlier poses are filled, and later ones hollow. */
static void
draw_onion_skins (const SwoopBrush *brush, const SwoopPreviewActor *previewed, SwoopColor color, double time,
                  double fps)
{
  const SwoopActor *actor = previewed->actor;
  double step = fmax (1, round (ONION_SECONDS * fps)) / fps;

  for (int skin = ONION_SKINS; skin > 0; skin--)
    {
      double alpha = 0.45 * (1 - (double) skin / (ONION_SKINS + 1));
      SwoopPose before = swoop_preview_actor_pose (previewed, time - skin * step),
                after = swoop_preview_actor_pose (previewed, time + skin * step);

      if (before.visible && is_in_view (brush->view, actor, &before))
        swoop_fill_look (brush, actor, &before, color, alpha);
      if (after.visible && is_in_view (brush->view, actor, &after))
        swoop_outline_look (brush, actor, &after, color, 2 * alpha, 1.2);
    }
}

static void
draw_item (const SwoopBrush *brush, const SwoopDrawItem *shown, gboolean focused, gboolean selected,
           SwoopSpriteCache *sprite_cache)
{
  const SwoopActor *actor = shown->previewed->actor;
  const SwoopPose *pose = &shown->pose;
  /* A faint edge keeps an actor that has faded out, or is off stage, within reach. */
  gboolean edged = pose->visible ? pose->opacity < 0.3 : shown->copy == 0 && focused;

  if (sprite_cache != NULL && !edged &&
      (!pose->visible || swoop_sprite_cache_draw (sprite_cache, brush, shown, selected)))
    return;
  if (!is_in_view (brush->view, actor, pose))
    return;
  if (edged)
    swoop_outline_look (brush, actor, pose, shown->color, 0.35, 1);
  if (pose->visible)
    swoop_draw_look (brush, actor, pose, shown->color, selected);
}

/* A move on call has no time in the scene, so a second actor plays it while it is being edited. */
static void
draw_move_apart (const SwoopBrush *brush, SwoopEditor *editor, double time)
{
  const SwoopPreviewActor *move = swoop_editor_find_move_apart (editor);
  SwoopPose pose;
  SwoopColor color;

  if (move == NULL || swoop_move_has_no_place (move->actor) || swoop_preview_is_told (move->preview) ||
      !swoop_editor_is_shown (editor, &move->actor->info))
    return;
  pose = swoop_preview_actor_pose (move, time);
  color = swoop_color_parse (move->preview->colors[move->index]);
  swoop_fill_look (brush, move->actor, &pose, color, 0.6);
  swoop_outline_look (brush, move->actor, &pose, color, 1, 1.2);
}

/* Has it compiled before those that are not in view. */
static void
hurry_if_in_view (const SwoopView *view, const SwoopPreviewActor *pending, double time)
{
  const SwoopActor *actor = pending->actor;
  SwoopBox reach = pending->path ? swoop_path_get_outline (pending->path)->bounds
                                 : (SwoopBox){ actor->position, actor->position };
  gboolean is_over = isfinite (pending->end) && time > pending->compilation->finish;
  gboolean is_off_stage = actor->spawn && (time < swoop_actor_scene_start (actor) || is_over);

  if (!is_off_stage && swoop_box_overlaps (reach, swoop_view_get_visible (view, 0)))
    swoop_job_hurry (pending->compilation->fit);
}

static gboolean
is_among (SwoopActors which, gboolean focused)
{
  return which == SWOOP_ACTORS_ALL || focused == (which == SWOOP_ACTORS_IN_FOCUS);
}

void
swoop_draw_actors (const SwoopBrush *brush, SwoopEditor *editor, SwoopActors which,
                   SwoopSpriteCache *sprite_cache)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopPreview *preview = swoop_document_get_preview (document);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  double time = swoop_editor_get_time (editor);
  gboolean skins = swoop_editor_shows (editor, SWOOP_VIEW_ONION_SKINS) && sprite_cache == NULL;
  g_autoptr (GArray) draw_list = g_array_new (FALSE, FALSE, sizeof (SwoopDrawItem));

  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);

      if (!is_among (which, swoop_actor_is_in_focus (editor, previewed->actor)) ||
          !swoop_editor_is_shown (editor, swoop_editor_get_owner (editor, SWOOP_ITEM_ACTOR, i)))
        continue;
      if (swoop_preview_actor_is_pending (previewed))
        hurry_if_in_view (brush->view, previewed, time);
      else
        swoop_draw_list_add (draw_list, preview, i, time);
    }
  swoop_draw_list_sort (draw_list);
  for (guint i = 0; i < draw_list->len; i++)
    {
      const SwoopDrawItem *shown = &g_array_index (draw_list, SwoopDrawItem, i);
      const SwoopActor *actor = shown->previewed->actor;
      gboolean focused = swoop_actor_is_in_focus (editor, actor);
      guint32 move = swoop_preview_actor_find_move (shown->previewed, time)->actor->info.id;
      guint32 owner = shown->previewed->origin ? shown->previewed->origin->instance_id : actor->info.id;

      if (skins && shown->copy == 0 && (focused || selection->items->len == 0))
        draw_onion_skins (brush, shown->previewed, shown->color, time, preview->scene->stage.fps);
      draw_item (brush, shown, focused,
                 swoop_selection_has (selection, owner) || swoop_selection_has (selection, move),
                 sprite_cache);
    }
  if (is_among (which, TRUE))
    draw_move_apart (brush, editor, time);
}
