/* The handles of an emitter's direction, arc and radius, and the marks of its next volley. */
#include "model/base/swoop-number.h"
#include "model/preview/swoop-volleys.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

#define MAX_EMITTERS 8 /* that are shown at once */
#define MAX_TRACES 96  /* of one volley */
#define TRACE_POINTS 24
#define FAN_COUNT 3 /* what a lone particle becomes when it is given an arc */

typedef enum
{
  DIRECTION,
  ARC,
  RADIUS,
  N_HANDLES
} Handle;

/* In screen pixels beyond the radius, which keeps them clear of each other and of the actor's own handles. */
static const double arms[N_HANDLES] = { 104, 80, 56 };

typedef struct
{
  const SwoopPreviewActor *previewed;
  const SwoopCue *event;
  SwoopMuzzle muzzle; /* at the playhead */
} Emitter;

/* Those of the active actor: the selected ones, or all if it is selected as a whole. None while it plays. */
static guint
list_emitters (SwoopToolState *state, Emitter emitters[MAX_EMITTERS])
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  const SwoopActor *active = swoop_editor_get_active_actor (state->editor);
  const SwoopPreviewActor *previewed;
  guint count = 0;

  if (active == NULL || !swoop_is_editable (state, &active->info) ||
      swoop_playback_is_playing (swoop_editor_get_playback (state->editor)))
    return 0;
  previewed = swoop_editor_find_keyed_move (
      state->editor, swoop_preview_find (swoop_document_get_preview (state->document), active->info.id));
  for (guint i = 0; i < previewed->actor->events->len && count < MAX_EMITTERS && !previewed->problem; i++)
    {
      const SwoopCue *event = swoop_actor_event (previewed->actor, i);

      if (event->emit.actor_id != 0 &&
          (swoop_selection_has (selection, event->id) || swoop_selection_has (selection, active->info.id)))
        emitters[count++] =
            (Emitter){ previewed, event,
                       swoop_find_muzzle (previewed, &event->emit, swoop_editor_get_time (state->editor)) };
    }
  return count;
}

/* @turn degrees from the middle of the volley. */
static SwoopVec
find_way (const Emitter *emitter, double turn)
{
  return swoop_vec_from_angle (emitter->muzzle.forwards +
                               emitter->muzzle.hand * (emitter->event->emit.angle + turn));
}

static SwoopVec
locate (const SwoopView *view, const Emitter *emitter, double turn, double pixels)
{
  SwoopVec way = find_way (emitter, turn);

  return swoop_view_step (view, swoop_vec_step (emitter->muzzle.position, way, emitter->event->emit.radius),
                          way, pixels);
}

static SwoopVec
locate_handle (const SwoopView *view, const Emitter *emitter, Handle handle)
{
  return locate (view, emitter, handle == ARC ? emitter->event->emit.arc / 2 : 0, arms[handle]);
}

static gboolean
probe (SwoopToolState *state)
{
  const char *const labels[N_HANDLES] = { _ ("Turn Emitter"), _ ("Change Arc"), _ ("Change Radius") };
  const char *const hints[N_HANDLES] = {
    _ ("Drag turns the volley: Shift in 15° steps"),
    _ ("Drag fans the volley out, up to a ring: Shift in 15° steps"),
    _ ("Drag sets how far out the particles start"),
  };
  Emitter emitters[MAX_EMITTERS];

  for (guint i = list_emitters (state, emitters); i-- > 0;)
    for (Handle handle = 0; handle < N_HANDLES; handle++)
      if (swoop_tool_state_gap (state, locate_handle (state->view, &emitters[i], handle)) < SWOOP_REACH)
        {
          state->target.item =
              swoop_item (SWOOP_ITEM_EVENT, emitters[i].previewed->actor->info.id, emitters[i].event->id);
          state->target.part = (int) handle;
          return swoop_tool_state_offer (state, "grab", labels[handle], hints[handle]);
        }
  return FALSE;
}

/* In (-180, 180], from the direction that the emitter's angle counts from. */
static double
measure_pointer (SwoopToolState *state, const SwoopMuzzle *muzzle)
{
  return remainder (
      muzzle->hand * (swoop_vec_angle (swoop_vec_sub (state->at, muzzle->position)) - muzzle->forwards), 360);
}

static void
set_arc (SwoopEmit *emit, double arc)
{
  emit->arc = arc;
  if (emit->count == 1 && arc != 0)
    emit->count = FAN_COUNT;
}

static void
drag_arc (SwoopToolState *state, const SwoopMuzzle *muzzle, SwoopEmit *emit)
{
  double arc = 2 * fabs (remainder (measure_pointer (state, muzzle) - emit->angle, 360));
  double step = state->shift || arc < 5 || arc > 355 ? SWOOP_ANGLE_STEP : 1;

  set_arc (emit, (emit->arc < 0 ? -step : step) * round (arc / step) + 0.0);
  swoop_snap_report (state, "%s°", swoop_number_rounded (emit->arc, 0).text);
}

static void
drag_radius (SwoopToolState *state, const SwoopMuzzle *muzzle, SwoopEmit *emit)
{
  SwoopVec way = swoop_vec_from_angle (muzzle->forwards + muzzle->hand * emit->angle);
  double radius = emit->radius + swoop_vec_dot (swoop_vec_sub (state->at, state->pressed), way);

  emit->radius = swoop_view_round (state->view, emit->radius < 0 ? radius : fmax (radius, 0));
  swoop_snap_report (state, _ ("%s px"), swoop_number_rounded (emit->radius, 2).text);
}

