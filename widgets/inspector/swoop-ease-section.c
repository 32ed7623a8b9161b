/* The ease of the leg that arrives at the selected keys. */
#include "widgets/inspector/swoop-sections.h"

static gboolean
has_leg (const SwoopInspected *inspected)
{
  if (inspected->track_key != NULL)
    return inspected->track != SWOOP_TRACK_CLIP &&
           swoop_stop (inspected->trip->tracks[inspected->track], 0)->key != inspected->index;
  return inspected->key != NULL && inspected->index > 0;
}

static SwoopValue
get_ease (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .ease = inspected->key ? inspected->key->ease : inspected->track_key->ease };
}

static void
set_ease (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  if (inspected->key != NULL)
    ((SwoopKey *) swoop_inspected_touch (inspected, draft, SWOOP_OF_KEY))->ease = value.ease;
  else
    ((SwoopTrackKey *) swoop_inspected_touch (inspected, draft, SWOOP_OF_TRACK_KEY))->ease = value.ease;
}

static gboolean
is_bezier (const SwoopInspected *inspected)
{
  return get_ease (inspected, NULL).ease.family == SWOOP_EASE_BEZIER;
}

/* A Bézier keeps the handle that was not dragged. */
static void
drag_handle (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopEase own = get_ease (inspected, row).ease, dragged = value.ease;

  if (is_bezier (inspected) && value.number == 0)
    value.ease = swoop_ease_bezier (dragged.x1, dragged.y1, own.x2, own.y2);
  else if (is_bezier (inspected))
    value.ease = swoop_ease_bezier (own.x1, own.y1, dragged.x2, dragged.y2);
  set_ease (draft, inspected, row, value);
}

static SwoopValue
get_handle (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  SwoopEase ease = get_ease (inspected, row).ease;

  return (SwoopValue){ G_STRUCT_MEMBER (double, &ease, row->detail) };
}

static void
set_handle (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopValue whole = get_ease (inspected, row);

  G_STRUCT_MEMBER (double, &whole.ease, row->detail) = value.number;
  set_ease (draft, inspected, row, whole);
}

#define HANDLE(name) .step = 0.01, .get = get_handle, .set = set_handle, .detail = offsetof (SwoopEase, name)
#define ACROSS .unit = "X", .min = 0, .max = 1, .applies = is_bezier
#define UP .unit = "Y", .min = -SWOOP_MAX_EASE_REACH, .max = SWOOP_MAX_EASE_REACH, .beside = TRUE

static const SwoopFormRow rows[] = {
  { &swoop_ease_picker_control, "ease", N_ ("Ease"), .get = get_ease, .set = set_ease,
    .tip = N_ ("Shapes the leg that arrives at this key") },
  { &swoop_ease_editor_control, "ease-editor", N_ ("Ease"), .get = get_ease, .set = drag_handle },
  { &swoop_number_control, "ease-x1", N_ ("First handle X"), ACROSS, HANDLE (x1), .line = N_ ("Leaving"),
    .tip = N_ ("The ease’s first handle: a share of the time, and a share of the way") },
  { &swoop_number_control, "ease-y1", N_ ("First handle Y"), UP, HANDLE (y1) },
  { &swoop_number_control, "ease-x2", N_ ("Second handle X"), ACROSS, HANDLE (x2), .line = N_ ("Arriving"),
    .tip = N_ ("The ease’s second handle: a share of the time, and a share of the way") },
  { &swoop_number_control, "ease-y2", N_ ("Second handle Y"), UP, HANDLE (y2) },
  { NULL },
};

const SwoopSection swoop_ease_section = { SWOOP_PAGE_KEY, NULL, has_leg, rows, SWOOP_SCOPE_KEYS };
