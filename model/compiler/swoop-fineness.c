#include "model/compiler/swoop-fineness.h"

#include "model/base/swoop-limits.h"
#include "model/scene/swoop-item-index.h"
#include "model/scene/swoop-moves.h"

/* Of the error that its stage position may have, what an actor leaves to each thing that it is made of. */
#define SHARE_BESIDE_OTHERS 0.25 /* a shift, an aim, a leader or a shake */
#define TARGET_SHARE 0.125       /* `with` reads its target twice */
#define LEADER_SHARE 0.5
#define WATCHED_LEADER_SHARE 0.03125 /* looking ahead reads its velocity */

/* A spring passes an error on but never enlarges it, so this does for each link of the longest chain. */
#define CHAIN_SHARE (0.5 / SWOOP_MAX_LEVEL)

/* Pixels that a child moves, for each pixel of reach and of tolerance: through an angle, and through a ratio.
 */
#define LEVERAGE (SWOOP_DEGREES_PER_PIXEL * G_PI / 180 + 0.1)

typedef struct
{
  double scale;     /* the most by which it enlarges its children, and at least 1 */
  double gain;      /* the most by which its parents enlarge it */
  double extent;    /* how far it goes from its space's origin */
  double reach;     /* how far its descendants go from it, in its own space */
  double need;      /* the share of the tolerance that its stage position may be off by */
  guint move_count; /* with its first */
  gboolean shifts, aims, turns, has_other_parts;
} Measures;

typedef struct
{
  const SwoopScene *scene;
  SwoopItemIndex actors, paths;
  Measures *measures; /* only those of owners are used */
} Survey;

static gboolean
has_other_parts (const SwoopActor *move)
{
  return move->aim.actor_id != 0 || move->follow.actor_id != 0 ||
         move->tracks[SWOOP_TRACK_WIGGLE].keys->len > 0 || swoop_actor_has_shifts (move);
}

static gboolean
has_relations (const SwoopScene *scene)
{
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_scene_actor (scene, i)->parent.actor_id != 0 ||
        has_other_parts (swoop_scene_actor (scene, i)) ||
        swoop_events_find_emitter (swoop_scene_actor (scene, i)->events, 0) != NULL)
      return TRUE;
  return FALSE;
}

/* Whether it has a curve of an angle or a ratio that is not exact. */
static gboolean
may_turn (const SwoopActor *move)
{
  static const SwoopTrackKind kinds[] = { SWOOP_TRACK_ROTATION, SWOOP_TRACK_SCALE_X, SWOOP_TRACK_SCALE_Y,
                                          SWOOP_TRACK_ZOOM };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (move->tracks[kinds[i]].keys->len > 0)
      return TRUE;
  return move->aim.actor_id != 0 ||
         (move->orient == SWOOP_ORIENT_PATH && (move->path_id != 0 || move->follow.actor_id != 0));
}

/* NULL for the id 0. */
static Measures *
find_measures (Survey *survey, guint32 id)
{
  int index = id != 0 ? swoop_item_index_find (&survey->actors, id, 0) : -1;

  return index < 0 ? NULL : &survey->measures[index];
}

/* As a share of its leg. */
static double
find_overshoot (const SwoopEase *ease)
{
  double knots[SWOOP_EASE_MAX_KNOTS], most = 0;
  guint count = swoop_ease_knots (ease, knots);

  for (guint i = 0; i < count; i++)
    most = fmax (most, fabs (swoop_ease_apply (ease, knots[i]) - 0.5) - 0.5);
  return most;
}

/* A bound on the size of the number that is eased. */
static double
measure_track (const SwoopActor *move, SwoopTrackKind kind)
{
  const SwoopTrack *track = &move->tracks[kind];
  double most = 0, overshoot = 0;

  for (guint i = 0; i < track->keys->len; i++)
    {
      most = fmax (most, fabs (swoop_track_to_eased (kind, swoop_track_key (track, i)->value)));
      overshoot = fmax (overshoot, find_overshoot (&swoop_track_key (track, i)->ease));
    }
  return most * (1 + 2 * overshoot);
}

static double
measure_scale (const SwoopActor *move)
{
  double scale =
      fmax (1, fmax (measure_track (move, SWOOP_TRACK_SCALE_X), measure_track (move, SWOOP_TRACK_SCALE_Y)));

  return scale * exp (fmin (measure_track (move, SWOOP_TRACK_ZOOM), log (SWOOP_MAX_COORDINATE)));
}

static double
measure_extent (Survey *survey, const SwoopActor *move)
{
  int path = move->path_id != 0 ? swoop_item_index_find (&survey->paths, move->path_id, 0) : -1;
  const SwoopCopies *copies = &move->copies;
  double extent = swoop_vec_length (move->position);

  if (path >= 0 && swoop_scene_path (survey->scene, (guint) path)->nodes->len > 0)
    {
      SwoopBox box = swoop_path_get_outline (swoop_scene_path (survey->scene, (guint) path))->bounds;

      extent = hypot (fmax (-box.min.x, box.max.x), fmax (-box.min.y, box.max.y));
    }
  extent += swoop_vec_length (copies->offset) * (copies->count - 1);
  extent += copies->mirrored ? 2 * fabs (copies->mirror) : 0;
  for (guint i = 0; i < copies->slots->len; i++)
    extent = fmax (extent, swoop_vec_length (g_array_index (copies->slots, SwoopVec, i)));
  if (move->follow.actor_id != 0)
    extent += hypot (survey->scene->stage.width, survey->scene->stage.height);
  for (SwoopTrackKind kind = SWOOP_TRACK_X; kind <= SWOOP_TRACK_Z; kind++)
    extent += measure_track (move, kind);
  return extent + swoop_vec_length (move->shift) + move->wiggle.amount;
}

