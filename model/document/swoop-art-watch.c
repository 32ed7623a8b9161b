#include "model/document/swoop-art-watch.h"

#include "model/document/swoop-file-watch.h"

typedef struct
{
  SwoopDocument *document;
  GHashTable *sprites; /* the interned files that the scene's looks and backdrop name */
  SwoopFileWatch *files;
} Watch;

static void
add_files (GHashTable *paths, const SwoopArt *art)
{
  for (guint i = 0; art != NULL && i < art->files->len; i++)
    g_hash_table_add (paths, g_ptr_array_index (art->files, i));
}

static void
catch_up (gpointer data)
{
  Watch *watch = data;
  g_autoptr (GHashTable) paths = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree const char **list = NULL;
  const SwoopPreview *preview;
  guint count;

  swoop_document_reload_art (watch->document);
  preview = swoop_document_get_preview (watch->document);
  add_files (paths, preview->backdrop);
  for (guint i = 0; i < preview->actors->len; i++)
    add_files (paths, swoop_preview_actor (preview, i)->art);
  list = (const char **) g_hash_table_get_keys_as_array (paths, &count);
  if (swoop_file_watch_set_files (watch->files, list, count))
    swoop_file_watch_touch (watch->files);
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
    swoop_file_watch_touch (watch->files);
}

static void
free_watch (gpointer data, GClosure *closure)
{
  Watch *watch = data;

  swoop_file_watch_free (watch->files);
  g_hash_table_unref (watch->sprites);
  g_free (watch);
}

void
swoop_watch_art (SwoopDocument *document)
{
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ document, g_hash_table_new (NULL, NULL), swoop_file_watch_new (catch_up, watch) };
  g_signal_connect_data (document, "changed", G_CALLBACK (follow_scene), watch, free_watch,
                         G_CONNECT_SWAPPED);
  follow_scene (watch);
}
