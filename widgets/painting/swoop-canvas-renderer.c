#include "widgets/painting/swoop-canvas-renderer.h"

#include "widgets/common/swoop-editor-items.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/painting/swoop-guides.h"
#include "widgets/painting/swoop-jump-arcs.h"
#include "widgets/painting/swoop-particle-marks.h"
#include "widgets/painting/swoop-path-fading.h"
#include "widgets/painting/swoop-path-layer.h"
#include "widgets/painting/swoop-path-marks.h"
#include "widgets/painting/swoop-riding-paths.h"
#include "widgets/painting/swoop-trails.h"

/* As many as can be drawn on every frame. */
#define FEW_DOTS 1500

#define MAX_DOTS 20000
#define MANY_COPIES 3000

/* More would hold the window up for too long, if their first picture were drawn at once. */
#define MANY_SEGMENTS 10000

/* As many selected segments as are quicker to stroke than to copy from pixels. */
#define QUICK_SEGMENTS 60

/* GTK may still hold the last frame's surface, and cairo would copy that before changing it; so two take
 * turns. */
typedef struct
{
  cairo_surface_t *front, *back;
  gboolean valid, rough;
} Buffer;

/* The pictures of the whole scene, put by during a solo so that ending it is quick. */
typedef struct
{
  Buffer still, crowd;
  SwoopPathLayer *layer;
  SwoopPathFading fading;
  gboolean floating;
} Whole;

/* How large the scene is, and its part that is in focus. */
typedef struct
{
  const GArray *styles;              /* SwoopPathStyle */
  guint segments, selected_segments; /* of the paths that do not ride */
  guint riding_segments, copies, focused_copies;
} Census;

struct SwoopCanvasRenderer
{
  GtkWidget *widget;
  SwoopEditor *editor;
  SwoopDocument *document;
  SwoopPathStyles *styles;

  Buffer still; /* what does not move with the playhead */
  Buffer crowd; /* that with the actors over it, if they are many */
  SwoopPathLayer *layer;
  SwoopPathLayer *selected_layer;
  SwoopPathFading fading;
  SwoopSpriteCache *sprite_cache;
  SwoopParticleMarks *particles;
  Whole whole;

  /* What those were drawn for. */
  SwoopScene *scene; /* expanded */
  gboolean soloed, was_pending;
  SwoopView view;
  SwoopTheme theme;
  double time;
  gboolean floating; /* whether what is in focus is left out of both, and drawn on each frame */

  gboolean keeps_riders; /* whether `still` has the paths that ride, being many and at rest */

  gboolean view_moved; /* since the last frame */
  gboolean hurried;    /* whether things have been moving */
  guint rest;
};

static void
clear_buffer (Buffer *buffer)
{
  cairo_surface_destroy (buffer->front);
  cairo_surface_destroy (buffer->back);
  *buffer = (Buffer){ 0 };
}

static SwoopBrush
begin_buffer (Buffer *buffer, const SwoopBrush *like)
{
  cairo_surface_t *surface =
      buffer->back ? buffer->back : swoop_brush_make_surface (like, CAIRO_FORMAT_RGB24, like->view->size);

  *buffer = (Buffer){ surface, buffer->front, TRUE };
  return swoop_brush_begin (like, surface, like->view);
}

static void
show_buffer (const Buffer *buffer, cairo_t *cr)
{
  cairo_set_source_surface (cr, buffer->front, 0, 0);
  cairo_paint (cr);
}

static void
clear_buffers (SwoopCanvasRenderer *renderer)
{
  clear_buffer (&renderer->still);
  clear_buffer (&renderer->crowd);
  clear_buffer (&renderer->whole.still);
  clear_buffer (&renderer->whole.crowd);
}

static void
clear_pixels (SwoopCanvasRenderer *renderer)
{
  clear_buffers (renderer);
  g_clear_pointer (&renderer->layer, swoop_path_layer_free);
  g_clear_pointer (&renderer->whole.layer, swoop_path_layer_free);
  g_clear_pointer (&renderer->selected_layer, swoop_path_layer_free);
  g_clear_pointer (&renderer->sprite_cache, swoop_sprite_cache_free);
}

static gboolean
shows_rulers (const SwoopCanvasRenderer *renderer)
{
  return swoop_editor_shows (renderer->editor, SWOOP_VIEW_RULERS) &&
         !swoop_editor_shows (renderer->editor, SWOOP_VIEW_CAMERA);
}

