/* Which of an actor's moves the editor is dealing with. */
#pragma once

#include "model/preview/swoop-preview-moves.h"
#include "widgets/common/swoop-editor.h"

/* The move that an edit at the playhead goes to. For an actor that is selected as a whole, that is the one
 * which plays then; otherwise it is @previewed. */
const SwoopPreviewActor *swoop_editor_find_keyed_move (SwoopEditor *editor,
                                                       const SwoopPreviewActor *previewed);

/* The active actor if it is a move that only a call reaches, or NULL. The canvas shows it playing alone. */
const SwoopPreviewActor *swoop_editor_find_move_apart (SwoopEditor *editor);

/* Whether it stands on the canvas by itself: it is no later move, or is that one. */
gboolean swoop_editor_shows_alone (SwoopEditor *editor, const SwoopPreviewActor *previewed);

/* Whether the selection touches it or, if it is an actor, any of its moves. */
gboolean swoop_editor_touches_moves (SwoopEditor *editor, const SwoopPreviewActor *previewed);

/* Calls the move on every copy at the playhead, as a game would, and plays. */
void swoop_editor_try_move (SwoopEditor *editor, guint32 id);

/* The same on one copy. Each time, it takes one that is not playing that move yet. */
void swoop_editor_try_move_on_one (SwoopEditor *editor, guint32 id);
