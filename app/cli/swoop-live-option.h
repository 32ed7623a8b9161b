/* The option --live, which stands in for a game that gives its live actors' positions. */
#pragma once

#include "app/cli/swoop-cli.h"

/* For a command's `prepare`. */
void swoop_live_option_add (GOptionContext *context);

typedef struct
{
  SwoopPlayer player; /* it knows all the positions from the start, so ask it for any time */
  SwoopNote *notes;
} SwoopLivePlayer;

/* Gives @live, which is zeroed, a player of @motion that has been told what the option says. Reports errors
 * and warnings itself, about the project @file. */
SwoopExit swoop_live_player_start (SwoopLivePlayer *live, const char *file, const SwoopMotion *motion);
void swoop_live_player_clear (SwoopLivePlayer *live);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwoopLivePlayer, swoop_live_player_clear)
