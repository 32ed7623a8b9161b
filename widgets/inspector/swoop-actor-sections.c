/* The sections for how an actor travels and turns. */
#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-actor-transform.h"
#include "model/edits/swoop-item-edits.h"
#include "model/keying/swoop-actor-speed.h"
#include "model/timing/swoop-governor.h"
#include "widgets/inspector/swoop-menu-controls.h"

static void
list_paths (const SwoopInspected *inspected, GPtrArray *texts)
{
  for (guint i = 0; i < inspected->scene->paths->len; i++)
    g_ptr_array_add (texts, (gpointer) swoop_scene_path (inspected->scene, i)->info.name);
}

static SwoopValue
get_path (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_scene_index_of (inspected->scene->paths, inspected->actor->path_id) + 1 };
}

static void
set_path (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_actor_path (draft, inspected->actor->info.id,
                        value.number > 0 ? swoop_scene_path (draft, (guint) value.number - 1)->info.id : 0);
}

static gboolean
stands (const SwoopInspected *inspected)
{
  return inspected->actor->path_id == 0;
}

/* Its slots and mirror axis go along. `detail` is 1 for Y. */
static void
set_position (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  double shift = value.number - swoop_member_get (row->member, inspected).number;
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, row->detail == 0 ? shift : 0, row->detail == 1 ? shift : 0);
  swoop_transform_actor (swoop_inspected_touch_actor (inspected, draft), NULL, &matrix);
}

static SwoopValue
get_speed (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ swoop_actor_get_speed (inspected->actor, inspected->trip) };
}

/* A drag sets the speed on every motion, but is told only on the first, while the old speed is still on show.
 */
static void
set_speed (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  gboolean governs =
      swoop_actor_set_speed (swoop_inspected_touch_actor (inspected, draft), inspected->trip, value.number);
  double old = inspected->actor->speed;

  if (!governs && value.number != old && inspected->previewed->actor->speed == old)
    swoop_editor_notice (inspected->editor, "%s",
                         _ ("No leg travels, so the speed has nothing to change yet"));
}

static gboolean
has_limits (const SwoopInspected *inspected)
{
  return swoop_inspected_travels (inspected) &&
         (inspected->actor->acceleration > 0 || inspected->actor->cornering > 0);
}

static gboolean
has_no_limits (const SwoopInspected *inspected)
{
  return !has_limits (inspected);
}

/* It reaches its speed in a second. */
static void
add_acceleration (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row,
                  SwoopValue value)
{
  swoop_inspected_touch_actor (inspected, draft)->acceleration =
      CLAMP (ceil (inspected->actor->speed), SWOOP_MIN_ACCELERATION, SWOOP_MAX_ACCELERATION);
}

static gboolean
has_idle_limits (const SwoopInspected *inspected)
{
  for (guint i = 1; i < inspected->actor->keys->len; i++)
    if (swoop_key_is_governed (inspected->actor, swoop_actor_key (inspected->actor, i)))
      return FALSE;
  return has_limits (inspected);
}

static SwoopValue
explain_idle_limits (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .text = _ ("These limits apply only to legs with no duration and no ease") };
}

static gboolean
repeats (const SwoopInspected *inspected)
{
  return inspected->actor->repeat != SWOOP_REPEAT_ONCE;
}

static gboolean
can_have_intro (const SwoopInspected *inspected)
{
  const SwoopActor *actor = inspected->actor;

  return actor->loop_from > 0 || (actor->repeat != SWOOP_REPEAT_ONCE && actor->keys->len > 1);
}

/* People count keys from 1. */
static SwoopValue
get_loop_from (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ inspected->actor->loop_from + 1 };
}

static void
set_loop_from (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_scene_touch_actor (draft, inspected->actor->info.id)->loop_from =
      MIN ((guint) value.number, inspected->actor->keys->len) - 1;
}

/* Only making a mirrored instance independent turns it on. */
static gboolean
is_mirrored (const SwoopInspected *inspected)
{
  return inspected->actor->mirrored;
}

static const char *const no_path[] = { N_ ("None"), NULL };

