#include "model/scene/swoop-expansion.h"

#include "model/base/swoop-number.h"
#include "model/scene/swoop-colors.h"
#include "model/scene/swoop-displacement.h"
#include "model/scene/swoop-first-start.h"
#include "model/scene/swoop-hold-repeats.h"
#include "model/scene/swoop-moves.h"
#include "model/scene/swoop-references.h"
#include "model/scene/swoop-scene-tree.h"

/* One item that an instance makes, with what it was made from. */
typedef struct Repeat
{
  gint64 key; /* the ids of its scope and its source, which stay the same from edit to edit */
  guint32 id;
  SwoopRepeatOrigin origin;
  SwoopItemKind source_kind;
  SwoopItemInfo *source;
  const char *prefix;
  SwoopDisplacement whole;        /* its scope's */
  SwoopDisplacement displacement; /* the part of that which no parent or leader gives it */
  gboolean is_followed;           /* whether it is a path that has taken an actor's displacement */
  struct Repeat *own_path;        /* of an actor whose path is displaced otherwise for another, or NULL */
  const SwoopItemInfo *item;      /* lent by the expanded scene */
} Repeat;

/* One playing of an instance. An instance in the source of others has a scope within each of theirs. */
typedef struct Scope
{
  const struct Scope *outer;  /* or NULL */
  guint32 instance_id;        /* the outermost */
  const SwoopItemInfo *group; /* that stands for it */
  const char *color;          /* of all its repeats, or NULL to keep their sources' */
  SwoopDisplacement displacement;
  const GArray *holds;   /* with the outer scopes', in the scene's time */
  SwoopDisplacement own; /* without the outer scopes' */
} Scope;

typedef struct
{
  SwoopExpansion *expansion;
  const SwoopExpansion *old;
  const SwoopSceneTree *tree;
  GArray *wanted, *found; /* scratch space for references */
} Expander;

static void
free_repeat (gpointer data)
{
  Repeat *repeat = data;

  swoop_item_classes[repeat->source_kind]->unref (repeat->source);
  g_free (repeat);
}

static gint64
make_key (const Scope *scope, guint32 source_id)
{
  return (gint64) ((guint64) scope->group->id << 32 | source_id);
}

static Repeat *
find_by_key (const SwoopExpansion *expansion, gint64 key)
{
  return expansion && expansion->by_key ? g_hash_table_lookup (expansion->by_key, &key) : NULL;
}

static Repeat *
find_repeat (const SwoopExpansion *expansion, const Scope *scope, guint32 source_id)
{
  return find_by_key (expansion, make_key (scope, source_id));
}

/* Older GLibs hash only the low half, which is the same for every repeat of one source. */
static guint
hash_key (gconstpointer key)
{
  guint64 bits = *(const guint64 *) key;

  return (guint) (bits >> 32) * 65599 + (guint) bits;
}

/* Gives it an id, so that others can refer to it before its item is made. */
static Repeat *
plan_repeat (const Expander *expander, const Scope *scope, const SwoopTreeRow *row, gint64 key)
{
  const Repeat *old = find_by_key (expander->old, key);
  Repeat *repeat = g_new (Repeat, 1);

  *repeat = (Repeat){
    .key = key,
    .id = old ? old->id : swoop_new_id (),
    .origin = { scope->instance_id, row->item->id },
    .source_kind = row->kind,
    .source = swoop_item_ref (row->item),
    .prefix = scope->group->name,
    .whole = scope->displacement,
  };
  if (row->kind != SWOOP_ITEM_ACTOR)
    repeat->whole.delay = 0;
  repeat->displacement = repeat->whole;
  g_hash_table_insert (expander->expansion->by_key, &repeat->key, repeat);
  return repeat;
}

static const SwoopTreeRow *
find_row (const Expander *expander, guint32 id)
{
  int row = swoop_scene_tree_find (expander->tree, id);

  return row < 0 ? NULL : &expander->tree->rows[row];
}

/* What @scope does that is not also done to the nearest repeat of the actor with @id, which may be 0. */
static SwoopDisplacement
find_remainder (const Expander *expander, const Scope *scope, guint32 id)
{
  SwoopDisplacement whole = scope->displacement, remainder = { 0 };

  for (const Scope *outer = scope; id != 0 && outer != NULL; outer = outer->outer)
    {
      if (find_repeat (expander->expansion, outer, id) != NULL)
        return remainder;
      remainder = swoop_displacement_compose (outer->own, remainder);
    }
  return whole;
}

/* A follower's position is an offset from its leader, which turns with the mirror but has been moved already.
 */
