#include "model/base/swoop-files.h"

#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* As many as Linux follows. */
#define MAX_LINKS 40

/* Gives up on a link that leads back to itself, through which nothing can be written either. */
static char *
find_real_path (const char *path, int *links_left)
{
  g_autofree char *real = realpath (path, NULL), *folder = g_path_get_dirname (path),
                  *name = g_path_get_basename (path), *home = NULL, *plain = NULL, *link = NULL,
                  *target = NULL;

  if (real != NULL || g_str_equal (folder, path))
    return g_canonicalize_filename (real ? real : path, NULL);
  home = find_real_path (folder, links_left);
  plain = g_canonicalize_filename (name, home);
  link = g_file_read_link (plain, NULL);
  if (link == NULL || (*links_left)-- <= 0)
    return g_steal_pointer (&plain);
  target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (home, link, NULL);
  return find_real_path (target, links_left);
}

char *
swoop_real_path (const char *path)
{
  return find_real_path (path, &(int){ MAX_LINKS });
}

/* @mode is set to the file's permissions, or to -1 if it does not exist. */
static gboolean
check_replaceable (const char *path, int *mode, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  GStatBuf old;

  *mode = g_stat (path, &old) == 0 ? (int) (old.st_mode & 0777) : -1;
  if (*mode < 0 || (S_ISREG (old.st_mode) && g_access (path, W_OK) == 0))
    return TRUE;
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
               S_ISREG (old.st_mode) ? _ ("“%s” is read-only") : _ ("“%s” is not an ordinary file"), name);
  return FALSE;
}

gboolean
swoop_fail_to_write (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), _ ("Could not write “%s”: %s"), name,
               g_strerror (code));
  return FALSE;
}

static gboolean
fail_read_only (const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _ ("The folder “%s” is read-only"), name);
  return FALSE;
}

/* Writes @file under a hidden name, which engines that watch the folder ignore, and adds that to @drafts.
 * g_file_replace() is not used, because it writes in place when the file has other links or its folder is
 * read-only. */
static gboolean
write_draft (const SwoopFileContents *file, GPtrArray *drafts, GError **error)
{
  g_autofree char *target = swoop_real_path (file->path), *folder = g_path_get_dirname (target),
                  *draft = g_build_filename (folder, ".swoop-XXXXXX", NULL);
  gsize size;
  const char *bytes = g_bytes_get_data (file->contents, &size);
  int mode, descriptor;
  FILE *stream;
  gboolean written;

  if (!swoop_sandbox_check (target, SWOOP_ACCESS_WRITE, error) ||
      !check_replaceable (file->path, &mode, error))
    return FALSE;
  descriptor = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0 && errno == EACCES)
    return fail_read_only (folder, error);
  if (descriptor < 0)
    return swoop_fail_to_write (file->path, error);
  if (mode >= 0)
    g_chmod (draft, mode);
  g_ptr_array_add (drafts, g_steal_pointer (&draft));
  stream = fdopen (descriptor, "wb");
  written =
      (size == 0 || fwrite (bytes, size, 1, stream) == 1) && fflush (stream) == 0 && fsync (descriptor) == 0;
  return (fclose (stream) == 0 && written) || swoop_fail_to_write (file->path, error);
}

gboolean
swoop_write_files (const SwoopFileContents *files, guint count, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (g_free);
  gboolean ok = TRUE;

  for (guint i = 0; ok && i < count; i++)
    ok = write_draft (&files[i], drafts, error) && !g_cancellable_set_error_if_cancelled (cancellable, error);
  for (guint i = 0; i < count && i < drafts->len; i++)
    {
      g_autofree char *target = swoop_real_path (files[i].path);

      if (ok && g_rename (g_ptr_array_index (drafts, i), target) != 0)
        ok = swoop_fail_to_write (files[i].path, error);
      if (!ok)
        g_unlink (g_ptr_array_index (drafts, i));
    }
  return ok;
}

gboolean
swoop_write_file (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = swoop_real_path (path), *folder = g_path_get_dirname (target);
  int descriptor;

  if (!swoop_write_files (&(SwoopFileContents){ (char *) path, contents }, 1, NULL, error))
    return FALSE;
  descriptor = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor >= 0)
    {
      fsync (descriptor); /* so that the new name outlasts a power cut */
      close (descriptor);
    }
  return TRUE;
}

char *
swoop_checksum_file (const char *path)
{
  g_autoptr (GBytes) bytes = swoop_read_if_ordinary (path, SWOOP_MAX_FILE_SIZE);

  return bytes ? g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes) : NULL;
}

gboolean
swoop_is_same_file (const char *a, const char *b)
{
  GStatBuf first, second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

char *
swoop_dup_stem (const char *path)
{
  char *name = g_path_get_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot > name)
    *dot = '\0';
  return name;
}

/* Without links, so that ".." leads where the system would take it, and with a final slash. */
static char *
real_folder (const char *folder)
{
  g_autofree char *real = swoop_real_path (folder);

  return g_strconcat (real, g_str_has_suffix (real, "/") ? "" : "/", NULL);
}

static char *
folder_of (const char *file)
{
  g_autofree char *target = swoop_real_path (file), *folder = g_path_get_dirname (target);

  return real_folder (folder);
}

char *
swoop_resolve_path (const char *file, const char *beside)
{
  g_autofree char *folder = folder_of (beside), *slashed = g_strdelimit (g_strdup (file), "\\", '/');

  return g_canonicalize_filename (slashed, folder);
}

/* The way leads up to the nearest folder that @file is under by any name, and down from there by the names
 * that @file uses. */
char *
swoop_relate_path (const char *file, const char *beside)
{
  g_autofree char *home = folder_of (beside);
  const char *down = file;
  gsize shared = strlen (home), best = 0;
  GString *way = g_string_new (NULL);

  for (const char *slash = file; file[0] == '/' && slash != NULL; slash = strchr (slash + 1, '/'))
    {
      g_autofree char *folder = g_strndup (file, (gsize) (slash + 1 - file)), *real = real_folder (folder);

      if (g_str_has_prefix (home, real) && strlen (real) >= best)
        {
          shared = best = strlen (real);
          down = slash + 1;
        }
    }
  for (const char *c = home + shared; *c != '\0'; c++)
    if (*c == '/')
      g_string_append (way, "../");
  return g_string_free (g_string_append (way, down), FALSE);
}

char *
swoop_find_above (const char *name, const char *beside)
{
  g_autoptr (GString) relative = g_string_new (name);

  for (;; g_string_prepend (relative, "../"))
    {
      g_autofree char *path = swoop_resolve_path (relative->str, beside);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
      if (g_str_equal (path + 1, name))
        return NULL;
    }
}
