#include "model/compiler/swoop-pack-shift.h"

#include "model/compiler/swoop-records.h"

/* As a motion has it, in little-endian order. */
typedef struct
{
  guint32 offset, count;
} Table;

static const SwoopMotionMember *
find_member (const SwoopRecord *record, gsize offset)
{
  const SwoopMotionMember *member = record->members;

  while (member->offset != offset)
    member++;
  return member;
}

static const SwoopMotionMember *
find_copies (void)
{
  return find_member (&swoop_actor_record, offsetof (SwoopCompiledActor, copies));
}

static Table
get_copies (const guint8 *record)
{
  Table table;

  memcpy (&table, record + find_copies ()->at, sizeof table);
  return (Table){ GUINT32_FROM_LE (table.offset), GUINT32_FROM_LE (table.count) };
}

static void
add_to_number (guint8 *place, double amount)
{
  union
  {
    guint64 bits;
    double value;
  } number;

  memcpy (&number, place, sizeof number);
  number.bits = GUINT64_FROM_LE (number.bits);
  number.value += amount;
  number.bits = GUINT64_TO_LE (number.bits);
  memcpy (place, &number, sizeof number);
}

gsize
swoop_pack_measure_shift (const guint8 *record)
{
  return (gsize) get_copies (record).count * find_copies ()->record->size;
}

void
swoop_pack_shift (guint8 *file, gsize offset, guint8 *record, SwoopVec shift, guint first_twin)
{
  const SwoopRecord *copy_record = find_copies ()->record;
  int x_at = find_member (copy_record, offsetof (SwoopCompiledCopy, offset.x))->at;
  int y_at = find_member (copy_record, offsetof (SwoopCompiledCopy, offset.y))->at;
  guint8 *first = record + find_member (&swoop_actor_record, offsetof (SwoopCompiledActor, first))->at;
  Table old = get_copies (record);
  Table moved = { GUINT32_TO_LE ((guint32) offset), GUINT32_TO_LE (old.count) };

  memcpy (file + offset, file + old.offset, swoop_pack_measure_shift (record));
  for (guint i = 0; i < old.count; i++)
    {
      guint8 *copy = file + offset + (gsize) i * copy_record->size;

      add_to_number (copy + x_at, i < first_twin ? shift.x : -shift.x);
      add_to_number (copy + y_at, shift.y);
    }
  add_to_number (first, shift.x);
  add_to_number (first + sizeof (double), shift.y);
  memcpy (record + find_copies ()->at, &moved, sizeof moved);
}
