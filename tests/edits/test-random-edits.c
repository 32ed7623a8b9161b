#include "model/compiler/swoop-settle.h"
#include "model/document/swoop-document.h"
#include "model/document/swoop-place-keeping.h"
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-emitter-presets.h"
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-jump-edits.h"
#include "model/edits/swoop-move-edits.h"
#include "model/edits/swoop-node-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/edits/swoop-relation-edits.h"
#include "model/edits/swoop-shake-edits.h"
#include "model/edits/swoop-template-edits.h"
#include "model/edits/swoop-tree-order.h"
#include "model/keying/swoop-aligning.h"
#include "model/keying/swoop-carrying.h"
#include "model/keying/swoop-event-edits.h"
#include "model/keying/swoop-hold-edits.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-key-clipboard.h"
#include "model/keying/swoop-key-edits.h"
#include "model/keying/swoop-marker-edits.h"
#include "model/keying/swoop-placing.h"
#include "model/keying/swoop-retime.h"
#include "model/keying/swoop-time-cut.h"
#include "model/keying/swoop-tint-edits.h"
#include "model/keying/swoop-track-edits.h"
#include "model/project/swoop-check-relations.h"
#include "model/project/swoop-validate.h"
#include "model/scene/swoop-moves.h"
#include "tests/support/swoop-test-edits.h"

static guint
pick (GRand *random, guint count)
{
  return g_rand_int_range (random, 0, (int) count);
}

static SwoopVec
pick_point (GRand *random)
{
  double x = g_rand_int_range (random, -300, 300);

  return swoop_vec (x, g_rand_int_range (random, -300, 300));
}

static void
edit_nodes (SwoopScene *draft, const SwoopPath *path, GRand *random)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  guint32 id = path->info.id, node = 0;
  SwoopVec point = pick_point (random);
  SwoopPathHit hit;

  for (guint i = 1 + pick (random, 2); i > 0; i--)
    swoop_selection_add (
        selection,
        swoop_item (SWOOP_ITEM_NODE, id, node = swoop_path_node (path, pick (random, path->nodes->len))->id));
  switch (pick (random, 10))
    {
    case 0:
      swoop_delete_nodes (draft, selection);
      break;
    case 1:
      swoop_split_paths (draft, selection);
      break;
    case 2:
      swoop_set_node_kind (draft, selection, pick (random, 4));
      break;
    case 3:
      swoop_set_node_radius (draft, selection, pick (random, 60));
      break;
    case 4:
      swoop_set_segments_straight (draft, selection, point.x > 0);
      break;
    case 5:
      swoop_move_handle (draft, id, node, pick (random, 2), point, point.x > 0);
      break;
    case 6:
      swoop_transform_selection (draft, selection,
                                 &(cairo_matrix_t){ 0.6, 0.8, -0.8, 0.6, point.x, point.y });
      break;
    case 7:
      if (swoop_path_hit (path, point, &hit))
        swoop_bend_segment (draft, id, &hit, swoop_vec_lerp (hit.point, point, 0.1));
      break;
    default:
      if (swoop_path_hit (path, point, &hit))
        swoop_insert_node (draft, id, &hit);
    }
}

static void
edit_path (SwoopScene *draft, const SwoopPath *path, GRand *random)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  guint32 id = path->info.id, other = swoop_scene_path (draft, pick (random, draft->paths->len))->info.id;
  SwoopVec point = pick_point (random);

  swoop_selection_add (selection, swoop_item (SWOOP_ITEM_PATH, id, id));
  swoop_selection_add (selection, swoop_item (SWOOP_ITEM_PATH, other, other));
  switch (draft->paths->len > 8 || draft->actors->len > 30 ? 0 : 1 + pick (random, 8))
    {
    case 0:
      swoop_delete_items (draft, selection);
      break;
    case 1:
      swoop_set_path_closed (draft, id, !path->closed);
      break;
    case 2:
      swoop_reverse_path (draft, id);
      break;
    case 3:
      swoop_join_paths (draft, selection);
      break;
    case 4:
      swoop_simplify_path (draft, id, 20);
      break;
    case 5:
      swoop_selection_unref (swoop_duplicate_items (draft, selection, point));
      break;
    case 6:
      swoop_align_selection (draft, selection, NULL, pick (random, 2), 0.5);
      break;
    case 7:
      swoop_step_in_order (draft, selection, -1);
      break;
    default:
      if (!path->closed)
        swoop_extend_path (draft, id, point.x > 0, swoop_node (point));
    }
}

