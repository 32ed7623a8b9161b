#include "widgets/painting/swoop-relation-marks.h"

#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-spaces.h"
#include "widgets/painting/swoop-actor-marks.h"

#include <glib/gi18n.h>

/* In one picture. */
#define MAX_ARROWS 200
#define MAX_WORDS 12

/* In screen pixels. */
#define CLEARANCE 14 /* between the arrow and the actor that it points to */
#define BARB 6
#define WORD_ROOM 70 /* a shorter link goes without its word */
#define WORD_HEIGHT 16

typedef struct
{
  const SwoopBrush *brush;
  SwoopEditor *editor;
  const SwoopPreview *preview;
  double time;
  int drawn;
  SwoopBox words[MAX_WORDS]; /* in screen pixels */
  int word_count;
} Marking;

/* Where the actor with @id is. Returns FALSE if it has no pose. */
static gboolean
locate (const Marking *marking, guint32 id, SwoopVec *point)
{
  const SwoopPreviewActor *previewed = id != 0 ? swoop_preview_find (marking->preview, id) : NULL;
  SwoopPose pose;

  if (previewed == NULL || previewed->problem != NULL)
    return FALSE;
  pose = swoop_preview_actor_pose (previewed, marking->time);
  *point = swoop_vec (pose.x, pose.y);
  return TRUE;
}

/* In screen pixels. */
static void
draw_barbs (const SwoopBrush *brush, SwoopVec tip, SwoopVec way)
{
  SwoopVec left = swoop_vec_step (tip, swoop_vec_rotate (way, 150), BARB);
  SwoopVec right = swoop_vec_step (tip, swoop_vec_rotate (way, -150), BARB);

  cairo_move_to (brush->cr, left.x, left.y);
  cairo_line_to (brush->cr, tip.x, tip.y);
  cairo_line_to (brush->cr, right.x, right.y);
  cairo_stroke (brush->cr);
}

static gboolean
covers_word (const Marking *marking, SwoopBox box)
{
  for (int i = 0; i < marking->word_count; i++)
    if (box.min.x < marking->words[i].max.x && box.max.x > marking->words[i].min.x &&
        box.min.y < marking->words[i].max.y && box.max.y > marking->words[i].min.y)
      return TRUE;
  return FALSE;
}

/* Returns FALSE if it would be out of view or over another. */
static gboolean
draw_word (Marking *marking, SwoopVec point, const char *word)
{
  const SwoopBrush *brush = marking->brush;
  SwoopVec at = swoop_view_to_screen (brush->view, point);
  SwoopVec half = { swoop_measure_label (brush->widget, word) / 2 + 4, WORD_HEIGHT / 2.0 };
  SwoopBox box = { swoop_vec_sub (at, half), swoop_vec_add (at, half) };

  if (!swoop_box_contains (swoop_view_get_visible (brush->view, 0), point) || covers_word (marking, box))
    return FALSE;
  marking->words[marking->word_count++] = box;
  swoop_trace_rounded_rectangle (brush->cr, box.min.x, box.min.y, 2 * half.x, WORD_HEIGHT, 4);
  swoop_set_color (brush->cr, brush->theme.view, 0.85);
  cairo_fill (brush->cr);
  swoop_set_color (brush->cr, brush->theme.text, swoop_text_alpha (&brush->theme, 0.7));
  swoop_draw_label (brush->cr, brush->widget, word, at.x, at.y, 0.5, 0);
  return TRUE;
}

static void
place_word (Marking *marking, SwoopVec from, SwoopVec to, const char *word)
{
  static const double shares[] = { 0.5, 0.3, 0.7 };

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    if (draw_word (marking, swoop_vec_lerp (from, to, shares[i]), word))
      return;
}

