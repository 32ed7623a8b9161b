/* Small projects that ask for huge motions are refused by name, and large ordinary ones are not. */
#include "model/compiler/swoop-compiler.h"
#include "model/compiler/swoop-path-curves.h"
#include "model/preview/swoop-preview.h"
#include "model/project/swoop-validate.h"
#include "model/timing/swoop-budget.h"
#include "tests/support/swoop-test-motion.h"

#define RING \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0, 'in': [-900, 0], 'out': [900, 0]}, {'x': 0, 'y': 900, 'in': " \
  "[300, 0], 'out': [-300, 200]}]"
#define LAPS(place) "'keys': [{'at': 0}, {'at': " #place ", 'duration': 3600}]"
#define PIECES "limit of 2000 pieces for each"

/* @count actors on the ring, with these members. */
static char *
describe (const char *actor, int count)
{
  GString *text = g_string_new ("'paths': [{'name': 'p', " RING "}], 'actors': [");

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s{'name': 'a%d', 'path': 'p', %s}", i > 0 ? ", " : "", i, actor);
  return g_string_free (g_string_append_c (text, ']'), FALSE);
}

static SwoopTestRun
check (const char *actor, int count)
{
  g_autofree char *members = describe (actor, count);
  g_autofree char *text = g_strdelimit (g_strdup_printf ("{'swoop': 1, %s}", members), "'", '"');

  return SWOOP_TEST_RUN (g_getenv ("SWOOP_CLI"), "check", swoop_test_scratch ("big.swoop", text));
}

typedef struct
{
  const char *name, *actor;
  int count;
  const char *message; /* NULL if it compiles */
} Case;

static const Case cases[] = {
  { "laps", LAPS (200000), 1, PIECES },
  { "fewer-laps", LAPS (20000), 1, PIECES },
  { "laps-of-many-actors", LAPS (2000), 200, PIECES },
  { "overshoot", "'keys': [{'at': 0}, {'at': 200000, 'duration': 9, 'ease': [0.3, 100, 0.6, -100]}]", 1,
    PIECES },
  { "stops-to-turn", LAPS (2000) ", 'turn_rate': 1e6, 'stop_to_turn': true", 200, "keys: “a" },
  { "slots",
    LAPS (1000) ", 'turn_rate': 90, 'copies': {'count': 12, 'slots': [[7, 7], [8, 8], [9, 9], [7, 1], [8, "
                "1], [9, 1], [1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6]]}",
    1, PIECES },
  { "events", LAPS (200) ", 'events': [{'name': 'e', 'every': 0.01}]", 1, "limit of 100000 times" },
  { "events-on-laps", LAPS (200000) ", 'events': [{'name': 'e', 'at': 1}, {'name': 'e', 'at': 0.5}]", 1,
    "limit of 100000 times" },
  { "events-of-many-actors", "'events': [{'name': 'e', 'every': 0.05}]", 200, PIECES },
  { "clips",
    "'keys': [{'at': 0, 'wait': 80000}], 'repeat': 'loop', 'tracks': {'clip': {'repeat': 'loop', 'keys': "
    "[{'time': 0, 'value': 'a'}, {'time': 0.001, 'value': 'b'}, {'time': 0.002, 'value': 'a'}]}}",
    1, PIECES },
  { "copies", "'copies': 100001", 1, "from 1 to 100000" },
  { "copies-of-many-actors", "'copies': 100000", 6, "limit of 500000 copies" },
  { "an-hour-of-laps", LAPS (600) ", 'events': [{'name': 'e', 'every': 16}]", 1 },
  { "many-guards", "'turn_rate': 360, 'stop_to_turn': true, 'repeat': 'ping-pong'", 300 },
  { "a-crowd", "'copies': {'count': 100000, 'mirror': 0}, 'wiggle': {'amount': 3}", 1 },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  SwoopTestRun run = check (row->actor, row->count);

  swoop_assert_contains (run.err, row->message ? row->message : "");
  g_assert_cmpint (run.status, ==, row->message != NULL);
}

