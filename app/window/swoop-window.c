#include "app/window/swoop-window.h"

#include "app/common/swoop-settings.h"
#include "app/export/swoop-export-dialog.h"
#include "app/export/swoop-export-status.h"
#include "app/export/swoop-runtime-actions.h"
#include "app/files/swoop-import-actions.h"
#include "app/files/swoop-sprite-actions.h"
#include "app/help/swoop-command-chooser.h"
#include "app/window/swoop-emitter-dialog.h"
#include "app/window/swoop-pane-focus.h"
#include "app/window/swoop-play-window.h"
#include "app/window/swoop-shortcuts.h"
#include "app/window/swoop-time-dialog.h"
#include "app/window/swoop-welcome.h"
#include "app/window/swoop-window-state.h"
#include "model/document/swoop-project-name.h"
#include "widgets/canvas/swoop-canvas-pane.h"
#include "widgets/commands/swoop-edit-actions.h"
#include "widgets/commands/swoop-group-menu.h"
#include "widgets/commands/swoop-play-actions.h"
#include "widgets/commands/swoop-relation-menu.h"
#include "widgets/common/swoop-menu-focus.h"
#include "widgets/inspector/swoop-inspector.h"
#include "widgets/outliner/swoop-outliner.h"
#include "widgets/timeline/swoop-timeline.h"

#include <glib/gi18n.h>

struct _SwoopWindow
{
  AdwApplicationWindow parent_instance;

  SwoopEditor *editor;
  SwoopProjectFiles *files;
  SwoopExports *exports;
  SwoopExportHabits *export_habits;
  SwoopWindowState *state;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  AdwBin *outliner_slot, *canvas_slot, *inspector_slot, *welcome_slot, *timeline_slot, *export_slot;
  GtkStack *side;
  GMenu *main_menu, *runtimes_menu, *groups_menu;
  GtkWidget *undo_button, *redo_button;
  GtkMenuButton *main_menu_button;
  GtkLabel *hint;
  SwoopOpenBar *open_bar;
};

G_DEFINE_FINAL_TYPE (SwoopWindow, swoop_window, ADW_TYPE_APPLICATION_WINDOW)

static SwoopDocument *
get_document (gpointer self)
{
  return swoop_editor_get_document (SWOOP_WINDOW (self)->editor);
}

static void
undo (GtkWidget *self, const char *action, GVariant *parameter)
{
  swoop_editor_finish_typing (SWOOP_WINDOW (self)->editor);
  swoop_document_undo (get_document (self));
}

static void
redo (GtkWidget *self, const char *action, GVariant *parameter)
{
  swoop_editor_finish_typing (SWOOP_WINDOW (self)->editor);
  swoop_document_redo (get_document (self));
}

static void
play_full_screen (GtkWidget *self, const char *action, GVariant *parameter)
{
  swoop_editor_finish_typing (SWOOP_WINDOW (self)->editor);
  swoop_play_window_open_over (GTK_WINDOW (self), SWOOP_WINDOW (self)->editor);
}

static void
show_export_dialog (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopWindow *self = SWOOP_WINDOW (widget);

  swoop_editor_finish_typing (self->editor);
  swoop_show_export_dialog (GTK_WINDOW (self), self->editor, self->exports, self->export_habits);
}

GPtrArray *
swoop_window_list_commands (SwoopWindow *self)
{
  GPtrArray *commands = swoop_command_list_new ();
  g_autoptr (GMenuModel) canvas_menu =
      swoop_canvas_pane_dup_commands (SWOOP_CANVAS_PANE (adw_bin_get_child (self->canvas_slot)));
  g_autoptr (GMenuModel) relations = swoop_relation_commands_new (self->editor);

  swoop_command_list_add_menu (commands, G_MENU_MODEL (self->main_menu));
  swoop_command_list_add_menu (commands, canvas_menu);
  swoop_command_list_add_menu (commands, relations);
  swoop_command_list_add_tools (commands);
  swoop_command_list_add_shortcuts (commands, swoop_window_shortcuts);
  swoop_command_list_add_shortcuts (commands, swoop_captured_shortcuts);
  return commands;
}

static void
find_command (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopWindow *self = SWOOP_WINDOW (widget);
  g_autoptr (GPtrArray) commands = swoop_window_list_commands (self);

  swoop_editor_finish_typing (self->editor);
  swoop_choose_command (GTK_WIDGET (self->canvas_slot), commands);
}

