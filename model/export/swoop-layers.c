#include "model/export/swoop-layers.h"

#include "model/compiler/swoop-pieces.h"
#include "model/export/swoop-breaks.h"

static const SwoopCurve *
get_curve (SwoopBakedCopy baked, guint index)
{
  return g_ptr_array_index (swoop_baked_copy_get_compiled (baked)->curves,
                            swoop_baked_copy_get_record (baked)->curves.indices[index]);
}

/* A bit for each of the copy's curves that is on one of @channels. */
static guint32
find_curves (SwoopBakedCopy baked, guint channels)
{
  guint32 curves = 0;

  for (guint i = 0; i < swoop_baked_copy_get_record (baked)->curves.count; i++)
    if (channels & 1u << get_curve (baked, i)->channel)
      curves |= 1u << i;
  return curves;
}

/* For looping over such bits: the index of the next after @index, or -1. */
static int
next_curve (guint32 curves, int index)
{
  return g_bit_nth_lsf (curves, index);
}

static double
get_period (const SwoopCurve *curve)
{
  return swoop_curve_is_constant (curve) ? 0 : swoop_curve_get_period (curve);
}

static gboolean
is_multiple (double longer, double shorter)
{
  return fabs (remainder (longer, shorter)) < 1e-9 * longer;
}

/* Sampling */

static double
sample_curve (const SwoopLayer *layer, int index, double time)
{
  const SwoopCompiledCopy *copy = swoop_baked_copy_get_record (layer->owner);
  const SwoopCurve *curve = get_curve (layer->owner, (guint) index);
  double phase = curve->channel == SWOOP_CHANNEL_WIGGLE ? copy->phase : 0;
  double age = fmax (swoop_baked_copy_clock_time (layer->owner, time) - copy->start, 0);
  SwoopVec value = swoop_pieces_value (curve, age + phase);

  return layer->what == SWOOP_BAKE_Y && swoop_curve_count_axes (curve) == 2 ? value.y : value.x;
}

/* What @curves add to x, y or the rotation. */
static double
add_curves (const SwoopLayer *layer, guint32 curves, double time)
{
  double sum = 0;

  for (int i = next_curve (curves, -1); i >= 0; i = next_curve (curves, i))
    sum += sample_curve (layer, i, time);
  return swoop_baked_copy_get_record (layer->owner)->mirrored && layer->what != SWOOP_BAKE_Y ? -sum : sum;
}

static double
multiply_curves (const SwoopLayer *layer, double time)
{
  double product = 1;

  for (int i = next_curve (layer->curves, -1); i >= 0; i = next_curve (layer->curves, i))
    product *= sample_curve (layer, i, time);
  return product;
}

static double
sample_base (const SwoopLayer *layer, double time)
{
  gboolean faces = find_curves (layer->owner, 1u << SWOOP_CHANNEL_FACING) != 0;

  if (layer->what != SWOOP_BAKE_SCALE_X)
    return swoop_bake_sample (layer->baked, layer->what, time) - add_curves (layer, layer->apart, time);
  return multiply_curves (layer, time) *
         (swoop_baked_copy_get_record (layer->owner)->mirrored && !faces ? -1 : 1);
}

/* The whole part of its one curve, as a runtime takes it. */
static int
sample_index (const SwoopLayer *layer, double time)
{
  return (int) floor (sample_curve (layer, next_curve (layer->curves, -1), time) + 1e-6);
}

static double
sample_clip_frame (const SwoopLayer *layer, double time)
{
  const GArray *clips = swoop_baked_copy_get_compiled (layer->owner)->clips;
  const GArray *frames;

  if (layer->clip < 0)
    return 0;
  frames = g_array_index (clips, SwoopCompiledClip, layer->clip).frames;
  return g_array_index (frames, guint32, (guint) MAX (sample_index (layer, time), 0) % frames->len);
}

double
swoop_layer_sample (const SwoopLayer *layer, double time)
{
  switch (layer->kind)
    {
    case SWOOP_LAYER_BASE:
      return sample_base (layer, time);
    case SWOOP_LAYER_TERM:
      return add_curves (layer, layer->curves, time);
    case SWOOP_LAYER_FACTOR:
      return multiply_curves (layer, time);
    case SWOOP_LAYER_CLIP:
      return sample_index (layer, time);
    case SWOOP_LAYER_CLIP_FRAMES:
      return sample_clip_frame (layer, time);
    case SWOOP_LAYER_WHOLE:
      break;
    }
  return swoop_bake_sample (layer->baked, layer->what, time);
}

