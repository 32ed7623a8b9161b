/* The controls that are clicked or only read. */
#include "widgets/inspector/swoop-controls.h"

#include "widgets/common/swoop-color-button.h"

#include <glib/gi18n.h>

#define MAX_CHOICE_LENGTH 40

void
swoop_leave_control (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "view.focus-canvas", NULL);
}

/* Puts the word "Mixed" after a control that has no way to say so. */
static GtkWidget *
add_mixed_label (SwoopCell *cell, GtkWidget *input)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4), *label = gtk_label_new (_ ("Mixed"));

  cell->input = input;
  gtk_widget_add_css_class (label, "dim-label");
  gtk_box_append (GTK_BOX (box), input);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static void
show_mixed_label (SwoopCell *cell)
{
  gtk_widget_set_visible (gtk_widget_get_next_sibling (cell->input), cell->value.mixed);
  if (cell->value.mixed)
    gtk_accessible_update_property (GTK_ACCESSIBLE (cell->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("Mixed"), -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (cell->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
switched (SwoopCell *cell)
{
  swoop_cell_commit (
      cell, (SwoopValue){ gtk_switch_get_active (GTK_SWITCH (cell->input)), .if_different = TRUE }, FALSE);
}

static GtkWidget *
make_switch (SwoopCell *cell)
{
  GtkWidget *widget =
      g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (widget, "notify::active", G_CALLBACK (switched), cell);
  return add_mixed_label (cell, widget);
}

static void
show_switch (SwoopCell *cell, const SwoopInspected *inspected)
{
  gtk_switch_set_active (GTK_SWITCH (cell->input), cell->value.number != 0 && !cell->value.mixed);
  show_mixed_label (cell);
}

const SwoopControl swoop_switch_control = { make_switch, show_switch };

static void
pick_color (SwoopCell *cell, const char *color)
{
  swoop_cell_commit (cell, (SwoopValue){ .text = g_intern_string (color) }, FALSE);
}

static GtkWidget *
make_color (SwoopCell *cell)
{
  GtkWidget *button = swoop_color_button_new ();

  g_signal_connect_swapped (button, "picked", G_CALLBACK (pick_color), cell);
  return add_mixed_label (cell, button);
}

static void
show_color (SwoopCell *cell, const SwoopInspected *inspected)
{
  swoop_color_button_set_color (SWOOP_COLOR_BUTTON (cell->input),
                                cell->value.mixed ? NULL : cell->value.text);
  show_mixed_label (cell);
}

const SwoopControl swoop_color_control = { make_color, show_color };

static void
choose (SwoopCell *cell)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (cell->widget);
  guint index = gtk_drop_down_get_selected (drop_down);
  SwoopValue value = { index, .if_different = TRUE };

  if (cell->form->showing)
    return;
  if (index >= g_strv_length ((char **) cell->row->choices))
    value.text = g_intern_string (gtk_string_object_get_string (gtk_drop_down_get_selected_item (drop_down)));
  swoop_cell_commit (cell, value, FALSE);
  if (!gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (cell->widget))))
    swoop_leave_control (cell->widget);
}

/* The labels are ellipsized, so that a long name cannot widen the inspector. */
static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
  gtk_list_item_set_child (item, box);
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item))),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* The open list is only as wide as its labels insist on. */
static void
widen_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
  gboolean is_long = g_utf8_strlen (gtk_label_get_text (label), -1) > MAX_CHOICE_LENGTH;

  gtk_label_set_ellipsize (label, is_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_width_chars (label, is_long ? MAX_CHOICE_LENGTH : -1);
}

static double
get_mark_opacity (GtkListItem *item, GObject *choice, GObject *chosen)
{
  return choice == chosen;
}

/* The highlight follows the pointer, so a mark says which choice holds. */
static void
add_mark (GtkListItemFactory *factory, GtkListItem *item, GtkDropDown *drop_down)
{
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkExpression *choices[] = {
    gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
    gtk_property_expression_new (GTK_TYPE_DROP_DOWN, gtk_object_expression_new (G_OBJECT (drop_down)),
                                 "selected-item"),
  };

  gtk_expression_bind (gtk_cclosure_expression_new (G_TYPE_DOUBLE, NULL, G_N_ELEMENTS (choices), choices,
                                                    G_CALLBACK (get_mark_opacity), NULL, NULL),
                       mark, "opacity", item);
  gtk_box_append (GTK_BOX (gtk_list_item_get_child (item)), mark);
}

static GtkListItemFactory *
make_choice_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), NULL);
  return factory;
}

static GtkWidget *
make_choice (SwoopCell *cell)
{
  g_autoptr (GtkListItemFactory) factory = make_choice_factory (), list_factory = make_choice_factory ();
  GtkWidget *widget = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);

  g_signal_connect (list_factory, "setup", G_CALLBACK (add_mark), widget);
  g_signal_connect (list_factory, "bind", G_CALLBACK (widen_choice), NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (widget), factory);
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (widget), list_factory);
  gtk_widget_set_hexpand (widget, TRUE);
  g_signal_connect_swapped (widget, "notify::selected", G_CALLBACK (choose), cell);
  return widget;
}

