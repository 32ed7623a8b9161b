/* A list that is split anywhere reads as it does whole, however it is damaged. */
#include "model/text/swoop-json-lists.h"

#define LIST \
  " {\"a\": [1, 2], \"b\": \"x,]}\\\",\"}, 7 ,\n[[], {}], \"\\\\\", null,{\"c\": {\"d\": [true, -1e3]}} ,  " \
  "{} "

/* Writes each entry after its index, and then any error. Returns whether there was none. */
static gboolean
describe (SwoopJsonList list, GString *out)
{
  g_autoptr (GError) error = NULL;

  for (json_t *entry; (entry = swoop_json_list_next (&list, &error)) != NULL; json_decref (entry))
    {
      g_string_append_printf (out, "\n%" G_GSIZE_FORMAT ": ", list.index - 1);
      swoop_json_append_value (out, entry);
    }
  if (error != NULL)
    g_string_append (out, error->message);
  return error == NULL;
}

/* Returns how many parts were read. */
static guint
assert_parts_read_as_whole (const char *entries, gsize size)
{
  g_autofree char *text = g_strdup_printf ("{\"list\": [%s]}", entries);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  SwoopJsonList list = { "list" };
  g_autoptr (json_t) root = swoop_json_parse_around (bytes, &list, 1, NULL);
  g_autoptr (GString) whole = g_string_new (NULL), parts = g_string_new (NULL);
  guint count = 0;

  if (root == NULL)
    return 0;
  describe (list, whole);
  while (list.next != list.stop && describe (swoop_json_list_split (&list, size), parts))
    count++;
  g_assert_cmpstr (parts->str, ==, whole->str);
  return count;
}

static void
test_sound (void)
{
  g_assert_cmpuint (assert_parts_read_as_whole (LIST, 1), ==, 7);
  g_assert_cmpuint (assert_parts_read_as_whole (LIST, 40), ==, 3);
  g_assert_cmpuint (assert_parts_read_as_whole (LIST, 1000), ==, 1);
}

static void
test_stray_commas (void)
{
  static const char *const lists[] = { "    , 1", ",,1", "1,    , 2", "1, 2,    ", "1    2, 3", "    ," };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (gsize size = 1; size < 8; size++)
      assert_parts_read_as_whole (lists[i], size);
}

static void
test_damaged (void)
{
  static const char marks[] = ",\"\\[]{}: 1";
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 5000; i++)
    {
      char entries[] = LIST;

      for (int changes = g_rand_int_range (random, 1, 4); changes > 0; changes--)
        {
          char mark = marks[g_rand_int_range (random, 0, sizeof marks - 1)];

          entries[g_rand_int_range (random, 0, sizeof entries - 1)] = mark;
        }
      assert_parts_read_as_whole (entries, (gsize) g_rand_int_range (random, 1, 30));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json-lists/sound", test_sound);
  g_test_add_func ("/json-lists/stray-commas", test_stray_commas);
  g_test_add_func ("/json-lists/damaged", test_damaged);
  return g_test_run ();
}
