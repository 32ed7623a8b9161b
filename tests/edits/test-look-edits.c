/* Giving actors their art, finding it again, and naming its clips. */
#include "model/edits/swoop-look-edits.h"
#include "tests/support/swoop-test-look.h"

static SwoopActor *
touch_first (SwoopScene *scene)
{
  return swoop_scene_touch_actor (scene, swoop_scene_actor (scene, 0)->info.id);
}

static const char *
write_sheet (const char *name, int columns, int rows, int side)
{
  return swoop_test_write_sheet (swoop_test_scratch (name, NULL), columns, rows, side, 0);
}

#define assert_saved(scene, part) \
  G_STMT_START \
  { \
    g_autofree char *saved = swoop_test_scene_text (scene); \
    swoop_assert_contains (g_strdelimit (saved, "\"", '\''), part); \
  } \
  G_STMT_END

static void
test_pick (void)
{
  const char *image = write_sheet ("a.png", 1, 1, 8), *other = write_sheet ("b.png", 1, 1, 8);
  const char *json = "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}], 'meta': {'image': 'a.png'}}";
  const char *atlas = swoop_test_write_json (swoop_test_scratch ("a.json", NULL), json);
  g_autoptr (GError) error = NULL;

  swoop_test_write_json (swoop_test_scratch ("b.json", NULL), json);
  g_assert_cmpstr (swoop_pick_sprite_file (image, NULL), ==, atlas);
  g_assert_cmpstr (swoop_pick_sprite_file (other, NULL), ==, other);
  g_assert_null (swoop_pick_sprite_file (swoop_test_scratch ("notes.md", "hello"), &error));
  swoop_assert_contains (error->message, "notes.md: this is not a PNG");
}

static void
test_guesses (void)
{
  SwoopScene *scene = swoop_test_sprite ("/absent.png", "'stride': 20");
  SwoopActor *actor = touch_first (scene);

  swoop_actor_set_sprite (actor, write_sheet ("found.png", 2, 2, 16));
  assert_saved (scene, "found.png', 'stride': 20}");
  swoop_actor_set_sprite (actor, write_sheet ("small.png", 3, 4, 16));
  assert_saved (scene, "small.png', 'grid': {'columns': 3, 'rows': 4}, 'crisp': true}");
  actor->look.sprite.stride = 30;
  swoop_actor_set_sprite (actor, write_sheet ("recoloured.png", 3, 4, 16));
  assert_saved (scene, "'crisp': true, 'stride': 30}");
  swoop_actor_set_sprite (actor, write_sheet ("one.png", 1, 1, 96));
  assert_saved (scene, "one.png'}");
}

static void
test_relink (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'actors': [{'name': 'a', 'look': {'file': '/old/a.png'}}, {'name': 'b', 'look': {'file': "
      "'/old/b.png'}}, "
      "{'name': 'c', 'look': {'file': '/old/c.png'}}, {'name': 'd', 'look': {'file': '/old/a.png'}}]");
  const char *renamed = write_sheet ("renamed.png", 1, 1, 8);
  const char *expected[] = { renamed, write_sheet ("b.png", 1, 1, 8), "/old/c.png", renamed };

  swoop_relink_sprites (scene, g_intern_string ("/old/a.png"), renamed);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpstr (swoop_scene_actor (scene, i)->look.sprite.file, ==, expected[i]);
}

static void
test_layouts (void)
{
  SwoopScene *scene = swoop_test_sprite (write_sheet ("s.png", 3, 4, 16), "");
  SwoopActor *actor = touch_first (scene);

  swoop_actor_set_layout (actor, 0);
  assert_saved (scene, "'grid': {'columns': 3, 'rows': 4}");
  assert_saved (scene, "{'name': 'walk_right', 'from': 6, 'to': 8, 'ping_pong': true}");
  g_assert_cmpint (actor->orient, ==, SWOOP_ORIENT_NONE);
  swoop_actor_set_grid (actor, (SwoopGrid){ 6, 4 });
  assert_saved (scene, "{'name': 'walk_right', 'from': 12, 'to': 17");
  swoop_actor_add_clip (actor);
  swoop_actor_set_layout (actor, 5);
  g_assert_cmpint (swoop_sprite_find_layout (&actor->look.sprite), ==, 5);
  g_assert_cmpint (actor->orient, ==, SWOOP_ORIENT_FLIP);
  swoop_actor_set_layout (actor, -1);
  g_assert_cmpuint (swoop_sprite_count_clips (&actor->look.sprite), ==, 1);
  assert_saved (scene, "{'name': 'idle', 'from': 0, 'to': 5}");
}

static void
test_rename (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'actors': [{'name': 'a', 'tracks': {'clip': [{'time': 1, 'value': 'x'}]}, "
                        "'moves': [{'name': 'm', 'tracks': {'clip': [{'time': 2, 'value': 'x'}]}}], "
                        "'look': {'file': '/s.png', 'resting': 'x', 'clips': [{'name': 'x', 'from': 0}]}}]");

  swoop_rename_clip (scene, swoop_scene_actor (scene, 0)->info.id, 0, g_intern_string ("y"));
  assert_saved (scene, "{'time': 1, 'value': 'y'}");
  assert_saved (scene, "{'time': 2, 'value': 'y'}");
  assert_saved (scene, "'resting': 'y'");
  assert_saved (scene, "{'name': 'y', 'from': 0}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/look-edits/pick", test_pick);
  g_test_add_func ("/look-edits/guesses", test_guesses);
  g_test_add_func ("/look-edits/relink", test_relink);
  g_test_add_func ("/look-edits/layouts", test_layouts);
  g_test_add_func ("/look-edits/rename", test_rename);
  return g_test_run ();
}
