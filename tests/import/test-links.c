/* Carrying a changed file over to the paths that were imported from it. */
#include "model/import/swoop-import-links.h"
#include "tests/import/import-checks.h"

#define LANE(y, points) "<object name='lane' x='0' y='" #y "'><polyline points='" points "'/></object>"

static const SwoopScene *
read_map (const char *objects)
{
  g_autofree char *text = g_strdup_printf (
      "<map orientation='orthogonal' tilewidth='8' tileheight='8'><objectgroup>%s</objectgroup></map>",
      objects);

  return import_text ("a.tmx", text).scene;
}

static void
assert_news (SwoopLinkNews news, guint changed, guint edited, guint gone)
{
  g_assert_cmpuint (news.changed, ==, changed);
  g_assert_cmpuint (news.edited, ==, edited);
  g_assert_cmpuint (news.gone, ==, gone);
}

static SwoopVec
get_end (const SwoopScene *scene, guint index)
{
  const SwoopPath *path = swoop_scene_path (scene, index);

  return swoop_path_node (path, path->nodes->len - 1)->position;
}

static void
test_keys_stay_at_their_nodes (void)
{
  const SwoopScene *first = read_map (LANE (0, "0,0 10,0 20,0"));
  g_autoptr (SwoopScene) draft = swoop_scene_copy (first);
  g_autoptr (SwoopImportLinks) links = swoop_import_links_new (first, draft);
  SwoopActor *actor = swoop_scene_touch_actor (draft, swoop_scene_actor (draft, 0)->info.id);

  g_array_insert_vals (actor->keys, 1, (SwoopKey[]){ swoop_key (1) }, 1);
  assert_news (swoop_import_links_update (links, read_map (LANE (0, "0,0 10,0 20,0")), draft), 0, 0, 0);
  assert_news (swoop_import_links_update (links, read_map (LANE (0, "0,0 5,5 10,0 20,0")), draft), 1, 0, 0);
  g_assert_cmpuint (swoop_scene_path (draft, 0)->nodes->len, ==, 4);
  g_assert_cmpfloat (swoop_actor_key (swoop_scene_actor (draft, 0), 1)->at, ==, 2);
  g_assert_cmpfloat (swoop_actor_key (swoop_scene_actor (draft, 0), 2)->at, ==, 3);
}

static void
test_coming_and_going (void)
{
  const SwoopScene *first = read_map (LANE (1, "0,0 10,0") LANE (2, "0,0 10,0"));
  g_autoptr (SwoopScene) draft = swoop_scene_copy (first);
  g_autoptr (SwoopImportLinks) links = swoop_import_links_new (first, draft);

  assert_news (swoop_import_links_update (links, read_map (LANE (2, "0,0 30,0")), draft), 1, 0, 1);
  g_assert_cmpfloat (get_end (draft, 0).x, ==, 10);
  g_assert_cmpfloat (get_end (draft, 1).x, ==, 30);
  assert_news (swoop_import_links_update (
                   links, read_map (LANE (3, "0,0 10,0") LANE (1, "0,0 10,0") LANE (2, "0,0 30,0")), draft),
               1, 0, 0);
  g_assert_cmpuint (draft->paths->len, ==, 3);
  g_assert_cmpfloat (get_end (draft, 2).y, ==, 3);
  g_assert_cmpstr (swoop_scene_path (draft, 2)->info.name, ==, "lane 3");
  g_assert_cmpuint (swoop_scene_actor (draft, 2)->path_id, ==, swoop_scene_path (draft, 2)->info.id);
}

static void
test_edits_are_kept (void)
{
  const SwoopScene *first = read_map (LANE (1, "0,0 10,0") LANE (2, "0,0 10,0"));
  g_autoptr (SwoopScene) draft = swoop_scene_copy (first);
  g_autoptr (SwoopImportLinks) links = swoop_import_links_new (first, draft);

  swoop_path_node (swoop_scene_touch_path (draft, swoop_scene_path (draft, 0)->info.id), 1)->position.x = 77;
  g_ptr_array_remove_index (draft->actors, 1);
  g_ptr_array_remove_index (draft->paths, 1);
  assert_news (swoop_import_links_update (links, read_map (LANE (1, "0,0 20,0") LANE (2, "0,0 20,0")), draft),
               0, 1, 0);
  g_assert_cmpuint (draft->paths->len, ==, 1);
  g_assert_cmpfloat (get_end (draft, 0).x, ==, 77);
}

#define ASSET(speed) \
  "{\"resourceType\":\"GMPath\",\"points\":[{\"x\":0,\"y\":0,\"speed\":" #speed \
  "},{\"x\":9,\"y\":0,\"speed\":" #speed "}]}"

static void
test_speeds (void)
{
  const SwoopScene *first = import_text ("a.yy", ASSET (100)).scene;
  g_autoptr (SwoopScene) draft = swoop_scene_copy (first);
  g_autoptr (SwoopImportLinks) links = swoop_import_links_new (first, draft);

  assert_news (swoop_import_links_update (links, import_text ("a.yy", ASSET (50)).scene, draft), 1, 0, 0);
  g_assert_cmpfloat (swoop_actor_key (swoop_scene_actor (draft, 0), 1)->pace_value, ==, 100);
  swoop_actor_key (swoop_scene_touch_actor (draft, swoop_scene_actor (draft, 0)->info.id), 1)->pace_value = 7;
  assert_news (swoop_import_links_update (links, import_text ("a.yy", ASSET (25)).scene, draft), 0, 1, 0);
  g_assert_cmpfloat (swoop_actor_key (swoop_scene_actor (draft, 0), 1)->pace_value, ==, 7);
}

static void
test_files (void)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene =
      swoop_import_alone (swoop_test_data ("maps/cave.ldtk"), files, warnings, NULL);

  g_assert_cmpuint (scene->paths->len, ==, 3);
  g_assert_cmpuint (files->len, ==, 2);
  swoop_assert_contains (files->pdata[1], "cave/Shaft.ldtkl");
}

void
add_link_tests (void)
{
  g_test_add_func ("/import/links/keys-stay-at-their-nodes", test_keys_stay_at_their_nodes);
  g_test_add_func ("/import/links/coming-and-going", test_coming_and_going);
  g_test_add_func ("/import/links/edits-are-kept", test_edits_are_kept);
  g_test_add_func ("/import/links/speeds", test_speeds);
  g_test_add_func ("/import/links/files", test_files);
}
