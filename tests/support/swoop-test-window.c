#include "swoop-test-window.h"

#include "swoop-application.h"
#include "swoop-settings.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define DEADLINE (60 * G_USEC_PER_SEC)
#define DOUBLE_CLICK_MS 400

static SwoopApplication *application;
static Display *display; /* a second connection, which stands for the person */
static SwoopVec pointer, last_press;
static gint64 last_press_time;

void
swoop_ui_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (argc, argv, NULL);
  application = swoop_application_new (G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                "gtk-double-click-time", DOUBLE_CLICK_MS, "gtk-font-name", "Cantarell 11", NULL);

  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  XAutoRepeatOff (display);
}

void
swoop_ui_spin (gint64 since, const char *condition)
{
  if (g_get_monotonic_time () - since > DEADLINE)
    g_error ("Timed out waiting until %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

static void
note_phase (gboolean *reached)
{
  *reached = TRUE;
}

static void
wait_for_phase (GtkWidget *window, GdkFrameClockPhase phase, const char *signal)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gboolean reached = FALSE;
  gulong handler = g_signal_connect_swapped (clock, signal, G_CALLBACK (note_phase), &reached);

  gdk_frame_clock_request_phase (clock, phase);
  swoop_ui_wait_until (reached || !gtk_widget_get_mapped (window));
  g_signal_handler_disconnect (clock, handler);
}

/* GTK holds a motion until a frame begins, so the end of a frame that is already under way is not enough. */
static void
paint (GtkWidget *window)
{
  wait_for_phase (window, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS, "flush-events");
  if (gtk_widget_get_mapped (window))
    wait_for_phase (window, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT, "after-paint");
}

static void
drain (void)
{
  XSync (display, False);
  gdk_display_sync (gdk_display_get_default ());
  /* Bounded, because a window that is playing always has more to do. */
  for (int i = 0; i < 12 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
  swoop_ui_wait_until (XPending (gdk_x11_display_get_xdisplay (gdk_display_get_default ())) == 0);
}

void
swoop_ui_settle (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  drain ();
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (window))
        paint (window);
    }
  drain ();
}

static Window
get_xid (GtkWidget *widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static gboolean
is_viewable (GtkWidget *widget)
{
  XWindowAttributes attributes;

  return gtk_widget_get_mapped (widget) && XGetWindowAttributes (display, get_xid (widget), &attributes) &&
         attributes.map_state == IsViewable;
}

void
swoop_ui_wait_for_window (GtkWidget *window)
{
  swoop_ui_settle ();
  swoop_ui_wait_until (!SWOOP_IS_WINDOW (window) ||
                       swoop_open_bar_get_path (swoop_window_get_open_bar (SWOOP_WINDOW (window))) == NULL);
  swoop_ui_wait_until (is_viewable (window) && gtk_window_is_active (GTK_WINDOW (window)));
  swoop_ui_settle ();
}

/* Whether @window has opened a dialog of its own, which is about to take the keyboard if it has not yet. */
static gboolean
is_covered (GtkWidget *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (other) == GTK_WINDOW (window) &&
          gtk_widget_get_visible (GTK_WIDGET (other)))
        return TRUE;
    }
  return FALSE;
}

static GtkWidget *
find_dialog (SwoopUi *ui)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (window != ui->window && gtk_widget_get_mapped (window) && !is_covered (window) &&
          gtk_window_is_active (GTK_WINDOW (window)))
        return window;
    }
  return NULL;
}

GtkWidget *
swoop_ui_wait_for_dialog (SwoopUi *ui)
{
  GtkWidget *dialog;

  swoop_ui_wait_until ((dialog = find_dialog (ui)) != NULL);
  swoop_ui_wait_for_window (dialog);
  return dialog;
}

