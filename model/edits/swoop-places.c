#include "model/edits/swoop-places.h"

#include "model/base/swoop-search.h"

/* A node that survives an edit, by its index before and after. */
typedef struct
{
  double old, new;
} Anchor;

GPtrArray *
swoop_actor_list_places (SwoopActor *actor)
{
  GPtrArray *places = g_ptr_array_new ();

  for (guint i = 0; i < actor->keys->len; i++)
    g_ptr_array_add (places, &swoop_actor_key (actor, i)->at);
  for (guint track = 0; track < SWOOP_N_TRACKS; track++)
    for (guint i = 0; i < actor->tracks[track].keys->len; i++)
      if (swoop_track_key (&actor->tracks[track], i)->pinned)
        g_ptr_array_add (places, &swoop_track_key (&actor->tracks[track], i)->when);
  for (guint i = 0; i < actor->events->len; i++)
    if (swoop_actor_event (actor, i)->trigger == SWOOP_TRIGGER_AT)
      g_ptr_array_add (places, &swoop_actor_event (actor, i)->when);
  return places;
}

GPtrArray *
swoop_touch_followers (SwoopScene *draft, guint32 path_id)
{
  GPtrArray *followers = g_ptr_array_new ();

  for (guint i = 0; i < draft->actors->len; i++)
    if (swoop_scene_actor (draft, i)->path_id == path_id)
      g_ptr_array_add (followers, swoop_scene_touch_actor (draft, swoop_scene_actor (draft, i)->info.id));
  return followers;
}

/* Carries @place from the stretch of @old between two anchors to that of @path. The same share of the length
 * is tried first, since the nearest point is ambiguous where a path crosses or retraces itself. */
static double
carry_place (const SwoopPath *old, const SwoopPath *path, double place, Anchor from, Anchor to)
{
  const SwoopOutline *before = swoop_path_get_outline (old), *after = swoop_path_get_outline (path);
  double start = swoop_outline_place_to_distance (before, from.old),
         end = swoop_outline_place_to_distance (before, to.old);
  double low = swoop_outline_place_to_distance (after, from.new),
         high = swoop_outline_place_to_distance (after, to.new);
  double distance = swoop_outline_place_to_distance (before, place), gap, carried;
  SwoopVec point = swoop_outline_point (before, distance);

  if (place <= from.old || place >= to.old)
    return place <= from.old ? from.new : to.new;
  if (end == start || high == low)
    return swoop_lerp (from.new, to.new, (place - from.old) / (to.old - from.old));
  distance = swoop_lerp (low, high, (distance - start) / (end - start));
  gap = swoop_vec_distance (swoop_outline_point (after, distance), point);
  if (gap > 1e-4)
    {
      double nearest = swoop_outline_nearest (after, low, high, point);

      if (swoop_vec_distance (swoop_outline_point (after, nearest), point) < gap - 1e-5)
        distance = nearest;
    }
  carried = swoop_outline_distance_to_place (after, distance);
  return CLAMP (carried, from.new, to.new);
}

double
swoop_shift_place (const SwoopPath *old, const SwoopPath *path, double place, double offset)
{
  double node = floor (place);

  return swoop_round_place (carry_place (old, path, place, (Anchor){ node, node + offset },
                                         (Anchor){ node + 1, node + 1 + offset }));
}

void
swoop_shift_places (SwoopActor *actor, const SwoopPath *old, const SwoopPath *path, double offset)
{
  g_autoptr (GPtrArray) places = swoop_actor_list_places (actor);

  for (guint i = 0; i < places->len; i++)
    {
      double *place = g_ptr_array_index (places, i);

      *place = swoop_shift_place (old, path, *place, offset);
    }
  actor->path_id = path->info.id;
}

static GArray *
find_anchors (const SwoopPath *old, const SwoopPath *path)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  GArray *anchors = g_array_new (FALSE, FALSE, sizeof (Anchor));

  for (guint i = 0; i < path->nodes->len; i++)
    g_hash_table_insert (indices, GUINT_TO_POINTER (swoop_path_node (path, i)->id), GUINT_TO_POINTER (i));
  for (guint i = 0; i < old->nodes->len; i++)
    {
      gpointer index;

      if (g_hash_table_lookup_extended (indices, GUINT_TO_POINTER (swoop_path_node (old, i)->id), NULL,
                                        &index))
        g_array_append_vals (anchors, &(Anchor){ i, GPOINTER_TO_UINT (index) }, 1);
    }
  if (path->closed && anchors->len > 0)
    {
      Anchor first = g_array_index (anchors, Anchor, 0);

      g_array_append_vals (anchors, &(Anchor){ first.old + old->nodes->len, first.new + path->nodes->len },
                           1);
    }
  return anchors;
}

