#include "model/art/swoop-sprite-sheet.h"
#include "model/preview/swoop-painter.h"

#define STAR_WAIST 0.45
#define MIN_AREA \
  1e-12 /* of a transformed unit square; cairo fails for good on a matrix that has no inverse */

static SwoopPolygon
make_round (guint count, double waist)
{
  SwoopPolygon polygon = { count, count / 2 + 1 };

  for (guint i = 0; i < count; i++)
    polygon.corners[i] = swoop_vec_scale (swoop_vec_from_angle (-360.0 * i / count), i % 2 ? waist : 1);
  return polygon;
}

/* Within a square from -1 to 1. */
static SwoopPolygon
make_polygon (SwoopFigureKind kind)
{
  switch (kind)
    {
    case SWOOP_FIGURE_CIRCLE:
      return make_round (SWOOP_MAX_CORNERS, 1);
    case SWOOP_FIGURE_SQUARE:
      return (SwoopPolygon){ 6, 4, { { 1, 0 }, { 1, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 }, { 1, 1 } } };
    case SWOOP_FIGURE_DIAMOND:
      return make_round (4, 1);
    case SWOOP_FIGURE_TRIANGLE:
      return (SwoopPolygon){ 4, 3, { { 1, 0 }, { -1, -1 }, { -1, 0 }, { -1, 1 } } };
    case SWOOP_FIGURE_STAR:
      return make_round (10, STAR_WAIST);
    default:
      return (SwoopPolygon){ 4, 3, { { 1, 0 }, { -0.72, -0.68 }, { -0.36, 0 }, { -0.72, 0.68 } } };
    }
}

SwoopPolygon
swoop_figure_get_polygon (const SwoopFigure *figure)
{
  SwoopPolygon polygon = make_polygon (figure->kind);

  for (guint i = 0; i < polygon.count; i++)
    polygon.corners[i] =
        swoop_vec (polygon.corners[i].x * figure->size.x / 2, polygon.corners[i].y * figure->size.y / 2);
  return polygon;
}

/* A look at a pose. */
typedef struct
{
  cairo_matrix_t matrix; /* takes the square from -1 to 1 to the shape, or to the untrimmed frame */
  SwoopFigureKind outline;
  SwoopArt *art; /* NULL unless there is a frame to show */
  SwoopFrame frame;
} Placed;

static void
clear_placed (Placed *placed)
{
  g_clear_pointer (&placed->art, swoop_art_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Placed, clear_placed)

/* A pose turns or flips a thing that faces right. */
static void
turn_art_right (cairo_matrix_t *matrix, const SwoopActor *actor)
{
  SwoopFaces faces = actor->look.sprite.faces;

  if (actor->path_id == 0 || actor->orient == SWOOP_ORIENT_NONE)
    return;
  if (faces == SWOOP_FACES_LEFT)
    cairo_matrix_scale (matrix, -1, 1);
  else if (actor->orient == SWOOP_ORIENT_PATH)
    cairo_matrix_rotate (matrix, swoop_radians (-90.0 * faces));
}

static Placed
place (const SwoopActor *actor, const SwoopPose *pose, double enlarge)
{
  const SwoopLook *look = &actor->look;
  Placed placed = { .outline = SWOOP_FIGURE_SQUARE, .art = swoop_art_for_look (look) };
  SwoopVec size = { SWOOP_DEFAULT_SHAPE_SIZE * enlarge, SWOOP_DEFAULT_SHAPE_SIZE * enlarge };
  cairo_matrix_t *matrix = &placed.matrix;

  cairo_matrix_init_translate (matrix, pose->x, pose->y);
  cairo_matrix_rotate (matrix, swoop_radians (pose->rotation));
  cairo_matrix_scale (matrix, pose->scale_x, pose->scale_y);
  if (swoop_sprite_get_frame (&look->sprite, placed.art, (guint) pose->sheet_frame, &placed.frame))
    {
      size = swoop_vec_scale (placed.frame.size, look->sprite.scale);
      turn_art_right (matrix, actor);
      cairo_matrix_translate (matrix, (0.5 - placed.frame.pivot.x) * size.x,
                              (0.5 - placed.frame.pivot.y) * size.y);
    }
  else
    clear_placed (&placed);
  if (look->kind == SWOOP_LOOK_SHAPE)
    {
      placed.outline = look->figure.kind;
      size = swoop_vec_scale (look->figure.size, look->figure.kind == SWOOP_FIGURE_ARROW ? enlarge : 1);
    }
  cairo_matrix_scale (matrix, size.x / 2, size.y / 2);
  return placed;
}

static SwoopVec
locate (const Placed *placed, SwoopVec point)
{
  cairo_matrix_transform_point (&placed->matrix, &point.x, &point.y);
  return point;
}

static gboolean
is_flat (const Placed *placed)
{
  return fabs (placed->matrix.xx * placed->matrix.yy - placed->matrix.xy * placed->matrix.yx) < MIN_AREA;
}

static void
trace_corners (cairo_t *cr, const Placed *placed, const SwoopVec *corners, guint count)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < count; i++)
    {
      SwoopVec corner = locate (placed, corners[i]);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

void
swoop_trace_actor (cairo_t *cr, const SwoopActor *actor, const SwoopPose *pose, double enlarge)
{
  g_auto (Placed) placed = place (actor, pose, enlarge);
  SwoopPolygon polygon = make_polygon (placed.outline);

  trace_corners (cr, &placed, polygon.corners, polygon.count);
}

static void
paint_layer (cairo_t *cr, const SwoopArt *art, const SwoopFrame *frame, gboolean crisp, double alpha)
{
  if (frame->region.width < 1e-3 || frame->region.height < 1e-3)
    return;
  cairo_save (cr);
  cairo_translate (cr, frame->offset.x, frame->offset.y);
  if (frame->turns == 1)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = -1, .xy = 1, .y0 = frame->region.width });
  else if (frame->turns == 2)
    cairo_transform (
        cr, &(cairo_matrix_t){ .xx = -1, .yy = -1, .x0 = frame->region.width, .y0 = frame->region.height });
  else if (frame->turns == 3)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = -1, .x0 = frame->region.height });
  swoop_picture_paint_mesh (swoop_art_picture (art, frame->picture), cr, frame->region, frame->mesh, crisp,
                            alpha);
  cairo_restore (cr);
}

