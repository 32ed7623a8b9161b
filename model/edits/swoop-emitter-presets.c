#include "model/edits/swoop-emitter-presets.h"

#include "model/compiler/swoop-played-trip.h"
#include "model/edits/swoop-template-edits.h"
#include "model/scene/swoop-colors.h"
#include "model/scene/swoop-field.h"

#include <glib/gi18n.h>

/* The lengths below are for a stage with this shorter side. */
#define USUAL_SIDE 720.0

#define BULLET_SPEED 220.0
#define TARGET_RADIUS 10

const SwoopEmitterPresetInfo swoop_emitter_presets[SWOOP_N_EMITTER_PRESETS] = {
  { "spiral", N_ ("Spiral"), N_ ("Rings of bullets, each turned a little further") },
  { "burst", N_ ("Aimed Burst"), N_ ("Three ways at a live actor, every second") },
  { "shell", N_ ("Bursting Shell"), N_ ("A shell that bursts into a ring of bullets") },
  { "dust", N_ ("Footstep Dust"), N_ ("A puff at each step") },
  { "exhaust", N_ ("Exhaust"), N_ ("A flame that trails behind") },
  { "firework", N_ ("Firework"), N_ ("A rocket that bursts into falling sparks") },
};

typedef struct
{
  SwoopScene *draft;
  const SwoopActor *actor; /* that is to fire */
  double range;            /* multiplies distances across the stage */
  double size;             /* multiplies sizes, which shrink less so that they stay visible */
} Maker;

static Maker
begin_making (SwoopScene *draft, guint32 actor_id)
{
  double range = CLAMP (fmin (draft->stage.width, draft->stage.height) / USUAL_SIDE, 0.1, 10);

  return (Maker){ draft, swoop_scene_find_actor (draft, actor_id), range, fmax (range, sqrt (range)) };
}

static double
scale (double length, double factor)
{
  return fmax (round (length * factor), 1);
}

/* Light that is added to a bright background does not show. */
static gboolean
shows_glow (const SwoopStage *stage)
{
  SwoopColor color;

  if (stage->background == NULL)
    return TRUE;
  color = swoop_color_parse (stage->background);
  return color.red + color.green + color.blue < 1.2;
}

static void
set_figure (const Maker *maker, SwoopActor *template, SwoopFigureKind kind, double length, double width)
{
  template->look.figure = (SwoopFigure){ kind, { scale (length, maker->size), scale (width, maker->size) } };
}

/* It covers its path in @seconds, slowing to a stop. */
static void
slow_down (SwoopActor *template, double seconds, SwoopEaseFamily family)
{
  SwoopKey *last = swoop_actor_key (template, 1);

  last->pace = SWOOP_PACE_DURATION;
  last->pace_value = seconds;
  last->ease = (SwoopEase){ family, SWOOP_EASE_OUT };
}

static void
ramp (SwoopActor *template, SwoopTrackKind kind, double start, double from, double end, double to)
{
  SwoopTrackKey keys[] = { { swoop_new_id (), .when = start, .value = from },
                           { swoop_new_id (), .when = end, .value = to } };

  g_array_append_vals (template->tracks[kind].keys, keys, G_N_ELEMENTS (keys));
}

static void
grow (SwoopActor *template, double seconds, double from, double to)
{
  ramp (template, SWOOP_TRACK_SCALE_X, 0, from, seconds, to);
  ramp (template, SWOOP_TRACK_SCALE_Y, 0, from, seconds, to);
}

static void
cool (const Maker *maker, SwoopActor *template, double seconds)
{
  template->look.additive = shows_glow (&maker->draft->stage);
  ramp (template, SWOOP_TRACK_TINT_RED, 0, 1, seconds, 1);
  ramp (template, SWOOP_TRACK_TINT_GREEN, 0, 1, seconds, 0.2);
  ramp (template, SWOOP_TRACK_TINT_BLUE, 0, 1, seconds, 0.2);
}

/* It flies for @share of the stage's longer side. */
static SwoopActor *
add_bullet (const Maker *maker, const char *name, const char *color, double share)
{
  const SwoopStage *stage = &maker->draft->stage;
  SwoopActor *bullet =
      swoop_add_template (maker->draft, name, color, scale (fmax (stage->width, stage->height), share));

  set_figure (maker, bullet, SWOOP_FIGURE_CIRCLE, 12, 12);
  bullet->speed = scale (BULLET_SPEED, maker->range);
  bullet->hit_radius = scale (4, maker->size);
  return bullet;
}

static SwoopCue
fire_every (double seconds, const SwoopActor *template)
{
  return (SwoopCue){ .trigger = SWOOP_TRIGGER_EVERY_SECONDS,
                     .when = seconds,
                     .emit = swoop_emit (template->info.id) };
}