static SwoopDisplacement
displace_follower (const Expander *expander, const Scope *scope, guint32 leader_id)
{
  SwoopDisplacement displacement = scope->displacement;
  SwoopDisplacement remainder = find_remainder (expander, scope, leader_id);
  SwoopDisplacement reflection = { .mirrored = displacement.mirrored != remainder.mirrored };

  displacement.offset = swoop_displace_point (reflection, remainder.offset);
  return displacement;
}

/* A template is placed, timed and reflected by its emitter. A move may have a space of its own, but its start
 * is counted as its owner's is. */
static SwoopDisplacement
choose_displacement (const Expander *expander, const Scope *scope, const SwoopActor *actor)
{
  const SwoopTreeRow *row = find_row (expander, actor->owner_id);
  const SwoopActor *owner = row ? (const SwoopActor *) row->item : actor;
  SwoopDisplacement displacement;

  if (actor->is_template)
    return (SwoopDisplacement){ 0 };
  if (actor->parent.actor_id != 0)
    displacement = find_remainder (expander, scope, actor->parent.actor_id);
  else
    displacement = displace_follower (expander, scope, owner->follow.actor_id);
  displacement.delay = find_remainder (expander, scope, owner->parent.actor_id).delay;
  return displacement;
}

/* It is named after the actor, as in "Again/Turret/ring". */
static Repeat *
plan_own_path (const Expander *expander, const Scope *scope, const SwoopActor *actor)
{
  const SwoopTreeRow *owner = find_row (expander, actor->owner_id);
  Repeat *path =
      plan_repeat (expander, scope, find_row (expander, actor->path_id), make_key (scope, ~actor->info.id));
  g_autofree char *prefix = owner ? g_strjoin ("/", path->prefix, owner->item->name, actor->info.name, NULL)
                                  : g_strjoin ("/", path->prefix, actor->info.name, NULL);

  path->prefix = g_intern_string (prefix);
  return path;
}

/* Once all the repeats of its scope are planned. A path is displaced as its first actor is. */
static void
plan_displacement (const Expander *expander, const Scope *scope, const SwoopActor *actor)
{
  Repeat *repeat = find_repeat (expander->expansion, scope, actor->info.id);
  Repeat *path = find_repeat (expander->expansion, scope, actor->path_id);
  SwoopDisplacement of_path;

  repeat->displacement = choose_displacement (expander, scope, actor);
  if (path == NULL)
    return;
  of_path = repeat->displacement;
  of_path.delay = 0;
  if (path->is_followed && !swoop_displacement_equal (path->displacement, of_path))
    {
      path = plan_own_path (expander, scope, actor);
      repeat->own_path = path;
    }
  path->is_followed = TRUE;
  path->displacement = of_path;
}

/* A reference leads to the nearest repeat of its target, or else to the target itself. */
static guint32
redirect (const Expander *expander, const Scope *scope, const Repeat *holder, guint32 id)
{
  if (holder->own_path != NULL && id == holder->own_path->source->id)
    return holder->own_path->id;
  for (; scope != NULL; scope = scope->outer)
    {
      const Repeat *repeat = find_repeat (expander->expansion, scope, id);

      if (repeat != NULL)
        return repeat->id;
    }
  return id;
}

static guint32
choose_group (const Expander *expander, const Scope *scope, const SwoopItemInfo *source)
{
  const Repeat *group = find_repeat (expander->expansion, scope, source->group_id);

  return group ? group->id : scope->group->id;
}

/* The automatic colours go by index, so a repeat is given its source's. */
static const char *
choose_color (const Expander *expander, const Scope *scope, const SwoopTreeRow *row)
{
  const SwoopSceneTree *tree = expander->tree;

  if (scope->color != NULL)
    return scope->color;
  if (row->kind == SWOOP_ITEM_PATH)
    return g_intern_string (swoop_scene_get_path_color (tree->scene, row->index));
  if (row->kind == SWOOP_ITEM_ACTOR && swoop_scene_actor (tree->scene, row->index)->path_id == 0)
    return g_intern_string (swoop_scene_get_actor_color (tree->scene, row->index, -1));
  return row->item->color;
}

/* All but its group. */
static void
list_references (SwoopItemKind kind, const SwoopItemInfo *item, GArray *references)
{
  g_array_set_size (references, 0);
  swoop_item_list_references (kind, item, references);
  for (guint i = references->len; i-- > 0;)
    if (g_array_index (references, SwoopReference, i).id == &item->group_id)
      g_array_remove_index (references, i);
}

