#include "tests/support/swoop-test-motion.h"

#include <gio/gio.h>

#define BENT \
  "'nodes': [{'x': 10, 'y': 20}, {'x': 210, 'y': 20, 'data': [1, 2]}, {'x': 310, 'y': 120, 'in': [0, -50]}]"

static GBytes *
read_fixture (void)
{
  char *bytes;
  gsize size;

  g_assert_true (g_file_get_contents (swoop_test_data ("version-1.swoopm"), &bytes, &size, NULL));
  return g_bytes_new_take (bytes, size);
}

static void
assert_placed (const SwoopTestMotion *test, SwoopPlacement placement, SwoopPose expected)
{
  double got[offsetof (SwoopPose, visible) / sizeof (double)], wanted[G_N_ELEMENTS (got)];
  SwoopPose pose;

  swoop_motion_pose (&test->motion, 0, 0.5, &placement, &pose);
  memcpy (got, &pose, sizeof got);
  memcpy (wanted, &expected, sizeof wanted);
  for (guint i = 0; i < G_N_ELEMENTS (got); i++)
    g_assert_cmpfloat_with_epsilon (got[i], wanted[i], 1e-6);
}

static void
test_placement (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow (BENT, "'tracks': {'y': [{'time': 0, 'value': 5}], 'z': [{'time': 0, 'value': 0}, "
                               "{'time': 1, 'value': 8}], 'rotation': [{'time': 0, 'value': 10}]}");
  g_autoptr (SwoopTestMotion) upright = swoop_test_follow (BENT, "'orient': 'none'");

  assert_placed (test, (SwoopPlacement){ 0 }, (SwoopPose){ 110, 25, 4, 10, 1, 1, 1, 1, 100, 200, 0, 8 });
  assert_placed (test, (SwoopPlacement){ 1000, 500, 90, 2 },
                 (SwoopPose){ 950, 720, 8, 100, 2, 2, 1, 1, 100, 0, 400, 16 });
  assert_placed (test, (SwoopPlacement){ 7, 9, .anchor = SWOOP_ANCHOR_FIRST_POINT },
                 (SwoopPose){ 107, 9, 4, 10, 1, 1, 1, 1, 100, 200, 0, 8 });
  assert_placed (test, (SwoopPlacement){ .mirror = 1 },
                 (SwoopPose){ -110, 25, 4, 170, 1, -1, 1, 1, 100, -200, 0, 8 });
  assert_placed (test, (SwoopPlacement){ 0, 0, 90, 1, 1, SWOOP_ANCHOR_FIRST_POINT },
                 (SwoopPose){ 0, -100, 4, -100, 1, -1, 1, 1, 100, 0, -200, 8 });
  assert_placed (upright, (SwoopPlacement){ .mirror = 1 },
                 (SwoopPose){ -110, 20, 0, 0, -1, 1, 1, 1, 100, -200, 0, 0 });
}

static void
assert_point (const SwoopTestMotion *test, double distance, SwoopPlacement placement, SwoopPathPoint expected)
{
  SwoopPathPoint point;

  g_assert_cmpint (swoop_motion_path_point (&test->motion, 0, distance, &placement, &point), ==, SWOOP_OK);
  swoop_assert_near (swoop_vec (point.x, point.y), expected.x, expected.y, 0.01);
  g_assert_cmpfloat_with_epsilon (point.direction, expected.direction, 0.05);
}

