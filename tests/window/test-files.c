/* From the first window to a game: new, save, open, export and close, through the real dialogs. */
#include "tests/support/swoop-test-art.h"
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-dialogs.h"

#define LINE "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 500, 'y': 100}]}]"

static const char *
read_label (SwoopUi *ui, const char *name)
{
  return gtk_label_get_text (GTK_LABEL (swoop_ui_find (ui->window, name)));
}

static void
draw_and_key (SwoopUi *ui)
{
  swoop_ui_reset_view (ui);
  swoop_at_click (ui, 100, 100);
  swoop_at_click (ui, 300, 100);
  swoop_at_drag (ui, 500, 250, 500, 330);
  swoop_ui_key ("Return");
  swoop_ui_key ("k");
  swoop_at_click (ui, 200, 100);
  swoop_at_drag (ui, 200, 100, 260, 100);
  swoop_ui_key ("v");
  swoop_at_drag (ui, 100, 100, 450, 160);
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), >, 1);
}

/* An export is shrunk within the tolerance, and both it and the preview are rounded to the digits shown. */
static const struct
{
  const char *label, *printed;
  double allowance;
} readouts[] = {
  { "pose-x", " x ", 0.01 + 0.01 },
  { "pose-y", " y ", 0.01 + 0.01 },
  { "pose-rotation", " rotation ", 0.05 + 0.1 },
};

static void
test_end_to_end (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  g_autofree char *drawn = NULL, *reopened = NULL, *printed = NULL, *time = NULL;
  double shown[G_N_ELEMENTS (readouts)];
  const char *command[] = { g_getenv ("SWOOP_PLAY"), swoop_ui_scratch ("flight.swoopm"), NULL, NULL };

  swoop_ui_key ("<Control>n");
  draw_and_key (ui);
  drawn = swoop_test_scene_text (swoop_ui_scene (ui));
  command[2] = time = g_strdup_printf ("%.17g", swoop_playback_get_time (ui->playback));
  for (guint i = 0; i < G_N_ELEMENTS (readouts); i++)
    shown[i] = g_ascii_strtod (read_label (ui, readouts[i].label), NULL);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (ui->window)), ==, "• Untitled");

  swoop_ui_key ("<Control>s");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("flight"));
  swoop_ui_wait_for_window (ui->window);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (ui->window)), ==, "flight");
  swoop_ui_key ("<Control>n");
  g_assert_cmpuint (swoop_ui_scene (ui)->paths->len, ==, 0);
  swoop_ui_click_on (ui->window, "file.open");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("flight.swoop"));
  swoop_ui_wait_for_window (ui->window);
  reopened = swoop_test_scene_text (swoop_ui_scene (ui));
  g_assert_cmpstr (reopened, ==, drawn);

  swoop_ui_key ("<Control>e");
  swoop_ui_click_on (swoop_ui_wait_for_dialog (ui), "Other");
  swoop_ui_click_on (swoop_ui_wait_for_dialog (ui), "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("flight.swoopm"));
  swoop_ui_find (ui->window, "Exported “flight.swoopm”");
  g_assert_true (
      g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &printed, NULL, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (readouts); i++)
    {
      const char *number = strstr (printed, readouts[i].printed) + strlen (readouts[i].printed);

      g_assert_cmpfloat_with_epsilon (g_ascii_strtod (number, NULL), shown[i], readouts[i].allowance);
    }
}

static void
test_bad_files (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINE);

  swoop_at_drag (ui, 300, 100, 300, 150);
  g_assert_true (
      g_file_set_contents (swoop_ui_scratch ("bad.swoop"), "{\"swoop\": 1,\n\"paths\": [\n}", -1, NULL));
  swoop_ui_key ("<Control>o");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("bad.swoop"));
  swoop_ui_answer (ui, "Could Not Open “bad.swoop”", "line 3, *", "Close");

  g_assert_true (g_file_set_contents (swoop_ui_scratch ("bad.swoop"),
                                      "{\"swoop\": 1, \"actors\": [{\"name\": \"a\", \"path\": \"<i>\"}]}",
                                      -1, NULL));
  swoop_window_open (SWOOP_WINDOW (ui->window), swoop_ui_scratch ("bad.swoop"));
  swoop_ui_answer (ui, "Could Not Open “bad.swoop”", "actors[0].path: *“<i>”", "Close");
  swoop_assert_nodes (ui, 0, "100,150 500,150");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Move");

  g_assert_true (
      g_file_set_contents (swoop_ui_scratch ("odd.swoop"), "{\"swoop\": 1, \"mood\": 3}", -1, NULL));
  swoop_window_open (SWOOP_WINDOW (ui->window), swoop_ui_scratch ("odd.swoop"));
  swoop_ui_click_on (swoop_ui_wait_for_dialog (ui), "Discard");
  swoop_ui_answer (ui, "The Project Has Warnings", "mood: *", "Close");
}

