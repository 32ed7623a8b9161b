#include "tests/support/swoop-test-tour.h"

#include "model/keying/swoop-time-cut.h"
#include "model/project/swoop-project.h"
#include "widgets/commands/swoop-item-navigation.h"
#include "widgets/tools/swoop-tool-state.h"

typedef struct
{
  SwoopUi *ui;
  SwoopTourStop stop;
  GtkWidget *window;
  GHashTable *kinds; /* of widget, in the place where they have been met */
} Tour;

/* Rows of a list and items of a menu come and go, so a widget is known by its name and tooltip, and by those
 * of its parents. */
static void
find_new (Tour *tour, GtkWidget *widget, const char *place, GPtrArray *found)
{
  const char *tip = gtk_widget_get_tooltip_text (widget);
  g_autofree char *kind = g_strdup_printf ("%s/%s %s", place, gtk_widget_get_name (widget), tip ? tip : "");

  if (!gtk_widget_get_mapped (widget))
    return;
  if (g_hash_table_add (tour->kinds, g_strdup (kind)))
    g_ptr_array_add (found, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    find_new (tour, child, kind, found);
}

static void explore (Tour *tour);

static GtkWidget *
find_popover (GtkWidget *opener)
{
  GtkWidget *child = gtk_widget_get_first_child (opener);

  while (child != NULL && !(GTK_IS_POPOVER (child) && gtk_widget_get_mapped (child)))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static void
explore_popover (Tour *tour, GtkWidget *opener)
{
  GtkWidget *popover;

  gtk_widget_activate (opener);
  swoop_ui_wait_until ((popover = find_popover (opener)) != NULL);
  explore (tour);
  gtk_popover_popdown (GTK_POPOVER (popover));
}

/* In a dialog, each choice may bring options of its own. */
static void
explore_choices (Tour *tour, GtkWidget *chooser)
{
  g_autoptr (GListModel) model = NULL;
  guint chosen;

  g_object_get (chooser, "model", &model, "selected", &chosen, NULL);
  for (guint i = 1; i <= g_list_model_get_n_items (model); i++)
    {
      g_object_set (chooser, "selected", (chosen + i) % g_list_model_get_n_items (model), NULL);
      explore (tour);
    }
}

static void
explore_pages (Tour *tour, AdwViewStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    {
      adw_view_stack_set_visible_child (stack, page);
      explore (tour);
    }
}

/* The list may be filled anew by a choice, so each row is looked up. */
static void
explore_sidebar (Tour *tour, GtkListBox *list)
{
  for (int i = 0; gtk_list_box_get_row_at_index (list, i) != NULL; i++)
    {
      gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, i));
      explore (tour);
    }
}

static void
explore (Tour *tour)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_object_unref);

  swoop_ui_settle ();
  find_new (tour, tour->window, "", found);
  if (found->len > 0)
    tour->stop (tour->ui, tour->window);
  for (guint i = 0; i < found->len; i++)
    {
      GtkWidget *widget = found->pdata[i];
      gboolean chooses = GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget);

      if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
        continue;
      if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
        explore_popover (tour, widget);
      if (chooses && tour->window != tour->ui->window)
        explore_choices (tour, widget);
      if (ADW_IS_VIEW_STACK (widget))
        explore_pages (tour, ADW_VIEW_STACK (widget));
      if (GTK_IS_LIST_BOX (widget) && gtk_widget_has_css_class (widget, "export-list"))
        explore_sidebar (tour, GTK_LIST_BOX (widget));
    }
}

static void
explore_inspector (Tour *tour)
{
  static const char *const tabs[] = { "stage-tab", "group-tab", "instance-tab", "marker-tab", "path-tab",
                                      "key-tab",   "actor-tab", "look-tab",     "tracks-tab" };

  for (guint i = 0; i < G_N_ELEMENTS (tabs); i++)
    {
      GtkWidget *tab = swoop_ui_lookup (tour->window, tabs[i]);

      if (tab != NULL)
        {
          g_signal_emit_by_name (tab, "clicked");
          explore (tour);
        }
    }
}

static void
explore_menu (Tour *tour, const char *pane)
{
  gtk_widget_grab_focus (swoop_ui_find (tour->window, pane));
  swoop_ui_key ("Menu");
  swoop_ui_find (tour->window, "GtkPopoverMenu");
  explore (tour);
  swoop_ui_key ("Escape");
  swoop_ui_wait_until (swoop_ui_lookup (tour->window, "GtkPopoverMenu") == NULL);
}

