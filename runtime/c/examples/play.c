/* Prints where each actor of an exported motion is at the given times.
 * SPDX-License-Identifier: MIT
 *
 *   cc -I.. play.c ../swoop.c -lm -o play
 *   ./play scene.swoopm 0 0.5 1
 */
#include "swoop.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned char bytes[1 << 24];

int
main (int argc, char **argv)
{
  FILE *file = argc > 2 ? fopen (argv[1], "rb") : NULL;
  SwoopMotion motion;
  SwoopResult result;

  if (file == NULL)
    {
      fprintf (stderr, "Usage: play FILE TIME...\nFILE is a binary motion of up to 16 MB.\n");
      return 2;
    }
  result = swoop_motion_load (&motion, bytes, fread (bytes, 1, sizeof bytes, file));
  fclose (file);
  if (result != SWOOP_OK)
    {
      fprintf (stderr, "%s: %s\n", argv[1], swoop_result_message (result));
      return 1;
    }

  for (int i = 2; i < argc; i++)
    for (int actor = 0; actor < motion.actor_count; actor++)
      {
        double time = strtod (argv[i], NULL);
        SwoopActorInfo info;
        SwoopPose pose;

        swoop_motion_actor_info (&motion, actor, &info);
        swoop_motion_pose (&motion, actor, time, NULL, &pose);
        printf ("%.3f s  %s  x %.2f  y %.2f  rotation %.1f\n", time, info.name, pose.x, pose.y,
                pose.rotation);
      }
  return 0;
}
