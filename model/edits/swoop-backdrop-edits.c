#include "model/edits/swoop-backdrop-edits.h"

#include "model/art/swoop-backdrop-art.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

#include <glib/gi18n.h>

#define FIRST_DIM 0.3
#define PIXEL_ART_SIDE 640 /* images up to this size begin crisp */
#define MIN_SHARED_CELL 4

static double
fit_length (double length)
{
  return CLAMP (swoop_round (length, 3), 1, SWOOP_MAX_COORDINATE);
}

/* The largest square that a cell is made of, or failing that its width; 0 if @art has no upright grid. */
static double
get_grid (const SwoopArt *art, double scale)
{
  SwoopVec pair;

  if (art == NULL || art->backdrop == NULL || art->backdrop->drawing == NULL ||
      art->backdrop->drawing->cell.x == 0)
    return 0;
  for (pair = art->backdrop->drawing->cell; pair.y > 0;)
    pair = swoop_vec (pair.y, fmod (pair.x, pair.y));
  return fit_length ((pair.x >= MIN_SHARED_CELL ? pair.x : art->backdrop->drawing->cell.x) * scale);
}

static void
take_grid (SwoopStage *stage, const SwoopArt *art)
{
  double grid = get_grid (art, stage->backdrop.scale);

  stage->grid = grid > 0 ? grid : stage->grid;
}

static void
take_size (SwoopStage *stage, SwoopVec size)
{
  stage->width = fit_length (size.x * stage->backdrop.scale);
  stage->height = fit_length (size.y * stage->backdrop.scale);
}

/* Whether someone gave the stage its size, which is neither a new project's nor its backdrop's. */
static gboolean
has_chosen_size (const SwoopStage *stage)
{
  g_autoptr (SwoopScene) fresh = swoop_scene_new ();
  g_autoptr (SwoopArt) art = swoop_art_for_backdrop (stage->backdrop.file);

  if (stage->width == fresh->stage.width && stage->height == fresh->stage.height)
    return FALSE;
  if (art == NULL || art->backdrop == NULL)
    return TRUE;
  return stage->width != fit_length (art->backdrop->area.max.x * stage->backdrop.scale) ||
         stage->height != fit_length (art->backdrop->area.max.y * stage->backdrop.scale);
}

gboolean
swoop_set_backdrop (SwoopScene *draft, const char *path, GError **error)
{
  SwoopBackdrop *backdrop = &draft->stage.backdrop;
  g_autoptr (SwoopArt) art = NULL;
  gboolean sizes_stage = swoop_scene_count_items (draft) == 0 && !has_chosen_size (&draft->stage);
  SwoopVec far;

  if (!g_utf8_validate (path, -1, NULL) || strchr (path, '\\') != NULL)
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("a project cannot hold that file’s name; rename the file"));
  swoop_art_refresh ();
  art = swoop_art_for_backdrop (path);
  if (art->problem != NULL)
    return swoop_fail (error, SWOOP_ERROR_INVALID, "%s", art->problem);
  far = art->backdrop->area.max;
  if (backdrop->file == NULL)
    {
      backdrop->locked = TRUE;
      backdrop->dim = FIRST_DIM;
      backdrop->crisp = art->backdrop->drawing != NULL || fmax (far.x, far.y) <= PIXEL_ART_SIDE;
    }
  backdrop->file = g_intern_string (path);
  backdrop->hidden = FALSE;
  take_grid (&draft->stage, art);
  /* A map keeps its own coordinates, which are the game's. */
  if (sizes_stage && far.x > 0 && far.y > 0)
    take_size (&draft->stage, far);
  return TRUE;
}

gboolean
swoop_backdrop_has_grid (const char *path)
{
  g_autoptr (SwoopArt) art = swoop_art_for_backdrop (path);

  return get_grid (art, 1) > 0;
}

void
swoop_scale_backdrop (SwoopScene *draft, double scale)
{
  SwoopStage *stage = &draft->stage;
  g_autoptr (SwoopArt) art = swoop_art_for_backdrop (stage->backdrop.file);
  gboolean follows = stage->grid == get_grid (art, stage->backdrop.scale);

  stage->backdrop.scale = scale;
  if (follows)
    take_grid (stage, art);
}

void
swoop_fit_stage_to_backdrop (SwoopScene *draft)
{
  SwoopStage *stage = &draft->stage;
  g_autoptr (SwoopArt) art = swoop_art_for_backdrop (stage->backdrop.file);

  if (art == NULL || art->backdrop == NULL)
    return;
  take_size (stage, swoop_box_size (art->backdrop->area));
  take_grid (stage, art);
  stage->backdrop.position =
      swoop_vec_step (swoop_vec (0, 0), art->backdrop->area.min, -stage->backdrop.scale);
}
