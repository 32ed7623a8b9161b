#include "model/keying/swoop-time-cut.h"

#include "model/keying/swoop-actor-cut.h"
#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-cut-plan.h"
#include "model/keying/swoop-hold-edits.h"
#include "model/scene/swoop-first-start.h"

/* What is to become of one row of the tree. Only actors and instances have a plan. */
typedef struct
{
  gboolean chosen, measured;
  SwoopCutSpan span;
  SwoopCutPlan plan;
  SwoopActor *rekeyed; /* the actor with the cut in its keys, or NULL */
  guint rekeyed_notes;
  gboolean along;  /* whether it is an instance that plays along with its source, and is cut with it */
  gboolean intact; /* whether it must change only by local holds, for the sake of its instances */
} Change;

typedef struct
{
  SwoopScene *draft;
  SwoopClockCut cut;
  const SwoopSceneTree *tree; /* of the scene as it was */
  SwoopItemIndex *paths;
  Change *changes;
  SwoopCutNotes *notes;
} Cutting;

static const SwoopActor *
get_actor (const SwoopTreeRow *row)
{
  return row->kind == SWOOP_ITEM_ACTOR ? (const SwoopActor *) row->item : NULL;
}

/* An instance, or an actor that plays by itself. */
static gboolean
is_played (const SwoopTreeRow *row)
{
  const SwoopActor *actor = get_actor (row);

  return actor ? !swoop_actor_is_move (actor) && !actor->is_template : row->kind == SWOOP_ITEM_INSTANCE;
}

static gboolean
takes_part (const Cutting *cutting, guint index)
{
  return cutting->changes[index].chosen && !cutting->tree->rows[index].locked;
}

static guint
find_row (const Cutting *cutting, guint32 id)
{
  return (guint) swoop_scene_tree_find (cutting->tree, id);
}

static guint
find_source (const Cutting *cutting, guint instance)
{
  return find_row (cutting, ((const SwoopInstance *) cutting->tree->rows[instance].item)->source_id);
}

static const GArray *
get_holds (const SwoopTreeRow *row)
{
  return get_actor (row) ? get_actor (row)->holds : ((const SwoopInstance *) row->item)->holds;
}

/* The scene time that its holds count from. */
static double
find_start (const Cutting *cutting, const SwoopTreeRow *row)
{
  if (row->kind == SWOOP_ITEM_ACTOR)
    return swoop_actor_scene_start (get_actor (row));
  return swoop_find_first_start (cutting->tree->scene, cutting->tree, row->item->id);
}

static SwoopCutSpan measure_repeated (const Cutting *cutting, guint index);

static SwoopCutSpan
measure (const Cutting *cutting, guint index)
{
  const SwoopTreeRow *rows = cutting->tree->rows, *row = &rows[index];
  Change *change = &cutting->changes[index];

  if (change->measured)
    return change->span;
  change->measured = TRUE;
  change->span = SWOOP_EMPTY_ITEM_SPAN;
  if (row->kind == SWOOP_ITEM_ACTOR && is_played (row))
    change->span = swoop_measure_cut_span (cutting->tree->scene, row->index, cutting->paths);
  else if (row->kind == SWOOP_ITEM_INSTANCE)
    {
      change->span = measure_repeated (cutting, find_source (cutting, index));
      change->span.begin += ((const SwoopInstance *) row->item)->start;
      change->span.end += ((const SwoopInstance *) row->item)->start;
    }
  for (guint member = index + 1; member < row->end; member = rows[member].end)
    change->span = swoop_item_span_join (change->span, measure_repeated (cutting, member));
  return change->span;
}

/* As an instance of it plays it. */
static SwoopCutSpan
measure_repeated (const Cutting *cutting, guint index)
{
  const SwoopTreeRow *row = &cutting->tree->rows[index];
  SwoopCutSpan span = measure (cutting, index);

  if (!is_played (row) || get_holds (row)->len == 0)
    return span;
  return swoop_item_span_repeat (span, get_holds (row), find_start (cutting, row));
}

