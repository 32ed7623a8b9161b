#include "model/export/swoop-runtime-notice.h"

#include "model/base/swoop-input.h"
#include "model/compiler/swoop-needs.h"
#include "model/export/swoop-install-record.h"
#include "model/export/swoop-runtimes.h"

#include <glib/gi18n.h>

#define BINARY_SIGNATURE "SWOOPMOT" /* the version follows it */
#define HEAD_SIZE 4096              /* the text forms give it this soon */

char *
swoop_export_dup_runtime_reasons (const SwoopExport *export, const char *separator)
{
  GString *text;

  if (swoop_list_length (export->needs) == 0)
    return NULL;
  text = g_string_new (NULL);
  for (guint i = 0; i < export->needs->len; i++)
    {
      const SwoopNeed *need = &g_array_index (export->needs, SwoopNeed, i);

      g_string_append (text, i > 0 ? separator : "");
      g_string_append_printf (text, _ (need->reason), need->actor);
    }
  return g_string_free (text, FALSE);
}

/* Of a motion in any form; 0 if the file is none. */
static guint64
read_version (const char *path)
{
  g_autoptr (GBytes) head =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? swoop_read_at_most (path, HEAD_SIZE, NULL) : NULL;
  const char *text = head ? g_bytes_get_data (head, NULL) : NULL, *member;

  if (text == NULL)
    return 0;
  if (g_str_has_prefix (text, BINARY_SIGNATURE))
    return (guchar) text[strlen (BINARY_SIGNATURE)];
  member = strstr (text, "swoop_motion");
  return member ? g_ascii_strtoull (member + strcspn (member, G_CSET_DIGITS), NULL, 10) : 0;
}

static gboolean
has_current_runtime (const char *game)
{
  gboolean has_any = FALSE;

  for (const SwoopRuntime *runtime = swoop_runtimes; runtime->id != NULL; runtime++)
    {
      g_autoptr (SwoopInstallRecord) record = swoop_install_record_load (game, runtime->id);
      g_autoptr (SwoopInstallation) plan = NULL;

      if (!swoop_install_record_has_runtime (record))
        continue;
      plan = swoop_runtime_plan (runtime, game, NULL);
      if (plan == NULL || !swoop_installation_is_current (plan))
        return FALSE;
      has_any = TRUE;
    }
  return has_any;
}

/* The nearest folder above @path that Swoop has put a runtime in, or NULL. */
static char *
find_game (const char *path)
{
  g_autofree char *folder = swoop_real_path (path);

  for (char *slash; (slash = strrchr (folder, '/')) != NULL && slash > folder;)
    {
      g_autofree char *record = NULL;

      *slash = '\0';
      record = g_build_filename (folder, SWOOP_INSTALL_RECORD, NULL);
      if (g_file_test (record, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&folder);
    }
  return NULL;
}

gboolean
swoop_export_outgrows_runtime (const SwoopExport *export)
{
  g_autofree char *game = NULL;

  if (swoop_list_length (export->needs) == 0 ||
      read_version (export->main.path) >= swoop_needs_get_version (export->needs))
    return FALSE;
  game = find_game (export->main.path);
  return game == NULL || !has_current_runtime (game);
}
