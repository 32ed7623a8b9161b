/* The graph of references, on items whose references the test makes up. */
#include "model/base/swoop-error.h"
#include "model/project/swoop-check-references.h"
#include "tests/support/swoop-test-edits.h"

/* From a holder's id to a GArray of SwoopReference */
static GHashTable *made_up;

static void
list_made_up (SwoopItemKind kind, const SwoopItemInfo *item, GArray *references)
{
  const GArray *own = g_hash_table_lookup (made_up, GUINT_TO_POINTER (item->id));

  if (own != NULL)
    g_array_append_vals (references, own->data, own->len);
}

static void
refer (const SwoopItemInfo *holder, const SwoopItemInfo *target, SwoopReferenceFlags flags)
{
  SwoopReference reference = { (guint32 *) &target->id, flags };
  gpointer key = GUINT_TO_POINTER (holder->id);

  if (!g_hash_table_contains (made_up, key))
    g_hash_table_insert (made_up, key, g_array_new (FALSE, FALSE, sizeof (SwoopReference)));
  g_array_append_val (g_hash_table_lookup (made_up, key), reference);
}

static const SwoopItemInfo *
by_letter (const SwoopScene *scene, char letter)
{
  if (letter >= 'p')
    return swoop_scene_item (scene, SWOOP_ITEM_PATH, letter - 'p');
  return swoop_scene_item (scene, SWOOP_ITEM_ACTOR, letter - 'a');
}

/* Actors a to e and paths p and q. Each word of @references is a holder, a sign and a target: > for a plain
 * reference, ! for one that needs its target, @ for one that belongs to it, and ~ for a loose one. */
static SwoopScene *
make_scene (const char *references)
{
  SwoopScene *scene = swoop_test_scene (
      "'paths': [{'name': 'p'}, {'name': 'q'}], "
      "'actors': [{'name': 'a'}, {'name': 'b'}, {'name': 'c'}, {'name': 'd'}, {'name': 'e'}]");
  g_auto (GStrv) words = g_strsplit (references, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      SwoopReferenceFlags flags = 0;

      if ((*word)[1] == '!')
        flags = SWOOP_REFERENCE_NEEDS;
      else if ((*word)[1] == '@')
        flags = SWOOP_REFERENCE_BELONGS;
      else if ((*word)[1] == '~')
        flags = SWOOP_REFERENCE_LOOSE;
      refer (by_letter (scene, (*word)[0]), by_letter (scene, (*word)[2]), flags);
    }
  return scene;
}

static SwoopScene *
make_actors (guint count)
{
  SwoopScene *scene = swoop_scene_new ();

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (scene->actors, swoop_actor_new ("a"));
  return scene;
}

static void
test_order_and_circles (void)
{
  static const struct
  {
    const char *references, *order, *circle;
  } rows[] = {
    { "", "abcde", "" },
    { "a>p b>q e>a", "abcde", "" },
    { "a>c", "cabde", "" },
    { "a>b b>c c>d d>e", "edcba", "" },
    { "a>b a>c b>d c>d", "dbcae", "" },
    { "a>p p>e", "eabcd", "" },
    { "c>c", "abcde", "c" },
    { "a>b b~a c~d", "bacde", "" },
    { "a>b b>c c>d d>b", "dcbae", "bcd" },
    { "b>e b>q q>d d>b", "aedbc", "qdb" },
  };

  for (guint row = 0; row < G_N_ELEMENTS (rows); row++)
    {
      g_autoptr (SwoopScene) scene = make_scene (rows[row].references);
      g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new_full (scene, list_made_up);
      g_autoptr (GArray) order = swoop_item_graph_sort (graph, SWOOP_ITEM_ACTOR);
      g_autoptr (GArray) circle = swoop_item_graph_find_circle (graph);
      g_autoptr (GString) names = g_string_new (NULL);

      for (guint i = 0; i < order->len; i++)
        g_string_append (names, swoop_scene_actor (scene, g_array_index (order, guint, i))->info.name);
      g_assert_cmpstr (names->str, ==, rows[row].order);
      g_string_truncate (names, 0);
      for (guint i = 0; circle != NULL && i < circle->len; i++)
        {
          SwoopItemLocation location = g_array_index (circle, SwoopItemLocation, i);

          g_string_append (names, swoop_scene_item (scene, location.kind, location.index)->name);
        }
      g_assert_cmpstr (names->str, ==, rows[row].circle);
    }
}

static void
test_circle_is_named (void)
{
  g_autoptr (SwoopScene) scene = make_scene ("a>b b>d d>c c>b");
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new_full (scene, list_made_up);
  g_autoptr (GError) error = NULL;

  g_assert_false (swoop_check_references (scene, graph, &error));
  g_assert_error (error, SWOOP_ERROR, SWOOP_ERROR_INVALID);
  g_assert_cmpstr (error->message, ==,
                   "actors[1]: refers to itself in a circle: Actor “b” → Actor “d” → Actor “c” → Actor “b”");
}

