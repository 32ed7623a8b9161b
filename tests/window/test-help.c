/* The manual's window, and the list of commands. */
#include "app/help/swoop-manual-page.h"
#include "app/help/swoop-manual-search.h"
#include "model/base/swoop-folders.h"
#include "tests/support/swoop-test-panels.h"

static double
get_scroll (GtkWidget *manual)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (swoop_ui_find (manual, "scroller"));

  return gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (scroller));
}

static void
close_manual (SwoopUi *ui)
{
  swoop_ui_key ("<Control>w");
  swoop_ui_wait_for_window (ui->window);
}

static void
test_links_and_back (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  GtkWidget *manual;

  swoop_ui_key ("F1");
  manual = swoop_ui_wait_for_dialog (ui);
  swoop_ui_click (swoop_ui_find (manual, "A moving platform in five minutes"), 20, 8, 1);
  swoop_ui_find (manual, "Make it a platform");

  gtk_widget_activate_action (manual, "manual.go", "s", "moves.md#joining-moves");
  swoop_ui_wait_until (get_scroll (manual) > 500);
  swoop_ui_click_on (manual, "Contents");
  swoop_ui_wait_until (get_scroll (manual) == 0);
  swoop_ui_key ("<Alt>Left");
  swoop_ui_find (manual, "Joining moves");
  swoop_ui_wait_until (get_scroll (manual) > 500);

  gtk_widget_activate_action (manual, "manual.go", "s", "concepts.md");
  swoop_ui_wait_until (gtk_widget_get_height (swoop_ui_find (manual, "GtkPicture")) > 300);
  close_manual (ui);
}

static void
test_search (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  g_autofree char *found = swoop_search_manual (swoop_get_folder (SWOOP_FOLDER_MANUAL), "JOINING mov");
  GtkWidget *manual;

  g_assert_true (g_str_has_prefix (found, "- Moves ▸ [Joining moves](moves.md#joining-moves)\n"));
  swoop_ui_choose (ui, "main_menu_button", "Examples and Recent Files");
  swoop_ui_click_on (ui->window, "Tutorial");
  manual = swoop_ui_wait_for_dialog (ui);
  swoop_ui_key ("<Control>f");
  swoop_ui_type ("dead zone");
  swoop_ui_find (manual, "Relations ▸ Following");
  swoop_ui_type (" <qqq");
  swoop_ui_find (manual, "No section of the manual has all those words. The manual is in English.");
  swoop_ui_click_on (manual, "manual.back");
  swoop_ui_find (manual, "Make it a platform");
  close_manual (ui);
}

/* Bad markup would be a warning, and so fatal. */
static void
test_every_page (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  const char *folder = swoop_get_folder (SWOOP_FOLDER_MANUAL), *name;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) link = g_regex_new ("\\]\\(#([^)]*)\\)", 0, 0, NULL);
  guint links = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL), *markdown = NULL;
      g_autoptr (SwoopManualPage) page = NULL;
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_str_has_suffix (name, ".md"))
        continue;
      g_assert_true (g_file_get_contents (path, &markdown, NULL, NULL));
      page = g_object_ref_sink (swoop_manual_page_new (markdown, folder));
      for (g_regex_match (link, markdown, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          g_autofree char *anchor = g_match_info_fetch (match, 1);

          g_assert_nonnull (swoop_manual_page_get_heading (page, anchor));
          links++;
        }
    }
  g_assert_cmpuint (links, >, 20);
}

static void
open_commands (SwoopUi *ui, const char *words)
{
  swoop_ui_key ("F3");
  swoop_ui_find (ui->window, "SwoopChooser");
  swoop_ui_type (words);
}

static void
run_command (SwoopUi *ui, const char *words)
{
  open_commands (ui, words);
  swoop_ui_key ("Return");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "SwoopChooser") == NULL);
}

static void
test_commands (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas ("'actors': [{'name': 'boss'}, {'name': 'gun'}]");

  /* With nothing selected, it is listed but cannot be chosen. */
  open_commands (ui, "make live");
  g_assert_false (gtk_widget_is_sensitive (swoop_ui_find (ui->window, "Edit ▸ Make Live")));
  swoop_ui_key ("Return");
  swoop_ui_key ("Escape");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "SwoopChooser") == NULL);
  g_assert_true (gtk_widget_has_focus (GTK_WIDGET (swoop_ui_canvas (ui))));

  run_command (ui, "grid");
  g_assert_true (swoop_editor_shows (ui->editor, SWOOP_VIEW_GRID));
  swoop_ui_pick (ui, "gun");
  open_commands (ui, "add move");
  swoop_ui_find (ui->window, "Ctrl+M");
  swoop_ui_screenshot (ui, "commands");
  swoop_ui_key ("Escape");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "SwoopChooser") == NULL);
  run_command (ui, "boss ride");
  swoop_assert_saved (ui, "'parent': 'boss'");
  run_command (ui, "undo");
  swoop_assert_not_saved (ui, "'parent'");
}

static void
test_finding (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  run_command (ui, "pen");
  g_assert_cmpstr (swoop_editor_get_tool (ui->editor), ==, "pen");
  run_command (ui, "jump");
  swoop_at_drag (ui, 100, 300, 200, 300);
  swoop_assert_saved (ui, "'jump': 100");

  swoop_ui_key ("<Control>z");
  open_commands (ui, "follow");
  g_assert_false (gtk_widget_is_sensitive (swoop_ui_find (ui->window, "Follow ▸ Pick on the Canvas")));
  swoop_ui_type ("zzz");
  swoop_ui_find (ui->window, "Nothing has that name.");
  swoop_ui_key ("Escape");
}

static void
test_links_by_keyboard (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open (NULL);
  GtkWidget *manual, *focus;
  graphene_rect_t bounds;

  swoop_ui_key ("F1");
  manual = swoop_ui_wait_for_dialog (ui);
  swoop_ui_key ("<Control>f");
  swoop_ui_type ("joining moves");
  swoop_ui_key ("Return");
  swoop_ui_key ("Return");
  swoop_ui_wait_until (get_scroll (manual) > 500);

  swoop_ui_key ("Tab");
  focus = gtk_root_get_focus (GTK_ROOT (manual));
  g_assert_true (GTK_IS_LABEL (focus));
  g_assert_true (gtk_widget_compute_bounds (focus, swoop_ui_find (manual, "Joining moves"), &bounds));
  g_assert_cmpfloat (bounds.origin.y, >, 0);
  close_manual (ui);
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/help/links-and-back", test_links_and_back);
  g_test_add_func ("/help/search", test_search);
  g_test_add_func ("/help/every-page", test_every_page);
  g_test_add_func ("/help/commands", test_commands);
  g_test_add_func ("/help/finding", test_finding);
  g_test_add_func ("/help/links-by-keyboard", test_links_by_keyboard);
  return g_test_run ();
}
