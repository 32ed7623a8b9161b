#include "config.h"

#include "model/base/swoop-folders.h"

static const struct
{
  const char *key, *installed;
} folders[] = {
  { "locales", LOCALEDIR },
  { "schemas", DATADIR "/glib-2.0/schemas" },
  { "examples", DATADIR "/swoop/examples" },
  { "runtimes", DATADIR "/swoop/runtimes" },
  { "manual", DATADIR "/doc/swoop" },
};

const char *
swoop_get_folder (SwoopFolder folder)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL), *found = NULL;
  g_autofree char *beside = program ? g_path_get_dirname (program) : g_strdup (BINDIR);
  g_autofree char *path = g_build_filename (beside, "swoop-uninstalled.ini", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    found = g_key_file_get_value (file, "Folders", folders[folder].key, NULL);
  else
    found = g_canonicalize_filename (folders[folder].installed, beside);
  return g_intern_string (found);
}
