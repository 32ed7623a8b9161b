#include "tests/fuzz/fuzz-game-folder.h"

#include "model/export/swoop-godot-project.h"
#include "model/export/swoop-install-record.h"
#include "model/export/swoop-rivals.h"
#include "model/exporters/swoop-gamemaker-project.h"

#include <glib/gstdio.h>

/* A folder comes before what it holds. */
static const char *const names[] = {
  "addons/", "addons/swoop/", "addons/swoop/plugin.cfg", "project.godot", "other.swoop", SWOOP_INSTALL_RECORD,
  "lane.yy",
};

static void
fill_folder (const char *folder, GBytes *bytes)
{
  gsize size;
  const char *contents = g_bytes_get_data (bytes, &size);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      if (g_str_has_suffix (path, "/"))
        g_assert_no_errno (g_mkdir (path, 0700));
      else
        g_assert_true (
            g_file_set_contents_full (path, contents, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
}

static void
remove_folder (const char *folder)
{
  for (guint i = G_N_ELEMENTS (names); i-- > 0;)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

/* Settings that are understood have the plug-in afterwards, and are still understood. */
static gboolean
enable_plugin (const char *folder)
{
  if (!swoop_godot_check_version (folder, NULL))
    return FALSE;
  g_assert_true (swoop_godot_enable_plugin (folder, NULL, NULL));
  g_assert_false (swoop_godot_plugin_is_off (folder));
  g_assert_true (swoop_godot_check_version (folder, NULL));
  return TRUE;
}

static void
read_record (const char *folder, GBytes *bytes)
{
  g_autoptr (SwoopInstallRecord) record = swoop_install_record_load (folder, "godot");
  g_auto (GStrv) files = swoop_install_record_list (record);
  g_autoptr (GTree) none = g_tree_new ((GCompareFunc) strcmp);

  swoop_install_record_is_newer (record);
  for (char **file = files; *file != NULL; file++)
    swoop_install_record_knows (record, *file, bytes);
  g_bytes_unref (swoop_install_record_rewrite (record, none));
}

gboolean
fuzz_game_folder (const char *name, GBytes *bytes)
{
  g_autofree char *folder = g_dir_make_tmp ("swoop-fuzz-XXXXXX", NULL);
  g_autofree char *project = g_build_filename (folder, "other.swoop", NULL);
  g_autofree char *asset = g_build_filename (folder, "lane.yy", NULL);
  gboolean taken;

  fill_folder (folder, bytes);
  taken = enable_plugin (folder);
  read_record (folder, bytes);
  swoop_project_has_target (project, asset);
  g_free (swoop_gamemaker_read_parent (asset));
  remove_folder (folder);
  return taken;
}
