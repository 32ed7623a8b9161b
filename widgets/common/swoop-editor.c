#include "widgets/common/swoop-editor.h"

#include "model/base/swoop-number.h"
#include "model/document/swoop-art-watch.h"
#include "model/preview/swoop-rehearsal.h"
#include "model/preview/swoop-steering.h"
#include "widgets/common/swoop-editor-spaces.h"

#include <glib/gi18n.h>

struct _SwoopEditor
{
  GObject parent_instance;

  SwoopDocument *document;
  SwoopPlayback *playback;
  SwoopTreeState *tree_state;
  SwoopSpaceCache *space_cache;
  const char *tool; /* interned */
  char *hint;
  gboolean played_out; /* whether the playhead is where playing ran out */
  double last_time;    /* the playhead's */
  double told_until;   /* when what the preview was told has played out */
  SwoopScene *steered; /* the scene in which a live actor was last dragged, or NULL */
  gboolean flags[SWOOP_N_VIEW_FLAGS];
};

G_DEFINE_FINAL_TYPE (SwoopEditor, swoop_editor, G_TYPE_OBJECT)

enum
{
  PROP_TOOL = 1,
  PROP_HINT,
  PROP_FIRST_FLAG,
  N_PROPS = PROP_FIRST_FLAG + SWOOP_N_VIEW_FLAGS
};
static GParamSpec *properties[N_PROPS];
static guint notice_signal;

const char *const swoop_view_flag_names[SWOOP_N_VIEW_FLAGS] = { "grid",        "rulers",       "snap",
                                                                "frame-dots",  "arrows",       "onion-skins",
                                                                "frame-times", "look-through", "heat-map" };
static const gboolean flag_defaults[SWOOP_N_VIEW_FLAGS] = { FALSE, TRUE,  TRUE,  TRUE, TRUE,
                                                            FALSE, FALSE, FALSE, FALSE };

static void
swoop_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  SwoopEditor *self = SWOOP_EDITOR (object);

  if (id >= PROP_FIRST_FLAG)
    g_value_set_boolean (value, self->flags[id - PROP_FIRST_FLAG]);
  else
    g_value_set_string (value, id == PROP_TOOL ? self->tool : self->hint);
}

static void
swoop_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SwoopEditor *self = SWOOP_EDITOR (object);

  if (id == PROP_TOOL)
    swoop_editor_set_tool (self, g_value_get_string (value));
  else if (id == PROP_HINT)
    swoop_editor_set_hint (self, g_value_get_string (value));
  else if (self->flags[id - PROP_FIRST_FLAG] != g_value_get_boolean (value))
    {
      self->flags[id - PROP_FIRST_FLAG] = g_value_get_boolean (value);
      g_object_notify_by_pspec (object, spec);
    }
}

static void
swoop_editor_finalize (GObject *object)
{
  SwoopEditor *self = SWOOP_EDITOR (object);

  swoop_space_cache_free (self->space_cache);
  g_object_unref (self->document);
  g_object_unref (self->playback);
  g_object_unref (self->tree_state);
  g_free (self->hint);
  g_clear_pointer (&self->steered, swoop_scene_unref);
  G_OBJECT_CLASS (swoop_editor_parent_class)->finalize (object);
}

