/* The drags that change timing in the dope sheet. */
#include "keying/swoop-retime.h"
#include "timeline/swoop-sheet-drag.h"

#include <glib/gi18n.h>

#define GRIP_HINT N_ ("Drag to stretch the selected keys · Alt: later keys follow · Ctrl: no snapping")

static void
move_actors (SwoopSheet *sheet, SwoopScene *draft)
{
  swoop_move_actors (draft, swoop_sheet_get_selection (sheet),
                     swoop_drag_time (sheet) - sheet->drag.hit.time);
  swoop_drag_read_out_time (sheet, swoop_scene_find_actor (draft, sheet->drag.hit.item.owner)->start);
}

static void
press_grip (SwoopSheet *sheet)
{
  sheet->drag.pivot =
      sheet->drag.hit.target == SWOOP_TARGET_FIRST_GRIP ? sheet->selected.max.x : sheet->selected.min.x;
}

static void
stretch_keys (SwoopSheet *sheet, SwoopScene *draft)
{
  double pivot = sheet->drag.pivot, span = sheet->drag.hit.time - pivot;
  double least = fmin (1 / (draft->stage.fps * fabs (span)), 1);
  double factor =
      swoop_stretch_keys (draft, swoop_sheet_get_selection (sheet), pivot,
                          fmax ((swoop_drag_time (sheet) - pivot) / span, least), swoop_drag_ripples (sheet));

  /* Translators: how long the stretched keys last, in seconds and as a percentage of what they did. */
  swoop_drag_read_out (sheet, g_strdup_printf (_ ("%.3f s · %.0f%%"), fabs (span) * factor, 100 * factor));
}

/* The wait itself is whole frames, as that is the number a person has in mind. */
static void
resize_wait (SwoopSheet *sheet, SwoopScene *draft)
{
  const SwoopSheetDrag *drag = &sheet->drag;
  const SwoopActor *actor;

  swoop_set_key_wait (
      draft, drag->hit.item.owner, drag->hit.item.id,
      swoop_drag_snap (sheet, drag->hit.value + swoop_sheet_time (sheet, drag->pointer.x) - drag->press_time),
      swoop_drag_ripples (sheet));
  actor = swoop_scene_find_actor (draft, drag->hit.item.owner);
  swoop_drag_read_out_time (
      sheet, swoop_actor_key (actor, (guint) swoop_actor_find_key (actor, drag->hit.item.id))->wait);
}

/* clang-format off */
const SwoopSheetGesture swoop_key_gestures[] = {
  { SWOOP_TARGET_BAR, "grab",
    N_("Drag to change when the actor starts · Ctrl: no snapping · Double-click to add a key"),
    .press = swoop_drag_press_item, .click = swoop_drag_click_item, .double_click = swoop_drag_add_key,
    .edit = move_actors, .label = N_("Change Start") },
  { SWOOP_TARGET_WAIT, "e-resize",
    N_("Drag to change how long the actor waits here · Alt: later keys follow · Ctrl: no snapping"),
    .click = swoop_drag_click_item, .edit = resize_wait, .label = N_("Change Wait") },
  { SWOOP_TARGET_KEY, "ew-resize",
    N_("Click to select · Shift: add to the selection · Drag to move · Alt: later keys follow · Ctrl: no snapping"),
    .press = swoop_drag_press_item, .click = swoop_drag_click_item, .double_click = swoop_drag_go_to_key,
    .edit = swoop_drag_move_keys, .label = N_("Move Keys") },
  { SWOOP_TARGET_FIRST_GRIP, "w-resize", GRIP_HINT,
    .press = press_grip, .edit = stretch_keys, .label = N_("Stretch Keys") },
  { SWOOP_TARGET_LAST_GRIP, "e-resize", GRIP_HINT,
    .press = press_grip, .edit = stretch_keys, .label = N_("Stretch Keys") },
  { SWOOP_TARGET_NONE },
};
/* clang-format on */
