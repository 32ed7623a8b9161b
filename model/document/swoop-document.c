#include "model/document/swoop-document.h"

#include "model/base/swoop-files.h"
#include "model/document/swoop-history.h"
#include "model/edits/swoop-template-edits.h"
#include "model/project/swoop-project.h"
#include "model/project/swoop-validate.h"

#include <glib/gi18n.h>

#define HISTORY_BUDGET ((gsize) 256 * 1024 * 1024)

/* How often the preview takes in actors that were pending, and at most how many at a time. */
#define CONTINUE_MILLISECONDS 100
#define MOST_TAKEN 1000

struct _SwoopDocument
{
  GObject parent_instance;

  SwoopHistory *history;
  SwoopScene *scene; /* the current step's, or a gesture's draft */
  SwoopScene *saved;
  SwoopSelection *selection;
  SwoopPreview *preview; /* brought up to date when asked for */
  guint continuing;      /* a timeout, while that is not complete */
  char *path, *checksum;
  gboolean in_gesture, file_is_stale;
  gconstpointer run;
};

G_DEFINE_FINAL_TYPE (SwoopDocument, swoop_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  SELECTION_CHANGED,
  GESTURE_CANCELLED,
  REFUSED,
  REPLACED,
  SAVED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
set_scene (SwoopScene **slot, const SwoopScene *scene)
{
  g_autoptr (SwoopScene) old = *slot;

  *slot = swoop_scene_ref (scene);
}

static SwoopUndoStep *
get_step (SwoopDocument *self)
{
  return swoop_history_peek (self->history, 0);
}

static gboolean
set_selection (SwoopDocument *self, const SwoopSelection *selection)
{
  g_autoptr (SwoopSelection) old = self->selection;

  self->selection = selection ? swoop_selection_prune (selection, self->scene) : swoop_selection_new ();
  return !swoop_selection_equal (old, self->selection);
}

/* Both change before either signal, so no handler sees a selection that the scene lacks. */
static void
publish (SwoopDocument *self, const SwoopScene *scene, const SwoopSelection *selection)
{
  gboolean selection_changed;

  set_scene (&self->scene, scene);
  selection_changed = set_selection (self, selection);
  g_signal_emit (self, signals[CHANGED], 0);
  if (selection_changed)
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

static void
swoop_document_finalize (GObject *object)
{
  SwoopDocument *self = SWOOP_DOCUMENT (object);

  g_clear_handle_id (&self->continuing, g_source_remove);
  swoop_history_free (self->history);
  swoop_scene_unref (self->scene);
  swoop_scene_unref (self->saved);
  swoop_selection_unref (self->selection);
  g_clear_pointer (&self->preview, swoop_preview_free);
  g_free (self->path);
  g_free (self->checksum);
  G_OBJECT_CLASS (swoop_document_parent_class)->finalize (object);
}

static void
swoop_document_class_init (SwoopDocumentClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "selection-changed", "gesture-cancelled",
                                                "refused", "replaced",          "saved" };

  G_OBJECT_CLASS (klass)->finalize = swoop_document_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], SWOOP_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, i == REFUSED ? 1 : 0, G_TYPE_STRING);
}

static void
swoop_document_init (SwoopDocument *self)
{
  self->scene = swoop_scene_new ();
  self->saved = swoop_scene_ref (self->scene);
  self->history = swoop_history_new (self->scene, HISTORY_BUDGET);
  self->selection = swoop_selection_new ();
}

SwoopDocument *
swoop_document_new (void)
{
  return g_object_new (SWOOP_TYPE_DOCUMENT, NULL);
}

static void
mark_saved (SwoopDocument *self, const SwoopScene *scene, const char *path, const char *checksum)
{
  g_autofree char *old_path = self->path, *old_checksum = self->checksum;

  self->path = g_strdup (path);
  self->checksum = g_strdup (checksum);
  self->file_is_stale = FALSE;
  self->run = NULL;
  set_scene (&self->saved, scene);
}

static void
update_preview (SwoopDocument *self, guint most_taken)
{
  g_autoptr (SwoopPreview) old = self->preview;

  self->preview = swoop_preview_continue (self->scene, old, most_taken);
}

static void
continue_preview (gpointer data)
{
  g_autoptr (SwoopDocument) self = g_object_ref (data);

  self->continuing = 0;
  if (swoop_preview_can_continue (self->preview))
    {
      update_preview (self, MOST_TAKEN);
      g_signal_emit (self, signals[CHANGED], 0);
    }
  /* From now, so that input and painting have their turn however long that took. */
  if (self->continuing == 0 && !swoop_preview_is_complete (self->preview))
    self->continuing = g_timeout_add_once (CONTINUE_MILLISECONDS, continue_preview, self);
}

