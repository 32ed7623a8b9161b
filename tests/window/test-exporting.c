/* The Export dialog, export on save, consent, and progress. */
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-dialogs.h"

#include <glib/gstdio.h>

#define LINE \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 500, 'y': 100}]}], " \
  "'actors': [{'name': 'a', 'path': 'p'}]"
#define REPLACE "Replace Files with This Export?"
#define QUESTION "Export Outside the Project’s Folder?"

static gboolean
is_idle (SwoopUi *ui)
{
  SwoopExportQueue *queue = swoop_exports_get_queue (swoop_window_get_exports (SWOOP_WINDOW (ui->window)));

  return swoop_export_queue_get_progress (queue, &(double){ 0 }) == NULL;
}

/* Opens @name in the folder "game", first writing it unless @members is NULL. */
static SwoopUi *
open_project (const char *name, const char *members)
{
  g_autofree char *file = g_build_filename (swoop_ui_scratch ("game"), name, NULL),
                  *text = g_strdelimit (g_strconcat ("{'swoop': 1, ", members, "}", NULL), "'", '"');
  SwoopUi *ui = swoop_ui_open (NULL);

  g_assert_cmpint (g_mkdir_with_parents (swoop_ui_scratch ("game"), 0777), ==, 0);
  g_assert_true (members == NULL || g_file_set_contents (file, text, -1, NULL));
  swoop_window_open (SWOOP_WINDOW (ui->window), file);
  swoop_ui_wait_until (swoop_document_get_path (ui->document) != NULL);
  swoop_ui_reset_view (ui);
  return ui;
}

static GtkWidget *
open_dialog (SwoopUi *ui, const char *row)
{
  GtkWidget *dialog;

  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control>e");
  dialog = swoop_ui_wait_for_dialog (ui);
  swoop_ui_click_on (dialog, row);
  return dialog;
}

/* The list of formats is longer than its popover, so this steps down it. */
static GtkWidget *
open_format (SwoopUi *ui, const char *format)
{
  GtkWidget *dialog = open_dialog (ui, "Other");
  GtkWidget *list = swoop_ui_find (swoop_ui_click_on (dialog, "format"), "GtkListView");

  swoop_ui_key ("Home");
  for (int i = 0; i < 30 && swoop_ui_lookup (gtk_widget_get_focus_child (list), format) == NULL; i++)
    swoop_ui_key ("Down");
  swoop_ui_key ("Return");
  swoop_ui_wait_until (!gtk_widget_get_mapped (list));
  swoop_ui_find (dialog, format);
  return dialog;
}

static void
save (SwoopUi *ui)
{
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control>s");
  swoop_ui_wait_until (is_idle (ui));
}

static void
test_once (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINE);
  GtkWidget *dialog = open_format (ui, "JSON Motion");

  swoop_ui_enter (dialog, "tolerance", "0,5");
  swoop_ui_screenshot (ui, "export-format");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("<b>&"));
  swoop_ui_find (ui->window, "Exported “<b>&.json”");
  g_assert_true (swoop_ui_holds ("<b>&.json", "\"swoop_motion\": 1"));
  g_assert_cmpuint (swoop_ui_scene (ui)->targets->len, ==, 0);

  dialog = open_dialog (ui, "tolerance");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (swoop_ui_find (dialog, "tolerance"))), ==, "0.5");
  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);
}

