#include "widgets/painting/swoop-riding-paths.h"

#include "widgets/common/swoop-editor-spaces.h"
#include "widgets/painting/swoop-path-layer.h"

guint
swoop_count_riding_segments (SwoopEditor *editor, const GArray *styles)
{
  const GArray *showings = swoop_editor_get_spaces (editor)->showings;
  guint count = 0;

  for (guint i = 0; i < showings->len; i++)
    {
      const SwoopPathStyle *style = swoop_path_style (styles, swoop_showing (showings, i)->path);

      count += style->shown ? style->path->nodes->len : 0;
    }
  return count;
}

/* A selected path glows where it is edited. */
static SwoopStrokeFlags
choose_flags (SwoopEditor *editor, const SwoopPathStyle *style, const SwoopSpace *space)
{
  SwoopStrokeFlags flags = style->locked ? SWOOP_STROKE_LOCKED : 0;

  if (style->instance_id != 0)
    flags |= SWOOP_STROKE_REPEATED;
  if (style->selected && swoop_space_equal (space, swoop_editor_find_space (editor, style->path->info.id)))
    flags |= SWOOP_STROKE_SELECTED;
  if (style->idle)
    flags |= SWOOP_STROKE_FADED;
  else if (swoop_editor_shows (editor, SWOOP_VIEW_ARROWS))
    flags |= SWOOP_STROKE_ARROWS;
  return flags;
}

void
swoop_draw_riding_paths (const SwoopBrush *brush, SwoopEditor *editor, const GArray *styles, gboolean few)
{
  const SwoopScene *scene = swoop_editor_get_preview (editor)->expansion->scene;
  const GArray *showings = swoop_editor_get_spaces (editor)->showings;
  guint drawn = 0;

  for (guint i = 0; i < showings->len; i++)
    {
      const SwoopShowing *showing = swoop_showing (showings, i);
      const SwoopPathStyle *style = swoop_path_style (styles, showing->path);
      SwoopView view;
      SwoopBrush within = *brush;

      if (!style->shown || (few && !style->selected && (style->idle || drawn > SWOOP_FEW_SEGMENTS)))
        continue;
      view = swoop_view_within (brush->view, &showing->space);
      within.view = &view;
      swoop_drawn_path_draw (&within, &(SwoopDrawnPath){ (SwoopPath *) style->path,
                                                         swoop_scene_get_path_color (scene, showing->path),
                                                         choose_flags (editor, style, &showing->space) });
      drawn += style->path->nodes->len;
    }
}
