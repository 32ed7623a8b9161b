/* The rules of Archipelago. SPDX-License-Identifier: MIT */
#include "game.h"

#include <SDL.h>
#include <math.h>

typedef struct
{
  char name[256];
  int copy;
} Wreck;

SwoopMotion motion;
SwoopPlayer stage;
SwoopPose poses[ROOM];
SwoopParticle particles[ROOM];
int pose_count, particle_count, downed, taken;
char chapter[64];

static SwoopNote notes[16384];
static Wreck wrecks[ROOM];
static int damage[ROOM]; /* by pose */
static int is_hurt;

void
start_at (double time)
{
  is_hurt = 0;
  SDL_zeroa (damage);
  swoop_player_init (&stage, &motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&stage, notes, SDL_arraysize (notes), 0);
  for (int i = 0; i < downed; i++)
    swoop_player_stop (&stage, find (wrecks[i].name), wrecks[i].copy);
  swoop_player_seek (&stage, time);
}

static int
touches (const SwoopPose *enemy, double x, double y)
{
  return hypot (enemy->x - x, enemy->y - y) < get_info (enemy->actor).hit_radius;
}

/* Takes the shots that have reached an enemy. Returns whether it is one, and still flying. */
static int
survives (const SwoopPose *enemy, int *shots)
{
  SwoopActorInfo info = get_info (enemy->actor);
  const char *member = info.data != NULL ? SDL_strstr (info.data, "\"hit_points\"") : NULL;
  int hit_points = 0, shot = find ("Shot");

  if (member == NULL || SDL_sscanf (member, "\"hit_points\": %d", &hit_points) != 1 || *shots >= hit_points)
    return 0;
  for (int i = 0; i < particle_count; i++)
    if (particles[i].actor == shot && touches (enemy, particles[i].x, particles[i].y))
      {
        swoop_player_remove_particle (&stage, particles[i].id);
        ++*shots;
      }
  if (*shots < hit_points || downed == ROOM)
    return 1;
  SDL_strlcpy (wrecks[downed].name, info.name, sizeof wrecks->name);
  wrecks[downed++].copy = enemy->copy;
  swoop_player_call (&stage, enemy->actor, enemy->copy, "Explode", NULL);
  return 0;
}

static void
on_event (const SwoopEvent *event, void *unused)
{
  (void) unused;
  if (event->actor == SWOOP_NO_ACTOR)
    SDL_strlcpy (chapter, event->name, sizeof chapter);
  else if (event->ended && SDL_strcmp (event->name, "Explode") == 0)
    swoop_player_stop (&stage, event->actor, event->copy);
  else if (event->ended && SDL_strcmp (event->name, "Hurt") == 0)
    is_hurt = 0;
}

void
play (double seconds, int mouse_x, int mouse_y)
{
  int hero = find ("Hero"), strikes;
  SwoopPose view, before;
  SwoopCircle ship = { .radius = get_info (hero).hit_radius };

  swoop_player_pose_at (&stage, find ("Camera"), 0, stage.time + seconds, &view);
  swoop_player_pose (&stage, hero, 0, &before);
  ship.x = view.x + mouse_x - motion.width / 2;
  ship.y = view.y + mouse_y - motion.height / 2;
  ship.moved_x = ship.x - before.x;
  ship.moved_y = ship.y - before.y;
  swoop_player_set_position (&stage, hero, ship.x, ship.y);
  swoop_player_advance (&stage, seconds, on_event, NULL);
  swoop_player_hits (&stage, &ship, particles, ROOM, &strikes);
  swoop_player_particles (&stage, stage.time, particles, ROOM, &particle_count);
  swoop_player_poses (&stage, poses, ROOM, NULL, 0);
  particle_count = SDL_min (particle_count, ROOM);
  pose_count = SDL_min (swoop_player_count_poses (&stage), ROOM);
  for (int i = 0; i < pose_count; i++)
    if (poses[i].visible && survives (&poses[i], &damage[i]) && touches (&poses[i], ship.x, ship.y))
      strikes++;
  if (strikes > 0 && !is_hurt)
    {
      is_hurt = 1;
      taken++;
      swoop_player_call (&stage, hero, 0, "Hurt", NULL);
    }
}
