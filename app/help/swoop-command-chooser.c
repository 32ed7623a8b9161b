#include "app/help/swoop-command-chooser.h"

#include "widgets/common/swoop-chooser.h"
#include "widgets/common/swoop-context-menu.h"

#include <glib/gi18n.h>

#define WIDTH_IN_CHARACTERS 44
#define HALF_WIDTH 220 /* roughly, in pixels */
#define TOP_MARGIN 24

void
swoop_choose_command (GtkWidget *parent, const GPtrArray *commands)
{
  SwoopChooser *chooser = swoop_chooser_new (_ ("Commands"), _ ("Find a command"), WIDTH_IN_CHARACTERS);
  g_autoptr (GPtrArray) disabled = g_ptr_array_new ();

  for (guint i = 0; i < commands->len; i++)
    {
      SwoopCommand *command = commands->pdata[i];

      if (swoop_command_is_enabled (command, parent))
        swoop_chooser_add (chooser, command->label, command->key, command->action, command->target);
      else
        g_ptr_array_add (disabled, command);
    }
  for (guint i = 0; i < disabled->len; i++)
    {
      const SwoopCommand *command = disabled->pdata[i];

      swoop_chooser_add (chooser, command->label, command->key, NULL, NULL);
    }
  swoop_show_context_popover (parent, GTK_WIDGET (chooser),
                              MAX (gtk_widget_get_width (parent) / 2 - HALF_WIDTH, 0), TOP_MARGIN);
}
