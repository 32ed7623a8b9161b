#include "model/compiler/swoop-shrink-curve.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-echoes.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-refit.h"

/* Narrower pieces lie at an infinite speed or a cusp, and are kept as they are. */
#define LEAST_WIDTH 1e-6

/* A runtime reads a move's last slopes this long before its end. */
#define LAST_INSTANT 1e-7

/* A fitted piece's slope is off at its ends by up to this many times its error over its width. A cubic that
 * passes over a change of slope is likewise off by about that change times its width, over this. */
#define SLOPE_ERROR 22

/* In degrees. Godot's nodes play in 32 bits, so a facing must not grow far. */
#define MOST_UNWRAPPED 1000

/* In degrees. Subtracting a turn from a short number leaves it less than this from another. */
#define TURN_NOISE 1e-12

/* Past this share of its size, an exact piece's digits are the noise of working it out. */
#define NOISE_SHARE 1e-11

/* Between pieces so wide, a break may move by this, which is far within the runtimes' slack. */
#define WIDE 1e-3
#define BREAK_NOISE 1e-11

typedef struct
{
  const SwoopCurve *curve;
  SwoopShrinking how;
  SwoopEcho *echoes; /* or NULL */
  gboolean *kept;    /* for each break */
  guint *renumbered; /* for each break that is kept, its index in `out` */
  SwoopCurve *out;
} Shrinker;

static double
get_width (const SwoopCurve *curve, guint index)
{
  return swoop_curve_break (curve, index + 1) - swoop_curve_piece (curve, index)->start;
}

static gboolean
is_fixed (const SwoopCurve *curve, guint index)
{
  return swoop_piece_get_spare (swoop_curve_piece (curve, index)) <= 0 ||
         get_width (curve, index) < LEAST_WIDTH;
}

/* Runtimes wrap a facing, so its whole turns need no break. */
static void
unwrap (SwoopCurve *curve)
{
  for (guint i = 1; i < curve->pieces->len; i++)
    {
      SwoopPiece *piece = swoop_curve_piece (curve, i);
      double joined =
          piece->c[0].x + 360 * rint ((swoop_curve_piece_end (curve, i - 1).x - piece->c[0].x) / 360);

      if (!is_fixed (curve, i) && fabs (joined) < MOST_UNWRAPPED)
        piece->c[0].x = joined;
    }
}

/* Takes the whole turns out of each piece again, since a runtime is quickest where it has none to wrap. */
static void
wrap_pieces (SwoopCurve *curve)
{
  for (guint i = 0; i < curve->pieces->len; i++)
    {
      SwoopPiece *piece = swoop_curve_piece (curve, i);
      double turns = rint (swoop_piece_value (piece, get_width (curve, i) / 2).x / 360);

      if (turns != 0)
        piece->c[0].x = swoop_round_within (piece->c[0].x - 360 * turns, TURN_NOISE);
    }
}

/* A curve must come round to the very value that it repeats from, or it would seem to jump. Returns the index
 * of the break there. */
static guint
split_at_cycle (SwoopCurve *curve)
{
  guint index = swoop_pieces_find (curve, curve->repeat_from);
  SwoopPiece rest = *swoop_curve_piece (curve, index);

  if (curve->repeat_from == curve->end || curve->repeat_from - rest.start < SWOOP_BREAK_SLACK ||
      is_fixed (curve, index))
    return index;
  rest = swoop_piece_advance (&rest, curve->repeat_from - rest.start);
  rest.start = curve->repeat_from;
  g_array_insert_val (curve->pieces, index + 1, rest);
  return index + 1;
}

static void
fix_piece_at (const Shrinker *shrinker, double at)
{
  const SwoopCurve *curve = shrinker->curve;
  guint index;

  if (at >= curve->end && curve->repeat_from < curve->end)
    at = curve->repeat_from + fmod (at - curve->repeat_from, curve->end - curve->repeat_from);
  index = swoop_pieces_find (curve, at);
  swoop_curve_piece (curve, index)->tolerance = 0;
  if (shrinker->echoes != NULL)
    swoop_curve_piece (curve, shrinker->echoes[index].source)->tolerance = 0;
}

/* Whether the value or the slope jumps where piece @index starts. */
static gboolean
is_sharp (const Shrinker *shrinker, guint index)
{
  const SwoopPiece *before = swoop_curve_piece (shrinker->curve, index - 1), *after = before + 1;
  double first_width = after->start - before->start, second_width = get_width (shrinker->curve, index);
  double spare = MIN (swoop_piece_get_spare (before), swoop_piece_get_spare (after));
  SwoopPiece arrival = swoop_piece_advance (before, first_width);

  return swoop_vec_distance (arrival.c[0], after->c[0]) > spare * shrinker->how.rounding / 10 ||
         swoop_vec_distance (arrival.c[1], after->c[1]) >
             SLOPE_ERROR * (before->error / first_width + after->error / second_width +
                            spare / (first_width + second_width));
}

static gboolean
is_echo (const Shrinker *shrinker, guint index)
{
  return shrinker->echoes != NULL && shrinker->echoes[index].source != index;
}

/* Whether an echo begins or ends where piece @index starts. */
static gboolean
changes_source (const Shrinker *shrinker, guint index)
{
  const SwoopEcho *echoes = shrinker->echoes;

  if (!is_echo (shrinker, index - 1) || !is_echo (shrinker, index))
    return is_echo (shrinker, index - 1) || is_echo (shrinker, index);
  return echoes[index].is_reversed != echoes[index - 1].is_reversed ||
         echoes[index].source != echoes[index - 1].source + (echoes[index].is_reversed ? -1 : 1);
}

