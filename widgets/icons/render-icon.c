/* A tool of the build, which renders an SVG as a square PNG. */
#include <librsvg/rsvg.h>
#include <stdlib.h>

static gboolean
render (const char *svg_path, int size, const char *png_path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (svg_path);
  RsvgHandle *svg = rsvg_handle_new_from_gfile_sync (file, RSVG_HANDLE_FLAGS_NONE, NULL, error);
  RsvgRectangle square = { 0, 0, size, size };
  cairo_surface_t *surface;
  cairo_t *cr;
  gboolean done;

  if (svg == NULL)
    return FALSE;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cr = cairo_create (surface);
  done = rsvg_handle_render_document (svg, cr, &square, error) &&
         cairo_surface_write_to_png (surface, png_path) == CAIRO_STATUS_SUCCESS;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_object_unref (svg);
  return done;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 4)
    {
      g_printerr ("Usage: render-icon SVG SIZE PNG\n");
      return EXIT_FAILURE;
    }
  if (render (argv[1], (int) g_ascii_strtoll (argv[2], NULL, 10), argv[3], &error))
    return EXIT_SUCCESS;
  g_printerr ("%s: %s\n", argv[3], error ? error->message : "could not be written");
  return EXIT_FAILURE;
}
