#include "document/swoop-history.h"

/* A node, with its share of the outline that a path keeps once it has been measured. */
#define BYTES_PER_NODE 1000

static void
free_step (gpointer data)
{
  SwoopStep *step = data;

  swoop_scene_unref (step->scene);
  swoop_selection_unref (step->selection);
  g_free (step->label);
  g_free (step);
}

static gboolean
is_new (const GPtrArray *items, guint index, const GPtrArray *old)
{
  return !(index < old->len && old->pdata[index] == items->pdata[index]) &&
         !g_ptr_array_find ((GPtrArray *) old, items->pdata[index], NULL);
}

static gsize
measure_change (const SwoopScene *scene, const SwoopScene *before)
{
  gsize size =
      sizeof (SwoopStep) + sizeof *scene + (scene->paths->len + scene->actors->len) * sizeof (gpointer);

  for (guint i = 0; i < scene->paths->len; i++)
    if (is_new (scene->paths, i, before->paths))
      size += sizeof (SwoopPath) + (gsize) swoop_scene_path (scene, i)->nodes->len * BYTES_PER_NODE;
  for (guint i = 0; i < scene->actors->len; i++)
    if (is_new (scene->actors, i, before->actors))
      {
        const SwoopActor *actor = swoop_scene_actor (scene, i);

        size += sizeof *actor + actor->keys->len * sizeof (SwoopKey);
        for (guint track = 0; track < SWOOP_N_TRACKS; track++)
          size += actor->tracks[track].keys->len * sizeof (SwoopTrackKey);
      }
  return size;
}

static void
add_step (SwoopHistory *history, const SwoopScene *scene, const char *label, gsize size)
{
  SwoopStep *step = g_new (SwoopStep, 1);

  *step = (SwoopStep){ swoop_scene_ref (scene), swoop_selection_new (), g_strdup (label), size };
  history->current = history->steps->len;
  g_ptr_array_add (history->steps, step);
}

SwoopHistory *
swoop_history_new (const SwoopScene *scene, gsize budget)
{
  SwoopHistory *history = g_new0 (SwoopHistory, 1);

  history->steps = g_ptr_array_new_with_free_func (free_step);
  history->budget = budget;
  add_step (history, scene, NULL, 0);
  return history;
}

void
swoop_history_free (SwoopHistory *history)
{
  g_ptr_array_unref (history->steps);
  g_free (history);
}

SwoopStep *
swoop_history_peek (const SwoopHistory *history, int offset)
{
  gint64 index = (gint64) history->current + offset;

  return index >= 0 && index < history->steps->len ? g_ptr_array_index (history->steps, index) : NULL;
}

void
swoop_history_push (SwoopHistory *history, const SwoopScene *scene, const char *label)
{
  gsize total = measure_change (scene, swoop_history_peek (history, 0)->scene);
  int oldest = -1; /* the newest edit can always be undone */

  g_ptr_array_set_size (history->steps, (int) history->current + 1);
  add_step (history, scene, label, total);
  while (swoop_history_peek (history, oldest - 1) != NULL &&
         (total += swoop_history_peek (history, oldest)->size) <= history->budget)
    oldest--;
  g_ptr_array_remove_range (history->steps, 0, history->current - (guint) -oldest);
  history->current = history->steps->len - 1;
}

void
swoop_step_set_selection (SwoopStep *step, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) old = step->selection;

  step->selection = swoop_selection_ref (selection);
}
