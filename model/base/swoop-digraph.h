/* A directed graph of numbered vertices. No length of chain can exhaust the stack. */
#pragma once

#include <glib.h>

typedef struct SwoopDigraph SwoopDigraph;

SwoopDigraph *swoop_digraph_new (guint count);
void swoop_digraph_free (SwoopDigraph *graph);
void swoop_digraph_add_edge (SwoopDigraph *graph, guint from, guint to);

/* Returns the vertices (guint) of one circle, in the order of its edges; or NULL. */
GArray *swoop_digraph_search (SwoopDigraph *graph);

/* The edges of the longest chain from @vertex, after a search that found no circle. */
guint swoop_digraph_get_depth (const SwoopDigraph *graph, guint vertex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopDigraph, swoop_digraph_free)
