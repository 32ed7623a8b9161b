/* The list of an actor's or an instance's holds. Each has its own copy of the rows, whose `detail` is its
 * index. */
#include "widgets/inspector/swoop-sections.h"

#include "model/keying/swoop-clean-time.h"
#include "model/keying/swoop-hold-edits.h"
#include "model/scene/swoop-first-start.h"

static const GArray *
get_holds (const SwoopInspected *inspected)
{
  return inspected->actor ? inspected->actor->holds : ((const SwoopInstance *) inspected->item)->holds;
}

static GArray *
touch_holds (const SwoopInspected *inspected, SwoopScene *draft)
{
  if (inspected->actor != NULL)
    return swoop_inspected_touch_actor (inspected, draft)->holds;
  return ((SwoopInstance *) swoop_inspected_touch (inspected, draft, SWOOP_OF_INSTANCE))->holds;
}

static gboolean
has_holds (const SwoopInspected *inspected)
{
  return get_holds (inspected)->len > 0 &&
         (inspected->actor == NULL || !swoop_actor_is_move (inspected->actor));
}

static gboolean
has_hold (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (guint) row->detail < get_holds (inspected)->len;
}

/* The scene time that the holds count from. */
static double
find_start (const SwoopInspected *inspected)
{
  g_autoptr (SwoopSceneTree) tree = NULL;

  if (inspected->actor != NULL)
    return swoop_actor_scene_start (inspected->actor);
  tree = swoop_scene_tree_new (inspected->scene);
  return swoop_find_first_start (inspected->scene, tree, inspected->item->id);
}

static SwoopValue
get_time (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ find_start (inspected) + swoop_hold (get_holds (inspected), row->detail)->time };
}

static void
set_time (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_holds_set_time (touch_holds (inspected, draft), row->detail,
                        swoop_clean_time (value.number - find_start (inspected), draft->stage.fps));
}

static SwoopValue
get_duration (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_hold (get_holds (inspected), row->detail)->duration };
}

static void
set_duration (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_holds_set_duration (touch_holds (inspected, draft), row->detail, value.number, draft->stage.fps);
}

static gboolean
may_be_repeated (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return has_hold (inspected, row) &&
         (inspected->scene->instances->len > 0 || swoop_hold (get_holds (inspected), row->detail)->local);
}

static SwoopValue
get_local (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_hold (get_holds (inspected), row->detail)->local };
}

static void
set_local (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_hold (touch_holds (inspected, draft), row->detail)->local = value.number != 0;
}

static void
remove_hold (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  set_duration (draft, inspected, row, (SwoopValue){ 0 });
}

static const SwoopFormRow hold_rows[] = {
  { &swoop_number_control, "hold-time", N_ ("At"), SWOOP_SECONDS (-SWOOP_MAX_SECONDS),
    .tip = N_ ("When in the scene all its copies stand still"), .row_applies = has_hold, .get = get_time,
    .set = set_time },
  { &swoop_number_control, "hold-duration", N_ ("Length"), SWOOP_SECONDS (-SWOOP_MAX_SECONDS),
    .tip = N_ ("How long they stand still. A negative length skips ahead"), .row_applies = has_hold,
    .get = get_duration, .set = set_duration },
  { &swoop_switch_control, "hold-local", N_ ("Only here"),
    .tip = N_ ("Its instances do not repeat this hold"), .row_applies = may_be_repeated, .get = get_local,
    .set = set_local },
  { &swoop_button_control, "hold-remove", N_ ("Remove Hold"), .row_applies = has_hold, .set = remove_hold },
  { NULL },
};

static GtkWidget *
add_line (SwoopCell *list, guint index)
{
  SwoopSection section = list->section;
  GtkWidget *line;

  section.title = NULL;
  section.rows = hold_rows;
  line = swoop_form_build_entry (list->form, &section, index);
  gtk_box_append (GTK_BOX (list->widget), line);
  return line;
}

static GtkWidget *
make_list (SwoopCell *cell)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
}

/* Spare lines are hidden and not destroyed, because a line's own button removes its hold. */
static void
show_list (SwoopCell *cell, const SwoopInspected *inspected)
{
  g_autoptr (GArray) things = g_array_new (FALSE, FALSE, sizeof (SwoopInspected));
  GtkWidget *line = gtk_widget_get_first_child (cell->widget);
  guint count = get_holds (inspected)->len;

  g_array_append_vals (things, inspected, 1);
  for (guint i = 0; i < count || line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    {
      if (line == NULL)
        line = add_line (cell, i);
      gtk_widget_set_visible (line, i < count);
      swoop_form_show (line, things, FALSE);
    }
}

static const SwoopControl list_control = { make_list, show_list, TRUE };

static const SwoopFormRow list_rows[] = {
  { &list_control, "holds", .single = TRUE },
  { NULL },
};

const SwoopSection swoop_actor_holds_section = { SWOOP_PAGE_ACTOR, N_ ("Holds"), has_holds, list_rows,
                                                 SWOOP_SCOPE_ACTORS };
const SwoopSection swoop_instance_holds_section = { SWOOP_PAGE_INSTANCE, N_ ("Holds"), has_holds, list_rows,
                                                    SWOOP_SCOPE_INSTANCES };
