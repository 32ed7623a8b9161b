/* What the class SwoopNative does, apart from Godot. The add-on has checked the arguments, which are listed
 * at the end. SPDX-License-Identifier: MIT
 */
#include "methods.h"

#include "crowd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_NOTES 256

typedef SwoopResult (*Telling) (SwoopPlayer *player, const double *n);

bool
swoop_native_load (SwoopNative *native, const void *bytes, size_t size)
{
  void *copy = malloc (size);

  if (copy == NULL || swoop_motion_load (&native->motion, memcpy (copy, bytes, size), size) != SWOOP_OK)
    {
      free (copy);
      return false;
    }
  if (native->bytes == NULL)
    swoop_player_init (&native->player, &native->motion, SWOOP_ALL_ACTORS);
  free (native->bytes);
  native->bytes = copy;
  return true;
}

void
swoop_native_clear (SwoopNative *native)
{
  free (native->bytes);
  free (native->player.notes);
  free (native->found);
}

static int
place (SwoopNative *native, const double *n)
{
  native->player.placement = (SwoopPlacement){ n[0], n[1], n[2], n[3], n[4] != 0, (SwoopAnchor) n[5] };
  return SWOOP_OK;
}

/* The player in GDScript has judged whether it may go back so far. */
static int
follow (SwoopNative *native, const double *n)
{
  SwoopPlayer *player = &native->player;

  player->actor = (int) n[0];
  native->only_copy = (int) n[1];
  player->window = INFINITY;
  if (n[2] != player->time)
    swoop_player_seek (player, n[2]);
  player->step_from = n[3];
  player->moved = n[4] != 0;
  player->played = n[5] != 0;
  player->window = n[6];
  return SWOOP_OK;
}

static int
forget (SwoopNative *native, const double *n)
{
  SwoopPlayer *player = &native->player;

  return swoop_player_set_memory (player, player->notes, player->note_capacity, player->window);
}

/* A full player drops its old notes. If that leaves it half full, it gets twice the room. */
static int
tell (SwoopPlayer *player, Telling telling, const double *n)
{
  bool was_full = player->note_capacity - player->note_count < 2;
  SwoopResult result = telling (player, n);
  int capacity = 2 * player->note_capacity + FIRST_NOTES;
  SwoopNote *notes;

  if (!was_full || player->note_count < player->note_capacity / 2)
    return result;
  notes = realloc (player->notes, (size_t) capacity * sizeof *notes);
  if (notes == NULL)
    return result;
  player->notes = notes;
  player->note_capacity = capacity;
  return result == SWOOP_NO_ROOM ? telling (player, n) : result;
}

static SwoopResult
tell_position (SwoopPlayer *player, const double *n)
{
  if (isinf (n[1]))
    return swoop_player_set_position (player, (int) n[0], n[2], n[3]);
  return swoop_player_set_position_at (player, (int) n[0], n[1], n[2], n[3]);
}

static SwoopResult
tell_call (SwoopPlayer *player, const double *n)
{
  SwoopCall how = { n[3], n[4] != 0, n[5] != 0, n[6], n[7], n[8], n[9] };
  SwoopMoveInfo move;

  swoop_motion_move_info (player->motion, (int) n[0], (int) n[2], &move);
  return swoop_player_call (player, (int) n[0], (int) n[1], move.name, &how);
}

static SwoopResult
tell_stop (SwoopPlayer *player, const double *n)
{
  return swoop_player_stop (player, (int) n[0], (int) n[1]);
}

static SwoopResult
tell_removal (SwoopPlayer *player, const double *n)
{
  return swoop_player_remove_particle (player, (long long) n[0]);
}

static SwoopResult
tell_clearing (SwoopPlayer *player, const double *n)
{
  return swoop_player_clear_particles (player);
}

static int
set_position (SwoopNative *native, const double *n)
{
  return tell (&native->player, tell_position, n);
}

static int
call_move (SwoopNative *native, const double *n)
{
  return tell (&native->player, tell_call, n);
}

static int
stop (SwoopNative *native, const double *n)
{
  return tell (&native->player, tell_stop, n);
}

static int
remove_particle (SwoopNative *native, const double *n)
{
  return tell (&native->player, tell_removal, n);
}

static int
clear_particles (SwoopNative *native, const double *n)
{
  return tell (&native->player, tell_clearing, n);
}

/* Those that touched the circle or, if that is NULL, those that are alive. */
static SwoopResult
search (SwoopNative *native, const SwoopCircle *circle, int *count)
{
  const SwoopPlayer *player = &native->player;

  if (circle != NULL)
    return swoop_player_hits (player, circle, native->found, native->found_capacity, count);
  return swoop_player_particles (player, player->time, native->found, native->found_capacity, count);
}

