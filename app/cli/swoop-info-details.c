#include "app/cli/swoop-info-details.h"

#include "model/base/swoop-number.h"
#include "model/compiler/swoop-needs.h"
#include "model/text/swoop-json.h"

#include <glib/gi18n.h>

typedef enum
{
  PARENT,
  AIM,
  FOLLOW,
  TO,
  WITH,
  EMITS,
  N_RELATIONS
} Relation;

static const struct
{
  const char *member, *line;
  gboolean is_list;
} relations[N_RELATIONS] = {
  [PARENT] = { "parent", N_ ("Rides on %s") },    [AIM] = { "aim", N_ ("Aims at %s") },
  [FOLLOW] = { "follow", N_ ("Follows %s") },     [TO] = { "to", N_ ("Goes to %s"), TRUE },
  [WITH] = { "with", N_ ("Goes with %s"), TRUE }, [EMITS] = { "emits", N_ ("Fires %s"), TRUE },
};

char *
swoop_info_quote (const char *name)
{
  GString *text = g_string_new (NULL);

  swoop_json_append_string (text, name);
  return g_string_free (text, FALSE);
}

static void
add_name (GPtrArray *names, const SwoopCompiled *compiled, guint32 id)
{
  for (guint i = 0; id != 0 && i < compiled->actors->len; i++)
    {
      const SwoopCompiledActor *actor = g_ptr_array_index (compiled->actors, i);

      if (actor->source->info.id == id && !g_ptr_array_find (names, actor->name, NULL))
        g_ptr_array_add (names, (gpointer) actor->name);
    }
}

/* The names of those that an actor, or one move, has that relation to. */
static GPtrArray *
list_targets (const SwoopCompiled *compiled, const SwoopActor *actor, Relation relation)
{
  const guint32 own[N_RELATIONS] = {
    [PARENT] = actor->parent.actor_id, [AIM] = actor->aim.actor_id, [FOLLOW] = actor->follow.actor_id
  };
  GPtrArray *names = g_ptr_array_new ();

  add_name (names, compiled, own[relation]);
  for (guint i = 0; relation == TO && i < actor->keys->len; i++)
    add_name (names, compiled, swoop_actor_key (actor, i)->to_id);
  for (guint i = 0; relation == WITH && i < actor->keys->len; i++)
    add_name (names, compiled, swoop_actor_key (actor, i)->with_id);
  for (guint i = 0; relation == EMITS && i < actor->events->len; i++)
    add_name (names, compiled, swoop_actor_event (actor, i)->emit.actor_id);
  return names;
}

static void
append_names (GString *out, const GPtrArray *names)
{
  for (guint i = 0; i < names->len; i++)
    {
      g_string_append (out, i > 0 ? ", " : "");
      swoop_json_append_string (out, g_ptr_array_index (names, i));
    }
}

static void
put_relations (GString *out, const SwoopCompiled *compiled, const SwoopActor *actor)
{
  for (Relation relation = 0; relation < N_RELATIONS; relation++)
    {
      g_autoptr (GPtrArray) names = list_targets (compiled, actor, relation);
      gboolean is_list = relations[relation].is_list;

      if (names->len == 0)
        continue;
      swoop_json_put_raw (out, relations[relation].member, is_list ? "[" : "");
      append_names (out, names);
      g_string_append (out, is_list ? "]" : "");
    }
}

static void
put_moves (GString *out, const SwoopCompiled *compiled, const SwoopDetail *detail)
{
  swoop_json_put_raw (out, "moves", "[");
  for (guint i = 0; i < detail->moves->len; i++)
    {
      const SwoopCompiledActor *body = swoop_detail_move (detail, i)->body;

      swoop_json_new_line (out, 6);
      g_string_append_c (out, '{');
      swoop_json_put_string (out, "name", body->name);
      swoop_json_put_number (out, "duration", swoop_round (body->duration, 9));
      swoop_json_put_raw (out, "endless", body->repeats ? "true" : "false");
      swoop_json_put_raw (out, "on_call", swoop_detail_reaches_move (detail, i) ? "false" : "true");
      put_relations (out, compiled, body->source);
      g_string_append_c (out, '}');
    }
  g_string_append_c (out, ']');
}

void
swoop_info_put_details (GString *out, const SwoopCompiled *compiled, const SwoopCompiledActor *actor)
{
  if (actor->detail.live)
    swoop_json_put_raw (out, "live", "true");
  if (actor->detail.is_template)
    swoop_json_put_raw (out, "template", "true");
  put_relations (out, compiled, actor->source);
  if (swoop_list_length (actor->detail.moves) > 0)
    put_moves (out, compiled, &actor->detail);
}

static void
describe_relations (GString *out, const SwoopCompiled *compiled, const SwoopActor *actor, const char *indent)
{
  for (Relation relation = 0; relation < N_RELATIONS; relation++)
    {
      g_autoptr (GPtrArray) names = list_targets (compiled, actor, relation);
      g_autoptr (GString) text = g_string_new (NULL);

      if (names->len == 0)
        continue;
      append_names (text, names);
      g_string_append (out, indent);
      g_string_append_printf (out, _ (relations[relation].line), text->str);
      g_string_append_c (out, '\n');
    }
}

static void
describe_move (GString *out, const SwoopDetail *detail, guint index)
{
  const SwoopCompiledActor *body = swoop_detail_move (detail, index)->body;
  g_autofree char *name = swoop_info_quote (body->name);

  g_string_append (out, "  ");
  g_string_append_printf (out, _ ("Move %s: %s s"), name, swoop_number_rounded (body->duration, 3).text);
  if (body->repeats)
    g_string_append_printf (out, ", %s", C_ ("move", "endless"));
  if (!swoop_detail_reaches_move (detail, index))
    g_string_append_printf (out, ", %s", C_ ("move", "on call"));
  g_string_append_c (out, '\n');
}

void
swoop_info_describe_details (GString *out, const SwoopCompiled *compiled, const SwoopCompiledActor *actor)
{
  const SwoopDetail *detail = &actor->detail;

  if (detail->live)
    g_string_append_printf (out, "  %s\n", _ ("Live: the game gives its position"));
  if (detail->is_template)
    g_string_append_printf (out, "  %s\n", _ ("Template: it plays only as a particle"));
  if (swoop_list_length (detail->moves) == 0)
    describe_relations (out, compiled, actor->source, "  ");
  for (guint i = 0; i < swoop_list_length (detail->moves); i++)
    {
      describe_move (out, detail, i);
      describe_relations (out, compiled, swoop_detail_move (detail, i)->body->source, "    ");
    }
}
