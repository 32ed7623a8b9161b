#include "model/document/swoop-art-watch.h"

#include <gio/gio.h>
#include <stdlib.h>

/* Long enough for a tool to write both an image and its atlas. */
#define SETTLE_MILLISECONDS 150

typedef struct
{
  SwoopDocument *document;
  GHashTable *sprites;  /* the interned files that the scene's looks and backdrop name */
  GHashTable *monitors; /* by path */
  guint timeout;
} Watch;

static gboolean catch_up (gpointer data);

static void
schedule (Watch *watch)
{
  g_clear_handle_id (&watch->timeout, g_source_remove);
  watch->timeout = g_timeout_add (SETTLE_MILLISECONDS, catch_up, watch);
}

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

/* Returns whether @path was not watched before. */
static gboolean
monitor_file (Watch *watch, GHashTable *old, const char *path)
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
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (schedule), watch);
  g_hash_table_insert (watch->monitors, g_strdup (path), monitor);
  return TRUE;
}

static gboolean
monitor_art (Watch *watch, GHashTable *old, const SwoopArt *art)
{
  gboolean added = FALSE;

  for (guint i = 0; art != NULL && i < art->files->len; i++)
    {
      g_autofree char *target = realpath (g_ptr_array_index (art->files, i), NULL);

      added |= monitor_file (watch, old, g_ptr_array_index (art->files, i));
      added |= target != NULL && monitor_file (watch, old, target);
    }
  return added;
}

static gboolean
catch_up (gpointer data)
{
  Watch *watch = data;
  g_autoptr (GHashTable) old = watch->monitors;
  const SwoopPreview *preview;
  gboolean added;

  watch->timeout = 0;
  watch->monitors = monitors_new ();
  swoop_document_reload_art (watch->document);
  preview = swoop_document_get_preview (watch->document);
  added = monitor_art (watch, old, preview->backdrop);
  for (guint i = 0; i < preview->actors->len; i++)
    added |= monitor_art (watch, old, swoop_preview_actor (preview, i)->art);
  if (added)
    schedule (watch); /* it may have changed just before the watch began */
  return G_SOURCE_REMOVE;
}

static void
follow_scene (Watch *watch)
{
  const SwoopScene *scene = swoop_document_get_scene (watch->document);
  g_autoptr (GHashTable) old = watch->sprites;
  gboolean added = FALSE;

  watch->sprites = g_hash_table_new (NULL, NULL);
  if (scene->stage.backdrop.file != NULL &&
      g_hash_table_add (watch->sprites, (gpointer) scene->stage.backdrop.file))
    added = !g_hash_table_contains (old, scene->stage.backdrop.file);
  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopLook *look = &swoop_scene_actor (scene, i)->look;

      if (look->kind == SWOOP_LOOK_SPRITE && g_hash_table_add (watch->sprites, (gpointer) look->sprite.file))
        added |= !g_hash_table_contains (old, look->sprite.file);
    }
  if (added || g_hash_table_size (old) != g_hash_table_size (watch->sprites))
    schedule (watch);
}

static void
free_watch (gpointer data, GClosure *closure)
{
  Watch *watch = data;

  g_clear_handle_id (&watch->timeout, g_source_remove);
  g_hash_table_unref (watch->monitors);
  g_hash_table_unref (watch->sprites);
  g_free (watch);
}

void
swoop_watch_art (SwoopDocument *document)
{
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ document, g_hash_table_new (NULL, NULL), monitors_new () };
  g_signal_connect_data (document, "changed", G_CALLBACK (follow_scene), watch, free_watch,
                         G_CONNECT_SWAPPED);
  follow_scene (watch);
}
