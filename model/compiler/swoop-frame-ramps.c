#include "model/compiler/swoop-frame-ramps.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-compiled.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-repetition.h"

/* Fewer steps are not worth the work that a line makes for Godot's crowds. With more, 32 bits would lose the
 * lead. */
#define LEAST_STEPS 6
#define MOST_STEPS 128

/* As shares of a frame. */
#define UNEVENNESS (SWOOP_FRAME_LEAD / 10)
#define LEAD (SWOOP_FRAME_LEAD - 2 * UNEVENNESS)

/* How many equal steps there are from piece @first, each of which leads to the next frame of a clip of
 * @length before the time @until. */
static guint
count_even_steps (const SwoopCurve *frames, guint first, guint length, double until)
{
  const SwoopPiece *pieces = swoop_curve_piece (frames, first);
  guint most = MIN (frames->pieces->len - 1 - first, MOST_STEPS), count = 0;

  for (; count < most; count++)
    {
      const SwoopPiece *next = &pieces[count + 1];
      double steps = (next->start - pieces[0].start) / (pieces[1].start - pieces[0].start);

      if (next->start > until - SWOOP_BREAK_SLACK || fabs (steps - (count + 1)) > UNEVENNESS ||
          next->c[0].x != fmod (pieces[0].c[0].x + count + 1, length))
        break;
    }
  return count;
}

/* Returns how many pieces it stands for. */
static guint
add_ramp (SwoopCurve *out, const SwoopCurve *frames, guint first, guint length, double until)
{
  SwoopPiece piece = *swoop_curve_piece (frames, first);
  guint count = piece.c[0].x < MOST_STEPS ? count_even_steps (frames, first, length, until) : 0;
  double step = swoop_curve_break (frames, first + 1) - piece.start;

  if (count >= LEAST_STEPS)
    {
      piece.c[0].x = swoop_round_within (piece.c[0].x + LEAD, UNEVENNESS / 10);
      piece.c[1].x = swoop_round_within (1 / step, UNEVENNESS / (count * step));
    }
  else
    count = 1;
  swoop_pieces_append (out, piece, swoop_curve_break (frames, first + count));
  return count;
}

void
swoop_ramp_frames (SwoopCurve *frames, const SwoopCurve *shown, const GArray *clips)
{
  g_autoptr (SwoopCurve) out = swoop_curve_new (frames->channel, NULL);
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (double));

  swoop_curve_list_breaks (shown, 0, 0, frames->end, changes, NULL);
  g_array_append_val (changes, frames->repeat_from);
  g_array_append_val (changes, frames->end);
  g_array_sort (changes, swoop_compare_doubles);
  for (guint i = 0, change = 0; i < frames->pieces->len;)
    {
      double clip = swoop_pieces_value (shown, out->end).x;
      guint length =
          clip >= 0 ? g_array_index (clips, SwoopCompiledClip, (guint) clip).frames->len : G_MAXUINT;

      while (change + 1 < changes->len &&
             g_array_index (changes, double, change) <= out->end + SWOOP_BREAK_SLACK)
        change++;
      i += add_ramp (out, frames, i, length, g_array_index (changes, double, change));
    }
  g_array_unref (frames->pieces);
  frames->pieces = g_array_ref (out->pieces);
}
