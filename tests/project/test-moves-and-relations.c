/* Moves and references between actors: in the file, and through the edits that handle whole items. */
#include "model/edits/swoop-group-edits.h"
#include "model/edits/swoop-instance-edits.h"
#include "model/edits/swoop-item-edits.h"
#include "model/edits/swoop-move-edits.h"
#include "model/edits/swoop-path-edits.h"
#include "model/keying/swoop-item-retime.h"
#include "model/project/swoop-project.h"
#include "model/project/swoop-validate.h"
#include "model/scene/swoop-colors.h"
#include "model/scene/swoop-expansion.h"
#include "model/scene/swoop-moves.h"
#include "tests/support/swoop-test-edits.h"
#include "tests/support/swoop-test-motion.h"

#define PATHS \
  "'paths': [{'name': 'p', " SWOOP_TEST_LINE "}, {'name': 'q', " SWOOP_TEST_LINE "}, " \
  "{'name': 'r', 'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}, {'x': 200, 'y': 0}]}], "
#define BOSS \
  PATHS "'actors': [{'name': 'Boss', 'path': 'p', 'speed': 100, 'start': 1, 'moves': [" \
        "{'name': 'Lap', 'path': 'q', 'repeat': 'loop', 'times': 2, 'from_here': true}, " \
        "{'name': 'Dash', 'path': 'r', 'speed': 400}, {'name': 'Flee', 'acceleration': 80, 'on_call': " \
        "true, 'then': 'Lap'}]}, " \
        "{'name': 'Gun', 'x': 10, 'start': 2, 'parent': 'Boss', " \
        "'events': [{'name': 'e', 'time': 1, 'emit': {'actor': 'Shot', 'aim': 'Hero', 'life': 1}}]}, " \
        "{'name': 'Shot', 'template': true}, {'name': 'Hero'}]"

static SwoopScene *
parse (const char *members, GError **error)
{
  char *text = g_strdelimit (g_strdup_printf ("{'swoop': 2, %s}", members), "'", '"');
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return swoop_project_parse (bytes, NULL, error);
}

/* The last with that name. */
static const SwoopActor *
named (const SwoopScene *scene, const char *name)
{
  for (guint i = scene->actors->len; i-- > 0;)
    if (g_str_equal (swoop_scene_actor (scene, i)->info.name, name))
      return swoop_scene_actor (scene, i);
  g_error ("There is no actor named %s", name);
}

static SwoopSelection *
select_actors (const SwoopScene *scene, const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, ",", -1);
  SwoopSelection *selection = swoop_selection_new ();

  for (char **name = each; *name != NULL; name++)
    swoop_selection_add (selection, swoop_whole_item (SWOOP_ITEM_ACTOR, named (scene, *name)->info.id));
  return selection;
}

/* Settles *@draft, as committing it to a document of @scene would. */
static void
commit (SwoopScene **draft, const SwoopScene *scene)
{
  g_autoptr (SwoopScene) old = *draft;
  g_autoptr (GError) error = NULL;

  *draft = swoop_scene_accept (old, scene, &error);
  g_assert_no_error (error);
  assert_sound (*draft);
}

static SwoopScene *
paste (const SwoopScene *from, const char *names, const SwoopScene *into)
{
  g_autoptr (SwoopSelection) selection = select_actors (from, names);
  g_autoptr (SwoopScene) copied = swoop_copy_items (from, selection);
  g_autoptr (GBytes) text = swoop_project_serialize (copied);
  g_autoptr (SwoopScene) parsed = swoop_project_parse (text, NULL, NULL);
  SwoopScene *draft = swoop_scene_copy (into);

  g_assert_nonnull (parsed);
  swoop_selection_unref (swoop_paste_items (draft, parsed, swoop_vec (0, 0)));
  commit (&draft, into);
  return draft;
}

static void
test_round_trip (void)
{
  const char *file = swoop_test_data ("version-2-scenes.swoop");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SwoopScene) scene = swoop_project_load (file, warnings, NULL);
  g_autofree char *kept = swoop_test_read (file), *saved = swoop_test_scene_text (scene);

  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpstr (saved, ==, kept);
}

