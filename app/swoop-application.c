#include "config.h"

#include "swoop-application.h"

#include "swoop-file-actions.h"

#include <glib/gi18n.h>

struct _SwoopApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SwoopApplication, swoop_application, ADW_TYPE_APPLICATION)

/* Every style sheet in the resources' styles folder, so that a widget can keep its own beside it. */
static void
load_styles (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (SWOOP_RESOURCES "/styles", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (SWOOP_RESOURCES "/styles/", *name, NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static SwoopWindow *
present_window (gpointer application)
{
  SwoopWindow *window = swoop_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (present_window (application)), "file.new", NULL);
}

/* Each window asks about its own unsaved work, and the application ends with the last. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name", _ ("Swoop"),
                         "application-icon", APP_ID, "version", PACKAGE_VERSION, "comments",
                         _ ("Draw how things move, and get the same motion in your game."), "license-type",
                         GTK_LICENSE_GPL_3_0, NULL);
}

static void
swoop_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "new-window", new_window },
                                          { "quit", quit },
                                          { "about", show_about } };

  G_APPLICATION_CLASS (swoop_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  g_set_application_name (_ ("Swoop"));
  gtk_window_set_default_icon_name (APP_ID);
  load_styles ();
}

static void
swoop_application_activate (GApplication *application)
{
  swoop_window_open_example (present_window (application));
}

static void
swoop_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);

      swoop_window_open (present_window (application),
                         g_file_peek_path (files[i]) ? g_file_peek_path (files[i]) : name);
    }
}

static void
swoop_application_class_init (SwoopApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = swoop_application_startup;
  G_APPLICATION_CLASS (klass)->activate = swoop_application_activate;
  G_APPLICATION_CLASS (klass)->open = swoop_application_open;
}

static void
swoop_application_init (SwoopApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

SwoopApplication *
swoop_application_new (GApplicationFlags flags)
{
  return g_object_new (SWOOP_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
