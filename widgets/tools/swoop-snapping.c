#include "widgets/tools/swoop-snapping.h"

#include "model/base/swoop-number.h"
#include "model/edits/swoop-actor-transform.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/painting/swoop-guides.h"

#include <glib/gi18n.h>

#define PULL (SWOOP_REACH - 1) /* screen pixels */

static gboolean
is_snapping (const SwoopToolState *state)
{
  return swoop_editor_shows (state->editor, SWOOP_VIEW_SNAP) && !state->control;
}

static SwoopVec
settle (SwoopToolState *state, SwoopVec point, const char *text)
{
  state->snap.point = point;
  state->snap.space = state->space;
  state->snap.pulled = TRUE;
  g_strlcpy (state->snap.text, text, sizeof state->snap.text);
  return point;
}

void
swoop_snap_report (SwoopToolState *state, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (state->snap.text[0] != '\0')
    return;
  settle (state, state->at, text);
  state->snap.pulled = FALSE;
}

static double
step_angle (double degrees)
{
  return SWOOP_ANGLE_STEP * round (degrees / SWOOP_ANGLE_STEP);
}

double
swoop_snap_angle (SwoopToolState *state, double degrees)
{
  degrees = state->shift ? step_angle (degrees) : swoop_round (degrees, 1);
  swoop_snap_report (state, "%s°", swoop_number_exact (degrees).text);
  return degrees;
}

static SwoopVec
snap_to_ray (SwoopToolState *state, SwoopVec point, SwoopVec origin)
{
  double angle = step_angle (swoop_vec_angle (swoop_vec_sub (point, origin)));
  SwoopVec ray = swoop_vec_from_angle (angle);

  point = swoop_vec_step (origin, ray,
                          swoop_view_round (state->view, swoop_vec_dot (swoop_vec_sub (point, origin), ray)));
  swoop_snap_angle (state, angle);
  state->snap.on_ray = TRUE;
  state->snap.ray_origin = origin;
  return state->snap.point = swoop_vec (swoop_round (point.x, 6), swoop_round (point.y, 6));
}

/* In the present space. It keeps all its digits if that is its own. */
static gboolean
find_node (SwoopToolState *state, SwoopVec point, const SwoopSelection *moving, SwoopVec *found)
{
  const SwoopScene *scene = state->base ? state->base : swoop_tool_state_scene (state);
  GHashTable *spaces = state->base ? state->base_spaces : swoop_editor_get_spaces (state->editor)->by_id;
  SwoopVec at = swoop_view_to_screen (state->view, point);
  double least = PULL;

  for (guint i = 0; i < scene->paths->len; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);
      const SwoopSpace *space = swoop_spaces_find (spaces, path->info.id);
      SwoopView view;
      SwoopBox near;

      if (!swoop_editor_is_shown (state->editor, &path->info) ||
          (moving != NULL && (swoop_selection_has (moving, path->info.id) ||
                              swoop_editor_is_in_selected_group (state->editor, &path->info))))
        continue;
      view = swoop_view_within (state->stage_view, space);
      near = swoop_view_box_to_scene (&view, swoop_box_grow ((SwoopBox){ at, at }, PULL));
      for (guint n = 0; n < path->nodes->len; n++)
        {
          const SwoopNode *node = swoop_path_node (path, n);
          double gap;

          if (node->position.x < near.min.x || node->position.x > near.max.x)
            continue;
          gap = swoop_vec_distance (swoop_view_to_screen (&view, node->position), at);
          if (gap < least && (moving == NULL || !swoop_selection_has (moving, node->id)))
            {
              cairo_matrix_t conversion = swoop_space_get_conversion (space, &state->space);

              least = gap;
              *found = swoop_transform_point (&conversion, node->position);
            }
        }
    }
  return least < PULL;
}

/* Returns what it snapped to, or NULL. A @spacing of 0 means no grid. */
static const char *
snap_axis (double *value, double extent, double spacing, double reach)
{
  const double lines[] = { 0, extent, extent / 2,
                           spacing > 0 ? spacing * round (*value / spacing) : INFINITY };
  const char *names[] = { _ ("Stage edge"), _ ("Stage edge"), _ ("Stage centre"), _ ("Grid") };
  double gap = fabs (lines[3] - *value);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (fabs (lines[i] - *value) < reach && fabs (lines[i] - *value) <= gap + 1e-9)
      {
        *value = lines[i];
        return names[i];
      }
  return NULL;
}