static void
test_refusals (void)
{
  static const char *const rows[][2] = {
    { "{'name': 'a', 'parent': 'x'}", "actors[0].parent: there is no actor named “x”" },
    { "{'name': 'a', 'moves': [{'name': 'm'}]}, {'name': 'b', 'aim': 'm'}", "there is no actor named “m”" },
    { "{'name': 'a', 'aim': 'a'}", "circle: Actor “a” → Actor “a”" },
    { "{'name': 'a', 'parent': 'b'}, {'name': 'b', 'follow': 'c'}, {'name': 'c', 'moves': [{'name': 'm', "
      "'aim': 'a'}]}",
      "actors[0]: refers to itself in a circle: Actor “a” → Actor “b” → Actor “c” → Actor “a”" },
    { "{'name': 'a', 'moves': [{'name': 'm'}]}, {'name': 'b', 'moves': [{'name': 'm'}, {'name': 'm'}]}",
      "actors[1].moves[1].name: “m” is already in use" },
    { "{'name': 'a', 'moves': [{'name': 'main'}]}", "“main” is already in use" },
    { "{'name': 'a', 'moves': [{'name': 'm', 'on_call': true, 'then': 'x'}]}",
      "actors[0].moves[0].then: the actor has no move named “x”" },
    { "{'name': 'a', 'moves': [{'name': 'm', 'then': 'main'}]}", "only a move that is on call" },
    { "{'name': 'a', 'path': 'p', 'repeat': 'loop', 'times': 99999}", "times: the cycles take longer" },
    { "{'name': 'a', 'path': 'p', 'start': 86400, 'moves': [{'name': 'm'}]}", "“m” starts beyond the limit" },
    { "{'name': 'a', 'copies': 1000}, {'name': 'b', 'parent': 'a', 'copies': 1000}",
      "limit of 500000 copies" },
    { "{'name': 'a', 'parent': {'actor': 'b', 'inherit': ['size']}}, {'name': 'b'}", "parent.inherit[0]: " },
    { "{'name': 'a', 'aim': {'actor': 'b', 'limits': [5, -5]}}, {'name': 'b'}", "aim.limits: the smaller" },
    { "{'name': 'a', 'follow': {'actor': 'b', 'bounds': [0, 0, -1, 1]}}, {'name': 'b'}",
      "follow.bounds[2]: must be" },
    { "{'name': 'a', 'path': 'p', 'keys': [{'at': 0, 'to': 'b', 'slot': true}]}, {'name': 'b'}",
      "keys[0]: has “to” as well as “slot”" },
    { "{'name': 'a', 'path': 'p', 'keys': [{'at': 0, 'jump': 1e7}]}", "keys[0].jump.height: must be" },
    { "{'name': 'a', 'holds': [{'time': 0, 'duration': 2}, {'time': 1, 'duration': 1}]}",
      "holds[1]: begins before" },
    { "{'name': 'a', 'events': [{'name': 'e', 'time': 0, 'emit': 'b'}]}, {'name': 'b'}",
      "actors[0].events[0].emit.actor: “b” is not a template" },
    { "{'name': 'a', 'parent': 't'}, {'name': 't', 'template': true}", "“t” is a template" },
    { "{'name': 't', 'template': true, 'events': [{'name': 'e', 'time': 0, 'emit': 't'}]}",
      "emits itself: Actor “t” → Actor “t”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *members = g_strdup_printf (PATHS "'actors': [%s]", rows[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (members, &error));
      swoop_assert_contains (error->message, rows[i][1]);
    }
}

static void
test_particles_make_no_circle (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) scene = parse (
      "'actors': [{'name': 'a', 'events': [{'name': 'e', 'time': 0, 'emit': {'actor': 't', 'aim': 'c'}}]}, "
      "{'name': 't', 'template': true, 'parent': 'a'}, {'name': 'c', 'parent': 'a'}]",
      &error);

  g_assert_no_error (error);
  g_assert_cmpuint (scene->actors->len, ==, 3);
}

