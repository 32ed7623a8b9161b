#pragma once

#include "model/scene/swoop-actor.h"
#include "model/scene/swoop-group.h"
#include "model/scene/swoop-instance.h"
#include "model/scene/swoop-item-kinds.h"
#include "model/scene/swoop-marker.h"

/* An image or a Tiled map behind the actors. */
typedef struct
{
  const char *file; /* NULL for none; like a sprite's, it is absolute in an open project */
  SwoopVec position;
  double scale;
  double dim; /* how far the editor fades it, from 0 to 1 */
  gboolean crisp, hidden, locked;
  const char *extra;
} SwoopBackdrop;

/* A grid in time, for the editor to snap to. */
typedef struct
{
  double tempo; /* beats a minute; 0 for no grid */
  double first; /* the scene time of the first beat */
  const char *extra;
} SwoopBeats;

typedef struct
{
  double width, height, fps;
  double duration;        /* 0 to last as long as the actors and markers do */
  double grid;            /* the side of the editor's cells */
  const char *background; /* "#rrggbb", or NULL for none */
  const char *extra;
  SwoopBeats beats;
  SwoopBackdrop backdrop;
} SwoopStage;

/* With no backdrop. */
SwoopStage swoop_default_stage (void);

/* A whole project, reference-counted. A scene that has been shown never changes: an edit works on a draft,
 * made by swoop_scene_copy(), which shares every item that it does not touch. */
typedef struct
{
  SwoopStage stage;
  union
  {
    GPtrArray *lists[SWOOP_N_ITEM_KINDS]; /* each owns a reference to its items */
    struct
    {
      GPtrArray *paths, *actors, *groups, *instances, *markers; /* the same, by name */
    };
  };
  GArray *targets; /* SwoopExportTarget: the exports that each save writes */
  const char *extra;
} SwoopScene;

/* Where a scene lists an item. */
typedef struct
{
  SwoopItemKind kind;
  guint index;
} SwoopItemLocation;

SwoopScene *swoop_scene_new (void);
SwoopScene *swoop_scene_copy (const SwoopScene *scene);
SwoopScene *swoop_scene_ref (const SwoopScene *scene);
void swoop_scene_unref (SwoopScene *scene);
gboolean swoop_scene_equal (const SwoopScene *a, const SwoopScene *b);

/* Of every kind. */
guint swoop_scene_count_items (const SwoopScene *scene);

static inline const SwoopItemInfo *
swoop_scene_item (const SwoopScene *scene, SwoopItemKind kind, guint index)
{
  return g_ptr_array_index (scene->lists[kind], index);
}

static inline const SwoopPath *
swoop_scene_path (const SwoopScene *scene, guint index)
{
  return g_ptr_array_index (scene->paths, index);
}

static inline const SwoopActor *
swoop_scene_actor (const SwoopScene *scene, guint index)
{
  return g_ptr_array_index (scene->actors, index);
}

static inline const SwoopGroup *
swoop_scene_group (const SwoopScene *scene, guint index)
{
  return g_ptr_array_index (scene->groups, index);
}

static inline const SwoopInstance *
swoop_scene_instance (const SwoopScene *scene, guint index)
{
  return g_ptr_array_index (scene->instances, index);
}

static inline const SwoopMarker *
swoop_scene_marker (const SwoopScene *scene, guint index)
{
  return g_ptr_array_index (scene->markers, index);
}

/* The time of the last marker, or 0. A scene with no stated duration lasts at least so long. */
double swoop_scene_last_marker_time (const SwoopScene *scene);

/* The index in one of a scene's lists of the item with @id, or -1. */
int swoop_scene_index_of (const GPtrArray *items, guint32 id);

/* Looks in every list. FALSE if there is none. */
gboolean swoop_scene_locate (const SwoopScene *scene, guint32 id, SwoopItemLocation *location);

/* NULL if there is none. */
const SwoopPath *swoop_scene_find_path (const SwoopScene *scene, guint32 id);
const SwoopActor *swoop_scene_find_actor (const SwoopScene *scene, guint32 id);
const SwoopGroup *swoop_scene_find_group (const SwoopScene *scene, guint32 id);
const SwoopInstance *swoop_scene_find_instance (const SwoopScene *scene, guint32 id);
const SwoopMarker *swoop_scene_find_marker (const SwoopScene *scene, guint32 id);
const SwoopItemInfo *swoop_scene_find_info (const SwoopScene *scene, guint32 id);

/* By @item's own flag, or by that of a group that it is inside. It searches only the groups, and only for an
 * item that is in one. A SwoopSceneTree has the answers for every item. */
gboolean swoop_scene_is_locked (const SwoopScene *scene, const SwoopItemInfo *item);

/* Swap an item of @draft for a copy that you may change, and lend that. Pointers to the one replaced
 * stay valid only while another scene or a reference of yours holds it. */
SwoopItemInfo *swoop_scene_touch_item (SwoopScene *draft, SwoopItemKind kind, guint index);
SwoopPath *swoop_scene_touch_path (SwoopScene *draft, guint32 id);
SwoopActor *swoop_scene_touch_actor (SwoopScene *draft, guint32 id);
SwoopItemInfo *swoop_scene_touch_info (SwoopScene *draft, guint32 id);

/* @wanted, or it with the first free number on its end, in one of a scene's lists. It is cut short if it
 * would pass the limit, and interned. */
const char *swoop_scene_unique_name (const GPtrArray *items, const char *wanted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopScene, swoop_scene_unref)
