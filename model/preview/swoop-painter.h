/* Draws a scene's things with cairo. */
#pragma once

#include "model/art/swoop-art.h"
#include "model/scene/swoop-colors.h"
#include "swoop.h"

/* Add to the current path, in scene units. Whatever lies outside @visible is left out. */
void swoop_trace_cubic (cairo_t *cr, const SwoopCubic *cubic, SwoopBox visible);
void swoop_trace_outline (cairo_t *cr, const SwoopOutline *outline, SwoopBox visible);

/* Clips to the whole pixels that @box touches, which keeps a group small and leaves its edges alone. */
void swoop_clip_around (cairo_t *cr, SwoopBox box);

/* At the origin, as drawn. */
static inline SwoopPose
swoop_resting_pose (void)
{
  return (SwoopPose){
    .scale_x = 1, .scale_y = 1, .opacity = 1, .zoom = 1, .tint_r = 1, .tint_g = 1, .tint_b = 1
  };
}

static inline gboolean
swoop_pose_is_tinted (const SwoopPose *pose)
{
  return pose->tint_r < 1 || pose->tint_g < 1 || pose->tint_b < 1;
}

/* FALSE for a stage with nothing behind it but a light @blank, on which added light would be invisible. */
gboolean swoop_stage_shows_light (const SwoopStage *stage, const SwoopColor *blank);

/* An actor's look at a pose, in scene units. @enlarge, usually 1, applies only to what has no true size: the
 * arrow, the placeholder of a missing sprite, and the square that stands for a camera's position. */

/* With the pose's opacity times @alpha. @color is a shape's or a placeholder's. A camera paints nothing. */
void swoop_paint_actor (cairo_t *cr, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                        double enlarge, double alpha);

/* The same with the pose's tint. An additive look adds its light, if @shows_light. */
void swoop_paint_lit_actor (cairo_t *cr, const SwoopActor *actor, const SwoopPose *pose, SwoopColor color,
                            double enlarge, gboolean shows_light);

/* Adds the outline to the current path. A sprite's is that of its untrimmed frame. */
void swoop_trace_actor (cairo_t *cr, const SwoopActor *actor, const SwoopPose *pose, double enlarge);

/* The box around that outline, how far it reaches from the position, and whether @point is roughly in it. */
SwoopBox swoop_actor_get_bounds (const SwoopActor *actor, const SwoopPose *pose, double enlarge);
double swoop_actor_get_reach (const SwoopActor *actor, const SwoopPose *pose, double enlarge);
gboolean swoop_actor_covers (const SwoopActor *actor, const SwoopPose *pose, double enlarge, SwoopVec point);

/* A built-in shape. Its first `lit` corners, from the front round by the left, make a half that is lighter.
 */
#define SWOOP_MAX_CORNERS 96
#define SWOOP_FIGURE_LIGHT 0.3 /* the share of white in that half */

typedef struct
{
  guint count, lit;
  SwoopVec corners[SWOOP_MAX_CORNERS];
} SwoopPolygon;

/* Around the actor's position, at its true size. */
SwoopPolygon swoop_figure_get_polygon (const SwoopFigure *figure);

/* One frame and its layers in its own pixels, with the top left corner of the untrimmed frame at the origin.
 */
void swoop_paint_frame (cairo_t *cr, const SwoopArt *art, const SwoopFrame *frame, gboolean crisp,
                        double alpha);
