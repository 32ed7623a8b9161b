#include "model/scene/swoop-colors.h"

const char *const swoop_palette[SWOOP_N_PALETTE_COLORS] = { "#3584e4", "#ed7014", "#26a269", "#c061cb",
                                                            "#e0394a", "#14a3b8", "#cd9309", "#8a7bf0" };

static const char *
get_own_color (const GPtrArray *items, guint index)
{
  const SwoopItemInfo *info = g_ptr_array_index (items, index);

  return info->color ? info->color : swoop_palette[index % SWOOP_N_PALETTE_COLORS];
}

const char *
swoop_scene_get_path_color (const SwoopScene *scene, guint index)
{
  return get_own_color (scene->paths, index);
}

const char *
swoop_scene_get_actor_color (const SwoopScene *scene, guint index, int path)
{
  const SwoopActor *actor = swoop_scene_actor (scene, index);

  if (swoop_actor_is_move (actor) && actor->info.color == NULL && actor->path_id == 0)
    return swoop_scene_get_color (scene, actor->owner_id);
  return actor->info.color != NULL || path < 0 ? get_own_color (scene->actors, index)
                                               : get_own_color (scene->paths, (guint) path);
}

const char *
swoop_scene_get_color (const SwoopScene *scene, guint32 id)
{
  SwoopItemLocation location;
  int path;

  if (!swoop_scene_locate (scene, id, &location))
    return swoop_palette[0];
  if (location.kind == SWOOP_ITEM_MARKER && swoop_scene_marker (scene, location.index)->info.color == NULL)
    return SWOOP_MARKER_COLOR;
  if (location.kind != SWOOP_ITEM_ACTOR)
    return get_own_color (scene->lists[location.kind], location.index);
  path = swoop_scene_index_of (scene->paths, swoop_scene_actor (scene, location.index)->path_id);
  return swoop_scene_get_actor_color (scene, location.index, path);
}

const char *
swoop_scene_pick_color (const SwoopScene *scene)
{
  guint uses[SWOOP_N_PALETTE_COLORS] = { 0 }, best = 0;

  for (guint color = 0; color < SWOOP_N_PALETTE_COLORS; color++)
    {
      for (guint i = 0; i < scene->paths->len; i++)
        uses[color] += g_ascii_strcasecmp (get_own_color (scene->paths, i), swoop_palette[color]) == 0;
      if (uses[color] < uses[best])
        best = color;
    }
  return g_intern_string (swoop_palette[best]);
}

SwoopColor
swoop_color_parse (const char *text)
{
  guint64 rgb = g_ascii_strtoull (text + 1, NULL, 16);

  return (SwoopColor){ (double) (rgb >> 16 & 255) / 255, (double) (rgb >> 8 & 255) / 255,
                       (double) (rgb & 255) / 255 };
}
