/* An open project: its scene, selection, history and file.
 *
 * An edit asks for a draft, changes it and commits it:
 *
 *   g_autoptr (SwoopScene) draft = swoop_document_edit (document);
 *   swoop_scene_touch_actor (draft, id)->speed = 120;
 *   swoop_document_commit (document, draft, label);
 *
 * A drag is a gesture: on each motion it takes a fresh draft of the scene as it was at the start, applies the
 * whole drag so far, and shows that. Ending the gesture makes one undo step.
 *
 * Signals:
 *   "changed"            the scene, the file, what can be undone, or which actors are pending
 *   "selection-changed"
 *   "gesture-cancelled"  by Escape, undo or another edit: its owner must forget it
 *   "refused" (char *)   an edit was dropped because it would make the project invalid
 *   "replaced"           another project was loaded
 *   "saved"
 */
#pragma once

#include "model/preview/swoop-preview.h"
#include "model/scene/swoop-selection.h"

#include <glib-object.h>

#define SWOOP_TYPE_DOCUMENT (swoop_document_get_type ())
G_DECLARE_FINAL_TYPE (SwoopDocument, swoop_document, SWOOP, DOCUMENT, GObject)

SwoopDocument *swoop_document_new (void);

/* Starts over with a valid @scene, unmodified and with no history. @path is NULL for an untitled project. */
void swoop_document_replace (SwoopDocument *self, const SwoopScene *scene, const char *path);
gboolean swoop_document_save (SwoopDocument *self, const char *path, GError **error);
const char *swoop_document_get_path (SwoopDocument *self);
const SwoopScene *swoop_document_get_saved_scene (SwoopDocument *self);
gboolean swoop_document_is_modified (SwoopDocument *self);

/* Like swoop_document_replace(), with the scene of @preview, which it takes over. @checksum is the file's. */
void swoop_document_open (SwoopDocument *self, SwoopPreview *preview, const char *path, const char *checksum);

/* The file's checksum as it was last read, written or kept against; NULL without one. */
const char *swoop_document_get_checksum (SwoopDocument *self);

/* The two answers to a file that has changed. The first takes over @preview, as an undo step; the second
 * makes all of the history count as edits. */
void swoop_document_reload (SwoopDocument *self, SwoopPreview *preview, const char *checksum);
void swoop_document_keep (SwoopDocument *self, const char *checksum);

/* While its file no longer holds what was saved, a document is modified although it may have no edits. */
void swoop_document_set_file_is_stale (SwoopDocument *self, gboolean file_is_stale);
gboolean swoop_document_has_edits (SwoopDocument *self);

/* What is shown, which is always valid. These are lent until the next change. */
const SwoopScene *swoop_document_get_scene (SwoopDocument *self);
const SwoopPreview *swoop_document_get_preview (SwoopDocument *self);
const SwoopSelection *swoop_document_get_selection (SwoopDocument *self);

/* Reads again the sprites and the backdrop, if they have changed on disk. That is no edit, but it does emit
 * "changed". */
void swoop_document_reload_art (SwoopDocument *self);

/* NULL selects nothing. Items that the scene does not have are left out. */
void swoop_document_select (SwoopDocument *self, const SwoopSelection *selection);

/* Selects only @item, or with @toggle adds it to the selection or takes it out. */
void swoop_document_select_item (SwoopDocument *self, SwoopItem item, gboolean toggle);

/* A new draft. Cancels any gesture. */
SwoopScene *swoop_document_edit (SwoopDocument *self);

/* Makes @draft the scene, as one undo step unless it changes nothing. Returns FALSE if it was refused. */
gboolean swoop_document_commit (SwoopDocument *self, const SwoopScene *draft, const char *label);

/* The same, but a run of commits with one @run makes a single step, as for a held key or spin button. The run
 * ends at any other edit, a change of selection, a save, or swoop_document_end_run(). */
gboolean swoop_document_commit_run (SwoopDocument *self, const SwoopScene *draft, const char *label,
                                    gconstpointer run);
void swoop_document_end_run (SwoopDocument *self);

void swoop_document_begin_gesture (SwoopDocument *self);
gboolean swoop_document_in_gesture (SwoopDocument *self);
SwoopScene *swoop_document_gesture_draft (SwoopDocument *self);

/* Shows @draft if it is valid; otherwise the gesture stays where it last was, and this returns FALSE. */
gboolean swoop_document_show (SwoopDocument *self, const SwoopScene *draft);

/* These do nothing outside a gesture. */
void swoop_document_end_gesture (SwoopDocument *self, const char *label);
void swoop_document_cancel_gesture (SwoopDocument *self);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *swoop_document_get_undo_label (SwoopDocument *self);
const char *swoop_document_get_redo_label (SwoopDocument *self);

/* During a gesture, these only cancel it. */
void swoop_document_undo (SwoopDocument *self);
void swoop_document_redo (SwoopDocument *self);
