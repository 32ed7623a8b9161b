/* Aseprite's own document, whose tags are the clips. */
#include "model/art/swoop-ase-document.h"
#include "model/art/swoop-sprite-formats.h"

#include <glib/gi18n.h>

static gboolean
read_aseprite (SwoopAtlas *atlas, const SwoopSpriteSource *source, GError **error)
{
  g_autoptr (SwoopAseDocument) document = swoop_ase_document_parse (source->bytes, error);

  if (document == NULL || !swoop_ase_document_paint (document, atlas, error))
    return FALSE;
  if (!document->has_square_pixels)
    swoop_atlas_warn (atlas, _ ("its pixel aspect ratio is not 1:1, and its pixels are drawn square"));
  for (guint i = 0; i < document->tags->len; i++)
    {
      const SwoopSheetClip *tag = &g_array_index (document->tags, SwoopSheetClip, i);

      if (MAX (tag->from, tag->to) < atlas->frames->len)
        g_array_append_vals (atlas->clips, tag, 1);
      else
        swoop_atlas_leave_out (atlas, tag->name);
    }
  return TRUE;
}

const SwoopSpriteFormat swoop_aseprite_sheet = {
  "aseprite", { "aseprite", "ase" }, swoop_is_ase_document, read_aseprite
};
