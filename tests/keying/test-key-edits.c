#include "model/compiler/swoop-played-trip.h"
#include "model/keying/swoop-key-clipboard.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-retime.h"
#include "tests/support/swoop-test-keys.h"

/* Keys at 0, 2 (until 3), 6 and 11 seconds. */
#define KEYS "'keys': [{'at': 0}, {'at': 0.2, 'wait': 1}, {'at': 0.5}, {'at': 1}]"

static void
assert_keys_keep_times (const SwoopScene *before, const SwoopScene *after, guint32 id)
{
  const SwoopActor *actor = swoop_scene_find_actor (before, id);

  for (guint i = 0; i < actor->keys->len; i++)
    g_assert_cmpfloat_with_epsilon (swoop_key_scene_time (after, id, swoop_actor_key (actor, i)->id),
                                    swoop_key_scene_time (before, id, swoop_actor_key (actor, i)->id), 1e-5);
}

static void
test_add (void)
{
  g_autoptr (SwoopScene) scene = on_line (KEYS);
  g_autoptr (SwoopScene) short_trip = on_line ("'keys': [{'at': 0}, {'at': 0.5}]");

  g_assert_cmpuint (swoop_add_key_at_distance (scene, actor_id (scene), 200), ==, id_of (scene, "k1"));
  g_assert_cmpuint (swoop_add_key_at_time (scene, actor_id (scene), 6.001), ==, id_of (scene, "k2"));
  swoop_add_key_at_distance (scene, actor_id (scene), 100);
  swoop_add_key_at_time (scene, actor_id (scene), 8);
  swoop_add_key_at_time (scene, actor_id (scene), 13);
  assert_actor (scene, "'keys': [{'at': 0}, {'at': 0.1}, {'at': 0.2, 'wait': 1}, {'at': 0.5}, {'at': 0.7}, "
                       "{'at': 1}, {'at': 1, 'duration': 2}]");
  swoop_add_key_at_distance (short_trip, actor_id (short_trip), 800);
  assert_actor (short_trip, "'keys': [{'at': 0}, {'at': 0.5}, {'at': 0.8}]");
}

static void
test_add_in_wait (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'keys': [{'at': 0, 'wait': 2}, {'at': 1, 'wait': 2, 'face': 90}]");

  swoop_add_key_at_time (scene, actor_id (scene), 0.5);
  swoop_add_key_at_time (scene, actor_id (scene), 12.5);
  assert_actor (scene, "'keys': [{'at': 0}, {'at': 0, 'duration': 0.5, 'wait': 1.5}, {'at': 1, 'wait': 0.5, "
                       "'face': 90}, {'at': 1, 'wait': 1.5, 'face': 90}]");
}

/* A polynomial ease or a Bézier splits exactly; the others become the nearest Béziers. */
static void
test_add_keeps_ease (void)
{
  static const struct
  {
    const char *ease;
    double pixels;
  } rows[] = {
    { "'linear'", 1e-5 },   { "'hold'", 1e-5 },      { "'smooth'", 0.01 },
    { "'quad-in'", 0.01 },  { "'cubic-out'", 0.01 }, { "[0.25, 0.1, 0.25, 1]", 0.01 },
    { "'back-out'", 0.01 }, { "'sine-in-out'", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    for (int tenths = 1; tenths < 10; tenths++)
      {
        g_autofree char *keys =
            g_strdup_printf ("'keys': [{'at': 0}, {'at': 0.5, 'ease': %s}]", rows[i].ease);
        g_autoptr (SwoopScene) scene = on_line (keys);
        g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);

        swoop_add_key_at_time (draft, actor_id (draft), tenths / 2.0);
        g_test_message ("%s at %d: %g px", rows[i].ease, tenths,
                        motion_gap (scene, draft, actor_id (scene), 5));
        g_assert_cmpfloat_with_epsilon (time_of (draft, "k1"), tenths / 2.0, 1e-6);
        assert_keys_keep_times (scene, draft, actor_id (scene));
        g_assert_cmpfloat (motion_gap (scene, draft, actor_id (scene), 5), <, rows[i].pixels);
      }
}

static void
test_random_add_and_slide (void)
{
  g_autoptr (GRand) random = seeded_random ();

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (SwoopScene) scene = swoop_scene_new ();
      double length =
          swoop_path_get_outline (swoop_scene_find_path (scene, add_random_path (scene, random, TRUE)))
              ->length;
      SwoopActor *actor = swoop_scene_touch_actor (scene, swoop_scene_actor (scene, 1)->info.id);
      guint32 id = actor->info.id, key;
      g_autoptr (SwoopScene) draft = NULL;
      double end;

      for (guint i = 0; i < actor->keys->len; i++)
        if (swoop_actor_key (actor, i)->ease.family > SWOOP_EASE_SMOOTH)
          swoop_ease_parse ("quad-in", &swoop_actor_key (actor, i)->ease);
      end = swoop_key_scene_time (scene, id, swoop_actor_key (actor, actor->keys->len - 1)->id);
      draft = swoop_scene_copy (scene);
      key = swoop_add_key_at_time (draft, id, g_rand_double (random) * end);
      assert_sound (draft);
      assert_keys_keep_times (scene, draft, id);
      g_assert_cmpfloat (motion_gap (scene, draft, id, end), <, 0.05);
      swoop_slide_key (draft, id, key, g_rand_double (random) * length);
      assert_sound (draft);
      assert_keys_keep_times (scene, draft, id);
    }
}

