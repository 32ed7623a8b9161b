#include "tests/support/swoop-test-keys.h"

#include "model/keying/swoop-key-edits.h"

SwoopScene *
on_line (const char *actor)
{
  g_autofree char *members = g_strconcat ("'speed': 100", *actor ? ", " : "", actor, NULL);

  return one_path ("'nodes': [{'x': 0, 'y': 0}, {'x': 1000, 'y': 0}]", members);
}

const SwoopActor *
the_actor (const SwoopScene *scene)
{
  return swoop_scene_actor (scene, 0);
}

guint32
actor_id (const SwoopScene *scene)
{
  return the_actor (scene)->info.id;
}

guint32
id_of (const SwoopScene *scene, const char *name)
{
  const SwoopActor *actor = the_actor (scene);
  guint index = name[1] - '0';

  return name[0] == 'k'   ? swoop_actor_key (actor, index)->id
         : name[0] == 'e' ? swoop_actor_event (actor, index)->id
                          : swoop_track_key (&actor->tracks[SWOOP_TRACK_Z], index)->id;
}

SwoopSelection *
select_keys (const SwoopScene *scene, const char *names)
{
  SwoopSelection *selection = swoop_selection_new ();

  for (; *names; names += 2)
    swoop_selection_add (selection, swoop_item (*names == 'k'   ? SWOOP_ITEM_KEY
                                                : *names == 'e' ? SWOOP_ITEM_EVENT
                                                                : SWOOP_ITEM_TRACK_KEY,
                                                actor_id (scene), id_of (scene, names)));
  return selection;
}

double
time_of (const SwoopScene *scene, const char *name)
{
  return swoop_key_scene_time (scene, actor_id (scene), id_of (scene, name));
}

void
assert_actor (const SwoopScene *scene, const char *actor)
{
  g_autoptr (SwoopScene) expected = on_line (actor);

  assert_sound (scene);
  assert_same_file (scene, expected);
}

double
motion_gap (const SwoopScene *before, const SwoopScene *after, guint32 id, double until)
{
  double gap = 0;

  for (int i = 0; i < 97; i++)
    gap = fmax (gap, swoop_vec_distance (
                         position_at (before, swoop_scene_find_actor (before, id), until * (i + 0.3) / 97),
                         position_at (after, swoop_scene_find_actor (after, id), until * (i + 0.3) / 97)));
  return gap;
}
