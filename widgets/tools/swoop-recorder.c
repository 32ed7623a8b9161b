#include "widgets/tools/swoop-recorder.h"

#include "model/base/swoop-clock.h"
#include "model/base/swoop-limits.h"
#include "model/scene/swoop-moves.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-moves.h"
#include "widgets/tools/swoop-grips.h"

#include <glib/gi18n.h>

struct _SwoopRecorder
{
  GObject parent_instance;

  GtkWidget *canvas; /* which owns the recorder and the tool state */
  SwoopToolState *state;
  double speed, smoothness;

  SwoopTake *take;
  guint32 actor_id;
  gint64 began; /* microseconds */
  double rate;
  guint tick;
};

G_DEFINE_FINAL_TYPE (SwoopRecorder, swoop_recorder, G_TYPE_OBJECT)

enum
{
  PROP_RECORDING = 1,
  PROP_SPEED,
  PROP_SMOOTHNESS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static SwoopPlayback *
get_playback (SwoopRecorder *self)
{
  return swoop_editor_get_playback (self->state->editor);
}

const SwoopTake *
swoop_recorder_get_take (SwoopRecorder *self)
{
  return self->take;
}

const SwoopActor *
swoop_recorder_get_actor (SwoopRecorder *self)
{
  const SwoopActor *actor = swoop_editor_get_active_actor (self->state->editor);
  const SwoopPreviewActor *previewed;

  if (self->take != NULL)
    return swoop_scene_find_actor (swoop_tool_state_scene (self->state), self->actor_id);
  if (actor == NULL || !swoop_editor_is_editable (self->state->editor, &actor->info))
    return NULL;
  previewed = swoop_preview_find (swoop_document_get_preview (self->state->document), actor->info.id);
  return swoop_editor_find_keyed_move (self->state->editor, previewed)->actor;
}

SwoopSpace
swoop_recorder_get_space (SwoopRecorder *self)
{
  const SwoopActor *actor = swoop_recorder_get_actor (self);

  return *swoop_editor_find_space (self->state->editor, actor ? actor->info.id : 0);
}

static SwoopView
get_view (SwoopRecorder *self)
{
  SwoopSpace space = swoop_recorder_get_space (self);

  return swoop_view_within (self->state->stage_view, &space);
}

SwoopVec
swoop_recorder_get_position (SwoopRecorder *self)
{
  const SwoopScene *scene = swoop_tool_state_scene (self->state);
  const SwoopActor *actor = swoop_recorder_get_actor (self);
  SwoopVec start;

  if (self->take != NULL)
    return swoop_take_last (self->take)->position;
  if (swoop_find_move_start (self->state, &start))
    return start;
  if (actor != NULL && swoop_move_has_no_place (actor) && !actor->from_here)
    return actor->shift;
  if (actor != NULL)
    return swoop_take_origin (scene, actor, swoop_playback_get_time (get_playback (self)));
  return self->state->present ? self->state->target.point
                              : swoop_vec (scene->stage.width / 2, scene->stage.height / 2);
}

static double
get_elapsed (SwoopRecorder *self)
{
  return fmin (self->rate * (double) (swoop_clock_now () - self->began) / G_USEC_PER_SEC,
               SWOOP_MAX_TAKE_SECONDS);
}

static double
get_time (SwoopRecorder *self)
{
  return swoop_take_sample (self->take, 0)->time + get_elapsed (self);
}

/* The take moves the playhead itself, so that neither the scene's end nor a loop range stops it. */
static gboolean
tick (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  SwoopRecorder *self = data;

  swoop_take_advance (self->take, get_time (self));
  swoop_playback_seek (get_playback (self), swoop_take_last (self->take)->time);
  if (get_elapsed (self) >= SWOOP_MAX_TAKE_SECONDS)
    {
      swoop_recorder_finish (self);
      swoop_editor_notice (self->state->editor, _ ("A take lasts ten minutes at most"));
    }
  return G_SOURCE_CONTINUE;
}

static void
begin (SwoopRecorder *self)
{
  const SwoopActor *actor = swoop_recorder_get_actor (self);
  SwoopVec origin = swoop_recorder_get_position (self);
  g_autoptr (SwoopScene) draft = NULL;

  if (self->take != NULL)
    return;
  self->actor_id = actor ? actor->info.id : 0;
  swoop_playback_set_playing (get_playback (self), FALSE);
  swoop_document_begin_gesture (self->state->document);
  /* Its old self would otherwise go on playing beside it. */
  draft = swoop_document_gesture_draft (self->state->document);
  if (self->actor_id != 0)
    swoop_scene_touch_info (draft, self->actor_id)->hidden = TRUE;
  swoop_document_show (self->state->document, draft);

  self->take = swoop_take_new (swoop_playback_get_time (get_playback (self)), origin, self->speed);
  self->began = swoop_clock_now ();
  g_object_get (get_playback (self), "rate", &self->rate, NULL);
  self->tick = gtk_widget_add_tick_callback (self->canvas, tick, self, NULL);
  gtk_widget_grab_focus (self->canvas);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORDING]);
}

static SwoopTake *
end (SwoopRecorder *self)
{
  SwoopTake *take = g_steal_pointer (&self->take);

  gtk_widget_remove_tick_callback (self->canvas, self->tick);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORDING]);
  return take;
}

