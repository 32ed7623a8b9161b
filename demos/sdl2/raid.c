/* Raid, for SDL2: the arrow keys move and Space shoots. Save ../raid.swoop while it runs, and the wave
 * changes.
 * SPDX-License-Identifier: MIT
 */
#include "swoop.h"

#include <SDL.h>
#include <math.h>

#define MAX_SHOTS 256
#define MAX_RAIDERS 256
#define SHIP_Y 440

typedef struct
{
  double x, y, dx, dy;
  int hostile;
} Shot;

typedef struct
{
  void *bytes; /* the motion plays them in place */
  size_t size;
  SwoopMotion motion;
  SwoopPlayer player;
  int raider, raider_count, shield, shot_count, downed, hits;
  double ship_x, next_shot, back_at[MAX_RAIDERS];
  Shot shots[MAX_SHOTS];
} Game;

/* After a bad file, the old motion plays on. */
static SwoopResult
load_if_changed (Game *game, const char *file)
{
  size_t size = 0;
  void *bytes = SDL_LoadFile (file, &size);
  int same = bytes != NULL && size == game->size && size > 0 && SDL_memcmp (bytes, game->bytes, size) == 0;
  SwoopResult result = same ? SWOOP_OK : swoop_motion_load (&game->motion, bytes, size);
  SwoopActorInfo info;

  SDL_free (same || result != SWOOP_OK ? bytes : game->bytes);
  if (same || result != SWOOP_OK)
    return result;
  game->bytes = bytes;
  game->size = size;
  game->player.actor = game->raider = swoop_motion_find_actor (&game->motion, "Raider");
  game->shield = swoop_motion_find_actor (&game->motion, "Shield");
  swoop_motion_actor_info (&game->motion, game->raider, &info);
  game->raider_count = SDL_min (info.copy_count, MAX_RAIDERS);
  return result;
}

static SwoopPose
get_pose (const Game *game, int actor, int copy)
{
  SwoopPose pose;

  swoop_player_pose (&game->player, actor, copy, &pose);
  return pose;
}

static int
flies (const Game *game, int copy)
{
  return copy < game->raider_count && game->back_at[copy] <= game->player.time;
}

static void
shoot (Game *game, Shot shot)
{
  if (game->shot_count < MAX_SHOTS)
    game->shots[game->shot_count++] = shot;
}

static void
on_event (const SwoopEvent *event, void *data)
{
  Game *game = data;
  SwoopPose from;
  double aim;

  swoop_motion_copy_pose (&game->motion, event->actor, event->copy, event->time, NULL, &from);
  aim = atan2 (SHIP_Y - from.y, game->ship_x - from.x);
  if (SDL_strcmp (event->name, "fire") == 0 && flies (game, event->copy))
    shoot (game, (Shot){ from.x, from.y, 200 * cos (aim), 200 * sin (aim), 1 });
}

/* Returns whether the shot is spent. */
static int
strike (Game *game, const Shot *shot)
{
  SwoopPose shield = get_pose (game, game->shield, 0);
  double from_ship = hypot (shot->x - game->ship_x, shot->y - SHIP_Y);

  if (shot->hostile && from_ship < 16)
    {
      game->hits++;
      return 1;
    }
  for (int copy = 0; !shot->hostile && copy < game->raider_count; copy++)
    {
      SwoopPose pose = get_pose (game, game->raider, copy);

      if (flies (game, copy) && hypot (shot->x - pose.x, shot->y - pose.y) < 16)
        {
          game->back_at[copy] = game->player.time + 3;
          game->downed++;
          return 1;
        }
    }
  return hypot (shot->x - shield.x, shot->y - shield.y) < 28 || from_ship > 800;
}

