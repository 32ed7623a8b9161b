#include "widgets/outliner/swoop-group-chooser.h"

#include "widgets/common/swoop-name-search.h"

#include <glib/gi18n.h>

#define MAX_LIST_HEIGHT 300

#define SWOOP_TYPE_GROUP_CHOOSER (swoop_group_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SwoopGroupChooser, swoop_group_chooser, SWOOP, GROUP_CHOOSER, GtkPopover)

struct _SwoopGroupChooser
{
  GtkPopover parent_instance;

  SwoopScene *scene;
  GPtrArray *groups;  /* the SwoopItemInfo of each that may be chosen, in the order of the tree */
  GPtrArray *matches; /* those on show */
  SwoopNameSearch *search;
  GtkWidget *entry, *list;
  GtkStringList *names;
  GtkSingleSelection *cursor;
};

G_DEFINE_FINAL_TYPE (SwoopGroupChooser, swoop_group_chooser, GTK_TYPE_POPOVER)

static void
filter (SwoopGroupChooser *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint old_count = self->matches->len;

  swoop_name_search_set_text (self->search, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->groups->len; i++)
    {
      SwoopItemInfo *group = g_ptr_array_index (self->groups, i);

      if (swoop_name_search_is_on (self->search) && !swoop_name_search_matches (self->search, group->name))
        continue;
      g_ptr_array_add (self->matches, group);
      g_ptr_array_add (names, (gpointer) group->name);
    }
  g_ptr_array_add (names, NULL);
  gtk_string_list_splice (self->names, 0, old_count, (const char *const *) names->pdata);
  gtk_single_selection_set_selected (self->cursor, 0);
}

static void
choose (SwoopGroupChooser *self, guint index)
{
  const SwoopItemInfo *group;

  if (index >= self->matches->len)
    return;
  group = g_ptr_array_index (self->matches, index);
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "outliner.move-to-group", "u", group->id);
}

static void
choose_at_cursor (SwoopGroupChooser *self)
{
  choose (self, gtk_single_selection_get_selected (self->cursor));
}

/* The arrows walk the list while the keyboard stays in the entry. */
static gboolean
press_key (SwoopGroupChooser *self, guint keyval)
{
  guint index = gtk_single_selection_get_selected (self->cursor);

  if (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down)
    return FALSE;
  index = keyval == GDK_KEY_Down ? index + 1 : index - 1;
  if (index < self->matches->len)
    {
      gtk_single_selection_set_selected (self->cursor, index);
      gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", index);
    }
  return TRUE;
}

static void
make_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 24, NULL));
}

static void
show_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (label), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (label)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GtkWidget *
make_list (SwoopGroupChooser *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (make_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (show_row), NULL);
  self->names = gtk_string_list_new (NULL);
  self->cursor = gtk_single_selection_new (G_LIST_MODEL (self->names));
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->cursor), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->list), TRUE);
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Groups"),
                                  -1);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (choose), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT, NULL);
}

static GtkWidget *
make_entry (SwoopGroupChooser *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->entry = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Find by Name"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Find by Name"), -1);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (filter), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (choose_at_cursor), self);
  g_signal_connect_swapped (self->entry, "stop-search", G_CALLBACK (gtk_popover_popdown), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (self->entry, keys);
  return self->entry;
}

static void
swoop_group_chooser_finalize (GObject *object)
{
  SwoopGroupChooser *self = SWOOP_GROUP_CHOOSER (object);

  swoop_scene_unref (self->scene);
  g_ptr_array_unref (self->groups);
  g_ptr_array_unref (self->matches);
  swoop_name_search_free (self->search);
  G_OBJECT_CLASS (swoop_group_chooser_parent_class)->finalize (object);
}

static void
swoop_group_chooser_class_init (SwoopGroupChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_group_chooser_finalize;
}

static void
swoop_group_chooser_init (SwoopGroupChooser *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->matches = g_ptr_array_new ();
  self->search = swoop_name_search_new ();
  gtk_box_append (GTK_BOX (box), make_entry (self));
  gtk_box_append (GTK_BOX (box), make_list (self));
  gtk_popover_set_child (GTK_POPOVER (self), box);
}

static GPtrArray *
list_groups_outside (const SwoopSceneTree *tree, const SwoopSelection *selection)
{
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < tree->count;)
    {
      const SwoopTreeRow *row = &tree->rows[i];
      gboolean selected = swoop_selection_has (selection, row->item->id);

      if (row->kind == SWOOP_ITEM_GROUP && !selected)
        g_ptr_array_add (groups, (gpointer) row->item);
      i = selected ? row->end : i + 1;
    }
  return groups;
}

GtkWidget *
swoop_group_chooser_new (SwoopEditor *editor)
{
  const SwoopSceneTree *tree = swoop_tree_state_get_tree (swoop_editor_get_tree_state (editor));
  g_autoptr (GPtrArray) groups =
      list_groups_outside (tree, swoop_document_get_selection (swoop_editor_get_document (editor)));
  SwoopGroupChooser *self;

  if (groups->len == 0)
    return NULL;
  self = g_object_new (SWOOP_TYPE_GROUP_CHOOSER, NULL);
  self->scene = swoop_scene_ref (tree->scene);
  self->groups = g_steal_pointer (&groups);
  filter (self);
  return GTK_WIDGET (self);
}
