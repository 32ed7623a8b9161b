/* The sections for what an actor is drawn as, and for slicing and placing a sprite. */
#include "model/edits/swoop-look-edits.h"
#include "widgets/inspector/swoop-look-controls.h"

static gboolean
is_sprite (const SwoopInspected *inspected)
{
  return inspected->actor != NULL && inspected->actor->look.kind == SWOOP_LOOK_SPRITE;
}

static gboolean
has_file (const SwoopInspected *inspected)
{
  return swoop_inspected_art (inspected) != NULL;
}

static gboolean
is_missing (const SwoopInspected *inspected)
{
  return has_file (inspected) && swoop_inspected_art (inspected)->missing;
}

static gboolean
is_drawn (const SwoopInspected *inspected)
{
  return !swoop_actor_is_camera (inspected->actor);
}

static gboolean
can_choose (const SwoopInspected *inspected)
{
  return is_drawn (inspected) && !is_missing (inspected);
}

static gboolean
has_art (const SwoopInspected *inspected)
{
  return has_file (inspected) && swoop_inspected_art (inspected)->problem == NULL;
}

static void
set_kind (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_actor_set_look_kind (swoop_inspected_touch_actor (inspected, draft), (SwoopLookKind) value.number);
}

static SwoopValue
get_file (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  g_autofree char *name = g_filename_display_basename (inspected->actor->look.sprite.file);

  return swoop_print_value ("%s", name);
}

static SwoopValue
get_problem (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  g_autofree char *problem = swoop_actor_check_art (inspected->actor);

  return swoop_print_value ("%s", problem ? problem : "");
}

static gboolean
has_problem (const SwoopInspected *inspected)
{
  return has_file (inspected) && get_problem (inspected, NULL).text[0] != '\0';
}

static const SwoopActionButton choose[] = { { "sprite.choose", N_ ("Choose Image or Sheet…") }, { NULL } };
static const SwoopActionButton find[] = { { "sprite.find", N_ ("Find…") }, { NULL } };

static const SwoopFormRow look_rows[] = {
  { .name = "look-kind",
    .member = SWOOP_ACTOR_MEMBER (look.kind),
    .set = set_kind,
    .tip = N_ ("Whether it is a plain shape, your own art or a camera") },
  { .name = "look-shape",
    .member = SWOOP_ACTOR_MEMBER (look.figure.kind),
    .tip = N_ ("The shape that stands for it") },
  { .name = "look-width",
    N_ ("Width"),
    SWOOP_ACTOR_MEMBER (look.figure.size.x),
    N_ ("W"),
    .tip = N_ ("How large it is drawn") },
  { .name = "look-height", N_ ("Height"), SWOOP_ACTOR_MEMBER (look.figure.size.y), N_ ("H"), .beside = TRUE },
  { &swoop_readout_control, "sprite-file", N_ ("File"), .applies = has_file, .get = get_file,
    .tip = N_ ("The image or atlas that it is drawn from") },
  { &swoop_note_control, "sprite-problem", .applies = has_problem, .get = get_problem },
  { &swoop_wide_commands_control, "sprite-choose", .data = choose, .applies = can_choose,
    .tip = N_ ("A PNG, JPEG, WebP or SVG, or JSON from Aseprite or TexturePacker. You can also drop one on "
               "the actor") },
  { &swoop_wide_commands_control, "sprite-find", .data = find, .applies = is_missing,
    .tip = N_ ("Show where the file is now; other missing sprites in that folder are found too") },
  { .name = "look-additive", .member = SWOOP_ACTOR_MEMBER (look.additive), .applies = is_drawn },
  { .name = "look", SWOOP_OTHER_FIELDS (SWOOP_OF_ACTOR, swoop_look_fields) },
  { NULL },
};

const SwoopSection swoop_look_section = { SWOOP_PAGE_LOOK, NULL, swoop_inspected_has_actor, look_rows,
                                          SWOOP_SCOPE_OWNERS };

static gboolean
has_grid (const SwoopInspected *inspected)
{
  return swoop_inspected_art (inspected)->atlas == NULL;
}

static gboolean
is_sliced (const SwoopInspected *inspected)
{
  const SwoopGrid *grid = &inspected->actor->look.sprite.grid;

  return has_grid (inspected) && (grid->columns * grid->rows > 1 || grid->margin > 0);
}

static void
set_grid (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopActor changed = *inspected->actor;

  swoop_member_write (row->member, &changed, value);
  swoop_actor_set_grid (swoop_inspected_touch_actor (inspected, draft), changed.look.sprite.grid);
}

static void
list_layouts (const SwoopInspected *inspected, GPtrArray *texts)
{
  for (guint i = 0; i < SWOOP_N_WALK_LAYOUTS; i++)
    g_ptr_array_add (texts, _ (swoop_walk_layouts[i].label));
}

