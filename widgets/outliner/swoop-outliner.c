/* The pane of the list: its search, its menus and the actions on its rows. */
#include "widgets/outliner/swoop-outliner.h"

#include "widgets/commands/swoop-group-menu.h"
#include "widgets/common/swoop-context-menu.h"
#include "widgets/outliner/swoop-group-chooser.h"
#include "widgets/outliner/swoop-outliner-drop.h"
#include "widgets/outliner/swoop-outliner-keys.h"
#include "widgets/outliner/swoop-outliner-pointer.h"
#include "widgets/outliner/swoop-outliner-search.h"

#include <glib/gi18n.h>

struct _SwoopOutliner
{
  AdwBin parent_instance;

  SwoopEditor *editor;
  SwoopOutlinerList *list;
  SwoopOutlinerPointer *pointer;
  GtkWidget *scroller, *empty;
  GMenuModel *menu;
  GMenu *grouping;
};

/* clang-format off */
const SwoopShortcutGroup swoop_outliner_shortcuts[] = {
  { NC_ ("shortcut", "List of Paths and Actors"), SWOOP_SHORTCUTS (
    { "<Control>f", "edit.find", NC_ ("shortcut", "Find by name") },
    { "F2", "outliner.rename", NC_ ("shortcut", "Rename") },
    { "<Control>bracketleft", "edit.move-up", NC_ ("shortcut", "Move up the list") },
    { "<Control>bracketright", "edit.move-down", NC_ ("shortcut", "Move down the list") },
    { "Menu|<Shift>F10", "outliner.menu", NC_ ("shortcut", "Open the line’s menu") }) },
  { NULL },
};
/* clang-format on */

G_DEFINE_FINAL_TYPE (SwoopOutliner, swoop_outliner, ADW_TYPE_BIN)

static const SwoopSelection *
get_selection (SwoopOutliner *self)
{
  return swoop_document_get_selection (swoop_editor_get_document (self->editor));
}

static SwoopTreeState *
get_state (SwoopOutliner *self)
{
  return swoop_editor_get_tree_state (self->editor);
}

static void
explain_emptiness (SwoopOutliner *self)
{
  gboolean empty = swoop_outliner_list_count (self->list) == 0;

  gtk_widget_set_visible (self->empty, empty);
  if (empty)
    gtk_label_set_text (GTK_LABEL (self->empty),
                        swoop_tree_state_is_searching (get_state (self))
                            ? _ ("Nothing has that name.")
                            : _ ("Draw a path with the pen (P), and an actor will follow it."));
}

/* A row has room for one name, and events and markers have no row of their own. */
static gboolean
is_named_in_inspector (const SwoopSelection *selection)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    if (swoop_selection_count (selection, kind) > 1)
      return TRUE;
  return swoop_selection_count (selection, SWOOP_ITEM_EVENT) +
             swoop_selection_count (selection, SWOOP_ITEM_MARKER) >
         0;
}

static void
rename_selection (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopOutliner *self = SWOOP_OUTLINER (widget);
  const SwoopSelection *selection = get_selection (self);
  guint32 id;

  if (selection->items->len == 0)
    return;
  if (is_named_in_inspector (selection))
    {
      swoop_editor_ask_for_name (self->editor);
      return;
    }
  id = swoop_selection_item (selection, selection->items->len - 1)->owner;
  if (swoop_outliner_list_find (self->list, id) < 0)
    {
      swoop_tree_state_set_search (get_state (self), "");
      swoop_tree_state_open_around (get_state (self), id);
    }
  swoop_outliner_list_move_cursor (self->list, swoop_outliner_list_find (self->list, id));
  swoop_outliner_row_rename (swoop_outliner_list_find_row (self->list, id));
}

static void
escape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopOutliner *self = SWOOP_OUTLINER (widget);

  if (swoop_outliner_pointer_cancel (self->pointer))
    return;
  swoop_tree_state_set_search (get_state (self), "");
  swoop_outliner_list_move_cursor (self->list, swoop_outliner_list_get_cursor (self->list));
}

static void
show_at_cursor (SwoopOutliner *self, GtkWidget *popover)
{
  double bottom =
      (swoop_outliner_list_get_cursor (self->list) + 1) * swoop_outliner_list_get_row_height (self->list);
  graphene_point_t at =
      GRAPHENE_POINT_INIT (gtk_widget_get_width (GTK_WIDGET (self->list)) / 2.0F, (float) bottom - 2);
  graphene_point_t own;

  if (!gtk_widget_compute_point (GTK_WIDGET (self->list), GTK_WIDGET (self), &at, &own))
    own = at;
  swoop_show_context_popover (GTK_WIDGET (self), popover, own.x,
                              CLAMP (own.y, 0, gtk_widget_get_height (GTK_WIDGET (self))));
}

/* A menu is about the selection, so a row outside that is selected first. Returns whether there is a row. */
static gboolean
select_for_menu (SwoopOutliner *self, int index)
{
  guint32 id = swoop_outliner_list_get_item (self->list, index).id;

  if (id != 0 && !swoop_selection_has (get_selection (self), id))
    swoop_outliner_list_choose (self->list, index, 0);
  else if (id != 0)
    swoop_outliner_list_move_cursor (self->list, index);
  return id != 0;
}

