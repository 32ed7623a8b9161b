#include "widgets/common/swoop-editor-moves.h"

#include "model/preview/swoop-rehearsal.h"

#include <glib/gi18n.h>

/* Seconds for which playing goes on after a move that is tried. */
#define AFTERMATH 0.5

const SwoopPreviewActor *
swoop_editor_find_keyed_move (SwoopEditor *editor, const SwoopPreviewActor *previewed)
{
  const SwoopSelection *selection = swoop_document_get_selection (swoop_editor_get_document (editor));

  if (!swoop_selection_has (selection, previewed->actor->info.id))
    return previewed;
  return swoop_preview_actor_find_move (previewed, swoop_editor_get_time (editor));
}

const SwoopPreviewActor *
swoop_editor_find_move_apart (SwoopEditor *editor)
{
  const SwoopActor *actor = swoop_editor_get_active_actor (editor);
  const SwoopPreviewActor *move;

  if (actor == NULL || !swoop_actor_is_move (actor))
    return NULL;
  move = swoop_preview_find (swoop_editor_get_preview (editor), actor->info.id);
  return move->problem != NULL || swoop_preview_move_is_in_order (move) ? NULL : move;
}

gboolean
swoop_editor_shows_alone (SwoopEditor *editor, const SwoopPreviewActor *previewed)
{
  return !swoop_actor_is_move (previewed->actor) || previewed == swoop_editor_find_move_apart (editor);
}

gboolean
swoop_editor_touches_moves (SwoopEditor *editor, const SwoopPreviewActor *previewed)
{
  const SwoopSelection *selection = swoop_document_get_selection (swoop_editor_get_document (editor));

  if (swoop_actor_is_move (previewed->actor))
    return swoop_selection_touches (selection, previewed->actor->info.id);
  for (; previewed != NULL; previewed = swoop_preview_move_get_next (previewed))
    if (swoop_selection_touches (selection, previewed->actor->info.id))
      return TRUE;
  return FALSE;
}

/* Through its last lap or, if it is endless, its first. */
static double
measure (const SwoopPreviewActor *move)
{
  double length = swoop_preview_move_get_length (move);

  return isfinite (length) ? length : move->trip->duration;
}

/* On the copies from @first up to @end. */
static void
call_move (SwoopEditor *editor, const SwoopPreviewActor *move, guint first, guint end)
{
  SwoopTelling call = { SWOOP_TELL_CALL, swoop_playback_get_time (swoop_editor_get_playback (editor)),
                        swoop_actor_get_owner_id (move->actor),
                        .move = swoop_actor_get_move_name (move->actor) };
  double length = fmax (measure (move), move->actor->blend);
  guint called = 0;

  for (call.copy = first; call.copy < end; call.copy++)
    called += swoop_preview_tell (swoop_editor_get_preview (editor), call) == SWOOP_OK;
  if (called == 0)
    {
      swoop_editor_notice (editor, _ ("“%s” cannot be called now"), call.move);
      return;
    }
  swoop_editor_play_until (editor, call.time + length + AFTERMATH);
}

void
swoop_editor_try_move (SwoopEditor *editor, guint32 id)
{
  const SwoopPreviewActor *move = swoop_preview_find (swoop_editor_get_preview (editor), id);

  call_move (editor, move, 0, swoop_preview_actor_count_copies (swoop_preview_move_get_owner (move)));
}

/* The first that is on stage and is playing another move, or else copy 0. */
static guint
find_free_copy (const SwoopPreviewActor *move, double time)
{
  const SwoopPreviewActor *player = swoop_preview_move_get_owner (move);

  for (guint copy = 0; copy < swoop_preview_actor_count_copies (player); copy++)
    {
      SwoopPose pose = swoop_preview_actor_copy_pose (player, copy, time);

      if (pose.visible && pose.move != move->index - player->index)
        return copy;
    }
  return 0;
}

void
swoop_editor_try_move_on_one (SwoopEditor *editor, guint32 id)
{
  const SwoopPreviewActor *move = swoop_preview_find (swoop_editor_get_preview (editor), id);
  guint copy = find_free_copy (move, swoop_playback_get_time (swoop_editor_get_playback (editor)));

  call_move (editor, move, copy, copy + 1);
}
