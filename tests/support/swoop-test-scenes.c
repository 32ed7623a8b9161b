#include "tests/support/swoop-test-scenes.h"

#include "model/project/swoop-project.h"

SwoopScene *
swoop_test_scene_parse (const char *text)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  SwoopScene *scene = swoop_project_parse (bytes, warnings, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (warnings->len > 0 ? g_ptr_array_index (warnings, 0) : NULL, ==, NULL);
  return scene;
}

SwoopScene *
swoop_test_scene (const char *format, ...)
{
  g_autoptr (GString) text = g_string_new ("{'swoop': 1, ");
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  return swoop_test_scene_parse (g_strdelimit (g_string_append_c (text, '}')->str, "'", '"'));
}

char *
swoop_test_scene_text (const SwoopScene *scene)
{
  g_autoptr (GBytes) bytes = swoop_project_serialize (scene);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