static void
open_example (SwoopUi *ui, const char *name)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../data/examples", name, NULL);
  g_autoptr (SwoopScene) scene = swoop_project_load (path, NULL, NULL);

  g_assert_nonnull (scene);
  swoop_document_replace (ui->document, scene, path);
}

static void
explore_example (Tour *tour, const char *name)
{
  SwoopUi *ui = tour->ui;
  SwoopNavigationStop thing = { .count = 1 }, part;

  open_example (ui, name);
  explore_inspector (tour);
  for (guint i = 0;
       i < thing.count && swoop_navigate_selection (ui->editor, SWOOP_NAVIGATE_ITEMS, 1, FALSE, &thing); i++)
    {
      guint kinds = 0;

      explore_inspector (tour);
      while (swoop_navigate_selection (
                 ui->editor, thing.item.kind == SWOOP_ITEM_PATH ? SWOOP_NAVIGATE_NODES : SWOOP_NAVIGATE_KEYS,
                 1, FALSE, &part) &&
             part.index + 1 < part.count)
        if (part.index > 0 && (kinds & 1U << part.item.kind) == 0)
          {
            kinds |= 1U << part.item.kind;
            explore (tour);
          }
      swoop_document_select_item (ui->document, thing.item, FALSE);
    }
}

/* The selected instance is under way, and so gets a hold. */
static void
insert_time (SwoopUi *ui)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (ui->document);

  swoop_cut_notes_free (swoop_insert_time (draft, swoop_ui_selection (ui), 1, 2));
  g_assert_cmpuint (swoop_scene_instance (draft, 0)->holds->len, ==, 1);
  swoop_document_commit (ui->document, draft, "Insert Time");
}

static void
close_chooser (Tour *tour)
{
  swoop_ui_key ("Escape");
  swoop_ui_wait_until (swoop_ui_lookup (tour->window, "SwoopChooser") == NULL);
}

static void
explore_groups (Tour *tour)
{
  open_example (tour->ui, "wave.swoop");
  gtk_widget_activate_action (tour->window, "edit.select-all", NULL);
  gtk_widget_activate_action (tour->window, "edit.group", NULL);
  gtk_widget_activate_action (tour->window, "edit.solo", NULL);
  gtk_widget_activate_action (tour->window, "edit.find", NULL);
  explore_inspector (tour);
  explore_menu (tour, "SwoopCanvas");
  swoop_playback_seek (tour->ui->playback, 0.5); /* so that it needs a hold of its own */
  gtk_widget_activate_action (tour->window, "edit.repeat-mirrored", NULL);
  insert_time (tour->ui);
  explore_inspector (tour);
  explore_menu (tour, "SwoopOutliner");
  gtk_widget_activate_action (swoop_ui_find (tour->window, "SwoopOutliner"), "outliner.choose-group", NULL);
  swoop_ui_find (tour->window, "SwoopChooser");
  explore (tour);
  close_chooser (tour);
}

static void
relate_to (Tour *tour, const char *kind, guint32 target_id)
{
  g_autofree char *text = g_strdup_printf ("%s %u", kind, target_id);

  gtk_widget_activate_action (tour->window, "edit.relate", "s", text);
}

static void
explore_relations (Tour *tour)
{
  const SwoopActor *actor;
  SwoopItem key;
  guint32 target_id;

  open_example (tour->ui, "wave.swoop");
  actor = swoop_scene_actor (swoop_ui_scene (tour->ui), 0);
  key = swoop_item (SWOOP_ITEM_KEY, actor->info.id, swoop_actor_key (actor, 1)->id);
  gtk_widget_activate_action (tour->window, "edit.add-camera", NULL);
  target_id = swoop_selection_item (swoop_ui_selection (tour->ui), 0)->id;
  swoop_document_select_item (tour->ui->document, key, FALSE);
  relate_to (tour, "to", target_id);
  explore (tour);
  relate_to (tour, "with", target_id);
  explore (tour);
  swoop_document_select_item (tour->ui->document, swoop_whole_item (SWOOP_ITEM_ACTOR, key.owner), FALSE);
  relate_to (tour, "parent", target_id);
  relate_to (tour, "aim", target_id);
  relate_to (tour, "leader", target_id);
  gtk_widget_activate_action (tour->window, "edit.make-live", NULL);
  gtk_switch_set_active (GTK_SWITCH (swoop_ui_find (tour->window, "aim-limited")), TRUE);
  gtk_switch_set_active (GTK_SWITCH (swoop_ui_find (tour->window, "follow-bounded")), TRUE);
  explore (tour);
}

