#include "inspector/swoop-form.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 84

SwoopSubject
swoop_form_subject (const SwoopForm *form)
{
  return swoop_subject (form->editor, swoop_document_get_scene (swoop_editor_get_document (form->editor)),
                        form->selection, form->actor_id);
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (text), "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
start_line (SwoopCell *cell, GtkWidget *box)
{
  const SwoopRow *row = cell->row;

  cell->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (box), cell->line);
  if (row->control->wide)
    return;
  cell->label = make_label (row->line ? row->line : row->label, "field-label");
  gtk_widget_set_size_request (cell->label, LABEL_WIDTH, -1);
  gtk_widget_set_tooltip_text (cell->label, row->tip ? _ (row->tip) : NULL);
  gtk_box_append (GTK_BOX (cell->line), cell->label);
}

static void
make_control (SwoopCell *cell)
{
  const SwoopRow *row = cell->row;

  cell->widget = row->control->make (cell);
  if (cell->input == NULL)
    cell->input = cell->widget;
  gtk_box_append (GTK_BOX (cell->line), cell->widget);
  gtk_widget_set_name (cell->input, row->name);
  if (row->tip != NULL)
    gtk_widget_set_tooltip_text (cell->widget, _ (row->tip));
  if (row->label != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (cell->input), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ (row->label), -1);
}

GtkWidget *
swoop_form_build (SwoopForm *form, const SwoopSection *section)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4), *line = NULL;
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  g_object_set_data_full (G_OBJECT (box), "cells", cells, (GDestroyNotify) g_ptr_array_unref);
  if (section->title != NULL)
    gtk_box_append (GTK_BOX (box), make_label (section->title, "heading"));
  for (const SwoopRow *row = section->rows; row->control != NULL; row++)
    {
      SwoopCell *cell = g_new (SwoopCell, 1);

      *cell = (SwoopCell){ row, form, line };
      if (!row->beside)
        start_line (cell, box);
      line = cell->line;
      make_control (cell);
      g_ptr_array_add (cells, cell);
    }
  return box;
}

static void
show_cell (SwoopCell *cell, const SwoopSubject *subject)
{
  const SwoopRow *row = cell->row;
  gboolean applies = row->applies == NULL || row->applies (subject), was_showing = cell->form->showing;

  gtk_widget_set_visible (row->beside ? cell->widget : cell->line, applies);
  if (!applies || row->control->show == NULL || !gtk_widget_get_visible (cell->line))
    return;
  cell->form->showing = TRUE;
  row->control->show (cell, subject);
  cell->form->showing = was_showing;
}

void
swoop_form_show (SwoopForm *form, GtkWidget *built, const SwoopSubject *subject, gboolean only_timed)
{
  GPtrArray *cells = g_object_get_data (G_OBJECT (built), "cells");

  for (guint i = 0; i < cells->len; i++)
    if (!only_timed || ((SwoopCell *) cells->pdata[i])->row->timed)
      show_cell (cells->pdata[i], subject);
}

SwoopValue
swoop_cell_get (const SwoopCell *cell, const SwoopSubject *subject)
{
  return cell->row->get ? cell->row->get (subject, cell->row) : swoop_member_get (cell->row->member, subject);
}

/* Whether the cell is on show, which is when its section's and its own conditions hold. */
static gboolean
is_live (const SwoopCell *cell)
{
  return !cell->form->showing && gtk_widget_is_visible (cell->widget);
}

static void
apply (const SwoopCell *cell, SwoopScene *draft, SwoopValue value)
{
  g_autoptr (SwoopScene) before = swoop_scene_copy (draft);
  SwoopSubject subject =
      swoop_subject (cell->form->editor, before, cell->form->selection, cell->form->actor_id);
  g_autoptr (SwoopTrip) trip = subject.actor ? swoop_trip_new_in (before, subject.actor) : NULL;

  subject.trip = trip;
  if (cell->row->set != NULL)
    cell->row->set (draft, &subject, cell->row, value);
  else
    swoop_member_set (cell->row->member, draft, &subject, value);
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
    {
      SwoopSubject subject = swoop_form_subject (cell->form);

      show_cell (cell, &subject);
    }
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
