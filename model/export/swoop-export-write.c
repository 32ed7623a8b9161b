#include "model/export/swoop-export-write.h"

#include "model/art/swoop-art.h"
#include "model/base/swoop-error.h"
#include "model/export/swoop-ownership.h"
#include "model/export/swoop-png.h"
#include "model/export/swoop-runtime-notice.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  SwoopExport *export;
  const char *project;
  SwoopReplacing replacing;
  SwoopOwnership *ownership;
  GHashTable *sources; /* the real paths of the files that the scene is made from */
  GArray *files;       /* SwoopFileContents, which borrow their paths */
  /* The files that need the user's word */
  const SwoopExportFile *refused;
  SwoopFileOrigin refused_origin;
  guint refused_count;
} Writing;

/* Takes @taken, which may be NULL. */
static void
add_sources (GHashTable *sources, SwoopArt *taken)
{
  g_autoptr (SwoopArt) art = taken;

  for (guint i = 0; art != NULL && i < art->files->len; i++)
    g_hash_table_add (sources, swoop_real_path (g_ptr_array_index (art->files, i)));
}

static GHashTable *
list_sources (const SwoopScene *scene)
{
  GHashTable *sources = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_sources (sources, swoop_art_for_backdrop (scene->stage.backdrop.file));
  for (guint i = 0; i < scene->actors->len; i++)
    add_sources (sources, swoop_art_for_look (&swoop_scene_actor (scene, i)->look));
  return sources;
}

static gboolean
is_source (const Writing *writing, const char *path)
{
  g_autofree char *real = swoop_real_path (path);

  return g_hash_table_contains (writing->sources, real) && g_file_test (real, G_FILE_TEST_EXISTS);
}

static SwoopFileOrigin
judge (const Writing *writing, const SwoopExportFile *file)
{
  if (file == &writing->export->main && writing->replacing & SWOOP_REPLACE_MAIN)
    return swoop_file_is_project (file->path) ? SWOOP_FILE_PROJECT : SWOOP_FILE_OWN;
  return swoop_ownership_judge (writing->ownership, file);
}

/* Whether the file is an export that this one has taken the place of. */
static gboolean
is_superseded (const Writing *writing, SwoopFileOrigin origin)
{
  return origin == SWOOP_FILE_OWN || (origin == SWOOP_FILE_OTHER_PROJECT &&
                                      writing->replacing & (SWOOP_REPLACE_EXPORTS | SWOOP_REPLACE_ANY));
}

static gboolean
plan_file (Writing *writing, const SwoopExportFile *file, GError **error)
{
  g_autofree char *name = g_filename_display_basename (file->path);
  SwoopFileOrigin origin = judge (writing, file);
  SwoopFileContents planned = { file->path };

  if (writing->project != NULL && swoop_is_same_file (file->path, writing->project))
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” is the project itself. Choose another name"),
                       name);
  if (is_source (writing, file->path))
    return swoop_fail (
        error, SWOOP_ERROR_INVALID,
        _ ("“%s” is one of the project’s sprites or part of its backdrop. Choose another name"), name);
  if (origin == SWOOP_FILE_PROJECT)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("“%s” is a project, which no export replaces. Choose another name"), name);
  if (is_superseded (writing, origin) || writing->replacing & SWOOP_REPLACE_ANY)
    planned.contents = swoop_ownership_stamp (writing->ownership, file);
  else if (origin == SWOOP_FILE_SHARED)
    planned.contents = g_bytes_ref (file->contents); /* a stamp would take it from the other project */
  else if (writing->refused_count++ == 0 || file == &writing->export->main)
    {
      writing->refused = file;
      writing->refused_origin = origin;
    }
  g_array_append_val (writing->files, planned);
  return TRUE;
}

/* As the project would refer to it, unless that is a long way round. */
static char *
dup_shown_name (const Writing *writing, const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *way = writing->project ? swoop_relate_path (whole, writing->project) : NULL;

  return g_filename_display_name (way != NULL && strlen (way) < strlen (whole) ? way : whole);
}

static char *
describe_refusal (const Writing *writing)
{
  g_autofree char *name = dup_shown_name (writing, writing->refused->path);
  g_autofree char *rival = NULL;

  if (writing->refused_origin == SWOOP_FILE_FOREIGN)
    return g_strdup_printf (_ ("“%s” is not known as an export of this project"), name);
  if (writing->refused_origin == SWOOP_FILE_EDITED)
    return g_strdup_printf (_ ("“%s” has been changed since it was exported, or is another export"), name);
  if (swoop_ownership_get_rival (writing->ownership) == NULL)
    return g_strdup_printf (_ ("“%s” was exported by another project, or under another name"), name);
  rival = dup_shown_name (writing, swoop_ownership_get_rival (writing->ownership));
  return g_strdup_printf (_ ("“%s” is also the export of “%s”"), name, rival);
}

