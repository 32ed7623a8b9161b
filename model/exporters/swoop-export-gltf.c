/* A binary glTF 2.0 scene: a node for each copy of each actor, an animation of the whole, and one of each
 * move. */
#include "model/base/swoop-limits.h"
#include "model/export/swoop-export-groups.h"
#include "model/export/swoop-export-stamp.h"
#include "model/exporters/swoop-gltf.h"

#include <glib/gi18n.h>

/* In pixels. Looks are lifted off the plane, each a little more, so that they are drawn in order. */
#define LIFT_STEP 0.05
#define MAX_LIFT 1.0
#define HEADROOM 100.0

#define FIELD_OF_VIEW 30.0 /* degrees, top to bottom */
#define MAX_TURN 90.0      /* degrees between two keys, since a rotation takes the short way */

/* For each pixel of the job's tolerance. A camera's turn moves everything that it sees. */
#define TURN_TOLERANCE 2.5 /* degrees */
#define CAMERA_TURN_TOLERANCE 0.25
#define WIDTH_TOLERANCE 0.005 /* as a share of the view's width at zoom 1 */

static json_t *
parse_data (const char *data)
{
  return data ? json_loads (data, JSON_DECODE_ANY, NULL) : NULL;
}

static void
add_turn (GArray *turns, double time, double degrees)
{
  double half = swoop_radians (degrees) / 2;

  g_array_append_vals (turns, &(SwoopKeyframe){ time, { sin (half), cos (half) } }, 1);
}

/* Keys of the sine and cosine of half the rotation, as a quaternion has them. */
static GArray *
bake_turns (const SwoopGltf *gltf, SwoopBakedCopy baked)
{
  double tolerance = swoop_baked_copy_is_camera (baked) ? CAMERA_TURN_TOLERANCE : TURN_TOLERANCE;
  g_autoptr (GArray) angles = swoop_gltf_bake_lines (gltf, baked, SWOOP_BAKE_ROTATION, tolerance);
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe));

  add_turn (turns, 0, swoop_keyframe (angles, 0)->value[0]);
  for (guint i = 1; i < angles->len; i++)
    {
      const SwoopKeyframe *from = swoop_keyframe (angles, i - 1);
      const SwoopKeyframe *to = swoop_keyframe (angles, i);
      double most = floor ((to->time - from->time) / swoop_key_gap (to->time));
      double wanted = ceil (fabs (to->value[0] - from->value[0]) / MAX_TURN);
      guint parts = from->holds ? 1 : (guint) fmax (fmin (wanted, most), 1);

      for (guint j = 1; j <= parts; j++)
        add_turn (turns, swoop_lerp (from->time, to->time, (double) j / parts),
                  swoop_lerp (from->value[0], to->value[0], (double) j / parts));
    }
  return turns;
}

static gboolean
starts_flipped (const GArray *scales)
{
  const double *first = swoop_keyframe (scales, 0)->value;

  return first[0] < 0 || first[1] < 0;
}

static void
animate_mover (SwoopGltf *gltf, SwoopBakedCopy baked, int node)
{
  int up = gltf->on_ground ? 1 : 2;
  g_autoptr (GArray) places = swoop_bake (baked, SWOOP_BAKE_XYZ, gltf->span, SWOOP_KEYS_CUBIC);
  g_autoptr (GArray) turns = bake_turns (gltf, baked);
  g_autoptr (GArray) scales = NULL;
  SwoopGltfMap points = swoop_gltf_map_points (gltf);
  SwoopGltfMap turn = { 4, .per_axis = { [1] = { 0, 0, 0, 1 } } }, scale = { 3, .per_axis = { { 1 } } };

  turn.per_axis[0][up] = -1; /* clockwise, seen from above */
  scale.base[up] = scale.per_axis[1][3 - up] = 1;
  swoop_gltf_animate_node (gltf, node, "translation", places, &points);
  swoop_gltf_animate_node (gltf, node, "rotation", turns, &turn);
  if (swoop_baked_copy_is_camera (baked))
    return;
  scales = swoop_bake (baked, SWOOP_BAKE_SCALE, gltf->span, SWOOP_KEYS_CUBIC);
  swoop_gltf_animate_node (gltf, node, "scale", scales, &scale);
  if (gltf->is_move)
    return;
  /* Godot works a node's rotation and scale out again from its matrix, and shares a flip between them in its
   * own way. So if one of them is animated, the other must be too. */
  if (starts_flipped (scales) && turns->len == 1 && scales->len > 1)
    swoop_gltf_add_channel (gltf, node, "rotation", turns, &turn);
  if (starts_flipped (scales) && turns->len > 1 && scales->len == 1)
    swoop_gltf_add_channel (gltf, node, "scale", scales, &scale);
}

static gint64
get_key (SwoopBakedCopy baked)
{
  return (gint64) baked.actor * G_MAXINT + baked.copy;
}

