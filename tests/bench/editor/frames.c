/* What a frame costs in the real window, driven by real events, beside a plain GtkDrawingArea. Arguments name
 * the rows to measure, for profiling, and $SWOOP_BENCH_QUICK takes a fifth of the frames. */
#include "app/window/swoop-play-window.h"
#include "model/base/swoop-clock.h"
#include "tests/bench/editor/cpu-time.h"
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-level.h"
#include "tests/support/swoop-test-panels.h"
#include "tests/support/swoop-test-scenes.h"
#include "tests/support/swoop-test-timeline.h"

#include <glib/gstdio.h>

#define PATHS 1000
#define SEGMENTS 20
#define PATHS_IN_A_GROUP 10
#define LONG_PATH_NODES 10000

#define STEP 16
#define FRAMES 200
#define KEY_FRAMES 40
#define SLOW_FRAMES 20
#define OPENINGS 3

typedef struct
{
  double median, worst;
} Cost;

typedef struct
{
  SwoopUi *ui;
  GtkWidget *widget; /* that gets the events */
  SwoopVec at;
  gboolean changed, painted;
  const char *key,
      *key_before; /* the second is pressed before each frame but the first, and is not counted */
} Run;

typedef void (*Step) (Run *run, guint frame);

static void
note_change (Run *run)
{
  run->changed = TRUE;
}

static void
note_paint (Run *run)
{
  run->painted = run->changed;
}

/* Each frame is counted from the event to the end of the painting that shows its effect, whatever else the
 * process does meanwhile. @signal of @source is that effect. */
static Cost
measure (Run *run, Step step, guint frames, gpointer source, const char *signal)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (run->widget);
  gulong change = g_signal_connect_swapped (source, signal, G_CALLBACK (note_change), run);
  gulong paint = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_paint), run);
  g_autofree double *costs = g_new (double, frames);

  if (g_getenv ("SWOOP_BENCH_QUICK") != NULL)
    frames /= 5;
  for (guint frame = 0; frame < frames; frame++)
    {
      double before;

      if (run->key_before != NULL && frame > 0)
        swoop_ui_key (run->key_before);
      before = cpu_time ();
      run->changed = run->painted = FALSE;
      if (step != NULL)
        step (run, frame);
      while (!run->painted)
        g_main_context_iteration (NULL, TRUE);
      costs[frame] = cpu_time () - before;
    }
  g_signal_handler_disconnect (source, change);
  g_signal_handler_disconnect (clock, paint);
  return (Cost){ percentile (costs, frames, 50), percentile (costs, frames, 99) };
}

typedef struct
{
  const SwoopPreview *preview;
  SwoopView view;
  cairo_surface_t *sprite;
  double time;
} Plain;

static void
draw_plain (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Plain *plain = data;
  const SwoopScene *scene = plain->preview->scene;

  plain->time += 1 / scene->stage.fps;
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  swoop_view_push (&plain->view, cr);
  cairo_set_line_width (cr, 1.6 / plain->view.zoom);
  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      cairo_move_to (cr, swoop_path_node (path, 0)->position.x, swoop_path_node (path, 0)->position.y);
      for (guint n = 0; n < swoop_path_count_segments (path); n++)
        {
          SwoopCubic cubic = swoop_path_get_segment (path, n).cubic;

          cairo_curve_to (cr, cubic.p[1].x, cubic.p[1].y, cubic.p[2].x, cubic.p[2].y, cubic.p[3].x,
                          cubic.p[3].y);
        }
      swoop_set_color (cr, swoop_color_parse (swoop_palette[i % SWOOP_N_PALETTE_COLORS]), 0.8);
      cairo_stroke (cr);
    }
  for (guint i = 0; i < scene->actors->len; i++)
    {
      SwoopPose pose = swoop_preview_actor_pose (swoop_preview_actor (plain->preview, i), plain->time);

      cairo_save (cr);
      cairo_translate (cr, pose.x, pose.y);
      cairo_rotate (cr, swoop_radians (pose.rotation));
      cairo_set_source_surface (cr, plain->sprite, -16, -16);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

static void
redraw (Run *run, guint frame)
{
  gtk_widget_queue_draw (run->widget);
}

/* In a window of its own that is just the size of the canvas, with the same view. */
static Cost
measure_baseline (Run *run)
{
  Plain plain = {
    swoop_document_get_preview (run->ui->document), *swoop_canvas_get_view (swoop_ui_canvas (run->ui)),
    cairo_image_surface_create_from_png (swoop_scene_actor (swoop_ui_scene (run->ui), 0)->look.sprite.file)
  };
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", (int) plain.view.size.x,
                                  "content-height", (int) plain.view.size.y, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "child", area, NULL);
  Cost cost;

  gtk_window_present (GTK_WINDOW (window));
  swoop_ui_wait_for_window (window);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_plain, &plain, NULL);
  run->widget = area;
  cost = measure (run, redraw, SLOW_FRAMES, gtk_widget_get_frame_clock (area), "paint");
  gtk_window_destroy (GTK_WINDOW (window));
  cairo_surface_destroy (plain.sprite);
  swoop_ui_wait_for_window (run->ui->window);
  return cost;
}

