/* Records point to what they hold, so the contents of each are written first and the header last. */
#include "model/compiler/swoop-pack.h"

#include "model/compiler/swoop-records.h"

#define SIGNATURE "SWOOPMOT"
#define SIZE_AT 12 /* in the header */

/* It follows the header if there are sections. No name begins so, since that is not UTF-8. */
#define SECTIONS_SIGNATURE "\377SECTION"
#define SECTIONS_HEADER_SIZE 16
#define SECTION_SIZE 16

/* With fewer, so many buckets hold two breaks that sampling is slowed by the branch. */
#define BUCKETS_PER_PIECE 4

/* Everything is packed twice: first with no bytes, to find the size. */
typedef struct
{
  guint8 *bytes; /* or NULL */
  gsize end;
} File;

/* These return where the next value goes. */
static guint8 *
put_u32 (guint8 *out, guint32 value)
{
  value = GUINT32_TO_LE (value);
  memcpy (out, &value, sizeof value);
  return out + sizeof value;
}

static guint8 *
put_double (guint8 *out, double value)
{
  guint64 bits;

  value += 0.0; /* no negative zero */
  memcpy (&bits, &value, sizeof bits);
  bits = GUINT64_TO_LE (bits);
  memcpy (out, &bits, sizeof bits);
  return out + sizeof bits;
}

/* Adds @size bytes for the caller to fill, and returns their offset. */
static guint32
extend (File *file, gsize size)
{
  file->end += size;
  return (guint32) (file->end - size);
}

static guint32
append (File *file, gconstpointer data, gsize size)
{
  guint32 offset = extend (file, size);

  if (file->bytes != NULL && size > 0)
    memcpy (file->bytes + offset, data, size);
  return offset;
}

static void
align (File *file)
{
  file->end += -file->end % 8;
}

static guint
count_buckets (const SwoopCurve *curve)
{
  return curve->pieces->len > 2 && curve->end > 1e-6 ? BUCKETS_PER_PIECE * curve->pieces->len : 0;
}

static double
get_bucket_scale (const SwoopCurve *curve)
{
  return count_buckets (curve) > 0 ? count_buckets (curve) / curve->end : 0;
}

/* Entry b is the last piece that starts in a bucket before b. Each piece marks the bucket after its own, and
 * the marks are then carried forwards, which takes no branch that the processor cannot foresee. */
static void
put_buckets (guint32 *entries, const SwoopCurve *curve, guint count)
{
  const SwoopPiece *pieces = swoop_curve_piece (curve, 0);
  double scale = get_bucket_scale (curve);
  guint32 latest = 0;

  memset (entries, 0, count * sizeof *entries);
  for (guint i = 1, piece_count = curve->pieces->len; i < piece_count; i++)
    entries[MIN ((guint) (pieces[i].start * scale) + 1, count - 1)] = i;
  for (guint bucket = 0; bucket < count; bucket++)
    {
      latest = MAX (latest, entries[bucket]);
      entries[bucket] = GUINT32_TO_LE (latest);
    }
}

static void
put_breaks (guint8 *out, const SwoopCurve *curve)
{
  const SwoopPiece *pieces = swoop_curve_piece (curve, 0);

  for (guint i = 0, count = curve->pieces->len; i < count; i++)
    out = put_double (out, pieces[i].start);
  put_double (out, curve->end);
}

static void
put_coefficients (guint8 *out, const SwoopCurve *curve)
{
  const SwoopPiece *pieces = swoop_curve_piece (curve, 0);
  guint axes = swoop_curve_count_axes (curve);

  for (guint i = 0, count = curve->pieces->len; i < count; i++)
    for (guint power = 0; power < 4; power++)
      {
        out = put_double (out, pieces[i].c[power].x);
        if (axes == 2)
          out = put_double (out, pieces[i].c[power].y);
      }
}

static void
put_pieces (File *file, guint8 *out, const SwoopCurve *curve)
{
  guint count = curve->pieces->len, bucket_count = count_buckets (curve) + 2;
  guint32 breaks, coefficients, buckets;

  align (file);
  breaks = extend (file, sizeof (double) * (count + 1));
  coefficients = extend (file, sizeof (double) * count * swoop_curve_count_axes (curve) * 4);
  buckets = extend (file, sizeof (guint32) * bucket_count);
  if (file->bytes == NULL)
    return;
  put_breaks (file->bytes + breaks, curve);
  put_coefficients (file->bytes + coefficients, curve);
  put_buckets ((guint32 *) (file->bytes + buckets), curve, bucket_count);
  out = put_u32 (out, count);
  out = put_u32 (out, breaks);
  out = put_u32 (out, coefficients);
  out = put_u32 (out, buckets);
  put_u32 (out, bucket_count);
}