static void
take_preview (SwoopDocument *self, SwoopPreview *preview)
{
  g_autoptr (SwoopPreview) old = NULL;

  swoop_document_cancel_gesture (self);
  old = self->preview;
  self->preview = preview;
  if (self->continuing == 0 && !swoop_preview_is_complete (preview))
    self->continuing = g_timeout_add_once (CONTINUE_MILLISECONDS, continue_preview, self);
}

void
swoop_document_open (SwoopDocument *self, SwoopPreview *preview, const char *path, const char *checksum)
{
  g_autoptr (SwoopHistory) old = self->history;

  take_preview (self, preview);
  self->history = swoop_history_new (preview->scene, HISTORY_BUDGET);
  mark_saved (self, preview->scene, path, checksum);
  publish (self, preview->scene, NULL);
  g_signal_emit (self, signals[REPLACED], 0);
}

void
swoop_document_replace (SwoopDocument *self, const SwoopScene *scene, const char *path)
{
  g_autofree char *checksum = path ? swoop_checksum_file (path) : NULL;

  swoop_document_open (self, swoop_preview_new (scene, self->preview), path, checksum);
}

void
swoop_document_reload (SwoopDocument *self, SwoopPreview *preview, const char *checksum)
{
  take_preview (self, preview);
  swoop_step_set_selection (get_step (self), self->selection);
  swoop_history_push (self->history, preview->scene, _ ("Reload"));
  mark_saved (self, preview->scene, self->path, checksum);
  publish (self, preview->scene, NULL);
}

void
swoop_document_keep (SwoopDocument *self, const char *checksum)
{
  g_autoptr (SwoopScene) in_no_step = swoop_scene_new ();

  mark_saved (self, in_no_step, self->path, checksum);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
swoop_document_set_file_is_stale (SwoopDocument *self, gboolean file_is_stale)
{
  if (file_is_stale == self->file_is_stale)
    return;
  self->file_is_stale = file_is_stale;
  g_signal_emit (self, signals[CHANGED], 0);
}

const char *
swoop_document_get_checksum (SwoopDocument *self)
{
  return self->checksum;
}

gboolean
swoop_document_save (SwoopDocument *self, const char *path, GError **error)
{
  g_autofree char *checksum = NULL;

  if (!swoop_project_save (get_step (self)->scene, path, error))
    return FALSE;
  checksum = swoop_checksum_file (path);
  mark_saved (self, get_step (self)->scene, path, checksum);
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[SAVED], 0);
  return TRUE;
}

const char *
swoop_document_get_path (SwoopDocument *self)
{
  return self->path;
}

const SwoopScene *
swoop_document_get_saved_scene (SwoopDocument *self)
{
  return self->saved;
}

gboolean
swoop_document_has_edits (SwoopDocument *self)
{
  return get_step (self)->scene != self->saved && !swoop_scene_equal (get_step (self)->scene, self->saved);
}

gboolean
swoop_document_is_modified (SwoopDocument *self)
{
  return swoop_document_has_edits (self) || self->file_is_stale;
}

const SwoopScene *
swoop_document_get_scene (SwoopDocument *self)
{
  return self->scene;
}

const SwoopPreview *
swoop_document_get_preview (SwoopDocument *self)
{
  if (self->preview == NULL || self->preview->scene != self->scene)
    update_preview (self, 0);
  return self->preview;
}

