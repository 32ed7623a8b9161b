/* Walks the field tables, so that a new row is tested as soon as it is written. */
#include "model/document/swoop-document.h"
#include "model/edits/swoop-item-edits.h"
#include "model/project/swoop-project.h"
#include "model/project/swoop-validate.h"
#include "model/scene/swoop-field-tables.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-motion.h"

#define MAX_DEPTH 8
#define LATER_EDITS 4
#define OF_SCENE SWOOP_N_ITEM_KINDS

/* Indices among the actors. */
#define MOVE 1
#define OTHER_ACTOR 3
#define OTHER_TEMPLATE 5

/* The way to a field, from the scene or from an item. In a list it takes the last entry. */
typedef struct
{
  SwoopItemKind kind;
  guint index;
  const SwoopField *steps[MAX_DEPTH];
  guint depth;
} Route;

/* There are at least two items of each kind, every list has an entry, and every nested record is there. */
static SwoopScene *
make_scene (void)
{
  g_autoptr (GString) tracks = g_string_new (NULL);
  g_autofree char *shared = NULL;
  SwoopScene *scene;

  for (SwoopTrackKind kind = 0; kind < SWOOP_N_TRACKS; kind++)
    {
      g_string_append_printf (tracks, "%s'%s': [{'time': 0, 'value': ", kind > 0 ? ", " : "",
                              swoop_track_infos[kind].name);
      if (swoop_track_holds_numbers (kind))
        swoop_json_append_number (tracks, swoop_track_infos[kind].rest);
      else
        g_string_append (tracks, "''");
      g_string_append (tracks, "}]");
    }
  shared = g_strdup_printf ("'path': 'p', 'parent': 'c', 'aim': 'c', 'tracks': {%s}, "
                            "'events': [{'name': 'e', 'time': 0, 'emit': {'actor': 't', 'speeds': [1]}}]",
                            tracks->str);
  scene = swoop_test_scene (
      "'stage': {'beats': {'tempo': 120}}, 'backdrop': {'file': 'level.png'}, "
      "'groups': [{'name': 'g'}, {'name': 'h'}], 'markers': [{'name': 'm'}, {'name': 'n'}], "
      "'instances': [{'name': 'i', 'of': 'b', 'holds': [{'time': 0, 'duration': 1}]}, {'name': 'j', 'of': "
      "'g'}], "
      "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}, {'name': 'q', " SWOOP_TEST_LINE "}], "
      "'actors': [{'name': 'a', %s, 'follow': 'c', 'holds': [{'time': 0, 'duration': 1}], "
      "'copies': {'slots': [[0, 0]]}, 'look': {'kind': 'sprite', 'clips': [{'name': 'c', 'from': 0}]}, "
      "'moves': [{'name': 'one', %s, 'on_call': true}, {'name': 'two'}]}, {'name': 'b'}, "
      "{'name': 't', 'template': true}, {'name': 'u', 'template': true}, {'name': 'c'}]",
      shared, shared);
  scene->stage.backdrop.file = g_intern_string (swoop_test_scratch ("level.png", NULL));
  return scene;
}

static const SwoopField *
last_step (const Route *route)
{
  return route->steps[route->depth - 1];
}

/* The record that the step after @field is in. */
static gpointer
step_in (const SwoopField *field, gconstpointer record)
{
  SwoopListEntries entries;

  if (!swoop_field_is_list (field))
    return swoop_field_member (field, record);
  entries = swoop_field_get_entries (field, record);
  if (entries.count == 0)
    g_error ("The list “%s” is empty: it was lost, or make_scene() has yet to fill it", field->key);
  return swoop_entry_at (entries, entries.count - 1);
}

/* The bytes of the route's member, or for a reference its target's name; none if it is not in use. This does
 * without swoop_field_equal(), which is under test. */
static GBytes *
look_up (const SwoopScene *scene, const Route *route)
{
  gconstpointer record = scene;
  const SwoopItemInfo *target;

  if (route->kind != OF_SCENE)
    record = swoop_scene_item (scene, route->kind, route->index);
  for (guint i = 0; i < route->depth; i++)
    {
      if (!swoop_field_is_in_use (route->steps[i], record))
        return g_bytes_new (NULL, 0);
      record = step_in (route->steps[i], record);
    }
  if (last_step (route)->type != SWOOP_FIELD_REFERENCE)
    return g_bytes_new (record, swoop_field_get_size (last_step (route)));
  target = swoop_scene_find_info (scene, *(const guint32 *) record);
  return target ? g_bytes_new (target->name, strlen (target->name)) : g_bytes_new (NULL, 0);
}

/* A nearby number in range that takes all its digits to write. */
static double
change_number (const SwoopField *field, double value)
{
  double step = fmin (1, (field->max - field->min) / 2) / 3;

  value = CLAMP (value, field->min, field->max);
  return value + step <= field->max ? value + step : value - step;
}