/* A repeat has its source's holds within its scope's. A template's time is its particle's. */
static GArray *
make_holds (const Scope *scope, const SwoopActor *source)
{
  double start = swoop_actor_scene_start (source) + scope->displacement.delay;
  g_autoptr (GArray) own = swoop_holds_dup_repeated (source->holds, start);
  GArray *holds = source->is_template ? g_array_ref (own) : swoop_holds_compose (scope->holds, own);

  for (guint i = 0; i < holds->len; i++)
    {
      SwoopHold *hold = swoop_hold (holds, i);

      hold->time = swoop_round (hold->time - start, 9);
      hold->duration = swoop_round (hold->duration, 9);
    }
  return holds;
}

static gboolean
has_right_holds (const Scope *scope, const SwoopActor *source, const SwoopActor *repeat)
{
  g_autoptr (GArray) wanted = NULL;

  if (scope->holds->len == 0 && source->holds->len == 0)
    return repeat->holds->len == 0;
  wanted = make_holds (scope, source);
  if (repeat->holds->len != wanted->len)
    return FALSE;
  for (guint i = 0; i < wanted->len; i++)
    if (swoop_hold (repeat->holds, i)->time != swoop_hold (wanted, i)->time ||
        swoop_hold (repeat->holds, i)->duration != swoop_hold (wanted, i)->duration)
      return FALSE;
  return TRUE;
}

static void
give_holds (const Scope *scope, const SwoopActor *source, SwoopActor *repeat)
{
  g_autoptr (GArray) holds = make_holds (scope, source);

  g_array_set_size (repeat->holds, 0);
  g_array_append_vals (repeat->holds, holds->data, holds->len);
}

static gboolean
can_reuse (const Expander *expander, const Scope *scope, const Repeat *old, const Repeat *repeat)
{
  if (old == NULL || old->source != repeat->source || old->prefix != repeat->prefix ||
      !swoop_displacement_equal (old->whole, repeat->whole) ||
      !swoop_displacement_equal (old->displacement, repeat->displacement) ||
      old->item->group_id != choose_group (expander, scope, repeat->source))
    return FALSE;
  if (repeat->source_kind == SWOOP_ITEM_ACTOR &&
      !has_right_holds (scope, (const SwoopActor *) repeat->source, (const SwoopActor *) old->item))
    return FALSE;
  list_references (repeat->source_kind, repeat->source, expander->wanted);
  list_references (repeat->source_kind, old->item, expander->found);
  for (guint i = 0; i < expander->wanted->len; i++)
    if (redirect (expander, scope, repeat, *g_array_index (expander->wanted, SwoopReference, i).id) !=
        *g_array_index (expander->found, SwoopReference, i).id)
      return FALSE;
  return TRUE;
}

static void
displace_actor (const Repeat *repeat, SwoopActor *actor)
{
  swoop_displace_actor (repeat->displacement, actor);
  if (actor->is_template)
    return;
  actor->parent_start =
      swoop_round (actor->parent_start + repeat->whole.delay - repeat->displacement.delay, 9);
  if (actor->follow.bounded)
    swoop_displace_bounds (repeat->whole, &actor->follow.bounds);
}

static SwoopItemInfo *
copy_displaced (const Expander *expander, const Scope *scope, const Repeat *repeat)
{
  SwoopItemInfo *item = swoop_item_copy (repeat->source_kind, repeat->source);

  list_references (repeat->source_kind, item, expander->found);
  for (guint i = 0; i < expander->found->len; i++)
    {
      guint32 *id = g_array_index (expander->found, SwoopReference, i).id;

      *id = redirect (expander, scope, repeat, *id);
    }
  if (repeat->source_kind == SWOOP_ITEM_PATH)
    swoop_displace_path (repeat->displacement, (SwoopPath *) item);
  else if (repeat->source_kind == SWOOP_ITEM_ACTOR)
    displace_actor (repeat, (SwoopActor *) item);
  if (repeat->source_kind == SWOOP_ITEM_ACTOR)
    give_holds (scope, (const SwoopActor *) repeat->source, (SwoopActor *) item);
  return item;
}

/* It has the data of the group that it repeats, unless it has its own. */
static SwoopItemInfo *
make_group_for (const Expander *expander, const SwoopInstance *instance)
{
  int source = swoop_scene_tree_find (expander->tree, instance->source_id);
  SwoopItemInfo *group = swoop_item_new (SWOOP_ITEM_GROUP, NULL);

  *group = instance->info;
  if (group->data == NULL && source >= 0 && expander->tree->rows[source].kind == SWOOP_ITEM_GROUP)
    group->data = expander->tree->rows[source].item->data;
  return group;
}

