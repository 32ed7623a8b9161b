#include "widgets/inspector/swoop-relation-rows.h"

#include "widgets/commands/swoop-relation-commands.h"

SwoopRelation
swoop_inspected_relation (const SwoopInspected *inspected, SwoopRelationKind kind)
{
  return (SwoopRelation){ kind, inspected->actor->info.id, inspected->key ? inspected->key->id : 0 };
}

/* They are the same for every kind. */
static GPtrArray *
list_choices (const SwoopInspected *inspected)
{
  SwoopRelation relation = swoop_inspected_relation (inspected, SWOOP_RELATION_PARENT);

  return swoop_list_relation_choices (inspected->scene, &relation, 1);
}

static void
list_names (const SwoopInspected *inspected, GPtrArray *texts)
{
  g_autoptr (GPtrArray) choices = list_choices (inspected);

  for (guint i = 0; i < choices->len; i++)
    g_ptr_array_add (texts, (gpointer) ((const SwoopItemInfo *) g_ptr_array_index (choices, i))->name);
}

SwoopValue
swoop_get_target_row (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  g_autoptr (GPtrArray) choices = list_choices (inspected);
  int index = swoop_scene_index_of (
      choices,
      swoop_relation_get_target (inspected->scene, swoop_inspected_relation (inspected, row->detail)));

  if (index < 0)
    return (SwoopValue){ 0 };
  return (SwoopValue){ index + 1, ((const SwoopItemInfo *) g_ptr_array_index (choices, index))->name };
}

void
swoop_set_target_row (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value)
{
  const SwoopInspected *first = swoop_inspected_at (things, 0);
  g_autoptr (GPtrArray) choices = list_choices (first);
  g_autoptr (GArray) relations = g_array_new (FALSE, FALSE, sizeof (SwoopRelation));
  guint32 target_id = 0;

  if (value.number > choices->len) /* "Mixed" */
    return;
  if (value.number > 0)
    target_id = ((const SwoopItemInfo *) g_ptr_array_index (choices, (guint) value.number - 1))->id;
  for (guint i = 0; i < things->len; i++)
    {
      SwoopRelation relation = swoop_inspected_relation (swoop_inspected_at (things, i), row->detail);

      g_array_append_val (relations, relation);
    }
  swoop_relate_in_draft (first->editor, draft, relations, target_id);
}

const char *const swoop_no_target[] = { N_ ("None"), NULL };
const SwoopListFunc swoop_target_names = { list_names };
