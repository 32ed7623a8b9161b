/* Kinds of art that people try and Swoop does not read. */
#pragma once

#include <glib.h>

/* For a file that could not be read as a picture: what it is and what to do instead, translated; or NULL if
 * it is of no known kind. */
const char *swoop_explain_foreign_art (GBytes *bytes, const char *path);

/* Whether the regular expression @pattern matches within the first few thousand of @bytes. */
gboolean swoop_bytes_begin_like (GBytes *bytes, const char *pattern);
