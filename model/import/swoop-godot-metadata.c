#include "model/import/swoop-godot-metadata.h"

#include "model/base/swoop-limits.h"
#include "model/exporters/swoop-godot-writer.h"
#include "model/text/swoop-godot-value.h"
#include "model/text/swoop-json-limits.h"

#include <glib/gi18n.h>

#define PREFIX "metadata/"

static void
set_member (json_t *metadata, const char *name, json_t *value)
{
  if (json_is_null (value) || g_str_has_prefix (name, "_edit") || g_str_equal (name, "_custom_type_script"))
    json_object_del (metadata, name);
  else
    json_object_set (metadata, name, value);
}

/* Godot 4 has a property for each member, and Godot 3 one for them all. */
static void
set_property (json_t *metadata, const char *name, json_t *value)
{
  if (g_str_has_prefix (name, PREFIX))
    {
      set_member (metadata, name + strlen (PREFIX), value);
      return;
    }
  json_object_clear (metadata);
  for (void *member = json_object_iter (value); member != NULL;
       member = json_object_iter_next (value, member))
    set_member (metadata, json_object_iter_key (member), json_object_iter_value (member));
}

static gboolean
charge (SwoopImportJob *job, gsize *spent, gsize size)
{
  *spent += size;
  if (*spent > (gsize) SWOOP_MAX_METADATA_MEGABYTES * 1000000)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("the paths’ metadata is larger than the limit of %d MB"),
                       SWOOP_MAX_METADATA_MEGABYTES);
  return job->error == NULL;
}

static void
read_entry (SwoopImportJob *job, json_t *metadata, const SwoopGodotEntry *entry, gsize *spent)
{
  for (char **pair = entry->properties; *pair != NULL; pair += 2)
    if ((g_str_has_prefix (pair[0], PREFIX) || g_str_equal (pair[0], "__meta__")) &&
        charge (job, spent, strlen (pair[0]) + strlen (pair[1])))
      {
        g_autoptr (json_t) value = swoop_godot_value_to_json (pair[1], entry->file->paths);

        if (value == NULL)
          swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("brackets are nested deeper than the limit of %d"),
                             SWOOP_MAX_GODOT_DEPTH);
        else
          set_property (metadata, pair[0], value);
      }
}

json_t *
swoop_godot_read_metadata (SwoopImportJob *job, const SwoopGodotNode *node, gsize *spent)
{
  g_autoptr (GSList) entries = g_slist_reverse (g_slist_copy (node->entries));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  json_t *metadata = json_object ();
  gsize before = *spent;

  for (const GSList *link = entries; link != NULL; link = link->next)
    read_entry (job, metadata, link->data, spent);
  /* The project must open again with this in it, and resources' paths may have made it longer. */
  swoop_json_append_value (text, metadata);
  if (text->len > *spent - before)
    charge (job, spent, text->len - (*spent - before));
  if (!swoop_json_check_limits (text->str, text->len, &error))
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, "%s", error->message);
  return metadata;
}

static gboolean
is_node_list (json_t *list)
{
  for (gsize i = 0; i < json_array_size (list); i++)
    if (!json_is_number (json_object_get (json_array_get (list, i), "distance")))
      return FALSE;
  return json_is_array (list);
}

const char *
swoop_godot_get_exported_name (const SwoopGodotNode *node, json_t *metadata)
{
  const char *name = json_string_value (json_object_get (metadata, "name"));
  gsize known =
      1 + (json_object_get (metadata, "data") != NULL) + is_node_list (json_object_get (metadata, "nodes"));
  g_autofree char *node_name = name ? swoop_godot_dup_name (name) : NULL;

  if (name == NULL || json_object_size (metadata) != known || node->parent == NULL ||
      !g_str_equal (node->parent->name, "Paths") || !g_str_has_prefix (node->name, node_name))
    return NULL;
  return name;
}

void
swoop_godot_restore_data (SwoopPath *path, json_t *metadata)
{
  json_t *list = json_object_get (metadata, "nodes");
  guint node = 0;

  path->info.data = swoop_json_intern (json_object_get (metadata, "data"));
  for (gsize i = 0; i < json_array_size (list) && node < path->nodes->len; i++)
    {
      const double *distances = (const double *) swoop_path_get_outline (path)->node_distances->data;
      double distance = json_number_value (json_object_get (json_array_get (list, i), "distance"));

      while (node + 1 < path->nodes->len && distances[node + 1] - distance < distance - distances[node])
        node++;
      swoop_path_node (path, node++)->data =
          swoop_json_intern (json_object_get (json_array_get (list, i), "data"));
    }
}