/* Setting one asks the display where the pointer is, which is too slow for each frame of a drag. */
static void
update_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

static void
update_history (SwoopWindow *self)
{
  SwoopDocument *document = get_document (self);
  const char *undo_label = swoop_document_get_undo_label (document),
             *redo_label = swoop_document_get_redo_label (document);
  /* Translators: %s is an edit, such as "Move Node". */
  g_autofree char *undo_tip =
      undo_label ? g_strdup_printf (_ ("Undo %s"), undo_label) : g_strdup (_ ("Undo"));
  /* Translators: %s is an edit, such as "Move Node". */
  g_autofree char *redo_tip =
      redo_label ? g_strdup_printf (_ ("Redo %s"), redo_label) : g_strdup (_ ("Redo"));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.undo",
                                 undo_label != NULL || swoop_document_in_gesture (document));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.redo", redo_label != NULL);
  update_tooltip (self->undo_button, undo_tip);
  update_tooltip (self->redo_button, redo_tip);
}

static void
show_notice (SwoopWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts, adw_toast_new (markup));
}

static void
update_title (SwoopWindow *self)
{
  SwoopDocument *document = get_document (self);
  const char *path = swoop_document_get_path (document);
  g_autofree char *name = swoop_dup_project_name (document),
                  *title = g_strconcat (swoop_document_is_modified (document) ? "• " : "", name, NULL);
  g_autofree char *folder = path ? g_path_get_dirname (path) : g_strdup (""),
                  *shown_folder = g_filename_display_name (folder);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, shown_folder);
}

static void
focus_canvas (SwoopWindow *self)
{
  gtk_widget_grab_focus (adw_bin_get_child (self->canvas_slot));
}

static void
finish_typing (SwoopWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus))
    focus_canvas (self);
}

static void
show_welcome (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SwoopWindow *self = SWOOP_WINDOW (widget);

  if (adw_bin_get_child (self->welcome_slot) == NULL)
    adw_bin_set_child (self->welcome_slot, swoop_welcome_new (self->files));
  gtk_stack_set_visible_child (self->side, GTK_WIDGET (self->welcome_slot));
}

static void
hide_welcome (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_stack_set_visible_child (SWOOP_WINDOW (widget)->side,
                               GTK_WIDGET (SWOOP_WINDOW (widget)->inspector_slot));
}

/* The welcome stays while people go from one example to another, and leaves when they begin to work. */
static void
make_way_for_work (SwoopWindow *self)
{
  SwoopDocument *document = get_document (self);

  if (swoop_document_get_selection (document)->items->len > 0)
    hide_welcome (GTK_WIDGET (self), NULL, NULL);
}

static void
make_way_for_project (SwoopWindow *self)
{
  SwoopDocument *document = get_document (self);

  if (swoop_document_get_path (document) != NULL || swoop_document_get_scene (document)->actors->len == 0)
    hide_welcome (GTK_WIDGET (self), NULL, NULL);
}

static void
swoop_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SWOOP_TYPE_WINDOW);
  G_OBJECT_CLASS (swoop_window_parent_class)->dispose (object);
}

static void
swoop_window_finalize (GObject *object)
{
  SwoopWindow *self = SWOOP_WINDOW (object);

  swoop_window_state_free (self->state);
  g_free (self->export_habits);
  g_object_unref (self->files);
  g_object_unref (self->exports);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (swoop_window_parent_class)->finalize (object);
}

static void
swoop_window_class_init (SwoopWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = swoop_window_finalize;
  g_type_ensure (SWOOP_TYPE_OPEN_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, outliner_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, canvas_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, inspector_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, welcome_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, side);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, runtimes_menu);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, groups_menu);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, timeline_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, export_slot);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, hint);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, open_bar);
  gtk_widget_class_bind_template_child (widget_class, SwoopWindow, main_menu_button);
  gtk_widget_class_install_action (widget_class, "history.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "history.redo", NULL, redo);
  gtk_widget_class_install_action (widget_class, "file.export", NULL, show_export_dialog);
  gtk_widget_class_install_action (widget_class, "command.find", NULL, find_command);
  gtk_widget_class_install_action (widget_class, "welcome.show", NULL, show_welcome);
  gtk_widget_class_install_action (widget_class, "welcome.hide", NULL, hide_welcome);
  gtk_widget_class_install_action (widget_class, "scene.play", NULL, play_full_screen);
}

