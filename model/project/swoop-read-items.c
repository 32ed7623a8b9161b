#include "model/project/swoop-read-items.h"

#include "model/base/swoop-job.h"
#include "model/project/swoop-check-fields.h"
#include "model/project/swoop-read-fields.h"
#include "model/project/swoop-read-moves.h"
#include "model/scene/swoop-field-tables.h"

#define BATCH_BYTES 65536

/* Some of the paths, read as if they were a file's only items. */
typedef struct
{
  GBytes *bytes; /* keeps the text, since a job that has begun is not waited for after an error */
  SwoopJsonList list;
  SwoopJsonReader reader;
  SwoopItemNames names;
  SwoopItemReading reading;
} Batch;

/* No file written for version 1 has these shapes by chance. */
static gboolean
shows_version_2 (SwoopItemKind kind, const json_t *object)
{
  if (kind == SWOOP_ITEM_INSTANCE)
    return json_is_string (json_object_get (object, "of"));
  return kind == SWOOP_ITEM_GROUP && json_is_string (json_object_get (object, "group"));
}

/* Each is checked at once, so that a bad one is refused before the rest of the file is parsed. */
static void
read_item (SwoopJsonReader *reader, json_t *object, gpointer data)
{
  SwoopItemReading *reading = data;
  SwoopItemKind kind = reading->names->reading;
  const SwoopFieldTable *table = swoop_item_classes[kind]->fields;
  SwoopItemInfo *item = swoop_item_new (kind, NULL);
  GError *error = NULL;

  if (shows_version_2 (kind, object))
    reading->version = MAX (reading->version, 2);
  g_ptr_array_add (reading->scene->lists[kind], item);
  swoop_read_fields (reader, reading->names, table, object, item);
  swoop_item_names_add (reading->names, kind, item);
  if (kind == SWOOP_ITEM_ACTOR)
    swoop_read_moves (reader, reading->names, object, (SwoopActor *) item, reading->scene);
  item->extra = swoop_reader_take_rest (reader, object);
  if (reader->error == NULL && !swoop_check_fields (table, item, reading->names->items, &error))
    swoop_reader_blame (reader, error);
}

/* Validating would otherwise measure them, on one core. */
static void
read_batch (gpointer data)
{
  Batch *batch = data;
  const SwoopScene *scene = batch->reading.scene;

  swoop_reader_read_list (&batch->reader, &batch->list, read_item, &batch->reading);
  for (guint i = 0; i < scene->paths->len && batch->reader.error == NULL; i++)
    swoop_path_get_outline (swoop_scene_path (scene, i));
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_bytes_unref (batch->bytes);
  swoop_reader_clear_helper (&batch->reader);
  swoop_item_names_clear (&batch->names);
  swoop_scene_unref (batch->reading.scene);
  g_free (batch);
}

static SwoopJob *
new_batch_job (const SwoopJsonReader *reader, SwoopJsonList *list, const SwoopItemNames *names)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->bytes = g_bytes_ref (list->bytes);
  batch->list = swoop_json_list_split (list, BATCH_BYTES);
  swoop_reader_init_helper (&batch->reader, reader);
  swoop_item_names_init (&batch->names);
  batch->names.ignored_since = names->ignored_since;
  batch->reading = (SwoopItemReading){ swoop_scene_new (), &batch->names };
  return swoop_job_new (read_batch, batch, free_batch);
}

static void
replace_reference (const SwoopField *field, gpointer member, gpointer new_ids)
{
  guint32 *id = member;

  *id = GPOINTER_TO_UINT (g_hash_table_lookup (new_ids, GUINT_TO_POINTER (*id)));
}

/* A path refers only to items of later kinds, so the batch was awaiting all that it names. */
static void
take_batch (SwoopJsonReader *reader, Batch *batch, SwoopItemReading *reading)
{
  g_autoptr (GHashTable) new_ids = swoop_item_names_take_awaited (reading->names, &batch->names);

  for (guint i = 0; i < batch->reading.scene->paths->len; i++)
    {
      SwoopPath *path = swoop_path_ref (swoop_scene_path (batch->reading.scene, i));

      path->info.id = swoop_new_id (); /* in the order of the file */
      swoop_fields_visit (&swoop_path_fields, path, SWOOP_FIELD_REFERENCE, replace_reference, new_ids);
      swoop_item_names_add (reading->names, SWOOP_ITEM_PATH, &path->info);
      g_ptr_array_add (reading->scene->paths, path);
    }
  reading->names->met_later_key |= batch->names.met_later_key;
  swoop_reader_take_from_helper (reader, &batch->reader);
}

/* The first batch is not queued, so a small project needs no other thread. */
static void
read_paths (SwoopJsonReader *reader, SwoopJsonList *list, SwoopItemReading *reading)
{
  g_autoptr (GPtrArray) jobs = swoop_jobs_new ();

  while (reader->error == NULL && list->next != list->stop)
    {
      SwoopJob *job = new_batch_job (reader, list, reading->names);

      if (jobs->len > 0)
        swoop_job_queue (job);
      g_ptr_array_add (jobs, job);
    }
  for (guint i = 0; i < jobs->len && reader->error == NULL; i++)
    take_batch (reader, swoop_job_finish (jobs->pdata[i]), reading);
}

void
swoop_read_items (SwoopJsonReader *reader, json_t *root, SwoopJsonList *list, SwoopItemReading *reading)
{
  /* It is still in the object if it is no list, or if its name is written with escapes. */
  swoop_reader_take_each (reader, root, list->name, G_MAXUINT, read_item, reading);
  if (reading->names->reading == SWOOP_ITEM_PATH)
    read_paths (reader, list, reading);
  else
    swoop_reader_read_list (reader, list, read_item, reading);
}
