/* What inserting or removing time has to tell: the items that it left alone, or could not simply move and
 * pause. */
#pragma once

#include <glib.h>

/* The gravest come first. */
typedef enum
{
  SWOOP_NOTE_MOTION_CUT,
  SWOOP_NOTE_MOVED_TO_CUT,
  SWOOP_NOTE_REPEATS,
  SWOOP_NOTE_LOCKED,
  SWOOP_NOTE_INSTANCES_FOLLOW,
  SWOOP_N_CUT_NOTES
} SwoopCutNote;

#define SWOOP_NOTE_BIT(note) (1u << (note))

typedef struct
{
  GPtrArray *names[SWOOP_N_CUT_NOTES]; /* interned */
} SwoopCutNotes;

SwoopCutNotes *swoop_cut_notes_new (void);
void swoop_cut_notes_free (SwoopCutNotes *notes);

/* Lists the item @name under each note in @bits, a set of SWOOP_NOTE_BIT(). */
void swoop_cut_notes_add (SwoopCutNotes *notes, guint bits, const char *name);

/* A line of plain text for each note that has names. Empty if there are none. */
char *swoop_cut_notes_describe (const SwoopCutNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopCutNotes, swoop_cut_notes_free)
