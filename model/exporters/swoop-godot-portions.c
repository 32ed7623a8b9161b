/* Which animation holds a property's keys. What repeats or goes on late is not in `motion`, but in its
 * actor's own animations, which godot/repeats.gd plays. */
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pieces.h"
#include "model/exporters/swoop-godot-writer.h"
#include "model/text/swoop-json.h"

/* An own animation lasts about this long at most, and `motion` keeps only what rests by then. Godot looks a
 * time up to within a hundred-thousandth of itself. */
#define PORTION_SECONDS 30.0

#define KEYS_PER_PORTION 10 /* what one costs in the file, however still it is */

/* The Mode of godot/repeats.gd. */
typedef enum
{
  MODE_SET,
  MODE_ROUND,
  MODE_ADD,
  MODE_MULTIPLY,
  MODE_SET_IN_CLIP,
} Mode;

typedef struct
{
  SwoopSpan span;
  SwoopGodotTracks tracks;
} Animation;

/* The animations of those of one copy's layers that keep time alike. */
typedef struct
{
  SwoopLayerTiming timing;
  Mode mode;
  int clip;
  GArray *animations; /* Animation */
} OwnLayer;

static const SwoopBaked actor_properties[] = {
  SWOOP_BAKE_X,       SWOOP_BAKE_Y,        SWOOP_BAKE_Z,          SWOOP_BAKE_ROTATION,
  SWOOP_BAKE_SCALE_X, SWOOP_BAKE_SCALE_Y,  SWOOP_BAKE_OPACITY,    SWOOP_BAKE_VISIBLE,
  SWOOP_BAKE_FRAME,   SWOOP_BAKE_TINT_RED, SWOOP_BAKE_TINT_GREEN, SWOOP_BAKE_TINT_BLUE,
};

static const SwoopBaked view_properties[] = { SWOOP_BAKE_X, SWOOP_BAKE_Y, SWOOP_BAKE_ROTATION,
                                              SWOOP_BAKE_ZOOM };

typedef struct
{
  double until;
  gboolean repeats;
  double keys;
} Survey;

static void
survey_property (Survey *survey, SwoopBakedCopy baked, SwoopBaked what)
{
  g_autoptr (GArray) layers = swoop_layers_list (baked, what, survey->until);

  for (guint i = 0; i < layers->len && survey->keys <= SWOOP_MAX_BAKED_KEYS; i++)
    {
      const SwoopLayer *layer = &g_array_index (layers, SwoopLayer, i);
      double length = layer->timing.from + layer->timing.period - layer->timing.begin;

      survey->repeats |= layer->timing.period > 0;
      survey->keys += swoop_layer_estimate_keys (layer) + KEYS_PER_PORTION * length / PORTION_SECONDS;
    }
}

gboolean
swoop_godot_can_go_on (const SwoopGodotWriter *writer)
{
  const SwoopExportJob *job = writer->job;
  Survey survey = { writer->span.until };

  for (SwoopBakedCopy baked = { job }; baked.actor < job->motion->actor_count; baked.actor++)
    {
      const SwoopCompiledActor *actor = swoop_baked_copy_get_compiled (baked);

      if (!swoop_baked_copy_is_particle (baked))
        survey.repeats |= actor->firings->len > actor->once_count || swoop_compiled_count_timers (actor) > 1;
      for (baked.copy = 0; baked.copy < swoop_baked_copy_count (baked); baked.copy++)
        for (guint i = 0; i < G_N_ELEMENTS (actor_properties); i++)
          if (swoop_baked_get_channels (actor_properties[i]) != SWOOP_TINT_CHANNELS ||
              swoop_baked_copy_has_tint (baked))
            survey_property (&survey, baked, actor_properties[i]);
    }
  if (swoop_export_view_find_camera (job, 0) >= 0)
    for (guint i = 0; i < G_N_ELEMENTS (view_properties); i++)
      survey_property (&survey, (SwoopBakedCopy){ job, SWOOP_THE_VIEW }, view_properties[i]);
  return survey.repeats && survey.keys <= SWOOP_MAX_BAKED_KEYS;
}

