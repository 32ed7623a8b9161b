/* Opening, finding and waiting for windows and widgets. */
#include "tests/support/swoop-test-display.h"

#include "app/common/swoop-settings.h"
#include "app/swoop-application.h"
#include "model/base/swoop-clock.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define DEADLINE (180 * G_USEC_PER_SEC)

static SwoopApplication *application;
static Display *display;

/* GDK keeps its source to itself, but it is among the first. */
static GSource *
find_event_source (void)
{
  for (guint id = 1; id < 100; id++)
    {
      GSource *source = g_main_context_find_source_by_id (NULL, id);
      const char *name = source ? g_source_get_name (source) : NULL;

      if (name != NULL && g_str_has_prefix (name, "GDK X11 Event source"))
        return source;
    }
  g_error ("GDK has no source of X events");
}

/* Events that are sent together go ahead of GTK's timeouts, so a click or a double click stays one however
 * long its first press takes to handle. No press lasts long enough to be a long one. */
static void
take_time_out_of_input (void)
{
  g_source_set_priority (find_event_source (), G_PRIORITY_HIGH);
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, "gtk-long-press-time", 3600000,
                NULL);
}

void
swoop_ui_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (argc, argv, NULL);
  swoop_clock_stop ();
  application = swoop_application_new (G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                "gtk-font-name", "Cantarell 11", NULL);
  take_time_out_of_input ();

  display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  XAutoRepeatOff (display);
}

Display *
swoop_ui_display (void)
{
  return display;
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* It wakes now and then, for a condition that changes with no event, such as a file's. */
void
swoop_ui_spin (gint64 since, const char *condition)
{
  guint alarm = g_timeout_add (10, wake, NULL);

  if (g_get_monotonic_time () - since > DEADLINE)
    g_error ("Timed out waiting until %s", condition);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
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
  if (g_signal_handler_is_connected (clock, handler)) /* not if the window has been destroyed meanwhile */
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

void
swoop_ui_drain (void)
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

  swoop_ui_drain ();
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (window))
        paint (window);
    }
  swoop_ui_drain ();
}

void
swoop_ui_pass_time (double seconds)
{
  swoop_ui_settle (); /* playing counts from its first frame */
  swoop_clock_advance (llround (seconds * G_USEC_PER_SEC));
  swoop_ui_settle ();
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
  g_settings_set_int (swoop_get_settings (), "timeline-height", 1); /* the least, to leave room for drawing */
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
  g_object_set (ui->editor, "look-through", FALSE, NULL);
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

static gboolean
is_tooltip (GtkWidget *widget)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow");
}

/* A match in an open popover wins, as it covers the rest. A tooltip, which comes when it likes, never does.
 */
GtkWidget *
swoop_ui_lookup (GtkWidget *root, const char *key)
{
  GtkWidget *best = NULL;

  if (!gtk_widget_get_mapped (root) || is_tooltip (root))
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

SwoopVec
swoop_ui_to_screen (GtkWidget *widget, double x, double y)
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
