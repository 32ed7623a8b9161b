/* The sections that make one actor a wave, and a wiggling one. */
#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-formation.h"
#include "model/edits/swoop-source-space.h"

static const SwoopPath *
get_path (const SwoopInspected *inspected)
{
  return swoop_scene_find_path (inspected->scene, inspected->actor->path_id);
}

static SwoopFormation
get_formation (const SwoopInspected *inspected)
{
  return get_path (inspected) ? swoop_actor_get_formation (inspected->actor, get_path (inspected))
                              : (SwoopFormation){ 0 };
}

static void
set_formation (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormation *formation)
{
  swoop_actor_set_formation (swoop_scene_touch_actor (draft, inspected->actor->info.id), get_path (inspected),
                             formation);
}

static gboolean
has_copies (const SwoopInspected *inspected)
{
  return inspected->actor->copies.count > 1;
}

/* The slots follow the number of copies and the axis. */
static void
lay_out_again (SwoopScene *draft, const SwoopInspected *inspected)
{
  const SwoopCopies *copies = &swoop_scene_find_actor (draft, inspected->actor->info.id)->copies;
  SwoopFormation formation = get_formation (inspected);

  if (copies->mirrored)
    formation.centre.x = copies->mirror;
  if (formation.kind != SWOOP_FORMATION_NONE)
    set_formation (draft, inspected, &formation);
}

/* Copies that would all be in one spot are spread out. */
static void
set_count (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopCopies *copies = &swoop_scene_touch_actor (draft, inspected->actor->info.id)->copies;

  if (copies->count == 1 && value.number >= 2 && copies->interval == 0 && swoop_vec_is_zero (copies->offset))
    {
      if (get_path (inspected) != NULL)
        copies->interval = 0.25;
      else
        copies->offset.x = 64;
    }
  copies->count = (guint) value.number;
  if (copies->count == 1)
    {
      copies->interval = 0;
      copies->offset = swoop_vec (0, 0);
    }
  lay_out_again (draft, inspected);
}

static void
set_mirrored (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopCopies *copies = &swoop_scene_touch_actor (draft, inspected->actor->info.id)->copies;

  copies->mirrored = value.number != 0;
  copies->mirror =
      copies->mirrored ? swoop_choose_mirror_axis (inspected->scene, inspected->actor->info.id) : 0;
  lay_out_again (draft, inspected);
}

static void
set_axis (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_scene_touch_actor (draft, inspected->actor->info.id)->copies.mirror = value.number;
  lay_out_again (draft, inspected);
}

enum
{
  KIND,
  COLUMNS,
  SPACING_X,
  SPACING_Y,
  RADIUS,
  CENTRE_X,
  CENTRE_Y
};

static SwoopValue
get_layout (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  SwoopFormation formation = get_formation (inspected);
  double values[] = { formation.kind,   formation.columns,  formation.spacing.x, formation.spacing.y,
                      formation.radius, formation.centre.x, formation.centre.y };

  return (SwoopValue){ values[row->detail] };
}

static void
set_layout (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopFormation formation = get_formation (inspected);
  double *numbers[] = { NULL,
                        NULL,
                        &formation.spacing.x,
                        &formation.spacing.y,
                        &formation.radius,
                        &formation.centre.x,
                        &formation.centre.y };

  if (row->detail == KIND && value.number == SWOOP_FORMATION_FREE) /* only a drag makes that */
    return;
  if (row->detail == KIND)
    formation.kind = (SwoopFormationKind) value.number;
  else if (row->detail == COLUMNS)
    formation.columns = (guint) value.number;
  else
    *numbers[row->detail] = value.number;
  set_formation (draft, inspected, &formation);
}

static gboolean
can_park (const SwoopInspected *inspected)
{
  return get_path (inspected) != NULL &&
         (swoop_actor_count_copies (inspected->actor) > 1 || inspected->actor->copies.slots->len > 0);
}

static gboolean
is_grid (const SwoopInspected *inspected)
{
  return get_formation (inspected).kind == SWOOP_FORMATION_GRID;
}

static gboolean
is_ring (const SwoopInspected *inspected)
{
  return get_formation (inspected).kind == SWOOP_FORMATION_RING;
}

static gboolean
has_rows (const SwoopInspected *inspected)
{
  return is_grid (inspected) || get_formation (inspected).kind == SWOOP_FORMATION_ROW;
}

static gboolean
is_regular (const SwoopInspected *inspected)
{
  return has_rows (inspected) || is_ring (inspected);
}

