#include "widgets/common/swoop-hover-hint.h"

typedef struct
{
  SwoopEditor *editor;
  char *hint, *before;
} HoverHint;

static void
enter (HoverHint *hover)
{
  if (g_str_equal (swoop_editor_get_hint (hover->editor), hover->hint))
    return;
  g_free (hover->before);
  hover->before = g_strdup (swoop_editor_get_hint (hover->editor));
  swoop_editor_set_hint (hover->editor, hover->hint);
}

/* A hint that has been given since then stays. */
static void
leave (HoverHint *hover)
{
  if (g_str_equal (swoop_editor_get_hint (hover->editor), hover->hint))
    swoop_editor_set_hint (hover->editor, hover->before);
}

static void
free_hover (gpointer data, GClosure *closure)
{
  HoverHint *hover = data;

  g_object_unref (hover->editor);
  g_free (hover->hint);
  g_free (hover->before);
  g_free (hover);
}

void
swoop_add_hover_hint (GtkWidget *widget, SwoopEditor *editor, const char *hint)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  HoverHint *hover = g_new (HoverHint, 1);

  *hover = (HoverHint){ g_object_ref (editor), g_strdup (hint) };
  g_signal_connect_data (motion, "enter", G_CALLBACK (enter), hover, free_hover, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave), hover);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (leave), hover);
  gtk_widget_add_controller (widget, motion);
}
