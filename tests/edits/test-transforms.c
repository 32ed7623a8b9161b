/* A transform carries everything in an actor that depends on it. */
#include "tests/support/swoop-test-edits.h"

#include "model/base/swoop-limits.h"
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-formation.h"
#include "model/edits/swoop-item-edits.h"
#include "model/preview/swoop-preview.h"

#define LINE "'nodes': [{'x': 0, 'y': 0}, {'x': 400, 'y': 0}]"
#define KEYS(first, second) "[{'time': 0, 'value': " first "}, {'time': 1, 'value': " second "}]"
#define STILL(value) "[{'time': 0, 'value': " value "}]"

/* Twice what the compiler and the mixing of offsets may each be out by, for a motion that doubles in size. */
#define NEAR (5 * SWOOP_DEFAULT_TOLERANCE)

static const cairo_matrix_t flip_across = { -1, 0, 0, 1, 400, 0 }, flip_down = { 1, 0, 0, -1, 0, 0 },
                            quarter_turn = { 0, 1, -1, 0, 0, 0 }, slant = { 0.8, 0.6, -0.6, 0.8, 0, 0 };

static SwoopSelection *
select_actor (const SwoopScene *scene, guint index)
{
  SwoopSelection *selection = swoop_selection_new ();
  guint32 id = swoop_scene_actor (scene, index)->info.id;

  swoop_selection_add (selection, swoop_item (SWOOP_ITEM_ACTOR, id, id));
  return selection;
}

static SwoopUnturned
transform_actor (SwoopScene *scene, guint index, const cairo_matrix_t *matrix)
{
  g_autoptr (SwoopSelection) selection = select_actor (scene, index);

  return swoop_transform_selection (scene, selection, matrix);
}

