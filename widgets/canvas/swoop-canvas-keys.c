#include "widgets/canvas/swoop-canvas-keys.h"

#include "widgets/canvas/swoop-canvas-menu.h"
#include "widgets/canvas/swoop-crosshair.h"
#include "widgets/commands/swoop-item-navigation.h"
#include "widgets/common/swoop-action-groups.h"
#include "widgets/tools/swoop-nudging.h"
#include "widgets/tools/swoop-pick-tool.h"

#include <glib/gi18n.h>

#define BIG_NUDGE 10
#define PAN_PIXELS 60

/* clang-format off */
#define ARROWS(modifier, shift, control, title) \
  { modifier "Left", "canvas.arrow", title, "(-1, 0, " shift ", " control ")" }, \
  { modifier "Right", "canvas.arrow", NULL, "(1, 0, " shift ", " control ")" }, \
  { modifier "Up", "canvas.arrow", NULL, "(0, -1, " shift ", " control ")" }, \
  { modifier "Down", "canvas.arrow", NULL, "(0, 1, " shift ", " control ")" }

const SwoopShortcutGroup swoop_canvas_shortcuts[] = {
  { NC_ ("shortcut", "Selecting and Moving"), SWOOP_SHORTCUTS (
    { "Page_Down", "canvas.select-next", NC_ ("shortcut", "Select the next path, actor, node or key") },
    { "Page_Up", "canvas.select-previous", NC_ ("shortcut", "Select the previous one") },
    { "<Shift>Page_Down", "canvas.add-next", NC_ ("shortcut", "Add the next one to the selection") },
    { "<Shift>Page_Up", "canvas.add-previous", NC_ ("shortcut", "Add the previous one to the selection") },
    { "j", "canvas.next-handle", NC_ ("shortcut", "Go to the node’s next handle") },
    ARROWS ("", "false", "false", NC_ ("shortcut", "Move the selection by a pixel, or the crosshair by a step")),
    ARROWS ("<Shift>", "true", "false", NC_ ("shortcut", "Move further")),
    ARROWS ("<Control>", "false", "true", NC_ ("shortcut", "Pan, or move the crosshair finely")),
    { "Delete|KP_Delete", "canvas.delete", NC_ ("shortcut", "Delete the selection or the handle") },
    { "BackSpace", "canvas.take-back", NC_ ("shortcut", "Take back the pen’s last node") },
    { "Escape", "canvas.escape", NC_ ("shortcut", "Cancel, end the path, or select nothing") },
    { "Menu|<Shift>F10", "canvas.menu", NC_ ("shortcut", "Open the selection’s menu") }) },
  { NC_ ("shortcut", "Crosshair"), SWOOP_SHORTCUTS (
    { "x", "canvas.crosshair", NC_ ("shortcut", "Show or hide the crosshair") },
    { "Return|KP_Enter", "canvas.enter", NC_ ("shortcut", "Click; without the crosshair, end the path"), "(false, false, false)" },
    { "<Shift>Return", "canvas.enter", NC_ ("shortcut", "Click, adding to the selection"), "(true, false, false)" },
    { "<Control>Return", "canvas.enter", NC_ ("shortcut", "Click without snapping"), "(false, true, false)" },
    { "<Alt>Return", "canvas.enter", NC_ ("shortcut", "End a drag as with Alt held"), "(false, false, true)" },
    { "d", "canvas.drag", NC_ ("shortcut", "Start or end a drag") }) },
  { NULL },
};
/* clang-format on */

static gboolean
has_tool (SwoopToolState *state, const char *id)
{
  return g_str_equal (state->tool->id, id);
}

static gboolean
is_named (GSimpleAction *action, const char *part)
{
  return strstr (g_action_get_name (G_ACTION (action)), part) != NULL;
}

static void
follow_selection (SwoopCanvas *canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  SwoopVec point;

  if (swoop_locate_selection (state, &point))
    {
      swoop_canvas_reveal (canvas, point);
      if (state->crosshair)
        swoop_crosshair_show (canvas, point, 0);
    }
  swoop_canvas_refresh (canvas);
}

