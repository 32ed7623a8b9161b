#include "exact-cast.h"
#include "exact-follow.h"

struct ExactScene
{
  guint count;
  ExactMember *members;
};

static const ExactMember *
find_member (const ExactScene *scene, json_t *reference)
{
  json_t *name = json_is_object (reference) ? json_object_get (reference, "actor") : reference;

  for (guint i = 0; i < scene->count; i++)
    if (json_equal (json_object_get (scene->members[i].object, "name"), name))
      return &scene->members[i];
  return NULL;
}

static void
add_move (ExactMember *member, json_t *project, json_t *source, double start)
{
  static const char *const inherited[] = { "speed", "orient", "acceleration", "cornering", "aim", "parent" };
  ExactMove move = { json_copy (source), .start = start };
  double intro, cycle;

  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    if (json_object_get (source, inherited[i]) == NULL &&
        json_object_get (member->object, inherited[i]) != NULL)
      json_object_set (move.object, inherited[i], json_object_get (member->object, inherited[i]));
  json_object_del (move.object, "start");
  json_object_del (move.object, "moves");
  move.trip = exact_actor_new (project, move.object);
  move.laps = exact_order_new (project, move.object);
  move.length = exact_order_duration (move.laps);
  if (exact_actor_cycle (move.trip, &intro, &cycle) && json_object_get (source, "times") == NULL)
    move.length = INFINITY;
  g_array_append_val (member->moves, move);
}

static void
clear_move (gpointer data)
{
  ExactMove *move = data;

  exact_actor_free (move->trip);
  exact_order_free (move->laps);
  json_decref (move->object);
}

static void
read_member (ExactMember *member, json_t *project)
{
  json_t *moves = json_object_get (member->object, "moves");

  member->parent = find_member (member->scene, json_object_get (member->object, "parent"));
  member->joins = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  member->followers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) exact_follower_free);
  member->moves = g_array_new (FALSE, FALSE, sizeof (ExactMove));
  g_array_set_clear_func (member->moves, clear_move);
  add_move (member, project, member->object, 0);
  for (size_t i = 0; i < json_array_size (moves); i++)
    {
      const ExactMove *last = exact_move (member, member->moves->len - 1);

      if (isfinite (last->length) && !json_is_true (json_object_get (json_array_get (moves, i), "on_call")))
        add_move (member, project, json_array_get (moves, i), last->start + last->length);
    }
}

ExactScene *
exact_scene_new (json_t *project)
{
  json_t *actors = json_object_get (project, "actors");
  ExactScene *scene = g_new (ExactScene, 1);

  scene->count = (guint) json_array_size (actors);
  scene->members = g_new (ExactMember, scene->count);
  for (guint i = 0; i < scene->count; i++)
    scene->members[i] = (ExactMember){ scene, json_array_get (actors, i) };
  for (guint i = 0; i < scene->count; i++)
    read_member (&scene->members[i], project);
  return scene;
}

void
exact_scene_free (ExactScene *scene)
{
  for (guint i = 0; i < scene->count; i++)
    {
      g_array_unref (scene->members[i].moves);
      g_hash_table_unref (scene->members[i].joins);
      g_hash_table_unref (scene->members[i].followers);
    }
  g_free (scene->members);
  g_free (scene);
}

const ExactMember *
exact_scene_member (const ExactScene *scene, guint index)
{
  return &scene->members[index];
}

static json_t *
get_copies (const ExactMember *member)
{
  return json_object_get (member->object, "copies");
}

static guint
count_originals (const ExactMember *member)
{
  return (guint) exact_number (get_copies (member), "count", exact_number (member->object, "copies", 1));
}

static guint
count_own (const ExactMember *member)
{
  return count_originals (member) * (json_object_get (get_copies (member), "mirror") ? 2 : 1);
}

static guint
count_all (const ExactMember *member)
{
  return member ? count_own (member) * count_all (member->parent) : 1;
}

guint
exact_scene_count_copies (const ExactScene *scene, guint actor)
{
  return count_all (&scene->members[actor]);
}

guint
exact_copy_own_number (ExactCopy copy)
{
  return copy.number % count_own (copy.member);
}

gboolean
exact_copy_is_twin (ExactCopy copy)
{
  return exact_copy_own_number (copy) >= count_originals (copy.member);
}

