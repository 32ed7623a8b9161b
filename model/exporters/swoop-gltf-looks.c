/* Shapes and sprites as flat, unlit meshes. Each frame of a sprite is a node, scaled to nothing while hidden.
 */
#include "model/exporters/swoop-gltf.h"
#include "model/preview/swoop-painter.h"

#include <glib/gi18n.h>

#define OPACITY_TOLERANCE 0.05 /* for each pixel of the job's */

#define NEAREST 9728
#define LINEAR 9729
#define CLAMP_TO_EDGE 33071

typedef struct
{
  SwoopGltf *gltf;
  SwoopBakedCopy baked;
  int parent;
  double lift;
  GArray *opacity;
  SwoopColor tint;
} Look;

static const SwoopGltfMap showing = { 3, .per_axis = { { 1, 1, 1 } } };

static double
to_linear (double srgb)
{
  return srgb <= 0.04045 ? srgb / 12.92 : pow ((srgb + 0.055) / 1.055, 2.4);
}

/* @texture is -1 for none. An importer that cannot animate opacity shows the most that it reaches. */
static int
add_material (const Look *look, SwoopColor color, int texture)
{
  SwoopGltfMap map = { 4,
                       { to_linear (color.red), to_linear (color.green), to_linear (color.blue) },
                       .per_axis = { { 0, 0, 0, 1 } } };
  gboolean fades = look->opacity->len > 1;
  g_autofree char *pointer = NULL;
  double most[SWOOP_MAX_AXES] = { 0 };
  json_t *material;
  int index;

  for (guint i = 0; i < look->opacity->len; i++)
    most[0] = CLAMP (swoop_keyframe (look->opacity, i)->value[0], most[0], 1);
  material = json_pack ("{s{soso*si}sssbs{s{}}}", "pbrMetallicRoughness", "baseColorFactor",
                        swoop_gltf_map_to_json (&map, most), "baseColorTexture",
                        texture >= 0 ? json_pack ("{si}", "index", texture) : NULL, "metallicFactor", 0,
                        "alphaMode", fades || most[0] < 1 || texture >= 0 ? "BLEND" : "OPAQUE", "doubleSided",
                        TRUE, "extensions", "KHR_materials_unlit");
  swoop_glb_use_extension (look->gltf->glb, "KHR_materials_unlit");
  if (fades)
    index = swoop_glb_add (look->gltf->glb, "materials", material);
  else
    index = swoop_glb_share (look->gltf->glb, "materials", material);
  pointer = g_strdup_printf ("/materials/%d/pbrMetallicRoughness/baseColorFactor", index);
  swoop_gltf_animate_pointer (look->gltf, pointer, look->opacity, &map);
  return index;
}

static int
add_vertices (const Look *look, const SwoopVec *points, guint count)
{
  SwoopGltfMap map = swoop_gltf_map_points (look->gltf);
  g_autofree float *numbers = g_new (float, (gsize) 3 * count);

  for (guint i = 0; i < count; i++)
    swoop_gltf_map_apply (&map, (double[]){ points[i].x, points[i].y, 0 }, numbers + (gsize) 3 * i);
  return swoop_glb_share_floats (look->gltf->glb, SWOOP_GLB_VERTICES, numbers, count, 3);
}

static int
add_vertex_colors (const Look *look, SwoopColor color, guint count)
{
  const float linear[3] = { (float) to_linear (color.red), (float) to_linear (color.green),
                            (float) to_linear (color.blue) };
  g_autofree float *numbers = g_new (float, (gsize) 3 * count);

  for (gsize i = 0; i < count; i++)
    memcpy (numbers + 3 * i, linear, sizeof linear);
  return swoop_glb_share_floats (look->gltf->glb, SWOOP_GLB_VERTICES, numbers, count, 3);
}