static void
update (Game *game, double dt)
{
  const Uint8 *keys = SDL_GetKeyboardState (NULL);

  swoop_player_advance (&game->player, dt, on_event, game);
  game->ship_x += 300 * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]) * dt;
  game->ship_x = fmin (fmax (game->ship_x, 20), 620);
  if (keys[SDL_SCANCODE_SPACE] && game->player.time >= game->next_shot)
    {
      game->next_shot = game->player.time + 0.2;
      shoot (game, (Shot){ game->ship_x, SHIP_Y, 0, -480, 0 });
    }
  for (int i = game->shot_count - 1; i >= 0; i--)
    {
      game->shots[i].x += game->shots[i].dx * dt;
      game->shots[i].y += game->shots[i].dy * dt;
      if (strike (game, &game->shots[i]))
        game->shots[i] = game->shots[--game->shot_count];
    }
}

static void
draw_craft (SDL_Renderer *renderer, double x, double y, double degrees, SDL_Color color)
{
  static const double corners[3][2] = { { 16, 0 }, { -12, 11 }, { -12, -11 } };
  double c = cos (degrees * M_PI / 180), s = sin (degrees * M_PI / 180);
  SDL_Vertex vertices[3];

  for (int i = 0; i < 3; i++)
    vertices[i] = (SDL_Vertex){ .position = { (float) (x + corners[i][0] * c - corners[i][1] * s),
                                              (float) (y + corners[i][0] * s + corners[i][1] * c) },
                                .color = color };
  SDL_RenderGeometry (renderer, NULL, vertices, 3, NULL, 0);
}

static void
draw (const Game *game, SDL_Renderer *renderer)
{
  SwoopPose pose = get_pose (game, game->shield, 0);

  SDL_SetRenderDrawColor (renderer, 10, 15, 44, 255);
  SDL_RenderClear (renderer);
  SDL_SetRenderDrawColor (renderer, 90, 200, 120, 255);
  SDL_RenderFillRect (renderer, &(SDL_Rect){ (int) pose.x - 24, (int) pose.y - 12, 48, 24 });
  for (int copy = 0; copy < game->raider_count; copy++)
    {
      pose = get_pose (game, game->raider, copy);
      if (pose.visible && flies (game, copy))
        draw_craft (renderer, pose.x, pose.y, pose.rotation, (SDL_Color){ 255, 122, 158, 255 });
    }
  draw_craft (renderer, game->ship_x, SHIP_Y, -90, (SDL_Color){ 80, 200, 255, 255 });
  SDL_SetRenderDrawColor (renderer, 255, 230, 140, 255);
  for (int i = 0; i < game->shot_count; i++)
    SDL_RenderFillRect (renderer,
                        &(SDL_Rect){ (int) game->shots[i].x - 2, (int) game->shots[i].y - 2, 4, 4 });
  SDL_RenderPresent (renderer);
}

int
main (int argc, char **argv)
{
  static Game game = { .ship_x = 320 };
  const char *file = argc > 1 ? argv[1] : "raid.swoopm";
  SDL_Window *window;
  SDL_Renderer *renderer;
  SwoopResult result;
  double next_look = 0;
  char title[64];

  swoop_player_init (&game.player, &game.motion, SWOOP_ALL_ACTORS);
  result = load_if_changed (&game, file);
  if (result != SWOOP_OK || SDL_CreateWindowAndRenderer (640, 480, 0, &window, &renderer) != 0)
    {
      SDL_Log ("%s: %s", file, *SDL_GetError () ? SDL_GetError () : swoop_result_message (result));
      return 1;
    }
  for (Uint64 before = SDL_GetTicks64 (), now; !SDL_QuitRequested (); before = now)
    {
      SDL_FlushEvents (SDL_QUIT + 1, SDL_LASTEVENT);
      SDL_Delay (15);
      now = SDL_GetTicks64 ();
      if (game.player.time >= next_look)
        {
          next_look = game.player.time + 0.25;
          load_if_changed (&game, file);
        }
      update (&game, fmin ((double) (now - before) / 1000, 0.05));
      draw (&game, renderer);
      SDL_snprintf (title, sizeof title, "Raid: %d downed, %d taken", game.downed, game.hits);
      SDL_SetWindowTitle (window, title);
    }
  SDL_Quit ();
  return 0;
}
