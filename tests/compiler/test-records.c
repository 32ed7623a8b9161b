/* Walks the tables of the motion's records, for the slips that a new row can make. */
#include "model/compiler/swoop-records.h"

static guint
get_binary_size (const SwoopMotionMember *member)
{
  switch (member->kind)
    {
    case SWOOP_MEMBER_COUNT:
    case SWOOP_MEMBER_INDEX:
    case SWOOP_MEMBER_LINK:
    case SWOOP_MEMBER_FLAG:
    case SWOOP_MEMBER_CHANNEL:
    case SWOOP_MEMBER_STRING:
    case SWOOP_MEMBER_DATA:
      return 4;
    case SWOOP_MEMBER_NUMBER:
    case SWOOP_MEMBER_BUCKET_SCALE:
    case SWOOP_MEMBER_INDICES:
    case SWOOP_MEMBER_COPY_CURVES:
    case SWOOP_MEMBER_ARRAY:
    case SWOOP_MEMBER_POINTERS:
      return 8;
    case SWOOP_MEMBER_POINT:
    case SWOOP_MEMBER_LIST:
      return 16;
    case SWOOP_MEMBER_PIECES:
      return 20;
    case SWOOP_MEMBER_CUBIC:
      return 64;
    case SWOOP_MEMBER_RECORD:
    case SWOOP_MEMBER_GROUP:
    case SWOOP_MEMBER_STRUCT:
    case SWOOP_MEMBER_MERGED:
      return member->record->size;
    case SWOOP_MEMBER_SECTION: /* has no place in the header */
      break;
    }
  g_assert_not_reached ();
}

/* The runtime reads a record as a struct, which would be padded otherwise. */
static void
check_place (const SwoopRecord *record, const SwoopMotionMember *member, gboolean *taken)
{
  guint size = get_binary_size (member);

  g_assert_cmpint (member->at % (size % 8 == 0 ? 8 : 4), ==, 0);
  g_assert_cmpuint (member->at + size, <=, record->size);
  for (guint byte = member->at; byte < member->at + size; byte++)
    {
      g_assert_false (taken[byte]);
      taken[byte] = TRUE;
    }
}

static void
check_record (const SwoopRecord *record)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree gboolean *taken = g_new0 (gboolean, record->size);

  g_assert_cmpuint (record->size % 8, ==, 0);
  for (guint i = 0; i < record->count; i++)
    {
      const SwoopMotionMember *member = &record->members[i];

      g_test_message ("%s, at %d", member->name ? member->name : "(binary only)", member->at);
      if (member->name != NULL)
        g_assert_true (g_hash_table_add (names, (gpointer) member->name));
      if (member->at != SWOOP_NOT_IN_BINARY)
        check_place (record, member, taken);
      if (member->record != NULL)
        check_record (member->record);
    }
}

static void
test_members_do_not_clash (void)
{
  check_record (&swoop_motion_record);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/records/members-do-not-clash", test_members_do_not_clash);
  return g_test_run ();
}