/* So that the other edits meet jumps, governed legs and timers. */
static void
add_pace (SwoopActor *actor, GRand *random)
{
  SwoopCue event = { swoop_new_id (), SWOOP_TRIGGER_EVERY_SECONDS, 1.3, g_intern_static_string ("tick") };

  actor->acceleration = 400 * pick (random, 3);
  actor->cornering = 400 * pick (random, 2);
  actor->gives.acceleration = actor->gives.cornering = swoop_actor_is_move (actor);
  if (actor->keys->len > 1)
    swoop_actor_key (actor, actor->keys->len - 1)->jump.height = 40 * pick (random, 2);
  g_array_append_val (actor->events, event);
}

static void
add_jump (SwoopScene *draft, const SwoopActor *actor, GRand *random)
{
  SwoopVec take_off = pick_point (random);

  if (swoop_can_append_jump (draft, actor))
    swoop_append_jump (draft, actor->info.id, take_off, pick_point (random), 50);
}

static void
edit_actor (SwoopScene *draft, const SwoopActor *actor, GRand *random)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  const SwoopPath *path = swoop_scene_find_path (draft, actor->path_id);
  guint32 id = actor->info.id, key = path ? swoop_actor_key (actor, pick (random, actor->keys->len))->id : 0;
  guint32 event =
      actor->events->len > 0 ? swoop_actor_event (actor, pick (random, actor->events->len))->id : 0;
  g_autoptr (SwoopKeyClipboard) clip = NULL;
  SwoopActor *jumper;
  double time = g_rand_double_range (random, 0, 4),
         distance = path ? swoop_path_get_outline (path)->length * time / 4 : 0;

  swoop_selection_add (selection, swoop_item (SWOOP_ITEM_KEY, id, key));
  if (event != 0 && g_rand_boolean (random))
    swoop_selection_add (selection, swoop_item (SWOOP_ITEM_EVENT, id, event));
  switch (path ? pick (random, 17) : 0)
    {
    case 0:
      swoop_set_actor_path (draft, id, swoop_scene_path (draft, pick (random, draft->paths->len))->info.id);
      break;
    case 1:
      swoop_set_actor_path (draft, id, 0);
      break;
    case 2:
      swoop_add_key_at_distance (draft, id, distance);
      break;
    case 3:
      swoop_add_key_at_time (draft, id, time);
      break;
    case 4:
      swoop_slide_key (draft, id, key, distance);
      break;
    case 5:
      swoop_delete_keys (draft, selection);
      break;
    case 6:
      swoop_set_keys_ease (draft, selection,
                           &(SwoopEase){ SWOOP_EASE_SINE + pick (random, 10), SWOOP_EASE_OUT });
      break;
    case 7:
      swoop_move_keys (draft, selection, time - 2, g_rand_boolean (random));
      break;
    case 8:
      swoop_set_key_wait (draft, id, key, time, g_rand_boolean (random));
      break;
    case 9:
      swoop_add_event_at_distance (draft, id, distance, NULL);
      break;
    case 10:
      swoop_add_event_at_playhead (draft, id, time);
      break;
    case 11:
      swoop_set_event_trigger (draft, id, event, pick (random, 4));
      break;
    case 12:
      swoop_stretch_keys (draft, selection, 0, 0.5 + time / 4, 1 / 60.0, g_rand_boolean (random));
      break;
    case 13:
      clip = swoop_key_clipboard_new (draft, selection);
      swoop_selection_unref (swoop_key_clipboard_paste (clip, draft, id, time));
      break;
    case 14:
      add_jump (draft, actor, random);
      break;
    case 15:
      jumper = swoop_scene_touch_actor (draft, id);
      swoop_key_set_jump_height (swoop_actor_key (jumper, jumper->keys->len - 1), 40 * floor (time - 1));
      break;
    default:
      swoop_pin_track_key (draft, id,
                           swoop_set_track_key (draft, id, pick (random, SWOOP_TRACK_CLIP), time, 0.5, TRUE),
                           time < 2);
    }
}

