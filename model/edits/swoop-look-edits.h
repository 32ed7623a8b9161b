/* Giving actors their art. Each SwoopActor here has been touched. */
#pragma once

#include "model/scene/swoop-scene.h"

/* What a person means by choosing @path: the atlas beside an image if there is one, or else the file itself.
 * Interned; NULL if it cannot be shown. */
const char *swoop_pick_sprite_file (const char *path, GError **error);

/* Another kind drops the look's unknown fields, whose names it may have a use for. */
void swoop_actor_set_look_kind (SwoopActor *actor, SwoopLookKind kind);

/* Makes the look that sprite. The slicing stays if the old art was missing or the same size; otherwise it is
 * guessed afresh. */
void swoop_actor_set_sprite (SwoopActor *actor, const char *file);

/* Adds a prop that is named after @file, and returns its id. */
guint32 swoop_add_prop (SwoopScene *draft, const char *file, SwoopVec position);

/* The missing sprite @lost is now @found. Other missing sprites are looked for in that folder too. */
void swoop_relink_sprites (SwoopScene *draft, const char *lost, const char *found);

/* If the moving clips go by direction, stops the sprite from being rotated; it flips if they have one side.
 */
void swoop_actor_suit_orient (SwoopActor *actor);

/* The usual orders of a walking sheet's rows. */
typedef struct
{
  const char *label; /* to be translated */
  const char *ways[9];
} SwoopWalkLayout;

#define SWOOP_N_WALK_LAYOUTS 9
extern const SwoopWalkLayout swoop_walk_layouts[SWOOP_N_WALK_LAYOUTS];

/* The layout that the sprite's first clips follow, or -1. */
int swoop_sprite_find_layout (const SwoopSprite *sprite);

/* Replaces the clips of the present layout by one for each row of @layout, or with -1 by none. */
void swoop_actor_set_layout (SwoopActor *actor, int layout);

/* The clips of a layout keep to their rows. */
void swoop_actor_set_grid (SwoopActor *actor, SwoopGrid grid);

/* Adds a clip with a free name, for the row after the last clip. */
void swoop_actor_add_clip (SwoopActor *actor);

/* Keys and settings that name the clip follow it, in every move. */
void swoop_rename_clip (SwoopScene *draft, guint32 actor_id, guint index, const char *name);

/* Whether the sprite is a grid with at most one clip. The second call gives that clip its frames, in either
 * order, and adds it if need be. */
gboolean swoop_actor_can_pick_frames (const SwoopActor *actor);
void swoop_actor_pick_frames (SwoopActor *actor, guint first, guint last);
