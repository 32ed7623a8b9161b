#include "swoop-export-dialog.h"

#include "formats/swoop-export.h"
#include "swoop-compat.h"
#include "swoop-file-actions.h"
#include "swoop-files.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>

typedef struct
{
  const SwoopExporter *exporter;
  double tolerance;
  char *path;
  SwoopScene *scene; /* only in a job */
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  g_free (export->path);
  g_clear_pointer (&export->scene, swoop_scene_unref);
  g_free (export);
}

static Export *
get_choices (gpointer window)
{
  Export *choices = g_object_get_data (window, "swoop-export");

  if (choices == NULL)
    {
      choices = g_new (Export, 1);
      *choices = (Export){ swoop_exporters[0], SWOOP_DEFAULT_TOLERANCE };
      g_object_set_data_full (window, "swoop-export", choices, free_export);
    }
  return choices;
}

static SwoopDocument *
get_document (gpointer window)
{
  return swoop_editor_get_document (swoop_window_get_editor (window));
}

static void
run_job (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Export *job = data;
  GError *error = NULL;
  SwoopExportSettings settings = swoop_export_settings (job->exporter);
  g_autoptr (SwoopExport) export = NULL;

  settings.values[SWOOP_TOLERANCE_OPTION] = job->tolerance;
  export = swoop_export_run (job->scene, &settings, job->path, NULL, &error);
  if (export != NULL && swoop_export_write (export, job->scene, NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The task has no source object, which its thread might be the last to let go of. */
static void
finish_job (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SwoopWindow) window = data;
  const Export *job = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autoptr (GError) error = NULL;
  gboolean open = gtk_widget_get_mapped (GTK_WIDGET (window));

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    swoop_show_message (open ? GTK_WINDOW (window) : NULL, _ ("Could Not Export"), error->message);
  else if (open)
    swoop_editor_notice (swoop_window_get_editor (window), _ ("Exported “%s”"), name);
  g_application_release (g_application_get_default ());
}

static void
export_to (GtkWindow *window, const char *path)
{
  const char *project = swoop_document_get_path (get_document (window));
  Export *choices = get_choices (window), *job;
  g_autoptr (GTask) task = NULL;

  if (path == NULL)
    return;
  if (project != NULL && swoop_is_same_file (project, path))
    {
      swoop_show_message (window, _ ("Could Not Export"),
                          _ ("That file is the project itself. Choose another name."));
      return;
    }
  g_free (choices->path);
  choices->path = g_strdup (path);
  job = g_new (Export, 1);
  *job = (Export){ choices->exporter, choices->tolerance, g_strdup (path),
                   swoop_scene_ref (swoop_document_get_scene (get_document (window))) };
  task = g_task_new (NULL, NULL, finish_job, g_object_ref (window));
  g_task_set_task_data (task, job, free_export);
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, run_job);
}

static void
choose_file (GtkWindow *window)
{
  const Export *choices = get_choices (window);
  g_autofree char *name = swoop_dup_project_name (get_document (window));

  swoop_choose_file_async (
      window,
      &(SwoopFileRequest){ _ ("Export Motion"), _ (choices->exporter->label), choices->exporter->suffix,
                           choices->path ? choices->path : swoop_document_get_path (get_document (window)),
                           name },
      export_to);
}

static void
choose_format (GtkCheckButton *button, Export *choices)
{
  if (gtk_check_button_get_active (button))
    choices->exporter = swoop_exporter_find (gtk_widget_get_name (GTK_WIDGET (button)));
}

static void
choose_tolerance (GtkAdjustment *adjustment, Export *choices)
{
  choices->tolerance = gtk_adjustment_get_value (adjustment);
}

static void
add_formats (GtkListBox *list, Export *choices)
{
  GtkWidget *group = NULL;

  for (guint i = 0; swoop_exporters[i] != NULL; i++)
    {
      const SwoopExporter *exporter = swoop_exporters[i];
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", exporter->id, "group", group, "active",
                                        exporter == choices->exporter, "valign", GTK_ALIGN_CENTER, NULL);
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (exporter->label), "subtitle",
                        _ (exporter->summary), "activatable-widget", button, NULL);

      g_signal_connect (button, "toggled", G_CALLBACK (choose_format), choices);
      adw_action_row_add_prefix (row, button);
      gtk_list_box_append (list, GTK_WIDGET (row));
      group = group ? group : button;
    }
}

void
swoop_show_export_dialog (SwoopWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SWOOP_RESOURCES "/swoop-export-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkAdjustment *tolerance = GTK_ADJUSTMENT (gtk_builder_get_object (builder, "tolerance"));
  Export *choices = get_choices (window);

  add_formats (GTK_LIST_BOX (gtk_builder_get_object (builder, "formats")), choices);
  gtk_adjustment_configure (tolerance, choices->tolerance, SWOOP_MIN_TOLERANCE, SWOOP_MAX_TOLERANCE, 0.01,
                            0.1, 0);
  g_signal_connect (tolerance, "value-changed", G_CALLBACK (choose_tolerance), choices);
  g_signal_connect_object (dialog, "response::export", G_CALLBACK (gtk_spin_button_update),
                           gtk_builder_get_object (builder, "tolerance_entry"), G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::export", G_CALLBACK (choose_file), window, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_present (dialog);
}
