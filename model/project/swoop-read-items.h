/* Reads a project's lists of items. Its paths, which are most of a large file, are read on every core. */
#pragma once

#include "model/project/swoop-item-names.h"
#include "model/scene/swoop-scene.h"

typedef struct
{
  SwoopScene *scene;
  SwoopItemNames *names;
  guint version; /* that the file says, or that it shows beyond doubt */
} SwoopItemReading;

/* Adds the items of the kind that the names are reading. @list is theirs, from swoop_json_parse_around().
 * The items, the warnings and the error are those of reading one after another. */
void swoop_read_items (SwoopJsonReader *reader, json_t *root, SwoopJsonList *list, SwoopItemReading *reading);