void
swoop_document_reload_art (SwoopDocument *self)
{
  const SwoopPreview *preview = swoop_document_get_preview (self);
  g_autoptr (SwoopArt) backdrop = NULL;
  gboolean stale;

  swoop_art_refresh ();
  backdrop = swoop_art_for_backdrop (self->scene->stage.backdrop.file);
  stale = backdrop != preview->backdrop;
  for (guint i = 0; i < preview->actors->len; i++)
    stale |= swoop_preview_actor_is_stale (swoop_preview_actor (preview, i));
  if (!stale)
    return;
  update_preview (self, 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

const SwoopSelection *
swoop_document_get_selection (SwoopDocument *self)
{
  return self->selection;
}

void
swoop_document_select (SwoopDocument *self, const SwoopSelection *selection)
{
  if (!set_selection (self, selection))
    return;
  self->run = NULL;
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

void
swoop_document_select_item (SwoopDocument *self, SwoopItem item, gboolean toggle)
{
  g_autoptr (SwoopSelection) empty = swoop_selection_new ();
  g_autoptr (SwoopSelection) selection = swoop_selection_toggle (toggle ? self->selection : empty, item);

  swoop_document_select (self, selection);
}

SwoopScene *
swoop_document_edit (SwoopDocument *self)
{
  swoop_document_cancel_gesture (self);
  return swoop_scene_copy (self->scene);
}

/* What the scene becomes with @draft, which was made from @base; NULL if that is invalid. */
static SwoopScene *
accept_draft (SwoopDocument *self, const SwoopScene *draft, const SwoopScene *base, GError **error)
{
  g_autoptr (SwoopScene) accepted = swoop_scene_accept (draft, self->scene, error);

  return accepted ? swoop_keep_lives (accepted, base) : NULL;
}

gboolean
swoop_document_commit_run (SwoopDocument *self, const SwoopScene *draft, const char *label, gconstpointer run)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) accepted = NULL;

  swoop_document_cancel_gesture (self);
  if (swoop_scene_equal (draft, self->scene))
    return TRUE;
  accepted = accept_draft (self, draft, self->scene, &error);
  if (accepted == NULL)
    {
      g_signal_emit (self, signals[REFUSED], 0, error->message);
      return FALSE;
    }
  /* Settling takes back a change to what a move only inherits. */
  if (accepted != draft && swoop_scene_equal (accepted, self->scene))
    return TRUE;
  if (run != NULL && run == self->run)
    self->history->current--;
  else
    swoop_step_set_selection (get_step (self), self->selection);
  swoop_history_push (self->history, accepted, label);
  self->run = run;
  publish (self, accepted, self->selection);
  return TRUE;
}

gboolean
swoop_document_commit (SwoopDocument *self, const SwoopScene *draft, const char *label)
{
  return swoop_document_commit_run (self, draft, label, NULL);
}

void
swoop_document_end_run (SwoopDocument *self)
{
  self->run = NULL;
}

void
swoop_document_begin_gesture (SwoopDocument *self)
{
  swoop_document_cancel_gesture (self);
  swoop_step_set_selection (get_step (self), self->selection);
  self->in_gesture = TRUE;
  self->run = NULL;
}

gboolean
swoop_document_in_gesture (SwoopDocument *self)
{
  return self->in_gesture;
}

SwoopScene *
swoop_document_gesture_draft (SwoopDocument *self)
{
  return swoop_scene_copy (get_step (self)->scene);
}

gboolean
swoop_document_show (SwoopDocument *self, const SwoopScene *draft)
{
  g_autoptr (SwoopScene) accepted = NULL;

  g_return_val_if_fail (self->in_gesture, FALSE);

  accepted = accept_draft (self, draft, get_step (self)->scene, NULL);
  if (accepted == NULL)
    return FALSE;
  publish (self, accepted, self->selection);
  return TRUE;
}

void
swoop_document_end_gesture (SwoopDocument *self, const char *label)
{
  if (!self->in_gesture)
    return;
  self->in_gesture = FALSE;
  if (!swoop_scene_equal (self->scene, get_step (self)->scene))
    swoop_history_push (self->history, self->scene, label);
  publish (self, get_step (self)->scene, self->selection);
}

void
swoop_document_cancel_gesture (SwoopDocument *self)
{
  if (!self->in_gesture)
    return;
  self->in_gesture = FALSE;
  g_signal_emit (self, signals[GESTURE_CANCELLED], 0);
  publish (self, get_step (self)->scene, get_step (self)->selection);
}

const char *
swoop_document_get_undo_label (SwoopDocument *self)
{
  return self->history->current > 0 ? get_step (self)->label : NULL;
}

const char *
swoop_document_get_redo_label (SwoopDocument *self)
{
  const SwoopUndoStep *next = swoop_history_peek (self->history, 1);

  return next ? next->label : NULL;
}

static void
travel (SwoopDocument *self, int offset)
{
  const SwoopUndoStep *target = swoop_history_peek (self->history, offset);

  if (self->in_gesture || target == NULL)
    {
      swoop_document_cancel_gesture (self);
      return;
    }
  if (swoop_history_peek (self->history, 1) == NULL)
    swoop_step_set_selection (get_step (self), self->selection);
  self->history->current += (guint) offset;
  self->run = NULL;
  publish (self, target->scene, target->selection);
}

void
swoop_document_undo (SwoopDocument *self)
{
  travel (self, -1);
}

void
swoop_document_redo (SwoopDocument *self)
{
  travel (self, 1);
}
