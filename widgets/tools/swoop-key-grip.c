#include "model/base/swoop-number.h"
#include "model/edits/swoop-item-edits.h"
#include "model/keying/swoop-key-edits.h"
#include "widgets/painting/swoop-actor-marks.h"
#include "widgets/tools/swoop-grips.h"
#include "widgets/tools/swoop-snapping.h"

#include <glib/gi18n.h>

/* A key looks this many screen pixels along its path for the pointer, so it does not jump where the path
 * crosses itself. */
#define SLIDE_WINDOW 60

gboolean
swoop_shows_keys (SwoopToolState *state, const SwoopActor *actor, const SwoopPath *path)
{
  return path != NULL && path->nodes->len > 0 && swoop_is_shown (state, &path->info) &&
         swoop_is_shown (state, &actor->info) &&
         (g_str_equal (state->tool->id, "keyframe") || swoop_actor_is_in_focus (state->editor, actor));
}

typedef struct
{
  SwoopItem item;
  double place;
  SwoopVec point;
  const SwoopPreviewActor *previewed;
} Pin;

static void
add_pin (GArray *pins, const SwoopPreviewActor *previewed, SwoopItemKind kind, guint32 id, double place)
{
  Pin pin = { swoop_item (kind, previewed->actor->info.id, id), place,
              swoop_place_point (previewed->path, place), previewed };

  g_array_append_val (pins, pin);
}

/* Every shown key that lies on a path. Track keys come first, to be drawn under the others. */
static GArray *
list_pins (SwoopToolState *state)
{
  const SwoopPreview *preview = swoop_document_get_preview (state->document);
  GArray *pins = g_array_new (FALSE, FALSE, sizeof (Pin));

  for (guint a = 0; a < preview->actors->len; a++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, a);
      const SwoopActor *actor = previewed->actor;

      if (!swoop_shows_keys (state, actor, previewed->path))
        continue;
      for (const SwoopTrack *track = actor->tracks; track < actor->tracks + SWOOP_N_TRACKS; track++)
        for (guint i = 0; i < track->keys->len; i++)
          if (swoop_track_key (track, i)->pinned)
            add_pin (pins, previewed, SWOOP_ITEM_TRACK_KEY, swoop_track_key (track, i)->id,
                     swoop_track_key (track, i)->when);
      for (guint i = 0; i < actor->keys->len; i++)
        add_pin (pins, previewed, SWOOP_ITEM_KEY, swoop_actor_key (actor, i)->id,
                 swoop_actor_key (actor, i)->at);
    }
  return pins;
}

static gboolean
probe_key (SwoopToolState *state)
{
  g_autoptr (GArray) pins = list_pins (state);
  const SwoopSelection *selection = swoop_tool_state_selection (state);
  double least = SWOOP_REACH;

  for (guint i = 0; i < pins->len; i++)
    {
      const Pin *pin = &g_array_index (pins, Pin, i);
      double gap;

      swoop_tool_state_enter_item (state, pin->item.owner);
      gap = swoop_tool_state_gap (state, pin->point);

      /* Of keys in one spot, the selected one wins, and then the selected actor's. */
      if (gap < SWOOP_REACH)
        gap -= 0.5 * swoop_selection_has (selection, pin->item.id) +
               0.25 * swoop_selection_touches (selection, pin->item.owner);
      if (gap > least || !swoop_is_editable (state, &pin->previewed->actor->info))
        continue;
      least = gap;
      state->target.item = pin->item;
      state->target.point = pin->point;
      state->target.value =
          swoop_outline_place_to_distance (swoop_path_get_outline (pin->previewed->path), pin->place);
    }
  swoop_tool_state_enter_item (state, state->target.item.owner);
  return state->target.item.id != 0 &&
         swoop_tool_state_offer (
             state, "grab", _ ("Slide Key"),
             _ ("Drag slides the key along its path and keeps its time: Ctrl without snapping "
                "· Click selects it, Shift-click adds it · Delete removes it"));
}

void
swoop_slide_target (SwoopToolState *state, SwoopScene *draft)
{
  const SwoopActor *actor = swoop_scene_find_actor (draft, state->target.item.owner);
  const SwoopOutline *outline;
  SwoopVec to = swoop_tool_state_carry (state, state->target.point);
  double *distance = &state->target.value, window;

  if (actor == NULL)
    return;
  outline = swoop_path_get_outline (swoop_scene_find_path (draft, actor->path_id));
  window = SLIDE_WINDOW / state->view->zoom +
           2 * swoop_vec_distance (to, swoop_outline_point (outline, *distance));
  window = fmin (window, outline->closed ? outline->length / 2 : INFINITY);
  *distance =
      swoop_find_nearest (state->view, outline, fmax (*distance - window, 0),
                          fmin (*distance + window, outline->closed ? INFINITY : outline->length), to);
  swoop_slide_key (draft, actor->info.id, state->target.item.id,
                   swoop_snap_distance (state, outline, *distance));
}

static void
tag_time (const SwoopBrush *brush, SwoopVec point, double seconds)
{
  g_autofree char *text = g_strdup_printf (_ ("%s s"), swoop_number_rounded (seconds, 2).text);

  swoop_mark_tag (brush, point, text);
}

