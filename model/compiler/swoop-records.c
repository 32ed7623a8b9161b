#include "model/compiler/swoop-records.h"

#include "model/compiler/swoop-record-rows.h"

static gboolean
holds_last_value (gconstpointer source)
{
  const SwoopCurve *curve = source;

  return curve->repeat_from >= curve->end;
}

static const SwoopMotionMember curve_members[] = {
  { "channel", 24, CHANNEL (SwoopCurve, channel) },
  { NULL, 0, NUMBER (SwoopCurve, end) },
  { "repeat_from", 8, NUMBER (SwoopCurve, repeat_from), .is_default = holds_last_value },
  { NULL, 16, SWOOP_MEMBER_BUCKET_SCALE },
  { "breaks", 28, SWOOP_MEMBER_PIECES },
};
const SwoopRecord swoop_curve_record = { MEMBERS (curve_members), .size = 48 };

static const SwoopMotionMember copy_members[] = {
  { "start", 0, NUMBER (SwoopCompiledCopy, start) },
  { "x", 8, NUMBER (SwoopCompiledCopy, offset.x) },
  { "y", 16, NUMBER (SwoopCompiledCopy, offset.y) },
  { "phase", 24, NUMBER (SwoopCompiledCopy, phase) },
  { "mirrored", 32, FLAG (SwoopCompiledCopy, mirrored) },
  { "curves", 40, COPY_CURVES (SwoopCompiledCopy, curves) },
};
static const SwoopRecord copy_record = { MEMBERS (copy_members), .size = 48 };

static const SwoopMotionMember cue_members[] = {
  { "name", 0, STRING (SwoopCue, name) },
  { "data", 4, DATA (SwoopCue, data) },
};
static const SwoopRecord cue_record = { MEMBERS (cue_members), .size = 8 };

static const SwoopMotionMember event_members[] = {
  { "time", 0, NUMBER (SwoopTripFiring, time) },
  { "cue", 8, COUNT (SwoopTripFiring, cue) },
};
const SwoopRecord swoop_event_record = { MEMBERS (event_members), .size = 16, .is_list = TRUE };

static const SwoopMotionMember clip_members[] = {
  { "name", 0, STRING (SwoopCompiledClip, name) },
  { "frames", 8, INDICES (SwoopCompiledClip, frames) },
};
static const SwoopRecord clip_record = { MEMBERS (clip_members), .size = 16 };

static const SwoopMotionMember actor_members[] = {
  { "name", 40, STRING (SwoopCompiledActor, name) },
  { "data", 44, DATA (SwoopCompiledActor, data) },
  { "path", 48, INDEX (SwoopCompiledActor, path) },
  { "start", 0, NUMBER (SwoopCompiledActor, start) },
  { "intro", 8, NUMBER (SwoopCompiledActor, intro) },
  { "cycle", 16, NUMBER (SwoopCompiledActor, cycle) },
  { "repeats", 52, FLAG (SwoopCompiledActor, repeats) },
  { "appears", 56, FLAG (SwoopCompiledActor, appears) },
  { "vanishes", 60, FLAG (SwoopCompiledActor, vanishes) },
  { "first", 24, POINT (SwoopCompiledActor, first) },
  { "curves", 72, POINTERS (SwoopCompiledActor, curves), &swoop_curve_record, SWOOP_JSON_LINE_EACH },
  { "copies", 80, ARRAY (SwoopCompiledActor, copies), &copy_record, SWOOP_JSON_LINE_EACH },
  { "cues", 88, ARRAY (SwoopCompiledActor, cues), &cue_record, SWOOP_JSON_LINE_EACH },
  { "once_count", 64, COUNT (SwoopCompiledActor, once_count), .layout = SWOOP_JSON_NEW_LINE },
  { "events", 96, ARRAY (SwoopCompiledActor, firings), &swoop_event_record },
  { "clips", 104, ARRAY (SwoopCompiledActor, clips), &clip_record, SWOOP_JSON_LINE_EACH },
};
const SwoopRecord swoop_actor_record = { MEMBERS (actor_members), .size = 112 };

static const SwoopMotionMember node_members[] = {
  { "distance", 0, NUMBER (SwoopCompiledNode, distance) },
  { "data", 8, DATA (SwoopCompiledNode, data) },
};
static const SwoopRecord node_record = { MEMBERS (node_members), .size = 16 };

static const SwoopMotionMember segment_members[] = {
  { "points", 0, SWOOP_MEMBER_CUBIC },
  { NULL, 64, FLAG (SwoopSegment, straight) },
};
static const SwoopRecord segment_record = { MEMBERS (segment_members), .size = 72, .is_list = TRUE };

