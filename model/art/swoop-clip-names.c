#include "model/art/swoop-clip-names.h"

/* Each list is in order of preference. What steps stands still at rest; what glides keeps its clip going. */
static const char *const stepping_words[] = { "walk",    "walking", "walkcycle", "move",  "moving", "run",
                                              "running", "march",   "crawl",     "drive", NULL };
static const char *const gliding_words[] = { "fly", "flying", "swim", "swimming", NULL };
static const char *const resting_words[] = { "idle",  "idling", "stand", "standing", "rest",    "resting",
                                             "still", "wait",   "stop",  "hover",    "default", NULL };
static const char *const rising_words[] = { "jump", "jumping", "leap", "hop", NULL };
static const char *const falling_words[] = { "fall", "falling", NULL };

/* Right, down, left and up. Two from one column make a diagonal. */
static const char *const way_words[][5] = {
  { "right", "east", "side", "r", "e" },
  { "down", "south", "front", "d", "s" },
  { "left", "west", NULL, "l", "w" },
  { "up", "north", "back", "u", "n" },
};

/* Adds the direction that the whole of @word spells, as in "left", "ne" or "upleft", to @sum. */
static gboolean
add_direction (const char *word, SwoopVec *sum)
{
  for (guint way = 0; way < 4; way++)
    for (guint i = 0; i < 5; i++)
      {
        const char *first = way_words[way][i];

        if (first == NULL || !g_str_has_prefix (word, first))
          continue;
        for (guint turn = 0; turn < 4; turn++)
          {
            const char *rest = word + strlen (first), *second = way_words[(way + turn) % 4][i];

            if (turn == 0 ? *rest == '\0' : turn != 2 && g_strcmp0 (rest, second) == 0)
              {
                *sum = swoop_vec_add (*sum, swoop_vec_from_angle (90.0 * way));
                *sum = swoop_vec_step (*sum, swoop_vec_from_angle (90.0 * (way + turn)), turn > 0);
                return TRUE;
              }
          }
      }
  return FALSE;
}

/* "walkleft" is two words. */
static void
add_word (GPtrArray *words, const char *start, const char *end)
{
  char *word = g_utf8_strdown (start, end - start);
  const char *const *lists[] = { stepping_words, gliding_words, resting_words, rising_words, falling_words };
  SwoopVec ignored = { 0, 0 };

  g_ptr_array_add (words, word);
  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (const char *const *verb = lists[list]; *verb != NULL; verb++)
      if (g_str_has_prefix (word, *verb) && strlen (word) > strlen (*verb) + 1 &&
          add_direction (word + strlen (*verb), &ignored))
        {
          g_ptr_array_add (words, g_strdup (word + strlen (*verb)));
          word[strlen (*verb)] = '\0';
          return;
        }
}

/* In lower case. Words end at anything but a letter or digit, and where the case rises or digits begin. */
static GPtrArray *
split_words (const char *name)
{
  GPtrArray *words = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *start = name;
  gunichar before = 0;

  for (const char *c = name;; c = g_utf8_next_char (c))
    {
      gunichar letter = g_utf8_get_char (c);
      gboolean separates = !g_unichar_isalnum (letter) && !g_unichar_ismark (letter);

      if (separates || (g_unichar_isupper (letter) && g_unichar_islower (before)) ||
          g_unichar_isdigit (letter) != g_unichar_isdigit (before))
        {
          if (c > start)
            add_word (words, start, c);
          start = separates ? g_utf8_next_char (c) : c;
        }
      if (letter == 0)
        return words;
      before = letter;
    }
}

static const char *
join_words (GPtrArray *words)
{
  g_autofree char *text = g_strjoinv ("_", (char **) words->pdata);

  return g_intern_string (text);
}

static const char *
normalize (const char *name)
{
  g_autoptr (GPtrArray) words = split_words (name);

  return join_words (words);
}

/* The way that @name faces, or -1. @stem receives its other words. Of directions that stand apart, as in
 * "side_kick_left", the last counts. */
static int
parse_name (const char *name, const char **stem)
{
  g_autoptr (GPtrArray) words = split_words (name);
  SwoopVec sum = { 0, 0 };
  guint found = 0;

  for (guint i = words->len; i-- > 0 && found < 2;)
    {
      SwoopVec one = { 0, 0 };

      if (add_direction (g_ptr_array_index (words, i), &one) && fabs (swoop_vec_dot (one, sum)) < 0.5)
        {
          sum = swoop_vec_add (sum, one);
          g_ptr_array_remove_index (words, i);
          found++;
        }
      else if (found > 0)
        break;
    }
  *stem = words->len > 0 ? join_words (words) : g_intern_string ("move");
  return found > 0 ? ((int) lround (swoop_vec_angle (sum) / 45) + SWOOP_N_WAYS) % SWOOP_N_WAYS : -1;
}

