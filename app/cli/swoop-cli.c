#include "app/cli/swoop-cli.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/compiler/swoop-shrink.h"
#include "model/export/swoop-export-art.h"
#include "model/export/swoop-runtime-notice.h"
#include "model/project/swoop-project.h"

#include <glib/gi18n.h>
#include <stdio.h>

SwoopExit
swoop_cli_usage (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "swoop-cli: %s\n%s\n", message, _ ("Run “swoop-cli --help” for the commands."));
  return SWOOP_EXIT_USAGE;
}

SwoopExit
swoop_cli_fail (const char *file, const char *message)
{
  fprintf (stderr, "%s: %s\n", file, message);
  return SWOOP_EXIT_FAILED;
}

SwoopExit
swoop_cli_fail_to_export (const char *where, const GError *error)
{
  g_autofree char *message = NULL;

  if (!g_error_matches (error, SWOOP_ERROR, SWOOP_ERROR_NOT_OWN))
    return swoop_cli_fail (where, error->message);
  /* Translators: a sentence about a file that the export would replace. */
  message = g_strdup_printf (
      _ ("%s. It was not replaced: give this export a file of its own, or pass --replace"), error->message);
  return swoop_cli_fail (where, message);
}

gboolean
swoop_cli_parse_number (const char *option, const char *text, double min, double max, double *value)
{
  if (text == NULL || (swoop_number_parse (text, value) && *value >= min && *value <= max))
    return TRUE;
  swoop_cli_usage (_ ("%s takes a number from %s to %s, written like 1.5, and not “%s”"), option,
                   swoop_number_exact (min).text, swoop_number_exact (max).text, text);
  return FALSE;
}

void
swoop_cli_warn (const char *file, const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    fprintf (stderr, _ ("%s: warning: %s\n"), file, (char *) g_ptr_array_index (warnings, i));
}

void
swoop_cli_warn_of_export (const char *where, const SwoopExport *export)
{
  g_autofree char *reasons = export->outgrew_runtime ? swoop_export_dup_runtime_reasons (export, " ") : NULL;
  g_autofree char *message = NULL;

  swoop_cli_warn (where, export->warnings);
  if (reasons == NULL)
    return;
  /* Translators: %s is one or more sentences. */
  message =
      g_strdup_printf (_ ("The motion now needs a newer runtime than that of Swoop 0.1, which refuses it. %s "
                          "Update your game’s with “swoop-cli connect”."),
                       reasons);
  fprintf (stderr, _ ("%s: warning: %s\n"), where, message);
}

SwoopScene *
swoop_cli_load (const char *file, gboolean *warned)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  SwoopScene *scene = swoop_project_load (file, warnings, &error);

  swoop_cli_warn (file, warnings);
  if (scene == NULL)
    swoop_cli_fail (file, error->message);
  if (warned != NULL)
    *warned = warnings->len > 0;
  return scene;
}

SwoopCompiled *
swoop_cli_compile (const char *file, SwoopArtUse art, gboolean *warned)
{
  g_autoptr (SwoopScene) scene = swoop_cli_load (file, warned);
  g_autoptr (GError) error = NULL;
  gboolean is_whole = scene != NULL && swoop_export_check_art (scene, art, &error);
  SwoopCompiled *compiled = is_whole ? swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, &error) : NULL;

  if (error != NULL)
    swoop_cli_fail (file, error->message);
  if (compiled != NULL)
    swoop_shrink (compiled, SWOOP_DEFAULT_TOLERANCE);
  for (guint i = 0; compiled != NULL && i < compiled->actors->len; i++)
    swoop_cli_warn (file, ((SwoopCompiledActor *) g_ptr_array_index (compiled->actors, i))->warnings);
  return compiled;
}

gboolean
swoop_cli_find_actor (const char *file, const SwoopMotion *motion, const char *name, int *actor)
{
  g_autofree char *message = NULL;

  *actor = name ? swoop_motion_find_actor (motion, name) : SWOOP_ALL_ACTORS;
  if (name == NULL || *actor >= 0)
    return TRUE;
  message = g_strdup_printf (_ ("there is no actor named “%s”"), name);
  swoop_cli_fail (file, message);
  return FALSE;
}

void
swoop_cli_flush (GString *text)
{
  fwrite (text->str, 1, text->len, stdout);
  g_string_truncate (text, 0);
}