static SwoopItemInfo *
make_item (const Expander *expander, const Scope *scope, const Repeat *repeat, const char *color)
{
  g_autofree char *name = g_strconcat (repeat->prefix, "/", repeat->source->name, NULL);
  SwoopItemInfo *item = repeat->source_kind == SWOOP_ITEM_INSTANCE
                            ? make_group_for (expander, (const SwoopInstance *) repeat->source)
                            : copy_displaced (expander, scope, repeat);

  item->id = repeat->id;
  item->group_id = choose_group (expander, scope, repeat->source);
  if (repeat->source_kind != SWOOP_ITEM_ACTOR || !swoop_actor_is_move ((const SwoopActor *) item))
    item->name = g_intern_string (name);
  item->color = color;
  item->hidden = FALSE;
  item->locked = FALSE;
  return item;
}

/* Takes @item. */
static void
add_item (SwoopExpansion *expansion, Repeat *repeat, SwoopItemInfo *item)
{
  SwoopItemKind kind = repeat->source_kind == SWOOP_ITEM_INSTANCE ? SWOOP_ITEM_GROUP : repeat->source_kind;

  repeat->item = item;
  g_ptr_array_add (expansion->scene->lists[kind], item);
  g_ptr_array_add (expansion->repeats[kind], repeat);
}

static void
fulfil_repeat (const Expander *expander, const Scope *scope, const SwoopTreeRow *row, Repeat *repeat)
{
  const Repeat *old = find_by_key (expander->old, repeat->key);
  const char *color = choose_color (expander, scope, row);

  if (row->kind != SWOOP_ITEM_INSTANCE && can_reuse (expander, scope, old, repeat) &&
      old->item->color == color)
    add_item (expander->expansion, repeat, swoop_item_ref (old->item));
  else
    add_item (expander->expansion, repeat, make_item (expander, scope, repeat, color));
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const SwoopTreeRow *first = *(const SwoopTreeRow *const *) a, *second = *(const SwoopTreeRow *const *) b;

  if (first->kind != second->kind)
    return (int) first->kind - (int) second->kind;
  return (int) first->index - (int) second->index;
}

static void
add_source (const SwoopSceneTree *tree, guint32 id, GPtrArray *rows)
{
  int row = swoop_scene_tree_find (tree, id);

  if (row < 0)
    return;
  g_ptr_array_add (rows, &tree->rows[row]);
  if (tree->rows[row].kind == SWOOP_ITEM_ACTOR)
    add_source (tree, ((const SwoopActor *) tree->rows[row].item)->path_id, rows);
}

/* The rows of what a repeat of @source_id takes, in the scene's order: the actor and its moves or the group's
 * members, and the paths of those. A path may come more than once. */
static GPtrArray *
list_sources (const SwoopSceneTree *tree, guint32 source_id)
{
  int source = swoop_scene_tree_find (tree, source_id);
  GPtrArray *rows = g_ptr_array_new ();

  if (source < 0)
    return rows;
  for (guint i = (guint) source + (tree->rows[source].kind == SWOOP_ITEM_GROUP); i < tree->rows[source].end;
       i++)
    add_source (tree, tree->rows[i].item->id, rows);
  if (tree->rows[source].kind == SWOOP_ITEM_ACTOR)
    for (guint move = swoop_scene_count_moves (tree->scene, tree->rows[source].index); move > 0; move--)
      add_source (tree, swoop_scene_actor (tree->scene, tree->rows[source].index + move)->info.id, rows);
  g_ptr_array_sort (rows, compare_rows);
  return rows;
}

static void
plan_scope (const Expander *expander, const Scope *scope, const GPtrArray *sources)
{
  const SwoopTreeRow *const *rows = (const SwoopTreeRow *const *) sources->pdata;

  for (guint i = 0; i < sources->len; i++)
    if (i == 0 || rows[i] != rows[i - 1])
      plan_repeat (expander, scope, rows[i], make_key (scope, rows[i]->item->id));
  for (guint i = 0; i < sources->len; i++)
    if (rows[i]->kind == SWOOP_ITEM_ACTOR)
      plan_displacement (expander, scope, (const SwoopActor *) rows[i]->item);
}

/* Only an instance that is being repeated leaves its local holds out. */
static GArray *
make_scope_holds (const SwoopSceneTree *tree, const Scope *outer, const SwoopInstance *instance)
{
  double start = instance->holds->len > 0 ? swoop_find_first_start (tree->scene, tree, instance->info.id) : 0;
  g_autoptr (GArray) own = NULL;

  if (outer != NULL)
    {
      own = swoop_holds_dup_repeated (instance->holds, start + outer->displacement.delay);
      return swoop_holds_compose (outer->holds, own);
    }
  own = g_array_copy (instance->holds);
  for (guint i = 0; i < own->len; i++)
    swoop_hold (own, i)->time += start;
  return g_steal_pointer (&own);
}

