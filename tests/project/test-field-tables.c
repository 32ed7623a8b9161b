/* Holds the JSON Schema and the manual to the field tables, and the tables to their own rules. */
#include "model/project/swoop-project-schema.h"
#include "model/project/swoop-read-fields.h"
#include "model/scene/swoop-field-tables.h"
#include "tests/support/swoop-test-motion.h"

typedef void (*RowFunc) (const SwoopFieldTable *table, const SwoopField *field, gconstpointer data);

static void
for_each_row_in (const SwoopFieldTable *table, RowFunc func, gconstpointer data)
{
  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    {
      const SwoopFieldTable *inner =
          swoop_field_get_table (swoop_field_is_list (field) ? field->entry : field);

      func (table, field, data);
      if (inner != NULL)
        for_each_row_in (inner, func, data);
    }
}

static void
for_each_row (RowFunc func, gconstpointer data)
{
  for_each_row_in (&swoop_scene_fields, func, data);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    for_each_row_in (swoop_item_classes[kind]->fields, func, data);
  for_each_row_in (&swoop_move_fields, func, data);
}

static void
test_schema_is_fresh (void)
{
  g_autofree char *kept = swoop_test_read (swoop_test_data ("../../data/schemas/swoop-project.schema.json"));
  g_autofree char *fresh = swoop_project_dup_schema ();

  if (!g_str_equal (kept, fresh))
    g_test_fail_printf (
        "data/schemas/swoop-project.schema.json is stale: run ninja -C build/test update-schema");
}

static void
check_documented (const SwoopFieldTable *table, const SwoopField *field, gconstpointer manual)
{
  g_autofree char *quoted = g_strdup_printf ("`%s`", field->key);

  if (!field->is_internal && strstr (manual, quoted) == NULL)
    g_test_fail_printf ("The manual of the project file does not mention the %s's field %s", table->name,
                        quoted);
}

static void
test_manual_has_every_key (void)
{
  g_autofree char *first = swoop_test_read (swoop_test_data ("../../docs/project-file.md"));
  g_autofree char *second = swoop_test_read (swoop_test_data ("../../docs/project-scenes.md"));
  g_autofree char *manual = g_strconcat (first, second, NULL);

  for_each_row (check_documented, manual);
}

static void
check_row (const SwoopFieldTable *table, const SwoopField *field, gconstpointer data)
{
  gboolean is_number = field->type == SWOOP_FIELD_NUMBER || field->type == SWOOP_FIELD_COUNT;
  gboolean has_default = !field->required && field->tag == NULL && !field->zero_too;

  g_test_message ("%s of %s", field->key, table->name);
  g_assert_true (g_regex_match_simple ("^[a-z_]+$", field->key, 0, 0));
  if (is_number || field->type == SWOOP_FIELD_PAIR)
    g_assert_cmpfloat (field->min, <, field->max);
  if (is_number && has_default)
    g_assert_true (field->fallback >= field->min && field->fallback <= field->max);
  if (field->type == SWOOP_FIELD_CHOICE && field->label != NULL)
    {
      g_assert_nonnull (field->choice_labels);
      g_assert_cmpuint (g_strv_length ((char **) field->choice_labels), ==,
                        g_strv_length ((char **) field->choices));
    }
  if (field->kind != NULL)
    g_assert_cmpuint (field->kind->offset, ==, table->fields[0].offset);
  /* Edits make nodes, keys and events as zeroed structs, and copy them by assignment. */
  if (table->has_id)
    {
      g_assert_true (field->fallback == 0 && swoop_vec_is_zero (field->fallback_pair));
      g_assert_false (swoop_fields_include (table, SWOOP_FIELD_LIST));
    }
}

static void
test_rows_are_sound (void)
{
  for_each_row (check_row, NULL);
}

/* An item that refers to another of its own kind, which may come later in the file. */
typedef struct
{
  SwoopItemInfo info;
  guint32 friend_id;
} Friendly;

static const SwoopField friendly_rows[] = {
  SWOOP_ITEM_NAME,
  { "friend", SWOOP_REFERENCE_FIELD (Friendly, friend_id, SWOOP_ITEM_ACTOR) },
};

static const SwoopFieldTable friendly_fields = { SWOOP_TABLE ("friendly", Friendly, friendly_rows,
                                                              info.extra) };

/* Reads "a", "b" and "c", with those friends. */
static GError *
read_friends (Friendly items[3], const char *const friends[3])
{
  static const char *const own_names[] = { "a", "b", "c" };
  g_autoptr (GString) where = g_string_new (NULL);
  SwoopJsonReader reader = { where };
  g_auto (SwoopItemNames) names;

  swoop_item_names_init (&names);
  names.reading = SWOOP_ITEM_ACTOR;
  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (json_t) object = json_pack ("{ss ss}", "name", own_names[i], "friend", friends[i]);
      gsize mark = swoop_reader_enter_index (&reader, i);

      items[i] = (Friendly){ swoop_item_info (NULL) };
      swoop_read_fields (&reader, &names, &friendly_fields, object, &items[i]);
      swoop_item_names_add (&names, SWOOP_ITEM_ACTOR, &items[i].info);
      swoop_reader_leave (&reader, mark);
    }
  swoop_item_names_finish (&names, &reader);
  return reader.error;
}

static void
test_references_may_point_ahead (void)
{
  Friendly items[3];
  g_autoptr (GError) error = read_friends (items, (const char *[]){ "c", "c", "a" });

  g_assert_no_error (error);
  g_assert_cmpuint (items[0].friend_id, ==, items[2].info.id);
  g_assert_cmpuint (items[1].friend_id, ==, items[2].info.id);
  g_assert_cmpuint (items[2].friend_id, ==, items[0].info.id);
  error = read_friends (items, (const char *[]){ "b", "d", "a" });
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, ==, "[1].friend: there is no actor named “d”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/schema-is-fresh", test_schema_is_fresh);
  g_test_add_func ("/tables/manual-has-every-key", test_manual_has_every_key);
  g_test_add_func ("/tables/rows-are-sound", test_rows_are_sound);
  g_test_add_func ("/tables/references-may-point-ahead", test_references_may_point_ahead);
  return g_test_run ();
}
