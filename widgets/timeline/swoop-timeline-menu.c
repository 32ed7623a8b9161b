#include "widgets/timeline/swoop-timeline-menu.h"

#include "model/art/swoop-clip-names.h"
#include "model/art/swoop-sprite-sheet.h"
#include "model/preview/swoop-preview-moves.h"
#include "widgets/commands/swoop-group-menu.h"
#include "widgets/common/swoop-context-menu.h"
#include "widgets/timeline/swoop-timeline-hit.h"

#include <glib/gi18n.h>

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target, const char *accelerator)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  if (accelerator != NULL)
    g_menu_item_set_attribute (item, "accel", "s", accelerator);
  g_menu_append_item (menu, item);
}

/* A new submenu, or with no @label a section, which @menu keeps. */
static GMenu *
add_part (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) part = g_menu_new ();

  if (label != NULL)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (part));
  else
    g_menu_append_section (menu, NULL, G_MENU_MODEL (part));
  return part;
}

static void
add_loop_items (const SwoopTimelineState *timeline, GMenu *menu, double time)
{
  SwoopBox keys = timeline->selected;
  double from, to;
  gboolean chosen = swoop_playback_get_range (timeline->playback, &from, &to);

  if (time < to)
    add_item (menu, _ ("_Start Loop Here"), "timeline.loop", g_variant_new ("(dd)", time, to), NULL);
  if (time > from)
    add_item (menu, _ ("_End Loop Here"), "timeline.loop", g_variant_new ("(dd)", from, time), NULL);
  if (keys.max.x > keys.min.x)
    add_item (menu, _ ("_Loop the Selected Keys"), "timeline.loop",
              g_variant_new ("(dd)", keys.min.x, keys.max.x), NULL);
  if (chosen)
    add_item (menu, _ ("_Clear Loop Range"), "timeline.loop", g_variant_new ("(dd)", 0.0, 0.0), NULL);
}

/* An underscore in a clip's name is no mnemonic. */
static void
add_clip_item (GMenu *menu, const SwoopActor *actor, double time, const char *clip)
{
  g_autoptr (GString) label = g_string_new (clip);

  g_string_replace (label, "_", "__", 0);
  add_item (menu, label->str, "timeline.play-clip", g_variant_new ("(uds)", actor->info.id, time, clip),
            NULL);
}

static void
add_clip_items (GMenu *menu, const SwoopActor *actor, double time)
{
  g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);
  g_autoptr (GArray) clips = swoop_sprite_list_clips (&actor->look.sprite, art);
  g_autoptr (SwoopClipSets) sets = swoop_clip_sets_new (clips);
  GMenu *names;

  add_item (add_part (menu, NULL), C_ ("clip", "_Automatic"), "timeline.play-clip",
            g_variant_new ("(uds)", actor->info.id, time, ""), NULL);
  names = add_part (menu, NULL);
  for (guint i = 0; i < sets->all->len && actor->look.kind == SWOOP_LOOK_SPRITE; i++)
    add_clip_item (names, actor, time, ((const SwoopClipSet *) g_ptr_array_index (sets->all, i))->name);
}

static void
add_adding_items (GMenu *menu, const SwoopActor *actor, int track, double time)
{
  GMenu *tracks;

  if (track != SWOOP_TRACK_CLIP)
    add_item (menu, _ ("_Add Key"), "timeline.add-key", g_variant_new ("(uid)", actor->info.id, track, time),
              NULL);
  add_item (menu, _ ("Add E_vent"), "timeline.add-event", g_variant_new ("(ud)", actor->info.id, time), NULL);
  tracks = add_part (menu, _ ("Add T_rack Key"));
  for (int i = 0; i < SWOOP_N_TRACKS; i++)
    if (swoop_track_holds_numbers (i) && swoop_actor_offers_track (actor, i))
      add_item (tracks, _ (swoop_track_infos[i].label), "timeline.add-key",
                g_variant_new ("(uid)", actor->info.id, i, time), NULL);
  if (actor->look.kind == SWOOP_LOOK_SPRITE || track == SWOOP_TRACK_CLIP)
    add_clip_items (add_part (menu, _ ("Play C_lip")), actor, time);
}

