/* How a cell shows what its things have in common, and sends an edit to each. */
#include "widgets/inspector/swoop-form.h"

#include "model/base/swoop-number.h"
#include "model/edits/swoop-move-changes.h"

#include <glib/gi18n.h>

#define SAME_NUMBER 5e-7

static gboolean
holds (gboolean (*condition) (const SwoopInspected *inspected), const SwoopInspected *inspected)
{
  return condition == NULL || condition (inspected);
}

gboolean
swoop_section_applies (const SwoopSection *section, const GArray *things)
{
  for (guint i = 0; i < things->len; i++)
    if (holds (section->applies, swoop_inspected_at (things, i)))
      return TRUE;
  return FALSE;
}

static gboolean
row_applies (const SwoopFormRow *row, const SwoopInspected *inspected)
{
  const char *owner = row->field ? swoop_inspected_get (inspected, row->member.owner) : NULL;

  if (owner != NULL && !swoop_field_is_in_use (row->field, owner + row->record_offset))
    return FALSE;
  if (row->row_applies != NULL && !row->row_applies (inspected, row))
    return FALSE;
  return holds (row->applies, inspected);
}

/* Those of @all that the cell is about. Locked ones count only when there are no others. */
static GArray *
choose_things (const SwoopCell *cell, const GArray *all)
{
  g_autoptr (GArray) unlocked = g_array_new (FALSE, FALSE, sizeof (SwoopInspected));
  g_autoptr (GArray) locked = g_array_new (FALSE, FALSE, sizeof (SwoopInspected));

  for (guint i = 0; i < all->len; i++)
    {
      const SwoopInspected *inspected = swoop_inspected_at (all, i);

      if (holds (cell->section.applies, inspected) && row_applies (cell->line_row, inspected) &&
          (!cell->row->beside || row_applies (cell->row, inspected)))
        g_array_append_vals (swoop_inspected_is_locked (inspected) ? locked : unlocked, inspected, 1);
    }
  return g_array_ref (unlocked->len > 0 ? unlocked : locked);
}

static GArray *
list_things (const SwoopCell *cell, const SwoopScene *scene)
{
  SwoopInspected whole = swoop_inspected (cell->form->editor, scene, cell->form->selection);
  g_autoptr (GArray) all = swoop_scope_list (cell->section.scope, &whole);

  return choose_things (cell, all);
}

SwoopInspected
swoop_cell_inspected (const SwoopCell *cell)
{
  g_autoptr (GArray) things = list_things (cell, swoop_document_get_scene (swoop_cell_document (cell)));

  return things->len > 0 ? *swoop_inspected_at (things, 0) : swoop_form_inspected (cell->form);
}

static SwoopValue
get_value (const SwoopFormRow *row, const SwoopInspected *inspected)
{
  return row->get ? row->get (inspected, row) : swoop_member_get (row->member, inspected);
}

/* A text has the last word, because one name may have another number in each thing's list of choices. */
static gboolean
are_same (SwoopValue a, SwoopValue b)
{
  if (a.text != NULL && b.text != NULL)
    return g_str_equal (a.text, b.text);
  return a.text == b.text && fabs (a.number - b.number) < SAME_NUMBER && swoop_ease_equal (&a.ease, &b.ease);
}

/* The first thing's value, marked if another's differs. */
static SwoopValue
compare_values (const SwoopFormRow *row, const GArray *things)
{
  SwoopValue first = get_value (row, swoop_inspected_at (things, 0));
  g_autofree char *text = g_strdup (first.text); /* a readout's lasts only until the next call */
  gboolean mixed = FALSE;

  if (things->len == 1)
    return first;
  first.text = text;
  for (guint i = 1; i < things->len && !mixed; i++)
    {
      SwoopValue other = get_value (row, swoop_inspected_at (things, i));

      mixed = other.mixed || !are_same (first, other);
    }
  first = get_value (row, swoop_inspected_at (things, 0));
  first.mixed |= mixed;
  return first;
}

static SwoopValue
combine_values (const SwoopFormRow *row, const GArray *things)
{
  SwoopValue common = get_value (row, swoop_inspected_at (things, 0));

  for (guint i = 1; i < things->len; i++)
    row->control->combine (&common, get_value (row, swoop_inspected_at (things, i)));
  return common;
}