/* Returns how many it has kept, or -1 for an error. */
static int
find (SwoopNative *native, int template, const SwoopCircle *circle)
{
  int count;

  native->found_count = 0;
  native->error = search (native, circle, &count);
  if (native->error == SWOOP_NO_ROOM)
    {
      int capacity = count + count / 4;

      free (native->found);
      native->found = malloc ((size_t) capacity * sizeof (SwoopParticle));
      native->found_capacity = native->found != NULL ? capacity : 0;
      native->error = search (native, circle, &count);
    }
  if (native->error != SWOOP_OK)
    return -1;
  for (int i = 0; native->found != NULL && i < count; i++)
    {
      const SwoopParticle *particle = &native->found[i];

      if (particle->actor != template || (native->only_copy >= 0 && particle->copy != native->only_copy))
        continue;
      if (native->found_count < i)
        native->found[native->found_count] = *particle;
      native->found_count++;
    }
  return native->found_count;
}

static int
find_particles (SwoopNative *native, const double *n)
{
  return find (native, (int) n[0], NULL);
}

static int
find_hits (SwoopNative *native, const double *n)
{
  return find (native, (int) n[0], &(SwoopCircle){ n[1], n[2], n[3], n[4], n[5] });
}

static long long
measure_found (const SwoopNative *native, const double *n)
{
  return 3LL * native->found_count;
}

static void
write_found (const SwoopNative *native, const double *n, void *array)
{
  double *numbers = array;

  for (int i = 0; i < native->found_count; i++, numbers += 3)
    {
      numbers[0] = (double) native->found[i].id;
      numbers[1] = native->found[i].x;
      numbers[2] = native->found[i].y;
    }
}

static long long
measure_particles (const SwoopNative *native, const double *n)
{
  return (long long) n[0] * swoop_crowd_stride (true, (int) n[1]);
}

static void
write_particles (const SwoopNative *native, const double *n, void *array)
{
  swoop_crowd_fill_particles (native->found, (int) fmin (native->found_count, n[0]), (int) n[1], array);
}

/* 0 if there is no such actor. */
static int
count_copies (const SwoopNative *native, int actor)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (&native->motion, actor, &info);
  return info.copy_count;
}

static long long
measure_crowd (const SwoopNative *native, const double *n)
{
  return (long long) count_copies (native, (int) n[0]) * swoop_crowd_stride (n[2] != 0, (int) n[3]);
}

static void
write_crowd (const SwoopNative *native, const double *n, void *array)
{
  swoop_crowd_fill (&native->motion, (int) n[0], count_copies (native, (int) n[0]), n[1], n[2] != 0,
                    (int) n[3], array);
}

static long long
measure_poses (const SwoopNative *native, const double *n)
{
  return (long long) count_copies (native, native->player.actor) * swoop_crowd_stride (n[0] != 0, (int) n[1]);
}

static void
write_poses (const SwoopNative *native, const double *n, void *array)
{
  swoop_crowd_fill_poses (&native->player, n[0] != 0, (int) n[1], array);
}

const SwoopNativeMethod swoop_native_methods[] = {
  /* x, y, rotation, scale, mirror, anchor */
  { "place", 6, .run = place },
  /* actors, copy, time, step_from, moved, played, window */
  { "follow", 7, .run = follow },
  { "forget", 0, .run = forget },
  /* actor, time or INF, x, y */
  { "set_position", 4, .run = set_position },
  /* actor, copy, move, and the members of a SwoopCall */
  { "call_move", 10, .run = call_move },
  /* actor, copy */
  { "stop", 2, .run = stop },
  /* id */
  { "remove_particle", 1, .run = remove_particle },
  { "clear_particles", 0, .run = clear_particles },
  /* template */
  { "find_particles", 1, .run = find_particles },
  /* template, and the members of a SwoopCircle */
  { "find_hits", 6, .run = find_hits },
  /* It gives the id, x and y of each that was last found. */
  { "list_particles", 0, .measure = measure_found, .write = write_found, .is_exact = true },
  /* capacity, frame_count */
  { "fill_particles", 2, .measure = measure_particles, .write = write_particles },
  /* actor, time, fades, frame_count */
  { "fill", 4, .measure = measure_crowd, .write = write_crowd },
  /* fades, frame_count. It is for the player's one actor. */
  { "fill_poses", 2, .measure = measure_poses, .write = write_poses },
  { .name = NULL },
};
