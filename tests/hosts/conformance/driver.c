/* Answers a conformance script with the C runtime, which the others must agree with. script.js has the
 * commands. */
#include "answers.h"
#include "telling.h"

#include <stdio.h>

#define MAX_NUMBERS 16

static SwoopMotion motion;
static SwoopPlayer player;
static int only_copy;

static void
put_point (int path, double distance)
{
  SwoopPathPoint point;

  swoop_motion_path_point (&motion, path, distance, &player.placement, &point);
  PUT (point.x, point.y, point.direction);
}

static void
put_copy_event (const SwoopEvent *event, void *unused)
{
  if (only_copy < 0 || only_copy == event->copy)
    put_event (event);
}

static void
put_info (void)
{
  SwoopActorInfo actor;
  SwoopCopyInfo copy;
  SwoopPathInfo path;
  SwoopNodeInfo node;
  SwoopSegmentInfo segment;

  PUT (motion.width, motion.height, motion.fps, motion.duration);
  for (int i = 0; swoop_motion_actor_info (&motion, i, &actor) == SWOOP_OK; i++)
    {
      put_label (actor.name, actor.data);
      PUT (i, actor.path, actor.start, actor.intro, actor.cycle, actor.duration, actor.repeats);
      for (int k = 0; swoop_motion_copy_info (&motion, i, k, &copy) == SWOOP_OK; k++)
        PUT (copy.start, copy.mirrored);
    }
  for (int i = 0; swoop_motion_path_info (&motion, i, &path) == SWOOP_OK; i++)
    {
      put_label (path.name, path.data);
      PUT (i, path.closed, path.length);
      for (int k = 0; swoop_motion_node_info (&motion, i, k, &node) == SWOOP_OK; k++)
        {
          PUT (node.distance);
          put_label (NULL, node.data);
        }
      for (int k = 0; swoop_motion_segment_info (&motion, i, k, &segment) == SWOOP_OK; k++)
        for (int point = 0; point < 4; point += segment.straight ? 3 : 1)
          PUT (segment.x[point], segment.y[point]);
    }
}

static void
put_sections (void)
{
  SwoopGroupInfo group;
  SwoopMarkerInfo marker;

  for (int i = 0; swoop_motion_group_info (&motion, i, &group) == SWOOP_OK; i++)
    {
      put_label (group.name, group.data);
      PUT (swoop_motion_find_group (&motion, group.name), group.parent, group.start, group.finish,
           group.actor_count);
      for (int k = 0; k < group.actor_count; k++)
        PUT (swoop_motion_group_actor (&motion, i, k));
    }
  for (int i = 0; swoop_motion_marker_info (&motion, i, &marker) == SWOOP_OK; i++)
    {
      put_label (marker.name, marker.data);
      PUT (swoop_motion_find_marker (&motion, marker.name), marker.time);
    }
}

static void
load (const char *stem)
{
  static char *loaded;
  g_autofree char *name = g_strconcat (stem, ".swoopm", NULL), *bytes = NULL;
  gsize size = 0;
  SwoopResult result;

  g_file_get_contents (name, &bytes, &size, NULL);
  result = swoop_motion_load (&motion, bytes, size);
  put_label (name_result (result), NULL);
  if (result == SWOOP_OK)
    {
      g_free (loaded);
      loaded = g_steal_pointer (&bytes);
    }
}

static void
list (int actor, double from, double to)
{
  g_autofree SwoopEvent *events = g_new (SwoopEvent, SWOOP_MAX_STEP_EVENTS);
  double total = swoop_motion_count_events (&motion, actor, from, to);
  int capacity = total > SWOOP_MAX_STEP_EVENTS ? 0 : SWOOP_MAX_STEP_EVENTS;
  int count = swoop_motion_list_events (&motion, actor, from, to, NULL, events, capacity);

  PUT (total);
  if (capacity == 0)
    put_label ("too-many-events", NULL);
  for (int i = 0; i < count; i++)
    put_event (&events[i]);
}