static SwoopSelection *
pick_timed_things (const SwoopPreview *preview, GRand *random)
{
  SwoopSelection *selection = swoop_selection_new ();

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < preview->scene->lists[kind]->len; i++)
      if (pick (random, kind == SWOOP_ITEM_MARKER ? 2 : 5) == 0)
        swoop_selection_add (selection,
                             swoop_whole_item (kind, swoop_scene_item (preview->scene, kind, i)->id));
  for (guint i = 0; i < preview->actors->len; i++)
    {
      g_autoptr (GArray) keys = swoop_list_keys_by_time (swoop_preview_actor (preview, i));

      for (guint k = 0; k < keys->len; k++)
        if (pick (random, 8) == 0)
          swoop_selection_add (selection, g_array_index (keys, SwoopTimedItem, k).item);
    }
  return selection;
}

/* A new marker goes on something, so that it has a load to carry. */
static void
edit_moments (SwoopScene *draft, const SwoopPreview *preview, GRand *random)
{
  g_autoptr (SwoopSelection) selection = pick_timed_things (preview, random);
  g_autoptr (SwoopSelection) carried = swoop_list_carried (preview, selection);
  g_autoptr (GArray) times = swoop_list_selected_times (draft, selection);
  double time = g_rand_double_range (random, 0, 4);

  switch (pick (random, 4))
    {
    case 0:
      swoop_add_marker (draft, times->len > 0
                                   ? g_array_index (times, SwoopTimedItem, pick (random, times->len)).time
                                   : time);
      break;
    case 1:
      swoop_align_in_time (draft, selection, time);
      break;
    case 2:
      swoop_distribute_in_time (draft, selection);
      break;
    default:
      swoop_move_markers (draft, carried, time - 2, pick (random, 4) == 0);
    }
}

/* 0 if it picks a kind that the scene has none of. */
static guint32
pick_item (const SwoopScene *scene, SwoopItemKind kind, GRand *random)
{
  guint count = scene->lists[kind]->len;

  return count > 0 ? swoop_scene_item (scene, kind, pick (random, count))->id : 0;
}

static void
edit_tree (SwoopScene *draft, GRand *random)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  gboolean is_crowded = draft->instances->len > 3 || draft->groups->len > 6 || draft->actors->len > 30;
  SwoopVec point = pick_point (random);
  guint32 group = pick_item (draft, SWOOP_ITEM_GROUP, random);

  for (SwoopItemKind kind = 0; kind <= SWOOP_ITEM_INSTANCE; kind++)
    if (draft->lists[kind]->len > 0 && g_rand_boolean (random))
      swoop_selection_add (selection, swoop_whole_item (kind, pick_item (draft, kind, random)));
  switch (is_crowded ? pick (random, 2) : 1 + pick (random, 12))
    {
    case 0:
      swoop_delete_items (draft, selection);
      break;
    case 1:
      swoop_selection_unref (swoop_ungroup_items (draft, selection, NULL));
      break;
    case 2:
      swoop_group_items (draft, selection);
      break;
    case 3:
      swoop_move_items_to (draft, selection, group);
      break;
    case 4:
      swoop_selection_unref (swoop_make_independent (draft, selection));
      break;
    case 5:
      swoop_selection_unref (swoop_duplicate_items (draft, selection, point));
      break;
    case 6:
      swoop_transform_selection (draft, selection,
                                 &(cairo_matrix_t){ -0.6, 0.8, 0.8, 0.6, point.x, point.y });
      break;
    case 7:
      swoop_distribute_selection (draft, selection, NULL, pick (random, 2));
      break;
    case 8:
      swoop_order_beside (draft, selection, pick_item (draft, pick (random, 4), random), point.x > 0);
      break;
    case 9:
      swoop_step_in_order (draft, selection, point.x > 0 ? 1 : -1);
      break;
    case 10:
      swoop_stack_actors (draft, selection, point.x > 0);
      break;
    default:
      swoop_repeat_items_at (draft, selection, pick (random, 20), point.x > 0);
    }
}

