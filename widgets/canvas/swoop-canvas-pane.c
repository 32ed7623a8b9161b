#include "widgets/canvas/swoop-canvas-pane.h"

#include "model/base/swoop-number.h"
#include "widgets/canvas/swoop-canvas-drop.h"
#include "widgets/canvas/swoop-canvas-input.h"
#include "widgets/canvas/swoop-canvas-keys.h"
#include "widgets/canvas/swoop-canvas-menu.h"
#include "widgets/canvas/swoop-recorder-bar.h"
#include "widgets/canvas/swoop-recorder-input.h"
#include "widgets/canvas/swoop-solo-bar.h"
#include "widgets/canvas/swoop-tool-options.h"
#include "widgets/common/swoop-action-groups.h"
#include "widgets/common/swoop-frame-meter.h"
#include "widgets/common/swoop-menu-focus.h"

#include <glib/gi18n.h>

#define ZOOM_STEP G_SQRT2

struct _SwoopCanvasPane
{
  AdwBin parent_instance;

  SwoopCanvas *canvas;
  SwoopCanvasInput *input;
  SwoopRecorderInput *recorder_input;
  GtkBox *tools;
  GtkOverlay *overlay;
  GtkWidget *tool_options;
  GtkLabel *zoom_label;
  GtkMenuButton *view_options;
  GMenuModel *view_menu;
};

G_DEFINE_FINAL_TYPE (SwoopCanvasPane, swoop_canvas_pane, ADW_TYPE_BIN)

static gboolean
swoop_canvas_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SWOOP_CANVAS_PANE (widget)->canvas));
}

static void
swoop_canvas_pane_dispose (GObject *object)
{
  SwoopCanvasPane *self = SWOOP_CANVAS_PANE (object);

  g_clear_object (&self->input);
  g_clear_object (&self->recorder_input);
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_CANVAS_PANE);
  G_OBJECT_CLASS (swoop_canvas_pane_parent_class)->dispose (object);
}

static void
swoop_canvas_pane_class_init (SwoopCanvasPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_canvas_pane_dispose;
  widget_class->grab_focus = swoop_canvas_pane_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-canvas-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopCanvasPane, tools);
  gtk_widget_class_bind_template_child (widget_class, SwoopCanvasPane, overlay);
  gtk_widget_class_bind_template_child (widget_class, SwoopCanvasPane, zoom_label);
  gtk_widget_class_bind_template_child (widget_class, SwoopCanvasPane, view_options);
  gtk_widget_class_bind_template_child (widget_class, SwoopCanvasPane, view_menu);
}

static void
swoop_canvas_pane_init (SwoopCanvasPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  swoop_canvas_zoom (canvas, swoop_canvas_get_view (canvas)->zoom * ZOOM_STEP, NULL);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  swoop_canvas_zoom (canvas, swoop_canvas_get_view (canvas)->zoom / ZOOM_STEP, NULL);
}

static void
zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  swoop_canvas_zoom (canvas, 1, NULL);
}

static void
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  swoop_canvas_fit (canvas);
}

static void
find_selection (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  swoop_canvas_find_selection (canvas);
}

static void
focus_canvas (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  gtk_widget_grab_focus (canvas);
}

static void
take_shape (GSimpleAction *action, GVariant *shape, gpointer canvas)
{
  SwoopCanvasPane *self = SWOOP_CANVAS_PANE (gtk_widget_get_ancestor (canvas, SWOOP_TYPE_CANVAS_PANE));

  swoop_editor_set_tool (swoop_canvas_get_tool_state (canvas)->editor, "shape");
  swoop_tool_options_choose_shape (SWOOP_TOOL_OPTIONS_BAR (self->tool_options), g_variant_get_uint32 (shape));
}

static void
install_actions (SwoopCanvasPane *self, SwoopEditor *editor, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "zoom-reset", zoom_reset },
    { "zoom-fit", zoom_fit },
    { "find-selection", find_selection },
    { "focus-canvas", focus_canvas },
    { "shape", take_shape, "u" },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self->canvas);
  for (guint i = 0; i <= SWOOP_N_VIEW_FLAGS; i++)
    {
      const char *name = i < SWOOP_N_VIEW_FLAGS ? swoop_view_flag_names[i] : "tool";
      g_autoptr (GPropertyAction) action = g_property_action_new (name, editor, name);

      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  swoop_insert_action_group (window, "view", G_ACTION_GROUP (group));
}

