#include "app/window/swoop-welcome.h"

#include "app/common/swoop-settings.h"
#include "app/files/swoop-examples.h"
#include "model/preview/swoop-painter.h"
#include "model/preview/swoop-stage-painter.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 240 /* twice the size at which it is shown */
#define PICTURE_HEIGHT 135
#define PAINT_INTERVAL 150 /* milliseconds */

static const struct
{
  const char *label;
  int width, height;
} presets[] = {
  { N_ ("HD"), 1280, 720 },
  { N_ ("Full HD"), 1920, 1080 },
  { N_ ("Pixel Art"), 640, 360 },
  { N_ ("Phone"), 720, 1280 },
};

struct _SwoopWelcome
{
  AdwBin parent_instance;

  SwoopProjectFiles *files;
  GtkGrid *examples, *presets, *starting_points;
  GtkWidget *recent;
  GtkPicture *pictures[SWOOP_N_EXAMPLES];
  guint painted, painter;
};

G_DEFINE_FINAL_TYPE (SwoopWelcome, swoop_welcome, ADW_TYPE_BIN)

static SwoopProjectFiles *
get_files (GtkWidget *button)
{
  return SWOOP_WELCOME (gtk_widget_get_ancestor (button, SWOOP_TYPE_WELCOME))->files;
}

static void
open_preset (GtkWidget *button, gpointer index)
{
  g_autoptr (SwoopScene) scene = swoop_scene_new ();

  scene->stage.width = presets[GPOINTER_TO_UINT (index)].width;
  scene->stage.height = presets[GPOINTER_TO_UINT (index)].height;
  swoop_project_files_open_untitled (get_files (button), scene);
}

static void
open_example (GtkWidget *button, gpointer example)
{
  swoop_example_open (example, get_files (button));
}

static void
open_recent (GtkWidget *button, gpointer path)
{
  swoop_project_files_open (get_files (button), path);
}

static GtkWidget *
make_label (const char *text, const char *style, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "hexpand", TRUE, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_button (const char *name, GtkWidget *top, GtkWidget *bottom, GCallback clicked, gconstpointer data)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), top);
  gtk_box_append (GTK_BOX (box), bottom);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect (button, "clicked", clicked, (gpointer) data);
  return button;
}

static void
paint_example (cairo_t *cr, const SwoopScene *scene, const SwoopExample *example)
{
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  double height = PICTURE_WIDTH * scene->stage.height / scene->stage.width;

  cairo_translate (cr, 0, (PICTURE_HEIGHT - height) / 2);
  swoop_paint_stage (cr, preview, example->moment, swoop_vec (PICTURE_WIDTH, height),
                     &(SwoopColor){ 1, 1, 1 });
  cairo_scale (cr, PICTURE_WIDTH / scene->stage.width, PICTURE_WIDTH / scene->stage.width);
  cairo_set_line_width (cr, 2 * scene->stage.width / PICTURE_WIDTH);
  for (guint i = 0; i < scene->paths->len && example->shows_paths; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      swoop_trace_outline (cr, swoop_path_get_outline (path),
                           (SwoopBox){ { 0, 0 }, { scene->stage.width, scene->stage.height } });
      swoop_set_color (cr, swoop_color_parse (swoop_scene_get_color (scene, path->info.id)), 1);
      cairo_stroke (cr);
    }
}

/* One at a time, so that the window need not wait for them. */
static gboolean
paint_next (gpointer data)
{
  SwoopWelcome *self = data;
  const SwoopExample *example = &swoop_examples[self->painted];
  g_autoptr (SwoopScene) scene = swoop_example_load (example, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_WIDTH, PICTURE_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  if (scene != NULL)
    paint_example (cr, scene, example);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * PICTURE_HEIGHT);
  cairo_surface_destroy (surface);
  texture = gdk_memory_texture_new (PICTURE_WIDTH, PICTURE_HEIGHT, GDK_MEMORY_DEFAULT, pixels, stride);
  gtk_picture_set_paintable (self->pictures[self->painted++], GDK_PAINTABLE (texture));
  if (self->painted == SWOOP_N_EXAMPLES)
    self->painter = 0;
  return self->painted < SWOOP_N_EXAMPLES;
}