static const SwoopFormRow actor_rows[] = {
  { .name = "actor-name",
    .member = SWOOP_ACTOR_MEMBER (info.name),
    .set_all = swoop_set_name_row,
    .tip = N_ ("The name by which a game finds it") },
  { .name = "actor-color",
    .member = SWOOP_ACTOR_MEMBER (info.color),
    .applies = swoop_inspected_is_owner,
    .get = swoop_get_color_row,
    .beside = TRUE },
  { &swoop_adding_menu_control, "actor-add", N_ ("Add to This Actor"), .beside = TRUE,
    .tip = N_ ("Add a move, an emitter of particles, or a relation to another actor") },
  { &swoop_choice_control, "actor-path", .member = SWOOP_ACTOR_MEMBER (path_id), .choices = no_path,
    .data = &(const SwoopListFunc){ list_paths }, .get = get_path, .set = set_path,
    .tip = N_ ("The path that it travels along") },
  { .name = "actor-x",
    .member = SWOOP_ACTOR_MEMBER (position.x),
    .line = N_ ("Position"),
    .applies = stands,
    .set = set_position,
    .tip = N_ ("Where it stands") },
  { .name = "actor-y",
    .member = SWOOP_ACTOR_MEMBER (position.y),
    .beside = TRUE,
    .set = set_position,
    .detail = 1 },
  { .name = "actor-speed",
    .member = SWOOP_ACTOR_MEMBER (speed),
    .applies = swoop_inspected_travels,
    .get = get_speed,
    .set = set_speed },
  { &swoop_button_control, "actor-accelerate", N_ ("Accelerate"), .applies = has_no_limits,
    .set = add_acceleration, .beside = TRUE,
    .tip = N_ ("Speed up and brake gradually, and slow down for bends") },
  { .name = "actor-acceleration", .member = SWOOP_ACTOR_MEMBER (acceleration), .applies = has_limits },
  { .name = "actor-cornering", .member = SWOOP_ACTOR_MEMBER (cornering), .applies = has_limits },
  { &swoop_note_control, "actor-limits-note", .applies = has_idle_limits, .get = explain_idle_limits },
  { .name = "actor-start", .member = SWOOP_ACTOR_MEMBER (start), .applies = swoop_inspected_is_owner },
  { .name = "actor-repeat",
    .member = SWOOP_ACTOR_MEMBER (repeat),
    .tip = N_ ("What it does after its last key: stop, start over or go back") },
  { .name = "actor-times", .member = SWOOP_ACTOR_MEMBER (times), .applies = repeats },
  { .name = "actor-loop-from",
    .member = SWOOP_ACTOR_MEMBER (loop_from),
    .min = 1,
    .max = SWOOP_MAX_KEYS,
    .applies = can_have_intro,
    .get = get_loop_from,
    .set = set_loop_from },
  { .name = "actor-mirrored", .member = SWOOP_ACTOR_MEMBER (mirrored), .applies = is_mirrored },
  { .name = "actor",
    SWOOP_OTHER_FIELDS (SWOOP_OF_ACTOR, swoop_actor_fields),
    .applies = swoop_inspected_is_owner },
  { NULL },
};

const SwoopSection swoop_actor_section = { SWOOP_PAGE_ACTOR, NULL, swoop_inspected_has_actor, actor_rows,
                                           SWOOP_SCOPE_ACTORS };

static gboolean
turns_slowly (const SwoopInspected *inspected)
{
  return swoop_inspected_travels (inspected) &&
         (inspected->actor->turn_rate > 0 || inspected->actor->stop_to_turn);
}

static const SwoopFormRow turning_rows[] = {
  { .name = "actor-orient",
    .member = SWOOP_ACTOR_MEMBER (orient),
    .tip = N_ ("Whether it turns or flips to face the way that it goes") },
  { .name = "actor-turn-rate",
    .member = SWOOP_ACTOR_MEMBER (turn_rate),
    .tip = N_ ("The fastest that it can turn") },
  { .name = "actor-stop-to-turn", .member = SWOOP_ACTOR_MEMBER (stop_to_turn), .applies = turns_slowly },
  { NULL },
};

const SwoopSection swoop_turning_section = { SWOOP_PAGE_ACTOR, N_ ("Turning"), swoop_inspected_goes,
                                             turning_rows, SWOOP_SCOPE_ACTORS };