static void
explore_moves (Tour *tour)
{
  open_example (tour->ui, "wave.swoop");
  swoop_document_select_item (
      tour->ui->document,
      swoop_whole_item (SWOOP_ITEM_ACTOR, swoop_scene_actor (swoop_ui_scene (tour->ui), 0)->info.id), FALSE);
  gtk_widget_activate_action (tour->window, "edit.add-move-on-call", NULL);
  swoop_editor_set_tool (tour->ui->editor, "select");
  swoop_ui_find (tour->window, "move-then");
  explore (tour);
  explore_menu (tour, "SwoopTimeView");
}

static void
explore_particles (Tour *tour)
{
  GtkWidget *dialog;

  open_example (tour->ui, "wave.swoop");
  gtk_widget_activate_action (tour->window, "emitter.choose", NULL);
  dialog = swoop_ui_wait_for_dialog (tour->ui);
  tour->stop (tour->ui, dialog);
  swoop_ui_click_on (dialog, "firework");
  swoop_ui_wait_for_window (tour->window);
  swoop_playback_set_playing (tour->ui->playback, FALSE);
  explore_inspector (tour);
  gtk_widget_activate_action (tour->window, "edit.edit-template", NULL);
  explore_inspector (tour);
}

void
swoop_tour_window (SwoopUi *ui, SwoopTourStop stop)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GDir) folder = g_dir_open (g_test_get_filename (G_TEST_DIST, "../data/examples", NULL), 0, NULL);
  Tour tour = { ui, stop, ui->window, kinds };

  explore (&tour);
  for (const SwoopTool *const *tool = swoop_tools; *tool != NULL; tool++)
    {
      swoop_editor_set_tool (ui->editor, (*tool)->id);
      explore (&tour);
    }
  swoop_editor_set_tool (ui->editor, "select");
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".swoop"))
      explore_example (&tour, name);
  explore_menu (&tour, "SwoopCanvas");
  explore_menu (&tour, "SwoopTimeView");
  explore_menu (&tour, "SwoopOutliner");
  gtk_widget_activate_action (ui->window, "timeline.add-marker", NULL);
  explore_inspector (&tour);
  explore_menu (&tour, "SwoopTimeView");
  explore_relations (&tour);
  explore_moves (&tour);
  explore_particles (&tour);
  explore_groups (&tour);
  swoop_editor_notice (ui->editor, "A toast");
  g_object_set (ui->editor, "look-through", TRUE, "frame-times", TRUE, NULL);
  explore (&tour);
  g_object_set (ui->editor, "look-through", FALSE, "frame-times", FALSE, NULL);
}

static GtkWidget *
find_other_window (SwoopUi *ui)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (link->data != ui->window && gtk_widget_get_visible (link->data))
      return link->data;
  return NULL;
}

static void
explore_action (Tour *tour, const char *action)
{
  g_autoptr (GtkWidget) dialog = NULL;

  if (g_regex_match_simple (
          "^(edit|canvas|pane|view|sprite)\\.|^app\\.(quit|new-window)$|^file\\.(open|save|save-as)$", action,
          0, 0))
    return;
  open_example (tour->ui, "wave.swoop");
  gtk_widget_activate_action (tour->ui->window, action, NULL);
  swoop_playback_set_playing (tour->ui->playback, FALSE);
  swoop_ui_settle ();
  g_set_object (&dialog, find_other_window (tour->ui));
  tour->window = dialog ? dialog : tour->ui->window;
  if (dialog == NULL)
    {
      explore (tour);
      if (swoop_ui_lookup (tour->window, "SwoopChooser") != NULL)
        close_chooser (tour);
      return;
    }
  swoop_ui_wait_for_window (dialog);
  if (!GTK_IS_FILE_CHOOSER (dialog))
    explore (tour);
  gtk_window_close (GTK_WINDOW (dialog));
  swoop_ui_wait_for_window (tour->ui->window);
}

static void
explore_items (Tour *tour, GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
      g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, i, "target", NULL);
      g_autoptr (GMenuModel) part = NULL;
      g_autofree char *action = NULL;

      if (g_menu_link_iter_get_next (links, NULL, &part))
        explore_items (tour, part);
      else if (target == NULL && g_menu_model_get_item_attribute (menu, i, "action", "s", &action))
        explore_action (tour, action);
    }
}

void
swoop_tour_dialogs (SwoopUi *ui, SwoopTourStop stop)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) usual = g_ptr_array_new_with_free_func (g_object_unref);
  Tour tour = { ui, stop, ui->window, kinds };

  open_example (ui, "wave.swoop");
  swoop_ui_settle ();
  find_new (&tour, ui->window, "", usual);
  explore_items (&tour,
                 G_MENU_MODEL (gtk_widget_get_template_child (ui->window, SWOOP_TYPE_WINDOW, "main_menu")));
}
