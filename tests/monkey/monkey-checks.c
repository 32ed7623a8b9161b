/* What must hold whatever the monkey has done. */
#include "tests/monkey/monkey.h"

#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-dialogs.h"
#include "widgets/canvas/swoop-canvas.h"
#include "widgets/timeline/swoop-time-view.h"

#define FIRST_BYTES "monkey-first-bytes"
#define CHECKED_SCENE "monkey-checked-scene"

static void
release_scene (gpointer scene)
{
  swoop_scene_unref (scene);
}

/* As bytes, so that an edit which wrongly changes a shared scene does not change these too. */
static gboolean
note_first_bytes (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  SwoopDocument *document = g_value_get_object (&values[0]);

  g_object_set_data_full (G_OBJECT (document), FIRST_BYTES,
                          swoop_project_serialize (swoop_document_get_scene (document)),
                          (GDestroyNotify) g_bytes_unref);
  return TRUE;
}

void
monkey_watch_documents (void)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (SWOOP_TYPE_DOCUMENT);

  g_signal_add_emission_hook (g_signal_lookup ("replaced", SWOOP_TYPE_DOCUMENT), 0, note_first_bytes, NULL,
                              NULL);
}

static GPtrArray *
list_documents (void)
{
  GPtrArray *documents = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (SWOOP_IS_WINDOW (link->data))
      g_ptr_array_add (documents,
                       g_object_ref (swoop_editor_get_document (swoop_window_get_editor (link->data))));
  return documents;
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_gives (const SwoopScene *scene, GBytes *expected, const char *after)
{
  g_autoptr (GBytes) bytes = swoop_project_serialize (scene);

  if (!g_bytes_equal (bytes, expected))
    g_error ("After %s, the project should be\n%s\nbut is\n%s", after, dup_text (expected), dup_text (bytes));
}

static void
check_saving (const SwoopScene *scene)
{
  const char *path = swoop_ui_scratch ("check.swoop");
  g_autoptr (GBytes) bytes = swoop_project_serialize (scene);
  g_autoptr (SwoopScene) opened = NULL;
  g_autoptr (GError) error = NULL;

  if (swoop_project_save (scene, path, &error))
    opened = swoop_project_load (path, NULL, &error);
  if (opened == NULL)
    g_error ("%s\n%s", error->message, dup_text (bytes));
  assert_gives (opened, bytes, "saving and opening");
}

guint
monkey_check_saving (void)
{
  g_autoptr (GPtrArray) documents = list_documents ();
  guint count = 0;

  for (guint i = 0; i < documents->len; i++)
    {
      SwoopDocument *document = documents->pdata[i];
      const SwoopScene *scene = swoop_document_get_scene (document);

      if (scene == g_object_get_data (G_OBJECT (document), CHECKED_SCENE))
        continue;
      check_saving (scene);
      g_object_set_data_full (G_OBJECT (document), CHECKED_SCENE, swoop_scene_ref (scene), release_scene);
      count++;
    }
  return count;
}

/* The keyboard can hold a grip too. */
void
monkey_check_release (GtkWidget *widget)
{
  if (SWOOP_IS_CANVAS (widget))
    {
      const SwoopToolState *state = swoop_canvas_get_tool_state (SWOOP_CANVAS (widget));

      g_assert_true (!state->down || state->crosshair);
    }
  else if (SWOOP_IS_TIME_VIEW (widget))
    g_assert_false (swoop_time_view_get_state (SWOOP_TIME_VIEW (widget))->drag.active);
}

static void
check_history (SwoopDocument *document)
{
  g_autoptr (GBytes) last = NULL;
  guint steps = 0;

  swoop_document_cancel_gesture (document);
  last = swoop_project_serialize (swoop_document_get_scene (document));
  for (; swoop_document_get_undo_label (document) != NULL; steps++)
    swoop_document_undo (document);
  g_print ("undo and redo %u steps\n", steps);
  swoop_ui_settle ();
  assert_gives (swoop_document_get_scene (document), g_object_get_data (G_OBJECT (document), FIRST_BYTES),
                "undoing everything");
  for (; steps > 0; steps--)
    swoop_document_redo (document);
  swoop_ui_settle ();
  assert_gives (swoop_document_get_scene (document), last, "redoing everything");
}

void
monkey_check_history (void)
{
  g_autoptr (GPtrArray) documents = list_documents ();

  for (guint i = 0; i < documents->len; i++)
    check_history (documents->pdata[i]);
}
