/* Finds where a curve goes over its own ground again, as in the way back of a ping-pong or a second lap. */
#pragma once

#include "model/compiler/swoop-curve.h"

/* Pieces that are nowhere further apart than this count as the same. */
#define SWOOP_ECHO_SLACK 1e-7

typedef struct
{
  guint source; /* the first piece that is the same as this one, or its own index */
  gboolean is_reversed;
} SwoopEcho;

/* One for each piece. An exact piece is its own source. */
SwoopEcho *swoop_curve_list_echoes (const SwoopCurve *curve);
