/* Plays the SDL2 demo's rules with the mouse at each "x y" of its input, and prints the score after each
 * step. */
#include "../../../demos/sdl2/game.h"

#include <SDL.h>
#include <stdio.h>

int
main (void)
{
  char line[32];
  size_t size = 0;
  void *bytes = SDL_LoadFile ("motions/archipelago.swoopm", &size);
  int x, y;

  if (swoop_motion_load (&motion, bytes, size) != SWOOP_OK)
    return 1;
  start_at (0);
  while (fgets (line, sizeof line, stdin) != NULL && SDL_sscanf (line, "%d %d", &x, &y) == 2)
    {
      play (0.05, x, y);
      printf ("> %s: %d downed, %d taken\n", chapter, downed, taken);
    }
  return 0;
}
