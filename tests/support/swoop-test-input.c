/* The pointer and the keyboard. */
#include "tests/support/swoop-test-display.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

#define DOUBLE_CLICK_MILLISECONDS 400

static SwoopVec pointer;

void
swoop_ui_fling (GtkWidget *widget, double x, double y)
{
  pointer = swoop_ui_to_screen (widget, x, y);
  XTestFakeMotionEvent (swoop_ui_display (), -1, (int) pointer.x, (int) pointer.y, 0);
}

void
swoop_ui_flick (guint button)
{
  XTestFakeButtonEvent (swoop_ui_display (), button, True, 0);
  XTestFakeButtonEvent (swoop_ui_display (), button, False, 0);
}

void
swoop_ui_flush (void)
{
  XFlush (swoop_ui_display ());
}

void
swoop_ui_move (GtkWidget *widget, double x, double y)
{
  swoop_ui_fling (widget, x, y);
  swoop_ui_settle ();
}

void
swoop_ui_press (guint button)
{
  XTestFakeButtonEvent (swoop_ui_display (), button, True, 0);
  swoop_ui_settle ();
}

void
swoop_ui_release (guint button)
{
  XTestFakeButtonEvent (swoop_ui_display (), button, False, 0);
  swoop_ui_settle ();
}

/* With no frame in between, since a list box ignores a button that stays down past the double-click time. */
static void
click (guint button)
{
  swoop_ui_flick (button);
  swoop_ui_settle ();
}

void
swoop_ui_click (GtkWidget *widget, double x, double y, guint button)
{
  swoop_ui_move (widget, x, y);
  click (button);
}

static void
note_expiry (gpointer expired)
{
  *(gboolean *) expired = TRUE;
}

/* By a timeout, which cannot come before one that GTK set earlier. */
static void
outwait_double_click (void)
{
  gboolean expired = FALSE;

  g_timeout_add_once (DOUBLE_CLICK_MILLISECONDS + 50, note_expiry, &expired);
  swoop_ui_wait_until (expired);
}

/* Elsewhere the double-click time is 0, so that no two presses make a pair, however quick. */
void
swoop_ui_double_click (GtkWidget *widget, double x, double y)
{
  swoop_ui_move (widget, x, y);
  outwait_double_click ();
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", DOUBLE_CLICK_MILLISECONDS, NULL);
  for (int i = 0; i < 2; i++)
    swoop_ui_flick (GDK_BUTTON_PRIMARY);
  swoop_ui_settle ();
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  outwait_double_click ();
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

void
swoop_ui_scroll_into_view (GtkWidget *widget)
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
  swoop_ui_scroll_into_view (swoop_ui_find (root, key));
  swoop_ui_wait_until (aim (swoop_ui_find (root, key), fraction));
  widget = swoop_ui_find (root, key);
  click (GDK_BUTTON_PRIMARY);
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
  KeyCode code = XKeysymToKeycode (swoop_ui_display (), keyval);

  g_assert_cmpuint (code, !=, 0);
  XTestFakeKeyEvent (swoop_ui_display (), code, down, 0);
}

static void
send_chord (guint keyval, GdkModifierType modifiers)
{
  const guint keys[] = {
    modifiers & GDK_CONTROL_MASK ? GDK_KEY_Control_L : 0,
    modifiers & GDK_ALT_MASK ? GDK_KEY_Alt_L : 0,
    modifiers & GDK_SHIFT_MASK ||
            XkbKeycodeToKeysym (swoop_ui_display (), XKeysymToKeycode (swoop_ui_display (), keyval), 0, 0) !=
                keyval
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
swoop_ui_tap (const char *accelerator)
{
  GdkModifierType modifiers;
  guint keyval;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));
  send_chord (keyval, modifiers);
}

void
swoop_ui_key (const char *accelerator)
{
  swoop_ui_tap (accelerator);
  swoop_ui_settle ();
}

void
swoop_ui_type (const char *text)
{
  for (; *text != '\0'; text++)
    {
      send_chord (gdk_unicode_to_keyval ((guchar) *text), 0);
      swoop_ui_drain ();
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
