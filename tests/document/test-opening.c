/* A large project is open before its actors are compiled. However the threads fall, it ends as it would have
 * on one. */
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-compiler.h"
#include "model/document/swoop-document.h"
#include "model/preview/swoop-draw-list.h"
#include "tests/support/swoop-test-crowd.h"
#include "tests/support/swoop-test-level.h"
#include "tests/support/swoop-test-scenes.h"

#define ACTORS 220
#define NOT_PENDING 3

static SwoopActor *
touch_actor (SwoopScene *scene, guint index)
{
  return (SwoopActor *) swoop_scene_touch_item (scene, SWOOP_ITEM_ACTOR, index);
}

/* By way of a file, so that other cores measure its paths too. */
static SwoopScene *
make_scene (void)
{
  g_autoptr (SwoopScene) scene = swoop_test_crowd (ACTORS, 2, NULL);
  SwoopCue cue = { swoop_new_id (), SWOOP_TRIGGER_TIME, 0.25, g_intern_string ("fire") };
  g_autofree char *text = NULL;

  swoop_test_group_crowd (scene, 10);
  touch_actor (scene, 1)->parent.actor_id = swoop_scene_actor (scene, 0)->info.id;
  touch_actor (scene, 2)->times = 3;
  touch_actor (scene, 3)->repeat = SWOOP_REPEAT_PING_PONG;
  touch_actor (scene, 4)->copies.count = 3;
  g_array_append_val (touch_actor (scene, 5)->events, cue);
  text = swoop_test_scene_text (scene);
  return swoop_test_scene_parse (text);
}

static SwoopPreview *
begin (const SwoopScene *scene)
{
  return swoop_preview_begin (scene, &(SwoopPreviewProgress){ 0 });
}

static void
assert_as_on_one_thread (const SwoopPreview *preview)
{
  g_autoptr (SwoopPreview) fresh = swoop_preview_new (preview->scene, NULL);

  g_assert_cmpfloat (preview->duration, ==, fresh->duration);
  for (guint i = 0; i < preview->actors->len; i++)
    {
      const SwoopPreviewActor *actor = swoop_preview_actor (preview, i),
                              *wanted = swoop_preview_actor (fresh, i);
      SwoopPose pose = swoop_preview_actor_pose (actor, 0.4),
                wanted_pose = swoop_preview_actor_pose (wanted, 0.4);
      g_autoptr (GArray) events = swoop_preview_actor_events (actor, 0, 2);
      g_autoptr (GArray) wanted_events = swoop_preview_actor_events (wanted, 0, 2);

      g_assert_cmpmem (&pose, offsetof (SwoopPose, visible), &wanted_pose, offsetof (SwoopPose, visible));
      g_assert_cmpfloat (actor->duration, ==, wanted->duration);
      g_assert_cmpfloat (actor->end, ==, wanted->end);
      g_assert_cmpstr (actor->problem, ==, wanted->problem);
      g_assert_cmpuint (events->len, ==, wanted_events->len);
      if (!swoop_preview_actor_is_pending (actor))
        g_assert_cmpuint (actor->warnings->len, ==, wanted->warnings->len);
    }
  if (swoop_preview_is_complete (preview))
    g_assert_cmpint (preview->actor_bytes, ==, fresh->actor_bytes);
}

static guint
count_drawn (const SwoopPreview *preview)
{
  g_autoptr (GArray) draw_list = swoop_draw_list_new (preview, 0.4);

  for (guint i = 0; i < draw_list->len; i++)
    {
      const SwoopDrawItem *item = &g_array_index (draw_list, SwoopDrawItem, i);

      g_assert_cmpfloat (item->pose.x, ==,
                         swoop_preview_actor_copy_pose (item->previewed, item->copy, 0.4).x);
    }
  return draw_list->len;
}

static void
test_in_steps (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopPreview) preview = begin (scene);

  g_assert_cmpuint (preview->pending_count, ==, ACTORS - NOT_PENDING);
  g_assert_cmpuint (count_drawn (preview), ==, NOT_PENDING);
  assert_as_on_one_thread (preview);
  while (!swoop_preview_is_complete (preview))
    {
      g_autoptr (SwoopPreview) old = preview;

      while (!swoop_preview_can_continue (old))
        g_usleep (1000);
      preview = swoop_preview_continue (scene, old, 50);
      g_assert_cmpuint (preview->pending_count, <, old->pending_count);
      g_assert_cmpuint (preview->pending_count + 50, >=, old->pending_count);
      g_assert_cmpuint (count_drawn (preview), >=, ACTORS - preview->pending_count);
    }
  g_assert_cmpuint (count_drawn (preview), ==, ACTORS + 2);
  assert_as_on_one_thread (preview);
}

static SwoopDocument *
open_document (const SwoopScene *scene)
{
  SwoopDocument *document = swoop_document_new ();

  swoop_document_open (document, begin (scene), NULL, NULL);
  return document;
}

