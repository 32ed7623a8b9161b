#include "app/help/swoop-manual-window.h"

#include "app/help/swoop-manual-page.h"
#include "app/help/swoop-manual-search.h"
#include "model/base/swoop-folders.h"
#include "widgets/common/swoop-editor.h"

#include <glib/gi18n.h>

/* A page that was shown, or else the results of a search. */
typedef struct
{
  char *file, *words;
  double scroll; /* as it was left */
} Visit;

struct _SwoopManualWindow
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
  GArray *visits; /* ends with the one that is shown */
  GtkWidget *wanted_heading;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (SwoopManualWindow, swoop_manual_window, ADW_TYPE_WINDOW)

static void
clear_visit (gpointer data)
{
  Visit *visit = data;

  g_free (visit->file);
  g_free (visit->words);
}

static Visit *
get_visit (SwoopManualWindow *self)
{
  return &g_array_index (self->visits, Visit, self->visits->len - 1);
}

static char *
dup_markdown (const Visit *visit, const char *folder)
{
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;
  char *markdown = NULL;

  if (visit->words != NULL)
    return swoop_search_manual (folder, visit->words);
  path = g_build_filename (folder, visit->file, NULL);
  if (g_file_get_contents (path, &markdown, NULL, &error))
    return markdown;
  return g_strdup_printf ("# %s\n\n    %s", _ ("This Page Is Not Installed"), error->message);
}

/* A page can be scrolled only once it has been laid out. */
static gboolean
scroll_to_place (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SwoopManualWindow *self = SWOOP_MANUAL_WINDOW (widget);
  double top = get_visit (self)->scroll;
  graphene_rect_t bounds;

  if (gtk_widget_get_width (adw_clamp_get_child (self->clamp)) == 0)
    return G_SOURCE_CONTINUE;
  if (self->wanted_heading != NULL &&
      gtk_widget_compute_bounds (self->wanted_heading, GTK_WIDGET (self->clamp), &bounds))
    top = bounds.origin.y;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), top);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
show_visit (SwoopManualWindow *self, const char *anchor)
{
  const char *folder = swoop_get_folder (SWOOP_FOLDER_MANUAL);
  const Visit *visit = get_visit (self);
  g_autofree char *markdown = dup_markdown (visit, folder);
  SwoopManualPage *page = swoop_manual_page_new (markdown, folder);

  if (visit->words == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  if (g_strcmp0 (visit->words, gtk_editable_get_text (self->search)) != 0)
    gtk_editable_set_text (self->search, visit->words ? visit->words : "");
  adw_clamp_set_child (self->clamp, GTK_WIDGET (page));
  self->wanted_heading = anchor ? swoop_manual_page_get_heading (page, anchor) : NULL;
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_place, NULL, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "manual.back", self->visits->len > 1);
}

static void
add_visit (SwoopManualWindow *self, Visit visit, const char *anchor)
{
  if (self->visits->len > 0)
    get_visit (self)->scroll =
        gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
  g_array_append_val (self->visits, visit);
  show_visit (self, anchor);
}

static void
go (GtkWidget *widget, const char *action, GVariant *address)
{
  SwoopManualWindow *self = SWOOP_MANUAL_WINDOW (widget);
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (address, NULL), "#", 2);
  const char *file = *parts[0] != '\0' ? parts[0] : get_visit (self)->file;

  add_visit (self, (Visit){ .file = g_strdup (file) }, parts[1]);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopManualWindow *self = SWOOP_MANUAL_WINDOW (widget);

  g_array_set_size (self->visits, self->visits->len - 1);
  show_visit (self, NULL);
}

static void
begin_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (SWOOP_MANUAL_WINDOW (widget)->search));
}

/* All the typing of one search is one visit. */
static void
follow_search (SwoopManualWindow *self)
{
  const char *words = gtk_editable_get_text (self->search);
  const char *shown = get_visit (self)->words;

  if (g_str_equal (words, shown ? shown : ""))
    return;
  if (*words == '\0')
    go_back (GTK_WIDGET (self), NULL, NULL);
  else if (shown == NULL)
    add_visit (self, (Visit){ .words = g_strdup (words) }, NULL);
  else
    {
      clear_visit (get_visit (self));
      *get_visit (self) = (Visit){ .words = g_strdup (words) };
      show_visit (self, NULL);
    }
}

/* The first within @widget that is no higher than @top on the page. */
static gboolean
focus_link (SwoopManualWindow *self, GtkWidget *widget, double top)
{
  graphene_rect_t bounds;

  if (GTK_IS_LABEL (widget))
    return gtk_widget_compute_bounds (widget, GTK_WIDGET (self->clamp), &bounds) && bounds.origin.y >= top &&
           gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_link (self, child, top))
      return TRUE;
  return FALSE;
}

static void
go_to_results (SwoopManualWindow *self)
{
  follow_search (self);
  focus_link (self, GTK_WIDGET (self->clamp), 0);
}

/* Tab would leave a page that is being read, and then come back at its top. */
static gboolean
tab_into_page (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SwoopManualWindow *self = SWOOP_MANUAL_WINDOW (gtk_widget_get_root (widget));

  return gtk_widget_is_focus (widget) &&
         focus_link (self, GTK_WIDGET (self->clamp),
                     gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller)));
}

static void
swoop_manual_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_MANUAL_WINDOW);
  G_OBJECT_CLASS (swoop_manual_window_parent_class)->dispose (object);
}

static void
swoop_manual_window_finalize (GObject *object)
{
  g_array_unref (SWOOP_MANUAL_WINDOW (object)->visits);
  G_OBJECT_CLASS (swoop_manual_window_parent_class)->finalize (object);
}

static void
swoop_manual_window_class_init (SwoopManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_manual_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_manual_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-manual-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopManualWindow, search);
  gtk_widget_class_bind_template_child (widget_class, SwoopManualWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwoopManualWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, follow_search);
  gtk_widget_class_bind_template_callback (widget_class, go_to_results);
  gtk_widget_class_install_action (widget_class, "manual.go", "s", go);
  gtk_widget_class_install_action (widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "manual.search", NULL, begin_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "manual.search", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
swoop_manual_window_init (SwoopManualWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_array_set_clear_func (self->visits, clear_visit);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Tab, 0),
                                                        gtk_callback_action_new (tab_into_page, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->scroller), keys);
}

static GtkWindow *
find_window (GtkApplication *application)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (SWOOP_IS_MANUAL_WINDOW (link->data))
      return link->data;
  return NULL;
}

void
swoop_show_manual (GtkApplication *application, const char *address)
{
  GtkWindow *window = find_window (application);

  if (window == NULL)
    window = g_object_new (SWOOP_TYPE_MANUAL_WINDOW, "application", application, NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "manual.go", "s", address);
  gtk_window_present (window);
}
