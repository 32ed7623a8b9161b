#include "app/window/swoop-time-dialog.h"

#include "app/common/swoop-dialogs.h"
#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/keying/swoop-time-cut.h"
#include "model/text/swoop-typed-number.h"
#include "widgets/common/swoop-action-groups.h"
#include "widgets/common/swoop-selected-actors.h"

#include <glib/gi18n.h>

#define LEAST_LENGTH 0.001
#define CHARACTERS_READ_A_SECOND 12

#define SWOOP_TYPE_TIME_ACTIONS (swoop_time_actions_get_type ())
G_DECLARE_FINAL_TYPE (SwoopTimeActions, swoop_time_actions, SWOOP, TIME_ACTIONS, GSimpleActionGroup)

/* The window owns it, and all that it points to. */
struct _SwoopTimeActions
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window;
  SwoopEditor *editor;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE (SwoopTimeActions, swoop_time_actions, G_TYPE_SIMPLE_ACTION_GROUP)

typedef struct
{
  const char *title, *body, *button;
  SwoopCutNotes *(*edit) (SwoopScene *draft, const SwoopSelection *selection, double time, double seconds);
} Command;

static const Command inserting = { N_ ("Insert Time"),
                                   N_ ("What comes after moves later, and what is under way pauses."),
                                   N_ ("_Insert"), swoop_insert_time };
static const Command removing = { N_ ("Remove Time"),
                                  N_ ("What comes after moves earlier, and what is under way jumps ahead."),
                                  N_ ("_Remove"), swoop_remove_time };

typedef struct
{
  const SwoopTimeActions *actions;
  const Command *command;
  AdwMessageDialog *dialog;
  GtkEditable *length_entry, *time_entry;
  GtkCheckButton *only_selection;
  GtkLabel *problem;
  double offered_time; /* exactly; its entry shows it rounded */
  double length, time; /* as last typed without a problem */
} Question;

static SwoopDocument *
get_document (const SwoopTimeActions *actions)
{
  return swoop_editor_get_document (actions->editor);
}

/* The whole items that the selection is about: a key or a path stands for its actor. */
static SwoopSelection *
list_selected_items (const SwoopTimeActions *actions)
{
  const SwoopScene *scene = swoop_document_get_scene (get_document (actions));
  const SwoopSelection *selection = swoop_document_get_selection (get_document (actions));
  g_autoptr (GArray) actors = swoop_list_selected_actors (scene, selection);
  SwoopSelection *items = swoop_selection_new ();

  for (guint i = 0; i < actors->len; i++)
    swoop_selection_add (
        items, swoop_whole_item (SWOOP_ITEM_ACTOR,
                                 swoop_scene_actor (scene, g_array_index (actors, guint, i))->info.id));
  for (guint i = 0; i < selection->items->len; i++)
    {
      SwoopItem item = *swoop_selection_item (selection, i);

      if (item.kind != SWOOP_ITEM_PATH && item.id == item.owner)
        swoop_selection_add (items, item);
    }
  return items;
}

static void
stop_watching (AdwToast *toast, SwoopDocument *document)
{
  g_signal_handlers_disconnect_by_data (document, toast);
}

/* The notes last long enough to be read, or until the next edit makes them old. */
static void
show_notes (const SwoopTimeActions *actions, const char *text)
{
  AdwToast *toast = adw_toast_new ("");
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "name", "cut-notes", "label", text, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0f, "margin-start", 12,
                                   "margin-top", 6, "margin-bottom", 6, NULL);

  adw_toast_set_custom_title (toast, label);
  adw_toast_set_timeout (toast,
                         adw_toast_get_timeout (toast) + g_utf8_strlen (text, -1) / CHARACTERS_READ_A_SECOND);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (get_document (actions), "changed", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (stop_watching), get_document (actions), 0);
  adw_toast_overlay_add_toast (actions->toasts, toast);
}

static void
take_answer (Question *question, const char *response)
{
  const SwoopTimeActions *actions = question->actions;
  g_autoptr (SwoopSelection) items = NULL;
  g_autoptr (SwoopScene) draft = NULL;
  g_autoptr (SwoopCutNotes) notes = NULL;
  g_autofree char *text = NULL;
  gboolean changes;

  /* Enter presses the button a moment later, when the fields may have changed. */
  if (!g_str_equal (response, "apply") ||
      !adw_message_dialog_get_response_enabled (question->dialog, "apply"))
    return;
  if (gtk_check_button_get_active (question->only_selection))
    items = list_selected_items (actions);
  draft = swoop_document_edit (get_document (actions));
  notes = question->command->edit (draft, items, question->time, question->length);
  changes = !swoop_scene_equal (draft, swoop_document_get_scene (get_document (actions)));
  if (!swoop_document_commit (get_document (actions), draft, _ (question->command->title)))
    return;
  text = swoop_cut_notes_describe (notes);
  if (*text != '\0')
    show_notes (actions, text);
  else if (!changes)
    swoop_editor_notice (actions->editor, "%s", _ ("Nothing comes after that time"));
}

