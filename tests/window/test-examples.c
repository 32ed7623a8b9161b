/* The shooter wave, the patrol and the cutscene, each built from an empty project with pointer and keys. */
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-compiler.h"
#include "model/compiler/swoop-pack.h"
#include "model/preview/swoop-shot.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"

static SwoopUi *
open_empty_stage (void)
{
  SwoopUi *ui = swoop_ui_open (NULL);

  swoop_ui_enter (ui->window, "stage-width", "640");
  swoop_ui_enter (ui->window, "stage-height", "360");
  swoop_ui_key ("f");
  swoop_ui_reset_view (ui);
  return ui;
}

static void
choose_sprite (SwoopUi *ui, const char *name)
{
  g_autofree char *path = g_canonicalize_filename (
      g_test_get_filename (G_TEST_DIST, "..", "data", "examples", "art", name, NULL), NULL);

  swoop_ui_click_on (ui->window, "look-tab");
  swoop_ui_click_on (ui->window, "sprite.choose");
  swoop_ui_choose_file (ui, path);
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_find (ui->window, name);
}

static const SwoopPreviewActor *
get_first (SwoopUi *ui)
{
  return swoop_preview_actor (swoop_document_get_preview (ui->document), 0);
}

static double
speed_at (SwoopUi *ui, double time)
{
  SwoopPose pose = swoop_ui_pose (ui, 0, time);

  return hypot (pose.velocity_x, pose.velocity_y);
}

static void
note_event (const SwoopEvent *event, void *events)
{
  g_array_append_val (events, *event);
}

/* What a game gets that plays the export for @seconds at @rate frames a second. */
static GArray *
play (GBytes *packed, double seconds, int rate)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (SwoopEvent));
  SwoopMotion motion;
  SwoopPlayer player;

  g_assert_cmpint (swoop_motion_load (&motion, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed)),
                   ==, SWOOP_OK);
  swoop_player_init (&player, &motion, SWOOP_ALL_ACTORS);
  while (player.time < seconds)
    swoop_player_advance (&player, 1.0 / rate, note_event, events);
  return events;
}

static void
assert_twelve_shots (SwoopUi *ui)
{
  static const int rates[] = { 30, 60, 144 };
  g_autoptr (SwoopCompiled) compiled = swoop_compile (swoop_ui_scene (ui), SWOOP_DEFAULT_TOLERANCE, NULL);
  g_autoptr (GBytes) packed = swoop_pack (compiled, NULL);

  for (guint r = 0; r < G_N_ELEMENTS (rates); r++)
    {
      g_autoptr (GArray) events = play (packed, 20, rates[r]);
      const SwoopEvent *shots = &g_array_index (events, SwoopEvent, 0);

      g_assert_cmpuint (events->len, ==, 12);
      for (int i = 0; i < 12; i++)
        {
          int pair = i / 2;

          g_assert_cmpstr (shots[i].name, ==, "fire");
          g_assert_cmpint (shots[i].copy, ==, pair + 6 * (i % 2));
          g_assert_cmpfloat_with_epsilon (shots[i].time, shots[0].time + 0.25 * pair, 1e-9);
        }
      g_assert_cmpfloat_with_epsilon (speed_at (ui, shots[0].time), 80, 0.5);
    }
}

static void
test_wave (void)
{
  g_autoptr (SwoopUi) ui = open_empty_stage ();
  guint taken = 0;

  swoop_ui_key ("p");
  swoop_at_click (ui, -20, 60);
  swoop_at_drag (ui, 200, 300, 240, 300);
  swoop_at_drag (ui, 260, 230, 260, 200);
  swoop_at_drag (ui, 200, 170, 170, 170);
  swoop_at_drag (ui, 140, 220, 140, 250);
  swoop_at_drag (ui, 220, 265, 280, 265);
  swoop_at_click (ui, 290, 70);
  swoop_ui_key ("Return");

  swoop_ui_key ("k");
  swoop_at_click (ui, 200, 300);
  swoop_at_click (ui, 220, 265);
  swoop_ui_enter (ui->window, "key-speed", "80");
  swoop_ui_key ("e");
  swoop_at_click (ui, 140, 220);
  swoop_ui_enter (ui->window, "event-name", "fire");

  swoop_ui_click_on (ui->window, "actor-tab");
  swoop_ui_enter (ui->window, "copies-count", "6");
  swoop_ui_click_on (ui->window, "copies-mirrored");
  swoop_ui_choose (ui, "slots", "A grid");
  choose_sprite (ui, "raider.svg");
  swoop_playback_seek (ui->playback, 4.5);
  swoop_ui_screenshot (ui, "built-wave");

  g_assert_cmpuint (swoop_preview_actor_count_copies (get_first (ui)), ==, 12);
  g_assert_cmpfloat_with_epsilon (speed_at (ui, 0.5), 200, 0.5);
  for (guint copy = 0; copy < 12; copy++)
    {
      SwoopPose start = swoop_preview_actor_copy_pose (get_first (ui), copy, 0),
                end = swoop_preview_actor_copy_pose (get_first (ui), copy, 20);
      int column = (int) round ((end.x - 160) / 64), row = (int) round ((end.y - 38) / 64);

      swoop_assert_near (swoop_vec (start.x, start.y), copy < 6 ? -20 : 660, 60, 0.01);
      swoop_assert_near (swoop_vec (end.x, end.y), 160 + 64 * CLAMP (column, 0, 5),
                         38 + 64 * CLAMP (row, 0, 1), 0.01);
      taken |= 1u << (6 * row + column);
    }
  g_assert_cmphex (taken, ==, 0xfff);
  assert_twelve_shots (ui);
}

