/* The two pictures of a sprite in the inspector. */
#include "model/base/swoop-number.h"
#include "model/edits/swoop-look-edits.h"
#include "model/preview/swoop-painter.h"
#include "widgets/common/swoop-theme.h"
#include "widgets/inspector/swoop-look-controls.h"

#define MARGIN 8
#define CHECKER 8
#define SHEET_HEIGHT 148
#define FRAME_HEIGHT 128
#define PIVOT_SNAP 5         /* screen pixels, to the edges and the middle */
#define MIN_NUMBERED_CELL 16 /* screen pixels */

/* Where something of @size is shown. */
typedef struct
{
  SwoopVec corner;
  double scale;
} Fit;

static Fit
fit (GtkWidget *widget, SwoopVec size)
{
  SwoopVec room = swoop_vec (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  double scale = fmin ((room.x - 2 * MARGIN) / fmax (size.x, 1), (room.y - 2 * MARGIN) / fmax (size.y, 1));

  scale = scale > 1 ? floor (scale) : fmax (scale, 1e-3);
  return (Fit){ { round ((room.x - size.x * scale) / 2), round ((room.y - size.y * scale) / 2) }, scale };
}

static void
paint_on_checks (GtkWidget *widget, cairo_t *cr, const SwoopInspected *inspected, const SwoopFrame *frame)
{
  Fit at = fit (widget, frame->size);
  SwoopVec size = swoop_vec_scale (frame->size, at.scale);

  cairo_save (cr);
  cairo_translate (cr, at.corner.x, at.corner.y);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  cairo_clip (cr);
  swoop_set_color (cr, swoop_theme_get (widget).text, 0.07);
  cairo_paint (cr);
  for (int row = 0; row * CHECKER < size.y; row++)
    for (int column = row % 2; column * CHECKER < size.x; column += 2)
      cairo_rectangle (cr, column * CHECKER, row * CHECKER, CHECKER, CHECKER);
  cairo_fill (cr);
  cairo_scale (cr, at.scale, at.scale);
  swoop_paint_frame (cr, swoop_inspected_art (inspected), frame, inspected->actor->look.sprite.crisp, 1);
  cairo_restore (cr);
}

static gboolean
is_left_out (const SwoopSprite *sprite, guint frame)
{
  const SwoopLookClip *clip = swoop_sprite_count_clips (sprite) == 1 ? &sprite->clips->items[0] : NULL;

  return clip != NULL && (frame < MIN (clip->from, clip->to) || frame > MAX (clip->from, clip->to));
}

static void
draw_sheet (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer cell)
{
  GtkWidget *widget = GTK_WIDGET (area);
  SwoopInspected inspected = swoop_cell_inspected (cell);
  const SwoopArt *art = swoop_inspected_art (&inspected);
  SwoopTheme theme = swoop_theme_get (widget);
  SwoopVec size;
  SwoopFrame frame;
  Fit at;

  if (art == NULL || art->problem != NULL)
    return;
  size = swoop_picture_get_size (swoop_art_picture (art, 0));
  at = fit (widget, size);
  paint_on_checks (widget, cr, &inspected, &(SwoopFrame){ .region = { 0, 0, size.x, size.y }, .size = size });
  cairo_set_line_width (cr, 1);
  for (guint i = 0, count = swoop_sprite_count_frames (&inspected.actor->look.sprite, art);
       count > 1 && i < count; i++)
    {
      SwoopVec corner;
      char number[12];

      swoop_sprite_get_frame (&inspected.actor->look.sprite, art, i, &frame);
      if (frame.picture > 0)
        break;
      corner = swoop_vec (round (at.corner.x + frame.region.x * at.scale),
                          round (at.corner.y + frame.region.y * at.scale));
      cairo_rectangle (cr, corner.x + 0.5, corner.y + 0.5, round (frame.region.width * at.scale),
                       round (frame.region.height * at.scale));
      swoop_set_color (cr, theme.view, 0.6);
      if (art->atlas == NULL && is_left_out (&inspected.actor->look.sprite, i))
        cairo_fill_preserve (cr);
      swoop_set_color (cr, theme.accent, 0.7);
      cairo_stroke (cr);
      if (fmin (frame.region.width, frame.region.height) * at.scale < MIN_NUMBERED_CELL)
        continue;
      g_snprintf (number, sizeof number, "%u", i);
      cairo_rectangle (cr, corner.x + 1, corner.y + 1, swoop_measure_label (widget, number) + 2, 11);
      swoop_set_color (cr, theme.view, 0.7);
      cairo_fill (cr);
      swoop_set_color (cr, theme.text, 1);
      swoop_draw_label (cr, widget, number, corner.x + 2, corner.y + 6, 0, 0);
      cairo_new_path (cr);
    }
}

static GtkWidget *
make_picture (SwoopCell *cell, int height, GtkDrawingAreaDrawFunc draw)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-height", height,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, cell, NULL);
  return area;
}

