#include "app/files/swoop-import-actions.h"

#include "app/common/swoop-dialogs.h"
#include "app/common/swoop-window-actions.h"
#include "app/files/swoop-import-watch.h"
#include "model/edits/swoop-backdrop-edits.h"
#include "widgets/commands/swoop-importing.h"

#include <glib/gi18n.h>

static void
import_paths (gpointer data, const char *path)
{
  SwoopWindowActions *self = data;
  g_autoptr (SwoopScene) base = swoop_document_edit (self->document);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) imported = path ? swoop_import_file (NULL, path, base, warnings, &error) : NULL;

  if (imported != NULL)
    {
      const SwoopImporter *importer = swoop_importer_for_file (path);

      swoop_editor_accept_import (self->editor, imported, warnings, _ ("Import Paths"));
      if (importer != NULL && importer->reloads &&
          swoop_scene_equal (imported, swoop_document_get_scene (self->document)))
        swoop_watch_import (self->editor, path);
      gtk_widget_activate_action (GTK_WIDGET (self->window), "view.zoom-fit", NULL);
    }
  else if (error != NULL)
    {
      g_autofree char *name = g_filename_display_basename (path);
      g_autofree char *heading = g_strdup_printf (_ ("Could Not Import “%s”"), name);
      g_autoptr (GString) body = g_string_new (error->message);

      /* They may say why there was nothing. */
      for (guint i = 0; i < MIN (warnings->len, 4); i++)
        g_string_append_printf (body, "\n%s", (char *) g_ptr_array_index (warnings, i));
      swoop_show_message (self->window, heading, body->str);
    }
}

static void
set_backdrop (gpointer data, const char *path)
{
  SwoopWindowActions *self = data;
  g_autoptr (SwoopScene) draft = swoop_document_edit (self->document);
  g_autoptr (GError) error = NULL;

  if (path != NULL && !swoop_set_backdrop (draft, path, &error))
    swoop_show_message (self->window, _ ("Could Not Use the Backdrop"), error->message);
  else if (path != NULL && swoop_document_commit (self->document, draft, _ ("Choose Backdrop")))
    {
      /* Points snap to a map's tiles only while the grid is shown. */
      if (swoop_backdrop_has_grid (path))
        g_object_set (self->editor, "grid", TRUE, NULL);
      swoop_document_select (self->document, NULL); /* which shows its settings */
      gtk_widget_activate_action (GTK_WIDGET (self->window), "view.zoom-fit", NULL);
    }
}

static void
choose_paths (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopWindowActions *self = data;
  static const char *suffixes[32];
  guint count = 0;

  for (const SwoopImporter *importer = swoop_importers; importer->id != NULL; importer++)
    for (const char *const *suffix = importer->suffixes;
         *suffix != NULL && count + 1 < G_N_ELEMENTS (suffixes); suffix++)
      suffixes[count++] = *suffix + 1;
  swoop_editor_finish_typing (self->editor);
  swoop_choose_file_async (self->window,
                           &(SwoopFileRequest){ _ ("Import Paths"), _ ("Drawings, Levels, Paths and Tables"),
                                                suffixes[0], swoop_document_get_path (self->document),
                                                .other_suffixes = suffixes + 1 },
                           import_paths, self);
}

static void
choose_backdrop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopWindowActions *self = data;
  static const char *const suffixes[] = { "jpg", "jpeg",  "webp", "gif",   "svg",  "svgz", "tmx",
                                          "tmj", "world", "ldtk", "ldtkl", "json", NULL };
  const char *near;

  swoop_editor_finish_typing (self->editor);
  near = swoop_document_get_scene (self->document)->stage.backdrop.file;
  if (near == NULL || !g_file_test (near, G_FILE_TEST_EXISTS))
    near = swoop_document_get_path (self->document);
  swoop_choose_file_async (self->window,
                           &(SwoopFileRequest){ _ ("Choose a Backdrop"),
                                                _ ("Images, Tiled Maps and LDtk Projects"), "png", near,
                                                .other_suffixes = suffixes },
                           set_backdrop, self);
}

typedef struct
{
  SwoopWindowActions *actions;
  char *path;
} MapQuestion;

static void
free_question (gpointer data)
{
  MapQuestion *question = data;

  g_object_unref (question->actions);
  g_free (question->path);
  g_free (question);
}

static void
answer (const MapQuestion *question, const char *response)
{
  if (g_str_equal (response, "backdrop") || g_str_equal (response, "both"))
    set_backdrop (question->actions, question->path);
  if (g_str_equal (response, "paths") || g_str_equal (response, "both"))
    import_paths (question->actions, question->path);
}

/* A map is a backdrop, but it may also have paths. */
static void
take_map (SwoopWindowActions *self, const char *path)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) imported = swoop_import_file (NULL, path, NULL, warnings, &error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = NULL;
  GtkWindow *dialog;

  if (imported == NULL)
    {
      g_autoptr (SwoopArt) art = NULL;

      set_backdrop (self, path);
      art = swoop_art_for_backdrop (path);
      if (art->problem == NULL && !g_error_matches (error, SWOOP_ERROR, SWOOP_ERROR_NO_PATHS))
        import_paths (self, path); /* which says why they cannot come */
      return;
    }
  body =
      g_strdup_printf (ngettext ("“%s” can be shown behind the stage, and has %u shape to import as a path.",
                                 "“%s” can be shown behind the stage, and has %u shapes to import as paths.",
                                 imported->paths->len),
                       name, imported->paths->len);
  dialog = swoop_ask (self->window, _ ("Use the Map?"), body,
                      SWOOP_ANSWERS ({ "close", _ ("_Cancel") }, { "paths", _ ("_Paths") },
                                     { "backdrop", _ ("_Backdrop") },
                                     { "both", _ ("B_oth"), .is_default = TRUE }));
  swoop_on_answer (dialog, G_CALLBACK (answer),
                   g_memdup2 (&(MapQuestion){ g_object_ref (self), g_strdup (path) }, sizeof (MapQuestion)),
                   free_question);
}

static void
take_dropped (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopWindowActions *self = data;
  const char *path = g_variant_get_bytestring (parameter);
  const SwoopImporter *importer = swoop_importer_for_file (path);
  gboolean is_refused = swoop_explain_unimportable (path) != NULL; /* as importing it will say */

  if (importer == NULL && !is_refused)
    set_backdrop (self, path);
  else if (!is_refused && importer->is_map)
    take_map (self, path);
  else
    import_paths (self, path);
}

void
swoop_install_import_actions (GtkWindow *window, SwoopEditor *editor)
{
  static const GActionEntry entries[] = { { "paths", choose_paths },
                                          { "backdrop", choose_backdrop },
                                          { "dropped", take_dropped, "ay" } };

  swoop_install_window_actions (window, editor, "import", entries, G_N_ELEMENTS (entries));
  g_signal_connect_object (editor, "report", G_CALLBACK (swoop_show_message), window, G_CONNECT_SWAPPED);
}
