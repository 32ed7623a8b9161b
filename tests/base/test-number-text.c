#include "model/base/swoop-number.h"

#include <math.h>

static void
assert_as_printf (double value)
{
  char expected[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (expected, sizeof expected, "%.15g", value);
  if (g_ascii_strtod (expected, NULL) == value)
    g_assert_cmpstr (swoop_number_exact (value).text, ==, expected);
  else
    g_assert_cmpfloat (g_ascii_strtod (swoop_number_exact (value).text, NULL), ==, value);
}

static void
test_exact (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_cmpstr (swoop_number_exact (-0.0).text, ==, "0");
  g_assert_cmpstr (swoop_number_exact (0.1 + 0.2).text, ==, "0.30000000000000004");
  for (int exponent = -30; exponent <= 30; exponent++)
    for (int digits = 0; digits <= 17; digits++)
      for (int i = 0; i < 8; i++)
        {
          double units = i < 2 ? pow (10, digits) - i : floor (g_rand_double (random) * pow (10, digits));
          g_autofree char *text = g_strdup_printf ("%.0fe%d", MAX (units, 1), exponent);
          double value = g_ascii_strtod (text, NULL);

          assert_as_printf (value);
          assert_as_printf (-value);
          assert_as_printf (nextafter (value, 0));
          assert_as_printf (nextafter (value, INFINITY));
        }
}

static void
test_round_within (void)
{
  g_assert_cmpfloat (swoop_round_within (123.45678, 0.001), ==, 123.457);
  g_assert_cmpfloat (swoop_round_within (123.45678, 0.0099), ==, 123.457);
  g_assert_cmpfloat (swoop_round_within (-123.45678, 0.01), ==, -123.46);
  g_assert_cmpfloat (swoop_round_within (12345.678, 250), ==, 12300);
  g_assert_cmpfloat (swoop_round_within (G_PI, 0), ==, G_PI);
  g_assert_cmpfloat (swoop_round_within (G_PI, 1e-18), ==, G_PI);
  g_assert_false (signbit (swoop_round_within (-0.1, 1)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number-text/exact", test_exact);
  g_test_add_func ("/number-text/round-within", test_round_within);
  return g_test_run ();
}
