/* Checks a record's values against the ranges and rules of its table. */
#pragma once

#include "model/scene/swoop-field.h"
#include "model/scene/swoop-scene.h"

/* The error begins with the field at fault, as a project file spells it. @paths has the scene's by id. */
gboolean swoop_check_fields (const SwoopFieldTable *table, gconstpointer record, GHashTable *paths,
                             GError **error);

/* Adds an interned @name to the set @names, and fails if it was there. */
gboolean swoop_check_name_is_new (const char *name, GHashTable *names, GError **error);

/* Puts where the fault is in front of @error's message, and returns FALSE. */
gboolean swoop_fail_in (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts an item's address in the file, and then @separator, in front of the message. Returns FALSE. */
gboolean swoop_fail_in_item (GError **error, const SwoopScene *scene, SwoopItemKind kind, guint index,
                             const char *separator);
