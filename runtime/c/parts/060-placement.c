/* Placements */

/* Into (-180, 180]. Rounding noise on a heading due left must not send it to the other end. */
static HOT double
wrap_angle (double degrees)
{
  return RARELY (fabs (degrees) > 179.999) ? degrees - 360 * ceil ((degrees - 180 - 1e-9) / 360) : degrees;
}

static double
placement_scale (const SwoopPlacement *placement)
{
  return placement->scale != 0 ? placement->scale : 1;
}

static void
place_vectors (const SwoopPlacement *placement, double *x, double *y, size_t count)
{
  double angle = placement->rotation * RADIANS_PER_DEGREE, scale = placement_scale (placement);
  double cosine = cos (angle), sine = sin (angle), width = placement->mirror ? -scale : scale;

  for (size_t i = 0; i < count; i++)
    {
      double across = x[i] * width, down = y[i] * scale;

      x[i] = across * cosine - down * sine;
      y[i] = across * sine + down * cosine;
    }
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
