#include "widgets/tools/swoop-grips.h"

#include "model/edits/swoop-arrange-spaces.h"
#include "model/preview/swoop-painter.h"
#include "widgets/painting/swoop-look-marks.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* In screen pixels: how much nearer the pointer must be to something else before it wins over the selection.
 */
#define SELECTION_PULL 2.0

/* Likewise for a lit path over a faded one, and for a source over a repeat that lies just on it. */
#define LIT_PULL 4.0
#define SOURCE_PULL 0.1

#define NEAREST_STEPS 4

/* The lower wins. What is out of reach never does. */
static double
favour (const SwoopPathStyle *style, double gap)
{
  if (gap > SWOOP_REACH)
    return INFINITY;
  if (style->selected)
    gap -= SELECTION_PULL;
  if (!style->idle)
    gap -= LIT_PULL;
  return style->instance_id == 0 ? gap - SOURCE_PULL : gap;
}

/* A quick test, which spares most paths the search for their nearest point. */
static gboolean
may_pass_near (const SwoopOutline *outline, SwoopBox near)
{

  if (!swoop_box_overlaps (outline->bounds, near))
    return FALSE;
  for (guint i = 0; i < outline->segments->len; i++)
    if (swoop_box_overlaps (swoop_cubic_hull (&g_array_index (outline->segments, SwoopSegment, i).cubic),
                            near))
      return TRUE;
  return outline->segments->len == 0;
}

/* Where a space is stretched, what is nearest in it is only a first guess at what is nearest on the screen.
 */
double
swoop_find_nearest (const SwoopView *view, const SwoopOutline *outline, double from, double to,
                    SwoopVec point)
{
  double distance = swoop_outline_nearest (outline, from, to, point);

  for (int i = 0; i < NEAREST_STEPS && view->warped && outline->length > 0; i++)
    {
      SwoopVec miss =
          swoop_view_vector_to_screen (view, swoop_vec_sub (point, swoop_outline_point (outline, distance)));
      SwoopVec ahead = swoop_view_vector_to_screen (
          view, swoop_vec_from_angle (swoop_outline_direction (outline, distance, 1)));
      double next = CLAMP (distance + swoop_vec_dot (miss, ahead) / swoop_vec_dot (ahead, ahead), from, to);

      if (swoop_view_measure (view, point, swoop_outline_point (outline, next)) >= swoop_vec_length (miss))
        break;
      distance = next;
    }
  return distance;
}

/* The best path so far. */
typedef struct
{
  const SwoopPathStyle *style;
  const SwoopShowing *showing; /* NULL unless it rides */
  double gap, distance;
} Pick;

/* Around the pointer, in the present space. */
static SwoopBox
get_reach (const SwoopToolState *state)
{
  SwoopVec at = swoop_view_to_screen (state->view, state->at);

  return swoop_view_box_to_scene (state->view, swoop_box_grow ((SwoopBox){ at, at }, SWOOP_REACH));
}

static void
try_path (SwoopToolState *state, const SwoopPathStyle *style, const SwoopShowing *showing, SwoopBox near,
          Pick *pick)
{
  const SwoopOutline *outline = swoop_path_get_outline (style->path);
  double along, gap;

  if (style->locked || style->path->nodes->len == 0 || !may_pass_near (outline, near))
    return;
  along = swoop_find_nearest (state->view, outline, 0, outline->length, state->at);
  gap = favour (style, swoop_tool_state_gap (state, swoop_outline_point (outline, along)));
  if (gap <= pick->gap)
    *pick = (Pick){ style, showing, gap, along };
}

/* Among the first @count. */
static const SwoopPathStyle *
pick_path (SwoopToolState *state, const GArray *styles, guint count, double *distance)
{
  const GArray *showings = swoop_editor_get_spaces (state->editor)->showings;
  Pick pick = { .gap = SWOOP_REACH };
  SwoopBox near;

  swoop_tool_state_leave (state);
  near = get_reach (state);
  for (guint i = 0; i < count; i++)
    if (!swoop_path_style (styles, i)->rides)
      try_path (state, swoop_path_style (styles, i), NULL, near, &pick);
  for (guint i = 0; i < showings->len; i++)
    {
      const SwoopShowing *showing = swoop_showing (showings, i);

      swoop_tool_state_enter (state, &showing->space);
      if (showing->path < count)
        try_path (state, swoop_path_style (styles, showing->path), showing, get_reach (state), &pick);
    }
  swoop_tool_state_enter (state, pick.showing ? &pick.showing->space : &swoop_stage_space);
  state->target.path_actor_id = pick.showing ? pick.showing->actor_id : 0;
  *distance = pick.distance;
  return pick.style;
}

