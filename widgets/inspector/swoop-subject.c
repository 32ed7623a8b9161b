#include "inspector/swoop-subject.h"

static void
find_key (SwoopSubject *subject, const SwoopItem *item)
{
  const SwoopActor *actor = subject->actor;
  int index = -1;

  if (item->kind == SWOOP_ITEM_KEY && (index = swoop_actor_find_key (actor, item->id)) >= 0)
    subject->key = swoop_actor_key (actor, index);
  else if (item->kind == SWOOP_ITEM_TRACK_KEY &&
           (index = swoop_actor_find_track_key (actor, item->id, &subject->track)) >= 0)
    subject->track_key = swoop_track_key (&actor->tracks[subject->track], index);
  else if (item->kind == SWOOP_ITEM_EVENT && (index = swoop_actor_find_event (actor, item->id)) >= 0)
    subject->event = swoop_actor_event (actor, index);
  subject->index = MAX (index, 0);
}

SwoopSubject
swoop_subject (SwoopEditor *editor, const SwoopScene *scene, const SwoopSelection *selection,
               guint32 actor_id)
{
  const SwoopItem *node = swoop_selection_last (selection, SWOOP_ITEM_NODE),
                  *path = node ? node : swoop_selection_last (selection, SWOOP_ITEM_PATH);
  SwoopSubject subject = {
    .editor = editor,
    .scene = scene,
    .selection = selection,
    .time = swoop_playback_get_time (swoop_editor_get_playback (editor)),
    .actor = swoop_scene_find_actor (scene, actor_id),
    .performer =
        swoop_preview_find (swoop_document_get_preview (swoop_editor_get_document (editor)), actor_id),
  };
  int index;

  subject.trip = subject.performer ? subject.performer->trip : NULL;
  subject.path = swoop_scene_find_path (scene, path            ? path->owner
                                               : subject.actor ? subject.actor->path_id
                                                               : 0);
  if (node != NULL && subject.path != NULL && (index = swoop_path_find_node (subject.path, node->id)) >= 0)
    subject.node = swoop_path_node (subject.path, index);
  if (subject.actor != NULL && selection->items->len > 0)
    find_key (&subject, swoop_selection_item (selection, selection->items->len - 1));
  return subject;
}

SwoopValue
swoop_member_get (SwoopMember member, const SwoopSubject *subject)
{
  gconstpointer owners[] = { NULL,           &subject->scene->stage, subject->path,      subject->node,
                             subject->actor, subject->key,           subject->track_key, subject->event };
  gconstpointer owner = owners[member.owner];

  if (owner == NULL)
    return (SwoopValue){ 0 };
  if (member.type == 's')
    return (SwoopValue){ .text = G_STRUCT_MEMBER (const char *, owner, member.offset) };
  return (SwoopValue){ member.type == 'd' ? G_STRUCT_MEMBER (double, owner, member.offset)
                                          : G_STRUCT_MEMBER (guint, owner, member.offset) };
}

void
swoop_member_set (SwoopMember member, SwoopScene *draft, const SwoopSubject *subject, SwoopValue value)
{
  g_autoptr (GPtrArray) owners = swoop_subject_touch (subject, draft, member.owner);

  for (guint i = 0; i < owners->len; i++)
    if (member.type == 's')
      G_STRUCT_MEMBER (const char *, owners->pdata[i], member.offset) = value.text;
    else if (member.type == 'd')
      G_STRUCT_MEMBER (double, owners->pdata[i], member.offset) = value.number;
    else
      G_STRUCT_MEMBER (guint, owners->pdata[i], member.offset) = (guint) round (value.number);
}

/* Nodes, keys and events all begin with their id. */
static void
add_selected (GPtrArray *things, GArray *array, const SwoopSelection *selection)
{
  for (gsize i = 0; i < array->len; i++)
    {
      gpointer thing = array->data + i * g_array_get_element_size (array);

      if (swoop_selection_has (selection, *(guint32 *) thing))
        g_ptr_array_add (things, thing);
    }
}

static gboolean
is_wanted (const SwoopLabel *label, const SwoopSelection *selection, guint32 own_id)
{
  return !label->locked && (label->id == own_id || swoop_selection_touches (selection, label->id));
}

static void
touch_in_paths (GPtrArray *things, const SwoopSubject *subject, SwoopScene *draft, SwoopOwner owner)
{
  for (guint i = 0; i < draft->paths->len; i++)
    if (is_wanted (&swoop_scene_path (draft, i)->label, subject->selection,
                   subject->path ? subject->path->label.id : 0))
      {
        SwoopPath *path = swoop_scene_touch_path (draft, swoop_scene_path (draft, i)->label.id);

        if (owner == SWOOP_OF_PATH)
          g_ptr_array_add (things, path);
        else
          add_selected (things, path->nodes, subject->selection);
      }
}

static void
touch_in_actors (GPtrArray *things, const SwoopSubject *subject, SwoopScene *draft, SwoopOwner owner)
{
  for (guint i = 0; i < draft->actors->len; i++)
    if (is_wanted (&swoop_scene_actor (draft, i)->label, subject->selection,
                   subject->actor ? subject->actor->label.id : 0))
      {
        SwoopActor *actor = swoop_scene_touch_actor (draft, swoop_scene_actor (draft, i)->label.id);

        if (owner == SWOOP_OF_ACTOR)
          g_ptr_array_add (things, actor);
        else if (owner == SWOOP_OF_TRACK_KEY)
          add_selected (things, actor->tracks[subject->track].keys, subject->selection);
        else
          add_selected (things, owner == SWOOP_OF_KEY ? actor->keys : actor->events, subject->selection);
      }
}

GPtrArray *
swoop_subject_touch (const SwoopSubject *subject, SwoopScene *draft, SwoopOwner owner)
{
  GPtrArray *things = g_ptr_array_new ();

  if (owner == SWOOP_OF_STAGE)
    g_ptr_array_add (things, &draft->stage);
  else if (owner == SWOOP_OF_PATH || owner == SWOOP_OF_NODE)
    touch_in_paths (things, subject, draft, owner);
  else
    touch_in_actors (things, subject, draft, owner);
  return things;
}

gboolean
swoop_subject_has_actor (const SwoopSubject *subject)
{
  return subject->actor != NULL;
}

gboolean
swoop_subject_travels (const SwoopSubject *subject)
{
  return subject->actor != NULL && subject->actor->path_id != 0;
}
