/* The speeds that acceleration allows where one move of an order runs straight into the next. */
#pragma once

#include "model/compiler/swoop-order.h"

/* What an actor's `entry_speed` and `exit_speed` should be. */
typedef struct
{
  double entry, exit;
} SwoopJoinSpeeds;

/* Fills in one of @speeds for each of @sources, which are as for swoop_order_new(). */
void swoop_find_join_speeds (const SwoopMoveSource *sources, guint count, SwoopJoinSpeeds *speeds);
