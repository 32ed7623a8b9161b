#include "app/common/swoop-quick-start.h"

#include "app/common/swoop-workarounds.h"

#include <adwaita.h>

#define THEME_VARIABLE "GTK_THEME"

static gboolean has_set_theme;

/* A later GtkApplication must be the one to start GTK, as it first tells the portals who is calling. */
static gboolean
may_start_gtk (void)
{
  return swoop_gtk_is_before (16);
}

/* GTK parses the desktop's theme as it makes its settings, and libadwaita then replaces that with its own.
 * Only the environment has a say so early. */
void
swoop_quick_start_prepare (void)
{
  if (may_start_gtk () && g_getenv (THEME_VARIABLE) == NULL)
    has_set_theme = g_setenv (THEME_VARIABLE, "Empty", FALSE);
}

/* libadwaita takes that variable for a wish to do without its style. GLib's threads have begun by now, but
 * removing the last variable frees and moves nothing that they might be reading. */
static void
make_settings (void)
{
  gtk_init ();
  gtk_settings_get_default ();
  if (has_set_theme)
    g_unsetenv (THEME_VARIABLE);
  has_set_theme = FALSE;
}

/* GTK lists the installed icons on another thread, and begins again whenever a folder is added. So libadwaita
 * adds its own at once, and the application adds none: its icons are among GTK's resources. */
void
swoop_quick_start (GApplication *application)
{
  g_application_set_resource_base_path (application, NULL);
  if (!may_start_gtk ())
    return;
  make_settings ();
  adw_init ();
}
