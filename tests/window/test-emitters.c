/* Emitters and templates in the window. */
#include "model/preview/swoop-particle-list.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-volleys.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-timeline.h"
#include "widgets/timeline/swoop-particle-row.h"

#define STAGE "'stage': {'width': 720, 'height': 480}"
#define ROUTE(actor) \
  STAGE ", 'paths': [{'name': 'p', 'nodes': [{'x': 120, 'y': 260}, {'x': 600, 'y': 300}]}]," \
        "'actors': [{'name': 'a', 'path': 'p', " actor "}]"
#define TURRET(emit) \
  STAGE ", 'paths': [{'name': 'line', 'nodes': [{'x': 30, 'y': 30}, {'x': 230, 'y': 30}]}]," \
        "'actors': [{'name': 'a', 'x': 300, 'y': 200, 'events': [{'name': 'fire', 'time': 1, 'emit': " emit \
        "}]}," \
        "{'name': 'b', 'path': 'line', 'speed': 100, 'template': true, 'look': {'shape': 'circle'}}]"

static const SwoopPreviewActor *
get_emitter (SwoopUi *ui)
{
  return swoop_preview_actor (swoop_document_get_preview (ui->document), 0);
}

static void
choose_preset (SwoopUi *ui, const char *preset)
{
  GtkWidget *dialog = swoop_ui_wait_for_dialog (ui);

  swoop_ui_screenshot (ui, "emitter-dialog");
  swoop_ui_click_on (dialog, preset);
  swoop_ui_wait_for_window (ui->window);
}

/* It plays at once. Returns how many particles are alive at @time. */
static guint
add_and_watch (SwoopUi *ui, const char *preset, double time)
{
  swoop_ui_pick (ui, "a");
  swoop_ui_choose (ui, "actor-add", "Add Emitter…");
  choose_preset (ui, preset);
  g_assert_true (swoop_playback_is_playing (ui->playback));
  swoop_ui_key ("space");
  g_assert_false (swoop_playback_is_playing (ui->playback));
  swoop_playback_seek (ui->playback, time);
  swoop_ui_settle ();
  swoop_ui_screenshot (ui, preset);
  g_assert_cmpstr (get_emitter (ui)->problem, ==, NULL);
  return swoop_count_particles (get_emitter (ui), time);
}

static void
start_over (SwoopUi *ui, const char *members)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", members);

  swoop_document_replace (ui->document, scene, NULL);
  swoop_ui_reset_view (ui);
}

static void
test_presets (void)
{
  g_autoptr (SwoopUi) ui =
      swoop_ui_open_canvas (ROUTE ("'speed': 120, 'repeat': 'ping-pong', 'orient': 'none'"));

  /* 15 volleys of 6, from 0.5 s on. */
  g_assert_cmpuint (add_and_watch (ui, "spiral", 1.95), ==, 90);
  swoop_ui_key ("<Control>z");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 1);

  /* The first two of four ships have fired three volleys of three. */
  start_over (ui, ROUTE ("'speed': 120, 'spawn': true, 'copies': {'count': 4, 'interval': 0.5}"));
  g_assert_cmpuint (add_and_watch (ui, "burst", 1.9), ==, 18);
  swoop_assert_saved (ui, "'aim': 'Player'");

  /* The first shell has burst, and the second is on its way. */
  start_over (ui, STAGE ", 'actors': [{'name': 'a', 'x': 200, 'y': 240}]");
  g_assert_cmpuint (add_and_watch (ui, "shell", 2.4), ==, 18 + 1);

  start_over (ui, ROUTE ("'speed': 120, 'orient': 'flip'"));
  g_assert_cmpuint (add_and_watch (ui, "dust", 0.7), ==, 8);

  start_over (ui, ROUTE ("'speed': 200"));
  g_assert_cmpuint (add_and_watch (ui, "exhaust", 1.5), >, 15);

  /* With nothing selected, the emitter gets an actor of its own. */
  start_over (ui, "'stage': {'width': 720, 'height': 480, 'background': '#1a1c2c'}");
  swoop_at_click (ui, 600, 400);
  swoop_ui_key ("<Shift>p");
  choose_preset (ui, "firework");
  swoop_ui_pass_time (2.3);
  swoop_ui_screenshot (ui, "firework");
  g_assert_cmpuint (swoop_count_particles (get_emitter (ui), 2.3), ==, 60 + 1);
  swoop_assert_saved (ui, "'additive': true");
}

