/* A scene with its instances written out, which is what the preview and every export compile.
 *
 * An instance becomes a group with its id, its name and its flags. In that group are its repeats: a path,
 * actor or group for each one in its source, with a name such as "Again/scouts". The scene's own items keep
 * their indices, and the repeats follow them, instance by instance. A repeat is never itself hidden or
 * locked. A move keeps its name. A child is displaced only by what its parent is not, so the expansion of a
 * settled scene is settled. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Both are items of the scene as it is edited. */
typedef struct
{
  guint32 instance_id; /* the outermost, if it is a repeat of a repeat */
  guint32 source_id;   /* the path, actor, group or instance that it is an image of */
} SwoopRepeatOrigin;

typedef struct
{
  SwoopScene *scene; /* with no instances; the same one if it had none */
  /* private */
  guint own_counts[SWOOP_N_ITEM_KINDS];
  GPtrArray *repeats[SWOOP_N_ITEM_KINDS];
  GHashTable *by_key;
} SwoopExpansion;

/* With @old, which may be NULL, a repeat keeps its id, and is the same item if nothing that it depends on has
 * changed. @scene must be valid, but an instance whose source is missing is left empty. */
SwoopExpansion *swoop_expansion_new (const SwoopScene *scene, const SwoopExpansion *old);
SwoopExpansion *swoop_expansion_ref (SwoopExpansion *expansion);
void swoop_expansion_unref (SwoopExpansion *expansion);

/* Of the item at @index in one of the expanded scene's lists. NULL for one of the scene's own. */
const SwoopRepeatOrigin *swoop_expansion_get_origin (const SwoopExpansion *expansion, SwoopItemKind kind,
                                                     guint index);

/* A reference to the expanded scene alone. */
SwoopScene *swoop_scene_expand (const SwoopScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopExpansion, swoop_expansion_unref)