static void
pass_a_frame (Run *run, guint frame)
{
  swoop_clock_advance (G_USEC_PER_SEC / 60);
}

/* With the pointer over the canvas, which must keep finding what is under it. */
static Cost
measure_playing (Run *run)
{
  Cost cost;

  swoop_ui_move (run->widget, run->at.x, run->at.y);
  swoop_ui_key ("space");
  cost = measure (run, pass_a_frame, FRAMES, run->ui->playback, "moved");
  swoop_ui_key ("space");
  return cost;
}

static Cost
measure_full_screen (Run *run)
{
  GtkWidget *window;
  Cost cost;

  swoop_ui_key ("F5");
  window = swoop_ui_wait_for_dialog (run->ui);
  run->widget = swoop_ui_find (window, "picture");
  swoop_ui_wait_until (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  swoop_ui_settle ();
  cost = measure (run, pass_a_frame, FRAMES, swoop_play_window_get_playback (SWOOP_PLAY_WINDOW (window)),
                  "moved");
  gtk_window_destroy (GTK_WINDOW (window));
  swoop_ui_wait_for_window (run->ui->window);
  return cost;
}

static Cost
measure_looking (Run *run)
{
  Cost cost;

  g_object_set (run->ui->editor, "look-through", TRUE, NULL);
  swoop_ui_settle ();
  swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (run->ui)));
  cost = measure_playing (run);
  g_object_set (run->ui->editor, "look-through", FALSE, NULL);
  return cost;
}

/* Out and back, in steps too long for snapping to hold a node still. */
static void
sweep (Run *run, guint frame)
{
  double way = frame % 20 < 10 ? 1 : -1;

  run->at = swoop_vec_step (run->at, swoop_vec (STEP, 1), way);
  swoop_ui_fling (run->widget, run->at.x, run->at.y);
  swoop_ui_flush ();
}

/* The press and the first movement, which is under the threshold of some drags, are not counted. */
static Cost
measure_drag (Run *run, guint button, guint frames, gpointer source, const char *signal)
{
  Cost cost;

  swoop_ui_move (run->widget, run->at.x, run->at.y);
  swoop_ui_press (button);
  run->at.x += STEP;
  swoop_ui_move (run->widget, run->at.x, run->at.y);
  cost = measure (run, sweep, frames, source, signal);
  swoop_ui_release (button);
  return cost;
}

static Cost
measure_scrubbing (Run *run)
{
  run->widget = swoop_ui_timeline (run->ui)->widget;
  run->at = swoop_when_point (run->ui, SWOOP_ON_RULER, 1);
  return measure_drag (run, GDK_BUTTON_PRIMARY, FRAMES, run->ui->playback, "moved");
}

static Cost
measure_panning (Run *run)
{
  return measure_drag (run, GDK_BUTTON_MIDDLE, FRAMES, run->widget, "notify::zoom");
}

