#include "widgets/timeline/swoop-transport.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/text/swoop-typed-number.h"
#include "widgets/common/swoop-menu-focus.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwoopTransport
{
  GtkBox parent_instance;

  SwoopEditor *editor;
  GtkWidget *home;
  GtkWidget *play_button, *time_entry, *frame_entry;
  GtkMenuButton *rate_button;
  GtkLabel *duration_label;
};

G_DEFINE_FINAL_TYPE (SwoopTransport, swoop_transport, GTK_TYPE_BOX)

static SwoopPlayback *
get_playback (SwoopTransport *self)
{
  return swoop_editor_get_playback (self->editor);
}

static void
show_text (GtkWidget *entry, const char *text)
{
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (entry))))
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
}

static void
show_time (SwoopTransport *self, GtkWidget *except)
{
  double time = swoop_playback_get_time (get_playback (self));
  g_autofree char *seconds = g_strdup_printf ("%.3f", time);
  g_autofree char *frame =
      g_strdup_printf ("%.0f", floor (time * swoop_playback_get_fps (get_playback (self)) + 1e-6));

  if (except != self->time_entry)
    show_text (self->time_entry, seconds);
  if (except != self->frame_entry)
    show_text (self->frame_entry, frame);
}

/* Playback must not overwrite what is being typed. */
static void
follow_time (SwoopTransport *self)
{
  show_time (self, swoop_playback_is_playing (get_playback (self))
                       ? gtk_widget_get_focus_child (GTK_WIDGET (self))
                       : NULL);
}

static void
discard_typing (SwoopTransport *self)
{
  if (self->time_entry != NULL)
    show_time (self, NULL);
}

static void
follow_duration (SwoopTransport *self)
{
  /* Translators: follows the playhead's time, as in "1.250 / 4.00 s". */
  g_autofree char *text = g_strdup_printf (_ ("/ %.2f s"), swoop_playback_get_duration (get_playback (self)));

  gtk_label_set_text (self->duration_label, text);
  follow_time (self);
}

static char *
name_rate (double rate)
{
  /* Translators: a playback rate, such as "0.5×". */
  return g_strdup_printf (_ ("%g×"), rate);
}

static void
follow_state (SwoopTransport *self)
{
  gboolean playing = swoop_playback_is_playing (get_playback (self));
  const char *tip = playing ? _ ("Pause") : _ ("Play");
  g_autofree char *name = NULL;
  double rate;

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button),
                            playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, tip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  g_object_get (get_playback (self), "rate", &rate, NULL);
  name = name_rate (rate);
  gtk_menu_button_set_label (self->rate_button, name);
}

static gboolean
parse_time (SwoopTransport *self, GtkWidget *entry, double *time, GError **error)
{
  double fps = swoop_playback_get_fps (get_playback (self));
  SwoopNumberField field = swoop_number_field ("s", fps);
  SwoopTypedNumber typed;

  if (entry == self->frame_entry)
    field = (SwoopNumberField){ NULL, 1 / fps, fps };
  if (!swoop_typed_number_parse (gtk_editable_get_text (GTK_EDITABLE (entry)), field, &typed, error))
    return FALSE;
  *time = swoop_playback_get_time (get_playback (self)) * typed.factor + typed.number * field.seconds;
  return (*time >= 0 && *time <= SWOOP_MAX_SECONDS) ||
         swoop_fail (error, SWOOP_ERROR_INVALID, "%s",
                     _ ("Type a time of up to 24 hours, such as 1.5, 1:30 or 90f"));
}

static void
go_to_typed (SwoopTransport *self, GtkWidget *entry)
{
  g_autoptr (GError) error = NULL;
  double time = 0;

  if (!parse_time (self, entry, &time, &error))
    {
      swoop_editor_notice (self->editor, "%s", error->message);
      gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
      return;
    }
  swoop_playback_set_playing (get_playback (self), FALSE);
  swoop_playback_seek (get_playback (self), time);
  gtk_widget_grab_focus (self->home);
}

static gboolean
go_home (GtkWidget *self, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (SWOOP_TRANSPORT (self)->home);
}

static void
swoop_transport_dispose (GObject *object)
{
  SwoopTransport *self = SWOOP_TRANSPORT (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), SWOOP_TYPE_TRANSPORT);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (swoop_transport_parent_class)->dispose (object);
}

static void
swoop_transport_class_init (SwoopTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = swoop_transport_dispose;
  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class, SWOOP_RESOURCES "/swoop-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, SwoopTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopTransport, rate_button);
  gtk_widget_class_bind_template_child (widget_class, SwoopTransport, time_entry);
  gtk_widget_class_bind_template_child (widget_class, SwoopTransport, frame_entry);
  gtk_widget_class_bind_template_child (widget_class, SwoopTransport, duration_label);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, go_home, NULL);
}

static void
set_up_entry (SwoopTransport *self, GtkWidget *entry)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (entry, "activate", G_CALLBACK (go_to_typed), self);
  g_signal_connect_object (focus, "leave", G_CALLBACK (discard_typing), self, G_CONNECT_SWAPPED);
  gtk_editable_set_enable_undo (GTK_EDITABLE (entry), FALSE);
  gtk_widget_add_controller (entry, focus);
}

static void
swoop_transport_init (SwoopTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_entry (self, self->time_entry);
  set_up_entry (self, self->frame_entry);
}

static void
offer_rates (SwoopTransport *self)
{
  static const double rates[] = { SWOOP_MIN_RATE, 0.25, 0.5, 0.75, 1, 1.5, 2, SWOOP_MAX_RATE };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autofree char *name = name_rate (rates[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

      g_menu_item_set_action_and_target (item, "transport.rate", "d", rates[i]);
      g_menu_append_item (menu, item);
    }
  swoop_offer_menu (self->rate_button, G_MENU_MODEL (menu), self->home);
}

GtkWidget *
swoop_transport_new (SwoopEditor *editor, GtkWidget *home)
{
  SwoopTransport *self = g_object_new (SWOOP_TYPE_TRANSPORT, NULL);
  SwoopPlayback *playback = swoop_editor_get_playback (editor);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) rate = g_property_action_new ("rate", playback, "rate");

  self->editor = g_object_ref (editor);
  self->home = home;
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (rate));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "transport", G_ACTION_GROUP (group));
  offer_rates (self);
  g_signal_connect_object (playback, "moved", G_CALLBACK (follow_time), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "range-changed", G_CALLBACK (follow_duration), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify", G_CALLBACK (follow_state), self, G_CONNECT_SWAPPED);
  follow_duration (self);
  follow_state (self);
  return GTK_WIDGET (self);
}
