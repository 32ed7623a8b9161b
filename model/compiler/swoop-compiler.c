#include "model/compiler/swoop-compiler.h"

#include "model/compiler/swoop-actor-compiler.h"
#include "model/compiler/swoop-linker.h"
#include "model/compiler/swoop-particle-count.h"
#include "model/compiler/swoop-path-curves.h"
#include "model/compiler/swoop-scene-length.h"
#include "model/compiler/swoop-sections.h"
#include "model/scene/swoop-expansion.h"
#include "model/scene/swoop-item-graph.h"
#include "model/scene/swoop-item-index.h"

/* The editor does not compile paths, so only the size of the whole motion may hold one back. */
#define MOST_PATH_PIECES (SWOOP_MAX_MOTION_BYTES / SWOOP_PIECE_BYTES)

static guint
renumber (guint actor, gpointer new_indices)
{
  return ((const guint *) new_indices)[actor];
}

static void
close_gaps (GPtrArray *actors)
{
  g_autofree guint *new_indices = g_new (guint, actors->len);
  guint count = 0;

  for (guint i = 0; i < actors->len; i++)
    if (g_ptr_array_index (actors, i) != NULL)
      {
        gpointer actor = g_steal_pointer (&g_ptr_array_index (actors, i));

        new_indices[i] = count;
        g_ptr_array_index (actors, count++) = actor;
      }
  g_ptr_array_set_size (actors, (int) count);
  for (guint i = 0; i < count; i++)
    swoop_detail_map_actors (&((SwoopCompiledActor *) g_ptr_array_index (actors, i))->detail, renumber,
                             new_indices);
}

/* Each is compiled after those that it refers to. They keep the scene's order, without the moves. */
static gboolean
add_actors (SwoopCompiled *motion, const SwoopScene *scene, double tolerance, SwoopSceneBudget *scene_budget,
            GError **error)
{
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new (scene);
  g_autoptr (GArray) order = swoop_item_graph_sort (graph, SWOOP_ITEM_ACTOR);
  g_autoptr (SwoopLinker) linker = swoop_linker_new (scene, order, tolerance);
  g_auto (SwoopItemIndex) paths = { scene->paths };

  g_ptr_array_set_size (motion->actors, (int) order->len);
  for (guint i = 0; i < order->len; i++)
    {
      guint index = g_array_index (order, guint, i);
      const SwoopActor *actor = swoop_scene_actor (scene, index);
      g_autoptr (GArray) sources = NULL;
      SwoopCompiledActor *compiled;

      if (swoop_actor_is_move (actor))
        continue;
      sources = swoop_list_move_sources (scene, index, &paths);
      compiled = swoop_compile_actor (sources, swoop_linker_get_tolerance (linker, index), NULL, scene_budget,
                                      error);
      if (compiled == NULL)
        return FALSE;
      compiled->path = swoop_item_index_find (&paths, actor->path_id, index);
      g_ptr_array_index (motion->actors, index) = compiled;
      if (!swoop_link_actor (linker, index, compiled, scene_budget, error))
        return FALSE;
      swoop_linker_offer (linker, index, compiled);
      motion->duration = fmax (motion->duration, swoop_compiled_actor_get_scene_end (compiled));
    }
  close_gaps (motion->actors);
  return TRUE;
}

static gboolean
add_path (SwoopCompiled *motion, const SwoopPath *path, double tolerance, SwoopSceneBudget *scene_budget,
          GError **error)
{
  const SwoopOutline *outline = swoop_path_get_outline (path);
  SwoopCompiledPath *compiled = swoop_compiled_path_new (path);
  SwoopBudget budget = swoop_path_budget (scene_budget, outline, MOST_PATH_PIECES);

  compiled->position = swoop_fit_path_position (outline, tolerance, &budget);
  compiled->direction = swoop_fit_path_direction (outline, tolerance, &budget);
  g_ptr_array_add (motion->paths, compiled);
  return swoop_curve_accept (compiled->position, path->info.name, error) &&
         swoop_curve_accept (compiled->direction, path->info.name, error);
}

SwoopCompiled *
swoop_compile (const SwoopScene *edited, double tolerance, GError **error)
{
  g_autoptr (SwoopScene) scene = swoop_scene_expand (edited);
  g_autoptr (SwoopCompiled) compiled = swoop_compiled_new (&scene->stage);
  SwoopSceneBudget budget = SWOOP_FULL_SCENE_BUDGET;

  if (!add_actors (compiled, scene, tolerance, &budget, error) ||
      !swoop_check_scene_particles (compiled->actors, error))
    return NULL;
  for (guint i = 0; i < scene->paths->len; i++)
    if (!add_path (compiled, swoop_scene_path (scene, i), tolerance, &budget, error))
      return NULL;
  swoop_compile_sections (compiled, scene);
  compiled->duration = fmax (compiled->duration, swoop_scene_last_marker_time (scene));
  if (scene->stage.duration > 0)
    compiled->duration = scene->stage.duration;
  return g_steal_pointer (&compiled);
}
