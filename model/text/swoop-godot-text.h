/* The syntax of Godot's .tscn and .tres files, versions 3 and 4. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *tag; /* such as "node" */
  guint line;
  /* Names and values in turn, then NULL. A header's strings have lost their quotes; a property's have not. */
  char **header, **properties;
} SwoopGodotSection;

/* Calls @read for each section in turn, and stops at an error, also one that @read has put in @error. */
void swoop_godot_parse (GBytes *bytes, void (*read) (const SwoopGodotSection *section, gpointer data),
                        gpointer data, GError **error);

/* NULL if there is none. */
const char *swoop_godot_get (char **pairs, const char *name);

/* Reads the numbers of a value such as "1.5" or "Vector2(1, 2)" into @numbers, but no more than @limit.
 * Returns whether they came to a proper end. */
gboolean swoop_godot_read_numbers (const char *value, GArray *numbers, guint limit);
