/* Where a drag in the list would put the selection. */
#pragma once

#include "widgets/outliner/swoop-outliner-list.h"

typedef struct
{
  gboolean possible;
  guint32 group_id;     /* 0 for the top of the tree */
  guint32 neighbour_id; /* 0 to leave the order be */
  gboolean after;
  guint32 marked_id; /* the row that shows it; 0 for the whole list */
  const char *style; /* the class that does */
  guint32 target_id; /* instead of a place: the actor that the selection is to relate to, or 0 */
} SwoopDrop;

/* For the item @held, at @y in the list. */
SwoopDrop swoop_drop_find (SwoopOutlinerList *list, SwoopItem held, double y);

void swoop_drop_set_marked (SwoopOutlinerList *list, const SwoopDrop *drop, gboolean marked);

/* As one undo step. It is not for a drop with a target. */
void swoop_drop_selection (SwoopEditor *editor, const SwoopDrop *drop);
