/* The C driver's answers to the commands of telling.js. */
#pragma once

#include "swoop.h"

#include <glib.h>

typedef struct
{
  const SwoopMotion *motion;
  SwoopPlayer *player;
  int only_copy; /* whose events the player gives, or -1 */
  const double *numbers;
  guint count;
} Question;

/* For a new player: what the other runtimes' have by themselves. */
void give_memory (SwoopPlayer *player);

void answer_telling (const Question *question, const char *command);
