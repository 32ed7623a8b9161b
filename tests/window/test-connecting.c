/* Exporting to an engine: finding the game, installing the runtime, and the lines to paste. */
#include "tests/support/swoop-test-canvas.h"
#include "tests/support/swoop-test-dialogs.h"
#include "tests/support/swoop-test-panels.h"

#define SCENE \
  "'paths': [{'name': 'p', 'nodes': [{'x': 100, 'y': 100}, {'x': 500, 'y': 100}]}], " \
  "'actors': [{'name': '<b>Bat', 'path': 'p', 'events': [{'name': 'squeak', 'time': 1}]}]"
#define QUESTION "Where Is the Motion Going?"

static void
put (const char *name, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (swoop_ui_scratch (name));

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  g_assert_true (g_file_set_contents (swoop_ui_scratch (name), text, -1, NULL));
}

static SwoopUi *
open_saved (const char *name)
{
  SwoopUi *ui = swoop_ui_open_canvas (SCENE);

  put (name, "");
  g_assert_true (swoop_document_save (ui->document, swoop_ui_scratch (name), NULL));
  return ui;
}

/* At @destination, or where it opens by itself if that is NULL. */
static GtkWidget *
open_dialog (SwoopUi *ui, const char *destination)
{
  GtkWidget *dialog;

  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control>e");
  dialog = swoop_ui_wait_for_dialog (ui);
  if (destination != NULL)
    swoop_ui_click_on (dialog, destination);
  return dialog;
}

static void
assert_says (GtkWidget *dialog, const char *key, const char *part)
{
  const char *text = gtk_label_get_text (GTK_LABEL (swoop_ui_find (dialog, key)));

  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

static void
close_dialog (SwoopUi *ui, GtkWidget *dialog)
{
  swoop_ui_wait_for_window (dialog);
  swoop_ui_key ("Escape");
  swoop_ui_wait_for_window (ui->window);
}

static char *
dup_clipboard (GtkWidget *widget)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_STRING);
  g_assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (widget)), &value, NULL));
  return g_value_dup_string (&value);
}

static void
test_newcomer (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  GtkWidget *dialog = open_dialog (ui, NULL);
  g_autofree char *copied = NULL;

  put ("first/project.godot", "config_version=5\n");
  put ("first/scenes/main.tscn", "");
  swoop_ui_find (dialog, QUESTION);
  g_assert_false (gtk_widget_get_sensitive (swoop_ui_find (dialog, "dialog.export")));
  swoop_ui_screenshot (ui, "export-question");
  swoop_ui_click_on (dialog, "Godot");
  swoop_ui_find (dialog, "None was found near the project");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("first/scenes"));
  swoop_ui_choose_file (ui, swoop_ui_scratch ("first/bat"));
  swoop_ui_wait_for_window (dialog);
  swoop_ui_find (dialog, "Up to date");
  swoop_ui_find (dialog, "motion_tick");
  g_assert_true (swoop_ui_holds ("first/addons/swoop/swoop_follower.gd", "SwoopFollower"));
  g_assert_true (swoop_ui_holds ("first/bat.swoop", "\"motions/bat.swoopm\""));
  g_assert_false (swoop_document_is_modified (ui->document));
  swoop_ui_screenshot (ui, "export-godot");
  swoop_ui_click_on (dialog, "Copy");
  copied = dup_clipboard (dialog);
  g_assert_true (g_pattern_match_simple (
      "extends *\"res://motions/bat.swoopm\"*\"\\u003cb>Bat\"*\"squeak\"*\n", copied));
  close_dialog (ui, dialog);

  /* The engine and the game are remembered, even for another project. */
  swoop_ui_key ("<Control>n");
  dialog = open_dialog (ui, NULL);
  swoop_ui_find (dialog, swoop_ui_scratch ("first"));
  g_assert_null (swoop_ui_lookup (dialog, "snippet"));
  close_dialog (ui, dialog);
}

/* By the keyboard alone. */
static void
test_game_nearby (void)
{
  SwoopUi *ui = open_saved ("near/art/wave.swoop");
  GtkWidget *dialog;

  put ("near/game/main.lua", "");
  dialog = open_dialog (ui, NULL);
  for (int i = 0; i < 3; i++)
    swoop_ui_key ("Down");
  swoop_ui_find (dialog, swoop_ui_scratch ("near/game"));
  swoop_ui_find (dialog, "Will be written as “motions/wave.lua”, now and on every save");
  swoop_ui_screenshot (ui, "export-found");
  swoop_ui_key ("Return");
  g_assert_false (swoop_ui_holds ("near/game/swoop.lua", ""));
  swoop_ui_key ("Return");
  swoop_ui_find (dialog, "motion_tick");
  assert_says (dialog, "snippet", "swoop.Player.new(motion, \"<b>Bat\")");
  close_dialog (ui, dialog);
  swoop_ui_close (ui);

  /* The game is outside the project's folder, and nothing asks for consent. */
  ui = swoop_ui_open (NULL);
  swoop_window_open (SWOOP_WINDOW (ui->window), swoop_ui_scratch ("near/art/wave.swoop"));
  swoop_ui_wait_until (swoop_document_get_path (ui->document) != NULL);
  swoop_ui_reset_view (ui);
  swoop_at_drag (ui, 200, 100, 200, 150);
  swoop_ui_key ("<Control>s");
  swoop_ui_wait_until (swoop_ui_holds ("near/game/motions/wave.lua", "100,150,500,150"));
  swoop_ui_close (ui);
}

