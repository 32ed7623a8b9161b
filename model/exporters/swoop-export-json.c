/* The motion as JSON, from the same tables of records as the binary form. */
#include "model/exporters/swoop-export-json.h"

#include "model/compiler/swoop-records.h"
#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-export.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

static void
append_entry (GString *out, double number)
{
  swoop_json_separate (out);
  swoop_json_append_number (out, number);
}

/* These are most of a motion, and are written with no spaces. */
static void
append_packed_entry (GString *out, double number)
{
  if (out->str[out->len - 1] != '[')
    g_string_append_c (out, ',');
  swoop_json_append_number (out, number);
}

static void
append_pieces (GString *out, const SwoopCurve *curve)
{
  g_string_append_c (out, '[');
  for (guint i = 0; i <= curve->pieces->len; i++)
    append_packed_entry (out, swoop_curve_break (curve, i));
  g_string_append_c (out, ']');
  swoop_json_put_raw (out, "coefficients", "[");
  for (guint i = 0; i < curve->pieces->len; i++)
    for (guint axis = 0; axis < swoop_curve_count_axes (curve); axis++)
      for (guint power = 0; power < 4; power++)
        append_packed_entry (out, axis == 0 ? swoop_curve_piece (curve, i)->c[power].x
                                            : swoop_curve_piece (curve, i)->c[power].y);
  g_string_append_c (out, ']');
}

static void
append_cubic (GString *out, const SwoopSegment *segment)
{
  for (guint i = 0; i < 4; i += segment->straight ? 3 : 1)
    {
      append_packed_entry (out, segment->cubic.p[i].x);
      append_packed_entry (out, segment->cubic.p[i].y);
    }
}

static void
append_point (GString *out, SwoopVec point)
{
  swoop_json_append_numbers (out, (double[]){ point.x, point.y }, 2);
}

static void
append_indices (GString *out, SwoopEntries indices)
{
  g_string_append_c (out, '[');
  for (guint i = 0; i < indices.count; i++)
    append_entry (out, *(const guint32 *) swoop_entry (indices, i));
  g_string_append_c (out, ']');
}

/* Here and below, @indent is that of a member which begins a line. */
static void append_record (GString *out, const SwoopRecord *record, gconstpointer source, int indent);

static void
append_table (GString *out, const SwoopMotionMember *member, gconstpointer source, int indent)
{
  SwoopEntries entries = swoop_member_get_entries (member, source);

  g_string_append_c (out, '[');
  for (guint i = 0; i < entries.count; i++)
    {
      if (member->layout == SWOOP_JSON_LINE_EACH)
        swoop_json_new_line (out, indent + 2);
      else
        swoop_json_separate (out);
      append_record (out, member->record, swoop_entry (entries, i), indent + 3);
    }
  if (member->layout == SWOOP_JSON_LINE_EACH)
    swoop_json_close (out, indent, ']');
  else
    g_string_append_c (out, ']');
}

static void
append_value (GString *out, const SwoopMotionMember *member, gconstpointer source, int indent)
{
  switch (member->kind)
    {
    case SWOOP_MEMBER_NUMBER:
      swoop_json_append_number (out, SWOOP_MEMBER_VALUE (double, member, source));
      break;
    case SWOOP_MEMBER_POINT:
      append_point (out, SWOOP_MEMBER_VALUE (SwoopVec, member, source));
      break;
    case SWOOP_MEMBER_COUNT:
    case SWOOP_MEMBER_INDEX:
    case SWOOP_MEMBER_LINK:
      swoop_json_append_number (out, SWOOP_MEMBER_VALUE (guint, member, source));
      break;
    case SWOOP_MEMBER_FLAG:
      g_string_append (out, SWOOP_MEMBER_VALUE (gboolean, member, source) ? "true" : "false");
      break;
    case SWOOP_MEMBER_CHANNEL:
      swoop_json_append_string (out, swoop_channel_names[SWOOP_MEMBER_VALUE (SwoopChannel, member, source)]);
      break;
    case SWOOP_MEMBER_STRING:
      swoop_json_append_string (out, SWOOP_MEMBER_VALUE (const char *, member, source));
      break;
    case SWOOP_MEMBER_DATA:
      g_string_append (out, SWOOP_MEMBER_VALUE (const char *, member, source));
      break;
    case SWOOP_MEMBER_INDICES:
    case SWOOP_MEMBER_COPY_CURVES:
      append_indices (out, swoop_member_get_entries (member, source));
      break;
    case SWOOP_MEMBER_ARRAY:
    case SWOOP_MEMBER_POINTERS:
    case SWOOP_MEMBER_LIST:
    case SWOOP_MEMBER_SECTION:
      append_table (out, member, source, indent);
      break;
    case SWOOP_MEMBER_RECORD:
    case SWOOP_MEMBER_GROUP:
    case SWOOP_MEMBER_STRUCT:
      append_record (out, member->record, swoop_member_get_inner (member, source), indent + 1);
      break;
    case SWOOP_MEMBER_CUBIC:
      append_cubic (out, source);
      break;
    case SWOOP_MEMBER_PIECES:
      append_pieces (out, source);
      break;
    case SWOOP_MEMBER_MERGED:
    case SWOOP_MEMBER_BUCKET_SCALE:
      g_assert_not_reached ();
    }
}