/* Four notches in, and four out. */
static void
turn_wheel (Run *run, guint frame)
{
  swoop_ui_flick (frame % 8 < 4 ? 4 : 5);
  swoop_ui_flush ();
}

static Cost
measure_zooming (Run *run)
{
  Cost cost;

  swoop_ui_move (run->widget, run->at.x, run->at.y);
  swoop_ui_hold (GDK_KEY_Control_L, TRUE);
  cost = measure (run, turn_wheel, FRAMES, run->widget, "notify::zoom");
  swoop_ui_hold (GDK_KEY_Control_L, FALSE);
  return cost;
}

static Cost
measure_dragging (Run *run)
{
  const SwoopPath *path = swoop_scene_path (swoop_ui_scene (run->ui), 0);
  const SwoopNode *node = swoop_path_node (path, SEGMENTS / 2);
  Cost cost;

  swoop_ui_key ("n");
  swoop_document_select_item (run->ui->document, swoop_item (SWOOP_ITEM_NODE, path->info.id, node->id),
                              FALSE);
  run->at = swoop_view_to_screen (swoop_canvas_get_view (SWOOP_CANVAS (run->widget)), node->position);
  cost = measure_drag (run, GDK_BUTTON_PRIMARY, path->nodes->len < LONG_PATH_NODES ? FRAMES : SLOW_FRAMES,
                       run->ui->document, "changed");
  g_assert_cmpstr (swoop_document_get_undo_label (run->ui->document), ==, "Move Nodes");
  return cost;
}

static void
tap (Run *run, guint frame)
{
  swoop_ui_tap (run->key);
  swoop_ui_flush ();
}

/* Presses @key again and again, with @undoing_key in between and at the end. */
static Cost
measure_key (Run *run, const char *key, const char *undoing_key, gpointer changing)
{
  Cost cost;

  run->key = key;
  run->key_before = undoing_key;
  cost = measure (run, tap, KEY_FRAMES, changing, "changed");
  swoop_ui_key (undoing_key);
  return cost;
}

static Cost
measure_searching (Run *run)
{
  swoop_ui_key ("<Control>f");
  return measure_key (run, "7", "BackSpace", swoop_editor_get_tree_state (run->ui->editor));
}

static void
pick_first_group (Run *run)
{
  swoop_ui_pick (run->ui, "Wave 1");
  swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (run->ui)));
}

static Cost
measure_collapsing (Run *run)
{
  pick_first_group (run);
  return measure_key (run, "Left", "Right", swoop_editor_get_tree_state (run->ui->editor));
}

static Cost
measure_soloing (Run *run)
{
  pick_first_group (run);
  return measure_key (run, "<Shift>s", "<Shift>s", swoop_editor_get_tree_state (run->ui->editor));
}

static Cost
measure_ending_solo (Run *run)
{
  pick_first_group (run);
  swoop_ui_key ("<Shift>s");
  return measure_key (run, "<Shift>s", "<Shift>s", swoop_editor_get_tree_state (run->ui->editor));
}

static void
select_all (Run *run)
{
  swoop_ui_key ("v");
  swoop_ui_key ("<Control>a");
  g_assert_cmpuint (swoop_ui_selection (run->ui)->items->len, >=, PATHS);
  swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (run->ui)));
}

static Cost
measure_nudging (Run *run)
{
  select_all (run);
  return measure_key (run, "Right", "<Control>z", run->ui->document);
}

static Cost
measure_undoing (Run *run)
{
  select_all (run);
  swoop_ui_key ("Right");
  return measure_key (run, "<Control>z", "Right", run->ui->document);
}

/* From the file to the canvas's first exact picture, as a nudge would be without its shortcuts. */
static Cost
measure_opening (Run *run)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "crowd.swoop", NULL);
  double costs[OPENINGS];

  g_assert_true (swoop_document_save (run->ui->document, path, NULL));
  for (guint i = 0; i < OPENINGS; i++)
    {
      double before = cpu_time ();

      swoop_window_open (SWOOP_WINDOW (run->ui->window), path);
      swoop_ui_wait_for_window (run->ui->window);
      swoop_ui_wait_until (swoop_canvas_is_exact (swoop_ui_canvas (run->ui)));
      costs[i] = cpu_time () - before;
    }
  return (Cost){ percentile (costs, OPENINGS, 50), percentile (costs, OPENINGS, 99) };
}