static void
test_on_save (void)
{
  g_autoptr (SwoopUi) ui = open_project ("on-save.swoop", LINE);
  GtkWidget *dialog = open_format (ui, "CSV Samples");

  swoop_ui_click_on (dialog, "remember");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("game/poses.txt"));
  swoop_ui_answer (ui, "Could Not Use That File", "*must end in .csv.", "Close");
  swoop_ui_wait_for_window (dialog);
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("game/poses.csv"));
  swoop_ui_find (ui->window, "Exported “poses.csv”");
  g_assert_true (swoop_ui_holds ("game/poses.csv", "\n0,a,0,100,100,"));

  swoop_ui_wait_for_window (ui->window);
  swoop_at_drag (ui, 300, 100, 300, 150);
  save (ui);
  g_assert_true (swoop_ui_holds ("game/poses.csv", "\n0,a,0,100,150,"));
  g_assert_true (swoop_ui_holds ("game/on-save.swoop", "{\"format\": \"csv\", \"file\": \"poses.csv\"}"));

  dialog = open_dialog (ui, "poses.csv");
  swoop_ui_enter (dialog, "tolerance", "0.25");
  swoop_ui_click_on (dialog, "Change…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("moved.csv"));
  swoop_ui_wait_for_window (dialog);
  swoop_ui_find (dialog, "../moved.csv");
  swoop_ui_screenshot (ui, "export-target");
  swoop_ui_click_on (dialog, "Close");
  save (ui);
  g_assert_true (swoop_ui_holds ("moved.csv", "\n0,a,0,100,150,"));
  g_assert_true (swoop_ui_holds ("game/on-save.swoop", "\"file\": \"../moved.csv\", \"tolerance\": 0.25}"));

  dialog = open_dialog (ui, "moved.csv");
  swoop_ui_click_on (dialog, "Remove");
  g_assert_null (swoop_ui_lookup (dialog, "moved.csv"));
  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);
  g_assert_cmpuint (swoop_ui_scene (ui)->targets->len, ==, 0);
  swoop_ui_key ("<Control>z");
  g_assert_cmpuint (swoop_ui_scene (ui)->targets->len, ==, 1);
}

static void
test_options (void)
{
  g_autoptr (SwoopUi) ui =
      open_project ("options.swoop", LINE ", 'exports': [{'format': 'gltf', 'file': 'a.glb'}, "
                                          "{'format': 'godot4', 'file': 'a.tscn'}]");
  GtkWidget *dialog = open_dialog (ui, "a.glb");

  swoop_ui_click_on (dialog, "plane");
  swoop_ui_key ("Down");
  swoop_ui_key ("Return");
  swoop_ui_screenshot (ui, "export-options");
  swoop_ui_click_on (dialog, "a.tscn");
  swoop_ui_click_on (dialog, "loop");
  swoop_ui_click_on (dialog, "duration");
  swoop_ui_key ("<Control>a");
  swoop_ui_type ("3");
  swoop_ui_key ("Escape");
  save (ui);
  g_assert_true (swoop_ui_holds ("game/options.swoop", "\"a.glb\", \"plane\": \"xz\"}"));
  g_assert_true (swoop_ui_holds ("game/a.tscn", "length = 3\nloop_mode = 1\n"));
}

static void
test_consent (void)
{
  SwoopUi *ui = open_project ("theirs.swoop", LINE ", 'exports': [{'format': 'csv', 'file': '../mine.csv'}, "
                                                   "{'format': 'csv', 'file': 'near.csv'}]");
  GtkWidget *dialog;

  g_assert_true (g_file_set_contents (swoop_ui_scratch ("mine.csv"), "precious", -1, NULL));
  save (ui);
  swoop_ui_answer (ui, QUESTION, "*/mine.csv", "Skip");
  save (ui);
  g_assert_true (swoop_ui_holds ("mine.csv", "precious") && swoop_ui_holds ("game/near.csv", "time,actor"));
  dialog = open_dialog (ui, "mine.csv");
  g_assert_false (gtk_widget_get_sensitive (swoop_ui_find (dialog, "dialog.export")));
  swoop_ui_screenshot (ui, "export-consent");
  swoop_ui_click_on (dialog, "Allow");
  swoop_ui_click_on (dialog, "Export Now");
  swoop_ui_answer (ui, REPLACE, "*mine.csv” is not known as an export*", "Replace");
  swoop_ui_wait_until (swoop_ui_holds ("mine.csv", "time,actor"));
  swoop_ui_close (ui);

  ui = open_project ("theirs.swoop", NULL);
  g_assert_cmpint (g_unlink (swoop_ui_scratch ("mine.csv")), ==, 0);
  save (ui);
  g_assert_true (swoop_ui_holds ("mine.csv", "time,actor"));
  swoop_ui_close (ui);

  /* Consent is for one project, and is still asked for when the save closes the window. */
  ui = open_project ("another.swoop", LINE ", 'exports': [{'format': 'csv', 'file': '../mine.csv'}]");
  swoop_at_drag (ui, 300, 100, 300, 170);
  swoop_ui_key ("<Control>w");
  swoop_ui_answer (ui, "Save Changes?", "*", "Save");
  swoop_ui_answer (ui, QUESTION, "*/mine.csv", "Allow");
  swoop_ui_answer (ui, REPLACE, "*mine.csv” is also the export of “theirs.swoop”*", "Replace");
  swoop_ui_wait_until (swoop_ui_holds ("mine.csv", "\n0,a,0,100,170,") && is_idle (ui));
  swoop_ui_close (ui);
}

