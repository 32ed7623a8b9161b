/* Adding notes, undoing them, and dropping those that nothing depends on */

static int
is_same_subject (const SwoopNote *a, const SwoopNote *b)
{
  return a->kind == b->kind && a->actor == b->actor && a->copy == b->copy;
}

/* The earliest time at which anything may still read an actor of that level. */
static double
find_oldest_read (const SwoopPlayer *player, int level)
{
  const SwoopMotion *motion = player->motion;
  double horizon = fmin (player->latest - player->window, fmin (player->time, player->step_from));

  return make_sane (horizon - motion->longest_reach - motion->longest_delay * (motion->top_level - level) -
                    4 * BREAK_SLACK);
}

/* What a later pose reads from before that time, such as a lock, the pose at that time reads too. */
static void
mark_needed_notes (SwoopPlayer *player)
{
  const SwoopMotion *motion = player->motion;
  SwoopScratch scratch[OWN_SCRATCH];
  Posing posing = begin_posing (motion, player, scratch, OWN_SCRATCH);
  Figure figure;

  posing.marking = 1;
  for (int actor = 0; motion->detail_size > 0 && read_figure (motion, actor, 0, &figure); actor++)
    for (int copy = 0; figure.detail.level > 0 && pick_copy (motion, copy, &figure); copy++)
      sight (&posing, &figure, find_oldest_read (player, (int) figure.detail.level));
}

static void
drop_old_notes (SwoopPlayer *player)
{
  SwoopNote *notes = player->notes;
  double oldest = find_oldest_read (player, 0);
  int kept = 0;

  for (int i = 0; i < player->note_count; i++)
    {
      /* A key that goes with an actor reads it at time 0, however late it plays. */
      int is_early =
          i == 0 || !is_same_subject (&notes[i - 1], &notes[i]) || notes[i - 1].time <= BREAK_SLACK;
      int is_late = i + 1 == player->note_count || !is_same_subject (&notes[i], &notes[i + 1]) ||
                    notes[i + 1].time >= oldest;

      /* By then a removed particle, and all that it could have fired, would have died. */
      if (notes[i].kind == NOTE_CLEARING || notes[i].kind == NOTE_REMOVAL)
        notes[i].needed = notes[i].time >= oldest;
      else
        notes[i].needed = is_early || is_late;
    }
  mark_needed_notes (player);
  for (int i = 0; i < player->note_count; i++)
    if (notes[i].needed)
      notes[kept++] = notes[i];
  player->note_count = kept;
}

static int
make_room (SwoopPlayer *player, int count)
{
  if (player->note_count > 0 && player->note_capacity - player->note_count < count)
    drop_old_notes (player);
  return player->note_capacity - player->note_count >= count;
}

/* There must be room. */
static SwoopNote *
add_note (SwoopPlayer *player, int kind, int actor, int copy, double time)
{
  int index = locate_note (player, kind, actor, copy, time);
  SwoopNote *note = &player->notes[index];

  if (player->note_count == 0)
    player->told_since = player->latest = player->time;
  memmove (note + 1, note, (size_t) (player->note_count - index) * sizeof *note);
  player->note_count++;
  memset (note, 0, sizeof *note);
  note->kind = kind;
  note->actor = actor;
  note->copy = copy;
  note->time = time;
  note->stamp = player->time;
  return note;
}

static void
remove_notes (SwoopPlayer *player, int first, int end)
{
  memmove (&player->notes[first], &player->notes[end],
           (size_t) (player->note_count - end) * sizeof (SwoopNote));
  player->note_count -= end - first;
}

/* Before the first note there is nothing to remember. */
static int
can_go_to (const SwoopPlayer *player, double time)
{
  double reached = time + BREAK_SLACK;

  return player->note_count == 0 || time >= player->time || reached >= player->latest - player->window ||
         reached < player->told_since;
}

/* Undoes what the game said after the player's time. A line that was under way then is cut short, not
 * removed. */
static void
undo_later_notes (SwoopPlayer *player)
{
  SwoopNote *notes = player->notes;
  double now = player->time;
  int kept = 0;

  for (int i = 0; i < player->note_count; i++)
    {
      SwoopNote note = notes[i];

      if (note.stamp > now + BREAK_SLACK)
        {
          const SwoopNote *before =
              kept > 0 && is_same_subject (&notes[kept - 1], &note) ? &notes[kept - 1] : NULL;
          Point cut;

          if (note.kind != NOTE_POSITION || before == NULL || before->time + BREAK_SLACK >= now ||
              note.time < now)
            continue;
          cut = join_positions (before, &note, now);
          note.values[0] = cut.x;
          note.values[1] = cut.y;
          note.time = note.stamp = now;
        }
      notes[kept++] = note;
    }
  player->note_count = kept;
}

/* The player has gone forwards, to where the positions that waited for that belong. */
static void
settle_positions (SwoopPlayer *player)
{
  int index = locate_note (player, NOTE_POSITION, 0, 0, -HUGE_VAL);

  while (index < player->note_count)
    {
      int actor = player->notes[index].actor;
      SwoopNote *note, *before;

      index = locate_note (player, NOTE_POSITION, actor, 1, -HUGE_VAL);
      note = &player->notes[index - 1];
      before = get_note (player, index - 2, NOTE_POSITION, actor, 0);
      if (note->time == HUGE_VAL && (before == NULL || before->time < player->time))
        note->time = note->stamp = player->time;
    }
}

SwoopResult
swoop_player_set_memory (SwoopPlayer *player, SwoopNote *notes, int capacity, double window)
{
  if (!(window >= 0) || capacity < 0)
    return SWOOP_BAD_NUMBER;
  player->notes = notes;
  player->note_capacity = notes != NULL ? capacity : 0;
  player->note_count = 0;
  player->window = window;
  player->played = 0;
  return SWOOP_OK;
}