static void
test_depths (void)
{
  static const struct
  {
    const char *before, *after, *complaint;
    guint limit;
  } rows[] = {
    { "'parent': ", "", "“17” has more than the limit of 16 parents", 16 },
    { "'aim': ", "", "“33” depends on a chain of more than the limit of 32", 32 },
    { "'events': [{'name': 'e', 'time': 0, 'emit': ", "}]", "“5” emit in turn, more than the limit of 4", 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const char *kind = *rows[i].after ? "'template': true" : "'template': false";
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;

      g_string_printf (text, "'actors': [{'name': '0', %s}]", kind);
      for (guint depth = 1; depth <= rows[i].limit + 1; depth++)
        {
          g_autoptr (SwoopScene) scene = parse (text->str, NULL);

          g_assert_nonnull (scene);
          g_string_append_printf (g_string_truncate (text, text->len - 1), ", {'name': '%u', %s, %s'%u'%s}]",
                                  depth, kind, rows[i].before, depth - 1, rows[i].after);
        }
      g_assert_null (parse (text->str, &error));
      swoop_assert_contains (error->message, rows[i].complaint);
    }
}

static void
test_settling (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (BOSS);
  g_autoptr (SwoopScene) draft = swoop_scene_copy (scene), other = swoop_scene_copy (scene);
  SwoopActor *boss = swoop_scene_touch_actor (draft, named (scene, "Boss")->info.id);
  g_autofree char *text = NULL;

  g_assert_cmpfloat_with_epsilon (named (scene, "Dash")->start, 7, 1e-9);
  swoop_assert_near (named (scene, "Lap")->shift, 200, 0, 1e-9);
  boss->speed = 200;
  boss->start = 5;
  boss->info.hidden = TRUE;
  swoop_scene_touch_actor (draft, named (scene, "Lap")->info.id)->info.name = g_intern_string ("Round");
  commit (&draft, scene);
  g_assert_cmpfloat (named (draft, "Round")->speed, ==, 200);
  g_assert_cmpfloat (named (draft, "Dash")->speed, ==, 400);
  g_assert_cmpfloat_with_epsilon (named (draft, "Dash")->start, 8, 1e-9);
  g_assert_cmpfloat (swoop_actor_scene_start (named (draft, "Gun")), ==, 7);
  g_assert_true (named (draft, "Flee")->info.hidden);
  text = swoop_test_scene_text (draft);
  swoop_assert_contains (text, "\"then\": \"Round\"");

  /* A change to a path alone retimes the later moves, and touches nothing else. */
  swoop_path_node (swoop_scene_touch_path (other, named (scene, "Lap")->path_id), 1)->position.x = 100;
  commit (&other, scene);
  g_assert_cmpfloat_with_epsilon (named (other, "Dash")->start, 5, 1e-9);
  g_assert_true (named (other, "Lap") == named (scene, "Lap"));
  g_assert_true (named (other, "Gun") == named (scene, "Gun"));
}

static void
test_paste (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (BOSS), empty = swoop_scene_new ();
  g_autoptr (SwoopScene) boss = paste (scene, "Boss", scene), gun = paste (scene, "Gun", scene);
  g_autoptr (SwoopScene) lone_gun = paste (scene, "Gun", empty), lone_move = paste (scene, "Lap", empty);
  const SwoopEmit *emit = &swoop_actor_event (named (gun, "Gun 2"), 0)->emit;

  g_assert_cmpuint (named (boss, "Flee")->owner_id, ==, named (boss, "Boss 2")->info.id);
  g_assert_cmpuint (named (boss, "Flee")->then_id, ==, named (boss, "Lap")->info.id);
  g_assert_cmpuint (named (boss, "Lap")->path_id, !=, named (scene, "Lap")->path_id);

  g_assert_cmpuint (gun->actors->len, ==, scene->actors->len + 1);
  g_assert_cmpuint (named (gun, "Gun 2")->parent.actor_id, ==, named (scene, "Boss")->info.id);
  g_assert_cmpuint (emit->aim_id, ==, named (scene, "Hero")->info.id);
  g_assert_cmpuint (emit->actor_id, ==, named (scene, "Shot")->info.id);

  g_assert_cmpuint (lone_gun->actors->len, ==, 2);
  g_assert_cmpuint (named (lone_gun, "Gun")->parent.actor_id, ==, 0);
  g_assert_cmpfloat (named (lone_gun, "Gun")->start, ==, 3);

  g_assert_cmpuint (lone_move->actors->len, ==, 1);
  g_assert_cmpfloat (named (lone_move, "Boss Lap")->speed, ==, 100);
}

#define SHELLS(spark, shell_path) \
  "'paths': [{'name': 'flight', 'nodes': [{'x': 0, 'y': 0}, {'x': " shell_path ", 'y': 0}]}], " \
  "'actors': [{'name': 'Gun', 'events': [{'name': 'e', 'time': 0, 'emit': 'Shell'}]}, " \
  "{'name': 'Shell', 'template': true, 'path': 'flight', 'parent': 'Eye', " \
  "'events': [{'name': 'e', 'time': 0, 'emit': {'actor': 'Spark', 'life': 1}}]}, " \
  "{'name': 'Spark', 'template': true" spark "}, {'name': 'Eye'}]"

static void
test_paste_shares_templates (void)
{
  static const struct
  {
    const char *into, *copied;
    guint actors, paths;
  } rows[] = {
    { SHELLS ("", "100"), "Gun", 5, 1 },   { SHELLS (", 'hidden': true", "100"), "Gun", 5, 1 },
    { SHELLS ("", "200"), "Gun", 6, 2 },   { SHELLS (", 'hit_radius': 3", "100"), "Gun", 7, 2 },
    { SHELLS ("", "100"), "Shell", 5, 2 },
  };
  g_autoptr (SwoopScene) from = swoop_test_scene (SHELLS ("", "100"));

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SwoopScene) into = swoop_test_scene ("%s", rows[i].into);
      g_autoptr (SwoopScene) pasted = paste (from, rows[i].copied, into);

      g_assert_cmpuint (pasted->actors->len, ==, rows[i].actors);
      g_assert_cmpuint (pasted->paths->len, ==, rows[i].paths);
    }
}

