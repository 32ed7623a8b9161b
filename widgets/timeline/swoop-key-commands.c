#include "widgets/timeline/swoop-key-commands.h"
#include "widgets/timeline/swoop-lane.h"

#include "model/keying/swoop-aligning.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-key-clipboard.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-retime.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-selected-actors.h"
#include "widgets/timeline/swoop-key-adding.h"
#include "widgets/timeline/swoop-marker-commands.h"

#include <glib/gi18n.h>

static guint
count_keys (const SwoopTimelineState *timeline)
{
  return swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_KEY) +
         swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_TRACK_KEY) +
         swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_EVENT);
}

static guint
count_bars (const SwoopTimelineState *timeline)
{
  return swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_ACTOR) +
         swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_GROUP) +
         swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_INSTANCE);
}

static guint
count_markers (const SwoopTimelineState *timeline)
{
  return swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_MARKER);
}

static SwoopKeyClipboard *
copy_selected_keys (const SwoopTimelineState *timeline)
{
  return swoop_key_clipboard_new (swoop_document_get_scene (timeline->document),
                                  swoop_timeline_get_selection (timeline));
}

static SwoopKeyClipboard *
read_clipboard (const SwoopTimelineState *timeline)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (timeline->widget));
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, SWOOP_TYPE_KEY_CLIPBOARD);
  return content && gdk_content_provider_get_value (content, &value, NULL) ? g_value_dup_boxed (&value)
                                                                           : NULL;
}

static void
copy_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopKeyClipboard) copied = copy_selected_keys (timeline);

  if (copied != NULL)
    gdk_clipboard_set (gtk_widget_get_clipboard (timeline->widget), SWOOP_TYPE_KEY_CLIPBOARD, copied);
}

static void
delete_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);

  swoop_delete_keys (draft, swoop_timeline_get_selection (timeline));
  swoop_document_commit (timeline->document, draft,
                         g_str_equal (g_action_get_name (G_ACTION (action)), "cut") ? _ ("Cut Keys")
                                                                                    : _ ("Delete Keys"));
}

static void
cut_keys (GSimpleAction *action, GVariant *parameter, gpointer timeline)
{
  copy_keys (action, parameter, timeline);
  delete_keys (action, parameter, timeline);
}

static void
finish_pasting (SwoopTimelineState *timeline, const SwoopScene *draft, const SwoopSelection *pasted,
                const char *label)
{
  if (pasted->items->len == 0)
    swoop_editor_notice (timeline->editor, "%s", _ ("Select an unlocked actor that can take these keys"));
  else if (swoop_document_commit (timeline->document, draft, label))
    swoop_document_select (timeline->document, pasted);
}

static double
playhead_frame (const SwoopTimelineState *timeline)
{
  double time = swoop_playback_get_time (timeline->playback);

  return swoop_playback_is_playing (timeline->playback) ? swoop_playback_snap (timeline->playback, time)
                                                        : time;
}

/* Returns FALSE if the keys went elsewhere, as those of several actors go back to their own. */
static gboolean
paste_into (SwoopTimelineState *timeline, const SwoopKeyClipboard *copied, SwoopScene *draft,
            const SwoopActor *actor, SwoopSelection *pasted)
{
  guint32 actor_id = actor ? actor->info.id : 0;
  g_autoptr (SwoopSelection) keys =
      swoop_key_clipboard_paste (copied, draft, actor_id, playhead_frame (timeline));
  gboolean taken = TRUE;

  for (guint i = 0; i < keys->items->len; i++)
    {
      swoop_selection_add (pasted, *swoop_selection_item (keys, i));
      taken &= swoop_selection_item (keys, i)->owner == actor_id;
    }
  return taken;
}

static void
paste_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopKeyClipboard) copied = read_clipboard (timeline);
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  g_autoptr (SwoopSelection) pasted = swoop_selection_new ();
  const SwoopPreview *preview = swoop_document_get_preview (timeline->document);
  g_autoptr (GArray) actors =
      swoop_list_selected_actors (preview->scene, swoop_timeline_get_selection (timeline));

  if (copied == NULL)
    return;
  if (actors->len == 0)
    paste_into (timeline, copied, draft, NULL, pasted);
  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopPreviewActor *chosen = swoop_preview_actor (preview, g_array_index (actors, guint, i));

      if (!paste_into (timeline, copied, draft,
                       swoop_editor_find_keyed_move (timeline->editor, chosen)->actor, pasted))
        break;
    }
  finish_pasting (timeline, draft, pasted, _ ("Paste Keys"));
}

/* With the playhead among the keys, the copies would land on their originals, so they go after them. */
/* If @time is among the copied keys, a time after them. Theirs leave out the actor's holds and stops to turn.
 */