static gboolean
stays_on_stage (const SwoopPathStyle *style)
{
  return style->shown && !style->rides;
}

static gboolean
has_many_riders (const Census *census)
{
  return census->riding_segments > SWOOP_FEW_SEGMENTS;
}

static gboolean
is_selected (const SwoopCanvasRenderer *renderer, const SwoopPath *path)
{
  return swoop_selection_touches (swoop_document_get_selection (renderer->document), path->info.id);
}

static const SwoopScene *
get_played_scene (const SwoopCanvasRenderer *renderer)
{
  return swoop_document_get_preview (renderer->document)->expansion->scene;
}

static Census
take_census (const SwoopCanvasRenderer *renderer)
{
  const SwoopScene *scene = get_played_scene (renderer);
  const SwoopPreview *preview = swoop_document_get_preview (renderer->document);
  Census census = { swoop_path_styles_get (renderer->styles) };

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (census.styles, i);
      guint segments = stays_on_stage (style) ? style->path->nodes->len : 0;

      census.segments += segments;
      census.selected_segments += style->selected ? segments : 0;
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!swoop_editor_is_shown (renderer->editor,
                                  swoop_editor_get_owner (renderer->editor, SWOOP_ITEM_ACTOR, i)))
        continue;
      census.copies += swoop_preview_actor_count_copies (swoop_preview_actor (preview, i));
      if (swoop_actor_is_in_focus (renderer->editor, actor))
        census.focused_copies += swoop_preview_actor_count_copies (swoop_preview_actor (preview, i));
    }
  census.riding_segments = swoop_count_riding_segments (renderer->editor, census.styles);
  return census;
}

/* The arrows of a selected path are drawn apart from it. */
static SwoopStrokeFlags
choose_flags (const SwoopCanvasRenderer *renderer, const SwoopPathStyle *style, gboolean faded)
{
  SwoopStrokeFlags flags = style->locked ? SWOOP_STROKE_LOCKED : 0;

  if (style->instance_id != 0)
    flags |= SWOOP_STROKE_REPEATED;
  if (style->is_template)
    flags |= SWOOP_STROKE_TEMPLATE;
  if (style->selected)
    flags |= SWOOP_STROKE_SELECTED;
  else if (faded)
    flags |= SWOOP_STROKE_FADED;
  else if (swoop_editor_shows (renderer->editor, SWOOP_VIEW_ARROWS))
    flags |= SWOOP_STROKE_ARROWS;
  return flags;
}

static SwoopPathLayer *
new_layer (SwoopCanvasRenderer *renderer, gboolean patient)
{
  return swoop_path_layer_new (renderer->editor, patient, (void (*) (gpointer)) swoop_canvas_renderer_redraw,
                               renderer);
}

/* Through @layer, unless that is NULL. */
static void
draw_strokes (SwoopPathLayer *layer, const SwoopBrush *brush, GArray *strokes)
{
  if (layer != NULL)
    swoop_path_layer_draw (layer, brush, strokes);
  for (guint i = 0; i < strokes->len && layer == NULL; i++)
    swoop_drawn_path_draw (brush, swoop_drawn_path (strokes, i));
}

/* A small selection is left out, so that editing it changes nothing here. */
static void
draw_paths (SwoopCanvasRenderer *renderer, const SwoopBrush *brush, const Census *census)
{
  const SwoopScene *scene = get_played_scene (renderer);
  g_autoptr (GArray) strokes = swoop_drawn_paths_new ();

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (census->styles, i);
      SwoopDrawnPath stroke = { NULL, swoop_scene_get_path_color (scene, i),
                                choose_flags (renderer, style,
                                              renderer->fading.fades[i] != SWOOP_FADE_NONE) };

      if (!stays_on_stage (style))
        continue;
      if (!style->selected || census->selected_segments > SWOOP_FEW_SEGMENTS)
        stroke.path = swoop_path_ref (style->path);
      g_array_append_val (strokes, stroke);
    }
  if (!renderer->fading.kept)
    g_clear_pointer (&renderer->layer, swoop_path_layer_free);
  else if (renderer->layer == NULL)
    renderer->layer = new_layer (renderer, renderer->soloed || census->segments > MANY_SEGMENTS);
  draw_strokes (renderer->layer, brush, strokes);
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (census->styles, i);

      if (stays_on_stage (style) && !style->selected && renderer->fading.fades[i] == SWOOP_FADE_RELIT)
        swoop_draw_path (brush, style->path, swoop_color_parse (swoop_scene_get_path_color (scene, i)),
                         choose_flags (renderer, style, FALSE));
    }
}

