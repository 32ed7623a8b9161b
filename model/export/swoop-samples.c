#include "model/export/swoop-samples.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"

#include <glib/gi18n.h>
#include <math.h>

static int
end_of_actors (const SwoopMotion *motion, int actor)
{
  return actor == SWOOP_ALL_ACTORS ? motion->actor_count : actor + 1;
}

/* That @actor has at each time. */
static int
count_rows (const SwoopMotion *motion, int asked_for, int actor)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (motion, actor, &info);
  return info.is_template && actor != asked_for ? 0 : info.copy_count;
}

static SwoopPose
get_pose (const SwoopPlayer *player, int actor, int copy, double time)
{
  SwoopPose pose;

  swoop_player_pose_at (player, actor, copy, time, &pose);
  return pose;
}

gboolean
swoop_samples_check_rows (double rows, GError **error)
{
  return rows <= SWOOP_MAX_CSV_ROWS ||
         swoop_fail (error, SWOOP_ERROR_LIMIT, _ ("The table would take more than the limit of %d rows"),
                     SWOOP_MAX_CSV_ROWS);
}

double
swoop_samples_count_copies (const SwoopMotion *motion, int actor)
{
  double copies = 0;

  for (int i = MAX (actor, 0); i < end_of_actors (motion, actor); i++)
    copies += count_rows (motion, actor, i);
  return copies;
}

gboolean
swoop_samples_count_frames (double rows_each, double until, double fps, guint *frames, GError **error)
{
  double count = floor (until * fps + 1e-6) + 1;

  if (!swoop_samples_check_rows (count * MAX (rows_each, 1), error))
    return FALSE;
  *frames = (guint) count;
  return TRUE;
}

gboolean
swoop_samples_check_events (const SwoopMotion *motion, int actor, double until, GError **error)
{
  return swoop_samples_check_rows (swoop_motion_count_events (motion, actor, 0, until), error);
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
open_row (GString *out, const SwoopMotion *motion, int actor, int copy, double time)
{
  SwoopActorInfo info;

  swoop_motion_actor_info (motion, actor, &info);
  g_string_append (out, swoop_number_rounded (time, 9).text);
  append_text (out, info.name);
  g_string_append_printf (out, ",%d", copy);
}

static void
append_numbers (GString *out, const double *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    g_string_append_printf (out, ",%s", swoop_number_rounded (numbers[i], 6).text);
}

void
swoop_samples_append (GString *out, const SwoopPlayer *player, int actor, double time)
{
  const SwoopMotion *motion = player->motion;

  for (int i = MAX (actor, 0); i < end_of_actors (motion, actor); i++)
    for (int copy = 0, count = count_rows (motion, actor, i); copy < count; copy++)
      {
        SwoopPose pose = get_pose (player, i, copy, time);
        const double columns[] = { pose.x,       pose.y,       pose.z,    pose.rotation, pose.scale_x,
                                   pose.scale_y, pose.opacity, pose.zoom, pose.distance, pose.visible };

        open_row (out, motion, i, copy, time);
        append_numbers (out, columns, G_N_ELEMENTS (columns));
        append_text (out, pose.clip ? pose.clip : "");
        g_string_append_printf (out, ",%d\n", pose.frame);
      }
}

void
swoop_samples_append_event (GString *out, const SwoopPlayer *player, const SwoopEvent *event)
{
  const SwoopMotion *motion = player->motion;
  SwoopPose pose;

  if (event->actor == SWOOP_NO_ACTOR)
    {
      g_string_append_printf (out, "%s,,", swoop_number_rounded (event->time, 9).text);
      append_text (out, event->name);
      g_string_append (out, ",,,");
    }
  else
    {
      pose = get_pose (player, event->actor, event->copy, event->time);
      open_row (out, motion, event->actor, event->copy, event->time);
      append_text (out, event->name);
      append_numbers (out, (double[]){ pose.x, pose.y, pose.rotation }, 3);
    }
  /* JSON that begins with a minus is a number, to a spreadsheet too. */
  if (event->data != NULL && event->data[0] == '-')
    g_string_append_printf (out, ",%s", event->data);
  else
    append_text (out, event->data ? event->data : "");
  g_string_append_c (out, '\n');
}

void
swoop_samples_append_particle (GString *out, const SwoopMotion *motion, double time,
                               const SwoopParticle *particle)
{
  const double columns[] = { particle->x,       particle->y,       particle->rotation,
                             particle->scale_x, particle->scale_y, particle->opacity };
  SwoopActorInfo template, emitter;

  swoop_motion_actor_info (motion, particle->actor, &template);
  swoop_motion_actor_info (motion, particle->emitter, &emitter);
  g_string_append_printf (out, "%s,%lld", swoop_number_rounded (time, 9).text, particle->id);
  append_text (out, template.name);
  append_text (out, emitter.name);
  g_string_append_printf (out, ",%d,%s", particle->copy, swoop_number_rounded (particle->born, 9).text);
  append_numbers (out, columns, G_N_ELEMENTS (columns));
  append_text (out, particle->clip ? particle->clip : "");
  g_string_append_printf (out, ",%d\n", particle->frame);
}
