/* How far a leg has come at each moment, when acceleration and cornering govern it. It stands in for the
 * leg's ease, and never goes back. */
#pragma once

#include <glib.h>

/* The way is c[0] + c[1]·u + … + c[5]·u⁵ pixels, u seconds after `start`. */
typedef struct
{
  double start;
  double c[6];
} SwoopProfilePiece;

typedef struct
{
  GArray *pieces; /* SwoopProfilePiece */
  GArray *breaks; /* double, rising: the fractions of its time at which it is not smooth */
  double seconds, length;
  double first_speed, last_speed;
} SwoopSpeedProfile;

SwoopSpeedProfile *swoop_speed_profile_new (void);
void swoop_speed_profile_free (SwoopSpeedProfile *profile);

/* From a fraction of the time to a fraction of the way, and back. */
double swoop_speed_profile_apply (const SwoopSpeedProfile *profile, double time);
double swoop_speed_profile_invert (const SwoopSpeedProfile *profile, double progress);

/* The first break on the way from @from to @to, in either direction; @to if there is none. */
double swoop_speed_profile_next_break (const SwoopSpeedProfile *profile, double from, double to);

double swoop_profile_piece_way (const SwoopProfilePiece *piece, double u);