/* They are kept as pixels of their own while neither they nor the view are being moved. */
static void
draw_small_selection (SwoopCanvasRenderer *renderer, const SwoopBrush *brush, const Census *census)
{
  const SwoopScene *scene = get_played_scene (renderer);
  SwoopStrokeFlags arrows =
      swoop_editor_shows (renderer->editor, SWOOP_VIEW_ARROWS) ? SWOOP_STROKE_ARROWS : 0;
  g_autoptr (GArray) strokes = swoop_drawn_paths_new ();

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (census->styles, i);
      SwoopDrawnPath stroke;

      if (!style->selected || !stays_on_stage (style))
        continue;
      stroke = (SwoopDrawnPath){ swoop_path_ref (style->path), swoop_scene_get_path_color (scene, i),
                                 choose_flags (renderer, style, FALSE) | arrows };
      g_array_append_val (strokes, stroke);
    }
  if (census->selected_segments <= QUICK_SEGMENTS || renderer->view_moved ||
      swoop_document_in_gesture (renderer->document))
    g_clear_pointer (&renderer->selected_layer, swoop_path_layer_free);
  else if (renderer->selected_layer == NULL)
    renderer->selected_layer = new_layer (renderer, FALSE);
  draw_strokes (renderer->selected_layer, brush, strokes);
}

static void
draw_selected_arrows (SwoopCanvasRenderer *renderer, const SwoopBrush *brush, const Census *census)
{
  const SwoopScene *scene = get_played_scene (renderer);

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (census->styles, i);

      if (style->selected && stays_on_stage (style))
        swoop_draw_arrows (brush, swoop_path_get_outline (style->path),
                           swoop_color_parse (swoop_scene_get_path_color (scene, i)));
    }
}

/* What draw_paths() left out. Returns FALSE if it skipped something for being @hurried. */
static gboolean
draw_selected_paths (SwoopCanvasRenderer *renderer, const SwoopBrush *brush, const Census *census,
                     gboolean hurried)
{
  gboolean few = census->selected_segments <= SWOOP_FEW_SEGMENTS;
  int dots = hurried ? FEW_DOTS : MAX_DOTS;
  gboolean whole;

  if (hurried && !few)
    return FALSE;
  if (few)
    draw_small_selection (renderer, brush, census);
  else if (swoop_editor_shows (renderer->editor, SWOOP_VIEW_ARROWS))
    draw_selected_arrows (renderer, brush, census);
  whole = swoop_draw_trails (brush, renderer->editor, dots);
  whole &= swoop_draw_frame_dots (brush, renderer->editor, dots);
  return whole || !hurried;
}

static void
draw_still (SwoopCanvasRenderer *renderer, const SwoopBrush *like, const Census *census)
{
  const SwoopStage *stage = &swoop_document_get_scene (renderer->document)->stage;
  SwoopBrush brush = begin_buffer (&renderer->still, like);

  if (swoop_editor_shows (renderer->editor, SWOOP_VIEW_CAMERA))
    swoop_draw_set (&brush, swoop_document_get_preview (renderer->document));
  else
    {
      swoop_draw_stage (&brush, stage);
      swoop_draw_backdrop (&brush, swoop_document_get_preview (renderer->document));
    }
  if (swoop_editor_shows (renderer->editor, SWOOP_VIEW_GRID))
    swoop_draw_grid (&brush, stage);
  draw_paths (renderer, &brush, census);
  renderer->still.rough =
      !renderer->floating && !draw_selected_paths (renderer, &brush, census, renderer->hurried);
  renderer->still.rough |= has_many_riders (census) && renderer->hurried;
  renderer->keeps_riders = has_many_riders (census) && !renderer->hurried;
  if (renderer->keeps_riders)
    swoop_draw_riding_paths (&brush, renderer->editor, census->styles, FALSE);
  brush.theme = swoop_theme_get (renderer->widget);
  if (shows_rulers (renderer))
    swoop_draw_rulers (&brush);
  cairo_destroy (brush.cr);
  renderer->crowd.valid = FALSE;
}

