#include "widgets/commands/swoop-relation-commands.h"

#include "model/document/swoop-place-keeping.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-shake-edits.h"
#include "model/preview/swoop-shot.h"
#include "widgets/commands/swoop-camera-commands.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-selected-actors.h"

#include <glib/gi18n.h>

const SwoopRelationInfo swoop_relation_infos[SWOOP_N_RELATION_KINDS] = {
  { "parent", "pick-parent", NC_ ("relation", "Ride On"),
    N_ ("Click the actor to ride on · Escape cancels") },
  { "aim", "pick-aim", NC_ ("relation", "Aim At"), N_ ("Click the actor to aim at · Escape cancels") },
  { "leader", "pick-leader", NC_ ("relation", "Follow"), N_ ("Click the actor to follow · Escape cancels") },
  { "to", "pick-to", NC_ ("relation", "Go To"),
    N_ ("Click the actor that the key goes to · Escape cancels") },
  { "with", "pick-with", NC_ ("relation", "Go With"),
    N_ ("Click the actor that the key goes with · Escape cancels") },
};

/* Lent. Locked ones are left out. */
static GPtrArray *
list_actors (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GArray) indices = swoop_list_selected_actors (scene, selection);
  GPtrArray *actors = g_ptr_array_new ();

  for (guint i = 0; i < indices->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, g_array_index (indices, guint, i));

      if (!swoop_scene_is_locked (scene, &actor->info))
        g_ptr_array_add (actors, (gpointer) actor);
    }
  return actors;
}

/* A group stands for its actors, but for those that ride on or follow another of them. */
static GPtrArray *
list_dependents (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) members = swoop_selection_add_members (scene, selection);
  GPtrArray *actors = list_actors (scene, selection);

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (!swoop_selection_has (members, actor->info.id) ||
          swoop_selection_touches (selection, actor->info.id) ||
          swoop_selection_touches (selection, actor->path_id) || swoop_scene_is_locked (scene, &actor->info))
        continue;
      if (!swoop_actor_is_move (actor) && !actor->is_template &&
          !swoop_selection_has (members, actor->parent.actor_id) &&
          !swoop_selection_has (members, actor->follow.actor_id))
        g_ptr_array_add (actors, (gpointer) actor);
    }
  return actors;
}

static void
add_key_relations (GArray *relations, const SwoopActor *actor, const SwoopSelection *selection,
                   SwoopRelationKind kind)
{
  gboolean any_selected = swoop_selection_count (selection, SWOOP_ITEM_KEY) > 0;

  for (guint i = 0; i < actor->keys->len; i++)
    {
      SwoopRelation relation = { kind, actor->info.id, swoop_actor_key (actor, i)->id };

      if (any_selected ? swoop_selection_has (selection, relation.key_id) : i + 1 == actor->keys->len)
        g_array_append_val (relations, relation);
    }
}

/* The SwoopRelations of one kind that the selection has room for. Those of keys are the selected keys', or
 * else those of each selected actor's last. What is locked is left out. */
static GArray *
list_relations (SwoopEditor *editor, SwoopRelationKind kind)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  g_autoptr (GPtrArray) actors = list_dependents (swoop_document_get_scene (document), selection);
  GArray *relations = g_array_new (FALSE, FALSE, sizeof (SwoopRelation));

  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors, i);

      /* A particle can only live in another actor's space. */
      if (actor->is_template && kind != SWOOP_RELATION_PARENT)
        continue;
      if (swoop_relation_kind_is_of_key (kind))
        add_key_relations (relations, actor, selection, kind);
      else
        g_array_append_vals (relations, &(SwoopRelation){ kind, actor->info.id }, 1);
    }
  return relations;
}

GPtrArray *
swoop_list_selection_choices (SwoopEditor *editor, SwoopRelationKind kind)
{
  g_autoptr (GArray) relations = list_relations (editor, kind);

  if (relations->len == 0)
    return g_ptr_array_new ();
  return swoop_list_relation_choices (swoop_editor_get_preview (editor)->scene,
                                      (const SwoopRelation *) relations->data, relations->len);
}

static gboolean
is_choice (const SwoopScene *scene, const SwoopRelation *relation, guint32 target_id)
{
  g_autoptr (GPtrArray) choices = swoop_list_relation_choices (scene, relation, 1);

  return swoop_scene_index_of (choices, target_id) >= 0;
}

void
swoop_relate_in_draft (SwoopEditor *editor, SwoopScene *draft, const GArray *relations, guint32 target_id)
{
  for (guint i = 0; i < relations->len; i++)
    {
      const SwoopRelation *relation = &g_array_index (relations, SwoopRelation, i);

      if (target_id == 0 || is_choice (draft, relation, target_id))
        swoop_set_relation (draft, *relation, target_id);
    }
  swoop_keep_places (draft, swoop_editor_get_preview (editor), swoop_editor_get_time (editor));
}

gboolean
swoop_cannot_follow (const SwoopPreviewActor *previewed)
{
  const SwoopPreviewActor *leader =
      swoop_preview_find (previewed->preview, previewed->actor->follow.actor_id);

  return previewed->problem != NULL && leader != NULL && leader->problem == NULL;
}

void
swoop_relate_selection (SwoopEditor *editor, SwoopRelationKind kind, guint32 target_id)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  g_autoptr (GArray) relations = list_relations (editor, kind);
  const SwoopPreviewActor *first;

  swoop_relate_in_draft (editor, draft, relations, target_id);
  if (relations->len == 0 ||
      !swoop_document_commit (document, draft,
                              g_dpgettext2 (NULL, "relation", swoop_relation_infos[kind].label)))
    return;
  first = swoop_preview_move_get_owner (swoop_preview_find (
      swoop_editor_get_preview (editor), g_array_index (relations, SwoopRelation, 0).actor_id));
  if (swoop_cannot_follow (first))
    swoop_editor_notice (editor, "%s", first->problem);
}

