#include "model/base/swoop-number.h"
#include "model/edits/swoop-backdrop-edits.h"
#include "widgets/inspector/swoop-sections.h"

static const SwoopArt *
get_art (const SwoopInspected *inspected)
{
  return swoop_editor_get_preview (inspected->editor)->backdrop;
}

static gboolean
has_nothing (const SwoopInspected *inspected)
{
  return inspected->selection->items->len == 0;
}

static gboolean
has_backdrop (const SwoopInspected *inspected)
{
  return inspected->scene->stage.backdrop.file != NULL;
}

static gboolean
lacks_backdrop (const SwoopInspected *inspected)
{
  return !has_backdrop (inspected);
}

static gboolean
has_art (const SwoopInspected *inspected)
{
  return get_art (inspected) != NULL && get_art (inspected)->problem == NULL;
}

static SwoopValue
get_file (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  g_autofree char *name = g_filename_display_basename (inspected->scene->stage.backdrop.file);

  return swoop_print_value ("%s", name);
}

static SwoopValue
get_problems (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  g_autofree char *problems = swoop_describe_backdrop_problems (get_art (inspected));

  return swoop_print_value ("%s", problems ? problems : "");
}

static gboolean
has_problems (const SwoopInspected *inspected)
{
  return get_problems (inspected, NULL).text[0] != '\0';
}

static SwoopValue
get_dim (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_round (100 * inspected->scene->stage.backdrop.dim, 6) };
}

static void
set_dim (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  draft->stage.backdrop.dim = swoop_round (value.number / 100, 8);
}

static void
set_scale (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_scale_backdrop (draft, value.number);
}

static void
fit_stage (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_fit_stage_to_backdrop (draft);
}

static void
remove_backdrop (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row,
                 SwoopValue value)
{
  draft->stage.backdrop = swoop_default_stage ().backdrop;
}

static const SwoopActionButton choose[] = { { "import.backdrop", N_ ("Choose Image or Map…") }, { NULL } };
static const SwoopActionButton replace[] = { { "import.backdrop", N_ ("Replace…") }, { NULL } };

#define BACKDROP(name) SWOOP_BACKDROP_MEMBER (name), .applies = has_backdrop

static const SwoopFormRow rows[] = {
  { &swoop_wide_commands_control, "backdrop-choose", .data = choose, .applies = lacks_backdrop,
    .tip = N_ ("Show your level behind the paths: an image, a Tiled map or world, or an LDtk project") },
  { &swoop_readout_control, "backdrop-file", N_ ("File"), .applies = has_backdrop, .get = get_file,
    .tip = N_ ("The picture or map behind the actors") },
  { &swoop_note_control, "backdrop-problems", .applies = has_problems, .get = get_problems },
  { &swoop_wide_commands_control, "backdrop-replace", .data = replace, .applies = has_backdrop },
  { &swoop_button_control, "backdrop-remove", N_ ("Remove"), .set = remove_backdrop, .beside = TRUE },
  { .name = "backdrop-x",
    .member = BACKDROP (position.x),
    .line = N_ ("Position"),
    .tip = N_ ("Where its top left corner lies") },
  { .name = "backdrop-y", .member = BACKDROP (position.y), .beside = TRUE },
  { .name = "backdrop-scale",
    .member = BACKDROP (scale),
    .set = set_scale,
    .tip = N_ ("How much it is enlarged") },
  { .name = "backdrop-dim",
    .member = BACKDROP (dim),
    .unit = "%",
    .min = 0,
    .max = 100,
    .get = get_dim,
    .set = set_dim },
  { .name = "backdrop-locked", .member = BACKDROP (locked) },
  { .name = "backdrop-hidden", .member = BACKDROP (hidden) },
  { .name = "backdrop",
    SWOOP_OTHER_FIELDS (SWOOP_OF_BACKDROP, swoop_backdrop_fields),
    .applies = has_backdrop },
  { &swoop_button_control, "backdrop-fit", N_ ("Fit Stage to Backdrop"), .applies = has_art, .set = fit_stage,
    .tip = N_ ("Gives the stage the backdrop’s size, and the grid a map’s tiles") },
  { NULL },
};

const SwoopSection swoop_backdrop_section = { SWOOP_PAGE_STAGE, N_ ("Backdrop"), has_nothing, rows };