static void
edit_hold (SwoopScene *draft, GRand *random, double time, double length)
{
  for (guint i = 0; i < draft->actors->len; i++)
    if (swoop_scene_actor (draft, i)->holds->len > 0)
      {
        GArray *holds = ((SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, i))->holds;

        swoop_holds_set_time (holds, pick (random, holds->len), time);
        swoop_holds_set_duration (holds, pick (random, holds->len), length, draft->stage.fps);
      }
}

static void
edit_time (SwoopScene *draft, GRand *random)
{
  g_autoptr (SwoopSelection) selection = swoop_selection_new ();
  const SwoopSelection *scope = g_rand_boolean (random) ? selection : NULL;
  double time = g_rand_double_range (random, 0, 4), length = g_rand_double_range (random, 0.5, 2);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for (guint i = 0; i < draft->lists[kind]->len; i++)
      if (pick (random, 3) == 0)
        swoop_selection_add (selection, swoop_whole_item (kind, swoop_scene_item (draft, kind, i)->id));
  switch (pick (random, 4))
    {
    case 0:
      swoop_cut_notes_free (swoop_insert_time (draft, scope, time, length));
      if (scope == NULL)
        edit_hold (draft, random, 4 - time, length - 1);
      break;
    case 1:
      swoop_cut_notes_free (swoop_remove_time (draft, scope, time, length));
      break;
    case 2:
      swoop_move_items_in_time (draft, selection, time - 2);
      break;
    default:
      swoop_stretch_items_in_time (draft, selection, time, length);
    }
}

static void
edit_moves (SwoopScene *draft, GRand *random)
{
  guint32 id = pick_item (draft, SWOOP_ITEM_ACTOR, random);
  const SwoopActor *move = swoop_scene_find_actor (draft, id);
  guint owner = (guint) swoop_scene_index_of (draft->actors, swoop_actor_get_owner_id (move));
  guint count = swoop_scene_count_moves (draft, owner);
  guint32 sibling = swoop_scene_actor (draft, owner + pick (random, count + 1))->info.id;
  g_autoptr (SwoopSelection) path = swoop_selection_new ();

  switch (count == 0 ? 0 : pick (random, 7))
    {
    case 0:
      id = swoop_add_move (draft, id, pick (random, 3) == 0);
      swoop_set_actor_path (draft, id, pick_item (draft, SWOOP_ITEM_PATH, random));
      break;
    case 1:
      swoop_place_move (draft, id, g_rand_boolean (random) ? sibling : 0);
      break;
    case 2:
      swoop_step_move (draft, id, g_rand_boolean (random) ? 1 : -1);
      break;
    case 3:
      swoop_put_move_on_call (draft, id);
      break;
    case 4:
      swoop_end_move_near (draft, id, g_rand_double_range (random, 0, 8));
      break;
    case 5:
      swoop_selection_add (path,
                           swoop_whole_item (SWOOP_ITEM_PATH, pick_item (draft, SWOOP_ITEM_PATH, random)));
      swoop_spare_later_moves (draft, path);
      swoop_delete_items (draft, path);
      break;
    default:
      swoop_place_move (draft, id, swoop_actor_get_owner_id (move));
    }
}