static void
abandon (SwoopRecorder *self)
{
  g_autoptr (SwoopTake) take = self->take ? end (self) : NULL;

  if (take != NULL)
    swoop_playback_seek (get_playback (self), swoop_take_sample (take, 0)->time);
}

void
swoop_recorder_finish (SwoopRecorder *self)
{
  SwoopDocument *document = self->state->document;
  g_autoptr (SwoopTake) take = NULL;
  g_autoptr (SwoopScene) draft = NULL;
  double pixel = 1 / get_view (self).zoom;
  guint32 id;

  if (self->take == NULL)
    return;
  swoop_take_advance (self->take, get_time (self));
  take = end (self);
  draft = swoop_document_edit (document);
  id = swoop_apply_take (draft, self->actor_id, take, &(SwoopTakeOptions){ self->smoothness, pixel });
  if (id == 0)
    swoop_editor_notice (self->state->editor, _ ("The actor did not move, so nothing was recorded"));
  else if (swoop_document_commit (document, draft, C_ ("edit", "Perform")))
    swoop_document_select_item (document, swoop_item (SWOOP_ITEM_ACTOR, id, id), FALSE);
  /* Up to the next frame, so that another take carries on from this one's end. */
  swoop_playback_seek (get_playback (self),
                       id == 0
                           ? swoop_take_sample (take, 0)->time
                           : swoop_playback_snap (get_playback (self), swoop_take_last (take)->time + 0.003 +
                                                                           0.5 / draft->stage.fps));
}

void
swoop_recorder_steer (SwoopRecorder *self, SwoopVec direction)
{
  SwoopView view = get_view (self);
  gboolean first = self->take == NULL;

  begin (self);
  swoop_take_steer (self->take, first ? swoop_take_last (self->take)->time : get_time (self),
                    swoop_view_aim (&view, direction));
}

void
swoop_recorder_walk (SwoopRecorder *self, SwoopVec goal)
{
  gboolean first = self->take == NULL;

  begin (self);
  swoop_take_walk (self->take, first ? swoop_take_last (self->take)->time : get_time (self), goal);
}

void
swoop_recorder_drag (SwoopRecorder *self, SwoopVec position)
{
  begin (self);
  swoop_take_drag (self->take, get_time (self), position);
}

static void
swoop_recorder_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SwoopRecorder *self = SWOOP_RECORDER (object);

  if (id == PROP_RECORDING)
    g_value_set_boolean (value, self->take != NULL);
  else
    g_value_set_double (value, id == PROP_SPEED ? self->speed : self->smoothness);
}

static void
swoop_recorder_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SwoopRecorder *self = SWOOP_RECORDER (object);

  if (id == PROP_SPEED)
    self->speed = g_value_get_double (value);
  else if (id == PROP_SMOOTHNESS)
    self->smoothness = g_value_get_double (value);
  else if (g_value_get_boolean (value))
    begin (self);
  else
    swoop_recorder_finish (self);
}

static void
swoop_recorder_finalize (GObject *object)
{
  g_clear_pointer (&SWOOP_RECORDER (object)->take, swoop_take_free);
  G_OBJECT_CLASS (swoop_recorder_parent_class)->finalize (object);
}

static void
swoop_recorder_class_init (SwoopRecorderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = swoop_recorder_get_property;
  object_class->set_property = swoop_recorder_set_property;
  object_class->finalize = swoop_recorder_finalize;
  properties[PROP_RECORDING] =
      g_param_spec_boolean ("recording", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, SWOOP_MIN_SPEED, SWOOP_MAX_SPEED,
                                                SWOOP_DEFAULT_SPEED, flags | G_PARAM_CONSTRUCT);
  properties[PROP_SMOOTHNESS] =
      g_param_spec_double ("smoothness", NULL, NULL, 0, 1, 0.5, flags | G_PARAM_CONSTRUCT);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
swoop_recorder_init (SwoopRecorder *self)
{
}

static void
take_actor_speed (SwoopRecorder *self)
{
  const SwoopActor *actor = swoop_recorder_get_actor (self);

  if (actor != NULL && self->take == NULL)
    g_object_set (self, "speed", actor->speed, NULL);
}

static void
follow_tool (SwoopRecorder *self)
{
  swoop_recorder_finish (self);
  take_actor_speed (self);
}

/* The scene seems to be playing already, so whoever asks to play means to pause. */
static void
follow_playing (SwoopRecorder *self)
{
  if (self->take == NULL || !swoop_playback_is_playing (get_playback (self)))
    return;
  swoop_playback_set_playing (get_playback (self), FALSE);
  swoop_recorder_finish (self);
}

SwoopRecorder *
swoop_recorder_new (GtkWidget *canvas, SwoopToolState *state)
{
  SwoopRecorder *self = g_object_new (SWOOP_TYPE_RECORDER, NULL);

  self->canvas = canvas;
  self->state = state;
  g_signal_connect_object (state->document, "gesture-cancelled", G_CALLBACK (abandon), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (state->document, "selection-changed", G_CALLBACK (take_actor_speed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (state->editor, "notify::tool", G_CALLBACK (follow_tool), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_playback (self), "notify::playing", G_CALLBACK (follow_playing), self,
                           G_CONNECT_SWAPPED);
  return self;
}
