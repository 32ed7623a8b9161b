/* A shortcut for a crowd in motion: each look is drawn once at each of a few angles and sizes, and then
 * copied to whole pixels. */
#pragma once

#include "model/preview/swoop-draw-list.h"
#include "widgets/painting/swoop-marks.h"

/* As many as can be drawn exactly on every frame. */
#define SWOOP_FEW_COPIES 150

typedef struct SwoopSpriteCache SwoopSpriteCache;

/* It holds the theme, the screen's scale and the art as those were: free it when one changes. */
SwoopSpriteCache *swoop_sprite_cache_new (void);

/* For looks as a game shows them, without the editor's edges and its least size. */
SwoopSpriteCache *swoop_sprite_cache_new_plain (void);
void swoop_sprite_cache_free (SwoopSpriteCache *sprite_cache);

/* Returns FALSE, having drawn nothing, if the look is too large or too flat to be cached, or is tinted or
 * additive. */
gboolean swoop_sprite_cache_draw (SwoopSpriteCache *sprite_cache, const SwoopBrush *brush,
                                  const SwoopDrawItem *shown, gboolean selected);
