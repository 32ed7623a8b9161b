/* The sections for a later move, and for the first of several. */
#include "widgets/inspector/swoop-sections.h"

#include "model/document/swoop-place-keeping.h"
#include "model/preview/swoop-preview-moves.h"
#include "model/scene/swoop-moves.h"

static gboolean
is_move (const SwoopInspected *inspected)
{
  return swoop_actor_is_move (inspected->actor);
}

static gboolean
is_on_call (const SwoopInspected *inspected)
{
  return inspected->actor->on_call;
}

/* The actor's moves are listed from here on. */
static guint
find_owner (const SwoopInspected *inspected)
{
  return (guint) swoop_scene_index_of (inspected->scene->actors, inspected->actor->owner_id);
}

static SwoopValue
get_owner (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .text = swoop_scene_find_owner (inspected->scene, inspected->actor)->info.name };
}

static void
list_moves (const SwoopInspected *inspected, GPtrArray *texts)
{
  guint owner = find_owner (inspected);
  guint last = owner + swoop_scene_count_moves (inspected->scene, owner);

  for (guint i = owner; i <= last; i++)
    g_ptr_array_add (texts, (gpointer) swoop_actor_get_move_name (swoop_scene_actor (inspected->scene, i)));
}

static SwoopValue
get_then (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  int index = swoop_scene_index_of (inspected->scene->actors, inspected->actor->then_id);

  return (SwoopValue){ index < 0 ? 0 : (guint) index - find_owner (inspected) + 1 };
}

static void
set_then (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  guint32 id = 0;

  if (value.number > 0)
    id = swoop_scene_actor (inspected->scene, find_owner (inspected) + (guint) value.number - 1)->info.id;
  swoop_inspected_touch_actor (inspected, draft)->then_id = id;
}

static gboolean
is_given (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return swoop_member_get (row->member, inspected).number != 0;
}

static void
inherit_parent (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value)
{
  const SwoopInspected *first = swoop_inspected_at (things, 0);

  for (guint i = 0; i < things->len; i++)
    swoop_inspected_touch_actor (swoop_inspected_at (things, i), draft)->gives.parent = FALSE;
  swoop_keep_places (draft, first->previewed->preview, first->time);
}

/* Its button writes 0 to the flag. */
#define INHERIT_ROW(name, label, flag) \
  { \
    &swoop_button_control, name, label, SWOOP_ACTOR_MEMBER (gives.flag), \
        .row_applies = is_given, .tip = N_ ("This move has its own. Go back to the one that the actor has") \
  }

static const char *const no_move[] = { N_ ("Stay at its end"), NULL };

static const SwoopActionButton move_commands[] = {
  { "edit.try-move", N_ ("Try It Now") },
  { NULL },
};

static gboolean
has_copies (const SwoopInspected *inspected)
{
  return swoop_preview_actor_count_copies (swoop_preview_move_get_owner (inspected->previewed)) > 1;
}

static const SwoopActionButton copy_commands[] = {
  { "edit.try-move-on-one", N_ ("Try It on One Copy") },
  { NULL },
};

static const SwoopFormRow move_rows[] = {
  { &swoop_readout_control, "move-owner", N_ ("Played by"), .get = get_owner,
    .tip = N_ ("The actor that plays this move, and gives it its look and copies") },
  { .name = "move-blend", .member = SWOOP_ACTOR_MEMBER (blend) },
  { .name = "move-from-here", .member = SWOOP_ACTOR_MEMBER (from_here) },
  { .name = "move-on-call", .member = SWOOP_ACTOR_MEMBER (on_call) },
  { &swoop_choice_control, "move-then", N_ ("Then"), .choices = no_move,
    .tip = N_ ("What the actor does when this move ends"), .data = &(const SwoopListFunc){ list_moves },
    .applies = is_on_call, .get = get_then, .set = set_then, .single = TRUE },
  INHERIT_ROW ("move-inherit-speed", N_ ("Use the Actor’s Speed"), speed),
  INHERIT_ROW ("move-inherit-orient", N_ ("Use the Actor’s Facing"), orient),
  INHERIT_ROW ("move-inherit-acceleration", N_ ("Use the Actor’s Acceleration"), acceleration),
  INHERIT_ROW ("move-inherit-cornering", N_ ("Use the Actor’s Cornering"), cornering),
  INHERIT_ROW ("move-inherit-aim", N_ ("Use the Actor’s Aim"), aim),
  { &swoop_button_control, "move-inherit-parent", N_ ("Use the Actor’s Parent"),
    SWOOP_ACTOR_MEMBER (gives.parent), .row_applies = is_given, .set_all = inherit_parent,
    .tip = N_ ("This move has its own. Go back to the one that the actor has") },
  { &swoop_wide_commands_control, "move-try", .data = move_commands, .single = TRUE,
    .tip = N_ ("Calls this move at the playhead, as a game would") },
  { &swoop_wide_commands_control, "move-try-on-one", .data = copy_commands, .applies = has_copies,
    .single = TRUE, .tip = N_ ("Each click calls this move on another copy") },
  { NULL },
};

const SwoopSection swoop_move_section = { SWOOP_PAGE_ACTOR, N_ ("This Move"), is_move, move_rows,
                                          SWOOP_SCOPE_ACTORS };

static gboolean
has_moves (const SwoopInspected *inspected)
{
  return swoop_preview_actor_has_moves (inspected->previewed);
}

static const SwoopFormRow first_move_rows[] = {
  { .name = "actor-first-move", .member = SWOOP_ACTOR_MEMBER (first_move) },
  { NULL },
};

const SwoopSection swoop_first_move_section = { SWOOP_PAGE_ACTOR, NULL, has_moves, first_move_rows,
                                                SWOOP_SCOPE_ACTORS };
