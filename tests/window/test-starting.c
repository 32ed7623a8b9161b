/* What makes the start quick leaves the style and the icons as they would be. */
#include "config.h"

#include "tests/support/swoop-test-window.h"

#include <adwaita.h>

#define ICONS "/org/gtk/libgtk/icons/scalable/actions"

static void
test_theme (void)
{
  GtkWidget *label = g_object_ref_sink (gtk_label_new (NULL));
  GdkRGBA color;

  g_assert_null (g_getenv ("GTK_THEME"));
  g_assert_true (
      gtk_style_context_lookup_color (gtk_widget_get_style_context (label), "card_bg_color", &color));
  g_object_unref (label);
}

static GtkIconPaintable *
find_icon (const char *name, int size, int scale, const char *suffix)
{
  GtkIconPaintable *icon =
      gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), name, NULL,
                                  size, scale, GTK_TEXT_DIR_LTR, 0);
  g_autoptr (GFile) file = gtk_icon_paintable_get_file (icon);
  g_autofree char *found = g_file_get_basename (file), *expected = g_strconcat (name, suffix, NULL);

  g_assert_cmpstr (found, ==, expected);
  return icon;
}

/* The mean red and blue of @icon, from 0 to 255, where text is blue and warnings are red. */
static GdkRGBA
average (GtkIconPaintable *icon)
{
  static const GdkRGBA colors[] = { { 0, 0, 1, 1 }, { 1, 0, 0, 1 }, { 1, 0, 0, 1 }, { 1, 0, 0, 1 } };
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 16, 16);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);
  GskRenderNode *node;
  GdkRGBA mean = { 0 };

  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, 16, 16, colors, 4);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  for (guint i = 0; i < 256; i++)
    {
      mean.red += (float) (pixels[i] >> 16 & 255) / 256;
      mean.blue += (float) (pixels[i] & 255) / 256;
    }
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return mean;
}

/* Each is pixels at its usual size and a drawing on a dense screen, and both take only the text's colour. */
static void
test_icons (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children (ICONS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  guint count = 0;

  for (char **file = files; *file != NULL; file++)
    if (g_str_has_prefix (*file, "swoop-"))
      {
        g_autofree char *name = g_strndup (*file, strlen (*file) - strlen (".svg"));
        g_autoptr (GtkIconPaintable) pixels = find_icon (name, 16, 1, ".symbolic.png");
        g_autoptr (GtkIconPaintable) drawing = find_icon (name, 16, 2, ".svg");

        g_assert_cmpfloat (average (pixels).red, ==, 0);
        g_assert_cmpfloat (average (pixels).blue, >, 10);
        g_assert_cmpfloat_with_epsilon (average (pixels).blue, average (drawing).blue, 3);
        count++;
      }
  g_assert_cmpuint (count, >, 30);
  g_object_unref (find_icon (APP_ID, 48, 1, ".png"));
  g_object_unref (find_icon (APP_ID, 128, 1, ".svg"));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/starting/theme", test_theme);
  g_test_add_func ("/starting/icons", test_icons);
  return g_test_run ();
}