/* Listing */

SwoopLayer
swoop_layer_whole (SwoopBakedCopy baked, SwoopBaked what, double until)
{
  SwoopBakedCopy owner = baked;
  double begin = 0;

  if (baked.actor == SWOOP_THE_VIEW)
    owner = swoop_baked_copy_resolve (baked, G_MAXFLOAT);
  else if (swoop_baked_copy_is_particle (baked))
    begin = swoop_baked_copy_get_particle (baked)->life.from;
  else if (!swoop_baked_copy_is_related (baked))
    begin = CLAMP (swoop_baked_copy_scene_time (baked, swoop_baked_copy_get_record (baked)->start), 0, until);
  return (SwoopLayer){ baked,
                       what,
                       SWOOP_LAYER_WHOLE,
                       { begin, until },
                       .owner = owner,
                       .curves = find_curves (owner, swoop_baked_get_channels (what)) };
}

/* The scene time of the last cut, appearing or hold. */
static double
find_entrance (const SwoopLayer *layer)
{
  g_autoptr (GArray) cuts = NULL;
  double from, period;

  if (!swoop_breaks_find_cycle (layer->owner, 0, &from, &period))
    from = layer->baked.job->motion->duration;
  if (layer->baked.actor != SWOOP_THE_VIEW)
    return from;
  cuts = swoop_export_view_list_cuts (layer->baked.job);
  return fmax (g_array_index (cuts, SwoopCut, cuts->len - 1).time,
               swoop_baked_copy_has_holds (layer->owner) ? from : 0);
}

/* The longest period of @curves must be a multiple of the others. */
static void
add_layer (GArray *layers, SwoopLayer layer, SwoopLayerKind kind, guint32 curves)
{
  layer.kind = kind;
  layer.apart = layer.curves & ~curves;
  layer.curves = curves;
  layer.timing.from = fmax (find_entrance (&layer), 0);
  for (int i = next_curve (curves, -1); i >= 0; i = next_curve (curves, i))
    {
      const SwoopCurve *curve = get_curve (layer.owner, (guint) i);

      if (!swoop_curve_is_constant (curve))
        layer.timing.from =
            fmax (layer.timing.from,
                  swoop_baked_copy_scene_time (layer.owner, swoop_baked_copy_get_record (layer.owner)->start +
                                                                curve->repeat_from));
      layer.timing.period = fmax (layer.timing.period, get_period (curve));
    }
  layer.timing.begin = fmin (layer.timing.begin, layer.timing.from);
  g_array_append_val (layers, layer);
}

/* The curves of @whole that do not repeat in step with the first that repeats. */
static guint32
find_apart (const SwoopLayer *whole)
{
  double first = 0;
  guint32 apart = 0;

  for (int i = next_curve (whole->curves, -1); i >= 0; i = next_curve (whole->curves, i))
    {
      double period = get_period (get_curve (whole->owner, (guint) i));

      if (first == 0)
        first = period;
      else if (period > 0 && fabs (period - first) > 1e-9 * first)
        apart |= 1u << i;
    }
  return apart;
}

static void
list_number_layers (GArray *layers, SwoopLayer whole)
{
  guint32 apart = find_apart (&whole);
  SwoopLayerKind kind = whole.what == SWOOP_BAKE_SCALE_X ? SWOOP_LAYER_FACTOR : SWOOP_LAYER_TERM;

  add_layer (layers, whole, apart != 0 ? SWOOP_LAYER_BASE : SWOOP_LAYER_WHOLE, whole.curves & ~apart);
  for (int i = next_curve (apart, -1); i >= 0; i = next_curve (apart, i))
    add_layer (layers, whole, kind, 1u << i);
}

/* A walk's frames keep their own pace while the trip chooses between its directions. */
static void
list_clip_layers (GArray *layers, SwoopLayer whole, guint32 choice)
{
  const SwoopCurve *curve = get_curve (whole.owner, (guint) next_curve (choice, -1));
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  add_layer (layers, whole, SWOOP_LAYER_CLIP, choice);
  whole.clip = sample_index (&g_array_index (layers, SwoopLayer, 0), 0);
  for (guint i = 0; i <= curve->pieces->len; i++)
    {
      if (g_hash_table_add (listed, GINT_TO_POINTER (whole.clip)))
        add_layer (layers, whole, SWOOP_LAYER_CLIP_FRAMES, whole.curves & ~choice);
      if (i < curve->pieces->len)
        whole.clip = (int) swoop_curve_piece (curve, i)->c[0].x;
    }
}

