#include "app/common/swoop-window-actions.h"

#include "widgets/common/swoop-action-groups.h"

G_DEFINE_FINAL_TYPE (SwoopWindowActions, swoop_window_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
swoop_window_actions_finalize (GObject *object)
{
  SwoopWindowActions *self = SWOOP_WINDOW_ACTIONS (object);

  g_object_unref (self->editor);
  G_OBJECT_CLASS (swoop_window_actions_parent_class)->finalize (object);
}

static void
swoop_window_actions_class_init (SwoopWindowActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_window_actions_finalize;
}

static void
swoop_window_actions_init (SwoopWindowActions *self)
{
}

SwoopWindowActions *
swoop_install_window_actions (GtkWindow *window, SwoopEditor *editor, const char *prefix,
                              const GActionEntry *entries, int count)
{
  SwoopWindowActions *self = g_object_new (SWOOP_TYPE_WINDOW_ACTIONS, NULL);

  self->window = window;
  self->editor = g_object_ref (editor);
  self->document = swoop_editor_get_document (editor);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, count, self);
  swoop_insert_action_group (GTK_WIDGET (window), prefix, G_ACTION_GROUP (self));
  g_object_unref (self);
  return self;
}