static void
test_unsaved_work (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINE);
  g_autoptr (SwoopScene) scene = swoop_scene_ref (swoop_ui_scene (ui));
  g_autofree char *text = NULL;

  swoop_document_replace (ui->document, scene, swoop_ui_scratch ("gone/work.swoop"));
  swoop_ui_reset_view (ui);
  swoop_at_drag (ui, 300, 100, 300, 150);
  swoop_ui_key ("<Control>n");
  swoop_ui_answer (ui, "Save Changes?", "“work” has changes*", "Cancel");
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control>w");
  swoop_ui_answer (ui, "Save Changes?", "*", "Save");
  swoop_ui_answer (ui, "Could Not Save the Project", "*gone/work.swoop*", "Close");
  swoop_ui_wait_for_window (ui->window);
  g_assert_true (swoop_document_is_modified (ui->document));

  swoop_ui_key ("<Control><Shift>s");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("work.swoop"));
  swoop_ui_wait_for_window (ui->window);
  g_assert_false (swoop_document_is_modified (ui->document));
  swoop_ui_key ("Down");
  swoop_ui_key ("<Control>q");
  swoop_ui_answer (ui, "Save Changes?", "*", "Save");
  swoop_ui_wait_until (!gtk_widget_get_mapped (ui->window));
  g_assert_true (g_file_get_contents (swoop_ui_scratch ("work.swoop"), &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "{\"x\": 100, \"y\": 151}"));
}

static void
test_first_window (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  SwoopUi ui = { 0 };

  g_application_activate (G_APPLICATION (application));
  ui.window = GTK_WIDGET (gtk_application_get_active_window (application));
  ui.editor = swoop_window_get_editor (SWOOP_WINDOW (ui.window));
  swoop_ui_wait_for_window (ui.window);
  g_assert_true (SWOOP_IS_CANVAS (gtk_root_get_focus (GTK_ROOT (ui.window))));
  swoop_ui_pass_time (0.25);
  g_assert_cmpfloat (swoop_editor_get_time (ui.editor), ==, 0.25);
  swoop_ui_key ("<Control>w");
  swoop_ui_wait_until (gtk_application_get_windows (application) == NULL);
}

/* Unlike the other tests, this one holds no reference that would keep the window in memory. */
static void
test_answer_frees_window (void)
{
  g_autofree SwoopUi *ui = swoop_ui_open_canvas (LINE);
  g_autoptr (GtkWidget) question = NULL;

  swoop_at_drag (ui, 300, 100, 300, 150);
  g_object_add_weak_pointer (G_OBJECT (ui->window), (gpointer *) &ui->window);
  g_object_unref (ui->window);
  swoop_ui_key ("<Control>w");
  question = g_object_ref (swoop_ui_wait_for_dialog (ui));
  swoop_ui_click_on (question, "Discard");
  swoop_ui_wait_until (ui->window == NULL);
  g_assert_null (gtk_window_get_transient_for (GTK_WINDOW (question)));
}

static void
test_closing_frees_project (void)
{
  SwoopUi *ui = swoop_ui_open (NULL);
  const char *path = swoop_test_write_json (swoop_ui_scratch ("freed.swoop"), "{'swoop': 1, " LINE "}");
  gpointer document = ui->document;

  swoop_window_open (SWOOP_WINDOW (ui->window), path);
  swoop_ui_wait_until (swoop_document_get_path (document) != NULL);
  swoop_ui_settle ();
  g_object_add_weak_pointer (document, &document);
  swoop_ui_close (ui);
  swoop_ui_wait_until (document == NULL);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/files/first-window", test_first_window);
  g_test_add_func ("/files/end-to-end", test_end_to_end);
  g_test_add_func ("/files/bad-files", test_bad_files);
  g_test_add_func ("/files/unsaved-work", test_unsaved_work);
  g_test_add_func ("/files/answer-frees-window", test_answer_frees_window);
  g_test_add_func ("/files/closing-frees-project", test_closing_frees_project);
  return g_test_run ();
}
