/* What the parts of the Godot export share. */
#pragma once

#include "model/base/swoop-number.h"
#include "model/export/swoop-baked-images.h"
#include "model/export/swoop-baked-moves.h"
#include "model/exporters/swoop-godot-dialect.h"
#include "model/exporters/swoop-godot-keys.h"

/* Those of one animation. */
typedef struct
{
  GString *text;
  guint count;
} SwoopGodotTracks;

typedef struct
{
  SwoopExportJob *job;
  const SwoopGodotDialect *dialect;
  SwoopSpan span;             /* of the animation `motion` */
  gboolean loops;             /* whether that starts over */
  gboolean endless;           /* whether the scene goes on after it */
  GString *resources, *nodes; /* parts of the file */
  guint resource_count;
  SwoopGodotTracks motion;
  GArray *open_layers; /* those of the copy that is being written, in its own animations */
  GString *layers;     /* the list of those that are done, still open */
  SwoopBakedImages *images;
  GPtrArray *actor_nodes; /* for each actor, an array of its copies' node paths */
  GPtrArray *renamed;     /* the names that nodes could not bear as they are */
  GPtrArray *stopped;     /* those of the actors that cannot go on for ever */
  guint additive;         /* the id of the material that adds light, once there is one */
} SwoopGodotWriter;

/* swoop-godot-syntax.c */

/* Exact as a float32. */
SwoopNumberText swoop_godot_number (double value);
void swoop_godot_append_vector (GString *out, SwoopVec vector);

void swoop_godot_append_node_path (GString *out, const char *path);

/* Exactly, as the next number of a packed array. */
void swoop_godot_append_double (GString *out, double value);

/* Such as SubResource(2), with @kind "Sub" or "Ext". */
void swoop_godot_append_reference (const SwoopGodotWriter *writer, GString *out, const char *kind, guint id);
void swoop_godot_append_id (const SwoopGodotWriter *writer, GString *out, guint id);

/* Returns its id. */
guint swoop_godot_open_resource (SwoopGodotWriter *writer, const char *type);

/* @parent is NULL for the root. */
void swoop_godot_open_node (SwoopGodotWriter *writer, const char *name, const char *type, const char *parent);

/* The same for the node of @item, which joins a Godot group for each group that @item is inside. */
void swoop_godot_open_item (SwoopGodotWriter *writer, const char *name, const char *type, const char *parent,
                            const SwoopItemInfo *item);

/* Gives the open node a built-in script. */
void swoop_godot_put_script (SwoopGodotWriter *writer, const char *source);

/* Returns its id. */
guint swoop_godot_put_animation (SwoopGodotWriter *writer, const char *name, double length, gboolean loops,
                                 const SwoopGodotTracks *tracks);

/* Gives the open node its true name, its data, and @nodes, which is JSON text or NULL. */
void swoop_godot_put_meta (SwoopGodotWriter *writer, const SwoopItemInfo *info, const char *nodes);

/* @text with _ for each character that a node's name cannot have. */
char *swoop_godot_dup_name (const char *text);

/* The same, made unique among @taken; notes it if that is not @wanted. */
const char *swoop_godot_claim_name (SwoopGodotWriter *writer, GHashTable *taken, const char *wanted);

/* swoop-godot-portions.c */

/* The keys that a property has in one animation. */
typedef struct
{
  SwoopGodotTracks *tracks; /* that animation's */
  GArray *keys;
  SwoopLayerKind kind;
  gboolean is_needed; /* even if the value never changes, since another animation may have changed it */
} SwoopTrackPortion;

/* For a portion's `is_needed`. */
static inline gboolean
swoop_godot_needs_tracks (const SwoopGodotWriter *writer, SwoopBakedCopy baked)
{
  return writer->dialect->has_library && swoop_baked_copy_is_in_moves (baked);
}

static inline SwoopTrackPortion *
swoop_godot_portion (const GArray *portions, guint index)
{
  return &g_array_index (portions, SwoopTrackPortion, index);
}

/* Whether something in the scene repeats, and the limit of keys allows for all that it ever does. */
gboolean swoop_godot_can_go_on (const SwoopGodotWriter *writer);

gboolean swoop_godot_is_in_motion (const SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what);

/* SwoopTrackPortion: one for `motion`, or those for the copy's own animations. A track goes in all or none.
 */
GArray *swoop_godot_bake_portions (SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what);

/* For the writer's `open_layers`. */
GArray *swoop_godot_own_layers_new (void);

/* Call this after the last property of each copy. Its own animations get @name. */
void swoop_godot_close_own_layers (SwoopGodotWriter *writer, const char *name);

/* swoop-godot-tracks.c */

/* Opens a track's dictionary of keys. @property is NULL for one that calls methods. */
void swoop_godot_open_track (SwoopGodotTracks *tracks, const char *type, const char *node,
                             const char *property);

/* Ends a track of values or calls. @times are SwoopKeyframe, and @values has an entry for each. */
void swoop_godot_close_track (const SwoopGodotWriter *writer, SwoopGodotTracks *tracks, const GArray *times,
                              const char *values);

/* Adds tracks of @what times @factor, unless it never changes. Returns its first value. */
double swoop_godot_animate (SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what, double factor,
                            const char *node, const char *property);

/* Sets a property of the open node, and adds tracks if it changes. @append writes the value for a key's. */
typedef void (*SwoopGodotValueFunc) (GString *out, int value, gconstpointer data);
void swoop_godot_animate_steps (SwoopGodotWriter *writer, const SwoopTrackPortion *portions, guint count,
                                const char *node, const char *property, SwoopGodotValueFunc append,
                                gconstpointer data);

/* swoop-godot-repeats.c */

/* Adds the node that plays the actors' own animations, if the scene needs it. */
void swoop_godot_put_repeats (SwoopGodotWriter *writer);

/* Adds the animation `motion_endless`, and returns its id. */
guint swoop_godot_put_endless (SwoopGodotWriter *writer);

/* swoop-godot-moves.c */

/* Adds an animation for each SwoopBakedMove of @moves, and the nodes that play them. They must come before
 * the scene's own AnimationPlayer. */
gboolean swoop_godot_put_moves (SwoopGodotWriter *writer, const GArray *moves, GError **error);

/* swoop-godot-paths.c, swoop-godot-actors.c and swoop-godot-playing.c */

gboolean swoop_godot_put_paths (SwoopGodotWriter *writer, GError **error);
gboolean swoop_godot_put_actors (SwoopGodotWriter *writer, GError **error);
void swoop_godot_put_actor (SwoopGodotWriter *writer, SwoopBakedCopy baked);
void swoop_godot_put_groups (SwoopGodotWriter *writer);
void swoop_godot_put_camera (SwoopGodotWriter *writer);

/* Names the actors that differ from the runtime's once the animation has ended or looped. */
void swoop_godot_warn_of_ending (SwoopGodotWriter *writer);

/* Adds a track to `motion` that hands these SwoopEvent to the `_fire` of @node. */
void swoop_godot_put_events (SwoopGodotWriter *writer, const char *node, GArray *events);

/* Call this right after the animation `motion`, whose timeline then shows them. */
void swoop_godot_put_timeline_markers (SwoopGodotWriter *writer);