static ExactCopy
get_parent (ExactCopy copy)
{
  return (ExactCopy){ copy.member->parent, copy.number / count_own (copy.member) };
}

/* The first copy of @member that is, or is under, a copy that @holder is or is under too. */
static guint
match_copy (ExactCopy holder, const ExactMember *member)
{
  if (member == NULL)
    return 0;
  for (ExactCopy above = holder; above.member != NULL; above = get_parent (above))
    if (above.member == member)
      return above.number;
  return match_copy (holder, member->parent) * count_own (member);
}

ExactCopy
exact_copy_find (ExactCopy holder, json_t *reference)
{
  const ExactMember *member = find_member (holder.member->scene, reference);

  return (ExactCopy){ member, match_copy (holder, member) };
}

ExactPoint
exact_copy_place (ExactCopy copy, ExactPoint point)
{
  json_t *copies = get_copies (copy.member), *offset = json_object_get (copies, "offset");

  point +=
      (copy.number % count_originals (copy.member)) *
      (json_number_value (json_array_get (offset, 0)) + I * json_number_value (json_array_get (offset, 1)));
  return exact_copy_is_twin (copy) ? 2 * exact_number (copies, "mirror", 0) - conj (point) : point;
}

static double
get_start (ExactCopy copy)
{
  if (copy.member == NULL)
    return 0;
  return get_start (get_parent (copy)) + exact_number (copy.member->object, "start", 0) +
         (copy.number % count_originals (copy.member)) *
             exact_number (get_copies (copy.member), "interval", 0);
}

double
exact_copy_time (ExactCopy copy, double scene_time)
{
  json_t *holds = json_object_get (copy.member->object, "holds");
  double played = scene_time - get_start ((ExactCopy){ copy.member, 0 }), lost = 0;

  for (size_t i = 0; i < json_array_size (holds); i++)
    {
      double since = played - exact_number (json_array_get (holds, i), "time", 0);

      if (since >= 0)
        lost += fmin (since, exact_number (json_array_get (holds, i), "duration", 0));
    }
  return scene_time - lost - get_start (copy);
}

double
exact_copy_scene_time (ExactCopy copy, double time)
{
  json_t *holds = json_object_get (copy.member->object, "holds");
  double first = get_start ((ExactCopy){ copy.member, 0 }), scene_time = get_start (copy) + time;

  for (size_t i = 0; i < json_array_size (holds); i++)
    {
      double begin = first + exact_number (json_array_get (holds, i), "time", 0);

      if (scene_time > begin)
        scene_time = fmax (begin, scene_time + exact_number (json_array_get (holds, i), "duration", 0));
    }
  return scene_time;
}

/* When its last copy has played its order, through one cycle of an endless move. */
static double
find_finish (const ExactMember *member)
{
  const ExactMove *last = exact_move (member, member->moves->len - 1);
  double length = last->start + exact_order_duration (last->laps), finish = 0;

  for (guint copy = 0; copy < count_all (member); copy++)
    finish = fmax (finish, exact_copy_scene_time ((ExactCopy){ member, copy }, length));
  return finish;
}

/* One that stands has a trip only if it has a track with no period of its own. */
static gboolean
has_end (const ExactMember *member)
{
  const char *name;
  json_t *track;

  if (isinf (exact_move (member, member->moves->len - 1)->length))
    return FALSE;
  json_object_foreach (json_object_get (member->object, "tracks"), name,
                       track) if (json_object_get (track, "repeat") == NULL) return TRUE;
  return member->moves->len > 1 || json_object_get (member->object, "path") != NULL;
}

/* When the last of the actors above it to stop has done so, as it sees them through their delays; or 0. Each
 * counts with the parent of its last move. */
static double
find_carried_end (const ExactMember *member)
{
  double delay = 0, end = 0;

  for (;;)
    {
      json_t *field = json_object_get (exact_move (member, member->moves->len - 1)->object, "parent");

      member = find_member (member->scene, field);
      if (member == NULL)
        return end;
      delay += exact_number (field, "delay", 0);
      if (has_end (member) && find_finish (member) > 0)
        end = fmax (end, find_finish (member) + delay);
    }
}

double
exact_scene_duration (const ExactScene *scene)
{
  double duration = 0;

  for (guint i = 0; i < scene->count; i++)
    duration =
        fmax (duration, fmax (find_finish (&scene->members[i]), find_carried_end (&scene->members[i])));
  return duration;
}
