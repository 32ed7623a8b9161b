/* The values in Godot's text files, as JSON. */
#pragma once

#include "model/text/swoop-json.h"

/* Reads the string whose opening quote is at @text, and moves @text past it. */
char *swoop_godot_scan_string (const char **text);

/* A vector, a colour or a packed array becomes a list, and a StringName or a NodePath a string. An external
 * resource becomes its entry in @paths, which is keyed by id. What JSON cannot hold, such as an object or an
 * infinity, becomes its text. NULL if it is nested past the limit. */
json_t *swoop_godot_value_to_json (const char *text, GHashTable *paths);