static void
mark_kept_breaks (const Shrinker *shrinker)
{
  const SwoopCurve *curve = shrinker->curve;
  guint count = curve->pieces->len;
  gboolean *kept = shrinker->kept;

  kept[0] = kept[count] = TRUE;
  for (guint i = 1; i < count; i++)
    kept[i] |= is_fixed (curve, i - 1) || is_fixed (curve, i) || changes_source (shrinker, i) ||
               is_sharp (shrinker, i);
  for (guint i = 0; i < count; i++)
    if (is_echo (shrinker, i))
      {
        SwoopEcho echo = shrinker->echoes[i];

        kept[echo.source + echo.is_reversed] |= kept[i];
        kept[echo.source + !echo.is_reversed] |= kept[i + 1];
      }
}

static SwoopPiece
reverse (const SwoopPiece *piece, double width)
{
  SwoopPiece back = swoop_piece_advance (piece, width);

  back.c[1] = swoop_vec_scale (back.c[1], -1);
  back.c[3] = swoop_vec_scale (back.c[3], -1);
  if (width >= LEAST_WIDTH)
    swoop_piece_round (&back, width, SWOOP_ECHO_SLACK);
  return back;
}

/* Plays again what has become of the sources of the pieces from @first up to @end. */
static void
add_echo (const Shrinker *shrinker, guint first, guint end)
{
  SwoopCurve *out = shrinker->out;
  SwoopEcho echo = shrinker->echoes[first];
  guint other = shrinker->echoes[end - 1].source;
  guint low = shrinker->renumbered[MIN (echo.source, other)],
        high = shrinker->renumbered[MAX (echo.source, other) + 1];
  double start = out->end, limit = swoop_curve_break (shrinker->curve, end);
  double origin = swoop_curve_break (out, echo.is_reversed ? high : low);

  for (guint i = 0; i < high - low; i++)
    {
      guint index = echo.is_reversed ? high - 1 - i : low + i;
      const SwoopPiece *piece = swoop_curve_piece (out, index);
      double until = start + fabs (swoop_curve_break (out, index + !echo.is_reversed) - origin);

      swoop_pieces_append (out, echo.is_reversed ? reverse (piece, get_width (out, index)) : *piece,
                           i + 1 < high - low ? MIN (until, limit) : limit);
    }
}

static SwoopPiece
drop_noise (SwoopPiece piece, double width)
{
  double step =
      NOISE_SHARE * MAX (swoop_vec_length (piece.c[0]), swoop_vec_length (swoop_piece_value (&piece, width)));

  for (guint power = 0; power < 4 && width >= LEAST_WIDTH; power++, step /= width)
    piece.c[power] =
        swoop_vec (swoop_round_within (piece.c[power].x, step), swoop_round_within (piece.c[power].y, step));
  return piece;
}

static void
add_range (const Shrinker *shrinker, guint first, guint end)
{
  const SwoopCurve *curve = shrinker->curve;

  if (is_fixed (curve, first))
    swoop_pieces_append (shrinker->out,
                         drop_noise (*swoop_curve_piece (curve, first), get_width (curve, first)),
                         swoop_curve_break (curve, end));
  else if (is_echo (shrinker, first))
    add_echo (shrinker, first, end);
  else
    swoop_refit (shrinker->out, &(SwoopPieceRange){ curve, first, end, shrinker->how.rounding });
  shrinker->renumbered[end] = shrinker->out->pieces->len;
}

static void
drop_noise_of_breaks (SwoopCurve *curve)
{
  for (guint i = 1; i < curve->pieces->len; i++)
    {
      double *at = &swoop_curve_piece (curve, i)->start;

      if (MIN (get_width (curve, i - 1), get_width (curve, i)) >= WIDE && *at != curve->repeat_from)
        *at = swoop_round_within (*at, BREAK_NOISE);
    }
}

void
swoop_curve_shrink (SwoopCurve *curve, SwoopShrinking how)
{
  guint cycle = split_at_cycle (curve), count = curve->pieces->len;
  g_autoptr (SwoopCurve) out = swoop_curve_new (curve->channel, NULL);
  g_autofree SwoopEcho *echoes = how.is_searched ? swoop_curve_list_echoes (curve) : NULL;
  g_autofree gboolean *kept = g_new0 (gboolean, count + 1);
  g_autofree guint *renumbered = g_new0 (guint, count + 1);
  Shrinker shrinker = { curve, how, echoes, kept, renumbered, out };

  if (curve->channel == SWOOP_CHANNEL_FACING)
    unwrap (curve);
  if (!isnan (how.handover))
    {
      fix_piece_at (&shrinker, 0);
      fix_piece_at (&shrinker, how.handover - LAST_INSTANT);
    }
  kept[cycle] = curve->repeat_from < curve->end;
  mark_kept_breaks (&shrinker);
  for (guint first = 0, end = 1; end <= count; end++)
    if (kept[end])
      {
        add_range (&shrinker, first, end);
        first = end;
      }
  g_array_unref (curve->pieces);
  curve->pieces = g_array_ref (out->pieces);
  drop_noise_of_breaks (curve);
  if (curve->channel == SWOOP_CHANNEL_FACING)
    wrap_pieces (curve);
}
