/* A node for each copy of each actor, with its look as a child; their groups; and a camera that shows the
 * scene's view. */
#include "model/exporters/swoop-godot-writer.h"
#include "model/preview/swoop-painter.h"

#define MAX_Z_INDEX 4096

typedef struct
{
  SwoopGodotWriter *writer;
  SwoopBakedCopy baked;
} Showing;

static void
append_boolean (GString *out, int value, gconstpointer data)
{
  g_string_append (out, value ? "true" : "false");
}

static void
append_integer (GString *out, int value, gconstpointer data)
{
  g_string_append_printf (out, "%d", value);
}

static SwoopBakedFrame
get_frame (const Showing *showing, int frame)
{
  return swoop_baked_images_get (showing->writer->images, showing->baked, frame);
}

static void
append_texture (GString *out, int frame, gconstpointer showing)
{
  swoop_godot_append_reference (((const Showing *) showing)->writer, out, "Ext",
                                get_frame (showing, frame).image + 1);
}

static void
append_corner (GString *out, int frame, gconstpointer showing)
{
  swoop_godot_append_vector (out, get_frame (showing, frame).box.min);
}

static void
append_frame_scale (GString *out, int frame, gconstpointer showing)
{
  SwoopBakedFrame baked_frame = get_frame (showing, frame);
  const SwoopBakedImage *image =
      swoop_baked_images_image (((const Showing *) showing)->writer->images, baked_frame.image);
  SwoopVec size = swoop_box_size (baked_frame.box);

  swoop_godot_append_vector (out, swoop_vec (size.x / image->width, size.y / image->height));
}

/* While it is invisible it keeps a neighbour's frame. */
static void
fill_hidden_frames (GArray *keys)
{
  for (guint i = 0; i < keys->len; i++)
    {
      guint neighbour = i > 0 ? i - 1 : MIN (1, keys->len - 1);

      if (swoop_keyframe (keys, i)->value[0] < 0)
        swoop_keyframe (keys, i)->value[0] = fmax (0, swoop_keyframe (keys, neighbour)->value[0]);
    }
}

/* For the open node. */
static void
put_blending (SwoopGodotWriter *writer, const SwoopActor *actor)
{
  if (!actor->look.additive)
    return;
  if (writer->additive == 0)
    {
      writer->additive = swoop_godot_open_resource (writer, "CanvasItemMaterial");
      g_string_append (writer->resources, "blend_mode = 1\n");
    }
  swoop_godot_append_reference (writer, g_string_append (writer->nodes, "material = "), "Sub",
                                writer->additive);
  g_string_append_c (writer->nodes, '\n');
}

static void
put_sprite (SwoopGodotWriter *writer, SwoopBakedCopy baked, const char *parent)
{
  g_autoptr (GArray) portions = swoop_godot_bake_portions (writer, baked, SWOOP_BAKE_FRAME);
  g_autofree char *node = g_strconcat (parent, "/Look", NULL);
  Showing showing = { writer, baked };
  const SwoopTrackPortion *frames = swoop_godot_portion (portions, 0);
  guint clip_count = 0;
  guint count;

  while (frames[clip_count].kind == SWOOP_LAYER_CLIP)
    clip_count++;
  swoop_godot_open_node (writer, "Look", writer->dialect->sprite, parent);
  put_blending (writer, swoop_baked_copy_get_actor (baked));
  if (clip_count > 0)
    swoop_godot_animate_steps (writer, frames, clip_count, node, "metadata/clip", append_integer, NULL);
  frames += clip_count;
  count = portions->len - clip_count;
  for (guint i = 0; i < count; i++)
    fill_hidden_frames (frames[i].keys);
  if (writer->dialect->crisp != NULL && swoop_baked_copy_get_actor (baked)->look.sprite.crisp)
    g_string_append (writer->nodes, writer->dialect->crisp);
  swoop_godot_animate_steps (writer, frames, count, node, "position", append_corner, &showing);
  swoop_godot_animate_steps (writer, frames, count, node, "scale", append_frame_scale, &showing);
  swoop_godot_animate_steps (writer, frames, count, node, "texture", append_texture, &showing);
  g_string_append (writer->nodes, "centered = false\n");
}

static void
put_polygon (SwoopGodotWriter *writer, const SwoopVec *corners, guint count, SwoopColor color, double alpha)
{
  g_string_append_printf (writer->nodes, "color = Color(%s, %s, %s, %s)\npolygon = %s(",
                          swoop_godot_number (color.red).text, swoop_godot_number (color.green).text,
                          swoop_godot_number (color.blue).text, swoop_godot_number (alpha).text,
                          writer->dialect->vectors);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (writer->nodes, "%s%s, %s", i > 0 ? ", " : "",
                            swoop_godot_number (corners[i].x).text, swoop_godot_number (corners[i].y).text);
  g_string_append (writer->nodes, ")\n");
}

