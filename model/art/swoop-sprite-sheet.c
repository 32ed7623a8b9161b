#include "model/art/swoop-sprite-sheet.h"

#include "model/art/swoop-clip-names.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

static gboolean
is_usable (const SwoopArt *art)
{
  return art != NULL && art->problem == NULL;
}

/* Before rounding down to whole pixels. */
static SwoopVec
divide_picture (const SwoopGrid *grid, const SwoopPicture *picture)
{
  SwoopVec size = swoop_picture_get_size (picture);

  return swoop_vec ((size.x - 2.0 * grid->margin - (grid->columns - 1.0) * grid->spacing) / grid->columns,
                    (size.y - 2.0 * grid->margin - (grid->rows - 1.0) * grid->spacing) / grid->rows);
}

static SwoopVec
measure_cell (const SwoopGrid *grid, const SwoopPicture *picture)
{
  SwoopVec cell = divide_picture (grid, picture);

  return swoop_picture_is_vector (picture) ? cell : swoop_vec (floor (cell.x), floor (cell.y));
}

guint
swoop_sprite_count_frames (const SwoopSprite *sprite, const SwoopArt *art)
{
  SwoopVec cell;

  if (!is_usable (art))
    return 0;
  if (art->atlas != NULL)
    return art->atlas->frames->len;
  cell = measure_cell (&sprite->grid, swoop_art_picture (art, 0));
  return cell.x > 0 && cell.y > 0 ? sprite->grid.columns * sprite->grid.rows : 0;
}

gboolean
swoop_sprite_get_frame (const SwoopSprite *sprite, const SwoopArt *art, guint index, SwoopFrame *frame)
{
  const SwoopGrid *grid = &sprite->grid;
  guint count = swoop_sprite_count_frames (sprite, art);

  if (count == 0)
    return FALSE;
  index = MIN (index, count - 1);
  if (art->atlas != NULL)
    *frame = *swoop_atlas_frame (art->atlas, index);
  else
    {
      SwoopVec cell = measure_cell (grid, swoop_art_picture (art, 0));
      guint column = grid->by_columns ? index / grid->rows : index % grid->columns,
            row = grid->by_columns ? index % grid->rows : index / grid->columns;

      *frame = (SwoopFrame){ .region = { grid->margin + column * (cell.x + grid->spacing),
                                         grid->margin + row * (cell.y + grid->spacing), cell.x, cell.y },
                             .size = cell,
                             .pivot = { 0.5, 0.5 } };
    }
  if (sprite->pivoted)
    frame->pivot = sprite->pivot;
  return TRUE;
}

GArray *
swoop_sprite_list_clips (const SwoopSprite *sprite, const SwoopArt *art)
{
  GArray *clips = g_array_new (FALSE, FALSE, sizeof (SwoopSheetClip));
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  guint frames = swoop_sprite_count_frames (sprite, art);

  for (guint i = 0; i < swoop_sprite_count_clips (sprite); i++)
    {
      const SwoopLookClip *own = &sprite->clips->items[i];
      SwoopSheetClip clip = { own->name, NULL, own->from, own->to, own->ping_pong, 0, own->fps };

      clip.passes = !own->once ? 0 : own->ping_pong ? 2 : 1;
      if ((frames == 0 || MAX (own->from, own->to) < frames) &&
          g_hash_table_add (names, (gpointer) own->name))
        g_array_append_val (clips, clip);
    }
  for (guint i = 0; frames > 0 && art->atlas != NULL && i < art->atlas->clips->len; i++)
    if (g_hash_table_add (names, (gpointer) g_array_index (art->atlas->clips, SwoopSheetClip, i).name))
      g_array_append_val (clips, g_array_index (art->atlas->clips, SwoopSheetClip, i));
  if (clips->len == 0 && frames > 1)
    g_array_append_vals (clips, &(SwoopSheetClip){ .name = g_intern_string ("all"), .to = frames - 1 }, 1);
  return clips;
}

/* Steps from one end to the other. */
static guint
get_span (const SwoopSheetClip *clip)
{
  return MAX (clip->from, clip->to) - MIN (clip->from, clip->to);
}

