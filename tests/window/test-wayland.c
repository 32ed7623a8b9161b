/* The window on Wayland, on the smallest screen at twice the scale. Headless Weston has no pointer or
 * keyboard, so this uses actions. */
#include "app/swoop-application.h"
#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-window.h"

static SwoopApplication *application;

static GtkWidget *
open_window (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../data/examples/first-flight.swoop", NULL);
  g_autoptr (SwoopScene) scene = swoop_project_load (path, NULL, NULL);
  SwoopWindow *window = swoop_window_new (GTK_APPLICATION (application));

  swoop_document_replace (swoop_editor_get_document (swoop_window_get_editor (window)), scene, path);
  gtk_window_fullscreen (GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (window));
  swoop_ui_wait_until (gtk_widget_get_scale_factor (GTK_WIDGET (window)) == 2 &&
                       gtk_widget_get_width (GTK_WIDGET (window)) == 1024);
  return GTK_WIDGET (window);
}

static void
test_edit_and_play (void)
{
  GtkWidget *window = open_window ();
  SwoopEditor *editor = swoop_window_get_editor (SWOOP_WINDOW (window));
  SwoopDocument *document = swoop_editor_get_document (editor);
  guint paths = swoop_document_get_scene (document)->paths->len;

  g_assert_cmpstr (G_OBJECT_TYPE_NAME (gtk_widget_get_display (window)), ==, "GdkWaylandDisplay");
  g_assert_cmpint (gtk_widget_get_height (window), ==, 640);
  gtk_widget_activate_action (window, "canvas.select-next", NULL);
  gtk_widget_activate_action (window, "edit.duplicate", NULL);
  g_assert_cmpuint (swoop_document_get_scene (document)->paths->len, ==, paths + 1);
  gtk_widget_activate_action (window, "play.toggle", NULL);
  swoop_ui_wait_until (swoop_editor_get_time (editor) > 0.1);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The greatest difference in red, of 255, between the two halves of a logical pixel. In a picture that was
 * drawn at single scale and enlarged, it is 128 at most. */
static int
find_sharpest_step (GtkWidget *widget)
{
  int width = 2 * gtk_widget_get_width (widget), height = 2 * gtk_widget_get_height (widget), sharpest = 0;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  const guint32 *pixels = (const guint32 *) (gpointer) cairo_image_surface_get_data (surface);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *node;
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, 2, 2);
  cr = cairo_create (surface);
  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < width * height; i += 2)
    sharpest = MAX (sharpest, ABS ((int) (pixels[i] >> 16 & 0xff) - (int) (pixels[i + 1] >> 16 & 0xff)));
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return sharpest;
}

static void
test_sharp (void)
{
  GtkWidget *window = open_window ();

  g_assert_cmpint (find_sharpest_step (swoop_ui_lookup (window, "SwoopCanvas")), >, 160);
  g_assert_cmpint (find_sharpest_step (swoop_ui_lookup (window, "SwoopTimeView")), >, 160);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (&argc, &argv, NULL);
  application = swoop_application_new (G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_test_add_func ("/wayland/edit-and-play", test_edit_and_play);
  g_test_add_func ("/wayland/sharp", test_sharp);
  return g_test_run ();
}
