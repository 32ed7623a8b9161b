#include "widgets/common/swoop-context-menu.h"

static gboolean
show_popover (gpointer popover)
{
  if (gtk_widget_get_parent (popover) != NULL)
    gtk_popover_popup (popover);
  return G_SOURCE_REMOVE;
}

static gboolean
remove_popover (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* Ahead of drawing, which may never pause while the scene plays. */
static void
do_soon (GSourceFunc func, GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, func, g_object_ref (popover), g_object_unref);
}

/* A menu closes before it activates the chosen item, which needs the parent to find its action. */
static void
remove_when_idle (GtkWidget *popover)
{
  do_soon (remove_popover, popover);
}

static gboolean
is_button_down (GtkWidget *widget)
{
  GdkDevice *pointer = gdk_seat_get_pointer (gdk_display_get_default_seat (gtk_widget_get_display (widget)));
  GdkModifierType state = 0;

  if (pointer != NULL)
    gdk_surface_get_device_position (gtk_native_get_surface (gtk_widget_get_native (widget)), pointer, NULL,
                                     NULL, &state);
  return (state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK)) != 0;
}

void
swoop_show_context_popover (GtkWidget *parent, GtkWidget *popover, double x, double y)
{
  if (is_button_down (parent))
    {
      g_object_unref (g_object_ref_sink (popover));
      return;
    }
  gtk_widget_set_parent (popover, parent);
  /* Beside the pointer it can slide up to fit the screen, where below it would be cut short. */
  gtk_popover_set_position (GTK_POPOVER (popover), GTK_POS_RIGHT);
  gtk_widget_set_valign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (remove_when_idle), NULL);
  g_signal_connect_object (parent, "unmap", G_CALLBACK (gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
  /* GTK adds a menu's separators when idle, and a popover shown before that is too short for them. */
  do_soon (show_popover, popover);
}

GtkWidget *
swoop_context_menu_new (GMenuModel *menu)
{
  return gtk_popover_menu_new_from_model_full (menu, GTK_POPOVER_MENU_NESTED);
}

void
swoop_show_context_menu (GtkWidget *parent, GMenuModel *menu, double x, double y)
{
  swoop_show_context_popover (parent, swoop_context_menu_new (menu), x, y);
}