/* Whether it fires one of the set @ids, or fires at one. */
static gboolean
fires_with (const SwoopActor *actor, GHashTable *ids)
{
  for (guint i = 0; i < actor->events->len; i++)
    {
      const SwoopEmit *emit = &swoop_actor_event (actor, i)->emit;

      if (g_hash_table_contains (ids, GUINT_TO_POINTER (emit->actor_id)) ||
          g_hash_table_contains (ids, GUINT_TO_POINTER (emit->aim_id)))
        return TRUE;
    }
  return FALSE;
}

void
swoop_release_dependents (SwoopEditCall *call)
{
  const SwoopScene *before = swoop_editor_get_preview (call->editor)->scene;
  g_autoptr (GHashTable) deleted = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) released = g_hash_table_new (NULL, NULL);
  const char *name = NULL;
  guint others;

  for (guint i = 0; i < before->actors->len; i++)
    g_hash_table_add (deleted, GUINT_TO_POINTER (swoop_scene_actor (before, i)->info.id));
  for (guint i = 0; i < call->draft->actors->len; i++)
    g_hash_table_remove (deleted, GUINT_TO_POINTER (swoop_scene_actor (call->draft, i)->info.id));
  for (guint i = before->actors->len; i-- > 0;)
    {
      const SwoopActor *actor = swoop_scene_actor (before, i);
      guint32 owner_id = swoop_actor_get_owner_id (actor);

      if (!g_hash_table_contains (deleted, GUINT_TO_POINTER (actor->info.id)) &&
          (swoop_actor_relates_to (actor, deleted) || fires_with (actor, deleted)) &&
          g_hash_table_add (released, GUINT_TO_POINTER (owner_id)))
        name = swoop_scene_find_actor (before, owner_id)->info.name;
    }
  if (name == NULL)
    return;
  swoop_keep_places (call->draft, swoop_editor_get_preview (call->editor),
                     swoop_editor_get_time (call->editor));
  others = g_hash_table_size (released) - 1;
  if (others == 0)
    swoop_editor_notice (call->editor, _ ("“%s” depended on what was deleted, and now goes its own way"),
                         name);
  else
    swoop_editor_notice (
        call->editor,
        ngettext ("“%s” and %u other actor depended on what was deleted, and now go their own way",
                  "“%s” and %u other actors depended on what was deleted, and now go their own way", others),
        name, others);
}

void
swoop_relate_command (SwoopEditCall *call)
{
  g_auto (GStrv) words = g_strsplit (call->text, " ", 2);

  for (SwoopRelationKind kind = 0; kind < SWOOP_N_RELATION_KINDS && g_strv_length (words) == 2; kind++)
    if (g_str_equal (words[0], swoop_relation_infos[kind].name))
      swoop_relate_selection (call->editor, kind, (guint32) g_ascii_strtoull (words[1], NULL, 10));
}

static void
begin_picking (SwoopEditor *editor, SwoopRelationKind kind)
{
  g_autoptr (GPtrArray) choices = swoop_list_selection_choices (editor, kind);

  if (choices->len == 0)
    {
      swoop_editor_notice (editor, _ ("There is no other actor to choose"));
      return;
    }
  swoop_editor_set_tool (editor, swoop_relation_infos[kind].tool);
  swoop_editor_set_hint (editor, _ (swoop_relation_infos[kind].prompt));
}

void
swoop_pick_target_command (SwoopEditCall *call)
{
  for (SwoopRelationKind kind = 0; kind < SWOOP_N_RELATION_KINDS; kind++)
    if (g_str_equal (call->text, swoop_relation_infos[kind].name))
      begin_picking (call->editor, kind);
}

void
swoop_make_live_command (SwoopEditCall *call)
{
  g_autoptr (GPtrArray) actors =
      list_actors (swoop_editor_get_preview (call->editor)->scene, call->selection);

  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors, i);

      swoop_scene_touch_actor (call->draft, swoop_actor_get_owner_id (actor))->live = !actor->is_template;
    }
}

void
swoop_add_shake_command (SwoopEditCall *call)
{
  const SwoopPreview *preview = swoop_editor_get_preview (call->editor);
  double time = swoop_editor_get_time (call->editor);
  g_autoptr (GPtrArray) actors = list_actors (preview->scene, call->selection);
  const SwoopPreviewActor *camera = swoop_preview_find_camera (preview, time);

  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors, i);
      const SwoopPreviewActor *move =
          swoop_editor_find_keyed_move (call->editor, swoop_preview_find (preview, actor->info.id));

      swoop_add_shake (call->draft, move->actor->info.id, time);
    }
  if (actors->len > 0 || camera == NULL || camera->origin != NULL ||
      swoop_scene_is_locked (call->draft, &camera->actor->info))
    return;
  swoop_add_shake (call->draft, swoop_preview_actor_find_move (camera, time)->actor->info.id, time);
  swoop_edit_call_select (call, SWOOP_ITEM_ACTOR, camera->actor->info.id, camera->actor->info.id);
}

gboolean
swoop_can_relate (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GPtrArray) actors = list_dependents (scene, selection);

  return actors->len > 0;
}

gboolean
swoop_can_make_live (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GPtrArray) actors = list_actors (scene, selection);

  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors, i);

      if (!actor->live && !actor->is_template)
        return TRUE;
    }
  return FALSE;
}

gboolean
swoop_can_shake (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (GPtrArray) actors = list_actors (scene, selection);

  return actors->len > 0 || swoop_has_camera (scene, selection);
}