/* What the tool works on. The others go on with keys if those are selected. */
static SwoopNavigationLevel
choose_level (SwoopToolState *state)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);

  if (has_tool (state, "nodes") || has_tool (state, "pen"))
    return SWOOP_NAVIGATE_NODES;
  if (has_tool (state, "keyframe") || has_tool (state, "event") ||
      (selection->items->len > 0 &&
       swoop_selection_item (selection, selection->items->len - 1)->kind >= SWOOP_ITEM_KEY))
    return SWOOP_NAVIGATE_KEYS;
  return SWOOP_NAVIGATE_ITEMS;
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  int way = is_named (action, "next") ? 1 : -1;
  SwoopNavigationStop reached;
  SwoopVec target;

  if (state->down)
    return;
  /* The selection is what gets the relation, so it stays. */
  if (has_tool (state, "pick"))
    {
      if (swoop_find_next_target (state, way, &target))
        swoop_crosshair_show (canvas, target, 0);
      return;
    }
  if (!swoop_navigate_selection (state->editor, choose_level (state), way, is_named (action, "add"),
                                 &reached))
    return;
  follow_selection (canvas);
  swoop_announce_navigation (state->editor, canvas, &reached);
}

static void
next_handle (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  gboolean chosen;

  if (state->down)
    return;
  swoop_crosshair_hide (canvas);
  chosen = swoop_choose_next_handle (state);
  follow_selection (canvas);
  swoop_announce (state->editor, canvas,
                  !chosen ? _ ("Arrows move the node · J goes to its handles")
                  : state->handle == SWOOP_HANDLE_OUT
                      ? _ ("Arrows move the outgoing handle · Delete pulls it in · J goes on")
                      : _ ("Arrows move the incoming handle · Delete pulls it in · J goes on"));
}

static GdkModifierType
make_modifiers (gboolean shift, gboolean control, gboolean alt)
{
  return (shift ? GDK_SHIFT_MASK : 0) | (control ? GDK_CONTROL_MASK : 0) | (alt ? GDK_ALT_MASK : 0);
}

static void
arrow (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  gboolean shift, control;
  int x, y;

  g_variant_get (parameter, "(iibb)", &x, &y, &shift, &control);
  if (state->crosshair)
    swoop_crosshair_move (canvas, swoop_vec (x, y), make_modifiers (shift, control, FALSE));
  else if (control)
    swoop_canvas_pan (canvas, swoop_vec_scale (swoop_vec (x, y), -PAN_PIXELS));
  else if (!state->down)
    swoop_nudge (state, swoop_vec_scale (swoop_vec (x, y), shift ? BIG_NUDGE : 1));
}

static gboolean
finish_tool (SwoopToolState *state)
{
  return state->tool->finish != NULL && state->tool->finish (state);
}

static void
enter (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  gboolean shift, control, alt;

  g_variant_get (parameter, "(bbb)", &shift, &control, &alt);
  if (state->crosshair)
    swoop_crosshair_click (canvas, make_modifiers (shift, control, alt));
  else if (!state->down)
    finish_tool (state);
}

/* Leaves one thing at a time, the innermost first. */
static void
escape (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);

  if (state->handle_node.id != 0)
    state->handle_node = (SwoopItem){ 0 };
  else if (finish_tool (state))
    return;
  else if (state->crosshair)
    swoop_crosshair_hide (canvas);
  else if (swoop_editor_shows (state->editor, SWOOP_VIEW_CAMERA))
    g_object_set (state->editor, "look-through", FALSE, NULL);
  else
    swoop_document_select (state->document, NULL);
  swoop_canvas_refresh (canvas);
}

static void
delete_selection (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  if (!swoop_retract_handle (swoop_canvas_get_tool_state (canvas)))
    gtk_widget_activate_action (canvas, "edit.delete", NULL);
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);

  if (state->down || state->tool->take_back == NULL || !state->tool->take_back (state))
    delete_selection (action, parameter, canvas);
}

