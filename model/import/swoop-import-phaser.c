/* What Phaser.Curves.Path.toJSON() gives, alone or anywhere within other JSON. */
#include "model/base/swoop-limits.h"
#include "model/import/swoop-import.h"
#include "model/import/swoop-path-builder.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

/* Curves that meet this nearly are one path. */
#define GAP 0.005

static SwoopVec
get_point (json_t *points, gsize index)
{
  return swoop_vec (json_number_value (json_array_get (points, 2 * index)),
                    json_number_value (json_array_get (points, 2 * index + 1)));
}

static double
get_number (json_t *object, const char *name, double fallback)
{
  json_t *value = json_object_get (object, name);

  return json_is_number (value) ? json_number_value (value) : fallback;
}

static void
begin_at (SwoopPathBuilder *builder, SwoopVec start)
{
  if (builder->path != NULL && swoop_vec_distance (builder->at, start) < GAP)
    return;
  if (builder->path != NULL)
    swoop_import_warn (builder->job, _ ("“%s” jumps between two curves, so it became more than one path"),
                       builder->name);
  swoop_path_builder_move (builder, start);
}

/* A uniform Catmull-Rom spline whose ends are repeated. */
static void
draw_spline (SwoopPathBuilder *builder, json_t *points, gsize count)
{
  for (gsize i = 0; i + 1 < count; i++)
    {
      SwoopVec from = get_point (points, i), to = get_point (points, i + 1);
      SwoopVec before = get_point (points, MAX (i, 1) - 1),
               after = get_point (points, MIN (i + 2, count - 1));

      swoop_path_builder_cubic (builder, swoop_vec_step (from, swoop_vec_sub (to, before), 1.0 / 6),
                                swoop_vec_step (to, swoop_vec_sub (from, after), 1.0 / 6), to);
    }
}

/* Phaser's "clockwise" turns against the clock on screen. */
static void
draw_ellipse (SwoopPathBuilder *builder, json_t *curve)
{
  double radius = get_number (curve, "xRadius", 0), from = get_number (curve, "startAngle", 0);
  double span = get_number (curve, "endAngle", 360) - from, sweep = span - 360 * floor (span / 360);
  SwoopEllipse ellipse = { { get_number (curve, "x", 0), get_number (curve, "y", 0) },
                           { radius, get_number (curve, "yRadius", radius) },
                           swoop_radians (get_number (curve, "rotation", 0)) };

  if (sweep < 1e-9)
    sweep = fabs (span) < 1e-9 ? 0 : 360;
  if (json_is_true (json_object_get (curve, "clockwise")) && sweep > 0)
    sweep = sweep == 360 ? -360 : sweep - 360;
  begin_at (builder, swoop_ellipse_point (&ellipse, swoop_radians (from)));
  swoop_path_builder_arc (builder, &ellipse, swoop_radians (from), swoop_radians (sweep));
}

static gboolean
has_points (json_t *points, gsize count)
{
  for (gsize i = 0; i < json_array_size (points); i++)
    if (!json_is_number (json_array_get (points, i)))
      return FALSE;
  return count > 0 && json_array_size (points) == 2 * count;
}

static gboolean
has_ellipse (json_t *curve)
{
  static const char *const names[] = { "x", "y", "xRadius", "yRadius", "startAngle", "endAngle", "rotation" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      json_t *value = json_object_get (curve, names[i]);

      if (value != NULL && !json_is_null (value) && !json_is_number (value))
        return FALSE;
    }
  return TRUE;
}

static void
draw_curve (SwoopPathBuilder *builder, json_t *curve, gsize index)
{
  static const char *const types[] = { "SplineCurve",          "MoveTo",           "LineCurve",
                                       "QuadraticBezierCurve", "CubicBezierCurve", NULL };
  const char *type = json_string_value (json_object_get (curve, "type"));
  json_t *points = json_object_get (curve, "points");
  gsize kind = 0; /* which is also how many points it has, if that is fixed */

  while (types[kind] != NULL && g_strcmp0 (type, types[kind]) != 0)
    kind++;
  if (g_strcmp0 (type, "EllipseCurve") == 0 && has_ellipse (curve))
    draw_ellipse (builder, curve);
  else if (g_strcmp0 (type, "EllipseCurve") == 0)
    swoop_import_fail (builder->job, SWOOP_ERROR_INVALID,
                       _ ("curves[%u] of “%s” must have numbers for its centre, radii and angles"),
                       (guint) index, builder->name);
  else if (types[kind] == NULL)
    swoop_import_warn (builder->job, _ ("skipped a curve of “%s” with the unknown type “%s”"), builder->name,
                       type ? type : "");
  else if (!has_points (points, kind > 0 ? kind : json_array_size (points) / 2))
    swoop_import_fail (builder->job, SWOOP_ERROR_INVALID,
                       _ ("curves[%u].points of “%s” does not hold the numbers that a %s needs"),
                       (guint) index, builder->name, type);
  else if (kind == 1)
    swoop_path_builder_move (builder, get_point (points, 0));
  else
    {
      begin_at (builder, get_point (points, 0));
      if (kind == 0)
        draw_spline (builder, points, json_array_size (points) / 2);
      else if (kind == 2)
        swoop_path_builder_line (builder, get_point (points, 1));
      else if (kind == 3)
        swoop_path_builder_quadratic (builder, get_point (points, 1), get_point (points, 2));
      else
        swoop_path_builder_cubic (builder, get_point (points, 1), get_point (points, 2),
                                  get_point (points, 3));
    }
}

static void
search (SwoopImportJob *job, json_t *value, const char *name)
{
  const char *own_name = json_string_value (json_object_get (value, "name"));
  json_t *curves = json_object_get (value, "curves");
  SwoopPathBuilder builder = { job, own_name ? own_name : name, SWOOP_IDENTITY, .closes_loops = TRUE };

  if (json_is_array (curves))
    {
      for (gsize i = 0; i < json_array_size (curves) && job->error == NULL; i++)
        draw_curve (&builder, json_array_get (curves, i), i);
      swoop_path_builder_lift (&builder);
      return;
    }
  for (gsize i = 0; i < json_array_size (value); i++)
    search (job, json_array_get (value, i), name);
  for (void *member = json_object_iter (value); member != NULL;
       member = json_object_iter_next (value, member))
    search (job, json_object_iter_value (member), own_name ? own_name : json_object_iter_key (member));
}

void
swoop_import_phaser (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (json_t) root = swoop_json_parse (bytes, &job->error);

  search (job, root, job->stem);
  if (job->path_count == 0)
    swoop_import_fail (job, SWOOP_ERROR_INVALID,
                       _ ("this JSON is not a Tiled map, an LDtk project or a Phaser path with “curves”"));
}
