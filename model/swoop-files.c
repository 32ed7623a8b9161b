#include "swoop-files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* As many as Linux follows. */
#define MAX_LINKS 40

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path), *link;

  for (int i = 0; i < MAX_LINKS && (link = g_file_read_link (target, NULL)) != NULL; i++)
    {
      g_autofree char *folder = g_path_get_dirname (target);

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
      g_free (link);
    }
  return target;
}

/* g_file_replace() is not used, because it writes in place when the file has other links or its folder is
 * read-only. */
gboolean
swoop_write_file (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  gsize size;
  const char *bytes = g_bytes_get_data (contents, &size);

  if (exists && (!S_ISREG (old.st_mode) || g_access (path, W_OK) != 0))
    {
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                   S_ISREG (old.st_mode) ? _ ("“%s” is read-only") : _ ("“%s” is not an ordinary file"),
                   name);
      return FALSE;
    }
  if (!g_file_set_contents_full (target, bytes, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) (old.st_mode & 0777) : 0666, error))
    return FALSE;
  if (exists)
    g_chmod (path, (int) (old.st_mode & 0777)); /* the new file was made under the umask */
  return TRUE;
}

gboolean
swoop_is_same_file (const char *a, const char *b)
{
  GStatBuf first, second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

/* Without links, so that ".." leads where the system would take it, and with a final slash. */
static char *
real_folder (const char *folder)
{
  g_autofree char *real = realpath (folder, NULL), *plain = g_canonicalize_filename (folder, NULL);

  return g_build_filename (real ? real : plain, "/", NULL);
}

static char *
folder_of (const char *file)
{
  g_autofree char *target = follow_links (file), *folder = g_path_get_dirname (target);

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
