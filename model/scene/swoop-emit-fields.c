/* The fields of the particles that an event fires. */
#include "model/base/swoop-error.h"
#include "model/base/swoop-number.h"
#include "model/scene/swoop-emit.h"
#include "model/scene/swoop-field-tables.h"

#define ANY_ANGLE .unit = "°", .min = -SWOOP_MAX_ANGLE, .max = SWOOP_MAX_ANGLE

static const SwoopField jitter_rows[] = {
  { "angle", N_ ("Vary angle"), SWOOP_NUMBER_FIELD (SwoopJitter, angle), .unit = "°", .max = 360,
    .tip = N_ ("Each particle is turned by up to this much, either way") },
  { "speed", N_ ("Vary speed"), SWOOP_NUMBER_FIELD (SwoopJitter, speed), .unit = "×",
    .max = SWOOP_MAX_SPEED_JITTER, .step = 0.02,
    .tip = N_ ("Each particle is faster or slower by up to this share") },
  { "position", N_ ("Vary position"), SWOOP_NUMBER_FIELD (SwoopJitter, position), SWOOP_PIXELS (0),
    .tip = N_ ("Each particle starts up to this far from its place") },
  { "scale", N_ ("Vary size"), SWOOP_NUMBER_FIELD (SwoopJitter, scale), .unit = "×", .max = 1, .step = 0.02,
    .tip = N_ ("Each particle is larger or smaller by up to this share") },
  { "seed", N_ ("Seed"), SWOOP_COUNT_FIELD (SwoopJitter, seed), .max = G_MAXINT,
    .tip = N_ ("Another number gives another scatter") },
};

const SwoopFieldTable swoop_jitter_fields = { SWOOP_TABLE ("jitter", SwoopJitter, jitter_rows, extra) };

static const SwoopField speed = { .type = SWOOP_FIELD_NUMBER,
                                  .min = SWOOP_MIN_EMIT_SPEED,
                                  .max = SWOOP_MAX_EMIT_SPEED };

/* No pose depends on a particle, so a template may ride on its own emitter. */
static const SwoopField emit_rows[] = {
  { "actor", N_ ("Fires"), SWOOP_REFERENCE_FIELD (SwoopEmit, actor_id, SWOOP_ITEM_ACTOR), .required = TRUE,
    .reference_flags = SWOOP_REFERENCE_BRINGS | SWOOP_REFERENCE_LOOSE, .about = "The name of the template" },
  { "count", N_ ("Count"), SWOOP_COUNT_FIELD (SwoopEmit, count), .fallback = 1, .min = 1,
    .max = SWOOP_MAX_EMIT_COUNT, .tip = N_ ("The particles in one volley") },
  { "arc", N_ ("Arc"), SWOOP_NUMBER_FIELD (SwoopEmit, arc), .unit = "°", .min = -360, .max = 360,
    .tip = N_ ("How wide a volley fans out; 360° is a ring") },
  { "angle", N_ ("Angle"), SWOOP_NUMBER_FIELD (SwoopEmit, angle), ANY_ANGLE,
    .tip = N_ ("Turns the volley from the way that the emitter faces, or from its aim") },
  { "aim", N_ ("Aims at"), SWOOP_REFERENCE_FIELD (SwoopEmit, aim_id, SWOOP_ITEM_ACTOR),
    .reference_flags = SWOOP_REFERENCE_LOOSE, .about = "The name of the actor that each volley is fired at" },
  { "volleys", N_ ("Volleys"), SWOOP_COUNT_FIELD (SwoopEmit, volleys), .fallback = 1, .min = 1,
    .max = SWOOP_MAX_VOLLEYS, .tip = N_ ("How many times each event fires") },
  { "interval", N_ ("Interval"), SWOOP_NUMBER_FIELD (SwoopEmit, interval),
    .fallback = SWOOP_DEFAULT_VOLLEY_INTERVAL, SWOOP_SECONDS (0), .tip = N_ ("From one volley to the next") },
  { "spin", N_ ("Spin"), SWOOP_NUMBER_FIELD (SwoopEmit, spin), ANY_ANGLE,
    .tip = N_ ("How far each volley is turned from the one before") },
  { "radius", N_ ("Radius"), SWOOP_NUMBER_FIELD (SwoopEmit, radius), SWOOP_PIXELS (-SWOOP_MAX_COORDINATE),
    .tip = N_ ("How far out along its direction each particle starts") },
  { "life", N_ ("Life"), SWOOP_NUMBER_FIELD (SwoopEmit, life), SWOOP_SECONDS (SWOOP_MIN_EVENT_SECONDS),
    .zero_too = TRUE, .blank = N_ ("The template’s"), .tip = N_ ("How long each particle lives") },
  { "gravity", N_ ("Gravity"), SWOOP_PAIR_FIELD (SwoopEmit, gravity), .unit = N_ ("px/s²"),
    .min = -SWOOP_MAX_COORDINATE, .max = SWOOP_MAX_COORDINATE,
    .tip = N_ ("Pulls every particle the same way, however it was fired") },
  { "jitter", SWOOP_RECORD_FIELD (SwoopEmit, jitter, swoop_jitter_fields) },
  { "speeds", SWOOP_INTERNED_LIST_FIELD (SwoopEmit, speeds, SWOOP_MAX_EMIT_SPEEDS), .entry = &speed,
    .about = "Each particle is fired once at each of these rates of the template's clock" },
};

static gboolean
check_volleys (gconstpointer record, GError **error)
{
  const SwoopEmit *emit = record;

  if (swoop_emit_measure_volleys (emit) > SWOOP_MAX_SECONDS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT,
                       _ ("interval: the volleys are spread over more than the limit of %s seconds"),
                       swoop_number_exact (SWOOP_MAX_SECONDS).text);
  return TRUE;
}

const SwoopFieldTable swoop_emit_fields = { SWOOP_TABLE ("emit", SwoopEmit, emit_rows, extra),
                                            .short_key = "actor", .check = check_volleys };
