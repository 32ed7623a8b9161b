#include "model/exporters/swoop-smil.h"

#include "model/base/swoop-number.h"

#define MAX_SPANS 8 /* how much longer than the scene an intro and a cycle may be */

const SwoopSmilForm swoop_smil_visibility = { "visibility", .rest = 1 };

gboolean
swoop_smil_bake (SwoopSmil *smil, SwoopBakedCopy baked, SwoopBaked what, SwoopSpan span, gboolean loops)
{
  double from = 0, period = span.until;
  gboolean whole = loops || (swoop_bake_find_cycle (baked, what, &from, &period) &&
                             from + period <= MAX_SPANS * span.until);

  if (!whole)
    {
      from = span.until;
      period = 0;
    }
  if (period == 0)
    from += 1 / span.fps; /* past its last jump */
  *smil = (SwoopSmil){ .spans = { { 0, from, span.fps }, { from, from + period, span.fps } },
                       .axes = swoop_baked_count_axes (what) };
  for (int part = 0; part < 2; part++)
    if (smil->spans[part].until - smil->spans[part].from >= 1e-6)
      smil->keys[part] = swoop_bake (baked, what, smil->spans[part], SWOOP_KEYS_EASED);
  if (smil->keys[0] == NULL && smil->keys[1] == NULL)
    smil->keys[0] = swoop_bake (baked, what, (SwoopSpan){ 0, 0, span.fps }, SWOOP_KEYS_EASED);
  return whole;
}

void
swoop_smil_clear (SwoopSmil *smil)
{
  g_clear_pointer (&smil->keys[0], g_array_unref);
  g_clear_pointer (&smil->keys[1], g_array_unref);
}

static void
append_value (GString *out, const SwoopKeyframe *key, guint axes, const SwoopSmilForm *form)
{
  int decimals = g_strcmp0 (form->type, "scale") == 0 ? 6 : 4;

  if (form == &swoop_smil_visibility)
    {
      g_string_append (out, key->value[0] != 0 ? "visible" : "hidden");
      return;
    }
  g_string_append (out, form->before);
  for (guint axis = 0; axis < axes; axis++)
    g_string_append_printf (out, "%s%s", axis > 0 ? " " : "",
                            swoop_number_rounded (form->factor * key->value[axis], decimals).text);
  g_string_append (out, form->after);
}

static void
append_splines (GString *out, const GArray *keys, guint axes)
{
  g_string_append (out, " keySplines=\"");
  for (guint i = 0; i + 1 < keys->len; i++)
    {
      double first, second;

      swoop_keyframe_get_easing (swoop_keyframe (keys, i), axes, &first, &second);
      g_string_append_printf (out, "%s.333333 %s .666667 %s", i > 0 ? ";" : "",
                              swoop_number_rounded (first, 6).text, swoop_number_rounded (second, 6).text);
    }
  g_string_append_c (out, '"');
}

/* A browser silently drops an animation whose times or splines stray outside 0 to 1. */
static void
append_animation (GString *out, const SwoopSmil *smil, int part, const SwoopSmilForm *form)
{
  const GArray *keys = smil->keys[part];
  SwoopSpan span = smil->spans[part];
  gboolean steps = keys->len == 1 || form == &swoop_smil_visibility;

  if (form->type != NULL)
    g_string_append_printf (out, "<animateTransform type=\"%s\"", form->type);
  else
    g_string_append (out, "<animate");
  g_string_append_printf (
      out, " attributeName=\"%s\" begin=\"%ss\" dur=\"%ss\" %s calcMode=\"%s\" values=\"", form->attribute,
      swoop_number_rounded (span.from, 9).text, swoop_number_rounded (span.until - span.from, 9).text,
      part == 0 ? "fill=\"freeze\"" : "repeatCount=\"indefinite\"", steps ? "discrete" : "spline");
  for (guint i = 0; i < keys->len; i++)
    append_value (g_string_append (out, i > 0 ? ";" : ""), swoop_keyframe (keys, i), smil->axes, form);
  g_string_append (out, "\" keyTimes=\"0");
  for (guint i = 1; i < keys->len; i++)
    {
      double share = (swoop_keyframe (keys, i)->time - span.from) / (span.until - span.from);

      g_string_append_printf (
          out, ";%s", swoop_number_rounded (i + 1 < keys->len || steps ? CLAMP (share, 0, 1) : 1, 9).text);
    }
  g_string_append_c (out, '"');
  if (!steps)
    append_splines (out, keys, smil->axes);
  g_string_append (out, "/>\n");
}

guint
swoop_smil_open_group (GString *out, const SwoopSmil *smil, const SwoopSmilForm *form)
{
  const SwoopKeyframe *first = swoop_keyframe (smil->keys[0] ? smil->keys[0] : smil->keys[1], 0);
  gboolean moves = (smil->keys[0] && smil->keys[0]->len > 1) || (smil->keys[1] && smil->keys[1]->len > 1);

  if (!moves && first->value[0] == form->rest && first->value[smil->axes - 1] == form->rest)
    return 0;
  /* The first pose is also an attribute, for viewers that do not animate. */
  g_string_append_printf (out, "<%s %s=\"", form->element ? form->element : "g", form->attribute);
  if (form->type != NULL)
    g_string_append_printf (out, "%s(", form->type);
  append_value (out, first, smil->axes, form);
  g_string_append (out, form->type ? ")\">\n" : "\">\n");
  for (int part = 0; part < 2 && moves; part++)
    if (smil->keys[part] != NULL)
      append_animation (out, smil, part, form);
  return 1;
}