static void
test_path_points (void)
{
  g_autoptr (SwoopTestMotion) open = swoop_test_follow (BENT, "");
  g_autoptr (SwoopTestMotion) closed = swoop_test_follow (
      "'closed': true, 'nodes': [{'x': 0, 'y': 0}, {'x': 120, 'y': 0}, {'x': 120, 'y': 90}]", "");

  assert_point (open, -5, (SwoopPlacement){ 0 }, (SwoopPathPoint){ 10, 20, 0 });
  assert_point (open, INFINITY, (SwoopPlacement){ 0 }, (SwoopPathPoint){ 310, 120, 90 });
  assert_point (open, 50, (SwoopPlacement){ 1, 2, 90, 2, 1, SWOOP_ANCHOR_FIRST_POINT },
                (SwoopPathPoint){ 1, -98, -90 });
  for (int lap = -2; lap < 3; lap++)
    assert_point (closed, 285 + 360 * lap, (SwoopPlacement){ 0 }, (SwoopPathPoint){ 60, 45, -143.13 });
}

static void
assert_same_point (SwoopPathPoint point, double x, double y, double angle)
{
  swoop_assert_near (swoop_vec (point.x, point.y), x, y, 1e-9);
  g_assert_cmpfloat_with_epsilon (point.direction, angle, 1e-9);
}