static void
forget_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (swoop_get_settings (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (swoop_get_settings (), *key);
  if (g_getenv ("SWOOP_DARK") != NULL)
    g_settings_set_string (swoop_get_settings (), "style", "dark");
}

SwoopUi *
swoop_ui_open (const SwoopScene *scene)
{
  SwoopUi *ui = g_new (SwoopUi, 1);
  g_auto (GStrv) size =
      g_strsplit (g_getenv ("SWOOP_WINDOW_SIZE") ? g_getenv ("SWOOP_WINDOW_SIZE") : "1280x800", "x", 2);

  forget_settings ();
  ui->window = g_object_ref (GTK_WIDGET (swoop_window_new (GTK_APPLICATION (application))));
  ui->editor = swoop_window_get_editor (SWOOP_WINDOW (ui->window));
  ui->document = swoop_editor_get_document (ui->editor);
  ui->playback = swoop_editor_get_playback (ui->editor);
  if (scene != NULL)
    swoop_document_replace (ui->document, scene, NULL);
  gtk_window_set_default_size (GTK_WINDOW (ui->window), (int) g_ascii_strtoll (size[0], NULL, 10),
                               (int) g_ascii_strtoll (size[1], NULL, 10));
  XTestFakeMotionEvent (display, -1, 0, 0, 0);
  gtk_window_present (GTK_WINDOW (ui->window));
  swoop_ui_wait_for_window (ui->window);
  return ui;
}

void
swoop_ui_close (SwoopUi *ui)
{
  gtk_window_destroy (GTK_WINDOW (ui->window));
  g_object_unref (ui->window);
  swoop_ui_settle ();
  g_free (ui);
}

static gboolean
matches (GtkWidget *widget, const char *key)
{
  const char *names[] = {
    gtk_widget_get_name (widget),
    gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)),
    G_OBJECT_TYPE_NAME (widget),
    gtk_widget_get_tooltip_text (widget),
    GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL,
    GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL,
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (names[i], key) == 0)
      return TRUE;
  return FALSE;
}

/* A match in an open popover wins, as it covers the rest. */
GtkWidget *
swoop_ui_lookup (GtkWidget *root, const char *key)
{
  GtkWidget *best = NULL;

  if (!gtk_widget_get_mapped (root))
    return NULL;
  if (matches (root, key))
    return root;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = swoop_ui_lookup (child, key);

      if (found != NULL && gtk_widget_get_native (found) != gtk_widget_get_native (root))
        return found;
      best = best ? best : found;
    }
  return best;
}

GtkWidget *
swoop_ui_find (GtkWidget *root, const char *key)
{
  gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while ((widget = swoop_ui_lookup (root, key)) == NULL || !is_viewable (widget) ||
         gtk_widget_get_allocated_width (widget) == 0)
    swoop_ui_spin (since, key);
  return widget;
}

static SwoopVec
to_screen (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget), screen_x, screen_y;
  graphene_point_t point;
  double left, top;
  Window child;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &point));
  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (display, get_xid (widget), DefaultRootWindow (display),
                         (int) round ((point.x + left) * scale), (int) round ((point.y + top) * scale),
                         &screen_x, &screen_y, &child);
  return swoop_vec (screen_x, screen_y);
}

void
swoop_ui_fling (GtkWidget *widget, double x, double y)
{
  pointer = to_screen (widget, x, y);
  XTestFakeMotionEvent (display, -1, (int) pointer.x, (int) pointer.y, 0);
}

void
swoop_ui_flick (guint button)
{
  XTestFakeButtonEvent (display, button, True, 0);
  XTestFakeButtonEvent (display, button, False, 0);
}

void
swoop_ui_flush (void)
{
  XFlush (display);
}

void
swoop_ui_move (GtkWidget *widget, double x, double y)
{
  swoop_ui_fling (widget, x, y);
  swoop_ui_settle ();
}

static void
outwait_last_press (void)
{
  swoop_ui_wait_until (g_get_monotonic_time () - last_press_time > (DOUBLE_CLICK_MS + 50) * 1000);
}

static void
note_press (void)
{
  swoop_ui_settle ();
  last_press = pointer;
  last_press_time = g_get_monotonic_time ();
}

void
swoop_ui_press (guint button)
{
  if (button == GDK_BUTTON_PRIMARY && swoop_vec_distance (pointer, last_press) < 16)
    outwait_last_press ();
  XTestFakeButtonEvent (display, button, True, 0);
  note_press ();
}

void
swoop_ui_release (guint button)
{
  XTestFakeButtonEvent (display, button, False, 0);
  swoop_ui_settle ();
}

void
swoop_ui_click (GtkWidget *widget, double x, double y, guint button)
{
  swoop_ui_move (widget, x, y);
  swoop_ui_press (button);
  swoop_ui_release (button);
}

void
swoop_ui_double_click (GtkWidget *widget, double x, double y)
{
  swoop_ui_move (widget, x, y);
  outwait_last_press ();
  for (int i = 0; i < 4; i++)
    XTestFakeButtonEvent (display, GDK_BUTTON_PRIMARY, i % 2 == 0, 0);
  note_press ();
}

void
swoop_ui_drag (GtkWidget *widget, double from_x, double from_y, double to_x, double to_y)
{
  swoop_ui_move (widget, from_x, from_y);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  for (int step = 1; step <= 3; step++)
    swoop_ui_move (widget, swoop_lerp (from_x, to_x, step / 3.0), swoop_lerp (from_y, to_y, step / 3.0));
  swoop_ui_release (GDK_BUTTON_PRIMARY);
}