static void
note_stop (const SwoopGodotWriter *writer, SwoopBakedCopy baked)
{
  const char *name = swoop_baked_copy_get_actor (baked)->info.name;

  if (!g_ptr_array_find (writer->stopped, name, NULL))
    g_ptr_array_add (writer->stopped, (gpointer) name);
}

/* SwoopLayer: those of the property that are in own animations. Empty if it is in `motion`. */
static GArray *
list_own_layers (const SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what)
{
  GArray *layers = swoop_layers_list (baked, what, writer->span.until);
  SwoopLayer *first = &g_array_index (layers, SwoopLayer, 0);
  double length = writer->span.until;
  double rests = first->timing.period > 0 ? INFINITY : first->timing.from;

  if (first->stops && writer->endless)
    note_stop (writer, swoop_baked_copy_resolve (baked, G_MAXFLOAT));
  if (!writer->endless && (layers->len > 1 || first->timing.from + first->timing.period > length))
    {
      *first = swoop_layer_whole (baked, what, length);
      g_array_set_size (layers, 1);
    }
  if (!writer->endless)
    rests = fmin (rests, length);
  if (!writer->dialect->own_animations || baked.call != NULL ||
      rests <= fmin (length, PORTION_SECONDS) + SWOOP_BREAK_SLACK)
    g_array_set_size (layers, 0);
  return layers;
}

gboolean
swoop_godot_is_in_motion (const SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what)
{
  g_autoptr (GArray) layers = list_own_layers (writer, baked, what);

  return layers->len == 0;
}

/* Animations start on frames, so that each frame of the first lap is on the right side of a jump. A frame is
 * spared before the first change, and after the last. */
static SwoopLayerTiming
align_timing (SwoopLayerTiming timing, double fps)
{
  timing.begin = fmax (floor (timing.begin * fps) - 1, 0) / fps;
  timing.from = (ceil (timing.from * fps) + (timing.period == 0)) / fps;
  return timing;
}

static Mode
choose_mode (const SwoopLayer *layer)
{
  if (layer->kind == SWOOP_LAYER_TERM)
    return MODE_ADD;
  if (layer->kind == SWOOP_LAYER_FACTOR)
    return MODE_MULTIPLY;
  if (layer->kind == SWOOP_LAYER_CLIP_FRAMES)
    return MODE_SET_IN_CLIP;
  return layer->what == SWOOP_BAKE_Z ? MODE_ROUND : MODE_SET;
}

static void
add_animations (GArray *animations, SwoopSpan span)
{
  double step = ceil (PORTION_SECONDS * span.fps) / span.fps;

  for (double from = span.from; from < span.until;)
    {
      double until = span.until - from > step + 1 ? from + step : span.until;
      Animation animation = { { from, until, span.fps }, { g_string_new (NULL) } };

      g_array_append_val (animations, animation);
      from = until;
    }
}

static void
clear_animation (gpointer data)
{
  g_string_free (((Animation *) data)->tracks.text, TRUE);
}

static void
clear_own_layer (gpointer data)
{
  g_array_unref (((OwnLayer *) data)->animations);
}

GArray *
swoop_godot_own_layers_new (void)
{
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (OwnLayer));

  g_array_set_clear_func (layers, clear_own_layer);
  return layers;
}

static gboolean
keep_time_alike (const OwnLayer *a, const OwnLayer *b)
{
  return a->mode == b->mode && a->clip == b->clip && a->timing.begin == b->timing.begin &&
         a->timing.from == b->timing.from && a->timing.period == b->timing.period;
}