static void
draw_keys (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  g_autoptr (GArray) pins = list_pins (state);

  for (guint i = 0; i < pins->len; i++)
    {
      const Pin *pin = &g_array_index (pins, Pin, i);
      const SwoopActor *actor = pin->previewed->actor;
      gboolean selected = swoop_selection_has (swoop_tool_state_selection (state), pin->item.id),
               on_trip = pin->item.kind == SWOOP_ITEM_KEY;
      gboolean hovered = active && pin->item.id == state->target.item.id;

      swoop_tool_state_enter_item (state, actor->info.id);
      if (hovered || selected)
        swoop_mark_hover (brush, pin->point);
      swoop_mark_handle (brush, pin->point, SWOOP_MARK_DIAMOND, on_trip ? 6 : 4,
                         selected
                             ? brush->theme.text
                             : swoop_color_parse (pin->previewed->preview->colors[pin->previewed->index]),
                         selected);
      if (hovered && on_trip && state->snap.text[0] == '\0')
        tag_time (
            brush, pin->point,
            swoop_actor_scene_time (actor, swoop_stop (pin->previewed->trip->stops,
                                                       (guint) swoop_actor_find_key (actor, pin->item.id))
                                               ->arrive));
    }
}

const SwoopGrip swoop_key_grip = { probe_key, swoop_tool_state_select_on_press, swoop_slide_target,
                                   swoop_tool_state_select_on_release, draw_keys };

/* Of the actors on @path in the present space, the active one, or else the first. */
static const SwoopActor *
choose_actor (SwoopToolState *state, const SwoopPath *path)
{
  const SwoopScene *scene = swoop_tool_state_scene (state);
  const SwoopActor *active = swoop_editor_get_active_actor (state->editor), *chosen = NULL;

  for (guint i = 0; i < scene->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, i);

      if (actor->path_id == path->info.id && swoop_is_editable (state, &actor->info) &&
          swoop_space_equal (swoop_editor_find_space (state->editor, actor->info.id), &state->space) &&
          (chosen == NULL || actor == active))
        chosen = actor;
    }
  return chosen;
}

guint32
swoop_get_or_add_follower (SwoopToolState *state, SwoopScene *draft, guint32 path_id)
{
  const SwoopActor *chosen = choose_actor (state, swoop_scene_find_path (draft, path_id));

  return chosen ? chosen->info.id : swoop_add_actor (draft, path_id);
}

gboolean
swoop_pick_place (SwoopToolState *state)
{
  const SwoopPath *path = swoop_pick_path (state, &state->target.value);

  if (path == NULL)
    return FALSE;
  state->target.value = swoop_snap_distance (state, swoop_path_get_outline (path), state->target.value);
  state->target.point = swoop_outline_point (swoop_path_get_outline (path), state->target.value);
  state->target.item = swoop_item (SWOOP_ITEM_PATH, path->info.id, path->info.id);
  return TRUE;
}

static gboolean
probe_path (SwoopToolState *state)
{
  return swoop_pick_place (state) &&
         swoop_tool_state_offer (
             state, "copy", _ ("Add Key"),
             _ ("Click puts a key here, at the time when the actor first passes; the other "
                "keys keep their times · Ctrl stops snapping to nodes"));
}

static void
add_key (SwoopToolState *state)
{
  g_autoptr (SwoopScene) draft = swoop_scene_copy (state->base);
  const SwoopPath *path = swoop_scene_find_path (draft, state->target.item.id);
  guint32 actor_id = swoop_get_or_add_follower (state, draft, path->info.id);
  guint32 key = swoop_add_key_at_distance (draft, actor_id, state->target.value);
  const SwoopActor *actor = swoop_scene_find_actor (draft, actor_id);

  if (!swoop_tool_state_rebase (state, draft))
    return;
  /* The key may be on a later lap than the one pointed at. */
  state->target.value = swoop_outline_place_to_distance (
      swoop_path_get_outline (path), swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, key))->at);
  state->target.item = swoop_item (SWOOP_ITEM_KEY, actor_id, key);
  swoop_document_select_item (state->document, state->target.item, FALSE);
}

static void
draw_new_key (SwoopToolState *state, const SwoopBrush *brush, gboolean active)
{
  const SwoopPath *path =
      active ? swoop_scene_find_path (swoop_tool_state_scene (state), state->target.item.id) : NULL;
  const SwoopActor *actor = path ? choose_actor (state, path) : NULL;
  const SwoopTrip *trip =
      actor ? swoop_preview_find (swoop_document_get_preview (state->document), actor->info.id)->trip : NULL;
  guint leg;
  double time = trip ? swoop_stops_first_time (trip->stops, state->target.value, &leg) : NAN;

  if (path != NULL)
    swoop_mark_handle (brush, state->target.point, SWOOP_MARK_DIAMOND, 6, brush->theme.accent, TRUE);
  if (actor != NULL && !isnan (time) && state->snap.text[0] == '\0')
    tag_time (brush, state->target.point, swoop_actor_scene_time (actor, time));
}

const SwoopGrip swoop_add_key_grip = { probe_path, add_key, swoop_slide_target, NULL, draw_new_key };