/* Whether one wait would pause all its copies at once, and nothing comes after its own keys. */
static gboolean
may_rekey (const Cutting *cutting, const SwoopTreeRow *row)
{
  const SwoopScene *scene = cutting->tree->scene;
  const SwoopActor *actor = get_actor (row);

  if (actor->holds->len > 0 || (row->index + 1 < scene->actors->len &&
                                swoop_scene_actor (scene, row->index + 1)->owner_id == actor->info.id))
    return FALSE;
  while (actor->copies.count == 1 || actor->copies.interval == 0)
    {
      if (actor->parent.actor_id == 0)
        return TRUE;
      actor = get_actor (&cutting->tree->rows[find_row (cutting, actor->parent.actor_id)]);
    }
  return FALSE;
}

static void
plan_row (const Cutting *cutting, guint index)
{
  const SwoopTreeRow *row = &cutting->tree->rows[index];
  Change *change = &cutting->changes[index];
  double start = find_start (cutting, row);
  SwoopCutPlan plan = swoop_plan_cut (measure (cutting, index), get_holds (row), start, &cutting->cut);
  SwoopClockCut own = { plan.cut.from - start - plan.shift, plan.cut.to - start - plan.shift, plan.cut.gap };

  if (row->locked && !change->span.idle && (plan.inside || plan.shift != 0 || plan.notes != 0))
    change->plan.notes = SWOOP_NOTE_BIT (SWOOP_NOTE_LOCKED);
  if (row->locked)
    return;
  change->plan = plan;
  if (plan.inside && row->kind == SWOOP_ITEM_ACTOR && may_rekey (cutting, row))
    change->rekeyed = swoop_cut_actor_keys (cutting->tree->scene, row->index, &own, &change->rekeyed_notes);
}

/* How far a row's start moves in the scene. A child that takes no part goes with its parent. */
static double
get_shift (const Cutting *cutting, guint index)
{
  const SwoopActor *actor = get_actor (&cutting->tree->rows[index]);

  if (actor == NULL || actor->parent.actor_id == 0 || takes_part (cutting, index) ||
      cutting->changes[index].intact)
    return cutting->changes[index].plan.shift;
  return get_shift (cutting, find_row (cutting, actor->parent.actor_id));
}

static gboolean
has_local_holds (const GArray *holds)
{
  for (guint i = 0; i < holds->len; i++)
    if (swoop_hold (holds, i)->local)
      return TRUE;
  return FALSE;
}

/* Whether the instance would be cut rightly just by repeating what happens to its source. */
static gboolean
plays_along (const Cutting *cutting, guint index)
{
  const SwoopTreeRow *rows = cutting->tree->rows;
  const SwoopInstance *instance = (const SwoopInstance *) rows[index].item;
  guint source = find_source (cutting, index);

  if (instance->start != 0 || instance->holds->len > 0 || !takes_part (cutting, index) ||
      cutting->changes[index].intact)
    return FALSE;
  for (guint i = source; i < rows[source].end; i++)
    {
      const Change *member = &cutting->changes[i];

      if (!is_played (&rows[i]) || member->span.idle)
        continue;
      if (!takes_part (cutting, i) || has_local_holds (get_holds (&rows[i])) ||
          (member->intact && member->plan.inside))
        return FALSE;
    }
  return TRUE;
}

/* The shift of all that the instance repeats, or NAN if that changes in any other way than by local holds. */
static double
find_source_shift (const Cutting *cutting, guint index)
{
  const SwoopTreeRow *rows = cutting->tree->rows;
  guint source = find_source (cutting, index);
  gboolean idle = measure (cutting, source).idle;
  double shift = NAN;

  for (guint i = source; i < rows[source].end; i++)
    {
      const Change *member = &cutting->changes[i];

      if (!is_played (&rows[i]) || member->span.empty || member->span.idle != idle)
        continue;
      if ((member->plan.inside && !member->intact) || fabs (get_shift (cutting, i) - shift) > SWOOP_INSTANT)
        return NAN;
      shift = get_shift (cutting, i);
    }
  return isnan (shift) ? 0 : shift;
}

static void
keep_intact (const Cutting *cutting, guint source)
{
  for (guint i = source; i < cutting->tree->rows[source].end; i++)
    {
      Change *member = &cutting->changes[i];

      member->intact = TRUE;
      member->along = FALSE;
      g_clear_pointer (&member->rekeyed, swoop_actor_unref);
      if (member->span.idle)
        member->plan = (SwoopCutPlan){ 0 };
      swoop_cut_plan_keep_start (&member->plan, &cutting->cut);
    }
}