static void
swoop_window_init (SwoopWindow *self)
{
  self->editor = swoop_editor_new ();
  self->exports = swoop_exports_new (GTK_WINDOW (self), get_document (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->export_habits = swoop_export_habits_new ();
  self->files = swoop_project_files_new (GTK_WINDOW (self), self->editor, self->open_bar);
  swoop_install_runtime_actions (GTK_WINDOW (self), self->editor, self->runtimes_menu);
  swoop_install_import_actions (GTK_WINDOW (self), self->editor);
  swoop_install_emitter_actions (GTK_WINDOW (self), self->editor);
  swoop_install_time_actions (GTK_WINDOW (self), self->editor, self->toasts);
  swoop_install_edit_actions (GTK_WIDGET (self), self->editor);
  swoop_fill_group_menu (self->groups_menu, SWOOP_GROUP_MENU_MAIN);
  swoop_install_shortcuts (GTK_WIDGET (self));
  swoop_install_pane_focus (GTK_WIDGET (self),
                            (GtkWidget *[]){ GTK_WIDGET (self->outliner_slot), GTK_WIDGET (self->canvas_slot),
                                             GTK_WIDGET (self->inspector_slot),
                                             GTK_WIDGET (self->welcome_slot),
                                             GTK_WIDGET (self->timeline_slot), NULL },
                            GTK_WIDGET (self->inspector_slot));
  swoop_install_play_actions (GTK_WIDGET (self), swoop_editor_get_playback (self->editor));
  adw_bin_set_child (self->outliner_slot, swoop_outliner_new (self->editor));
  adw_bin_set_child (self->canvas_slot, swoop_canvas_pane_new (self->editor, GTK_WIDGET (self)));
  adw_bin_set_child (self->inspector_slot, swoop_inspector_new (self->editor));
  adw_bin_set_child (self->timeline_slot, swoop_timeline_new (self->editor, GTK_WIDGET (self)));
  adw_bin_set_child (self->export_slot,
                     swoop_export_status_new (swoop_exports_get_queue (self->exports), self->toasts));
  swoop_install_sprite_actions (GTK_WINDOW (self), self->editor, adw_bin_get_child (self->inspector_slot));

  self->state = swoop_window_state_new (GTK_WINDOW (self), self->editor);
  swoop_window_state_add_pane (self->state, GTK_WIDGET (self->outliner_slot), "list-width");
  swoop_window_state_add_pane (self->state, GTK_WIDGET (self->side), "inspector-width");
  swoop_window_state_add_pane (self->state, GTK_WIDGET (self->timeline_slot), "timeline-height");
  g_settings_bind (swoop_get_settings (), "hints", self->hint, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_object (get_document (self), "selection-changed", G_CALLBACK (make_way_for_work), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_document (self), "replaced", G_CALLBACK (make_way_for_project), self,
                           G_CONNECT_SWAPPED);

  focus_canvas (self);
  swoop_offer_menu (self->main_menu_button, G_MENU_MODEL (self->main_menu),
                    adw_bin_get_child (self->canvas_slot));

  g_object_bind_property (self->editor, "hint", self->hint, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->editor, "finish-typing", G_CALLBACK (finish_typing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "focus-canvas", G_CALLBACK (focus_canvas), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_document (self), "changed", G_CALLBACK (update_history), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_document (self), "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  update_history (self);
  update_title (self);
}

SwoopWindow *
swoop_window_new (GtkApplication *application)
{
  return g_object_new (SWOOP_TYPE_WINDOW, "application", application, NULL);
}

SwoopEditor *
swoop_window_get_editor (SwoopWindow *self)
{
  return self->editor;
}

SwoopExports *
swoop_window_get_exports (SwoopWindow *self)
{
  return self->exports;
}

SwoopProjectFiles *
swoop_window_get_files (SwoopWindow *self)
{
  return self->files;
}

SwoopOpenBar *
swoop_window_get_open_bar (SwoopWindow *self)
{
  return self->open_bar;
}

void
swoop_window_open (SwoopWindow *self, const char *path)
{
  swoop_project_files_open (self->files, path);
}
