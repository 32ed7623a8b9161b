#include "model/compiler/swoop-follow.h"

#include "model/base/swoop-error.h"
#include "model/compiler/swoop-follow-clips.h"
#include "model/compiler/swoop-follow-curves.h"
#include "model/compiler/swoop-pieces.h"
#include "model/compiler/swoop-scene-length.h"

#include <glib/gi18n.h>

/* The pieces that following may take, for each of those that it reads: it goes through them for some laps,
 * and in three steps. */
#define PIECES_PER_PIECE_READ 32

/* Copies that are alike in this share their curves. It has no padding. */
typedef struct
{
  guint leader_copy, parent_copy;
  guint64 mirrored;
  double start;
  SwoopVec offset; /* 0 without bounds */
} Likeness;

/* Where the curves by which a copy follows are, among the actor's. */
typedef struct
{
  guint first, count;
  guint model; /* the first copy that is like it */
} Place;

typedef struct
{
  SwoopLinker *linker;
  SwoopCompiledActor *compiled;
  SwoopLink link;
  const SwoopLeader *leader;
  double tolerance;
  SwoopBudget *budget;
  guint own_curves; /* how many it had before */
} Follower;

static const SwoopCurve *
find_zoom (const SwoopCompiledActor *compiled)
{
  for (guint i = 0; i < compiled->curves->len; i++)
    if (((const SwoopCurve *) g_ptr_array_index (compiled->curves, i))->channel == SWOOP_CHANNEL_ZOOM)
      return g_ptr_array_index (compiled->curves, i);
  return NULL;
}

static Likeness
describe_copy (const Follower *follower, guint index)
{
  const SwoopCompiledActor *compiled = follower->compiled;
  const SwoopCompiledCopy *copy = swoop_compiled_copy (compiled, index);

  return (Likeness){
    .leader_copy = swoop_link_choose_copy (follower->link, index, compiled->copies->len,
                                           follower->linker->compiled[follower->link.actor]->copies->len),
    .parent_copy = index / swoop_actor_count_copies (compiled->source),
    .mirrored = copy->mirrored != FALSE,
    .start = copy->start - compiled->start,
    .offset =
        compiled->source->follow.bounded ? swoop_compiled_first_point (compiled, index) : swoop_vec (0, 0),
  };
}

/* @left more are to be fitted after it. */
static gboolean
fit_copy (const Follower *follower, const Likeness *likeness, guint left, GError **error)
{
  SwoopCompiledActor *compiled = follower->compiled;
  const SwoopCompiledParent *parent = &compiled->detail.rules.parent;
  g_autoptr (SwoopInfluences) influences = swoop_influences_new (follower->linker, compiled->source);
  SwoopFollowing following = {
    .actor = compiled->source,
    .leader = follower->leader,
    .leader_copy = likeness->leader_copy,
    .parent_copy = likeness->parent_copy,
    .influences = influences,
    .start = likeness->start,
    .mirrored = likeness->mirrored != 0,
    .offset = likeness->offset,
    .zoom = find_zoom (compiled),
    .tolerance = follower->tolerance,
    .budget = follower->budget,
  };
  guint first = compiled->curves->len;
  SwoopRepetition repetition;
  gint64 pieces = 0;

  if (!swoop_influences_add_position (influences, (guint) follower->link.actor, likeness->leader_copy,
                                      error) ||
      (parent->link.is_set &&
       !swoop_influences_add_space (influences, parent, likeness->parent_copy, error)) ||
      !swoop_influences_find_repetition (influences, &repetition, error))
    return FALSE;
  if (first == follower->own_curves)
    follower->budget->allowance =
        MIN (SWOOP_PIECES_PER_ENTRY + PIECES_PER_PIECE_READ * swoop_influences_count_pieces (influences),
             SWOOP_MAX_PIECES);
  swoop_fit_following (&following, repetition, compiled);
  for (guint i = first; i < compiled->curves->len; i++)
    pieces += ((const SwoopCurve *) g_ptr_array_index (compiled->curves, i))->pieces->len;
  if (!swoop_budget_expect (follower->budget, pieces * left))
    return swoop_fail (
        error, SWOOP_ERROR_LIMIT,
        _ ("“%s” takes more than the limit of %d pieces to follow its leader. Give it fewer copies "
           "or a shorter lag, or a parent with a delay instead."),
        compiled->name, SWOOP_RESERVE_PIECES);
  for (guint i = first; i < compiled->curves->len; i++)
    if (!swoop_curve_accept (g_ptr_array_index (compiled->curves, i), compiled->name, error))
      return FALSE;
  return TRUE;
}

/* Returns how many copies are their own models. */
static guint
find_models (const Follower *follower, Place *places)
{
  g_autoptr (GHashTable) models =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < follower->compiled->copies->len; i++)
    {
      Likeness likeness = describe_copy (follower, i);
      g_autoptr (GBytes) key = g_bytes_new (&likeness, sizeof likeness);
      const Place *known = g_hash_table_lookup (models, key);

      places[i].model = known ? known->model : i;
      if (known == NULL)
        g_hash_table_insert (models, g_steal_pointer (&key), &places[i]);
    }
  return g_hash_table_size (models);
}

