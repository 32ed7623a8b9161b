#include "app/window/swoop-pane-focus.h"

#include "widgets/common/swoop-action-groups.h"
#include "widgets/common/swoop-theme.h"

#define SWOOP_TYPE_PANE_ACTIONS (swoop_pane_actions_get_type ())
G_DECLARE_FINAL_TYPE (SwoopPaneActions, swoop_pane_actions, SWOOP, PANE_ACTIONS, GSimpleActionGroup)

struct _SwoopPaneActions
{
  GSimpleActionGroup parent_instance;

  GtkWidget *window; /* which owns the group */
  GPtrArray *panes;
  GtkWidget *form;
  GtkWidget *last_control; /* weak: the last in the form to have the focus */
};

G_DEFINE_FINAL_TYPE (SwoopPaneActions, swoop_pane_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
set_framed (SwoopPaneActions *self, gboolean framed)
{
  for (guint i = 0; i < self->panes->len; i++)
    swoop_set_css_class (self->panes->pdata[i], "framed-pane", framed);
}

static void
note_focus (SwoopPaneActions *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->form) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (self->window))
    g_set_weak_pointer (&self->last_control, focus);
}

/* Enter in a field goes to the canvas, and the way back to the next field should be short. */
static gboolean
resume (SwoopPaneActions *self, GtkWidget *pane)
{
  return pane == self->form && self->last_control != NULL && gtk_widget_get_mapped (self->last_control) &&
         gtk_widget_grab_focus (self->last_control);
}

/* A pane that is hidden, or has nothing to focus, is passed over. */
static void
step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopPaneActions *self = data;
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  guint count = self->panes->len, at = 0;
  guint stride = g_str_equal (g_action_get_name (G_ACTION (action)), "next") ? 1 : count - 1;

  for (guint i = 0; i < count && focus != NULL; i++)
    if (gtk_widget_is_ancestor (focus, self->panes->pdata[i]))
      at = i;
  set_framed (self, TRUE);
  for (guint i = 1; i < count; i++)
    {
      GtkWidget *pane = self->panes->pdata[(at + i * stride) % count];

      if (gtk_widget_get_mapped (pane) &&
          (resume (self, pane) || gtk_widget_grab_focus (gtk_widget_get_first_child (pane)) ||
           gtk_widget_child_focus (pane, GTK_DIR_TAB_FORWARD)))
        return;
    }
}

static gboolean
watch_event (SwoopPaneActions *self, GdkEvent *ignored, GtkEventController *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || type == GDK_BUTTON_PRESS)
    set_framed (self, type == GDK_KEY_PRESS);
  return FALSE;
}

static void
swoop_pane_actions_finalize (GObject *object)
{
  SwoopPaneActions *self = SWOOP_PANE_ACTIONS (object);

  g_clear_weak_pointer (&self->last_control);
  g_ptr_array_unref (self->panes);
  G_OBJECT_CLASS (swoop_pane_actions_parent_class)->finalize (object);
}

static void
swoop_pane_actions_class_init (SwoopPaneActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_pane_actions_finalize;
}

static void
swoop_pane_actions_init (SwoopPaneActions *self)
{
  self->panes = g_ptr_array_new ();
}

void
swoop_install_pane_focus (GtkWidget *window, GtkWidget *const *panes, GtkWidget *form)
{
  static const GActionEntry entries[] = { { "next", step }, { "previous", step } };
  g_autoptr (SwoopPaneActions) self = g_object_new (SWOOP_TYPE_PANE_ACTIONS, NULL);
  GtkEventController *watcher = gtk_event_controller_legacy_new ();

  self->window = window;
  self->form = form;
  for (; *panes != NULL; panes++)
    g_ptr_array_add (self->panes, *panes);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  swoop_insert_action_group (window, "pane", G_ACTION_GROUP (self));
  gtk_event_controller_set_propagation_phase (watcher, GTK_PHASE_CAPTURE);
  g_signal_connect_object (watcher, "event", G_CALLBACK (watch_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, watcher);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (note_focus), self, G_CONNECT_SWAPPED);
}