/* It starts at 10 s, and each move takes two seconds. */
#define LATE_SHIP \
  STAGE ", 'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 300}, {'x': 300, 'y': 300}]}]," \
        "'actors': [{'name': 'a', 'path': 'p', 'speed': 100, 'start': 10, 'moves': [" \
        "{'name': 'on', 'path': 'p', 'from_here': true}," \
        "{'name': 'flee', 'path': 'p', 'from_here': true, 'on_call': true}]}]"

static void
add_to (SwoopUi *ui, const char *name, const char *preset)
{
  swoop_ui_pick (ui, name);
  swoop_ui_key ("<Shift>p");
  choose_preset (ui, preset);
  g_assert_true (swoop_playback_is_playing (ui->playback));
  swoop_ui_key ("space");
}

/* With those of a move that was tried. */
static guint
count_shown (SwoopUi *ui, double time)
{
  g_autoptr (GArray) particles = swoop_particle_list_new ();
  SwoopMotion motion;
  SwoopPlayer player = swoop_preview_get_player (swoop_document_get_preview (ui->document), time, &motion);

  g_assert_true (swoop_particle_list_fill (particles, &player, time, NULL));
  return particles->len;
}

static void
test_moves (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LATE_SHIP);

  add_to (ui, "a", "exhaust");
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 10);
  g_assert_cmpuint (swoop_count_particles (get_emitter (ui), 11), >, 15);
  g_assert_cmpuint (swoop_count_particles (get_emitter (ui), 13.5), >, 15);
  swoop_ui_key ("<Control>z");

  add_to (ui, "on", "exhaust");
  g_assert_cmpfloat_with_epsilon (swoop_playback_get_time (ui->playback), 12, 1e-9);
  g_assert_cmpuint (swoop_count_particles (get_emitter (ui), 11), ==, 0);
  swoop_ui_key ("<Control>z");

  /* A move on call is tried. Its first volley comes half a second later. */
  add_to (ui, "flee", "spiral");
  g_assert_cmpuint (count_shown (ui, 12.95), ==, 5 * 6);
}

static void
test_deleting (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (TURRET ("'b'"));

  swoop_ui_pick (ui, "b");
  swoop_ui_key ("Delete");
  swoop_ui_find (ui->window, "“a” depended on what was deleted, and now goes its own way");
}

static void
test_handles (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (TURRET ("'b'"));
  guint32 blank = swoop_at_color (ui, 300, 360);

  swoop_ui_pick (ui, "a");
  swoop_at_drag (ui, 404, 200, 300, 320);
  swoop_assert_saved (ui, "'angle': 90");
  g_assert_cmphex (swoop_at_color (ui, 300, 360), !=, blank);
  swoop_at_drag (ui, 300, 280, 240, 260);
  swoop_assert_saved (ui, "'count': 3, 'arc': 90");
  swoop_at_drag (ui, 300, 256, 300, 286);
  g_assert_cmpstr (swoop_ui_shown (ui, "emit-radius"), ==, "30");
  swoop_ui_screenshot (ui, "emitter-handles");
}

static double
get_tint_time (SwoopUi *ui, SwoopTrackKind track)
{
  return swoop_track_key (&swoop_scene_actor (swoop_ui_scene (ui), 1)->tracks[track], 1)->when;
}