/* An arrow from what depends to what it depends on. */
static void
draw_arrow (Marking *marking, SwoopVec from, guint32 target_id, const char *word)
{
  const SwoopBrush *brush = marking->brush;
  SwoopBox visible = swoop_view_get_visible (brush->view, 0);
  SwoopCubic line;
  SwoopVec to;
  double length;

  if (marking->drawn >= MAX_ARROWS || !locate (marking, target_id, &to))
    return;
  length = swoop_view_measure (brush->view, from, to);
  if (length < CLEARANCE + BARB)
    return;
  to = swoop_vec_lerp (from, to, 1 - CLEARANCE / length);
  line = swoop_cubic_line (from, to);
  cairo_set_dash (brush->cr, (const double[]){ 2, 4 }, 2, 0);
  swoop_mark_cubic (brush, &line, brush->theme.text, swoop_line_alpha (&brush->theme, 0.6), 1.2);
  cairo_set_dash (brush->cr, NULL, 0, 0);
  if (swoop_box_contains (visible, to))
    draw_barbs (brush, swoop_view_to_screen (brush->view, to),
                swoop_vec_unit (swoop_view_vector_to_screen (brush->view, swoop_vec_sub (to, from))));
  if (marking->drawn < MAX_WORDS && length >= WORD_ROOM)
    place_word (marking, from, to, word);
  marking->drawn++;
}

static void
draw_key_arrows (Marking *marking, const SwoopPreviewActor *previewed)
{
  const SwoopActor *actor = previewed->actor;
  const SwoopOutline *outline = swoop_path_get_outline (previewed->path);

  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);
      SwoopVec point;

      if (key->to_id == 0 && key->with_id == 0)
        continue;
      point = swoop_space_to_stage (
          swoop_editor_find_space (marking->editor, actor->info.id),
          swoop_outline_point (outline, swoop_outline_place_to_distance (outline, key->at)));
      draw_arrow (marking, point, key->to_id, C_ ("link", "goes to"));
      draw_arrow (marking, point, key->with_id, C_ ("link", "goes with"));
    }
}

/* A move has its owner's parent unless it says otherwise, and that arrow is drawn once. */
static gboolean
is_child_of_focus (const Marking *marking, const SwoopActor *actor, GHashTable *focused)
{
  return g_hash_table_contains (focused, GUINT_TO_POINTER (actor->parent.actor_id)) &&
         (!swoop_actor_is_move (actor) || actor->gives.parent) &&
         swoop_editor_is_shown (marking->editor, &actor->info);
}

static gboolean
has_relations (const SwoopActor *actor)
{
  return actor->parent.actor_id != 0 || actor->aim.actor_id != 0 || actor->follow.actor_id != 0;
}

void
swoop_draw_relations (const SwoopBrush *brush, SwoopEditor *editor)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  Marking marking = { brush, editor, swoop_document_get_preview (document), swoop_editor_get_time (editor) };
  const SwoopScene *scene = marking.preview->scene;
  g_autoptr (GHashTable) focused = NULL;

  if (swoop_document_get_selection (document)->items->len == 0)
    return;
  focused = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_actor_is_in_focus (editor, swoop_scene_actor (scene, i)))
      g_hash_table_add (focused, GUINT_TO_POINTER (swoop_scene_actor (scene, i)->info.id));
  cairo_new_path (brush->cr);
  for (guint i = 0; i < scene->actors->len && marking.drawn < MAX_ARROWS; i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (marking.preview, i);
      const SwoopActor *actor = previewed->actor;
      gboolean in_focus = g_hash_table_contains (focused, GUINT_TO_POINTER (actor->info.id));
      SwoopVec from;

      if (in_focus && previewed->path != NULL)
        draw_key_arrows (&marking, previewed);
      if (!has_relations (actor) || !(in_focus || is_child_of_focus (&marking, actor, focused)) ||
          !locate (&marking, swoop_actor_get_owner_id (actor), &from))
        continue;
      draw_arrow (&marking, from, actor->parent.actor_id, C_ ("link", "rides on"));
      if (!in_focus)
        continue;
      draw_arrow (&marking, from, actor->aim.actor_id, C_ ("link", "aims at"));
      draw_arrow (&marking, from, actor->follow.actor_id, C_ ("link", "follows"));
    }
}