/* An edit that relations forbid is left out, as the document would refuse it. */
static void
edit_particles (SwoopScene *draft, GRand *random)
{
  g_autoptr (SwoopScene) trial = swoop_scene_copy (draft);
  g_autoptr (SwoopActor) actor =
      swoop_actor_ref (swoop_scene_actor (draft, pick (random, draft->actors->len)));
  guint32 id = actor->info.id;
  double time = g_rand_double_range (random, 0, 4);

  switch (pick (random, 5))
    {
    case 0:
      if (!actor->is_template)
        swoop_add_emitter (draft, id, pick (random, SWOOP_N_EMITTER_PRESETS));
      break;
    case 1:
      if (!actor->is_template && actor->events->len > 0)
        swoop_make_event_emit (draft, id, swoop_actor_event (actor, pick (random, actor->events->len))->id);
      break;
    case 2:
      swoop_make_template (trial, swoop_actor_get_owner_id (actor));
      if (swoop_check_relations (trial, NULL))
        swoop_make_template (draft, swoop_actor_get_owner_id (actor));
      break;
    case 3:
      swoop_set_tint_key (draft, id, time, (SwoopColor){ 1, g_rand_double (random), 0 }, TRUE);
      break;
    default:
      swoop_delete_tint_key (draft, id, 0);
    }
}

static void
edit_anything (SwoopScene *draft, GRand *random)
{
  guint sort = pick (random, 3);
  const SwoopPath *path =
      draft->paths->len > 0 ? swoop_scene_path (draft, pick (random, draft->paths->len)) : NULL;

  if (path == NULL || pick (random, 30) == 0)
    add_random_path (draft, random, TRUE);
  else if (pick (random, 4) == 0)
    edit_tree (draft, random);
  else if (draft->actors->len > 0 && pick (random, 12) == 0)
    edit_moves (draft, random);
  else if (draft->actors->len > 0 && pick (random, 15) == 0)
    edit_particles (draft, random);
  else if (pick (random, 15) == 0)
    edit_time (draft, random);
  else if (sort == 0 && path->nodes->len > 0)
    edit_nodes (draft, path, random);
  else if (sort == 1 && draft->actors->len > 0 && pick (random, 8) == 0)
    add_pace (
        (SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, pick (random, draft->actors->len)),
        random);
  else if (sort == 1 && draft->actors->len > 0)
    edit_actor (draft, swoop_scene_actor (draft, pick (random, draft->actors->len)), random);
  else
    edit_path (draft, path, random);
}