static void
test_slide (void)
{
  g_autoptr (SwoopScene) scene = on_line (KEYS);

  swoop_slide_key (scene, actor_id (scene), id_of (scene, "k1"), 900);
  assert_actor (
      scene,
      "'keys': [{'at': 0}, {'at': 0.9, 'duration': 2, 'wait': 1}, {'at': 0.5, 'duration': 3}, {'at': 1}]");
}

static void
test_move (void)
{
  static const struct
  {
    const char *keys;
    double asked;
    gboolean ripple;
    double moved, times[4];
  } rows[] = {
    { "k1", 1, FALSE, 1, { 0, 3, 6, 11 } },
    { "k1", 1, TRUE, 1, { 0, 3, 7, 12 } },
    { "k1", 9, FALSE, 3 - 1 / 60.0, { 0, 5 - 1 / 60.0, 6, 11 } },
    { "k1k2", -9, FALSE, 1 / 60.0 - 2, { 0, 1 / 60.0, 4 + 1 / 60.0, 11 } },
    { "k0", 1, FALSE, 1, { 1, 2, 6, 11 } },
    { "k0", -4, TRUE, -4, { -4, -2, 2, 7 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) scene = on_line (KEYS);
      g_autoptr (SwoopSelection) selection = select_keys (scene, rows[i].keys);

      g_assert_cmpfloat_with_epsilon (swoop_move_keys (scene, selection, rows[i].asked, rows[i].ripple),
                                      rows[i].moved, 1e-9);
      for (int k = 0; k < 4; k++)
        g_assert_cmpfloat_with_epsilon (time_of (scene, (char[]){ 'k', '0' + k }), rows[i].times[k], 1e-8);
      g_assert_cmpfloat (swoop_actor_key (the_actor (scene), 1)->wait, ==, 1);
    }
}

static void
test_stretch (void)
{
  g_autoptr (SwoopScene) scene = on_line (KEYS);
  g_autoptr (SwoopSelection) selection = select_keys (scene, "k0k1k2");

  g_assert_cmpfloat (swoop_stretch_keys (scene, selection, 0, 2, 1 / 60.0, TRUE), ==, 2);
  assert_actor (
      scene,
      "'keys': [{'at': 0}, {'at': 0.2, 'duration': 4, 'wait': 2}, {'at': 0.5, 'duration': 6}, {'at': 1}]");
  g_assert_cmpfloat_with_epsilon (swoop_stretch_keys (scene, selection, 0, 5, 1 / 60.0, FALSE),
                                  (17 - 1 / 60.0) / 12, 1e-9);
  g_assert_cmpfloat_with_epsilon (time_of (scene, "k3"), 17, 1e-8);
}

static void
test_waits_and_speeds (void)
{
  g_autoptr (SwoopScene) scene = on_line (KEYS);

  swoop_set_key_wait (scene, actor_id (scene), id_of (scene, "k1"), 3, TRUE);
  swoop_set_key_wait (scene, actor_id (scene), id_of (scene, "k2"), 1, FALSE);
  swoop_set_leg_speed (scene, actor_id (scene), id_of (scene, "k1"), 50, TRUE);
  assert_actor (scene, "'keys': [{'at': 0}, {'at': 0.2, 'speed': 50, 'wait': 3}, {'at': 0.5, 'wait': 1}, "
                       "{'at': 1, 'duration': 4}]");
  swoop_set_key_wait (scene, actor_id (scene), id_of (scene, "k2"), 99, FALSE);
  g_assert_cmpfloat_with_epsilon (swoop_actor_key (the_actor (scene), 2)->wait, 5 - 1 / 60.0, 1e-8);
}

static void
test_delete (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'repeat': 'loop', 'loop_from': 2, 'keys': [{'at': 0}, {'at': 0.2, "
                                          "'wait': 1, 'face': 45}, {'at': 0.5, 'wait': 1}, {'at': 1}]");
  g_autoptr (SwoopSelection) some = select_keys (scene, "k0k2"), all = select_keys (scene, "k0k1k2k3");

  swoop_delete_keys (scene, some);
  assert_actor (
      scene,
      "'repeat': 'loop', 'start': 2, 'keys': [{'at': 0.2, 'wait': 1, 'face': 45}, {'at': 1, 'duration': 9}]");
  swoop_delete_keys (scene, all);
  g_assert_cmpuint (the_actor (scene)->keys->len, ==, 1);
}

static void
test_copy_and_paste (void)
{
  g_autoptr (SwoopScene) scene = on_line (KEYS);
  g_autoptr (SwoopSelection) selection = select_keys (scene, "k1k2"), nothing = swoop_selection_new ();
  g_autoptr (SwoopKeyClipboard) clip = swoop_key_clipboard_new (scene, selection);
  g_autoptr (SwoopSelection) pasted = swoop_key_clipboard_paste (clip, scene, 0, 11);

  g_assert_null (swoop_key_clipboard_new (scene, nothing));
  g_assert_cmpfloat (clip->to - clip->from, ==, 4);
  assert_actor (scene, "'keys': [{'at': 0}, {'at': 0.2, 'wait': 1}, {'at': 0.5}, {'at': 0.2, 'duration': 5, "
                       "'wait': 1}, {'at': 0.5}]");
  g_assert_cmpuint (pasted->items->len, ==, 2);
  g_assert_true (swoop_selection_has (pasted, id_of (scene, "k4")));
}

static void
test_locked (void)
{
  g_autoptr (SwoopScene) scene = on_line ("'locked': true, " KEYS);
  g_autoptr (SwoopSelection) selection = select_keys (scene, "k1");

  g_assert_cmpuint (swoop_add_key_at_time (scene, actor_id (scene), 1), ==, 0);
  swoop_slide_key (scene, actor_id (scene), id_of (scene, "k1"), 50);
  swoop_move_keys (scene, selection, 1, TRUE);
  swoop_set_keys_ease (scene, selection, &(SwoopEase){ SWOOP_EASE_HOLD });
  swoop_delete_keys (scene, selection);
  assert_actor (scene, "'locked': true, " KEYS);
}

/* It takes a second to turn round at the far end. */
static void
test_stops_to_turn (void)
{
  g_autoptr (SwoopScene) scene =
      on_line ("'turn_rate': 180, 'stop_to_turn': true, 'keys': [{'at': 0}, {'at': 0.2}, {'at': 0}], "
               "'tracks': {'z': [{'time': 1, 'value': 5}]}");
  g_autoptr (SwoopSelection) selection = select_keys (scene, "z0");
  g_autoptr (SwoopKeyClipboard) clip = swoop_key_clipboard_new (scene, selection);

  g_assert_cmpfloat_with_epsilon (time_of (scene, "k2"), 5, 1e-6);
  swoop_selection_unref (swoop_key_clipboard_paste (clip, scene, 0, 4));
  g_assert_cmpfloat_with_epsilon (time_of (scene, "z1"), 4, 1e-6);
}

/* It reaches the far end at 2 s, turns until 3 s, and is back at 5 s. */
static void
test_edits_beside_a_stop (void)
{
  g_autoptr (SwoopScene) scene =
      on_line ("'turn_rate': 180, 'stop_to_turn': true, 'keys': [{'at': 0}, {'at': 0.2}, {'at': 0}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) selection = NULL;
  guint32 id = actor_id (scene);

  swoop_add_key_at_time (draft, id, 3);
  swoop_add_key_at_distance (draft, id, 50);
  g_assert_cmpfloat_with_epsilon (time_of (draft, "k3"), 4, 1e-6);
  assert_keys_keep_times (scene, draft, id);
  g_assert_cmpfloat (motion_gap (scene, draft, id, 6), <, 1e-5);

  selection = select_keys (draft, "k3");
  swoop_move_keys (draft, selection, 0.5, FALSE);
  swoop_slide_key (draft, id, id_of (draft, "k3"), 20);
  swoop_set_key_wait (draft, id, id_of (draft, "k2"), 0.25, FALSE);
  g_assert_cmpfloat_with_epsilon (time_of (draft, "k3"), 4.5, 1e-6);
  swoop_delete_keys (draft, selection);
  assert_keys_keep_times (scene, draft, id);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/add", test_add);
  g_test_add_func ("/keys/add-in-wait", test_add_in_wait);
  g_test_add_func ("/keys/add-keeps-ease", test_add_keeps_ease);
  g_test_add_func ("/keys/random-add-and-slide", test_random_add_and_slide);
  g_test_add_func ("/keys/edits-beside-a-stop", test_edits_beside_a_stop);
  g_test_add_func ("/keys/slide", test_slide);
  g_test_add_func ("/keys/move", test_move);
  g_test_add_func ("/keys/stretch", test_stretch);
  g_test_add_func ("/keys/waits-and-speeds", test_waits_and_speeds);
  g_test_add_func ("/keys/delete", test_delete);
  g_test_add_func ("/keys/copy-and-paste", test_copy_and_paste);
  g_test_add_func ("/keys/locked", test_locked);
  g_test_add_func ("/keys/stops-to-turn", test_stops_to_turn);
  return g_test_run ();
}