/* Keeping one source intact may change another that holds it, so this goes on until all are right. */
static void
protect_sources (const Cutting *cutting)
{
  const SwoopSceneTree *tree = cutting->tree;
  gboolean again = TRUE;

  while (again)
    {
      again = FALSE;
      for (guint i = 0; i < tree->count; i++)
        cutting->changes[i].along = tree->rows[i].kind == SWOOP_ITEM_INSTANCE && plays_along (cutting, i);
      for (guint i = 0; i < tree->count; i++)
        if (tree->rows[i].kind == SWOOP_ITEM_INSTANCE && !cutting->changes[i].along &&
            isnan (find_source_shift (cutting, i)))
          {
            keep_intact (cutting, find_source (cutting, i));
            again = TRUE;
          }
    }
}

static double
sum_repeated_holds (const GArray *holds)
{
  double sum = 0;

  for (guint i = 0; i < holds->len; i++)
    sum += swoop_hold (holds, i)->local ? 0 : swoop_hold (holds, i)->duration;
  return sum;
}

/* @holds are the draft's own. Returns a set of notes. */
static guint
cut_holds (const Cutting *cutting, guint index, GArray *holds)
{
  const Change *change = &cutting->changes[index];
  const SwoopClockCut *cut = &change->plan.cut;
  double start = find_start (cutting, &cutting->tree->rows[index]);
  double from = cut->from - start - change->plan.shift;
  double length = cut->to - cut->from;
  double fps = cutting->draft->stage.fps;
  double repeated = sum_repeated_holds (holds);
  gboolean has_begun =
      swoop_holds_clock_time (holds, from + length) > change->span.begin - start + SWOOP_INSTANT;
  guint notes = 0;

  if (cut->gap > 0)
    swoop_holds_insert_time (holds, from, cut->gap, change->intact, fps);
  else if (swoop_holds_remove_time (holds, from, length, change->intact, fps) > SWOOP_INSTANT && has_begun)
    notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_MOTION_CUT);
  if (change->intact && sum_repeated_holds (holds) < repeated - SWOOP_INSTANT)
    notes |= SWOOP_NOTE_BIT (SWOOP_NOTE_INSTANCES_FOLLOW);
  return notes;
}

static SwoopItemInfo *
touch (const Cutting *cutting, const SwoopTreeRow *row)
{
  return swoop_scene_touch_item (cutting->draft, row->kind, row->index);
}

/* It gets only the part of its shift that its parent has not given it. Returns a set of notes. */
static guint
cut_actor (const Cutting *cutting, guint index)
{
  const SwoopTreeRow *row = &cutting->tree->rows[index];
  Change *change = &cutting->changes[index];
  guint32 parent_id = get_actor (row)->parent.actor_id;
  double shift =
      get_shift (cutting, index) - (parent_id ? get_shift (cutting, find_row (cutting, parent_id)) : 0);
  gboolean rekeyed = change->rekeyed != NULL;
  SwoopActor *actor;

  if (fabs (shift) < 1e-9 && !change->plan.inside)
    return 0;
  if (rekeyed)
    {
      swoop_actor_unref (cutting->draft->actors->pdata[row->index]);
      cutting->draft->actors->pdata[row->index] = g_steal_pointer (&change->rekeyed);
    }
  actor = (SwoopActor *) touch (cutting, row);
  if (fabs (shift) >= 1e-9)
    actor->start = swoop_clean_time (actor->start + shift, cutting->draft->stage.fps);
  if (rekeyed)
    return change->rekeyed_notes;
  return change->plan.inside ? cut_holds (cutting, index, actor->holds) : 0;
}

/* Likewise, with its source for a parent. */
static guint
cut_instance (const Cutting *cutting, guint index)
{
  const Change *change = &cutting->changes[index];
  SwoopInstance *instance;
  double shift;

  if (change->along)
    return 0;
  shift = change->plan.shift - find_source_shift (cutting, index);
  if (fabs (shift) < 1e-9 && !change->plan.inside)
    return 0;
  instance = (SwoopInstance *) touch (cutting, &cutting->tree->rows[index]);
  if (fabs (shift) >= 1e-9)
    instance->start = swoop_clean_time (instance->start + shift, cutting->draft->stage.fps);
  return change->plan.inside ? cut_holds (cutting, index, instance->holds) : 0;
}

