#include "widgets/tools/swoop-nudging.h"

#include "model/edits/swoop-arrange-spaces.h"
#include "model/keying/swoop-key-edits.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

static const SwoopNode *
get_node (const SwoopScene *scene, SwoopItem item)
{
  const SwoopPath *path = swoop_scene_find_path (scene, item.owner);

  return swoop_path_node (path, (guint) swoop_path_find_node (path, item.id));
}

static SwoopVec
get_handle (SwoopToolState *state)
{
  const SwoopNode *node = get_node (swoop_tool_state_scene (state), state->handle_node);

  return state->handle == SWOOP_HANDLE_IN ? node->in : node->out;
}

/* Where a key, track key or event is on its actor's path; NAN if it goes by time. */
static double
get_place (const SwoopActor *actor, SwoopItem item)
{
  const SwoopTrackKey *key;
  const SwoopCue *event;
  SwoopTrackKind track;
  guint index;

  switch (item.kind)
    {
    case SWOOP_ITEM_KEY:
      return swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, item.id))->at;
    case SWOOP_ITEM_TRACK_KEY:
      index = (guint) swoop_actor_find_track_key (actor, item.id, &track);
      key = swoop_track_key (&actor->tracks[track], index);
      return key->pinned ? key->when : NAN;
    case SWOOP_ITEM_EVENT:
      event = swoop_actor_event (actor, (guint) swoop_actor_find_event (actor, item.id));
      return event->trigger == SWOOP_TRIGGER_AT ? event->when : NAN;
    default:
      return NAN;
    }
}

static void
slide (const SwoopScene *scene, SwoopScene *draft, SwoopItem item, double by)
{
  const SwoopActor *actor = swoop_scene_find_actor (scene, item.owner);
  const SwoopPath *path = actor ? swoop_scene_find_path (scene, actor->path_id) : NULL;
  double place = path ? get_place (actor, item) : NAN;
  const SwoopOutline *outline;

  if (path == NULL || isnan (place) || swoop_scene_is_locked (scene, &actor->info))
    return;
  outline = swoop_path_get_outline (path);
  swoop_slide_key (draft, item.owner, item.id,
                   fmin (fmax (swoop_outline_place_to_distance (outline, place) + by, 0),
                         outline->closed ? INFINITY : outline->length));
}

/* Keys that were picked after their actor are what the arrows are meant for. */
static gboolean
ends_with_key (const SwoopSelection *selection)
{
  return selection->items->len > 0 &&
         swoop_selection_item (selection, selection->items->len - 1)->kind >= SWOOP_ITEM_KEY;
}

void
swoop_nudge (SwoopToolState *state, SwoopVec by)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (state->document);
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  GHashTable *spaces = swoop_editor_get_spaces (state->editor)->by_id;
  SwoopVec way = swoop_view_aim (state->view, by);
  cairo_matrix_t matrix = { .xx = 1, .yy = 1, .x0 = way.x, .y0 = way.y };
  cairo_matrix_t own = swoop_matrix_for_space (&matrix, &swoop_stage_space,
                                               swoop_spaces_find (spaces, state->handle_node.owner));

  if (state->handle_node.id != 0)
    swoop_move_handle (draft, state->handle_node.owner, state->handle_node.id, state->handle,
                       swoop_matrix_map_point (&own, get_handle (state)), FALSE);
  else if (!ends_with_key (selection))
    swoop_transform_selection_in (draft, selection, spaces, &swoop_stage_space, &matrix);
  else
    for (guint i = 0; i < selection->items->len; i++)
      slide (swoop_tool_state_scene (state), draft, *swoop_selection_item (selection, i), by.x - by.y);
  swoop_document_commit_run (state->document, draft, _ ("Nudge"), state);
}

gboolean
swoop_choose_next_handle (SwoopToolState *state)
{
  const SwoopItem *item = swoop_selection_last (swoop_tool_state_selection (state), SWOOP_ITEM_NODE);
  const SwoopPath *path = swoop_scene_find_path (swoop_tool_state_scene (state), item->owner);
  guint index = (guint) swoop_path_find_node (path, item->id);
  gboolean on_node = state->handle_node.id == 0;
  gboolean to_out = on_node && (path->closed || index + 1 < path->nodes->len);
  gboolean to_in = (on_node || state->handle == SWOOP_HANDLE_OUT) && (path->closed || index > 0);

  state->handle = to_out ? SWOOP_HANDLE_OUT : SWOOP_HANDLE_IN;
  state->handle_node = (to_out || to_in) && swoop_is_editable (state, &path->info) ? *item : (SwoopItem){ 0 };
  return state->handle_node.id != 0;
}

gboolean
swoop_retract_handle (SwoopToolState *state)
{
  g_autoptr (SwoopScene) draft = NULL;

  if (state->handle_node.id == 0)
    return FALSE;
  draft = swoop_document_edit (state->document);
  swoop_move_handle (draft, state->handle_node.owner, state->handle_node.id, state->handle, swoop_vec (0, 0),
                     TRUE);
  swoop_document_commit (state->document, draft, _ ("Delete Handle"));
  return TRUE;
}

gboolean
swoop_locate_selection (SwoopToolState *state, SwoopVec *point)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  const SwoopScene *scene = swoop_tool_state_scene (state);
  const SwoopActor *actor;
  const SwoopPath *path;
  SwoopItem item;
  double place;

  if (selection->items->len == 0)
    return FALSE;
  item = *swoop_selection_item (selection, selection->items->len - 1);
  actor = swoop_scene_find_actor (scene, item.owner);
  path = swoop_scene_find_path (scene, actor ? actor->path_id : item.owner);
  place = actor && item.kind != SWOOP_ITEM_ACTOR ? get_place (actor, item) : 0;
  if (item.kind == SWOOP_ITEM_NODE)
    *point = swoop_vec_add (get_node (scene, item)->position,
                            state->handle_node.id != 0 ? get_handle (state) : swoop_vec (0, 0));
  else if (path != NULL && path->nodes->len > 0 && !isnan (place))
    *point = swoop_place_point (path, place);
  else if (path != NULL || actor == NULL)
    return FALSE;
  else if (!swoop_find_move_start (state, point))
    *point = actor->position;
  *point = swoop_space_to_stage (swoop_editor_find_space (state->editor, item.owner), *point);
  return TRUE;
}
