/* A GameMaker path asset. Its points' speeds become keys. */
#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/geometry/swoop-cubic.h"
#include "model/import/swoop-import.h"
#include "model/import/swoop-path-builder.h"
#include "model/import/swoop-speed-keys.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

#define FULL_SPEED 100
#define MIN_SPEED 1
#define KIND_SMOOTH 1
#define USUAL_PRECISION 4
#define MAX_PRECISION 8
#define SHORTEST_HANDLE 4 /* that GameMaker still halves, in pixels */
#define CURVE_STRETCHES 8 /* of a curve along which the speed changes */

typedef struct
{
  SwoopVec position;
  double speed; /* in per cent */
} Point;

/* A quadratic Bézier curve, whose speed is blended as its position is. */
typedef struct
{
  Point from, control, to;
} Curve;

typedef struct
{
  SwoopPathBuilder builder;
  GArray *stretches; /* SwoopSpeedStretch */
} Drawing;

/* GameMaker puts a comma after the last entry of every list, which JSON does not allow. */
static json_t *
parse (GBytes *bytes, GError **error)
{
  gsize size;
  const char *original = swoop_bytes_get_text (bytes, &size, error);
  g_autoptr (GBytes) strict = NULL;
  char *text, *comma = NULL;
  gboolean quoted = FALSE;

  if (original == NULL)
    return NULL;
  text = g_memdup2 (original, size);
  strict = g_bytes_new_take (text, size);
  for (gsize i = 0; i < size; i++)
    {
      if (comma != NULL && (text[i] == ']' || text[i] == '}'))
        *comma = ' ';
      if (!g_ascii_isspace (text[i]))
        comma = !quoted && text[i] == ',' ? text + i : NULL;
      if (text[i] == '"')
        quoted = !quoted;
      else if (text[i] == '\\')
        i++;
    }
  return swoop_json_parse (strict, error);
}

static double
get_number (json_t *object, const char *name, double fallback)
{
  json_t *value = json_object_get (object, name);

  if (value == NULL)
    return fallback;
  return json_is_number (value) ? json_number_value (value) : NAN;
}

static GArray *
read_points (SwoopImportJob *job, json_t *list)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (Point));

  for (guint i = 0; i < json_array_size (list) && job->error == NULL; i++)
    {
      json_t *json = json_array_get (list, i);
      Point point = { { get_number (json, "x", NAN), get_number (json, "y", NAN) },
                      get_number (json, "speed", FULL_SPEED) };

      if (isnan (point.position.x) || isnan (point.position.y) || isnan (point.speed))
        swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("point %u must have numbers for its x, y and speed"),
                           i + 1);
      else if (point.speed > SWOOP_MAX_GAMEMAKER_SPEED)
        swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("the speed of point %u is past the limit of %d%%"),
                           i + 1, SWOOP_MAX_GAMEMAKER_SPEED);
      else if (point.speed < MIN_SPEED)
        swoop_import_warn (job,
                           _ ("the speed of point %u was raised to %d%%, so that the actor gets past it"),
                           i + 1, MIN_SPEED);
      point.speed = fmax (point.speed, MIN_SPEED);
      g_array_append_val (points, point);
    }
  return points;
}

static Point
get_point (const GArray *points, guint index)
{
  return g_array_index (points, Point, index % points->len);
}

static Point
mix (Point from, Point to, double share)
{
  return (Point){ swoop_vec_lerp (from.position, to.position, share),
                  swoop_lerp (from.speed, to.speed, share) };
}

/* Halfway from a point to the next. */
static Point
get_middle (const GArray *points, guint index)
{
  return mix (get_point (points, index), get_point (points, index + 1), 0.5);
}

/* Each point but the ends of an open path steers a curve between the middles of its two edges. */
static Curve
get_curve (const GArray *points, guint index)
{
  return (Curve){ get_middle (points, index), get_point (points, index + 1), get_middle (points, index + 1) };
}

static guint
count_curves (const GArray *points, gboolean closed)
{
  return closed ? points->len : points->len - 2;
}

static Point
evaluate (Curve curve, double t)
{
  return mix (mix (curve.from, curve.control, t), mix (curve.control, curve.to, t), t);
}

static Curve
cut_before (Curve curve, double t)
{
  return (Curve){ curve.from, mix (curve.from, curve.control, t), evaluate (curve, t) };
}

static Curve
cut_after (Curve curve, double t)
{
  return (Curve){ evaluate (curve, t), mix (curve.control, curve.to, t), curve.to };
}

static gboolean
is_halved (Point end, Point control, int precision)
{
  return precision > 1 && swoop_vec_distance (end.position, control.position) > SHORTEST_HANDLE;
}

/* GameMaker plays a curve as straight lines. It finds their corners by halving it, up to @precision times,
 * and its ends are not among them. */
static void
add_corners (GArray *corners, Curve curve, int precision)
{
  Point middle = evaluate (curve, 0.5);

  if (is_halved (curve.from, curve.control, precision))
    add_corners (corners, cut_before (curve, 0.5), precision - 1);
  g_array_append_val (corners, middle);
  if (is_halved (curve.to, curve.control, precision))
    add_corners (corners, cut_after (curve, 0.5), precision - 1);
}

/* The parameter of the first of those corners. */
static double
find_first_corner (Curve curve, int precision)
{
  if (!is_halved (curve.from, curve.control, precision))
    return 0.5;
  return find_first_corner (cut_before (curve, 0.5), precision - 1) / 2;
}

static guint
count_segments (const Drawing *drawing)
{
  return drawing->builder.path ? drawing->builder.path->nodes->len - 1 : 0;
}

