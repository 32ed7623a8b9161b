#include "app/common/swoop-styles.h"

#include "widgets/common/swoop-editor.h"

#include <adwaita.h>

static GtkCssProvider *
add_provider (guint priority)
{
  GtkCssProvider *provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              priority);
  return provider;
}

/* libadwaita 1.9 warns of a sheet that it would load by itself, and GTK 4.8 has no media queries. */
static void
follow_contrast (AdwStyleManager *manager)
{
  static GtkCssProvider *provider;

  if (provider != NULL)
    gtk_style_context_remove_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider));
  g_clear_object (&provider);
  if (!adw_style_manager_get_high_contrast (manager))
    return;
  provider = add_provider (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  gtk_css_provider_load_from_resource (provider, SWOOP_RESOURCES "/swoop-high-contrast.css");
}

void
swoop_load_styles (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (SWOOP_RESOURCES "/styles", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GtkCssProvider) provider = add_provider (GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
      g_autofree char *path = g_strconcat (SWOOP_RESOURCES "/styles/", *name, NULL);

      gtk_css_provider_load_from_resource (provider, path);
    }
  if (g_getenv ("GTK_THEME") != NULL)
    {
      g_autoptr (GtkCssProvider) provider = add_provider (GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);

      gtk_css_provider_load_from_resource (provider, SWOOP_RESOURCES "/swoop-other-theme.css");
    }
  g_signal_connect (adw_style_manager_get_default (), "notify::high-contrast", G_CALLBACK (follow_contrast),
                    NULL);
  follow_contrast (adw_style_manager_get_default ());
}
