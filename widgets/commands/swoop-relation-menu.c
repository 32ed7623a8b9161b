#include "widgets/commands/swoop-relation-menu.h"

#include "widgets/commands/swoop-relation-commands.h"

#include <glib/gi18n.h>

/* The others are for the canvas, and then for the inspector's list. */
#define MAX_LISTED 12
#define MAX_SEARCHED 100

static void
append_item (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

/* An underscore in a name is no mnemonic. */
static void
append_target (GMenu *menu, const char *text, SwoopRelationKind kind, guint32 target_id)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autofree char *target = g_strdup_printf ("%s %u", swoop_relation_infos[kind].name, target_id);

  g_string_replace (label, "_", "__", 0);
  append_item (menu, label->str, "edit.relate", target);
}

static void
append_choices (GMenu *menu, SwoopRelationKind kind, const GPtrArray *choices, guint most)
{
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autoptr (GMenu) names = g_menu_new ();

  append_item (submenu, _ ("Pick on the Canvas"), "edit.pick-target", swoop_relation_infos[kind].name);
  for (guint i = 0; i < MIN (choices->len, most); i++)
    {
      const SwoopItemInfo *info = g_ptr_array_index (choices, i);

      append_target (names, info->name, kind, info->id);
    }
  g_menu_append_section (submenu, NULL, G_MENU_MODEL (names));
  g_menu_append_submenu (menu, g_dpgettext2 (NULL, "relation", swoop_relation_infos[kind].label),
                         G_MENU_MODEL (submenu));
}

GMenuModel *
swoop_relation_menu_new (SwoopEditor *editor)
{
  const SwoopSelection *selection = swoop_document_get_selection (swoop_editor_get_document (editor));
  gboolean of_keys = swoop_selection_count (selection, SWOOP_ITEM_KEY) > 0;
  GMenu *menu = g_menu_new ();

  for (SwoopRelationKind kind = 0; kind < SWOOP_N_RELATION_KINDS; kind++)
    if (swoop_relation_kind_is_of_key (kind) == of_keys)
      {
        g_autoptr (GPtrArray) choices = swoop_list_selection_choices (editor, kind);

        if (choices->len > 0)
          append_choices (menu, kind, choices, MAX_LISTED);
      }
  if (!of_keys)
    {
      g_menu_append (menu, _ ("Make Live"), "edit.make-live");
      g_menu_append (menu, _ ("Add Shake at Playhead"), "edit.add-shake");
    }
  return G_MENU_MODEL (menu);
}

GMenuModel *
swoop_relation_commands_new (SwoopEditor *editor)
{
  GMenu *menu = g_menu_new ();

  for (SwoopRelationKind kind = 0; kind < SWOOP_N_RELATION_KINDS; kind++)
    {
      g_autoptr (GPtrArray) choices = swoop_list_selection_choices (editor, kind);

      append_choices (menu, kind, choices, MAX_SEARCHED);
    }
  return G_MENU_MODEL (menu);
}

static char *
describe (SwoopRelationKind kind, const char *name)
{
  if (kind == SWOOP_RELATION_PARENT)
    return g_strdup_printf (_ ("Ride on “%s”"), name);
  if (kind == SWOOP_RELATION_AIM)
    return g_strdup_printf (_ ("Aim at “%s”"), name);
  if (kind == SWOOP_RELATION_LEADER)
    return g_strdup_printf (_ ("Follow “%s”"), name);
  if (kind == SWOOP_RELATION_TO)
    return g_strdup_printf (_ ("Last Key Goes to “%s”"), name);
  return g_strdup_printf (_ ("Last Key Goes With “%s”"), name);
}

GMenuModel *
swoop_target_menu_new (SwoopEditor *editor, guint32 target_id)
{
  const SwoopScene *scene = swoop_document_get_scene (swoop_editor_get_document (editor));
  GMenu *menu = g_menu_new ();

  for (SwoopRelationKind kind = 0; kind < SWOOP_N_RELATION_KINDS; kind++)
    {
      g_autoptr (GPtrArray) choices = swoop_list_selection_choices (editor, kind);
      g_autofree char *text = describe (kind, swoop_scene_find_info (scene, target_id)->name);

      if (swoop_scene_index_of (choices, target_id) >= 0)
        append_target (menu, text, kind, target_id);
    }
  return G_MENU_MODEL (menu);
}