/* For a state that is on the stage. */
static SwoopVec
snap_to_guides (SwoopToolState *state, SwoopVec point)
{
  double reach = PULL / state->view->zoom;
  const SwoopStage *stage = &swoop_tool_state_scene (state)->stage;
  double spacing =
      swoop_editor_shows (state->editor, SWOOP_VIEW_GRID) ? swoop_grid_spacing (state->view, stage) : 0;
  const char *across, *down;

  if (spacing == stage->grid)
    {
      SwoopVec centre = swoop_vec ((floor (point.x / spacing) + 0.5) * spacing,
                                   (floor (point.y / spacing) + 0.5) * spacing);

      if (fmax (fabs (centre.x - point.x), fabs (centre.y - point.y)) < fmin (reach, spacing / 4))
        return settle (state, centre, _ ("Cell centre"));
    }
  across = snap_axis (&point.x, stage->width, spacing, reach);
  down = snap_axis (&point.y, stage->height, spacing, reach);
  state->snap.on_x = across != NULL;
  state->snap.on_y = down != NULL;
  point = swoop_vec (across ? point.x : swoop_view_round (state->view, point.x),
                     down ? point.y : swoop_view_round (state->view, point.y));
  settle (state, point, across ? across : down ? down : "");
  if (across != NULL && down != NULL && !g_str_equal (across, down))
    g_snprintf (state->snap.text, sizeof state->snap.text, "%s · %s", across, down);
  return point;
}

/* Onto the lines through a parent's position. Returns FALSE if it is near neither. */
static gboolean
snap_to_parent (SwoopToolState *state, SwoopVec *point)
{
  SwoopVec rounded = swoop_view_round_point (state->view, *point);

  state->snap.on_x = swoop_view_measure (state->view, *point, swoop_vec (0, point->y)) < PULL;
  state->snap.on_y = swoop_view_measure (state->view, *point, swoop_vec (point->x, 0)) < PULL;
  if (!state->snap.on_x && !state->snap.on_y)
    return FALSE;
  *point = settle (state, swoop_vec (state->snap.on_x ? 0 : rounded.x, state->snap.on_y ? 0 : rounded.y),
                   _ ("Parent’s centre"));
  return TRUE;
}

/* The stage's guides pull on a point of another space too. */
static SwoopVec
snap_within_space (SwoopToolState *state, SwoopVec point)
{
  SwoopSpace space = state->space;
  cairo_matrix_t back = swoop_space_get_inverse (&space);
  SwoopVec snapped;

  if (space.centred && snap_to_parent (state, &point))
    return point;
  swoop_tool_state_leave (state);
  snapped = snap_to_guides (state, swoop_space_to_stage (&space, point));
  swoop_tool_state_enter (state, &space);
  if (state->snap.text[0] == '\0')
    return swoop_view_round_point (state->view, point);
  return swoop_transform_point (&back, snapped);
}

SwoopVec
swoop_snap_point (SwoopToolState *state, SwoopVec point, const SwoopVec *origin, const SwoopSelection *moving)
{
  SwoopVec node;

  state->snap = (SwoopSnap){ 0 };
  if (state->shift && origin != NULL)
    return snap_to_ray (state, point, *origin);
  if (!is_snapping (state))
    return swoop_view_round_point (state->view, point);
  if (find_node (state, point, moving, &node))
    return settle (state, node, _ ("Node"));
  return swoop_space_is_stage (&state->space) ? snap_to_guides (state, point)
                                              : snap_within_space (state, point);
}

double
swoop_snap_distance (SwoopToolState *state, const SwoopOutline *outline, double distance)
{
  double place = swoop_outline_distance_to_place (outline, distance);
  double before = swoop_outline_place_to_distance (outline, floor (place)),
         after = swoop_outline_place_to_distance (outline, ceil (place));
  double node = distance - before < after - distance ? before : after;

  if (!is_snapping (state) || fabs (node - distance) * state->view->zoom >= PULL)
    return CLAMP (swoop_view_round (state->view, distance), before, after);
  settle (state, swoop_outline_point (outline, node), _ ("Node"));
  return node;
}

static void
draw_snap (const SwoopBrush *brush, const SwoopSnap *snap)
{
  SwoopBox visible = swoop_view_get_visible (brush->view, 0);
  SwoopColor color = brush->theme.playhead;

  if (snap->on_x)
    swoop_mark_line (brush, swoop_vec (snap->point.x, visible.min.y),
                     swoop_vec (snap->point.x, visible.max.y), color, 0.55);
  if (snap->on_y)
    swoop_mark_line (brush, swoop_vec (visible.min.x, snap->point.y),
                     swoop_vec (visible.max.x, snap->point.y), color, 0.55);
  if (snap->on_ray)
    swoop_mark_line (brush, snap->ray_origin, snap->point, color, 0.55);
  if (snap->pulled)
    swoop_mark_handle (brush, snap->point, SWOOP_MARK_CIRCLE, 2.5, color, TRUE);
  swoop_mark_tag (brush, snap->point, snap->text);
}

void
swoop_draw_snap (const SwoopBrush *brush, const SwoopSnap *snap)
{
  SwoopBrush within = *brush;
  SwoopView view;

  if (snap->text[0] == '\0')
    return;
  view = swoop_view_within (brush->view, &snap->space);
  within.view = &view;
  draw_snap (&within, snap);
}
