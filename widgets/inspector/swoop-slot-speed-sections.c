/* How fast copies really go as they peel off to their slots, beside the speeds that are set. */
#include "widgets/inspector/swoop-sections.h"

#include "model/timing/swoop-slots.h"

static const SwoopOutline *
get_outline (const SwoopInspected *inspected)
{
  const SwoopPath *path = swoop_scene_find_path (inspected->scene, inspected->actor->path_id);

  return path ? swoop_path_get_outline (path) : NULL;
}

static gboolean
goes_to_slots (const SwoopInspected *inspected)
{
  return inspected->actor != NULL &&
         swoop_trip_goes_to_slots (inspected->trip, inspected->actor, get_outline (inspected));
}

static gboolean
ends_approach_leg (const SwoopInspected *inspected)
{
  return inspected->key != NULL && goes_to_slots (inspected) &&
         inspected->index == swoop_trip_find_approach_leg (inspected->trip);
}

static SwoopValue
get_top_speed (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  SwoopSlotSpeeds peak =
      swoop_slot_speeds_at_peak (inspected->trip, inspected->actor, get_outline (inspected));

  /* Translators: a speed, and the number of the copy that reaches it. */
  return swoop_print_value (_ ("%.0f px/s (copy %u)"), peak.fastest, peak.fastest_copy);
}

#define TOP_SPEED_ROW(name) \
  { \
    &swoop_readout_control, name, N_ ("Top speed"), \
        .get = get_top_speed, \
        .tip = N_ ("A copy keeps the last leg’s timing, so it goes faster to a slot that is further away") \
  }

static const SwoopFormRow actor_rows[] = { TOP_SPEED_ROW ("slots-top-speed"), { NULL } };
static const SwoopFormRow key_rows[] = { TOP_SPEED_ROW ("key-top-speed"), { NULL } };

const SwoopSection swoop_slot_speed_section = { SWOOP_PAGE_ACTOR, NULL, goes_to_slots, actor_rows,
                                                SWOOP_SCOPE_OWNERS };
const SwoopSection swoop_key_slot_speed_section = { SWOOP_PAGE_KEY, NULL, ends_approach_leg, key_rows,
                                                    SWOOP_SCOPE_KEYS };
