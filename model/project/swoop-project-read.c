#include "model/art/swoop-art.h"
#include "model/art/swoop-sprite-sheet.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/project/swoop-project-files.h"
#include "model/project/swoop-project-targets.h"
#include "model/project/swoop-project.h"
#include "model/project/swoop-read-fields.h"
#include "model/project/swoop-read-items.h"
#include "model/project/swoop-validate.h"
#include "model/scene/swoop-field-tables.h"

#include <glib/gi18n.h>

static guint
take_version (SwoopJsonReader *reader, json_t *root)
{
  guint version = swoop_reader_take_count (reader, root, "swoop", 0);

  if (json_object_get (root, "swoop_motion") != NULL && version == 0)
    swoop_reader_fail (reader, "swoop_motion",
                       _ ("this is an exported motion; open the project that it came from"));
  else if (version == 0)
    swoop_reader_fail (reader, "swoop",
                       _ ("a project needs this field, with its format version, as in {\"swoop\": 1}"));
  else if (version > SWOOP_PROJECT_VERSION)
    swoop_fail (&reader->error, SWOOP_ERROR_TOO_NEW,
                _ ("swoop: the project has format version %u, and this Swoop reads up to version %d"),
                version, SWOOP_PROJECT_VERSION);
  return version;
}

/* @lists has the text of the items of the first @kinds kinds, which @root lacks. */
static void
take_scene (SwoopJsonReader *reader, json_t *root, SwoopJsonList *lists, guint kinds,
            SwoopItemReading *reading)
{
  SwoopScene *scene = reading->scene;
  SwoopItemNames *names = reading->names;

  reading->version = take_version (reader, root);
  swoop_read_fields (reader, names, &swoop_scene_fields, root, scene);
  swoop_reader_take_targets (reader, root, scene->targets);
  if (reader->error == NULL)
    swoop_scene_validate (scene, NULL, &reader->error);
  for (SwoopItemKind kind = 0; kind < kinds; kind++)
    names->met_later_key |= swoop_item_classes[kind]->since > 0 && swoop_reader_has (root, lists[kind].name);
  for (names->reading = 0; names->reading < kinds; names->reading++)
    swoop_read_items (reader, root, &lists[names->reading], reading);
  swoop_item_names_finish (names, reader);
  scene->extra = swoop_reader_take_rest (reader, root);
}

/* @ignored_since is as for SwoopItemNames. @is_doubtful says whether a file of version 1 has a later key. */
static SwoopScene *
parse (GBytes *bytes, guint ignored_since, gboolean *is_doubtful, GPtrArray *warnings, GError **error)
{
  SwoopJsonList lists[SWOOP_N_ITEM_KINDS];
  g_autoptr (json_t) root = NULL;
  g_autoptr (SwoopScene) scene = swoop_scene_new ();
  g_autoptr (GString) where = g_string_new (NULL);
  SwoopJsonReader reader = { where, warnings, NULL };
  g_auto (SwoopItemNames) names;
  SwoopItemReading reading = { scene, &names };
  guint kinds = 0;

  swoop_item_names_init (&names);
  names.ignored_since = ignored_since;
  for (; kinds < SWOOP_N_ITEM_KINDS && swoop_item_names_know (&names, swoop_item_classes[kinds]->since);
       kinds++)
    lists[kinds] = (SwoopJsonList){ swoop_item_classes[kinds]->list_name };
  root = swoop_json_parse_around (bytes, lists, kinds, error);
  if (root == NULL)
    return NULL;
  take_scene (&reader, root, lists, kinds, &reading);
  *is_doubtful = reading.version == 1 && names.met_later_key;
  if (reader.error != NULL)
    {
      g_propagate_error (error, reader.error);
      return NULL;
    }
  return swoop_scene_accept (scene, NULL, error);
}

/* Version 1 kept any member that it did not know, so one of its files may use a later key for something else.
 * @problem is what came of reading it with the later fields, and @warnings had @old_warnings before that. */
static SwoopScene *
parse_as_first_version (GBytes *bytes, const GError *problem, GPtrArray *warnings, guint old_warnings)
{
  g_autoptr (GPtrArray) own_warnings = g_ptr_array_new_with_free_func (g_free);
  gboolean is_doubtful;
  SwoopScene *scene = parse (bytes, 2, &is_doubtful, own_warnings, NULL);

  if (scene == NULL || warnings == NULL)
    return scene;
  g_ptr_array_set_size (warnings, (int) old_warnings);
  /* Translators: %s says what is wrong with a field. */
  g_ptr_array_add (
      warnings,
      g_strdup_printf (_ ("%s. So the project is read as version 1, without the fields that version 2 added"),
                       problem->message));
  g_ptr_array_extend_and_steal (warnings, g_steal_pointer (&own_warnings));
  return scene;
}

SwoopScene *
swoop_project_parse (GBytes *bytes, GPtrArray *warnings, GError **error)
{
  guint old_warnings = warnings ? warnings->len : 0;
  g_autoptr (GError) problem = NULL;
  gboolean is_doubtful = FALSE;
  SwoopScene *scene = parse (bytes, 0, &is_doubtful, warnings, &problem);

  if (scene == NULL && is_doubtful)
    scene = parse_as_first_version (bytes, problem, warnings, old_warnings);
  if (scene == NULL)
    g_propagate_error (error, g_steal_pointer (&problem));
  return scene;
}

static void
warn_of_backdrop (const SwoopBackdrop *backdrop, GPtrArray *warnings)
{
  g_autoptr (SwoopArt) art = warnings ? swoop_art_for_backdrop (backdrop->file) : NULL;
  g_autofree char *problems = swoop_describe_backdrop_problems (art);

  for (char *rest = problems, *problem; (problem = strsep (&rest, "\n")) != NULL;)
    g_ptr_array_add (warnings, g_strconcat ("backdrop: ", problem, NULL));
}

SwoopScene *
swoop_project_load (const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = swoop_read_at_most (path, SWOOP_MAX_FILE_SIZE + 1, error);
  SwoopScene *scene = bytes ? swoop_project_parse (bytes, warnings, error) : NULL;

  if (scene == NULL)
    return NULL;
  swoop_scene_resolve_files (scene, path);
  swoop_targets_check_twins (scene->targets, warnings);
  swoop_scene_check_art (scene, warnings);
  warn_of_backdrop (&scene->stage.backdrop, warnings);
  return scene;
}
