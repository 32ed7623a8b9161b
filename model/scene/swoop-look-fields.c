/* The fields of a look, and of a sprite's grid and clips. */
#include "model/base/swoop-error.h"
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-look.h"

static const SwoopField grid_rows[] = {
  { "columns", N_ ("Columns"), SWOOP_COUNT_FIELD (SwoopGrid, columns), .fallback = 1, .min = 1,
    .max = SWOOP_MAX_IMAGE_SIDE, .unit = "↔", .tip = N_ ("Columns of frames") },
  { "rows", N_ ("Rows"), SWOOP_COUNT_FIELD (SwoopGrid, rows), .fallback = 1, .min = 1,
    .max = SWOOP_MAX_IMAGE_SIDE, .unit = "↕", .tip = N_ ("Rows of frames") },
  { "margin", N_ ("Margin"), SWOOP_COUNT_FIELD (SwoopGrid, margin), .max = SWOOP_MAX_IMAGE_SIDE,
    .unit = N_ ("px"), .tip = N_ ("The margin around the frames") },
  { "spacing", N_ ("Gap"), SWOOP_COUNT_FIELD (SwoopGrid, spacing), .max = SWOOP_MAX_IMAGE_SIDE,
    .unit = N_ ("px"), .tip = N_ ("The gap between frames") },
  { "by_columns", N_ ("By columns"), SWOOP_SWITCH_FIELD (SwoopGrid, by_columns),
    .tip = N_ ("Frames run down each column, rather than along each row") },
};

const SwoopFieldTable swoop_grid_fields = { SWOOP_TABLE ("grid", SwoopGrid, grid_rows, extra) };

static double
get_first_frame (gconstpointer record)
{
  const SwoopLookClip *clip = record;

  return clip->from;
}

static const SwoopField clip_rows[] = {
  { "name", N_ ("Clip name"), SWOOP_NAME_FIELD (SwoopLookClip, name), .required = TRUE,
    .tip = N_ ("Names such as walk, idle and walk_left are played by themselves") },
  { "from", N_ ("First frame"), SWOOP_COUNT_FIELD (SwoopLookClip, from), .max = SWOOP_MAX_FRAMES - 1,
    .required = TRUE, .tip = N_ ("The first frame, counted from 0") },
  { "to", N_ ("Last frame"), SWOOP_COUNT_FIELD (SwoopLookClip, to), .max = SWOOP_MAX_FRAMES - 1,
    .get_fallback = get_first_frame, .tip = N_ ("The last frame; one before the first plays backwards") },
  { "fps", N_ ("Rate"), SWOOP_NUMBER_FIELD (SwoopLookClip, fps), .min = SWOOP_MIN_CLIP_FPS,
    .max = SWOOP_MAX_FPS, .zero_too = TRUE, .unit = N_ ("fps"),
    .about = "0 keeps the sheet's frame times, or else the sprite's rate", .blank = N_ ("The sprite’s") },
  { "ping_pong", N_ ("Ping-pong"), SWOOP_SWITCH_FIELD (SwoopLookClip, ping_pong),
    .tip = N_ ("Play there and back") },
  { "once", N_ ("Once"), SWOOP_SWITCH_FIELD (SwoopLookClip, once),
    .tip = N_ ("Play once and hold the last frame") },
};

const SwoopFieldTable swoop_clip_fields = { SWOOP_TABLE ("clip", SwoopLookClip, clip_rows, extra) };

static const char *const kind_names[] = { "shape", "sprite", "camera", NULL };
static const char *const kind_labels[] = { N_ ("Shape"), N_ ("Sprite"), N_ ("Camera"), NULL };
static const char *const figure_names[] = {
  "arrow", "circle", "square", "diamond", "triangle", "star", NULL
};
static const char *const figure_labels[] = { N_ ("Arrow"),    N_ ("Circle"), N_ ("Square"), N_ ("Diamond"),
                                             N_ ("Triangle"), N_ ("Star"),   NULL };
static const char *const side_names[] = { "right", "down", "left", "up", NULL };
static const char *const side_labels[] = { N_ ("Right"), N_ ("Down"), N_ ("Left"), N_ ("Up"), NULL };

static const SwoopFieldKind shape = { offsetof (SwoopLook, kind), SWOOP_LOOK_SHAPE };
static const SwoopFieldKind sprite = { offsetof (SwoopLook, kind), SWOOP_LOOK_SPRITE };
static const SwoopFieldKind camera = { offsetof (SwoopLook, kind), SWOOP_LOOK_CAMERA };