static void
test_own_files_are_kept (void)
{
  static const char *const names[] = { "game/package.json", "game/main.lua", "game/index.html" };
  g_autoptr (SwoopUi) ui =
      open_project ("stranger.swoop", LINE ", 'exports': [{'format': 'json', 'file': "
                                           "'package.json'}, {'format': 'lua', 'file': "
                                           "'main.lua'}, {'format': 'html', 'file': 'index.html'}]");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (g_file_set_contents (swoop_ui_scratch (names[i]), "precious", -1, NULL));
  save (ui);
  swoop_ui_answer (ui, REPLACE, "*“main.lua” is not known as an export*", "Skip");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (swoop_ui_holds (names[i], "precious"));

  save (ui);
  swoop_ui_answer (ui, REPLACE, "*“package.json”*", "Replace");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    swoop_ui_wait_until (swoop_ui_holds (names[i], "swoop_motion") && is_idle (ui));
  swoop_ui_wait_for_window (ui->window);
  swoop_at_drag (ui, 300, 100, 300, 150);
  save (ui);
  g_assert_true (swoop_ui_holds ("game/package.json", "[100,150,500,150]"));
}

static void
save_as (SwoopUi *ui, const char *name)
{
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control><Shift>s");
  swoop_ui_choose_file (ui, swoop_ui_scratch (name));
}

static void
test_save_as (void)
{
  g_autoptr (SwoopUi) ui =
      open_project ("level1.swoop", LINE ", 'exports': [{'format': 'json', 'file': 'out/level1.json'}]");

  save (ui);
  swoop_at_drag (ui, 300, 100, 300, 150);
  save_as (ui, "game/level2.swoop");
  swoop_ui_answer (ui, REPLACE, "“level1.json” is also the export of “level1.swoop”*“level2.json”", "Skip");
  save (ui);
  swoop_ui_answer (ui, REPLACE, "“out/level1.json” is also the export of “level1.swoop”*",
                   "Use Its Own Files");
  swoop_ui_wait_until (swoop_ui_holds ("game/out/level2.json", "[100,150,500,150]") && is_idle (ui));
  g_assert_true (swoop_ui_holds ("game/out/level1.json", "[100,100,500,100]"));
  g_assert_true (swoop_ui_holds ("game/level2.swoop", "\"out/level2.json\""));
  g_assert_true (swoop_ui_holds ("game/level1.swoop", "\"out/level1.json\""));
  g_assert_false (swoop_document_is_modified (ui->document));

  save_as (ui, "game/level3.swoop");
  swoop_ui_answer (ui, REPLACE, "“level2.json”*", "Replace");
  swoop_ui_wait_until (is_idle (ui));
  swoop_ui_wait_for_window (ui->window);
  swoop_at_drag (ui, 300, 150, 300, 170);
  save (ui);
  g_assert_true (swoop_ui_holds ("game/out/level2.json", "[100,170,500,170]"));
}

