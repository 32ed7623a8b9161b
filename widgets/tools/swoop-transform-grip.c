/* The frame around the selection: eight handles scale it and a knob turns it. */
#include "model/base/swoop-number.h"
#include "model/edits/swoop-arrange-spaces.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* In screen pixels. The frame stands clear of the selection, so that its handles cover no node. */
#define PADDING 16
#define KNOB_STALK 22

#define KNOB 8

/* As fractions of the frame's width and height. */
static const SwoopVec handles[] = { { 0, 0 },   { 1, 0 },   { 1, 1 },   { 0, 1 },           { 0.5, 0 },
                                    { 1, 0.5 }, { 0.5, 1 }, { 0, 0.5 }, [KNOB] = { 0.5, 0 } };

static SwoopVec
locate (SwoopBox box, SwoopVec fraction)
{
  return swoop_vec (swoop_lerp (box.min.x, box.max.x, fraction.x),
                    swoop_lerp (box.min.y, box.max.y, fraction.y));
}

/* The node tool frames only nodes, so that a selected path's own nodes are free to be grabbed. The frame is
 * in the space that the selection shares, which this enters, or else on the stage. */
static gboolean
get_bounds (SwoopToolState *state, SwoopBox *box)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  GHashTable *spaces = swoop_editor_get_spaces (state->editor)->by_id;
  SwoopSpace frame;

  if (g_str_equal (state->tool->id, "nodes") &&
      swoop_selection_count (selection, SWOOP_ITEM_NODE) < selection->items->len)
    return FALSE;
  frame = swoop_selection_get_space (swoop_tool_state_scene (state), selection, spaces);
  swoop_tool_state_enter (state, &frame);
  *box = swoop_selection_bounds_in (swoop_tool_state_scene (state), selection, spaces, &frame);
  return !state->flat && !swoop_box_is_empty (*box) && swoop_vec_length (swoop_box_size (*box)) > 1e-6;
}

static SwoopBox
pad (const SwoopView *view, SwoopBox box)
{
  SwoopVec zero = { 0, 0 };
  SwoopVec padding = swoop_vec (swoop_view_step (view, zero, swoop_vec (1, 0), PADDING).x,
                                swoop_view_step (view, zero, swoop_vec (0, 1), PADDING).y);

  return (SwoopBox){ swoop_vec_sub (box.min, padding), swoop_vec_add (box.max, padding) };
}

/* The arrows that lie nearest to the way that a handle pulls on the screen. */
static const char *
choose_cursor (const SwoopView *view, guint handle)
{
  static const char *const cursors[] = { "ew-resize", "nwse-resize", "ns-resize", "nesw-resize" };
  double angle = swoop_view_angle_to_screen (
      view, swoop_vec_angle (swoop_vec_sub (handles[handle], swoop_vec (0.5, 0.5))));

  return cursors[lround ((angle + 360) / 45) % 4];
}

/* A flat selection cannot be scaled across, so it has no handles for that. */
static gboolean
find_handle (SwoopToolState *state, SwoopBox box, guint handle, SwoopVec *point)
{
  SwoopVec size = swoop_box_size (box), at = handles[handle];

  *point = locate (pad (state->view, box), at);
  if (handle == KNOB)
    *point = swoop_view_step (state->view, *point, swoop_vec (0, -1), KNOB_STALK);
  return handle == KNOB || ((at.x == 0.5 || size.x > 1e-6) && (at.y == 0.5 || size.y > 1e-6));
}

static gboolean
probe (SwoopToolState *state)
{
  if (!get_bounds (state, &state->target.box))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (handles); i++)
    if (find_handle (state, state->target.box, i, &state->target.point) &&
        swoop_tool_state_gap (state, state->target.point) < SWOOP_REACH)
      {
        state->target.part = (int) i;
        if (i == KNOB)
          return swoop_tool_state_offer (state, "grab", _ ("Rotate"),
                                         _ ("Drag turns the selection: Shift in 15° steps"));
        return swoop_tool_state_offer (
            state, choose_cursor (state->view, i), _ ("Scale"),
            _ ("Drag scales the selection, or flips it past its far side: Shift keeps "
               "its proportions, Alt its centre, Ctrl stops snapping"));
      }
  return FALSE;
}