static int
add_mover (SwoopGltf *gltf, SwoopBakedCopy baked)
{
  const SwoopItemInfo *info = &swoop_baked_copy_get_actor (baked)->info;
  g_autofree char *name = swoop_baked_copy_dup_name (baked);
  g_autofree char *groups = swoop_export_dup_groups_of (gltf->job, info);
  int node = swoop_gltf_add_node (gltf, -1, name);
  gint64 key = get_key (baked);

  json_object_set_new (swoop_gltf_get_node (gltf, node), "extras",
                       json_pack ("{sssiso*so*}", "actor", info->name, "copy", baked.copy, "groups",
                                  parse_data (groups), "data", parse_data (info->data)));
  g_hash_table_insert (gltf->movers, g_memdup2 (&key, sizeof key), GINT_TO_POINTER (node));
  animate_mover (gltf, baked, node);
  return node;
}

/* The least and the greatest of @keys. */
static SwoopVec
find_range (const GArray *keys)
{
  SwoopVec range = { INFINITY, -INFINITY };

  for (guint i = 0; i < keys->len; i++)
    range = swoop_vec (fmin (range.x, swoop_keyframe (keys, i)->value[0]),
                       fmax (range.y, swoop_keyframe (keys, i)->value[0]));
  return range;
}

/* How far from a camera, in pixels along z, anything can be. */
static double
measure_depth (const SwoopGltf *gltf)
{
  double most = 0;

  for (SwoopBakedCopy baked = { gltf->job }; baked.actor < gltf->job->motion->actor_count; baked.actor++)
    for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked) && swoop_baked_copy_may_have_z (baked);
         baked.copy++)
      {
        g_autoptr (GArray) keys = swoop_bake (baked, SWOOP_BAKE_Z, gltf->span, SWOOP_KEYS_EASED);

        most = fmax (most, fmax (-find_range (keys).x, find_range (keys).y));
      }
  return 2 * most + HEADROOM;
}

/* It zooms by moving in, which every importer can play. */
static json_t *
make_perspective (SwoopGltf *gltf, int lens, SwoopVec size, const GArray *widths)
{
  double distance = size.y / 2 / tan (swoop_radians (FIELD_OF_VIEW / 2)) / gltf->unit;
  SwoopGltfMap map = { 3 };

  map.per_axis[0][gltf->on_ground ? 1 : 2] = distance;
  swoop_gltf_animate_node (gltf, lens, "translation", widths, &map);
  return json_pack ("{sss{sfsfsfsf}}", "type", "perspective", "perspective", "aspectRatio", size.x / size.y,
                    "yfov", swoop_radians (FIELD_OF_VIEW), "znear", distance * find_range (widths).x / 10,
                    "zfar", distance * find_range (widths).y + measure_depth (gltf) / gltf->unit);
}

/* Animates a member of the orthographic camera that is about to be added, as @factor times @widths. */
static void
animate_camera (SwoopGltf *gltf, const char *member, const GArray *widths, double factor)
{
  size_t index = json_array_size (json_object_get (gltf->glb->root, "cameras"));
  g_autofree char *pointer = g_strdup_printf ("/cameras/%zu/orthographic/%s", index, member);

  swoop_gltf_animate_pointer (gltf, pointer, widths, &(SwoopGltfMap){ 1, .per_axis = { { factor } } });
}

static json_t *
make_orthographic (SwoopGltf *gltf, int lens, SwoopVec size, SwoopBakedCopy baked)
{
  g_autoptr (GArray) widths = swoop_gltf_bake_lines (gltf, baked, SWOOP_BAKE_INVERSE_ZOOM, WIDTH_TOLERANCE);
  SwoopGltfMap points = swoop_gltf_map_points (gltf);
  SwoopVec half = swoop_vec_scale (size, 0.5 / gltf->unit);
  double depth = measure_depth (gltf), width = swoop_keyframe (widths, 0)->value[0];

  json_object_set_new (swoop_gltf_get_node (gltf, lens), "translation",
                       swoop_gltf_map_to_json (&points, (double[]){ 0, 0, depth }));
  animate_camera (gltf, "xmag", widths, half.x);
  animate_camera (gltf, "ymag", widths, half.y);
  return json_pack ("{sss{sfsfsfsf}}", "type", "orthographic", "orthographic", "xmag", half.x * width, "ymag",
                    half.y * width, "znear", 1 / gltf->unit, "zfar", 2 * depth / gltf->unit);
}