/* `n` is a copy, or with a negative `actor` a path; whether angles are wanted; and the times or distances. */
static void
put_batch (int actor, const double *n, guint count)
{
  double x[MAX_NUMBERS], y[MAX_NUMBERS], angles[MAX_NUMBERS], *wanted = n[1] > 0 ? angles : NULL;
  SwoopResult result;

  count -= 2;
  if (actor < 0)
    result = swoop_motion_path_points (&motion, (int) n[0], n + 2, count, &player.placement, x, y, wanted);
  else
    result =
        swoop_motion_copy_points (&motion, actor, (int) n[0], n + 2, count, &player.placement, x, y, wanted);
  if (result != SWOOP_OK)
    {
      put_label ("no-such-item", NULL);
      return;
    }
  put_numbers (x, count);
  put_numbers (y, count);
  put_numbers (angles, wanted ? count : 0);
}

static void
answer (const char *command, const char *word, const double *n, guint count)
{
  SwoopPlacement placement = player.placement;
  SwoopPose pose;
  double distance;

  if (g_str_equal (command, "load"))
    load (word);
  else if (g_str_equal (command, "info"))
    put_info ();
  else if (g_str_equal (command, "sections"))
    put_sections ();
  else if (g_str_equal (command, "place"))
    player.placement = (SwoopPlacement){ n[0], n[1], n[2], n[3], (int) n[4], (SwoopAnchor) n[5] };
  else if (g_str_equal (command, "unplace"))
    player.placement = (SwoopPlacement){ 0 };
  else if (g_str_equal (command, "pose"))
    put_pose (swoop_motion_copy_pose (&motion, (int) n[0], (int) n[1], n[2], &placement, &pose), &pose);
  else if (g_str_equal (command, "point"))
    put_point ((int) n[0], n[1]);
  else if (g_str_equal (command, "points"))
    put_batch (-1, n, count);
  else if (g_str_equal (command, "crowd"))
    put_batch ((int) n[0], n + 1, count - 1);
  else if (g_str_equal (command, "jumped"))
    PUT (swoop_motion_copy_jumped (&motion, (int) n[0], (int) n[1], n[2], n[3]));
  else if (g_str_equal (command, "stepped"))
    {
      swoop_player_pose (&player, player.actor, (int) n[0], &pose);
      PUT (pose.jumped);
    }
  else if (g_str_equal (command, "nearest"))
    {
      swoop_motion_path_nearest (&motion, (int) n[0], n[1], n[2], &placement, &distance);
      put_point ((int) n[0], distance);
    }
  else if (g_str_equal (command, "list"))
    list ((int) n[0], n[1], n[2]);
  else if (g_str_equal (command, "player"))
    {
      swoop_player_init (&player, &motion, (int) n[0]);
      give_memory (&player);
      player.placement = placement;
      only_copy = (int) n[1];
    }
  else if (g_str_equal (command, "group"))
    {
      swoop_player_init (&player, &motion, SWOOP_GROUP ((int) n[0]));
      give_memory (&player);
      only_copy = -1;
      PUT (player.time);
    }
  else if (g_str_equal (command, "seek"))
    {
      if (swoop_player_seek (&player, n[0]) == SWOOP_TOO_FAR_BACK)
        put_refusal (SWOOP_TOO_FAR_BACK);
    }
  else if (g_str_equal (command, "advance"))
    {
      SwoopResult result;

      player.speed = n[1];
      result = swoop_player_advance (&player, n[0], put_copy_event, NULL);
      PUT (player.time, result == SWOOP_TOO_MANY_EVENTS);
    }
  else if (g_str_equal (command, "show"))
    put_pose (swoop_player_pose (&player, player.actor, MAX (only_copy, 0), &pose), &pose);
  else
    answer_telling (&(Question){ &motion, &player, only_copy, n, count }, command);
}

int
main (void)
{
  FILE *script = fopen ("script.txt", "r");
  char line[512];

  if (script == NULL)
    return 1;
  while (fgets (line, sizeof line, script) != NULL)
    {
      g_auto (GStrv) words = g_strsplit (g_strchomp (line), " ", MAX_NUMBERS + 1);
      double numbers[MAX_NUMBERS] = { 0 };

      for (guint i = 1; words[i] != NULL; i++)
        numbers[i - 1] = g_ascii_strtod (words[i], NULL);
      begin_answer ();
      answer (words[0], words[1], numbers, g_strv_length (words) - 1);
      print_answer ();
    }
  fclose (script);
  return 0;
}
