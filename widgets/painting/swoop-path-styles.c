#include "widgets/painting/swoop-path-styles.h"

#include "model/preview/swoop-preview-moves.h"
#include "model/scene/swoop-item-index.h"
#include "widgets/common/swoop-editor-items.h"
#include "widgets/common/swoop-editor-spaces.h"

/* In seconds. A path is lit at the very instants of its start and end, however those were rounded. */
#define SLACK 1e-6

/* When an actor is on its path. */
typedef struct
{
  guint path;
  double from, to;
} Visit;

struct SwoopPathStyles
{
  SwoopEditor *editor;
  GArray *styles;
  GArray *visits;
  double earliest, latest; /* of the visits */

  /* What those were made for. */
  SwoopExpansion *expansion;
  SwoopSelection *selection, *solo;
};

static void
forget (SwoopPathStyles *styles)
{
  g_clear_pointer (&styles->expansion, swoop_expansion_unref);
  g_clear_pointer (&styles->selection, swoop_selection_unref);
  g_clear_pointer (&styles->solo, swoop_selection_unref);
  g_array_set_size (styles->styles, 0);
  g_array_set_size (styles->visits, 0);
}

static SwoopPathStyle *
get_style (SwoopPathStyles *styles, guint index)
{
  return &g_array_index (styles->styles, SwoopPathStyle, index);
}

static void
add_style (SwoopPathStyles *styles, guint index)
{
  const SwoopItemInfo *owner = swoop_editor_get_owner (styles->editor, SWOOP_ITEM_PATH, index);
  SwoopPathStyle style = { swoop_scene_path (styles->expansion->scene, index) };

  if (owner != &style.path->info)
    style.instance_id = owner->id;
  style.shown = swoop_editor_is_shown (styles->editor, owner);
  style.locked = !swoop_editor_is_editable (styles->editor, owner);
  style.selected = swoop_selection_touches (styles->selection, owner->id) ||
                   swoop_editor_is_in_selected_group (styles->editor, owner);
  g_array_append_val (styles->styles, style);
}

static Visit
make_visit (const SwoopPreviewActor *previewed, guint path)
{
  const SwoopActor *actor = previewed->actor;
  double spread = (actor->copies.count - 1) * actor->copies.interval;
  double end = swoop_preview_move_get_successor (previewed) ? swoop_preview_move_get_length (previewed)
                                                            : previewed->end;
  Visit visit = { path, swoop_actor_scene_time (actor, fmin (spread, 0)), INFINITY };

  if (!swoop_preview_move_is_in_order (previewed))
    return (Visit){ path, INFINITY, -INFINITY };
  if (isfinite (end))
    visit.to = swoop_actor_scene_time (actor, fmax (spread, 0) + end);
  return visit;
}

/* Lights for good the paths of the selected actors. */
static void
list_visits (SwoopPathStyles *styles, const SwoopPreview *preview)
{
  g_auto (SwoopItemIndex) paths = { styles->expansion->scene->paths };

  styles->earliest = INFINITY;
  styles->latest = -INFINITY;
  for (guint i = 0; i < swoop_preview_count_played (preview); i++)
    {
      const SwoopPreviewActor *previewed = swoop_preview_actor (preview, i);
      const SwoopItemInfo *owner = swoop_editor_get_owner (styles->editor, SWOOP_ITEM_ACTOR, i);
      int path = swoop_item_index_find (&paths, previewed->actor->path_id, i);
      Visit visit;

      if (path < 0 || !swoop_editor_is_shown (styles->editor, owner))
        continue;
      if (previewed->actor->is_template)
        {
          get_style (styles, (guint) path)->is_template = TRUE;
          continue;
        }
      visit = make_visit (previewed, (guint) path);
      styles->earliest = fmin (styles->earliest, visit.from);
      styles->latest = fmax (styles->latest, visit.to);
      if (get_style (styles, visit.path)->selected || swoop_selection_touches (styles->selection, owner->id))
        visit = (Visit){ visit.path, -INFINITY, INFINITY };
      g_array_append_val (styles->visits, visit);
    }
}

static gboolean
covers (const Visit *visit, double time)
{
  return time >= visit->from - SLACK && time <= visit->to + SLACK;
}

static void
mark_passing (SwoopPathStyles *styles)
{
  const Visit *visits = (const Visit *) styles->visits->data;

  for (guint i = 0; i < styles->visits->len; i++)
    {
      get_style (styles, visits[i].path)->passing = TRUE;
      get_style (styles, visits[i].path)->is_template = FALSE;
    }
  for (guint i = 0; i < styles->visits->len; i++)
    if (covers (&visits[i], styles->earliest) && covers (&visits[i], styles->latest))
      get_style (styles, visits[i].path)->passing = FALSE;
}

static void
mark_riding (SwoopPathStyles *styles)
{
  const GArray *showings = swoop_editor_get_spaces (styles->editor)->showings;

  for (guint i = 0; i < showings->len; i++)
    get_style (styles, swoop_showing (showings, i)->path)->rides = TRUE;
}

static void
mark_idle (SwoopPathStyles *styles)
{
  const Visit *visits = (const Visit *) styles->visits->data;
  double playhead = swoop_editor_get_time (styles->editor);
  double time = fmin (fmax (playhead, styles->earliest), styles->latest);

  for (guint i = 0; i < styles->styles->len; i++)
    get_style (styles, i)->idle = get_style (styles, i)->passing;
  for (guint i = 0; i < styles->visits->len; i++)
    if (covers (&visits[i], time))
      get_style (styles, visits[i].path)->idle = FALSE;
}

const GArray *
swoop_path_styles_get (SwoopPathStyles *styles)
{
  SwoopDocument *document = swoop_editor_get_document (styles->editor);
  const SwoopPreview *preview = swoop_document_get_preview (document);
  const SwoopSelection *selection = swoop_document_get_selection (document);
  const SwoopSelection *solo = swoop_tree_state_get_solo (swoop_editor_get_tree_state (styles->editor));

  if (styles->expansion != preview->expansion || styles->selection != selection || styles->solo != solo)
    {
      forget (styles);
      styles->expansion = swoop_expansion_ref (preview->expansion);
      styles->selection = swoop_selection_ref (selection);
      styles->solo = swoop_selection_ref (solo);
      for (guint i = 0; i < preview->expansion->scene->paths->len; i++)
        add_style (styles, i);
      list_visits (styles, preview);
      mark_passing (styles);
      mark_riding (styles);
    }
  mark_idle (styles);
  return styles->styles;
}

SwoopPathStyles *
swoop_path_styles_new (SwoopEditor *editor)
{
  SwoopPathStyles *styles = g_new0 (SwoopPathStyles, 1);

  styles->editor = editor;
  styles->styles = g_array_new (FALSE, FALSE, sizeof (SwoopPathStyle));
  styles->visits = g_array_new (FALSE, FALSE, sizeof (Visit));
  return styles;
}

void
swoop_path_styles_free (SwoopPathStyles *styles)
{
  forget (styles);
  g_array_unref (styles->styles);
  g_array_unref (styles->visits);
  g_free (styles);
}