/* Takes @mesh. */
static void
add_node (const Look *look, const char *ending, json_t *mesh, const GArray *shown)
{
  g_autofree char *stem = swoop_baked_copy_dup_name (look->baked), *name = g_strconcat (stem, ending, NULL);
  SwoopGltfMap points = swoop_gltf_map_points (look->gltf);
  int index = swoop_gltf_add_node (look->gltf, look->parent, name);
  json_t *node = swoop_gltf_get_node (look->gltf, index);

  json_object_set_new (node, "mesh", json_integer (swoop_glb_share (look->gltf->glb, "meshes", mesh)));
  json_object_set_new (node, "translation", swoop_gltf_map_to_json (&points, (double[]){ 0, 0, look->lift }));
  swoop_gltf_animate_node (look->gltf, index, "scale", shown, &showing);
}

/* Every shape can be seen whole from its middle, so it is a fan of triangles from there. */
static json_t *
make_fan (const Look *look, const SwoopPolygon *polygon, guint first, guint last, SwoopColor color)
{
  SwoopVec points[3 * SWOOP_MAX_CORNERS] = { 0 };
  guint count = 3 * (last - first);
  json_t *attributes;

  for (guint i = first; i < last; i++)
    {
      points[3 * (i - first) + 1] = polygon->corners[i];
      points[3 * (i - first) + 2] = polygon->corners[(i + 1) % polygon->count];
    }
  color = (SwoopColor){ color.red * look->tint.red, color.green * look->tint.green,
                        color.blue * look->tint.blue };
  attributes = json_pack ("{si}", "POSITION", add_vertices (look, points, count));
  /* Godot reads an animated material's colour as sRGB, where glTF's is linear. White is the same in both. */
  if (look->opacity->len > 1)
    {
      json_object_set_new (attributes, "COLOR_0", json_integer (add_vertex_colors (look, color, count)));
      color = (SwoopColor){ 1, 1, 1 };
    }
  return json_pack ("{sosi}", "attributes", attributes, "material", add_material (look, color, -1));
}

static void
add_shape (const Look *look)
{
  SwoopPolygon polygon = swoop_figure_get_polygon (&swoop_baked_copy_get_actor (look->baked)->look.figure);
  SwoopColor color = swoop_color_parse (swoop_baked_copy_get_color (look->baked));
  SwoopColor light = { swoop_lerp (color.red, 1, SWOOP_FIGURE_LIGHT),
                       swoop_lerp (color.green, 1, SWOOP_FIGURE_LIGHT),
                       swoop_lerp (color.blue, 1, SWOOP_FIGURE_LIGHT) };
  g_autoptr (GArray) shown = swoop_bake (look->baked, SWOOP_BAKE_VISIBLE, look->gltf->span, SWOOP_KEYS_CUBIC);
  json_t *mesh = json_object ();

  swoop_glb_append (mesh, "primitives", make_fan (look, &polygon, 0, polygon.lit - 1, light));
  swoop_glb_append (mesh, "primitives", make_fan (look, &polygon, polygon.lit - 1, polygon.count, color));
  add_node (look, "#shape", mesh, shown);
}

static int
add_texture (SwoopGltf *gltf, const SwoopBakedFrame *baked_frame)
{
  int view = swoop_glb_share_bytes (gltf->glb,
                                    swoop_baked_images_image (gltf->images, baked_frame->image)->png, FALSE);
  int image = swoop_glb_share (gltf->glb, "images",
                               json_pack ("{siss}", "bufferView", view, "mimeType", "image/png"));
  int sampler =
      swoop_glb_share (gltf->glb, "samplers",
                       json_pack ("{sisisisi}", "magFilter", baked_frame->crisp ? NEAREST : LINEAR,
                                  "minFilter", LINEAR, "wrapS", CLAMP_TO_EDGE, "wrapT", CLAMP_TO_EDGE));

  return swoop_glb_share (gltf->glb, "textures", json_pack ("{sisi}", "source", image, "sampler", sampler));
}