/* Its parents have been measured. */
static void
measure (Survey *survey, guint owner)
{
  Measures *own = &survey->measures[owner];

  *own = (Measures){
    .scale = 1, .gain = 1, .need = 1, .move_count = 1 + swoop_scene_count_moves (survey->scene, owner)
  };
  for (guint i = 0; i < own->move_count; i++)
    {
      const SwoopActor *move = swoop_scene_actor (survey->scene, owner + i);
      const Measures *parent = find_measures (survey, move->parent.actor_id);

      own->scale = fmax (own->scale, measure_scale (move));
      own->extent = fmax (own->extent, measure_extent (survey, move));
      own->shifts |= swoop_actor_has_shifts (move);
      own->turns |= may_turn (move);
      own->has_other_parts |= has_other_parts (move);
      own->aims |= move->aim.actor_id != 0;
      /* Bounds hold the edge of its view, which the zoom moves as it would a child. */
      if (move->follow.actor_id != 0 && move->follow.bounded && swoop_actor_is_camera (move))
        own->reach = swoop_vec_length (move->look.camera.size) / 2;
      if (parent != NULL)
        own->gain = fmax (own->gain, parent->gain * parent->scale);
    }
}

static void
require (Survey *survey, guint32 id, double need)
{
  Measures *other = find_measures (survey, id);

  if (other != NULL)
    other->need = fmin (other->need, need);
}

static double
find_whole_reach (const Measures *own)
{
  return own->extent + own->reach * own->scale;
}

/* An error in its angle moves its particles, as it does children. */
static void
reach_particles (Survey *survey, const SwoopActor *move, Measures *own)
{
  for (guint i = 0; i < move->events->len; i++)
    {
      const SwoopEmit *emit = &swoop_actor_event (move, i)->emit;
      const Measures *template = find_measures (survey, emit->actor_id);

      if (template != NULL)
        own->reach = fmax (own->reach, template->extent + fabs (emit->radius));
    }
}

static double
find_leader_need (const Measures *own, const SwoopFollow *follow)
{
  double share = follow->look_ahead > 0 ? WATCHED_LEADER_SHARE : LEADER_SHARE;

  return fmin (own->need, fmax (own->need * share, CHAIN_SHARE));
}

/* Those who depend on it have made their demands. */
static void
demand (Survey *survey, guint owner)
{
  Measures *own = &survey->measures[owner];

  for (guint i = 0; i < own->move_count; i++)
    reach_particles (survey, swoop_scene_actor (survey->scene, owner + i), own);
  /* An error in either position turns one who aims, and so moves its children. */
  if (own->aims && own->reach > 0)
    own->need *= TARGET_SHARE;
  for (guint i = 0; i < own->move_count; i++)
    {
      const SwoopActor *move = swoop_scene_actor (survey->scene, owner + i);
      Measures *parent = find_measures (survey, move->parent.actor_id);

      if (parent != NULL)
        parent->reach = fmax (parent->reach, find_whole_reach (own));
      require (survey, move->parent.actor_id, own->need);
      require (survey, move->aim.actor_id, own->need * TARGET_SHARE);
      require (survey, move->follow.actor_id, find_leader_need (own, &move->follow));
      for (guint k = 0; k < move->keys->len; k++)
        {
          require (survey, swoop_actor_key (move, k)->to_id, own->need * TARGET_SHARE);
          require (survey, swoop_actor_key (move, k)->with_id, own->need * TARGET_SHARE);
        }
    }
}

/* No two actors are further apart than @span. */
static double
choose_share (const Measures *own, double span)
{
  double share = own->need / own->gain;

  if (own->turns && own->reach > 0)
    share /= 1 + LEVERAGE * own->reach * own->scale;
  if (own->has_other_parts)
    share *= SHARE_BESIDE_OTHERS;
  if (own->shifts)
    share *= fmin (SWOOP_USUAL_SHIFT / span, 1);
  return exp2 (floor (log2 (share)));
}

double *
swoop_scene_list_fineness (const SwoopScene *scene, const GArray *order)
{
  g_autofree Measures *measures = NULL;
  double span = hypot (scene->stage.width, scene->stage.height);
  double *list;
  Survey survey;

  if (!has_relations (scene))
    return NULL;
  measures = g_new0 (Measures, scene->actors->len);
  survey = (Survey){ scene, { scene->actors }, { scene->paths }, measures };
  for (guint i = 0; i < order->len; i++)
    if (!swoop_actor_is_move (swoop_scene_actor (scene, g_array_index (order, guint, i))))
      measure (&survey, g_array_index (order, guint, i));
  for (guint i = order->len; i-- > 0;)
    if (!swoop_actor_is_move (swoop_scene_actor (scene, g_array_index (order, guint, i))))
      demand (&survey, g_array_index (order, guint, i));
  for (guint i = 0; i < scene->actors->len; i++)
    span = fmax (span, 2 * find_whole_reach (&measures[i]));
  list = g_new0 (double, scene->actors->len);
  for (guint i = 0; i < scene->actors->len; i++)
    if (swoop_actor_is_move (swoop_scene_actor (scene, i)))
      list[i] = list[i - 1];
    else
      list[i] = choose_share (&measures[i], span);
  swoop_item_index_clear (&survey.actors);
  swoop_item_index_clear (&survey.paths);
  return list;
}
