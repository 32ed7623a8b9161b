#include "model/document/swoop-file-watch.h"

#include "model/base/swoop-files.h"

#include <gio/gio.h>

/* Long enough for a tool to write an image and its atlas, or for a checkout to remove a file and write it
 * again. */
#define SETTLE_MILLISECONDS 250

struct SwoopFileWatch
{
  GSourceOnceFunc settled;
  gpointer data;
  GHashTable *monitors; /* by path */
  guint timeout;
};

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static GHashTable *
monitors_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor);
}

SwoopFileWatch *
swoop_file_watch_new (GSourceOnceFunc settled, gpointer data)
{
  SwoopFileWatch *watch = g_new (SwoopFileWatch, 1);

  *watch = (SwoopFileWatch){ settled, data, monitors_new () };
  return watch;
}

void
swoop_file_watch_free (SwoopFileWatch *watch)
{
  g_clear_handle_id (&watch->timeout, g_source_remove);
  g_hash_table_unref (watch->monitors);
  g_free (watch);
}

static void
settle (gpointer data)
{
  SwoopFileWatch *watch = data;

  watch->timeout = 0;
  watch->settled (watch->data);
}

void
swoop_file_watch_touch (SwoopFileWatch *watch)
{
  g_clear_handle_id (&watch->timeout, g_source_remove);
  watch->timeout = g_timeout_add_once (SETTLE_MILLISECONDS, settle, watch);
}

/* Returns whether @path was not watched before. */
static gboolean
monitor_file (SwoopFileWatch *watch, GHashTable *old, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gpointer key, monitor;

  if (g_hash_table_steal_extended (old, path, &key, &monitor))
    g_hash_table_insert (watch->monitors, key, monitor);
  if (g_hash_table_contains (watch->monitors, path))
    return FALSE;
  monitor = g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor == NULL)
    return FALSE;
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (swoop_file_watch_touch), watch);
  g_hash_table_insert (watch->monitors, g_strdup (path), monitor);
  return TRUE;
}

gboolean
swoop_file_watch_set_files (SwoopFileWatch *watch, const char *const *paths, guint count)
{
  g_autoptr (GHashTable) old = watch->monitors;
  gboolean added = FALSE;

  watch->monitors = monitors_new ();
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *real = swoop_real_path (paths[i]);

      added |= monitor_file (watch, old, paths[i]);
      added |= monitor_file (watch, old, real);
    }
  return added;
}
