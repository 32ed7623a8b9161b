/* The tint at the playhead, as one colour with one key button. */
#include "widgets/inspector/swoop-sections.h"

#include "model/keying/swoop-tint-edits.h"

static const SwoopColor white = { 1, 1, 1 };

static gboolean
can_be_tinted (const SwoopInspected *inspected)
{
  return inspected->actor != NULL && !swoop_actor_is_camera (inspected->actor);
}

static gboolean
shows_tint (const SwoopInspected *inspected)
{
  return inspected->actor->is_template || swoop_actor_has_tint (inspected->actor);
}

static gboolean
offers_tint (const SwoopInspected *inspected)
{
  return !shows_tint (inspected);
}

static SwoopValue
get_tint (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  SwoopColor tint = swoop_actor_get_tint (inspected->actor, inspected->trip, inspected->time);
  g_autofree char *text = g_strdup_printf ("#%02lx%02lx%02lx", lround (tint.red * 255),
                                           lround (tint.green * 255), lround (tint.blue * 255));

  return (SwoopValue){ .text = g_intern_string (text) };
}

static void
set_tint (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_tint_key (draft, inspected->actor->info.id, inspected->time,
                      value.text ? swoop_color_parse (value.text) : white, TRUE);
}

static SwoopValue
get_state (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  if (swoop_actor_has_tint_key (inspected->actor, inspected->trip, inspected->time,
                                inspected->scene->stage.fps))
    return (SwoopValue){ SWOOP_KEY_HERE };
  return (SwoopValue){ swoop_actor_has_tint (inspected->actor) ? SWOOP_KEYS_ELSEWHERE : SWOOP_NO_KEYS };
}

static void
toggle_key (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  if (get_state (inspected, row).number == SWOOP_KEY_HERE)
    swoop_delete_tint_key (draft, inspected->actor->info.id, inspected->time);
  else
    swoop_set_tint_key (draft, inspected->actor->info.id, inspected->time,
                        swoop_actor_get_tint (inspected->actor, inspected->trip, inspected->time), FALSE);
}

#define TINT_TIP N_ ("Multiplies its colours at the playhead. White leaves them as they are")

static const SwoopFormRow rows[] = {
  { &swoop_color_control, "track-tint", N_ ("Tint"), .tip = TINT_TIP, .applies = shows_tint, .get = get_tint,
    .set = set_tint, .timed = TRUE },
  { &swoop_key_button_control, "key-tint", N_ ("Key of tint"), .get = get_state, .set = toggle_key,
    .timed = TRUE, .beside = TRUE },
  { &swoop_button_control, "tint-add", N_ ("Add Tint"), .tip = TINT_TIP, .applies = offers_tint,
    .set = toggle_key },
  { NULL },
};

const SwoopSection swoop_tint_section = { SWOOP_PAGE_TRACKS, NULL, can_be_tinted, rows, SWOOP_SCOPE_KEYED };
