#include "widgets/common/swoop-chooser.h"

#include "widgets/common/swoop-name-search.h"

#include <glib/gi18n.h>

#define MAX_LIST_HEIGHT 300

typedef struct
{
  const char *label, *note, *action; /* interned */
  GVariant *target;
} Choice;

struct _SwoopChooser
{
  GtkPopover parent_instance;

  GArray *choices;
  GPtrArray *matches; /* those on show */
  SwoopNameSearch *search;
  GtkWidget *entry, *list, *apology;
  GtkStringList *labels;
  GtkSingleSelection *cursor;
  GtkWidget *focus_before;
};

G_DEFINE_FINAL_TYPE (SwoopChooser, swoop_chooser, GTK_TYPE_POPOVER)

/* Those that can be chosen, and whose words begin as the typed ones do, come first: "Pen" before "Open". */
static void
find_matches (SwoopChooser *self, const char *text)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  swoop_name_search_set_text (self->search, text);
  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->choices->len; i++)
    {
      Choice *choice = &g_array_index (self->choices, Choice, i);

      if (!swoop_name_search_is_on (self->search))
        g_ptr_array_add (self->matches, choice);
      else if (swoop_name_search_matches (self->search, choice->label))
        g_ptr_array_add (
            choice->action != NULL && g_str_match_string (text, choice->label, TRUE) ? self->matches : others,
            choice);
    }
  g_ptr_array_extend (self->matches, others, NULL, NULL);
}

static void
filter (SwoopChooser *self)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();
  guint old_count = self->matches->len;

  find_matches (self, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  for (guint i = 0; i < self->matches->len; i++)
    g_ptr_array_add (labels, (gpointer) ((const Choice *) self->matches->pdata[i])->label);
  gtk_widget_set_visible (self->apology, labels->len == 0);
  gtk_widget_set_visible (gtk_widget_get_parent (self->list), labels->len > 0);
  g_ptr_array_add (labels, NULL);
  gtk_string_list_splice (self->labels, 0, old_count, (const char *const *) labels->pdata);
  gtk_single_selection_set_selected (self->cursor, 0);
}

static void
choose (SwoopChooser *self, guint index)
{
  const Choice *choice = index < self->matches->len ? self->matches->pdata[index] : NULL;

  if (choice == NULL || choice->action == NULL)
    return;
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action_variant (GTK_WIDGET (self), choice->action, choice->target);
}

static void
choose_at_cursor (SwoopChooser *self)
{
  choose (self, gtk_single_selection_get_selected (self->cursor));
}

/* The arrows walk the list while the keyboard stays in the entry. */
static gboolean
press_key (SwoopChooser *self, guint keyval)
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
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *note = gtk_label_new (NULL);

  gtk_widget_add_css_class (note, "dim-label");
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
  gtk_box_append (box, note);
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
show_row (GtkListItemFactory *factory, GtkListItem *item, SwoopChooser *self)
{
  const Choice *choice = self->matches->pdata[gtk_list_item_get_position (item)];
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), choice->label);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), choice->note ? choice->note : "");
  gtk_widget_set_sensitive (box, choice->action != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  choice->label, -1);
}

static GtkWidget *
make_list (SwoopChooser *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (make_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (show_row), self);
  self->labels = gtk_string_list_new (NULL);
  self->cursor = gtk_single_selection_new (G_LIST_MODEL (self->labels));
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->cursor), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->list), TRUE);
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (choose), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT, NULL);
}

static GtkWidget *
make_entry (SwoopChooser *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->entry = gtk_search_entry_new ();
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (filter), self);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (choose_at_cursor), self);
  g_signal_connect_swapped (self->entry, "stop-search", G_CALLBACK (gtk_popover_popdown), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), self);
  gtk_widget_add_controller (self->entry, keys);
  return self->entry;
}

static void
swoop_chooser_show (GtkWidget *widget)
{
  SwoopChooser *self = SWOOP_CHOOSER (widget);

  g_set_weak_pointer (&self->focus_before, gtk_root_get_focus (gtk_widget_get_root (widget)));
  filter (self);
  GTK_WIDGET_CLASS (swoop_chooser_parent_class)->show (widget);
}

static void
swoop_chooser_closed (GtkPopover *popover)
{
  SwoopChooser *self = SWOOP_CHOOSER (popover);

  if (self->focus_before != NULL)
    gtk_widget_grab_focus (self->focus_before);
}

static void
swoop_chooser_finalize (GObject *object)
{
  SwoopChooser *self = SWOOP_CHOOSER (object);

  g_clear_weak_pointer (&self->focus_before);
  g_array_unref (self->choices);
  g_ptr_array_unref (self->matches);
  swoop_name_search_free (self->search);
  G_OBJECT_CLASS (swoop_chooser_parent_class)->finalize (object);
}

static void
swoop_chooser_class_init (SwoopChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_chooser_finalize;
  GTK_WIDGET_CLASS (klass)->show = swoop_chooser_show;
  GTK_POPOVER_CLASS (klass)->closed = swoop_chooser_closed;
}

static void
clear_choice (gpointer data)
{
  Choice *choice = data;

  g_clear_pointer (&choice->target, g_variant_unref);
}

static void
swoop_chooser_init (SwoopChooser *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_array_set_clear_func (self->choices, clear_choice);
  self->matches = g_ptr_array_new ();
  self->search = swoop_name_search_new ();
  gtk_box_append (GTK_BOX (box), make_entry (self));
  gtk_box_append (GTK_BOX (box), make_list (self));
  self->apology = g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing has that name."), "margin-top", 6,
                                "margin-bottom", 6, NULL);
  gtk_widget_add_css_class (self->apology, "dim-label");
  gtk_box_append (GTK_BOX (box), self->apology);
  gtk_popover_set_child (GTK_POPOVER (self), box);
}

SwoopChooser *
swoop_chooser_new (const char *title, const char *prompt, int width)
{
  SwoopChooser *self = g_object_new (SWOOP_TYPE_CHOOSER, NULL);

  g_object_set (self->entry, "placeholder-text", prompt, "width-chars", width, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, prompt, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return self;
}

void
swoop_chooser_add (SwoopChooser *self, const char *label, const char *note, const char *action,
                   GVariant *target)
{
  Choice choice = { g_intern_string (label), g_intern_string (note), g_intern_string (action),
                    target ? g_variant_ref_sink (target) : NULL };

  g_array_append_val (self->choices, choice);
}
