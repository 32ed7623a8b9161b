#include "model/keying/swoop-item-spans.h"

#include "model/scene/swoop-first-start.h"
#include "model/scene/swoop-hold-repeats.h"
#include "model/scene/swoop-moves.h"
#include "model/timing/swoop-trip-ends.h"

typedef struct
{
  SwoopItemSpan played, repeated;
} Measure;

struct SwoopItemSpans
{
  const SwoopScene *scene;
  const SwoopSceneTree *tree;
  SwoopSceneTree *own_tree; /* or NULL */
  const SwoopPreview *preview;
  Measure *spans; /* by row */
  gboolean *known;
};

SwoopItemSpans *
swoop_item_spans_new_with_tree (const SwoopScene *scene, const SwoopPreview *preview,
                                const SwoopSceneTree *tree)
{
  SwoopItemSpans *spans = g_new0 (SwoopItemSpans, 1);

  spans->scene = scene;
  spans->tree = tree;
  spans->preview = preview;
  spans->spans = g_new (Measure, tree->count);
  spans->known = g_new0 (gboolean, tree->count);
  return spans;
}

SwoopItemSpans *
swoop_item_spans_new (const SwoopScene *scene, const SwoopPreview *preview)
{
  SwoopSceneTree *tree = swoop_scene_tree_new (scene);
  SwoopItemSpans *spans = swoop_item_spans_new_with_tree (scene, preview, tree);

  spans->own_tree = tree;
  return spans;
}

void
swoop_item_spans_free (SwoopItemSpans *spans)
{
  g_clear_pointer (&spans->own_tree, swoop_scene_tree_free);
  g_free (spans->spans);
  g_free (spans->known);
  g_free (spans);
}

static SwoopItemSpan
get_actor_span (const SwoopActor *actor, const SwoopTrip *trip)
{
  gboolean counted = trip->clock.repeats && actor->times > 0;

  return (SwoopItemSpan){
    .begin =
        actor->parent_start + fmin (actor->start, swoop_actor_copy_start (actor, actor->copies.count - 1)),
    .end = actor->parent_start + swoop_actor_last_start (actor) +
           (counted ? swoop_trip_measure (trip, actor) : trip->duration),
    .endless = !counted && trip->duration > 0 && !swoop_trip_has_end (trip),
    .idle = trip->duration == 0 && actor->events->len == 0 && !actor->spawn,
  };
}

SwoopItemSpan
swoop_item_span_join (SwoopItemSpan a, SwoopItemSpan b)
{
  if (b.empty || (b.idle && !a.idle))
    return a;
  if (a.empty || (a.idle && !b.idle))
    return b;
  return (SwoopItemSpan){ fmin (a.begin, b.begin), fmax (a.end, b.end), a.endless || b.endless, a.idle };
}

static SwoopItemSpan
measure_actor (const SwoopItemSpans *spans, guint index)
{
  const SwoopActor *actor = swoop_scene_actor (spans->scene, index);
  int path_row = swoop_scene_tree_find (spans->tree, actor->path_id);
  const SwoopPath *path =
      path_row >= 0 ? swoop_scene_path (spans->scene, spans->tree->rows[path_row].index) : NULL;
  g_autoptr (SwoopTrip) trip = NULL;

  if (spans->preview != NULL && index < spans->preview->actors->len)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (spans->preview, index);

      if (previewed->actor == actor && previewed->path == path && previewed->trip != NULL)
        return get_actor_span (actor, previewed->trip);
    }
  trip = swoop_trip_new (actor, path);
  return get_actor_span (actor, trip);
}

/* With the moves of its order. */
static SwoopItemSpan
measure_with_moves (const SwoopItemSpans *spans, guint index)
{
  SwoopItemSpan span = measure_actor (spans, index);
  double begin = span.begin;
  guint last = index + swoop_scene_count_moves (spans->scene, index);

  for (guint move = index + 1; move <= last && !span.endless; move++)
    if (!swoop_scene_actor (spans->scene, move)->on_call)
      span = swoop_item_span_join (span, measure_actor (spans, move));
  span.begin = begin;
  return span;
}

/* A template does not play by itself, and a move counts with its owner. */
static gboolean
counts_in_group (const SwoopTreeRow *row)
{
  const SwoopActor *actor = row->kind == SWOOP_ITEM_ACTOR ? (const SwoopActor *) row->item : NULL;

  return actor == NULL || !(actor->is_template || swoop_actor_is_move (actor));
}

SwoopItemSpan
swoop_item_span_hold (SwoopItemSpan span, const GArray *holds, double start)
{
  if (holds->len > 0)
    {
      span.begin = start + swoop_holds_played_time (holds, span.begin - start);
      span.end = start + swoop_holds_played_time (holds, span.end - start);
    }
  return span;
}

SwoopItemSpan
swoop_item_span_repeat (SwoopItemSpan span, const GArray *holds, double start)
{
  g_autoptr (GArray) repeated = NULL;

  if (holds->len == 0)
    return span;
  repeated = swoop_holds_dup_repeated (holds, 0);
  return swoop_item_span_hold (span, repeated, start);
}

static Measure
add_holds (SwoopItemSpan span, const GArray *holds, double start)
{
  return (Measure){ swoop_item_span_hold (span, holds, start), swoop_item_span_repeat (span, holds, start) };
}

static Measure
measure_instance (SwoopItemSpans *spans, const SwoopInstance *instance)
{
  SwoopItemSpan span = swoop_item_spans_get_repeated (spans, instance->source_id);

  span.begin += instance->start;
  span.end += instance->start;
  if (instance->holds->len == 0)
    return (Measure){ span, span };
  return add_holds (span, instance->holds,
                    swoop_find_first_start (spans->scene, spans->tree, instance->info.id));
}

static Measure
measure_row (SwoopItemSpans *spans, guint index)
{
  const SwoopTreeRow *rows = spans->tree->rows, *row = &rows[index];
  Measure measure = { SWOOP_EMPTY_ITEM_SPAN, SWOOP_EMPTY_ITEM_SPAN };

  if (row->kind == SWOOP_ITEM_ACTOR)
    {
      const SwoopActor *actor = swoop_scene_actor (spans->scene, row->index);

      return add_holds (measure_with_moves (spans, row->index), actor->holds,
                        swoop_actor_scene_start (actor));
    }
  if (row->kind == SWOOP_ITEM_INSTANCE)
    return measure_instance (spans, swoop_scene_instance (spans->scene, row->index));
  for (guint member = index + 1; member < row->end; member = rows[member].end)
    {
      guint32 id = rows[member].item->id;

      if (!counts_in_group (&rows[member]))
        continue;
      measure.played = swoop_item_span_join (measure.played, swoop_item_spans_get (spans, id));
      measure.repeated = swoop_item_span_join (measure.repeated, swoop_item_spans_get_repeated (spans, id));
    }
  return measure;
}

static Measure
get_measure (SwoopItemSpans *spans, guint32 id)
{
  int row = swoop_scene_tree_find (spans->tree, id);

  if (row < 0)
    return (Measure){ SWOOP_EMPTY_ITEM_SPAN, SWOOP_EMPTY_ITEM_SPAN };
  if (!spans->known[row])
    {
      spans->spans[row] = measure_row (spans, (guint) row);
      spans->known[row] = TRUE;
    }
  return spans->spans[row];
}

SwoopItemSpan
swoop_item_spans_get (SwoopItemSpans *spans, guint32 id)
{
  return get_measure (spans, id).played;
}

SwoopItemSpan
swoop_item_spans_get_repeated (SwoopItemSpans *spans, guint32 id)
{
  return get_measure (spans, id).repeated;
}
