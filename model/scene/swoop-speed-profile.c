#include "model/scene/swoop-speed-profile.h"

#include "model/base/swoop-search.h"

#include <math.h>

SwoopSpeedProfile *
swoop_speed_profile_new (void)
{
  SwoopSpeedProfile *profile = g_new0 (SwoopSpeedProfile, 1);

  profile->pieces = g_array_new (FALSE, FALSE, sizeof (SwoopProfilePiece));
  profile->breaks = g_array_new (FALSE, FALSE, sizeof (double));
  return profile;
}

void
swoop_speed_profile_free (SwoopSpeedProfile *profile)
{
  g_array_unref (profile->pieces);
  g_array_unref (profile->breaks);
  g_free (profile);
}

double
swoop_profile_piece_way (const SwoopProfilePiece *piece, double u)
{
  const double *c = piece->c;

  return c[0] + u * (c[1] + u * (c[2] + u * (c[3] + u * (c[4] + u * c[5]))));
}

static double
get_speed (const SwoopProfilePiece *piece, double u)
{
  const double *c = piece->c;

  return c[1] + u * (2 * c[2] + u * (3 * c[3] + u * (4 * c[4] + u * 5 * c[5])));
}

double
swoop_speed_profile_apply (const SwoopSpeedProfile *profile, double time)
{
  const SwoopProfilePiece *pieces = &g_array_index (profile->pieces, SwoopProfilePiece, 0);
  SwoopIndexSearch search = swoop_index_search (0, profile->pieces->len);
  double seconds = time * profile->seconds;

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, pieces[search.guess].start <= seconds);
  return swoop_profile_piece_way (&pieces[search.low], seconds - pieces[search.low].start) / profile->length;
}

/* When a piece that lasts @seconds has come @way pixels from the start of its leg. */
static double
invert_piece (const SwoopProfilePiece *piece, double seconds, double way)
{
  SwoopSearch search = swoop_search (0, seconds);

  for (int i = 0; i < 60; i++)
    {
      double error = swoop_profile_piece_way (piece, search.guess) - way;

      if (fabs (error) <= 1e-15 * way)
        break;
      swoop_search_step_to_root (&search, error, get_speed (piece, search.guess));
    }
  return search.guess;
}

double
swoop_speed_profile_invert (const SwoopSpeedProfile *profile, double progress)
{
  const SwoopProfilePiece *pieces = &g_array_index (profile->pieces, SwoopProfilePiece, 0), *piece;
  SwoopIndexSearch search = swoop_index_search (0, profile->pieces->len);
  /* Where the actor comes to rest, rounding in a distance would be a long time. */
  double way = progress * profile->length, slack = 1e-9 + 1e-14 * way, end;

  while (swoop_index_search_is_open (&search))
    swoop_index_search_narrow (&search, pieces[search.guess].c[0] <= way + slack);
  piece = &pieces[search.low];
  if (way <= piece->c[0] + slack)
    return piece->start / profile->seconds;
  end = search.high < profile->pieces->len ? piece[1].start : profile->seconds;
  return (piece->start + invert_piece (piece, end - piece->start, way)) / profile->seconds;
}

double
swoop_speed_profile_next_break (const SwoopSpeedProfile *profile, double from, double to)
{
  const GArray *breaks = profile->breaks;
  SwoopIndexSearch search = swoop_index_search (-1, breaks->len);

  while (swoop_index_search_is_open (&search))
    {
      double time = g_array_index (breaks, double, search.guess);

      swoop_index_search_narrow (&search, to > from ? time <= from : time < from);
    }
  if (to > from)
    return search.high < breaks->len ? fmin (g_array_index (breaks, double, search.high), to) : to;
  return search.low >= 0 ? fmax (g_array_index (breaks, double, search.low), to) : to;
}
