#include "model/exporters/swoop-gltf.h"

#include "model/exporters/swoop-godot-keys.h"

/* Godot cannot tell the rotation of a node that is scaled to 0, and says so with an error. */
#define LEAST_SCALE 1e-6

typedef enum
{
  STEP,
  LINEAR,
  CUBIC,
} Interpolation;

SwoopGltfMap
swoop_gltf_map_points (const SwoopGltf *gltf)
{
  double metre = 1 / gltf->unit;

  if (gltf->on_ground)
    return (SwoopGltfMap){ 3, .per_axis = { { metre, 0, 0 }, { 0, 0, metre }, { 0, metre, 0 } } };
  return (SwoopGltfMap){ 3, .per_axis = { { metre, 0, 0 }, { 0, -metre, 0 }, { 0, 0, metre } } };
}

void
swoop_gltf_map_apply (const SwoopGltfMap *map, const double values[SWOOP_MAX_AXES], float *out)
{
  for (guint i = 0; i < map->width; i++)
    {
      double sum = map->base[i];

      for (int axis = 0; axis < SWOOP_MAX_AXES; axis++)
        sum += map->per_axis[axis][i] * values[axis];
      out[i] = (float) sum;
    }
}

json_t *
swoop_gltf_map_to_json (const SwoopGltfMap *map, const double values[SWOOP_MAX_AXES])
{
  json_t *array = json_array ();
  float numbers[4];

  swoop_gltf_map_apply (map, values, numbers);
  for (guint i = 0; i < map->width; i++)
    json_array_append_new (array, json_real (numbers[i]));
  return array;
}

json_t *
swoop_gltf_get_node (const SwoopGltf *gltf, int node)
{
  return json_array_get (json_object_get (gltf->glb->root, "nodes"), (size_t) node);
}

int
swoop_gltf_add_node (SwoopGltf *gltf, int parent, const char *name)
{
  int node = swoop_glb_add (gltf->glb, "nodes", json_pack ("{ss}", "name", name));

  if (parent >= 0)
    swoop_glb_append (swoop_gltf_get_node (gltf, parent), "children", json_integer (node));
  else
    swoop_glb_append (json_array_get (json_object_get (gltf->glb->root, "scenes"), 0), "nodes",
                      json_integer (node));
  return node;
}

/* Takes @target. */
static void
add_channel (SwoopGltf *gltf, json_t *target, const GArray *keys, const SwoopGltfMap *map,
             Interpolation interpolation)
{
  static const char *const names[] = { "STEP", "LINEAR", "CUBICSPLINE" };
  const SwoopKeyframe *last = swoop_keyframe (keys, keys->len - 1);
  /* An animation lasts as long as its channels, so steps get a key at the end. */
  guint count = keys->len + (interpolation == STEP && last->time < (float) gltf->span.until);
  guint parts = interpolation == CUBIC ? 3 : 1;
  g_autofree float *times = g_new (float, count), *values = g_new (float, (gsize) count *parts * map->width);
  SwoopGltfMap slopes = *map;
  int input, output, sampler;

  memset (slopes.base, 0, sizeof slopes.base);
  for (guint i = 0; i < count; i++)
    {
      const SwoopKeyframe *key = i < keys->len ? swoop_keyframe (keys, i) : last;
      float *value = values + (gsize) (i * parts + parts / 2) * map->width;

      times[i] = (float) (i < keys->len ? key->time : gltf->span.until);
      swoop_gltf_map_apply (map, key->value, value);
      if (interpolation != CUBIC)
        continue;
      swoop_gltf_map_apply (&slopes, key->in, value - map->width);
      swoop_gltf_map_apply (&slopes, key->out, value + map->width);
    }
  input = swoop_glb_share_floats (gltf->glb, SWOOP_GLB_TIMES, times, count, 1);
  output = swoop_glb_share_floats (gltf->glb, SWOOP_GLB_VALUES, values, count * parts, map->width);
  sampler = swoop_glb_append (
      gltf->animation, "samplers",
      json_pack ("{sisiss}", "input", input, "output", output, "interpolation", names[interpolation]));
  swoop_glb_append (gltf->animation, "channels", json_pack ("{siso}", "sampler", sampler, "target", target));
}

void
swoop_gltf_add_channel (SwoopGltf *gltf, int node, const char *path, const GArray *keys,
                        const SwoopGltfMap *map)
{
  Interpolation interpolation = g_str_equal (path, "rotation") ? LINEAR : CUBIC;

  if (swoop_keyframe (keys, keys->len - 1)->holds || keys->len == 1)
    interpolation = STEP;
  add_channel (gltf, json_pack ("{siss}", "node", node, "path", path), keys, map, interpolation);
}

static void
keep_from_zero (json_t *scale)
{
  for (size_t i = 0; i < json_array_size (scale); i++)
    if (fabs (json_number_value (json_array_get (scale, i))) < LEAST_SCALE)
      json_array_set_new (scale, i, json_real (LEAST_SCALE));
}

void
swoop_gltf_animate_node (SwoopGltf *gltf, int node, const char *path, const GArray *keys,
                         const SwoopGltfMap *map)
{
  json_t *first;

  if (gltf->is_move)
    {
      swoop_gltf_add_channel (gltf, node, path, keys, map);
      return;
    }
  first = swoop_gltf_map_to_json (map, swoop_keyframe (keys, 0)->value);
  if (g_str_equal (path, "scale"))
    keep_from_zero (first);
  json_object_set_new (swoop_gltf_get_node (gltf, node), path, first);
  if (keys->len > 1)
    swoop_gltf_add_channel (gltf, node, path, keys, map);
}

void
swoop_gltf_animate_pointer (SwoopGltf *gltf, const char *pointer, const GArray *keys, const SwoopGltfMap *map)
{
  if (keys->len == 1)
    return;
  swoop_glb_use_extension (gltf->glb, "KHR_animation_pointer");
  add_channel (gltf,
               json_pack ("{sss{s{ss}}}", "path", "pointer", "extensions", "KHR_animation_pointer", "pointer",
                          pointer),
               keys, map, LINEAR);
}

GArray *
swoop_gltf_bake_lines (const SwoopGltf *gltf, SwoopBakedCopy baked, SwoopBaked what, double tolerance)
{
  SwoopLayer whole = swoop_layer_whole (baked, what, gltf->span.until);
  g_autoptr (GArray) keys = swoop_godot_bake (&whole, gltf->span);

  return swoop_godot_flatten (keys, tolerance * gltf->job->tolerance);
}
