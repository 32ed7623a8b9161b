#include "widgets/canvas/swoop-tool-options.h"

#include "widgets/common/swoop-number-spin.h"

#include <glib/gi18n.h>

struct _SwoopToolOptionsBar
{
  AdwBin parent_instance;

  SwoopToolOptions *options;
  GtkWidget *freehand_options, *shape_options, *turns_row, *height_row;
  GtkBox *shapes;
  GtkSpinButton *turns_entry, *height_entry;
  GtkAdjustment *smoothness, *turns, *height;
  GtkToggleButton *flip, *shape_buttons[SWOOP_N_SHAPES];
};

G_DEFINE_FINAL_TYPE (SwoopToolOptionsBar, swoop_tool_options_bar, ADW_TYPE_BIN)

static const struct
{
  const char *icon_name, *label;
} shapes[SWOOP_N_SHAPES] = {
  [SWOOP_SHAPE_ELLIPSE] = { "swoop-ellipse-symbolic", NC_ ("shape", "Ellipse") },
  [SWOOP_SHAPE_RECTANGLE] = { "swoop-rectangle-symbolic", NC_ ("shape", "Rectangle") },
  [SWOOP_SHAPE_EIGHT] = { "swoop-eight-symbolic", NC_ ("shape", "Figure of Eight") },
  [SWOOP_SHAPE_ARC] = { "swoop-arc-symbolic", NC_ ("shape", "Arc") },
  [SWOOP_SHAPE_WAVE] = { "swoop-wave-symbolic", NC_ ("shape", "Wave") },
  [SWOOP_SHAPE_SPIRAL] = { "swoop-spiral-symbolic", NC_ ("shape", "Spiral") },
  [SWOOP_SHAPE_JUMP] = { "swoop-jump-symbolic", NC_ ("shape", "Jump") },
};

static void
read_options (SwoopToolOptionsBar *self)
{
  SwoopToolOptions *options = self->options;

  if (options == NULL)
    return;
  for (SwoopShape shape = 0; shape < SWOOP_N_SHAPES; shape++)
    if (gtk_toggle_button_get_active (self->shape_buttons[shape]))
      options->shape = shape;
  options->smoothness = gtk_adjustment_get_value (self->smoothness);
  options->shape_options = (SwoopShapeOptions){ (guint) gtk_adjustment_get_value (self->turns),
                                                gtk_adjustment_get_value (self->height),
                                                gtk_toggle_button_get_active (self->flip) };
  gtk_widget_set_visible (self->turns_row,
                          options->shape == SWOOP_SHAPE_WAVE || options->shape == SWOOP_SHAPE_SPIRAL);
  gtk_widget_set_visible (self->height_row,
                          options->shape == SWOOP_SHAPE_WAVE || options->shape == SWOOP_SHAPE_JUMP);
}

static void
follow_tool (SwoopToolOptionsBar *self, GParamSpec *spec, SwoopEditor *editor)
{
  gboolean freehand = g_str_equal (swoop_editor_get_tool (editor), "freehand"),
           shape = g_str_equal (swoop_editor_get_tool (editor), "shape");

  gtk_widget_set_visible (self->freehand_options, freehand);
  gtk_widget_set_visible (self->shape_options, shape);
  gtk_widget_set_visible (GTK_WIDGET (self), freehand || shape);
}

static void
swoop_tool_options_bar_dispose (GObject *object)
{
  SWOOP_TOOL_OPTIONS_BAR (object)->options = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_TOOL_OPTIONS_BAR);
  G_OBJECT_CLASS (swoop_tool_options_bar_parent_class)->dispose (object);
}

static void
swoop_tool_options_bar_class_init (SwoopToolOptionsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_tool_options_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-tool-options.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, freehand_options);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, shape_options);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, turns_row);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, height_row);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, turns_entry);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, height_entry);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, shapes);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, smoothness);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, turns);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, height);
  gtk_widget_class_bind_template_child (widget_class, SwoopToolOptionsBar, flip);
  gtk_widget_class_bind_template_callback (widget_class, read_options);
}

static void
swoop_tool_options_bar_init (SwoopToolOptionsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (SwoopShape shape = 0; shape < SWOOP_N_SHAPES; shape++)
    {
      const char *label = g_dpgettext2 (NULL, "shape", shapes[shape].label);
      GtkToggleButton *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", shapes[shape].icon_name, "tooltip-text", label,
                        "focus-on-click", FALSE, "has-frame", FALSE, "group", self->shape_buttons[0],
                        "active", shape == 0, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (read_options), self);
      gtk_box_append (self->shapes, GTK_WIDGET (button));
      self->shape_buttons[shape] = button;
    }
}

GtkWidget *
swoop_tool_options_new (SwoopEditor *editor, SwoopToolOptions *options)
{
  SwoopToolOptionsBar *self = g_object_new (SWOOP_TYPE_TOOL_OPTIONS_BAR, NULL);

  self->options = options;
  swoop_spin_take_arithmetic_in (self->turns_entry, NULL, editor);
  swoop_spin_take_arithmetic_in (self->height_entry, "px", editor);
  read_options (self);
  follow_tool (self, NULL, editor);
  g_signal_connect_object (editor, "notify::tool", G_CALLBACK (follow_tool), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
swoop_tool_options_choose_shape (SwoopToolOptionsBar *self, SwoopShape shape)
{
  g_return_if_fail (shape < SWOOP_N_SHAPES);
  gtk_toggle_button_set_active (self->shape_buttons[shape], TRUE);
}

void
swoop_append_shape_menu (GMenu *menu, const char *action)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  for (SwoopShape shape = 0; shape < SWOOP_N_SHAPES; shape++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (g_dpgettext2 (NULL, "shape", shapes[shape].label), NULL);

      g_menu_item_set_action_and_target (item, action, "u", shape);
      g_menu_append_item (submenu, item);
    }
  g_menu_append_submenu (menu, C_ ("tool", "Shapes"), G_MENU_MODEL (submenu));
}
