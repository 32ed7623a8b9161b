#include "model/document/swoop-document.h"
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-emitter-presets.h"
#include "model/edits/swoop-item-edits.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-stretching.h"
#include "model/preview/swoop-particle-list.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-volleys.h"
#include "tests/support/swoop-test-scenes.h"

#define ROUTE "{'name': 'p', 'nodes': [{'x': 100, 'y': 200}, {'x': 500, 'y': 300}]}"
#define LINE "{'name': 'line', 'nodes': [{'x': 0, 'y': 0}, {'x': 300, 'y': 0}]}"
#define BULLET "{'name': 'b', 'path': 'line', 'speed': 100, 'template': true}"
#define FAN \
  "'events': [{'name': 'e', 'time': 0.5, 'emit': {'actor': 'b', 'count': 2, 'arc': 20, 'angle': 30," \
  "'volleys': 2, 'spin': 45, 'radius': 10}}]"

static SwoopScene *
make_scene (const char *actor)
{
  return swoop_test_scene (
      "'paths': [" ROUTE ", " LINE "], 'actors': [{'name': 'a', %s, " FAN "}, " BULLET "]", actor);
}

static GArray *
list_particles (const SwoopScene *scene, double time)
{
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  GArray *particles = swoop_particle_list_new ();
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (preview, time, &motion);

  for (guint i = 0; i < preview->actors->len; i++)
    g_assert_cmpstr (swoop_preview_actor (preview, i)->problem, ==, NULL);
  g_assert_true (swoop_particle_list_fill (particles, &player, time, NULL));
  return particles;
}

static gboolean
has_particle_at (const GArray *particles, SwoopVec point)
{
  for (guint i = 0; i < particles->len; i++)
    {
      const SwoopParticle *particle = &g_array_index (particles, SwoopParticle, i);

      if (swoop_vec_distance (point, swoop_vec (particle->x, particle->y)) < 0.1)
        return TRUE;
    }
  return FALSE;
}

static void
test_presets (void)
{
  const char *const actors[] = { "'x': 300", "'path': 'p'", "'path': 'p', 'repeat': 'loop'",
                                 "'path': 'p', 'speed': 5000" };

  for (SwoopEmitterPreset preset = 0; preset < SWOOP_N_EMITTER_PRESETS; preset++)
    for (guint i = 0; i < G_N_ELEMENTS (actors); i++)
      {
        g_autoptr (SwoopScene) scene =
            swoop_test_scene ("'paths': [" ROUTE "], 'actors': [{'name': 'a', %s}]", actors[i]);
        g_autoptr (SwoopPreview) preview = NULL;
        g_autoptr (GArray) particles = NULL;
        gboolean is_bullet = preset <= SWOOP_PRESET_SHELL;

        swoop_add_emitter (scene, swoop_scene_actor (scene, 0)->info.id, preset);
        preview = swoop_preview_new (scene, NULL);
        /* Playing from the start to the end must show some. */
        particles = list_particles (scene, preview->duration * 0.7);
        g_assert_cmpuint (particles->len, >, 0);
        g_assert_cmpint (swoop_scene_actor (scene, 1)->hit_radius > 0, ==, is_bullet);
      }
}

static void
test_target (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("'actors': [{'name': 'a'}, {'name': 'b'}]");

  for (guint i = 0; i < 2; i++)
    swoop_add_emitter (scene, swoop_scene_actor (scene, i)->info.id, SWOOP_PRESET_AIMED_BURST);
  g_assert_cmpuint (scene->actors->len, ==, 5);
  g_assert_true (swoop_scene_actor (scene, 3)->live);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpuint (swoop_actor_event (swoop_scene_actor (scene, i), 0)->emit.aim_id, ==,
                      swoop_scene_actor (scene, 3)->info.id);
}