/* @group stands for @instance, and @outer is NULL for one of the scene's own. */
static void
expand_instance (const Expander *expander, const Scope *outer, const SwoopInstance *instance,
                 const SwoopItemInfo *group)
{
  g_autoptr (GPtrArray) rows = list_sources (expander->tree, instance->source_id);
  g_autoptr (GArray) holds = make_scope_holds (expander->tree, outer, instance);
  Scope scope = { outer, instance->info.id, group, group->color, swoop_instance_get_displacement (instance),
                  holds };

  scope.own = scope.displacement;
  if (outer != NULL)
    {
      scope.instance_id = outer->instance_id;
      scope.displacement = swoop_displacement_compose (outer->displacement, scope.displacement);
    }
  plan_scope (expander, &scope, rows);
  for (guint i = 0; i < rows->len; i++)
    {
      const SwoopTreeRow *row = rows->pdata[i];
      Repeat *repeat = find_repeat (expander->expansion, &scope, row->item->id);

      if (repeat->item != NULL)
        continue;
      if (repeat->own_path != NULL)
        fulfil_repeat (expander, &scope, find_row (expander, repeat->own_path->source->id), repeat->own_path);
      fulfil_repeat (expander, &scope, row, repeat);
      if (row->kind == SWOOP_ITEM_INSTANCE)
        expand_instance (expander, &scope, (const SwoopInstance *) row->item, repeat->item);
    }
}

static void
expand_instances (SwoopExpansion *expansion, const SwoopScene *scene, const SwoopExpansion *old)
{
  g_autoptr (SwoopSceneTree) tree = swoop_scene_tree_new (scene);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (SwoopReference));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SwoopReference));
  Expander expander = { expansion, old, tree, wanted, found };

  for (guint i = 0; i < scene->instances->len; i++)
    {
      const SwoopInstance *instance = swoop_scene_instance (scene, i);
      Repeat *stand_in = g_new (Repeat, 1);

      *stand_in = (Repeat){ .origin = { instance->info.id, instance->info.id },
                            .source_kind = SWOOP_ITEM_INSTANCE,
                            .source = swoop_item_ref (&instance->info) };
      add_item (expansion, stand_in, make_group_for (&expander, instance));
      expand_instance (&expander, NULL, instance, stand_in->item);
    }
}

SwoopExpansion *
swoop_expansion_new (const SwoopScene *scene, const SwoopExpansion *old)
{
  SwoopExpansion *expansion = g_rc_box_new0 (SwoopExpansion);

  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    {
      expansion->own_counts[kind] = scene->lists[kind]->len;
      expansion->repeats[kind] = g_ptr_array_new_with_free_func (free_repeat);
    }
  if (scene->instances->len == 0)
    {
      expansion->scene = swoop_scene_ref (scene);
      return expansion;
    }
  expansion->scene = swoop_scene_copy (scene);
  expansion->by_key = g_hash_table_new (hash_key, g_int64_equal);
  g_ptr_array_set_size (expansion->scene->instances, 0);
  expand_instances (expansion, scene, old);
  return expansion;
}

SwoopExpansion *
swoop_expansion_ref (SwoopExpansion *expansion)
{
  return g_rc_box_acquire (expansion);
}

static void
clear_expansion (gpointer data)
{
  SwoopExpansion *expansion = data;

  g_clear_pointer (&expansion->by_key, g_hash_table_unref);
  for (SwoopItemKind kind = 0; kind < SWOOP_N_ITEM_KINDS; kind++)
    g_ptr_array_unref (expansion->repeats[kind]);
  swoop_scene_unref (expansion->scene);
}

void
swoop_expansion_unref (SwoopExpansion *expansion)
{
  g_rc_box_release_full (expansion, clear_expansion);
}

const SwoopRepeatOrigin *
swoop_expansion_get_origin (const SwoopExpansion *expansion, SwoopItemKind kind, guint index)
{
  const Repeat *repeat;

  if (index < expansion->own_counts[kind])
    return NULL;
  repeat = g_ptr_array_index (expansion->repeats[kind], index - expansion->own_counts[kind]);
  return &repeat->origin;
}

SwoopScene *
swoop_scene_expand (const SwoopScene *scene)
{
  g_autoptr (SwoopExpansion) expansion = swoop_expansion_new (scene, NULL);

  return swoop_scene_ref (expansion->scene);
}