static void
cut_items (const Cutting *cutting)
{
  const SwoopSceneTree *tree = cutting->tree;

  for (guint i = 0; i < tree->count; i++)
    if (cutting->changes[i].chosen && is_played (&tree->rows[i]))
      plan_row (cutting, i);
  protect_sources (cutting);
  for (guint i = 0; i < tree->count; i++)
    {
      guint notes = cutting->changes[i].plan.notes;

      if (tree->rows[i].kind == SWOOP_ITEM_INSTANCE)
        notes |= cut_instance (cutting, i);
      else if (is_played (&tree->rows[i]))
        notes |= cut_actor (cutting, i);
      swoop_cut_notes_add (cutting->notes, notes, tree->rows[i].item->name);
    }
}

static double
move_moment (const Cutting *cutting, double time)
{
  double moved = swoop_clock_cut_map (&cutting->cut, time);

  return moved == time ? time : swoop_clean_time (moved, cutting->draft->stage.fps);
}

static void
cut_marker (const Cutting *cutting, guint index)
{
  const SwoopMarker *marker = swoop_scene_marker (cutting->tree->scene, index);
  const SwoopClockCut *cut = &cutting->cut;
  double time = move_moment (cutting, marker->time);

  if (time == marker->time)
    return;
  if (marker->info.locked)
    {
      swoop_cut_notes_add (cutting->notes, SWOOP_NOTE_BIT (SWOOP_NOTE_LOCKED), marker->info.name);
      return;
    }
  if (marker->time > cut->from + SWOOP_INSTANT && marker->time < cut->to - SWOOP_INSTANT)
    swoop_cut_notes_add (cutting->notes, SWOOP_NOTE_BIT (SWOOP_NOTE_MOVED_TO_CUT), marker->info.name);
  ((SwoopMarker *) swoop_scene_touch_item (cutting->draft, SWOOP_ITEM_MARKER, index))->time = time;
}

/* A duration of 0 goes by the actors, so one that was set must not come down to that. */
static void
cut_stage (const Cutting *cutting)
{
  SwoopStage *stage = &cutting->draft->stage;

  if (stage->duration > 0)
    stage->duration = fmax (move_moment (cutting, stage->duration), fmin (stage->duration, 1 / stage->fps));
  if (stage->beats.tempo > 0)
    stage->beats.first = move_moment (cutting, stage->beats.first);
}

/* A move stands for its actor. */
static void
choose_rows (const Cutting *cutting, const SwoopSelection *selection)
{
  const SwoopSceneTree *tree = cutting->tree;

  for (guint i = 0; i < tree->count; i++)
    {
      const SwoopTreeRow *row = &tree->rows[i];

      cutting->changes[i].chosen |= selection == NULL || swoop_selection_has (selection, row->item->id) ||
                                    (row->parent >= 0 && cutting->changes[row->parent].chosen);
      if (cutting->changes[i].chosen && get_actor (row) != NULL)
        cutting->changes[find_row (cutting, swoop_actor_get_owner_id (get_actor (row)))].chosen = TRUE;
    }
}

static SwoopCutNotes *
cut_time (SwoopScene *draft, const SwoopSelection *selection, SwoopClockCut cut)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (draft);
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (before);
  g_auto (SwoopItemIndex) paths = { before->paths };
  g_autofree Change *changes = g_new0 (Change, tree->count);
  Cutting cutting = { draft, cut, tree, &paths, changes, swoop_cut_notes_new () };

  choose_rows (&cutting, selection);
  cut_items (&cutting);
  for (guint i = 0; i < before->markers->len; i++)
    if (selection == NULL || swoop_selection_has (selection, swoop_scene_marker (before, i)->info.id))
      cut_marker (&cutting, i);
  if (selection == NULL)
    cut_stage (&cutting);
  return cutting.notes;
}

SwoopCutNotes *
swoop_insert_time (SwoopScene *draft, const SwoopSelection *selection, double time, double seconds)
{
  g_return_val_if_fail (seconds > 0, swoop_cut_notes_new ());

  return cut_time (draft, selection, (SwoopClockCut){ time, time, seconds });
}

SwoopCutNotes *
swoop_remove_time (SwoopScene *draft, const SwoopSelection *selection, double time, double seconds)
{
  g_return_val_if_fail (seconds > 0, swoop_cut_notes_new ());

  return cut_time (draft, selection, (SwoopClockCut){ time, time + seconds });
}
