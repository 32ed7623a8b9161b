/* Groups in the list: making them, moving in and out, walking and searching the tree. */
#include "tests/support/swoop-test-level.h"
#include "tests/support/swoop-test-panels.h"
#include "widgets/outliner/swoop-outliner-list.h"

#define LINE(name, y, rest) \
  "{'name': '" name "', 'nodes': [{'x': 100, 'y': " #y "}, {'x': 400, 'y': " #y "}]" rest "}"
#define IN_WAVE ", 'group': 'wave'"
#define SCENE \
  "'groups': [{'name': 'wave'}]," \
  "'paths': [" LINE ("one", 100, IN_WAVE) ", " LINE ("two", 200, "") ", " LINE ( \
      "three", 300, "") "]," \
                        "'actors': [{'name': 'a', 'path': 'one'" IN_WAVE "}, {'name': 'b', 'path': 'two'}]"

static SwoopOutlinerList *
get_list (SwoopUi *ui)
{
  return SWOOP_OUTLINER_LIST (swoop_ui_find (ui->window, "SwoopOutlinerList"));
}

/* The names of the rows, each with a dot for every group around it and with a star if it is selected. */
static void
assert_rows (SwoopUi *ui, const char *expected)
{
  const SwoopScene *scene = swoop_ui_scene (ui);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < swoop_outliner_list_count (get_list (ui)); i++)
    {
      const SwoopItemInfo *item =
          swoop_scene_find_info (scene, swoop_outliner_list_get_item (get_list (ui), i).id);

      for (guint32 id = item->group_id; id != 0; id = swoop_scene_find_info (scene, id)->group_id)
        g_string_append_c (rows, '.');
      g_string_append_printf (rows, "%s%s|", item->name,
                              swoop_selection_has (swoop_ui_selection (ui), item->id) ? "*" : "");
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

/* From the middle of one row to so far down the list, in rows. */
static void
drag_row (SwoopUi *ui, int from, double to)
{
  double height = swoop_outliner_list_get_row_height (get_list (ui));

  swoop_ui_drag (GTK_WIDGET (get_list (ui)), 90, (from + 0.5) * height, 90, to * height);
}

static void
test_group_and_ungroup (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);

  swoop_ui_pick (ui, "two");
  swoop_ui_key ("<Control>g");
  swoop_ui_key ("F2");
  swoop_ui_type ("pair");
  swoop_ui_key ("Return");
  assert_rows (ui, "wave|.one|.a|pair*|.two|.b|three|");
  g_assert_cmpstr (swoop_ui_shown (ui, "group-name"), ==, "pair");
  swoop_ui_key ("<Control><Shift>g");
  assert_rows (ui, "wave|.one|.a|two*|b*|three|");
}

static void
test_drag (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  GtkWidget *list = GTK_WIDGET (get_list (ui));

  drag_row (ui, 3, 0.5);
  assert_rows (ui, "wave|.one|.a|.two*|.b|three|");
  g_assert_cmpstr (swoop_document_get_undo_label (ui->document), ==, "Move to Group");
  drag_row (ui, 5, 1.2);
  assert_rows (ui, "wave|.three*|.one|.a|.two|.b|");
  drag_row (ui, 2, 7);
  assert_rows (ui, "wave|.three|.two|.b|one*|a|");

  /* A group does not go into itself. */
  drag_row (ui, 0, 2.5);
  assert_rows (ui, "wave*|.three|.two|.b|one|a|");

  swoop_ui_move (list, 90, 4.5 * swoop_outliner_list_get_row_height (get_list (ui)));
  swoop_ui_press (GDK_BUTTON_PRIMARY);
  swoop_ui_move (list, 90, 15);
  swoop_ui_screenshot (ui, "dropping");
  swoop_ui_key ("Escape");
  swoop_ui_release (GDK_BUTTON_PRIMARY);
  assert_rows (ui, "wave|.three|.two|.b|one*|a|");
}

