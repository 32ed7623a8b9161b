#include "widgets/painting/swoop-jump-arcs.h"

#include "model/timing/swoop-jumps.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-spaces.h"
#include "widgets/painting/swoop-actor-marks.h"

#define STEPS 40

/* In one picture, for the actors in focus and again for the others. */
#define MAX_ARCS 200

SwoopVec
swoop_arc_point (const SwoopPreviewActor *previewed, guint leg, double height, double progress)
{
  const SwoopStop *to = swoop_stop (previewed->trip->stops, leg);
  SwoopEase ease = swoop_stop_ease (to);
  SwoopVec point =
      swoop_outline_point (swoop_path_get_outline (previewed->path),
                           swoop_lerp (to[-1].value, to->value, swoop_ease_apply (&ease, progress)));

  point.y -= swoop_jump_lift (height, progress);
  return point;
}

/* No part of a leg is further from its middle than the leg is long. */
static gboolean
may_be_in_view (const SwoopView *view, const SwoopPreviewActor *previewed, guint leg, double height)
{
  const SwoopStop *to = swoop_stop (previewed->trip->stops, leg);
  double reach = fabs (to->value - to[-1].value) + fabs (height);

  return swoop_box_contains (swoop_box_grow (swoop_view_get_visible (view, 2), reach),
                             swoop_arc_point (previewed, leg, 0, 0.5));
}

static void
draw_arc (const SwoopBrush *brush, const SwoopPreviewActor *previewed, guint leg, const SwoopJump *jump)
{
  cairo_new_path (brush->cr);
  for (int i = 0; i <= STEPS; i++)
    {
      SwoopVec at = swoop_view_to_screen (brush->view,
                                          swoop_arc_point (previewed, leg, jump->height, (double) i / STEPS));

      cairo_line_to (brush->cr, at.x, at.y);
    }
  cairo_set_dash (brush->cr, (const double[]){ 5, 4 }, jump->axis == SWOOP_JUMP_AXIS_Z ? 2 : 0, 0);
  cairo_stroke (brush->cr);
}

/* Takes those that it draws from @budget. */
static void
draw_actor_arcs (const SwoopBrush *brush, const SwoopPreviewActor *previewed, const SwoopSpace *space,
                 int *budget)
{
  SwoopView view = swoop_view_within (brush->view, space);
  SwoopBrush within = *brush;

  within.view = &view;
  for (guint leg = 1; leg<previewed->trip->stops->len && * budget> 0; leg++)
    {
      const SwoopJump *jump = &swoop_actor_key (previewed->actor, leg)->jump;
      const SwoopStop *to = swoop_stop (previewed->trip->stops, leg);

      if (jump->height == 0 || to->arrive - to[-1].leave < SWOOP_INSTANT ||
          !may_be_in_view (&view, previewed, leg, jump->height))
        continue;
      draw_arc (&within, previewed, leg, jump);
      (*budget)--;
    }
}

static gboolean
has_arcs (const SwoopPreviewActor *previewed)
{
  return previewed->path != NULL && previewed->path->nodes->len > 0 &&
         (swoop_actor_jumps (previewed->actor, SWOOP_JUMP_AXIS_Y) ||
          swoop_actor_jumps (previewed->actor, SWOOP_JUMP_AXIS_Z));
}

void
swoop_draw_jump_arcs (const SwoopBrush *brush, SwoopEditor *editor)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);
  int budgets[2] = { MAX_ARCS, MAX_ARCS };

  cairo_save (brush->cr);
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      const SwoopSpace *space;
      gboolean focused;

      if (!has_arcs (previewed) ||
          !swoop_editor_is_shown (editor, swoop_editor_get_owner (editor, SWOOP_ITEM_ACTOR, i)))
        continue;
      space = swoop_editor_find_space (editor, previewed->actor->info.id);
      if (swoop_space_is_flat (space))
        continue;
      focused = swoop_actor_is_in_focus (editor, previewed->actor);
      swoop_set_color (brush->cr, swoop_color_parse (preview->colors[i]), focused ? 0.9 : 0.6);
      cairo_set_line_width (brush->cr, focused ? 2 : 1.4);
      draw_actor_arcs (brush, previewed, space, &budgets[focused]);
    }
  cairo_restore (brush->cr);
}
