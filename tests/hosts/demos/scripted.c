/* Plays the SDL2 demo with the mouse at each "x y" of its input, and prints the title after each step. */
int play_in_a_window (void);
#define main play_in_a_window
#include "../../../demos/sdl2/game.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

#include <stdio.h>

int
main (void)
{
  char line[32];
  int x, y;

  if (!load_if_changed ())
    return 1;
  while (fgets (line, sizeof line, stdin) != NULL && SDL_sscanf (line, "%d %d", &x, &y) == 2)
    {
      play (0.05, x, y);
      printf ("> %s\n", title);
    }
  return 0;
}