static void
put_cubic (guint8 *out, const SwoopSegment *segment)
{
  for (guint i = 0; i < 4; i++)
    out = put_double (out, segment->cubic.p[i].x);
  for (guint i = 0; i < 4; i++)
    out = put_double (out, segment->cubic.p[i].y);
}

static void
put_point (guint8 *out, SwoopVec point)
{
  out = put_double (out, point.x);
  put_double (out, point.y);
}

static void
put_string (File *file, guint8 *out, const char *text)
{
  put_u32 (out, text ? append (file, text, strlen (text) + 1) : 0);
}

static void
put_indices (File *file, guint8 *out, SwoopEntries indices)
{
  guint32 offset;

  align (file);
  offset = extend (file, sizeof (guint32) * indices.count);
  for (guint i = 0; i < indices.count && file->bytes != NULL; i++)
    put_u32 (file->bytes + offset + sizeof (guint32) * i, *(const guint32 *) swoop_entry (indices, i));
  out = put_u32 (out, offset);
  put_u32 (out, indices.count);
}

static void put_record (File *file, guint8 *out, const SwoopRecord *record, gconstpointer source);

/* The records of a table, whose contents are in the file already. */
typedef struct
{
  guint8 *records;
  guint count, size;
} Table;

static Table
begin_table (File *file, const SwoopMotionMember *member, gconstpointer source)
{
  SwoopEntries entries = swoop_member_get_entries (member, source);
  guint size = member->record->size, stride = file->bytes ? size : 0;
  Table table = { g_malloc0_n (file->bytes ? entries.count : 1, size), entries.count, size };

  for (guint i = 0; i < entries.count; i++)
    put_record (file, table.records + (gsize) i * stride, member->record, swoop_entry (entries, i));
  return table;
}

static void
finish_table (File *file, guint8 *out, Table table)
{
  align (file);
  out = put_u32 (out, append (file, table.records, (gsize) table.count * table.size));
  put_u32 (out, table.count);
  g_free (table.records);
}

static void
put_list (File *file, guint8 *out, const SwoopMotionMember *member, gconstpointer source)
{
  if (swoop_member_get_entries (member, source).count == 0)
    return;
  finish_table (file, out, begin_table (file, member, source));
  put_u32 (out + 2 * sizeof (guint32), member->record->size);
}

static void
put_member (File *file, guint8 *record, const SwoopMotionMember *member, gconstpointer source)
{
  guint8 *out;

  if (member->at == SWOOP_NOT_IN_BINARY)
    return;
  out = record + member->at;
  switch (member->kind)
    {
    case SWOOP_MEMBER_NUMBER:
      put_double (out, SWOOP_MEMBER_VALUE (double, member, source));
      break;
    case SWOOP_MEMBER_POINT:
      put_point (out, SWOOP_MEMBER_VALUE (SwoopVec, member, source));
      break;
    case SWOOP_MEMBER_COUNT:
    case SWOOP_MEMBER_INDEX:
    case SWOOP_MEMBER_FLAG:
    case SWOOP_MEMBER_CHANNEL:
      put_u32 (out, SWOOP_MEMBER_VALUE (guint, member, source));
      break;
    case SWOOP_MEMBER_LINK:
      put_u32 (out, (guint32) (SWOOP_MEMBER_VALUE (int, member, source) + 1));
      break;
    case SWOOP_MEMBER_STRING:
    case SWOOP_MEMBER_DATA:
      put_string (file, out, SWOOP_MEMBER_VALUE (const char *, member, source));
      break;
    case SWOOP_MEMBER_INDICES:
    case SWOOP_MEMBER_COPY_CURVES:
      put_indices (file, out, swoop_member_get_entries (member, source));
      break;
    case SWOOP_MEMBER_ARRAY:
    case SWOOP_MEMBER_POINTERS:
      finish_table (file, out, begin_table (file, member, source));
      break;
    case SWOOP_MEMBER_LIST:
      put_list (file, out, member, source);
      break;
    case SWOOP_MEMBER_RECORD:
    case SWOOP_MEMBER_GROUP:
    case SWOOP_MEMBER_STRUCT:
    case SWOOP_MEMBER_MERGED:
      put_record (file, out, member->record, swoop_member_get_inner (member, source));
      break;
    case SWOOP_MEMBER_CUBIC:
      put_cubic (out, source);
      break;
    case SWOOP_MEMBER_PIECES:
      put_pieces (file, out, source);
      break;
    case SWOOP_MEMBER_BUCKET_SCALE:
      put_double (out, get_bucket_scale (source));
      break;
    case SWOOP_MEMBER_SECTION:
      g_assert_not_reached ();
    }
}