static void
add_stretch (Drawing *drawing, double end, double from, double to)
{
  SwoopSpeedStretch stretch = { end, from / FULL_SPEED, to / FULL_SPEED };

  g_array_append_val (drawing->stretches, stretch);
}

static void
draw_line (Drawing *drawing, Point from, Point to)
{
  guint segment = count_segments (drawing);

  swoop_path_builder_line (&drawing->builder, to.position);
  if (count_segments (drawing) > segment)
    add_stretch (drawing, segment + 1, from.speed, to.speed);
}

static void
draw_curve (Drawing *drawing, Curve curve)
{
  SwoopCubic cubic = { { curve.from.position, mix (curve.from, curve.control, 2.0 / 3).position,
                         mix (curve.to, curve.control, 2.0 / 3).position, curve.to.position } };
  guint segment = count_segments (drawing);
  double distances[CURVE_STRETCHES + 1] = { 0 }, speeds[CURVE_STRETCHES + 1] = { curve.from.speed };

  swoop_path_builder_quadratic (&drawing->builder, curve.control.position, curve.to.position);
  if (count_segments (drawing) == segment)
    return;
  for (int i = 1; i <= CURVE_STRETCHES; i++)
    {
      double t = (double) i / CURVE_STRETCHES;

      distances[i] = distances[i - 1] + swoop_cubic_estimate_length (&cubic, t - 1.0 / CURVE_STRETCHES, t);
      speeds[i] = evaluate (curve, t).speed;
    }
  for (int i = 1; i <= CURVE_STRETCHES; i++)
    add_stretch (drawing, segment + distances[i] / distances[CURVE_STRETCHES], speeds[i - 1], speeds[i]);
}

static void
draw_straight (Drawing *drawing, const GArray *points, gboolean closed)
{
  guint edges = closed ? points->len : points->len - 1;

  swoop_path_builder_move (&drawing->builder, get_point (points, 0).position);
  for (guint i = 0; i < edges && drawing->builder.job->error == NULL; i++)
    draw_line (drawing, get_point (points, i), get_point (points, i + 1));
}

/* At a low precision the corners show, and are part of the path. */
static void
draw_coarse (Drawing *drawing, const GArray *points, gboolean closed, int precision)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (Point));

  if (!closed)
    g_array_append_vals (corners, (Point[]){ get_point (points, 0) }, 1);
  for (guint i = 0; i < count_curves (points, closed); i++)
    add_corners (corners, get_curve (points, i), precision);
  if (!closed)
    g_array_append_vals (corners, (Point[]){ get_point (points, points->len - 1) }, 1);
  draw_straight (drawing, corners, closed);
}

static void
draw_open_curves (Drawing *drawing, const GArray *points)
{
  guint last = points->len - 1;

  swoop_path_builder_move (&drawing->builder, get_point (points, 0).position);
  draw_line (drawing, get_point (points, 0), get_middle (points, 0));
  for (guint i = 0; i + 1 < last && drawing->builder.job->error == NULL; i++)
    draw_curve (drawing, get_curve (points, i));
  draw_line (drawing, get_middle (points, last - 1), get_point (points, last));
}

/* It begins at GameMaker's first corner, which is a little way into the first curve. */
static void
draw_closed_curves (Drawing *drawing, const GArray *points, int precision)
{
  Curve first = get_curve (points, 0);
  double start = find_first_corner (first, precision);

  swoop_path_builder_move (&drawing->builder, evaluate (first, start).position);
  draw_curve (drawing, cut_after (first, start));
  for (guint i = 1; i < points->len && drawing->builder.job->error == NULL; i++)
    draw_curve (drawing, get_curve (points, i));
  draw_curve (drawing, cut_before (first, start));
}

static void
draw_asset (SwoopImportJob *job, json_t *asset)
{
  g_autoptr (GArray) points = read_points (job, json_object_get (asset, "points"));
  g_autoptr (GArray) stretches = g_array_new (FALSE, FALSE, sizeof (SwoopSpeedStretch));
  Drawing drawing = { { job, json_string_value (json_object_get (asset, "name")), SWOOP_IDENTITY },
                      stretches };
  gboolean closed = json_is_true (json_object_get (asset, "closed"));
  gboolean smooth = get_number (asset, "kind", 0) == KIND_SMOOTH;
  int precision = (int) fmax (fmin (get_number (asset, "precision", USUAL_PRECISION), MAX_PRECISION), 1);
  SwoopActor *actor;

  if (points->len < 2)
    swoop_import_fail (job, SWOOP_ERROR_NO_PATHS,
                       _ ("the path has fewer than two points; add some in GameMaker"));
  if (job->error != NULL)
    return;
  if (!smooth)
    draw_straight (&drawing, points, closed);
  else if (precision < USUAL_PRECISION)
    draw_coarse (&drawing, points, closed, precision);
  else if (closed)
    draw_closed_curves (&drawing, points, precision);
  else
    draw_open_curves (&drawing, points);
  if (closed)
    actor = swoop_path_builder_close (&drawing.builder);
  else
    actor = swoop_path_builder_lift (&drawing.builder);
  if (actor != NULL)
    swoop_key_speeds (job, actor, stretches);
}

void
swoop_import_gamemaker (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (json_t) asset = parse (bytes, &job->error);
  const char *type = json_string_value (json_object_get (asset, "resourceType"));

  if (asset == NULL)
    return;
  if (type == NULL)
    type = json_string_value (json_object_get (asset, "modelName")); /* before GameMaker 2.3 */
  if (g_strcmp0 (type, "GMPath") == 0)
    draw_asset (job, asset);
  else
    swoop_import_fail (
        job, SWOOP_ERROR_INVALID,
        _ ("this is a GameMaker file, but no path; choose a .yy file from the project’s “paths” folder"));
}
