#include "timeline/swoop-key-commands.h"

#include "keying/swoop-event-edits.h"
#include "keying/swoop-key-clip.h"
#include "keying/swoop-key-edits.h"
#include "keying/swoop-retime.h"
#include "keying/swoop-track-edits.h"
#include "timeline/swoop-lane.h"

#include <glib/gi18n.h>

static guint
count_keys (const SwoopSheet *sheet)
{
  return swoop_selection_count (swoop_sheet_get_selection (sheet), SWOOP_ITEM_KEY) +
         swoop_selection_count (swoop_sheet_get_selection (sheet), SWOOP_ITEM_TRACK_KEY) +
         swoop_selection_count (swoop_sheet_get_selection (sheet), SWOOP_ITEM_EVENT);
}

static SwoopKeyClip *
clip_selection (const SwoopSheet *sheet)
{
  return swoop_key_clip_new (swoop_document_get_scene (sheet->document), swoop_sheet_get_selection (sheet));
}

static SwoopKeyClip *
read_clipboard (const SwoopSheet *sheet)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (sheet->widget));
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, SWOOP_TYPE_KEY_CLIP);
  return content && gdk_content_provider_get_value (content, &value, NULL) ? g_value_dup_boxed (&value)
                                                                           : NULL;
}

/* Where a scene time is on the clock of the actor's @track, or of its path for -1. */
static double
clock_time (const SwoopSheet *sheet, guint32 actor_id, int track, double time)
{
  SwoopLane lane = swoop_performer_lane (
      swoop_preview_find (swoop_document_get_preview (sheet->document), actor_id), track);

  return fmax (swoop_lane_clock_time (&lane, time), 0);
}

/* NULL if the actor has gone, or is locked. */
static SwoopScene *
begin_adding (SwoopSheet *sheet, guint32 actor_id)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (sheet->document);
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);

  if (actor != NULL && actor->label.locked)
    swoop_editor_notice (sheet->editor, _ ("“%s” is locked"), actor->label.name);
  return actor && !actor->label.locked ? g_steal_pointer (&draft) : NULL;
}

static void
finish_adding (SwoopSheet *sheet, const SwoopScene *draft, SwoopItem item, const char *label)
{
  if (!swoop_document_commit (sheet->document, draft, label))
    return;
  if (item.kind != SWOOP_ITEM_KEY)
    swoop_sheet_set_open (sheet, item.owner, TRUE);
  swoop_document_select_item (sheet->document, item, FALSE);
}

void
swoop_sheet_add_key (SwoopSheet *sheet, guint32 actor_id, int track, double time, double value)
{
  g_autoptr (SwoopScene) draft = begin_adding (sheet, actor_id);
  const SwoopPerformer *performer =
      swoop_preview_find (swoop_document_get_preview (sheet->document), actor_id);
  guint32 id;

  if (draft == NULL)
    return;
  time = clock_time (sheet, actor_id, track, time);
  if (track >= 0 && isnan (value))
    value = swoop_trip_track_value (performer->trip, track,
                                    swoop_clock_fold (&performer->trip->track_clocks[track], time));
  id = track < 0 ? swoop_add_key_at_time (draft, actor_id, time)
                 : swoop_set_track_key (draft, actor_id, track, time, value, FALSE);
  if (id == 0)
    swoop_editor_notice (sheet->editor, _ ("“%s” has no path; right-click to key one of its tracks"),
                         performer->actor->label.name);
  else
    finish_adding (sheet, draft, swoop_item (track < 0 ? SWOOP_ITEM_KEY : SWOOP_ITEM_TRACK_KEY, actor_id, id),
                   _ ("Add Key"));
}

void
swoop_sheet_add_event (SwoopSheet *sheet, guint32 actor_id, double time)
{
  g_autoptr (SwoopScene) draft = begin_adding (sheet, actor_id);
  guint32 id;

  if (draft == NULL)
    return;
  id = swoop_add_event_at_playhead (draft, actor_id, clock_time (sheet, actor_id, -1, time));
  finish_adding (sheet, draft, swoop_item (SWOOP_ITEM_EVENT, actor_id, id), _ ("Add Event"));
}

static void
add_event (GSimpleAction *action, GVariant *parameter, gpointer sheet)
{
  guint32 actor_id;
  double time;

  g_variant_get (parameter, "(ud)", &actor_id, &time);
  swoop_sheet_add_event (sheet, actor_id, time);
}

static void
play_clip (GSimpleAction *action, GVariant *parameter, gpointer sheet)
{
  g_autoptr (SwoopScene) draft = NULL;
  guint32 actor_id, id;
  const char *clip;
  double time;

  g_variant_get (parameter, "(ud&s)", &actor_id, &time, &clip);
  draft = begin_adding (sheet, actor_id);
  if (draft == NULL)
    return;
  id = swoop_set_clip_key (draft, actor_id, clock_time (sheet, actor_id, SWOOP_TRACK_CLIP, time),
                           *clip ? clip : NULL);
  finish_adding (sheet, draft, swoop_item (SWOOP_ITEM_TRACK_KEY, actor_id, id), _ ("Play Clip"));
}

static void
add_key (GSimpleAction *action, GVariant *parameter, gpointer sheet)
{
  guint32 actor_id;
  double time;
  int track;

  g_variant_get (parameter, "(uid)", &actor_id, &track, &time);
  swoop_sheet_add_key (sheet, actor_id, track, time, NAN);
}