static SwoopScene *
paste_onto (const SwoopScene *scene, const char *names, const char *actor)
{
  g_autoptr (SwoopSelection) selection = select_actors (scene, names);
  g_autoptr (SwoopSelection) pasted = swoop_selection_new ();
  g_autoptr (SwoopScene) copied = swoop_copy_items (scene, selection);
  g_autoptr (GBytes) text = swoop_project_serialize (copied);
  g_autoptr (SwoopScene) parsed = swoop_project_parse (text, NULL, NULL);
  SwoopScene *draft = swoop_scene_copy (scene);

  swoop_paste_moves (draft, parsed, named (scene, actor)->info.id, pasted);
  g_assert_cmpuint (pasted->items->len, ==, draft->actors->len - scene->actors->len);
  commit (&draft, scene);
  return draft;
}

static void
test_paste_moves (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (BOSS);
  g_autoptr (SwoopScene) both = paste_onto (scene, "Lap,Flee", "Hero");
  g_autoptr (SwoopScene) own = paste_onto (scene, "Flee", "Boss");
  g_autoptr (SwoopScene) no_move = paste_onto (scene, "Gun", "Hero");

  g_assert_cmpuint (named (both, "Lap")->owner_id, ==, named (scene, "Hero")->info.id);
  g_assert_cmpuint (named (both, "Lap")->path_id, ==, swoop_scene_path (both, 3)->info.id);
  g_assert_cmpuint (named (both, "Lap")->times, ==, 2);
  g_assert_cmpfloat (named (both, "Lap")->speed, ==, 200);
  g_assert_true (named (both, "Flee")->on_call);
  g_assert_cmpuint (named (both, "Flee")->then_id, ==, named (both, "Lap")->info.id);
  g_assert_cmpfloat (named (both, "Flee")->acceleration, ==, 80);
  g_assert_null (named (both, "Flee")->info.data);

  g_assert_cmpuint (named (own, "Flee 2")->owner_id, ==, named (scene, "Boss")->info.id);
  g_assert_cmpuint (named (own, "Flee 2")->then_id, ==, 0);

  g_assert_true (swoop_scene_equal (no_move, scene));
}

/* What a move needs of its actor, such as slots, a stand-in or another actor may lack. */
static void
test_paste_odd_moves (void)
{
  static const char *const names[] = { "main", "Park", "Bite", "Fade" };
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS
      "'actors': [{'name': 'Wasp', 'path': 'p', 'move': 'Arrive', 'copies': {'count': 2, 'slots': "
      "[[0, 0], [9, 9]]}, 'moves': [{'name': 'main'}, "
      "{'name': 'Park', 'path': 'q', 'keys': [{'at': 0}, {'at': 1, 'slot': true}]}, "
      "{'name': 'Bite', 'on_call': true, 'then': 'Arrive', 'parent': 'Hero', 'aim': 'Hero'}]}, "
      "{'name': 'Dot', 'template': true, 'moves': [{'name': 'Fade'}]}, {'name': 'Hero'}, {'name': 'Fort'}]");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (SwoopScene) alone = paste (scene, names[i], scene);
      g_autoptr (SwoopScene) onto = paste_onto (scene, names[i], "Fort");

      g_assert_cmpuint (alone->actors->len, ==, scene->actors->len + 1);
      g_assert_cmpuint (swoop_scene_count_moves (onto, scene->actors->len - 1), ==, 1);
    }
}