static void
list_recent_files (SwoopWelcome *self)
{
  g_auto (GStrv) paths = swoop_list_recent_files ();

  while (gtk_widget_get_first_child (self->recent) != NULL)
    gtk_box_remove (GTK_BOX (self->recent), gtk_widget_get_first_child (self->recent));
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_basename (*path), *folder = g_path_get_dirname (*path),
                      *shown_folder = g_filename_display_name (folder);

      gtk_box_append (GTK_BOX (self->recent),
                      make_button (name, make_label (name, NULL, 0), make_label (shown_folder, "detail", 0),
                                   G_CALLBACK (open_recent), g_intern_string (*path)));
    }
  if (*paths == NULL)
    gtk_box_append (GTK_BOX (self->recent),
                    g_object_new (GTK_TYPE_LABEL, "label", _ ("Projects that you open or save appear here."),
                                  "css-classes", (const char *[]){ "detail", NULL }, "wrap", TRUE, "xalign",
                                  0.0, NULL));
}

static void
swoop_welcome_map (GtkWidget *widget)
{
  SwoopWelcome *self = SWOOP_WELCOME (widget);

  GTK_WIDGET_CLASS (swoop_welcome_parent_class)->map (widget);
  list_recent_files (self);
  /* An idle would starve while a slow machine plays the example. */
  if (self->painter == 0 && self->painted < SWOOP_N_EXAMPLES)
    self->painter = g_timeout_add (PAINT_INTERVAL, paint_next, self);
}

static void
swoop_welcome_dispose (GObject *object)
{
  g_clear_handle_id (&SWOOP_WELCOME (object)->painter, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_WELCOME);
  G_OBJECT_CLASS (swoop_welcome_parent_class)->dispose (object);
}

static void
swoop_welcome_class_init (SwoopWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_welcome_dispose;
  widget_class->map = swoop_welcome_map;
  gtk_widget_class_set_css_name (widget_class, "welcome");
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopWelcome, examples);
  gtk_widget_class_bind_template_child (widget_class, SwoopWelcome, presets);
  gtk_widget_class_bind_template_child (widget_class, SwoopWelcome, starting_points);
  gtk_widget_class_bind_template_child (widget_class, SwoopWelcome, recent);
}

static void
add_starting_points (SwoopWelcome *self)
{
  for (int i = 0; i < SWOOP_N_STARTING_POINTS; i++)
    {
      GtkWidget *button = gtk_button_new_with_label (_ (swoop_starting_points[i].label));

      gtk_widget_set_focus_on_click (button, FALSE);
      g_signal_connect (button, "clicked", G_CALLBACK (open_example), (gpointer) &swoop_starting_points[i]);
      gtk_grid_attach (self->starting_points, button, i % 3, i / 3, 1, 1);
    }
}

static void
swoop_welcome_init (SwoopWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_starting_points (self);
  for (int i = 0; i < SWOOP_N_EXAMPLES; i++)
    {
      const char *label = _ (swoop_examples[i].label);
      GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "height-request", PICTURE_HEIGHT / 2, "overflow",
                                       GTK_OVERFLOW_HIDDEN, NULL);

      self->pictures[i] = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_overlay_add_overlay (GTK_OVERLAY (frame), GTK_WIDGET (self->pictures[i]));
      gtk_grid_attach (self->examples,
                       make_button (label, frame, make_label (label, NULL, 0.5f), G_CALLBACK (open_example),
                                    &swoop_examples[i]),
                       i % 2, i / 2, 1, 1);
    }
  for (int i = 0; i < (int) G_N_ELEMENTS (presets); i++)
    {
      const char *label = _ (presets[i].label);
      g_autofree char *size = g_strdup_printf ("%d × %d", presets[i].width, presets[i].height);
      GtkWidget *button =
          make_button (label, make_label (label, NULL, 0.5f), make_label (size, "detail", 0.5f),
                       G_CALLBACK (open_preset), GINT_TO_POINTER (i));

      gtk_button_set_has_frame (GTK_BUTTON (button), TRUE);
      gtk_grid_attach (self->presets, button, i % 2, i / 2, 1, 1);
    }
}

GtkWidget *
swoop_welcome_new (SwoopProjectFiles *files)
{
  SwoopWelcome *self = g_object_new (SWOOP_TYPE_WELCOME, NULL);

  self->files = files;
  return GTK_WIDGET (self);
}