static void
open_menu (SwoopOutliner *self, int count, double x, double y)
{
  graphene_point_t at;

  if (select_for_menu (self, swoop_outliner_pointer_find_index (self->pointer, y)) &&
      gtk_widget_compute_point (self->scroller, GTK_WIDGET (self),
                                &GRAPHENE_POINT_INIT ((float) x, (float) y), &at))
    swoop_show_context_menu (GTK_WIDGET (self), self->menu, at.x, at.y);
}

static void
open_menu_by_key (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopOutliner *self = SWOOP_OUTLINER (widget);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL &&
      select_for_menu (self, swoop_outliner_list_get_cursor (self->list)))
    show_at_cursor (self, swoop_context_menu_new (self->menu));
}

static void
choose_group (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopOutliner *self = SWOOP_OUTLINER (widget);
  GtkWidget *chooser = swoop_group_chooser_new (self->editor);

  if (chooser != NULL)
    show_at_cursor (self, chooser);
  else
    swoop_editor_notice (self->editor, _ ("There is no other group. Ctrl+G makes one"));
}

static void
move_to_group (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopOutliner *self = SWOOP_OUTLINER (widget);
  SwoopDrop drop = { TRUE, g_variant_get_uint32 (parameter) };

  if (swoop_scene_tree_find (swoop_tree_state_get_tree (get_state (self)), drop.group_id) < 0)
    return;
  swoop_tree_state_open_around (get_state (self), drop.group_id);
  swoop_tree_state_set_collapsed (get_state (self), drop.group_id, FALSE);
  swoop_drop_selection (self->editor, &drop);
  swoop_outliner_list_move_cursor (self->list, swoop_outliner_list_get_cursor (self->list));
}

static void
follow_scene (SwoopOutliner *self)
{
  const SwoopScene *scene = swoop_document_get_scene (swoop_editor_get_document (self->editor));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "outliner.choose-group", scene->groups->len > 0);
  explain_emptiness (self);
}

static gboolean
swoop_outliner_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SWOOP_OUTLINER (widget)->list)) ||
         gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), GTK_DIR_TAB_FORWARD);
}

static void
swoop_outliner_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_OUTLINER);
  G_OBJECT_CLASS (swoop_outliner_parent_class)->dispose (object);
}

static void
swoop_outliner_finalize (GObject *object)
{
  swoop_outliner_pointer_free (SWOOP_OUTLINER (object)->pointer);
  g_object_unref (SWOOP_OUTLINER (object)->editor);
  G_OBJECT_CLASS (swoop_outliner_parent_class)->finalize (object);
}

static void
swoop_outliner_class_init (SwoopOutlinerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_outliner_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_outliner_finalize;
  widget_class->grab_focus = swoop_outliner_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "outliner");
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-outliner.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopOutliner, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutliner, empty);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutliner, menu);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutliner, grouping);
  gtk_widget_class_install_action (widget_class, "outliner.menu", NULL, open_menu_by_key);
  gtk_widget_class_install_action (widget_class, "outliner.rename", NULL, rename_selection);
  gtk_widget_class_install_action (widget_class, "outliner.escape", NULL, escape);
  gtk_widget_class_install_action (widget_class, "outliner.choose-group", NULL, choose_group);
  gtk_widget_class_install_action (widget_class, "outliner.move-to-group", "u", move_to_group);
}

static void
swoop_outliner_init (SwoopOutliner *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  swoop_fill_group_menu (self->grouping, SWOOP_GROUP_MENU_CONTEXT);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (open_menu), self);
  gtk_widget_add_controller (self->scroller, GTK_EVENT_CONTROLLER (click));
  gtk_shortcut_controller_set_scope (
      GTK_SHORTCUT_CONTROLLER (swoop_bind_shortcuts (GTK_WIDGET (self), swoop_outliner_shortcuts)),
      GTK_SHORTCUT_SCOPE_GLOBAL);
}

GtkWidget *
swoop_outliner_new (SwoopEditor *editor)
{
  SwoopOutliner *self = g_object_new (SWOOP_TYPE_OUTLINER, NULL);

  self->editor = g_object_ref (editor);
  self->list = swoop_outliner_list_new (editor, GTK_SCROLLED_WINDOW (self->scroller));
  self->pointer = swoop_outliner_pointer_new (self->list, self->scroller);
  swoop_outliner_list_add_keys (self->list);
  gtk_box_prepend (GTK_BOX (adw_bin_get_child (ADW_BIN (self))), swoop_outliner_search_new (self->list));
  g_signal_connect_object (swoop_editor_get_document (editor), "changed", G_CALLBACK (follow_scene), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_state (self), "changed", G_CALLBACK (explain_emptiness), self,
                           G_CONNECT_SWAPPED);
  follow_scene (self);
  return GTK_WIDGET (self);
}