static void
test_new_move_is_like_its_actor (void)
{
  g_autoptr (SwoopScene) scene =
      swoop_test_scene ("'paths': [{'name': 'p', 'color': '#123456', " SWOOP_TEST_LINE
                        "}], 'actors': [{'name': 'a', 'path': 'p', "
                        "'tracks': {'scale_x': [{'time': 0, 'value': 1}, {'time': 1, 'value': 3}]}, "
                        "'moves': [{'name': 'm', 'on_call': true}]}]");
  guint32 id = swoop_add_move (scene, named (scene, "a")->info.id, FALSE);
  const SwoopTrack *tracks = swoop_scene_find_actor (scene, id)->tracks;

  g_assert_cmpuint (tracks[SWOOP_TRACK_SCALE_X].keys->len, ==, 1);
  g_assert_cmpfloat (swoop_track_key (&tracks[SWOOP_TRACK_SCALE_X], 0)->value, ==, 3);
  g_assert_cmpuint (tracks[SWOOP_TRACK_SCALE_Y].keys->len, ==, 0);
  g_assert_cmpstr (swoop_scene_get_color (scene, id), ==, "#123456");
}

static void
test_duplicate_and_delete (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (BOSS);
  g_autoptr (SwoopScene) twice = swoop_scene_copy (scene), without = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) lap = select_actors (scene, "Lap"), going = select_actors (scene, "Boss,Shot");

  swoop_selection_unref (swoop_duplicate_items (twice, lap, swoop_vec (0, 0)));
  commit (&twice, scene);
  g_assert_cmpuint (swoop_scene_count_moves (twice, 0), ==, 4);
  g_assert_cmpstr (swoop_scene_actor (twice, 4)->info.name, ==, "Lap 2");

  swoop_delete_items (without, going);
  commit (&without, scene);
  g_assert_cmpuint (without->actors->len, ==, 2);
  g_assert_cmpfloat (named (without, "Gun")->start, ==, 3);
  g_assert_cmpuint (swoop_actor_event (named (without, "Gun"), 0)->emit.actor_id, ==, 0);
}

static void
test_group_and_split (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (BOSS);
  g_autoptr (SwoopScene) grouped = swoop_scene_copy (scene), split = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) lap = select_actors (scene, "Lap");
  g_autoptr (SwoopSelection) middle = select_nodes (NULL, swoop_scene_path (scene, 2), "1");
  guint32 group_id = swoop_group_items (grouped, lap);

  commit (&grouped, scene);
  g_assert_cmpuint (named (grouped, "Boss")->info.group_id, ==, group_id);
  for (guint i = 0; i < grouped->paths->len; i++)
    g_assert_cmpuint (swoop_scene_path (grouped, i)->info.group_id, ==, group_id);

  swoop_split_paths (split, middle);
  commit (&split, scene);
  g_assert_cmpstr (swoop_scene_actor (split, 3)->info.name, ==, "Dash 2");
  g_assert_cmpfloat_with_epsilon (swoop_scene_actor (split, 3)->start, 7.25, 1e-9);
}

static void
test_retime (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (BOSS);
  g_autoptr (SwoopScene) moved = swoop_scene_copy (scene), slower = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) both = select_actors (scene, "Boss,Gun,Lap");

  swoop_move_items_in_time (moved, both, 10);
  commit (&moved, scene);
  g_assert_cmpfloat (swoop_actor_scene_start (named (moved, "Gun")), ==, 13);
  swoop_stretch_items_in_time (slower, both, 3, 2);
  commit (&slower, scene);
  g_assert_cmpfloat (swoop_actor_scene_start (named (slower, "Gun")), ==, 3);
  g_assert_cmpfloat_with_epsilon (named (slower, "Dash")->start, 11, 1e-9);
  g_assert_cmpfloat (named (slower, "Dash")->speed, ==, 200);
  g_assert_cmpfloat (named (slower, "Flee")->acceleration, ==, 20);
}