/* The number of the frame at a point of the widget, or -1. */
static int
find_frame (GtkWidget *widget, const SwoopInspected *inspected, SwoopVec point)
{
  const SwoopSprite *sprite = &inspected->actor->look.sprite;
  const SwoopArt *art = swoop_inspected_art (inspected);
  Fit at = fit (widget, swoop_picture_get_size (swoop_art_picture (art, 0)));
  SwoopFrame frame;

  point = swoop_vec_scale (swoop_vec_sub (point, at.corner), 1 / at.scale);
  for (guint i = 0, count = swoop_sprite_count_frames (sprite, art); i < count; i++)
    {
      swoop_sprite_get_frame (sprite, art, i, &frame);
      if (point.x >= frame.region.x && point.x < frame.region.x + frame.region.width &&
          point.y >= frame.region.y && point.y < frame.region.y + frame.region.height)
        return (int) i;
    }
  return -1;
}

static void
drag_frames (GtkGestureDrag *drag, double x, double y, SwoopCell *cell)
{
  SwoopInspected inspected = swoop_cell_inspected (cell);
  SwoopVec start;
  int first, last;

  if (inspected.actor == NULL || !swoop_actor_can_pick_frames (inspected.actor))
    return;
  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  first = find_frame (cell->widget, &inspected, start);
  last = find_frame (cell->widget, &inspected, swoop_vec (start.x + x, start.y + y));
  if (first >= 0 && last >= 0)
    swoop_cell_drag (cell, (SwoopValue){ .point = swoop_vec (first, last) });
}

static void
begin_drag (GtkGestureDrag *drag, double x, double y, SwoopCell *cell)
{
  swoop_leave_control (cell->widget);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  swoop_document_begin_gesture (swoop_cell_document (cell));
  g_signal_emit_by_name (drag, "drag-update", 0.0, 0.0);
}

/* A press counts as a first motion. */
static void
add_drag (GtkWidget *area, SwoopCell *cell, GCallback update)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (begin_drag), cell);
  g_signal_connect (drag, "drag-update", update, cell);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (swoop_cell_drop), cell);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
}

static GtkWidget *
make_sheet (SwoopCell *cell)
{
  GtkWidget *area = make_picture (cell, SHEET_HEIGHT, draw_sheet);

  add_drag (area, cell, G_CALLBACK (drag_frames));
  return area;
}

static void
redraw (SwoopCell *cell, const SwoopInspected *inspected)
{
  gtk_widget_queue_draw (cell->widget);
}

const SwoopControl swoop_sheet_control = { make_sheet, redraw, TRUE };

static void
draw_pivot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer cell)
{
  SwoopInspected inspected = swoop_cell_inspected (cell);
  SwoopTheme theme = swoop_theme_get (GTK_WIDGET (area));
  SwoopFrame frame;
  Fit at;

  if (!swoop_inspected_get_frame (&inspected, &frame))
    return;
  at = fit (GTK_WIDGET (area), frame.size);
  paint_on_checks (GTK_WIDGET (area), cr, &inspected, &frame);
  cairo_translate (cr, at.corner.x + frame.pivot.x * frame.size.x * at.scale,
                   at.corner.y + frame.pivot.y * frame.size.y * at.scale);
  cairo_arc (cr, 0, 0, 4, 0, 2 * G_PI);
  for (int arm = 0; arm < 4; arm++)
    {
      cairo_move_to (cr, 4, 0);
      cairo_line_to (cr, 8, 0);
      cairo_rotate (cr, G_PI / 2);
    }
  swoop_set_color (cr, theme.view, 0.9);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  swoop_set_color (cr, theme.accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* From screen pixels along a side of @length to a fraction of it, on half pixels of the art. */
static double
snap_pivot (double offset, double length, double scale)
{
  double fraction = CLAMP (round (2 * offset / scale) / 2 / fmax (length, 1), 0, 1),
         half = round (2 * fraction) / 2;

  return fabs (fraction - half) * length * scale <= PIVOT_SNAP ? half : swoop_round (fraction, 6);
}

static void
drag_pivot (GtkGestureDrag *drag, double x, double y, SwoopCell *cell)
{
  SwoopInspected inspected = swoop_cell_inspected (cell);
  SwoopVec start, pivot;
  SwoopFrame frame;
  Fit at;

  if (!swoop_inspected_get_frame (&inspected, &frame))
    return;
  at = fit (cell->widget, frame.size);
  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  pivot = swoop_vec (snap_pivot (start.x + x - at.corner.x, frame.size.x, at.scale),
                     snap_pivot (start.y + y - at.corner.y, frame.size.y, at.scale));
  swoop_cell_drag (cell, (SwoopValue){ .point = pivot });
}

static GtkWidget *
make_pivot (SwoopCell *cell)
{
  GtkWidget *area = make_picture (cell, FRAME_HEIGHT, draw_pivot);

  add_drag (area, cell, G_CALLBACK (drag_pivot));
  gtk_widget_set_cursor_from_name (area, "crosshair");
  return area;
}

const SwoopControl swoop_pivot_control = { make_pivot, redraw, TRUE };