static void
open_menu (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  if (!swoop_canvas_get_tool_state (canvas)->down)
    swoop_canvas_open_menu (canvas, swoop_canvas_get_tool_state (canvas)->crosshair);
}

/* On the selection, or else on a round number in the middle of the view. */
static void
show_crosshair (SwoopCanvas *canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  SwoopVec at = swoop_view_to_scene (state->view, swoop_vec_scale (state->view->size, 0.5));
  double unit = swoop_tick_step (10 / state->view->zoom);

  at = swoop_vec (round (at.x / unit) * unit, round (at.y / unit) * unit);
  swoop_locate_selection (state, &at);
  state->handle_node = (SwoopItem){ 0 };
  gtk_widget_grab_focus (GTK_WIDGET (canvas));
  swoop_crosshair_show (canvas, at, 0);
}

static void
toggle_crosshair (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  if (swoop_canvas_get_tool_state (canvas)->crosshair)
    swoop_crosshair_hide (canvas);
  else if (!swoop_canvas_get_tool_state (canvas)->down)
    show_crosshair (canvas);
}

static void
drag (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  if (swoop_canvas_get_tool_state (canvas)->crosshair)
    swoop_crosshair_drag (canvas, 0);
}

/* The Perform tool steers with the arrows. */
static gboolean
allows_crosshair (SwoopEditor *editor)
{
  return !g_str_equal (swoop_editor_get_tool (editor), "perform");
}

static gboolean
is_one_node (const SwoopSelection *selection)
{
  return selection->items->len == 1 && swoop_selection_count (selection, SWOOP_ITEM_NODE) == 1;
}

static void
enable_crosshair (GSimpleAction *action, GParamSpec *spec, SwoopEditor *editor)
{
  g_simple_action_set_enabled (action, allows_crosshair (editor));
}

static void
enable_handles (GSimpleAction *action, SwoopDocument *document)
{
  g_simple_action_set_enabled (action, is_one_node (swoop_document_get_selection (document)));
}

/* A handle stays chosen while its node is all that is selected. */
static void
update (SwoopCanvas *canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  const SwoopSelection *selection = swoop_tool_state_selection (state);

  if (!is_one_node (selection) || !swoop_selection_has (selection, state->handle_node.id))
    state->handle_node = (SwoopItem){ 0 };
  if (!allows_crosshair (state->editor))
    swoop_crosshair_hide (canvas);
}

static void
keep_enabled (GActionMap *actions, SwoopToolState *state)
{
  gpointer handles = g_action_map_lookup_action (actions, "next-handle");
  gpointer crosshair = g_action_map_lookup_action (actions, "crosshair");

  g_signal_connect_object (state->document, "selection-changed", G_CALLBACK (enable_handles), handles,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (state->editor, "notify", G_CALLBACK (enable_crosshair), crosshair,
                           G_CONNECT_SWAPPED);
  enable_handles (handles, state->document);
  enable_crosshair (crosshair, NULL, state->editor);
}

void
swoop_canvas_add_keys (SwoopCanvas *canvas, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "select-next", step },
    { "select-previous", step },
    { "add-next", step },
    { "add-previous", step },
    { "next-handle", next_handle },
    { "arrow", arrow, "(iibb)" },
    { "enter", enter, "(bbb)" },
    { "escape", escape },
    { "delete", delete_selection },
    { "take-back", take_back },
    { "menu", open_menu },
    { "crosshair", toggle_crosshair },
    { "drag", drag },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), canvas);
  keep_enabled (G_ACTION_MAP (group), state);
  swoop_insert_action_group (window, "canvas", G_ACTION_GROUP (group));
  swoop_bind_shortcuts (GTK_WIDGET (canvas), swoop_canvas_shortcuts);
  g_signal_connect_object (state->document, "selection-changed", G_CALLBACK (update), canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (state->editor, "notify::tool", G_CALLBACK (update), canvas, G_CONNECT_SWAPPED);
}
