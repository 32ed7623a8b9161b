#include "widgets/outliner/swoop-outliner-row.h"

#include "model/base/swoop-number.h"
#include "widgets/common/swoop-color-button.h"
#include "widgets/common/swoop-theme.h"
#include "widgets/outliner/swoop-row-edits.h"

#include <glib/gi18n.h>

/* In pixels. */
#define INDENT 12
#define EXPANDER_WIDTH 16

/* Deeper rows would have no room for their names. */
#define MAX_INDENTS 6

struct _SwoopOutlinerRow
{
  GtkBox parent_instance;

  SwoopEditor *editor;
  SwoopItem item;
  const char *shown_name;
  gboolean renaming, pointed;
  gboolean tabbed; /* whether the keyboard is among its controls */
  GtkWidget *expander, *color, *name, *entry, *detail, *solo, *hide, *lock;
};

G_DEFINE_FINAL_TYPE (SwoopOutlinerRow, swoop_outliner_row, GTK_TYPE_BOX)

static SwoopTreeState *
get_state (SwoopOutlinerRow *self)
{
  return swoop_editor_get_tree_state (self->editor);
}

static const SwoopScene *
get_scene (SwoopOutlinerRow *self)
{
  return swoop_document_get_scene (swoop_editor_get_document (self->editor));
}

static const SwoopSelection *
get_selection (SwoopOutlinerRow *self)
{
  return swoop_document_get_selection (swoop_editor_get_document (self->editor));
}

static gboolean
is_on (GtkWidget *button)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
}

/* The name has the room of the switches that are off, until the pointer or the keyboard comes for them. Those
 * after one that is on keep their room, so that it stays in its place. So Solo goes last while it is on, but
 * it never moves from under the pointer. */
static void
make_room (SwoopOutlinerRow *self)
{
  gboolean wanted = (self->pointed || self->tabbed) && !self->renaming;
  gboolean has_solo = is_on (self->solo) || (wanted && self->item.kind == SWOOP_ITEM_GROUP);
  gboolean has_hide = wanted || is_on (self->hide);

  if (!wanted)
    gtk_box_reorder_child_after (GTK_BOX (self), self->solo, is_on (self->solo) ? self->lock : self->detail);
  gtk_widget_set_visible (self->solo, has_solo);
  gtk_widget_set_visible (self->hide, has_hide);
  gtk_widget_set_visible (self->lock, has_hide || is_on (self->lock));
}

static void
set_renaming (SwoopOutlinerRow *self, gboolean renaming)
{
  self->renaming = renaming;
  gtk_widget_set_visible (self->entry, renaming);
  gtk_widget_set_visible (self->name, !renaming);
  make_room (self);
}

static void
set_icon (GtkWidget *button, const char *icon_name)
{
  if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (button)), icon_name) != 0)
    gtk_button_set_icon_name (GTK_BUTTON (button), icon_name);
}

static void
show_switches (SwoopOutlinerRow *self, const SwoopItemInfo *info)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->solo),
                                swoop_selection_has (swoop_tree_state_get_solo (get_state (self)), info->id));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->hide), info->hidden);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->lock), info->locked);
  set_icon (self->hide, info->hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
  set_icon (self->lock, info->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  make_room (self);
}

static gboolean
is_move (SwoopOutlinerRow *self)
{
  const SwoopActor *actor = swoop_scene_find_actor (get_scene (self), self->item.id);

  return actor != NULL && swoop_actor_is_move (actor);
}

static void
show_name (SwoopOutlinerRow *self, const char *name)
{
  g_autofree char *description = NULL;

  if (name == self->shown_name)
    return;
  self->shown_name = name;
  if (is_move (self))
    description = g_strdup_printf (_ ("Move “%s”"), name);
  else
    description = g_strdup_printf (_ (swoop_item_classes[self->item.kind]->description), name);
  gtk_label_set_text (GTK_LABEL (self->name), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description, -1);
}

/* Markers may share a name, so each shows its time. */
static void
show_time (SwoopOutlinerRow *self, const SwoopMarker *marker)
{
  g_autofree char *text = g_strdup_printf (_ ("%s s"), swoop_number_rounded (marker->time, 2).text);

  gtk_label_set_text (GTK_LABEL (self->detail), text);
}

/* A move names only a parent of its own. */
static void
show_parent (SwoopOutlinerRow *self, const SwoopActor *actor)
{
  const SwoopActor *parent = NULL;
  g_autofree char *text = NULL;

  if (actor->parent.actor_id != 0 && (!swoop_actor_is_move (actor) || actor->gives.parent))
    parent = swoop_scene_find_actor (get_scene (self), actor->parent.actor_id);
  if (parent == NULL)
    return;
  /* Translators: beside an actor in the list. %s is the name of the one that it rides on. */
  text = g_strdup_printf (_ ("on %s"), parent->info.name);
  gtk_label_set_text (GTK_LABEL (self->detail), text);
  gtk_widget_set_visible (self->detail, TRUE);
}

static void
show_place (SwoopOutlinerRow *self, const SwoopTreeRow *row)
{
  gboolean is_group = self->item.kind == SWOOP_ITEM_GROUP;
  gboolean open = !swoop_tree_state_is_collapsed (get_state (self), self->item.id);
  int depth = row ? (int) row->depth : 0;
  int margin = MIN (depth, MAX_INDENTS) * INDENT;

  if (row != NULL && row->beside >= 0)
    margin += INDENT;
  if (row != NULL && row->owner >= 0)
    margin += row->kind == SWOOP_ITEM_PATH ? 2 * INDENT : INDENT;
  if (get_scene (self)->groups->len > 0)
    margin += EXPANDER_WIDTH;
  gtk_widget_set_visible (self->expander, is_group);
  gtk_widget_set_margin_start (self->color, is_group ? 0 : margin);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LEVEL, depth + 1, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_group ? open : GTK_ACCESSIBLE_VALUE_UNDEFINED, -1);
  if (!is_group)
    return;
  gtk_widget_set_margin_start (self->expander, margin - EXPANDER_WIDTH);
  set_icon (self->expander, open ? "pan-down-symbolic" : "pan-end-symbolic");
}

