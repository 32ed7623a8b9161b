/* What a stretch does to an actor besides moving its selected keys. */
#pragma once

#include "model/keying/swoop-schedule.h"
#include "model/scene/swoop-selection.h"

/* Whether a stretch takes the actor as a whole: every key on its path is selected or, if it has under two of
 * those, every track key and event as well. */
gboolean swoop_stretches_whole (const SwoopActor *actor, const SwoopSelection *selection);

/* The schedule's visits have been stretched exactly. This snaps those that moved to multiples of @grain in
 * the scene's time, and their waits to multiples of it, keeping them a @frame apart. With @ripple, the keys
 * that are not selected follow. */
void swoop_snap_stretched_visits (SwoopSchedule *schedule, const SwoopSelection *selection, double grain,
                                  double frame, gboolean ripple);

/* Lets the stretched legs that go by a speed go on doing so, and returns the speed that the actor needs for
 * that. It changes only if all the legs that use it are stretched together; the keys between them then shift
 * to suit it. */
double swoop_stretch_speeds (SwoopSchedule *schedule, const SwoopSelection *selection);

/* Makes the copies' interval, the turns and the wiggle take @factor times as long. */
void swoop_stretch_rates (SwoopActor *actor, double factor, double grain);

/* Before that, if the actor's keys were stretched by about @factor: changes the speeds of its governed legs,
 * so that they stay governed. @actor is the draft's. Returns the exact factor that its rates then need. */
double swoop_stretch_limits (SwoopSchedule *schedule, SwoopActor *actor, double factor);