static void
make_turn (SwoopToolState *state, SwoopVec *pivot, cairo_matrix_t *matrix)
{
  *pivot = swoop_box_centre (state->target.box);
  cairo_matrix_init_rotate (
      matrix, swoop_radians (swoop_snap_angle (
                  state, remainder (swoop_vec_angle (swoop_vec_sub (state->at, *pivot)) -
                                        swoop_vec_angle (swoop_vec_sub (state->pressed, *pivot)),
                                    360))));
}

static void
make_scale (SwoopToolState *state, SwoopVec *pivot, cairo_matrix_t *matrix)
{
  g_autoptr (SwoopSelection) moving =
      swoop_selection_add_paths (state->base, swoop_tool_state_selection (state));
  SwoopVec at = handles[state->target.part], from = locate (state->target.box, at),
           moved = swoop_tool_state_carry (state, from), to, factor;

  *pivot = state->alt ? swoop_box_centre (state->target.box)
                      : locate (state->target.box, swoop_vec (1 - at.x, 1 - at.y));
  to = swoop_snap_point (state, swoop_vec (at.x == 0.5 ? from.x : moved.x, at.y == 0.5 ? from.y : moved.y),
                         NULL, moving);
  factor.x = at.x == 0.5 ? 1 : (to.x - pivot->x) / (from.x - pivot->x);
  factor.y = at.y == 0.5 ? 1 : (to.y - pivot->y) / (from.y - pivot->y);
  if (state->shift)
    {
      double size = at.x == 0.5   ? fabs (factor.y)
                    : at.y == 0.5 ? fabs (factor.x)
                                  : fmax (fabs (factor.x), fabs (factor.y));

      factor = swoop_vec (copysign (size, factor.x), copysign (size, factor.y));
    }
  swoop_snap_report (state, "%s × %s",
                     swoop_number_rounded (fabs (factor.x) * swoop_box_size (state->target.box).x, 1).text,
                     swoop_number_rounded (fabs (factor.y) * swoop_box_size (state->target.box).y, 1).text);
  cairo_matrix_init_scale (matrix, factor.x, factor.y);
}

/* `target.value` keeps what could not be turned, for the release to tell. */
static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  cairo_matrix_t matrix;
  SwoopVec pivot;

  if (state->target.part == KNOB)
    make_turn (state, &pivot, &matrix);
  else
    make_scale (state, &pivot, &matrix);
  cairo_matrix_translate (&matrix, -pivot.x, -pivot.y);
  matrix.x0 += pivot.x;
  matrix.y0 += pivot.y;
  state->target.value = swoop_transform_selection_in (draft, swoop_tool_state_selection (state),
                                                      state->base_spaces, &state->space, &matrix);
}

static void
release (SwoopToolState *state)
{
  const char *explanation = swoop_unturned_explain ((SwoopUnturned) state->target.value);

  if (state->dragged && explanation != NULL)
    swoop_editor_notice (state->editor, "%s", explanation);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  SwoopBox box, frame;
  SwoopVec point;

  if ((state->dragged && (!active || state->target.part == KNOB)) || !get_bounds (state, &box))
    return;
  frame = pad (state->view, box);
  swoop_mark_box (brush, frame, 0, 0.4);
  if (active && !state->dragged)
    swoop_mark_hover (brush, state->target.point);
  for (guint i = 0; i < G_N_ELEMENTS (handles); i++)
    {
      if (!find_handle (state, box, i, &point))
        continue;
      if (i == KNOB)
        swoop_mark_line (brush, swoop_view_step (state->view, point, swoop_vec (0, 1), KNOB_STALK - 4), point,
                         brush->theme.accent, 0.4);
      swoop_mark_handle (brush, point, i == KNOB ? SWOOP_MARK_CIRCLE : SWOOP_MARK_SQUARE, i == KNOB ? 4 : 3,
                         brush->theme.accent, FALSE);
    }
}

const SwoopGrip swoop_transform_grip = { .probe = probe, .drag = drag, .release = release, .draw = draw };