/* "Dragged" is on offer only while it is so. */
static void
list_dragged (const SwoopInspected *inspected, GPtrArray *texts)
{
  if (get_formation (inspected).kind == SWOOP_FORMATION_FREE)
    g_ptr_array_add (texts, _ ("Slots as dragged"));
}

static const char *const formations[] = { N_ ("Nowhere"), N_ ("A row"), N_ ("A grid"), N_ ("A ring"), NULL };

#define LAYOUT(part) .get = get_layout, .set = set_layout, .detail = (part)

static const SwoopFormRow copies_rows[] = {
  { .name = "copies-count",
    .member = SWOOP_ACTOR_MEMBER (copies.count),
    .set = set_count,
    .tip = N_ ("How many of it there are") },
  { .name = "copies-interval", .member = SWOOP_ACTOR_MEMBER (copies.interval), .applies = has_copies },
  { .name = "copies-offset-x",
    N_ ("Offset X"),
    SWOOP_ACTOR_MEMBER (copies.offset.x),
    "X",
    .applies = has_copies,
    .tip = N_ ("How far each copy is from the one before") },
  { .name = "copies-offset-y", N_ ("Offset Y"), SWOOP_ACTOR_MEMBER (copies.offset.y), "Y", .beside = TRUE },
  { &swoop_switch_control, "copies-mirrored", N_ ("Mirror"), SWOOP_ACTOR_MEMBER (copies.mirrored),
    .set = set_mirrored, .tip = N_ ("Give each copy a twin on the other side of an axis") },
  { .name = "copies-mirror", .member = SWOOP_ACTOR_MEMBER (copies.mirror), .set = set_axis, .beside = TRUE },
  { &swoop_choice_control, "slots", N_ ("Park in"), .choices = formations,
    .data = &(const SwoopListFunc){ list_dragged }, .applies = can_park, LAYOUT (KIND),
    .tip = N_ ("Over the last leg, each copy peels off into a slot of its own") },
  { &swoop_number_control, "slots-columns", N_ ("Columns"), .min = 1, SWOOP_MAX_SLOTS, .applies = is_grid,
    LAYOUT (COLUMNS), .tip = N_ ("How many slots are in each row") },
  { &swoop_number_control, "slots-spacing-x", N_ ("Spacing X"), .unit = "X", 1, SWOOP_MAX_COORDINATE,
    .line = N_ ("Spacing"), .applies = has_rows, LAYOUT (SPACING_X),
    .tip = N_ ("From one slot to the next") },
  { &swoop_number_control, "slots-spacing-y", N_ ("Spacing Y"), .unit = "Y", 1, SWOOP_MAX_COORDINATE,
    .applies = is_grid, .beside = TRUE, LAYOUT (SPACING_Y) },
  { &swoop_number_control, "slots-radius", N_ ("Radius"), SWOOP_PIXELS (1), .applies = is_ring,
    LAYOUT (RADIUS), .tip = N_ ("From the centre of the ring to each slot") },
  { &swoop_number_control, "slots-x", N_ ("Centre X"), SWOOP_COORDINATE ("X"), .line = N_ ("Centre"),
    .applies = is_regular, LAYOUT (CENTRE_X), .tip = N_ ("The middle of the formation") },
  { &swoop_number_control, "slots-y", N_ ("Centre Y"), SWOOP_COORDINATE ("Y"), .beside = TRUE,
    LAYOUT (CENTRE_Y) },
  { .name = "copies", SWOOP_OTHER_FIELDS (SWOOP_OF_ACTOR, swoop_copies_fields) },
  { NULL },
};

const SwoopSection swoop_copies_section = { SWOOP_PAGE_ACTOR, N_ ("Copies"), swoop_inspected_is_owner,
                                            copies_rows, SWOOP_SCOPE_ACTORS };

static gboolean
wiggles (const SwoopInspected *inspected)
{
  return inspected->actor->wiggle.amount > 0;
}

static const SwoopFormRow wiggle_rows[] = {
  { .name = "wiggle-amount", .member = SWOOP_ACTOR_MEMBER (wiggle.amount) },
  { .name = "wiggle", SWOOP_OTHER_FIELDS (SWOOP_OF_ACTOR, swoop_wiggle_fields), .applies = wiggles },
  { NULL },
};

const SwoopSection swoop_wiggle_section = { SWOOP_PAGE_ACTOR, N_ ("Wiggle"), swoop_inspected_is_owner,
                                            wiggle_rows, SWOOP_SCOPE_ACTORS };
