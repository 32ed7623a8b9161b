/* Adds stops inside legs, without changing the curve that they give. */
#pragma once

#include "model/timing/swoop-stops.h"

/* The `key` of a stop that came from no key. */
#define SWOOP_ADDED_STOP G_MAXUINT

/* A copy of @stops that has one at each of the times @from and @to, where that is inside a leg that moves.
 * NULL if a part of such a leg is no ease, or would end on a value outside @low to @high.
 *
 * @zoom is the zoom track's stops, already split, or NULL. A tie ends at each of those, so a tied leg that is
 * split, or that gains one, gets a stop at them all. It gives the old curve once it is tied again. */
GArray *swoop_split_legs (const GArray *stops, double from, double to, const GArray *zoom, double low,
                          double high);
