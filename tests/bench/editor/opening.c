/* How soon the real window shows a project of 10,000 paths, and how long it ever keeps a person waiting while
 * it compiles and draws the rest. */
#include "model/project/swoop-project.h"
#include "tests/bench/editor/cpu-time.h"
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-crowd.h"

#define PATHS 10000
#define SEGMENTS 20
#define BEAT_MILLISECONDS 5

typedef struct
{
  gint64 start;
  double start_cpu;
  gint64 last_beat;
  gint64 longest_wait; /* between two beats, since the last row */
} Watch;

/* It has the priority of input, so it waits as long as a click would. */
static gboolean
beat (gpointer data)
{
  Watch *watch = data;
  gint64 now = g_get_monotonic_time ();

  watch->longest_wait = MAX (watch->longest_wait, now - watch->last_beat);
  watch->last_beat = now;
  return G_SOURCE_CONTINUE;
}

static void
take_turn (Watch *watch)
{
  swoop_ui_spin (watch->start, "the project has opened");
}

static void
report (Watch *watch, const char *what)
{
  beat (watch);
  g_print ("| %s | %.2f | %.2f | %.0f |\n", what,
           (double) (g_get_monotonic_time () - watch->start) / G_USEC_PER_SEC,
           (cpu_time () - watch->start_cpu) / 1000, (double) watch->longest_wait / 1000);
  watch->longest_wait = 0;
}

static void
note_paint (gboolean *painted)
{
  *painted = TRUE;
}

static void
await_paint (Watch *watch, SwoopUi *ui)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (ui->window);
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_paint), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    take_turn (watch);
  g_signal_handler_disconnect (clock, handler);
}

static void
write_project (const char *path, SwoopRepeat repeat)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_crowd (PATHS, SEGMENTS, swoop_test_write_sprite (g_get_home_dir ()));

  for (guint i = 0; i < PATHS; i++)
    ((SwoopActor *) swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, i))->repeat = repeat;
  g_assert_true (swoop_project_save (scene, path, NULL));
}

static void
measure (const char *heading, SwoopRepeat repeat)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "crowd.swoop", NULL);
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  SwoopCanvas *canvas = swoop_ui_canvas (ui);
  Watch watch;
  guint beats;

  write_project (path, repeat);
  g_print ("| %s | s | CPU s | Longest wait in that step, ms |\n|---|---:|---:|---:|\n", heading);
  watch = (Watch){ g_get_monotonic_time (), cpu_time (), g_get_monotonic_time () };
  beats = g_timeout_add (BEAT_MILLISECONDS, beat, &watch);
  swoop_window_open (SWOOP_WINDOW (ui->window), path);
  while (swoop_ui_scene (ui)->paths->len == 0)
    take_turn (&watch);
  await_paint (&watch, ui);
  report (&watch, "It can be edited");
  while (swoop_document_get_preview (ui->document)->pending_count > 0)
    take_turn (&watch);
  await_paint (&watch, ui);
  report (&watch, "Every actor plays");
  while (!swoop_canvas_is_exact (canvas))
    take_turn (&watch);
  report (&watch, "Every path is drawn");
  g_source_remove (beats);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  measure ("Opening 10,000 paths, until", SWOOP_REPEAT_LOOP);
  if (argc > 1) /* for profiling */
    return EXIT_SUCCESS;
  g_print ("\n");
  measure ("The same with ping-pong, until", SWOOP_REPEAT_PING_PONG);
  return EXIT_SUCCESS;
}