/* Its key goes to the canvas even if the tool is chosen already. */
static gboolean
take_tool (GtkWidget *window, GVariant *id, gpointer canvas)
{
  gtk_widget_activate_action_variant (window, "view.tool", id);
  gtk_widget_grab_focus (canvas);
  return TRUE;
}

static void
add_tool (SwoopCanvasPane *self, const SwoopTool *tool, GtkShortcutController *keys)
{
  const char *label = g_dpgettext2 (NULL, "tool", tool->label);
  g_autofree char *key = gtk_accelerator_get_label (tool->key, 0),
                  *tip = g_strdup_printf ("%s (%s)", label, key);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon_name, "tooltip-text", tip,
                                    "focus-on-click", FALSE, "has-frame", FALSE, "action-target",
                                    g_variant_new_string (tool->id), "action-name", "view.tool", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_box_append (self->tools, button);
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (tool->key, 0),
                                             gtk_callback_action_new (take_tool, self->canvas, NULL), "s",
                                             tool->id));
}

static void
show_zoom (SwoopCanvasPane *self)
{
  double percent = 100 * swoop_canvas_get_view (self->canvas)->zoom;
  /* Translators: the zoom, as a percentage. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s%%"), swoop_number_rounded (percent, percent < 1 ? 2 : 0).text);

  gtk_label_set_text (self->zoom_label, text);
}

/* The first tool has no options, so their bars can wait for another. */
static void
add_option_bars (SwoopCanvasPane *self, GParamSpec *spec, SwoopEditor *editor)
{
  SwoopToolOptions *options = &swoop_canvas_get_tool_state (self->canvas)->options;

  g_signal_handlers_disconnect_by_func (editor, add_option_bars, self);
  self->tool_options = swoop_tool_options_new (editor, options);
  gtk_overlay_add_overlay (self->overlay, self->tool_options);
  gtk_overlay_add_overlay (self->overlay, swoop_recorder_bar_new (self->canvas));
}

GtkWidget *
swoop_canvas_pane_new (SwoopEditor *editor, GtkWidget *window)
{
  SwoopCanvasPane *self = g_object_new (SWOOP_TYPE_CANVAS_PANE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *meter = swoop_frame_meter_new (swoop_editor_get_playback (editor));

  self->canvas = swoop_canvas_new (editor);
  self->recorder_input = swoop_recorder_input_new (self->canvas);
  self->input = swoop_canvas_input_new (self->canvas);
  swoop_canvas_accept_drops (self->canvas, window);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->canvas));
  gtk_overlay_add_overlay (self->overlay, swoop_solo_bar_new (editor));
  gtk_overlay_add_overlay (self->overlay, meter);
  g_object_bind_property (editor, "frame-times", meter, "visible", G_BINDING_SYNC_CREATE);
  install_actions (self, editor, window);
  swoop_canvas_add_keys (self->canvas, window);
  for (const SwoopTool *const *tool = swoop_tools; *tool != NULL; tool++)
    add_tool (self, *tool, GTK_SHORTCUT_CONTROLLER (keys));
  gtk_widget_add_controller (window, keys);
  g_signal_connect_object (self->canvas, "notify::zoom", G_CALLBACK (show_zoom), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "notify::tool", G_CALLBACK (add_option_bars), self, G_CONNECT_SWAPPED);
  swoop_offer_menu (self->view_options, self->view_menu, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

GMenuModel *
swoop_canvas_pane_dup_commands (SwoopCanvasPane *self)
{
  GMenu *menu = g_menu_new ();

  swoop_canvas_append_menus (self->canvas, menu);
  swoop_append_shape_menu (menu, "view.shape");
  g_menu_append_submenu (menu, C_ ("shortcut", "View"), self->view_menu);
  return G_MENU_MODEL (menu);
}
