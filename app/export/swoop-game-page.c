#include "app/export/swoop-game-page.h"

#include "app/common/swoop-dialogs.h"
#include "app/common/swoop-settings.h"
#include "app/export/swoop-export-list.h"
#include "app/export/swoop-export-questions.h"
#include "model/document/swoop-project-name.h"
#include "model/export/swoop-game-finder.h"
#include "model/export/swoop-game-target.h"
#include "model/export/swoop-runtimes.h"
#include "model/exporters/swoop-exporters.h"
#include "model/scene/swoop-moves.h"

#include <glib/gi18n.h>

struct _SwoopGamePage
{
  GtkBox parent_instance;

  AdwPreferencesGroup *engine_group, *snippet_group;
  AdwActionRow *game_row, *runtime_row, *motion_row;
  GtkWidget *runtime_tick, *motion_tick, *godot3_button;
  GtkLabel *problem, *remarks, *snippet;

  SwoopEditor *editor;
  SwoopExports *exports;
  const SwoopDestination *engine;
  char *game;         /* or NULL */
  gboolean is_usable; /* whether there is a game, and the runtime suits it */
  GError *error;      /* of the last choice or export, or NULL */
  GPtrArray *notes;   /* from the last export */
};

G_DEFINE_FINAL_TYPE (SwoopGamePage, swoop_game_page, GTK_TYPE_BOX)

static guint changed_signal;

static SwoopDocument *
get_document (SwoopGamePage *self)
{
  return swoop_editor_get_document (self->editor);
}

static const SwoopScene *
get_scene (SwoopGamePage *self)
{
  return swoop_document_get_scene (get_document (self));
}

static const char *
get_project (SwoopGamePage *self)
{
  return swoop_document_get_path (get_document (self));
}

