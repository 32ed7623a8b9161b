/* Reads typed fields out of JSON objects, remembering where it is so that a message can name the field.
 *
 * Taking a field removes it, so what is left at the end is what this version does not know. A field that is
 * missing or null gives the fallback. After the first error everything gives its fallback. */
#pragma once

#include "model/text/swoop-json-lists.h"

typedef struct
{
  const json_t *object;
  const char *name;
} SwoopKnownField;

typedef struct
{
  GString *where;      /* such as "actors[2].keys[0]" */
  GPtrArray *warnings; /* borrowed, or NULL */
  GError *error;
  /* private: what has been asked of the objects that are being read */
  SwoopKnownField known[128];
  guint known_count;
} SwoopJsonReader;

/* Steps into a field or an entry. They return what to pass to swoop_reader_leave(). */
gsize swoop_reader_enter (SwoopJsonReader *reader, const char *name);
gsize swoop_reader_enter_index (SwoopJsonReader *reader, gsize index);
void swoop_reader_leave (SwoopJsonReader *reader, gsize mark);

/* Blames the field @name, or with NULL the current place. */
void swoop_reader_fail (SwoopJsonReader *reader, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Notes that @object may have the field @name, a static string, so that a misspelling can be told what it
 * resembles. The functions that take both @reader and a name do this themselves. */
void swoop_reader_expect (SwoopJsonReader *reader, const json_t *object, const char *name);

gboolean swoop_reader_has (json_t *object, const char *name);
void swoop_reader_require (SwoopJsonReader *reader, json_t *object, const char *name);

/* The caller owns what these return. */
json_t *swoop_reader_take (json_t *object, const char *name);
json_t *swoop_reader_take_object (SwoopJsonReader *reader, json_t *object, const char *name);

double swoop_reader_take_number (SwoopJsonReader *reader, json_t *object, const char *name, double fallback);
guint swoop_reader_take_count (SwoopJsonReader *reader, json_t *object, const char *name, guint fallback);
gboolean swoop_reader_take_boolean (SwoopJsonReader *reader, json_t *object, const char *name);
const char *swoop_reader_take_string (SwoopJsonReader *reader, json_t *object,
                                      const char *name); /* interned */
const char *swoop_reader_take_name (SwoopJsonReader *reader, json_t *object,
                                    const char *name); /* "" is NULL */

/* The index of the field's text in the NULL-terminated @choices; 0 if it is missing. */
guint swoop_reader_take_choice (SwoopJsonReader *reader, json_t *object, const char *name,
                                const char *const *choices);

/* The same for a @value that has been taken already, or NULL. @name is only for a message. */
double swoop_reader_as_number (SwoopJsonReader *reader, const json_t *value, const char *name,
                               double fallback);
guint swoop_reader_as_count (SwoopJsonReader *reader, const json_t *value, const char *name, guint fallback);
gboolean swoop_reader_as_boolean (SwoopJsonReader *reader, const json_t *value, const char *name);
const char *swoop_reader_as_string (SwoopJsonReader *reader, const json_t *value, const char *name);
const char *swoop_reader_as_name (SwoopJsonReader *reader, const json_t *value, const char *name);
guint swoop_reader_as_choice (SwoopJsonReader *reader, const json_t *value, const char *name,
                              const char *const *choices);

/* An array of exactly @count numbers. Leaves @numbers alone if it is missing. */
void swoop_reader_as_numbers (SwoopJsonReader *reader, const json_t *value, const char *name, double *numbers,
                              guint count);

/* These fail unless @value is an object, or an array with at most @limit entries. */
gboolean swoop_reader_check_object (SwoopJsonReader *reader, const json_t *value, const char *name);
void swoop_reader_check_list (SwoopJsonReader *reader, const json_t *value, const char *name, guint limit);

/* Calls @read for each object in the array @name, which may have at most @limit of them. */
typedef void (*SwoopJsonReadFunc) (SwoopJsonReader *reader, json_t *object, gpointer data);
void swoop_reader_take_each (SwoopJsonReader *reader, json_t *object, const char *name, guint limit,
                             SwoopJsonReadFunc read, gpointer data);

/* The same for a list that swoop_json_parse_around() has left out of the top object. */
void swoop_reader_read_list (SwoopJsonReader *reader, SwoopJsonList *list, SwoopJsonReadFunc read,
                             gpointer data);

/* A helper reads on from the same place, for another thread, and keeps its warnings and its error until they
 * are taken. */
void swoop_reader_init_helper (SwoopJsonReader *helper, const SwoopJsonReader *reader);
void swoop_reader_take_from_helper (SwoopJsonReader *reader, SwoopJsonReader *helper);
void swoop_reader_clear_helper (SwoopJsonReader *helper);

/* Blames the current place for @error, whose message begins with the name of a field. Takes @error. */
void swoop_reader_blame (SwoopJsonReader *reader, GError *error);

/* Warns of each field that is left, and returns them all as interned text, or NULL. */
const char *swoop_reader_take_rest (SwoopJsonReader *reader, json_t *object);
