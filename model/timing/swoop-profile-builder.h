/* Turns the speeds of a plan into time. */
#pragma once

#include "model/scene/swoop-speed-profile.h"
#include "model/timing/swoop-speed-plan.h"

/* The fastest motion over @plan: exact on the straight, and good to about 1e-6 px in bends. Once @budget is
 * spent it is only coarse. */
SwoopSpeedProfile *swoop_build_speed_profile (const SwoopSpeedPlan *plan, SwoopBudget *budget);
