/* A graph of an ease with two handles. Dragging one makes the ease a Bézier. */
#include "widgets/inspector/swoop-controls.h"

#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "widgets/common/swoop-hover-hint.h"
#include "widgets/common/swoop-theme.h"
#include "widgets/inspector/swoop-ease-plot.h"

#include <glib/gi18n.h>

#define HEIGHT 150
#define MARGIN 14

#define SWOOP_TYPE_EASE_EDITOR (swoop_ease_editor_get_type ())
G_DECLARE_FINAL_TYPE (SwoopEaseEditor, swoop_ease_editor, SWOOP, EASE_EDITOR, GtkDrawingArea)

struct _SwoopEaseEditor
{
  GtkDrawingArea parent_instance;

  SwoopCell *cell;
  SwoopEase ease;
  SwoopVec handles[2];
  double low, high; /* the progress at the bottom and the top, which stays put during a drag */
  int held;         /* or -1 */
};

G_DEFINE_FINAL_TYPE (SwoopEaseEditor, swoop_ease_editor, GTK_TYPE_DRAWING_AREA)

static void
swoop_ease_editor_class_init (SwoopEaseEditorClass *klass)
{
}

static void
swoop_ease_editor_init (SwoopEaseEditor *self)
{
  self->held = -1;
}

static SwoopVec
to_widget (const SwoopEaseEditor *editor, SwoopVec point)
{
  return swoop_vec (
      swoop_lerp (MARGIN, gtk_widget_get_width (editor->cell->widget) - MARGIN, point.x),
      swoop_lerp (HEIGHT - MARGIN, MARGIN, (point.y - editor->low) / (editor->high - editor->low)));
}

static SwoopBox
get_square (const SwoopEaseEditor *editor)
{
  return (SwoopBox){ to_widget (editor, swoop_vec (0, 1)), to_widget (editor, swoop_vec (1, 0)) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SwoopEaseEditor *editor = data;
  SwoopTheme theme = swoop_theme_get (GTK_WIDGET (area));
  SwoopBox square = get_square (editor);

  swoop_trace_rounded_rectangle (cr, 0, 0, width, height, 6);
  swoop_set_color (cr, theme.text, 0.05);
  cairo_fill (cr);
  cairo_rectangle (cr, round (square.min.x) + 0.5, round (square.min.y) + 0.5,
                   round (swoop_box_size (square).x), round (swoop_box_size (square).y));
  swoop_set_color (cr, theme.text, 0.18);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  swoop_trace_ease (cr, &editor->ease, square);
  swoop_set_color (cr, theme.accent, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);

  swoop_set_color (cr, theme.text, editor->ease.family == SWOOP_EASE_BEZIER ? 0.9 : 0.4);
  cairo_set_line_width (cr, 1);
  for (int i = 0; i < 2; i++)
    {
      SwoopVec end = to_widget (editor, swoop_vec (i, i)), handle = to_widget (editor, editor->handles[i]);

      cairo_move_to (cr, end.x, end.y);
      cairo_line_to (cr, handle.x, handle.y);
      cairo_stroke (cr);
      cairo_arc (cr, handle.x, handle.y, 5, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

/* For a named ease, the handles of the cubic that meets it at a third and at two thirds of the time. */
static void
place_handles (SwoopEaseEditor *editor)
{
  const SwoopEase *ease = &editor->ease;
  double third = swoop_ease_apply (ease, 1 / 3.0), two_thirds = swoop_ease_apply (ease, 2 / 3.0);
  gboolean bezier = ease->family == SWOOP_EASE_BEZIER;

  editor->handles[0] = bezier ? swoop_vec (ease->x1, ease->y1)
                              : swoop_vec (0.333, swoop_round (3 * third - 1.5 * two_thirds + 1 / 3.0, 3));
  editor->handles[1] = bezier ? swoop_vec (ease->x2, ease->y2)
                              : swoop_vec (0.667, swoop_round (3 * two_thirds - 1.5 * third - 5 / 6.0, 3));
}

static void
fit_view (SwoopEaseEditor *editor)
{
  editor->low = fmin (-0.25, fmin (editor->handles[0].y, editor->handles[1].y));
  editor->high = fmax (1.25, fmax (editor->handles[0].y, editor->handles[1].y));
  gtk_widget_queue_draw (editor->cell->widget);
}

static void
press (SwoopEaseEditor *editor, double x, double y)
{
  swoop_leave_control (editor->cell->widget);
  editor->held = swoop_vec_distance (swoop_vec (x, y), to_widget (editor, editor->handles[1])) <
                 swoop_vec_distance (swoop_vec (x, y), to_widget (editor, editor->handles[0]));
  swoop_document_begin_gesture (swoop_cell_document (editor->cell));
}

static void
move (SwoopEaseEditor *editor, double dx, double dy, GtkGestureDrag *drag)
{
  SwoopVec at, handles[2] = { editor->handles[0], editor->handles[1] };
  SwoopBox square = get_square (editor);

  gtk_gesture_drag_get_start_point (drag, &at.x, &at.y);
  at = swoop_vec ((at.x + dx - square.min.x) / swoop_box_size (square).x,
                  (square.max.y - at.y - dy) / swoop_box_size (square).y);
  if (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)) & GDK_SHIFT_MASK)
    at.y = editor->held;
  handles[editor->held] =
      swoop_vec (swoop_round (CLAMP (at.x, 0, 1), 2),
                 swoop_round (CLAMP (at.y, -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH), 2));
  swoop_cell_drag (editor->cell,
                   (SwoopValue){ editor->held, .ease = swoop_ease_bezier (handles[0].x, handles[0].y,
                                                                          handles[1].x, handles[1].y) });
}

static void
release (SwoopEaseEditor *editor)
{
  editor->held = -1;
  swoop_cell_drop (editor->cell);
  fit_view (editor);
}

static GtkWidget *
make_editor (SwoopCell *cell)
{
  SwoopEaseEditor *editor =
      g_object_new (SWOOP_TYPE_EASE_EDITOR, "content-height", HEIGHT, "hexpand", TRUE, NULL);
  GtkWidget *area = GTK_WIDGET (editor);
  GtkGesture *drag = gtk_gesture_drag_new ();

  editor->cell = cell;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, editor, NULL);
  gtk_widget_set_cursor_from_name (area, "crosshair");
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (press), editor);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (move), editor);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (release), editor);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  swoop_add_hover_hint (area, cell->form->editor,
                        _ ("Drag a handle to shape the ease · Shift: keep it level"));
  return area;
}

static void
show_editor (SwoopCell *cell, const SwoopInspected *inspected)
{
  SwoopEaseEditor *editor = SWOOP_EASE_EDITOR (cell->widget);

  editor->ease = cell->value.ease;
  gtk_widget_set_opacity (cell->widget, cell->value.mixed ? 0.5 : 1);
  place_handles (editor);
  if (editor->held < 0)
    fit_view (editor);
  gtk_widget_queue_draw (cell->widget);
}

const SwoopControl swoop_ease_editor_control = { make_editor, show_editor, TRUE };
