#include "widgets/inspector/swoop-form.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 84

#define SWOOP_TYPE_SECTION_BOX (swoop_section_box_get_type ())
G_DECLARE_FINAL_TYPE (SwoopSectionBox, swoop_section_box, SWOOP, SECTION_BOX, GtkBox)

struct _SwoopSectionBox
{
  GtkBox parent_instance;

  GPtrArray *cells;
  SwoopFormRow *own_rows; /* or NULL */
};

G_DEFINE_FINAL_TYPE (SwoopSectionBox, swoop_section_box, GTK_TYPE_BOX)

static void
swoop_section_box_finalize (GObject *object)
{
  SwoopSectionBox *self = SWOOP_SECTION_BOX (object);

  g_ptr_array_unref (self->cells);
  g_free (self->own_rows);
  G_OBJECT_CLASS (swoop_section_box_parent_class)->finalize (object);
}

static void
swoop_section_box_class_init (SwoopSectionBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = swoop_section_box_finalize;
}

static void
swoop_section_box_init (SwoopSectionBox *self)
{
  self->cells = g_ptr_array_new_with_free_func (g_free);
}

static GPtrArray *
get_cells (GtkWidget *built)
{
  return SWOOP_SECTION_BOX (built)->cells;
}

SwoopInspected
swoop_form_inspected (const SwoopForm *form)
{
  return swoop_inspected (form->editor, swoop_document_get_scene (swoop_editor_get_document (form->editor)),
                          form->selection);
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (text), "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* Where a unit would be, half of a pair shows its axis. Only a length has a coordinate's range. */
static const char *
get_unit (const SwoopFormRow *row)
{
  const char *unit = row->field && row->field->unit ? row->field->unit : row->unit;

  if (unit != NULL && strstr ("XYWH", unit) != NULL && row->max == SWOOP_MAX_COORDINATE)
    return "px";
  return unit;
}

/* A row that shares a line, and has no tip of its own, takes the line's. */
static char *
dup_tooltip (const SwoopCell *cell)
{
  static const char *const units[][2] = {
    { "px", N_ ("In pixels") },
    { "s", N_ ("In seconds") },
    { "°", N_ ("In degrees") },
    { "px/s", N_ ("In pixels a second") },
    { "px/s²", N_ ("In pixels a second, each second") },
    { "°/s", N_ ("In degrees a second") },
    { "fps", N_ ("In frames a second") },
    { "bpm", N_ ("In beats a minute") },
    { "Hz", N_ ("In times a second") },
    { "%", N_ ("In per cent") },
    { "×", N_ ("As a multiple, where 1 is the whole") },
  };
  const char *unit = get_unit (cell->row);
  const char *tip = cell->row->tip;

  if (tip == NULL && unit != NULL)
    tip = cell->line_row->tip;
  if (tip == NULL)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (g_strcmp0 (unit, units[i][0]) == 0)
      return g_strdup_printf ("%s\n%s", _ (tip), _ (units[i][1]));
  return g_strdup (_ (tip));
}

static void
start_line (SwoopCell *cell, GtkWidget *box)
{
  const SwoopFormRow *row = cell->row;

  cell->line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_box_append (GTK_BOX (box), cell->line);
  if (row->control->wide)
    return;
  cell->label = make_label (row->line ? row->line : row->label, "field-label");
  gtk_widget_set_size_request (cell->label, LABEL_WIDTH, -1);
  gtk_box_append (GTK_BOX (cell->line), cell->label);
}

static void
make_control (SwoopCell *cell)
{
  const SwoopFormRow *row = cell->row;
  g_autofree char *tooltip = dup_tooltip (cell);

  cell->widget = row->control->make (cell);
  if (cell->input == NULL)
    cell->input = cell->widget;
  gtk_box_append (GTK_BOX (cell->line), cell->widget);
  gtk_widget_set_name (cell->input, row->name);
  if (tooltip != NULL)
    gtk_widget_set_tooltip_text (cell->widget, tooltip);
  if (cell->label != NULL)
    gtk_widget_set_tooltip_text (cell->label, tooltip);
  if (row->label != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (cell->input), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ (row->label), -1);
}

GtkWidget *
swoop_form_build (SwoopForm *form, const SwoopSection *section)
{
  GtkWidget *box =
      g_object_new (SWOOP_TYPE_SECTION_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *line = NULL;
  const SwoopFormRow *line_row = section->rows;

  if (section->title != NULL)
    gtk_box_append (GTK_BOX (box), make_label (section->title, "heading"));
  for (const SwoopFormRow *row = section->rows; row->name != NULL; row++)
    {
      SwoopCell *cell = g_new (SwoopCell, 1);

      line_row = row->beside ? line_row : row;
      *cell = (SwoopCell){ row, form, line, .section = *section, .line_row = line_row };
      if (!row->beside)
        start_line (cell, box);
      line = cell->line;
      make_control (cell);
      g_ptr_array_add (get_cells (box), cell);
    }
  return box;
}

GtkWidget *
swoop_form_build_entry (SwoopForm *form, const SwoopSection *section, guint index)
{
  GArray *rows = g_array_new (TRUE, FALSE, sizeof (SwoopFormRow));
  SwoopSection own = *section;
  GtkWidget *box;

  for (const SwoopFormRow *row = section->rows; row->name != NULL; row++)
    {
      SwoopFormRow numbered = *row;

      numbered.detail = (int) index;
      g_array_append_val (rows, numbered);
    }
  own.rows = (SwoopFormRow *) rows->data;
  box = swoop_form_build (form, &own);
  SWOOP_SECTION_BOX (box)->own_rows = (SwoopFormRow *) g_array_free (rows, FALSE);
  return box;
}

GtkWidget *
swoop_form_find_input (GtkWidget *built, const char *name)
{
  for (guint i = 0; i < get_cells (built)->len; i++)
    {
      const SwoopCell *cell = g_ptr_array_index (get_cells (built), i);

      if (g_str_equal (cell->row->name, name))
        return cell->input;
    }
  return NULL;
}

void
swoop_form_show (GtkWidget *built, const GArray *things, gboolean only_timed)
{
  for (guint i = 0; i < get_cells (built)->len; i++)
    {
      SwoopCell *cell = g_ptr_array_index (get_cells (built), i);

      if (!only_timed || cell->row->timed)
        swoop_cell_show (cell, things);
    }
}
