#include "model/compiler/swoop-order-curves.h"

#include "model/compiler/swoop-splice.h"

/* A move may have several curves of one channel, which @rank counts. NULL if it has too few. */
static const SwoopCurve *
find_curve (const SwoopFittedMove *move, SwoopChannel channel, guint rank)
{
  for (guint i = 0; i < move->compiled->curves->len; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (move->compiled->curves, i);

      if (curve->channel == channel && (int) i != move->orient && rank-- == 0)
        return curve;
    }
  return NULL;
}

static gboolean
multiplies (SwoopChannel channel)
{
  return channel >= SWOOP_CHANNEL_SCALE_X && channel <= SWOOP_CHANNEL_ZOOM;
}

/* Returns FALSE, and adds nothing, if no move has such a curve. */
static gboolean
join_channel (const SwoopJoining *joining, SwoopChannel channel, guint rank, GPtrArray *curves)
{
  const SwoopOrder *order = joining->order;
  g_autofree SwoopStrand *strands = g_new0 (SwoopStrand, order->count);
  gboolean found = FALSE;

  for (guint i = 0; i <= order->last; i++)
    {
      const SwoopOrderedMove *move = &order->moves[i];

      strands[i].curve = move->in_order ? find_curve (&joining->moves[i], channel, rank) : NULL;
      found |= strands[i].curve != NULL;
      if (strands[i].curve == NULL && multiplies (channel))
        strands[i].shift.x = 1;
      if (rank == 0 && channel == SWOOP_CHANNEL_POSITION)
        {
          strands[i].shift = move->shift;
          strands[i].blend = move->blend;
        }
      if (rank == 0 && channel == SWOOP_CHANNEL_Z)
        strands[i].blend = move->z_blend;
    }
  if (found)
    g_ptr_array_add (curves, swoop_splice (order, channel, strands, joining->budget));
  return found;
}

void
swoop_join_curves (const SwoopJoining *joining, GPtrArray *curves)
{
  for (SwoopChannel channel = 0; channel < SWOOP_CHANNEL_WIGGLE; channel++)
    {
      guint rank = 0;

      while (join_channel (joining, channel, rank, curves))
        rank++;
    }
}

SwoopCurve *
swoop_join_slot_shift (const SwoopJoining *joining, const SwoopCurve *approach, SwoopVec shift)
{
  const SwoopOrder *order = joining->order;
  g_autofree SwoopStrand *strands = g_new0 (SwoopStrand, order->count);

  strands[0] = (SwoopStrand){ approach, approach ? swoop_vec (0, 0) : shift };
  for (guint i = 1, before = 0; i <= order->last; i++)
    {
      SwoopCourse gap;

      if (!order->moves[i].in_order)
        continue;
      gap = (SwoopCourse){ swoop_strand_get_last (&strands[before], &order->moves[before]) };
      if (swoop_move_begins_here (order->moves[i].actor))
        {
          strands[i].shift = gap.point;
          gap.point = swoop_vec (0, 0);
        }
      strands[i].blend = (SwoopBlend){ order->moves[i].blend.seconds, gap };
      before = i;
    }
  return swoop_splice (order, SWOOP_CHANNEL_POSITION, strands, joining->budget);
}
