/* What the window tells a newcomer: tooltips, hints, warnings and marks. */
#include "tests/support/swoop-test-panels.h"
#include "widgets/inspector/swoop-field-rows.h"
#include "widgets/inspector/swoop-sections.h"

static void
test_every_field_has_a_tip (void)
{
  guint count, fields = 0;
  const SwoopSection *const *sections = swoop_list_sections (&count);

  for (guint i = 0; i < count; i++)
    {
      g_autofree SwoopFormRow *rows = swoop_complete_rows (sections[i]->rows, sections, count);

      for (const SwoopFormRow *row = rows; row->name != NULL; row++)
        {
          if (row->control->wide || row->beside)
            continue;
          fields++;
          if (row->tip == NULL)
            g_test_fail_printf ("%s has no tip", row->name);
        }
    }
  g_assert_cmpuint (fields, >, 100);
}

#define LOOPER \
  "'paths': [{'name': 'way', 'nodes': [{'x': 100, 'y': 100}, {'x': 500, 'y': 100}]}]," \
  "'actors': [{'name': 'ship', 'path': 'way'}]"

static const char *
get_tooltip (SwoopUi *ui, const char *name)
{
  GtkWidget *widget = swoop_ui_find (ui->window, name);

  while (gtk_widget_get_tooltip_text (widget) == NULL)
    widget = gtk_widget_get_parent (widget);
  return gtk_widget_get_tooltip_text (widget);
}

static void
test_tooltips_have_units (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas ("'actors': [{'name': 'post'}]");

  g_assert_cmpstr (get_tooltip (ui, "stage-width"), ==, "The width of the game’s screen\nIn pixels");
  swoop_ui_pick (ui, "post");
  g_assert_cmpstr (get_tooltip (ui, "actor-y"), ==, "Where it stands\nIn pixels");
}

static double
get_top (SwoopUi *ui, const char *name)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (swoop_ui_find (ui->window, name), ui->window, &bounds));
  return bounds.origin.y;
}

static void
test_warning_moves_no_field (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LOOPER);
  double before;

  swoop_ui_pick (ui, "ship");
  before = get_top (ui, "actor-repeat");
  swoop_ui_choose (ui, "actor-repeat", "Loop");
  swoop_ui_wait_until (gtk_widget_get_height (swoop_ui_find (ui->window, "warnings")) > 0);
  swoop_ui_screenshot (ui, "warning");
  g_assert_cmpfloat (get_top (ui, "actor-repeat"), ==, before);
}

static gboolean
is_marked (GtkWidget *list, const char *choice)
{
  return gtk_widget_get_opacity (gtk_widget_get_next_sibling (swoop_ui_find (list, choice))) > 0;
}

static void
test_drop_down_marks_its_value (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LOOPER);
  GtkWidget *list;

  swoop_ui_pick (ui, "ship");
  swoop_ui_choose (ui, "actor-repeat", "Ping-pong");
  list = swoop_ui_find (swoop_ui_click_on (ui->window, "actor-repeat"), "GtkPopover");
  swoop_ui_move (swoop_ui_find (list, "Loop"), 4, 4);
  swoop_ui_screenshot (ui, "drop-down");
  g_assert_true (is_marked (list, "Ping-pong"));
  g_assert_false (is_marked (list, "Loop"));
  g_assert_false (is_marked (list, "Once"));
  swoop_ui_key ("Escape");
}

static void
test_choices_are_read_whole (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas ("'paths': [{'name': 'The long way round by the harbour "
                                                 "wall', 'nodes': [{'x': 0, 'y': 0}, {'x': 90, 'y': 0}]}],"
                                                 "'actors': [{'name': 'ship'}]");
  GtkWidget *list, *label;

  swoop_ui_pick (ui, "ship");
  list = swoop_ui_find (swoop_ui_click_on (ui->window, "actor-path"), "GtkPopover");
  label = swoop_ui_find (list, "The long way round by the harbour wall");
  swoop_ui_wait_until (gtk_widget_get_width (label) > 0);
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))));
  g_assert_cmpint (gtk_widget_get_width (list), >, gtk_widget_get_width (label));
  swoop_ui_key ("Escape");
}

