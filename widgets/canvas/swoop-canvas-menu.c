#include "widgets/canvas/swoop-canvas-menu.h"

#include "widgets/commands/swoop-group-menu.h"
#include "widgets/commands/swoop-relation-menu.h"
#include "widgets/common/swoop-context-menu.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-nudging.h"

static void
select_target (SwoopToolState *state)
{
  SwoopItem item = state->target.item;

  if (state->target.grip == &swoop_segment_grip)
    swoop_segment_grip.press (state);
  else if (item.id != 0 && !swoop_tool_state_is_target_selected (state))
    swoop_document_select_item (state->document, item, FALSE);
}

static const char *
choose_menu (const SwoopSelection *selection)
{
  static const char *const menus[] = {
    [SWOOP_ITEM_PATH] = "path_menu",     [SWOOP_ITEM_ACTOR] = "actor_menu",
    [SWOOP_ITEM_GROUP] = "group_menu",   [SWOOP_ITEM_INSTANCE] = "group_menu",
    [SWOOP_ITEM_NODE] = "node_menu",     [SWOOP_ITEM_KEY] = "key_menu",
    [SWOOP_ITEM_TRACK_KEY] = "key_menu", [SWOOP_ITEM_EVENT] = "key_menu",
  };
  const char *menu = NULL;

  if (selection->items->len > 0)
    menu = menus[swoop_selection_item (selection, selection->items->len - 1)->kind];
  /* A kind of item need not have a menu of its own. */
  return menu ? menu : "empty_menu";
}

/* Lent by @builder. */
static GMenuModel *
make_menu (GtkBuilder *builder, SwoopEditor *editor, const SwoopSelection *selection)
{
  const char *name = choose_menu (selection);
  GMenu *menu = G_MENU (gtk_builder_get_object (builder, name));
  g_autoptr (GMenu) grouping = g_menu_new ();
  g_autoptr (GMenuModel) relating = NULL;

  if (g_str_equal (name, "actor_menu") || g_str_equal (name, "group_menu") ||
      swoop_selection_count (selection, SWOOP_ITEM_KEY) > 0)
    {
      relating = swoop_relation_menu_new (editor);
      g_menu_insert_section (menu, 1, NULL, relating);
    }
  swoop_fill_group_menu (grouping, SWOOP_GROUP_MENU_CONTEXT);
  if (g_str_equal (name, "group_menu"))
    g_menu_prepend_section (menu, NULL, G_MENU_MODEL (grouping));
  else if (g_str_equal (name, "path_menu") || g_str_equal (name, "actor_menu"))
    g_menu_append_section (menu, NULL, G_MENU_MODEL (grouping));
  return G_MENU_MODEL (menu);
}

void
swoop_canvas_open_menu (SwoopCanvas *canvas, gboolean at_pointer)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SWOOP_RESOURCES "/swoop-canvas-menu.ui");
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  SwoopVec at = at_pointer ? swoop_canvas_get_pointer (canvas) : swoop_vec_scale (state->view->size, 0.5);
  SwoopVec point;

  if (at_pointer)
    select_target (state);
  else if (swoop_locate_selection (state, &point))
    {
      swoop_canvas_reveal (canvas, point);
      at = swoop_view_to_screen (state->view, point);
    }
  swoop_show_context_menu (GTK_WIDGET (canvas),
                           make_menu (builder, state->editor, swoop_tool_state_selection (state)), at.x,
                           at.y);
}

void
swoop_canvas_append_menus (SwoopCanvas *canvas, GMenu *menu)
{
  static const char *const names[] = { "empty_menu", "path_menu", "node_menu", "actor_menu", "key_menu" };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SWOOP_RESOURCES "/swoop-canvas-menu.ui");
  g_autoptr (GMenuModel) relating = swoop_relation_menu_new (swoop_canvas_get_tool_state (canvas)->editor);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, names[i])));
  g_menu_append_section (menu, NULL, relating);
}