static json_t *
make_quad (const Look *look, const SwoopBakedFrame *baked_frame)
{
  static const float corners[6][2] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 0, 0 }, { 1, 1 }, { 1, 0 } };
  int places = swoop_glb_share_floats (look->gltf->glb, SWOOP_GLB_VERTICES, (const float *) corners, 6, 2),
      vertices;
  int material = add_material (look, look->tint, add_texture (look->gltf, baked_frame));
  SwoopVec points[6];

  for (int i = 0; i < 6; i++)
    points[i] = swoop_vec (swoop_lerp (baked_frame->box.min.x, baked_frame->box.max.x, corners[i][0]),
                           swoop_lerp (baked_frame->box.min.y, baked_frame->box.max.y, corners[i][1]));
  vertices = add_vertices (look, points, 6);
  return json_pack ("{s[{s{sisi}si}]}", "primitives", "attributes", "POSITION", vertices, "TEXCOORD_0",
                    places, "material", material);
}

/* Those that have a node. */
static GArray *
list_frames (SwoopBakedCopy baked, const GArray *keys)
{
  return swoop_baked_copy_is_in_moves (baked) ? swoop_list_all_frames (baked)
                                              : swoop_list_shown_frames (keys);
}

static void
add_sprite (const Look *look)
{
  g_autoptr (GArray) keys = swoop_bake (look->baked, SWOOP_BAKE_FRAME, look->gltf->span, SWOOP_KEYS_CUBIC),
                     frames = list_frames (look->baked, keys);

  for (guint i = 0; i < frames->len; i++)
    {
      int frame = g_array_index (frames, int, i);
      SwoopBakedFrame baked_frame = swoop_baked_images_get (look->gltf->images, look->baked, frame);
      g_autoptr (GArray) shown = swoop_pick_shown_frame (keys, frame);
      g_autofree char *ending = g_strdup_printf ("#frame%d", frame);

      add_node (look, ending, make_quad (look, &baked_frame), shown);
    }
}

static gboolean
changes (const SwoopGltf *gltf, SwoopBakedCopy baked, SwoopBaked what)
{
  g_autoptr (GArray) keys = swoop_bake (baked, what, gltf->span, SWOOP_KEYS_CUBIC);

  return keys->len > 1;
}

void
swoop_gltf_animate_look (SwoopGltf *gltf, SwoopBakedCopy baked, int node)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);
  const json_t *parts = json_object_get (swoop_gltf_get_node (gltf, node), "children");
  gboolean is_shape = actor->look.kind == SWOOP_LOOK_SHAPE;
  g_autoptr (GArray) keys =
      swoop_bake (baked, is_shape ? SWOOP_BAKE_VISIBLE : SWOOP_BAKE_FRAME, gltf->span, SWOOP_KEYS_CUBIC);
  g_autoptr (GArray) frames = list_frames (baked, keys);

  for (size_t i = 0; i < json_array_size (parts); i++)
    {
      g_autoptr (GArray) shown = swoop_pick_shown_frame (keys, is_shape ? 1 : g_array_index (frames, int, i));

      swoop_gltf_add_channel (gltf, (int) json_integer_value (json_array_get (parts, i)), "scale", shown,
                              &showing);
    }
  if (changes (gltf, baked, SWOOP_BAKE_OPACITY) || changes (gltf, baked, SWOOP_BAKE_TINT))
    swoop_export_warn (gltf->job, _ ("The animations of moves leave out the opacity and tint of “%s”"),
                       actor->info.name);
}

void
swoop_gltf_add_look (SwoopGltf *gltf, SwoopBakedCopy baked, int node, double lift)
{
  g_autoptr (GArray) opacity = swoop_gltf_bake_lines (gltf, baked, SWOOP_BAKE_OPACITY, OPACITY_TOLERANCE);
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);
  SwoopPose first = swoop_baked_copy_pose (baked, 0);
  Look look = { gltf, baked, node, lift, opacity, { first.tint_r, first.tint_g, first.tint_b } };

  if (swoop_baked_copy_has_tint (baked) && changes (gltf, baked, SWOOP_BAKE_TINT))
    swoop_export_warn (gltf->job, _ ("“%s” keeps its first tint: this format leaves out the changes"),
                       actor->info.name);
  if (opacity->len > 1)
    swoop_export_warn (gltf->job,
                       _ ("The opacity of “%s” changes only in importers that have KHR_animation_pointer"),
                       actor->info.name);
  if (actor->look.kind == SWOOP_LOOK_SHAPE)
    add_shape (&look);
  else
    add_sprite (&look);
}