static void
add_ease_items (GMenu *menu)
{
  g_menu_append (menu, C_ ("ease", "_Linear"), "timeline.ease::linear");
  g_menu_append (menu, C_ ("ease", "_Smooth"), "timeline.ease::smooth");
  g_menu_append (menu, C_ ("ease", "Ease _In"), "timeline.ease::sine-in");
  g_menu_append (menu, C_ ("ease", "Ease _Out"), "timeline.ease::sine-out");
  g_menu_append (menu, C_ ("ease", "Ease In _and Out"), "timeline.ease::sine-in-out");
  g_menu_append (menu, C_ ("ease", "_Hold"), "timeline.ease::hold");
}

static gboolean
is_enabled (const SwoopTimelineState *timeline, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (timeline->actions), action);
}

/* As with its key, a command that has no keys or events to act on passes to the whole items. */
static void
add_editing_item (const SwoopTimelineState *timeline, GMenu *menu, const char *label, const char *name,
                  const char *accelerator)
{
  g_autofree char *action = g_strconcat (is_enabled (timeline, name) ? "timeline." : "edit.", name, NULL);

  add_item (menu, label, action, NULL, accelerator);
}

static void
add_editing_items (const SwoopTimelineState *timeline, GMenu *menu)
{
  add_editing_item (timeline, menu, _ ("Cu_t"), "cut", "<Control>x");
  add_editing_item (timeline, menu, _ ("_Copy"), "copy", "<Control>c");
  add_item (menu, _ ("_Paste at Playhead"), "timeline.paste", NULL, "<Control>v");
  add_editing_item (timeline, menu, _ ("D_uplicate"), "duplicate", "<Control>d");
  add_editing_item (timeline, menu, _ ("_Delete"), "delete", "Delete");
}

static void
add_stepping_items (const SwoopTimelineState *timeline, GMenu *menu)
{
  GMenu *keys = add_part (menu, NULL), *rows = add_part (menu, NULL);

  add_item (keys, _ ("_Next Key"), "timeline.select-key", g_variant_new ("(ib)", 1, FALSE), "Page_Down");
  add_item (keys, _ ("_Previous Key"), "timeline.select-key", g_variant_new ("(ib)", -1, FALSE), "Page_Up");
  add_item (keys, _ ("Next Key as _Well"), "timeline.select-key", g_variant_new ("(ib)", 1, TRUE),
            "<Shift>Page_Down");
  add_item (keys, _ ("Previous Key as W_ell"), "timeline.select-key", g_variant_new ("(ib)", -1, TRUE),
            "<Shift>Page_Up");
  add_item (keys, _ ("_All Keys"), "timeline.select-all", NULL, "<Control>a");
  add_item (rows, _ ("Row _Below"), "timeline.step-row", g_variant_new_int32 (1), "<Control>Down");
  add_item (rows, _ ("Row Ab_ove"), "timeline.step-row", g_variant_new_int32 (-1), "<Control>Up");
  if (!timeline->graph)
    add_item (rows, _ ("Open or _Close Rows"), "timeline.toggle-rows", NULL, "Return");
}

static void
add_nudging_items (const SwoopTimelineState *timeline, GMenu *menu)
{
  add_item (menu, _ ("A Frame _Earlier"), "timeline.nudge", g_variant_new ("(ib)", -1, FALSE), "Left");
  add_item (menu, _ ("A Frame _Later"), "timeline.nudge", g_variant_new ("(ib)", 1, FALSE), "Right");
  if (swoop_selection_count (swoop_timeline_get_selection (timeline), SWOOP_ITEM_TRACK_KEY) == 0)
    return;
  add_item (menu, _ ("Value _Up"), "timeline.change-values", g_variant_new_int32 (1), "<Alt>Up");
  add_item (menu, _ ("Value _Down"), "timeline.change-values", g_variant_new_int32 (-1), "<Alt>Down");
}

static void
add_view_items (const SwoopTimelineState *timeline, GMenu *menu, gboolean on_ruler)
{
  if (on_ruler && timeline->scene->stage.beats.tempo > 0)
    g_menu_append (menu, _ ("Snap to _Beats"), "timeline.snap-to-beats");
  if (on_ruler)
    g_menu_append (menu, _ ("Count in F_rames"), "timeline.in-frames");
  else if (!timeline->graph)
    g_menu_append (menu, _ ("Show Empt_y Rows"), "timeline.empty-rows");
  add_item (menu, _ ("_Fit the Whole Scene"), "timeline.zoom-fit", NULL, "0");
}

