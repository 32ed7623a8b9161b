/* Particles that a game has removed. A note's `actor` and `copy` are the two halves of an id. */

static long long
get_removed_id (const SwoopNote *note)
{
  return (long long) note->actor * ID_SPLIT + note->copy;
}

/* The removal with the lowest id from `id` on, or NULL. */
static HOT const SwoopNote *
find_next_removal (const SwoopPlayer *player, long long id)
{
  int index;

  if (player->note_count == 0)
    return NULL;
  index = locate_note (player, NOTE_REMOVAL, (int) (id / ID_SPLIT), (int) (id % ID_SPLIT), -HUGE_VAL);
  return index < player->note_count && player->notes[index].kind == NOTE_REMOVAL ? &player->notes[index]
                                                                                 : NULL;
}

/* Infinity if it has not been removed. */
static double
find_removal_time (const SwoopPlayer *player, long long id)
{
  const SwoopNote *note = find_next_removal (player, id);

  return note != NULL && get_removed_id (note) == id ? note->time : HUGE_VAL;
}

/* Seen from `time`, all that was born through the result has been cleared. */
static double
find_clearing (const SwoopPlayer *player, double time)
{
  int index = locate_note (player, NOTE_CLEARING, 0, 0, time + BREAK_SLACK);
  const SwoopNote *note = get_note (player, index - 1, NOTE_CLEARING, 0, 0);

  return note != NULL ? note->time + BREAK_SLACK : -HUGE_VAL;
}

SwoopResult
swoop_player_remove_particle (SwoopPlayer *player, long long id)
{
  if (id < 0 || id >= 2LL * ID_SPLIT * ID_SPLIT)
    return SWOOP_NO_SUCH_ITEM;
  if (find_removal_time (player, id) < HUGE_VAL)
    return SWOOP_OK;
  if (!make_room (player, 1))
    return SWOOP_NO_ROOM;
  add_note (player, NOTE_REMOVAL, (int) (id / ID_SPLIT), (int) (id % ID_SPLIT), player->time);
  return SWOOP_OK;
}

SwoopResult
swoop_player_clear_particles (SwoopPlayer *player)
{
  if (find_clearing (player, player->time) >= player->time)
    return SWOOP_OK;
  if (!make_room (player, 1))
    return SWOOP_NO_ROOM;
  add_note (player, NOTE_CLEARING, 0, 0, player->time);
  return SWOOP_OK;
}