static void
test_keyboard (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);
  GtkWidget *wave;

  swoop_ui_pick (ui, "a");
  swoop_ui_key ("Left");
  wave = gtk_root_get_focus (GTK_ROOT (ui->window));
  gtk_test_accessible_assert_role (wave, GTK_ACCESSIBLE_ROLE_TREE_ITEM);
  gtk_test_accessible_assert_property (wave, GTK_ACCESSIBLE_PROPERTY_LABEL, "Group “wave”");
  gtk_test_accessible_assert_state (wave, GTK_ACCESSIBLE_STATE_EXPANDED, TRUE);
  swoop_ui_key ("Left");
  assert_rows (ui, "wave*|two|b|three|");
  gtk_test_accessible_assert_state (wave, GTK_ACCESSIBLE_STATE_EXPANDED, FALSE);
  swoop_ui_key ("<Shift>Down");
  swoop_ui_key ("<Control>Down");
  swoop_ui_key ("<Control>Down");
  swoop_ui_key ("<Control>space");
  assert_rows (ui, "wave*|two*|b|three*|");

  swoop_ui_key ("End");
  swoop_ui_key ("<Alt>Right");
  swoop_ui_find (ui->window, "SwoopChooser");
  swoop_ui_key ("Return");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "SwoopChooser") == NULL);
  swoop_ui_settle ();
  assert_rows (ui, "wave|.one|.a|.three*|two|b|");
  swoop_ui_key ("<Alt>Left");
  assert_rows (ui, "wave|.one|.a|two|b|three*|");

  /* Past the colour and the solo to the eye. */
  swoop_ui_key ("Home");
  for (int i = 0; i < 3; i++)
    swoop_ui_key ("Tab");
  g_assert_cmpstr (gtk_widget_get_tooltip_text (gtk_root_get_focus (GTK_ROOT (ui->window))), ==, "Hide");
  swoop_ui_key ("space");
  swoop_ui_wait_until (swoop_scene_group (swoop_ui_scene (ui), 0)->info.hidden);
}

static void
test_choosing_among_many (void)
{
  g_autoptr (GString) text = g_string_new ("'actors': [{'name': 'prop'}], 'groups': [{'name': 'first'}");
  g_autoptr (SwoopUi) ui = NULL;
  const SwoopScene *scene;
  guint32 prop;

  for (int i = 1; i < 150; i++)
    g_string_append_printf (text, ", {'name': 'wave %d'}", i);
  g_string_append (text, "]");
  ui = swoop_ui_open_canvas (text->str);
  prop = swoop_scene_actor (swoop_ui_scene (ui), 0)->info.id;
  swoop_document_select_item (ui->document, swoop_whole_item (SWOOP_ITEM_ACTOR, prop), FALSE);
  swoop_ui_settle ();
  g_assert_cmpstr (gtk_button_get_label (GTK_BUTTON (swoop_ui_find (ui->window, "path-tab"))), ==, "Arrange");
  gtk_widget_grab_focus (swoop_ui_find (ui->window, "SwoopOutliner"));
  swoop_ui_key ("<Alt>Right");
  swoop_ui_find (ui->window, "SwoopChooser");
  swoop_ui_type ("wave 49");
  swoop_ui_key ("Down");
  swoop_ui_screenshot (ui, "group-chooser");
  swoop_ui_key ("Return");
  swoop_ui_wait_until (swoop_ui_lookup (ui->window, "SwoopChooser") == NULL);
  scene = swoop_ui_scene (ui);
  g_assert_cmpstr (swoop_scene_find_info (scene, swoop_scene_actor (scene, 0)->info.group_id)->name, ==,
                   "wave 149");
}