static void
add_aligning_items (const SwoopTimelineState *timeline, GMenu *menu)
{
  if (is_enabled (timeline, "align"))
    add_item (menu, _ ("Ali_gn to Playhead"), "timeline.align", NULL, "a");
  if (is_enabled (timeline, "distribute"))
    add_item (menu, _ ("Distri_bute"), "timeline.distribute", NULL, "<Shift>a");
}

static void
add_marker_items (const SwoopTimelineState *timeline, GMenu *menu, double time)
{
  add_item (menu, _ ("Add _Marker"), "timeline.add-marker-at", g_variant_new_double (time), "m");
  if (timeline->markers->len == 0)
    return;
  add_item (menu, _ ("_Next Marker"), "timeline.go-to-marker", g_variant_new_int32 (1), "<Shift>m");
  add_item (menu, _ ("_Previous Marker"), "timeline.go-to-marker", g_variant_new_int32 (-1),
            "<Control><Shift>m");
}

static void
add_cutting_items (GMenu *menu, double time)
{
  add_item (menu, _ ("_Insert Time Here…"), "time.insert-at", g_variant_new_double (time), NULL);
  add_item (menu, _ ("Rem_ove Time from Here…"), "time.remove-at", g_variant_new_double (time), NULL);
}

static void
fill_ruler_menu (const SwoopTimelineState *timeline, GMenu *menu, double time)
{
  add_marker_items (timeline, add_part (menu, NULL), time);
  add_cutting_items (add_part (menu, NULL), time);
  add_loop_items (timeline, add_part (menu, NULL), time);
}

static void
fill_marker_menu (const SwoopTimelineState *timeline, GMenu *menu, const SwoopMarker *marker)
{
  GMenu *own = add_part (menu, NULL);

  add_item (own, _ ("Ren_ame"), "timeline.rename-marker", NULL, "F2");
  add_aligning_items (timeline, own);
  add_item (own, marker->info.locked ? _ ("Unloc_k") : _ ("Loc_k"), "timeline.lock-markers",
            g_variant_new_boolean (!marker->info.locked), NULL);
  add_item (own, _ ("_Delete"), "edit.delete", NULL, "Delete");
  add_cutting_items (add_part (menu, NULL), marker->time);
  add_loop_items (timeline, add_part (menu, NULL), marker->time);
}

static void
add_move_items (const SwoopTimelineState *timeline, GMenu *menu, const SwoopActor *actor)
{
  const SwoopPreviewActor *owner =
      swoop_preview_find (swoop_document_get_preview (timeline->document), swoop_actor_get_owner_id (actor));
  GMenu *moves;

  if (!swoop_preview_actor_has_moves (owner))
    {
      add_item (menu, _ ("Add Move"), "edit.add-move", NULL, "<Control>m");
      return;
    }
  moves = add_part (menu, _ ("Actor’s Moves"));
  add_item (moves, _ ("Add Move"), "edit.add-move", NULL, "<Control>m");
  add_item (moves, _ ("Add Move on Call"), "edit.add-move-on-call", NULL, "<Shift>c");
  add_item (moves, _ ("Try It Now"), "edit.try-move", NULL, "<Shift>t");
  add_item (moves, _ ("Play Earlier"), "edit.play-move-earlier", NULL, NULL);
  add_item (moves, _ ("Play Later"), "edit.play-move-later", NULL, NULL);
  add_item (moves, _ ("Delete This Move"), "edit.delete-move", NULL, NULL);
}

/* @actor, which new keys would go to, may be NULL. */
static void
fill_row_menu (const SwoopTimelineState *timeline, GMenu *menu, const SwoopActor *actor, int track,
               double time)
{
  if (actor != NULL && !swoop_scene_is_locked (timeline->scene, &actor->info))
    {
      add_adding_items (menu, actor, track, time);
      add_move_items (timeline, menu, actor);
    }
  if (track != SWOOP_TRACK_CLIP && is_enabled (timeline, "ease"))
    add_ease_items (add_part (menu, _ ("_Ease")));
  add_stepping_items (timeline, add_part (menu, _ ("_Select")));
  add_nudging_items (timeline, add_part (menu, _ ("_Move")));
  add_aligning_items (timeline, menu);
}