guint
swoop_clip_count_steps (const SwoopSheetClip *clip)
{
  guint span = get_span (clip);

  if (clip->ping_pong && span > 0)
    return clip->passes > 0 ? clip->passes * span + 1 : 2 * span;
  return (guint) MIN ((guint64) MAX (clip->passes, 1) * (span + 1), G_MAXUINT);
}

guint
swoop_clip_get_frame (const SwoopSheetClip *clip, guint step)
{
  guint span = get_span (clip), along = step % (clip->ping_pong && span > 0 ? 2 * span : span + 1), entry;

  along = along > span ? 2 * span - along : along;
  entry = clip->to >= clip->from ? clip->from + along : clip->from - along;
  return clip->list ? clip->list[entry] : entry;
}

double
swoop_clip_get_seconds (const SwoopSheetClip *clip, guint step, const SwoopSprite *sprite,
                        const SwoopArt *art)
{
  SwoopFrame frame;

  if (clip->fps > 0)
    return 1 / clip->fps;
  if (swoop_sprite_get_frame (sprite, art, swoop_clip_get_frame (clip, step), &frame) && frame.seconds > 0)
    return frame.seconds;
  return 1 / sprite->fps;
}

static char *
check_grid (const SwoopGrid *grid, const SwoopPicture *picture)
{
  SwoopVec size = swoop_picture_get_size (picture), cell = measure_cell (grid, picture);

  if (cell.x > 0 && cell.y > 0 && swoop_vec_equal (cell, divide_picture (grid, picture)))
    return NULL;
  return g_strdup_printf (_ ("an image of %.0f × %.0f does not divide into %u × %u equal cells"), size.x,
                          size.y, grid->columns, grid->rows);
}

static char *
check_names (const SwoopActor *actor, const SwoopArt *art)
{
  const SwoopSprite *sprite = &actor->look.sprite;
  const SwoopTrack *track = &actor->tracks[SWOOP_TRACK_CLIP];
  g_autoptr (GArray) clips = swoop_sprite_list_clips (sprite, art);
  g_autoptr (SwoopClipSets) sets = swoop_clip_sets_new (clips);

  for (guint i = 0; i < swoop_sprite_count_clips (sprite); i++)
    if (MAX (sprite->clips->items[i].from, sprite->clips->items[i].to) >=
        swoop_sprite_count_frames (sprite, art))
      return g_strdup_printf (_ ("the clip “%s” needs frames that the sheet lacks, and is left out"),
                              sprite->clips->items[i].name);
  for (guint i = 0; i < track->keys->len + 2; i++)
    {
      const char *name = i == 0   ? sprite->moving
                         : i == 1 ? sprite->resting
                                  : swoop_track_key (track, i - 2)->clip;

      if (name != NULL && swoop_clip_sets_find (sets, name) == NULL)
        return g_strdup_printf (_ ("the sheet has no clip named “%s”"), name);
    }
  return NULL;
}

char *
swoop_actor_check_art (const SwoopActor *actor)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);
  char *problem;

  if (art == NULL)
    return actor->look.kind == SWOOP_LOOK_SPRITE ? g_strdup (_ ("the sprite has no file")) : NULL;
  if (art->problem != NULL)
    return g_strdup (art->problem);
  problem = g_strdup (art->warning);
  if (problem == NULL && art->atlas == NULL)
    problem = check_grid (&actor->look.sprite.grid, swoop_art_picture (art, 0));
  return problem ? problem : check_names (actor, art);
}

void
swoop_scene_check_art (const SwoopScene *scene, GPtrArray *warnings)
{
  swoop_art_refresh ();
  for (guint i = 0; warnings != NULL && i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);
      g_autofree char *problem = swoop_actor_is_move (actor) ? NULL : swoop_actor_check_art (actor);
      g_autofree char *address = problem ? swoop_scene_dup_address (scene, SWOOP_ITEM_ACTOR, i) : NULL;

      if (problem != NULL)
        g_ptr_array_add (warnings, g_strdup_printf ("%s.look: %s", address, problem));
    }
}