static void
put_shape (SwoopGodotWriter *writer, const SwoopActor *actor, const char *parent)
{
  SwoopPolygon polygon = swoop_figure_get_polygon (&actor->look.figure);
  g_autofree char *node = g_strconcat (parent, "/Look", NULL);
  SwoopColor color = swoop_color_parse (swoop_scene_get_color (writer->job->with_moves, actor->info.id));
  SwoopColor light = { 1, 1, 1 };

  /* Added to the colour, this gives what white does when it is laid over it. */
  if (actor->look.additive)
    light = (SwoopColor){ 1 - color.red, 1 - color.green, 1 - color.blue };
  swoop_godot_open_node (writer, "Look", "Polygon2D", parent);
  put_blending (writer, actor);
  put_polygon (writer, polygon.corners, polygon.count, color, 1);
  swoop_godot_open_node (writer, "Light", "Polygon2D", node);
  put_blending (writer, actor);
  put_polygon (writer, polygon.corners, polygon.lit, light, SWOOP_FIGURE_LIGHT);
}

static void
put_pair (SwoopGodotWriter *writer, SwoopBakedCopy baked, const SwoopBaked what[2], const char *node,
          const char *property)
{
  g_autofree char *x = g_strconcat (property, ":x", NULL), *y = g_strconcat (property, ":y", NULL);
  SwoopVec first;

  first.x = swoop_godot_animate (writer, baked, what[0], 1, node, x);
  first.y = swoop_godot_animate (writer, baked, what[1], 1, node, y);
  g_string_append_printf (writer->nodes, "%s = ", property);
  swoop_godot_append_vector (writer->nodes, first);
  g_string_append_c (writer->nodes, '\n');
}

static void
put_placement (SwoopGodotWriter *writer, SwoopBakedCopy baked, const char *node)
{
  double rotation;

  put_pair (writer, baked, (SwoopBaked[]){ SWOOP_BAKE_X, SWOOP_BAKE_Y }, node, "position");
  rotation = swoop_godot_animate (writer, baked, SWOOP_BAKE_ROTATION, swoop_radians (1), node, "rotation");
  g_string_append_printf (writer->nodes, "rotation = %s\n", swoop_godot_number (rotation).text);
}

static int
round_z (double z)
{
  return (int) CLAMP (round (z), -MAX_Z_INDEX, MAX_Z_INDEX);
}

/* In `motion` it changes on frames only, since z may pass any number of whole values between two. */
static void
put_z_steps (SwoopGodotWriter *writer, SwoopBakedCopy baked, const char *node)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (SwoopKeyframe));
  SwoopTrackPortion portion = { &writer->motion, keys,
                                .is_needed = swoop_godot_needs_tracks (writer, baked) };
  SwoopSpan span = writer->span;

  for (guint frame = 0; frame <= span.until * span.fps + 1e-6; frame++)
    {
      int z = round_z (swoop_baked_copy_pose (baked, frame / span.fps).z);
      SwoopKeyframe key = { fmax (frame - 0.5, 0) / span.fps, { z } };

      if (frame == 0 || key.value[0] != swoop_keyframe (keys, keys->len - 1)->value[0])
        g_array_append_val (keys, key);
    }
  swoop_godot_animate_steps (writer, &portion, 1, node, "z_index", append_integer, NULL);
}

static void
put_z_index (SwoopGodotWriter *writer, SwoopBakedCopy baked, const char *node)
{
  double first;

  if (swoop_godot_is_in_motion (writer, baked, SWOOP_BAKE_Z))
    {
      put_z_steps (writer, baked, node);
      return;
    }
  first = swoop_godot_animate (writer, baked, SWOOP_BAKE_Z, 1, node, "z_index");
  g_string_append_printf (writer->nodes, "z_index = %d\n", round_z (first));
}

static void
put_modulation (SwoopGodotWriter *writer, SwoopBakedCopy baked, const char *node)
{
  static const char *const properties[] = { "modulate:r", "modulate:g", "modulate:b" };
  double opacity = swoop_godot_animate (writer, baked, SWOOP_BAKE_OPACITY, 1, node, "modulate:a");

  g_string_append (writer->nodes, "modulate = Color(");
  for (int i = 0; i < 3; i++)
    {
      double tint = 1;

      if (swoop_baked_copy_has_tint (baked))
        tint = swoop_godot_animate (writer, baked, SWOOP_BAKE_TINT_RED + i, 1, node, properties[i]);
      g_string_append_printf (writer->nodes, "%s, ", swoop_godot_number (tint).text);
    }
  g_string_append_printf (writer->nodes, "%s)\n", swoop_godot_number (opacity).text);
}

/* For the open node, which is a particle's. The script of `Moves` reads it. */
static void
put_emitter (SwoopGodotWriter *writer, const SwoopBakedParticle *particle)
{
  const GPtrArray *nodes = g_ptr_array_index (writer->actor_nodes, particle->emitter);

  if (!swoop_godot_needs_tracks (writer, (SwoopBakedCopy){ writer->job, particle->emitter, particle->copy }))
    return;
  g_string_append (writer->nodes, "metadata/emitter = &");
  swoop_json_append_string (writer->nodes, strchr (g_ptr_array_index (nodes, particle->copy), '/') + 1);
  g_string_append_c (writer->nodes, '\n');
}

