#include "widgets/painting/swoop-path-layer.h"

#include "widgets/painting/swoop-path-marks.h"

/* In segments: what is drawn in one go after a change of selection, and between two frames. */
#define AT_ONCE 3000
#define SLICE 200

/* While a first picture is being drawn. */
#define PATHS_SHOWN_TOGETHER 1000

#define FRAME_MILLISECONDS 16
#define MAX_STRETCH 16.0 /* beyond which old pixels are only blots */

typedef struct
{
  cairo_surface_t *surface;
  SwoopView view;
  GArray *strokes;
} Plate;

struct SwoopPathLayer
{
  SwoopEditor *editor;
  gboolean patient;
  void (*ready) (gpointer data);
  gpointer data;
  SwoopBrush like; /* for its widget and theme */

  Plate shown;
  Plate patch;   /* what `shown` is to become; its surface covers only `area` */
  SwoopBox area; /* in screen pixels */
  guint next, timeout;
};

static void
clear_plate (Plate *plate)
{
  g_clear_pointer (&plate->surface, cairo_surface_destroy);
  g_clear_pointer (&plate->strokes, g_array_unref);
}

static gboolean
is_empty (const Plate *plate)
{
  return swoop_vec_is_zero (plate->view.size);
}

static void
drop_patch (SwoopPathLayer *layer)
{
  clear_plate (&layer->patch);
  g_clear_handle_id (&layer->timeout, g_source_remove);
  layer->next = 0;
}

static SwoopView
get_patch_view (const SwoopPathLayer *layer)
{
  SwoopView view = layer->patch.view;

  view.origin = swoop_vec_sub (view.origin, layer->area.min);
  view.size = swoop_box_size (layer->area);
  return view;
}

/* The index at which the patch's strokes, from the next one on, have come to over @segments; or their count.
 */
static guint
find_slice_end (const SwoopPathLayer *layer, guint segments)
{
  SwoopView view = get_patch_view (layer);
  guint end = layer->next;

  for (guint sum = 0; end < layer->patch.strokes->len; end++)
    if ((sum += swoop_drawn_path_count_segments (swoop_drawn_path (layer->patch.strokes, end),
                                                 swoop_view_get_visible (&view, 0))) > segments)
      break;
  return end;
}

static void
draw_patch (SwoopPathLayer *layer, guint end)
{
  SwoopView view = get_patch_view (layer);
  SwoopBrush brush;

  if (layer->patch.surface == NULL)
    layer->patch.surface = swoop_brush_make_surface (&layer->like, CAIRO_FORMAT_ARGB32, view.size);
  brush = swoop_brush_begin (&layer->like, layer->patch.surface, &view);
  for (; layer->next < MIN (end, layer->patch.strokes->len); layer->next++)
    swoop_drawn_path_draw (&brush, swoop_drawn_path (layer->patch.strokes, layer->next));
  cairo_destroy (brush.cr);
}

static void
finish_patch (SwoopPathLayer *layer)
{
  SwoopVec size = swoop_box_size (layer->area);

  draw_patch (layer, G_MAXUINT);
  if (!swoop_vec_equal (size, layer->patch.view.size))
    {
      cairo_t *cr = cairo_create (layer->shown.surface);

      cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
      cairo_set_source_surface (cr, layer->patch.surface, layer->area.min.x, layer->area.min.y);
      cairo_rectangle (cr, layer->area.min.x, layer->area.min.y, size.x, size.y);
      cairo_fill (cr);
      cairo_destroy (cr);
      cairo_surface_destroy (layer->patch.surface);
      layer->patch.surface = g_steal_pointer (&layer->shown.surface);
    }
  clear_plate (&layer->shown);
  layer->shown = layer->patch;
  layer->patch = (Plate){ 0 };
  drop_patch (layer);
}

static gboolean catch_up (gpointer data);

/* At the priority of painting, so that neither starves the other. */
static void
schedule (SwoopPathLayer *layer, guint milliseconds)
{
  layer->timeout = g_timeout_add_full (GDK_PRIORITY_REDRAW, milliseconds, catch_up, layer, NULL);
}

static gboolean
catch_up (gpointer data)
{
  SwoopPathLayer *layer = data;
  guint before = layer->next;

  layer->timeout = 0;
  if (swoop_document_in_gesture (swoop_editor_get_document (layer->editor)) &&
      swoop_view_equal (&layer->patch.view, &layer->shown.view))
    {
      schedule (layer, SWOOP_REST_MILLISECONDS);
      return G_SOURCE_REMOVE;
    }
  draw_patch (layer, find_slice_end (layer, SLICE) + 1);
  if (layer->next == layer->patch.strokes->len)
    {
      finish_patch (layer);
      layer->ready (layer->data);
      return G_SOURCE_REMOVE;
    }
  schedule (layer,
            swoop_playback_is_playing (swoop_editor_get_playback (layer->editor)) ? FRAME_MILLISECONDS : 0);
  if (is_empty (&layer->shown) && layer->next / PATHS_SHOWN_TOGETHER > before / PATHS_SHOWN_TOGETHER)
    layer->ready (layer->data);
  return G_SOURCE_REMOVE;
}

/* The part of the screen where marks in the scene's @box may be. It has no size if there is none. */
static SwoopBox
get_area (const SwoopView *view, SwoopBox box)
{
  SwoopBox area =
      swoop_box_round_out (swoop_box_grow (swoop_view_box_to_screen (view, box), SWOOP_PATH_MARGIN));

  if (!swoop_box_overlaps (area, (SwoopBox){ .max = view->size }))
    return (SwoopBox){ 0 };
  return (SwoopBox){ { fmax (area.min.x, 0), fmax (area.min.y, 0) },
                     { fmin (area.max.x, view->size.x), fmin (area.max.y, view->size.y) } };
}

