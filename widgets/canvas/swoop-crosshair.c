#include "widgets/canvas/swoop-crosshair.h"

#include "model/base/swoop-number.h"
#include "widgets/commands/swoop-item-navigation.h"

#include <glib/gi18n.h>

#define LEAST_STEP 10 /* screen pixels */

static void
announce (SwoopCanvas *canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  g_autofree char *position = swoop_tool_state_dup_position (state);
  g_autofree char *text = g_strjoin (" · ", position,
                                     state->down ? _ ("Arrows drag, Enter lets go, Escape cancels")
                                                 : _ ("Arrows move, Enter clicks, D drags, X hides"),
                                     state->target.hint, NULL);

  swoop_announce (state->editor, GTK_WIDGET (canvas), text);
}

void
swoop_crosshair_show (SwoopCanvas *canvas, SwoopVec at, GdkModifierType modifiers)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);

  state->crosshair = state->present = TRUE;
  swoop_canvas_reveal (canvas, at);
  swoop_canvas_point (canvas, swoop_view_to_screen (state->view, at), modifiers);
  announce (canvas);
}

void
swoop_crosshair_hide (SwoopCanvas *canvas)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);

  if (!state->crosshair)
    return;
  if (state->down)
    swoop_document_cancel_gesture (state->document);
  state->crosshair = state->present = FALSE;
  swoop_announce (state->editor, GTK_WIDGET (canvas), "");
  swoop_canvas_refresh (canvas);
}

/* To the next multiple of @step, so that the crosshair comes to round numbers from wherever it began. */
static double
advance (double from, double way, double step)
{
  return way == 0 ? from : swoop_round (way * (floor (way * from / step + 1e-6) + 1) * step, 6);
}

void
swoop_crosshair_move (SwoopCanvas *canvas, SwoopVec way, GdkModifierType modifiers)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  double step = swoop_tick_step (LEAST_STEP / state->view->zoom) / (modifiers & GDK_CONTROL_MASK ? 10 : 1);
  SwoopVec at = state->at;
  SwoopVec aim = swoop_view_aim (state->view, way);

  /* In a turned picture it keeps to the stage's axes, and takes the one nearest to the arrow. */
  way = fabs (aim.x) > fabs (aim.y) ? swoop_vec (copysign (1, aim.x), 0) : swoop_vec (0, copysign (1, aim.y));
  for (int i = 0; i < (modifiers & GDK_SHIFT_MASK ? 5 : 1); i++)
    at = swoop_vec (advance (at.x, way.x, step), advance (at.y, way.y, step));
  /* No hand trembles here, so the smallest move is a drag. */
  state->dragged |= state->down;
  swoop_crosshair_show (canvas, at, modifiers & ~GDK_SHIFT_MASK);
}

static void
use_button (SwoopCanvas *canvas, GdkModifierType modifiers, gboolean stay_down)
{
  SwoopToolState *state = swoop_canvas_get_tool_state (canvas);
  gboolean was_down = state->down;

  swoop_canvas_set_modifiers (canvas, modifiers);
  if (!was_down)
    swoop_tool_state_press (state, FALSE);
  if (was_down || !stay_down)
    swoop_tool_state_release (state);
  swoop_canvas_refresh (canvas);
  announce (canvas);
}

void
swoop_crosshair_click (SwoopCanvas *canvas, GdkModifierType modifiers)
{
  use_button (canvas, modifiers, FALSE);
}

void
swoop_crosshair_drag (SwoopCanvas *canvas, GdkModifierType modifiers)
{
  use_button (canvas, modifiers, TRUE);
}