/* @value comes in as what "+=" changes. */
static gboolean
read_seconds (const Question *question, GtkEditable *entry, const char *label, double least, double *value,
              GError **error)
{
  double fps = swoop_document_get_scene (get_document (question->actions))->stage.fps;
  SwoopTypedNumber typed;

  if (!swoop_typed_number_parse (gtk_editable_get_text (entry), swoop_number_field ("s", fps), &typed, error))
    return FALSE;
  *value = swoop_typed_number_apply (typed, *value);
  return (*value >= least && *value <= SWOOP_MAX_SECONDS) ||
         swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” must be from %s to %s"), label,
                     swoop_number_exact (least).text, swoop_number_rounded (SWOOP_MAX_SECONDS, 0).text);
}

static void
read_fields (Question *question)
{
  gboolean is_as_offered = g_str_equal (gtk_editable_get_text (question->time_entry),
                                        swoop_number_rounded (question->offered_time, 3).text);
  gboolean is_blank = *gtk_editable_get_text (question->length_entry) == '\0';
  g_autoptr (GError) error = NULL;

  question->length = 1;
  question->time = question->offered_time;
  if (!is_blank &&
      read_seconds (question, question->length_entry, _ ("Length"), LEAST_LENGTH, &question->length,
                    &error) &&
      !is_as_offered)
    read_seconds (question, question->time_entry, C_ ("a time", "From"), 0, &question->time, &error);
  gtk_label_set_text (question->problem, error ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (question->problem), error != NULL);
  adw_message_dialog_set_response_enabled (question->dialog, "apply", !is_blank && error == NULL);
}

static void
ask (const SwoopTimeActions *actions, const Command *command, double time)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SWOOP_RESOURCES "/swoop-time-dialog.ui");
  g_autoptr (SwoopSelection) items = list_selected_items (actions);
  Question *question = g_new (Question, 1);
  GtkWindow *dialog;

  swoop_editor_finish_typing (actions->editor);
  swoop_playback_set_playing (swoop_editor_get_playback (actions->editor), FALSE);
  dialog = swoop_ask (actions->window, _ (command->title), _ (command->body),
                      SWOOP_ANSWERS ({ "close", _ ("_Cancel") },
                                     { "apply", _ (command->button), ADW_RESPONSE_SUGGESTED, TRUE }));
  *question = (Question){
    .actions = actions,
    .command = command,
    .dialog = ADW_MESSAGE_DIALOG (dialog),
    .length_entry = GTK_EDITABLE (gtk_builder_get_object (builder, "cut_length")),
    .time_entry = GTK_EDITABLE (gtk_builder_get_object (builder, "cut_time")),
    .only_selection = GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "only_selection")),
    .problem = GTK_LABEL (gtk_builder_get_object (builder, "problem")),
    .offered_time = time,
  };
  adw_message_dialog_set_extra_child (question->dialog,
                                      GTK_WIDGET (gtk_builder_get_object (builder, "fields")));
  gtk_editable_set_text (question->time_entry, swoop_number_rounded (time, 3).text);
  gtk_widget_set_visible (GTK_WIDGET (question->only_selection), items->items->len > 0);
  read_fields (question);
  g_signal_connect_swapped (question->length_entry, "changed", G_CALLBACK (read_fields), question);
  g_signal_connect_swapped (question->time_entry, "changed", G_CALLBACK (read_fields), question);
  swoop_on_answer (dialog, G_CALLBACK (take_answer), question, g_free);
  gtk_widget_grab_focus (GTK_WIDGET (question->length_entry));
}

static double
choose_time (const SwoopTimeActions *actions, GVariant *time)
{
  SwoopPlayback *playback = swoop_editor_get_playback (actions->editor);

  if (time != NULL)
    return g_variant_get_double (time);
  /* A pause rests on a frame. */
  swoop_playback_set_playing (playback, FALSE);
  return swoop_playback_get_time (playback);
}

static void
ask_to_insert (GSimpleAction *action, GVariant *time, gpointer actions)
{
  ask (actions, &inserting, choose_time (actions, time));
}

static void
ask_to_remove (GSimpleAction *action, GVariant *time, gpointer actions)
{
  ask (actions, &removing, choose_time (actions, time));
}

static void
swoop_time_actions_class_init (SwoopTimeActionsClass *klass)
{
}

static void
swoop_time_actions_init (SwoopTimeActions *self)
{
  static const GActionEntry entries[] = {
    { "insert", ask_to_insert },
    { "insert-at", ask_to_insert, "d" },
    { "remove", ask_to_remove },
    { "remove-at", ask_to_remove, "d" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
swoop_install_time_actions (GtkWindow *window, SwoopEditor *editor, AdwToastOverlay *toasts)
{
  g_autoptr (SwoopTimeActions) actions = g_object_new (SWOOP_TYPE_TIME_ACTIONS, NULL);

  actions->window = window;
  actions->editor = editor;
  actions->toasts = toasts;
  swoop_insert_action_group (GTK_WIDGET (window), "time", G_ACTION_GROUP (actions));
}