static SwoopSelection *
select_actors (const SwoopScene *scene)
{
  SwoopSelection *selection = swoop_selection_new ();

  for (guint i = 0; i < scene->actors->len; i++)
    swoop_selection_add (selection,
                         swoop_whole_item (SWOOP_ITEM_ACTOR, swoop_scene_actor (scene, i)->info.id));
  return selection;
}

/* The template is selected too, as it is by Select All. */
static void
check_transform (const char *actor, const cairo_matrix_t *matrix)
{
  g_autoptr (SwoopScene) scene = make_scene (actor);
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) selection = select_actors (scene);
  g_autoptr (GArray) before = list_particles (scene, 1.5);
  g_autoptr (GArray) after = NULL;

  swoop_transform_selection (draft, selection, matrix);
  after = list_particles (draft, 1.5);
  g_assert_cmpuint (before->len, ==, 4);
  for (guint i = 0; i < before->len; i++)
    {
      const SwoopParticle *particle = &g_array_index (before, SwoopParticle, i);

      g_assert_true (
          has_particle_at (after, swoop_matrix_map_point (matrix, swoop_vec (particle->x, particle->y))));
    }
}

static void
test_transforms (void)
{
  const char *const turning[] = { "'x': 300, 'y': 50", "'path': 'p'", "'path': 'p', 'orient': 'none'" };
  const cairo_matrix_t matrices[] = { { -1, 0, 0, 1, 600, 0 },
                                      { 1, 0, 0, -1, 0, 400 },
                                      { 0, 1, -1, 0, 0, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (turning); i++)
    for (guint m = 0; m < G_N_ELEMENTS (matrices); m++)
      check_transform (turning[i], &matrices[m]);
  check_transform ("'path': 'p', 'orient': 'flip'", &matrices[0]);
  check_transform ("'path': 'p', 'orient': 'flip'", &matrices[1]);
}

static void
test_stretching (void)
{
  g_autoptr (SwoopScene) scene = make_scene ("'path': 'p'");
  g_autoptr (SwoopSelection) selection = select_actors (scene);
  SwoopActor *actor;

  swoop_stretch_items_in_time (scene, selection, 0, 2);
  actor = swoop_scene_touch_actor (scene, swoop_scene_actor (scene, 0)->info.id);
  g_assert_cmpfloat (swoop_actor_event (actor, 0)->emit.interval, ==, 0.2);
  swoop_stretch_rates (actor, 1.5, 1e-9);
  g_assert_cmpfloat (swoop_actor_event (actor, 0)->emit.interval, ==, 0.3);
}

static void
test_life_is_kept (void)
{
  g_autoptr (SwoopScene) scene = make_scene ("'x': 0");
  g_autoptr (SwoopDocument) document = swoop_document_new ();
  g_autoptr (SwoopScene) looping = swoop_scene_copy (scene);
  g_autoptr (SwoopScene) cleared = NULL;
  guint32 id = swoop_scene_actor (scene, 0)->info.id;

  swoop_document_replace (document, scene, NULL);
  swoop_scene_touch_actor (looping, swoop_scene_actor (scene, 1)->info.id)->repeat = SWOOP_REPEAT_LOOP;
  swoop_document_commit (document, looping, "Loop");
  cleared = swoop_document_edit (document);
  g_assert_cmpfloat (swoop_actor_event (swoop_scene_actor (cleared, 0), 0)->emit.life, ==, 3);
  g_assert_null (swoop_preview_find (swoop_document_get_preview (document), id)->problem);

  swoop_actor_event (swoop_scene_touch_actor (cleared, id), 0)->emit.life = 0;
  swoop_document_commit (document, cleared, "Clear");
  g_assert_nonnull (
      strstr (swoop_preview_find (swoop_document_get_preview (document), id)->problem, "“life”"));
}

/* The canvas's marks must be where the runtime's particles go. */
static void
test_next_volley (void)
{
  g_autoptr (SwoopScene) scene = make_scene ("'path': 'p', 'mirrored': true");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  const SwoopPreviewActor *previewed = swoop_preview_actor (preview, 0);
  const SwoopCue *event = swoop_actor_event (previewed->actor, 0);
  g_autoptr (GArray) particles = list_particles (scene, 0.6 + 1.5);
  guint8 marks[8] = { 0 };
  SwoopVolley volley;
  SwoopVec points[3];

  g_assert_false (swoop_find_next_volley (previewed, event, 0.7, &volley));
  g_assert_true (swoop_find_next_volley (previewed, event, 0.55, &volley));
  g_assert_cmpfloat_with_epsilon (volley.time, 0.6, 1e-9);
  for (guint i = 0; i < 2; i++)
    {
      g_assert_true (swoop_trace_particle (previewed, &event->emit, volley, i, 0, points, 3));
      g_assert_true (has_particle_at (particles, points[1]));
    }
  swoop_mark_volleys (previewed, 0.375, 0.775, marks, 8);
  g_assert_cmpmem (marks, 8, "\0\0\1\0\1\0\0\0", 8);
  g_assert_cmpuint (swoop_count_particles (previewed, 0.55), ==, 2);
}

static void
test_next_volley_under_parent (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [{'name': 'line', 'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 40}]}],"
      "'actors': [{'name': 'gun', 'x': 50, 'y': 80, 'events': [{'name': 'fire', 'time': 0.5,"
      "'emit': {'actor': 'shot', 'angle': 30, 'life': 1, 'gravity': [0, 90]}}]},"
      "{'name': 'view', 'path': 'line', 'speed': 100, 'tracks': {'scale_x': [{'time': 0, 'value': -2}]}},"
      "{'name': 'shot', 'path': 'line', 'template': true, 'parent': 'view'}]");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  const SwoopPreviewActor *gun = swoop_preview_actor (preview, 0);
  g_autoptr (GArray) particles = list_particles (scene, 1);
  SwoopVec points[3];

  g_assert_true (swoop_trace_particle (gun, &swoop_actor_event (gun->actor, 0)->emit, (SwoopVolley){ 0.5 }, 0,
                                       0, points, 3));
  g_assert_true (has_particle_at (particles, points[1]));
}

/* The timeline keeps the marks after the call is forgotten. */
static void
test_marks_leave_out_calls (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      "'paths': [" ROUTE "], 'actors': [{'name': 'shot', 'path': 'p', 'template': true},"
      "{'name': 'gun', 'events': [{'name': 'fire', 'time': 0.5, 'emit': 'shot'}], 'moves': ["
      "{'name': 'rage', 'on_call': true, 'events': [{'name': 'fire', 'time': 0.5, 'emit': 'shot'}]}]}]");
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  const SwoopPreviewActor *gun = swoop_preview_actor (preview, 1);
  SwoopTelling call = { SWOOP_TELL_CALL, 1, gun->actor->info.id, .move = g_intern_string ("rage") };
  guint8 marks[2] = { 0 };

  g_assert_cmpint (swoop_preview_tell (preview, call), ==, SWOOP_OK);
  swoop_mark_volleys (gun, 0, 2, marks, 2);
  g_assert_true (marks[0]);
  g_assert_false (marks[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/emitter-edits/presets", test_presets);
  g_test_add_func ("/emitter-edits/target", test_target);
  g_test_add_func ("/emitter-edits/transforms", test_transforms);
  g_test_add_func ("/emitter-edits/stretching", test_stretching);
  g_test_add_func ("/emitter-edits/life-is-kept", test_life_is_kept);
  g_test_add_func ("/emitter-edits/next-volley", test_next_volley);
  g_test_add_func ("/emitter-edits/next-volley-under-parent", test_next_volley_under_parent);
  g_test_add_func ("/emitter-edits/marks-leave-out-calls", test_marks_leave_out_calls);
  return g_test_run ();
}
