/* The fields of an actor, its moves, its copies and its wiggle. */
#include "model/base/swoop-error.h"
#include "model/base/swoop-number.h"
#include "model/scene/swoop-actor.h"
#include "model/scene/swoop-field-tables.h"

static const SwoopField slot = { .type = SWOOP_FIELD_PAIR, SWOOP_COORDINATE (NULL) };

static const SwoopField copies_rows[] = {
  { "count", N_ ("Count"), SWOOP_COUNT_FIELD (SwoopCopies, count), .fallback = 1, .min = 1,
    .max = SWOOP_MAX_COPIES, .about = "Before mirroring" },
  { "interval", N_ ("Interval"), SWOOP_NUMBER_FIELD (SwoopCopies, interval),
    SWOOP_SECONDS (-SWOOP_MAX_SECONDS), .tip = N_ ("How much later each copy starts") },
  { "offset", N_ ("Offset"), SWOOP_PAIR_FIELD (SwoopCopies, offset), SWOOP_COORDINATE (NULL),
    .about = "From one copy to the next" },
  { "mirror", N_ ("Mirror’s axis"), SWOOP_NUMBER_FIELD (SwoopCopies, mirror),
    SWOOP_GIVEN_IF (SwoopCopies, mirrored), SWOOP_COORDINATE ("X"),
    .about = "The x of an axis in which each copy has a twin" },
  { "slots", SWOOP_LIST_FIELD (SwoopCopies, slots, SWOOP_MAX_SLOTS), .entry = &slot,
    .about = "Each copy's final point, twins last" },
};