/* @out is zeroed. The contents of the records within this one come before its own. */
static void
put_record (File *file, guint8 *out, const SwoopRecord *record, gconstpointer source)
{
  if (swoop_record_is_absent (record, source))
    return;
  for (guint i = 0; i < record->count; i++)
    if (record->members[i].kind == SWOOP_MEMBER_RECORD)
      put_member (file, out, &record->members[i], source);
  for (guint i = 0; i < record->count; i++)
    if (record->members[i].kind != SWOOP_MEMBER_RECORD)
      put_member (file, out, &record->members[i], source);
}

static gboolean
is_filled_section (const SwoopMotionMember *member, const SwoopStoredMotion *stored)
{
  return member->kind == SWOOP_MEMBER_SECTION && swoop_member_get_entries (member, stored).count > 0;
}

static void
put_section (File *file, guint8 *out, const SwoopMotionMember *member, const SwoopStoredMotion *stored)
{
  put_string (file, out, member->name);
  out = put_u32 (out + sizeof (guint32), member->record->size);
  finish_table (file, out, begin_table (file, member, stored));
}

/* A reader that knows of no sections passes over these bytes, since nothing in the header points to them. */
static void
put_sections (File *file, const SwoopStoredMotion *stored)
{
  const SwoopRecord *record = &swoop_motion_record;
  guint8 header[SECTIONS_HEADER_SIZE];
  Table directory = { NULL, 0, SECTION_SIZE };
  guint32 header_at;

  for (guint i = 0; i < record->count; i++)
    directory.count += is_filled_section (&record->members[i], stored);
  if (directory.count == 0)
    return;
  header_at = extend (file, sizeof header);
  directory.records = g_malloc0_n (directory.count, SECTION_SIZE);
  for (gsize i = 0, done = 0; i < record->count; i++)
    if (is_filled_section (&record->members[i], stored))
      put_section (file, directory.records + SECTION_SIZE * done++, &record->members[i], stored);
  memcpy (header, SECTIONS_SIGNATURE, sizeof SECTIONS_SIGNATURE - 1);
  finish_table (file, header + sizeof SECTIONS_SIGNATURE - 1, directory);
  if (file->bytes != NULL)
    memcpy (file->bytes + header_at, header, sizeof header);
}

/* The header's own tables lie together, after all that they hold. */
static void
put_motion (File *file, const SwoopStoredMotion *stored)
{
  const SwoopRecord *record = &swoop_motion_record;
  g_autofree guint8 *header = g_malloc0 (record->size);
  g_autofree Table *tables = g_new0 (Table, record->count);

  extend (file, record->size);
  put_sections (file, stored);
  for (guint i = 0; i < record->count; i++)
    if (record->members[i].kind == SWOOP_MEMBER_POINTERS)
      tables[i] = begin_table (file, &record->members[i], stored);
    else
      put_member (file, header, &record->members[i], stored);
  for (guint i = 0; i < record->count; i++)
    if (record->members[i].kind == SWOOP_MEMBER_POINTERS)
      finish_table (file, header + record->members[i].at, tables[i]);
  extend (file, 8); /* a file ends with a zero byte */
  memcpy (header, SIGNATURE, sizeof SIGNATURE - 1);
  put_u32 (header + SIZE_AT, (guint32) file->end);
  if (file->bytes != NULL)
    memcpy (file->bytes, header, record->size);
}

GBytes *
swoop_pack (const SwoopCompiled *compiled, SwoopMotion *motion)
{
  g_auto (SwoopStoredMotion) stored = swoop_stored_motion (compiled);
  File measured = { NULL }, file = { NULL };

  put_motion (&measured, &stored);
  file.bytes = g_malloc0 (measured.end);
  put_motion (&file, &stored);
  if (motion != NULL)
    {
      SwoopResult result = swoop_motion_load (motion, file.bytes, file.end);

      g_assert (result == SWOOP_OK);
    }
  return g_bytes_new_take (file.bytes, file.end);
}

static void
put_actor (File *file, const SwoopCompiledActor *actor, guint8 *record, guint8 *detail_record)
{
  SwoopDetail detail = swoop_detail_complete (&actor->detail);

  memset (record, 0, swoop_actor_record.size);
  put_record (file, record, &swoop_actor_record, actor);
  if (detail.level == 0)
    return;
  memset (detail_record, 0, swoop_detail_record.size);
  put_record (file, detail_record, &swoop_detail_record, &detail);
}

gsize
swoop_pack_measure_actor (const SwoopCompiledActor *actor)
{
  g_autofree guint8 *records = g_malloc (swoop_actor_record.size + swoop_detail_record.size);
  File measured = { NULL };

  put_actor (&measured, actor, records, records + swoop_actor_record.size);
  return measured.end;
}

void
swoop_pack_actor (const SwoopCompiledActor *actor, guint8 *file, gsize offset, guint8 *record,
                  guint8 *detail_record)
{
  put_actor (&(File){ file, offset }, actor, record, detail_record);
}
