/* What the parts of the glTF export share. */
#pragma once

#include "model/export/swoop-baked-images.h"
#include "model/export/swoop-baked-moves.h"
#include "model/exporters/swoop-glb.h"

typedef struct
{
  SwoopExportJob *job;
  SwoopGlb *glb;
  SwoopBakedImages *images;
  json_t *animation;
  SwoopSpan span;
  double unit; /* pixels to a metre */
  gboolean on_ground, perspective;
  GHashTable *movers; /* the index of each copy's node, by its actor and number */
  gboolean is_move;   /* whether the animation is a move's, which gives every channel and changes no node */
} SwoopGltf;

/* How the axes of baked keys become a glTF value: each of its numbers is the base plus a sum of multiples. */
typedef struct
{
  guint width;
  double base[4];
  double per_axis[SWOOP_MAX_AXES][4];
} SwoopGltfMap;

/* From x, y and z in pixels to metres. */
SwoopGltfMap swoop_gltf_map_points (const SwoopGltf *gltf);

void swoop_gltf_map_apply (const SwoopGltfMap *map, const double values[SWOOP_MAX_AXES], float *out);
json_t *swoop_gltf_map_to_json (const SwoopGltfMap *map, const double values[SWOOP_MAX_AXES]);

/* Adds a node, under @parent or with -1 in the scene, and returns its index. */
int swoop_gltf_add_node (SwoopGltf *gltf, int parent, const char *name);
json_t *swoop_gltf_get_node (const SwoopGltf *gltf, int node);

/* Adds a channel for a node's translation, rotation or scale, even with only one key. */
void swoop_gltf_add_channel (SwoopGltf *gltf, int node, const char *path, const GArray *keys,
                             const SwoopGltfMap *map);

/* Sets a node's translation, rotation or scale to the first of @keys, and animates it if there are more. */
void swoop_gltf_animate_node (SwoopGltf *gltf, int node, const char *path, const GArray *keys,
                              const SwoopGltfMap *map);

/* Keys to be joined by straight lines, as a rotation's and a JSON pointer's are: Godot drops the slopes of
 * the one, and refuses those of the other. @tolerance is for each pixel of the job's. */
GArray *swoop_gltf_bake_lines (const SwoopGltf *gltf, SwoopBakedCopy baked, SwoopBaked what,
                               double tolerance);

/* Animates anything else with those, if there is more than one. */
void swoop_gltf_animate_pointer (SwoopGltf *gltf, const char *pointer, const GArray *keys,
                                 const SwoopGltfMap *map);

/* Adds what @baked looks like under its @node, @lift pixels towards the viewer. */
void swoop_gltf_add_look (SwoopGltf *gltf, SwoopBakedCopy baked, int node, double lift);

/* For a move's animation: shows and hides the parts of that look. */
void swoop_gltf_animate_look (SwoopGltf *gltf, SwoopBakedCopy baked, int node);
