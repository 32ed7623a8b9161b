#include "model/scene/swoop-item-graph.h"

#include "model/scene/swoop-item-index.h"

#define NONE G_MAXUINT

/* Each reference is kept as a link from either end, and as one from the end that depends on the other. */
typedef enum
{
  TO_TARGETS,
  TO_HOLDERS,
  TO_DEPENDENCIES,
  N_DIRECTIONS
} Direction;

typedef struct
{
  guint vertex; /* where it leads */
  guint next;   /* the next link from the same vertex in the same direction, or NONE */
  SwoopReferenceFlags flags;
} Link;

typedef struct
{
  SwoopItemLocation location;
  guint first_link[N_DIRECTIONS];
} Vertex;

struct SwoopItemGraph
{
  const SwoopScene *scene;
  Vertex *vertices; /* one for each item, kind by kind */
  guint count;
  guint first_vertex[SWOOP_N_ITEM_KINDS];
  GArray *links;
  guint dangling; /* a vertex, or NONE */
};

static const SwoopItemInfo *
get_item (const SwoopItemGraph *graph, guint vertex)
{
  SwoopItemLocation location = graph->vertices[vertex].location;

  return swoop_scene_item (graph->scene, location.kind, location.index);
}

static const Link *
get_link (const SwoopItemGraph *graph, guint link)
{
  return &g_array_index (graph->links, Link, link);
}

static void
add_vertices (SwoopItemGraph *graph)
{
  graph->vertices = g_new (Vertex, swoop_scene_count_items (graph->scene));
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      graph->first_vertex[kind] = graph->count;
      for (guint i = 0; i < graph->scene->lists[kind]->len; i++)
        graph->vertices[graph->count++] = (Vertex){ { kind, i }, { NONE, NONE, NONE } };
    }
}

static guint
find_vertex (const SwoopItemGraph *graph, SwoopItemIndex *indexes, guint32 id, guint likely)
{
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      int index = swoop_item_index_find (&indexes[kind], id, likely);

      if (index >= 0)
        return graph->first_vertex[kind] + (guint) index;
    }
  return NONE;
}

static void
prepend_link (SwoopItemGraph *graph, guint from, guint to, Direction direction, SwoopReferenceFlags flags)
{
  Link link = { to, graph->vertices[from].first_link[direction], flags };

  graph->vertices[from].first_link[direction] = graph->links->len;
  g_array_append_val (graph->links, link);
}

static void
add_links (SwoopItemGraph *graph, SwoopReferenceLister lister)
{
  g_autoptr (GArray) references = g_array_new (FALSE, FALSE, sizeof (SwoopReference));
  SwoopItemIndex indexes[SWOOP_N_ITEM_KINDS];

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    indexes[kind] = (SwoopItemIndex){ graph->scene->lists[kind] };
  for (guint holder = 0; holder < graph->count; holder++)
    {
      SwoopItemLocation location = graph->vertices[holder].location;

      g_array_set_size (references, 0);
      lister (location.kind, get_item (graph, holder), references);
      /* From the last, so that the links come in the lister's order. */
      for (guint i = references->len; i-- > 0;)
        {
          const SwoopReference *reference = &g_array_index (references, SwoopReference, i);
          guint target = find_vertex (graph, indexes, *reference->id, location.index);

          if (target == NONE)
            {
              graph->dangling = MIN (graph->dangling, holder);
              continue;
            }
          prepend_link (graph, holder, target, TO_TARGETS, reference->flags);
          prepend_link (graph, target, holder, TO_HOLDERS, reference->flags);
          if ((reference->flags & SWOOP_REFERENCE_LOOSE) != 0)
            continue;
          if ((reference->flags & SWOOP_REFERENCE_MEMBER) != 0)
            prepend_link (graph, target, holder, TO_DEPENDENCIES, reference->flags);
          else
            prepend_link (graph, holder, target, TO_DEPENDENCIES, reference->flags);
        }
    }
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    swoop_item_index_clear (&indexes[kind]);
}

SwoopItemGraph *
swoop_item_graph_new_full (const SwoopScene *scene, SwoopReferenceLister lister)
{
  SwoopItemGraph *graph = g_new0 (SwoopItemGraph, 1);

  graph->scene = scene;
  graph->links = g_array_new (FALSE, FALSE, sizeof (Link));
  graph->dangling = NONE;
  add_vertices (graph);
  add_links (graph, lister);
  return graph;
}

SwoopItemGraph *
swoop_item_graph_new (const SwoopScene *scene)
{
  return swoop_item_graph_new_full (scene, swoop_item_list_references);
}

void
swoop_item_graph_free (SwoopItemGraph *graph)
{
  g_free (graph->vertices);
  g_array_unref (graph->links);
  g_free (graph);
}

gboolean
swoop_item_graph_find_dangling (const SwoopItemGraph *graph, SwoopItemLocation *holder)
{
  if (graph->dangling == NONE)
    return FALSE;
  *holder = graph->vertices[graph->dangling].location;
  return TRUE;
}

