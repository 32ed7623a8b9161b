/* The kinds of file that a sprite can be. Each is one swoop-sheet-*.c and one row of the table. */
#pragma once

#include "model/art/swoop-atlas.h"

typedef struct
{
  GBytes *bytes;
  const char *file; /* their absolute path */
  /* Reads a file that they refer to, and sees that the sprite reloads when it changes. */
  GBytes *(*open) (const char *path, gpointer data, GError **error);
  gpointer open_data;
} SwoopSpriteSource;

typedef struct
{
  const char *id;
  const char *suffixes[6]; /* in lower case and with no dot, then NULL */
  gboolean (*recognizes) (GBytes *bytes);
  /* Adds pictures, or else the names of images. With no frames, the project's grid slices the picture. */
  gboolean (*read) (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error);
  gboolean lies_beside_image; /* whether choosing an image looks for a namesake with the first suffix */
} SwoopSpriteFormat;

extern const SwoopSpriteFormat swoop_animation_sheet, swoop_aseprite_sheet, swoop_gdx_sheet,
    swoop_godot_sheet, swoop_image_sheet, swoop_json_sheet, swoop_starling_sheet;

/* Ends with NULL. */
extern const SwoopSpriteFormat *const swoop_sprite_formats[];

/* By the contents, or else by the suffix. What nothing claims is left for the plain image to refuse. */
const SwoopSpriteFormat *swoop_sprite_format_for (GBytes *bytes, const char *file);

SwoopAtlas *swoop_sprite_format_read (const SwoopSpriteFormat *format, const SwoopSpriteSource *source,
                                      GError **error);

/* Those of all the formats, then NULL. */
const char *const *swoop_get_sprite_suffixes (void);
