#include "widgets/canvas/swoop-canvas-drop.h"

#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-look-edits.h"
#include "model/import/swoop-import-sprite.h"
#include "model/import/swoop-import.h"
#include "model/preview/swoop-painter.h"
#include "model/scene/swoop-moves.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

#define DROP_REACH 12.0 /* screen pixels */
#define CASCADE 32.0    /* between props that are dropped together */

/* With @squarely, only by its position, and not by the rest of its look. */
static const SwoopItemInfo *
find_actor (SwoopToolState *state, SwoopVec at, gboolean squarely)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  double time = swoop_editor_get_time (state->editor);

  for (guint i = preview->actors->len; i-- > 0;)
    {
      const SwoopActor *actor = swoop_scene_actor (preview->scene, i);
      SwoopPose pose;

      if (swoop_preview_actor_is_pending (swoop_preview_actor (preview, i)))
        continue;
      pose = swoop_preview_actor_pose (swoop_preview_actor (preview, i), time);
      if (!swoop_actor_is_move (actor) && swoop_is_editable (state, &actor->info) &&
          actor->look.kind != SWOOP_LOOK_CAMERA &&
          (squarely ? swoop_vec_distance (at, swoop_vec (pose.x, pose.y)) * state->view->zoom <= DROP_REACH
                    : swoop_actor_covers (actor, &pose, swoop_actor_size (state->view), at)))
        return &actor->info;
    }
  return NULL;
}

/* The first actor on the nearest path, or the path itself if it has none. */
static const SwoopItemInfo *
find_by_path (SwoopToolState *state, SwoopVec at)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  const SwoopItemInfo *nearest = NULL;
  double least = DROP_REACH;

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);
      const SwoopOutline *outline = swoop_path_get_outline (path);
      const SwoopSpace *space = swoop_editor_find_space (state->editor, path->info.id);
      SwoopView view = swoop_view_within (state->view, space);
      SwoopVec own = swoop_space_from_stage (space, at);
      double gap;

      if (!swoop_is_shown (state, &path->info) || outline->length == 0 ||
          !swoop_box_contains (swoop_box_grow (swoop_view_box_to_screen (&view, outline->bounds), least),
                               swoop_view_to_screen (state->view, at)))
        continue;
      gap = swoop_view_measure (
          &view, own,
          swoop_outline_point (outline, swoop_find_nearest (&view, outline, 0, outline->length, own)));
      if (gap < least)
        {
          least = gap;
          nearest = &path->info;
        }
    }
  for (guint i = 0; nearest != NULL && i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->path_id == nearest->id && swoop_is_editable (state, &actor->info) &&
          actor->look.kind != SWOOP_LOOK_CAMERA)
        return &swoop_scene_find_owner (scene, actor)->info;
    }
  return nearest;
}

/* A path wins over a large sprite that it runs across. */
static const SwoopItemInfo *
find_target (SwoopToolState *state, SwoopVec at)
{
  const SwoopItemInfo *info = find_actor (state, at, TRUE);

  info = info ? info : find_by_path (state, at);
  return info ? info : find_actor (state, at, FALSE);
}

static GdkDragAction
hover (SwoopCanvas *canvas, double x, double y)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  const SwoopItemInfo *target = find_target (state, swoop_view_to_scene (state->view, swoop_vec (x, y)));
  g_autofree char *hint = target ? g_strdup_printf (_ ("Drop to make this the sprite of “%s”"), target->name)
                                 : g_strdup (_ ("Drop to import paths, or to add a backdrop or a prop · Drop "
                                                "on an actor or its path to make this its sprite"));

  swoop_editor_set_hint (state->editor, hint);
  return GDK_ACTION_COPY;
}

/* An image and its atlas count once. */
static GPtrArray *
pick_files (SwoopEditor *editor, const GSList *dropped)
{
  GPtrArray *files = g_ptr_array_new ();

  for (; dropped != NULL; dropped = dropped->next)
    {
      g_autoptr (GError) error = NULL;
      const char *path = g_file_peek_path (dropped->data);
      const char *file = path ? swoop_pick_sprite_file (path, &error) : NULL;

      if (file == NULL)
        swoop_editor_notice (editor, _ ("Could not use the sprite: %s"),
                             path ? error->message : _ ("save it on this computer first"));
      else if (!g_ptr_array_find (files, file, NULL))
        g_ptr_array_add (files, (gpointer) file);
    }
  return files;
}