/* Whether it or a part of it is selected, or something that it hides by being collapsed. */
static gboolean
is_touched (SwoopOutlinerRow *self, const SwoopSceneTree *tree, int row)
{
  if (row < 0 || !swoop_tree_state_is_collapsed (get_state (self), self->item.id))
    return swoop_selection_touches (get_selection (self), self->item.id);
  for (guint inside = (guint) row; inside < tree->rows[row].end; inside++)
    if (swoop_selection_touches (get_selection (self), tree->rows[inside].item->id))
      return TRUE;
  return FALSE;
}

static void
show_selected (SwoopOutlinerRow *self, gboolean selected)
{
  if (selected)
    gtk_widget_set_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_SELECTED, FALSE);
  else
    gtk_widget_unset_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_SELECTED);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

static void
take_item (SwoopOutlinerRow *self, SwoopItem item)
{
  if (item.id == self->item.id)
    return;
  self->item = item;
  self->shown_name = NULL;
  set_renaming (self, FALSE);
}

void
swoop_outliner_row_show_item (SwoopOutlinerRow *self, SwoopItem item)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (get_state (self));
  int row = swoop_scene_tree_find (tree, item.id);
  const SwoopItemInfo *info = row < 0 ? swoop_scene_find_info (tree->scene, item.id) : tree->rows[row].item;
  gboolean shown = swoop_tree_state_is_shown (get_state (self), info);

  take_item (self, item);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  show_place (self, row < 0 ? NULL : &tree->rows[row]);
  show_name (self, info->name);
  gtk_widget_set_visible (self->detail, item.kind == SWOOP_ITEM_MARKER);
  if (item.kind == SWOOP_ITEM_MARKER)
    show_time (self, (const SwoopMarker *) info);
  if (item.kind == SWOOP_ITEM_ACTOR)
    show_parent (self, (const SwoopActor *) info);
  swoop_set_css_class (self->name, "dim-label", !shown);
  swoop_set_css_class (self->color, "dim-label", !shown);
  swoop_set_css_class (self->name, "touched", is_touched (self, tree, row));
  swoop_color_button_set_color (SWOOP_COLOR_BUTTON (self->color),
                                swoop_scene_get_color (tree->scene, item.id));
  swoop_color_button_set_glyph (SWOOP_COLOR_BUTTON (self->color), swoop_item_get_glyph (item.kind, info));
  show_switches (self, info);
  show_selected (self, swoop_selection_has (get_selection (self), item.id));
}

guint32
swoop_outliner_row_get_id (SwoopOutlinerRow *self)
{
  return self->item.id;
}