/* With a camera that crosses the stage and zooms. */
static SwoopScene *
add_camera (SwoopScene *scene)
{
  g_autoptr (SwoopScene) filmed =
      swoop_test_scene ("'actors': [{'name': 'Camera', 'x': 600, 'y': 360, 'look': {'kind': 'camera', "
                        "'size': [1280, 720]}, 'tracks': {"
                        "'x': [{'time': 0, 'value': 0}, {'time': 4, 'value': 80}], "
                        "'zoom': [{'time': 0, 'value': 1}, {'time': 4, 'value': 1.2}]}}]");

  g_ptr_array_add (scene->actors, swoop_actor_ref (swoop_scene_actor (filmed, 0)));
  return scene;
}

static const char *const *wanted;

static gboolean
is_wanted (const char *name)
{
  return wanted[0] == NULL || g_strv_contains (wanted, name);
}

/* It is opened for the first row that needs it. */
typedef struct
{
  SwoopScene *scene;
  SwoopUi *ui;
} Subject;

static void
close_subject (Subject *subject)
{
  g_clear_pointer (&subject->ui, swoop_ui_close);
  swoop_scene_unref (subject->scene);
}

/* Prints a row, with its ratios to @baseline if that was measured. */
static Cost
report (Subject *subject, const char *name, Cost (*func) (Run *run), Cost baseline)
{
  static gboolean has_heading;
  SwoopCanvas *canvas;
  SwoopVec size;
  Cost cost;

  if (!is_wanted (name))
    return (Cost){ 0 };
  if (subject->ui == NULL)
    subject->ui = swoop_ui_open (subject->scene);
  canvas = swoop_ui_canvas (subject->ui);
  size = swoop_canvas_get_view (canvas)->size;
  if (!has_heading)
    g_print (
        "| CPU ms a frame, canvas of %.0f × %.0f | Median | 99th percentile | Median to baseline's | 99th "
        "to baseline's |\n|---|---:|---:|---:|---:|\n",
        size.x, size.y);
  has_heading = TRUE;
  swoop_canvas_fit (canvas);
  swoop_ui_settle ();
  swoop_ui_wait_until (swoop_canvas_is_exact (canvas));
  cost = func (&(Run){ subject->ui, GTK_WIDGET (canvas), swoop_vec_scale (size, 0.5) });
  g_print ("| %s | %.1f | %.1f |", name, cost.median, cost.worst);
  g_print (baseline.median > 0 ? " 1/%.1f | 1/%.1f |\n" : " | |\n", baseline.median / cost.median,
           baseline.worst / cost.worst);
  return cost;
}

/* If both were measured. */
static void
compare (const char *what, Cost cost, const char *other, Cost other_cost)
{
  if (cost.median > 0 && other_cost.median > 0)
    g_print ("| %s | %s | %.2f |\n", what, other, cost.median / other_cost.median);
}

/* In groups; each actor goes once, and they start one after another over a minute. */
static SwoopScene *
make_level (const char *sprite)
{
  SwoopScene *scene = swoop_test_crowd (PATHS, SEGMENTS, sprite);

  swoop_test_group_crowd (scene, PATHS_IN_A_GROUP);
  for (guint i = 0; i < PATHS; i++)
    {
      SwoopActor *actor = (SwoopActor *) swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, i);

      actor->repeat = SWOOP_REPEAT_ONCE;
      actor->start = 60.0 * i / PATHS;
    }
  return scene;
}

