#include "model/base/swoop-digraph.h"

typedef struct
{
  guint to;
  guint next; /* the next edge from the same vertex, as Vertex counts them */
} Edge;

typedef struct
{
  guint next; /* the first edge that has yet to be followed, counted from 1; or 0 */
  guint depth;
  gboolean is_on_trail;
} Vertex;

struct SwoopDigraph
{
  GArray *edges;
  guint count;
  Vertex vertices[];
};

SwoopDigraph *
swoop_digraph_new (guint count)
{
  SwoopDigraph *graph = g_malloc0 (sizeof *graph + count * sizeof (Vertex));

  graph->edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  graph->count = count;
  return graph;
}

void
swoop_digraph_free (SwoopDigraph *graph)
{
  g_array_unref (graph->edges);
  g_free (graph);
}

void
swoop_digraph_add_edge (SwoopDigraph *graph, guint from, guint to)
{
  Edge edge = { to, graph->vertices[from].next };

  g_array_append_val (graph->edges, edge);
  graph->vertices[from].next = graph->edges->len;
}

/* Takes one step from the end of @trail, or back along it. FALSE if that closes a circle, and then the trail
 * is cut down to the circle. */
static gboolean
step (SwoopDigraph *graph, GArray *trail)
{
  Vertex *vertex = &graph->vertices[g_array_index (trail, guint, trail->len - 1)];
  const Vertex *target;
  const Edge *edge;

  vertex->is_on_trail = vertex->next != 0;
  if (vertex->next == 0)
    {
      g_array_set_size (trail, trail->len - 1);
      return TRUE;
    }
  edge = &g_array_index (graph->edges, Edge, vertex->next - 1);
  target = &graph->vertices[edge->to];
  if (target->is_on_trail)
    {
      guint first = 0;

      while (g_array_index (trail, guint, first) != edge->to)
        first++;
      g_array_remove_range (trail, 0, first);
      return FALSE;
    }
  if (target->next != 0)
    g_array_append_val (trail, edge->to);
  else
    {
      vertex->depth = MAX (vertex->depth, target->depth + 1);
      vertex->next = edge->next;
    }
  return TRUE;
}

GArray *
swoop_digraph_search (SwoopDigraph *graph)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint vertex = 0; vertex < graph->count; vertex++)
    {
      g_array_append_val (trail, vertex);
      while (trail->len > 0)
        if (!step (graph, trail))
          return g_steal_pointer (&trail);
    }
  return NULL;
}

guint
swoop_digraph_get_depth (const SwoopDigraph *graph, guint vertex)
{
  return graph->vertices[vertex].depth;
}
