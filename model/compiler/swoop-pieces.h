/* Reads the pieces of a curve, and cuts them up to make another. */
#pragma once

#include "model/compiler/swoop-curve.h"

/* As in the runtimes, a time this near before a break counts as on it. */
#define SWOOP_BREAK_SLACK 1e-9

/* The same cubic, measured from @offset further on. */
SwoopPiece swoop_piece_advance (const SwoopPiece *piece, double offset);

/* The piece that plays at @at, which is not brought into the cycle. */
guint swoop_pieces_find (const SwoopCurve *curve, double at);

/* What a runtime gives at @at, through repeats. */
SwoopVec swoop_pieces_value (const SwoopCurve *curve, double at);

/* The cubic that plays between two times that no break lies between, through repeats or a held end. It is
 * measured from the first. */
SwoopPiece swoop_pieces_cut (const SwoopCurve *curve, double from, double to);

/* Extends @curve by @piece, whatever its `start`, as far as @end. */
void swoop_pieces_append (SwoopCurve *curve, SwoopPiece piece, double end);