/* For every copy and path of the fixture, placed and not, at ordinary and odd times. */
static void
test_batches (void)
{
  static const SwoopPlacement placed[] = { { 5, 6, 30, 2, 1, SWOOP_ANCHOR_FIRST_POINT }, { 1, 0, -100 } };
  g_autoptr (GBytes) bytes = read_fixture ();
  double at[200] = { NAN, INFINITY, -INFINITY, 1e300 }, x[200], y[200], angles[200];
  SwoopMotion motion;
  SwoopPathPoint point;
  SwoopPose pose;

  swoop_motion_load (&motion, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  for (int i = 4; i < 200; i++)
    at[i] = pow (i - 60, 3) / 997;
  for (int form = 0; form < 3; form++)
    {
      const SwoopPlacement *placement = form < 2 ? &placed[form] : NULL;

      for (int actor = 0; actor < motion.actor_count; actor++)
        for (int copy = 0;
             swoop_motion_copy_points (&motion, actor, copy, at, 200, placement, x, y, angles) == SWOOP_OK;
             copy++)
          for (int i = 0; i < 200; i++)
            {
              swoop_motion_copy_pose (&motion, actor, copy, at[i], placement, &pose);
              assert_same_point ((SwoopPathPoint){ pose.x, pose.y, pose.rotation }, x[i], y[i], angles[i]);
            }
      g_assert_true (x[199] == 0 && y[199] == 0 && angles[199] == 0); /* from the copy after the last */
      for (int path = 0; path < motion.path_count; path++)
        {
          swoop_motion_path_points (&motion, path, at, 200, placement, x, y, angles);
          g_assert_cmpint (swoop_motion_path_points (&motion, path, at, 200, placement, x, y, NULL), ==,
                           SWOOP_OK);
          for (int i = 0; i < 200; i++)
            {
              swoop_motion_path_point (&motion, path, at[i], placement, &point);
              assert_same_point (point, x[i], y[i], angles[i]);
              point.x = point.y = NAN;
              swoop_motion_path_position (&motion, path, at[i], placement, &point.x, &point.y);
              assert_same_point (point, x[i], y[i], angles[i]);
            }
        }
    }
}

static double
nearest (const SwoopTestMotion *test, SwoopVec target, const SwoopPlacement *placement)
{
  double distance;

  g_assert_cmpint (swoop_motion_path_nearest (&test->motion, 0, target.x, target.y, placement, &distance), ==,
                   SWOOP_OK);
  return distance;
}

static void
test_nearest (void)
{
  g_autoptr (SwoopTestMotion) stacked =
      swoop_test_follow ("'nodes': [{'x': 5, 'y': 5}, {'x': 5, 'y': 5}, {'x': 105, 'y': 5}]", "");
  g_autoptr (SwoopTestMotion) square = swoop_test_follow (SWOOP_TEST_SQUARE, "");
  g_autoptr (SwoopTestMotion) dot = swoop_test_follow ("'nodes': [{'x': 7, 'y': 9}]", "");

  g_assert_cmpfloat_with_epsilon (nearest (stacked, swoop_vec (40, 30), NULL), 35, 1e-6);
  g_assert_cmpfloat_with_epsilon (nearest (stacked, swoop_vec (-40, 30), NULL), 0, 1e-6);
  g_assert_cmpfloat_with_epsilon (nearest (stacked, swoop_vec (400, 30), NULL), 100, 1e-6);
  g_assert_cmpfloat_with_epsilon (nearest (square, swoop_vec (10, 70), NULL), 330, 1e-6);
  g_assert_cmpfloat (nearest (dot, swoop_vec (1, 1), NULL), ==, 0);
  g_assert_cmpfloat (nearest (square, swoop_vec (NAN, 1), NULL), ==, 0);
}

/* No point of a winding path is nearer, wherever the path is placed. */
static void
test_nearest_on_curves (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow ("'closed': true, 'nodes': [{'x': 9, 'y': 0, 'out': [120, 120]}, {'x': 129, 'y': 0, "
                         "'in': [-120, 120], 'out': [300, 40]}, {'x': 0, 'y': 90, 'in': [40, -200]}]",
                         "");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SwoopPathInfo info;

  swoop_motion_path_info (&test->motion, 0, &info);
  for (int i = 0; i < 200; i++)
    {
      SwoopPlacement placement = { 30, -20, i * 7, 0.5 + i % 3, i % 2, i / 2 % 2 };
      SwoopVec target = { g_rand_double_range (random, -200, 200), g_rand_double_range (random, -200, 200) };
      SwoopPathPoint best, point;

      swoop_motion_path_point (&test->motion, 0, nearest (test, target, &placement), &placement, &best);
      for (int k = 0; k < 2000; k++)
        {
          swoop_motion_path_point (&test->motion, 0, info.length * k / 2000, &placement, &point);
          g_assert_cmpfloat (hypot (best.x - target.x, best.y - target.y), <,
                             hypot (point.x - target.x, point.y - target.y) + 0.001);
        }
    }
}

static void
test_velocity (void)
{
  g_autoptr (SwoopTestMotion) test =
      swoop_test_follow (BENT, "'start': 1, 'keys': [{'at': 0}, {'at': 2, 'wait': 1}]");

  for (int i = 1; i < 170; i++)
    {
      double time = 1.003 + i / 100.0;
      SwoopPose pose = swoop_test_pose (test, time), next = swoop_test_pose (test, time + 1e-7);

      swoop_assert_near (swoop_vec (pose.velocity_x, pose.velocity_y), (next.x - pose.x) / 1e-7,
                         (next.y - pose.y) / 1e-7, 0.01);
      g_assert_cmpfloat_with_epsilon (hypot (pose.velocity_x, pose.velocity_y), 200, 2);
    }
  for (int time = 0; time < 7; time += 3) /* before its start, in its wait, and after its end */
    g_assert_cmpfloat (
        hypot (swoop_test_pose (test, time).velocity_x, swoop_test_pose (test, time).velocity_y), ==, 0);
}

static void
test_info (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (
      "'data': 'é', " BENT, "'data': {'hp': 3}, 'start': 2, 'repeat': 'ping-pong', 'loop_from': 1, 'keys': "
                            "[{'at': 0}, {'at': 1}, {'at': 2, 'duration': 3}]");
  const SwoopMotion *motion = &test->motion;
  SwoopActorInfo actor;
  SwoopPathInfo path;
  SwoopNodeInfo node;
  SwoopSegmentInfo segment;

  swoop_motion_actor_info (motion, swoop_motion_find_actor (motion, "a"), &actor);
  g_assert_cmpstr (actor.data, ==, "{\"hp\": 3}");
  g_assert_true (actor.path == 0 && actor.repeats && actor.start == 2 && actor.intro == 1 &&
                 actor.cycle == 6 && actor.duration == 7);
  swoop_motion_path_info (motion, swoop_motion_find_path (motion, "p"), &path);
  g_assert_cmpstr (path.data, ==, "\"é\"");
  g_assert_true (!path.closed && path.node_count == 3 && path.segment_count == 2);
  swoop_motion_node_info (motion, 0, 1, &node);
  g_assert_cmpstr (node.data, ==, "[1, 2]");
  g_assert_cmpfloat (node.distance, ==, 200);
  swoop_motion_node_info (motion, 0, 2, &node);
  g_assert_true (node.data == NULL && node.distance == path.length);
  swoop_motion_segment_info (motion, 0, 0, &segment);
  g_assert_true (segment.straight && segment.x[0] == 10 && segment.x[3] == 210);
  swoop_motion_segment_info (motion, 0, 1, &segment);
  g_assert_true (!segment.straight && segment.x[2] == 310 && segment.y[2] == 70);
}

static void
test_bad_indices (void)
{
  static const int indices[] = { -1, 3, G_MAXINT, G_MININT };
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (BENT, "");
  const SwoopMotion *motion = &test->motion;

  for (guint i = 0; i < G_N_ELEMENTS (indices); i++)
    {
      SwoopActorInfo actor = { .name = "" };
      SwoopPathInfo path = { .name = "" };
      SwoopNodeInfo node = { .distance = 1 };
      SwoopSegmentInfo segment = { .straight = 1 };
      SwoopPose pose = { .x = 1 };
      SwoopPathPoint point = { .x = 1 };

      g_assert_cmpint (swoop_motion_actor_info (motion, indices[i], &actor), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_cmpint (swoop_motion_path_info (motion, indices[i], &path), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_cmpint (swoop_motion_node_info (motion, 0, indices[i], &node), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_cmpint (swoop_motion_node_info (motion, indices[i], 0, &node), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_cmpint (swoop_motion_segment_info (motion, 0, indices[i], &segment), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_cmpint (swoop_motion_pose (motion, indices[i], 0, NULL, &pose), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_cmpint (swoop_motion_path_point (motion, indices[i], 0, NULL, &point), ==, SWOOP_NO_SUCH_ITEM);
      g_assert_true (!actor.name && !path.name && node.distance == 0 && !segment.straight && pose.x == 0 &&
                     point.x == 0);
      point.x = point.y = 1;
      g_assert_cmpint (swoop_motion_path_position (motion, indices[i], 0, NULL, &point.x, &point.y), ==,
                       SWOOP_NO_SUCH_ITEM);
      g_assert_true (point.x == 0 && point.y == 0);
    }
  g_assert_cmpint (swoop_motion_find_actor (motion, "p"), ==, -1);
  g_assert_cmpint (swoop_motion_find_path (motion, NULL), ==, -1);
}

static const double odd_times[] = { NAN, INFINITY, -INFINITY, 1e300, -1e300, 1e14, 5e-324,
                                    0,   0.7,      1.9,       3.3,   5,      77.7 };

static void
assert_events_are_sound (const SwoopMotion *motion, gsize size)
{
  static const double stretches[][2] = { { -1, 9 }, { 1e14, 0 }, { -INFINITY, INFINITY }, { NAN, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (stretches); i++)
    {
      SwoopEvent events[4];
      SwoopPose pose;
      int count = swoop_motion_list_events (motion, SWOOP_ALL_ACTORS, stretches[i][0], stretches[i][1], NULL,
                                            events, 4);

      for (const SwoopEvent *event = events; event < events + count; event++)
        {
          g_assert_true (isfinite (event->time) && strlen (event->name) < size &&
                         (event->data == NULL || strlen (event->data) < size));
          g_assert_cmpint (
              swoop_motion_copy_pose (motion, event->actor, event->copy, event->time, NULL, &pose), ==,
              event->actor == SWOOP_NO_ACTOR ? SWOOP_NO_SUCH_ITEM : SWOOP_OK);
        }
    }
  g_assert_true (isfinite (swoop_motion_count_events (motion, SWOOP_ALL_ACTORS, 0, 1e14)));
}

static void
assert_actor_is_sound (const SwoopMotion *motion, int index, gsize size)
{
  SwoopActorInfo info;
  SwoopPose p;

  swoop_motion_actor_info (motion, index, &info);
  g_assert_true (strlen (info.name) < size && (info.data == NULL || strlen (info.data) < size) &&
                 info.path < motion->path_count);
  for (guint i = 0; i < G_N_ELEMENTS (odd_times); i++)
    {
      swoop_motion_copy_pose (motion, index, (int) i % info.copy_count, odd_times[i],
                              &(SwoopPlacement){ 1, 2, 30, 2, 1, SWOOP_ANCHOR_FIRST_POINT }, &p);
      g_assert_true (isfinite (p.x + p.y + p.z + p.rotation + p.scale_x + p.scale_y + p.opacity + p.zoom +
                               p.distance + p.velocity_x + p.velocity_y + p.velocity_z));
      g_assert_true (p.frame >= 0 && p.sheet_frame >= 0 && (p.clip == NULL || strlen (p.clip) < size));
    }
}

static void
assert_path_is_sound (const SwoopMotion *motion, int index, gsize size)
{
  SwoopPathInfo info;
  SwoopPathPoint point;
  SwoopNodeInfo node;
  SwoopSegmentInfo segment;
  double distance;

  swoop_motion_path_nearest (motion, index, 30, 40, NULL, &distance);
  g_assert_true (isfinite (distance));
  swoop_motion_path_info (motion, index, &info);
  g_assert_true (strlen (info.name) < size && (info.data == NULL || strlen (info.data) < size));
  for (guint i = 0; i < G_N_ELEMENTS (odd_times); i++)
    {
      swoop_motion_path_point (motion, index, 100 * odd_times[i], NULL, &point);
      g_assert_true (isfinite (point.x + point.y + point.direction));
    }
  for (int i = 0; swoop_motion_node_info (motion, index, i, &node) == SWOOP_OK; i++)
    g_assert_true (isfinite (node.distance) && (node.data == NULL || strlen (node.data) < size));
  for (int i = 0; swoop_motion_segment_info (motion, index, i, &segment) == SWOOP_OK; i++)
    g_assert_true (isfinite (segment.x[0] + segment.y[3]));
}

static void
assert_sections_are_sound (const SwoopMotion *motion, gsize size)
{
  SwoopGroupInfo group;
  SwoopMarkerInfo marker;

  for (int i = 0; swoop_motion_group_info (motion, i, &group) == SWOOP_OK; i++)
    {
      g_assert_true (strlen (group.name) < size && (group.data == NULL || strlen (group.data) < size));
      g_assert_true (group.parent >= -1 && group.parent < i && isfinite (group.start + group.finish));
      for (int k = 0; k < group.actor_count; k++)
        g_assert_cmpuint ((guint) swoop_motion_group_actor (motion, i, k), <, (guint) motion->actor_count);
      g_assert_cmpint (swoop_motion_group_actor (motion, i, group.actor_count), ==, -1);
    }
  for (int i = 0; swoop_motion_marker_info (motion, i, &marker) == SWOOP_OK; i++)
    g_assert_true (isfinite (marker.time) && strlen (marker.name) < size &&
                   (marker.data == NULL || strlen (marker.data) < size));
  /* A name that is not found must not turn into the whole scene. */
  g_assert_cmpfloat (
      swoop_motion_count_events (motion, SWOOP_GROUP (swoop_motion_find_group (motion, NULL)), 0, 99), ==, 0);
}

/* Whatever loads must be safe to use in full. */
static SwoopResult
load_and_use (const void *bytes, gsize size)
{
  SwoopMotion motion = { 0 };
  SwoopResult result = swoop_motion_load (&motion, bytes, size);

  g_assert_true ((result == SWOOP_OK) == (motion.bytes != NULL));
  for (int i = 0; i < motion.actor_count; i++)
    assert_actor_is_sound (&motion, i, size);
  for (int i = 0; i < motion.path_count; i++)
    assert_path_is_sound (&motion, i, size);
  assert_events_are_sound (&motion, size);
  assert_sections_are_sound (&motion, size);
  return result;
}

static void
test_unaligned (void)
{
  g_autoptr (SwoopTestMotion) test = swoop_test_follow (BENT, "");
  gsize size = g_bytes_get_size (test->bytes);

  for (gsize shift = 0; shift < 8; shift++)
    {
      g_autofree char *copy = g_malloc (shift + size);
      SwoopTestMotion moved;

      memcpy (copy + shift, test->motion.bytes, size);
      g_assert_cmpint (load_and_use (copy + shift, size), ==, SWOOP_OK);
      swoop_motion_load (&moved.motion, copy + shift, size);
      g_assert_cmpfloat (swoop_test_pose (&moved, 1.4).y, ==, swoop_test_pose (test, 1.4).y);
      swoop_assert_pose (&moved, NAN, 10, 20, 0);
      swoop_assert_pose (&moved, -INFINITY, 10, 20, 0);
      swoop_assert_pose (&moved, INFINITY, 310, 120, 90);
    }
}

static void
test_truncation (void)
{
  g_autoptr (GBytes) bytes = read_fixture ();

  for (guint32 size = 0; size < g_bytes_get_size (bytes); size++)
    {
      g_autofree char *copy = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

      g_assert_cmpint (load_and_use (copy, size), ==, size < 8 ? SWOOP_NOT_A_MOTION : SWOOP_DAMAGED);
      if (size >= 16)
        memcpy (copy + 12, &size, sizeof size); /* a header that agrees with the cut */
      if (size + 8 <= g_bytes_get_size (bytes) - 1)
        g_assert_cmpint (load_and_use (copy, size), !=, SWOOP_OK);
    }
}

static void
damage_every_byte (GBytes *bytes)
{
  static const double numbers[] = { NAN, INFINITY, -1, 0, 1e15, 1e79, 1e308, 5e-324 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gsize size = g_bytes_get_size (bytes);
  guint refused = 0;

  for (gsize at = 0; at < size; at++)
    {
      g_autofree guint8 *copy = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

      copy[at] ^= g_rand_int_range (random, 1, 256);
      refused += load_and_use (copy, size) != SWOOP_OK;
      memcpy (copy + at / 8 * 8, &numbers[at % 8], 8);
      refused += load_and_use (copy, size) != SWOOP_OK;
    }
  g_test_message ("%u of %u damaged files were refused, and the rest were safe", refused, 2 * (guint) size);
  g_assert_true (refused > 0 && refused < 2 * size);
}

static void
test_damage (void)
{
  g_autoptr (GBytes) bytes = read_fixture ();
  g_autoptr (SwoopTestMotion) clips = swoop_test_follow (
      SWOOP_TEST_LINE,
      "'repeat': 'loop', 'tracks': {'clip': [{'time': 0, 'value': 'walk'}, {'time': 0.5, 'value': 'run'}]}");

  g_assert_cmpstr (swoop_test_pose (clips, 0.7).clip, ==, "run");
  damage_every_byte (bytes);
  damage_every_byte (clips->bytes);
}

static void
test_damaged_sections (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (swoop_test_data ("sections.swoopm"));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  damage_every_byte (bytes);
}

static void
test_other_files (void)
{
  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (read_fixture ());

  g_assert_cmpint (load_and_use ("{\"swoop\": 1}", 12), ==, SWOOP_NOT_A_MOTION);
  g_byte_array_append (bytes, (const guint8 *) "padding", 7);
  g_assert_cmpint (load_and_use (bytes->data, bytes->len), ==, SWOOP_OK);
  bytes->data[8] = SWOOP_MOTION_VERSION + 1;
  g_assert_cmpint (load_and_use (bytes->data, bytes->len), ==, SWOOP_TOO_NEW);
  swoop_assert_contains (swoop_result_message (SWOOP_TOO_NEW), "newer");
}

/* It may call only these, so it cannot allocate; and it may have no variables. */
static void
test_embeds (gconstpointer data)
{
  const char *const *compiler = data, *object = swoop_test_scratch ("swoop.o", NULL);
  const char *source = g_test_get_filename (G_TEST_DIST, "..", "runtime", "c", "swoop.c", NULL);
  SwoopTestRun run =
      SWOOP_TEST_RUN (compiler[0], compiler[1], compiler[2], "-O2", "-pedantic-errors", "-Wall", "-Wextra",
                      "-Wshadow", "-Wcast-qual", "-Wcast-align", "-Werror", "-c", source, "-o", object);
  g_auto (GStrv) symbols = NULL;

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  run = SWOOP_TEST_RUN ("nm", "-P", object);
  swoop_assert_contains (run.out, "\nswoop_motion_pose T");
  symbols = g_strsplit (run.out, "\n", 0);
  for (char **line = symbols; *line != NULL; line++)
    if (g_regex_match_simple ("^[^ ]+ [UbBdDC]( |$)", *line, 0, 0) &&
        !g_regex_match_simple (
            "^(mem(cpy|cmp|set|move)|strcmp|sin|cos|sincos|atan2|sqrt|ceil|floor|fmod|fmin|fmax|copysign"
            "|__stack_chk_\\w+|_GLOBAL_OFFSET_TABLE_) U",
            *line, 0, 0))
      g_error ("the runtime has the symbol %s", *line);
}

static void
test_example (void)
{
  const char *play = g_getenv ("SWOOP_PLAY");
  SwoopTestRun run = SWOOP_TEST_RUN (play, swoop_test_data ("version-1.swoopm"), "0", "0.25");

  g_assert_cmpint (run.status, ==, 0);
  swoop_assert_contains (run.out, "0.000 s  guard  x 12.50  y -0.25  rotation 22.9\n");
  swoop_assert_contains (run.out, "0.250 s  dog  x 50.00  y 0.00  rotation 0.0\n");
  run = SWOOP_TEST_RUN (play, swoop_test_data ("version-1.swoop"), "0");
  g_assert_cmpint (run.status, ==, 1);
  swoop_assert_contains (run.err, "not a Swoop motion");
  g_assert_cmpint (SWOOP_TEST_RUN (play).status, ==, 2);
}

int
main (int argc, char **argv)
{
  static const char *const as_c[] = { "cc", "-xc", "-std=c99" }, *const as_cpp[] = { "c++", "-xc++",
                                                                                     "-std=c++11" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runtime/placement", test_placement);
  g_test_add_func ("/runtime/path-points", test_path_points);
  g_test_add_func ("/runtime/batches", test_batches);
  g_test_add_func ("/runtime/nearest", test_nearest);
  g_test_add_func ("/runtime/nearest-on-curves", test_nearest_on_curves);
  g_test_add_func ("/runtime/velocity", test_velocity);
  g_test_add_func ("/runtime/info", test_info);
  g_test_add_func ("/runtime/bad-indices", test_bad_indices);
  g_test_add_func ("/runtime/unaligned", test_unaligned);
  g_test_add_func ("/runtime/truncation", test_truncation);
  g_test_add_func ("/runtime/damage", test_damage);
  g_test_add_func ("/runtime/damaged-sections", test_damaged_sections);
  g_test_add_func ("/runtime/other-files", test_other_files);
  g_test_add_data_func ("/runtime/embeds-in-c99", as_c, test_embeds);
  g_test_add_data_func ("/runtime/embeds-in-c++", as_cpp, test_embeds);
  g_test_add_func ("/runtime/example", test_example);
  return g_test_run ();
}
