#include "model/import/swoop-godot-files.h"

#include "model/base/swoop-files.h"
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/text/swoop-godot-value.h"

#include <glib/gi18n.h>

/* A longer property, such as a map's tiles, cannot bear on where a node is. */
#define MAX_KEPT_VALUE 400

typedef struct
{
  SwoopImportJob *job;
  SwoopGodotFile *file;
  gboolean is_main, is_curve;
  GError *error;
} Reading;

static void
curve_free (gpointer data)
{
  SwoopGodotCurve *curve = data;

  g_free (curve->name);
  g_free (curve->path);
  g_clear_pointer (&curve->numbers, g_array_unref);
  g_free (curve);
}

static void
entry_free (gpointer data)
{
  SwoopGodotEntry *entry = data;

  g_strfreev (entry->header);
  g_strfreev (entry->properties);
  g_free (entry);
}

static SwoopGodotFile *
file_new (const char *path)
{
  SwoopGodotFile *file = g_new0 (SwoopGodotFile, 1);

  file->path = g_strdup (path);
  file->entries = g_ptr_array_new_with_free_func (entry_free);
  file->curves = g_ptr_array_new_with_free_func (curve_free);
  file->paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  file->curves_by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return file;
}

static void
file_free (gpointer data)
{
  SwoopGodotFile *file = data;

  g_free (file->path);
  g_free (file->problem);
  g_ptr_array_unref (file->entries);
  g_ptr_array_unref (file->curves);
  g_hash_table_unref (file->paths);
  g_hash_table_unref (file->curves_by_key);
  g_free (file);
}

static GArray *
read_points (const SwoopGodotSection *section, GError **error)
{
  const guint limit = SWOOP_GODOT_NUMBERS_A_POINT * SWOOP_MAX_NODES;
  const char *data = swoop_godot_get (section->properties, "_data");
  const char *points = data ? strstr (data, "\"points\"") : NULL;
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean whole = points == NULL || swoop_godot_read_numbers (points, numbers, limit);

  if (!whole && numbers->len == limit)
    swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("“%s” has more than the limit of %d nodes"), "Curve2D",
                SWOOP_MAX_NODES);
  else if (!whole || numbers->len % SWOOP_GODOT_NUMBERS_A_POINT != 0)
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the Curve2D does not have six numbers for each point"));
  g_prefix_error (error, _ ("line %u: "), section->line);
  return numbers;
}

static SwoopGodotCurve *
add_curve (Reading *reading, const SwoopGodotSection *section)
{
  const char *id = swoop_godot_get (section->header, "id");
  const char *name = swoop_godot_get (section->properties, "resource_name");
  gboolean external = g_str_equal (section->tag, "ext_resource");
  SwoopGodotCurve *curve = g_new0 (SwoopGodotCurve, 1);

  if (name != NULL && *name == '"')
    curve->name = swoop_godot_scan_string (&name);
  if (external)
    curve->path = g_strdup (swoop_godot_get (section->header, "path"));
  else
    curve->numbers = read_points (section, &reading->error);
  g_ptr_array_add (reading->file->curves, curve);
  g_hash_table_insert (reading->file->curves_by_key, g_strconcat (external ? "Ext" : "Sub", id, NULL), curve);
  if (reading->error == NULL && reading->file->curves->len > SWOOP_MAX_IMPORT_PATHS)
    swoop_fail (&reading->error, SWOOP_ERROR_LIMIT,
                _ ("there are more than the limit of %d paths in one import"), SWOOP_MAX_IMPORT_PATHS);
  return curve;
}

static void
add_entry (SwoopGodotFile *file, const SwoopGodotSection *section)
{
  SwoopGodotEntry *entry = g_new0 (SwoopGodotEntry, 1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **text = section->header; *text != NULL; text++)
    entry->size += strlen (*text) + 1;
  for (char **pair = section->properties; *pair != NULL; pair += 2)
    if (strlen (pair[1]) <= MAX_KEPT_VALUE || g_str_has_prefix (pair[0], "metadata/") ||
        g_str_equal (pair[0], "__meta__"))
      {
        g_strv_builder_add_many (kept, pair[0], pair[1], NULL);
        entry->size += strlen (pair[0]) + strlen (" = \n") + strlen (pair[1]);
      }
  entry->file = file;
  entry->line = section->line;
  entry->header = g_strdupv (section->header);
  entry->properties = g_strv_builder_end (kept);
  g_ptr_array_add (file->entries, entry);
}