static void
test_inspector (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (TURRET ("'b'"));

  swoop_ui_pick (ui, "a");
  swoop_ui_choose (ui, "emitters", "fire");
  swoop_ui_enter (ui->window, "emit-speeds", "1, 0,5");
  g_assert_cmpstr (swoop_ui_shown (ui, "emit-speeds"), ==, "1, 0.5");
  swoop_ui_enter (ui->window, "jitter-angle", "5");
  swoop_assert_saved (ui, "'jitter': {'angle': 5}");
  swoop_ui_enter (ui->window, "emit-count", "100000");
  swoop_ui_enter (ui->window, "emit-volleys", "100");
  swoop_ui_find (ui->window, get_emitter (ui)->problem);
  swoop_ui_enter (ui->window, "emit-count", "1");

  swoop_ui_click_on (ui->window, "emit-edit");
  swoop_ui_enter (ui->window, "template-hit-radius", "6");
  swoop_ui_click_on (ui->window, "template-on");
  swoop_assert_saved (ui, "'template': true, 'hit_radius': 6");
  swoop_ui_screenshot (ui, "template");
  swoop_ui_click_on (ui->window, "look-tab");
  swoop_ui_click_on (ui->window, "look-additive");
  swoop_assert_saved (ui, "'additive': true");

  swoop_playback_seek (ui->playback, 1);
  swoop_ui_click_on (ui->window, "tracks-tab");
  swoop_ui_click_on (ui->window, "track-tint");
  swoop_ui_enter (ui->window, "color-entry", "#ff0033");
  swoop_assert_times (ui, 1, SWOOP_TRACK_TINT_BLUE, "0=1 1=0.2");
  swoop_ui_screenshot (ui, "tint");
  swoop_ui_click_on (ui->window, "key-tint");
  swoop_assert_times (ui, 1, SWOOP_TRACK_TINT_GREEN, "0=1");
  swoop_ui_key ("<Control>z");
  swoop_when_drag (ui, 0, 1, 1.5);
  g_assert_cmpfloat (get_tint_time (ui, SWOOP_TRACK_TINT_RED), >, 1.3);
  g_assert_cmpfloat (get_tint_time (ui, SWOOP_TRACK_TINT_GREEN), ==,
                     get_tint_time (ui, SWOOP_TRACK_TINT_RED));
  g_assert_cmpfloat (get_tint_time (ui, SWOOP_TRACK_TINT_BLUE), ==, get_tint_time (ui, SWOOP_TRACK_TINT_RED));
}

static void
test_timeline (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_timeline (
      TURRET ("{'actor': 'b', 'count': 10, 'arc': 360, 'volleys': 4, 'interval': 0.5}"));
  SwoopTimelineState *timeline = swoop_ui_timeline (ui);

  g_assert_cmpint (swoop_timeline_row (timeline, 2)->kind, ==, SWOOP_ROW_PARTICLES);
  swoop_ui_wait_until (!swoop_particle_counts_are_behind (timeline->particle_counts));
  swoop_ui_settle ();
  g_assert_cmpuint (swoop_particle_row_get_count (timeline, 2)->most, ==, 40);
  g_assert_cmphex (swoop_ui_timeline_color (ui, swoop_when_point (ui, 2, 2.7)), !=,
                   swoop_ui_timeline_color (ui, swoop_when_point (ui, 2, 0.7)));
  swoop_ui_screenshot (ui, "particle-row");
}

static void
test_spread_is_edited_whole (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LATE_SHIP);

  add_to (ui, "a", "dust");
  swoop_ui_enter (ui->window, "emit-count", "7");
  swoop_ui_key ("v");
  swoop_ui_enter (ui->window, "emit-angle", "0");
  swoop_at_drag (ui, 204, 300, 100, 180);
  for (guint i = 0; i < 3; i++)
    {
      const SwoopEmit *emit = &swoop_actor_event (swoop_scene_actor (swoop_ui_scene (ui), i), 0)->emit;

      g_assert_cmpuint (emit->count, ==, 7);
      g_assert_cmpfloat (emit->angle, ==, -90);
    }

  /* Only a whole actor can be a template. */
  swoop_ui_pick (ui, "a");
  swoop_ui_find (ui->window, "actor-template");
  swoop_ui_pick (ui, "on");
  g_assert_null (swoop_ui_lookup (ui->window, "actor-template"));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/emitters/presets", test_presets);
  g_test_add_func ("/emitters/moves", test_moves);
  g_test_add_func ("/emitters/deleting", test_deleting);
  g_test_add_func ("/emitters/handles", test_handles);
  g_test_add_func ("/emitters/inspector", test_inspector);
  g_test_add_func ("/emitters/timeline", test_timeline);
  g_test_add_func ("/emitters/spread-is-edited-whole", test_spread_is_edited_whole);
  return g_test_run ();
}