/* @places receives one for each copy. */
static gboolean
fit_copies (const Follower *follower, Place *places, GError **error)
{
  SwoopCompiledActor *compiled = follower->compiled;
  guint left = find_models (follower, places);

  for (guint i = 0; i < compiled->copies->len; i++)
    {
      Likeness likeness = describe_copy (follower, i);

      if (places[i].model != i)
        {
          places[i] = places[places[i].model];
          continue;
        }
      places[i].first = compiled->curves->len;
      if (!fit_copy (follower, &likeness, --left, error))
        return FALSE;
      places[i].count = compiled->curves->len - places[i].first;
      swoop_trail_leader (compiled, i, g_ptr_array_index (compiled->curves, places[i].first));
    }
  return TRUE;
}

/* The clips that following chooses take the place of those that it had for standing still. */
static void
add_to_copy (const SwoopCompiledActor *compiled, SwoopCopyCurves *played, Place place)
{
  SwoopCopyCurves own = *played;

  played->count = 0;
  for (guint i = 0; i < own.count; i++)
    {
      const SwoopCurve *curve = g_ptr_array_index (compiled->curves, own.indices[i]);

      if (curve->channel < SWOOP_CHANNEL_CLIP || !swoop_follower_walks (compiled))
        swoop_copy_curves_add (played, own.indices[i]);
    }
  for (guint i = 0; i < place.count; i++)
    swoop_copy_curves_add (played, place.first + i);
}

/* A move reads only its wiggles at the actor's own time, so it takes the position as one, @phase later. */
static SwoopCurve *
copy_as_wiggle (const SwoopCurve *position, double phase, SwoopBudget *budget)
{
  SwoopCurve *wiggle = swoop_curve_new (SWOOP_CHANNEL_WIGGLE, budget);

  swoop_curve_add_constant (wiggle, phase, swoop_curve_piece (position, 0)->c[0]);
  for (guint i = 0; i < position->pieces->len; i++)
    swoop_pieces_append (wiggle, *swoop_curve_piece (position, i),
                         phase + swoop_curve_break (position, i + 1));
  wiggle->repeat_from = phase + position->repeat_from;
  return wiggle;
}

static gboolean
add_to_move (const Follower *follower, const Place *places, SwoopCompiledActor *body, GError **error)
{
  for (guint i = 0; i < body->copies->len; i++)
    {
      SwoopCompiledCopy *copy = swoop_compiled_copy (body, i);
      const SwoopCurve *position = g_ptr_array_index (follower->compiled->curves, places[i].first);

      if (i == 0 || places[i].first != places[i - 1].first || copy->phase != copy[-1].phase)
        {
          SwoopCurve *wiggle = copy_as_wiggle (position, copy->phase, follower->budget);

          g_ptr_array_add (body->curves, wiggle);
          if (!swoop_curve_accept (wiggle, follower->compiled->name, error))
            return FALSE;
        }
      swoop_copy_curves_add (&copy->curves, body->curves->len - 1);
    }
  return TRUE;
}

static gboolean
keeps_one_parent (const SwoopCompiledActor *compiled)
{
  for (guint i = 0; i < swoop_list_length (compiled->detail.moves); i++)
    if (swoop_detail_move (&compiled->detail, i)->body->source->parent.actor_id !=
        compiled->source->parent.actor_id)
      return FALSE;
  return TRUE;
}

gboolean
swoop_compile_follow (SwoopLinker *linker, guint index, SwoopCompiledActor *compiled, SwoopBudget *budget,
                      GError **error)
{
  SwoopLink link = swoop_linker_make_link (linker, compiled->source, compiled->source->follow.actor_id);
  Follower follower = {
    linker, compiled, link, NULL, swoop_linker_get_tolerance (linker, index), budget, compiled->curves->len
  };
  g_autofree Place *places = g_new0 (Place, compiled->copies->len);
  g_autoptr (SwoopLeader) leader = NULL;

  if (linker->compiled[link.actor] == NULL)
    return swoop_fail (error, SWOOP_ERROR_INVALID, _ ("“%s” depends on “%s”, which cannot be played"),
                       compiled->name, swoop_scene_actor (linker->scene, (guint) link.actor)->info.name);
  if (!keeps_one_parent (compiled))
    return swoop_fail (error, SWOOP_ERROR_INVALID,
                       _ ("“%s” follows a leader, so all its moves must have the same parent"),
                       compiled->name);
  follower.leader = leader = swoop_leader_new (linker, index, compiled, link);
  if (!fit_copies (&follower, places, error))
    return FALSE;
  for (guint i = 0; i < compiled->copies->len; i++)
    add_to_copy (compiled, &swoop_compiled_copy (compiled, i)->curves, places[i]);
  compiled->first = swoop_compiled_first_point (compiled, 0);
  for (guint i = 0; i < swoop_list_length (compiled->detail.moves); i++)
    if (!add_to_move (&follower, places, swoop_detail_move (&compiled->detail, i)->body, error))
      return FALSE;
  return TRUE;
}
