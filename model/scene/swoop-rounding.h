#pragma once

#include "model/scene/swoop-path.h"

/* Measures @path with each corner that has a radius replaced by an arc. Between straight segments the arc is
 * the circle of that radius; it shrinks where the segments are too short to hold it. @like is NULL, or a path
 * that has been measured, whose segments are not measured again. */
SwoopOutline *swoop_trace_rounded_path (const SwoopPath *path, const SwoopPath *like);
