/* The speeds that an actor's limits allow along one leg. They are held as squares, since at a steady
 * acceleration the square changes evenly with the way. */
#pragma once

#include "model/timing/swoop-budget.h"

/* A part of one span over which one rule holds. */
typedef struct
{
  gint64 span;
  double from, to;    /* parameters of the span's cubic, in the order of travel */
  double start, end;  /* pixels from the beginning of the leg */
  double first, last; /* the most that the speed's square can be at those two places */
  gboolean curbs;     /* whether the actor can keep to the bend's limit here, which is under its speed */
} SwoopStretch;

typedef struct
{
  const SwoopOutline *outline;
  double from, to;   /* distances */
  double top;        /* the square of the leg's speed */
  double gain;       /* the most that the square can change in a pixel; it may be infinite */
  double cornering;  /* 0 for no limit */
  GArray *stretches; /* SwoopStretch, at least one */
} SwoopSpeedPlan;

/* For a leg of some length. Its two ends are left free. NULL if it would overrun @budget. */
SwoopSpeedPlan *swoop_speed_plan_new (const SwoopActor *actor, const SwoopOutline *outline, double from,
                                      double to, double speed, SwoopBudget *budget);
void swoop_speed_plan_free (SwoopSpeedPlan *plan);

static inline SwoopStretch *
swoop_speed_plan_stretch (const SwoopSpeedPlan *plan, guint index)
{
  return &g_array_index (plan->stretches, SwoopStretch, index);
}

static inline SwoopStretch *
swoop_speed_plan_last_stretch (const SwoopSpeedPlan *plan)
{
  return swoop_speed_plan_stretch (plan, plan->stretches->len - 1);
}

/* Lowers the speeds until their squares at the ends are at most @first and @last. */
void swoop_speed_plan_limit_ends (SwoopSpeedPlan *plan, double first, double last);

/* The pixels from the beginning of the leg to the parameter @t of a stretch. */
double swoop_speed_plan_way (const SwoopSpeedPlan *plan, const SwoopStretch *stretch, double t);

/* Whether @actor must be at rest to turn from one heading to another on the spot. */
gboolean swoop_actor_stops_for_turn (const SwoopActor *actor, double before, double after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopSpeedPlan, swoop_speed_plan_free)