/* With 10,000 alive from the start: rings of 100 round bullets that fade, 20 a second, for 5 s each. */
static SwoopScene *
make_bullets (void)
{
  return swoop_test_scene (
      "'stage': {'duration': 60}, 'paths': [{'name': 'shot', 'nodes': [{'x': 0, 'y': 0, 'out': [200, 0]}, "
      "{'x': 350, 'y': 100}]}], "
      "'actors': [{'name': 'Bullet', 'template': true, 'path': 'shot', 'keys': [{'at': 0}, {'at': 1, "
      "'duration': 5}], "
      "'look': {'shape': 'circle', 'size': [12, 12]}, 'tracks': {'opacity': [{'time': 0, 'value': "
      "1}, {'time': 5, 'value': 0.5}]}}, "
      "{'name': 'Boss', 'x': 640, 'y': 360, 'start': -5, 'events': [{'name': 'spiral', 'time': 0, 'emit': "
      "{'actor': 'Bullet', 'count': 100, 'arc': 360, 'volleys': 1300, 'interval': 0.05, 'spin': 7}}]}]");
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("swoop-bench-XXXXXX", NULL);
  const char *sprite = swoop_test_write_sprite (folder);
  Cost none = { 0 }, baseline, playing, full_screen, scrubbing, among_many, opening, nudging, undoing,
       looking, playing_bullets, scrubbing_bullets, alone;
  Subject subject;

  swoop_ui_init (&argc, &argv);
  wanted = (const char *const *) argv + 1;
  subject = (Subject){ swoop_test_crowd (PATHS, SEGMENTS, sprite) };
  baseline = report (&subject, "Baseline", measure_baseline, none);
  playing = report (&subject, "Playing", measure_playing, baseline);
  full_screen = report (&subject, "Playing full screen", measure_full_screen, baseline);
  scrubbing = report (&subject, "Scrubbing", measure_scrubbing, baseline);
  report (&subject, "Panning", measure_panning, baseline);
  report (&subject, "Zooming", measure_zooming, baseline);
  among_many = report (&subject, "Dragging a node", measure_dragging, baseline);
  opening = report (&subject, "Opening", measure_opening, none);
  nudging = report (&subject, "Nudging everything", measure_nudging, baseline);
  undoing = report (&subject, "Undoing that", measure_undoing, baseline);
  close_subject (&subject);

  subject = (Subject){ add_camera (swoop_test_crowd (PATHS, SEGMENTS, sprite)) };
  looking = report (&subject, "Playing through a moving camera", measure_looking, baseline);
  close_subject (&subject);

  subject = (Subject){ make_level (sprite) };
  report (&subject, "Playing a level, whose paths fade", measure_playing, baseline);
  report (&subject, "Typing in the search", measure_searching, baseline);
  report (&subject, "Collapsing a group", measure_collapsing, baseline);
  report (&subject, "Soloing a group", measure_soloing, baseline);
  report (&subject, "Ending the solo", measure_ending_solo, baseline);
  close_subject (&subject);

  subject = (Subject){ make_bullets () };
  playing_bullets = report (&subject, "Playing 10,000 particles", measure_playing, baseline);
  scrubbing_bullets = report (&subject, "Scrubbing 10,000 particles", measure_scrubbing, baseline);
  close_subject (&subject);

  subject = (Subject){ swoop_test_crowd (1, SEGMENTS, sprite) };
  alone = report (&subject, "Dragging a node of the only path", measure_dragging, none);
  close_subject (&subject);
  subject = (Subject){ swoop_test_crowd (1, LONG_PATH_NODES - 1, sprite) };
  report (&subject, "Dragging a node of a path of 10,000", measure_dragging, none);
  close_subject (&subject);

  g_print ("\n| The median of | Against that of | Ratio |\n|---|---|---:|\n");
  compare ("Dragging a node", among_many, "The same on the only path", alone);
  compare ("Nudging everything", nudging, "Opening", opening);
  compare ("Undoing that", undoing, "Opening", opening);
  compare ("Playing full screen", full_screen, "Playing", playing);
  compare ("Playing through a moving camera", looking, "Playing", playing);
  compare ("Playing 10,000 particles", playing_bullets, "Playing", playing);
  compare ("Scrubbing 10,000 particles", scrubbing_bullets, "Scrubbing", scrubbing);
  return g_remove (sprite) != 0 || g_rmdir (folder) != 0;
}