static void
wait_until_complete (SwoopDocument *document)
{
  while (!swoop_preview_is_complete (swoop_document_get_preview (document)))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_edits (void)
{
  g_autoptr (SwoopScene) scene = make_scene (), draft = NULL;
  g_autoptr (SwoopDocument) document = open_document (scene);
  g_autoptr (SwoopCompiled) exported = NULL;
  g_autoptr (GError) error = NULL;

  draft = swoop_document_edit (document);
  touch_actor (draft, 10)->speed = 50;
  touch_actor (draft, 11)->parent.actor_id = swoop_scene_actor (scene, ACTORS - 1)->info.id;
  swoop_path_node ((SwoopPath *) swoop_scene_touch_item (draft, SWOOP_ITEM_PATH, 12), 1)->position.x += 9;
  g_ptr_array_remove_index (draft->actors, 13);
  g_assert_true (swoop_document_commit (document, draft, "Edit"));

  /* The edit has waited only for the five that it concerns. */
  g_assert_cmpuint (swoop_document_get_preview (document)->pending_count, ==, ACTORS - NOT_PENDING - 5);
  exported = swoop_compile (swoop_document_get_scene (document), SWOOP_DEFAULT_TOLERANCE, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (exported->actors->len, ==, ACTORS - 1);
  assert_as_on_one_thread (swoop_document_get_preview (document));
  swoop_document_undo (document);
  assert_as_on_one_thread (swoop_document_get_preview (document));
  wait_until_complete (document);
  g_assert_false (swoop_document_is_modified (document));
  assert_as_on_one_thread (swoop_document_get_preview (document));
}

/* As full-screen Play does. */
static void
test_whole_preview_from_pending (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopDocument) document = open_document (scene);
  g_autoptr (SwoopPreview) whole = swoop_preview_new (scene, swoop_document_get_preview (document));

  g_assert_true (swoop_preview_is_complete (whole));
  assert_as_on_one_thread (whole);
  wait_until_complete (document);
  for (guint i = 0; i < ACTORS; i++)
    g_assert_true (swoop_preview_actor (whole, i)->compilation ==
                   swoop_preview_actor (swoop_document_get_preview (document), i)->compilation);
}

static void
test_closing (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopDocument) replaced = open_document (scene);

  g_object_unref (open_document (scene));
  g_assert_null (swoop_preview_begin (scene, &(SwoopPreviewProgress){ .abandoned = TRUE }));
  swoop_document_open (replaced, begin (scene), NULL, NULL);
  wait_until_complete (replaced);
  assert_as_on_one_thread (swoop_document_get_preview (replaced));
}

/* The reserve runs out at the same actor as in an export, and the paths of a huge scene count too. */
static void
test_limits (void)
{
  g_autoptr (SwoopScene) scene = make_scene ();
  g_autoptr (SwoopDocument) document = NULL;
  SwoopPath *long_path = swoop_path_new ("long");
  const SwoopPreview *preview;

  for (guint i = 0; i < 30000; i++)
    g_array_append_vals (long_path->nodes, &(SwoopNode){ swoop_new_id (), .position = { i, 0 } }, 1);
  g_ptr_array_add (scene->paths, long_path);
  for (guint i = 20; i < 23; i++)
    {
      ((SwoopPath *) swoop_scene_touch_item (scene, SWOOP_ITEM_PATH, i))->closed = TRUE;
      swoop_actor_key (touch_actor (scene, i), 1)->at = 9000;
    }
  document = open_document (scene);
  g_assert_nonnull (swoop_document_get_preview (document)->sizing);
  wait_until_complete (document);
  preview = swoop_document_get_preview (document);
  g_assert_cmpuint (g_hash_table_size (preview->path_bytes), ==, ACTORS + 1);
  g_assert_null (swoop_preview_actor (preview, 20)->problem);
  g_assert_nonnull (swoop_preview_actor (preview, 22)->problem);
  assert_as_on_one_thread (preview);
}

static void
pass_gate (gpointer gate)
{
  g_async_queue_pop (gate);
}

static GAsyncQueue *ran;

static void
note_run (gpointer name)
{
  g_async_queue_push (ran, name);
}

static void
keep (gpointer data)
{
}

/* With every core but one held up. */
static void
test_order_of_jobs (void)
{
  g_autoptr (GAsyncQueue) gate = g_async_queue_new ();
  g_autoptr (GPtrArray) blockers = swoop_jobs_new (), jobs = swoop_jobs_new ();
  int cores = (int) g_get_num_processors ();

  ran = g_async_queue_new ();
  for (int i = 0; i < cores; i++)
    g_ptr_array_add (blockers, swoop_job_start (pass_gate, g_async_queue_ref (gate),
                                                (GDestroyNotify) g_async_queue_unref));
  while (g_async_queue_length (gate) > -cores)
    g_usleep (1000);
  g_ptr_array_add (jobs, swoop_job_start (note_run, "first", keep));
  swoop_job_free (swoop_job_start (note_run, "dropped", keep));
  g_ptr_array_add (jobs, swoop_job_start (note_run, "in view", keep));
  g_ptr_array_add (jobs, swoop_job_start (note_run, "needed", keep));
  g_ptr_array_add (jobs, swoop_job_start (note_run, "last", keep));
  swoop_job_hurry (jobs->pdata[1]);
  swoop_job_finish (jobs->pdata[2]);
  g_async_queue_push (gate, gate);
  for (const char *const *name = (const char *[]){ "needed", "in view", "first", "last", NULL }; *name;
       name++)
    {
      const char *next = g_async_queue_pop (ran);

      g_assert_cmpstr (next, ==, *name);
    }
  for (int i = 1; i < cores; i++)
    g_async_queue_push (gate, gate);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opening/in-steps", test_in_steps);
  g_test_add_func ("/opening/edits", test_edits);
  g_test_add_func ("/opening/whole-preview-from-pending", test_whole_preview_from_pending);
  g_test_add_func ("/opening/closing", test_closing);
  g_test_add_func ("/opening/limits", test_limits);
  g_test_add_func ("/opening/order-of-jobs", test_order_of_jobs);
  return g_test_run ();
}
