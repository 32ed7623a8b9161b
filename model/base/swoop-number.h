/* Numbers: rounding, sorting, and text that is the same in every locale. */
#pragma once

#include <glib.h>

/* Returned by value, so that `swoop_number_exact (x).text` can be an argument. */
typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} SwoopNumberText;

/* The shortest text that reads back as exactly @value. */
SwoopNumberText swoop_number_exact (double value);

/* Rounded to @decimals places, without trailing zeroes. */
SwoopNumberText swoop_number_rounded (double value, int decimals);

/* Whether all of @text is one finite number with a decimal point, if any. */
gboolean swoop_number_parse (const char *text, double *value);

/* The double nearest to @value with @decimals places; never a negative zero. */
double swoop_round (double value, int decimals);

/* The nearest multiple of the greatest power of ten that is at most @step, so that its text is short. It is
 * @value itself if that would need more than 15 digits, or if @step is 0. */
double swoop_round_within (double value, double step);

/* Sorts an array of doubles into rising order. */
int swoop_compare_doubles (gconstpointer a, gconstpointer b);
