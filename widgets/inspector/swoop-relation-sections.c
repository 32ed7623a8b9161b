/* The sections for an actor's parent and aim. */
#include "widgets/inspector/swoop-relation-rows.h"

#include "model/document/swoop-place-keeping.h"
#include "model/keying/swoop-track-edits.h"

#define DEFAULT_AIM_LIMIT 60

static gboolean
rides (const SwoopInspected *inspected)
{
  return inspected->actor->parent.actor_id != 0;
}

/* `detail` is the flag. */
static SwoopValue
get_inherits (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ (inspected->actor->parent.inherit & row->detail) != 0 };
}

static void
set_inherits (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value)
{
  const SwoopInspected *first = swoop_inspected_at (things, 0);

  for (guint i = 0; i < things->len; i++)
    {
      SwoopActor *actor = swoop_inspected_touch_actor (swoop_inspected_at (things, i), draft);

      if (value.number != 0)
        actor->parent.inherit |= row->detail;
      else
        actor->parent.inherit &= ~row->detail;
      actor->gives.parent = swoop_actor_is_move (actor);
    }
  swoop_keep_places (draft, first->previewed->preview, first->time);
}

#define INHERIT_ROW(name, label, flag, help) \
  { \
    &swoop_switch_control, name, label, .get = get_inherits, .set_all = set_inherits, .detail = (flag), \
                                        .tip = (help) \
  }

static const SwoopFormRow parent_rows[] = {
  SWOOP_TARGET_ROWS ("parent", N_ ("Rides on"), SWOOP_RELATION_PARENT, "edit.pick-target::parent",
                     N_ ("Its path is in this actor’s space, and its start counts from this actor’s")),
  INHERIT_ROW ("parent-rotation", N_ ("Turns with it"), SWOOP_INHERIT_ROTATION,
               N_ ("It takes the parent’s rotation")),
  INHERIT_ROW ("parent-scale", N_ ("Scales with it"), SWOOP_INHERIT_SCALE,
               N_ ("It takes the parent’s scale")),
  INHERIT_ROW ("parent-opacity", N_ ("Fades with it"), SWOOP_INHERIT_OPACITY,
               N_ ("It takes the parent’s opacity")),
  { .name = "parent-delay", .member = SWOOP_ACTOR_MEMBER (parent.delay) },
  { NULL },
};

const SwoopSection swoop_parent_section = { SWOOP_PAGE_ACTOR, N_ ("Parent"), rides, parent_rows,
                                            SWOOP_SCOPE_ACTORS };

static gboolean
aims (const SwoopInspected *inspected)
{
  return inspected->actor->aim.actor_id != 0;
}

static void
set_limited (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopAim *aim = &swoop_inspected_touch_actor (inspected, draft)->aim;

  aim->limited = value.number != 0;
  aim->limits = swoop_vec_scale (swoop_vec (-DEFAULT_AIM_LIMIT, DEFAULT_AIM_LIMIT), aim->limited);
}

/* Each limit pushes the other ahead of it. `detail` is 1 for the most. */
static void
set_limit (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopVec *limits = &swoop_inspected_touch_actor (inspected, draft)->aim.limits;

  if (row->detail == 0)
    *limits = swoop_vec (value.number, fmax (limits->y, value.number));
  else
    *limits = swoop_vec (fmin (limits->x, value.number), value.number);
}

static double
get_aim_time (const SwoopInspected *inspected)
{
  return swoop_track_time (inspected->actor, inspected->trip, SWOOP_TRACK_AIM, inspected->time);
}

static SwoopValue
get_strength (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_trip_track_value (inspected->trip, SWOOP_TRACK_AIM, get_aim_time (inspected)) };
}

static void
set_strength (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_track_key (draft, inspected->actor->info.id, SWOOP_TRACK_AIM, get_aim_time (inspected),
                       value.number, TRUE);
}

static const SwoopFormRow aim_rows[] = {
  SWOOP_TARGET_ROWS ("aim", N_ ("Aims at"), SWOOP_RELATION_AIM, "edit.pick-target::aim",
                     N_ ("The actor that it faces")),
  { .name = "aim-delay", .member = SWOOP_ACTOR_MEMBER (aim.delay) },
  { &swoop_switch_control, "aim-limited", N_ ("Limited"), SWOOP_ACTOR_MEMBER (aim.limited),
    .set = set_limited, .tip = N_ ("How far it may turn from the way that it would otherwise face") },
  { .name = "aim-least", N_ ("Anticlockwise limit"), SWOOP_ACTOR_MEMBER (aim.limits.x), .set = set_limit },
  { .name = "aim-most",
    N_ ("Clockwise limit"),
    SWOOP_ACTOR_MEMBER (aim.limits.y),
    .set = set_limit,
    .detail = 1,
    .beside = TRUE },
  { NULL },
};

const SwoopSection swoop_aim_section = { SWOOP_PAGE_ACTOR, N_ ("Aiming"), aims, aim_rows,
                                         SWOOP_SCOPE_ACTORS };

static const SwoopFormRow aim_strength_rows[] = {
  { &swoop_number_control, "aim-strength", N_ ("Aim strength"), .unit = "×", 0, 1, 0.1, .get = get_strength,
    .set = set_strength, .timed = TRUE, .tip = N_ ("Keys how fully it aims at the playhead, from 0 to 1") },
  { NULL },
};

const SwoopSection swoop_aim_strength_section = { SWOOP_PAGE_ACTOR, NULL, aims, aim_strength_rows,
                                                  SWOOP_SCOPE_KEYED };
