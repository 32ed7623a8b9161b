#include "model/base/swoop-number.h"

#include <math.h>

/* All that a double holds exactly. */
static const double powers_of_ten[] = { 1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                        1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                        1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22 };
#define MOST_DECIMALS ((int) G_N_ELEMENTS (powers_of_ten) - 1)

/* A whole number under this survives being scaled by one of those and back. */
#define MOST_UNITS 1e15

/* The exponent of the greatest power of ten that is at most @value, which is from 1e-21 to 1e21. */
static inline int
find_exponent (double value)
{
  int next_power_of_two = (int) ((GDoubleIEEE754){ value }).mpn.biased_exponent - G_IEEE754_DOUBLE_BIAS + 1;
  int exponent = (int) (next_power_of_two * G_LOG_2_BASE_10 + 100) - 100; /* rounded down */
  gboolean is_over = exponent < 0 ? value * powers_of_ten[-exponent] < 1 : value < powers_of_ten[exponent];

  return exponent - is_over;
}

/* Writes what "%.15g" would of @units / 10^@decimals. */
static void
print_units (char *out, guint64 units, int decimals)
{
  char digits[24]; /* the last first */
  int count = 0, exponent;

  for (; decimals > 0 && units % 10 == 0; decimals--)
    units /= 10;
  for (; units > 0; units /= 10)
    digits[count++] = (char) ('0' + units % 10);
  exponent = count - 1 - decimals;
  if (exponent < -4)
    decimals = count - 1;
  while (count <= decimals)
    digits[count++] = '0';
  while (count > 0)
    {
      if (count == decimals)
        *out++ = '.';
      *out++ = digits[--count];
    }
  if (exponent < -4)
    {
      *out++ = 'e';
      *out++ = '-';
      *out++ = (char) ('0' + -exponent / 10);
      *out++ = (char) ('0' + -exponent % 10);
    }
  *out = '\0';
}

/* A motion has up to millions of short numbers, and printing each with the C library would take several times
 * as long as compiling it. */
static gboolean
print_if_short (char *out, double value)
{
  double size = fabs (value), units;
  int decimals;

  if (!(size >= 1e-21 && size < MOST_UNITS))
    return FALSE;
  decimals = MIN (14 - find_exponent (size), MOST_DECIMALS);
  units = rint (size * powers_of_ten[decimals]);
  if (units / powers_of_ten[decimals] != size)
    return FALSE;
  if (value < 0)
    *out++ = '-';
  print_units (out, (guint64) units, decimals);
  return TRUE;
}

SwoopNumberText
swoop_number_exact (double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  SwoopNumberText number = { "0" };

  if (value == 0 || print_if_short (number.text, value))
    return number;
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (number.text, sizeof number.text, formats[i], value), NULL) == value)
      break;
  return number;
}

SwoopNumberText
swoop_number_rounded (double value, int decimals)
{
  SwoopNumberText number;
  char format[8], *end;

  if (!(fabs (value) < 1e15) || decimals == 0)
    return swoop_number_exact (round (value));
  g_snprintf (format, sizeof format, "%%.%df", decimals);
  g_ascii_formatd (number.text, sizeof number.text, format, swoop_round (value, decimals));
  for (end = strchr (number.text, '\0'); end[-1] == '0';)
    end--;
  if (end[-1] == '.')
    end--;
  *end = '\0';
  return number;
}

gboolean
swoop_number_parse (const char *text, double *value)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && isfinite (*value);
}

double
swoop_round (double value, int decimals)
{
  double scale = pow (10, decimals);

  return round (value * scale) / scale + 0.0;
}

double
swoop_round_within (double value, double step)
{
  int exponent;
  double power;

  if (!(step >= 1e-21 && step <= 1e21 && fabs (value) < step * (MOST_UNITS / 10)))
    return value;
  exponent = find_exponent (step);
  power = powers_of_ten[ABS (exponent)];
  return (exponent < 0 ? rint (value * power) / power : rint (value / power) * power) + 0.0;
}

int
swoop_compare_doubles (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}