/* Negative for a place before the first surviving node of a closed path. */
static double
renumber_place (const SwoopPath *old, const SwoopPath *path, const GArray *anchors, double place)
{
  const Anchor *anchor = (const Anchor *) anchors->data;
  SwoopIndexSearch search = swoop_index_search (0, (gssize) anchors->len - 1);
  double laps;

  if (anchors->len < 2)
    return anchors->len > 0 ? anchor->new : 0;
  laps = path->closed ? floor ((place - anchor->old) / old->nodes->len) : 0;
  place -= laps * old->nodes->len;
  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, anchor[search.guess].old <= place);
  return swoop_round_place (laps * path->nodes->len +
                            carry_place (old, path, place, anchor[search.low], anchor[search.high]));
}

static void
renumber_actor (SwoopActor *actor, const SwoopPath *old, const SwoopPath *path, const GArray *anchors)
{
  g_autoptr (GPtrArray) places = swoop_actor_list_places (actor);
  gboolean is_default = swoop_actor_has_default_keys (actor, old), behind = FALSE;
  double end = swoop_path_count_segments (path);

  for (guint i = 0; i < places->len; i++)
    {
      double *place = g_ptr_array_index (places, i);

      *place = is_default && i < 2 ? i * end : renumber_place (old, path, anchors, *place);
      behind |= *place < 0 && i < actor->keys->len;
    }
  /* A trip that now reaches back past the first node moves on by a lap, as a whole. */
  for (guint i = 0; i < places->len; i++)
    {
      double *place = g_ptr_array_index (places, i);

      if (behind || *place < 0)
        *place = swoop_round_place (*place + end);
    }
}

void
swoop_renumber_places (SwoopScene *draft, const SwoopPath *old, const SwoopPath *path)
{
  g_autoptr (GPtrArray) followers = swoop_touch_followers (draft, path->info.id);
  g_autoptr (GArray) anchors = find_anchors (old, path);

  for (guint i = 0; i < followers->len; i++)
    renumber_actor (g_ptr_array_index (followers, i), old, path, anchors);
}

/* Places from @low to @high subtract from this to swap ends within the laps that they occupy. */
static double
mirror_sum (const SwoopPath *path, double low, double high)
{
  double end = swoop_path_count_segments (path);

  return path->closed && end > 0 ? end * (floor (low / end) + ceil (high / end)) : end;
}

static void
mirror_all (const GPtrArray *places, const SwoopPath *path)
{
  double low = INFINITY, high = 0;

  for (guint i = 0; i < places->len; i++)
    {
      low = fmin (low, *(double *) g_ptr_array_index (places, i));
      high = fmax (high, *(double *) g_ptr_array_index (places, i));
    }
  for (guint i = 0; i < places->len; i++)
    {
      double *place = g_ptr_array_index (places, i);

      *place = swoop_round_place (mirror_sum (path, low, high) - *place);
    }
}

/* The default keys backwards count too: mirrored, they would become the default and never change back. A jump
 * is alike both ways, and so makes no difference. */
static gboolean
goes_end_to_end (const SwoopActor *actor, const SwoopPath *path)
{
  g_autoptr (SwoopActor) level = swoop_actor_copy (actor);

  for (guint i = 0; i < level->keys->len; i++)
    swoop_actor_key (level, i)->jump = (SwoopJump){ 0 };
  if (swoop_actor_has_default_keys (level, path))
    return TRUE;
  for (guint i = 0; i < level->keys->len; i++)
    swoop_actor_key (level, i)->at = swoop_path_count_segments (path) - swoop_actor_key (actor, i)->at;
  return swoop_actor_has_default_keys (level, path);
}

void
swoop_mirror_places (SwoopActor *actor, const SwoopPath *path, gboolean turn_round)
{
  g_autoptr (GPtrArray) places = swoop_actor_list_places (actor);
  double end = swoop_path_count_segments (path);

  if (!turn_round || !goes_end_to_end (actor, path))
    {
      mirror_all (places, path);
      return;
    }
  for (guint i = actor->keys->len; i < places->len; i++)
    {
      double *place = g_ptr_array_index (places, i);

      *place = swoop_round_place ((*place <= end ? end : mirror_sum (path, *place, *place)) - *place);
    }
}