const SwoopPath *
swoop_pick_path (SwoopToolState *state, double *distance)
{
  const SwoopPathStyle *style = pick_path (state, swoop_path_styles_get (state->path_styles),
                                           swoop_tool_state_scene (state)->paths->len, distance);

  return style ? style->path : NULL;
}

const SwoopPathStyle *
swoop_pick_played_path (SwoopToolState *state, double *distance)
{
  const GArray *styles = swoop_path_styles_get (state->path_styles);

  return pick_path (state, styles, styles->len, distance);
}

SwoopVec
swoop_find_nearest_node (const SwoopPath *path, double distance)
{
  double place = swoop_outline_distance_to_place (swoop_path_get_outline (path), distance);

  return swoop_path_node (path, (guint) round (place))->position;
}

gboolean
swoop_is_on_actor (SwoopToolState *state, const SwoopActor *actor, const SwoopPose *pose)
{
  return swoop_tool_state_gap (state, swoop_vec (pose->x, pose->y)) <= SWOOP_REACH + 2 ||
         swoop_actor_covers (actor, pose, swoop_actor_size (state->view), state->at);
}

gboolean
swoop_pick_node (SwoopToolState *state, gboolean ends_only)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  const GArray *styles = swoop_path_styles_get (state->path_styles);
  GHashTable *spaces = swoop_editor_get_spaces (state->editor)->by_id;
  double least = SWOOP_REACH;
  gboolean found = FALSE;

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);

      swoop_tool_state_enter (state, swoop_spaces_find (spaces, path->info.id));
      for (guint n = 0; n < path->nodes->len && !swoop_path_style (styles, i)->locked; n++)
        {
          const SwoopNode *node = swoop_path_node (path, n);
          double gap = favour (swoop_path_style (styles, i), swoop_tool_state_gap (state, node->position));

          if (gap > least || (ends_only && (path->closed || (n > 0 && n + 1 < path->nodes->len))))
            continue;
          least = gap - (swoop_selection_has (swoop_tool_state_selection (state), node->id)
                             ? 0.5
                             : 0); /* of stacked nodes, keep this */
          found = TRUE;
          state->target.item = swoop_item (SWOOP_ITEM_NODE, path->info.id, node->id);
          state->target.point = node->position;
        }
    }
  swoop_tool_state_enter (state,
                          found ? swoop_spaces_find (spaces, state->target.item.owner) : &swoop_stage_space);
  return found;
}

/* Whether the drag has hold of the start of a move that begins where the actor is, and so cannot take it. */
static gboolean
holds_fixed_start (SwoopToolState *state)
{
  const SwoopItem *item = &state->target.item;
  const SwoopPath *path = state->base_spaces ? swoop_scene_find_path (state->base, item->owner) : NULL;
  gboolean fixed = FALSE;

  if (path == NULL || (item->kind == SWOOP_ITEM_NODE && item->id != swoop_path_node (path, 0)->id))
    return FALSE;
  for (guint i = 0; i < state->base->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (state->base, i);

      fixed |= actor->path_id == path->info.id && actor->from_here &&
               swoop_space_equal (swoop_spaces_find (state->base_spaces, actor->info.id), &state->space);
    }
  return fixed;
}

void
swoop_drag_selection (SwoopToolState *state, SwoopScene *draft)
{
  g_autoptr (SwoopSelection) moving = swoop_selection_add_paths (draft, swoop_tool_state_selection (state));
  SwoopVec from = state->target.point,
           to = swoop_snap_point (state, swoop_tool_state_carry (state, from), &from, moving);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, to.x - from.x, to.y - from.y);
  swoop_transform_selection_in (draft, swoop_tool_state_selection (state), state->base_spaces, &state->space,
                                &matrix);
  if (holds_fixed_start (state))
    {
      state->snap = (SwoopSnap){ 0 };
      swoop_snap_report (state, "%s", _ ("It starts where the actor is"));
    }
}

SwoopVec
swoop_place_point (const SwoopPath *path, double place)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);

  return swoop_outline_point (outline, swoop_outline_place_to_distance (outline, place));
}

void
swoop_enter_target_space (SwoopToolState *state)
{
  swoop_tool_state_enter_item (state, state->target.item.owner);
  state->target.point = swoop_space_from_stage (&state->space, state->target.point);
}

const SwoopActor *
swoop_get_active_owner (SwoopToolState *state)
{
  const SwoopActor *actor = swoop_editor_get_active_actor (state->editor);

  if (actor != NULL && swoop_actor_is_move (actor))
    return swoop_scene_find_actor (swoop_tool_state_scene (state), actor->owner_id);
  return actor;
}