static void
scroll_into_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport == NULL || gtk_widget_get_native (viewport) != gtk_widget_get_native (widget))
    return;
  g_assert_true (
      gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds));
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), bounds.origin.y - 20,
                             bounds.origin.y + bounds.size.height + 40);
  swoop_ui_settle ();
}

/* Whether the pointer was already there. */
static gboolean
aim (GtkWidget *widget, double fraction)
{
  SwoopVec before = pointer;

  swoop_ui_move (widget, gtk_widget_get_width (widget) * fraction, gtk_widget_get_height (widget) / 2.0);
  return swoop_vec_distance (before, pointer) == 0;
}

/* A popover that has just opened may yet move, so the pointer follows until the widget stays under it. */
static GtkWidget *
click_across (GtkWidget *root, const char *key, double fraction)
{
  GtkWidget *widget;

  swoop_ui_find (root, key);
  swoop_ui_settle ();
  scroll_into_view (swoop_ui_find (root, key));
  swoop_ui_wait_until (aim (swoop_ui_find (root, key), fraction));
  widget = swoop_ui_find (root, key);
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  return widget;
}

GtkWidget *
swoop_ui_click_on (GtkWidget *root, const char *key)
{
  return click_across (root, key, 0.5);
}

static void
send_key (guint keyval, gboolean down)
{
  KeyCode code = XKeysymToKeycode (display, keyval);

  g_assert_cmpuint (code, !=, 0);
  XTestFakeKeyEvent (display, code, down, 0);
}

static void
send_chord (guint keyval, GdkModifierType modifiers)
{
  const guint keys[] = {
    modifiers & GDK_CONTROL_MASK ? GDK_KEY_Control_L : 0,
    modifiers & GDK_ALT_MASK ? GDK_KEY_Alt_L : 0,
    modifiers & GDK_SHIFT_MASK ||
            XkbKeycodeToKeysym (display, XKeysymToKeycode (display, keyval), 0, 0) != keyval
        ? GDK_KEY_Shift_L
        : 0,
    keyval,
  };
  const guint count = G_N_ELEMENTS (keys);

  for (guint i = 0; i < 2 * count; i++)
    {
      guint key = keys[i < count ? i : 2 * count - 1 - i];

      if (key != 0)
        send_key (key, i < count);
    }
}

void
swoop_ui_key (const char *accelerator)
{
  GdkModifierType modifiers;
  guint keyval;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));
  send_chord (keyval, modifiers);
  swoop_ui_settle ();
}

void
swoop_ui_type (const char *text)
{
  for (; *text != '\0'; text++)
    {
      send_chord (gdk_unicode_to_keyval ((guchar) *text), 0);
      drain ();
    }
  swoop_ui_settle ();
}

void
swoop_ui_hold (guint keyval, gboolean down)
{
  send_key (keyval, down);
  swoop_ui_settle ();
}

void
swoop_ui_enter (GtkWidget *root, const char *key, const char *text)
{
  click_across (root, key, 0.2); /* a spin button's own buttons are on the right */
  swoop_ui_key ("<Control>a");
  swoop_ui_key ("BackSpace");
  swoop_ui_type (text);
  swoop_ui_key ("Return");
}

void
swoop_ui_screenshot (SwoopUi *ui, const char *name)
{
  const char *folder = g_getenv ("SWOOP_SCREENSHOTS");
  int scale = gtk_widget_get_scale_factor (ui->window);
  g_autofree char *path = NULL;
  cairo_surface_t *surface;
  SwoopVec corner;
  XImage *image;

  if (folder == NULL || !gtk_widget_get_mapped (ui->window))
    return;
  swoop_ui_settle ();
  corner = to_screen (ui->window, 0, 0);
  image = XGetImage (display, DefaultRootWindow (display), (int) corner.x, (int) corner.y,
                     (guint) (gtk_widget_get_width (ui->window) * scale),
                     (guint) (gtk_widget_get_height (ui->window) * scale), AllPlanes, ZPixmap);
  surface = cairo_image_surface_create_for_data ((guchar *) image->data, CAIRO_FORMAT_RGB24, image->width,
                                                 image->height, image->bytes_per_line);
  path = g_strdup_printf ("%s/%s.png", folder, name);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  XDestroyImage (image);
}

guint32
swoop_ui_color (GtkWidget *widget, double x, double y)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  GskRenderNode *node;
  guint32 color;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_translate (cr, -round (x), -round (y));
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);
  memcpy (&color, cairo_image_surface_get_data (surface), sizeof color);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return color & 0xffffff;
}
