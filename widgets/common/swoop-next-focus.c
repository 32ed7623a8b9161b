#include "widgets/common/swoop-next-focus.h"

/* Tab goes by where widgets are, and those that have just been shown are nowhere yet. */
static gboolean
focus_within (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (gtk_widget_grab_focus (widget))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_within (child))
      return TRUE;
  return FALSE;
}

void
swoop_focus_after (GtkWidget *hidden, GtkWidget *form)
{
  for (GtkWidget *widget = hidden; widget != form; widget = gtk_widget_get_parent (widget))
    for (GtkWidget *next = gtk_widget_get_next_sibling (widget); next != NULL;
         next = gtk_widget_get_next_sibling (next))
      if (focus_within (next))
        return;
}