static gboolean
check_spread (gconstpointer record, GError **error)
{
  const SwoopCopies *copies = record;

  if (fabs (copies->interval) * (copies->count - 1) > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("interval: the copies are spread over more than the limit of %s seconds"),
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  return TRUE;
}

const SwoopFieldTable swoop_copies_fields = {
  SWOOP_TABLE ("copies", SwoopCopies, copies_rows, extra),
  .short_key = "count",
  .check = check_spread,
};

static const SwoopField wiggle_rows[] = {
  { "amount", N_ ("Amount"), SWOOP_NUMBER_FIELD (SwoopWiggle, amount), SWOOP_PIXELS (0), .blank = N_ ("None"),
    .tip = N_ ("Smooth noise of at most this much on each axis") },
  { "frequency", N_ ("Frequency"), SWOOP_NUMBER_FIELD (SwoopWiggle, frequency),
    .fallback = SWOOP_DEFAULT_WIGGLE_FREQUENCY, .min = SWOOP_MIN_WIGGLE_FREQUENCY,
    .max = SWOOP_MAX_WIGGLE_FREQUENCY, .unit = N_ ("Hz"), .step = 0.1, .about = "Random points a second",
    .tip = N_ ("How quickly it wanders") },
  { "seed", N_ ("Seed"), SWOOP_COUNT_FIELD (SwoopWiggle, seed), .max = G_MAXINT,
    .tip = N_ ("Another number gives another wiggle") },
};

const SwoopFieldTable swoop_wiggle_fields = { SWOOP_TABLE ("wiggle", SwoopWiggle, wiggle_rows, extra) };

static double
get_last_key (gconstpointer record)
{
  const SwoopActor *actor = record;

  return MAX (actor->keys->len, 1) - 1;
}

static void
fill_default_keys (gpointer actor, const SwoopPath *path)
{
  if (path != NULL)
    swoop_actor_follow (actor, path);
}

static gboolean
has_default_keys (gconstpointer actor, const SwoopPath *path)
{
  return path == NULL || swoop_actor_has_default_keys (actor, path);
}

const char *const swoop_repeat_names[] = { "once", "loop", "ping-pong", NULL };
static const char *const repeat_labels[] = { N_ ("Once"), N_ ("Loop"), N_ ("Ping-pong"), NULL };
static const char *const orient_names[] = { "path", "flip", "none", NULL };
static const char *const orient_labels[] = { N_ ("Along the path"), N_ ("Flip left and right"),
                                             N_ ("Never turn"), NULL };

/* clang-format off */
/* What the rows of an actor and of a move have in common. */
#define PATH \
  "path", N_ ("Path"), SWOOP_REFERENCE_FIELD (SwoopActor, path_id, SWOOP_ITEM_PATH), \
  .reference_flags = SWOOP_REFERENCE_NEEDS | SWOOP_REFERENCE_BELONGS, .about = "The name of the path that it follows"
#define POSITION_X \
  "x", N_ ("Position X"), SWOOP_NUMBER_FIELD (SwoopActor, position.x), SWOOP_COORDINATE ("X"), \
  .about = "Where it stands without a path"
#define POSITION_Y \
  "y", N_ ("Position Y"), SWOOP_NUMBER_FIELD (SwoopActor, position.y), SWOOP_COORDINATE ("Y"), \
  .about = "Where it stands without a path"
#define SPEED \
  "speed", N_ ("Speed"), SWOOP_NUMBER_FIELD (SwoopActor, speed), .fallback = SWOOP_DEFAULT_SPEED, SWOOP_SPEED, \
  .about = "Pixels a second"
#define REPEAT \
  "repeat", N_ ("Repeat"), SWOOP_CHOICE_FIELD (SwoopActor, repeat, swoop_repeat_names), \
  .choice_labels = repeat_labels, .about = "What happens at the end"
#define LOOP_FROM \
  "loop_from", N_ ("From key"), SWOOP_COUNT_FIELD (SwoopActor, loop_from), .max = SWOOP_MAX_KEYS - 1, \
  .get_max = get_last_key, .tip = N_ ("The key that repeats return to; the legs before it play once")
#define TIMES \
  "times", N_ ("Times"), SWOOP_COUNT_FIELD (SwoopActor, times), .max = SWOOP_MAX_TIMES, SWOOP_OPTIONAL_FEATURE, \
  .blank = N_ ("Endless"), .about = "How many cycles it plays if it repeats; 0 is endless", \
  .tip = N_ ("How many cycles it plays")
#define ORIENT \
  "orient", N_ ("Face"), SWOOP_CHOICE_FIELD (SwoopActor, orient, orient_names), .choice_labels = orient_labels, \
  .about = "How it turns"
#define ACCELERATION_RANGE \
  .min = SWOOP_MIN_ACCELERATION, .max = SWOOP_MAX_ACCELERATION, .zero_too = TRUE, .unit = N_ ("px/s²"), \
  .step = 10, .blank = N_ ("No limit"), SWOOP_OPTIONAL_FEATURE
#define ACCELERATION \
  "acceleration", N_ ("Acceleration"), SWOOP_NUMBER_FIELD (SwoopActor, acceleration), ACCELERATION_RANGE, \
  .tip = N_ ("How quickly it may speed up and brake")
#define CORNERING \
  "cornering", N_ ("Cornering"), SWOOP_NUMBER_FIELD (SwoopActor, cornering), ACCELERATION_RANGE, \
  .tip = N_ ("The most sideways acceleration, which makes it slow down for bends")
#define PARENT \
  "parent", SWOOP_RECORD_FIELD (SwoopActor, parent, swoop_parent_fields), .or_false = TRUE, SWOOP_OPTIONAL_FEATURE, \
  .about = "The actor in whose space it moves"
#define AIM \
  "aim", SWOOP_RECORD_FIELD (SwoopActor, aim, swoop_aim_fields), .or_false = TRUE, SWOOP_OPTIONAL_FEATURE, \
  .about = "The actor that it faces"
#define KEYS \
  "keys", SWOOP_LIST_FIELD (SwoopActor, keys, SWOOP_MAX_KEYS), SWOOP_ENTRIES (swoop_key_fields), \
  .fill_default = fill_default_keys, .has_default = has_default_keys
#define TRACKS \
  "tracks", .type = SWOOP_FIELD_RECORD, .offset = offsetof (SwoopActor, tracks), .get_table = swoop_get_tracks_fields
#define EVENTS \
  "events", SWOOP_LIST_FIELD (SwoopActor, events, SWOOP_MAX_EVENTS), SWOOP_ENTRIES (swoop_event_fields)
#define THEN \
  "then", SWOOP_REFERENCE_FIELD (SwoopActor, then_id, SWOOP_ITEM_ACTOR), .names_move = TRUE, \
  .reference_flags = SWOOP_REFERENCE_LOOSE
/* clang-format on */

static const SwoopField actor_rows[] = {
  SWOOP_ITEM_NAME,
  { PATH },
  { POSITION_X },
  { POSITION_Y },
  { SPEED,
    .tip = N_ ("For the legs that have no duration or speed of their own. If all have one, it is their mean "
               "speed and changes them all.") },
  { ACCELERATION },
  { CORNERING },
  { "start", N_ ("Start"), SWOOP_NUMBER_FIELD (SwoopActor, start), SWOOP_SECONDS (-SWOOP_MAX_SECONDS),
    .tip = N_ ("When it begins; negative is already under way") },
  { REPEAT },
  { LOOP_FROM },
  { TIMES },
  { ORIENT },
  { "turn_rate", N_ ("Turn rate"), SWOOP_NUMBER_FIELD (SwoopActor, turn_rate), .max = SWOOP_MAX_ANGLE,
    .unit = N_ ("°/s"), .step = 10, .about = "Degrees a second at most; 0 turns at once",
    .blank = N_ ("Instant") },
  { "stop_to_turn", N_ ("Stop to turn"), SWOOP_SWITCH_FIELD (SwoopActor, stop_to_turn),
    .tip = N_ ("At a sharp corner, wait until it has turned") },
  { "spawn", N_ ("Spawn"), SWOOP_SWITCH_FIELD (SwoopActor, spawn),
    .tip = N_ ("Visible only from its start to its end") },
  { "mirrored", N_ ("Mirrored"), SWOOP_SWITCH_FIELD (SwoopActor, mirrored), .since = 2,
    .tip = N_ ("Reflects its look and its wiggle, as in a mirrored twin") },
  { "move", N_ ("First move"), SWOOP_TEXT_FIELD (SwoopActor, first_move), SWOOP_OPTIONAL_FEATURE,
    .blank = SWOOP_DEFAULT_MOVE_NAME, .tip = N_ ("The name by which a game calls its first move") },
  { "live", N_ ("Live"), SWOOP_SWITCH_FIELD (SwoopActor, live), SWOOP_OPTIONAL_FEATURE,
    .tip = N_ ("The game supplies its position, as for the player") },
  { "template", N_ ("Template"), SWOOP_SWITCH_FIELD (SwoopActor, is_template), SWOOP_OPTIONAL_FEATURE,
    .tip = N_ ("It plays only as a particle that an event fires") },
  { "hit_radius", N_ ("Hit radius"), SWOOP_NUMBER_FIELD (SwoopActor, hit_radius), SWOOP_PIXELS (0),
    SWOOP_OPTIONAL_FEATURE, .tip = N_ ("Its size when particles are tested for a hit") },
  SWOOP_ITEM_GROUP_FIELD,
  SWOOP_REST_OF_ITEM_INFO,
  { PARENT },
  { AIM },
  { "follow", SWOOP_RECORD_FIELD (SwoopActor, follow, swoop_follow_fields), SWOOP_OPTIONAL_FEATURE,
    .about = "The actor that it trails" },
  { KEYS },
  { TRACKS },
  { EVENTS },
  SWOOP_HOLDS_FIELD (SwoopActor),
  { "copies", SWOOP_RECORD_FIELD (SwoopActor, copies, swoop_copies_fields) },
  { "wiggle", SWOOP_RECORD_FIELD (SwoopActor, wiggle, swoop_wiggle_fields) },
  { "look", SWOOP_RECORD_FIELD (SwoopActor, look, swoop_look_fields), .about = "How it is drawn" },
  { "owner", SWOOP_REFERENCE_FIELD (SwoopActor, owner_id, SWOOP_ITEM_ACTOR), .is_internal = TRUE,
    .since = SWOOP_MOVES_SINCE, .reference_flags = SWOOP_REFERENCE_BELONGS | SWOOP_REFERENCE_MEMBER },
  { THEN, .is_internal = TRUE },
};

/* It is not the keys' own rule, since a table with one is checked an entry at a time, which is slow. */
static gboolean
check_shifts (const SwoopActor *actor, GError **error)
{
  for (guint i = 0; i < actor->keys->len; i++)
    {
      const SwoopKey *key = swoop_actor_key (actor, i);

      if (key->to_id != 0 && (key->with_id != 0 || key->slot))
        return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("keys[%u]: has “to” as well as “%s”; keep one"), i,
                           key->slot ? "slot" : "with");
    }
  return TRUE;
}

