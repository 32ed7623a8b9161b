/* Archipelago, for SDL2: the mouse steers, and a click starts again. Save ../archipelago.swoop, and the stage
 * changes.
 * SPDX-License-Identifier: MIT
 */
#include "swoop.h"

#include <SDL.h>
#include <SDL_image.h>
#include <math.h>

#define ROOM 4096 /* for poses, and for particles */

static SwoopMotion motion;
static SwoopPlayer stage;
static SwoopNote notes[16384];
static SwoopPose poses[ROOM];
static SwoopParticle particles[ROOM];
static int damage[ROOM]; /* by pose */
static int pose_count, particle_count, downed, taken, is_hurt;
static char chapter[64], title[128];

static void
start_at (double time)
{
  is_hurt = 0;
  SDL_zeroa (damage);
  swoop_player_init (&stage, &motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&stage, notes, SDL_arraysize (notes), 0);
  swoop_player_seek (&stage, time);
}

/* Returns whether there is a motion. After a bad file, the old one plays on. */
static int
load_if_changed (void)
{
  static void *bytes; /* the motion plays them in place */
  static size_t size;
  size_t new_size = 0;
  void *latest = SDL_LoadFile ("motions/archipelago.swoopm", &new_size);
  int is_new = latest != NULL && (bytes == NULL || new_size != size || SDL_memcmp (latest, bytes, size) != 0);

  if (!is_new || swoop_motion_load (&motion, latest, new_size) != SWOOP_OK)
    {
      SDL_free (latest);
      return bytes != NULL;
    }
  SDL_free (bytes);
  bytes = latest;
  size = new_size;
  start_at (stage.time);
  return 1;
}

static SwoopActorInfo
get_info (int actor)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (&motion, actor, &info);
  return info;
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
  const char *data = get_info (enemy->actor).data;
  const char *member = data != NULL ? SDL_strstr (data, "\"hit_points\"") : NULL;
  int hit_points = 0, shot = swoop_motion_find_actor (&motion, "Shot");

  if (member == NULL || SDL_sscanf (member, "\"hit_points\": %d", &hit_points) != 1 || *shots >= hit_points)
    return 0;
  for (int i = 0; i < particle_count; i++)
    if (particles[i].actor == shot && touches (enemy, particles[i].x, particles[i].y))
      {
        swoop_player_remove_particle (&stage, particles[i].id);
        ++*shots;
      }
  if (*shots < hit_points)
    return 1;
  downed++;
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

static void
play (double seconds, int mouse_x, int mouse_y)
{
  int hero = swoop_motion_find_actor (&motion, "Hero"), strikes;
  SwoopPose view, before;
  SwoopCircle ship = { .radius = get_info (hero).hit_radius };

  swoop_player_pose_at (&stage, swoop_motion_find_actor (&motion, "Camera"), 0, stage.time + seconds, &view);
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
  SDL_snprintf (title, sizeof title, "%s: %d downed, %d taken", chapter, downed, taken);
}

/* The sheet has 4 by 4 cells, at twice their size on the stage. */
static void
draw_cell (SDL_Renderer *renderer, SDL_Texture *ships, const SwoopPose *view, const SwoopPose *pose)
{
  double width = 64 * fabs (pose->scale_x), height = 64 * fabs (pose->scale_y);
  SDL_Rect cell = { pose->sheet_frame % 4 * 128, pose->sheet_frame / 4 * 128, 128, 128 };
  SDL_FRect box = { (float) (pose->x - view->x + (motion.width - width) / 2),
                    (float) (pose->y - view->y + (motion.height - height) / 2), (float) width,
                    (float) height };

  SDL_SetTextureBlendMode (ships, get_info (pose->actor).additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
  SDL_SetTextureAlphaMod (ships, (Uint8) (255 * pose->opacity));
  SDL_RenderCopyExF (renderer, ships, &cell, &box, pose->rotation, NULL,
                     (pose->scale_x < 0 ? SDL_FLIP_HORIZONTAL : 0) |
                         (pose->scale_y < 0 ? SDL_FLIP_VERTICAL : 0));
}

static void
draw (SDL_Renderer *renderer, SDL_Texture *islands, SDL_Texture *ships)
{
  SwoopPose view;

  swoop_player_pose (&stage, swoop_motion_find_actor (&motion, "Camera"), 0, &view);
  SDL_RenderClear (renderer);
  SDL_RenderCopyF (renderer, islands, NULL,
                   &(SDL_FRect){ (float) (480 - view.x), (float) (320 - 2800 - view.y), 960, 3440 });
  for (int i = 0; i < pose_count; i++)
    if (poses[i].visible && poses[i].clip != NULL)
      draw_cell (renderer, ships, &view, &poses[i]);
  for (const SwoopParticle *p = particles; p < particles + particle_count; p++)
    draw_cell (renderer, ships, &view,
               &(SwoopPose){ .actor = p->actor,
                             .sheet_frame = p->sheet_frame,
                             .x = p->x,
                             .y = p->y,
                             .rotation = p->rotation,
                             .scale_x = p->scale_x,
                             .scale_y = p->scale_y,
                             .opacity = p->opacity });
  SDL_RenderPresent (renderer);
}

int
main (void)
{
  SDL_Window *window;
  SDL_Renderer *renderer;
  SDL_Texture *islands, *ships;
  int x, y;

  SDL_SetHint (SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint (SDL_HINT_RENDER_VSYNC, "1");
  if (!load_if_changed () || SDL_CreateWindowAndRenderer (960, 640, 0, &window, &renderer) != 0)
    {
      SDL_Log ("Could not load the motion, or open a window. %s", SDL_GetError ());
      return 1;
    }
  islands = IMG_LoadTexture (renderer, "islands.png");
  ships = IMG_LoadTexture (renderer, "ships.png");
  for (Uint64 before = SDL_GetTicks64 (), now; !SDL_QuitRequested (); before = now)
    {
      SDL_Delay (4);
      now = SDL_GetTicks64 ();
      if (now / 250 != before / 250)
        load_if_changed ();
      if (SDL_HasEvent (SDL_MOUSEBUTTONDOWN))
        {
          downed = taken = 0;
          start_at (0);
        }
      SDL_FlushEvents (SDL_QUIT + 1, SDL_LASTEVENT);
      SDL_GetMouseState (&x, &y);
      play (fmin ((double) (now - before) / 1000, 0.05), x, y);
      draw (renderer, islands, ships);
      SDL_SetWindowTitle (window, title);
    }
  SDL_Quit ();
  return 0;
}
