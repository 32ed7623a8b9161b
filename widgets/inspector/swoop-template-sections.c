/* The sections for finding an actor's emitters, for being a template, and for being hit. */
#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-template-edits.h"
#include "model/scene/swoop-moves.h"

/* What searches the whole scene is offered only for one actor, which may be selected with its path. */
static gboolean
is_alone (const SwoopInspected *inspected)
{
  return inspected->selection->items->len <= 2;
}

/* The emitters that a row lists, as SwoopItems. */
typedef enum
{
  OWN,   /* of the actor and its moves */
  FIRERS /* of the actor, as their template */
} Listing;

static gboolean
is_listed (const SwoopInspected *inspected, const SwoopActor *holder, const SwoopCue *event, Listing listing)
{
  if (listing == FIRERS)
    return event->emit.actor_id == inspected->actor->info.id;
  return event->emit.actor_id != 0 && swoop_actor_get_owner_id (holder) == inspected->actor->info.id;
}

static GArray *
list_emitters (const SwoopInspected *inspected, Listing listing)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (SwoopItem));

  for (guint a = 0; a < inspected->scene->actors->len; a++)
    {
      const SwoopActor *holder = swoop_scene_actor (inspected->scene, a);

      for (guint i = 0; i < holder->events->len; i++)
        {
          SwoopItem item = swoop_item (SWOOP_ITEM_EVENT, holder->info.id, swoop_actor_event (holder, i)->id);

          if (is_listed (inspected, holder, swoop_actor_event (holder, i), listing))
            g_array_append_val (items, item);
        }
    }
  return items;
}

static void
name_emitters (const SwoopInspected *inspected, GPtrArray *texts, Listing listing)
{
  g_autoptr (GArray) items = list_emitters (inspected, listing);

  for (guint i = 0; i < items->len; i++)
    {
      const SwoopItem *item = &g_array_index (items, SwoopItem, i);
      const SwoopActor *holder = swoop_scene_find_actor (inspected->scene, item->owner);
      const char *name = swoop_actor_event (holder, (guint) swoop_actor_find_event (holder, item->id))->name;
      g_autofree char *text = g_strconcat (holder->info.name, " · ", name, NULL);

      g_ptr_array_add (texts, (gpointer) (holder == inspected->actor ? name : g_intern_string (text)));
    }
}

static void
name_own (const SwoopInspected *inspected, GPtrArray *texts)
{
  name_emitters (inspected, texts, OWN);
}

static void
name_firers (const SwoopInspected *inspected, GPtrArray *texts)
{
  name_emitters (inspected, texts, FIRERS);
}

static gboolean
has_listed (const SwoopInspected *inspected, Listing listing)
{
  g_autoptr (GArray) items = NULL;

  if (!is_alone (inspected))
    return FALSE;
  items = list_emitters (inspected, listing);
  return items->len > 0;
}

static gboolean
has_emitters (const SwoopInspected *inspected)
{
  return has_listed (inspected, OWN);
}

static gboolean
is_fired (const SwoopInspected *inspected)
{
  return has_listed (inspected, FIRERS);
}

static void
select_emitter (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (GArray) items = list_emitters (inspected, row->detail);

  if (value.number > 0)
    swoop_document_select_item (swoop_editor_get_document (inspected->editor),
                                g_array_index (items, SwoopItem, (guint) value.number - 1), FALSE);
}

static const char *const choose[] = { N_ ("Choose…"), NULL };

static const SwoopFormRow emitters_rows[] = {
  { &swoop_choice_control, "emitters", N_ ("Emitters"), .choices = choose,
    .data = &(const SwoopListFunc){ name_own }, .set = select_emitter, .detail = OWN, .single = TRUE,
    .tip = N_ ("Select one of the events that fire particles") },
  { NULL },
};

const SwoopSection swoop_emitters_section = { SWOOP_PAGE_ACTOR, NULL, has_emitters, emitters_rows,
                                              SWOOP_SCOPE_OWNERS };

static gboolean
is_template (const SwoopInspected *inspected)
{
  return inspected->actor->is_template;
}

/* Templates are appended, so one is soon found from the end. */
static gboolean
scene_has_templates (const SwoopInspected *inspected)
{
  for (guint i = inspected->scene->actors->len; i-- > 0;)
    if (swoop_scene_actor (inspected->scene, i)->is_template)
      return TRUE;
  return FALSE;
}

static gboolean
could_be_template (const SwoopInspected *inspected)
{
  const SwoopActor *active = swoop_editor_get_active_actor (inspected->editor);

  if (active != NULL && swoop_actor_is_move (active))
    return FALSE;
  return !is_template (inspected) && !swoop_actor_is_camera (inspected->actor) && is_alone (inspected) &&
         scene_has_templates (inspected);
}

static void
set_template (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  const SwoopItemInfo *info = &inspected->actor->info;
  const SwoopActor *emitter = swoop_find_emitter (draft, info->id);

  if (value.number != 0)
    swoop_make_template (draft, info->id);
  else if (emitter == NULL)
    swoop_member_set (row->member, draft, inspected, value);
  else
    swoop_editor_notice (inspected->editor, _ ("“%s” stays a template while “%s” fires it"), info->name,
                         swoop_scene_find_owner (draft, emitter)->info.name);
}

static const SwoopFormRow template_rows[] = {
  { .name = "template-on",
    .member = SWOOP_ACTOR_MEMBER (is_template),
    .set = set_template,
    .tip = N_ ("What one particle does. It is fired towards the right of its first point.") },
  { .name = "template-hit-radius", .member = SWOOP_ACTOR_MEMBER (hit_radius), .blank = N_ ("Harmless") },
  { &swoop_choice_control, "template-firers", N_ ("Fired by"), .choices = choose,
    .data = &(const SwoopListFunc){ name_firers }, .applies = is_fired, .set = select_emitter,
    .detail = FIRERS, .single = TRUE, .tip = N_ ("Select one of the events that fire particles") },
  { NULL },
};

const SwoopSection swoop_template_section = { SWOOP_PAGE_ACTOR, N_ ("Particle"), is_template, template_rows,
                                              SWOOP_SCOPE_OWNERS };

static const SwoopFormRow offer_rows[] = {
  { .name = "actor-template", .member = SWOOP_ACTOR_MEMBER (is_template), .set = set_template },
  { NULL },
};

const SwoopSection swoop_template_offer_section = { SWOOP_PAGE_ACTOR, NULL, could_be_template, offer_rows,
                                                    SWOOP_SCOPE_OWNERS };

/* A template and a live actor have the row in their own sections. */
static gboolean
could_be_hit (const SwoopInspected *inspected)
{
  return !is_template (inspected) && !inspected->actor->live &&
         (inspected->actor->hit_radius > 0 || could_be_template (inspected));
}

static const SwoopFormRow hit_rows[] = {
  { .name = "actor-hit-radius",
    .member = SWOOP_ACTOR_MEMBER (hit_radius),
    .blank = N_ ("None"),
    .tip = N_ ("Its size, for a game to test whether a shot has hit it") },
  { NULL },
};

const SwoopSection swoop_hit_section = { SWOOP_PAGE_ACTOR, NULL, could_be_hit, hit_rows, SWOOP_SCOPE_OWNERS };
