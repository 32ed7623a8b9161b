#include "app/files/swoop-import-watch.h"

#include "model/base/swoop-input.h"
#include "model/document/swoop-file-watch.h"
#include "model/export/swoop-export-stamp.h"
#include "model/import/swoop-import-links.h"
#include "model/import/swoop-import.h"

#include <glib/gi18n.h>

/* A file that cannot be read may be half written, and is given this long before that is told. */
#define GRACE_MILLISECONDS 2000

typedef struct
{
  SwoopEditor *editor; /* which the watch does not outlive */
  char *file, *name;
  SwoopImportLinks *links;
  SwoopFileWatch *files;
  GPtrArray *complaints; /* the warnings and the error of the last reading */
  guint grace;           /* the timeout after which that error is told */
} Watch;

/* The file by itself, or NULL. It replaces the complaints, and watches all that it read. */
static SwoopScene *
read_source (Watch *watch)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  SwoopScene *read;

  g_clear_pointer (&watch->complaints, g_ptr_array_unref);
  watch->complaints = g_ptr_array_new_with_free_func (g_free);
  read = swoop_import_alone (watch->file, files, watch->complaints, &error);
  if (read == NULL)
    g_ptr_array_insert (watch->complaints, 0, g_strdup (error->message));
  swoop_file_watch_set_files (watch->files, (const char *const *) files->pdata, files->len);
  return read;
}

static const char *
find_new_complaint (const Watch *watch, GPtrArray *known)
{
  for (guint i = 0; i < watch->complaints->len; i++)
    if (!g_ptr_array_find_with_equal_func (known, watch->complaints->pdata[i], g_str_equal, NULL))
      return watch->complaints->pdata[i];
  return NULL;
}

static void
carry_over (Watch *watch, const SwoopScene *read, const char *warning)
{
  SwoopDocument *document = swoop_editor_get_document (watch->editor);
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  SwoopLinkNews news = swoop_import_links_update (watch->links, read, draft);

  if (news.changed > 0 && !swoop_document_commit (document, draft, _ ("Reload Paths")))
    return;
  if (warning != NULL)
    swoop_editor_notice (watch->editor, _ ("Reloaded “%s”, with a warning: %s"), watch->name, warning);
  else if (news.changed > 0)
    swoop_editor_notice (watch->editor, _ ("Reloaded “%s”, which changed on disk"), watch->name);
  if (news.edited > 0)
    swoop_editor_notice (
        watch->editor,
        ngettext ("%u path changed in “%s”, but is edited or locked here and was left alone",
                  "%u paths changed in “%s”, but are edited or locked here and were left alone", news.edited),
        news.edited, watch->name);
  if (news.gone > 0)
    swoop_editor_notice (watch->editor,
                         ngettext ("%u path is no longer in “%s”, and was kept here",
                                   "%u paths are no longer in “%s”, and were kept here", news.gone),
                         news.gone, watch->name);
}

static void
complain (gpointer data)
{
  Watch *watch = data;

  watch->grace = 0;
  swoop_editor_notice (watch->editor, _ ("Could not reload “%s”: %s"), watch->name,
                       (char *) watch->complaints->pdata[0]);
}

/* Such a file is made from a project, and holds less than that does. */
static gboolean
is_export (const char *file)
{
  g_autoptr (GBytes) bytes = swoop_read_file (file, NULL);

  return bytes != NULL && swoop_contents_have_stamp (bytes);
}

static void
look (gpointer data)
{
  Watch *watch = data;
  SwoopDocument *document = swoop_editor_get_document (watch->editor);
  g_autoptr (GPtrArray) known = g_ptr_array_ref (watch->complaints);
  g_autoptr (SwoopScene) read = NULL;
  gboolean owes_complaint = watch->grace != 0;
  const char *complaint;

  if (swoop_document_in_gesture (document))
    {
      swoop_file_watch_touch (watch->files);
      return;
    }
  g_clear_handle_id (&watch->grace, g_source_remove);
  if (!swoop_import_links_are_in (watch->links, swoop_document_get_scene (document)) ||
      is_export (watch->file))
    return;
  read = read_source (watch);
  complaint = find_new_complaint (watch, known);
  if (read != NULL)
    carry_over (watch, read, complaint);
  else if (complaint != NULL || owes_complaint)
    watch->grace = g_timeout_add_once (GRACE_MILLISECONDS, complain, watch);
}

static void
free_watch (gpointer data, GClosure *closure)
{
  Watch *watch = data;

  g_clear_handle_id (&watch->grace, g_source_remove);
  swoop_file_watch_free (watch->files);
  g_ptr_array_unref (watch->complaints);
  g_clear_pointer (&watch->links, swoop_import_links_free);
  g_free (watch->file);
  g_free (watch->name);
  g_free (watch);
}

static void
stop (Watch *watch, SwoopDocument *document)
{
  g_signal_handlers_disconnect_by_data (document, watch);
}

void
swoop_watch_import (SwoopEditor *editor, const char *file)
{
  SwoopDocument *document = swoop_editor_get_document (editor);
  Watch *watch = g_new (Watch, 1);
  g_autoptr (SwoopScene) read = NULL;
  GClosure *owner;

  *watch = (Watch){ editor, g_strdup (file), g_filename_display_basename (file),
                    .files = swoop_file_watch_new (look, watch) };
  read = read_source (watch);
  if (read == NULL)
    {
      free_watch (watch, NULL);
      return;
    }
  watch->links = swoop_import_links_new (read, swoop_document_get_scene (document));
  owner = g_cclosure_new_swap (G_CALLBACK (stop), watch, free_watch);
  g_object_watch_closure (G_OBJECT (editor), owner);
  g_signal_connect_closure (document, "replaced", owner, FALSE);
}
