/* The ease of the leg that arrives at the selected keys. */
#include "inspector/swoop-sections.h"

#include "keying/swoop-key-edits.h"

static gboolean
has_leg (const SwoopSubject *subject)
{
  if (subject->track_key != NULL)
    return subject->track != SWOOP_TRACK_CLIP &&
           (swoop_stop (subject->trip->tracks[subject->track], 0)->key != subject->index ||
            subject->selection->items->len > 1);
  return subject->key != NULL && (subject->index > 0 || subject->selection->items->len > 1);
}

static SwoopValue
get_ease (const SwoopSubject *subject, const SwoopRow *row)
{
  return (SwoopValue){ .ease = subject->key ? subject->key->ease : subject->track_key->ease };
}

static void
set_ease (SwoopScene *draft, const SwoopSubject *subject, const SwoopRow *row, SwoopValue value)
{
  swoop_set_keys_ease (draft, subject->selection, &value.ease);
}

static gboolean
is_bezier (const SwoopSubject *subject)
{
  return get_ease (subject, NULL).ease.family == SWOOP_EASE_BEZIER;
}

static SwoopValue
get_handle (const SwoopSubject *subject, const SwoopRow *row)
{
  SwoopEase ease = get_ease (subject, row).ease;

  return (SwoopValue){ G_STRUCT_MEMBER (double, &ease, row->detail) };
}

static void
set_handle (SwoopScene *draft, const SwoopSubject *subject, const SwoopRow *row, SwoopValue value)
{
  SwoopValue whole = get_ease (subject, row);

  G_STRUCT_MEMBER (double, &whole.ease, row->detail) = value.number;
  set_ease (draft, subject, row, whole);
}

#define HANDLE(name) .step = 0.01, .get = get_handle, .set = set_handle, .detail = offsetof (SwoopEase, name)
#define ACROSS .unit = "X", .min = 0, .max = 1, .applies = is_bezier
#define UP .unit = "Y", .min = -SWOOP_MAX_EASE_REACH, .max = SWOOP_MAX_EASE_REACH, .beside = TRUE

static const SwoopRow rows[] = {
  { &swoop_ease_picker_control, "ease", N_ ("Ease"), .get = get_ease, .set = set_ease,
    .tip = N_ ("Shapes the leg that arrives at this key") },
  { &swoop_ease_editor_control, "ease-editor", N_ ("Ease"), .get = get_ease, .set = set_ease },
  { &swoop_number_control, "ease-x1", N_ ("First handle X"), ACROSS, HANDLE (x1), .line = N_ ("Leaving") },
  { &swoop_number_control, "ease-y1", N_ ("First handle Y"), UP, HANDLE (y1) },
  { &swoop_number_control, "ease-x2", N_ ("Second handle X"), ACROSS, HANDLE (x2), .line = N_ ("Arriving") },
  { &swoop_number_control, "ease-y2", N_ ("Second handle Y"), UP, HANDLE (y2) },
  { NULL },
};

const SwoopSection swoop_ease_section = { SWOOP_PAGE_KEY, NULL, has_leg, rows };