/* Whatever the editor offers must give a sound scene. */
static void
edit_relations (SwoopScene *draft, const SwoopPreview *preview, GRand *random)
{
  const SwoopActor *actor = swoop_scene_actor (preview->scene, pick (random, draft->actors->len));
  SwoopRelation relation = { pick (random, actor->path_id ? SWOOP_N_RELATION_KINDS : SWOOP_RELATION_TO),
                             actor->info.id };
  g_autoptr (GPtrArray) choices = swoop_list_relation_choices (draft, &relation, 1);
  g_autoptr (SwoopSelection) doomed = swoop_selection_new ();
  const SwoopItemInfo *target = NULL;
  double time = g_rand_double_range (random, 0, 4);

  if (actor->path_id != 0)
    relation.key_id = swoop_actor_key (actor, pick (random, actor->keys->len))->id;
  if (choices->len > 0 && pick (random, 5) > 0)
    target = g_ptr_array_index (choices, pick (random, choices->len));
  swoop_selection_add (doomed, swoop_whole_item (SWOOP_ITEM_ACTOR, actor->parent.actor_id));
  if (actor->follow.actor_id != 0 && g_rand_boolean (random))
    {
      swoop_ride_on_leader (draft, actor->info.id);
      return;
    }
  if (pick (random, 8) == 0)
    swoop_add_shake (draft, actor->info.id, time);
  else if (actor->parent.actor_id != 0 && g_rand_boolean (random))
    swoop_delete_items (draft, doomed);
  else
    swoop_set_relation (draft, relation, target ? target->id : 0);
  swoop_keep_places (draft, preview, time);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (GRand) random = seeded_random ();
  g_autoptr (SwoopDocument) document = swoop_document_new ();
  g_autoptr (SwoopScene) original = swoop_scene_new ();
  g_autofree char *first = NULL, *last = NULL, *undone = NULL, *redone = NULL;
  int steps = 0;

  add_random_path (original, random, TRUE);
  first = swoop_test_scene_text (original);
  swoop_document_replace (document, original, NULL);
  while (steps < 1000)
    {
      g_autoptr (SwoopScene) draft = swoop_document_edit (document);

      if (pick (random, 10) == 0)
        edit_moments (draft, swoop_document_get_preview (document), random);
      else if (draft->actors->len > 0 && pick (random, 15) == 0)
        edit_relations (draft, swoop_document_get_preview (document), random);
      else
        edit_anything (draft, random);
      assert_sound (draft);
      swoop_scene_settle (draft);
      steps += !swoop_scene_equal (draft, swoop_document_get_scene (document));
      g_assert_true (swoop_document_commit (document, draft, "Edit"));
    }
  last = swoop_test_scene_text (swoop_document_get_scene (document));
  for (; swoop_document_get_undo_label (document) != NULL; steps--)
    swoop_document_undo (document);
  g_assert_cmpint (steps, ==, 0);
  undone = swoop_test_scene_text (swoop_document_get_scene (document));
  g_assert_cmpstr (undone, ==, first);
  while (swoop_document_get_redo_label (document) != NULL)
    swoop_document_redo (document);
  redone = swoop_test_scene_text (swoop_document_get_scene (document));
  g_assert_cmpstr (redone, ==, last);
}

/* Makes one actor a move or a child of another. That may well be against a rule. */
static void
relate_actors (SwoopScene *draft, GRand *random)
{
  guint32 other_id = swoop_actor_get_owner_id (swoop_scene_actor (draft, pick (random, draft->actors->len)));
  SwoopActor *actor =
      (SwoopActor *) swoop_scene_touch_item (draft, SWOOP_ITEM_ACTOR, pick (random, draft->actors->len));

  if (g_rand_boolean (random))
    {
      actor->parent = swoop_parent (other_id);
      actor->gives.parent = swoop_actor_is_move (actor);
    }
  else if (!swoop_actor_is_move (actor))
    {
      actor->owner_id = other_id;
      actor->from_here = g_rand_boolean (random);
      actor->on_call = g_rand_boolean (random);
      actor->then_id = other_id;
    }
}

/* What an edit derives from the scene before it is what opening the file derives from nothing. */
static void
assert_settled (const SwoopScene *scene)
{
  g_autoptr (SwoopScene) afresh = swoop_scene_accept (scene, NULL, NULL);

  assert_sound (scene);
  for (guint i = 0; i < scene->actors->len; i++)
    g_assert_true (swoop_scene_actor (afresh, i) == swoop_scene_actor (scene, i));
}

static void
test_with_moves_and_parents (void)
{
  g_autoptr (GRand) random = seeded_random ();
  g_autoptr (SwoopScene) scene = swoop_scene_new ();
  guint related = 0;

  for (guint step = 0; step < 400; step++)
    {
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      g_autoptr (GError) error = NULL;
      gboolean relates = draft->actors->len > 1 && pick (random, 5) == 0;
      SwoopScene *accepted;

      if (relates)
        relate_actors (draft, random);
      else
        edit_anything (draft, random);
      accepted = swoop_scene_accept (draft, scene, &error);
      if (relates && accepted == NULL)
        continue;
      g_assert_no_error (error);
      assert_settled (accepted);
      related += relates;
      swoop_scene_unref (scene);
      scene = accepted;
    }
  g_assert_cmpuint (related, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-edits/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/random-edits/with-moves-and-parents", test_with_moves_and_parents);
  return g_test_run ();
}
