#include "model/preview/swoop-rehearsal.h"

#include "model/preview/swoop-frame-poses.h"

/* A position with no step comes this many seconds after the one that it replaces. */
#define LEAST_STEP 1e-7

/* A position may hold the one before it in place, and the runtime wants room for two at any time. */
#define NOTES_PER_TELLING 2
#define SPARE_NOTES 4

/* A player's notes hold indices, and what it worked out from one motion. So the tellings are kept, and a new
 * player hears them all again after an edit or a rewind. */
struct SwoopRehearsal
{
  GArray *tellings; /* SwoopTelling, in order of time */
  SwoopPlayer player;
  SwoopNote *notes;
  guint capacity;
};

static const SwoopTelling *
get_telling (const GArray *tellings, guint index)
{
  return &g_array_index (tellings, SwoopTelling, index);
}

static const SwoopTelling *
find_last_position (const GArray *tellings, guint32 actor_id)
{
  for (guint i = tellings->len; i-- > 0;)
    if (get_telling (tellings, i)->kind == SWOOP_TELL_POSITION &&
        get_telling (tellings, i)->actor_id == actor_id)
      return get_telling (tellings, i);
  return NULL;
}

static SwoopResult
give_position (SwoopRehearsal *rehearsal, int actor, const SwoopTelling *telling)
{
  const SwoopTelling *last = find_last_position (rehearsal->tellings, telling->actor_id);
  double since = telling->time - fmax (telling->step, LEAST_STEP);

  if (!isfinite (swoop_vec_length (telling->position)))
    return SWOOP_BAD_NUMBER;
  if (last != NULL && last->time < since)
    swoop_player_set_position_at (&rehearsal->player, actor, since, last->position.x, last->position.y);
  return swoop_player_set_position_at (&rehearsal->player, actor, telling->time, telling->position.x,
                                       telling->position.y);
}

static SwoopResult
tell_player (SwoopRehearsal *rehearsal, int actor, const SwoopTelling *telling)
{
  SwoopResult result;

  if (telling->kind == SWOOP_TELL_POSITION)
    return give_position (rehearsal, actor, telling);
  result = swoop_player_seek (&rehearsal->player, telling->time);
  if (result != SWOOP_OK)
    return result;
  if (telling->kind == SWOOP_TELL_STOP)
    return swoop_player_stop (&rehearsal->player, actor, (int) telling->copy);
  return swoop_player_call (&rehearsal->player, actor, (int) telling->copy, telling->move, &telling->how);
}

/* The rehearsal must have room for it. It is kept if the player takes it. */
static SwoopResult
hear (SwoopPreview *preview, const SwoopTelling *telling)
{
  SwoopRehearsal *rehearsal = preview->rehearsal;
  const SwoopPreviewActor *previewed = swoop_preview_find (preview, telling->actor_id);
  SwoopMotion motion = swoop_preview_get_motion (preview);
  SwoopResult result;

  if (previewed == NULL || swoop_actor_is_move (previewed->actor))
    return SWOOP_NO_SUCH_ITEM;
  rehearsal->player.motion = &motion;
  result = tell_player (rehearsal, previewed->index, telling);
  rehearsal->player.motion = NULL;
  if (result == SWOOP_OK)
    g_array_append_vals (rehearsal->tellings, telling, 1);
  return result;
}

static guint
count_notes (guint tellings)
{
  return NOTES_PER_TELLING * tellings + SPARE_NOTES;
}

/* Begins again, with the first @count of what @heard was told, and room for as much again. */
static void
rehearse (SwoopPreview *preview, const SwoopRehearsal *heard, guint count)
{
  SwoopRehearsal *before = preview->rehearsal, *rehearsal = g_new (SwoopRehearsal, 1);
  SwoopMotion motion = swoop_preview_get_motion (preview);

  rehearsal->tellings = g_array_new (FALSE, FALSE, sizeof (SwoopTelling));
  rehearsal->capacity = 2 * count_notes (count);
  rehearsal->notes = g_new (SwoopNote, rehearsal->capacity);
  swoop_player_init (&rehearsal->player, &motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&rehearsal->player, rehearsal->notes, (int) rehearsal->capacity, INFINITY);
  rehearsal->player.motion = NULL;
  preview->rehearsal = rehearsal;
  for (guint i = 0; i < count; i++)
    hear (preview, get_telling (heard->tellings, i));
  g_clear_pointer (&before, swoop_rehearsal_free);
}

static void
finish_change (SwoopPreview *preview)
{
  if (preview->rehearsal->tellings->len == 0)
    g_clear_pointer (&preview->rehearsal, swoop_rehearsal_free);
  g_clear_pointer (&preview->frame, swoop_frame_poses_free);
}

static guint
count_tellings (const SwoopPreview *preview)
{
  return preview->rehearsal ? preview->rehearsal->tellings->len : 0;
}

gboolean
swoop_preview_rewind (const SwoopPreview *lent, double time)
{
  SwoopPreview *preview = (SwoopPreview *) lent;
  guint kept = count_tellings (preview);

  while (kept > 0 && get_telling (preview->rehearsal->tellings, kept - 1)->time > time)
    kept--;
  if (kept == count_tellings (preview))
    return FALSE;
  rehearse (preview, preview->rehearsal, kept);
  finish_change (preview);
  return TRUE;
}

SwoopResult
swoop_preview_tell (const SwoopPreview *lent, SwoopTelling telling)
{
  SwoopPreview *preview = (SwoopPreview *) lent;
  SwoopResult result;

  swoop_preview_rewind (preview, telling.time);
  if (preview->rehearsal == NULL || count_notes (count_tellings (preview) + 1) > preview->rehearsal->capacity)
    rehearse (preview, preview->rehearsal, count_tellings (preview));
  result = hear (preview, &telling);
  finish_change (preview);
  return result;
}

SwoopPlayer
swoop_preview_get_player (const SwoopPreview *preview, double time, SwoopMotion *motion)
{
  SwoopPlayer player;

  *motion = swoop_preview_get_motion (preview);
  if (preview->rehearsal != NULL)
    player = preview->rehearsal->player;
  else
    swoop_player_init (&player, motion, SWOOP_ALL_ACTORS);
  player.motion = motion;
  player.time = time; /* a seek would undo the later notes, which it shares */
  player.step_from = time;
  return player;
}

void
swoop_preview_inherit_rehearsal (SwoopPreview *preview, const SwoopPreview *old)
{
  rehearse (preview, old->rehearsal, count_tellings (old));
  finish_change (preview);
}

void
swoop_rehearsal_free (SwoopRehearsal *rehearsal)
{
  g_array_unref (rehearsal->tellings);
  g_free (rehearsal->notes);
  g_free (rehearsal);
}
