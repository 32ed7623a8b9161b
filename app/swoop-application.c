#include "config.h"

#include "swoop-application.h"

#include "swoop-window.h"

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

static void
swoop_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (swoop_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (APP_ID);
  load_styles ();
}

static void
swoop_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (swoop_window_new (GTK_APPLICATION (application))));
}

static void
swoop_application_class_init (SwoopApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = swoop_application_startup;
  G_APPLICATION_CLASS (klass)->activate = swoop_application_activate;
}

static void
swoop_application_init (SwoopApplication *self)
{
}

SwoopApplication *
swoop_application_new (GApplicationFlags flags)
{
  return g_object_new (SWOOP_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