/* Only an image that could be no sprite of this stage is taken for its first backdrop. */
static gboolean
is_backdrop (const SwoopStage *stage, const char *path)
{
  const char *file = stage->backdrop.file ? NULL : swoop_pick_sprite_file (path, NULL);
  g_autoptr (SwoopArt) art = file ? swoop_art_load (file) : NULL;
  SwoopVec size =
      art && art->atlas == NULL ? swoop_picture_get_size (swoop_art_picture (art, 0)) : swoop_vec (0, 0);

  return size.x >= stage->width / 2 && size.y >= stage->height / 2;
}

static gboolean
is_import (const SwoopStage *stage, const char *path, gboolean on_actor)
{
  const SwoopImporter *importer = swoop_importer_for_file (path);

  if (importer != NULL && !swoop_is_sprite_file (path))
    return !(on_actor && importer == swoop_importer_find ("svg"));
  return swoop_explain_unimportable (path) != NULL || (!on_actor && is_backdrop (stage, path));
}

/* Gives the window the files that are paths or a backdrop, and returns a list of the rest. */
static GSList *
take_imports (SwoopCanvas *canvas, const GSList *dropped, gboolean on_actor)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  GSList *rest = NULL;

  for (; dropped != NULL; dropped = dropped->next)
    {
      const char *path = g_file_peek_path (dropped->data);

      if (path != NULL && is_import (&swoop_tool_state_scene (state)->stage, path, on_actor))
        gtk_widget_activate_action (GTK_WIDGET (canvas), "import.dropped", "^ay", path);
      else
        rest = g_slist_prepend (rest, dropped->data);
    }
  return g_slist_reverse (rest);
}

/* With @is_aimed, whatever is at @point of the canvas may be given a sprite. */
static gboolean
take_files (SwoopCanvas *canvas, const GSList *dropped, SwoopVec point, gboolean is_aimed)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  SwoopVec at = swoop_view_to_scene (state->view, point);
  gboolean on_actor = is_aimed && find_target (state, at) != NULL;
  g_autoptr (GSList) sprites = take_imports (canvas, dropped, on_actor);
  g_autoptr (GPtrArray) files = pick_files (state->editor, sprites);
  g_autoptr (SwoopScene) draft = swoop_document_edit (state->document);
  const SwoopItemInfo *target = on_actor && files->len == 1 ? find_target (state, at) : NULL;
  guint32 id = 0;

  swoop_editor_set_hint (state->editor, state->target.hint);
  if (sprites == NULL)
    return TRUE;
  if (target != NULL)
    {
      id = swoop_scene_find_path (draft, target->id) ? swoop_add_actor (draft, target->id) : target->id;
      swoop_actor_set_sprite (swoop_scene_touch_actor (draft, id), g_ptr_array_index (files, 0));
    }
  for (guint i = 0; target == NULL && i < files->len; i++)
    id = swoop_add_prop (draft, g_ptr_array_index (files, i),
                         swoop_vec (round (at.x) + i * CASCADE, round (at.y) + i * CASCADE));
  if (id == 0 ||
      !swoop_document_commit (state->document, draft, target ? _ ("Change Sprite") : _ ("Add Prop")))
    return FALSE;
  swoop_document_select_item (state->document, swoop_item (SWOOP_ITEM_ACTOR, id, id), FALSE);
  gtk_widget_activate_action (GTK_WIDGET (canvas), "sprite.inspect", NULL);
  return TRUE;
}

static gboolean
drop (SwoopCanvas *canvas, const GValue *value, double x, double y)
{
  return take_files (canvas, g_value_get_boxed (value), swoop_vec (x, y), TRUE);
}

static gboolean
drop_beside (SwoopCanvas *canvas, const GValue *value)
{
  SwoopVec size = { gtk_widget_get_width (GTK_WIDGET (canvas)), gtk_widget_get_height (GTK_WIDGET (canvas)) };

  return take_files (canvas, g_value_get_boxed (value), swoop_vec_scale (size, 0.5), FALSE);
}

void
swoop_canvas_accept_drops (SwoopCanvas *canvas, GtkWidget *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  GtkDropTarget *elsewhere = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "motion", G_CALLBACK (hover), canvas);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop), canvas);
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_object (elsewhere, "drop", G_CALLBACK (drop_beside), canvas, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (elsewhere));
}
