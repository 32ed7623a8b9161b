/* A button that opens a gallery of the named eases. */
#include "widgets/inspector/swoop-controls.h"

#include "widgets/common/swoop-theme.h"
#include "widgets/inspector/swoop-ease-plot.h"

#include <glib/gi18n.h>

#define FAMILIES_PER_ROW 2
#define HEADINGS_ROW (SWOOP_EASE_SINE / FAMILIES_PER_ROW) /* above the families that have modes */

#define SWOOP_TYPE_EASE_CURVE (swoop_ease_curve_get_type ())
G_DECLARE_FINAL_TYPE (SwoopEaseCurve, swoop_ease_curve, SWOOP, EASE_CURVE, GtkDrawingArea)

struct _SwoopEaseCurve
{
  GtkDrawingArea parent_instance;

  SwoopEase ease;
};

G_DEFINE_FINAL_TYPE (SwoopEaseCurve, swoop_ease_curve, GTK_TYPE_DRAWING_AREA)

static const char *const family_labels[SWOOP_N_EASE_FAMILIES] = {
  N_ ("Linear"), N_ ("Hold"),  N_ ("Smooth"), N_ ("Bézier"), N_ ("Sine"), N_ ("Quad"),    N_ ("Cubic"),
  N_ ("Quart"),  N_ ("Quint"), N_ ("Expo"),   N_ ("Circ"),   N_ ("Back"), N_ ("Elastic"), N_ ("Bounce"),
};

static char *
dup_label (const SwoopEase *ease)
{
  const char *family = _ (family_labels[ease->family]);

  if (ease->family < SWOOP_EASE_SINE)
    return g_strdup (family);
  /* Translators: %s is a family of eases, such as "Sine". An ease in starts slowly; an ease out ends slowly.
   */
  return g_strdup_printf (ease->mode == SWOOP_EASE_IN    ? _ ("%s In")
                          : ease->mode == SWOOP_EASE_OUT ? _ ("%s Out")
                                                         : _ ("%s In and Out"),
                          family);
}

static SwoopEase *
get_ease (gpointer widget)
{
  return &SWOOP_EASE_CURVE (widget)->ease;
}

static void
draw_curve (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  swoop_trace_ease (cr, get_ease (area), (SwoopBox){ { 2, height * 0.2 }, { width - 2, height * 0.8 } });
  swoop_set_color (cr, swoop_theme_get (GTK_WIDGET (area)).accent, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
swoop_ease_curve_class_init (SwoopEaseCurveClass *klass)
{
}

static void
swoop_ease_curve_init (SwoopEaseCurve *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_curve, NULL, NULL);
}

static GtkWidget *
make_curve (SwoopEase ease, int width, int height)
{
  GtkWidget *area =
      g_object_new (SWOOP_TYPE_EASE_CURVE, "content-width", width, "content-height", height, NULL);

  *get_ease (area) = ease;
  return area;
}

static void
pick (GtkButton *button, SwoopCell *cell)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (cell->widget));
  swoop_cell_commit (cell, (SwoopValue){ .ease = *get_ease (gtk_button_get_child (button)) }, FALSE);
  swoop_leave_control (cell->widget);
}

static void
add_ease (SwoopCell *cell, GtkGrid *grid, SwoopEase ease, int column, int row)
{
  g_autofree char *label = dup_label (&ease);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", make_curve (ease, 32, 34), "tooltip-text",
                                    label, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect (button, "clicked", G_CALLBACK (pick), cell);
  gtk_grid_attach (grid, button, column, row, 1, 1);
}

static void
add_caption (GtkGrid *grid, const char *text, int column, int row)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "margin-start", 10, "margin-end", 4, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_mode_headings (GtkGrid *grid)
{
  static const char *const headings[SWOOP_N_EASE_MODES] = {
    [SWOOP_EASE_IN] = N_ ("Slow\nstart"),
    [SWOOP_EASE_OUT] = N_ ("Slow\nend"),
    [SWOOP_EASE_IN_OUT] = N_ ("Both"),
  };

  for (int family = 0; family < FAMILIES_PER_ROW; family++)
    for (int mode = 0; mode < SWOOP_N_EASE_MODES; mode++)
      {
        GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (headings[mode]), "justify",
                                         GTK_JUSTIFY_CENTER, "yalign", 1.0, NULL);

        gtk_widget_add_css_class (label, "caption-heading");
        gtk_grid_attach (grid, label, family * (SWOOP_N_EASE_MODES + 1) + 1 + mode, HEADINGS_ROW, 1, 1);
      }
}

/* It gets a frame, and the keyboard. */
static void
mark_chosen (GtkPopover *popover, SwoopCell *cell)
{
  const SwoopEase *chosen = &cell->value.ease;

  for (GtkWidget *child = gtk_widget_get_first_child (gtk_popover_get_child (popover)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const SwoopEase *ease;
      gboolean is_chosen;

      if (!GTK_IS_BUTTON (child))
        continue;
      ease = get_ease (gtk_button_get_child (GTK_BUTTON (child)));
      is_chosen = !cell->value.mixed && ease->family == chosen->family &&
                  (ease->family < SWOOP_EASE_SINE || ease->mode == chosen->mode);
      gtk_button_set_has_frame (GTK_BUTTON (child), is_chosen);
      if (is_chosen)
        gtk_widget_grab_focus (child);
    }
}

static void
prepare_gallery (GtkMenuButton *button, gpointer cell)
{
  GtkGrid *grid;
  GtkWidget *popover;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  grid = GTK_GRID (gtk_grid_new ());
  gtk_widget_add_css_class (GTK_WIDGET (grid), "eases");
  for (SwoopEaseFamily family = 0; family < SWOOP_N_EASE_FAMILIES; family++)
    {
      int column = (int) (family % FAMILIES_PER_ROW) * (SWOOP_N_EASE_MODES + 1),
          row = (int) family / FAMILIES_PER_ROW;

      if (row >= HEADINGS_ROW)
        row++;
      add_caption (grid, _ (family_labels[family]), column, row);
      for (int mode = 0; mode < (family < SWOOP_EASE_SINE ? 1 : SWOOP_N_EASE_MODES); mode++)
        add_ease (cell, grid,
                  family == SWOOP_EASE_BEZIER ? swoop_ease_bezier (0.4, 0, 0.2, 1)
                                              : (SwoopEase){ family, mode },
                  column + 1 + mode, row);
    }
  add_mode_headings (grid);
  popover = g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);
  g_signal_connect_after (popover, "show", G_CALLBACK (mark_chosen), cell);
  gtk_menu_button_set_popover (button, popover);
}

static GtkWidget *
make_picker (SwoopCell *cell)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", box, "always-show-arrow", TRUE, "hexpand",
                                    TRUE, "direction", GTK_ARROW_DOWN, NULL);

  gtk_box_append (GTK_BOX (box), make_curve ((SwoopEase){ 0 }, 22, 22));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), prepare_gallery, cell, NULL);
  return button;
}

static void
show_picker (SwoopCell *cell, const SwoopInspected *inspected)
{
  GtkWidget *curve = gtk_widget_get_first_child (gtk_menu_button_get_child (GTK_MENU_BUTTON (cell->widget)));
  g_autofree char *label = NULL;

  *get_ease (curve) = cell->value.ease;
  label = cell->value.mixed ? g_strdup (_ ("Mixed")) : dup_label (get_ease (curve));
  gtk_widget_set_visible (curve, !cell->value.mixed);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (curve)), label);
  gtk_widget_queue_draw (curve);
}

const SwoopControl swoop_ease_picker_control = { make_picker, show_picker };
