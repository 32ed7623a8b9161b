/* The fields of the stage, its beats and its backdrop. */
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-scene.h"

static const SwoopField beats_rows[] = {
  { "tempo", N_ ("Tempo"), SWOOP_NUMBER_FIELD (SwoopBeats, tempo), .required = TRUE, .min = SWOOP_MIN_TEMPO,
    .max = SWOOP_MAX_TEMPO, .unit = N_ ("bpm"), .about = "Beats a minute", .blank = N_ ("None") },
  { "first", N_ ("First beat"), SWOOP_NUMBER_FIELD (SwoopBeats, first), SWOOP_SECONDS (-SWOOP_MAX_SECONDS),
    .about = "The scene time of the first beat", .tip = N_ ("When the first beat falls") },
};

const SwoopFieldTable swoop_beats_fields = { SWOOP_TABLE ("beats", SwoopBeats, beats_rows, extra) };

static const SwoopField stage_rows[] = {
  { "width", N_ ("Width"), SWOOP_NUMBER_FIELD (SwoopStage, width), .fallback = 1280, SWOOP_PIXELS (1),
    .tip = N_ ("The width of the game’s screen") },
  { "height", N_ ("Height"), SWOOP_NUMBER_FIELD (SwoopStage, height), .fallback = 720, SWOOP_PIXELS (1),
    .tip = N_ ("The height of the game’s screen") },
  { "fps", N_ ("Frame rate"), SWOOP_NUMBER_FIELD (SwoopStage, fps), .fallback = 60, .min = 1,
    .max = SWOOP_MAX_FPS, .unit = N_ ("fps"),
    .tip = N_ ("For frame steps and samples; the motion does not depend on it") },
  { "duration", N_ ("Duration"), SWOOP_NUMBER_FIELD (SwoopStage, duration), SWOOP_SECONDS (0),
    .about = "0 lasts as long as the actors do", .blank = N_ ("Automatic"),
    .tip = N_ ("When empty, the scene lasts until every actor has played once") },
  { "grid", N_ ("Grid"), SWOOP_NUMBER_FIELD (SwoopStage, grid), .fallback = 32, SWOOP_PIXELS (1),
    .about = "The side of the editor's cells", .tip = N_ ("The side of each cell of the grid") },
  { "background", N_ ("Background"), SWOOP_COLOR_FIELD (SwoopStage, background), .about = "Behind the actors",
    .tip = N_ ("The colour behind the actors") },
  { "beats", SWOOP_RECORD_FIELD (SwoopStage, beats, swoop_beats_fields), .since = 2,
    .about = "A grid in time, for the editor to snap to" },
};

const SwoopFieldTable swoop_stage_fields = { SWOOP_TABLE ("stage", SwoopStage, stage_rows, extra) };

static const SwoopField backdrop_rows[] = {
  { "file", SWOOP_FILE_FIELD (SwoopBackdrop, file), .required = TRUE, .about = "Relative to the project" },
  { "x", N_ ("Backdrop X"), SWOOP_NUMBER_FIELD (SwoopBackdrop, position.x), SWOOP_COORDINATE ("X") },
  { "y", N_ ("Backdrop Y"), SWOOP_NUMBER_FIELD (SwoopBackdrop, position.y), SWOOP_COORDINATE ("Y") },
  { "scale", N_ ("Scale"), SWOOP_NUMBER_FIELD (SwoopBackdrop, scale), .fallback = 1,
    .min = SWOOP_MIN_BACKDROP_SCALE, .max = SWOOP_MAX_BACKDROP_SCALE, .unit = "×", .step = 0.05 },
  { "dim", N_ ("Dim"), SWOOP_NUMBER_FIELD (SwoopBackdrop, dim), .max = 1,
    .tip = N_ ("Fades it on the canvas, so that paths stand out. It plays at full strength") },
  { "crisp", N_ ("Crisp"), SWOOP_SWITCH_FIELD (SwoopBackdrop, crisp),
    .tip = N_ ("Square pixels with no smoothing, for pixel art") },
  { "hidden", N_ ("Hidden"), SWOOP_SWITCH_FIELD (SwoopBackdrop, hidden),
    .tip = N_ ("Leaves it off the canvas, and out of Play and rendered frames") },
  { "locked", N_ ("Locked"), SWOOP_SWITCH_FIELD (SwoopBackdrop, locked), .about = "In the editor",
    .tip = N_ ("Unlock it to drag it with the Select tool") },
};

const SwoopFieldTable swoop_backdrop_fields = { SWOOP_TABLE ("backdrop", SwoopBackdrop, backdrop_rows,
                                                             extra) };

static const SwoopField scene_rows[] = {
  { "stage", SWOOP_RECORD_FIELD (SwoopScene, stage, swoop_stage_fields) },
  { "backdrop", SWOOP_RECORD_FIELD (SwoopScene, stage.backdrop, swoop_backdrop_fields),
    .about = "An image or a Tiled map behind the actors" },
};

const SwoopFieldTable swoop_scene_fields = {
  SWOOP_TABLE ("project", SwoopScene, scene_rows, extra),
  .layout = SWOOP_LAYOUT_BLOCK,
};

SwoopStage
swoop_default_stage (void)
{
  SwoopStage stage = { 0 };

  swoop_fields_init (&swoop_stage_fields, &stage);
  swoop_fields_init (&swoop_backdrop_fields, &stage.backdrop);
  return stage;
}
