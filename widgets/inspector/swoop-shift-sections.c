/* The sections for a key that goes to or with another actor, or to a slot. */
#include "widgets/inspector/swoop-relation-rows.h"

#include "model/preview/swoop-preview-moves.h"
#include "widgets/inspector/swoop-menu-controls.h"

/* Whether the scene has another actor that plays by itself. */
static gboolean
has_company (const SwoopInspected *inspected)
{
  for (guint i = 0; i < inspected->scene->actors->len; i++)
    {
      const SwoopActor *other = swoop_scene_actor (inspected->scene, i);

      if (!other->is_template &&
          swoop_actor_get_owner_id (other) != swoop_actor_get_owner_id (inspected->actor))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_key (const SwoopInspected *inspected)
{
  return inspected->key != NULL;
}

static gboolean
has_slots (const SwoopInspected *inspected)
{
  return inspected->key->slot || inspected->actor->copies.slots->len > 0;
}

static void
set_slot (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_relation (draft, swoop_inspected_relation (inspected, SWOOP_RELATION_TO), 0);
  swoop_member_set (row->member, draft, inspected, value);
}

static gboolean
can_shift (const SwoopInspected *inspected)
{
  return has_key (inspected) && (has_slots (inspected) || has_company (inspected));
}

static gboolean
has_no_target (const SwoopInspected *inspected)
{
  return inspected->key->to_id == 0 && inspected->key->with_id == 0 &&
         !swoop_preview_move_get_owner (inspected->previewed)->actor->is_template && has_company (inspected);
}

static const SwoopFormRow shift_rows[] = {
  { .name = "key-slot", .member = SWOOP_KEY_MEMBER (slot), .applies = has_slots, .set = set_slot },
  { &swoop_relation_menu_control, "key-relate", N_ ("Go to or With an Actor"), .applies = has_no_target,
    .tip = N_ ("Bend the path so that this key lands on another actor, or moves as that does") },
  { NULL },
};

const SwoopSection swoop_key_shift_section = { SWOOP_PAGE_KEY, NULL, can_shift, shift_rows,
                                               SWOOP_SCOPE_KEYS };

static gboolean
goes_to (const SwoopInspected *inspected)
{
  return has_key (inspected) && inspected->key->to_id != 0;
}

static const SwoopFormRow to_rows[] = {
  SWOOP_TARGET_ROWS ("key-to", N_ ("Goes to"), SWOOP_RELATION_TO, "edit.pick-target::to",
                     N_ ("Every copy arrives on this actor")),
  { .name = "key-lock", .member = SWOOP_KEY_MEMBER (lock) },
  { NULL },
};

const SwoopSection swoop_key_to_section = { SWOOP_PAGE_KEY, NULL, goes_to, to_rows, SWOOP_SCOPE_KEYS };

static gboolean
goes_with (const SwoopInspected *inspected)
{
  return has_key (inspected) && inspected->key->with_id != 0;
}

static const SwoopFormRow with_rows[] = {
  SWOOP_TARGET_ROWS ("key-with", N_ ("Goes with"), SWOOP_RELATION_WITH, "edit.pick-target::with",
                     N_ ("The key moves by as much as this actor has since the scene began")),
  { NULL },
};

const SwoopSection swoop_key_with_section = { SWOOP_PAGE_KEY, NULL, goes_with, with_rows, SWOOP_SCOPE_KEYS };
