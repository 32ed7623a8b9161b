#include "model/compiler/swoop-compiled.h"

SwoopCompiledActor *
swoop_compiled_actor_new (const SwoopActor *actor, SwoopTrip *trip)
{
  SwoopCompiledActor *compiled = g_new (SwoopCompiledActor, 1);

  *compiled = (SwoopCompiledActor){
    .source = swoop_actor_ref (actor),
    .trip = trip,
    .warnings = g_ptr_array_new_with_free_func (g_free),
    .name = actor->info.name,
    .data = actor->info.data,
    .path = -1,
    .start = actor->start,
    .intro = trip->intro,
    .cycle = trip->duration - trip->intro,
    .duration = trip->duration,
    .repeats = trip->clock.repeats,
    .end = swoop_trip_has_end (trip) ? trip->duration : INFINITY,
    .appears = actor->spawn,
    .vanishes = actor->spawn && swoop_trip_has_end (trip),
    .curves = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_curve_free),
    .copies = g_array_new (FALSE, FALSE, sizeof (SwoopCompiledCopy)),
    .cues = g_array_ref (actor->events),
    .clips = g_array_new (FALSE, FALSE, sizeof (SwoopCompiledClip)),
    .detail = { .live = actor->live,
                .is_template = actor->is_template,
                .additive = actor->look.additive,
                .hit_radius = actor->hit_radius },
  };
  return compiled;
}

SwoopVec
swoop_compiled_first_point (const SwoopCompiledActor *compiled, guint index)
{
  const SwoopCompiledCopy *copy = swoop_compiled_copy (compiled, index);
  SwoopVec point = copy->offset;

  for (guint i = 0; i < copy->curves.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (compiled->curves, copy->curves.indices[i]);
      SwoopVec first = swoop_curve_piece (curve, 0)->c[0];

      if (curve->channel == SWOOP_CHANNEL_Y)
        point.y += first.x;
      else if (curve->channel < SWOOP_CHANNEL_Y)
        point = swoop_vec_add (point, swoop_vec (copy->mirrored ? -first.x : first.x, first.y));
    }
  return point;
}

void
swoop_compiled_actor_free (SwoopCompiledActor *compiled)
{
  if (compiled == NULL) /* an empty place in a motion that failed */
    return;
  swoop_actor_unref (compiled->source);
  g_clear_pointer (&compiled->trip, swoop_trip_free);
  g_ptr_array_unref (compiled->warnings);
  g_ptr_array_unref (compiled->curves);
  g_array_unref (compiled->copies);
  g_array_unref (compiled->cues);
  g_clear_pointer (&compiled->firings, g_array_unref);
  for (guint i = 0; i < compiled->clips->len; i++)
    g_array_unref (g_array_index (compiled->clips, SwoopCompiledClip, i).frames);
  g_array_unref (compiled->clips);
  swoop_detail_clear (&compiled->detail);
  g_free (compiled);
}

SwoopCompiledPath *
swoop_compiled_path_new (const SwoopPath *path)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);
  SwoopCompiledPath *compiled = g_new (SwoopCompiledPath, 1);

  *compiled = (SwoopCompiledPath){
    .source = swoop_path_ref (path),
    .name = path->info.name,
    .data = path->info.data,
    .closed = path->closed,
    .length = outline->length,
    .nodes = g_array_sized_new (FALSE, FALSE, sizeof (SwoopCompiledNode), path->nodes->len),
    .segments = g_array_ref (outline->segments),
  };
  for (guint i = 0; i < path->nodes->len; i++)
    {
      SwoopCompiledNode node = { g_array_index (outline->node_distances, double, i),
                                 swoop_path_node (path, i)->data };

      g_array_append_val (compiled->nodes, node);
    }
  return compiled;
}

static void
free_path (SwoopCompiledPath *compiled)
{
  swoop_path_unref (compiled->source);
  g_array_unref (compiled->nodes);
  g_array_unref (compiled->segments);
  g_clear_pointer (&compiled->position, swoop_curve_free);
  g_clear_pointer (&compiled->direction, swoop_curve_free);
  g_free (compiled);
}

SwoopCompiled *
swoop_compiled_new (const SwoopStage *stage)
{
  SwoopCompiled *compiled = g_new (SwoopCompiled, 1);

  *compiled = (SwoopCompiled){
    .stage = *stage,
    .actors = g_ptr_array_new_with_free_func ((GDestroyNotify) swoop_compiled_actor_free),
    .paths = g_ptr_array_new_with_free_func ((GDestroyNotify) free_path),
    .groups = g_array_new (FALSE, FALSE, sizeof (SwoopCompiledGroup)),
    .markers = g_array_new (FALSE, FALSE, sizeof (SwoopCompiledMarker)),
  };
  return compiled;
}

void
swoop_compiled_free (SwoopCompiled *compiled)
{
  g_ptr_array_unref (compiled->actors);
  g_ptr_array_unref (compiled->paths);
  for (guint i = 0; i < compiled->groups->len; i++)
    g_array_unref (swoop_compiled_group (compiled, i)->actors);
  g_array_unref (compiled->groups);
  g_array_unref (compiled->markers);
  g_free (compiled);
}
