#include "model/compiler/swoop-echoes.h"

static double
get_width (const SwoopCurve *curve, guint index)
{
  return swoop_curve_break (curve, index + 1) - swoop_curve_break (curve, index);
}

/* By its middle, which is the same either way. The grid is off any round number, so that pieces within the
 * slack all but always agree on it. */
static guint
hash_piece (const SwoopCurve *curve, guint index)
{
  SwoopVec middle = swoop_piece_value (swoop_curve_piece (curve, index), get_width (curve, index) / 2);
  double place = (middle.x + middle.y * G_SQRT2) * 100 * G_PI + 0.3;

  return (guint) (gint64) floor (place);
}

static gboolean
is_echo (const SwoopCurve *curve, guint index, SwoopEcho echo)
{
  double width = get_width (curve, index), source_width = get_width (curve, echo.source);

  for (guint i = 0; i < 4; i++)
    {
      SwoopVec value = swoop_piece_value (swoop_curve_piece (curve, index), width * i / 3);
      double u = echo.is_reversed ? source_width - width * i / 3 : width * i / 3;

      if (swoop_vec_distance (value, swoop_piece_value (swoop_curve_piece (curve, echo.source), u)) >
          SWOOP_ECHO_SLACK)
        return FALSE;
    }
  return fabs (width - source_width) < 1e-9;
}

SwoopEcho *
swoop_curve_list_echoes (const SwoopCurve *curve)
{
  SwoopEcho *echoes = g_new (SwoopEcho, curve->pieces->len);
  g_autoptr (GHashTable) sources = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < curve->pieces->len; i++)
    {
      gpointer key = GUINT_TO_POINTER (hash_piece (curve, i)), source;

      echoes[i] = (SwoopEcho){ i };
      if (swoop_curve_piece (curve, i)->tolerance == 0)
        continue;
      if (g_hash_table_lookup_extended (sources, key, NULL, &source))
        for (int is_reversed = 0; is_reversed < 2 && echoes[i].source == i; is_reversed++)
          if (is_echo (curve, i, (SwoopEcho){ GPOINTER_TO_UINT (source), is_reversed }))
            echoes[i] = (SwoopEcho){ GPOINTER_TO_UINT (source), is_reversed };
      if (echoes[i].source == i)
        g_hash_table_insert (sources, key, GUINT_TO_POINTER (i));
    }
  return echoes;
}
