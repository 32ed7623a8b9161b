#include "app/common/swoop-workarounds.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static GtkWidget *
find_label (GtkWidget *widget)
{
  GtkWidget *found = GTK_IS_LABEL (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child);
  return found;
}

static void
name_after (GtkWidget *widget, GtkWidget *other)
{
  if (other != NULL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY, other, NULL,
                                    -1);
}

static void
name_stock_button (GtkWidget *button)
{
  const char *icon = gtk_button_get_icon_name (GTK_BUTTON (button));
  const char *name = g_strcmp0 (icon, "go-previous-symbolic") == 0    ? C_ ("navigation", "Back")
                     : g_strcmp0 (icon, "edit-find-symbolic") == 0    ? _ ("Search")
                     : g_strcmp0 (icon, "window-close-symbolic") == 0 ? _ ("Close")
                                                                      : NULL;

  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  else if (GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (button))))
    name_after (button, gtk_button_get_child (GTK_BUTTON (button)));
}

static void
name_with_text (GtkWidget *widget)
{
  GtkWidget *label = find_label (widget);

  if (label == NULL)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (label)), -1);
}

static gboolean
is_in (GtkWidget *widget, GType type)
{
  return gtk_widget_get_ancestor (widget, type) != NULL;
}

static gboolean
has_css_name (GtkWidget *widget, const char *name)
{
  return g_str_equal (gtk_widget_get_css_name (widget), name);
}

gboolean
swoop_gtk_is_before (guint minor)
{
  return gtk_check_version (4, minor, 0) != NULL;
}

/* From 4.12, GTK names a button after its text or its tooltip, and a drop-down's after the chosen row. */
static void
name_button (GtkWidget *button, GtkWidget *parent)
{
  if (GTK_IS_DROP_DOWN (parent))
    name_after (button, parent);
  else if (has_css_name (parent, "toast") || is_in (button, ADW_TYPE_ABOUT_WINDOW) ||
           (is_in (button, ADW_TYPE_PREFERENCES_WINDOW) && is_in (button, ADW_TYPE_HEADER_BAR)))
    name_stock_button (button);
}

/* From 4.12, the label that GTK relates a menu's item to is only presentation, and says nothing. No version
 * up to GTK 4.22 and libadwaita 1.9 names a drop-down's rows, a toast, or the About window's text. */
static void
name_part (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (parent == NULL)
    return;
  if (GTK_IS_LIST_VIEW (parent) && (is_in (widget, GTK_TYPE_DROP_DOWN) || is_in (widget, ADW_TYPE_COMBO_ROW)))
    name_after (widget, find_label (widget));
  else if (has_css_name (widget, "toast") ||
           (has_css_name (widget, "modelbutton") && !swoop_gtk_is_before (12)))
    name_with_text (widget);
  else if (GTK_IS_TEXT_VIEW (widget) && is_in (widget, ADW_TYPE_ABOUT_WINDOW))
    name_after (widget, GTK_WIDGET (gtk_widget_get_root (widget)));
  else if (GTK_IS_BUTTON (widget) && swoop_gtk_is_before (12))
    name_button (widget, parent);
}

static void
name_all_parts (GtkWidget *widget)
{
  name_part (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_all_parts (child);
}

/* A screen reader also sees the pages and rows that are not mapped yet. */
static gboolean
on_map (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_NATIVE (widget))
    name_all_parts (widget);
  else
    name_part (widget);
  return TRUE;
}

/* After each layout, which during playback is each frame, GTK sends a motion to the surface that last had the
 * pointer, even a popover that has closed. That then takes every click in the place where it was.
 * GTK 4.8, 4.14 and 4.20 do this, and 4.22 does not. */
static gboolean
mute_hidden_popup (GSignalInvocationHint *hint, guint count, const GValue *arguments, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&arguments[0]);
  gboolean mute = GDK_IS_POPUP (surface) && !gdk_surface_get_mapped (surface) &&
                  gdk_event_get_event_type (g_value_peek_pointer (&arguments[1])) == GDK_MOTION_NOTIFY;
  gulong handler = g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, hint->signal_id,
                                          0, NULL, NULL, gtk_native_get_for_surface (surface));
  gboolean muted =
      g_signal_handler_find (surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA | G_SIGNAL_MATCH_UNBLOCKED,
                             hint->signal_id, 0, NULL, NULL, gtk_native_get_for_surface (surface)) != handler;

  if (handler != 0 && mute && !muted)
    g_signal_handler_block (surface, handler);
  else if (handler != 0 && muted && !mute)
    g_signal_handler_unblock (surface, handler);
  return TRUE;
}

/* A closed dialog lasts until its answer has been handled. If that answer closes its parent, GTK goes on
 * pointing to the parent, and uses it once it has been freed. */
static gboolean
forget_parent (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_WINDOW (widget))
    gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  return TRUE;
}

static void
add_hook (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (type);

  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

void
swoop_install_workarounds (void)
{
  add_hook (GTK_TYPE_WIDGET, "map", on_map);
  add_hook (GTK_TYPE_WIDGET, "unrealize", forget_parent);
  if (swoop_gtk_is_before (22))
    add_hook (GDK_TYPE_SURFACE, "event", mute_hidden_popup);
}