/* Whether an animation drives a PathFollow2D, or the actors of a scene that Swoop exported. */
static gboolean
moves_along_paths (const SwoopGodotSection *animation)
{
  static const char *const signs[] = { ":progress\"", ":progress_ratio\"", ":unit_offset\"",
                                       "Follow2D:offset\"", "\"Actors/" };

  for (char **pair = animation->properties; *pair != NULL; pair += 2)
    for (guint i = 0; i < G_N_ELEMENTS (signs) && g_str_has_suffix (pair[0], "/path"); i++)
      if (strstr (pair[1], signs[i]) != NULL)
        return TRUE;
  return FALSE;
}

static void
warn_of_resource (SwoopImportJob *job, const SwoopGodotSection *section, const char *type)
{
  job->line = section->line;
  if (g_strcmp0 (type, "Curve3D") == 0)
    swoop_import_warn (job, _ ("skipped a Curve3D; only Curve2D can be imported"));
  else if (g_strcmp0 (type, "Animation") == 0 && moves_along_paths (section))
    swoop_import_warn (job, _ ("skipped the scene’s animations"));
  job->line = 0;
}

static void
read_section (const SwoopGodotSection *section, gpointer data)
{
  Reading *reading = data;
  SwoopGodotFile *file = reading->file;
  const char *type = swoop_godot_get (section->header, "type");
  const char *id = swoop_godot_get (section->header, "id");
  const char *path = swoop_godot_get (section->header, "path");
  gboolean is_curve = g_strcmp0 (type, "Curve2D") == 0;

  if (g_str_has_prefix (section->tag, "gd_"))
    {
      reading->is_curve = is_curve;
      file->is_godot3 = g_strcmp0 (swoop_godot_get (section->header, "format"), "2") == 0;
    }
  else if (g_str_equal (section->tag, "node"))
    add_entry (file, section);
  else if (g_str_equal (section->tag, "resource") && reading->is_curve)
    file->own_curve = add_curve (reading, section);
  else if (is_curve)
    add_curve (reading, section);
  if (g_str_equal (section->tag, "ext_resource") && id != NULL && path != NULL &&
      strlen (path) <= SWOOP_MAX_PATH_BYTES)
    g_hash_table_insert (file->paths, g_strdup (id), g_strdup (path));
  if (reading->is_main)
    warn_of_resource (reading->job, section, type);
}

/* Returns an error, or NULL. */
static GError *
parse_file (SwoopGodotFiles *files, SwoopGodotFile *file, GBytes *bytes)
{
  Reading reading = { files->job, file, .is_main = file == files->main };

  swoop_godot_parse (bytes, read_section, &reading, &reading.error);
  return reading.error;
}

static double
read_window_side (GBytes *project, const char *side, double fallback)
{
  g_autofree char *pattern = g_strdup_printf ("^window/size/(?:viewport_)?%s *= *([0-9]+)", side);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;
  gsize size;
  const char *text = g_bytes_get_data (project, &size);

  if (text == NULL || !g_regex_match_full (regex, text, (gssize) size, 0, 0, &match, NULL))
    return fallback;
  digits = g_match_info_fetch (match, 1);
  return g_ascii_strtod (digits, NULL);
}

static SwoopVec
read_window (const SwoopGodotFiles *files)
{
  g_autoptr (GBytes) project = files->project ? swoop_read_file (files->project, NULL) : NULL;
  SwoopVec usual = files->main->is_godot3 ? swoop_vec (1024, 600) : swoop_vec (1152, 648);

  if (project == NULL)
    return usual;
  return swoop_vec (read_window_side (project, "width", usual.x),
                    read_window_side (project, "height", usual.y));
}

