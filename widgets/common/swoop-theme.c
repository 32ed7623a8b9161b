#include "widgets/common/swoop-theme.h"

static SwoopColor
look_up (GtkWidget *widget, const char *name, SwoopColor under)
{
  GdkRGBA color = { 0.5F, 0.5F, 0.5F, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);
  return (SwoopColor){ swoop_lerp (under.red, color.red, color.alpha),
                       swoop_lerp (under.green, color.green, color.alpha),
                       swoop_lerp (under.blue, color.blue, color.alpha) };
}

SwoopTheme
swoop_theme_get (GtkWidget *widget)
{
  SwoopTheme theme = { .high_contrast =
                           adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) };

  theme.view = look_up (widget, "view_bg_color", theme.view);
  theme.dark = swoop_color_is_dark (theme.view);
  theme.window = look_up (widget, "window_bg_color", theme.view);
  theme.text = look_up (widget, "window_fg_color", theme.view);
  theme.accent = look_up (widget, "accent_color", theme.view);
  theme.playhead = look_up (widget, "destructive_bg_color", theme.view);
  return theme;
}

gboolean
swoop_theme_equal (const SwoopTheme *a, const SwoopTheme *b)
{
  return a->dark == b->dark && a->high_contrast == b->high_contrast && swoop_color_equal (a->text, b->text) &&
         swoop_color_equal (a->view, b->view) && swoop_color_equal (a->window, b->window) &&
         swoop_color_equal (a->accent, b->accent) && swoop_color_equal (a->playhead, b->playhead);
}

void
swoop_set_css_class (GtkWidget *widget, const char *name, gboolean has)
{
  if (has)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

double
swoop_text_alpha (const SwoopTheme *theme, double alpha)
{
  return theme->high_contrast ? 1 : fmax (alpha, 0.7);
}

double
swoop_line_alpha (const SwoopTheme *theme, double alpha)
{
  return theme->high_contrast ? fmin (3 * alpha, 1) : alpha;
}

#define MAX_LAYOUTS 500

static PangoLayout *
lay_out (GtkWidget *widget, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (0.8));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return layout;
}

/* Most labels are the same from frame to frame, and shaping them takes longer than drawing them. A layout
 * follows the font of its context by itself. */
static PangoLayout *
get_layout (GtkWidget *widget, const char *text, double max_width)
{
  static GHashTable *layouts; /* by context and text; a layout keeps its context alive */
  g_autofree char *key = g_strdup_printf ("%p %s", (gpointer) gtk_widget_get_pango_context (widget), text);
  PangoLayout *layout;

  if (layouts == NULL)
    layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  if (g_hash_table_size (layouts) > MAX_LAYOUTS)
    g_hash_table_remove_all (layouts);
  layout = g_hash_table_lookup (layouts, key);
  if (layout == NULL)
    {
      layout = lay_out (widget, text);
      g_hash_table_insert (layouts, g_steal_pointer (&key), layout);
    }
  pango_layout_set_width (layout, max_width > 0 ? pango_units_from_double (fmin (max_width, 10000)) : -1);
  pango_layout_set_ellipsize (layout, max_width > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  pango_layout_set_auto_dir (layout, max_width <= 0);
  return layout;
}

double
swoop_draw_label (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y, double align,
                  double max_width)
{
  PangoLayout *layout = get_layout (widget, text, max_width);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (x - align * width), round (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return width;
}

double
swoop_measure_label (GtkWidget *widget, const char *text)
{
  PangoLayout *layout = get_layout (widget, text, 0);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

void
swoop_trace_rounded_rectangle (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = fmin (radius, fmin (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
swoop_trace_diamond (cairo_t *cr, double x, double y, double radius)
{
  cairo_move_to (cr, x, y - radius);
  cairo_line_to (cr, x + radius, y);
  cairo_line_to (cr, x, y + radius);
  cairo_line_to (cr, x - radius, y);
  cairo_close_path (cr);
}

double
swoop_tick_step (double minimum)
{
  double decade = pow (10, floor (log10 (minimum))), ratio = minimum / decade;

  return decade * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
}