static void
test_gallery_marks_its_ease (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LOOPER);
  const SwoopActor *ship = swoop_scene_actor (swoop_ui_scene (ui), 0);
  GtkWidget *gallery, *chosen;

  swoop_document_select_item (
      ui->document, swoop_item (SWOOP_ITEM_KEY, ship->info.id, swoop_actor_key (ship, 1)->id), FALSE);
  swoop_ui_click_on (ui->window, "SwoopEaseCurve");
  swoop_ui_click_on (ui->window, "Back Out");
  swoop_ui_click_on (ui->window, "SwoopEaseCurve");
  gallery = gtk_widget_get_parent (swoop_ui_find (ui->window, "Slow\nstart"));
  chosen = swoop_ui_find (gallery, "Back Out");
  g_assert_true (gtk_button_get_has_frame (GTK_BUTTON (chosen)));
  g_assert_false (gtk_button_get_has_frame (GTK_BUTTON (swoop_ui_find (gallery, "Back In"))));
  swoop_ui_key ("Left");
  swoop_ui_key ("Return");
  swoop_assert_saved (ui, "'back-in'");
}

static gboolean
hints_at (SwoopUi *ui, const char *part)
{
  return strstr (swoop_editor_get_hint (ui->editor), part) != NULL;
}

static void
test_hint_goes_with_its_control (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LOOPER);
  const SwoopActor *ship = swoop_scene_actor (swoop_ui_scene (ui), 0);

  swoop_ui_pick (ui, "ship");
  g_assert_true (hints_at (ui, "Double-click to rename"));
  swoop_ui_move (swoop_ui_find (ui->window, "actor-name"), 4, 4);
  g_assert_false (hints_at (ui, "Double-click to rename"));

  swoop_document_select_item (
      ui->document, swoop_item (SWOOP_ITEM_KEY, ship->info.id, swoop_actor_key (ship, 1)->id), FALSE);
  swoop_ui_click_on (ui->window, "SwoopEaseCurve");
  swoop_ui_find (ui->window, "Slow\nstart");
  swoop_ui_screenshot (ui, "eases");
  swoop_ui_key ("Escape");
  swoop_ui_click_on (ui->window, "SwoopEaseEditor");
  g_assert_true (hints_at (ui, "shape the ease"));
  swoop_ui_key ("<Control><Shift>a");
  swoop_ui_wait_until (!hints_at (ui, "shape the ease"));
}

static void
test_event_tool_hint (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (NULL);

  swoop_ui_key ("e");
  swoop_at_move (ui, 200, 200);
  g_assert_true (hints_at (ui, "put an event"));
}

static void
test_speed_is_read_whole (void)
{
  g_autoptr (SwoopUi) ui = swoop_ui_open_canvas (LOOPER);
  g_autoptr (PangoLayout) layout = NULL;
  GtkWidget *text;
  int width;

  swoop_ui_pick (ui, "ship");
  swoop_ui_find (ui->window, "actor-accelerate");
  text = swoop_ui_find (swoop_ui_find (ui->window, "actor-speed"), "GtkText");
  layout = gtk_widget_create_pango_layout (text, "372.75");
  pango_layout_get_pixel_size (layout, &width, NULL);
  g_assert_cmpint (width, <=, gtk_widget_get_width (text));
}

int
main (int argc, char **argv)
{
  swoop_ui_init (&argc, &argv);
  g_test_add_func ("/wording/every-field-has-a-tip", test_every_field_has_a_tip);
  g_test_add_func ("/wording/tooltips-have-units", test_tooltips_have_units);
  g_test_add_func ("/wording/warning-moves-no-field", test_warning_moves_no_field);
  g_test_add_func ("/wording/drop-down-marks-its-value", test_drop_down_marks_its_value);
  g_test_add_func ("/wording/choices-are-read-whole", test_choices_are_read_whole);
  g_test_add_func ("/wording/gallery-marks-its-ease", test_gallery_marks_its_ease);
  g_test_add_func ("/wording/hint-goes-with-its-control", test_hint_goes_with_its_control);
  g_test_add_func ("/wording/event-tool-hint", test_event_tool_hint);
  g_test_add_func ("/wording/speed-is-read-whole", test_speed_is_read_whole);
  return g_test_run ();
}
