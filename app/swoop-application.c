#include "config.h"

#include "app/swoop-application.h"

#include "app/common/swoop-dialogs.h"
#include "app/common/swoop-quick-start.h"
#include "app/common/swoop-settings.h"
#include "app/common/swoop-styles.h"
#include "app/common/swoop-workarounds.h"
#include "app/files/swoop-examples.h"
#include "app/files/swoop-recovery.h"
#include "app/help/swoop-manual-window.h"
#include "app/window/swoop-play-window.h"
#include "app/window/swoop-preferences.h"
#include "app/window/swoop-window.h"
#include "model/document/swoop-project-name.h"
#include "model/export/swoop-target.h"
#include "model/import/swoop-import-sprite.h"
#include "model/import/swoop-import.h"
#include "model/project/swoop-project.h"

#include <glib/gi18n.h>

struct _SwoopApplication
{
  AdwApplication parent_instance;

  SwoopPreview *to_play; /* for --play, until it is shown */
  char *play_title;
};

G_DEFINE_FINAL_TYPE (SwoopApplication, swoop_application, ADW_TYPE_APPLICATION)

static SwoopWindow *
present_window (gpointer application)
{
  SwoopWindow *window = swoop_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static SwoopProjectFiles *
add_window (GtkWindow *beside)
{
  return swoop_window_get_files (present_window (gtk_window_get_application (beside)));
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (present_window (application)), "file.new", NULL);
}

/* Each window asks about its own unsaved work, and the application ends with the last. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  swoop_show_preferences (gtk_application_get_active_window (application));
}

static void
show_manual (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  swoop_show_manual (application, SWOOP_MANUAL_CONTENTS);
}

static void
show_tutorial (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  swoop_show_manual (application, SWOOP_MANUAL_TUTORIAL);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name", _ ("Swoop"),
                         "application-icon", APP_ID, "version", PACKAGE_VERSION, "comments",
                         _ ("Draw how things move, and get the same motion in your game."), "license-type",
                         GTK_LICENSE_GPL_3_0, NULL);
}

static void
swoop_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "new-window", new_window },        { "quit", quit },
                                          { "preferences", show_preferences }, { "manual", show_manual },
                                          { "tutorial", show_tutorial },       { "about", show_about } };

  swoop_quick_start (application);
  G_APPLICATION_CLASS (swoop_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  g_set_application_name (_ ("Swoop"));
  gtk_window_set_default_icon_name (APP_ID);
  swoop_load_styles ();
  swoop_follow_style_setting ();
  swoop_install_workarounds ();
}

/* Before the display is opened, so that a bad file is reported as a command-line tool would report it. */
static int
swoop_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  SwoopApplication *self = SWOOP_APPLICATION (application);
  g_autoptr (SwoopScene) scene = NULL;
  g_autoptr (GError) error = NULL;
  const char *path;

  if (!g_variant_dict_lookup (options, "play", "^&ay", &path))
    return -1;
  scene = swoop_project_load (path, NULL, &error);
  if (scene == NULL)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  self->to_play = swoop_preview_new (scene, NULL);
  self->play_title = g_filename_display_basename (path);
  /* An editor that is already running would not hear of the option. */
  g_application_set_flags (application, g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  return -1;
}

static gboolean
play_if_asked (SwoopApplication *self)
{
  g_autoptr (SwoopPreview) preview = g_steal_pointer (&self->to_play);
  g_autofree char *title = g_steal_pointer (&self->play_title);

  if (preview != NULL)
    swoop_play_window_open (GTK_APPLICATION (self), preview, title);
  return preview != NULL;
}

static void
start (SwoopWindow *window)
{
  g_autofree char *wish = g_settings_get_string (swoop_get_settings (), "start-with");
  g_auto (GStrv) recent = swoop_list_recent_files ();

  if (g_str_equal (wish, "empty"))
    gtk_widget_activate_action (GTK_WIDGET (window), "file.new", NULL);
  else if (g_str_equal (wish, "last") && recent[0] != NULL)
    swoop_window_open (window, recent[0]);
  else
    {
      swoop_example_open (&swoop_examples[0], swoop_window_get_files (window));
      gtk_widget_activate_action (GTK_WIDGET (window), "welcome.show", NULL);
    }
}

static void
swoop_application_activate (GApplication *application)
{
  SwoopWindow *window;

  if (play_if_asked (SWOOP_APPLICATION (application)))
    return;
  window = swoop_window_new (GTK_APPLICATION (application));
  start (window);
  gtk_window_present (GTK_WINDOW (window));
  swoop_offer_recovery (swoop_window_get_files (window), add_window);
}

static void
swoop_application_open (GApplication *application, GFile **files, int count, const char *hint)
{
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_file_get_parse_name (files[i]);
      SwoopWindow *window = present_window (application);
      const char *path = g_file_peek_path (files[i]);

      if (path != NULL && !swoop_has_suffix (path, SWOOP_PROJECT_SUFFIX) && swoop_is_sprite_file (path))
        gtk_widget_activate_action (GTK_WIDGET (window), "sprite.add-file", "^ay", path);
      else if (path != NULL && swoop_is_for_import (path))
        gtk_widget_activate_action (GTK_WIDGET (window), "import.dropped", "^ay", path);
      else
        swoop_window_open (window, path ? path : name);
      if (i == count - 1)
        swoop_offer_recovery (swoop_window_get_files (window), add_window);
    }
  play_if_asked (SWOOP_APPLICATION (application));
}

static void
swoop_application_class_init (SwoopApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->handle_local_options = swoop_application_handle_local_options;
  G_APPLICATION_CLASS (klass)->startup = swoop_application_startup;
  G_APPLICATION_CLASS (klass)->activate = swoop_application_activate;
  G_APPLICATION_CLASS (klass)->open = swoop_application_open;
}

static void
swoop_application_init (SwoopApplication *self)
{
  swoop_quick_start_prepare ();
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "play", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME,
                                 _ ("Play a project full screen, without the editor"), _ ("FILE"));
}

SwoopApplication *
swoop_application_new (GApplicationFlags flags)
{
  return g_object_new (SWOOP_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
