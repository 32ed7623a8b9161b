/* A project whose paths are read in batches, on several cores, opens as if they were read in turn. */
#include "model/project/swoop-project.h"

#define PATHS 6000 /* some eight batches */
#define GROUPS 7

/* More members for the path at an index. A list of them ends with one that has none. */
typedef struct
{
  guint index;
  const char *members;
} Extra;

/* Path i is on line i + 2, and is i + 1 px long. Each thousand has a group, in the reverse of their order. */
static GBytes *
write_project (const Extra *extras)
{
  GString *text = g_string_new ("{\"swoop\": 2, \"paths\": [");

  for (guint i = 0; i < PATHS; i++)
    {
      g_string_append_printf (
          text, "%s\n{\"name\": \"P%u\", \"nodes\": [{\"x\": 0, \"y\": 0}, {\"x\": %u, \"y\": 0}]",
          i > 0 ? "," : "", i, i + 1);
      if (i % 2 == 0)
        g_string_append_printf (text, ", \"group\": \"G%u\"", i % 4 == 0 ? GROUPS - 1 - i / 1000 : 0);
      for (const Extra *extra = extras; extra->members != NULL; extra++)
        if (extra->index == i)
          g_string_append_printf (text, ", %s", extra->members);
      g_string_append_c (text, '}');
    }
  g_string_append (text, "], \"actors\": [{\"name\": \"A\", \"path\": \"P5999\"}], \"groups\": [");
  for (guint i = 0; i < GROUPS; i++)
    g_string_append_printf (text, "%s{\"name\": \"G%u\"}", i > 0 ? ", " : "", i);
  return g_string_free_to_bytes (g_string_append (text, "]}"));
}

static SwoopScene *
parse (const Extra *extras, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = write_project (extras);

  return swoop_project_parse (bytes, warnings, error);
}

static void
test_items (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) scene = parse ((Extra[]){ { 0 } }, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (scene->paths->len, ==, PATHS);
  for (guint i = 0; i < PATHS; i++)
    {
      const SwoopPath *path = swoop_scene_path (scene, i);
      guint group = i % 4 == 0 ? GROUPS - 1 - i / 1000 : 0;

      g_assert_cmpfloat (swoop_path_get_outline (path)->length, ==, i + 1);
      g_assert_cmpuint (path->info.group_id, ==,
                        i % 2 == 0 ? swoop_scene_item (scene, SWOOP_ITEM_GROUP, group)->id : 0);
      g_assert_true (i == 0 || path->info.id > swoop_scene_path (scene, i - 1)->info.id);
    }
  g_assert_cmpuint (swoop_scene_actor (scene, 0)->path_id, ==, swoop_scene_path (scene, PATHS - 1)->info.id);
}

static void
assert_refused (const char *start, const Extra *extras)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (extras, NULL, &error));
  if (!g_str_has_prefix (error->message, start))
    g_assert_cmpstr (error->message, ==, start);
}

static void
test_first_error (void)
{
  assert_refused ("paths[2501].closed: must be true or false",
                  (Extra[]){ { 2501, "\"closed\": 1" }, { 4001, "oops" }, { 5001, "\"closed\": 2" }, { 0 } });
  assert_refused ("line 4003, column", (Extra[]){ { 4001, "oops" }, { 5001, "\"closed\": 2" }, { 0 } });
  assert_refused ("paths[3001].group: there is no group",
                  (Extra[]){ { 3001, "\"group\": \"Lost\"" }, { 5001, "\"group\": \"Lost\"" }, { 0 } });
}

static void
test_warnings (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene = NULL;
  Extra extras[121] = { 0 };

  for (guint i = 0; i < 120; i++)
    extras[i] = (Extra){ 50 * i, "\"zzz\": 1" };
  scene = parse (extras, warnings, NULL);
  g_assert_cmpstr (swoop_scene_path (scene, 5950)->info.extra, ==, "\"zzz\": 1");
  g_assert_cmpuint (warnings->len, ==, 100);
  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *expected =
          g_strdup_printf ("paths[%u].zzz: unknown field; it is kept but has no effect", 50 * i);

      g_assert_cmpstr (warnings->pdata[i], ==, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large-projects/items", test_items);
  g_test_add_func ("/large-projects/first-error", test_first_error);
  g_test_add_func ("/large-projects/warnings", test_warnings);
  return g_test_run ();
}
