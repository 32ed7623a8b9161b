#include "widgets/outliner/swoop-outliner-pointer.h"

#include "widgets/commands/swoop-relation-menu.h"
#include "widgets/common/swoop-context-menu.h"
#include "widgets/common/swoop-hover-hint.h"
#include "widgets/outliner/swoop-outliner-drop.h"

#include <glib/gi18n.h>

/* In pixels. */
#define DRAG_THRESHOLD 8
#define SCROLL_EDGE 12

/* On each frame, as a share of how far the pointer is past that edge. */
#define SCROLL_RATE 0.4

struct SwoopOutlinerPointer
{
  SwoopOutlinerList *list;
  GtkWidget *scroller;
  SwoopItem held;   /* the id is 0 unless a row is pressed */
  gboolean narrows; /* whether the release is to select only that row */
  double y;         /* in the scroller */
  guint dragging;   /* the tick callback of a drag */
  SwoopDrop drop;
};

static SwoopEditor *
get_editor (SwoopOutlinerPointer *pointer)
{
  return swoop_outliner_list_get_editor (pointer->list);
}

static double
to_list (SwoopOutlinerPointer *pointer, double y)
{
  return y + gtk_adjustment_get_value (swoop_outliner_list_get_scroll (pointer->list));
}

int
swoop_outliner_pointer_find_index (SwoopOutlinerPointer *pointer, double y)
{
  return (int) floor (to_list (pointer, y) / swoop_outliner_list_get_row_height (pointer->list));
}

/* A row's buttons and entry do not count. The bare list does, since a new row has no place until the next
 * frame. */
static gboolean
is_on_row (SwoopOutlinerPointer *pointer, double x, double y)
{
  GtkWidget *widget = gtk_widget_pick (pointer->scroller, x, y, GTK_PICK_DEFAULT);

  while (widget != NULL && widget != GTK_WIDGET (pointer->list) && !GTK_IS_BUTTON (widget) &&
         !GTK_IS_EDITABLE (widget))
    widget = gtk_widget_get_parent (widget);
  return widget == GTK_WIDGET (pointer->list);
}

static GdkModifierType
get_modifiers (gpointer controller)
{
  return gtk_event_controller_get_current_event_state (controller) & (GDK_SHIFT_MASK | GDK_CONTROL_MASK);
}

/* A selected row waits for the release, so that a drag moves the whole selection. */
static void
press (SwoopOutlinerPointer *pointer, int count, double x, double y, GtkGesture *gesture)
{
  const SwoopSelection *selection =
      swoop_document_get_selection (swoop_editor_get_document (get_editor (pointer)));
  int index = is_on_row (pointer, x, y) ? swoop_outliner_pointer_find_index (pointer, y) : -1;

  pointer->held = swoop_outliner_list_get_item (pointer->list, index);
  if (pointer->held.id == 0)
    return;
  pointer->narrows = get_modifiers (gesture) == 0 && swoop_selection_has (selection, pointer->held.id);
  if (pointer->narrows)
    swoop_outliner_list_move_cursor (pointer->list, index);
  else
    swoop_outliner_list_choose (pointer->list, index, get_modifiers (gesture));
}

static void
release (SwoopOutlinerPointer *pointer, int count, double x, double y, GtkGesture *gesture)
{
  int index = swoop_outliner_list_find (pointer->list, pointer->held.id);

  if (index < 0 || !pointer->narrows)
    return;
  swoop_outliner_list_choose (pointer->list, index, 0);
  if (count == 2)
    gtk_widget_activate_action (GTK_WIDGET (pointer->list), "outliner.rename", NULL);
}

static void
aim (SwoopOutlinerPointer *pointer)
{
  swoop_drop_set_marked (pointer->list, &pointer->drop, FALSE);
  pointer->drop = swoop_drop_find (pointer->list, pointer->held, to_list (pointer, pointer->y));
  swoop_drop_set_marked (pointer->list, &pointer->drop, TRUE);
}