/* The editor shares one reserve among the actors too, and plays those that need none of it. */
static void
test_preview (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', " RING "}], 'actors': [{'name': 'a', 'path': 'p', " LAPS (
          20000) "}, "
                 "{'name': 'b', 'path': 'p', " LAPS (600) "}, {'name': 'c', 'path': 'p'}]");
  SwoopPreview *preview = swoop_preview_new (scene, NULL);

  swoop_assert_contains (swoop_preview_actor (preview, 0)->problem, PIECES);
  swoop_assert_contains (swoop_preview_actor (preview, 1)->problem, PIECES);
  g_assert_null (swoop_preview_actor (preview, 2)->problem);
  swoop_preview_free (preview);
}

static SwoopScene *
keep_actors (const SwoopScene *scene, guint from, guint until)
{
  SwoopScene *part = swoop_scene_copy (scene);

  g_ptr_array_set_size (part->actors, (int) until);
  g_ptr_array_remove_range (part->actors, 0, from);
  return part;
}

static gboolean
all_play (const SwoopPreview *preview)
{
  for (guint i = 0; i < preview->actors->len; i++)
    if (swoop_preview_actor (preview, i)->problem != NULL)
      return FALSE;
  return TRUE;
}

/* Each of these actors takes between a third and a half of the reserve. */
static void
test_preview_agrees_after_edits (void)
{
  static const struct
  {
    guint from, until;
    gboolean fits;
  } edits[] = { { 0, 1, TRUE },  { 0, 2, TRUE }, { 0, 3, FALSE },
                { 0, 3, FALSE }, { 1, 3, TRUE }, { 0, 3, FALSE } };
  g_autofree char *members = describe (LAPS (5000), 3);
  g_autoptr (SwoopScene) whole = swoop_test_scene ("%s", members);
  g_autoptr (SwoopPreview) preview = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (SwoopScene) scene = keep_actors (whole, edits[i].from, edits[i].until);
      g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, NULL);
      g_autoptr (SwoopPreview) old = preview;

      preview = swoop_preview_new (scene, old);
      g_assert_cmpint (compiled != NULL, ==, edits[i].fits);
      g_assert_cmpint (all_play (preview), ==, edits[i].fits);
      /* What fails as it did is not compiled again. */
      if (i > 0 && !edits[i].fits && !edits[i - 1].fits)
        g_assert_true (swoop_preview_actor (preview, 2)->compilation ==
                       swoop_preview_actor (old, 2)->compilation);
    }
}

/* Actors that stop to turn draw on the reserve as a file is opened, so an edit may not add one too many. */
static void
test_edits_stay_openable (void)
{
  g_autofree char *members = describe (LAPS (2000) ", 'turn_rate': 1e6, 'stop_to_turn': true", 1);
  g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", members);

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      g_autofree char *name = g_strdup_printf ("b%d", i);
      SwoopActor *twin = swoop_actor_copy (swoop_scene_actor (scene, 0));

      twin->info.id = swoop_new_id ();
      twin->info.name = g_intern_string (name);
      g_ptr_array_add (draft->actors, twin);
      if (!swoop_scene_validate (draft, scene, NULL))
        {
          g_assert_true (swoop_scene_validate (scene, NULL, NULL));
          g_assert_false (swoop_scene_validate (draft, NULL, NULL));
          return;
        }
      swoop_scene_unref (scene);
      scene = g_steal_pointer (&draft);
    }
  g_assert_not_reached ();
}

/* A scene with one path of segments as large and as twisted as can be, and an actor that stands on it. */
static SwoopScene *
make_tangle (guint nodes)
{
  SwoopScene *scene = swoop_test_scene ("'paths': [{'name': 'p', " RING
                                        "}], 'actors': [{'name': 'a', 'path': 'p', 'keys': [{'at': 0}]}]");
  SwoopPath *path = swoop_scene_touch_path (scene, swoop_scene_path (scene, 0)->info.id);
  g_autoptr (GRand) random = g_rand_new_with_seed (nodes);

  g_array_set_size (path->nodes, 0);
  for (guint i = 0; i < nodes; i++)
    {
      SwoopVec points[3];
      SwoopNode node;

      for (guint k = 0; k < G_N_ELEMENTS (points); k++)
        {
          points[k].x = g_rand_int_range (random, -4, 5) * SWOOP_MAX_COORDINATE / 4;
          points[k].y = g_rand_int_range (random, -4, 5) * SWOOP_MAX_COORDINATE / 4;
        }
      node = (SwoopNode){ swoop_new_id (), .position = points[0], .in = points[1], .out = points[2] };
      g_array_append_val (path->nodes, node);
    }
  return scene;
}

