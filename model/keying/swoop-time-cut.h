/* Insert Time and Remove Time. docs/time.md has the rules.
 *
 * What begins at or after the cut moves, and an actor that is under way there pauses, or jumps over the time
 * that is removed: by its keys where they can say that exactly, and otherwise by a hold. The notes name what
 * was left alone or lost. Validation refuses a draft that passes a limit. */
#pragma once

#include "model/keying/swoop-cut-notes.h"
#include "model/scene/swoop-selection.h"

/* @time is the scene's, and @seconds is positive. @selection has whole actors, groups, instances and markers.
 * If it is NULL, all take part, and so do the stage's duration and beats. */
SwoopCutNotes *swoop_insert_time (SwoopScene *draft, const SwoopSelection *selection, double time,
                                  double seconds);
SwoopCutNotes *swoop_remove_time (SwoopScene *draft, const SwoopSelection *selection, double time,
                                  double seconds);
