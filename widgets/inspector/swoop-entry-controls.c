/* The controls that are typed into. */
#include "inspector/swoop-controls.h"

#include "formats/swoop-json.h"
#include "swoop-number.h"

#include <glib/gi18n.h>

#define PIXELS_PER_STEP 3

static double
get_step (const SwoopRow *row, GdkModifierType modifiers)
{
  return (row->step > 0 ? row->step : 1) * (modifiers & GDK_SHIFT_MASK ? 10 : 1);
}

static SwoopValue
hold_number (const SwoopRow *row, double number)
{
  return (SwoopValue){ CLAMP (swoop_round (number, 6), row->min, row->max) };
}

static gboolean
parse_number (const SwoopRow *row, const char *text, SwoopValue *value, GError **error)
{
  char *end = NULL;

  value->number = g_strtod (text, &end);
  if (row->blank != NULL && *text == '\0')
    return TRUE;
  while (*end == ' ')
    end++;
  if (end == text || (*end != '\0' && (row->unit == NULL || !g_str_equal (end, _ (row->unit)))))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” is not a number"), text);
  else if (!(value->number >= row->min && value->number <= row->max))
    /* Translators: a field's label, and two numbers. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” must be from %s to %s"), _ (row->label),
                 swoop_number_rounded (row->min, 6).text, swoop_number_rounded (row->max, 6).text);
  return *error == NULL;
}

static void
show_entry (SwoopCell *cell, const SwoopSubject *subject)
{
  SwoopValue value = swoop_cell_get (cell, subject);
  SwoopNumberText number = swoop_number_rounded (value.number, 3);
  const char *text = value.text ? value.text : "";
  gboolean focused = gtk_widget_get_state_flags (cell->input) & GTK_STATE_FLAG_FOCUS_WITHIN;

  if (cell->row->control == &swoop_number_control && (value.number != 0 || cell->row->blank == NULL))
    text = number.text;
  if (cell->form->typing == cell || g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (cell->input))) ||
      (focused && cell->row->timed &&
       swoop_playback_is_playing (swoop_editor_get_playback (subject->editor))))
    return;
  gtk_editable_set_text (GTK_EDITABLE (cell->input), text);
}

static void
revert (SwoopCell *cell)
{
  SwoopSubject subject = swoop_form_subject (cell->form);

  cell->form->typing = NULL;
  cell->form->showing = TRUE;
  if (gtk_widget_is_visible (cell->widget))
    show_entry (cell, &subject);
  cell->form->showing = FALSE;
}

/* Text that makes no sense stays where it is, to be mended. */
static gboolean
enter (SwoopCell *cell)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (cell->input))));
  g_autoptr (GError) error = NULL;
  SwoopValue value = { 0 };

  if (cell->form->typing != cell)
    return TRUE;
  if (cell->row->control == &swoop_number_control)
    parse_number (cell->row, text, &value, &error);
  else if (cell->row->control == &swoop_data_control)
    swoop_json_parse_data (text, &value.text, &error);
  else if (*text != '\0' || cell->row->blank == NULL)
    value.text = g_intern_string (text);
  if (error != NULL)
    {
      swoop_editor_notice (cell->form->editor, "%s", error->message);
      return FALSE;
    }
  cell->form->typing = NULL;
  swoop_cell_commit (cell, value, FALSE);
  return TRUE;
}

void
swoop_form_finish_typing (SwoopForm *form)
{
  if (form->typing != NULL && !enter (form->typing))
    revert (form->typing);
}

static void
activate (SwoopCell *cell)
{
  if (enter (cell))
    swoop_leave_control (cell->widget);
}

static void
leave (SwoopCell *cell)
{
  if (cell->form->typing == cell)
    swoop_form_finish_typing (cell->form);
  gtk_editable_select_region (GTK_EDITABLE (cell->input), 0, 0);
  swoop_document_end_run (swoop_cell_document (cell));
}

static void
note_typing (SwoopCell *cell)
{
  if (!cell->form->showing)
    cell->form->typing = cell;
}

static gboolean
press_key (SwoopCell *cell, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int steps = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);
  SwoopSubject subject;

  if (keyval == GDK_KEY_Escape)
    {
      revert (cell);
      swoop_leave_control (cell->widget);
      return TRUE;
    }
  if (steps == 0 || cell->row->control != &swoop_number_control || !enter (cell))
    return FALSE;
  subject = swoop_form_subject (cell->form);
  swoop_cell_commit (cell,
                     hold_number (cell->row, swoop_cell_get (cell, &subject).number +
                                                 steps * get_step (cell->row, modifiers)),
                     TRUE);
  return TRUE;
}

static GtkWidget *
make_entry (SwoopCell *cell)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkEventController *focus = gtk_event_controller_focus_new (), *keys = gtk_event_controller_key_new ();

  cell->input =
      g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 2, "max-width-chars", 2, "enable-undo",
                    FALSE, "placeholder-text", cell->row->blank ? _ (cell->row->blank) : NULL, NULL);
  gtk_widget_add_css_class (box, "field");
  gtk_box_append (GTK_BOX (box), cell->input);
  g_signal_connect_swapped (cell->input, "changed", G_CALLBACK (note_typing), cell);
  g_signal_connect_swapped (cell->input, "activate", G_CALLBACK (activate), cell);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (leave), cell);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (press_key), cell);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (cell->input, focus);
  gtk_widget_add_controller (cell->input, keys);
  return box;
}

static double *
scrub_origin (GtkGestureDrag *drag)
{
  return g_object_get_data (G_OBJECT (drag), "origin");
}

static void
begin_scrub (GtkGestureDrag *drag, double x, double y, SwoopCell *cell)
{
  SwoopSubject subject;

  swoop_leave_control (cell->widget);
  subject = swoop_form_subject (cell->form);
  *scrub_origin (drag) = swoop_cell_get (cell, &subject).number;
  swoop_document_begin_gesture (swoop_cell_document (cell));
}

static void
scrub (GtkGestureDrag *drag, double x, double y, SwoopCell *cell)
{
  double step =
      get_step (cell->row, gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)));

  swoop_cell_drag (cell, hold_number (cell->row, *scrub_origin (drag) + trunc (x / PIXELS_PER_STEP) * step));
}

static void
scrub_by (SwoopCell *cell, GtkWidget *handle)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_set_data_full (G_OBJECT (drag), "origin", g_new0 (double, 1), g_free);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (begin_scrub), cell);
  g_signal_connect (drag, "drag-update", G_CALLBACK (scrub), cell);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (swoop_cell_drop), cell);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (handle, "ew-resize");
}

static GtkWidget *
make_number (SwoopCell *cell)
{
  GtkWidget *box = make_entry (cell);

  gtk_widget_add_css_class (box, "numeric");
  if (cell->label != NULL && cell->row->line == NULL)
    scrub_by (cell, cell->label);
  if (cell->row->unit != NULL)
    {
      GtkWidget *unit = gtk_label_new (_ (cell->row->unit));

      gtk_widget_add_css_class (unit, "unit");
      gtk_box_append (GTK_BOX (box), unit);
      scrub_by (cell, unit);
    }
  return box;
}

const SwoopControl swoop_number_control = { make_number, show_entry };
const SwoopControl swoop_text_control = { make_entry, show_entry };
const SwoopControl swoop_data_control = { make_entry, show_entry };
