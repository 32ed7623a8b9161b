/* A baked property for all time, in layers that each play once and then repeat or rest. It takes several
 * where its curves have different periods, as a trip and a track that repeats by itself do. */
#pragma once

#include "model/export/swoop-baker.h"

typedef enum
{
  SWOOP_LAYER_WHOLE,  /* the property's only layer */
  SWOOP_LAYER_BASE,   /* the first of several, to which the next two kinds are applied */
  SWOOP_LAYER_TERM,   /* is added */
  SWOOP_LAYER_FACTOR, /* multiplies */
  /* Of SWOOP_BAKE_FRAME */
  SWOOP_LAYER_CLIP, /* the index of the clip that plays, or -1; it comes before those of the next kind */
  SWOOP_LAYER_CLIP_FRAMES, /* the frames that show whenever one clip plays; the first is for that at time 0 */
} SwoopLayerKind;

/* In scene time. Its value is constant until `begin`. From `from` it repeats every `period`, or with 0 rests.
 */
typedef struct
{
  double begin, from, period;
} SwoopLayerTiming;

typedef struct
{
  SwoopBakedCopy baked;
  SwoopBaked what;
  SwoopLayerKind kind;
  SwoopLayerTiming timing;
  int clip;       /* of SWOOP_LAYER_CLIP_FRAMES */
  gboolean stops; /* whether it rests where the runtime plays on */
  /* private */
  SwoopBakedCopy owner; /* whose curves these are: for the view, the last camera that is cut to */
  guint32 curves;       /* a bit for each of the owner's that it is made from */
  guint32 apart;        /* and for each that is in another layer */
} SwoopLayer;

/* SwoopLayer, for @what of one axis. A copy that vanishes rests from then on. What depends on other actors
 * cannot be taken apart: if their periods never meet it rests from @until, and its one layer `stops`. */
GArray *swoop_layers_list (SwoopBakedCopy baked, SwoopBaked what, double until);

/* All of @what as one layer, which rests from @until. */
SwoopLayer swoop_layer_whole (SwoopBakedCopy baked, SwoopBaked what, double until);

double swoop_layer_sample (const SwoopLayer *layer, double time);

/* As swoop_bake() with cubic keys, but their times count from the start of @span, which must be on a frame.
 */
GArray *swoop_layer_bake (const SwoopLayer *layer, SwoopSpan span);

/* About how many keys it takes, through one cycle. */
double swoop_layer_estimate_keys (const SwoopLayer *layer);