static void
show_choice (SwoopCell *cell, const SwoopInspected *inspected)
{
  GListModel *list = gtk_drop_down_get_model (GTK_DROP_DOWN (cell->widget));
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();
  guint count = g_list_model_get_n_items (list), same = 0, selected = (guint) cell->value.number;

  for (const char *const *choice = cell->row->choices; choice != NULL && *choice != NULL; choice++)
    g_ptr_array_add (texts, _ (*choice));
  if (cell->row->data != NULL)
    ((const SwoopListFunc *) cell->row->data)->list (inspected, texts);
  if (cell->value.mixed)
    {
      selected = texts->len;
      g_ptr_array_add (texts, _ ("Mixed"));
    }
  while (same < MIN (count, texts->len) &&
         g_str_equal (texts->pdata[same], gtk_string_list_get_string (GTK_STRING_LIST (list), same)))
    same++;
  if (same < MAX (count, texts->len))
    {
      g_ptr_array_add (texts, NULL);
      gtk_string_list_splice (GTK_STRING_LIST (list), same, count - same,
                              (const char *const *) texts->pdata + same);
    }
  gtk_drop_down_set_selected (GTK_DROP_DOWN (cell->widget), selected);
}

const SwoopControl swoop_choice_control = { make_choice, show_choice };

static GtkWidget *
make_text (SwoopCell *cell)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, cell->row->control->wide ? "note" : "readout");
  return label;
}

static void
show_text (SwoopCell *cell, const SwoopInspected *inspected)
{
  const char *text = cell->value.mixed && !cell->row->control->wide ? _ ("Mixed") : cell->value.text;

  if (g_strcmp0 (text, gtk_label_get_text (GTK_LABEL (cell->widget))) != 0)
    gtk_label_set_text (GTK_LABEL (cell->widget), text);
}

const SwoopControl swoop_readout_control = { make_text, show_text };
const SwoopControl swoop_note_control = { make_text, show_text, TRUE };

static GtkWidget *
make_text_button (const char *text)
{
  GtkWidget *button = gtk_button_new_with_label (_ (text));

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), PANGO_ELLIPSIZE_END);
  gtk_widget_set_hexpand (button, TRUE);
  gtk_widget_set_focus_on_click (button, FALSE);
  return button;
}

static void
click (SwoopCell *cell)
{
  swoop_form_finish_typing (cell->form);
  swoop_cell_commit (cell, (SwoopValue){ 0 }, FALSE);
}

static GtkWidget *
make_button (SwoopCell *cell)
{
  GtkWidget *button = make_text_button (cell->row->label);

  gtk_widget_set_hexpand (button, !cell->row->beside);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (click), cell);
  return button;
}

const SwoopControl swoop_button_control = { make_button, NULL, TRUE };

static GtkWidget *
make_commands (SwoopCell *cell)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (box, "linked");
  for (const SwoopActionButton *command = cell->row->data; command->action != NULL; command++)
    {
      GtkWidget *button = command->icon_name == NULL
                              ? make_text_button (command->label)
                              : g_object_new (GTK_TYPE_BUTTON, "icon-name", command->icon_name, "hexpand",
                                              TRUE, "focus-on-click", FALSE, NULL);

      if (command->icon_name != NULL)
        {
          gtk_widget_set_tooltip_text (button, _ (command->label));
          gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                          _ (command->label), -1);
        }
      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), command->action);
      gtk_box_append (GTK_BOX (box), button);
    }
  if (cell->row->label == NULL && gtk_widget_get_first_child (box) == gtk_widget_get_last_child (box))
    cell->input = gtk_widget_get_first_child (box);
  return box;
}

static GtkWidget *
make_icon_command (SwoopCell *cell)
{
  GtkWidget *box = make_commands (cell);

  gtk_widget_set_hexpand (box, FALSE);
  return box;
}

const SwoopControl swoop_icon_command_control = { make_icon_command };
const SwoopControl swoop_commands_control = { make_commands };
const SwoopControl swoop_wide_commands_control = { make_commands, NULL, TRUE };

static void
click_key_button (SwoopCell *cell)
{
  gboolean wanted = cell->value.number != SWOOP_KEY_HERE;

  swoop_form_finish_typing (cell->form);
  swoop_cell_commit (cell, (SwoopValue){ wanted ? SWOOP_KEY_HERE : SWOOP_NO_KEYS, .if_different = TRUE },
                     FALSE);
}

static GtkWidget *
make_key_button (SwoopCell *cell)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (click_key_button), cell);
  return button;
}

static void
show_key_button (SwoopCell *cell, const SwoopInspected *inspected)
{
  static const struct
  {
    const char *icon_name, *tip;
  } looks[] = {
    [SWOOP_NO_KEYS] = { "swoop-key-off-symbolic", N_ ("Add a Key at the Playhead") },
    [SWOOP_KEYS_ELSEWHERE] = { "swoop-key-off-symbolic", N_ ("Add a Key at the Playhead") },
    [SWOOP_KEY_HERE] = { "swoop-key-on-symbolic", N_ ("Remove the Key at the Playhead") },
    [SWOOP_KEY_HERE_IN_SOME] = { "swoop-key-some-symbolic",
                                 N_ ("Mixed: Add the Missing Keys at the Playhead") },
  };
  SwoopKeyState state = (SwoopKeyState) cell->value.number;

  if (g_strcmp0 (looks[state].icon_name, gtk_button_get_icon_name (GTK_BUTTON (cell->widget))) != 0)
    {
      gtk_button_set_icon_name (GTK_BUTTON (cell->widget), looks[state].icon_name);
      gtk_widget_set_tooltip_text (cell->widget, _ (looks[state].tip));
    }
  if (state == SWOOP_NO_KEYS)
    gtk_widget_remove_css_class (cell->widget, "accent");
  else
    gtk_widget_add_css_class (cell->widget, "accent");
}

static void
combine_key_states (SwoopValue *common, SwoopValue value)
{
  if (common->number == value.number)
    return;
  if (fmax (common->number, value.number) >= SWOOP_KEY_HERE)
    common->number = SWOOP_KEY_HERE_IN_SOME;
  else
    common->number = SWOOP_KEYS_ELSEWHERE;
}

const SwoopControl swoop_key_button_control = { make_key_button, show_key_button,
                                                .combine = combine_key_states };
