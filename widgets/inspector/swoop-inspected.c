#include "widgets/inspector/swoop-inspected.h"

SwoopInspected
swoop_inspected (SwoopEditor *editor, const SwoopScene *scene, const SwoopSelection *selection)
{
  return (SwoopInspected){ editor, scene, selection, swoop_editor_get_time (editor) };
}

const SwoopItemInfo *
swoop_inspected_info (const SwoopInspected *inspected)
{
  if (inspected->actor != NULL)
    return &inspected->actor->info;
  return inspected->path ? &inspected->path->info : inspected->item;
}

gboolean
swoop_inspected_is_locked (const SwoopInspected *inspected)
{
  const SwoopItemInfo *info = swoop_inspected_info (inspected);

  return info != NULL && swoop_scene_is_locked (inspected->scene, info);
}

SwoopItem
swoop_inspected_item (const SwoopInspected *inspected)
{
  guint32 owner = swoop_inspected_info (inspected)->id;

  if (inspected->item != NULL)
    return swoop_whole_item (inspected->kind, owner);
  if (inspected->node != NULL)
    return swoop_item (SWOOP_ITEM_NODE, owner, inspected->node->id);
  if (inspected->key != NULL)
    return swoop_item (SWOOP_ITEM_KEY, owner, inspected->key->id);
  if (inspected->track_key != NULL)
    return swoop_item (SWOOP_ITEM_TRACK_KEY, owner, inspected->track_key->id);
  if (inspected->event != NULL)
    return swoop_item (SWOOP_ITEM_EVENT, owner, inspected->event->id);
  return swoop_item (inspected->actor ? SWOOP_ITEM_ACTOR : SWOOP_ITEM_PATH, owner, owner);
}

SwoopActor *
swoop_inspected_touch_actor (const SwoopInspected *inspected, SwoopScene *draft)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, inspected->actor->info.id);

  return actor == inspected->actor ? swoop_scene_touch_actor (draft, actor->info.id) : (SwoopActor *) actor;
}

SwoopPath *
swoop_inspected_touch_path (const SwoopInspected *inspected, SwoopScene *draft)
{
  const SwoopPath *path = swoop_scene_find_path (draft, inspected->path->info.id);

  return path == inspected->path ? swoop_scene_touch_path (draft, path->info.id) : (SwoopPath *) path;
}

SwoopValue
swoop_member_read (SwoopMember member, gconstpointer owner)
{
  if (member.type == 's')
    return (SwoopValue){ .text = G_STRUCT_MEMBER (const char *, owner, member.offset) };
  return (SwoopValue){ member.type == 'd' ? G_STRUCT_MEMBER (double, owner, member.offset)
                                          : G_STRUCT_MEMBER (guint, owner, member.offset) };
}

void
swoop_member_write (SwoopMember member, gpointer owner, SwoopValue value)
{
  if (member.type == 's')
    G_STRUCT_MEMBER (const char *, owner, member.offset) = value.text;
  else if (member.type == 'd')
    G_STRUCT_MEMBER (double, owner, member.offset) = value.number;
  else
    G_STRUCT_MEMBER (guint, owner, member.offset) = (guint) round (value.number);
}

SwoopValue
swoop_member_get (SwoopMember member, const SwoopInspected *inspected)
{
  gconstpointer owner = swoop_inspected_get (inspected, member.owner);

  return owner ? swoop_member_read (member, owner) : (SwoopValue){ 0 };
}

void
swoop_member_set (SwoopMember member, SwoopScene *draft, const SwoopInspected *inspected, SwoopValue value)
{
  swoop_member_write (member, swoop_inspected_touch (inspected, draft, member.owner), value);
}

gconstpointer
swoop_inspected_get (const SwoopInspected *inspected, SwoopOwner owner)
{
  gconstpointer owners[SWOOP_N_OWNERS] = {
    [SWOOP_OF_STAGE] = &inspected->scene->stage, [SWOOP_OF_BACKDROP] = &inspected->scene->stage.backdrop,
    [SWOOP_OF_PATH] = inspected->path,           [SWOOP_OF_NODE] = inspected->node,
    [SWOOP_OF_ACTOR] = inspected->actor,         [SWOOP_OF_KEY] = inspected->key,
    [SWOOP_OF_TRACK_KEY] = inspected->track_key, [SWOOP_OF_EVENT] = inspected->event,
    [SWOOP_OF_GROUP] = inspected->item,          [SWOOP_OF_INSTANCE] = inspected->item,
    [SWOOP_OF_MARKER] = inspected->item,
  };

  return owners[owner];
}

gpointer
swoop_inspected_touch (const SwoopInspected *inspected, SwoopScene *draft, SwoopOwner owner)
{
  switch (owner)
    {
    case SWOOP_OF_STAGE:
      return &draft->stage;
    case SWOOP_OF_BACKDROP:
      return &draft->stage.backdrop;
    case SWOOP_OF_PATH:
      return swoop_inspected_touch_path (inspected, draft);
    case SWOOP_OF_NODE:
      return swoop_path_node (swoop_inspected_touch_path (inspected, draft), inspected->index);
    case SWOOP_OF_ACTOR:
      return swoop_inspected_touch_actor (inspected, draft);
    case SWOOP_OF_KEY:
      return swoop_actor_key (swoop_inspected_touch_actor (inspected, draft), inspected->index);
    case SWOOP_OF_TRACK_KEY:
      return swoop_track_key (&swoop_inspected_touch_actor (inspected, draft)->tracks[inspected->track],
                              inspected->index);
    case SWOOP_OF_EVENT:
      return swoop_actor_event (swoop_inspected_touch_actor (inspected, draft), inspected->index);
    case SWOOP_OF_GROUP:
    case SWOOP_OF_INSTANCE:
    case SWOOP_OF_MARKER:
      return swoop_scene_touch_info (draft, inspected->item->id);
    default:
      g_assert_not_reached ();
    }
}

gboolean
swoop_inspected_has_actor (const SwoopInspected *inspected)
{
  return inspected->actor != NULL;
}

gboolean
swoop_inspected_is_owner (const SwoopInspected *inspected)
{
  return inspected->actor != NULL && !swoop_actor_is_move (inspected->actor);
}

gboolean
swoop_inspected_travels (const SwoopInspected *inspected)
{
  return inspected->actor != NULL && inspected->actor->path_id != 0;
}

gboolean
swoop_inspected_goes (const SwoopInspected *inspected)
{
  const SwoopActor *actor = inspected->actor;

  return swoop_inspected_travels (inspected) ||
         (actor != NULL && actor->follow.actor_id != 0 && !swoop_actor_is_camera (actor));
}