typedef enum
{
  UNSEEN,
  ON_STACK,
  FINISHED
} Progress;

typedef struct
{
  guint vertex, next_link;
} Visit;

/* A depth-first search from each item to those that it depends on. */
typedef struct
{
  const SwoopItemGraph *graph;
  Progress *progress; /* of each vertex */
  Visit *stack;
  guint depth;
  guint *finished; /* the vertices, each after those that it depends on */
  guint finished_count;
  GArray *circle; /* the first that was met, or NULL */
} Search;

static Search
begin_search (const SwoopItemGraph *graph)
{
  return (Search){ .graph = graph,
                   .progress = g_new0 (Progress, graph->count),
                   .stack = g_new0 (Visit, graph->count),
                   .finished = g_new (guint, graph->count) };
}

static void
clear_search (Search *search)
{
  g_free (search->progress);
  g_free (search->stack);
  g_free (search->finished);
  g_clear_pointer (&search->circle, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static void
keep_circle (Search *search, guint first_vertex)
{
  guint start = 0;

  while (search->stack[start].vertex != first_vertex)
    start++;
  search->circle = g_array_new (FALSE, FALSE, sizeof (SwoopItemLocation));
  for (guint i = start; i < search->depth; i++)
    g_array_append_val (search->circle, search->graph->vertices[search->stack[i].vertex].location);
}

static void
reach (Search *search, guint vertex)
{
  if (search->progress[vertex] == UNSEEN)
    {
      search->progress[vertex] = ON_STACK;
      search->stack[search->depth++] =
          (Visit){ vertex, search->graph->vertices[vertex].first_link[TO_DEPENDENCIES] };
    }
  else if (search->progress[vertex] == ON_STACK && search->circle == NULL)
    keep_circle (search, vertex);
}

static void
search_from (Search *search, guint vertex)
{
  reach (search, vertex);
  while (search->depth > 0)
    {
      Visit *visit = &search->stack[search->depth - 1];

      if (visit->next_link != NONE)
        {
          const Link *link = get_link (search->graph, visit->next_link);

          visit->next_link = link->next;
          reach (search, link->vertex);
        }
      else
        {
          search->progress[visit->vertex] = FINISHED;
          search->finished[search->finished_count++] = visit->vertex;
          search->depth--;
        }
    }
}

GArray *
swoop_item_graph_sort (const SwoopItemGraph *graph, SwoopItemKind kind)
{
  guint count = graph->scene->lists[kind]->len;
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);
  g_auto (Search) search = begin_search (graph);

  for (guint i = 0; i < count; i++)
    search_from (&search, graph->first_vertex[kind] + i);
  for (guint i = 0; i < search.finished_count; i++)
    {
      SwoopItemLocation location = graph->vertices[search.finished[i]].location;

      if (location.kind == kind)
        g_array_append_val (order, location.index);
    }
  return order;
}

GArray *
swoop_item_graph_sort_all (const SwoopItemGraph *graph)
{
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (SwoopItemLocation), graph->count);
  g_auto (Search) search = begin_search (graph);

  for (guint vertex = 0; vertex < graph->count; vertex++)
    search_from (&search, vertex);
  for (guint i = 0; i < search.finished_count; i++)
    g_array_append_val (order, graph->vertices[search.finished[i]].location);
  return order;
}

GArray *
swoop_item_graph_find_circle (const SwoopItemGraph *graph)
{
  g_auto (Search) search = begin_search (graph);

  for (guint vertex = 0; vertex < graph->count && search.circle == NULL; vertex++)
    search_from (&search, vertex);
  return g_steal_pointer (&search.circle);
}

static void
spread (const SwoopItemGraph *graph, GHashTable *ids, SwoopReferenceFlags flags, Direction direction)
{
  g_autoptr (GArray) reached = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint vertex = 0; vertex < graph->count; vertex++)
    if (g_hash_table_contains (ids, GUINT_TO_POINTER (get_item (graph, vertex)->id)))
      g_array_append_val (reached, vertex);
  for (guint i = 0; i < reached->len; i++)
    {
      guint next = graph->vertices[g_array_index (reached, guint, i)].first_link[direction];

      while (next != NONE)
        {
          const Link *link = get_link (graph, next);
          guint32 id = get_item (graph, link->vertex)->id;

          if ((link->flags & flags) != 0 && g_hash_table_add (ids, GUINT_TO_POINTER (id)))
            g_array_append_val (reached, link->vertex);
          next = link->next;
        }
    }
}

void
swoop_item_graph_add_holders (const SwoopItemGraph *graph, GHashTable *ids, SwoopReferenceFlags flags)
{
  spread (graph, ids, flags, TO_HOLDERS);
}

void
swoop_item_graph_add_targets (const SwoopItemGraph *graph, GHashTable *ids, SwoopReferenceFlags flags)
{
  spread (graph, ids, flags, TO_TARGETS);
}