static void
avoid_rulers (const SwoopCanvasRenderer *renderer, const SwoopBrush *brush)
{
  if (!shows_rulers (renderer))
    return;
  cairo_rectangle (brush->cr, SWOOP_RULER_SIZE, SWOOP_RULER_SIZE, brush->view->size.x, brush->view->size.y);
  cairo_clip (brush->cr);
}

/* If they are spread over the stage, whether more are in view than can be drawn exactly without a long wait.
 */
static gboolean
is_throng (const SwoopCanvasRenderer *renderer, const Census *census)
{
  const SwoopStage *stage = &swoop_document_get_scene (renderer->document)->stage;
  SwoopVec visible = swoop_box_size (swoop_view_get_visible (&renderer->view, 0));

  return census->copies * fmin (visible.x * visible.y / (stage->width * stage->height), 1) > MANY_COPIES;
}

static void
draw_crowd (SwoopCanvasRenderer *renderer, const SwoopBrush *like, const Census *census)
{
  SwoopBrush brush = begin_buffer (&renderer->crowd, like);
  gboolean copies_sprites;

  show_buffer (&renderer->still, brush.cr);
  avoid_rulers (renderer, &brush);
  renderer->crowd.rough =
      renderer->hurried || swoop_playback_is_playing (swoop_editor_get_playback (renderer->editor));
  copies_sprites = renderer->crowd.rough ? census->copies > SWOOP_FEW_COPIES : is_throng (renderer, census);
  if (copies_sprites && renderer->sprite_cache == NULL)
    renderer->sprite_cache = swoop_sprite_cache_new ();
  swoop_particle_marks_draw_heat (renderer->particles, &brush);
  swoop_particle_marks_draw (renderer->particles, &brush, SWOOP_PARTICLES_BEHIND, renderer->crowd.rough);
  swoop_draw_actors (&brush, renderer->editor,
                     renderer->floating ? SWOOP_ACTORS_OUT_OF_FOCUS : SWOOP_ACTORS_ALL,
                     copies_sprites ? renderer->sprite_cache : NULL);
  swoop_particle_marks_draw (renderer->particles, &brush, SWOOP_PARTICLES_IN_FRONT, renderer->crowd.rough);
  cairo_destroy (brush.cr);
}

/* The crowd waits for the paths, rather than be drawn exactly twice. */
static gboolean
come_to_rest (gpointer data)
{
  SwoopCanvasRenderer *renderer = data;

  if (renderer->was_pending || (renderer->layer != NULL && swoop_path_layer_is_behind (renderer->layer)))
    return G_SOURCE_CONTINUE;
  renderer->hurried = FALSE;
  renderer->rest = 0;
  renderer->still.valid &= !renderer->still.rough;
  renderer->crowd.valid &= !renderer->crowd.rough;
  if (renderer->still.rough || renderer->crowd.rough || renderer->fading.behind)
    gtk_widget_queue_draw (renderer->widget);
  return G_SOURCE_REMOVE;
}

static void
await_rest (SwoopCanvasRenderer *renderer)
{
  g_clear_handle_id (&renderer->rest, g_source_remove);
  renderer->rest = g_timeout_add (SWOOP_REST_MILLISECONDS, come_to_rest, renderer);
}

static void
hurry (SwoopCanvasRenderer *renderer)
{
  renderer->hurried = TRUE;
  await_rest (renderer);
}

static void
follow_view_and_time (SwoopCanvasRenderer *renderer, const SwoopView *view, const Census *census)
{
  double time = swoop_editor_get_time (renderer->editor);

  if (!swoop_vec_equal (view->size, renderer->view.size))
    clear_buffers (renderer);
  renderer->view_moved = !swoop_view_equal (view, &renderer->view);
  if (renderer->view_moved)
    {
      renderer->still.valid = renderer->whole.still.valid = FALSE;
      hurry (renderer);
    }
  if (time != renderer->time)
    renderer->whole.crowd.valid = FALSE;
  if (time != renderer->time &&
      (renderer->crowd.front != NULL || renderer->layer != NULL || has_many_riders (census)))
    {
      renderer->still.valid &= !renderer->keeps_riders;
      renderer->crowd.valid = FALSE;
      hurry (renderer);
    }
  renderer->view = *view;
  renderer->time = time;
}

