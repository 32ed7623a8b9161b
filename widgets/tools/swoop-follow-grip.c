/* The dead zone and the bounds of the selected follower, with handles to size them. */
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/edits/swoop-take-edits.h"
#include "model/keying/swoop-track-edits.h"
#include "model/preview/swoop-actor-space.h"
#include "model/preview/swoop-camera-choice.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* In screen pixels. Handles stand outside their box, clear of the leader and of a camera's own corners. */
#define STAND_OFF 14

#define N_CORNERS 4

typedef enum
{
  DEAD_ZONE,
  BOUNDS,
  N_BOXES
} Box;

/* The corners, and then the middles of the sides. A target's part is a box times their number, plus one. */
static const SwoopVec sides[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 },
                                  { 0, -1 },  { 1, 0 },  { 0, 1 }, { -1, 0 } };

#define N_SIDES ((int) G_N_ELEMENTS (sides))

/* Enters its parent's space, which both boxes are in. */
static const SwoopPreviewActor *
enter_follower (SwoopToolState *state)
{
  const SwoopActor *actor = swoop_get_active_owner (state);
  const SwoopPreviewActor *previewed;
  SwoopSpace space;

  if (actor == NULL || actor->follow.actor_id == 0 || !swoop_is_editable (state, &actor->info))
    return NULL;
  previewed = swoop_preview_find (swoop_document_get_preview (state->document), actor->info.id);
  space =
      swoop_preview_parent_space (previewed->preview, &actor->parent, swoop_editor_get_time (state->editor));
  swoop_tool_state_enter (state, &space);
  return previewed->problem ? NULL : previewed;
}

static double
read_track (const SwoopPreviewActor *follower, SwoopTrackKind kind, double time)
{
  return swoop_trip_track_value (follower->trip, kind,
                                 swoop_track_time (follower->actor, follower->trip, kind, time));
}

/* Around where the follower would be without an offset of its own. */
static SwoopBox
get_dead_zone (SwoopToolState *state, const SwoopPreviewActor *follower)
{
  double time = swoop_editor_get_time (state->editor);
  SwoopPose pose = swoop_preview_actor_pose (follower, time);
  SwoopVec offset = swoop_vec_add (
      swoop_take_origin (follower->preview->scene, follower->actor, time),
      swoop_vec (read_track (follower, SWOOP_TRACK_X, time), read_track (follower, SWOOP_TRACK_Y, time)));
  SwoopVec centre =
      swoop_vec_sub (swoop_space_from_stage (&state->space, swoop_vec (pose.x, pose.y)), offset);
  SwoopVec size = follower->actor->follow.dead_zone;

  return (SwoopBox){ swoop_vec_step (centre, size, -0.5), swoop_vec_step (centre, size, 0.5) };
}

/* Empty if it has none to show. Only a camera is offered a dead zone that it does not have yet. */
static SwoopBox
get_box (SwoopToolState *state, const SwoopPreviewActor *follower, Box which)
{
  const SwoopFollow *follow = &follower->actor->follow;
  const SwoopFollowBounds *bounds = &follow->bounds;

  if (which == DEAD_ZONE &&
      (swoop_actor_is_camera (follower->actor) || !swoop_vec_is_zero (follow->dead_zone)))
    return get_dead_zone (state, follower);
  if (which == BOUNDS && follow->bounded)
    return (SwoopBox){ { bounds->x, bounds->y }, { bounds->x + bounds->width, bounds->y + bounds->height } };
  return SWOOP_BOX_EMPTY;
}

static int
count_handles (SwoopBox box, Box which)
{
  if (swoop_box_is_empty (box))
    return 0;
  return which == DEAD_ZONE ? N_CORNERS : N_SIDES;
}

static SwoopVec
locate_edge (SwoopBox box, SwoopVec side)
{
  return swoop_vec (swoop_lerp (box.min.x, box.max.x, (side.x + 1) / 2),
                    swoop_lerp (box.min.y, box.max.y, (side.y + 1) / 2));
}

static SwoopVec
locate_handle (const SwoopView *view, SwoopBox box, SwoopVec side)
{
  return swoop_vec_step (locate_edge (box, side), side, STAND_OFF / view->zoom);
}

