/* Where the monkey puts its pointer. */
#include "tests/monkey/monkey.h"

#include "widgets/canvas/swoop-canvas.h"
#include "widgets/timeline/swoop-time-view.h"
#include "widgets/timeline/swoop-timeline-hit.h"

#define PROBES 300
#define NEARBY 70 /* pixels */

static int
rank_window (GtkWindow *window)
{
  int rank = gtk_window_is_active (window) ? 1 : 0;

  for (; window != NULL && gtk_window_get_modal (window); window = gtk_window_get_transient_for (window))
    rank += 2;
  return rank;
}

GtkWidget *
monkey_find_front_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *front = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)) &&
          (!front || rank_window (window) > rank_window (front)))
        front = window;
    }
  return GTK_WIDGET (front);
}

/* A tooltip comes when it likes, and the title bar's buttons are the window manager's business. */
static void
gather (GtkWidget *widget, gboolean (*wanted) (GtkWidget *widget), GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget) || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkTooltipWindow"))
    return;
  if (wanted (widget))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather (child, wanted, found);
}

static gboolean
takes_input (GtkWidget *widget)
{
  return GTK_IS_WINDOW (widget) ||
         (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)));
}

GtkWidget *
monkey_find_front_surface (GtkWidget *window)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  gather (window, takes_input, found);
  return found->len > 0 ? found->pdata[found->len - 1] : window;
}

GtkWidget *
monkey_pick_widget (GtkWidget *root, gboolean (*wanted) (GtkWidget *widget))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  g_autoptr (GtkWidget) widget = NULL;

  gather (root, wanted, found);
  if (found->len == 0)
    return NULL;
  widget = g_object_ref (found->pdata[monkey_below (found->len)]);
  swoop_ui_scroll_into_view (widget);
  return gtk_widget_get_mapped (widget) ? g_steal_pointer (&widget) : NULL;
}

static SwoopVec
pick_anywhere (GtkWidget *widget)
{
  double x = g_rand_double (monkey_rand) * gtk_widget_get_width (widget);
  double y = g_rand_double (monkey_rand) * gtk_widget_get_height (widget);

  return swoop_vec (floor (x), floor (y));
}

static SwoopVec
pick_near (GtkWidget *widget, SwoopVec point)
{
  double x = point.x + g_rand_int_range (monkey_rand, -NEARBY, NEARBY);
  double y = point.y + g_rand_int_range (monkey_rand, -NEARBY, NEARBY);

  return swoop_vec (CLAMP (x, 0, gtk_widget_get_width (widget) - 1),
                    CLAMP (y, 0, gtk_widget_get_height (widget) - 1));
}

/* A number for the kind of thing that a press at @point would take hold of. */
static guint
probe (GtkWidget *widget, SwoopVec point)
{
  SwoopToolState *state;

  if (SWOOP_IS_TIME_VIEW (widget))
    return swoop_timeline_hit (swoop_time_view_get_state (SWOOP_TIME_VIEW (widget)), point).target;
  state = swoop_canvas_get_tool_state (SWOOP_CANVAS (widget));
  if (state->down)
    return 0;
  swoop_tool_state_move (state, swoop_view_to_scene (swoop_canvas_get_view (SWOOP_CANVAS (widget)), point),
                         0);
  return state->target.hint ? g_str_hash (state->target.hint) : 0;
}

/* Handles gather round what was last touched, so half of the probes go there. */
static SwoopVec
pick_handle (GtkWidget *widget, SwoopVec last)
{
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  SwoopVec points[PROBES];
  guint count = 0;

  for (guint i = 0; i < PROBES; i++)
    {
      SwoopVec point = i % 2 == 0 ? pick_anywhere (widget) : pick_near (widget, last);

      if (g_hash_table_add (kinds, GUINT_TO_POINTER (probe (widget, point))))
        points[count++] = point;
    }
  return points[monkey_below (count)];
}

SwoopVec
monkey_aim (GtkWidget *widget)
{
  static SwoopVec on_canvas, on_timeline;
  SwoopVec point = pick_anywhere (widget);

  if (SWOOP_IS_CANVAS (widget))
    point = on_canvas = pick_handle (widget, on_canvas);
  else if (SWOOP_IS_TIME_VIEW (widget))
    point = on_timeline = pick_handle (widget, on_timeline);
  g_print (" at %g,%g", point.x, point.y);
  return swoop_ui_to_screen (widget, point.x, point.y);
}
