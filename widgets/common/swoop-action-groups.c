#include "widgets/common/swoop-action-groups.h"

static void
remove_group (GtkWidget *window, const char *prefix)
{
  gtk_widget_insert_action_group (window, prefix, NULL);
}

void
swoop_insert_action_group (GtkWidget *window, const char *prefix, GActionGroup *group)
{
  gtk_widget_insert_action_group (window, prefix, group);
  g_signal_connect (window, "destroy", G_CALLBACK (remove_group), (gpointer) g_intern_string (prefix));
}
