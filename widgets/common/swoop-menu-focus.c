#include "widgets/common/swoop-menu-focus.h"

typedef struct
{
  GtkWidget *menu, *home;
} Return;

static gboolean
go_home (gpointer data)
{
  g_autofree Return *way = data;
  g_autoptr (GtkWidget) menu = way->menu;
  g_autoptr (GtkWidget) home = way->home;
  GtkRoot *root = gtk_widget_get_root (menu);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, gtk_widget_get_parent (menu)) &&
      !gtk_widget_get_visible (menu))
    gtk_widget_grab_focus (home);
  return G_SOURCE_REMOVE;
}

static void
go_home_soon (GtkWidget *menu, GtkWidget *home)
{
  Return *way = g_new (Return, 1);

  *way = (Return){ g_object_ref (menu), g_object_ref (home) };
  g_idle_add_full (G_PRIORITY_HIGH, go_home, way, NULL);
}

static void
follow_focus (GtkEventController *watcher, GtkWidget *home)
{
  go_home_soon (gtk_event_controller_get_widget (watcher), home);
}

/* After a menu has closed, GTK 4.22 focuses its button, and perhaps later the item that was hovered. */
void
swoop_return_focus_from_menu (GtkMenuButton *button, GtkWidget *home)
{
  GtkWidget *menu = GTK_WIDGET (gtk_menu_button_get_popover (button));
  GtkEventController *watcher = gtk_event_controller_focus_new ();

  g_signal_connect_object (menu, "closed", G_CALLBACK (gtk_widget_grab_focus), home,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (menu, "closed", G_CALLBACK (go_home_soon), home, 0);
  g_signal_connect_object (watcher, "enter", G_CALLBACK (follow_focus), home, 0);
  gtk_widget_add_controller (menu, watcher);
}

typedef struct
{
  GMenuModel *menu;
  GtkWidget *home;
} Offer;

static void
free_offer (gpointer data)
{
  Offer *offer = data;

  g_object_unref (offer->menu);
  g_free (offer);
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  Offer *offer = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, offer->menu);
  swoop_return_focus_from_menu (button, offer->home);
}

void
swoop_offer_menu (GtkMenuButton *button, GMenuModel *menu, GtkWidget *home)
{
  Offer *offer = g_new (Offer, 1);

  *offer = (Offer){ g_object_ref (menu), home };
  gtk_menu_button_set_create_popup_func (button, build_menu, offer, free_offer);
}