static void
test_instances (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_scene (
      PATHS
      "'groups': [{'name': 'g'}], 'instances': [{'name': 'i', 'of': 'g', 'start': 10, 'y': 40, 'mirror': "
      "50}, "
      "{'name': 'j', 'of': 'Lone', 'start': 1}], "
      "'actors': [{'name': 'Boss', 'group': 'g', 'path': 'p', 'start': 1, 'moves': [{'name': 'Stay'}]}, "
      "{'name': 'Gun', 'group': 'g', 'path': 'p', 'start': 2, 'parent': 'Boss', 'aim': 'Lone'}, "
      "{'name': 'Rider', 'group': 'g', 'x': 10, 'parent': 'Lone'}, "
      "{'name': 'Pet', 'group': 'g', 'x': 10, 'follow': {'actor': 'Boss', 'bounds': [0, 0, 30, 30]}}, "
      "{'name': 'Lone', 'moves': [{'name': 'Go', 'path': 'q'}]}]");
  g_autoptr (SwoopExpansion) expansion = swoop_expansion_new (scene, NULL);
  g_autoptr (SwoopExpansion) again = swoop_expansion_new (scene, expansion);
  g_autoptr (SwoopScene) independent = swoop_scene_copy (scene);
  g_autoptr (SwoopSelection) all = select_all (scene);
  const SwoopScene *expanded = expansion->scene;
  const SwoopActor *boss = named (expanded, "i/Boss"), *gun = named (expanded, "i/Gun"),
                   *pet = named (expanded, "i/Pet");

  swoop_assert_near (swoop_path_node (swoop_scene_find_path (expanded, boss->path_id), 0)->position, 100, 40,
                     1e-9);
  swoop_assert_near (swoop_path_node (swoop_scene_find_path (expanded, gun->path_id), 0)->position, 0, 0,
                     1e-9);
  g_assert_false (gun->mirrored);
  g_assert_cmpfloat (gun->start, ==, 2);
  g_assert_cmpfloat (swoop_actor_scene_start (gun), ==, 13);
  g_assert_cmpuint (gun->parent.actor_id, ==, boss->info.id);
  g_assert_cmpuint (gun->aim.actor_id, ==, named (scene, "Lone")->info.id);
  swoop_assert_near (named (expanded, "i/Rider")->position, 90, 40, 1e-9);
  swoop_assert_near (pet->position, -10, 0, 1e-9);
  swoop_assert_near (swoop_vec (pet->follow.bounds.x, pet->follow.bounds.y), 70, 40, 1e-9);
  g_assert_true (swoop_move_has_no_place (named (expanded, "Stay")));
  g_assert_cmpfloat_with_epsilon (named (expanded, "Stay")->start, 12, 1e-9);
  g_assert_cmpuint (named (expanded, "Go")->owner_id, ==, named (expanded, "j/Lone")->info.id);
  for (guint i = 0; i < expanded->actors->len; i++)
    g_assert_true (swoop_scene_actor (again->scene, i) == swoop_scene_actor (expanded, i));

  swoop_selection_unref (swoop_make_independent (independent, all));
  commit (&independent, scene);
  g_assert_cmpfloat (swoop_actor_scene_start (named (independent, "i/Gun")), ==, 13);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/relations/round-trip", test_round_trip);
  g_test_add_func ("/relations/refusals", test_refusals);
  g_test_add_func ("/relations/particles-make-no-circle", test_particles_make_no_circle);
  g_test_add_func ("/relations/depths", test_depths);
  g_test_add_func ("/relations/settling", test_settling);
  g_test_add_func ("/relations/paste", test_paste);
  g_test_add_func ("/relations/paste-shares-templates", test_paste_shares_templates);
  g_test_add_func ("/relations/paste-moves", test_paste_moves);
  g_test_add_func ("/relations/paste-odd-moves", test_paste_odd_moves);
  g_test_add_func ("/relations/new-move-is-like-its-actor", test_new_move_is_like_its_actor);
  g_test_add_func ("/relations/duplicate-and-delete", test_duplicate_and_delete);
  g_test_add_func ("/relations/group-and-split", test_group_and_split);
  g_test_add_func ("/relations/retime", test_retime);
  g_test_add_func ("/relations/instances", test_instances);
  return g_test_run ();
}