SwoopGodotFiles *
swoop_godot_files_new (SwoopImportJob *job, GBytes *bytes)
{
  SwoopGodotFiles *files = g_new0 (SwoopGodotFiles, 1);
  g_autofree char *path = job->file ? swoop_real_path (job->file) : NULL;
  g_autoptr (GError) error = NULL;

  files->job = job;
  files->main = file_new (path);
  files->project = path ? swoop_find_above ("project.godot", path) : NULL;
  files->by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, file_free);
  files->by_reference = g_hash_table_new (NULL, NULL);
  g_hash_table_insert (files->by_path, g_strdup (path ? path : "main"), files->main);
  error = parse_file (files, files->main, bytes);
  if (error != NULL)
    swoop_import_fail (job, (SwoopError) error->code, "%s", error->message);
  files->window = read_window (files);
  return files;
}

void
swoop_godot_files_free (SwoopGodotFiles *files)
{
  g_free (files->project);
  g_hash_table_unref (files->by_path);
  g_hash_table_unref (files->by_reference);
  g_free (files);
}

/* res:// is the project's folder, or else that of the scene that is imported. */
static char *
locate (const SwoopGodotFiles *files, const SwoopGodotFile *from, const char *path)
{
  g_autofree char *resolved = NULL;

  if (files->main->path == NULL)
    return g_strdup ("");
  if (g_str_has_prefix (path, "res://"))
    resolved =
        swoop_resolve_path (path + strlen ("res://"), files->project ? files->project : files->main->path);
  else
    resolved = swoop_resolve_path (path, from->path);
  return swoop_real_path (resolved);
}

static void
read_file (SwoopGodotFiles *files, SwoopGodotFile *file, const char *written)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = swoop_read_file (file->path, &error);

  files->size += bytes ? g_bytes_get_size (bytes) : 0;
  if (files->size > (gsize) SWOOP_MAX_GODOT_MEGABYTES * 1000000 ||
      g_hash_table_size (files->by_path) - 1 > SWOOP_MAX_GODOT_FILES)
    swoop_import_fail (files->job, SWOOP_ERROR_LIMIT,
                       _ ("the scene refers to more than the limit of %d files or %d MB"),
                       SWOOP_MAX_GODOT_FILES, SWOOP_MAX_GODOT_MEGABYTES);
  else if (bytes != NULL)
    error = parse_file (files, file, bytes);
  if (error == NULL)
    return;
  if (g_error_matches (error, SWOOP_ERROR, SWOOP_ERROR_LIMIT))
    swoop_import_fail (files->job, SWOOP_ERROR_LIMIT, "%s: %s", written, error->message);
  file->problem = g_strdup (error->message);
  file->own_curve = NULL;
  g_ptr_array_set_size (file->entries, 0);
}

SwoopGodotFile *
swoop_godot_files_load (SwoopGodotFiles *files, const SwoopGodotFile *from, const char *path)
{
  /* Each reference keeps its address, and is followed on the disk only once. */
  SwoopGodotFile *file = g_hash_table_lookup (files->by_reference, path);
  g_autofree char *real = NULL;

  if (file != NULL)
    return file;
  real = locate (files, from, path);
  file = g_hash_table_lookup (files->by_path, real);
  if (file == NULL)
    {
      file = file_new (real);
      g_hash_table_insert (files->by_path, g_steal_pointer (&real), file);
      read_file (files, file, path);
    }
  g_hash_table_insert (files->by_reference, (gpointer) path, file);
  return file;
}

/* "Sub1" for SubResource("1"), and so on; or NULL. */
static char *
dup_key (const char *value)
{
  const char *open = value ? strstr (value, "Resource(") : NULL, *id;

  if (open == NULL)
    return NULL;
  id = open + strlen ("Resource(");
  id += strspn (id, " \"");
  return g_strdup_printf ("%.3s%.*s", value, (int) strcspn (id, " \")"), id);
}

SwoopGodotCurve *
swoop_godot_file_find_curve (const SwoopGodotFile *file, const char *value)
{
  g_autofree char *key = dup_key (value);

  return key ? g_hash_table_lookup (file->curves_by_key, key) : NULL;
}

const char *
swoop_godot_file_find_path (const SwoopGodotFile *file, const char *value)
{
  g_autofree char *key = dup_key (value);

  return key && g_str_has_prefix (key, "Ext") ? g_hash_table_lookup (file->paths, key + strlen ("Ext"))
                                              : NULL;
}