/* An actor's menu is long already, so there they have a submenu. */
static void
add_grouping_items (const SwoopTimelineState *timeline, GMenu *menu)
{
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);

  if (swoop_selection_count (selection, SWOOP_ITEM_ACTOR) > 0)
    swoop_fill_group_menu (add_part (menu, _ ("Gr_oup and Repeat")), SWOOP_GROUP_MENU_CONTEXT);
  else if (swoop_selection_count (selection, SWOOP_ITEM_GROUP) +
               swoop_selection_count (selection, SWOOP_ITEM_INSTANCE) >
           0)
    swoop_fill_group_menu (add_part (menu, NULL), SWOOP_GROUP_MENU_CONTEXT);
}

static void
select_hit (SwoopTimelineState *timeline, SwoopItem item)
{
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);
  gboolean selected = swoop_item_kind_is_part (item.kind) ? swoop_selection_has (selection, item.id)
                                                          : swoop_selection_touches (selection, item.id);

  if (item.id != 0 && !selected)
    swoop_document_select_item (timeline->document, item, FALSE);
}

void
swoop_timeline_show_menu (SwoopTimelineState *timeline, SwoopVec point, gboolean pointed)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  SwoopTimelineHit hit =
      pointed ? swoop_timeline_hit (timeline, point) : (SwoopTimelineHit){ .row = timeline->graph_row };
  const SwoopSelection *selection = swoop_timeline_get_selection (timeline);
  const SwoopActor *actor = swoop_editor_get_active_actor (timeline->editor);
  double time = pointed && point.x >= timeline->names_width ? swoop_timeline_time (timeline, point.x)
                                                            : swoop_playback_get_time (timeline->playback);
  int track = -1;

  time = hit.target == SWOOP_SPOT_KEY ? hit.time : swoop_playback_snap (timeline->playback, time);
  if (hit.row >= 0)
    {
      const SwoopTimelineRow *row = swoop_timeline_row (timeline, hit.row);

      actor = swoop_row_has_lane (row) ? swoop_timeline_lane (timeline, hit.row).actor : NULL;
      if (hit.target >= SWOOP_SPOT_BLOCK)
        actor = swoop_scene_find_actor (timeline->scene, hit.item.id);
      track = row->kind == SWOOP_ROW_TRACK ? (int) row->track : -1;
    }
  if (!pointed && selection->items->len > 0 &&
      swoop_selection_count (selection, SWOOP_ITEM_MARKER) == selection->items->len)
    hit.item = *swoop_selection_last (selection, SWOOP_ITEM_MARKER);
  select_hit (timeline, hit.item);

  if (hit.item.kind == SWOOP_ITEM_MARKER)
    fill_marker_menu (timeline, menu, swoop_scene_find_marker (timeline->scene, hit.item.id));
  else if (point.y < timeline->rows_top)
    fill_ruler_menu (timeline, menu, time);
  else
    {
      GMenu *keying = add_part (menu, NULL);

      fill_row_menu (timeline, keying, actor, track, time);
      if (!pointed)
        {
          GMenu *ruler = add_part (keying, _ ("T_ime"));

          fill_ruler_menu (timeline, ruler, time);
          add_view_items (timeline, add_part (ruler, NULL), TRUE);
        }
      add_grouping_items (timeline, menu);
      add_editing_items (timeline, add_part (menu, NULL));
    }
  add_view_items (timeline, add_part (menu, NULL), point.y < timeline->rows_top);
  swoop_show_context_menu (timeline->widget, G_MENU_MODEL (menu), point.x, point.y);
}

void
swoop_timeline_show_clips (SwoopTimelineState *timeline, SwoopVec point, guint32 actor_id, double time)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  add_clip_items (menu, swoop_scene_find_actor (swoop_document_get_scene (timeline->document), actor_id),
                  time);
  swoop_show_context_menu (timeline->widget, G_MENU_MODEL (menu), point.x, point.y);
}
