#include "model/preview/swoop-preview-moves.h"

#include "model/timing/swoop-trip-ends.h"

/* In seconds. A move has begun at its start, however that was rounded. */
#define SLACK 1e-6

const SwoopPreviewActor *
swoop_preview_move_get_owner (const SwoopPreviewActor *move)
{
  while (swoop_actor_is_move (move->actor))
    move = swoop_preview_actor (move->preview, (guint) move->index - 1);
  return move;
}

const SwoopPreviewActor *
swoop_preview_move_get_next (const SwoopPreviewActor *move)
{
  guint index = (guint) move->index + 1;

  if (index == swoop_preview_count_played (move->preview) ||
      !swoop_actor_is_move (swoop_preview_actor (move->preview, index)->actor))
    return NULL;
  return swoop_preview_actor (move->preview, index);
}

const SwoopPreviewActor *
swoop_preview_move_get_successor (const SwoopPreviewActor *move)
{
  const SwoopPreviewActor *next = swoop_preview_move_get_next (move);

  while (next != NULL && next->actor->on_call)
    next = swoop_preview_move_get_next (next);
  return next != NULL && isfinite (swoop_preview_move_get_length (move)) ? next : NULL;
}

gboolean
swoop_preview_actor_has_moves (const SwoopPreviewActor *previewed)
{
  return !swoop_actor_is_move (previewed->actor) && swoop_preview_move_get_next (previewed) != NULL;
}

double
swoop_preview_move_get_length (const SwoopPreviewActor *move)
{
  return swoop_trip_measure (move->trip, move->actor);
}

gboolean
swoop_preview_move_is_in_order (const SwoopPreviewActor *move)
{
  const SwoopPreviewActor *played = swoop_preview_move_get_owner (move);

  while (played != NULL && played != move)
    played = swoop_preview_move_get_successor (played);
  return played != NULL;
}

const SwoopPreviewActor *
swoop_preview_actor_find_move (const SwoopPreviewActor *previewed, double time)
{
  const SwoopPreviewActor *found = previewed;

  if (swoop_actor_is_move (previewed->actor))
    return previewed;
  for (const SwoopPreviewActor *move = swoop_preview_move_get_successor (previewed);
       move != NULL && swoop_actor_own_time (move->actor, time) >= -SLACK;
       move = swoop_preview_move_get_successor (move))
    found = move;
  return found;
}
