/* The sections for the particles that an event fires. */
#include "widgets/inspector/swoop-sections.h"

#include "model/base/swoop-number.h"

static gboolean
emits (const SwoopInspected *inspected)
{
  return inspected->event != NULL && inspected->event->emit.actor_id != 0;
}

static gboolean
could_emit (const SwoopInspected *inspected)
{
  return inspected->event != NULL && !emits (inspected);
}

/* The `detail` of a row that names an actor. */
typedef enum
{
  TARGETS,
  TEMPLATES
} Choices;

static gboolean
is_choice (const SwoopInspected *inspected, const SwoopActor *actor, Choices choices)
{
  if (swoop_actor_is_move (actor) || actor->is_template != (choices == TEMPLATES))
    return FALSE;
  return actor->info.id != swoop_actor_get_owner_id (inspected->actor) ||
         actor->info.id == inspected->event->emit.aim_id;
}

static void
list_choices (const SwoopInspected *inspected, GPtrArray *texts, Choices choices)
{
  for (guint i = 0; i < inspected->scene->actors->len; i++)
    if (is_choice (inspected, swoop_scene_actor (inspected->scene, i), choices))
      g_ptr_array_add (texts, (gpointer) swoop_scene_actor (inspected->scene, i)->info.name);
}

static void
list_targets (const SwoopInspected *inspected, GPtrArray *texts)
{
  list_choices (inspected, texts, TARGETS);
}

static void
list_templates (const SwoopInspected *inspected, GPtrArray *texts)
{
  list_choices (inspected, texts, TEMPLATES);
}

static SwoopValue
get_choice (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  guint32 id = (guint32) swoop_member_get (row->member, inspected).number;
  guint number = 0;

  for (guint i = 0; i < inspected->scene->actors->len && id != 0; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (inspected->scene, i);

      number += is_choice (inspected, actor, row->detail);
      if (actor->info.id == id)
        return (SwoopValue){ number, actor->info.name };
    }
  return (SwoopValue){ 0 };
}

static void
set_choice (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  guint32 id = 0;

  for (guint i = 0; i < draft->actors->len; i++)
    {
      const SwoopActor *actor = swoop_scene_actor (draft, i);

      if (actor->info.name == value.text && !swoop_actor_is_move (actor))
        id = actor->info.id;
    }
  swoop_member_set (row->member, draft, inspected, (SwoopValue){ id });
  if (row->detail == TEMPLATES && (id == 0 || !emits (inspected)))
    ((SwoopCue *) swoop_inspected_touch (inspected, draft, SWOOP_OF_EVENT))->emit = swoop_emit (id);
}

static gboolean
has_volleys (const SwoopInspected *inspected)
{
  return inspected->event->emit.volleys > 1;
}

static SwoopValue
get_speeds (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  const SwoopEmit *event_emit = &inspected->event->emit;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < swoop_emit_count_speeds (event_emit); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            swoop_number_exact (swoop_emit_speed (event_emit, i)).text);
  return (SwoopValue){ .text = g_intern_string (text->str) };
}

/* Spaces and semicolons part the numbers. So do commas, but for one between digits in a text with no decimal
 * point, as in "0,5 1". */
static gboolean
parse_speeds (const char *text, GArray *speeds)
{
  gboolean has_decimal_commas = strchr (text, '.') == NULL && !g_regex_match_simple (",\\d+,\\d", text, 0, 0);
  g_auto (GStrv) words =
      g_regex_split_simple (has_decimal_commas ? "[\\s;]|,(?!\\d)" : "[\\s;,]", text, 0, 0);

  for (char **word = words; *word != NULL; word++)
    {
      double speed;

      if (**word == '\0')
        continue;
      if (!swoop_number_parse (g_strdelimit (*word, ",", '.'), &speed) || speed < SWOOP_MIN_EMIT_SPEED ||
          speed > SWOOP_MAX_EMIT_SPEED)
        return FALSE;
      g_array_append_val (speeds, speed);
    }
  return speeds->len <= SWOOP_MAX_EMIT_SPEEDS;
}