/* Gives the other selected emitters what the handle has set in @dragged. */
static void
share_with_selected (SwoopToolState *state, SwoopScene *draft, SwoopEmit dragged)
{
  const SwoopSelection *selection = swoop_tool_state_selection (state);

  for (guint i = 0; i < selection->items->len; i++)
    {
      const SwoopItem *item = swoop_selection_item (selection, i);
      SwoopActor *actor;
      SwoopEmit *emit;

      if (item->kind != SWOOP_ITEM_EVENT ||
          !swoop_is_editable (state, swoop_scene_find_info (state->base, item->owner)))
        continue;
      actor = swoop_scene_touch_actor (draft, item->owner);
      emit = &swoop_actor_event (actor, (guint) swoop_actor_find_event (actor, item->id))->emit;
      if (emit->actor_id == 0)
        continue;
      if (state->target.part == DIRECTION)
        emit->angle = dragged.angle;
      else if (state->target.part == ARC)
        set_arc (emit, dragged.arc);
      else
        emit->radius = dragged.radius;
    }
}

static void
drag (SwoopToolState *state, SwoopScene *draft)
{
  const SwoopPreviewActor *previewed =
      swoop_preview_find (swoop_document_get_preview (state->document), state->target.item.owner);
  SwoopActor *actor = swoop_scene_touch_actor (draft, state->target.item.owner);
  SwoopEmit *emit =
      &swoop_actor_event (actor, (guint) swoop_actor_find_event (actor, state->target.item.id))->emit;
  SwoopMuzzle muzzle = swoop_find_muzzle (previewed, emit, swoop_editor_get_time (state->editor));

  if (state->target.part == DIRECTION)
    emit->angle = round (swoop_snap_angle (state, measure_pointer (state, &muzzle))) + 0.0;
  else if (state->target.part == ARC)
    drag_arc (state, &muzzle, emit);
  else
    drag_radius (state, &muzzle, emit);
  if (swoop_selection_has (swoop_tool_state_selection (state), state->target.item.id))
    share_with_selected (state, draft, *emit);
}

static void
trace_to (const SwoopBrush *brush, SwoopVec point)
{
  SwoopVec at = swoop_view_to_screen (brush->view, point);

  cairo_line_to (brush->cr, at.x, at.y);
}

/* A large volley is shown by an even choice of its particles. */
static void
draw_next_volley (const SwoopBrush *brush, const Emitter *emitter, double time, SwoopColor color)
{
  const SwoopEmit *emit = &emitter->event->emit;
  guint speeds = swoop_vec_is_zero (emit->gravity) ? 1 : MIN (swoop_emit_count_speeds (emit), 3);
  guint shown = MIN (emit->count, MAX_TRACES / speeds);
  SwoopVec points[TRACE_POINTS];
  SwoopVolley volley;

  if (!swoop_find_next_volley (emitter->previewed, emitter->event, time, &volley))
    return;
  for (guint i = 0; i < shown * speeds; i++)
    {
      guint particle = shown > 1 ? (i % shown) * (emit->count - 1) / (shown - 1) : 0;

      if (!swoop_trace_particle (emitter->previewed, emit, volley, particle, i / shown, points, TRACE_POINTS))
        return;
      cairo_new_path (brush->cr);
      for (int point = 0; point < TRACE_POINTS; point++)
        trace_to (brush, points[point]);
      swoop_set_color (brush->cr, color, 0.45);
      cairo_set_line_width (brush->cr, 1);
      cairo_stroke (brush->cr);
      swoop_mark_handle (brush, points[0], SWOOP_MARK_CIRCLE, 1.5, color, TRUE);
    }
}

/* The fan between the radius and the arc's handle. */
static void
draw_fan (const SwoopBrush *brush, const Emitter *emitter, SwoopColor color)
{
  double arc = emitter->event->emit.arc;
  int steps = (int) ceil (fabs (arc) / 5) + 1;

  cairo_new_path (brush->cr);
  for (int i = 0; i <= steps; i++)
    trace_to (brush, locate (brush->view, emitter, arc * ((double) i / steps - 0.5), arms[ARC]));
  swoop_set_color (brush->cr, color, 0.7);
  cairo_set_line_width (brush->cr, 1);
  cairo_stroke_preserve (brush->cr);
  for (int i = steps; i >= 0; i--)
    trace_to (brush, locate (brush->view, emitter, arc * ((double) i / steps - 0.5), 0));
  swoop_set_color (brush->cr, color, 0.1);
  cairo_fill (brush->cr);
}

static void
draw (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  static const SwoopMarkShape shapes[N_HANDLES] = { SWOOP_MARK_CIRCLE, SWOOP_MARK_DIAMOND,
                                                    SWOOP_MARK_SQUARE };
  Emitter emitters[MAX_EMITTERS];
  guint count = list_emitters (state, emitters);

  for (const Emitter *emitter = emitters; emitter < emitters + count; emitter++)
    {
      SwoopColor color = swoop_color_parse (
          swoop_scene_get_color (swoop_tool_state_scene (state), emitter->event->emit.actor_id));

      draw_next_volley (brush, emitter, swoop_editor_get_time (state->editor), color);
      draw_fan (brush, emitter, color);
      swoop_mark_line (brush, locate (brush->view, emitter, 0, 0),
                       locate_handle (brush->view, emitter, DIRECTION), brush->theme.text, 0.6);
      for (Handle handle = 0; handle < N_HANDLES; handle++)
        {
          SwoopVec point = locate_handle (brush->view, emitter, handle);

          if (active && state->target.item.id == emitter->event->id && state->target.part == (int) handle)
            swoop_mark_hover (brush, point);
          swoop_mark_handle (brush, point, shapes[handle], handle == RADIUS ? 4 : 5, brush->theme.text,
                             handle == DIRECTION);
        }
    }
}

const SwoopGrip swoop_emitter_grip = {
  .probe = probe, .press = swoop_tool_state_select_on_press, .drag = drag, .draw = draw
};