/* NULL once it has gone, as it may while a file is being chosen. */
static GtkWindow *
get_dialog (SwoopGamePage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static SwoopExportTarget
choose_target (SwoopGamePage *self)
{
  return swoop_game_choose_target (self->engine, swoop_exporter_find (self->engine->formats[0]), self->game,
                                   get_scene (self)->targets, get_project (self));
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static char *
describe_runtime (const SwoopRuntime *runtime, const SwoopInstallation *plan, gboolean is_off)
{
  if (!plan->is_present && *runtime->destination != '\0')
    return g_strdup_printf (_ ("Will be added as “%s”"), runtime->destination);
  if (!plan->is_present)
    return g_strdup (_ ("Will be added"));
  if (plan->edited->len > 0)
    return g_strdup (_ ("Differs from Swoop’s. You will be asked before it is updated"));
  if (!swoop_installation_is_current (plan))
    return g_strdup (_ ("Will be updated"));
  return g_strdup (is_off ? _ ("Its plug-in will be enabled") : _ ("Up to date"));
}

/* Fails if the runtime does not suit the game. */
static gboolean
show_runtime (SwoopGamePage *self, GError **error)
{
  const SwoopRuntime *runtime = swoop_runtime_find (self->engine->runtime);
  g_autoptr (SwoopInstallation) plan =
      runtime && self->game ? swoop_runtime_plan (runtime, self->game, error) : NULL;
  g_autofree char *text = NULL;
  gboolean is_off;

  gtk_widget_set_visible (GTK_WIDGET (self->runtime_row), plan != NULL);
  if (plan == NULL)
    return runtime == NULL;
  is_off = runtime->setup != NULL && runtime->setup->is_off (self->game);
  text = describe_runtime (runtime, plan, is_off);
  adw_action_row_set_subtitle (self->runtime_row, text);
  gtk_widget_set_visible (self->runtime_tick, swoop_installation_is_current (plan) && !is_off);
  return TRUE;
}

/* @file is the project's target in the game, or NULL while it has none. */
static void
show_motion (SwoopGamePage *self, const char *file)
{
  const char *coming = get_project (self) ? choose_target (self).file : NULL;
  g_autofree char *name = coming ? swoop_game_dup_name (self->game, coming) : NULL;
  g_autofree char *shown = coming ? g_filename_display_name (name ? name : coming) : NULL;
  g_autofree char *text = NULL;

  if (shown == NULL)
    text = g_strdup (_ ("Will be named after the project, which you will be asked to save"));
  else if (file == NULL)
    text = g_strdup_printf (_ ("Will be written as “%s”, now and on every save"), shown);
  else
    text = g_strdup_printf (_ ("Is written as “%s” on every save"), shown);
  adw_action_row_set_subtitle (self->motion_row, text);
}

static void
show_remarks (SwoopGamePage *self, const char *file)
{
  g_autofree char *outcome = file ? swoop_dup_export_remarks (self->exports, file) : NULL;
  g_autofree char *text = swoop_join_paragraphs (self->notes, outcome);

  show_text (self->remarks, text);
}

static void
show_snippet (SwoopGamePage *self, const char *file)
{
  const SwoopActor *active = swoop_editor_get_active_actor (self->editor);
  const SwoopActor *actor = active ? swoop_scene_find_owner (get_scene (self), active) : NULL;
  g_autofree char *lines =
      file ? swoop_game_dup_snippet (self->engine, self->game, file, get_scene (self), actor) : NULL;
  g_autofree char *advice = g_markup_escape_text (swoop_snippet_get_advice (self->engine->snippet), -1);

  gtk_widget_set_visible (GTK_WIDGET (self->snippet_group), lines != NULL);
  adw_preferences_group_set_description (self->snippet_group, advice);
  if (lines != NULL)
    gtk_label_set_text (self->snippet, g_strchomp (lines));
}

static void
refresh (SwoopGamePage *self)
{
  g_autofree char *folder = self->game ? g_filename_display_name (self->game) : NULL;
  g_autoptr (GError) unsuitable = NULL;
  gboolean is_usable = show_runtime (self, &unsuitable) && self->game != NULL;
  int index = is_usable ? swoop_game_find_target (self->engine, self->game, get_scene (self)->targets) : -1;
  const char *file = index >= 0 ? swoop_target_at (get_scene (self)->targets, (guint) index)->file : NULL;
  const GError *error = self->error ? self->error : unsuitable;

  self->is_usable = is_usable;
  adw_action_row_set_subtitle (self->game_row, folder ? folder : _ ("None was found near the project"));
  gtk_widget_set_visible (GTK_WIDGET (self->motion_row), is_usable);
  gtk_widget_set_visible (self->motion_tick, file != NULL && swoop_exports_allows (self->exports, file) &&
                                                 g_file_test (file, G_FILE_TEST_EXISTS));
  if (is_usable)
    show_motion (self, file);
  show_text (self->problem, error ? error->message : NULL);
  gtk_widget_set_visible (self->godot3_button,
                          g_error_matches (unsuitable, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED));
  show_remarks (self, file);
  show_snippet (self, file);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_outcome (SwoopGamePage *self)
{
  g_clear_error (&self->error);
  g_ptr_array_set_size (self->notes, 0);
}

/* One near the project, or else the one that was last exported to. */
static char *
find_game (SwoopGamePage *self)
{
  char *found = swoop_find_game (self->engine, get_scene (self)->targets, get_project (self));
  g_autofree char *last = swoop_dup_last_game (self->engine->id);

  if (found == NULL && last != NULL && swoop_folder_is_game (self->engine, last))
    found = swoop_resolve_game (self->engine, last, NULL);
  return found;
}

void
swoop_game_page_show_engine (SwoopGamePage *self, const SwoopDestination *engine)
{
  if (engine != self->engine)
    {
      self->engine = engine;
      g_free (self->game);
      self->game = find_game (self);
      forget_outcome (self);
      adw_preferences_group_set_title (self->engine_group, _ (engine->label));
      adw_preferences_group_set_description (self->engine_group, _ (engine->summary));
    }
  refresh (self);
}

gboolean
swoop_game_page_will_ask (SwoopGamePage *self)
{
  return self->game == NULL || get_project (self) == NULL;
}

gboolean
swoop_game_page_can_export (SwoopGamePage *self)
{
  return self->game == NULL || self->is_usable;
}

static void export_with (SwoopGamePage *self, const char *answer);

static gboolean
prepare_runtime (SwoopGamePage *self, const char *answer)
{
  const SwoopRuntime *runtime = swoop_runtime_find (self->engine->runtime);

  if (runtime == NULL)
    return TRUE;
  if (g_str_equal (answer, "keep"))
    return swoop_runtime_keep (runtime, self->game, self->notes, &self->error);
  if (swoop_runtime_install (runtime, self->game, g_str_equal (answer, "replace"), self->notes, &self->error))
    return TRUE;
  if (g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    {
      g_signal_connect_object (swoop_ask_about_runtime (get_dialog (self), self->error->message), "response",
                               G_CALLBACK (export_with), self, G_CONNECT_SWAPPED);
      g_clear_error (&self->error);
    }
  return FALSE;
}

/* @answer is that to swoop_ask_about_runtime(), or empty if nothing has been asked. */
static void
export_with (SwoopGamePage *self, const char *answer)
{
  SwoopExportTarget target = choose_target (self);
  g_autoptr (SwoopScene) draft = swoop_document_edit (get_document (self));

  if (g_str_equal (answer, "close"))
    return;
  forget_outcome (self);
  if (swoop_game_add_target (self->game, draft->targets, &target, &self->error) &&
      prepare_runtime (self, answer))
    {
      swoop_set_last_game (self->engine->id, self->game);
      swoop_exports_keep_target (self->exports, draft, &target);
    }
  refresh (self);
}

static void
save_and_export (gpointer data, const char *path)
{
  SwoopGamePage *self = data;

  if (path == NULL || get_dialog (self) == NULL)
    return;
  forget_outcome (self);
  if (swoop_document_save (get_document (self), path, &self->error))
    export_with (self, "");
  else
    refresh (self);
}

/* The motion is named after the project, and is known by that name when it is written again. */
static void
ask_to_save (SwoopGamePage *self)
{
  g_autofree char *near = g_build_filename (self->game, "project", NULL);
  g_autofree char *name = swoop_dup_project_name (get_document (self));

  swoop_choose_file_async (
      get_dialog (self),
      &(SwoopFileRequest){ _ ("Save Project"), _ ("Swoop Projects"), SWOOP_PROJECT_SUFFIX, near, name },
      save_and_export, self);
}

static void
take_folder (gpointer data, const char *path)
{
  SwoopGamePage *self = data;

  if (path == NULL || get_dialog (self) == NULL)
    return;
  forget_outcome (self);
  g_free (self->game);
  self->game = swoop_resolve_game (self->engine, path, &self->error);
  refresh (self);
}

static void
take_folder_and_export (gpointer data, const char *path)
{
  SwoopGamePage *self = data;

  take_folder (self, path);
  if (path != NULL && get_dialog (self) != NULL && self->is_usable)
    swoop_game_page_export (self);
}

static void
ask_for_folder (SwoopGamePage *self, SwoopFileChosen chosen)
{
  const char *near = self->game ? self->game : get_project (self);

  swoop_choose_file_async (get_dialog (self),
                           &(SwoopFileRequest){ _ ("Choose the Game’s Folder"), .near = near }, chosen, self);
}

void
swoop_game_page_export (SwoopGamePage *self)
{
  if (self->game == NULL)
    ask_for_folder (self, take_folder_and_export);
  else if (get_project (self) == NULL)
    ask_to_save (self);
  else
    export_with (self, "");
}

static void
choose_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_for_folder (SWOOP_GAME_PAGE (widget), take_folder);
}

static void
copy_snippet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopGamePage *self = SWOOP_GAME_PAGE (widget);
  g_autofree char *lines = g_strconcat (gtk_label_get_text (self->snippet), "\n", NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), lines);
  gtk_label_select_region (self->snippet, 0, -1); /* to show what was copied */
}

static void
swoop_game_page_dispose (GObject *object)
{
  SwoopGamePage *self = SWOOP_GAME_PAGE (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->exports);
  g_clear_pointer (&self->game, g_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), SWOOP_TYPE_GAME_PAGE);
  G_OBJECT_CLASS (swoop_game_page_parent_class)->dispose (object);
}

static void
swoop_game_page_class_init (SwoopGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_game_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, engine_group);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, snippet_group);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, game_row);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, runtime_row);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, motion_row);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, runtime_tick);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, motion_tick);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, godot3_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, problem);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, remarks);
  gtk_widget_class_bind_template_child (widget_class, SwoopGamePage, snippet);
  gtk_widget_class_install_action (widget_class, "page.choose-game", NULL, choose_game);
  gtk_widget_class_install_action (widget_class, "page.copy", NULL, copy_snippet);
  changed_signal =
      g_signal_new ("changed", SWOOP_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
swoop_game_page_init (SwoopGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->notes = g_ptr_array_new_with_free_func (g_free);
}

SwoopGamePage *
swoop_game_page_new (SwoopEditor *editor, SwoopExports *exports)
{
  SwoopGamePage *self = g_object_new (SWOOP_TYPE_GAME_PAGE, NULL);

  self->editor = g_object_ref (editor);
  self->exports = g_object_ref (exports);
  return self;
}
