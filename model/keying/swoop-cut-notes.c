#include "model/keying/swoop-cut-notes.h"

#include <glib/gi18n.h>

#define MOST_NAMES 12 /* in one line */

static const char *const texts[SWOOP_N_CUT_NOTES] = {
  /* Translators: in this and the lines that follow, %s is one or more names. The cut is the moment at which
   * time is inserted or removed. */
  [SWOOP_NOTE_MOTION_CUT] = N_ ("Motion or events are cut short, with a jump at the cut: %s"),
  [SWOOP_NOTE_MOVED_TO_CUT] = N_ ("In the removed time, and so moved whole to the cut: %s"),
  [SWOOP_NOTE_REPEATS] = N_ ("Repeating for ever, and so left alone: %s"),
  [SWOOP_NOTE_LOCKED] = N_ ("Locked, and so left alone: %s"),
  [SWOOP_NOTE_INSTANCES_FOLLOW] = N_ ("A hold is now shorter in the instances of these too: %s"),
};

SwoopCutNotes *
swoop_cut_notes_new (void)
{
  SwoopCutNotes *notes = g_new (SwoopCutNotes, 1);

  for (SwoopCutNote note = 0; note < SWOOP_N_CUT_NOTES; note++)
    notes->names[note] = g_ptr_array_new ();
  return notes;
}

void
swoop_cut_notes_free (SwoopCutNotes *notes)
{
  for (SwoopCutNote note = 0; note < SWOOP_N_CUT_NOTES; note++)
    g_ptr_array_unref (notes->names[note]);
  g_free (notes);
}

void
swoop_cut_notes_add (SwoopCutNotes *notes, guint bits, const char *name)
{
  for (SwoopCutNote note = 0; note < SWOOP_N_CUT_NOTES; note++)
    if (bits & SWOOP_NOTE_BIT (note))
      g_ptr_array_add (notes->names[note], (gpointer) name);
}

static char *
list_names (const GPtrArray *names)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint shown = MIN (names->len, MOST_NAMES), more = names->len - shown;

  for (guint i = 0; i < shown; i++)
    {
      if (i > 0)
        g_string_append (list, C_ ("between names", ", "));
      g_string_append_printf (list, C_ ("a name in a list", "“%s”"),
                              (const char *) g_ptr_array_index (names, i));
    }
  if (more == 0)
    return g_strdup (list->str);
  /* Translators: %s is a list of names. */
  return g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", more), list->str, more);
}

char *
swoop_cut_notes_describe (const SwoopCutNotes *notes)
{
  GString *text = g_string_new (NULL);

  for (SwoopCutNote note = 0; note < SWOOP_N_CUT_NOTES; note++)
    if (notes->names[note]->len > 0)
      {
        g_autofree char *names = list_names (notes->names[note]);

        if (text->len > 0)
          g_string_append_c (text, '\n');
        g_string_append_printf (text, _ (texts[note]), names);
      }
  return g_string_free (text, FALSE);
}