void
swoop_canvas_renderer_draw (SwoopCanvasRenderer *renderer, const SwoopBrush *brush, const SwoopVec *pointer)
{
  Census census = take_census (renderer);
  /* Particles are drawn on an image, as a crowd is, and their number changes from frame to frame. */
  gboolean emits = swoop_particle_marks_find (renderer->particles);
  gboolean crowded = census.copies > SWOOP_FEW_COPIES || emits;

  if (!swoop_theme_equal (&brush->theme, &renderer->theme))
    clear_pixels (renderer);
  renderer->theme = brush->theme;
  follow_view_and_time (renderer, brush->view, &census);
  if (swoop_path_fading_update (&renderer->fading, census.styles, census.segments > SWOOP_FEW_SEGMENTS,
                                renderer->hurried))
    renderer->still.valid = FALSE;
  if (!renderer->still.valid)
    {
      renderer->floating = crowded && !emits && census.focused_copies <= SWOOP_FEW_COPIES &&
                           census.selected_segments <= SWOOP_FEW_SEGMENTS;
      draw_still (renderer, brush, &census);
    }
  if (!crowded)
    clear_buffer (&renderer->crowd);
  else if (!renderer->crowd.valid)
    draw_crowd (renderer, brush, &census);
  if (renderer->crowd.rough && renderer->rest == 0)
    await_rest (renderer);
  show_buffer (crowded ? &renderer->crowd : &renderer->still, brush->cr);
  if (pointer != NULL && shows_rulers (renderer))
    swoop_draw_ruler_marks (brush, *pointer);
  avoid_rulers (renderer, brush);
  if (!renderer->keeps_riders)
    swoop_draw_riding_paths (brush, renderer->editor, census.styles, has_many_riders (&census));
  if (renderer->floating)
    draw_selected_paths (renderer, brush, &census, TRUE);
  swoop_draw_jump_arcs (brush, renderer->editor);
  if (renderer->floating || !crowded)
    swoop_draw_actors (brush, renderer->editor, crowded ? SWOOP_ACTORS_IN_FOCUS : SWOOP_ACTORS_ALL, NULL);
}

/* Whether an edit to what is in focus may move another actor. */
static gboolean
focus_moves_others (const SwoopCanvasRenderer *renderer, const SwoopScene *scene)
{
  GHashTable *targets = swoop_document_get_preview (renderer->document)->order->targets;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if ((actor->owner_id != 0 || g_hash_table_contains (targets, GUINT_TO_POINTER (actor->info.id))) &&
          swoop_actor_is_in_focus (renderer->editor, actor))
        return TRUE;
    }
  return FALSE;
}

/* Whether @scene differs from the one drawn only in what is floating. */
static gboolean
changes_only_focus (const SwoopCanvasRenderer *renderer, const SwoopScene *scene)
{
  const SwoopScene *old = renderer->scene;
  SwoopScene rest = *scene;

  if (scene->paths->len != old->paths->len || scene->actors->len != old->actors->len)
    return FALSE;
  for (guint i = 0; i < scene->paths->len; i++)
    if (scene->paths->pdata[i] != old->paths->pdata[i] &&
        !(is_selected (renderer, swoop_scene_path (scene, i)) &&
          is_selected (renderer, swoop_scene_path (old, i))))
      return FALSE;
  for (guint i = 0; i < scene->actors->len; i++)
    if (scene->actors->pdata[i] != old->actors->pdata[i] &&
        !(swoop_actor_is_in_focus (renderer->editor, swoop_scene_actor (scene, i)) &&
          swoop_actor_is_in_focus (renderer->editor, swoop_scene_actor (old, i))))
      return FALSE;
  rest.paths = old->paths;
  rest.actors = old->actors;
  return swoop_scene_equal (&rest, old) && !focus_moves_others (renderer, scene);
}

/* Whether more has changed than can be drawn exactly on every frame, as for a held key. */
static gboolean
changes_much (const SwoopCanvasRenderer *renderer, const SwoopScene *scene)
{
  const GPtrArray *old = renderer->scene->paths;
  guint changed = 0;

  for (guint i = 0; i < scene->paths->len; i++)
    changed += i >= old->len || old->pdata[i] != scene->paths->pdata[i];
  return changed > SWOOP_FEW_COPIES;
}