/* The preview relies on this to leave paths unmeasured. */
static void
test_pieces_per_node (void)
{
  g_autoptr (SwoopScene) scene = make_tangle (300);
  const GArray *nodes = swoop_scene_path (scene, 0)->nodes;
  gsize most = 0;

  for (guint i = 0; i + 1 < nodes->len; i++)
    {
      g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
      SwoopPath *path = swoop_scene_touch_path (draft, swoop_scene_path (scene, 0)->info.id);

      path->closed = FALSE;
      g_array_set_size (path->nodes, i + 2);
      g_array_remove_range (path->nodes, 0, i);
      most = MAX (most, swoop_measure_compiled_path (path, SWOOP_DEFAULT_TOLERANCE) / SWOOP_PIECE_BYTES);
    }
  g_test_message ("at most %zu pieces in a segment", most);
  g_assert_cmpuint (most, >, 100);
  g_assert_cmpuint (most, <, SWOOP_MOST_PIECES_PER_NODE);
}

/* It plays, since the editor does not compile the path; so it must export. */
static void
test_path_of_many_pieces (void)
{
  g_autoptr (SwoopScene) scene = make_tangle (18000);
  g_autoptr (SwoopPreview) preview = swoop_preview_new (scene, NULL);
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, NULL);
  const SwoopCompiledPath *path;

  g_assert_true (all_play (preview));
  g_assert_nonnull (compiled);
  path = g_ptr_array_index (compiled->paths, 0);
  g_assert_cmpuint (path->position->pieces->len + path->direction->pieces->len, >,
                    SWOOP_MAX_PIECES + SWOOP_RESERVE_PIECES);
}

/* No test can afford the bytes, so the paths are said to have been measured at nearly all of them. */
static void
test_preview_counts_bytes (void)
{
  g_autofree char *members = describe ("'copies': 1000", 2);
  g_autoptr (SwoopScene) scene = swoop_test_scene ("%s", members);
  g_autoptr (SwoopPreview) small = swoop_preview_new (scene, NULL), large = NULL, again = NULL;
  g_autoptr (SwoopCompiled) compiled = swoop_compile (scene, SWOOP_DEFAULT_TOLERANCE, NULL);
  const SwoopCompiledPath *path = g_ptr_array_index (compiled->paths, 0);
  gsize left = (gsize) small->actor_bytes * 3 / 4;

  g_assert_cmpuint (swoop_measure_compiled_path (path->source, SWOOP_DEFAULT_TOLERANCE), ==,
                    (path->position->pieces->len + path->direction->pieces->len) * SWOOP_PIECE_BYTES);
  g_assert_null (small->path_bytes);
  small->path_bytes = g_hash_table_new (NULL, NULL);
  g_hash_table_insert (small->path_bytes, path->source, GSIZE_TO_POINTER (SWOOP_MAX_MOTION_BYTES - left));
  small->actor_bytes = SWOOP_MAX_MOTION_BYTES;
  large = swoop_preview_new (scene, small);
  g_assert_null (swoop_preview_actor (large, 0)->problem);
  swoop_assert_contains (swoop_preview_actor (large, 1)->problem, "limit of 2000 MB");
  again = swoop_preview_new (scene, large);
  g_assert_true (all_play (again));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat ("/limits/", cases[i].name, NULL);

      g_test_add_data_func (name, &cases[i], test_case);
    }
  g_test_add_func ("/limits/preview", test_preview);
  g_test_add_func ("/limits/preview-agrees-after-edits", test_preview_agrees_after_edits);
  g_test_add_func ("/limits/preview-counts-bytes", test_preview_counts_bytes);
  g_test_add_func ("/limits/edits-stay-openable", test_edits_stay_openable);
  g_test_add_func ("/limits/pieces-per-node", test_pieces_per_node);
  g_test_add_func ("/limits/path-of-many-pieces", test_path_of_many_pieces);
  return g_test_run ();
}
