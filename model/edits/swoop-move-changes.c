#include "model/edits/swoop-move-changes.h"

#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-moves.h"

typedef struct
{
  gsize offset, size;
} Member;

/* clang-format off */
#define MEMBER(name) { offsetof (SwoopActor, name), sizeof ((SwoopActor *) 0)->name }

static const Member shared[] = {
  MEMBER (info.color), MEMBER (info.data), MEMBER (turn_rate), MEMBER (stop_to_turn), MEMBER (spawn),
  MEMBER (mirrored), MEMBER (live), MEMBER (is_template), MEMBER (hit_radius),
  MEMBER (look.camera.size), MEMBER (look.camera.tie_pan),
};
/* clang-format on */

static void
give_changes (SwoopActor *move, const SwoopActor *old, const SwoopActor *owner)
{
  move->gives.speed |= move->speed != old->speed && move->speed != owner->speed;
  move->gives.orient |= move->orient != old->orient && move->orient != owner->orient;
  move->gives.acceleration |=
      move->acceleration != old->acceleration && move->acceleration != owner->acceleration;
  move->gives.cornering |= move->cornering != old->cornering && move->cornering != owner->cornering;
  move->gives.aim |= !swoop_fields_equal (&swoop_aim_fields, &move->aim, &old->aim) &&
                     !swoop_fields_equal (&swoop_aim_fields, &move->aim, &owner->aim);
  move->gives.parent |= !swoop_fields_equal (&swoop_parent_fields, &move->parent, &old->parent) &&
                        !swoop_fields_equal (&swoop_parent_fields, &move->parent, &owner->parent);
}

static void
pass_on_changes (SwoopScene *draft, const SwoopActor *move, const SwoopActor *old)
{
  for (const Member *member = shared; member < shared + G_N_ELEMENTS (shared); member++)
    {
      const char *value = (const char *) move + member->offset;

      if (memcmp (value, (const char *) old + member->offset, member->size) != 0)
        memcpy ((char *) swoop_scene_touch_actor (draft, move->owner_id) + member->offset, value,
                member->size);
    }
}

void
swoop_keep_move_changes (SwoopScene *draft, const SwoopScene *before)
{
  for (guint i = 0; i < MIN (draft->actors->len, before->actors->len); i++)
    {
      const SwoopActor *old = swoop_scene_actor (before, i);
      SwoopActor *move = g_ptr_array_index (draft->actors, i);

      if (move == old || move->info.id != old->info.id || !swoop_actor_is_move (move))
        continue;
      give_changes (move, old, swoop_scene_find_owner (draft, move));
      pass_on_changes (draft, move, old);
    }
}
