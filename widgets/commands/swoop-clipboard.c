#include "widgets/commands/swoop-clipboard.h"

#include "model/edits/swoop-item-edits.h"
#include "model/project/swoop-project.h"
#include "widgets/commands/swoop-importing.h"
#include "widgets/common/swoop-selected-actors.h"

#include <glib/gi18n.h>

static GdkClipboard *
get_clipboard (void)
{
  return gdk_display_get_clipboard (gdk_display_get_default ());
}

void
swoop_clipboard_copy (const SwoopScene *scene, const SwoopSelection *selection)
{
  g_autoptr (SwoopScene) copied = swoop_copy_items (scene, selection);
  g_autoptr (GBytes) bytes = copied ? swoop_project_serialize (copied) : NULL;
  g_autofree char *text = bytes ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;

  if (text != NULL)
    gdk_clipboard_set_text (get_clipboard (), text);
}

/* Copied moves go to the selected actors, if there are any. */
static SwoopSelection *
paste_into (SwoopScene *draft, const SwoopScene *copied, SwoopDocument *document)
{
  const SwoopScene *scene = swoop_document_get_scene (document);
  g_autoptr (GArray) indices = swoop_list_selected_actors (scene, swoop_document_get_selection (document));
  g_autoptr (GHashTable) served = g_hash_table_new (NULL, NULL);
  g_autoptr (SwoopSelection) moves = swoop_selection_new ();

  for (guint i = 0; i < indices->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (scene, g_array_index (indices, guint, i));
      guint32 id = swoop_actor_get_owner_id (actor);

      if (swoop_scene_is_locked (scene, &actor->info) || !g_hash_table_add (served, GUINT_TO_POINTER (id)))
        continue;
      swoop_paste_moves (draft, copied, id, moves);
      if (moves->items->len == 0)
        break;
    }
  if (moves->items->len == 0)
    return swoop_paste_items (draft, copied, swoop_vec (0, 0));
  return g_steal_pointer (&moves);
}

static void
paste_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SwoopEditor) editor = data;
  SwoopDocument *document = swoop_editor_get_document (editor);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, text ? strlen (text) : 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) copied = swoop_project_parse (bytes, NULL, &error), draft = NULL;
  g_autoptr (SwoopSelection) pasted = NULL;

  if (copied == NULL)
    {
      if (text != NULL && strstr (text, "\"swoop\"") != NULL)
        swoop_editor_notice (editor, _ ("Could not paste: %s"), error->message);
      else if (!swoop_editor_paste_import (editor, bytes))
        swoop_editor_notice (editor, _ ("The clipboard holds no paths or actors"));
      return;
    }
  draft = swoop_document_edit (document);
  pasted = paste_into (draft, copied, document);
  if (swoop_document_commit (document, draft, C_ ("edit", "Paste")))
    swoop_document_select (document, pasted);
}

static void
paste_drawing (GObject *sink, GAsyncResult *result, gpointer data)
{
  g_autoptr (SwoopEditor) editor = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, &error) < 0
                                 ? NULL
                                 : g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));

  if (bytes == NULL)
    swoop_editor_notice (editor, _ ("Could not paste: %s"), error->message);
  else if (!swoop_editor_paste_import (editor, bytes))
    swoop_editor_notice (editor, _ ("The clipboard holds no paths or actors"));
}

static void
read_drawing (GObject *clipboard, GAsyncResult *result, gpointer editor)
{
  g_autoptr (GInputStream) stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();

  if (stream == NULL)
    gdk_clipboard_read_text_async (GDK_CLIPBOARD (clipboard), NULL, paste_text, editor);
  else
    g_output_stream_splice_async (sink, stream,
                                  G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                  G_PRIORITY_DEFAULT, NULL, paste_drawing, editor);
}

/* Inkscape offers SVG as such, while Figma and Illustrator offer it as text. */
void
swoop_clipboard_paste (SwoopEditor *editor)
{
  static const char *drawings[] = { "image/svg+xml", NULL };

  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (get_clipboard ()), drawings[0]))
    gdk_clipboard_read_async (get_clipboard (), drawings, G_PRIORITY_DEFAULT, NULL, read_drawing,
                              g_object_ref (editor));
  else
    gdk_clipboard_read_text_async (get_clipboard (), NULL, paste_text, g_object_ref (editor));
}