/* Lends the Animations that are to hold @layer. */
static GArray *
find_animations (SwoopGodotWriter *writer, const SwoopLayer *layer)
{
  double fps = writer->span.fps;
  SwoopLayerTiming timing = align_timing (layer->timing, fps);
  OwnLayer own = { timing, choose_mode (layer), layer->clip };

  for (guint i = 0; i < writer->open_layers->len; i++)
    if (keep_time_alike (&own, &g_array_index (writer->open_layers, OwnLayer, i)))
      return g_array_index (writer->open_layers, OwnLayer, i).animations;
  own.animations = g_array_new (FALSE, FALSE, sizeof (Animation));
  g_array_set_clear_func (own.animations, clear_animation);
  add_animations (own.animations, (SwoopSpan){ timing.begin, timing.from, fps });
  add_animations (own.animations, (SwoopSpan){ timing.from, timing.from + timing.period, fps });
  g_array_append_val (writer->open_layers, own);
  return own.animations;
}

static void
add_portion (const SwoopGodotWriter *writer, GArray *portions, SwoopGodotTracks *tracks,
             const SwoopLayer *layer, SwoopSpan span)
{
  SwoopTrackPortion portion = { tracks, swoop_godot_bake (layer, span), layer->kind,
                                swoop_godot_needs_tracks (writer, layer->baked) };

  g_array_append_val (portions, portion);
}

static void
clear_portion (gpointer data)
{
  g_array_unref (((SwoopTrackPortion *) data)->keys);
}

GArray *
swoop_godot_bake_portions (SwoopGodotWriter *writer, SwoopBakedCopy baked, SwoopBaked what)
{
  g_autoptr (GArray) layers = list_own_layers (writer, baked, what);
  GArray *portions = g_array_new (FALSE, FALSE, sizeof (SwoopTrackPortion));

  g_array_set_clear_func (portions, clear_portion);
  if (layers->len == 0)
    {
      SwoopLayer whole = swoop_layer_whole (baked, what, writer->span.until);

      add_portion (writer, portions, &writer->motion, &whole, writer->span);
    }
  for (guint i = 0; i < layers->len; i++)
    {
      const SwoopLayer *layer = &g_array_index (layers, SwoopLayer, i);
      GArray *animations = find_animations (writer, layer);

      for (guint j = 0; j < animations->len; j++)
        {
          Animation *animation = &g_array_index (animations, Animation, j);

          add_portion (writer, portions, &animation->tracks, layer, animation->span);
        }
    }
  return portions;
}

static void
put_own_layer (SwoopGodotWriter *writer, const OwnLayer *layer, const char *name)
{
  g_autoptr (GString) starts = g_string_new ("PackedFloat64Array(");
  GString *out = writer->layers;

  swoop_json_open_line (out, 0);
  swoop_json_put_raw (out, "animations", "[");
  for (guint i = 0; i < layer->animations->len; i++)
    {
      const Animation *animation = &g_array_index (layer->animations, Animation, i);
      SwoopSpan span = animation->span;
      gboolean is_cycle = span.from == layer->timing.from && i + 1 == layer->animations->len;
      guint id =
          swoop_godot_put_animation (writer, name, span.until - span.from, is_cycle, &animation->tracks);

      swoop_json_separate (out);
      swoop_godot_append_reference (writer, out, "Sub", id);
      swoop_godot_append_double (starts, span.from);
    }
  g_string_append_c (out, ']');
  swoop_json_put_raw (out, "starts", g_string_append_c (starts, ')')->str);
  swoop_json_put_number (out, "from", layer->timing.from);
  swoop_json_put_changed (out, "period", layer->timing.period, 0);
  swoop_json_put_changed (out, "mode", layer->mode, MODE_SET);
  swoop_json_put_changed (out, "clip", layer->clip, 0);
  g_string_append_c (out, '}');
}

void
swoop_godot_close_own_layers (SwoopGodotWriter *writer, const char *name)
{
  for (Mode mode = MODE_SET; mode <= MODE_SET_IN_CLIP; mode++)
    for (guint i = 0; i < writer->open_layers->len; i++)
      {
        const OwnLayer *layer = &g_array_index (writer->open_layers, OwnLayer, i);

        if (layer->mode == mode && g_array_index (layer->animations, Animation, 0).tracks.count > 0)
          put_own_layer (writer, layer, name);
      }
  g_array_set_size (writer->open_layers, 0);
}
