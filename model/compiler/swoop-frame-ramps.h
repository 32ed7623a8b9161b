/* Replaces the steps of a sprite's frames, where they come evenly, by a line that runtimes round down. */
#pragma once

#include "model/compiler/swoop-curve.h"

/* A line reaches each frame up to this share of one early. So a time that is exactly on a change shows the
 * new frame, even in a runtime that works in 32 bits. */
#define SWOOP_FRAME_LEAD 1e-4

/* @shown is the curve that says which of @clips, SwoopCompiledClip, the @frames are of. */
void swoop_ramp_frames (SwoopCurve *frames, const SwoopCurve *shown, const GArray *clips);