static gboolean
offer (SwoopToolState *state, Box which)
{
  if (which == DEAD_ZONE)
    return swoop_tool_state_offer (
        state, "crosshair", _ ("Size Dead Zone"),
        _ ("Drag sizes the dead zone, in which the leader moves without being followed"));
  return swoop_tool_state_offer (
      state, "crosshair", _ ("Size Bounds"),
      _ ("Drag sizes the bounds that the follower stays in: Alt moves them, Ctrl stops snapping"));
}

static gboolean
probe (SwoopToolState *state)
{
  const SwoopPreviewActor *follower = enter_follower (state);

  for (Box which = 0; follower != NULL && which < N_BOXES; which++)
    {
      SwoopBox box = get_box (state, follower, which);

      for (int i = 0; i < count_handles (box, which); i++)
        {
          state->target.point = locate_handle (state->view, box, sides[i]);
          if (swoop_tool_state_gap (state, state->target.point) >= SWOOP_REACH)
            continue;
          state->target.item = swoop_whole_item (SWOOP_ITEM_ACTOR, follower->actor->info.id);
          state->target.part = (int) which * N_SIDES + i;
          state->target.box = box;
          return offer (state, which);
        }
    }
  return FALSE;
}

static void
report_size (SwoopToolState *state, SwoopVec size)
{
  swoop_snap_report (state, "%s × %s", swoop_number_rounded (size.x, 2).text,
                     swoop_number_rounded (size.y, 2).text);
}

static void
drag_dead_zone (SwoopToolState *state, SwoopFollow *follow, SwoopVec side)
{
  SwoopVec by = swoop_vec_sub (state->at, state->pressed);
  SwoopVec size = swoop_vec_step (follow->dead_zone, swoop_vec (side.x * by.x, side.y * by.y), 2);

  follow->dead_zone =
      swoop_view_round_point (state->view, swoop_vec (CLAMP (size.x, 0, SWOOP_MAX_COORDINATE),
                                                      CLAMP (size.y, 0, SWOOP_MAX_COORDINATE)));
  report_size (state, follow->dead_zone);
}

/* An edge stops a pixel short of the one across from it. */
static void
move_edge (double *low, double *high, double side, double to)
{
  if (side < 0)
    *low = fmin (to, *high - 1);
  else if (side > 0)
    *high = fmax (to, *low + 1);
}

static void
drag_bounds (SwoopToolState *state, SwoopFollow *follow, SwoopVec side)
{
  SwoopBox box = state->target.box;
  SwoopVec from = locate_edge (box, side);
  SwoopVec to = swoop_snap_point (state, swoop_tool_state_carry (state, from), NULL, NULL);
  SwoopVec size;

  if (state->alt)
    box = (SwoopBox){ swoop_vec_add (box.min, swoop_vec_sub (to, from)),
                      swoop_vec_add (box.max, swoop_vec_sub (to, from)) };
  else
    {
      move_edge (&box.min.x, &box.max.x, side.x, to.x);
      move_edge (&box.min.y, &box.max.y, side.y, to.y);
    }
  size = swoop_box_size (box);
  follow->bounds = (SwoopFollowBounds){ swoop_round (box.min.x, 6), swoop_round (box.min.y, 6),
                                        swoop_round (size.x, 6), swoop_round (size.y, 6) };
  report_size (state, size);
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopFollow *follow = &swoop_scene_touch_actor (draft, state->target.item.id)->follow;
  SwoopVec side = sides[state->target.part % N_SIDES];

  if (state->target.part / N_SIDES == DEAD_ZONE)
    drag_dead_zone (state, follow, side);
  else
    drag_bounds (state, follow, side);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopPreviewActor *follower = enter_follower (state);

  if (active && !state->dragged)
    swoop_mark_hover (brush, state->target.point);
  for (Box which = 0; follower != NULL && which < N_BOXES; which++)
    {
      SwoopBox box = get_box (state, follower, which);

      if (!swoop_box_is_empty (box))
        swoop_mark_box (brush, box, which == DEAD_ZONE ? 0.1 : 0, 0.8);
      for (int i = 0; i < count_handles (box, which); i++)
        {
          SwoopVec handle = locate_handle (brush->view, box, sides[i]);

          swoop_mark_line (brush, locate_edge (box, sides[i]), handle, brush->theme.accent, 0.5);
          swoop_mark_handle (brush, handle, SWOOP_MARK_DIAMOND, 4.5, brush->theme.accent, which == BOUNDS);
        }
    }
}

const SwoopGrip swoop_follow_grip = { .probe = probe, .drag = drag, .draw = draw };
