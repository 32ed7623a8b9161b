#include "widgets/inspector/swoop-menu-controls.h"

#include "widgets/commands/swoop-relation-menu.h"
#include "widgets/common/swoop-menu-focus.h"

#include <glib/gi18n.h>

static void
set_menu (GtkMenuButton *button, GMenuModel *menu)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (button)));

  gtk_menu_button_set_menu_model (button, menu);
  /* Left to itself, the focus would stay in a closed submenu, which swallows every key. */
  swoop_return_focus_from_menu (button, focus != NULL ? focus : GTK_WIDGET (button));
}

static void
fill_relation_menu (GtkMenuButton *button, gpointer editor)
{
  g_autoptr (GMenuModel) menu = swoop_relation_menu_new (editor);

  /* An item is dimmed if its action does not exist. */
  if (g_menu_model_get_n_items (menu) == 0)
    g_menu_append (G_MENU (menu), _ ("Every other actor depends on this one"), "edit.nothing");
  set_menu (button, menu);
}

static GtkWidget *
make_relation_button (SwoopCell *cell)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ (cell->row->label), "hexpand", TRUE,
                                    "focus-on-click", FALSE, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_relation_menu, cell->form->editor,
                                         NULL);
  return button;
}

const SwoopControl swoop_relation_menu_control = { make_relation_button, NULL, TRUE };

static void
append_command (GMenu *menu, const char *label, const char *action, const char *accelerator)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "accel", "s", accelerator);
  g_menu_append_item (menu, item);
}

static void
fill_adding_menu (GtkMenuButton *button, gpointer editor)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuModel) relations = swoop_relation_menu_new (editor);

  append_command (menu, _ ("Add Move"), "edit.add-move", "<Control>m");
  append_command (menu, _ ("Add Move on Call"), "edit.add-move-on-call", "<Shift>c");
  append_command (menu, _ ("Add Emitter…"), "emitter.choose", "<Shift>p");
  g_menu_append_section (menu, NULL, relations);
  set_menu (button, G_MENU_MODEL (menu));
}

static GtkWidget *
make_adding_button (SwoopCell *cell)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "focus-on-click", FALSE, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_adding_menu, cell->form->editor,
                                         NULL);
  return button;
}

const SwoopControl swoop_adding_menu_control = { make_adding_button };