/* At the end of the path and not at a time, so that it follows edits to either. */
static SwoopEmit *
burst_at_end (SwoopActor *template, const SwoopActor *fragment, guint count)
{
  SwoopCue event = { swoop_new_id (), SWOOP_TRIGGER_AT, 1, g_intern_static_string ("burst"),
                     .emit = swoop_emit (fragment->info.id) };

  event.emit.count = count;
  event.emit.arc = 360;
  g_array_append_val (template->events, event);
  return &swoop_actor_event (template, 0)->emit;
}

/* From the actor's position to its edge. */
static double
measure_body (const Maker *maker)
{
  const SwoopLook *look = &maker->actor->look;

  return look->kind == SWOOP_LOOK_SHAPE ? round (look->figure.size.x * 0.4) : scale (12, maker->size);
}

/* The volleys of one firing turn the ring onto itself, so that the next carries on without a seam. */
static SwoopCue
make_spiral (const Maker *maker)
{
  SwoopCue event = fire_every (0.5, add_bullet (maker, _ ("Bullet"), "#e0399b", 0.75));

  event.emit.count = 6;
  event.emit.arc = 360;
  event.emit.volleys = 5;
  event.emit.spin = 12;
  event.emit.radius = measure_body (maker);
  return event;
}

static guint32
get_or_add_target (const Maker *maker)
{
  SwoopScene *draft = maker->draft;
  SwoopActor *target;

  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (draft, i);

      if (actor->live && swoop_actor_get_owner_id (actor) != swoop_actor_get_owner_id (maker->actor))
        return swoop_actor_get_owner_id (actor);
    }
  /* Translators: the name of a new actor, which stands for the person who plays the game. */
  target = swoop_actor_new (swoop_scene_unique_name (draft->actors, C_ ("actor", "Player")));
  target->live = TRUE;
  target->position = swoop_vec (round (draft->stage.width / 2), round (draft->stage.height * 0.85));
  target->hit_radius = scale (TARGET_RADIUS, maker->size);
  target->info.color = g_intern_static_string ("#26a269");
  set_figure (maker, target, SWOOP_FIGURE_DIAMOND, 28, 28);
  g_ptr_array_add (draft->actors, target);
  return target->info.id;
}

static SwoopCue
make_aimed_burst (const Maker *maker)
{
  SwoopActor *dart = add_bullet (maker, _ ("Dart"), "#e0394a", 0.9);
  SwoopCue event = fire_every (1, dart);

  set_figure (maker, dart, SWOOP_FIGURE_DIAMOND, 22, 10);
  dart->speed = scale (1.6 * BULLET_SPEED, maker->range);
  event.emit.aim_id = get_or_add_target (maker);
  event.emit.count = 3;
  event.emit.arc = 30;
  event.emit.volleys = 3;
  event.emit.radius = measure_body (maker);
  return event;
}

static SwoopCue
make_shell (const Maker *maker)
{
  SwoopActor *shell = swoop_add_template (maker->draft, _ ("Shell"), "#ed7014", scale (220, maker->range));
  SwoopCue event = fire_every (1, shell);

  set_figure (maker, shell, SWOOP_FIGURE_CIRCLE, 22, 22);
  shell->hit_radius = scale (9, maker->size);
  slow_down (shell, 0.8, SWOOP_EASE_QUAD);
  burst_at_end (shell, add_bullet (maker, _ ("Shard"), "#e5a50a", 0.6), 18);
  event.emit.radius = measure_body (maker);
  return event;
}

static SwoopCue
make_dust (const Maker *maker)
{
  SwoopActor *puff = swoop_add_template (maker->draft, _ ("Dust"), "#a8937a", scale (24, maker->size));
  SwoopCue event = fire_every (0.3, puff);

  set_figure (maker, puff, SWOOP_FIGURE_CIRCLE, 18, 18);
  slow_down (puff, 0.8, SWOOP_EASE_CUBIC);
  grow (puff, 0.8, 0.5, 1.6);
  ramp (puff, SWOOP_TRACK_OPACITY, 0, 0.8, 0.8, 0);
  if (maker->actor->path_id != 0)
    {
      event.trigger = SWOOP_TRIGGER_EVERY;
      event.when = fmax (scale (48, maker->size), round (maker->actor->look.sprite.stride / 2));
    }
  event.emit.count = 4;
  event.emit.arc = 100;
  event.emit.angle = 180;
  event.emit.gravity.y = -scale (40, maker->size);
  event.emit.jitter = (SwoopJitter){ .angle = 20, .speed = 0.3, .position = 3, .scale = 0.3 };
  return event;
}

static SwoopCue
make_exhaust (const Maker *maker)
{
  SwoopActor *flame = swoop_add_template (maker->draft, _ ("Flame"), "#ffc23d", scale (70, maker->size));
  SwoopCue event = fire_every (0.1, flame);

  set_figure (maker, flame, SWOOP_FIGURE_CIRCLE, 16, 16);
  slow_down (flame, 0.5, SWOOP_EASE_SINE);
  grow (flame, 0.5, 1, 0.25);
  ramp (flame, SWOOP_TRACK_OPACITY, 0.1, 0.9, 0.5, 0);
  cool (maker, flame, 0.3);
  event.emit.angle = 180;
  event.emit.volleys = 5;
  event.emit.interval = 0.02;
  event.emit.radius = measure_body (maker);
  event.emit.jitter = (SwoopJitter){ .angle = 12, .speed = 0.3, .position = 2, .scale = 0.3 };
  return event;
}

