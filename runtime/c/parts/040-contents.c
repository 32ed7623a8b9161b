/* What a motion holds */

static int
read_path (const SwoopMotion *motion, int index, Path *path)
{
  if (index < 0 || index >= motion->path_count)
    return 0;
  READ (motion->bytes, motion->path_table, index, *path);
  return 1;
}

int
swoop_motion_find_actor (const SwoopMotion *motion, const char *name)
{
  Actor actor;

  for (int i = 0; name != NULL && read_actor (motion, i, &actor); i++)
    if (strcmp ((const char *) motion->bytes + actor.name, name) == 0)
      return i;
  return -1;
}

int
swoop_motion_find_path (const SwoopMotion *motion, const char *name)
{
  Path path;

  for (int i = 0; name != NULL && read_path (motion, i, &path); i++)
    if (strcmp ((const char *) motion->bytes + path.name, name) == 0)
      return i;
  return -1;
}

int
swoop_motion_find_group (const SwoopMotion *motion, const char *name)
{
  Group group;

  for (int i = 0; name != NULL && read_group (motion, i, &group); i++)
    if (strcmp ((const char *) motion->bytes + group.name, name) == 0)
      return i;
  return -1;
}

int
swoop_motion_find_marker (const SwoopMotion *motion, const char *name)
{
  Marker marker;

  for (int i = 0; name != NULL && read_marker (motion, i, &marker); i++)
    if (strcmp ((const char *) motion->bytes + marker.name, name) == 0)
      return i;
  return -1;
}

SwoopResult
swoop_motion_actor_info (const SwoopMotion *motion, int actor, SwoopActorInfo *info)
{
  Actor record;
  Detail detail;

  memset (info, 0, sizeof *info);
  if (!read_actor (motion, actor, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->path = record.path;
  info->repeats = record.repeats != 0;
  info->start = record.start;
  info->intro = record.intro;
  info->cycle = record.cycle;
  info->duration = record.intro + record.cycle;
  info->copy_count = (int) record.copies.count;
  read_detail (motion, actor, &detail);
  info->parent = (int) detail.rules.parent.link.actor - 1;
  info->move_count = detail.moves.count > 0 ? (int) detail.moves.count : 1;
  info->live = detail.live != 0;
  info->is_template = detail.is_template != 0;
  info->additive = detail.additive != 0;
  info->hit_radius = detail.hit_radius;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_move_info (const SwoopMotion *motion, int actor, int move, SwoopMoveInfo *info)
{
  Figure figure;
  Move record;

  memset (info, 0, sizeof *info);
  if (!read_figure (motion, actor, 0, &figure) || !read_move (motion, &figure, move, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = figure.detail.moves.count > 0 ? read_string (motion, record.body.name) : "main";
  info->duration = body_length (&record.body);
  info->endless = record.body.repeats != 0;
  info->next = (int) record.next - 1;
  info->blend = record.blend;
  return SWOOP_OK;
}

int
swoop_motion_find_move (const SwoopMotion *motion, int actor, const char *name)
{
  SwoopMoveInfo move;

  for (int i = 0; name != NULL && swoop_motion_move_info (motion, actor, i, &move) == SWOOP_OK; i++)
    if (strcmp (move.name, name) == 0)
      return i;
  return -1;
}

SwoopResult
swoop_motion_copy_info (const SwoopMotion *motion, int actor, int copy, SwoopCopyInfo *info)
{
  Actor owner;
  Copy record;

  memset (info, 0, sizeof *info);
  if (!read_actor (motion, actor, &owner) || !read_copy (motion, &owner, copy, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->start = record.start;
  info->mirrored = record.mirrored != 0;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_path_info (const SwoopMotion *motion, int path, SwoopPathInfo *info)
{
  Path record;

  memset (info, 0, sizeof *info);
  if (!read_path (motion, path, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->closed = record.closed != 0;
  info->node_count = (int) record.nodes.count;
  info->segment_count = (int) record.segments.count;
  info->length = record.position.end;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_node_info (const SwoopMotion *motion, int path, int node, SwoopNodeInfo *info)
{
  Path owner;
  Node record;

  memset (info, 0, sizeof *info);
  if (!read_path (motion, path, &owner) || node < 0 || node >= (int) owner.nodes.count)
    return SWOOP_NO_SUCH_ITEM;
  READ (motion->bytes, owner.nodes.offset, node, record);
  info->data = read_string (motion, record.data);
  info->distance = record.distance;
  return SWOOP_OK;
}

SwoopResult
swoop_motion_segment_info (const SwoopMotion *motion, int path, int segment, SwoopSegmentInfo *info)
{
  Path owner;
  Segment record;

  memset (info, 0, sizeof *info);
  if (!read_path (motion, path, &owner) || segment < 0 || segment >= (int) owner.segments.count)
    return SWOOP_NO_SUCH_ITEM;
  READ (motion->bytes, owner.segments.offset, segment, record);
  info->straight = record.straight != 0;
  memcpy (info->x, record.x, sizeof info->x);
  memcpy (info->y, record.y, sizeof info->y);
  return SWOOP_OK;
}

SwoopResult
swoop_motion_group_info (const SwoopMotion *motion, int group, SwoopGroupInfo *info)
{
  Group record;

  memset (info, 0, sizeof *info);
  if (!read_group (motion, group, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->parent = (int) record.parent - 1;
  info->actor_count = (int) record.actors.count;
  info->start = record.start;
  info->finish = record.finish;
  return SWOOP_OK;
}

int
swoop_motion_group_actor (const SwoopMotion *motion, int group, int member)
{
  Group record;

  if (!read_group (motion, group, &record) || member < 0 || member >= (int) record.actors.count)
    return -1;
  return (int) read_u32 (motion->bytes, record.actors.offset, (size_t) member);
}

SwoopResult
swoop_motion_marker_info (const SwoopMotion *motion, int marker, SwoopMarkerInfo *info)
{
  Marker record;

  memset (info, 0, sizeof *info);
  if (!read_marker (motion, marker, &record))
    return SWOOP_NO_SUCH_ITEM;
  info->name = read_string (motion, record.name);
  info->data = read_string (motion, record.data);
  info->time = record.time;
  return SWOOP_OK;
}
