#include "model/edits/swoop-look-edits.h"

#include "model/art/swoop-clip-names.h"
#include "model/art/swoop-grid-guess.h"
#include "model/art/swoop-sprite-formats.h"
#include "model/art/swoop-sprite-sheet.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-files.h"
#include "model/base/swoop-limits.h"
#include "model/edits/swoop-draft.h"
#include "model/edits/swoop-item-edits.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

#define PIXEL_ART_SIDE 64 /* frames up to this size begin crisp */

const SwoopWalkLayout swoop_walk_layouts[SWOOP_N_WALK_LAYOUTS] = {
  { N_ ("Down, left, right, up"), { "down", "left", "right", "up" } },
  { N_ ("Down, up, left, right"), { "down", "up", "left", "right" } },
  { N_ ("Down, right, up, left"), { "down", "right", "up", "left" } },
  { N_ ("Up, left, down, right"), { "up", "left", "down", "right" } },
  { N_ ("Up, right, down, left"), { "up", "right", "down", "left" } },
  { N_ ("Down, side, up"), { "down", "side", "up" } },
  { N_ ("8 ways: S, SW, W…"), { "s", "sw", "w", "nw", "n", "ne", "e", "se" } },
  { N_ ("8 ways: S, SE, E…"), { "s", "se", "e", "ne", "n", "nw", "w", "sw" } },
  { N_ ("8 ways: N, NE, E…"), { "n", "ne", "e", "se", "s", "sw", "w", "nw" } },
};

static char *
drop_suffix (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && strchr (dot, '/') == NULL ? g_strndup (path, (gsize) (dot - path)) : g_strdup (path);
}

/* The atlas that is named as @image is and describes it, interned; or NULL. */
static const char *
find_atlas (const char *image)
{
  g_autofree char *stem = drop_suffix (image);

  for (const SwoopSpriteFormat *const *format = swoop_sprite_formats; *format != NULL; format++)
    {
      g_autofree char *path = g_strconcat (stem, ".", (*format)->suffixes[0], NULL);
      g_autoptr (SwoopArt) art = (*format)->lies_beside_image ? swoop_art_load (path) : NULL;

      for (guint i = 0; art != NULL && art->atlas != NULL && i < art->files->len; i++)
        if (swoop_is_same_file (image, g_ptr_array_index (art->files, i)))
          return g_intern_string (path);
    }
  return NULL;
}

const char *
swoop_pick_sprite_file (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *atlas;
  g_autoptr (SwoopArt) art = NULL;

  if (!g_utf8_validate (name, -1, NULL) || strchr (name, '\\') != NULL)
    {
      swoop_fail (error, SWOOP_ERROR_INVALID, _ ("a project cannot hold that file’s name; rename the file"));
      return NULL;
    }
  swoop_art_refresh ();
  atlas = find_atlas (path);
  if (atlas != NULL)
    return atlas;
  art = swoop_art_load (path);
  if (art->problem != NULL)
    swoop_fail (error, SWOOP_ERROR_INVALID, "%s", art->problem);
  return art->problem ? NULL : g_intern_string (path);
}

static gboolean
is_sliced_alike (const SwoopArt *old, const SwoopArt *art)
{
  if (old == NULL || old->problem != NULL || art->problem != NULL)
    return old != NULL;
  return (old->atlas == NULL) == (art->atlas == NULL) &&
         swoop_vec_equal (swoop_picture_get_size (swoop_art_picture (old, 0)),
                          swoop_picture_get_size (swoop_art_picture (art, 0)));
}

void
swoop_actor_set_look_kind (SwoopActor *actor, SwoopLookKind kind)
{
  if (kind != actor->look.kind)
    actor->look.extra = NULL;
  actor->look.kind = kind;
  if (kind == SWOOP_LOOK_CAMERA)
    actor->orient = SWOOP_ORIENT_NONE; /* or its view would roll with the path */
}

void
swoop_actor_set_sprite (SwoopActor *actor, const char *file)
{
  SwoopSprite *sprite = &actor->look.sprite;
  g_autoptr (SwoopArt) old = swoop_art_for_look (&actor->look), art = swoop_art_load (file);
  SwoopFrame frame;

  if (!is_sliced_alike (old, art))
    {
      *sprite = swoop_look (SWOOP_LOOK_SPRITE).sprite;
      if (art->problem == NULL && art->atlas == NULL)
        sprite->grid = swoop_guess_grid (swoop_art_picture (art, 0));
      sprite->crisp = swoop_sprite_get_frame (sprite, art, 0, &frame) &&
                      fmax (frame.size.x, frame.size.y) <= PIXEL_ART_SIDE &&
                      !swoop_picture_is_vector (swoop_art_picture (art, 0));
    }
  swoop_actor_set_look_kind (actor, SWOOP_LOOK_SPRITE);
  sprite->file = g_intern_string (file);
  swoop_actor_suit_orient (actor);
}