/* Layers blend with each other alone, and fade as one. */
void
swoop_paint_frame (cairo_t *cr, const SwoopArt *art, const SwoopFrame *frame, gboolean crisp, double alpha)
{
  if (frame->above == NULL)
    {
      paint_layer (cr, art, frame, crisp, alpha);
      return;
    }
  cairo_save (cr);
  swoop_clip_around (cr, (SwoopBox){ .max = frame->size });
  cairo_push_group (cr);
  paint_layer (cr, art, frame, crisp, 1);
  for (const SwoopFrame *layer = frame->above; layer != NULL; layer = layer->above)
    {
      cairo_set_operator (cr, layer->blend);
      paint_layer (cr, art, layer, crisp, 1);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

static void
paint_placeholder (cairo_t *cr, SwoopColor color, double alpha)
{
  swoop_set_color (cr, color, 0.2 * alpha);
  cairo_rectangle (cr, -0.95, -0.95, 1.9, 1.9);
  cairo_fill_preserve (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, -0.5, 0.5 * side);
      cairo_line_to (cr, 0.5, -0.5 * side);
    }
  swoop_set_color (cr, color, alpha);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke (cr);
}

void
swoop_paint_actor (cairo_t *cr, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                   double enlarge, double alpha)
{
  g_auto (Placed) placed = place (actor, pose, enlarge);

  alpha *= CLAMP (pose->opacity, 0, 1);
  if (actor->look.kind == SWOOP_LOOK_CAMERA || is_flat (&placed))
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  if (actor->look.kind == SWOOP_LOOK_SHAPE)
    {
      SwoopPolygon polygon = make_polygon (placed.outline);

      trace_corners (cr, &placed, polygon.corners, polygon.count);
      swoop_set_color (cr, color, alpha);
      cairo_fill (cr);

      /* One side is lighter, so that a turn or a flip shows. */
      trace_corners (cr, &placed, polygon.corners, polygon.lit);
      cairo_set_source_rgba (cr, 1, 1, 1, SWOOP_FIGURE_LIGHT * alpha);
      cairo_fill (cr);
    }
  else if (placed.art != NULL)
    {
      cairo_matrix_translate (&placed.matrix, -1, -1);
      cairo_matrix_scale (&placed.matrix, 2 / placed.frame.size.x, 2 / placed.frame.size.y);
      cairo_transform (cr, &placed.matrix);
      swoop_paint_frame (cr, placed.art, &placed.frame, actor->look.sprite.crisp, alpha);
    }
  else
    {
      cairo_transform (cr, &placed.matrix);
      paint_placeholder (cr, color, alpha);
    }
  cairo_restore (cr);
}

double
swoop_actor_get_reach (const SwoopActor *actor, const SwoopPose *pose, double enlarge)
{
  g_auto (Placed) placed = place (actor, pose, enlarge);
  SwoopPolygon polygon = make_polygon (placed.outline);
  double reach = 0;

  for (guint i = 0; i < polygon.count; i++)
    reach =
        fmax (reach, swoop_vec_distance (locate (&placed, polygon.corners[i]), swoop_vec (pose->x, pose->y)));
  return reach;
}

SwoopBox
swoop_actor_get_bounds (const SwoopActor *actor, const SwoopPose *pose, double enlarge)
{
  g_auto (Placed) placed = place (actor, pose, enlarge);
  SwoopPolygon polygon = make_polygon (placed.outline);
  SwoopVec first = locate (&placed, polygon.corners[0]);
  SwoopBox box = swoop_box_between (first, first);

  for (guint i = 1; i < polygon.count; i++)
    box = swoop_box_include (box, locate (&placed, polygon.corners[i]));
  return box;
}

gboolean
swoop_actor_covers (const SwoopActor *actor, const SwoopPose *pose, double enlarge, SwoopVec point)
{
  g_auto (Placed) placed = place (actor, pose, enlarge);

  if (is_flat (&placed))
    return FALSE;
  cairo_matrix_invert (&placed.matrix);
  point = locate (&placed, point);
  if (placed.outline == SWOOP_FIGURE_SQUARE || placed.outline == SWOOP_FIGURE_TRIANGLE)
    return fmax (fabs (point.x), fabs (point.y)) <= 1;
  return swoop_vec_length (point) <= (placed.outline == SWOOP_FIGURE_CIRCLE ? 1 : 0.8);
}
