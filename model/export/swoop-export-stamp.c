#define _GNU_SOURCE /* for memmem() */

#include "model/export/swoop-export-stamp.h"

#include <string.h>

/* A stamp is the prefix, the owner's two numbers and the file's checksum, in hexadecimal. */
#define PREFIX "swoop_export_"
#define NUMBER_DIGITS 8
#define SUM_DIGITS 16
#define OWNER_END (sizeof PREFIX - 1 + 2 * NUMBER_DIGITS)
#define STAMP_LENGTH (OWNER_END + SUM_DIGITS)

#define HEAD_BYTES 4096

static const char *
find_text (const char *from, const char *end, const char *text)
{
  return from < end ? memmem (from, (gsize) (end - from), text, strlen (text)) : NULL;
}

guint32
swoop_stamp_hash (const char *text)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

  sum[NUMBER_DIGITS] = '\0';
  return MAX ((guint32) g_ascii_strtoull (sum, NULL, 16), 1);
}

static void
add_without_space (GChecksum *checksum, const char *from, const char *end)
{
  guchar buffer[4096];

  while (from < end)
    {
      gsize length = 0;

      for (; from < end && length < sizeof buffer; from++)
        if (!g_ascii_isspace (*from))
          buffer[length++] = (guchar) *from;
      g_checksum_update (checksum, buffer, (gssize) length);
    }
}

/* Of all but the digits that hold it, in the stamp at @stamp. */
static char *
dup_sum (const SwoopStamping *stamping, const char *role, const char *text, const char *end,
         const char *stamp)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  const char *member = stamping->free_member ? find_text (text, stamp, stamping->free_member) : NULL;
  const char *member_end = member ? find_text (member, stamp, "}") : NULL;

  g_checksum_update (checksum, (const guchar *) role, -1);
  if (member_end != NULL)
    {
      add_without_space (checksum, text, member);
      text = member_end;
    }
  add_without_space (checksum, text, stamp + OWNER_END);
  add_without_space (checksum, MIN (stamp + STAMP_LENGTH + stamping->trailer, end), end);
  return g_strndup (g_checksum_get_string (checksum), SUM_DIGITS);
}

static GString *
embed (const SwoopStamping *stamping, GBytes *contents, const char *stamp)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  GString *stamped = g_string_new_len (data, (gssize) size);

  stamping->embed (stamped, stamp);
  return stamped;
}

GBytes *
swoop_stamp_add (const SwoopStamping *stamping, GBytes *contents, const char *role, SwoopStampOwner owner)
{
  g_autofree char *stamp = g_strdup_printf (PREFIX "%08x%08x%0*d", owner.name, owner.folder, SUM_DIGITS, 0);
  g_autoptr (GString) draft = stamping->embed ? embed (stamping, contents, stamp) : NULL;
  const char *at = draft ? find_text (draft->str, draft->str + draft->len, stamp) : NULL;
  g_autofree char *sum = NULL;

  if (at == NULL)
    return g_bytes_ref (contents);
  sum = dup_sum (stamping, role, draft->str, draft->str + draft->len, at);
  memcpy (stamp + OWNER_END, sum, SUM_DIGITS);
  g_string_free (g_steal_pointer (&draft), TRUE);
  return g_string_free_to_bytes (embed (stamping, contents, stamp));
}

static const char *
find_stamp (const char *from, const char *end)
{
  for (const char *stamp; (stamp = find_text (from, end, PREFIX)) != NULL; from = stamp + 1)
    {
      gsize length = strlen (PREFIX);

      while (length < STAMP_LENGTH && stamp + length < end && g_ascii_isxdigit (stamp[length]))
        length++;
      if (length == STAMP_LENGTH)
        return stamp;
    }
  return NULL;
}

gboolean
swoop_contents_have_stamp (GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  return size > 0 && find_stamp (data, data + size) != NULL;
}

static guint32
read_number (const char *stamp, guint index)
{
  g_autofree char *digits = g_strndup (stamp + strlen (PREFIX) + index * NUMBER_DIGITS, NUMBER_DIGITS);

  return (guint32) g_ascii_strtoull (digits, NULL, 16);
}

SwoopStampState
swoop_stamp_read (const SwoopStamping *stamping, GBytes *contents, const char *role, SwoopStampOwner *owner)
{
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);
  const char *end = size > 0 ? text + size : text;
  const char *stamps[2] = { find_stamp (text, end) };

  if (stamps[0] == NULL || stamping->embed == NULL)
    return SWOOP_STAMP_ABSENT;
  /* The user's data may quote a stamp, so ours stands before or after all of it. */
  for (const char *next = stamps[0]; (next = find_stamp (next + 1, end)) != NULL;)
    stamps[1] = next;
  for (guint i = 0; i < G_N_ELEMENTS (stamps) && stamps[i] != NULL; i++)
    {
      g_autofree char *sum = dup_sum (stamping, role, text, end, stamps[i]);

      if (memcmp (sum, stamps[i] + OWNER_END, SUM_DIGITS) == 0)
        {
          *owner = (SwoopStampOwner){ read_number (stamps[i], 0), read_number (stamps[i], 1) };
          return SWOOP_STAMP_INTACT;
        }
    }
  return SWOOP_STAMP_BROKEN;
}

gsize
swoop_stamp_insert (GString *contents, const char *anchor, const char *format, ...)
{
  const char *at = find_text (contents->str, contents->str + contents->len, anchor);
  g_autofree char *text = NULL;
  va_list arguments;

  if (at == NULL)
    return 0;
  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_string_insert (contents, at + strlen (anchor) - contents->str, text);
  return strlen (text);
}

void
swoop_stamp_add_to_length (GString *contents, gsize offset, gsize amount)
{
  guint32 length;

  memcpy (&length, contents->str + offset, sizeof length);
  length = GUINT32_TO_LE (GUINT32_FROM_LE (length) + (guint32) amount);
  memcpy (contents->str + offset, &length, sizeof length);
}

gboolean
swoop_contents_begin (GBytes *contents, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0, NULL);
  gsize size;
  const char *text = g_bytes_get_data (contents, &size);

  return size > 0 && g_regex_match_full (regex, text, (gssize) MIN (size, HEAD_BYTES), 0, 0, NULL, NULL);
}

gboolean
swoop_contents_hold (GBytes *contents, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  return size > 0 && find_text (data, data + size, text) != NULL;
}
