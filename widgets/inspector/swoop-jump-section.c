/* The jump of the leg that arrives at a key. Only its height is saved: the gravity and the launch speed are
 * other ways to give that. */
#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-jump-edits.h"
#include "model/timing/swoop-jumps.h"

#define MAX_RATE 1e12

static gboolean
ends_leg (const SwoopInspected *inspected)
{
  return inspected->key != NULL && inspected->index > 0;
}

static gboolean
jumps (const SwoopInspected *inspected)
{
  return inspected->key->jump.height != 0;
}

static double
get_seconds (const SwoopInspected *inspected)
{
  const SwoopStop *to = swoop_stop (inspected->trip->stops, inspected->index);

  return to->arrive - to[-1].leave;
}

static gboolean
flies (const SwoopInspected *inspected)
{
  return jumps (inspected) && get_seconds (inspected) >= SWOOP_INSTANT;
}

static gboolean
has_no_time (const SwoopInspected *inspected)
{
  return jumps (inspected) && !flies (inspected);
}

static void
set_height (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_key_set_jump_height (swoop_inspected_touch (inspected, draft, SWOOP_OF_KEY), value.number);
}

static SwoopValue
get_gravity (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_jump_gravity (inspected->key->jump.height, get_seconds (inspected)) };
}

static void
set_gravity (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  value.number = swoop_jump_height_for_gravity (value.number, get_seconds (inspected));
  set_height (draft, inspected, row, value);
}

static SwoopValue
get_launch_speed (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_jump_launch_speed (inspected->key->jump.height, get_seconds (inspected)) };
}

static void
set_launch_speed (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row,
                  SwoopValue value)
{
  value.number = swoop_jump_height_for_launch_speed (value.number, get_seconds (inspected));
  set_height (draft, inspected, row, value);
}

static SwoopValue
ask_for_time (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .text = _ ("This leg takes no time. Give it a duration to see the jump") };
}

static const SwoopFormRow rows[] = {
  { .name = "jump-height", .member = SWOOP_KEY_MEMBER (jump.height), .set = set_height },
  { &swoop_number_control, "jump-gravity", N_ ("Gravity"), .unit = N_ ("px/s²"), .min = -MAX_RATE,
    .max = MAX_RATE, .step = 10, .applies = flies, .get = get_gravity, .set = set_gravity,
    .tip = N_ ("Type your game’s gravity, and the height changes to suit") },
  { &swoop_number_control, "jump-launch-speed", N_ ("Launch speed"), .unit = N_ ("px/s"), .min = -MAX_RATE,
    .max = MAX_RATE, .step = 10, .applies = flies, .get = get_launch_speed, .set = set_launch_speed,
    .tip = N_ ("How fast it leaves the path. The height changes to suit") },
  { .name = "jump-axis", .member = SWOOP_KEY_MEMBER (jump.axis), .applies = jumps },
  { &swoop_note_control, "jump-note", .applies = has_no_time, .get = ask_for_time },
  { NULL },
};

const SwoopSection swoop_jump_section = { SWOOP_PAGE_KEY, NULL, ends_leg, rows, SWOOP_SCOPE_KEYS };