static gboolean
refuse (const Writing *writing, GError **error)
{
  g_autofree char *reason = describe_refusal (writing);
  guint more = writing->refused_count - 1;

  if (more == 0)
    return swoop_fail (error, SWOOP_ERROR_NOT_OWN, "%s", reason);
  /* Translators: a sentence about one file, and how many others an export would replace too. */
  return swoop_fail (error, SWOOP_ERROR_NOT_OWN,
                     ngettext ("%s (and %u more file)", "%s (and %u more files)", more), reason, more);
}

static gboolean
is_numbered (const char *name, const char *prefix)
{
  const char *number = g_str_has_prefix (name, prefix) ? name + strlen (prefix) : "";
  gsize digits = strspn (number, G_CSET_DIGITS);

  return digits > 0 && g_str_equal (number + digits, ".png");
}

/* The paths of the pictures that a longer run of this export wrote. */
static GPtrArray *
list_stale (const Writing *writing)
{
  SwoopExport *export = writing->export;
  GPtrArray *stale = g_ptr_array_new_with_free_func (g_free);
  const char *slash = strrchr (export->series, '/');
  const char *prefix = slash ? slash + 1 : export->series;
  g_autofree char *inner = g_strndup (export->series, (gsize) (prefix - export->series));
  g_autofree char *folder = swoop_export_dup_path (export, inner);
  g_autoptr (GDir) listing = g_dir_open (folder[0] != '\0' ? folder : ".", 0, NULL);
  g_autoptr (GHashTable) current = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *first_unknown = NULL;

  for (guint i = 0; i < export->others->len; i++)
    g_hash_table_add (current, swoop_export_other (export, i)->role);
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *role = g_strconcat (inner, name, NULL);
      g_autofree char *path = swoop_export_dup_path (export, role);
      SwoopExportFile file = { path, role, NULL, &swoop_png_stamping };

      if (!is_numbered (name, prefix) || g_hash_table_contains (current, role) ||
          !g_file_test (path, G_FILE_TEST_IS_REGULAR) || is_source (writing, path))
        continue;
      if (is_superseded (writing, swoop_ownership_judge (writing->ownership, &file)))
        g_ptr_array_add (stale, g_steal_pointer (&path));
      else if (first_unknown == NULL || strcmp (role, first_unknown) < 0)
        {
          g_free (first_unknown);
          first_unknown = g_filename_display_name (role);
        }
    }
  if (first_unknown != NULL)
    g_ptr_array_add (export->warnings,
                     g_strdup_printf (_ ("Pictures such as “%s” are numbered like this export’s, but are "
                                         "not known as its own, and are left alone"),
                                      first_unknown));
  return stale;
}

static void
make_folders (const SwoopExport *export)
{
  g_autofree char *home = g_path_get_dirname (export->main.path);

  for (guint i = 0; i < export->others->len && g_file_test (home, G_FILE_TEST_IS_DIR); i++)
    {
      g_autofree char *folder = g_path_get_dirname (swoop_export_other (export, i)->path);

      g_mkdir_with_parents (folder, 0777); /* a failure shows when the file is written */
    }
}

static void
clear_planned (gpointer data)
{
  g_clear_pointer (&((SwoopFileContents *) data)->contents, g_bytes_unref);
}

gboolean
swoop_export_write (SwoopExport *export, const SwoopScene *scene, const char *project,
                    SwoopReplacing replacing, GCancellable *cancellable, GError **error)
{
  g_autoptr (SwoopOwnership) ownership = swoop_ownership_new (export, scene, project);
  g_autoptr (GHashTable) sources = list_sources (scene);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (SwoopFileContents));
  g_autoptr (GPtrArray) stale = NULL;
  Writing writing = { export, project, replacing, ownership, sources, files };

  g_array_set_clear_func (files, clear_planned);
  for (guint i = 0; i < export->others->len; i++)
    if (!plan_file (&writing, swoop_export_other (export, i), error))
      return FALSE;
  /* The main file goes last, so that whatever watches it finds the others in place. */
  if (export->main.contents != NULL && !plan_file (&writing, &export->main, error))
    return FALSE;
  if (writing.refused != NULL)
    return refuse (&writing, error);
  if (export->series != NULL)
    stale = list_stale (&writing);
  export->outgrew_runtime = swoop_export_outgrows_runtime (export);
  make_folders (export);
  if (!swoop_write_files ((SwoopFileContents *) files->data, files->len, cancellable, error))
    return FALSE;
  for (guint i = 0; stale != NULL && i < stale->len; i++)
    if (g_unlink (g_ptr_array_index (stale, i)) != 0)
      return swoop_fail_to_write (g_ptr_array_index (stale, i), error);
  return TRUE;
}

GBytes *
swoop_export_dup_stamped (const SwoopExport *export, const SwoopScene *scene, const char *project)
{
  g_autoptr (SwoopOwnership) ownership = swoop_ownership_new (export, scene, project);

  return swoop_ownership_stamp (ownership, &export->main);
}