static void
test_suffixes (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LINE);

  save_as (ui, "stage 1.5");
  swoop_ui_wait_until (swoop_ui_holds ("stage 1.5.swoop", "\"swoop\""));
  g_assert_true (g_file_set_contents (swoop_ui_scratch ("taken.swoop"), "precious", -1, NULL));
  save_as (ui, "taken");
  swoop_ui_answer (ui, "Replace the File?", "*“taken.swoop”*", "Cancel");
  g_assert_true (swoop_ui_holds ("taken.swoop", "precious"));
  save_as (ui, "taken");
  swoop_ui_answer (ui, "Replace the File?", "*", "Replace");
  swoop_ui_wait_until (swoop_ui_holds ("taken.swoop", "\"swoop\""));
  g_assert_false (g_file_test (swoop_ui_scratch ("taken"), G_FILE_TEST_EXISTS));

  swoop_ui_click_on (open_format (ui, "JSON Motion"), "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("boss.v2"));
  swoop_ui_find (ui->window, "Exported “boss.v2.json”");
  swoop_ui_click_on (open_format (ui, "JSON Motion"), "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("boss.v2"));
  swoop_ui_answer (ui, "Replace the File?", "*“boss.v2.json”*", "Replace");
  swoop_ui_click_on (open_format (ui, "Binary Motion"), "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("boss.bytes"));
  swoop_ui_find (ui->window, "Exported “boss.bytes”");
}

static void
test_failure (void)
{
  g_autoptr (SwoopUi) ui =
      open_project ("blocked.swoop", LINE ", 'exports': [{'format': 'csv', 'file': 'folder.csv'}]");

  g_assert_cmpint (g_mkdir (swoop_ui_scratch ("game/folder.csv"), 0777), ==, 0);
  swoop_at_drag (ui, 300, 100, 300, 150);
  save (ui);
  swoop_ui_answer (ui, "Could Not Export “folder.csv”", "*is not an ordinary file", "Close");
  g_assert_false (swoop_document_is_modified (ui->document));
  swoop_ui_find (open_dialog (ui, "folder.csv"), "From the Last Export");
}

static void
test_warnings (void)
{
  g_autoptr (SwoopUi) ui =
      open_project ("warned.swoop", LINE ", 'exports': [{'format': 'phaser', 'file': 'a.json'}]");

  save (ui);
  swoop_ui_find (ui->window, "Exported “a.json”");
  swoop_ui_screenshot (ui, "export-toast");
  swoop_ui_click_on (ui->window, "1 Warning");
  swoop_ui_find (swoop_ui_wait_for_dialog (ui),
                 "a.json: This format holds only paths, so it leaves out the actors: “a”");
  swoop_ui_answer (ui, "Export Warnings", "", "Close");
}

/* The table has nine million rows, which take far longer to write than the rest of this does. */
static gboolean
write_until_cancelled (SwoopExportJob *job, GError **error)
{
  while (swoop_export_report (job, 0.5, error))
    g_usleep (1000);
  return FALSE;
}

/* So that the test does not race with the first target's export. */
static void
make_first_export_endless (SwoopUi *ui)
{
  static SwoopExporter endless;
  g_autoptr (SwoopScene) draft = swoop_document_edit (ui->document);
  SwoopExportSettings *settings = &swoop_target_at (draft->targets, 0)->settings;

  endless = *settings->exporter;
  endless.write = write_until_cancelled;
  settings->exporter = &endless;
  g_assert_true (swoop_document_commit (ui->document, draft, "Endless"));
}

static void
test_cancel (void)
{
  g_autoptr (SwoopUi) ui = open_project (
      "long.swoop", LINE ", 'exports': "
                         "[{'format': 'csv', 'file': 'long.csv'}, {'format': 'json', 'file': 'quick.json'}]");

  g_assert_true (g_file_set_contents (swoop_ui_scratch ("game/long.csv"), "old", -1, NULL));
  make_first_export_endless (ui);
  swoop_ui_key ("<Control>s");
  swoop_ui_find (ui->window, "Exporting “long.csv”");
  swoop_at_drag (ui, 300, 100, 300, 150);
  swoop_assert_nodes (ui, 0, "100,150 500,150");
  swoop_ui_key ("<Control>s");
  swoop_ui_wait_until (swoop_ui_holds ("game/quick.json", "[100,150,500,150]"));
  swoop_ui_wait_until (
      gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (swoop_ui_find (ui->window, "GtkProgressBar"))) > 0);
  swoop_ui_screenshot (ui, "export-progress");
  swoop_ui_click_on (ui->window, "export.cancel");
  swoop_ui_find (ui->window, "Export cancelled");
  g_assert_null (swoop_ui_lookup (ui->window, "export.cancel"));
  g_assert_true (swoop_ui_holds ("game/long.csv", "old"));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/exporting/once", test_once);
  g_test_add_func ("/exporting/on-save", test_on_save);
  g_test_add_func ("/exporting/options", test_options);
  g_test_add_func ("/exporting/consent", test_consent);
  g_test_add_func ("/exporting/own-files-are-kept", test_own_files_are_kept);
  g_test_add_func ("/exporting/save-as", test_save_as);
  g_test_add_func ("/exporting/suffixes", test_suffixes);
  g_test_add_func ("/exporting/failure", test_failure);
  g_test_add_func ("/exporting/warnings", test_warnings);
  g_test_add_func ("/exporting/cancel", test_cancel);
  return g_test_run ();
}
