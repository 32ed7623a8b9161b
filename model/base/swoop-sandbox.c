#include "config.h"

#include "model/base/swoop-sandbox.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"

#include <gio/gunixmounts.h>
#include <glib/gi18n.h>

/* Real paths. Exports ask from other threads. */
static GHashTable *chosen;
G_LOCK_DEFINE_STATIC (chosen);

void
swoop_sandbox_note_chosen (const char *path)
{
  G_LOCK (chosen);
  if (chosen == NULL)
    chosen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (chosen, swoop_real_path (path));
  G_UNLOCK (chosen);
}

static gboolean
was_chosen (const char *path)
{
  gboolean found;

  G_LOCK (chosen);
  found = chosen != NULL && g_hash_table_contains (chosen, path);
  G_UNLOCK (chosen);
  return found;
}

/* g_unix_mount_for() goes by devices, and so misses a folder that is bound from the same one. */
static GUnixMountEntry *
find_mount (const char *path)
{
  g_autofree char *above = g_path_get_dirname (path);
  GUnixMountEntry *mount = g_unix_mount_at (path, NULL);

  return mount != NULL || g_str_equal (path, "/") ? mount : find_mount (above);
}

/* Whether Flatpak made @mount for the sandbox alone. */
static gboolean
is_private (GUnixMountEntry *mount)
{
  const char *place = g_unix_mount_get_mount_path (mount);
  const char *source = g_unix_mount_get_root_path (mount);
  const char *options = g_unix_mount_get_options (mount);

  if (g_str_equal (place, "/"))
    return TRUE;
  if (source == NULL || options == NULL)
    return FALSE;
  /* Such as /tmp */
  if (strstr (source, "/.flatpak/") != NULL)
    return TRUE;
  /* Such as /var/tmp, which is a part of the application's own folder under another name */
  if (strstr (source, "/.var/app/") != NULL)
    return strstr (place, "/.var/app/") == NULL;
  /* An empty folder that hides one of the host's, such as ~/.var/app */
  return g_str_equal (g_unix_mount_get_fs_type (mount), "tmpfs") && g_str_equal (source, "/") &&
         strstr (options, "mode=755") != NULL;
}

/* The document portal shows each file or folder that a dialog has granted as PORTAL/ID/NAME. It accepts other
 * names beside that one, but only as temporary files. */
static gboolean
is_granted_by_portal (const char *portal, const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path + strlen (portal), "/", 4);
  g_autofree char *granted = NULL;

  if (g_strv_length (parts) < 3)
    return FALSE;
  granted = g_build_filename (portal, parts[1], parts[2], NULL);
  return was_chosen (granted) || g_file_test (granted, G_FILE_TEST_EXISTS);
}

static char *
dup_command (const char *filesystem)
{
  return g_strdup_printf ("flatpak override --user --filesystem=%s %s", filesystem, APP_ID);
}

/* The portal does not tell where the folder really is. */
static gboolean
fail_beside_granted (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  /* Translators: stands for a folder's path in a command. */
  g_autofree char *command = dup_command (_ ("FOLDER"));

  return swoop_fail (error, SWOOP_ERROR_INVALID,
                     _ ("Flatpak gave Swoop only what you chose, and not “%s”. To allow the whole folder, "
                        "run this and start Swoop again: %s"),
                     name, command);
}

static gboolean
fail_hidden (const char *path, SwoopAccess access, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_filename_display_name (folder);
  g_autoptr (GString) filesystem = g_string_new (name);
  g_autofree char *quoted = NULL;
  g_autofree char *command = NULL;

  g_string_replace (filesystem, "\\", "\\\\", 0);
  g_string_replace (filesystem, ":", "\\:", 0);
  /* Flatpak ignores a folder that does not exist yet, unless it is told to make it. */
  if (access == SWOOP_ACCESS_WRITE)
    g_string_append (filesystem, ":create");
  quoted = g_shell_quote (filesystem->str);
  command = dup_command (quoted);
  return swoop_fail (error, SWOOP_ERROR_INVALID,
                     _ ("Flatpak keeps Swoop out of “%s”. To allow it, run this and start Swoop again: %s"),
                     name, command);
}

gboolean
swoop_sandbox_check (const char *path, SwoopAccess access, GError **error)
{
  g_autoptr (GUnixMountEntry) mount = NULL;
  g_autofree char *real = NULL;

  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return TRUE;
  real = swoop_real_path (path);
  mount = find_mount (real);
  if (mount != NULL && g_str_equal (g_unix_mount_get_fs_type (mount), "fuse.portal"))
    return is_granted_by_portal (g_unix_mount_get_mount_path (mount), real) ||
           fail_beside_granted (real, error);
  return (mount != NULL && !is_private (mount)) || fail_hidden (real, access, error);
}

gboolean
swoop_sandbox_check_folder (const char *folder, GError **error)
{
  g_autofree char *inside = g_build_filename (folder, "any", NULL);

  return swoop_sandbox_check (inside, SWOOP_ACCESS_READ, error);
}
