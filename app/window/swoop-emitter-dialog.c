#include "app/window/swoop-emitter-dialog.h"

#include "app/common/swoop-window-actions.h"
#include "model/base/swoop-clock.h"
#include "model/edits/swoop-emitter-presets.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/preview/swoop-stage-painter.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/common/swoop-theme.h"

#include <glib/gi18n.h>

#define COLUMNS 3
#define PICTURE_WIDTH 216
#define PICTURE_HEIGHT 144
#define PICTURE_CORNER 8

#define STAGE_WIDTH 360
#define STAGE_HEIGHT 240
#define FIRST_MOMENT 3.3 /* by which every pattern is in full flight */

/* The actor in each picture goes to and fro between two points, or stands if they are the same. */
static const struct
{
  SwoopVec from, to;
} routes[SWOOP_N_EMITTER_PRESETS] = {
  [SWOOP_PRESET_SPIRAL] = { { 180, 120 }, { 180, 120 } },
  [SWOOP_PRESET_AIMED_BURST] = { { 50, 40 }, { 310, 40 } },
  [SWOOP_PRESET_SHELL] = { { 110, 120 }, { 110, 120 } },
  [SWOOP_PRESET_DUST] = { { 30, 140 }, { 330, 140 } },
  [SWOOP_PRESET_EXHAUST] = { { 60, 180 }, { 300, 60 } },
  [SWOOP_PRESET_FIREWORK] = { { 180, 210 }, { 180, 210 } },
};

typedef struct
{
  SwoopPreview *preview;
  gint64 began; /* on the clock */
} Picture;

static SwoopScene *
make_scene (SwoopEmitterPreset preset)
{
  SwoopScene *scene = swoop_scene_new ();
  SwoopNode ends[] = { swoop_node (routes[preset].from), swoop_node (routes[preset].to) };
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (SwoopNode));
  SwoopActor *actor;

  scene->stage.width = STAGE_WIDTH;
  scene->stage.height = STAGE_HEIGHT;
  scene->stage.background = g_intern_static_string ("#1a1c2c");
  g_array_append_vals (nodes, ends, G_N_ELEMENTS (ends));
  if (swoop_vec_equal (routes[preset].from, routes[preset].to))
    swoop_add_actor (scene, 0);
  else
    swoop_add_path (scene, nodes, FALSE);
  actor = (SwoopActor *) swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, 0);
  actor->position = routes[preset].from;
  actor->speed = 100;
  if (actor->path_id != 0)
    actor->repeat = SWOOP_REPEAT_PING_PONG;
  actor->look.figure.size = swoop_vec (28, 28);
  swoop_add_emitter (scene, actor->info.id, preset);
  return scene;
}

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  swoop_preview_free (picture->preview);
  g_free (picture);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = data;
  double time = FIRST_MOMENT + (double) (swoop_clock_now () - picture->began) / G_USEC_PER_SEC;

  swoop_trace_rounded_rectangle (cr, 0, 0, width, height, PICTURE_CORNER);
  cairo_clip (cr);
  swoop_paint_stage (cr, picture->preview, time, swoop_vec (width, height), NULL);
}

static gboolean
tick (GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

static GtkWidget *
make_picture (SwoopEmitterPreset preset)
{
  g_autoptr (SwoopScene) scene = make_scene (preset);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                                  PICTURE_HEIGHT, "halign", GTK_ALIGN_CENTER, "margin-top", 6, NULL);
  Picture *picture = g_new (Picture, 1);

  *picture = (Picture){ swoop_preview_new (scene, NULL), swoop_clock_now () };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, picture, free_picture);
  gtk_widget_add_tick_callback (area, tick, NULL, NULL);
  return area;
}

/* A still frame would show nothing of what was added, and nor would another part of the level. */
static void
play_active_move (SwoopWindowActions *actions)
{
  SwoopPlayback *playback = swoop_editor_get_playback (actions->editor);
  const SwoopActor *actor = swoop_editor_get_active_actor (actions->editor);
  const SwoopPreviewActor *move =
      swoop_preview_find (swoop_document_get_preview (actions->document), actor->info.id);
  double now = swoop_playback_get_time (playback), played = swoop_actor_own_time (move->actor, now);

  if (swoop_editor_find_move_apart (actions->editor) != NULL)
    {
      swoop_editor_try_move (actions->editor, actor->info.id);
      return;
    }
  if (!actor->is_template && (played < 0 || now >= swoop_playback_get_duration (playback) ||
                              (move->path != NULL && played >= swoop_preview_move_get_length (move))))
    swoop_playback_seek (playback, swoop_actor_scene_start (move->actor));
  swoop_playback_set_playing (playback, TRUE);
}

static void
choose_preset (GtkWidget *button, SwoopWindowActions *actions)
{
  const SwoopScene *before = swoop_document_get_scene (actions->document);
  guint count = before->actors->len;

  gtk_widget_activate_action (GTK_WIDGET (actions->window), "edit.add-emitter", "s",
                              gtk_widget_get_name (button));
  if (swoop_document_get_scene (actions->document)->actors->len > count)
    play_active_move (actions);
  swoop_editor_focus_canvas (actions->editor);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars", 1,
                                   "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_button (SwoopEmitterPreset preset, SwoopWindowActions *actions)
{
  const SwoopEmitterPresetInfo *info = &swoop_emitter_presets[preset];
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", info->id, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), make_picture (preset));
  gtk_box_append (GTK_BOX (box), make_label (_ (info->label), "heading"));
  gtk_box_append (GTK_BOX (box), make_label (_ (info->tip), "caption"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (info->label),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (info->tip), -1);
  g_signal_connect_object (button, "clicked", G_CALLBACK (choose_preset), actions, 0);
  return button;
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SwoopWindowActions *actions = data;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SWOOP_RESOURCES "/swoop-emitter-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "emitter_dialog"));
  GtkGrid *grid = GTK_GRID (gtk_builder_get_object (builder, "presets"));

  swoop_editor_finish_typing (actions->editor);
  swoop_playback_set_playing (swoop_editor_get_playback (actions->editor), FALSE);
  for (int preset = 0; preset < SWOOP_N_EMITTER_PRESETS; preset++)
    gtk_grid_attach (grid, make_button (preset, actions), preset % COLUMNS, preset / COLUMNS, 1, 1);
  gtk_window_set_transient_for (dialog, actions->window);
  gtk_window_set_focus (dialog, gtk_grid_get_child_at (grid, 0, 0));
  gtk_window_present (dialog);
}

void
swoop_install_emitter_actions (GtkWindow *window, SwoopEditor *editor)
{
  static const GActionEntry entries[] = { { "choose", show_dialog } };

  swoop_install_window_actions (window, editor, "emitter", entries, G_N_ELEMENTS (entries));
}
