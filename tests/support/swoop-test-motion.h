/* What the model's tests share: motions from text, scratch folders and child processes. */
#pragma once

#include "model/text/swoop-json.h"
#include "swoop.h"
#include "tests/support/swoop-test-scenes.h"

#define SWOOP_TEST_LINE "'nodes': [{'x': 0, 'y': 0}, {'x': 200, 'y': 0}]"
#define SWOOP_TEST_SQUARE \
  "'closed': true, 'nodes': [{'x': 0, 'y': 0}, {'x': 100, 'y': 0}, {'x': 100, 'y': 100}, {'x': 0, 'y': " \
  "100}]"

typedef struct
{
  GBytes *bytes;
  SwoopMotion motion;
} SwoopTestMotion;

/* As an export has it if it @shrinks, and otherwise as the preview does. */
SwoopTestMotion *swoop_test_motion_compile (const SwoopScene *scene, double tolerance, gboolean shrinks);

/* Takes over @scene, and compiles and packs it at the default tolerance. */
SwoopTestMotion *swoop_test_motion_new (SwoopScene *scene);
void swoop_test_motion_free (SwoopTestMotion *test);

/* One path and one actor on it, from their members after the name, written with ' for ". */
SwoopTestMotion *swoop_test_follow (const char *path, const char *actor);

/* The first actor's. */
SwoopPose swoop_test_pose (const SwoopTestMotion *test, double time);

/* By @item's own flag, or by that of a group that it is inside. */
static inline gboolean
swoop_test_is_hidden (const SwoopScene *scene, const SwoopItemInfo *item)
{
  return item->hidden ||
         (item->group_id != 0 && swoop_test_is_hidden (scene, swoop_scene_find_info (scene, item->group_id)));
}

/* The path of a file in tests/data, which lasts as long as the test case; and any file's contents. */
const char *swoop_test_data (const char *name);
char *swoop_test_read (const char *path);

/* A path in a folder that is emptied after each test case. If @contents is not NULL, the file is written. */
const char *swoop_test_scratch (const char *name, const char *contents);

/* The same, and makes the folders that @name is in. */
const char *swoop_test_put (const char *name, const char *contents);

typedef struct
{
  int status;
  const char *out, *err; /* these last as long as the test case */
} SwoopTestRun;

/* Runs a program, which must exist and must not crash. */
SwoopTestRun swoop_test_run (const char *const *arguments);
#define SWOOP_TEST_RUN(...) swoop_test_run ((const char *const[]){ __VA_ARGS__, NULL })

#define swoop_assert_contains(text, part) \
  G_STMT_START \
  { \
    if (strstr ((text), (part)) == NULL) \
      g_assert_cmpstr ((text), ==, (part)); \
  } \
  G_STMT_END

#define swoop_assert_pose(test, time, expected_x, expected_y, expected_rotation) \
  G_STMT_START \
  { \
    SwoopPose sampled = swoop_test_pose ((test), (time)); \
    swoop_assert_near (swoop_vec (sampled.x, sampled.y), (expected_x), (expected_y), 0.01); \
    g_assert_cmpfloat_with_epsilon (sampled.rotation, (expected_rotation), 0.05); \
  } \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopTestMotion, swoop_test_motion_free)
