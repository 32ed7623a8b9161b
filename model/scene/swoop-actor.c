#include "model/scene/swoop-actor.h"

#include "model/scene/swoop-field-tables.h"

SwoopKey
swoop_key (double at)
{
  return (SwoopKey){ .id = swoop_new_id (), .at = at };
}

SwoopActor *
swoop_actor_new (const char *name)
{
  return (SwoopActor *) swoop_item_new (SWOOP_ITEM_ACTOR, name);
}

SwoopActor *
swoop_actor_copy (const SwoopActor *actor)
{
  return (SwoopActor *) swoop_item_copy (SWOOP_ITEM_ACTOR, &actor->info);
}

SwoopActor *
swoop_actor_ref (const SwoopActor *actor)
{
  return g_atomic_rc_box_acquire ((SwoopActor *) actor);
}

static void
clear_actor (gpointer actor)
{
  swoop_fields_clear (&swoop_actor_fields, actor);
}

void
swoop_actor_unref (SwoopActor *actor)
{
  g_atomic_rc_box_release_full (actor, clear_actor);
}

gboolean
swoop_actor_equal (const SwoopActor *a, const SwoopActor *b)
{
  return swoop_item_equal (SWOOP_ITEM_ACTOR, &a->info, &b->info);
}

gboolean
swoop_actor_marks_slots (const SwoopActor *actor)
{
  for (guint i = 0; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->slot)
      return TRUE;
  return FALSE;
}

const SwoopCue *
swoop_events_find_emitter (const GArray *events, guint32 template_id)
{
  for (guint i = 0; i < events->len; i++)
    {
      const SwoopCue *event = &g_array_index (events, SwoopCue, i);

      if (event->emit.actor_id != 0 && (template_id == 0 || event->emit.actor_id == template_id))
        return event;
    }
  return NULL;
}

gboolean
swoop_actor_has_shifts (const SwoopActor *actor)
{
  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);

      if (key->to_id != 0 || key->with_id != 0 || key->slot)
        return TRUE;
    }
  return FALSE;
}

int
swoop_actor_find_event (const SwoopActor *actor, guint32 id)
{
  for (guint i = 0; i < actor->events->len; i++)
    if (swoop_actor_event (actor, i)->id == id)
      return (int) i;
  return -1;
}

int
swoop_actor_find_key (const SwoopActor *actor, guint32 id)
{
  for (guint i = 0; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->id == id)
      return (int) i;
  return -1;
}

int
swoop_actor_find_track_key (const SwoopActor *actor, guint32 id, SwoopTrackKind *track)
{
  for (*track = 0; *track < SWOOP_N_TRACKS; (*track)++)
    for (guint i = 0; i < actor->tracks[*track].keys->len; i++)
      if (swoop_track_key (&actor->tracks[*track], i)->id == id)
        return (int) i;
  return -1;
}

gboolean
swoop_actor_offers_track (const SwoopActor *actor, SwoopTrackKind kind)
{
  if (!swoop_track_infos[kind].is_extra || actor->tracks[kind].keys->len > 0)
    return TRUE;
  if (kind == SWOOP_TRACK_AIM)
    return actor->aim.actor_id != 0;
  if (kind == SWOOP_TRACK_WIGGLE)
    return actor->wiggle.amount > 0;
  return actor->is_template;
}

void
swoop_actor_follow (SwoopActor *actor, const SwoopPath *path)
{
  SwoopKey keys[2] = { swoop_key (0), swoop_key (swoop_path_count_segments (path)) };

  actor->path_id = path->info.id;
  g_array_set_size (actor->keys, 0);
  g_array_append_vals (actor->keys, keys, 2);
}

gboolean
swoop_actor_has_default_keys (const SwoopActor *actor, const SwoopPath *path)
{
  SwoopKey first = { .at = 0 }, last = { .at = swoop_path_count_segments (path) };

  return actor->keys->len == 2 &&
         swoop_fields_equal (&swoop_key_fields, swoop_actor_key (actor, 0), &first) &&
         swoop_fields_equal (&swoop_key_fields, swoop_actor_key (actor, 1), &last);
}