static void
test_random_order (void)
{
  enum
  {
    COUNT = 40,
    REFERENCES = 80
  };
  g_autoptr (GRand) random = seeded_random ();

  for (guint round = 0; round < 50; round++)
    {
      g_autoptr (SwoopScene) scene = make_actors (COUNT);
      g_autoptr (SwoopItemGraph) graph = NULL;
      g_autoptr (GArray) order = NULL;
      int rank[COUNT], holders[REFERENCES], targets[REFERENCES];
      guint turn[COUNT] = { 0 };

      /* References that lead only to a lower rank make no circle. */
      for (guint i = 0; i < COUNT; i++)
        rank[i] = g_rand_int_range (random, 0, COUNT);
      for (guint i = 0; i < REFERENCES; i++)
        {
          do
            {
              holders[i] = g_rand_int_range (random, 0, COUNT);
              targets[i] = g_rand_int_range (random, 0, COUNT);
            }
          while (rank[targets[i]] >= rank[holders[i]]);
          refer (&swoop_scene_actor (scene, holders[i])->info, &swoop_scene_actor (scene, targets[i])->info,
                 0);
        }
      graph = swoop_item_graph_new_full (scene, list_made_up);
      order = swoop_item_graph_sort (graph, SWOOP_ITEM_ACTOR);
      g_assert_null (swoop_item_graph_find_circle (graph));
      g_assert_cmpuint (order->len, ==, COUNT);
      for (guint i = 0; i < COUNT; i++)
        {
          g_assert_cmpuint (turn[g_array_index (order, guint, i)], ==, 0);
          turn[g_array_index (order, guint, i)] = i + 1;
        }
      for (guint i = 0; i < REFERENCES; i++)
        g_assert_cmpuint (turn[targets[i]], <, turn[holders[i]]);
    }
}

static void
test_long_circle (void)
{
  const guint count = 30000;
  g_autoptr (SwoopScene) scene = make_actors (count);
  g_autoptr (SwoopItemGraph) graph = NULL;
  g_autoptr (GArray) circle = NULL;

  for (guint i = 0; i < count; i++)
    refer (&swoop_scene_actor (scene, i)->info, &swoop_scene_actor (scene, (i + 1) % count)->info, 0);
  graph = swoop_item_graph_new_full (scene, list_made_up);
  circle = swoop_item_graph_find_circle (graph);
  g_assert_cmpuint (circle->len, ==, count);
}

static void
assert_members (const SwoopScene *scene, GHashTable *ids, const char *letters)
{
  g_assert_cmpuint (g_hash_table_size (ids), ==, strlen (letters));
  for (; *letters != '\0'; letters++)
    g_assert_true (g_hash_table_contains (ids, GUINT_TO_POINTER (by_letter (scene, *letters)->id)));
}

static void
test_holders_and_targets (void)
{
  g_autoptr (SwoopScene) scene = make_scene ("a@b b@p c!p d>p a!q q!e e!a");
  g_autoptr (SwoopItemGraph) graph = swoop_item_graph_new_full (scene, list_made_up);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);

  g_hash_table_add (ids, GUINT_TO_POINTER (by_letter (scene, 'p')->id));
  swoop_item_graph_add_holders (graph, ids, SWOOP_REFERENCE_BELONGS);
  assert_members (scene, ids, "pab");
  swoop_item_graph_add_targets (graph, ids, SWOOP_REFERENCE_NEEDS);
  assert_members (scene, ids, "pabqe");
  swoop_item_graph_add_holders (graph, ids, SWOOP_REFERENCE_NEEDS | SWOOP_REFERENCE_BELONGS);
  assert_members (scene, ids, "pabqec");
}

static void
test_lost_reference (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p'}, {'name': 'q'}], 'actors': [{'name': 'a', 'path': 'q'}, "
                        "{'name': 'b', 'path': 'p'}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  g_autoptr (SwoopItemGraph) whole = swoop_item_graph_new (scene);
  g_autoptr (SwoopItemGraph) broken = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (swoop_check_references (scene, whole, NULL));
  g_ptr_array_remove_index (draft->paths, 0);
  broken = swoop_item_graph_new (draft);
  g_assert_false (swoop_check_references (draft, broken, &error));
  g_assert_cmpstr (error->message, ==, "actors[1]: refers to an item that is no longer there");

  swoop_scene_clear_lost_references (draft);
  g_assert_true (swoop_scene_actor (draft, 0) == swoop_scene_actor (scene, 0));
  g_assert_cmpuint (swoop_scene_actor (draft, 1)->path_id, ==, 0);
  g_assert_cmpuint (swoop_scene_actor (scene, 1)->path_id, ==, first_path_id (scene));
}

static void
test_references_equal (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p'}, {'name': 'q'}], 'actors': [{'name': 'a', 'path': 'p'}]");
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene);
  SwoopActor *actor = swoop_scene_touch_actor (draft, swoop_scene_actor (scene, 0)->info.id);

  actor->speed = 5;
  g_assert_true (swoop_scene_references_equal (draft, scene));
  actor->path_id = swoop_scene_path (scene, 1)->info.id;
  g_assert_false (swoop_scene_references_equal (draft, scene));
  actor->path_id = 0;
  g_assert_false (swoop_scene_references_equal (draft, scene));
  actor->path_id = first_path_id (scene);
  swoop_scene_touch_item (draft, SWOOP_ITEM_PATH, 1)->id = swoop_new_id ();
  g_assert_false (swoop_scene_references_equal (draft, scene));
  g_ptr_array_remove_index (draft->paths, 1);
  g_assert_false (swoop_scene_references_equal (draft, scene));
}

int
main (int argc, char **argv)
{
  g_autoptr (GHashTable) references =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  made_up = references;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/item-graph/order-and-circles", test_order_and_circles);
  g_test_add_func ("/item-graph/circle-is-named", test_circle_is_named);
  g_test_add_func ("/item-graph/random-order", test_random_order);
  g_test_add_func ("/item-graph/long-circle", test_long_circle);
  g_test_add_func ("/item-graph/holders-and-targets", test_holders_and_targets);
  g_test_add_func ("/item-graph/lost-reference", test_lost_reference);
  g_test_add_func ("/item-graph/references-equal", test_references_equal);
  return g_test_run ();
}
