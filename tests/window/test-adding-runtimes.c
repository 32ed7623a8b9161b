/* Putting a runtime into a game's folder. */
#include "tests/support/swoop-test-dialogs.h"

static void
add_lua (SwoopUi *ui)
{
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_click_on (ui->window, "main_menu_button");
  swoop_ui_click_on (ui->window, "Add a Runtime to a Game");
  swoop_ui_click_on (ui->window, "LÖVE and Defold");
  swoop_ui_choose_file (ui, swoop_ui_scratch ("game"));
}

static void
test_menu (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);

  g_assert_no_errno (g_mkdir_with_parents (swoop_ui_scratch ("game"), 0700));
  add_lua (ui);
  swoop_ui_wait_until (swoop_ui_holds ("game/swoop.lua", "Player") &&
                       swoop_ui_holds ("game/swoop-LICENSE.txt", "MIT"));

  g_assert_true (g_file_set_contents (swoop_ui_scratch ("game/swoop.lua"), "my changes", -1, NULL));
  g_assert_no_errno (remove (swoop_ui_scratch ("game/.swoop-runtimes")));
  add_lua (ui);
  swoop_ui_answer (ui, "Update the Changed Runtime?", "*not as Swoop wrote them: swoop.lua*", "Cancel");
  g_assert_true (swoop_ui_holds ("game/swoop.lua", "my changes"));
  add_lua (ui);
  swoop_ui_answer (ui, "Update the Changed Runtime?", "*not as Swoop wrote them: swoop.lua*", "Update");
  swoop_ui_answer (ui, "Runtime Added", "*“.swoop-backup/1”*", "Close");
  g_assert_true (swoop_ui_holds ("game/swoop.lua", "Player") &&
                 swoop_ui_holds ("game/.swoop-backup/1/swoop.lua", "my changes"));
}

static void
test_outgrown (void)
{
  const char *project = swoop_ui_scratch ("boss.swoop");
  g_autoptr (SwoopUi) ui = NULL;

  g_assert_true (g_file_set_contents (project,
                                      "{\"swoop\": 2, \"actors\": [{\"name\": \"<b>Boss\", \"moves\": "
                                      "[{\"name\": \"Flee\", \"on_call\": true}]}], "
                                      "\"exports\": [{\"format\": \"json\", \"file\": \"boss.json\"}, "
                                      "{\"format\": \"lua\", \"file\": \"boss.lua\"}]}",
                                      -1, NULL));
  ui = swoop_ui_open (NULL);
  swoop_ui_key ("<Control>o");
  swoop_ui_choose_file (ui, project);
  swoop_ui_wait_until (swoop_document_get_path (ui->document) != NULL);
  swoop_ui_wait_for_window (ui->window);
  swoop_ui_key ("<Control>s");
  swoop_ui_wait_for_dialog (ui);
  swoop_ui_screenshot (ui, "newer-runtime");
  swoop_ui_answer (ui, "Your Game Needs a Newer Runtime", "*“<b>Boss” has a move*Add a Runtime to a Game*",
                   "Export…");
  swoop_ui_wait_until (swoop_ui_holds ("boss.json", "\"swoop_motion\": 2") &&
                       swoop_ui_holds ("boss.lua", "swoop_motion = 2"));
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (swoop_ui_wait_for_dialog (ui)), ==, "SwoopExportDialog");
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/adding-runtimes/menu", test_menu);
  g_test_add_func ("/adding-runtimes/outgrown", test_outgrown);
  return g_test_run ();
}