/* Clicks the path at a post, then drags the key's arrow from the way that the guard arrives to the door. */
static void
add_post (SwoopUi *ui, SwoopVec post, SwoopVec arriving, SwoopVec door)
{
  swoop_at_click (ui, post.x, post.y);
  swoop_ui_enter (ui->window, "key-wait", "2");
  swoop_at_drag (ui, post.x + 44 * arriving.x, post.y + 44 * arriving.y, door.x, door.y);
}

static void
build_patrol (SwoopUi *ui)
{
  swoop_ui_key ("p");
  swoop_at_click (ui, 128, 112);
  swoop_at_click (ui, 512, 112);
  swoop_at_click (ui, 512, 288);
  swoop_at_click (ui, 128, 288);
  swoop_at_click (ui, 128, 112);
  swoop_ui_enter (ui->window, "path-radius", "32");
  swoop_ui_click_on (ui->window, "actor-tab");
  swoop_ui_enter (ui->window, "actor-speed", "48");
  swoop_ui_enter (ui->window, "actor-turn-rate", "360");

  swoop_ui_key ("k");
  add_post (ui, swoop_vec (300, 112), swoop_vec (1, 0), swoop_vec (300, 40));
  add_post (ui, swoop_vec (512, 200), swoop_vec (0, 1), swoop_vec (600, 200));
  swoop_ui_key ("e");
  swoop_at_click (ui, 400, 288);
  swoop_ui_enter (ui->window, "event-name", "step");
  swoop_ui_choose (ui, "event-trigger", "Every few pixels");
  swoop_ui_enter (ui->window, "event-every", "16");
  choose_sprite (ui, "guard.json");
}

static void
assert_patrols (SwoopUi *ui)
{
  const SwoopPreviewActor *guard = get_first (ui);
  double length = swoop_path_get_outline (guard->path)->length, round_time = length / 48 + 4;
  g_autoptr (GArray) steps = swoop_preview_actor_events (guard, 0, round_time);
  static const double doors[] = { -90, 0 };

  g_assert_cmpuint (guard->warnings->len, ==, 0);
  g_assert_cmpint (guard->actor->repeat, ==, SWOOP_REPEAT_LOOP);
  g_assert_cmpfloat_with_epsilon (guard->trip->duration, round_time, 1e-6);
  /* The steps of 16 px are fitted to the lap, so that the last is on its seam. */
  g_assert_cmpuint (steps->len, ==, (guint) round (length / 16));
  for (guint i = 0; i < steps->len; i++)
    {
      double distance = swoop_ui_pose (ui, 0, g_array_index (steps, SwoopFiring, i).time).distance;

      g_assert_cmpfloat_with_epsilon (remainder (distance - length * (i + 1) / steps->len, length), 0, 0.02);
    }
  for (guint post = 0; post < 2; post++)
    {
      double arrival = swoop_stop (guard->trip->stops, post + 1)->leave - 2;

      g_assert_cmpfloat_with_epsilon (speed_at (ui, arrival - 0.1), 48, 0.1);
      g_assert_cmpstr (swoop_ui_pose (ui, 0, arrival - 0.1).clip, ==, "walk");
      g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, arrival + 0.05).rotation -
                                          swoop_ui_pose (ui, 0, arrival + 0.15).rotation,
                                      36, 0.1);
      g_assert_cmpfloat_with_epsilon (swoop_ui_pose (ui, 0, arrival + 1).rotation, doors[post], 0.05);
      g_assert_cmpstr (swoop_ui_pose (ui, 0, arrival + 1).clip, ==, "idle");
    }
}

static void
test_patrol_and_cutscene (void)
{
  g_autoptr (SwoopUi) ui = open_empty_stage ();
  static const double shots[][4] = {
    { 0, 320, 180, 640 }, { 2, 480, 90, 320 }, { 3, 480, 90, 320 }, { 4, 480, 90, 320 }, { 6, 560, 135, 160 }
  };

  build_patrol (ui);
  swoop_ui_screenshot (ui, "built-patrol");
  g_assert_cmpfloat_with_epsilon (swoop_path_get_outline (get_first (ui)->path)->length,
                                  2 * (384 + 176) - 8 * 32 + 2 * G_PI * 32, 0.01);
  assert_patrols (ui);
  swoop_ui_key ("n");
  swoop_at_drag (ui, 128, 288, 60, 320);
  swoop_assert_nodes (ui, 0, "128,112 512,112 512,288 60,320 z");
  assert_patrols (ui);

  swoop_ui_key ("v");
  swoop_ui_click_on (ui->window, "edit.add-camera");
  swoop_ui_enter (ui->window, "time_entry", "2");
  swoop_at_drag (ui, 0, 360, 320, 180);
  swoop_ui_enter (ui->window, "time_entry", "4");
  swoop_ui_click_on (ui->window, "edit.hold-shot");
  swoop_ui_enter (ui->window, "time_entry", "6");
  swoop_at_drag (ui, 320, 0, 480, 90);
  swoop_ui_screenshot (ui, "built-cutscene");
  for (guint i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      SwoopShot shot = swoop_preview_shot (swoop_document_get_preview (ui->document), shots[i][0]);

      swoop_assert_near (shot.centre, shots[i][1], shots[i][2], 0.02);
      g_assert_cmpfloat_with_epsilon (shot.size.x, shots[i][3], 0.001 * shots[i][3]);
    }
  assert_patrols (ui);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/examples/wave", test_wave);
  g_test_add_func ("/examples/patrol-and-cutscene", test_patrol_and_cutscene);
  return g_test_run ();
}
