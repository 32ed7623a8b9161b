/* Cuts a finished curve where it must keep a break, and fits what lies between again. */
#pragma once

#include "model/compiler/swoop-curve.h"

typedef struct
{
  double rounding; /* as in a SwoopPieceRange */
  /* Whether a runtime may search it for a nearest point. Where it goes over the same ground twice, it must
   * then stay the same both times, so that the search still finds the first. */
  gboolean is_searched;
  double handover; /* when a runtime may read its slope to blend into another move, as it may at 0; or NAN */
} SwoopShrinking;

void swoop_curve_shrink (SwoopCurve *curve, SwoopShrinking how);