guint32
swoop_add_prop (SwoopScene *draft, const char *file, SwoopVec position)
{
  g_autofree char *base = g_filename_display_basename (file), *stem = drop_suffix (base),
                  *wanted = g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), SWOOP_MAX_NAME_LENGTH));
  const char *name = swoop_scene_unique_name (draft->actors, *wanted ? wanted : base);
  SwoopActor *actor = swoop_scene_touch_actor (draft, swoop_add_actor (draft, 0));

  actor->info.name = name;
  actor->position = position;
  swoop_actor_set_sprite (actor, file);
  return actor->info.id;
}

void
swoop_relink_sprites (SwoopScene *draft, const char *lost, const char *found)
{
  g_autofree char *folder = g_path_get_dirname (found);

  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (draft, i);
      const char *file = actor->look.sprite.file;
      g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);
      g_autofree char *name = art && art->missing ? g_path_get_basename (file) : NULL;
      g_autofree char *beside = name ? g_build_filename (folder, name, NULL) : NULL;

      if (beside != NULL && (file == lost || g_file_test (beside, G_FILE_TEST_IS_REGULAR)))
        swoop_scene_touch_actor (draft, actor->info.id)->look.sprite.file =
            g_intern_string (file == lost ? found : beside);
    }
}

void
swoop_actor_suit_orient (SwoopActor *actor)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);
  g_autoptr (GArray) clips = swoop_sprite_list_clips (&actor->look.sprite, art);
  g_autoptr (SwoopClipSets) sets = swoop_clip_sets_new (clips);
  const SwoopClipSet *moving = swoop_clip_sets_choose_gaits (sets, &actor->look.sprite).moving;
  gboolean right, left;

  if (moving == NULL || moving->way_count == 0)
    return;
  right = moving->ways[7] || moving->ways[0] || moving->ways[1];
  left = moving->ways[3] || moving->ways[4] || moving->ways[5];
  actor->orient = right == left ? SWOOP_ORIENT_NONE : SWOOP_ORIENT_FLIP;
  if (left && !right)
    actor->look.sprite.faces = SWOOP_FACES_LEFT;
}

static guint
count_ways (int layout)
{
  return layout < 0 ? 0 : g_strv_length ((char **) swoop_walk_layouts[layout].ways);
}

static guint
get_row_length (const SwoopGrid *grid)
{
  return grid->by_columns ? grid->rows : grid->columns;
}

static void
lay_out_clip (SwoopLookClip *clip, const SwoopGrid *grid, int layout, guint row)
{
  g_autofree char *name = g_strconcat ("walk_", swoop_walk_layouts[layout].ways[row], NULL);

  clip->name = g_intern_string (name);
  clip->from = row * get_row_length (grid);
  clip->to = clip->from + get_row_length (grid) - 1;
}

int
swoop_sprite_find_layout (const SwoopSprite *sprite)
{
  for (int layout = 0; layout < SWOOP_N_WALK_LAYOUTS; layout++)
    {
      gboolean follows = swoop_sprite_count_clips (sprite) >= count_ways (layout);

      for (guint row = 0; follows && row < count_ways (layout); row++)
        {
          SwoopLookClip own = sprite->clips->items[row], usual;

          lay_out_clip (&usual, &sprite->grid, layout, row);
          follows = own.name == usual.name && own.from == usual.from && own.to == usual.to;
        }
      if (follows)
        return layout;
    }
  return -1;
}

void
swoop_actor_set_grid (SwoopActor *actor, SwoopGrid grid)
{
  SwoopSprite *sprite = &actor->look.sprite;
  int layout = swoop_sprite_find_layout (sprite);

  sprite->grid = grid;
  for (guint row = 0; row < count_ways (layout); row++)
    {
      SwoopLookClip clip = sprite->clips->items[row];

      lay_out_clip (&clip, &grid, layout, row);
      swoop_sprite_set_clip (sprite, row, &clip);
    }
}

/* An unsliced image gets the cells that divide it and are nearest to square. */
static void
make_room (SwoopLook *look, guint rows)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (look);
  SwoopGrid *grid = &look->sprite.grid;
  SwoopFrame whole;

  if (grid->columns * grid->rows == 1 && !grid->by_columns &&
      swoop_sprite_get_frame (&look->sprite, art, 0, &whole))
    {
      grid->columns = (guint) CLAMP (round (whole.size.x * rows / whole.size.y), 1, 256);
      while (grid->columns > 1 && fmod (whole.size.x, grid->columns) != 0)
        grid->columns--;
    }
  if (grid->by_columns)
    grid->columns = MAX (grid->columns, rows);
  else
    grid->rows = MAX (grid->rows, rows);
}

