#include "model/compiler/swoop-move-rules.h"

#include "model/compiler/swoop-fineness.h"
#include "model/compiler/swoop-insert-pauses.h"
#include "model/compiler/swoop-key-visits.h"
#include "model/compiler/swoop-splice.h"
#include "model/compiler/swoop-travel.h"
#include "model/timing/swoop-slots.h"

/* The most that 3s² − 2s³ rises for each unit of s. */
#define STEEPEST_WEIGHT 1.5

static const char *const track_curves[SWOOP_N_TRACKS] = {
  [SWOOP_TRACK_AIM] = "aim",          [SWOOP_TRACK_WIGGLE] = SWOOP_WIGGLE_STRENGTH,
  [SWOOP_TRACK_TINT_RED] = "tint_r",  [SWOOP_TRACK_TINT_GREEN] = "tint_g",
  [SWOOP_TRACK_TINT_BLUE] = "tint_b",
};

const char *
swoop_name_extra_track (const SwoopActor *actor, SwoopTrackKind kind)
{
  if (kind == SWOOP_TRACK_AIM && actor->aim.actor_id == 0)
    return NULL;
  if (kind == SWOOP_TRACK_WIGGLE && actor->wiggle.amount == 0)
    return NULL;
  return track_curves[kind];
}

double
swoop_track_per_pixel (const SwoopActor *actor, SwoopTrackKind kind)
{
  if (kind == SWOOP_TRACK_AIM)
    return SWOOP_DEGREES_PER_PIXEL / 360;
  if (kind == SWOOP_TRACK_WIGGLE)
    return 1 / fmax (G_SQRT2 * actor->wiggle.amount, 1);
  return swoop_track_infos[kind].unit->per_pixel;
}

void
swoop_rules_add_curve (SwoopRules *rules, const char *name, SwoopCurve *curve)
{
  SwoopNamedCurve named = { name, curve };

  curve->channel = SWOOP_CHANNEL_X;
  SWOOP_LIST_ADD (rules->curves, named);
}

int
swoop_rules_find_curve (const SwoopRules *rules, const char *name)
{
  for (guint i = 0; i < swoop_list_length (rules->curves); i++)
    if (g_str_equal (g_array_index (rules->curves, SwoopNamedCurve, i).name, name))
      return (int) i;
  return -1;
}

const SwoopCurve *
swoop_rules_get_curve (const SwoopRules *rules, const char *name)
{
  int index = swoop_rules_find_curve (rules, name);

  return index < 0 ? NULL : g_array_index (rules->curves, SwoopNamedCurve, index).curve;
}

/* With no key marked `slot`, the copies go to their slots over the first move's last leg that moves. */
static guint
find_first_slot_key (const SwoopFitting *fitting)
{
  const SwoopActor *actor = fitting->actor;

  if (swoop_actor_marks_slots (actor) || swoop_actor_is_move (actor) || actor->copies.slots->len == 0)
    return G_MAXUINT;
  return swoop_trip_find_approach_leg (fitting->trip);
}

/* Where the facing does not show the way that the path leads. */
static gboolean
add_heading (SwoopRules *rules, const SwoopFitting *fitting, double tolerance)
{
  const SwoopActor *actor = fitting->actor;
  SwoopCurve *heading;

  if (actor->orient == SWOOP_ORIENT_NONE || (actor->orient == SWOOP_ORIENT_PATH && actor->turn_rate == 0))
    return TRUE;
  heading = swoop_fit_heading (fitting, SWOOP_ORIENT_PATH, tolerance * SWOOP_DEGREES_PER_PIXEL);
  if (heading == NULL)
    return FALSE;
  swoop_curve_insert_pauses (heading, fitting->trip);
  swoop_rules_add_curve (rules, "heading", heading);
  return TRUE;
}

gboolean
swoop_fit_shifts (SwoopRules *rules, const SwoopFitting *fitting, double tolerance)
{
  g_autoptr (GArray) visits = NULL;
  guint first_slot_key;

  if (!swoop_actor_has_shifts (fitting->actor))
    return TRUE;
  visits = g_array_new (FALSE, FALSE, sizeof (SwoopKeyVisit));
  first_slot_key = find_first_slot_key (fitting);
  swoop_rules_add_curve (
      rules, "leg",
      swoop_list_key_visits (fitting, tolerance / (STEEPEST_WEIGHT * SWOOP_USUAL_SHIFT), visits));
  for (guint i = 0; i < visits->len; i++)
    {
      const SwoopKeyVisit *visit = &g_array_index (visits, SwoopKeyVisit, i);
      const SwoopKey *key = swoop_actor_key (fitting->actor, visit->key);
      gboolean locks = key->lock && key->to_id != 0;
      SwoopCompiledShift shift = {
        .key = visit->point,
        .length = visit->length,
        .read = locks ? visit->read : 0,
        .lock = locks,
        .slot = key->to_id == 0 && (key->slot || visit->key >= first_slot_key),
        .source_key = visit->key,
      };

      SWOOP_LIST_ADD (rules->shifts, shift);
    }
  return swoop_budget_expect (fitting->budget, 0) && add_heading (rules, fitting, tolerance);
}

/* A move without that curve gives @rest. */
static void
join_curve (const SwoopJoining *joining, const char *name, double rest, SwoopRules *rules)
{
  const SwoopOrder *order = joining->order;
  g_autofree SwoopStrand *strands = g_new0 (SwoopStrand, order->count);
  gboolean found = FALSE;

  for (guint i = 0; i <= order->last; i++)
    if (order->moves[i].in_order)
      {
        strands[i].curve = swoop_rules_get_curve (&joining->moves[i].compiled->detail.rules, name);
        strands[i].shift.x = strands[i].curve ? 0 : rest;
        found |= strands[i].curve != NULL;
      }
  if (found)
    swoop_rules_add_curve (rules, name, swoop_splice (order, SWOOP_CHANNEL_X, strands, joining->budget));
}

void
swoop_join_rules (const SwoopJoining *joining, SwoopRules *rules)
{
  const SwoopRules *first = &joining->moves[0].compiled->detail.rules;

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    if (track_curves[kind] != NULL)
      join_curve (joining, track_curves[kind], swoop_track_infos[kind].rest, rules);
  if (joining->order->last > 0 || first->shifts == NULL)
    return;
  rules->shifts = g_array_copy (first->shifts);
  join_curve (joining, "leg", 0, rules);
  join_curve (joining, "heading", 0, rules);
}

gboolean
swoop_rules_accept (SwoopRules *rules, const char *name, GError **error)
{
  for (guint i = 0; i < swoop_list_length (rules->curves); i++)
    if (!swoop_curve_accept (g_array_index (rules->curves, SwoopNamedCurve, i).curve, name, error))
      return FALSE;
  return TRUE;
}