void
swoop_godot_put_actor (SwoopGodotWriter *writer, SwoopBakedCopy baked)
{
  const SwoopActor *actor = swoop_baked_copy_get_actor (baked);
  const char *node = g_ptr_array_index ((GPtrArray *) writer->actor_nodes->pdata[baked.actor], baked.copy);
  g_autoptr (GArray) visibility = swoop_godot_bake_portions (writer, baked, SWOOP_BAKE_VISIBLE);

  swoop_godot_open_item (writer, strchr (node, '/') + 1, "Node2D", "Actors", &actor->info);
  swoop_godot_animate_steps (writer, swoop_godot_portion (visibility, 0), visibility->len, node, "visible",
                             append_boolean, NULL);
  put_modulation (writer, baked, node);
  put_placement (writer, baked, node);
  put_pair (writer, baked, (SwoopBaked[]){ SWOOP_BAKE_SCALE_X, SWOOP_BAKE_SCALE_Y }, node, "scale");
  if (swoop_baked_copy_may_have_z (baked))
    put_z_index (writer, baked, node);
  swoop_godot_put_meta (writer, &actor->info, NULL);
  if (swoop_baked_copy_is_particle (baked))
    put_emitter (writer, swoop_baked_copy_get_particle (baked));
  if (actor->look.kind == SWOOP_LOOK_SPRITE)
    put_sprite (writer, baked, node);
  else if (actor->look.kind == SWOOP_LOOK_SHAPE)
    put_shape (writer, actor, node);
  swoop_godot_close_own_layers (writer, strchr (node, '/') + 1);
}

/* Every actor's first copy chooses before any later one does. */
static void
name_nodes (SwoopGodotWriter *writer)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const SwoopExportJob *job = writer->job;

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    {
      GPtrArray *nodes = g_ptr_array_new_with_free_func (g_free);
      const char *name = swoop_baked_copy_get_actor (baked)->info.name;

      g_ptr_array_add (writer->actor_nodes, nodes);
      if (swoop_baked_copy_count (baked) > 0)
        g_ptr_array_add (nodes, g_strconcat ("Actors/", swoop_godot_claim_name (writer, taken, name), NULL));
    }
  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    for (int copy = 1; copy < swoop_baked_copy_count (baked); copy++)
      {
        GPtrArray *nodes = g_ptr_array_index (writer->actor_nodes, baked.actor);
        g_autofree char *wanted = g_strdup_printf ("%s#%d", strchr (nodes->pdata[0], '/') + 1, copy);

        g_ptr_array_add (nodes,
                         g_strconcat ("Actors/", swoop_godot_claim_name (writer, taken, wanted), NULL));
      }
}

gboolean
swoop_godot_put_actors (SwoopGodotWriter *writer, GError **error)
{
  g_autoptr (GArray) copies = swoop_export_plan_list_copies (writer->job, writer->span);

  name_nodes (writer);
  for (SwoopBakedCopy baked = { writer->job }; baked.actor < writer->job->motion->actor_count; baked.actor++)
    for (baked.copy = 0; swoop_baked_copy_is_camera (baked) && baked.copy < swoop_baked_copy_count (baked);
         baked.copy++)
      g_array_append_val (copies, baked);
  swoop_godot_open_node (writer, "Actors", "Node2D", ".");
  for (guint i = 0; i < copies->len; i++)
    {
      if (!swoop_export_report (writer->job, (double) i / copies->len, error))
        return FALSE;
      swoop_godot_put_actor (writer, g_array_index (copies, SwoopBakedCopy, i));
    }
  return TRUE;
}

/* Their nodes only hold their data. The actors stay side by side, in the order in which they are drawn. */
void
swoop_godot_put_groups (SwoopGodotWriter *writer)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const SwoopScene *scene = writer->job->scene;

  if (scene->groups->len > 0)
    swoop_godot_open_node (writer, "Groups", "Node", ".");
  for (guint i = 0; i < scene->groups->len; i++)
    {
      const SwoopItemInfo *group = &swoop_scene_group (scene, i)->info;

      swoop_godot_open_node (writer, swoop_godot_claim_name (writer, taken, group->name), "Node", "Groups");
      swoop_godot_put_meta (writer, group, NULL);
    }
}

void
swoop_godot_put_camera (SwoopGodotWriter *writer)
{
  SwoopBakedCopy view = { writer->job, SWOOP_THE_VIEW };

  if (swoop_export_view_find_camera (writer->job, 0) < 0)
    return;
  swoop_godot_open_node (writer, "Camera", "Camera2D", ".");
  put_placement (writer, view, "Camera");
  g_string_append (writer->nodes, writer->dialect->camera);
  put_pair (writer, view, (SwoopBaked[]){ writer->dialect->zoom, writer->dialect->zoom }, "Camera", "zoom");
  swoop_godot_close_own_layers (writer, "Camera");
}