static void
copy_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopKeyClip) clip = clip_selection (sheet);

  if (clip != NULL)
    gdk_clipboard_set (gtk_widget_get_clipboard (sheet->widget), SWOOP_TYPE_KEY_CLIP, clip);
}

static void
delete_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (sheet->document);

  swoop_delete_keys (draft, swoop_sheet_get_selection (sheet));
  swoop_document_commit (sheet->document, draft,
                         g_str_equal (g_action_get_name (G_ACTION (action)), "cut") ? _ ("Cut Keys")
                                                                                    : _ ("Delete Keys"));
}

static void
cut_keys (GSimpleAction *action, GVariant *parameter, gpointer sheet)
{
  copy_keys (action, parameter, sheet);
  delete_keys (action, parameter, sheet);
}

static void
paste_clip (SwoopSheet *sheet, const SwoopKeyClip *clip, guint32 actor_id, double time, const char *label)
{
  g_autoptr (SwoopScene) draft = swoop_document_edit (sheet->document);
  g_autoptr (SwoopSelection) pasted = swoop_key_clip_paste (clip, draft, actor_id, time);

  if (pasted->items->len == 0)
    swoop_editor_notice (sheet->editor, "%s", _ ("Select an unlocked actor that can take these keys"));
  else if (swoop_document_commit (sheet->document, draft, label))
    swoop_document_select (sheet->document, pasted);
}

/* As the edits count time: without the active actor's stops to turn. */
static double
playhead_frame (const SwoopSheet *sheet)
{
  const SwoopActor *actor = swoop_editor_get_active_actor (sheet->editor);
  double time = swoop_playback_get_time (sheet->playback);

  if (swoop_playback_is_playing (sheet->playback))
    time = swoop_playback_snap (sheet->playback, time);
  return actor && time > actor->start ? actor->start + clock_time (sheet, actor->label.id, -1, time) : time;
}

static void
paste_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopKeyClip) clip = read_clipboard (sheet);
  const SwoopActor *actor = swoop_editor_get_active_actor (sheet->editor);

  if (clip != NULL)
    paste_clip (sheet, clip, actor ? actor->label.id : 0, playhead_frame (sheet), _ ("Paste Keys"));
}

/* With the playhead among the keys, the copies would land on their originals, so they go after them. */
static void
duplicate_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopKeyClip) clip = clip_selection (sheet);
  double time = playhead_frame (sheet), frame = 1 / swoop_playback_get_fps (sheet->playback);

  if (clip == NULL)
    return;
  if (time > clip->from - frame / 2 && time < clip->to + frame / 2)
    time = swoop_playback_snap (sheet->playback,
                                clip->to + fmax (clip->count > 1 && clip->to > clip->from
                                                     ? (clip->to - clip->from) / (clip->count - 1)
                                                     : 0.5,
                                                 frame));
  paste_clip (sheet, clip, 0, time, _ ("Duplicate Keys"));
}

static void
nudge (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (sheet->document);
  gboolean ripple;
  int frames;

  g_variant_get (parameter, "(ib)", &frames, &ripple);
  if (count_keys (sheet) > 0)
    swoop_move_keys (draft, swoop_sheet_get_selection (sheet), frames / draft->stage.fps, ripple);
  else if (swoop_selection_count (swoop_sheet_get_selection (sheet), SWOOP_ITEM_ACTOR) > 0)
    swoop_move_actors (draft, swoop_sheet_get_selection (sheet), frames / draft->stage.fps);
  else
    swoop_playback_step (sheet->playback, frames);
  swoop_document_commit_run (sheet->document, draft,
                             count_keys (sheet) > 0 ? _ ("Move Keys") : _ ("Change Start"), action);
}

static void
set_ease (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopSheet *sheet = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (sheet->document);
  SwoopEase ease;

  if (!swoop_ease_parse (g_variant_get_string (parameter, NULL), &ease))
    return;
  swoop_set_keys_ease (draft, swoop_sheet_get_selection (sheet), &ease);
  swoop_document_commit (sheet->document, draft, _ ("Change Ease"));
}

void
swoop_sheet_enable_actions (SwoopSheet *sheet)
{
  static const char *const need_keys[] = { "cut", "copy", "duplicate", "delete" };
  GActionMap *map = G_ACTION_MAP (sheet->actions);
  g_autoptr (SwoopKeyClip) clip = read_clipboard (sheet);
  gboolean has_keys = count_keys (sheet) > 0;

  for (guint i = 0; i < G_N_ELEMENTS (need_keys); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, need_keys[i])), has_keys);
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (map, "ease")),
      count_keys (sheet) > swoop_selection_count (swoop_sheet_get_selection (sheet), SWOOP_ITEM_EVENT));
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, "paste")), clip != NULL);
}

void
swoop_sheet_add_key_commands (SwoopSheet *sheet)
{
  static const GActionEntry entries[] = {
    { "add-key", add_key, "(uid)" },
    { "add-event", add_event, "(ud)" },
    { "play-clip", play_clip, "(uds)" },
    { "cut", cut_keys },
    { "copy", copy_keys },
    { "paste", paste_keys },
    { "duplicate", duplicate_keys },
    { "delete", delete_keys },
    { "nudge", nudge, "(ib)" },
    { "ease", set_ease, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (sheet->actions), entries, G_N_ELEMENTS (entries), sheet);
  swoop_sheet_enable_actions (sheet);
}