static void
add_camera (SwoopGltf *gltf, SwoopBakedCopy baked)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);
  g_autoptr (GArray) widths = swoop_bake (baked, SWOOP_BAKE_INVERSE_ZOOM, gltf->span, SWOOP_KEYS_CUBIC);
  g_autofree char *name = g_strconcat (actor->info.name, "#lens", NULL);
  int lens = swoop_gltf_add_node (gltf, add_mover (gltf, baked), name), index;
  json_t *camera;

  if (gltf->perspective)
    camera = make_perspective (gltf, lens, actor->look.camera.size, widths);
  else
    camera = make_orthographic (gltf, lens, actor->look.camera.size, baked);
  index = swoop_glb_add (gltf->glb, "cameras", camera);
  json_object_set_new (swoop_gltf_get_node (gltf, lens), "camera", json_integer (index));
  if (gltf->on_ground)
    json_object_set_new (swoop_gltf_get_node (gltf, lens), "rotation",
                         json_pack ("[fiif]", -G_SQRT2 / 2, 0, 0, G_SQRT2 / 2));
  if (widths->len > 1 && !gltf->perspective)
    swoop_export_warn (gltf->job,
                       _ ("“%s” zooms only in importers that have KHR_animation_pointer, and Godot gets its "
                          "size wrong. A perspective lens zooms in all"),
                       actor->info.name);
  if (index > 0)
    swoop_export_warn (gltf->job, _ ("The cuts to and from “%s” are left out: glTF does not switch cameras"),
                       actor->info.name);
}

static json_t *
describe_event (const SwoopGltf *gltf, const SwoopEvent *event)
{
  return json_pack ("{sfsssssiso*}", "time", event->time, "name", event->name, "actor",
                    swoop_scene_actor (gltf->job->scene, (guint) event->actor)->info.name, "copy",
                    event->copy, "data", parse_data (event->data));
}

static json_t *
describe_marker (const SwoopEvent *event)
{
  return json_pack ("{sfssso*}", "time", event->time, "name", event->name, "data", parse_data (event->data));
}

/* Markers have a list of their own, so that every event has an actor. */
static json_t *
make_animation_extras (SwoopGltf *gltf)
{
  g_autoptr (GArray) events = swoop_bake_events (gltf->job, gltf->span);
  g_autofree char *groups = swoop_export_dup_groups (gltf->job);
  g_autoptr (json_t) fired = json_array (), markers = json_array ();

  for (guint i = 0; i < events->len; i++)
    {
      const SwoopEvent *event = &g_array_index (events, SwoopEvent, i);

      if (event->actor == SWOOP_NO_ACTOR)
        json_array_append_new (markers, describe_marker (event));
      else
        json_array_append_new (fired, describe_event (gltf, event));
    }
  return json_pack ("{sOsO*so*}", "events", fired, "markers", json_array_size (markers) > 0 ? markers : NULL,
                    "groups", parse_data (groups));
}

/* An animation must have a channel, even if it only has events. */
static void
add_animation (SwoopGltf *gltf)
{
  json_t *first = swoop_gltf_get_node (gltf, 0);

  if (first == NULL && gltf->job->motion->marker_count > 0)
    swoop_export_warn (gltf->job, _ ("The markers are left out: an animation in glTF needs an actor"));
  if (first == NULL)
    return;
  if (json_object_get (gltf->animation, "channels") == NULL)
    {
      g_autoptr (GArray) keys = g_array_new (FALSE, TRUE, sizeof (SwoopKeyframe));
      SwoopGltfMap map = { 3 };

      for (size_t i = 0; i < 3; i++)
        map.base[i] = json_number_value (json_array_get (json_object_get (first, "translation"), i));
      swoop_gltf_add_channel (gltf, 0, "translation", g_array_set_size (keys, 1), &map);
    }
  json_object_set_new (gltf->animation, "extras", make_animation_extras (gltf));
  swoop_glb_add (gltf->glb, "animations", json_incref (gltf->animation));
}

static void
add_move (const SwoopGltf *whole, const SwoopBakedMove *move)
{
  g_autofree char *name = g_strconcat (move->actor, "/", move->name, NULL);
  json_t *events = json_array ();
  SwoopGltf gltf = *whole;

  for (guint i = 0; i < move->events->len; i++)
    json_array_append_new (events, describe_event (whole, &g_array_index (move->events, SwoopEvent, i)));
  gltf.animation = json_pack ("{sss{sssssbso}}", "name", name, "extras", "actor", move->actor, "move",
                              move->name, "loop", move->loops, "events", events);
  gltf.span = move->span;
  gltf.is_move = TRUE;
  for (guint i = 0; i < move->copies->len; i++)
    {
      SwoopBakedCopy baked = g_array_index (move->copies, SwoopBakedCopy, i);
      gpointer node;

      /* Only a camera's first copy has one. */
      if (!g_hash_table_lookup_extended (gltf.movers, &(gint64){ get_key (baked) }, NULL, &node))
        continue;
      animate_mover (&gltf, baked, GPOINTER_TO_INT (node));
      if (!swoop_baked_copy_is_camera (baked))
        swoop_gltf_animate_look (&gltf, baked, GPOINTER_TO_INT (node));
    }
  swoop_glb_add (gltf.glb, "animations", gltf.animation);
}