static gboolean
check_actor (gconstpointer record, GError **error)
{
  const SwoopActor *actor = record;

  if (actor->live && actor->is_template)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("live: a template cannot be live"));
  if (actor->first_move != NULL && g_utf8_strlen (actor->first_move, -1) > SWOOP_MAX_NAME_LENGTH)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("%s: must have from 1 to %d characters"), "move",
                       SWOOP_MAX_NAME_LENGTH);
  return check_shifts (actor, error) && swoop_holds_check (actor->holds, error);
}

const SwoopFieldTable swoop_actor_fields = {
  SWOOP_TABLE ("actor", SwoopActor, actor_rows, info.extra),
  .layout = SWOOP_LAYOUT_HANGING,
  .not_found = N_ ("there is no actor named “%s”"),
  .check = check_actor,
};

static const SwoopField move_rows[] = {
  SWOOP_ITEM_NAME,
  { PATH },
  { POSITION_X },
  { POSITION_Y },
  { SPEED, SWOOP_GIVEN_IF (SwoopActor, gives.speed) },
  { ACCELERATION, SWOOP_GIVEN_IF (SwoopActor, gives.acceleration) },
  { CORNERING, SWOOP_GIVEN_IF (SwoopActor, gives.cornering) },
  { REPEAT },
  { LOOP_FROM },
  { TIMES },
  { ORIENT, SWOOP_GIVEN_IF (SwoopActor, gives.orient) },
  { "from_here", N_ ("From here"), SWOOP_SWITCH_FIELD (SwoopActor, from_here),
    .tip = N_ ("Shifts the move so that it begins wherever the actor is") },
  { "blend", N_ ("Blend"), SWOOP_NUMBER_FIELD (SwoopActor, blend), SWOOP_SECONDS (0),
    .tip = N_ ("How long it takes to glide into this move from the one before") },
  { "on_call", N_ ("On call"), SWOOP_SWITCH_FIELD (SwoopActor, on_call),
    .tip = N_ ("It plays only when the game calls it") },
  { THEN, .about = "The name of the move that follows one on call" },
  { PARENT, SWOOP_GIVEN_IF (SwoopActor, gives.parent) },
  { AIM, SWOOP_GIVEN_IF (SwoopActor, gives.aim) },
  { KEYS },
  { TRACKS },
  { EVENTS },
};

static gboolean
check_move (gconstpointer record, GError **error)
{
  const SwoopActor *move = record;

  if (move->then_id != 0 && !move->on_call)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("then: only a move that is on call can have one"));
  return check_shifts (move, error);
}

const SwoopFieldTable swoop_move_fields = {
  SWOOP_TABLE ("move", SwoopActor, move_rows, info.extra),
  .layout = SWOOP_LAYOUT_HANGING,
  .check = check_move,
};