static guint
choose_target (const SwoopField *field)
{
  if (field->names_move)
    return MOVE + 1;
  if (field == swoop_fields_find (&swoop_emit_fields, "actor"))
    return OTHER_TEMPLATE;
  return field->target == SWOOP_ITEM_ACTOR ? OTHER_ACTOR : 1;
}

static void
change_value (const SwoopScene *scene, const SwoopField *field, gpointer member)
{
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      *(double *) member = change_number (field, *(double *) member);
      break;
    case SWOOP_FIELD_PLACE:
      *(double *) member = 0.25;
      break;
    case SWOOP_FIELD_COUNT:
      *(guint *) member += 1;
      break;
    case SWOOP_FIELD_CHOICE:
      *(guint *) member = (*(guint *) member + 1) % g_strv_length ((char **) field->choices);
      break;
    case SWOOP_FIELD_FLAGS:
      *(guint *) member ^= 2;
      break;
    case SWOOP_FIELD_RECTANGLE:
      ((double *) member)[3] = change_number (field, ((double *) member)[3]);
      break;
    case SWOOP_FIELD_SWITCH:
      *(gboolean *) member = !*(gboolean *) member;
      break;
    case SWOOP_FIELD_REFERENCE:
      *(guint32 *) member = swoop_scene_item (scene, field->target, choose_target (field))->id;
      break;
    case SWOOP_FIELD_TEXT:
    case SWOOP_FIELD_NAME:
      *(const char **) member = g_intern_string ("\"né\" \\ <new>");
      break;
    case SWOOP_FIELD_COLOR:
      *(const char **) member = g_intern_string ("#12ab9F");
      break;
    case SWOOP_FIELD_FILE:
      *(const char **) member = g_intern_string (swoop_test_scratch ("new.png", NULL));
      break;
    case SWOOP_FIELD_DATA:
      *(const char **) member = g_intern_string ("{\"hp\": [1, 2.0]}");
      break;
    case SWOOP_FIELD_PAIR:
      ((SwoopVec *) member)->y = change_number (field, ((SwoopVec *) member)->y);
      break;
    case SWOOP_FIELD_EASE:
      *(SwoopEase *) member = swoop_ease_bezier (0.25, -1, 0.5, 2);
      break;
    default:
      g_assert_not_reached ();
    }
}

/* Puts the steps from @step on in use, and with @changes gives the last a new value. */
static void
follow (const SwoopScene *draft, const Route *route, guint step, gpointer record, gboolean changes)
{
  const SwoopField *field = route->steps[step];
  gboolean was_in_use = swoop_field_is_in_use (field, record);

  if (field->key != NULL && field->type == SWOOP_FIELD_RECORD &&
      swoop_fields_are_absent (swoop_field_get_table (field), swoop_field_member (field, record)))
    g_error ("make_scene() has yet to give “%s”", field->key);
  swoop_field_put_in_use (field, record);
  if (field->type == SWOOP_FIELD_INTERNED_LIST)
    {
      SwoopListEntries entries = swoop_field_get_entries (field, record);
      g_autofree char *copy = g_memdup2 (entries.first, entries.count * entries.size);

      g_assert_cmpuint (entries.count, ==, 1);
      follow (draft, route, step + 1, copy, changes);
      SWOOP_FIELD_VALUE (gconstpointer, field, record) = swoop_intern_list (copy, 1, entries.size);
    }
  else if (step + 1 < route->depth)
    follow (draft, route, step + 1, step_in (field, record), changes);
  else if (changes)
    change_value (draft, field, step_in (field, record));
  else if (!was_in_use && field->type == SWOOP_FIELD_NUMBER)
    SWOOP_FIELD_VALUE (double, field, record) = CLAMP (1, field->min, field->max);
}