static void
test_tracks_on_a_path (void)
{
  const struct
  {
    cairo_matrix_t matrix;
    const char *before, *after;
  } rows[] = {
    { flip_across, "'x': " KEYS ("0", "50") ", 'y': " STILL ("7") ", 'rotation': " KEYS ("0", "720"),
      "'x': " KEYS ("0", "-50") ", 'y': " STILL ("7") ", 'rotation': " KEYS ("0", "-720") },
    { flip_down, "'x': " STILL ("7") ", 'y': " KEYS ("0", "50") ", 'rotation': " STILL ("30"),
      "'x': " STILL ("7") ", 'y': " KEYS ("0", "-50") ", 'rotation': " STILL ("-30") },
    { { 2, 0, 0, 3, 9, 9 },
      "'x': " STILL ("7") ", 'y': " KEYS ("0", "50"),
      "'x': " STILL ("14") ", 'y': " KEYS ("0", "150") },
    { quarter_turn, "'x': " KEYS ("0", "50") ", 'rotation': " STILL ("30"),
      "'y': " KEYS ("0", "50") ", 'rotation': " STILL ("30") },
    { slant, "'x': " KEYS ("0", "50"), "'x': " KEYS ("0", "40") ", 'y': " KEYS ("0", "30") },
    { slant, "'x': " KEYS ("0", "50") ", 'y': " KEYS ("10", "0"),
      "'x': " KEYS ("-6", "40") ", 'y': " KEYS ("8", "30") },
    { slant, "'x': " KEYS ("0", "50") ", 'y': [{'time': 0, 'value': 0}, {'time': 2, 'value': 20}]",
      "'x': [{'time': 0, 'value': 0}, {'time': 1, 'value': 34}, {'time': 2, 'value': 28}], "
      "'y': [{'time': 0, 'value': 0}, {'time': 1, 'value': 38}, {'time': 2, 'value': 46}]" },
    { slant,
      "'x': [{'at': 0, 'value': 0}, {'at': 0.5, 'value': 50}], 'y': [{'at': 0, 'value': 0}, {'at': 1, "
      "'value': 20}]",
      "'x': [{'at': 0, 'value': 0}, {'at': 0.5, 'value': 34}, {'at': 1, 'value': 28}], "
      "'y': [{'at': 0, 'value': 0}, {'at': 0.5, 'value': 38}, {'at': 1, 'value': 46}]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *before = g_strdup_printf ("'tracks': {%s}", rows[i].before);
      g_autofree char *after = g_strdup_printf ("'tracks': {%s}", rows[i].after);
      g_autoptr (SwoopScene) scene = one_path (LINE, before);
      g_autoptr (SwoopScene) expected = one_path (LINE, after);

      g_assert_cmpint (transform_actor (scene, 0, &rows[i].matrix), ==, SWOOP_UNTURNED_NOTHING);
      swoop_path_unref (scene->paths->pdata[0]);
      scene->paths->pdata[0] = swoop_path_ref (first_path (expected));
      swoop_scene_touch_actor (scene, swoop_scene_actor (scene, 0)->info.id)->path_id =
          first_path_id (expected);
      assert_same_file (scene, expected);
    }
}

#define CAMERA "'look': {'kind': 'camera'}, "

static void
test_without_a_path (void)
{
  const struct
  {
    cairo_matrix_t matrix;
    const char *before, *after;
  } rows[] = {
    { flip_across, "'x': 200", "'x': 200, 'tracks': {'scale_x': " STILL ("-1") "}" },
    { flip_across, "'x': 200, 'tracks': {'scale_x': " STILL ("-1") "}", "'x': 200" },
    { flip_down, "'tracks': {'rotation': " KEYS ("0", "45") "}",
      "'tracks': {'rotation': " KEYS ("0", "-45") ", 'scale_y': " STILL ("-1") "}" },
    { quarter_turn, "'x': 5", "'y': 5, 'tracks': {'rotation': " STILL ("90") "}" },
    { { 2, 0, 0, 2, 0, 0 }, "'wiggle': {'amount': 4}", "'wiggle': {'amount': 8}" },
    { flip_across, CAMERA "'tracks': {'x': " KEYS ("0", "50") ", 'rotation': " STILL ("10") "}",
      CAMERA "'x': 400, 'tracks': {'x': " KEYS ("0", "-50") ", 'rotation': " STILL ("-10") "}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) scene = swoop_test_scene ("'actors': [{'name': 'a', %s}]", rows[i].before);
      g_autoptr (SwoopScene) expected = swoop_test_scene ("'actors': [{'name': 'a', %s}]", rows[i].after);

      transform_actor (scene, 0, &rows[i].matrix);
      assert_same_file (scene, expected);
    }
}

static void
test_shared_path (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', " LINE
                        "}], 'actors': [{'name': 'a', 'path': 'p'}, {'name': 'b', 'path': 'p'}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) second = select_actor (scene, 1);
  g_autoptr (SwoopSelection) all = select_all (scene);
  g_autoptr (SwoopSelection) duplicate = NULL;

  g_assert_cmpuint (swoop_count_movables (scene, all), ==, 1);
  swoop_align_selection (draft, second, NULL, SWOOP_AXIS_X, 0);
  assert_same_file (draft, scene);
  swoop_transform_selection (draft, second, &flip_across);
  swoop_align_selection (draft, second, NULL, SWOOP_AXIS_Y, 1);
  assert_sound (draft);
  g_assert_cmpuint (draft->paths->len, ==, 2);
  swoop_assert_near (position_at (draft, swoop_scene_actor (draft, 0), 0.5), 100, 0, 1e-9);
  swoop_assert_near (position_at (draft, swoop_scene_actor (draft, 1), 0.5), 300, 720, 1e-9);

  duplicate = swoop_duplicate_items (scene, second, swoop_vec (24, 24));
  g_assert_cmpuint (scene->paths->len, ==, 1);
  swoop_assert_near (node_at (scene, 0, 0)->position, 0, 0, 1e-9);
}

static void
test_what_cannot_turn (void)
{
  g_autoptr (SwoopScene) twins = one_path (LINE, "'copies': {'count': 1, 'mirror': 500}");
  g_autoptr (SwoopScene) bobbing = one_path (
      LINE, "'tracks': {'x': " KEYS ("0", "50") ", 'y': {'repeat': 'loop', 'keys': " KEYS ("0", "9") "}}");

  g_assert_cmpint (transform_actor (twins, 0, &flip_across), ==, SWOOP_UNTURNED_NOTHING);
  g_assert_cmpint (transform_actor (twins, 0, &slant), ==, SWOOP_UNTURNED_MIRROR);
  g_assert_cmpint (transform_actor (bobbing, 0, &slant), ==, SWOOP_UNTURNED_OFFSETS);
  g_assert_cmpint (transform_actor (bobbing, 0, &quarter_turn), ==, SWOOP_UNTURNED_NOTHING);
  g_assert_true (swoop_scene_actor (bobbing, 0)->tracks[SWOOP_TRACK_X].own_period);
}

static void
test_formations_stay (void)
{
  const cairo_matrix_t matrices[] = { flip_across, flip_down, quarter_turn, slant };

  for (SwoopFormationKind kind = SWOOP_FORMATION_ROW; kind <= SWOOP_FORMATION_RING; kind++)
    for (guint i = 0; i < 2 * G_N_ELEMENTS (matrices); i++)
      {
        g_autoptr (SwoopScene) scene =
            one_path (LINE, i % 2 ? "'copies': {'count': 5, 'mirror': 500}" : "'copies': 7");
        SwoopFormation formation = { kind, { 500, 90 }, 4, { 50, 30 }, 80 };
        SwoopVec centre = formation.centre;

        swoop_actor_set_formation (swoop_scene_touch_actor (scene, swoop_scene_actor (scene, 0)->info.id),
                                   first_path (scene), &formation);
        transform_actor (scene, 0, &matrices[i / 2]);
        formation = swoop_actor_get_formation (swoop_scene_actor (scene, 0), first_path (scene));
        cairo_matrix_transform_point (&matrices[i / 2], &centre.x, &centre.y);
        if (kind == SWOOP_FORMATION_ROW && formation.kind == SWOOP_FORMATION_GRID) /* a row on its end */
          g_assert_true (formation.columns == 1 && matrices[i / 2].xx == 0);
        else
          g_assert_cmpint (formation.kind, ==, kind);
        swoop_assert_near (formation.centre, centre.x, centre.y, 1e-4);
      }
}

static void
add_random_track (SwoopTrack *track, GRand *random, gboolean may_pin)
{
  static const char *const eases[] = { "linear",  "linear",     "smooth",      "hold",     "sine-in-out",
                                       "back-in", "bounce-out", "elastic-out", "quart-out" };
  double time = 0;

  for (int i = g_rand_int_range (random, track->own_period ? 2 : 0, 5); i > 0; i--)
    {
      SwoopTrackKey key = { .id = swoop_new_id (), .value = g_rand_int_range (random, -90, 90) };

      time += g_rand_int_range (random, track->keys->len == 1, 4) / 4.0;
      key.pinned = may_pin && g_rand_int_range (random, 0, 4) == 0;
      key.when = key.pinned ? g_rand_int_range (random, 0, 9) / 8.0 : time;
      swoop_ease_parse (eases[g_rand_int_range (random, 0, G_N_ELEMENTS (eases))], &key.ease);
      g_array_append_val (track->keys, key);
    }
}

static SwoopVec
random_point (GRand *random)
{
  double x = g_rand_int_range (random, -300, 300);

  return swoop_vec (x, g_rand_int_range (random, -300, 300));
}

static void
dress_actor (SwoopActor *actor, GRand *random, gboolean may_mirror)
{
  static const SwoopTrackKind kinds[] = { SWOOP_TRACK_X, SWOOP_TRACK_Y, SWOOP_TRACK_ROTATION };
  gboolean own_period = g_rand_int_range (random, 0, 4) == 0;

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      SwoopTrack *track = &actor->tracks[kinds[i]];

      track->own_period = own_period;
      if (own_period)
        track->repeat = g_rand_int_range (random, SWOOP_REPEAT_LOOP, SWOOP_REPEAT_PING_PONG + 1);
      add_random_track (track, random, actor->path_id != 0 && !own_period);
    }
  actor->copies.count = g_rand_int_range (random, 1, 3);
  actor->copies.interval = 0.25;
  actor->copies.offset = random_point (random);
  actor->copies.mirrored = may_mirror && g_rand_boolean (random);
  actor->copies.mirror = actor->copies.mirrored ? 170 : 0;
  if (g_rand_boolean (random))
    g_array_append_vals (actor->copies.slots, (SwoopVec[]){ random_point (random) }, 1);
  if (actor->path_id == 0)
    actor->position = random_point (random);
  for (guint i = 0; i < actor->keys->len; i++)
    if (swoop_actor_key (actor, i)->wait > 0 && g_rand_boolean (random))
      {
        swoop_actor_key (actor, i)->faces = TRUE;
        swoop_actor_key (actor, i)->face = g_rand_int_range (random, -179, 180);
      }
}

/* A scaled path keeps its actors' speeds, so they must be scaled too for the timing to compare. */
static void
scale_speeds (SwoopScene *scene, double scale)
{
  for (guint i = 0; i < scene->actors->len; i++)
    {
      SwoopActor *actor = swoop_scene_touch_actor (scene, swoop_scene_actor (scene, i)->info.id);

      actor->speed *= scale;
      for (guint k = 0; k < actor->keys->len; k++)
        if (swoop_actor_key (actor, k)->pace == SWOOP_PACE_SPEED)
          swoop_actor_key (actor, k)->pace_value *= scale;
    }
}

/* Where the front of an actor's look points. */
static SwoopVec
get_front (const SwoopPose *pose)
{
  return swoop_vec_scale (swoop_vec_from_angle (pose->rotation), pose->scale_x);
}

static void
assert_motion_transformed (const SwoopPreviewActor *before, const SwoopPreviewActor *after,
                           const cairo_matrix_t *matrix, GRand *random)
{
  g_assert_null (before->problem);
  g_assert_null (after->problem);
  for (guint i = 0; i < 40; i++)
    {
      double time = g_rand_double_range (random, 0, 12);
      guint copy = i % swoop_preview_actor_count_copies (before);
      SwoopPose old = swoop_preview_actor_copy_pose (before, copy, time);
      SwoopPose now = swoop_preview_actor_copy_pose (after, copy, time);
      SwoopVec front = get_front (&old);

      cairo_matrix_transform_point (matrix, &old.x, &old.y);
      cairo_matrix_transform_distance (matrix, &front.x, &front.y);
      swoop_assert_near (swoop_vec (now.x, now.y), old.x, old.y, NEAR);
      g_assert_cmpfloat (fabs (remainder (swoop_vec_angle (get_front (&now)) - swoop_vec_angle (front), 360)),
                         <, 0.5);
    }
}

static void
test_random_motions (void)
{
  g_autoptr (GRand) random = seeded_random ();

  for (guint round = 0; round < 160; round++)
    {
      g_autoptr (SwoopScene) scene = swoop_scene_new ();
      g_autoptr (SwoopScene) draft = NULL;
      g_autoptr (SwoopSelection) all = NULL;
      g_autoptr (SwoopPreview) before = NULL;
      g_autoptr (SwoopPreview) after = NULL;
      double scale = round % 5 == 0 ? 2 : 1;
      int turn = round % 2 == 0 ? 0 : round % 3 == 0 ? 90 : g_rand_int_range (random, -180, 180);
      SwoopVec shift = random_point (random);
      cairo_matrix_t matrix;

      add_random_path (scene, random, TRUE);
      if (swoop_path_get_outline (first_path (scene))->length == 0)
        continue;
      swoop_add_actor (scene, 0);
      for (guint i = 0; i < scene->actors->len; i++)
        dress_actor (swoop_scene_touch_actor (scene, swoop_scene_actor (scene, i)->info.id), random,
                     turn == 0);
      cairo_matrix_init_translate (&matrix, shift.x, shift.y);
      cairo_matrix_rotate (&matrix, swoop_radians (turn));
      cairo_matrix_scale (&matrix, g_rand_boolean (random) ? scale : -scale, scale);
      cairo_matrix_scale (&matrix, 1, g_rand_boolean (random) ? 1 : -1);

      draft = swoop_scene_copy (scene);
      all = select_all (scene);
      g_assert_cmpint (swoop_transform_selection (draft, all, &matrix), ==, SWOOP_UNTURNED_NOTHING);
      assert_sound (draft);
      scale_speeds (draft, scale);
      before = swoop_preview_new (scene, NULL);
      after = swoop_preview_new (draft, NULL);
      for (guint i = 0; i < scene->actors->len; i++)
        {
          assert_motion_transformed (swoop_preview_actor (before, i), swoop_preview_actor (after, i), &matrix,
                                     random);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transforms/tracks-on-a-path", test_tracks_on_a_path);
  g_test_add_func ("/transforms/without-a-path", test_without_a_path);
  g_test_add_func ("/transforms/shared-path", test_shared_path);
  g_test_add_func ("/transforms/what-cannot-turn", test_what_cannot_turn);
  g_test_add_func ("/transforms/formations-stay", test_formations_stay);
  g_test_add_func ("/transforms/random-motions", test_random_motions);
  return g_test_run ();
}
