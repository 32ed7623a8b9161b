#include "widgets/painting/swoop-event-flashes.h"

#include "widgets/common/swoop-editor-items.h"

#define FLASH_SECONDS 0.4

/* In screen pixels. */
#define FIRST_RADIUS 7
#define LAST_RADIUS 30

/* In one picture. */
#define MAX_RINGS 120
#define MAX_NAMES 16

/* @age runs from 0 to 1. */
static void
draw_flash (const SwoopBrush *brush, SwoopVec at, double age, SwoopColor color, const char *name)
{
  cairo_t *cr = brush->cr;
  double left = 1 - age;

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, swoop_lerp (LAST_RADIUS, FIRST_RADIUS, left * left), 0, 2 * G_PI);
  swoop_set_color (cr, color, 0.25 * left);
  cairo_fill_preserve (cr);
  swoop_set_color (cr, color, left);
  cairo_set_line_width (cr, 1 + 2 * left);
  cairo_stroke (cr);
  swoop_set_color (cr, brush->theme.text, fmin (1, 2 * left));
  if (name != NULL)
    swoop_draw_label (cr, brush->widget, name, at.x, at.y - LAST_RADIUS - 6, 0.5, 160);
}

void
swoop_draw_event_flashes (const SwoopBrush *brush, SwoopEditor *editor)
{
  const SwoopPreview *preview = swoop_editor_get_preview (editor);
  SwoopPlayback *playback = swoop_editor_get_playback (editor);
  SwoopBox visible = swoop_view_get_visible (brush->view, LAST_RADIUS);
  double now = swoop_playback_get_time (playback), since;
  gboolean reverse;
  int drawn = 0;

  g_object_get (playback, "reverse", &reverse, NULL);
  since =
      reverse && swoop_playback_is_playing (playback) ? now + FLASH_SECONDS : fmax (now - FLASH_SECONDS, 0);
  for (guint i = 0; i < swoop_preview_count_played (preview) && drawn < MAX_RINGS; i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      const SwoopItemInfo *info = swoop_editor_get_owner (editor, SWOOP_ITEM_ACTOR, i);
      g_autoptr (GArray) firings = NULL;

      if (previewed->compilation->cues->len == 0 || swoop_actor_is_move (previewed->actor) ||
          previewed->actor->is_template || swoop_preview_actor_is_pending (previewed) ||
          !swoop_editor_is_shown (editor, info))
        continue;
      firings = swoop_preview_actor_events (previewed, now, since);
      for (guint f = 0; f < firings->len && drawn < MAX_RINGS; f++)
        {
          const SwoopFiring *firing = &g_array_index (firings, SwoopFiring, f);
          SwoopPose pose = swoop_preview_actor_copy_pose (previewed, firing->copy, firing->time);
          SwoopVec point = swoop_vec (pose.x, pose.y);
          /* A run of steps would write its name over itself. */
          gboolean named = drawn < MAX_NAMES &&
                           (f == 0 || firing->name != firing[-1].name || firing->copy != firing[-1].copy);

          /* Particles show for themselves when they are fired. */
          if (firing->emit != NULL || !swoop_box_contains (visible, point))
            continue;
          draw_flash (brush, swoop_view_to_screen (brush->view, point),
                      fmin (fabs (now - firing->time) / FLASH_SECONDS, 1),
                      swoop_color_parse (preview->colors[i]), named ? firing->name : NULL);
          drawn++;
        }
    }
}