static SwoopScene *
edit (SwoopDocument *document, const Route *route, gboolean changes)
{
  SwoopScene *draft = swoop_document_edit (document);
  g_autoptr (GError) error = NULL;
  gpointer record = draft;

  if (route->kind != OF_SCENE)
    record = swoop_scene_touch_item (draft, route->kind, route->index);
  follow (draft, route, 0, record, changes);
  swoop_scene_validate (draft, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (swoop_document_commit (document, draft, "Change"));
  return draft;
}

static gboolean
holds (const SwoopScene *scene, const Route *route, GBytes *expected)
{
  g_autoptr (GBytes) found = look_up (scene, route);

  return g_bytes_equal (found, expected);
}

/* As the clipboard does it, through text. */
static SwoopScene *
paste_elsewhere (const SwoopScene *scene)
{
  g_autoptr (SwoopSelection) all = select_all (scene);
  g_autoptr (SwoopScene) copied = swoop_copy_items (scene, all);
  g_autoptr (GBytes) text = swoop_project_serialize (copied);
  g_autoptr (SwoopScene) parsed = swoop_project_parse (text, NULL, NULL);
  SwoopScene *pasted = swoop_scene_new ();

  g_assert_nonnull (parsed);
  swoop_selection_unref (swoop_paste_items (pasted, parsed, swoop_vec (0, 0)));
  return pasted;
}

/* What is pasted is neither hidden nor locked. */
static gboolean
is_reset_by_pasting (const Route *route)
{
  return route->depth == 1 && (last_step (route)->offset == offsetof (SwoopItemInfo, hidden) ||
                               last_step (route)->offset == offsetof (SwoopItemInfo, locked));
}

/* Older steps of the history are kept as differences, so the field's own is buried under edits of each kind
 * of item, which must also carry it along. */
static void
check_history (SwoopDocument *document, const Route *route, GBytes *before, GBytes *after)
{
  for (guint i = 0; i < LATER_EDITS; i++)
    {
      g_autoptr (SwoopScene) draft = swoop_document_edit (document);
      g_autofree char *extra = g_strdup_printf ("\"later\": %u", i);

      swoop_scene_touch_item (draft, i % SWOOP_N_ITEM_KINDS, 0)->extra = g_intern_string (extra);
      g_assert_true (swoop_document_commit (document, draft, "Later"));
    }
  for (guint i = 0; i < LATER_EDITS; i++)
    {
      g_assert_true (holds (swoop_document_get_scene (document), route, after));
      swoop_document_undo (document);
    }
  g_assert_cmpstr (swoop_document_get_undo_label (document), ==, "Change");
  swoop_document_undo (document);
  g_assert_true (holds (swoop_document_get_scene (document), route, before));
  swoop_document_redo (document);
  g_assert_true (holds (swoop_document_get_scene (document), route, after));
}

static void
test_survives (gconstpointer data)
{
  const Route *route = data;
  const char *file = swoop_test_scratch ("saved.swoop", NULL);
  g_autoptr (SwoopDocument) document = swoop_document_new ();
  g_autoptr (SwoopScene) first = make_scene (), ready = NULL, changed = NULL, reopened = NULL;
  g_autoptr (GBytes) before = NULL, after = NULL;

  swoop_document_replace (document, first, NULL);
  ready = edit (document, route, FALSE);
  before = look_up (ready, route);
  changed = edit (document, route, TRUE);
  after = look_up (changed, route);
  g_assert_false (g_bytes_equal (before, after));
  g_assert_true (holds (ready, route, before));
  g_assert_true (holds (swoop_document_get_scene (document), route, after));

  check_history (document, route, before, after);

  if (route->kind != OF_SCENE)
    {
      g_autoptr (SwoopScene) pasted = paste_elsewhere (swoop_document_get_scene (document));

      g_assert_true (holds (pasted, route, is_reset_by_pasting (route) ? before : after));
    }

  g_assert_true (swoop_document_save (document, file, NULL));
  reopened = swoop_project_load (file, NULL, NULL);
  g_assert_nonnull (reopened);
  g_assert_true (holds (reopened, route, after));
}

static void add_table_tests (const SwoopFieldTable *table, const char *name, Route route);

static void
add_field_tests (const SwoopField *field, const char *outer, Route route)
{
  g_autoptr (GString) name = g_string_new (outer);

  g_assert_cmpuint (route.depth, <, MAX_DEPTH);
  route.steps[route.depth++] = field;
  if (field->key != NULL)
    g_string_append_printf (name, "/%s", field->key);
  if (field->kind != NULL)
    g_string_append_printf (name, "-of-kind-%u", field->kind->value);
  if (field->type == SWOOP_FIELD_RECORD)
    add_table_tests (swoop_field_get_table (field), name->str, route);
  else if (swoop_field_is_list (field))
    add_field_tests (field->entry, name->str, route);
  else
    g_test_add_data_func_full (name->str, g_memdup2 (&route, sizeof route), test_survives, g_free);
}

static void
add_table_tests (const SwoopFieldTable *table, const char *name, Route route)
{
  /* A move's tracks are all read and written as its actor's are, so one is enough. */
  guint count = route.index == MOVE && table == swoop_get_tracks_fields () ? 1 : table->count;

  for (guint i = 0; i < count; i++)
    if (!table->fields[i].is_internal)
      add_field_tests (&table->fields[i], name, route);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_table_tests (&swoop_scene_fields, "/fields", (Route){ OF_SCENE });
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      g_autofree char *name = g_strconcat ("/fields/", swoop_item_classes[kind]->list_name, NULL);

      add_table_tests (swoop_item_classes[kind]->fields, name, (Route){ kind });
    }
  add_table_tests (&swoop_move_fields, "/fields/moves", (Route){ SWOOP_ITEM_ACTOR, MOVE });
  return g_test_run ();
}
