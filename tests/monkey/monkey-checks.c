/* What must hold whatever the monkey has done. */
#include "tests/monkey/monkey.h"

#include "model/project/swoop-project.h"
#include "tests/support/swoop-test-dialogs.h"
#include "widgets/canvas/swoop-canvas.h"
#include "widgets/timeline/swoop-time-view.h"

#define SAMPLES 40 /* of each actor */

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

static gboolean miscount_is_excused;

void
monkey_excuse_miscount (gboolean excused)
{
  miscount_is_excused = excused;
}

/* The default writer is what makes a warning fatal. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  for (gsize i = 0; i < count && miscount_is_excused; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, count, data);
}

void
monkey_begin_checks (void)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (SWOOP_TYPE_DOCUMENT);

  g_log_set_writer_func (write_log, NULL, NULL);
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

static SwoopScene *
save_and_open (const SwoopScene *scene)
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
  return g_steal_pointer (&opened);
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
      swoop_scene_unref (save_and_open (scene));
      g_object_set_data_full (G_OBJECT (document), CHECKED_SCENE, swoop_scene_ref (scene), release_scene);
      count++;
    }
  return count;
}

/* Two fits of one curve differ within the tolerance, and by rounding to floats. */
static void
compare_poses (const SwoopPreviewActor *shown, const SwoopPreviewActor *fresh, guint copy, double time)
{
  SwoopPose a = swoop_preview_actor_copy_pose (shown, copy, time);
  SwoopPose b = swoop_preview_actor_copy_pose (fresh, copy, time);
  gboolean is_near = hypot (a.x - b.x, a.y - b.y) <= 0.1 + 1e-5 * hypot (b.x, b.y);

  if (a.visible != b.visible || (b.visible && !is_near))
    g_error ("At %g s, copy %u of “%s” is shown at %g,%g (visible: %d), but opens at %g,%g (%d)\n%s", time,
             copy, fresh->actor->info.name, a.x, a.y, a.visible, b.x, b.y, b.visible,
             dup_text (swoop_project_serialize (shown->preview->scene)));
}

static void
check_preview (const SwoopPreview *shown)
{
  g_autoptr (SwoopScene) opened = save_and_open (shown->scene);
  g_autoptr (SwoopPreview) fresh = swoop_preview_new (opened, NULL);

  g_assert_cmpuint (swoop_preview_count_played (shown), ==, swoop_preview_count_played (fresh));
  for (guint i = 0; i < swoop_preview_count_played (fresh); i++)
    {
      const SwoopPreviewActor *actor = swoop_preview_actor (fresh, i);
      guint copies = swoop_preview_actor_count_copies (actor);

      g_assert_cmpstr (swoop_preview_actor (shown, i)->problem, ==, actor->problem);
      for (guint sample = 0; sample < SAMPLES && copies > 0; sample++)
        compare_poses (swoop_preview_actor (shown, i), actor, monkey_below (copies),
                       g_rand_double (monkey_rand) * fresh->duration);
    }
}

void
monkey_check_previews (void)
{
  g_autoptr (GPtrArray) documents = list_documents ();

  for (guint i = 0; i < documents->len; i++)
    {
      const SwoopPreview *preview = swoop_document_get_preview (documents->pdata[i]);

      if (preview->rehearsal == NULL)
        check_preview (preview);
    }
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
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  /* As Undo does. */
  for (const GList *link = windows; link != NULL; link = link->next)
    if (SWOOP_IS_WINDOW (link->data))
      swoop_editor_finish_typing (swoop_window_get_editor (link->data));
  for (guint i = 0; i < documents->len; i++)
    check_history (documents->pdata[i]);
}
