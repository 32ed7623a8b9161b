/* A rider is a copy that moves only by its own curves and its parent's. If neither can jump in a short step,
 * it need not be watched, which saves a second pose. */

/* In a longer step, a parent may well jump away and back. */
#define SHORT_STEP 0.05

/* More than a rider moves in such a step, in pixels. */
#define RIDER_MARGIN 100

/* What one copy of a parent does to its riders in a step. */
typedef struct
{
  int end;     /* the first copy that rides another */
  Frame frame; /* at the end of the step */
  double scale;
  double leap, leap_per_pixel; /* the most that it makes one jump, by how far away that is */
} Ride;

/* How much of the way between two ends their rates fail to explain. */
static HOT double
find_gap (double from, double from_rate, double to, double to_rate, double span)
{
  return fabs (to - from - span * (from_rate + to_rate) / 2);
}

static void
measure_ride (const Frame *before, double span, Ride *ride)
{
  const Frame *after = &ride->frame;
  double turns =
      fabs (wrap_angle (find_gap (before->angle, before->angle_rate, after->angle, after->angle_rate, span)));
  double grows = find_gap (before->scale_x, before->scale_x_rate, after->scale_x, after->scale_x_rate, span) +
                 find_gap (before->scale_y, before->scale_y_rate, after->scale_y, after->scale_y_rate, span);

  /* At least 1, since z is not scaled. */
  ride->scale = larger (larger (larger (fabs (before->scale_x), fabs (before->scale_y)),
                                larger (fabs (after->scale_x), fabs (after->scale_y))),
                        1);
  ride->leap_per_pixel = ride->scale * turns * RADIANS_PER_DEGREE + grows;
  ride->leap = find_gap (before->at.x, before->at.vx, after->at.x, after->at.vx, span) +
               find_gap (before->at.y, before->at.vy, after->at.y, after->at.vy, span) +
               find_gap (before->z, before->z_rate, after->z, after->z_rate, span) +
               RIDER_MARGIN * ride->leap_per_pixel;
  if (before->visible != after->visible)
    ride->leap = HUGE_VAL;
}

/* For the copy of `figure`, in a step from one scene time to another. */
static APART void
find_ride (Posing *posing, const Figure *figure, double from, double to, Ride *ride)
{
  const Parent *parent = &figure->detail.rules.parent;
  int riders = (int) (figure->own.copies.count / (parent->link.shared > 1 ? parent->link.shared : 1));
  Frame before;

  ride->end = figure->copy - figure->copy % riders + riders;
  posing->reads = 0;
  find_frame (posing, figure, parent, to, &ride->frame);
  posing->reads = 0;
  find_frame (posing, figure, parent, from, &before);
  measure_ride (&before, to - from, ride);
}

/* As carry_state(). `leap` is that of the rider's own curves. Returns whether it is sure not to have jumped,
 * nor to have overflowed. */
static HOT int
carry_rider (const Ride *ride, double leap, Tally *tally, SwoopPose *pose)
{
  const Frame *frame = &ride->frame;
  double size;

  leap = ride->leap + ride->leap_per_pixel * (fabs (tally->at.x) + fabs (tally->at.y)) + ride->scale * leap;
  tally->at = carry_point (frame, tally->at);
  if (frame->scale_x * frame->scale_y < 0)
    {
      tally->facing = -tally->facing;
      pose->rotation = -pose->rotation;
    }
  tally->facing += frame->angle;
  tally->is_turned = 1;
  tally->channels |= frame->faces ? CHANNEL_BIT (FACING) : 0;
  pose->z += frame->z;
  pose->velocity_z += frame->z_rate;
  pose->scale_x *= frame->scale_x;
  pose->scale_y *= frame->scale_y;
  pose->opacity = clamp_share (pose->opacity) * frame->opacity;
  pose->visible &= frame->visible;
  size = (fabs (tally->at.x) + fabs (tally->at.vx)) + (fabs (tally->at.y) + fabs (tally->at.vy)) +
         (fabs (pose->scale_x) + fabs (pose->scale_y)) + (fabs (tally->facing) + fabs (pose->zoom));
  return leap <= LEAST_JUMP && is_sane (size);
}
