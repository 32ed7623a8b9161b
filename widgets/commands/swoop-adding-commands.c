#include "widgets/commands/swoop-adding-commands.h"

#include "model/edits/swoop-item-edits.h"
#include "model/keying/swoop-event-edits.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-track-edits.h"
#include "model/timing/swoop-pauses.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-editor-spaces.h"
#include "widgets/common/swoop-selected-actors.h"

#include <glib/gi18n.h>

static void
add_actor (SwoopEditCall *call, guint32 path_id)
{
  guint32 id = swoop_add_actor (call->draft, path_id);

  if (path_id == 0)
    swoop_scene_touch_actor (call->draft, id)->position = swoop_editor_get_new_position (call->editor);
  swoop_edit_call_select (call, SWOOP_ITEM_ACTOR, id, id);
}

void
swoop_add_actor_command (SwoopEditCall *call)
{
  for (guint i = 0; i < call->selection->items->len; i++)
    if (swoop_selection_item (call->selection, i)->kind == SWOOP_ITEM_PATH)
      add_actor (call, swoop_selection_item (call->selection, i)->id);
  if (call->result == NULL)
    add_actor (call, 0);
}

/* The playhead on the first pass of the actor's trip. */
static double
get_trip_time (const SwoopEditCall *call, const SwoopActor *actor, const SwoopTrip *trip)
{
  double time = swoop_trip_clock_time (
      trip, fmax (0, swoop_actor_own_time (actor, swoop_editor_get_time (call->editor))));

  return trip->clock.repeats ? swoop_clock_fold (&trip->clock, time) : time;
}

/* Locked actors are left alone. */
static void
add_to_each_actor (SwoopEditCall *call,
                   void (*add) (SwoopEditCall *call, const SwoopActor *actor, const SwoopTrip *trip))
{
  g_autoptr (GArray) indices = swoop_list_selected_actors (call->draft, call->selection);
  const SwoopPreview *preview = swoop_editor_get_preview (call->editor);
  const char *locked = NULL;

  for (guint i = 0; i < indices->len; i++)
    {
      const SwoopPreviewActor *chosen = swoop_preview_actor (preview, g_array_index (indices, guint, i));
      const SwoopActor *actor = swoop_editor_find_keyed_move (call->editor, chosen)->actor;
      g_autoptr (SwoopTrip) trip = swoop_trip_new_in (call->draft, actor);

      if (swoop_scene_is_locked (call->draft, &actor->info))
        locked = actor->info.name;
      else
        add (call, actor, trip);
    }
  if (call->result == NULL && locked != NULL)
    swoop_editor_notice (call->editor, _ ("“%s” is locked"), locked);
}

static void
add_key (SwoopEditCall *call, const SwoopActor *actor, const SwoopTrip *trip)
{
  guint32 id = actor->info.id;

  if (actor->path_id != 0)
    {
      swoop_edit_call_select (call, SWOOP_ITEM_KEY, id,
                              swoop_add_key_at_time (call->draft, id, get_trip_time (call, actor, trip)));
      return;
    }
  for (SwoopTrackKind track = 0; track < SWOOP_N_TRACKS; track++)
    if (swoop_track_infos[track].is_pan)
      {
        double time = swoop_track_time (actor, trip, track, swoop_editor_get_time (call->editor));

        swoop_edit_call_select (call, SWOOP_ITEM_TRACK_KEY, id,
                                swoop_key_track (call->draft, id, track, time));
      }
}

void
swoop_add_key_command (SwoopEditCall *call)
{
  add_to_each_actor (call, add_key);
}

static void
add_event (SwoopEditCall *call, const SwoopActor *actor, const SwoopTrip *trip)
{
  swoop_edit_call_select (
      call, SWOOP_ITEM_EVENT, actor->info.id,
      swoop_add_event_at_playhead (call->draft, actor->info.id, get_trip_time (call, actor, trip)));
}

/* Someone who taps events in while the scene plays needs the keyboard for the next one. */
void
swoop_add_event_command (SwoopEditCall *call)
{
  add_to_each_actor (call, add_event);
  if (call->result != NULL && !swoop_playback_is_playing (swoop_editor_get_playback (call->editor)))
    swoop_editor_ask_for_name (call->editor);
}