static void
set_speeds (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (GArray) speeds = g_array_new (FALSE, FALSE, sizeof (double));
  SwoopCue *event;

  if (!parse_speeds (value.text, speeds))
    {
      swoop_editor_notice (inspected->editor, _ ("Type up to %d speeds from %s to %s, such as “1, 0.8, 0.6”"),
                           SWOOP_MAX_EMIT_SPEEDS, swoop_number_exact (SWOOP_MIN_EMIT_SPEED).text,
                           swoop_number_exact (SWOOP_MAX_EMIT_SPEED).text);
      return;
    }
  if (speeds->len == 1 && g_array_index (speeds, double, 0) == 1)
    g_array_set_size (speeds, 0);
  event = swoop_inspected_touch (inspected, draft, SWOOP_OF_EVENT);
  event->emit.speeds = swoop_intern_list (speeds->data, speeds->len, sizeof (double));
}

#define EMIT(name) .member = SWOOP_EVENT_MEMBER (emit.name)

static const char *const none[] = { N_ ("None"), NULL };
static const SwoopActionButton edit[] = { { "edit.edit-template", N_ ("Edit Template") }, { NULL } };

static const SwoopFormRow emit_rows[] = {
  { &swoop_choice_control, "emit-template", N_ ("Template"), EMIT (actor_id), .choices = none,
    .data = &(const SwoopListFunc){ list_templates }, .get = get_choice, .set = set_choice,
    .detail = TEMPLATES, .tip = N_ ("What each particle does and looks like") },
  { &swoop_wide_commands_control, "emit-edit", .data = edit,
    .tip = N_ ("Select the template, to change its path, keys or look") },
  { .name = "emit-count", EMIT (count) },
  { .name = "emit-arc", EMIT (arc) },
  { .name = "emit-angle", EMIT (angle) },
  { &swoop_choice_control, "emit-aim", EMIT (aim_id), .choices = none,
    .data = &(const SwoopListFunc){ list_targets }, .get = get_choice, .set = set_choice, .detail = TARGETS,
    .tip = N_ ("Each volley is fired at where that actor is then") },
  { .name = "emit-volleys", EMIT (volleys) },
  { .name = "emit-interval", EMIT (interval), .applies = has_volleys },
  { .name = "emit-spin", EMIT (spin), .applies = has_volleys },
  { .name = "emit-radius", EMIT (radius) },
  { &swoop_text_control, "emit-speeds", N_ ("Speeds"), .get = get_speeds, .set = set_speeds,
    .tip = N_ ("Each particle is fired once at each of these multiples of the template’s speed") },
  { .name = "emit-life", EMIT (life) },
  { .name = "emit-gravity-x", N_ ("Gravity X"), EMIT (gravity.x), "X" },
  { .name = "emit-gravity-y", N_ ("Gravity Y"), EMIT (gravity.y), "Y", .beside = TRUE },
  { .name = "emit", SWOOP_OTHER_FIELDS (SWOOP_OF_EVENT, swoop_emit_fields) },
  { .name = "jitter", SWOOP_OTHER_FIELDS (SWOOP_OF_EVENT, swoop_jitter_fields) },
  { NULL },
};

const SwoopSection swoop_emit_section = { SWOOP_PAGE_KEY, N_ ("Particles"), emits, emit_rows,
                                          SWOOP_SCOPE_KEYS };

static gboolean
has_templates (const SwoopInspected *inspected)
{
  for (guint i = inspected->scene->actors->len; i-- > 0;)
    if (is_choice (inspected, swoop_scene_actor (inspected->scene, i), TEMPLATES))
      return TRUE;
  return FALSE;
}

static const SwoopActionButton emit[] = { { "edit.emit", N_ ("Fire Particles") }, { NULL } };

static const SwoopFormRow offer_rows[] = {
  { &swoop_choice_control, "emit-first-template", N_ ("Particles"), EMIT (actor_id), .choices = none,
    .data = &(const SwoopListFunc){ list_templates }, .applies = has_templates, .get = get_choice,
    .set = set_choice, .detail = TEMPLATES, .tip = N_ ("Fire one of the scene’s templates") },
  { &swoop_wide_commands_control, "emit-add", .data = emit,
    .tip = N_ ("Make this event fire a new kind of bullet") },
  { NULL },
};

const SwoopSection swoop_emit_offer_section = { SWOOP_PAGE_KEY, NULL, could_emit, offer_rows,
                                                SWOOP_SCOPE_KEYS };
