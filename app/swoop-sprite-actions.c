#include "swoop-sprite-actions.h"

#include "art/swoop-art.h"
#include "edits/swoop-look-edits.h"
#include "inspector/swoop-inspector.h"
#include "swoop-compat.h"

#include <glib/gi18n.h>

static const char *const other_suffixes[] = { "jpg", "jpeg", "webp", "svg", "svgz", "json", NULL };

static SwoopEditor *
get_editor (gpointer window)
{
  return swoop_window_get_editor (SWOOP_WINDOW (window));
}

/* NULL if nothing was chosen, or once it has said why the file will not do. */
static const char *
accept_file (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  const char *file = path ? swoop_pick_sprite_file (path, &error) : NULL;

  if (error != NULL)
    swoop_show_message (window, _ ("Could Not Use the Sprite"), error->message);
  return file;
}

static void
change_sprite (GtkWindow *window, const char *path)
{
  const char *file = accept_file (window, path);
  SwoopDocument *document = swoop_editor_get_document (get_editor (window));
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  const SwoopActor *active = swoop_editor_get_active_actor (get_editor (window));
  g_autoptr (SwoopArt) old = active ? swoop_art_for_look (&active->look) : NULL;

  if (file == NULL || active == NULL)
    return;
  if (old != NULL && old->missing)
    swoop_relink_sprites (draft, active->look.sprite.file, file);
  else
    for (guint i = 0; i < draft->actors->len; i++)
      {
        const SwoopLabel *label = &swoop_scene_actor (draft, i)->label;

        if (!label->locked && (label->id == active->label.id ||
                               swoop_selection_has (swoop_document_get_selection (document), label->id)))
          swoop_actor_set_sprite (swoop_scene_touch_actor (draft, label->id), file);
      }
  if (swoop_document_commit (document, draft, _ ("Change Sprite")))
    gtk_widget_activate_action (GTK_WIDGET (window), "sprite.inspect", NULL);
}

static void
add_prop (GtkWindow *window, const char *path)
{
  const char *file = accept_file (window, path);
  SwoopDocument *document = swoop_editor_get_document (get_editor (window));
  g_autoptr (SwoopScene) draft = swoop_document_edit (document);
  SwoopVec middle = { round (draft->stage.width / 2), round (draft->stage.height / 2) };
  guint32 id = file ? swoop_add_prop (draft, file, middle) : 0;

  if (id == 0 || !swoop_document_commit (document, draft, _ ("Add Prop")))
    return;
  swoop_document_select_item (document, swoop_item (SWOOP_ITEM_ACTOR, id, id), FALSE);
  gtk_widget_activate_action (GTK_WIDGET (window), "sprite.inspect", NULL);
}

static void
ask_for_file (gpointer window, SwoopFileChosen chosen)
{
  const SwoopActor *actor;
  const char *near;

  swoop_window_finish_typing (window);
  actor = swoop_editor_get_active_actor (get_editor (window));
  near = actor ? actor->look.sprite.file : NULL;
  if (near == NULL || !g_file_test (near, G_FILE_TEST_EXISTS))
    near = swoop_document_get_path (swoop_editor_get_document (get_editor (window)));
  swoop_choose_file_async (window,
                           &(SwoopFileRequest){ _ ("Choose a Sprite"), _ ("Images and Sprite Sheets"), "png",
                                                near, .other_suffixes = other_suffixes },
                           chosen);
}

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_file (window, change_sprite);
}

static void
add (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_file (window, add_prop);
}

static void
inspect (GSimpleAction *action, GVariant *parameter, gpointer inspector)
{
  swoop_inspector_show_look (inspector);
}

static void
enable_choosing (GSimpleAction *action)
{
  const SwoopActor *actor = swoop_editor_get_active_actor (g_object_get_data (G_OBJECT (action), "editor"));

  g_simple_action_set_enabled (action, actor != NULL && !actor->label.locked);
}

void
swoop_install_sprite_actions (SwoopWindow *window, GtkWidget *inspector)
{
  static const GActionEntry entries[] = { { "choose", choose }, { "add", add } };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  SwoopDocument *document = swoop_editor_get_document (get_editor (window));
  gpointer choosing;

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), window);
  g_action_map_add_action_entries (G_ACTION_MAP (group), &(GActionEntry){ "inspect", inspect }, 1, inspector);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "sprite", G_ACTION_GROUP (group));
  choosing = g_action_map_lookup_action (G_ACTION_MAP (group), "choose");
  g_object_set_data (choosing, "editor", get_editor (window));
  g_signal_connect_object (document, "changed", G_CALLBACK (enable_choosing), choosing, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (enable_choosing), choosing,
                           G_CONNECT_SWAPPED);
  enable_choosing (choosing);
}
