#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

static gboolean
fills_box (const SwoopToolState *state)
{
  return state->options.shape <= SWOOP_SHAPE_EIGHT;
}

static gboolean
probe (SwoopToolState *state)
{
  swoop_enter_drawing_space (state);
  return swoop_tool_state_offer (
      state, "crosshair", _ ("Draw Shape"),
      fills_box (state)
          ? _ ("Drag from corner to corner: Shift makes it as wide as high, Alt draws from the centre, Ctrl "
               "stops snapping")
          : _ ("Drag from where it starts to where it ends: Shift in 15° steps, Ctrl without snapping"));
}

/* The drag's two ends go in `target.box`, unsorted. Nothing is added until the release. */
static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  SwoopVec from = state->target.point,
           size = swoop_vec_sub (swoop_snap_point (state, state->at, fills_box (state) ? NULL : &from, NULL),
                                 from);
  double side = fmax (fabs (size.x), fabs (size.y));

  if (fills_box (state) && state->shift)
    size = swoop_vec (copysign (side, size.x), copysign (side, size.y));
  state->target.box = (SwoopBox){ fills_box (state) && state->alt ? swoop_vec_sub (from, size) : from,
                                  swoop_vec_add (from, size) };
}

static GArray *
make_nodes (const SwoopToolState *state, gboolean *closed)
{
  return swoop_shape_nodes (state->options.shape, state->target.box.min, state->target.box.max,
                            &state->options.shape_options, closed);
}

static void
release (SwoopToolState *state)
{
  gboolean closed;
  g_autoptr (GArray) nodes = make_nodes (state, &closed);

  if (state->dragged && nodes->len >= 2 && !swoop_vec_equal (state->target.box.min, state->target.box.max))
    swoop_tool_state_add_path (state, nodes, closed);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  g_autoptr (SwoopPath) path = NULL;

  if (!active || !state->dragged)
    return;
  path = swoop_path_new ("");
  g_array_unref (path->nodes);
  path->nodes = make_nodes (state, &path->closed);
  swoop_mark_outline (brush, swoop_path_get_outline (path), brush->theme.accent, 0.9, 2);
}

const SwoopGrip swoop_shape_grip = { .probe = probe, .drag = drag, .release = release, .draw = draw };
