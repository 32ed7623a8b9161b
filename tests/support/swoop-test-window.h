/* Drives the real window with real pointer and key events, sent through the X server's XTest extension. Every
 * call returns once the application has handled the events and drawn. */
#pragma once

#include "app/window/swoop-window.h"
#include "tests/support/swoop-test-scenes.h"

typedef struct
{
  GtkWidget *window;
  SwoopEditor *editor;
  SwoopDocument *document;
  SwoopPlayback *playback;
} SwoopUi;

/* Instead of g_test_init(). It stops the clock, so nothing plays, records or autosaves until
 * swoop_ui_pass_time(). */
void swoop_ui_init (int *argc, char ***argv);

/* Opens a focused window on @scene, which may be NULL, never through its camera. It is 1280 × 800, or
 * $SWOOP_WINDOW_SIZE, as in 1024x640; it is dark if $SWOOP_DARK is set. */
SwoopUi *swoop_ui_open (const SwoopScene *scene);
void swoop_ui_close (SwoopUi *ui);

/* Waits until @window has finished opening any file, is on screen and has the keyboard. */
void swoop_ui_wait_for_window (GtkWidget *window);

/* Waits for a visible window other than @ui's, such as a dialog, and returns it once it has the keyboard. */
GtkWidget *swoop_ui_wait_for_dialog (SwoopUi *ui);

/* The mapped widget under @root, popovers included, whose widget name, template id, type name, action name,
 * tooltip or label text is @key. swoop_ui_find() waits for it and fails if it does not come. */
GtkWidget *swoop_ui_lookup (GtkWidget *root, const char *key);
GtkWidget *swoop_ui_find (GtkWidget *root, const char *key);

/* Points are in the widget's coordinates, rounded to whole pixels. Buttons 4 to 7 scroll up, down, left,
 * right. */
void swoop_ui_move (GtkWidget *widget, double x, double y);
void swoop_ui_fling (GtkWidget *widget, double x, double y); /* a move that does not wait */
void swoop_ui_flick (guint button);                          /* a click that does not wait */
void swoop_ui_tap (const char *accelerator);                 /* a key that does not wait */
void swoop_ui_flush (void);                                  /* sends those, still without waiting */
void swoop_ui_press (guint button);
void swoop_ui_release (guint button);
void swoop_ui_click (GtkWidget *widget, double x, double y, guint button);
void swoop_ui_double_click (GtkWidget *widget, double x, double y);
void swoop_ui_drag (GtkWidget *widget, double from_x, double from_y, double to_x, double to_y);

/* Scrolls the widget found by swoop_ui_find() into view and clicks its centre. */
GtkWidget *swoop_ui_click_on (GtkWidget *root, const char *key);

/* @accelerator is as for gtk_accelerator_parse(), such as "<Control>z". @text is ASCII. */
void swoop_ui_key (const char *accelerator);
void swoop_ui_type (const char *text);
void swoop_ui_hold (guint keyval, gboolean down);

/* Clicks the entry or spin button @key, replaces its text and presses Enter. */
void swoop_ui_enter (GtkWidget *root, const char *key, const char *text);

/* Handles whatever is pending and draws a frame. */
void swoop_ui_settle (void);

/* Steps the clock, and draws a frame at the new time. */
void swoop_ui_pass_time (double seconds);

/* The colour that @widget draws at a point, as 0xrrggbb. */
guint32 swoop_ui_color (GtkWidget *widget, double x, double y);

/* Writes $SWOOP_SCREENSHOTS/@name.png of the window and what covers it, if that variable is set. */
void swoop_ui_screenshot (SwoopUi *ui, const char *name);

/* One turn of a wait; fails the test after a generous deadline. */
void swoop_ui_spin (gint64 since, const char *condition);

#define swoop_ui_wait_until(condition) \
  for (gint64 waiting_since = g_get_monotonic_time (); !(condition);) \
  swoop_ui_spin (waiting_since, #condition)

static inline const SwoopScene *
swoop_ui_scene (SwoopUi *ui)
{
  return swoop_document_get_scene (ui->document);
}

static inline const SwoopSelection *
swoop_ui_selection (SwoopUi *ui)
{
  return swoop_document_get_selection (ui->document);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopUi, swoop_ui_close)
