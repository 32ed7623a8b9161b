/* The records of docs/motion-details.md. Each may grow at its end. */
#include "model/compiler/swoop-record-rows.h"

/* For any struct that begins with a link. */
static gboolean
has_no_link (gconstpointer source)
{
  return !((const SwoopLink *) source)->is_set;
}

static const SwoopMotionMember link_members[] = {
  { "actor", 0, LINK (SwoopLink, actor) },
  { "shared", 4, COUNT (SwoopLink, shared) },
};
static const SwoopRecord link_record = { SPARSE (link_members), .size = 8, .is_absent = has_no_link };

static const SwoopMotionMember parent_members[] = {
  { "link", 0, MERGED (SwoopLink, SwoopCompiledParent, link), &link_record },
  { "delay", 8, NUMBER (SwoopCompiledParent, delay) },
  { "rotation", 16, FLAG (SwoopCompiledParent, rotation) },
  { "scale", 20, FLAG (SwoopCompiledParent, scale) },
  { "opacity", 24, FLAG (SwoopCompiledParent, opacity) },
  { "zoom", 28, FLAG (SwoopCompiledParent, zoom) },
};
static const SwoopRecord parent_record = { SPARSE (parent_members), .size = 32, .is_absent = has_no_link };

static const SwoopMotionMember aim_members[] = {
  { "link", 0, MERGED (SwoopLink, SwoopCompiledAim, link), &link_record },
  { "delay", 8, NUMBER (SwoopCompiledAim, delay) },
  { "low", 16, NUMBER (SwoopCompiledAim, low) },
  { "high", 24, NUMBER (SwoopCompiledAim, high) },
  { "limited", 32, FLAG (SwoopCompiledAim, limited) },
};
static const SwoopRecord aim_record = { SPARSE (aim_members), .size = 40, .is_absent = has_no_link };

static const SwoopMotionMember named_curve_members[] = {
  { "name", 0, STRING (SwoopNamedCurve, name) },
  { "curve", 8, CURVE (SwoopNamedCurve, curve) },
};
static const SwoopRecord named_curve_record = { MEMBERS (named_curve_members), .size = 56 };

static const SwoopMotionMember timer_members[] = {
  { "intro", 0, NUMBER (SwoopTimer, intro) },
  { "cycle", 8, NUMBER (SwoopTimer, cycle) },
  { "once_count", 16, COUNT (SwoopTimer, once_count) },
  { "events", 24, ARRAY (SwoopTimer, firings), &swoop_event_record },
};
static const SwoopRecord timer_record = { MEMBERS (timer_members), .size = 32 };

static const SwoopMotionMember shift_members[] = {
  { "key", 0, POINT (SwoopCompiledShift, key) },
  { "length", 16, NUMBER (SwoopCompiledShift, length) },
  { "read", 24, NUMBER (SwoopCompiledShift, read) },
  { "to", 32, STRUCT (SwoopLink, SwoopCompiledShift, to), &link_record },
  { "with", 40, STRUCT (SwoopLink, SwoopCompiledShift, with), &link_record },
  { "lock", 48, FLAG (SwoopCompiledShift, lock) },
  { "slot", 52, FLAG (SwoopCompiledShift, slot) },
};
static const SwoopRecord shift_record = { SPARSE (shift_members), .size = 56 };

static const SwoopMotionMember slot_members[] = {
  { "point", 0, POINT (SwoopCompiledSlot, point) },
  { "given", 16, FLAG (SwoopCompiledSlot, given) },
};
static const SwoopRecord slot_record = { SPARSE (slot_members), .size = 24 };

/* Of a bare double. */
static const SwoopMotionMember speed_members[] = {
  { "rate", 0, SWOOP_MEMBER_NUMBER, 0 },
};
static const SwoopRecord speed_record = { MEMBERS (speed_members), .size = 8 };