void
swoop_canvas_renderer_follow_scene (SwoopCanvasRenderer *renderer)
{
  const SwoopScene *scene = get_played_scene (renderer);
  gboolean dragging = swoop_document_in_gesture (renderer->document);

  /* It may be the art that has changed. */
  if (!dragging)
    g_clear_pointer (&renderer->sprite_cache, swoop_sprite_cache_free);
  if (dragging || renderer->was_pending || changes_much (renderer, scene))
    hurry (renderer);
  renderer->was_pending = !swoop_preview_is_complete (swoop_document_get_preview (renderer->document));
  if (!dragging || !renderer->floating || renderer->keeps_riders || !changes_only_focus (renderer, scene))
    swoop_canvas_renderer_redraw (renderer);
  swoop_scene_unref (renderer->scene);
  renderer->scene = swoop_scene_ref (scene);
}

/* The solo draws on the spare surface, since a new one is slow to draw on for the first time. */
static void
put_whole_by (SwoopCanvasRenderer *renderer)
{
  renderer->still.valid &= !renderer->keeps_riders;
  renderer->whole = (Whole){ renderer->still, renderer->crowd, g_steal_pointer (&renderer->layer),
                             renderer->fading, renderer->floating };
  renderer->still = (Buffer){ .back = g_steal_pointer (&renderer->whole.still.back) };
  renderer->crowd = (Buffer){ 0 };
  renderer->fading = (SwoopPathFading){ 0 };
}

static void
take_whole_back (SwoopCanvasRenderer *renderer)
{
  renderer->whole.still.back = g_steal_pointer (&renderer->still.front);
  clear_buffer (&renderer->still);
  clear_buffer (&renderer->crowd);
  renderer->still = renderer->whole.still;
  renderer->crowd = renderer->whole.crowd;
  renderer->layer = renderer->whole.layer;
  renderer->fading = renderer->whole.fading;
  renderer->floating = renderer->whole.floating;
  renderer->keeps_riders = FALSE;
  renderer->whole = (Whole){ 0 };
}

void
swoop_canvas_renderer_follow_solo (SwoopCanvasRenderer *renderer)
{
  gboolean soloed =
      swoop_tree_state_get_solo (swoop_editor_get_tree_state (renderer->editor))->items->len > 0;

  if (!renderer->soloed)
    put_whole_by (renderer);
  g_clear_pointer (&renderer->layer, swoop_path_layer_free);
  swoop_path_fading_clear (&renderer->fading);
  renderer->still.valid = FALSE;
  if (!soloed)
    take_whole_back (renderer);
  renderer->soloed = soloed;
  hurry (renderer);
  gtk_widget_queue_draw (renderer->widget);
}

void
swoop_canvas_renderer_redraw (SwoopCanvasRenderer *renderer)
{
  renderer->still.valid = renderer->whole.still.valid = FALSE;
  gtk_widget_queue_draw (renderer->widget);
}

void
swoop_canvas_renderer_forget (SwoopCanvasRenderer *renderer)
{
  clear_pixels (renderer);
  gtk_widget_queue_draw (renderer->widget);
}

gboolean
swoop_canvas_renderer_is_exact (const SwoopCanvasRenderer *renderer)
{
  return renderer->still.valid && !renderer->still.rough && !renderer->crowd.rough &&
         !renderer->fading.behind &&
         (renderer->layer == NULL || !swoop_path_layer_is_behind (renderer->layer));
}

static void
show_more_heat (gpointer data)
{
  SwoopCanvasRenderer *renderer = data;

  renderer->crowd.valid = FALSE;
  gtk_widget_queue_draw (renderer->widget);
}

SwoopCanvasRenderer *
swoop_canvas_renderer_new (GtkWidget *widget, SwoopEditor *editor, SwoopPathStyles *styles)
{
  SwoopCanvasRenderer *renderer = g_new (SwoopCanvasRenderer, 1);

  *renderer = (SwoopCanvasRenderer){ widget, editor, swoop_editor_get_document (editor), styles };
  renderer->scene = swoop_scene_ref (get_played_scene (renderer));
  renderer->particles = swoop_particle_marks_new (editor, show_more_heat, renderer);
  return renderer;
}

void
swoop_canvas_renderer_free (SwoopCanvasRenderer *renderer)
{
  clear_pixels (renderer);
  swoop_path_fading_clear (&renderer->fading);
  swoop_path_fading_clear (&renderer->whole.fading);
  g_clear_handle_id (&renderer->rest, g_source_remove);
  swoop_particle_marks_free (renderer->particles);
  swoop_scene_unref (renderer->scene);
  g_free (renderer);
}