static double
avoid_copied (const SwoopTimelineState *timeline, const SwoopKeyClipboard *copied, const SwoopActor *actor,
              double time)
{
  SwoopLane lane = swoop_preview_actor_lane (
      swoop_preview_find (swoop_document_get_preview (timeline->document), actor->info.id), -1);
  double counted = swoop_actor_scene_start (actor) + swoop_lane_clock_time (&lane, time);
  double frame = 1 / swoop_playback_get_fps (timeline->playback);
  double step = 0.5;

  if (counted <= copied->from - frame / 2 || counted >= copied->to + frame / 2)
    return time;
  if (copied->count > 1 && copied->to > copied->from)
    step = (copied->to - copied->from) / (copied->count - 1);
  counted = swoop_playback_snap (timeline->playback, copied->to + fmax (step, frame));
  return swoop_lane_scene_time (&lane, counted - swoop_actor_scene_start (actor));
}

static void
duplicate_keys (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopKeyClipboard) copied = copy_selected_keys (timeline);
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  g_autoptr (SwoopSelection) pasted = NULL;
  const SwoopActor *actor = swoop_editor_get_active_actor (timeline->editor);
  double time = playhead_frame (timeline);

  if (copied == NULL)
    return;
  if (actor != NULL)
    time = avoid_copied (timeline, copied, actor, time);
  pasted = swoop_key_clipboard_paste (copied, draft, 0, time);
  finish_pasting (timeline, draft, pasted, _ ("Duplicate Keys"));
}

static void
nudge (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);
  gboolean alt;
  int frames;

  g_variant_get (parameter, "(ib)", &frames, &alt);
  if (count_keys (timeline) > 0)
    {
      swoop_move_keys (draft, selection, frames / draft->stage.fps, alt);
      swoop_document_commit_run (timeline->document, draft, _ ("Move Keys"), action);
    }
  else if (count_bars (timeline) > 0)
    {
      swoop_move_items_in_time (draft, selection, frames / draft->stage.fps);
      swoop_document_commit_run (timeline->document, draft, _ ("Change Start"), action);
    }
  else if (count_markers (timeline) > 0)
    swoop_timeline_nudge_markers (timeline, frames / draft->stage.fps, alt, action);
  else
    swoop_playback_step (timeline->playback, frames);
}

static void
finish_placing (SwoopTimelineState *timeline, const SwoopScene *draft, guint stopped, const char *label)
{
  if (swoop_document_commit (timeline->document, draft, label) && stopped > 0)
    swoop_editor_notice (
        timeline->editor,
        ngettext ("%u could not get there: it is locked, or another key or the start is in its way",
                  "%u could not get there: they are locked, or other keys or the start are in their way",
                  stopped),
        stopped);
}

static void
align (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  guint stopped =
      swoop_align_in_time (draft, swoop_timeline_get_selection (timeline), playhead_frame (timeline));

  finish_placing (timeline, draft, stopped, _ ("Align to Playhead"));
}

static void
distribute (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  guint stopped = swoop_distribute_in_time (draft, swoop_timeline_get_selection (timeline));

  finish_placing (timeline, draft, stopped, _ ("Distribute in Time"));
}

static void
set_ease (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopTimelineState *timeline = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (timeline->document);
  SwoopEase ease;

  if (!swoop_ease_parse (g_variant_get_string (parameter, NULL), &ease))
    return;
  swoop_set_keys_ease (draft, swoop_timeline_get_selection (timeline), &ease);
  swoop_document_commit (timeline->document, draft, _ ("Change Ease"));
}

static void
enable (SwoopTimelineState *timeline, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (timeline->actions), name)), enabled);
}

void
swoop_timeline_enable_actions (SwoopTimelineState *timeline)
{
  static const char *const need_keys[] = { "cut", "copy", "duplicate", "delete" };
  g_autoptr (SwoopKeyClipboard) copied = read_clipboard (timeline);
  guint keys = count_keys (timeline);
  guint timed = keys + count_bars (timeline) + count_markers (timeline);

  for (guint i = 0; i < G_N_ELEMENTS (need_keys); i++)
    enable (timeline, need_keys[i], keys > 0);
  enable (timeline, "ease",
          keys > swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_EVENT));
  enable (timeline, "paste", copied != NULL);
  enable (timeline, "align", timed > 0);
  enable (timeline, "distribute", timed > 2);
}

void
swoop_timeline_add_key_commands (SwoopTimelineState *timeline)
{
  static const GActionEntry entries[] = {
    { "cut", cut_keys },          { "copy", copy_keys },
    { "paste", paste_keys },      { "duplicate", duplicate_keys },
    { "delete", delete_keys },    { "nudge", nudge, "(ib)" },
    { "ease", set_ease, "s" },    { "align", align },
    { "distribute", distribute },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (timeline->actions), entries, G_N_ELEMENTS (entries),
                                   timeline);
  swoop_timeline_add_adding_commands (timeline);
  swoop_timeline_enable_actions (timeline);
}
