/* Exact numbers and commands for moving the selection about. */
#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-arrange.h"

static SwoopBox
get_bounds (const SwoopInspected *inspected)
{
  return swoop_selection_bounds (inspected->scene, inspected->selection);
}

static gboolean
has_extent (const SwoopInspected *inspected)
{
  return !swoop_vec_is_zero (swoop_box_size (get_bounds (inspected)));
}

static gboolean
can_arrange_groups (const SwoopInspected *inspected)
{
  return swoop_selection_count (inspected->selection, SWOOP_ITEM_GROUP) > 0 &&
         !swoop_box_is_empty (get_bounds (inspected));
}

/* A lone node or instance has a section of its own, and groups are arranged on their page. */
static gboolean
can_arrange (const SwoopInspected *inspected)
{
  const SwoopSelection *selection = inspected->selection;
  guint lone = swoop_selection_count (selection, SWOOP_ITEM_NODE) +
               swoop_selection_count (selection, SWOOP_ITEM_INSTANCE);

  return selection->items->len > swoop_selection_count (selection, SWOOP_ITEM_GROUP) &&
         (selection->items->len > 1 || lone == 0) && !swoop_box_is_empty (get_bounds (inspected));
}

static double
along (SwoopVec vec, SwoopAxis axis)
{
  return axis == SWOOP_AXIS_X ? vec.x : vec.y;
}

static SwoopValue
get_corner (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ along (get_bounds (inspected).min, row->detail) };
}

static SwoopValue
get_size (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ along (swoop_box_size (get_bounds (inspected)), row->detail) };
}

static void
transform_along (SwoopScene *draft, const SwoopInspected *inspected, SwoopAxis axis, double scale,
                 double shift)
{
  swoop_transform_selection (draft, inspected->selection,
                             axis == SWOOP_AXIS_X ? &(cairo_matrix_t){ scale, 0, 0, 1, shift, 0 }
                                                  : &(cairo_matrix_t){ 1, 0, 0, scale, 0, shift });
}

static void
set_corner (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  transform_along (draft, inspected, row->detail, 1, value.number - get_corner (inspected, row).number);
}

static void
set_size (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  double size = get_size (inspected, row).number, scale = size > 0 ? value.number / size : 1;

  transform_along (draft, inspected, row->detail, scale, (1 - scale) * get_corner (inspected, row).number);
}

static void
turn (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopVec centre = swoop_box_centre (get_bounds (inspected));
  const char *explanation;
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, centre.x, centre.y);
  cairo_matrix_rotate (&matrix, swoop_radians (value.number));
  cairo_matrix_translate (&matrix, -centre.x, -centre.y);
  explanation = swoop_unturned_explain (swoop_transform_selection (draft, inspected->selection, &matrix));
  if (explanation != NULL)
    swoop_editor_notice (inspected->editor, "%s", explanation);
}

static const SwoopActionButton alignments[] = {
  { "edit.align::left", N_ ("Align Left Edges"), "swoop-align-left-symbolic" },
  { "edit.align::centre", N_ ("Align Centres"), "swoop-align-centre-symbolic" },
  { "edit.align::right", N_ ("Align Right Edges"), "swoop-align-right-symbolic" },
  { "edit.align::top", N_ ("Align Top Edges"), "swoop-align-top-symbolic" },
  { "edit.align::middle", N_ ("Align Middles"), "swoop-align-middle-symbolic" },
  { "edit.align::bottom", N_ ("Align Bottom Edges"), "swoop-align-bottom-symbolic" },
  { NULL },
};

static const SwoopActionButton distributions[] = {
  { "edit.distribute::horizontal", N_ ("Distribute Horizontally"), "swoop-distribute-x-symbolic" },
  { "edit.distribute::vertical", N_ ("Distribute Vertically"), "swoop-distribute-y-symbolic" },
  { NULL },
};

static const SwoopActionButton flips[] = {
  { "edit.flip-horizontal", N_ ("Flip Horizontally"), "object-flip-horizontal-symbolic" },
  { "edit.flip-vertical", N_ ("Flip Vertically"), "object-flip-vertical-symbolic" },
  { NULL },
};

static const SwoopFormRow rows[] = {
  { &swoop_number_control, "bounds-x", N_ ("Left edge"), SWOOP_COORDINATE ("X"), .line = N_ ("Top left"),
    .get = get_corner, .set = set_corner, .tip = N_ ("The corner of the box around the selection") },
  { &swoop_number_control, "bounds-y", N_ ("Top edge"), SWOOP_COORDINATE ("Y"), .beside = TRUE,
    .get = get_corner, .set = set_corner, .detail = SWOOP_AXIS_Y },
  /* Translators: W and H are short for width and height. */
  { &swoop_number_control, "bounds-width", N_ ("Width"), .unit = N_ ("W"), 0.001, SWOOP_MAX_COORDINATE,
    .line = N_ ("Size"), .applies = has_extent, .get = get_size, .set = set_size,
    .tip = N_ ("The size of the box around the selection") },
  { &swoop_number_control, "bounds-height", N_ ("Height"), .unit = N_ ("H"), 0.001, SWOOP_MAX_COORDINATE,
    .beside = TRUE, .get = get_size, .set = set_size, .detail = SWOOP_AXIS_Y },
  { &swoop_number_control, "bounds-turn", N_ ("Turn by"), SWOOP_DEGREES, .set = turn,
    .tip = N_ ("Turns the selection clockwise about its middle") },
  { &swoop_commands_control, "flip", N_ ("Flip"), .data = flips, .beside = TRUE },
  { &swoop_commands_control, "align", N_ ("Align"), .data = alignments,
    .tip = N_ ("A single thing aligns with the stage") },
  { &swoop_commands_control, "distribute", N_ ("Distribute"), .data = distributions,
    .tip = N_ ("Spaces the selected things evenly") },
  { NULL },
};

const SwoopSection swoop_arrange_section = { SWOOP_PAGE_PATH, N_ ("Arrange"), can_arrange, rows };
const SwoopSection swoop_group_arrange_section = { SWOOP_PAGE_GROUP, N_ ("Arrange"), can_arrange_groups,
                                                   rows };
