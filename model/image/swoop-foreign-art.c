#include "model/image/swoop-foreign-art.h"

#include "model/base/swoop-input.h"

#include <glib/gi18n.h>

#define HEAD_SIZE 4096

static const struct
{
  const char *head;   /* a pattern that the start of such a file matches */
  const char *suffix; /* a pattern for the names that give one away, or NULL */
  const char *explanation;
} kinds[] = {
  { "<plist\\b", NULL,
    N_ ("this is a property list, as for Cocos2d, which Swoop cannot read; export the atlas as JSON, or "
        "choose its "
        "image and set a grid") },
  { "^\\s*(images|animations) \\{", NULL,
    N_ ("this is a Defold atlas, which only lists images; choose one of those, or pack them into a sheet") },
  { "^ASEF", NULL,
    N_ ("this is a set of Adobe colour swatches, and not an Aseprite document; choose an image") },
  { "^(8BPS|gimp xcf )", "\\.(psd|xcf|kra|ora|pxo|piskel|pyxel)$",
    N_ ("this is a paint program’s own document; export it as a PNG sheet, or as an animated GIF or WebP") },
  { "^(BM.{4}\\x00{4}|II\\*\\x00|MM\\x00\\*|DDS |qoif|.KTX |PVR\\x03|.{4}ftypavi[fs])",
    "\\.(bmp|tga|tiff?|dds|ktx2?|pvr|avif)$", N_ ("this kind of image cannot be read; save it as a PNG") },
  { "\"skeleton\"\\s*:|<spriter_data\\b", "\\.(skel|spine|scml)$",
    N_ ("this is a skeleton, as from Spine or Spriter; export its animations as a sheet, or as a GIF") },
};

gboolean
swoop_bytes_begin_like (GBytes *bytes, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 && g_regex_match_full (regex, data, (gssize) MIN (size, HEAD_SIZE), 0, 0, NULL, NULL);
}

const char *
swoop_explain_foreign_art (GBytes *bytes, const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (swoop_bytes_begin_like (bytes, kinds[i].head) ||
        (kinds[i].suffix != NULL &&
         g_regex_match_simple (kinds[i].suffix, path, G_REGEX_RAW | G_REGEX_CASELESS, 0)))
      return _ (kinds[i].explanation);
  return swoop_explain_godot_binary (bytes);
}
