#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"
#include "model/base/swoop-limits.h"
#include "model/project/swoop-project-files.h"
#include "model/project/swoop-project-targets.h"
#include "model/project/swoop-project.h"
#include "model/project/swoop-write-fields.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-moves.h"
#include "model/text/swoop-json-limits.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define FIELD_INDENT 2
#define ITEM_INDENT 4

typedef struct
{
  SwoopFileWriter file;
  GHashTable *old_texts, *new_texts; /* PathText, by path; either may be NULL */
} Saving;

/* What was written for a path, and all else that it depends on. */
typedef struct
{
  const char *group_name;
  guint version;
  char text[];
} PathText;

static void
write_path (const Saving *saving, const SwoopItemInfo *path)
{
  const SwoopFileWriter *file = &saving->file;
  const SwoopItemInfo *group = g_hash_table_lookup (file->items, GUINT_TO_POINTER (path->group_id));
  const char *group_name = group ? group->name : NULL;
  const PathText *old = saving->old_texts ? g_hash_table_lookup (saving->old_texts, path) : NULL;
  gsize start = file->out->len, size;
  PathText *kept;

  if (old != NULL && old->group_name == group_name && old->version == file->version)
    g_string_append (file->out, old->text);
  else
    swoop_write_record (file, &swoop_path_fields, path, ITEM_INDENT);
  size = file->out->len - start + 1;
  kept = g_malloc (sizeof (PathText) + size);
  kept->group_name = group_name;
  kept->version = file->version;
  memcpy (kept->text, file->out->str + start, size);
  g_hash_table_insert (saving->new_texts, swoop_item_ref (path), kept);
}

static void
write_item (const Saving *saving, SwoopItemKind kind, const SwoopItemInfo *item)
{
  if (kind == SWOOP_ITEM_PATH && saving->new_texts != NULL)
    write_path (saving, item);
  else
    swoop_write_record (&saving->file, swoop_item_classes[kind]->fields, item, ITEM_INDENT);
}

static void
write_items (const Saving *saving, const SwoopScene *scene, SwoopItemKind kind)
{
  if (scene->lists[kind]->len == 0)
    return;
  swoop_json_new_line (saving->file.out, FIELD_INDENT);
  swoop_json_put_raw (saving->file.out, swoop_item_classes[kind]->list_name, "[");
  for (guint i = 0; i < scene->lists[kind]->len; i++)
    {
      if (kind == SWOOP_ITEM_ACTOR && swoop_actor_is_move (swoop_scene_actor (scene, i)))
        continue;
      swoop_json_new_line (saving->file.out, ITEM_INDENT);
      write_item (saving, kind, swoop_scene_item (scene, kind, i));
    }
  swoop_json_close (saving->file.out, FIELD_INDENT, ']');
}

static GHashTable *
index_items (const SwoopScene *scene)
{
  GHashTable *items = g_hash_table_new (NULL, NULL);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      g_hash_table_insert (items, GUINT_TO_POINTER (swoop_scene_item (scene, kind, i)->id),
                           g_ptr_array_index (scene->lists[kind], i));
  return items;
}

static GHashTable *
index_groups (const SwoopScene *scene)
{
  GHashTable *groups = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < scene->groups->len; i++)
    g_hash_table_insert (groups, (gpointer) swoop_scene_group (scene, i)->info.name,
                         g_ptr_array_index (scene->groups, i));
  return groups;
}

static guint
get_lowest_version (const SwoopScene *scene)
{
  guint version = swoop_fields_get_version (&swoop_scene_fields, scene);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < scene->lists[kind]->len; i++)
      {
        const SwoopItemClass *class = swoop_item_classes[kind];
        guint of_fields = swoop_fields_get_version (class->fields, swoop_scene_item (scene, kind, i));

        version = MAX (version, MAX (class->since, of_fields));
      }
  return version;
}

static GBytes *
serialize (const SwoopScene *scene, GHashTable **texts)
{
  GString *out = g_string_new ("{");
  g_autoptr (GHashTable) items = index_items (scene);
  g_autoptr (GHashTable) groups = index_groups (scene);
  g_autoptr (GHashTable) moves = swoop_scene_index_moves (scene);
  g_autoptr (GHashTable) old_texts = texts ? *texts : NULL;
  Saving saving = { { out, items, groups, moves, get_lowest_version (scene) }, old_texts };

  if (texts != NULL)
    {
      saving.new_texts = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) swoop_path_unref, g_free);
      *texts = saving.new_texts;
    }
  swoop_json_new_line (out, FIELD_INDENT);
  swoop_json_put_number (out, "swoop", saving.file.version);
  swoop_write_fields (&saving.file, &swoop_scene_fields, scene, 0);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    write_items (&saving, scene, kind);
  swoop_json_put_targets (out, scene->targets);
  if (scene->extra != NULL)
    {
      swoop_json_new_line (out, FIELD_INDENT);
      swoop_write_unknown_fields (&saving.file, &swoop_scene_fields, scene);
    }
  g_string_append (out, "\n}\n");
  return g_string_free_to_bytes (out);
}

GBytes *
swoop_project_serialize (const SwoopScene *scene)
{
  return serialize (scene, NULL);
}

gboolean
swoop_project_save (const SwoopScene *scene, const char *path, GError **error)
{
  return swoop_project_save_again (scene, path, NULL, error);
}

gboolean
swoop_project_save_again (const SwoopScene *scene, const char *path, GHashTable **texts, GError **error)
{
  g_autoptr (SwoopScene) related = swoop_scene_relate_files (scene, path);
  g_autoptr (GBytes) bytes = serialize (related, texts);

  if (g_bytes_get_size (bytes) > (gsize) SWOOP_MAX_FILE_MEGABYTES * 1000 * 1000)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("The project is larger than the limit of %d MB, and could not be opened again"),
                       SWOOP_MAX_FILE_MEGABYTES);
  return swoop_json_check_limits (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error) &&
         swoop_write_file (path, bytes, error);
}
