/* Reads a JSON object whose long lists are parsed an entry at a time, so that a large file never stands in
 * memory as JSON values, and a bad entry is refused before those after it are read. */
#pragma once

#include "model/text/swoop-json.h"

/* The entries of one list that are yet to be read. It points into the file's text. */
typedef struct
{
  const char *name; /* of a member of the top object; the caller sets this */
  /* The rest are zero if the file has no such list. */
  GBytes *bytes; /* borrowed */
  const char *text, *next, *end;
  const char *stop; /* the end, or the comma before entries that have been split off */
  gsize index;      /* of the next entry */
} SwoopJsonList;

/* As swoop_json_parse(), but each of @lists that is in the file comes back empty. */
json_t *swoop_json_parse_around (GBytes *bytes, SwoopJsonList *lists, guint count, GError **error);

/* The next entry. NULL at the end, or with @error set. */
json_t *swoop_json_list_next (SwoopJsonList *list, GError **error);

/* Takes whole entries from the start of @list, until they have @size bytes or it ends. If they are not valid
 * JSON the cut may be anywhere, but then reading them fails as reading the whole list would. */
SwoopJsonList swoop_json_list_split (SwoopJsonList *list, gsize size);
