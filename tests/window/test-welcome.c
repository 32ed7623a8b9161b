/* The welcome view, the preferences, and what one window hands on to the next. */
#include "app/common/swoop-settings.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"

/* The window that starting Swoop again opens. */
static SwoopUi *
start_again (void)
{
  SwoopUi *ui = g_new (SwoopUi, 1);

  g_application_activate (g_application_get_default ());
  ui->window =
      g_object_ref (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))->data);
  ui->editor = swoop_window_get_editor (SWOOP_WINDOW (ui->window));
  ui->document = swoop_editor_get_document (ui->editor);
  ui->playback = swoop_editor_get_playback (ui->editor);
  swoop_ui_wait_for_window (ui->window);
  return ui;
}

static void
test_examples_and_presets (void)
{
  static const char *const examples[][2] = { { "Shooter Wave", "'Raider'" }, { "Patrol", "'Guard'" },
                                             { "Cutscene", "'Camera'" },     { "Shooter Stage", "'Turret'" },
                                             { "Lighthouse", "'Keeper'" },   { "First Flight", "'Hopper'" } };
  g_autoptr (SwoopUi) ui = NULL;

  swoop_ui_close (swoop_ui_open (NULL));
  ui = start_again ();
  g_assert_true (swoop_playback_is_playing (ui->playback));
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (swoop_ui_canvas (ui))));
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      GtkWidget *picture = swoop_ui_find (
          gtk_widget_get_parent (swoop_ui_click_on (ui->window, examples[i][0])), "GtkPicture");

      swoop_assert_saved (ui, examples[i][1]);
      g_assert_cmpint (swoop_editor_shows (ui->editor, SWOOP_VIEW_CAMERA), ==,
                       g_str_equal (examples[i][0], "Shooter Stage"));
      g_assert_true (swoop_playback_is_playing (ui->playback));
      g_assert_null (swoop_document_get_path (ui->document));
      swoop_ui_wait_until (gtk_picture_get_paintable (GTK_PICTURE (picture)) != NULL);
    }
  swoop_ui_screenshot (ui, "welcome");
  swoop_ui_pick (ui, "Hopper");
  swoop_ui_find (ui->window, "actor-name");

  swoop_ui_choose (ui, "main_menu_button", "Examples and Recent Files");
  swoop_ui_click_on (ui->window, "Phone");
  g_assert_cmpuint (swoop_ui_scene (ui)->actors->len, ==, 0);
  g_assert_cmpstr (swoop_ui_shown (ui, "stage-width"), ==, "720");
}

static void
test_starting_points (void)
{
  static const char *const starts[][2] = {
    { "A wave", "'Raider'" },     { "A patrol", "'Guard'" }, { "A platform", "'Platform'" },
    { "A cutscene", "'follow'" }, { "A boss", "'Flee'" },
  };
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  GtkWidget *welcome;
  graphene_rect_t bounds;

  swoop_ui_choose (ui, "main_menu_button", "Examples and Recent Files");
  welcome = swoop_ui_find (ui->window, "SwoopWelcome");
  g_assert_true (gtk_widget_compute_bounds (swoop_ui_find (ui->window, "starting_points"), welcome, &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (welcome));
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      swoop_ui_click_on (ui->window, starts[i][0]);
      swoop_assert_saved (ui, starts[i][1]);
      g_assert_null (swoop_document_get_path (ui->document));
      g_assert_true (swoop_playback_is_playing (ui->playback));
      swoop_ui_pass_time (3);
      swoop_ui_screenshot (ui, starts[i][0]);
    }
}

static void
test_recent_files (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas ("'actors': [{'name': 'kept'}]");
  const char *path = swoop_ui_scratch ("<b>one & two.swoop");

  g_assert_true (swoop_document_save (ui->document, swoop_ui_scratch ("gone.swoop"), NULL));
  g_assert_true (swoop_document_save (ui->document, path, NULL));
  g_assert_no_errno (remove (swoop_ui_scratch ("gone.swoop")));
  swoop_ui_key ("<Control>n");
  swoop_ui_choose (ui, "main_menu_button", "Examples and Recent Files");
  g_assert_null (swoop_ui_lookup (ui->window, "gone.swoop"));
  swoop_ui_click_on (ui->window, "<b>one & two.swoop");
  swoop_ui_wait_until (g_strcmp0 (swoop_document_get_path (ui->document), path) == 0);
  swoop_ui_find (ui->window, "stage-width");
}