static gboolean
add_moves (const SwoopGltf *gltf, const GArray *moves, GError **error)
{
  for (guint i = 0; i < moves->len; i++)
    {
      if (!swoop_export_report (gltf->job, 1, error))
        return FALSE;
      add_move (gltf, &g_array_index (moves, SwoopBakedMove, i));
    }
  return TRUE;
}

static gboolean
write_gltf (SwoopExportJob *job, GError **error)
{
  g_autoptr (SwoopGlb) glb = swoop_glb_new ();
  g_autoptr (SwoopBakedImages) images = swoop_baked_images_new (FALSE);
  g_autoptr (json_t) animation = json_pack ("{ss}", "name", "motion");
  g_autoptr (GHashTable) movers = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) copies = NULL, moves = NULL;
  const SwoopStage *stage = &job->scene->stage;
  SwoopGltf gltf = { job,
                     glb,
                     images,
                     animation,
                     swoop_bake_span (job, swoop_export_get_option (job, "duration")),
                     swoop_export_get_option (job, "pixels_per_meter"),
                     swoop_export_get_option (job, "plane") != 0,
                     swoop_export_get_option (job, "lens") != 0,
                     movers };

  if (!swoop_bake_begin (job, gltf.span, error))
    return FALSE;
  moves = swoop_baked_moves_list (job, error);
  if (moves == NULL)
    return FALSE;
  swoop_export_plan_warn (job, gltf.span, SWOOP_LOSES_CYCLES | SWOOP_LOSES_ADDING);
  if (stage->background != NULL)
    swoop_export_warn (job, _ ("The stage’s background is left out: glTF has none"));
  json_object_set_new (glb->root, "scene", json_integer (0));
  swoop_glb_add (glb, "scenes", json_object ());
  copies = swoop_export_plan_list_copies (job, gltf.span);
  for (guint i = 0; i < copies->len; i++)
    {
      SwoopBakedCopy baked = g_array_index (copies, SwoopBakedCopy, i);

      if (!swoop_export_report (job, (double) i / copies->len, error))
        return FALSE;
      swoop_gltf_add_look (&gltf, baked, add_mover (&gltf, baked),
                           i * fmin (LIFT_STEP, MAX_LIFT / copies->len));
    }
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    if (swoop_baked_copy_is_camera (baked))
      add_camera (&gltf, baked);
  add_animation (&gltf);
  if (!add_moves (&gltf, moves, error))
    return FALSE;
  swoop_export_set_contents (job, swoop_glb_finish (glb));
  return TRUE;
}

static const SwoopOptionChoice planes[] = { { "xy", N_ ("Upright (XY)") },
                                            { "xz", N_ ("On the Ground (XZ)") },
                                            { NULL } };
static const SwoopOptionChoice lenses[] = { { "orthographic", N_ ("Orthographic") },
                                            { "perspective", N_ ("Perspective") },
                                            { NULL } };

static const SwoopOption options[] = {
  { "plane", N_ ("Plane"), N_ ("The z track moves along the third axis"), SWOOP_OPTION_CHOICE,
    .choices = planes },
  { "pixels_per_meter", N_ ("Pixels per Meter"), NULL, SWOOP_OPTION_NUMBER, 100, 0.01, 100000, 2 },
  { "lens", N_ ("Camera Lens"), N_ ("A perspective lens zooms by moving in"), SWOOP_OPTION_CHOICE,
    .choices = lenses },
  SWOOP_DURATION_OPTION,
  { NULL },
};

#define FILE_LENGTH_OFFSET 8
#define JSON_LENGTH_OFFSET 12

static void
embed_stamp (GString *contents, const char *stamp)
{
  g_autofree char *extras = g_strdup_printf (", \"extras\": {\"stamp\": \"%s\"}", stamp);
  int width = (int) (strlen (extras) + 3) / 4 * 4; /* a chunk's length is a multiple of 4 */
  gsize added = swoop_stamp_insert (contents, "\"generator\": \"Swoop\"", "%-*s", width, extras);

  swoop_stamp_add_to_length (contents, FILE_LENGTH_OFFSET, added);
  swoop_stamp_add_to_length (contents, JSON_LENGTH_OFFSET, added);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, "glTF.{12}JSON\\{\"asset\": \\{[^}]*\"generator\": \"Swoop\"");
}

const SwoopExporter swoop_gltf_exporter = {
  .id = "gltf",
  .label = N_ ("glTF Scene"),
  .summary = N_ ("Animated nodes, sprites and cameras for 3D engines"),
  .suffix = "glb",
  .write = write_gltf,
  .options = options,
  .art = SWOOP_USES_SPRITES,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