static const SwoopField look_rows[] = {
  { "kind", N_ ("Drawn as"), SWOOP_CHOICE_FIELD (SwoopLook, kind, kind_names), .choice_labels = kind_labels },

  { "shape", N_ ("Shape"), SWOOP_CHOICE_FIELD (SwoopLook, figure.kind, figure_names), .kind = &shape,
    .choice_labels = figure_labels },
  { "size", N_ ("Size"), SWOOP_PAIR_FIELD (SwoopLook, figure.size), .kind = &shape,
    .fallback_pair = { SWOOP_DEFAULT_SHAPE_SIZE, SWOOP_DEFAULT_SHAPE_SIZE }, SWOOP_PIXELS (1),
    .about = "Width and height" },

  { "file", SWOOP_FILE_FIELD (SwoopLook, sprite.file), .kind = &sprite, .implies_kind = TRUE,
    .about = "An image or an atlas, relative to the project" },
  { "grid", SWOOP_RECORD_FIELD (SwoopLook, sprite.grid, swoop_grid_fields), .kind = &sprite,
    .about = "Slices an image into frames" },
  { "scale", N_ ("Scale"), SWOOP_NUMBER_FIELD (SwoopLook, sprite.scale), .kind = &sprite, .fallback = 1,
    .min = 0.001, .max = 1000, .unit = "×", .step = 0.05 },
  { "pivot", SWOOP_PAIR_FIELD (SwoopLook, sprite.pivot), .kind = &sprite,
    SWOOP_GIVEN_IF (SwoopLook, sprite.pivoted), .fallback_pair = { 0.5, 0.5 }, .min = -SWOOP_MAX_PIVOT,
    .max = SWOOP_MAX_PIVOT, .about = "The point on the path, in fractions of a frame" },
  { "faces", N_ ("Art faces"), SWOOP_CHOICE_FIELD (SwoopLook, sprite.faces, side_names), .kind = &sprite,
    .choice_labels = side_labels,
    .tip = N_ ("The way that it points in the file, so that it can be turned along the path") },
  { "crisp", N_ ("Crisp"), SWOOP_SWITCH_FIELD (SwoopLook, sprite.crisp), .kind = &sprite,
    .tip = N_ ("Square pixels with no smoothing, for pixel art") },
  { "fps", N_ ("Frame rate"), SWOOP_NUMBER_FIELD (SwoopLook, sprite.fps), .kind = &sprite,
    .fallback = SWOOP_DEFAULT_SPRITE_FPS, .min = SWOOP_MIN_CLIP_FPS, .max = SWOOP_MAX_FPS, .unit = N_ ("fps"),
    .tip = N_ ("For the frames that have no time of their own") },
  { "stride", N_ ("Stride"), SWOOP_NUMBER_FIELD (SwoopLook, sprite.stride), .kind = &sprite, SWOOP_PIXELS (1),
    .zero_too = TRUE, .about = "Pixels travelled in one pass of the moving clip; 0 follows time",
    .blank = N_ ("By time"),
    .tip = N_ ("How far one pass of the moving clip carries it, so that feet do not slide") },
  { "moving", N_ ("Moving"), SWOOP_TEXT_FIELD (SwoopLook, sprite.moving), .kind = &sprite,
    .about = "The clip to play while moving",
    .tip = N_ ("Automatic takes a clip with a name such as walk, run or fly") },
  { "resting", N_ ("Resting"), SWOOP_TEXT_FIELD (SwoopLook, sprite.resting), .kind = &sprite,
    .about = "The clip to play while resting",
    .tip = N_ ("Automatic takes a clip with a name such as idle or stand") },
  { "clips", SWOOP_INTERNED_LIST_FIELD (SwoopLook, sprite.clips, SWOOP_MAX_CLIPS), .kind = &sprite,
    SWOOP_ENTRIES (swoop_clip_fields), .unique_names = TRUE },

  { "size", N_ ("View"), SWOOP_PAIR_FIELD (SwoopLook, camera.size), .kind = &camera,
    .fallback_pair = { 640, 360 }, SWOOP_PIXELS (1), .always_saved = TRUE,
    .tip = N_ ("What it sees at a zoom of 1") },
  { "tie_pan", N_ ("Tie pan"), SWOOP_SWITCH_FIELD (SwoopLook, camera.tie_pan), .kind = &camera,
    .tip = N_ ("Pan in step with the view’s width, so that a push-in goes straight at its subject") },

  { "additive", N_ ("Glow"), SWOOP_SWITCH_FIELD (SwoopLook, additive), SWOOP_OPTIONAL_FEATURE,
    .tip = N_ ("Adds its light to what is behind it, as a spark does") },
};

static gboolean
check_cells (gconstpointer record, GError **error)
{
  const SwoopLook *look = record;
  const SwoopGrid *grid = &look->sprite.grid;

  if (look->kind == SWOOP_LOOK_SPRITE && grid->columns * grid->rows > SWOOP_MAX_FRAMES)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("grid: has %u cells, and the limit is %d"),
                       grid->columns * grid->rows, SWOOP_MAX_FRAMES);
  return TRUE;
}

const SwoopFieldTable swoop_look_fields = {
  SWOOP_TABLE ("look", SwoopLook, look_rows, extra),
  .check = check_cells,
};
