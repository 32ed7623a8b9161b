#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-shot-edits.h"
#include "model/keying/swoop-track-edits.h"
#include "model/preview/swoop-shot.h"

static gboolean
is_camera (const SwoopInspected *inspected)
{
  return inspected->actor != NULL && swoop_actor_is_camera (inspected->actor);
}

static SwoopValue
get_zoom (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  double time = swoop_track_time (inspected->actor, inspected->trip, SWOOP_TRACK_ZOOM, inspected->time);

  return (SwoopValue){ swoop_trip_track_value (inspected->trip, SWOOP_TRACK_ZOOM, time) };
}

static void
set_zoom (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_key_shot (draft, inspected->actor->info.id, inspected->time,
                  (SwoopReframing){ .zoom = value.number / get_zoom (inspected, row).number });
}

static const SwoopActionButton commands[] = {
  { "edit.key-shot", N_ ("Key Shot") },
  { "edit.hold-shot", N_ ("Hold Last Shot") },
  { NULL },
};

static const SwoopActionButton shake[] = { { "edit.add-shake", N_ ("Add Shake at Playhead") }, { NULL } };

static const SwoopFormRow rows[] = {
  { &swoop_wide_commands_control, "camera-shot", .data = commands },
  { &swoop_wide_commands_control, "camera-shake", .data = shake,
    .tip = N_ ("A jolt that dies away, as for a hit or a landing") },
  { &swoop_number_control, "camera-zoom", N_ ("Zoom"), .unit = "×", 0.001, 1000, 0.05, .get = get_zoom,
    .set = set_zoom, .timed = TRUE, .tip = N_ ("Keys a shot at the playhead") },
  { .name = "camera-width", N_ ("View width"), SWOOP_ACTOR_MEMBER (look.camera.size.x), N_ ("W") },
  { .name = "camera-height",
    N_ ("View height"),
    SWOOP_ACTOR_MEMBER (look.camera.size.y),
    N_ ("H"),
    .beside = TRUE },
  { .name = "camera-tie-pan", .member = SWOOP_ACTOR_MEMBER (look.camera.tie_pan) },
  { NULL },
};

const SwoopSection swoop_camera_section = { SWOOP_PAGE_ACTOR, N_ ("Camera"), is_camera, rows,
                                            SWOOP_SCOPE_KEYED };
