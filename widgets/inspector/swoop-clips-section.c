/* Which clips a sprite has, and when each plays. */
#include "model/art/swoop-clip-names.h"
#include "model/edits/swoop-look-edits.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-track-edits.h"
#include "model/preview/swoop-preview-moves.h"
#include "widgets/inspector/swoop-look-controls.h"

static gboolean
has_frames (const SwoopInspected *inspected)
{
  return inspected->actor != NULL && inspected->actor->look.kind == SWOOP_LOOK_SPRITE &&
         (inspected->actor->look.sprite.clips != NULL ||
          swoop_sprite_count_frames (&inspected->actor->look.sprite, swoop_inspected_art (inspected)) > 1);
}

static double
get_key_time (const SwoopInspected *inspected)
{
  return swoop_track_time (inspected->actor, inspected->trip, SWOOP_TRACK_CLIP, inspected->time);
}

static guint32
find_key (const SwoopInspected *inspected)
{
  return swoop_track_key_at (inspected->actor, inspected->trip, SWOOP_TRACK_CLIP, get_key_time (inspected),
                             inspected->scene->stage.fps);
}

static const char *
get_keyed_name (const SwoopInspected *inspected)
{
  const GArray *stops = inspected->trip->tracks[SWOOP_TRACK_CLIP];
  guint next =
      stops->len > 0
          ? swoop_stops_find_next (stops, get_key_time (inspected) + 0.5 / inspected->scene->stage.fps)
          : 0;

  return next > 0 ? swoop_track_key (&inspected->actor->tracks[SWOOP_TRACK_CLIP],
                                     swoop_stop (stops, next - 1)->key)
                        ->clip
                  : NULL;
}

/* The sheet's sets and clips, then the names in use that it spells otherwise or lacks. */
static void
list_names (const SwoopInspected *inspected, GPtrArray *texts)
{
  const SwoopSprite *sprite = &inspected->actor->look.sprite;
  g_autoptr (GArray) clips = swoop_sprite_list_clips (sprite, swoop_inspected_art (inspected));
  g_autoptr (SwoopClipSets) sets = swoop_clip_sets_new (clips);
  const char *used[] = { sprite->moving, sprite->resting, get_keyed_name (inspected) };

  for (guint i = 0; i < sets->all->len; i++)
    {
      const SwoopClipSet *set = g_ptr_array_index (sets->all, i);

      if (swoop_clip_sets_find (sets, set->name) == set)
        g_ptr_array_add (texts, (gpointer) set->name);
    }
  for (guint i = 0; i < G_N_ELEMENTS (used); i++)
    if (used[i] != NULL && !g_ptr_array_find (texts, used[i], NULL))
      g_ptr_array_add (texts, (gpointer) used[i]);
}

/* A row without a member is the track's. */
static SwoopValue
get_choice (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *name =
      row->member.type ? swoop_member_get (row->member, inspected).text : get_keyed_name (inspected);
  guint index;

  list_names (inspected, names);
  return (SwoopValue){ g_ptr_array_find (names, name, &index) ? index + 1 : 0, name };
}

static void
set_choice (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  list_names (inspected, names);
  if (value.text != NULL && !g_ptr_array_find_with_equal_func (names, value.text, g_str_equal, NULL))
    return;
  if (row->member.type)
    swoop_member_set (row->member, draft, inspected, value);
  else
    swoop_set_clip_key (draft, inspected->actor->info.id, get_key_time (inspected), value.text);
}

static SwoopValue
get_key_state (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  if (inspected->actor->tracks[SWOOP_TRACK_CLIP].keys->len == 0)
    return (SwoopValue){ SWOOP_NO_KEYS };
  return (SwoopValue){ find_key (inspected) != 0 ? SWOOP_KEY_HERE : SWOOP_KEYS_ELSEWHERE };
}

static void
toggle_key (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (SwoopSelection) key = swoop_selection_new ();

  if (find_key (inspected) == 0)
    {
      swoop_set_clip_key (draft, inspected->actor->info.id, get_key_time (inspected),
                          get_keyed_name (inspected));
      return;
    }
  swoop_selection_add (key,
                       swoop_item (SWOOP_ITEM_TRACK_KEY, inspected->actor->info.id, find_key (inspected)));
  swoop_delete_keys (draft, key);
}

static SwoopValue
get_playing (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  const SwoopPreviewActor *move = inspected->previewed;
  const SwoopPreviewActor *shown =
      swoop_preview_move_is_in_order (move) ? swoop_preview_move_get_owner (move) : move;
  SwoopPose pose = swoop_preview_actor_pose (shown, inspected->time);

  /* Translators: a clip's name, and the number of a frame in the sheet. */
  return swoop_print_value (_ ("%s · %d"), pose.clip ? pose.clip : "—", pose.sheet_frame);
}

static void
add_clip (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_actor_add_clip (swoop_inspected_touch_actor (inspected, draft));
}

static const char *const automatic[] = { N_ ("Automatic"), NULL };
static const SwoopListFunc names = { list_names };

#define CLIP_CHOICE .choices = automatic, .data = &names, .get = get_choice, .set = set_choice

static const SwoopFormRow playing_rows[] = {
  { &swoop_readout_control, "clip-playing", N_ ("Playing"), .get = get_playing, .timed = TRUE,
    .tip = N_ ("The clip at the playhead, and its frame in the sheet") },
  { &swoop_choice_control, "track-clip", N_ ("From here"), CLIP_CHOICE, .timed = TRUE,
    .tip = N_ ("Keys a clip at the playhead; Automatic lets the actor choose again") },
  { &swoop_key_button_control, "key-clip", N_ ("Key of the clip"), .get = get_key_state, .set = toggle_key,
    .timed = TRUE, .beside = TRUE },
  { NULL },
};

/* Each move keys its own clips. */
const SwoopSection swoop_playing_clip_section = { SWOOP_PAGE_LOOK, N_ ("Clips"), has_frames, playing_rows,
                                                  SWOOP_SCOPE_KEYED };

static const SwoopFormRow rows[] = {
  { &swoop_choice_control, "sprite-moving", .member = SWOOP_SPRITE_MEMBER (moving), CLIP_CHOICE,
    .applies = swoop_inspected_goes },
  { &swoop_choice_control, "sprite-resting", .member = SWOOP_SPRITE_MEMBER (resting), CLIP_CHOICE },
  { .name = "sprite-fps", .member = SWOOP_SPRITE_MEMBER (fps) },
  { .name = "sprite-stride", .member = SWOOP_SPRITE_MEMBER (stride), .applies = swoop_inspected_goes },
  { &swoop_clip_list_control, "clip-list", N_ ("Clips") },
  { &swoop_add_clip_control, "clip-add", N_ ("Add Clip"), .set = add_clip },
  { NULL },
};

const SwoopSection swoop_clips_section = { SWOOP_PAGE_LOOK, NULL, has_frames, rows, SWOOP_SCOPE_OWNERS };