static double
find_period (SwoopBakedCopy baked, SwoopChannel channel)
{
  int index = next_curve (find_curves (baked, 1u << channel), -1);

  return index < 0 ? 0 : get_period (get_curve (baked, (guint) index));
}

static void
list_frame_layers (GArray *layers, SwoopLayer whole)
{
  double clips = find_period (whole.owner, SWOOP_CHANNEL_CLIP);
  double frames = find_period (whole.owner, SWOOP_CHANNEL_FRAME);

  if (clips == 0 || frames == 0 || is_multiple (fmax (clips, frames), fmin (clips, frames)))
    add_layer (layers, whole, SWOOP_LAYER_WHOLE, whole.curves);
  else
    list_clip_layers (layers, whole, find_curves (whole.owner, 1u << SWOOP_CHANNEL_CLIP));
}

/* Whether the curves that feed it are not its owner's alone, or not on channels. */
static gboolean
is_indivisible (const SwoopLayer *layer)
{
  if (swoop_baked_get_channels (layer->what) == SWOOP_TINT_CHANNELS ||
      swoop_baked_copy_is_particle (layer->owner))
    return TRUE;
  return layer->what != SWOOP_BAKE_FRAME && swoop_baked_copy_is_related (layer->owner);
}

static void
add_indivisible_layer (GArray *layers, SwoopLayer whole, double until)
{
  SwoopLayerTiming *timing = &whole.timing;

  whole.stops = !swoop_bake_find_cycle (whole.owner, whole.what, &timing->from, &timing->period);
  timing->from = fmax (timing->from, find_entrance (&whole));
  if (whole.stops)
    *timing = (SwoopLayerTiming){ timing->begin, until };
  timing->begin = fmin (timing->begin, timing->from);
  g_array_append_val (layers, whole);
}

GArray *
swoop_layers_list (SwoopBakedCopy baked, SwoopBaked what, double until)
{
  GArray *layers = g_array_new (FALSE, FALSE, sizeof (SwoopLayer));
  SwoopLayer whole = swoop_layer_whole (baked, what, INFINITY);

  if (baked.actor != SWOOP_THE_VIEW && !swoop_baked_copy_is_particle (baked) &&
      swoop_baked_copy_get_compiled (baked)->vanishes)
    {
      whole.timing.from = fmax (swoop_baked_copy_get_vanishing (baked), 0);
      g_array_append_val (layers, whole);
    }
  else if (is_indivisible (&whole))
    add_indivisible_layer (layers, whole, until);
  else if (what == SWOOP_BAKE_FRAME)
    list_frame_layers (layers, whole);
  else
    list_number_layers (layers, whole);
  return layers;
}

/* Baking */

static guint
get_channels (const SwoopLayer *layer)
{
  guint channels = 0;

  /* The cameras before its owner may use any. */
  if (layer->baked.actor == SWOOP_THE_VIEW && layer->kind <= SWOOP_LAYER_BASE)
    return swoop_baked_get_channels (layer->what);
  if (is_indivisible (layer) || layer->baked.call != NULL)
    return swoop_baked_get_channels (layer->what);
  for (int i = next_curve (layer->curves, -1); i >= 0; i = next_curve (layer->curves, i))
    channels |= 1u << get_curve (layer->owner, (guint) i)->channel;
  return channels;
}

typedef struct
{
  const SwoopLayer *layer;
  double origin;
} Shifted;

static void
sample_shifted (double time, double *values, gconstpointer data)
{
  const Shifted *shifted = data;

  values[0] = swoop_layer_sample (shifted->layer, shifted->origin + time);
}

GArray *
swoop_layer_bake (const SwoopLayer *layer, SwoopSpan span)
{
  g_autoptr (GArray) breaks = swoop_breaks_list (layer->baked, get_channels (layer), span);
  Shifted shifted = { layer, span.from };
  SwoopSignal signal = { sample_shifted, &shifted, .breaks = breaks };

  for (guint i = 0; i < breaks->len; i++)
    g_array_index (breaks, double, i) -= span.from;
  return swoop_bake_signal (layer->baked, layer->what, signal,
                            (SwoopSpan){ 0, span.until - span.from, span.fps }, span.from, SWOOP_KEYS_CUBIC);
}

double
swoop_layer_estimate_keys (const SwoopLayer *layer)
{
  SwoopSpan span = { layer->timing.begin, layer->timing.from + layer->timing.period,
                     layer->baked.job->motion->fps };

  return swoop_breaks_estimate_keys (layer->baked, get_channels (layer), span);
}
