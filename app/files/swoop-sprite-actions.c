#include "app/files/swoop-sprite-actions.h"

#include "app/common/swoop-dialogs.h"
#include "app/common/swoop-window-actions.h"
#include "model/art/swoop-art.h"
#include "model/art/swoop-sprite-formats.h"
#include "model/edits/swoop-look-edits.h"
#include "model/scene/swoop-moves.h"
#include "widgets/common/swoop-editor-spaces.h"
#include "widgets/common/swoop-selected-actors.h"
#include "widgets/inspector/swoop-inspector.h"

#include <glib/gi18n.h>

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

/* A move stands for its actor, and locked actors are left out. */
static GPtrArray *
list_actors (SwoopDocument *document)
{
  const SwoopScene *scene = swoop_document_get_scene (document);
  g_autoptr (GArray) indices = swoop_list_selected_actors (scene, swoop_document_get_selection (document));
  GPtrArray *actors = g_ptr_array_new ();

  for (guint i = 0; i < indices->len; i++)
    {
      const SwoopActor *actor =
          swoop_scene_find_owner (scene, swoop_scene_actor (scene, g_array_index (indices, guint, i)));

      if (!swoop_scene_is_locked (scene, &actor->info) && !g_ptr_array_find (actors, actor, NULL))
        g_ptr_array_add (actors, (gpointer) actor);
    }
  return actors;
}

/* The file of the first of @actors whose sprite is missing, or NULL. */
static const char *
find_lost_file (const GPtrArray *actors)
{
  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors, i);
      g_autoptr (SwoopArt) art = swoop_art_for_look (&actor->look);

      if (art != NULL && art->missing)
        return actor->look.sprite.file;
    }
  return NULL;
}

static void
commit_change (SwoopWindowActions *self, SwoopScene *draft)
{
  if (swoop_document_commit (self->document, draft, _ ("Change Sprite")))
    gtk_widget_activate_action (GTK_WIDGET (self->window), "sprite.inspect", NULL);
}

static void
change_sprite (gpointer data, const char *path)
{
  SwoopWindowActions *self = data;
  const char *file = accept_file (self->window, path);
  g_autoptr (SwoopScene) draft = swoop_document_edit (self->document);
  g_autoptr (GPtrArray) actors = list_actors (self->document);

  if (file == NULL)
    return;
  for (guint i = 0; i < actors->len; i++)
    {
      const SwoopActor *actor = g_ptr_array_index (actors, i);

      swoop_actor_set_sprite (swoop_scene_touch_actor (draft, actor->info.id), file);
    }
  commit_change (self, draft);
}

static void
find_sprite (gpointer data, const char *path)
{
  SwoopWindowActions *self = data;
  const char *file = accept_file (self->window, path);
  g_autoptr (SwoopScene) draft = swoop_document_edit (self->document);
  g_autoptr (GPtrArray) actors = list_actors (self->document);
  const char *lost = find_lost_file (actors);

  if (file == NULL || lost == NULL)
    return;
  swoop_relink_sprites (draft, lost, file);
  commit_change (self, draft);
}

static void
add_prop (gpointer data, const char *path)
{
  SwoopWindowActions *self = data;
  const char *file = accept_file (self->window, path);
  g_autoptr (SwoopScene) draft = swoop_document_edit (self->document);
  guint32 id = file ? swoop_add_prop (draft, file, swoop_editor_get_new_position (self->editor)) : 0;

  if (id == 0 || !swoop_document_commit (self->document, draft, _ ("Add Prop")))
    return;
  swoop_document_select_item (self->document, swoop_item (SWOOP_ITEM_ACTOR, id, id), FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self->window), "sprite.inspect", NULL);
}

static void
ask_for_file (SwoopWindowActions *self, SwoopFileChosen chosen)
{
  const SwoopActor *actor;
  const char *near;

  swoop_editor_finish_typing (self->editor);
  actor = swoop_editor_get_active_actor (self->editor);
  near = actor ? actor->look.sprite.file : NULL;
  if (near == NULL || !g_file_test (near, G_FILE_TEST_EXISTS))
    near = swoop_document_get_path (self->document);
  swoop_choose_file_async (self->window,
                           &(SwoopFileRequest){ _ ("Choose a Sprite"), _ ("Images and Sprite Sheets"), "png",
                                                near, .other_suffixes = swoop_get_sprite_suffixes () },
                           chosen, self);
}

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopWindowActions *self = data;
  g_autoptr (GPtrArray) actors = list_actors (self->document);

  if (actors->len == 1 && find_lost_file (actors) != NULL)
    ask_for_file (self, find_sprite);
  else
    ask_for_file (self, change_sprite);
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ask_for_file (data, find_sprite);
}

static void
add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ask_for_file (data, add_prop);
}

static void
add_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  add_prop (data, g_variant_get_bytestring (parameter));
}

static void
inspect (GSimpleAction *action, GVariant *parameter, gpointer inspector)
{
  swoop_inspector_show_look (inspector);
}

static void
enable_choosing (GSimpleAction *action, SwoopDocument *document)
{
  g_autoptr (GPtrArray) actors = list_actors (document);

  g_simple_action_set_enabled (action, actors->len > 0);
}

void
swoop_install_sprite_actions (GtkWindow *window, SwoopEditor *editor, GtkWidget *inspector)
{
  static const GActionEntry entries[] = {
    { "choose", choose }, { "find", find }, { "add", add }, { "add-file", add_file, "ay" }
  };
  SwoopWindowActions *self =
      swoop_install_window_actions (window, editor, "sprite", entries, G_N_ELEMENTS (entries));
  gpointer choosing = g_action_map_lookup_action (G_ACTION_MAP (self), "choose");

  g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry){ "inspect", inspect }, 1, inspector);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (enable_choosing), choosing,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "selection-changed", G_CALLBACK (enable_choosing), choosing,
                           G_CONNECT_SWAPPED);
  enable_choosing (choosing, self->document);
}
