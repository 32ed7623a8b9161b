/* Placements */

/* Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end. */
static HOT double
wrap_angle (double degrees)
{
  return RARELY (fabs (degrees) > 179.999) ? degrees - 360 * ceil ((degrees - 180 - 1e-9) / 360) : degrees;
}

/* The same with no branch that the processor cannot foresee. An export keeps its facings nearly always in
 * range, so this is for those that have been turned or mirrored since. */
static HOT double
wrap_facing (double degrees)
{
  if (!RARELY (!(fabs (degrees) < 1e6)))
    {
      double wrapped = degrees - 360 * ((int32_t) (degrees * (1.0 / 360) + 4096.5) - 4096);

      if (!RARELY (fabs (wrapped) > 179.999))
        return wrapped;
    }
  return wrap_angle (degrees);
}

static double
placement_scale (const SwoopPlacement *placement)
{
  return placement->scale != 0 ? placement->scale : 1;
}

/* A placement, with what is worked out once for all that it places. */
typedef struct
{
  double anchor_x, anchor_y, x, y, rotation, cosine, sine;
  double scale, width; /* the width is negative in a mirror */
  int mirror;
} Placing;

static HOT Placing
begin_placing (const SwoopPlacement *placement, double first_x, double first_y)
{
  double angle = placement->rotation * RADIANS_PER_DEGREE, scale = placement_scale (placement);
  Placing placing = { 0,
                      0,
                      placement->x,
                      placement->y,
                      placement->rotation,
                      1,
                      0,
                      scale,
                      placement->mirror ? -scale : scale,
                      placement->mirror };

  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    {
      placing.anchor_x = first_x;
      placing.anchor_y = first_y;
    }
  if (angle != 0)
    {
      placing.cosine = cos (angle);
      placing.sine = sin (angle);
    }
  return placing;
}

static HOT void
place_vector (const Placing *placing, double *x, double *y)
{
  double across = *x * placing->width, down = *y * placing->scale;

  *x = across * placing->cosine - down * placing->sine;
  *y = across * placing->sine + down * placing->cosine;
}

static void
place_vectors (const SwoopPlacement *placement, double *x, double *y, size_t count)
{
  Placing placing = begin_placing (placement, 0, 0);

  for (size_t i = 0; i < count; i++)
    place_vector (&placing, &x[i], &y[i]);
}

static void
move_points (double right, double down, double *x, double *y, size_t count)
{
  for (size_t i = 0; i < count; i++)
    {
      x[i] += right;
      y[i] += down;
    }
}

static void
place_points (const SwoopPlacement *placement, double first_x, double first_y, double *x, double *y,
              size_t count)
{
  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    move_points (-first_x, -first_y, x, y, count);
  place_vectors (placement, x, y, count);
  move_points (placement->x, placement->y, x, y, count);
}

static void
unplace_vector (const SwoopPlacement *placement, double *x, double *y)
{
  SwoopPlacement inverse = *placement;

  inverse.rotation *= placement->mirror ? 1 : -1;
  inverse.scale = 1 / placement_scale (placement);
  place_vectors (&inverse, x, y, 1);
}

static void
unplace_point (const SwoopPlacement *placement, double first_x, double first_y, double *x, double *y)
{
  move_points (-placement->x, -placement->y, x, y, 1);
  unplace_vector (placement, x, y);
  if (placement->anchor == SWOOP_ANCHOR_FIRST_POINT)
    move_points (first_x, first_y, x, y, 1);
}
