/* A monkey that uses the application at random. All that it chooses comes from one seed. */
#pragma once

#include "tests/support/swoop-test-display.h"

extern GRand *monkey_rand;

static inline guint
monkey_below (guint count)
{
  return (guint) g_rand_int_range (monkey_rand, 0, (gint32) count);
}

static inline gboolean
monkey_chance (double probability)
{
  return g_rand_double (monkey_rand) < probability;
}

#define MONKEY_PICK(table) ((table)[monkey_below (G_N_ELEMENTS (table))])

/* From now on, this thread and those that it starts can write only in the home folder, and run no program. */
void monkey_stay_home (void);

/* Copies the examples to "examples" in the home folder, and the tests' files to "data". */
void monkey_furnish_home (void);

/* The window that a person would use next: a modal one, or else the active one. NULL if none is open. */
GtkWidget *monkey_find_front_window (void);

/* The innermost popover that is open in @window and takes its input, or else @window. */
GtkWidget *monkey_find_front_surface (GtkWidget *window);

/* A random widget under @root that @wanted accepts, scrolled into view; or NULL. The caller releases it. */
GtkWidget *monkey_pick_widget (GtkWidget *root, gboolean (*wanted) (GtkWidget *widget));

/* A point of the screen on @widget. On the canvas and the timeline, each kind of handle is equally likely. */
SwoopVec monkey_aim (GtkWidget *widget);

/* Does one thing to @window, and prints what. */
void monkey_step (GtkWidget *window);

/* Call it before a project is opened. */
void monkey_begin_checks (void);

/* If one of GTK's own menus opens while a button is down, GTK warns that it has lost count of the press. */
void monkey_excuse_miscount (gboolean excused);

/* Each fails unless its rule holds in every window. The first returns how many scenes were new to it. */
guint monkey_check_saving (void);
void monkey_check_previews (void); /* what is shown is what the saved file would play */
void monkey_check_history (void);

/* Fails if a drag on @widget goes on although the button is up. */
void monkey_check_release (GtkWidget *widget);