static const SwoopMotionMember path_members[] = {
  { "name", 96, STRING (SwoopCompiledPath, name) },
  { "data", 100, DATA (SwoopCompiledPath, data) },
  { "closed", 104, FLAG (SwoopCompiledPath, closed) },
  { "length", SWOOP_NOT_IN_BINARY, NUMBER (SwoopCompiledPath, length) },
  { "nodes", 112, ARRAY (SwoopCompiledPath, nodes), &node_record, SWOOP_JSON_NEW_LINE },
  { "segments", 120, ARRAY (SwoopCompiledPath, segments), &segment_record, SWOOP_JSON_LINE_EACH },
  { "position", 0, CURVE (SwoopCompiledPath, position), SWOOP_JSON_NEW_LINE },
  { "direction", 48, CURVE (SwoopCompiledPath, direction), SWOOP_JSON_NEW_LINE },
};
static const SwoopRecord path_record = { MEMBERS (path_members), .size = 128 };

/* The records above have the sizes of version 1 for good. These are sections', and may grow at the end. */
static const SwoopMotionMember group_members[] = {
  { "name", 0, STRING (SwoopCompiledGroup, name) },
  { "data", 4, DATA (SwoopCompiledGroup, data) },
  { "parent", 32, LINK (SwoopCompiledGroup, parent) },
  { "start", 16, NUMBER (SwoopCompiledGroup, start) },
  { "finish", 24, NUMBER (SwoopCompiledGroup, finish) },
  { "actors", 8, INDICES (SwoopCompiledGroup, actors) },
};
static const SwoopRecord group_record = { MEMBERS (group_members), .size = 40 };

static const SwoopMotionMember marker_members[] = {
  { "name", 0, STRING (SwoopCompiledMarker, name) },
  { "data", 4, DATA (SwoopCompiledMarker, data) },
  { "time", 8, NUMBER (SwoopCompiledMarker, time) },
};
static const SwoopRecord marker_record = { MEMBERS (marker_members), .size = 16 };

static const SwoopMotionMember need_members[] = {
  { "name", 0, STRING (SwoopNeed, name) },
};
static const SwoopRecord need_record = { MEMBERS (need_members), .size = 8 };

static const SwoopMotionMember stage_members[] = {
  { "width", 0, NUMBER (SwoopStoredMotion, compiled.stage.width) },
  { "height", 8, NUMBER (SwoopStoredMotion, compiled.stage.height) },
  { "fps", 16, NUMBER (SwoopStoredMotion, compiled.stage.fps) },
  { "duration", 24, NUMBER (SwoopStoredMotion, compiled.duration) },
};
static const SwoopRecord stage_record = { MEMBERS (stage_members), .size = 32 };

/* In binary, the file's signature is at 0 and its size at 12. */
static const SwoopMotionMember motion_members[] = {
  { "swoop_motion", 8, COUNT (SwoopStoredMotion, version), .layout = SWOOP_JSON_NEW_LINE },
  { "stage", 16, SWOOP_MEMBER_GROUP, .record = &stage_record, SWOOP_JSON_NEW_LINE },
  { "actors", 48, POINTERS (SwoopStoredMotion, compiled.actors), &swoop_actor_record, SWOOP_JSON_LINE_EACH },
  { "paths", 56, POINTERS (SwoopStoredMotion, compiled.paths), &path_record, SWOOP_JSON_LINE_EACH },
  { "groups", SECTION (compiled.groups), &group_record, SWOOP_JSON_LINE_EACH },
  { "markers", SECTION (compiled.markers), &marker_record, SWOOP_JSON_LINE_EACH },
  { "needs", SECTION (needs), &need_record, SWOOP_JSON_NEW_LINE },
  { "details", SECTION (details), &swoop_detail_record, SWOOP_JSON_LINE_EACH },
};
const SwoopRecord swoop_motion_record = { MEMBERS (motion_members), .size = 64 };

SwoopEntries
swoop_member_get_entries (const SwoopMotionMember *member, gconstpointer source)
{
  GArray *array;

  if (member->kind == SWOOP_MEMBER_COPY_CURVES)
    {
      const SwoopCopyCurves *curves = &SWOOP_MEMBER_VALUE (SwoopCopyCurves, member, source);

      return (SwoopEntries){ (const guint8 *) curves->indices, curves->count, sizeof (guint32) };
    }
  if (member->kind == SWOOP_MEMBER_POINTERS)
    {
      const GPtrArray *pointers = SWOOP_MEMBER_VALUE (GPtrArray *, member, source);

      return (SwoopEntries){ (const guint8 *) pointers->pdata, pointers->len, sizeof (gpointer), TRUE };
    }
  array = SWOOP_MEMBER_VALUE (GArray *, member, source);
  if (array == NULL)
    return (SwoopEntries){ NULL };
  return (SwoopEntries){ (const guint8 *) array->data, array->len, g_array_get_element_size (array) };
}

gconstpointer
swoop_member_get_inner (const SwoopMotionMember *member, gconstpointer source)
{
  if (member->kind == SWOOP_MEMBER_RECORD)
    return SWOOP_MEMBER_VALUE (gconstpointer, member, source);
  return (const guint8 *) source + member->offset;
}