static gboolean
scroll_at_edges (GtkWidget *scroller, GdkFrameClock *clock, gpointer data)
{
  SwoopOutlinerPointer *pointer = data;
  GtkAdjustment *scroll = swoop_outliner_list_get_scroll (pointer->list);
  double inside = fmin (fmax (pointer->y, SCROLL_EDGE), gtk_widget_get_height (scroller) - SCROLL_EDGE);

  if (inside != pointer->y)
    {
      gtk_adjustment_set_value (scroll,
                                gtk_adjustment_get_value (scroll) + SCROLL_RATE * (pointer->y - inside));
      aim (pointer);
    }
  return G_SOURCE_CONTINUE;
}

static void
drag (SwoopOutlinerPointer *pointer, double dx, double dy, GtkGestureDrag *gesture)
{
  const SwoopSelection *selection =
      swoop_document_get_selection (swoop_editor_get_document (get_editor (pointer)));

  if (pointer->dragging == 0 && fabs (dy) >= DRAG_THRESHOLD &&
      swoop_selection_has (selection, pointer->held.id))
    {
      pointer->narrows = FALSE;
      pointer->dragging = gtk_widget_add_tick_callback (pointer->scroller, scroll_at_edges, pointer, NULL);
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    }
  if (pointer->dragging == 0)
    return;
  gtk_gesture_drag_get_start_point (gesture, NULL, &pointer->y);
  pointer->y += dy;
  aim (pointer);
}

gboolean
swoop_outliner_pointer_cancel (SwoopOutlinerPointer *pointer)
{
  if (pointer->dragging == 0)
    return FALSE;
  gtk_widget_remove_tick_callback (pointer->scroller, pointer->dragging);
  swoop_drop_set_marked (pointer->list, &pointer->drop, FALSE);
  *pointer = (SwoopOutlinerPointer){ pointer->list, pointer->scroller };
  return TRUE;
}

/* The scroller allocates no popover, so this one is the whole pane's. */
static void
offer_relations (SwoopOutlinerPointer *pointer, guint32 target_id, double y)
{
  g_autoptr (GMenuModel) menu = swoop_target_menu_new (get_editor (pointer), target_id);
  GtkWidget *pane = gtk_widget_get_ancestor (pointer->scroller, ADW_TYPE_BIN);
  graphene_point_t at = GRAPHENE_POINT_INIT (gtk_widget_get_width (pointer->scroller) / 2.0F, (float) y), own;

  if (gtk_widget_compute_point (pointer->scroller, pane, &at, &own))
    swoop_show_context_menu (pane, menu, own.x, own.y);
}

/* The scene may have changed since the pointer last moved. */
static void
end_drag (SwoopOutlinerPointer *pointer)
{
  SwoopDrop drop = swoop_drop_find (pointer->list, pointer->held, to_list (pointer, pointer->y));
  double y = pointer->y;

  if (!swoop_outliner_pointer_cancel (pointer) || !drop.possible)
    return;
  if (drop.target_id != 0)
    offer_relations (pointer, drop.target_id, y);
  else
    swoop_drop_selection (get_editor (pointer), &drop);
}

SwoopOutlinerPointer *
swoop_outliner_pointer_new (SwoopOutlinerList *list, GtkWidget *scroller)
{
  SwoopOutlinerPointer *pointer = g_new (SwoopOutlinerPointer, 1);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *dragging = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  *pointer = (SwoopOutlinerPointer){ list, scroller };
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (dragging, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (press), pointer);
  g_signal_connect_swapped (click, "released", G_CALLBACK (release), pointer);
  g_signal_connect_swapped (dragging, "drag-update", G_CALLBACK (drag), pointer);
  g_signal_connect_swapped (dragging, "drag-end", G_CALLBACK (end_drag), pointer);
  g_signal_connect_swapped (dragging, "cancel", G_CALLBACK (swoop_outliner_pointer_cancel), pointer);
  gtk_widget_add_controller (scroller, click);
  gtk_widget_add_controller (scroller, dragging);
  swoop_add_hover_hint (scroller, get_editor (pointer),
                        _ ("Click to select · Shift or Ctrl: select several · Double-click "
                           "to rename · Drag to reorder, into a group, or onto an actor · Ctrl+G groups"));
  return pointer;
}

void
swoop_outliner_pointer_free (SwoopOutlinerPointer *pointer)
{
  g_free (pointer);
}