static void
show_cell (SwoopCell *cell, const GArray *things)
{
  const SwoopFormRow *row = cell->row;
  gboolean applies = row->single ? things->len == 1 : things->len > 0, was_showing = cell->form->showing;

  gtk_widget_set_visible (row->beside ? cell->widget : cell->line, applies);
  if (!applies)
    return;
  gtk_widget_set_sensitive (cell->widget, !swoop_inspected_is_locked (swoop_inspected_at (things, 0)));
  if (row->control->show == NULL)
    return;
  cell->value = row->control->combine ? combine_values (row, things) : compare_values (row, things);
  cell->form->showing = TRUE;
  row->control->show (cell, swoop_inspected_at (things, 0));
  cell->form->showing = was_showing;
}

void
swoop_cell_show (SwoopCell *cell, const GArray *things)
{
  g_autoptr (GArray) chosen = choose_things (cell, things);

  show_cell (cell, chosen);
}

void
swoop_cell_refresh (SwoopCell *cell)
{
  g_autoptr (GArray) things = list_things (cell, swoop_document_get_scene (swoop_cell_document (cell)));

  show_cell (cell, things);
}

/* Whether the cell is on show, which is when its section's and its own conditions hold. */
static gboolean
is_live (const SwoopCell *cell)
{
  return !cell->form->showing && gtk_widget_is_visible (cell->widget);
}

static void
set_value (const SwoopFormRow *row, SwoopScene *draft, const SwoopInspected *inspected, SwoopValue value)
{
  if (value.if_different && are_same (value, get_value (row, inspected)))
    return;
  if (value.relative)
    {
      double sum = swoop_round (get_value (row, inspected).number * (1 + value.growth) + value.number, 9);

      value = (SwoopValue){ CLAMP (sum, row->min, row->max) };
    }
  if (row->set != NULL)
    row->set (draft, inspected, row, value);
  else
    swoop_member_set (row->member, draft, inspected, value);
}

/* In a drag, the trips that are on show are those of the last motion, and so not the draft's. */
static void
set_each (const SwoopFormRow *row, SwoopScene *draft, const GArray *things, SwoopValue value)
{
  g_autoptr (SwoopTrip) trip = NULL;

  for (guint i = 0; i < things->len; i++)
    {
      SwoopInspected inspected = *swoop_inspected_at (things, i);

      if (inspected.actor != NULL && (i == 0 || inspected.actor != swoop_inspected_at (things, i - 1)->actor))
        {
          g_clear_pointer (&trip, swoop_trip_free);
          trip = swoop_trip_new_in (inspected.scene, inspected.actor);
        }
      inspected.trip = trip;
      set_value (row, draft, &inspected, value);
    }
}

static void
apply (const SwoopCell *cell, SwoopScene *draft, SwoopValue value)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (draft);
  g_autoptr (GArray) things = list_things (cell, before);

  if (things->len == 0 || swoop_inspected_is_locked (swoop_inspected_at (things, 0)))
    return;
  if (cell->row->set_all != NULL)
    cell->row->set_all (draft, things, cell->row, value);
  else
    set_each (cell->row, draft, things, value);
  swoop_keep_move_changes (draft, before);
}

static char *
dup_step_label (const SwoopCell *cell)
{
  /* Translators: an undo step. %s is a field's label, such as "Speed". */
  return g_strdup_printf (_ ("Change “%s”"), _ (cell->row->label));
}

void
swoop_cell_commit (SwoopCell *cell, SwoopValue value, gboolean run)
{
  g_autoptr (SwoopScene) draft = NULL;
  g_autofree char *label = NULL;

  if (!is_live (cell))
    return;
  draft = swoop_document_edit (swoop_cell_document (cell));
  label = dup_step_label (cell);
  apply (cell, draft, value);
  if (run)
    swoop_document_commit_run (swoop_cell_document (cell), draft, label, cell);
  else
    swoop_document_commit (swoop_cell_document (cell), draft, label);
  /* The edit may have been refused, or have changed nothing. */
  if (is_live (cell))
    swoop_cell_refresh (cell);
}

void
swoop_cell_drag (SwoopCell *cell, SwoopValue value)
{
  g_autoptr (SwoopScene) draft = NULL;

  if (!swoop_document_in_gesture (swoop_cell_document (cell)) || !is_live (cell))
    return;
  draft = swoop_document_gesture_draft (swoop_cell_document (cell));
  apply (cell, draft, value);
  swoop_document_show (swoop_cell_document (cell), draft);
}

void
swoop_cell_drop (SwoopCell *cell)
{
  g_autofree char *label = dup_step_label (cell);

  swoop_document_end_gesture (swoop_cell_document (cell), label);
}
