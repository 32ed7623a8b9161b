#include "formats/swoop-samples.h"

#include "swoop-error.h"
#include "swoop-limits.h"
#include "swoop-number.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
swoop_samples_count_frames (double until, double fps, int actor_count, guint *frames, GError **error)
{
  double count = floor (until * fps + 1e-6) + 1;

  if (count * MAX (actor_count, 1) > SWOOP_MAX_CSV_ROWS)
    return swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("The samples would take more than the limit of %d rows"),
                       SWOOP_MAX_CSV_ROWS);
  *frames = (guint) count;
  return TRUE;
}

/* Spreadsheets run a cell that begins like a formula, even in quotes, unless an apostrophe comes first. */
static void
append_text (GString *out, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);
  char first = text[strspn (text, " ")];

  if (first != '\0' && strchr ("=+-@\t\r\n", first) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (out, strpbrk (text, "\",;\t\r\n") ? ",\"%s\"" : ",%s", cell->str);
}

static void
append_row (GString *out, const SwoopMotion *motion, int actor, double time)
{
  SwoopActorInfo info;
  SwoopPose pose;

  swoop_motion_actor_info (motion, actor, &info);
  swoop_motion_pose (motion, actor, time, NULL, &pose);
  const double columns[] = { pose.x,       pose.y,       pose.z,    pose.rotation, pose.scale_x,
                             pose.scale_y, pose.opacity, pose.zoom, pose.distance };

  g_string_append (out, swoop_number_rounded (time, 9).text);
  append_text (out, info.name);
  g_string_append (out, ",0"); /* an actor has one copy */
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    g_string_append_printf (out, ",%s", swoop_number_rounded (columns[i], 6).text);
  g_string_append (out, ",1,,0\n"); /* it is always visible, and has no clips */
}

void
swoop_samples_append (GString *out, const SwoopMotion *motion, int actor, double time)
{
  for (int i = MAX (actor, 0); i < (actor < 0 ? motion->actor_count : actor + 1); i++)
    append_row (out, motion, i, time);
}