void
swoop_actor_set_layout (SwoopActor *actor, int layout)
{
  SwoopSprite *sprite = &actor->look.sprite;
  g_autoptr (GArray) clips = g_array_new (FALSE, TRUE, sizeof (SwoopLookClip));
  guint old = count_ways (swoop_sprite_find_layout (sprite)), count = count_ways (layout);

  if (count > 0)
    make_room (&actor->look, count);
  g_array_set_size (clips, count);
  for (guint row = 0; row < count; row++)
    {
      SwoopLookClip *clip = &g_array_index (clips, SwoopLookClip, row);

      lay_out_clip (clip, &sprite->grid, layout, row);
      clip->ping_pong = clip->to - clip->from == 2; /* left foot, standing, right foot */
    }
  for (guint i = old; i < swoop_sprite_count_clips (sprite); i++)
    {
      gboolean replaced = FALSE;

      for (guint row = 0; row < count; row++)
        replaced |= g_array_index (clips, SwoopLookClip, row).name == sprite->clips->items[i].name;
      if (!replaced)
        g_array_append_val (clips, sprite->clips->items[i]);
    }
  sprite->clips = swoop_look_clips_intern ((SwoopLookClip *) clips->data, clips->len);
  swoop_actor_suit_orient (actor);
}

void
swoop_actor_add_clip (SwoopActor *actor)
{
  SwoopSprite *sprite = &actor->look.sprite;
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);
  g_autoptr (GArray) clips = swoop_sprite_list_clips (sprite, art);
  g_autoptr (SwoopClipSets) sets = swoop_clip_sets_new (clips);
  guint count = swoop_sprite_count_clips (sprite), frames = MAX (swoop_sprite_count_frames (sprite, art), 1);
  SwoopLookClip clip = { .from = count > 0 ? (sprite->clips->items[count - 1].to + 1) % frames : 0 };

  clip.to = MIN (clip.from + get_row_length (&sprite->grid), frames) - 1;
  for (guint number = 0; clip.name == NULL; number++)
    {
      /* Not translated, because clips are matched by their English names. */
      g_autofree char *name =
          number < 2 ? g_strdup (number ? "idle" : "walk") : g_strdup_printf ("clip %u", number - 1);
      gboolean taken = swoop_clip_sets_find (sets, name) != NULL;

      for (guint i = 0; i < count; i++)
        taken |= g_str_equal (sprite->clips->items[i].name, name);
      clip.name = taken ? NULL : g_intern_string (name);
    }
  swoop_sprite_set_clip (sprite, count, &clip);
}

static void
rename_keyed_clip (SwoopActor *move, const char *old, const char *name)
{
  const SwoopTrack *track = &move->tracks[SWOOP_TRACK_CLIP];

  for (guint i = 0; i < track->keys->len; i++)
    if (swoop_track_key (track, i)->clip == old)
      swoop_track_key (track, i)->clip = name;
}

void
swoop_rename_clip (SwoopScene *draft, guint32 actor_id, guint index, const char *name)
{
  guint owner = (guint) swoop_scene_index_of (draft->actors, actor_id);
  SwoopActor *actor = swoop_touch_actor_at (draft, owner);
  SwoopSprite *sprite = &actor->look.sprite;
  SwoopLookClip clip = sprite->clips->items[index];

  rename_keyed_clip (actor, clip.name, name);
  for (guint move = swoop_scene_count_moves (draft, owner); move > 0; move--)
    rename_keyed_clip (swoop_touch_actor_at (draft, owner + move), clip.name, name);
  sprite->moving = sprite->moving == clip.name ? name : sprite->moving;
  sprite->resting = sprite->resting == clip.name ? name : sprite->resting;
  clip.name = name;
  swoop_sprite_set_clip (sprite, index, &clip);
  if (actor->orient == SWOOP_ORIENT_PATH)
    swoop_actor_suit_orient (actor);
}

gboolean
swoop_actor_can_pick_frames (const SwoopActor *actor)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);

  return art != NULL && art->problem == NULL && art->atlas == NULL &&
         swoop_sprite_count_frames (&actor->look.sprite, art) > 1 &&
         swoop_sprite_count_clips (&actor->look.sprite) <= 1;
}

void
swoop_actor_pick_frames (SwoopActor *actor, guint first, guint last)
{
  SwoopSprite *sprite = &actor->look.sprite;
  SwoopLookClip clip = { .name = g_intern_static_string ("idle") };

  if (swoop_sprite_count_clips (sprite) > 0)
    clip = sprite->clips->items[0];
  clip.from = MIN (first, last);
  clip.to = MAX (first, last);
  swoop_sprite_set_clip (sprite, 0, &clip);
}
