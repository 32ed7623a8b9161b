/* The commands on an actor's moves. Each acts on the active actor or move. */
#pragma once

#include "widgets/commands/swoop-edit-call.h"

/* These leave the pen ready to draw the new move's path. */
void swoop_add_move_command (SwoopEditCall *call);
void swoop_add_move_on_call_command (SwoopEditCall *call);
gboolean swoop_can_add_move (const SwoopScene *scene, const SwoopSelection *selection);

void swoop_try_move_command (SwoopEditCall *call);
void swoop_try_move_on_one_command (SwoopEditCall *call);
void swoop_delete_move_command (SwoopEditCall *call); /* the first move too, without its actor */
void swoop_play_move_earlier_command (SwoopEditCall *call);
void swoop_play_move_later_command (SwoopEditCall *call);
gboolean swoop_has_moves (const SwoopScene *scene, const SwoopSelection *selection);

/* Whether the selection is just one later move, which the list's own commands then reorder. */
gboolean swoop_is_one_move (const SwoopScene *scene, const SwoopSelection *selection);

/* Puts the duplicate of one move, which is the call's result, after its original. */
void swoop_place_duplicated_move (SwoopEditCall *call);

/* Says why swoop_place_move() or its like gave 0. */
void swoop_explain_first_move (SwoopEditor *editor);