static void
swoop_editor_class_init (SwoopEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = swoop_editor_get_property;
  object_class->set_property = swoop_editor_set_property;
  object_class->finalize = swoop_editor_finalize;
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "select", flags);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, "", flags);
  for (guint i = 0; i < SWOOP_N_VIEW_FLAGS; i++)
    properties[PROP_FIRST_FLAG + i] =
        g_param_spec_boolean (swoop_view_flag_names[i], NULL, NULL, flag_defaults[i], flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  notice_signal = g_signal_new ("notice", SWOOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("report", SWOOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_STRING);
  g_signal_new ("name-wanted", SWOOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("search-wanted", SWOOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("finish-typing", SWOOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("focus-canvas", SWOOP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
follow_scene (SwoopEditor *self)
{
  const SwoopPreview *preview = swoop_document_get_preview (self->document);

  /* An edit is made to what is drawn, so that is what must show. */
  if (self->steered != NULL && self->steered != preview->scene)
    {
      g_clear_pointer (&self->steered, swoop_scene_unref);
      swoop_preview_rewind (preview, -INFINITY);
    }
  if (!swoop_preview_is_told (preview))
    self->told_until = 0;
  swoop_playback_set_scene (self->playback, fmax (preview->duration, self->told_until),
                            preview->scene->stage.fps);
}

static void
rewind_playback (SwoopEditor *self)
{
  swoop_playback_set_range (self->playback, 0, 0);
  swoop_playback_stop (self->playback);
}

/* Without its place in the file, such as "actors[3].look.", which means nothing in the window. */
static void
pass_on_refusal (SwoopEditor *self, const char *reason)
{
  g_autoptr (GRegex) place = g_regex_new ("^(\\w+(\\[\\d+\\])?\\.|\\w+\\[\\d+\\]: )+", 0, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (place, reason, -1, 0, "", 0, NULL);

  /* Translators: %s says why, as in "name: must have from 1 to 200 characters". */
  swoop_editor_notice (self, _ ("Nothing was changed (%s)"), rest);
}

/* The meter comes up with a slow preview, so that nobody is left wondering why the scene stutters. */
static void
follow_pacing (SwoopEditor *self)
{
  SwoopPacing pacing;

  g_object_get (self->playback, "pacing", &pacing, NULL);
  g_object_set (self, "frame-times", pacing != SWOOP_PACING_FULL, NULL);
}

static void
note_stop (SwoopEditor *self)
{
  double from, to, time = swoop_playback_get_time (self->playback);

  swoop_playback_get_range (self->playback, &from, &to);
  self->played_out = !swoop_playback_is_playing (self->playback) && time >= to;
}

static void
note_move (SwoopEditor *self)
{
  double time = swoop_playback_get_time (self->playback);
  gboolean went_back = time < self->last_time;
  double kept = swoop_playback_is_playing (self->playback) ? -INFINITY : nextafter (time, -INFINITY);

  self->played_out = FALSE;
  self->last_time = time;
  if (went_back && swoop_preview_rewind (swoop_document_get_preview (self->document), kept))
    follow_scene (self);
}

static void
swoop_editor_init (SwoopEditor *self)
{
  self->space_cache = swoop_space_cache_new ();
  self->document = swoop_document_new ();
  swoop_watch_art (self->document);
  self->playback = swoop_playback_new ();
  self->tree_state = swoop_tree_state_new (self->document);
  self->tool = g_intern_static_string ("select");
  self->hint = g_strdup ("");
  memcpy (self->flags, flag_defaults, sizeof self->flags);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (follow_scene), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "replaced", G_CALLBACK (rewind_playback), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "refused", G_CALLBACK (pass_on_refusal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (note_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playing", G_CALLBACK (note_stop), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::pacing", G_CALLBACK (follow_pacing), self,
                           G_CONNECT_SWAPPED);
}

SwoopEditor *
swoop_editor_new (void)
{
  return g_object_new (SWOOP_TYPE_EDITOR, NULL);
}

SwoopDocument *
swoop_editor_get_document (SwoopEditor *self)
{
  return self->document;
}

SwoopPlayback *
swoop_editor_get_playback (SwoopEditor *self)
{
  return self->playback;
}

const SwoopPreview *
swoop_editor_get_preview (SwoopEditor *self)
{
  return swoop_document_get_preview (self->document);
}

double
swoop_editor_get_time (SwoopEditor *self)
{
  return swoop_playback_get_time (self->playback);
}

SwoopTreeState *
swoop_editor_get_tree_state (SwoopEditor *self)
{
  return self->tree_state;
}

const SwoopActor *
swoop_editor_get_active_actor (SwoopEditor *self)
{
  const SwoopScene *scene = swoop_document_get_scene (self->document);
  const SwoopSelection *selection = swoop_document_get_selection (self->document);

  for (guint i = selection->items->len; i-- > 0;)
    {
      const SwoopItem *item = swoop_selection_item (selection, i);

      if (item->kind != SWOOP_ITEM_PATH && item->kind != SWOOP_ITEM_NODE)
        return swoop_scene_find_actor (scene, item->owner);
    }
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_selection_touches (selection, swoop_scene_actor (scene, i)->path_id))
      return swoop_scene_actor (scene, i);
  return NULL;
}

SwoopSpaceCache *
swoop_editor_get_space_cache (SwoopEditor *self)
{
  return self->space_cache;
}

double
swoop_editor_get_new_start (SwoopEditor *self)
{
  double from, to, start = swoop_playback_get_time (self->playback);

  swoop_playback_get_range (self->playback, &from, &to);
  if (swoop_playback_is_playing (self->playback) || self->played_out)
    start = from;
  return swoop_round (swoop_playback_snap (self->playback, start), 6);
}

void
swoop_editor_play_until (SwoopEditor *self, double time)
{
  self->told_until = time;
  follow_scene (self);
  swoop_playback_set_playing (self->playback, TRUE);
}

void
swoop_editor_steer (SwoopEditor *self, guint32 actor_id, SwoopVec position)
{
  const SwoopPreview *preview = swoop_document_get_preview (self->document);

  if (!swoop_playback_is_playing (self->playback))
    return;
  if (self->steered == NULL)
    self->steered = swoop_scene_ref (preview->scene);
  swoop_preview_steer (preview, actor_id, swoop_playback_get_time (self->playback), position);
}

void
swoop_editor_ask_for_name (SwoopEditor *self)
{
  g_signal_emit_by_name (self, "name-wanted");
}

void
swoop_editor_ask_for_search (SwoopEditor *self)
{
  g_signal_emit_by_name (self, "search-wanted");
}

void
swoop_editor_finish_typing (SwoopEditor *self)
{
  g_signal_emit_by_name (self, "finish-typing");
}

void
swoop_editor_focus_canvas (SwoopEditor *self)
{
  g_signal_emit_by_name (self, "focus-canvas");
}

const char *
swoop_editor_get_tool (SwoopEditor *self)
{
  return self->tool;
}

void
swoop_editor_set_tool (SwoopEditor *self, const char *id)
{
  if (g_intern_string (id) == self->tool)
    return;
  self->tool = g_intern_string (id);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
}

gboolean
swoop_editor_shows (SwoopEditor *self, SwoopViewFlag flag)
{
  return self->flags[flag];
}

const char *
swoop_editor_get_hint (SwoopEditor *self)
{
  return self->hint;
}

void
swoop_editor_set_hint (SwoopEditor *self, const char *hint)
{
  if (g_str_equal (self->hint, hint ? hint : ""))
    return;
  g_free (self->hint);
  self->hint = g_strdup (hint ? hint : "");
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);
}

void
swoop_editor_notice (SwoopEditor *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, notice_signal, 0, text);
}
