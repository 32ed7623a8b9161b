/* The editor in a game's place: it tells a preview where live actors are, and calls moves. Every pose and
 * event that the preview gives then follows from that, and a preview made from it is told the same.
 *
 * None of this changes what was compiled, so it may be done to a preview that is only lent. */
#pragma once

#include "model/preview/swoop-preview.h"

typedef enum
{
  SWOOP_TELL_POSITION,
  SWOOP_TELL_CALL,
  SWOOP_TELL_STOP,
} SwoopTellingKind;

typedef struct
{
  SwoopTellingKind kind;
  double time;      /* the scene's */
  guint32 actor_id; /* not a move's */
  /* Of a position: */
  SwoopVec position; /* on the stage */
  double step;       /* the seconds since the frame before, until which it stays where it was */
  /* Of a call or a stop: */
  guint copy;
  const char *move; /* interned: its name */
  SwoopCall how;
} SwoopTelling;

/* First undoes whatever was told after its time. */
SwoopResult swoop_preview_tell (const SwoopPreview *lent, SwoopTelling telling);

/* Undoes what was told after @time, so all of it for -INFINITY. Call it when the playhead goes back. Returns
 * whether there was any. */
gboolean swoop_preview_rewind (const SwoopPreview *lent, double time);

static inline gboolean
swoop_preview_is_told (const SwoopPreview *preview)
{
  return preview->rehearsal != NULL;
}

/* A player of the whole scene that has been told all that, and stands at @time. Only read from it. It points
 * to
 * @motion, which this fills, and lasts as long as that and until the preview is next told or rewound. */
SwoopPlayer swoop_preview_get_player (const SwoopPreview *preview, double time, SwoopMotion *motion);

/* For the preview itself. The first passes over what no longer applies. */
void swoop_preview_inherit_rehearsal (SwoopPreview *preview, const SwoopPreview *old);
void swoop_rehearsal_free (SwoopRehearsal *rehearsal);