static void
test_click_rule (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);

  swoop_ui_pick_range (ui, "two", "one");
  assert_rows (ui, "wave|.one*|.a*|two*|b|three|");
  swoop_ui_hold (GDK_KEY_Shift_L, TRUE);
  swoop_ui_pick (ui, "three");
  swoop_ui_hold (GDK_KEY_Shift_L, FALSE);
  swoop_ui_hold (GDK_KEY_Control_L, TRUE);
  swoop_ui_pick (ui, "b");
  swoop_ui_pick (ui, "wave");
  swoop_ui_hold (GDK_KEY_Control_L, FALSE);
  assert_rows (ui, "wave*|.one|.a|two*|b|three*|");

  /* What is picked on the canvas comes out of its collapsed group. */
  swoop_ui_click_on (GTK_WIDGET (get_list (ui)), "expander");
  assert_rows (ui, "wave*|two*|b|three*|");
  swoop_at_click (ui, 250, 100);
  assert_rows (ui, "wave|.one*|.a|two|b|three|");
}

static void
test_search (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_level ();
  g_autoptr (SwoopUi) ui = swoop_ui_open (scene);

  swoop_ui_pick (ui, "Scouts");
  swoop_ui_key ("<Shift>Left");
  swoop_ui_key ("<Control>f");
  swoop_ui_type ("right ESC");
  assert_rows (ui, "Boss|.Escort|..Escort right path|..Escort right|");
  swoop_ui_screenshot (ui, "search");
  swoop_ui_key ("Escape");
  assert_rows (ui, "Scouts*|Divers|Pincer|Snake|Bombers|Crossfire|Boss|Player path|Player|");

  swoop_ui_key ("<Control>f");
  swoop_ui_type ("music");
  swoop_ui_key ("Return");
  assert_rows (ui, "boss music*|");
  g_assert_cmpfloat (swoop_playback_get_time (ui->playback), ==, 50);
  swoop_ui_key ("<Control>f");
  swoop_ui_type ("zzz");
  swoop_ui_find (ui->window, "Nothing has that name.");
  swoop_ui_key ("Return");
  g_assert_false (swoop_document_is_modified (ui->document));
}

static void
test_search_comes_when_asked (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE);

  g_assert_null (swoop_ui_lookup (ui->window, "search-entry"));
  swoop_ui_key ("<Control>f");
  swoop_ui_type ("thr");
  swoop_ui_key ("Return");
  assert_rows (ui, "three*|");
  swoop_ui_key ("<Control>f");
  swoop_ui_key ("Escape");
  g_assert_null (swoop_ui_lookup (ui->window, "search-entry"));
  swoop_ui_key ("Up");
  assert_rows (ui, "wave|.one|.a|two|b*|three|");
}

static void
test_no_repeat_inside_its_source (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (SCENE ", 'instances': [{'name': 'again', 'of': 'wave'}]");

  drag_row (ui, 6, 0.5);
  swoop_ui_find (ui->window, "“wave” would then hold itself, or a repeat of itself");
  g_assert_false (swoop_document_is_modified (ui->document));
}

static gboolean
is_cut (GtkWidget *label)
{
  return pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label)));
}

static void
test_names_have_the_room (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas ("'actors': [{'name': 'Heavy bomber, left'}]");
  GtkWidget *name = swoop_ui_find (GTK_WIDGET (get_list (ui)), "Heavy bomber, left");

  swoop_ui_move (name, 10, 10);
  g_assert_true (is_cut (name));
  swoop_at_move (ui, 50, 50);
  g_assert_false (is_cut (name));
}

int
main (int argc, char **argv)
{
  /* So that widgets keep what they would tell a screen reader. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/grouping/group-and-ungroup", test_group_and_ungroup);
  g_test_add_func ("/grouping/drag", test_drag);
  g_test_add_func ("/grouping/keyboard", test_keyboard);
  g_test_add_func ("/grouping/click-rule", test_click_rule);
  g_test_add_func ("/grouping/search", test_search);
  g_test_add_func ("/grouping/search-comes-when-asked", test_search_comes_when_asked);
  g_test_add_func ("/grouping/no-repeat-inside-its-source", test_no_repeat_inside_its_source);
  g_test_add_func ("/grouping/names-have-the-room", test_names_have_the_room);
  g_test_add_func ("/grouping/choosing-among-many", test_choosing_among_many);
  return g_test_run ();
}