static void
add_set (SwoopClipSets *sets, const SwoopClipSet *contents)
{
  SwoopClipSet *set = g_memdup2 (contents, sizeof *contents);
  const char *words = normalize (set->name);

  g_ptr_array_add (sets->all, set);
  if (!g_hash_table_contains (sets->by_name, set->name))
    g_hash_table_insert (sets->by_name, (gpointer) set->name, set);
  if (!g_hash_table_contains (sets->by_words, words))
    g_hash_table_insert (sets->by_words, (gpointer) words, set);
}

SwoopClipSets *
swoop_clip_sets_new (const GArray *clips)
{
  SwoopClipSets *sets = g_new (SwoopClipSets, 1);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) stems = g_hash_table_new (NULL, NULL);

  *sets = (SwoopClipSets){ g_ptr_array_new_with_free_func (g_free),
                           g_hash_table_new (g_str_hash, g_str_equal), g_hash_table_new (NULL, NULL) };
  for (guint i = 0; i < clips->len; i++)
    {
      const SwoopSheetClip *clip = &g_array_index (clips, SwoopSheetClip, i);
      const char *stem;
      int way = parse_name (clip->name, &stem);
      SwoopClipSet *group = g_hash_table_lookup (stems, stem);

      if (way < 0)
        continue;
      if (group == NULL)
        {
          group = g_memdup2 (&(SwoopClipSet){ stem, clip }, sizeof *group);
          g_ptr_array_add (groups, group);
          g_hash_table_insert (stems, (gpointer) stem, group);
        }
      if (group->ways[way] == NULL)
        {
          group->ways[way] = clip;
          group->way_count++;
        }
    }
  for (guint i = 0; i < groups->len; i++)
    if (((SwoopClipSet *) g_ptr_array_index (groups, i))->way_count > 1)
      add_set (sets, g_ptr_array_index (groups, i));
  for (guint i = 0; i < clips->len; i++)
    add_set (sets, &(SwoopClipSet){ g_array_index (clips, SwoopSheetClip, i).name,
                                    &g_array_index (clips, SwoopSheetClip, i) });
  return sets;
}

void
swoop_clip_sets_free (SwoopClipSets *sets)
{
  g_ptr_array_unref (sets->all);
  g_hash_table_unref (sets->by_name);
  g_hash_table_unref (sets->by_words);
  g_free (sets);
}

const SwoopClipSet *
swoop_clip_sets_find (const SwoopClipSets *sets, const char *name)
{
  const SwoopClipSet *set = name ? g_hash_table_lookup (sets->by_name, name) : NULL;

  return set || !name ? set : g_hash_table_lookup (sets->by_words, normalize (name));
}

/* Fewer other words win, so that "run" beats "walk_attack"; then the earlier verb; then the earlier set. */
static const SwoopClipSet *
find_by_verb (const SwoopClipSets *sets, const char *const *verbs)
{
  const SwoopClipSet *best = NULL;
  guint least = G_MAXUINT;

  for (guint i = 0; i < sets->all->len; i++)
    {
      const SwoopClipSet *set = g_ptr_array_index (sets->all, i);
      g_autoptr (GPtrArray) words = split_words (set->name);

      for (guint verb = 0; verbs[verb] != NULL; verb++)
        if (words->len * 100 + verb < least &&
            g_strv_contains ((const char *const *) words->pdata, verbs[verb]))
          {
            least = words->len * 100 + verb;
            best = set;
          }
    }
  return best;
}

SwoopGaits
swoop_clip_sets_choose_gaits (const SwoopClipSets *sets, const SwoopSprite *sprite)
{
  const SwoopClipSet *stepping = find_by_verb (sets, stepping_words),
                     *gliding = find_by_verb (sets, gliding_words),
                     *first = sets->all->len > 0 ? g_ptr_array_index (sets->all, 0) : NULL;
  SwoopGaits gaits = { swoop_clip_sets_find (sets, sprite->moving),
                       swoop_clip_sets_find (sets, sprite->resting) };

  if (gaits.resting == NULL)
    gaits.resting = find_by_verb (sets, resting_words);
  if (gaits.moving == NULL)
    gaits.moving = stepping ? stepping : gliding ? gliding : gaits.resting ? gaits.resting : first;
  if (gaits.resting == NULL && gaits.moving != NULL)
    {
      gaits.resting = gaits.moving;
      gaits.stands = gaits.moving == stepping || sprite->stride > 0 ||
                     (gaits.moving != gliding && gaits.moving->way_count > 0);
    }
  gaits.rising = find_by_verb (sets, rising_words);
  gaits.falling = find_by_verb (sets, falling_words);
  if (gaits.rising == NULL)
    gaits.rising = gaits.falling;
  if (gaits.falling == NULL)
    gaits.falling = gaits.rising;
  return gaits;
}