static gboolean
is_patching (const SwoopPathLayer *layer, const SwoopView *view, const GArray *strokes)
{
  if (layer->patch.strokes == NULL || !swoop_view_equal (&layer->patch.view, view) ||
      layer->patch.strokes->len != strokes->len)
    return FALSE;
  for (guint i = 0; i < strokes->len; i++)
    if (!swoop_drawn_path_equal (swoop_drawn_path (layer->patch.strokes, i), swoop_drawn_path (strokes, i)))
      return FALSE;
  return TRUE;
}

/* An empty picture of a view with no size, which the next update takes for one that has moved. */
static void
begin_empty (SwoopPathLayer *layer, const SwoopView *view, GArray *strokes)
{
  clear_plate (&layer->shown);
  layer->shown = (Plate){ swoop_brush_make_surface (&layer->like, CAIRO_FORMAT_ARGB32, swoop_vec (1, 1)),
                          { view->origin, view->zoom },
                          g_array_ref (strokes) };
}

/* If all the paths have moved together, their picture is right for a view that has moved with them. */
static void
follow_shift (Plate *plate, GArray *strokes)
{
  SwoopVec shift;

  if (plate->surface == NULL || plate->view.warped ||
      !swoop_drawn_paths_find_shift (plate->strokes, strokes, &shift))
    return;
  plate->view.origin = swoop_vec_step (plate->view.origin, shift, -plate->view.zoom);
  g_array_unref (plate->strokes);
  plate->strokes = g_array_ref (strokes);
}

static void
update (SwoopPathLayer *layer, const SwoopView *view, GArray *strokes)
{
  gboolean blank = layer->shown.surface == NULL,
           moved = blank || !swoop_view_equal (&layer->shown.view, view);
  SwoopDamage damage = blank ? (SwoopDamage){ 0 } : swoop_drawn_paths_compare (layer->shown.strokes, strokes);

  drop_patch (layer);
  layer->patch = (Plate){ NULL, *view, g_array_ref (strokes) };
  layer->area =
      moved ? (SwoopBox){ .max = view->size } : get_area (view, swoop_box_union (damage.wrong, damage.stale));
  if (blank || !swoop_box_is_empty (damage.wrong) || layer->shown.strokes->len != strokes->len ||
      find_slice_end (layer, moved ? SWOOP_FEW_SEGMENTS : AT_ONCE) == strokes->len)
    finish_patch (layer);
  else
    schedule (layer, SWOOP_REST_MILLISECONDS);
}

/* From the screen of the view that was @drawn to that of @view. */
static cairo_matrix_t
relate_views (const SwoopView *drawn, const SwoopView *view)
{
  cairo_matrix_t matrix = swoop_view_get_matrix (drawn), onwards = swoop_view_get_matrix (view);
  double stretch = view->zoom / drawn->zoom;

  if (swoop_view_equal (drawn, view))
    return swoop_stage_space.matrix;
  if (!drawn->warped && !view->warped)
    return (cairo_matrix_t){ .xx = stretch,
                             .yy = stretch,
                             .x0 = round (view->origin.x - stretch * drawn->origin.x),
                             .y0 = round (view->origin.y - stretch * drawn->origin.y) };
  cairo_matrix_invert (&matrix);
  cairo_matrix_multiply (&matrix, &matrix, &onwards);
  return matrix;
}

void
swoop_path_layer_draw (SwoopPathLayer *layer, const SwoopBrush *brush, GArray *strokes)
{
  const SwoopView *view = brush->view;
  cairo_matrix_t matrix;
  double stretch;

  layer->like = (SwoopBrush){ .widget = brush->widget, .theme = brush->theme };
  /* With nothing drawn yet, no change can have made it wrong. */
  if (layer->patient && (layer->shown.surface == NULL || is_empty (&layer->shown)))
    begin_empty (layer, view, strokes);
  if (!is_patching (layer, view, strokes))
    {
      follow_shift (&layer->shown, strokes);
      update (layer, view, strokes);
    }
  stretch = view->zoom / layer->shown.view.zoom;
  matrix = relate_views (&layer->shown.view, view);
  cairo_save (brush->cr);
  cairo_transform (brush->cr, &matrix);
  cairo_set_source_surface (brush->cr, layer->shown.surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (brush->cr), CAIRO_FILTER_NEAREST);
  if (stretch > 1 / MAX_STRETCH && stretch < MAX_STRETCH)
    cairo_paint (brush->cr);
  cairo_restore (brush->cr);
  if (is_empty (&layer->shown) && layer->patch.surface != NULL)
    {
      cairo_set_source_surface (brush->cr, layer->patch.surface, 0, 0);
      cairo_paint (brush->cr);
    }
  for (guint i = 0; i < strokes->len; i++)
    if (swoop_drawn_path (layer->shown.strokes, i)->path == NULL)
      swoop_drawn_path_draw (brush, swoop_drawn_path (strokes, i));
}

gboolean
swoop_path_layer_is_behind (const SwoopPathLayer *layer)
{
  return layer->patch.strokes != NULL;
}

SwoopPathLayer *
swoop_path_layer_new (SwoopEditor *editor, gboolean patient, void (*ready) (gpointer data), gpointer data)
{
  SwoopPathLayer *layer = g_new (SwoopPathLayer, 1);

  *layer = (SwoopPathLayer){ editor, patient, ready, data };
  return layer;
}

void
swoop_path_layer_free (SwoopPathLayer *layer)
{
  drop_patch (layer);
  clear_plate (&layer->shown);
  g_free (layer);
}
