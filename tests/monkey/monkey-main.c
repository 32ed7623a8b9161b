/* Usage: with-display monkey SEED STEPS */
#include "tests/monkey/monkey.h"

#include "tests/support/swoop-test-dialogs.h"

#define STEPS_BETWEEN_PREVIEWS 25
#define STEPS_BETWEEN_UNDOING 125

GRand *monkey_rand;

/* By seed. NULL is an empty project. */
static const char *const projects[] = {
  NULL,
  "examples/levels/archipelago.swoop",
  "examples/levels/lighthouse.swoop",
  "examples/starts/boss.swoop",
  "examples/cutscene.swoop",
  "examples/levels/archipelago.swoop",
  "examples/levels/lighthouse.swoop",
  "examples/patrol.swoop",
};

/* g_print() would make each call a line of TAP. */
static void
print_plainly (const char *text)
{
  (void) fputs (text, stdout);
  (void) fflush (stdout);
}

/* No reference to the window is kept, so that closing it frees all that it would for a person. */
static void
open_window (const char *project)
{
  SwoopWindow *window = swoop_window_new (GTK_APPLICATION (g_application_get_default ()));

  g_print ("open %s\n", project ? project : "an empty project");
  gtk_window_set_default_size (GTK_WINDOW (window), 1100, 700);
  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_activate_action (GTK_WIDGET (window), "file.new", NULL);
  if (project != NULL)
    swoop_window_open (window, swoop_ui_scratch (project));
  swoop_ui_wait_for_window (GTK_WIDGET (window));
}

int
main (int argc, char **argv)
{
  guint64 seed, steps;
  guint scenes = 0;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXUINT32, &seed, NULL) ||
      !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT, &steps, NULL))
    {
      g_printerr ("Usage: monkey SEED STEPS\n");
      return EXIT_FAILURE;
    }
  monkey_stay_home ();
  swoop_ui_init (&argc, &argv);
  g_set_print_handler (print_plainly);
  /* Its window is libadwaita's, and has links to the web. */
  g_action_map_remove_action (G_ACTION_MAP (g_application_get_default ()), "about");
  /* A minimised window paints no frame to wait for. */
  g_object_set (gtk_settings_get_default (), "gtk-titlebar-right-click", "none", "gtk-decoration-layout",
                ":close", NULL);
  monkey_furnish_home ();
  monkey_begin_checks ();
  monkey_rand = g_rand_new_with_seed ((guint32) seed);

  for (guint step = 1; step <= steps; step++)
    {
      if (monkey_find_front_window () == NULL)
        open_window (projects[seed % G_N_ELEMENTS (projects)]);
      g_print ("%u [%.1f s] ", step, (double) clock () / CLOCKS_PER_SEC);
      monkey_step (monkey_find_front_window ());
      scenes += monkey_check_saving ();
      if (step % STEPS_BETWEEN_PREVIEWS == 0)
        monkey_check_previews ();
      if (step % STEPS_BETWEEN_UNDOING == 0 || step == steps)
        monkey_check_history ();
    }
  g_print ("Seed %u: all held through %u steps and %u scenes\n", (guint) seed, (guint) steps, scenes);
  return EXIT_SUCCESS;
}