static gboolean
is_zero (const SwoopMotionMember *member, gconstpointer source)
{
  switch (member->kind)
    {
    case SWOOP_MEMBER_NUMBER:
      return SWOOP_MEMBER_VALUE (double, member, source) == 0;
    case SWOOP_MEMBER_POINT:
      return swoop_vec_length (SWOOP_MEMBER_VALUE (SwoopVec, member, source)) == 0;
    case SWOOP_MEMBER_COUNT:
    case SWOOP_MEMBER_FLAG:
      return SWOOP_MEMBER_VALUE (guint, member, source) == 0;
    case SWOOP_MEMBER_LIST:
      return swoop_member_get_entries (member, source).count == 0;
    case SWOOP_MEMBER_STRUCT:
      return swoop_record_is_absent (member->record, swoop_member_get_inner (member, source));
    default:
      return FALSE;
    }
}

static gboolean
is_left_out (const SwoopMotionMember *member, gconstpointer source)
{
  if (member->name == NULL)
    return TRUE;
  if (member->is_default != NULL && member->is_default (source))
    return TRUE;
  if (member->kind == SWOOP_MEMBER_STRING || member->kind == SWOOP_MEMBER_DATA)
    return SWOOP_MEMBER_VALUE (const char *, member, source) == NULL;
  if (member->kind == SWOOP_MEMBER_INDEX || member->kind == SWOOP_MEMBER_LINK)
    return SWOOP_MEMBER_VALUE (int, member, source) < 0;
  return member->kind == SWOOP_MEMBER_SECTION && swoop_member_get_entries (member, source).count == 0;
}

static void
append_members (GString *out, const SwoopRecord *record, gconstpointer source, int indent)
{
  for (guint i = 0; i < record->count; i++)
    {
      const SwoopMotionMember *member = &record->members[i];

      if (is_left_out (member, source) || (record->is_sparse && is_zero (member, source)))
        continue;
      if (member->kind == SWOOP_MEMBER_MERGED)
        {
          append_members (out, member->record, swoop_member_get_inner (member, source), indent);
          continue;
        }
      if (member->layout != SWOOP_JSON_SAME_LINE)
        swoop_json_new_line (out, indent);
      if (record->is_list)
        swoop_json_separate (out);
      else
        swoop_json_put_name (out, member->name);
      append_value (out, member, source, indent);
    }
}

static void
append_record (GString *out, const SwoopRecord *record, gconstpointer source, int indent)
{
  g_string_append_c (out, record->is_list ? '[' : '{');
  append_members (out, record, source, indent);
  g_string_append_c (out, record->is_list ? ']' : '}');
}

GBytes *
swoop_motion_to_json (const SwoopCompiled *compiled)
{
  g_auto (SwoopStoredMotion) stored = swoop_stored_motion (compiled);
  GString *out = g_string_new ("{");

  append_members (out, &swoop_motion_record, &stored, 2);
  g_string_append (out, "\n}\n");
  return g_string_free_to_bytes (out);
}

static gboolean
write_json (SwoopExportJob *job, GError **error)
{
  swoop_export_set_contents (job, swoop_motion_to_json (job->compiled));
  return TRUE;
}

static void
embed_stamp (GString *contents, const char *stamp)
{
  swoop_stamp_insert (contents, ",\n", "  \"stamp\": \"%s\",\n", stamp);
}

static gboolean
recognise (GBytes *contents)
{
  return swoop_contents_begin (contents, "\\{\\s*\"swoop_motion\":");
}

const SwoopExporter swoop_json_exporter = {
  .id = "json",
  .label = N_ ("JSON Motion"),
  .summary = N_ ("The whole motion, for the JavaScript, GDScript and C# runtimes"),
  .suffix = "json",
  .write = write_json,
  .needs_runtime = TRUE,
  .stamping = &(const SwoopStamping){ embed_stamp },
  .recognise = recognise,
};