static void
test_preferences (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas ("'actors': [{'name': 'kept'}]"), next = NULL;
  g_auto (GStrv) recent = NULL;
  GtkWidget *dialog;

  g_assert_true (swoop_document_save (ui->document, swoop_ui_scratch ("last.swoop"), NULL));
  swoop_ui_key ("<Control>comma");
  dialog = swoop_ui_wait_for_dialog (ui);
  swoop_ui_choose_in (dialog, "style", "Dark");
  swoop_ui_wait_until (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  swoop_ui_click_on (dialog, "hints");
  g_assert_null (swoop_ui_lookup (ui->window, "hint"));
  swoop_ui_choose_in (dialog, "start-with", "The Last Project");
  swoop_ui_screenshot (ui, "preferences");
  next = start_again ();
  swoop_ui_wait_until (swoop_ui_scene (next)->actors->len == 1);
  g_clear_pointer (&next, swoop_ui_close);

  swoop_ui_wait_for_window (dialog);
  swoop_ui_click_on (dialog, "forget");
  recent = swoop_list_recent_files ();
  g_assert_null (recent[0]);
}

enum
{
  LIST,
  SIDE,
  TIMELINE,
  WINDOW,
  N_SIZES
};

static void
measure (SwoopUi *ui, int *sizes)
{
  sizes[LIST] = gtk_widget_get_width (swoop_ui_find (ui->window, "outliner_slot"));
  sizes[SIDE] = gtk_widget_get_width (swoop_ui_find (ui->window, "side"));
  sizes[TIMELINE] = gtk_widget_get_height (swoop_ui_find (ui->window, "timeline_slot"));
  sizes[WINDOW] = gtk_widget_get_width (ui->window);
}

static void
test_size_and_panes (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  GtkWidget *panes = swoop_ui_find (ui->window, "panes");
  int first[N_SIZES], dragged[N_SIZES], next[N_SIZES], right, bottom;

  measure (ui, first);
  right = first[WINDOW] - first[SIDE] - 1;
  bottom = gtk_widget_get_height (panes) - first[TIMELINE] - 1;
  swoop_ui_key ("g");
  swoop_ui_drag (panes, first[LIST], 100, first[LIST] + 30, 100);
  swoop_ui_drag (panes, right, 100, right - 40, 100);
  swoop_ui_drag (panes, 500, bottom, 500, bottom - 50);
  measure (ui, dragged);
  swoop_ui_close (g_steal_pointer (&ui));

  ui = start_again ();
  measure (ui, next);
  for (int i = 0; i < N_SIZES; i++)
    {
      g_assert_true (i == WINDOW || dragged[i] > first[i]);
      g_assert_cmpint (next[i], ==, dragged[i]);
    }
  g_assert_true (swoop_editor_shows (ui->editor, SWOOP_VIEW_GRID));
}

static void
test_timeline_starts_tall (void)
{
  g_autoptr (SwoopUi) ui = NULL;
  int sizes[N_SIZES];

  swoop_ui_close (swoop_ui_open (NULL));
  g_settings_reset (swoop_get_settings (), "timeline-height");
  ui = start_again ();
  measure (ui, sizes);
  swoop_ui_screenshot (ui, "welcome-tall-timeline");
  g_assert_cmpint (sizes[TIMELINE], >, gtk_widget_get_height (swoop_ui_find (ui->window, "panes")) / 3);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/welcome/examples-and-presets", test_examples_and_presets);
  g_test_add_func ("/welcome/starting-points", test_starting_points);
  g_test_add_func ("/welcome/recent-files", test_recent_files);
  g_test_add_func ("/welcome/preferences", test_preferences);
  g_test_add_func ("/welcome/size-and-panes", test_size_and_panes);
  g_test_add_func ("/welcome/timeline-starts-tall", test_timeline_starts_tall);
  return g_test_run ();
}