/* Gravity lifts the rocket, so that it rises whichever way the actor faces. */
static SwoopCue
make_firework (const Maker *maker)
{
  SwoopActor *rocket = swoop_add_template (maker->draft, _ ("Rocket"), "#ed7014", scale (70, maker->range));
  SwoopActor *spark = swoop_add_template (maker->draft, _ ("Spark"), "#ffb02e", scale (130, maker->range));
  SwoopEmit *burst = burst_at_end (rocket, spark, 20);
  SwoopCue event = fire_every (1, rocket);

  set_figure (maker, rocket, SWOOP_FIGURE_CIRCLE, 9, 9);
  slow_down (rocket, 0.8, SWOOP_EASE_SINE);
  set_figure (maker, spark, SWOOP_FIGURE_DIAMOND, 16, 7);
  slow_down (spark, 0.8, SWOOP_EASE_QUAD);
  ramp (spark, SWOOP_TRACK_OPACITY, 0.4, 1, 0.8, 0);
  cool (maker, spark, 0.6);
  burst->speeds = swoop_intern_list ((const double[]){ 1, 0.7, 0.45 }, 3, sizeof (double));
  burst->gravity.y = scale (80, maker->range);
  burst->jitter = (SwoopJitter){ .angle = 8, .speed = 0.15, .scale = 0.3 };
  event.emit.angle = -90;
  event.emit.gravity.y = -scale (500, maker->range);
  event.emit.jitter.angle = 70;
  return event;
}

/* A trip that would be over before the first firing gets one at its start. */
static void
fit_trip (SwoopCue *event, const Maker *maker)
{
  g_autoptr (SwoopTrip) trip = swoop_trip_new_in (maker->draft, maker->actor);

  if (event->trigger != SWOOP_TRIGGER_EVERY_SECONDS || maker->actor->path_id == 0 || trip->clock.repeats ||
      trip->duration >= event->when)
    return;
  event->trigger = SWOOP_TRIGGER_TIME;
  event->when = 0;
}

guint32
swoop_add_emitter (SwoopScene *draft, guint32 actor_id, SwoopEmitterPreset preset)
{
  static SwoopCue (*const recipes[SWOOP_N_EMITTER_PRESETS]) (const Maker *maker) = {
    make_spiral, make_aimed_burst, make_shell, make_dust, make_exhaust, make_firework,
  };
  Maker maker = begin_making (draft, actor_id);
  SwoopCue event;

  if (swoop_scene_is_locked (draft, &maker.actor->info))
    return 0;
  event = recipes[preset](&maker);
  event.id = swoop_new_id ();
  event.name = g_intern_string (swoop_emitter_presets[preset].id);
  fit_trip (&event, &maker);
  g_array_append_val (swoop_scene_touch_actor (draft, actor_id)->events, event);
  return event.id;
}

SwoopSelection *
swoop_spread_emitter (SwoopScene *draft, guint32 move_id, guint32 event_id, SwoopEmitterPreset preset)
{
  const SwoopActor *source = swoop_scene_find_actor (draft, move_id);
  guint32 player_id = swoop_actor_get_owner_id (source);
  SwoopCue event = *swoop_actor_event (source, (guint) swoop_actor_find_event (source, event_id));
  SwoopSelection *copies = swoop_selection_new ();

  if (preset != SWOOP_PRESET_DUST && preset != SWOOP_PRESET_EXHAUST)
    return copies;
  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *move = swoop_scene_actor (draft, i);

      if (swoop_actor_get_owner_id (move) != player_id || move->info.id == move_id || move->path_id == 0)
        continue;
      event.id = swoop_new_id ();
      swoop_selection_add (copies, swoop_item (SWOOP_ITEM_EVENT, move->info.id, event.id));
      g_array_append_val (swoop_scene_touch_actor (draft, move->info.id)->events, event);
    }
  return copies;
}

void
swoop_make_event_emit (SwoopScene *draft, guint32 actor_id, guint32 event_id)
{
  Maker maker = begin_making (draft, actor_id);
  int index = swoop_actor_find_event (maker.actor, event_id);
  guint32 bullet_id;

  if (index < 0 || swoop_scene_is_locked (draft, &maker.actor->info) ||
      swoop_actor_event (maker.actor, (guint) index)->emit.actor_id != 0)
    return;
  bullet_id = add_bullet (&maker, _ ("Bullet"), "#e0399b", 0.75)->info.id;
  swoop_actor_event (swoop_scene_touch_actor (draft, actor_id), (guint) index)->emit = swoop_emit (bullet_id);
}
