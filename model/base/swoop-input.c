#include "model/base/swoop-input.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-sandbox.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
check_size (gsize size, GError **error)
{
  return size <= SWOOP_MAX_FILE_SIZE ||
         swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("the file is larger than the limit of %d MB"),
                     SWOOP_MAX_FILE_MEGABYTES);
}

GBytes *
swoop_read_at_most (const char *path, gsize limit, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = g_malloc (limit + 1); /* only the pages that are filled cost memory */
  gsize size;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, limit, &size, NULL, error))
    return NULL;
  data[size] = '\0';
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

GBytes *
swoop_read_if_ordinary (const char *path, gsize limit)
{
  GStatBuf info;

  if (g_stat (path, &info) != 0 || !S_ISREG (info.st_mode) || (gsize) info.st_size > limit)
    return NULL;
  return swoop_read_at_most (path, (gsize) info.st_size, NULL);
}

GBytes *
swoop_read_file (const char *path, GError **error)
{
  GStatBuf info;

  if (g_stat (path, &info) != 0)
    {
      if (swoop_sandbox_check (path, SWOOP_ACCESS_READ, error))
        swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the file is missing"));
    }
  else if (!S_ISREG (info.st_mode))
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("this is not an ordinary file"));
  else if (info.st_size == 0)
    swoop_fail (error, SWOOP_ERROR_INVALID, _ ("the file is empty"));
  else if (check_size ((gsize) info.st_size, error))
    return swoop_read_at_most (path, (gsize) info.st_size, error);
  return NULL;
}

/* A null byte follows soon after each signature, which tells the file from text that begins alike. */
static gboolean
has_signature (GBytes *bytes, const char *signature)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 8 && memcmp (data, signature, 4) == 0 && memchr (data + 4, '\0', 4) != NULL;
}

const char *
swoop_explain_godot_binary (GBytes *bytes)
{
  if (has_signature (bytes, "RSRC") || has_signature (bytes, "RSCC"))
    return _ ("this is a binary Godot file; open it in Godot, and save it as .tscn or .tres");
  if (has_signature (bytes, "GDPC"))
    return _ ("this is an exported Godot game; import a .tscn or .tres file of its project instead");
  return NULL;
}

const char *
swoop_bytes_get_text (GBytes *bytes, gsize *length, GError **error)
{
  const char *text = g_bytes_get_data (bytes, length), *end;
  const char *binary = swoop_explain_godot_binary (bytes);

  if (binary != NULL)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, "%s", binary);
      return NULL;
    }
  if (*length == 0)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, _ ("line 1: the file is empty"));
      return NULL;
    }
  if (!check_size (*length, error))
    return NULL;
  if (!g_utf8_validate_len (text, *length, &end))
    {
      swoop_fail (error, SWOOP_ERROR_INVALID,
                  _ ("line %u: this is not UTF-8 text; the file must be saved as UTF-8"),
                  swoop_line_at (text, end));
      return NULL;
    }
  if (*length >= 3 && memcmp (text, "\xef\xbb\xbf", 3) == 0)
    text += 3;
  *length = (gsize) (end - text);
  return text;
}

guint
swoop_line_at (const char *text, const char *at)
{
  guint line = 1;

  for (; text < at; text++)
    line += *text == '\n';
  return line;
}

gboolean
swoop_blame_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