static void
test_unsaved_edits_stay_unsaved (void)
{
  g_autoptr (SwoopUi) ui = open_saved ("edits/a.swoop");
  GtkWidget *dialog;

  put ("edits/main.lua", "");
  swoop_at_drag (ui, 200, 100, 200, 150);
  dialog = open_dialog (ui, "LÖVE");
  swoop_ui_click_on (dialog, "Export Now");
  swoop_ui_wait_until (swoop_ui_holds ("edits/motions/a.lua", "100,150,500,150"));
  g_assert_false (swoop_ui_holds ("edits/a.swoop", "150"));
  swoop_ui_click_on (dialog, "a.lua");
  swoop_ui_find (dialog, "tolerance");
  close_dialog (ui, dialog);
  swoop_ui_key ("<Control>z");
  g_assert_cmpuint (swoop_ui_scene (ui)->targets->len, ==, 0);
}

static void
answer_about_runtime (SwoopUi *ui, GtkWidget *dialog, const char *button)
{
  swoop_ui_click_on (dialog, "Export Now");
  swoop_ui_wait_until (ADW_IS_MESSAGE_DIALOG (swoop_ui_wait_for_dialog (ui)));
  swoop_ui_answer (ui, "Update the Changed Runtime?", "*: swoop.lua\n*", button);
  swoop_ui_wait_for_window (dialog);
}

static void
test_changed_runtime (void)
{
  g_autoptr (SwoopUi) ui = open_saved ("changed/a.swoop");
  GtkWidget *dialog;

  put ("changed/main.lua", "");
  put ("changed/swoop.lua", "mine");
  dialog = open_dialog (ui, "LÖVE");
  answer_about_runtime (ui, dialog, "Cancel");
  g_assert_cmpuint (swoop_ui_scene (ui)->targets->len, ==, 0);
  answer_about_runtime (ui, dialog, "Keep Mine");
  swoop_ui_find (dialog, "motion_tick");
  g_assert_true (swoop_ui_holds ("changed/swoop.lua", "mine"));
  answer_about_runtime (ui, dialog, "Update");
  assert_says (dialog, "remarks", ".swoop-backup/1");
  g_assert_true (swoop_ui_holds ("changed/swoop.lua", "Player") &&
                 swoop_ui_holds ("changed/.swoop-backup/1/swoop.lua", "mine"));
  g_assert_cmpuint (swoop_ui_scene (ui)->targets->len, ==, 1);
  close_dialog (ui, dialog);
}

static void
test_wrong_folders (void)
{
  g_autoptr (SwoopUi) ui = open_saved ("wrong/deep/a.swoop");
  GtkWidget *dialog;

  put ("old/project.godot", "config_version=4\n");
  dialog = open_dialog (ui, "Godot");
  swoop_ui_click_on (dialog, "Choose…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("wrong"));
  swoop_ui_wait_for_window (dialog);
  assert_says (dialog, "problem", "is not a Godot project");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("old"));
  swoop_ui_wait_for_window (dialog);
  assert_says (dialog, "problem", "This is a Godot 3 project");
  g_assert_false (g_file_test (swoop_ui_scratch ("old/addons"), G_FILE_TEST_EXISTS));
  g_assert_false (gtk_widget_get_sensitive (swoop_ui_find (dialog, "dialog.export")));
  swoop_ui_screenshot (ui, "export-godot3");
  swoop_ui_click_on (dialog, "Export a Godot 3 Scene");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("old/a"));
  swoop_ui_wait_until (swoop_ui_holds ("old/a.tscn", "format=2"));
}

static void
test_picture (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  GtkWidget *dialog = open_dialog (ui, "A Picture");

  swoop_ui_screenshot (ui, "export-picture");
  swoop_ui_choose_in (dialog, "format", "Animated SVG");
  swoop_ui_click_on (dialog, "Export…");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("shown"));
  swoop_ui_wait_until (swoop_ui_holds ("shown.svg", "<svg"));
  dialog = open_dialog (ui, NULL);
  swoop_ui_find (swoop_ui_find (dialog, "format"), "Animated SVG");
  close_dialog (ui, dialog);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/connecting/newcomer", test_newcomer);
  g_test_add_func ("/connecting/game-nearby", test_game_nearby);
  g_test_add_func ("/connecting/unsaved-edits-stay-unsaved", test_unsaved_edits_stay_unsaved);
  g_test_add_func ("/connecting/changed-runtime", test_changed_runtime);
  g_test_add_func ("/connecting/wrong-folders", test_wrong_folders);
  g_test_add_func ("/connecting/picture", test_picture);
  return g_test_run ();
}