static const SwoopMotionMember emitter_members[] = {
  { "cue", 0, COUNT (SwoopCompiledEmitter, cue) },
  { "template", 4, COUNT (SwoopCompiledEmitter, template) },
  { "count", 8, COUNT (SwoopCompiledEmitter, count) },
  { "volleys", 12, COUNT (SwoopCompiledEmitter, volleys) },
  { "aim", 16, STRUCT (SwoopLink, SwoopCompiledEmitter, aim), &link_record },
  { "arc", 24, NUMBER (SwoopCompiledEmitter, arc) },
  { "angle", 32, NUMBER (SwoopCompiledEmitter, angle) },
  { "interval", 40, NUMBER (SwoopCompiledEmitter, interval) },
  { "spin", 48, NUMBER (SwoopCompiledEmitter, spin) },
  { "radius", 56, NUMBER (SwoopCompiledEmitter, radius) },
  { "life", 64, NUMBER (SwoopCompiledEmitter, life) },
  { "gravity", 72, POINT (SwoopCompiledEmitter, gravity) },
  { "jitter_angle", 88, NUMBER (SwoopCompiledEmitter, jitter_angle) },
  { "jitter_speed", 96, NUMBER (SwoopCompiledEmitter, jitter_speed) },
  { "jitter_position", 104, NUMBER (SwoopCompiledEmitter, jitter_position) },
  { "jitter_scale", 112, NUMBER (SwoopCompiledEmitter, jitter_scale) },
  { "seed", 120, COUNT (SwoopCompiledEmitter, seed) },
  { "speeds", 128, LIST (SwoopCompiledEmitter, speeds), &speed_record },
  { "reach", 144, NUMBER (SwoopCompiledEmitter, reach) },
};
static const SwoopRecord emitter_record = { SPARSE (emitter_members), .size = 152 };

static const SwoopMotionMember rules_members[] = {
  { "parent", 0, STRUCT (SwoopCompiledParent, SwoopRules, parent), &parent_record },
  { "aim", 32, STRUCT (SwoopCompiledAim, SwoopRules, aim), &aim_record },
  { "curves", 72, LIST (SwoopRules, curves), &named_curve_record, SWOOP_JSON_LINE_EACH },
  { "timers", 88, LIST (SwoopRules, timers), &timer_record, SWOOP_JSON_LINE_EACH },
  { "shifts", 104, LIST (SwoopRules, shifts), &shift_record, SWOOP_JSON_LINE_EACH },
  { "slots", 120, LIST (SwoopRules, slots), &slot_record, SWOOP_JSON_LINE_EACH },
  { "emitters", 136, LIST (SwoopRules, emitters), &emitter_record, SWOOP_JSON_LINE_EACH },
};
static const SwoopRecord rules_record = { SPARSE (rules_members), .size = 152 };

static const SwoopMotionMember hold_members[] = {
  { "time", 0, NUMBER (SwoopCompiledHold, time) },
  { "duration", 8, NUMBER (SwoopCompiledHold, duration) },
};
static const SwoopRecord hold_record = { MEMBERS (hold_members), .size = 16 };

static const SwoopMotionMember move_members[] = {
  { "blend", 264, NUMBER (SwoopCompiledMove, blend) },
  { "lap", 272, NUMBER (SwoopCompiledMove, lap) },
  { "drift", 280, POINT (SwoopCompiledMove, drift) },
  { "next", 296, LINK (SwoopCompiledMove, next) },
  { "from_here", 300, FLAG (SwoopCompiledMove, from_here) },
  { "keeps_facing", 304, FLAG (SwoopCompiledMove, keeps_facing) },
  { "rules", 0, MERGED (SwoopRules, SwoopCompiledMove, rules), &rules_record },
  { "body", 152, FIELD (SWOOP_MEMBER_RECORD, SwoopCompiledActor *, SwoopCompiledMove, body),
    &swoop_actor_record },
};
static const SwoopRecord move_record = { SPARSE (move_members), .size = 312 };

static const SwoopMotionMember detail_members[] = {
  { "level", 152, COUNT (SwoopDetail, level) },
  { "live", 156, FLAG (SwoopDetail, live) },
  { "template", 160, FLAG (SwoopDetail, is_template) },
  { "additive", 164, FLAG (SwoopDetail, additive) },
  { "chained", 168, FLAG (SwoopDetail, chained) },
  { "reach", 208, NUMBER (SwoopDetail, reach) },
  { "hit_radius", 216, NUMBER (SwoopDetail, hit_radius) },
  { "holds", 176, LIST (SwoopDetail, holds), &hold_record },
  { "rules", 0, MERGED (SwoopRules, SwoopDetail, rules), &rules_record },
  { "moves", 192, LIST (SwoopDetail, moves), &move_record, SWOOP_JSON_LINE_EACH },
};
const SwoopRecord swoop_detail_record = { SPARSE (detail_members), .size = 224 };