static SwoopValue
get_layout (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  int layout = swoop_sprite_find_layout (&inspected->actor->look.sprite);

  return (SwoopValue){ layout + 1, layout < 0 ? NULL : _ (swoop_walk_layouts[layout].label) };
}

static void
set_layout (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_actor_set_layout (swoop_inspected_touch_actor (inspected, draft), (int) value.number - 1);
}

/* The point holds the numbers of two frames. */
static void
pick_frames (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  if (swoop_actor_can_pick_frames (inspected->actor))
    swoop_actor_pick_frames (swoop_inspected_touch_actor (inspected, draft), (guint) value.point.x,
                             (guint) value.point.y);
}

static const char *const no_layout[] = { N_ ("None"), NULL };

#define GRID(name) .member = SWOOP_SPRITE_MEMBER (grid.name), .set = set_grid

static const SwoopFormRow sheet_rows[] = {
  { &swoop_sheet_control, "sprite-sheet", N_ ("Frames"), .set = pick_frames,
    .tip =
        N_ ("The sheet’s frames. While it has at most one clip, click or drag to choose those that play") },
  { .name = "grid-columns", GRID (columns), .line = N_ ("Grid"), .applies = has_grid },
  { .name = "grid-rows", GRID (rows), .beside = TRUE },
  { &swoop_choice_control, "sprite-layout", N_ ("Walk rows"), .choices = no_layout,
    .data = &(const SwoopListFunc){ list_layouts }, .get = get_layout, .set = set_layout, .applies = has_grid,
    .tip = N_ ("Which way each row walks, from the top. It names a clip for each") },
  { .name = "grid-margin", GRID (margin), .line = N_ ("Margin, gap"), .applies = is_sliced },
  { .name = "grid-spacing", GRID (spacing), .beside = TRUE },
  { .name = "grid",
    SWOOP_OTHER_FIELDS (SWOOP_OF_ACTOR, swoop_grid_fields),
    .applies = is_sliced,
    .set = set_grid },
  { NULL },
};

const SwoopSection swoop_sheet_section = { SWOOP_PAGE_LOOK, N_ ("Sheet"), has_art, sheet_rows,
                                           SWOOP_SCOPE_OWNERS };

static SwoopVec
find_pivot (const SwoopInspected *inspected)
{
  SwoopFrame frame;

  return swoop_inspected_get_frame (inspected, &frame) ? frame.pivot : inspected->actor->look.sprite.pivot;
}

static SwoopValue
get_pivot (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ row->detail == 0 ? find_pivot (inspected).x : find_pivot (inspected).y };
}

static void
place_pivot (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopSprite *sprite = &swoop_inspected_touch_actor (inspected, draft)->look.sprite;

  sprite->pivoted = TRUE;
  sprite->pivot = value.point;
}

static void
set_pivot (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopVec pivot = find_pivot (inspected);

  value.point = row->detail == 0 ? swoop_vec (value.number, pivot.y) : swoop_vec (pivot.x, value.number);
  place_pivot (draft, inspected, row, value);
}

static gboolean
is_pivoted (const SwoopInspected *inspected)
{
  return inspected->actor->look.sprite.pivoted;
}

#define PIVOT(axis) \
  .unit = (axis), -SWOOP_MAX_PIVOT, SWOOP_MAX_PIVOT, 0.05, .get = get_pivot, .set = set_pivot

static const SwoopFormRow art_rows[] = {
  { &swoop_pivot_control, "sprite-pivot", N_ ("Pivot"), .applies = has_art, .set = place_pivot, .timed = TRUE,
    .tip = N_ ("Click or drag to set the pivot: the point that follows the path") },
  { &swoop_number_control, "sprite-pivot-x", N_ ("Pivot X"), PIVOT ("X"), .line = N_ ("Pivot"),
    .tip = N_ ("From 0 at the frame’s left to 1 at its right") },
  { &swoop_number_control, "sprite-pivot-y", N_ ("Pivot Y"), PIVOT ("Y"), .detail = 1, .beside = TRUE,
    .tip = N_ ("From 0 at the frame’s top to 1 at its bottom") },
  { &swoop_button_control, "sprite-pivot-reset", N_ ("Reset Pivot"), SWOOP_SPRITE_MEMBER (pivoted),
    .applies = is_pivoted, .tip = N_ ("Use the sheet’s own pivots, or else the middle") },
  { .name = "sprite-scale", .member = SWOOP_SPRITE_MEMBER (scale), .tip = N_ ("How much it is enlarged") },
  { .name = "sprite-faces", .member = SWOOP_SPRITE_MEMBER (faces) },
  { .name = "sprite-crisp", .member = SWOOP_SPRITE_MEMBER (crisp) },
  { NULL },
};

const SwoopSection swoop_art_section = { SWOOP_PAGE_LOOK, N_ ("Placing"), is_sprite, art_rows,
                                         SWOOP_SCOPE_OWNERS };
