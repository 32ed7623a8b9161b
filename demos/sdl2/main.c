/* Archipelago, for SDL2: the mouse steers, and a click starts again. Save ../archipelago.swoop, and the stage
 * changes. This is the window, and game.c has the rules.
 * SPDX-License-Identifier: MIT
 */
#include "game.h"

#include <SDL.h>
#include <SDL_image.h>
#include <math.h>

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

  swoop_player_pose (&stage, find ("Camera"), 0, &view);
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
  char title[128];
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
      SDL_snprintf (title, sizeof title, "%s: %d downed, %d taken", chapter, downed, taken);
      SDL_SetWindowTitle (window, title);
    }
  SDL_Quit ();
  return 0;
}