void
swoop_outliner_row_put_away (SwoopOutlinerRow *self)
{
  take_item (self, (SwoopItem){ 0 });
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
toggle_collapsed (SwoopOutlinerRow *self)
{
  swoop_tree_state_set_collapsed (get_state (self), self->item.id,
                                  !swoop_tree_state_is_collapsed (get_state (self), self->item.id));
}

static void
toggle_solo (SwoopOutlinerRow *self)
{
  swoop_row_toggle_solo (self->editor, self->item.id);
}

static void
toggle_hidden (SwoopOutlinerRow *self)
{
  swoop_row_toggle_hidden (self->editor, self->item.id);
}

static void
toggle_locked (SwoopOutlinerRow *self)
{
  swoop_row_toggle_locked (self->editor, self->item.id);
}

static void
recolor (SwoopOutlinerRow *self, const char *color)
{
  swoop_row_recolor (self->editor, self->item.id, color);
}

static gboolean
commit_name (SwoopOutlinerRow *self)
{
  return swoop_row_set_name (self->editor, self->item.id, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
stop_renaming (SwoopOutlinerRow *self)
{
  if (!self->renaming)
    return;
  set_renaming (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A name that is refused stays in the entry, to be mended. */
static void
enter_name (SwoopOutlinerRow *self)
{
  if (commit_name (self))
    stop_renaming (self);
}

/* The entry also loses the focus when its item leaves the scene. */
static void
leave_name (SwoopOutlinerRow *self)
{
  if (!self->renaming || !gtk_widget_get_mapped (self->entry) ||
      swoop_scene_find_info (get_scene (self), self->item.id) == NULL)
    return;
  set_renaming (self, FALSE);
  commit_name (self);
}

static gboolean
press_key (SwoopOutlinerRow *self, guint keyval)
{
  if (keyval == GDK_KEY_Escape)
    stop_renaming (self);
  return keyval == GDK_KEY_Escape;
}

void
swoop_outliner_row_rename (SwoopOutlinerRow *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->shown_name);
  set_renaming (self, TRUE);
  gtk_widget_grab_focus (self->entry);
}

static gboolean
offer_whole_name (GtkLabel *name, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (name));
  return pango_layout_is_ellipsized (gtk_label_get_layout (name));
}

static void
leave_row (SwoopOutlinerRow *self)
{
  self->tabbed = FALSE;
  make_room (self);
}

/* The list calls this only once the focus is here. GTK would order the controls by their places, which those
 * that have just been shown do not have yet. */
static gboolean
swoop_outliner_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SwoopOutlinerRow *self = SWOOP_OUTLINER_ROW (widget);
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  gboolean onwards = direction == GTK_DIR_TAB_FORWARD;

  if (!onwards && (child == NULL || direction != GTK_DIR_TAB_BACKWARD))
    return FALSE;
  self->tabbed = TRUE;
  make_room (self);
  if (child == NULL)
    child = gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = onwards ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL || (!onwards && gtk_widget_grab_focus (widget));
}

static gboolean
is_under_pointer (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkDevice *pointer = gdk_seat_get_pointer (gdk_display_get_default_seat (gtk_widget_get_display (widget)));
  double x, y, left, top;

  if (!gtk_widget_get_mapped (widget) || pointer == NULL ||
      !gdk_surface_get_device_position (gtk_native_get_surface (native), pointer, &x, &y, NULL))
    return FALSE;
  gtk_native_get_surface_transform (native, &left, &top);
  return gtk_widget_translate_coordinates (GTK_WIDGET (native), widget, x - left, y - top, &x, &y) &&
         gtk_widget_contains (widget, x, y);
}

/* Some window managers take the pointer for an instant at each press, which must not take a switch from under
 * it. */
static void
swoop_outliner_row_state_flags_changed (GtkWidget *widget, GtkStateFlags old)
{
  SwoopOutlinerRow *self = SWOOP_OUTLINER_ROW (widget);

  GTK_WIDGET_CLASS (swoop_outliner_row_parent_class)->state_flags_changed (widget, old);
  if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT)
    self->pointed = TRUE;
  else if (self->pointed)
    self->pointed = is_under_pointer (widget);
  if (self->item.id != 0)
    make_room (self);
}

static void
swoop_outliner_row_dispose (GObject *object)
{
  SWOOP_OUTLINER_ROW (object)->item.id = 0;
  SWOOP_OUTLINER_ROW (object)->renaming = FALSE;
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_OUTLINER_ROW);
  G_OBJECT_CLASS (swoop_outliner_row_parent_class)->dispose (object);
}

static void
swoop_outliner_row_class_init (SwoopOutlinerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SWOOP_TYPE_COLOR_BUTTON);
  G_OBJECT_CLASS (klass)->dispose = swoop_outliner_row_dispose;
  widget_class->focus = swoop_outliner_row_focus;
  widget_class->state_flags_changed = swoop_outliner_row_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "row");
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-outliner-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, expander);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, color);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, name);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, entry);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, detail);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, solo);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, hide);
  gtk_widget_class_bind_template_child (widget_class, SwoopOutlinerRow, lock);
}

static void
swoop_outliner_row_init (SwoopOutlinerRow *self)
{
  GtkEventController *row_focus = gtk_event_controller_focus_new ();
  GtkEventController *entry_focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->expander, "clicked", G_CALLBACK (toggle_collapsed), self);
  g_signal_connect_swapped (self->solo, "clicked", G_CALLBACK (toggle_solo), self);
  g_signal_connect_swapped (self->hide, "clicked", G_CALLBACK (toggle_hidden), self);
  g_signal_connect_swapped (self->lock, "clicked", G_CALLBACK (toggle_locked), self);
  g_signal_connect_swapped (self->color, "picked", G_CALLBACK (recolor), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (enter_name), self);
  g_signal_connect (self->name, "query-tooltip", G_CALLBACK (offer_whole_name), NULL);
  g_signal_connect_swapped (row_focus, "leave", G_CALLBACK (leave_row), self);
  g_signal_connect_swapped (entry_focus, "leave", G_CALLBACK (leave_name), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), row_focus);
  gtk_widget_add_controller (self->entry, entry_focus);
  gtk_widget_add_controller (self->entry, keys);
}

SwoopOutlinerRow *
swoop_outliner_row_new (SwoopEditor *editor)
{
  /* A box takes its role before a subclass can give it another. */
  SwoopOutlinerRow *self =
      g_object_new (SWOOP_TYPE_OUTLINER_ROW, "accessible-role", GTK_ACCESSIBLE_ROLE_TREE_ITEM, NULL);

  self->editor = editor;
  return self;
}
