/* How much more finely than usual each actor is fitted, so that those who depend on it keep to the tolerance:
 * an error in a parent's rotation grows with its child's distance, and one in a target's position is added to
 * the error of whoever goes to it. */
#pragma once

#include "model/scene/swoop-scene.h"

/* In pixels. An actor whose keys may be shifted further is fitted more finely for that. */
#define SWOOP_USUAL_SHIFT 4096

/* The share of the tolerance for each actor of @scene, which has no instances; a move has its owner's. They
 * are powers of two, so that few edits change them. @order is as from swoop_item_graph_sort(). NULL if all
 * would be 1. */
double *swoop_scene_list_fineness (const SwoopScene *scene, const GArray *order);
