/* The sections for a group and an instance. */
#include "widgets/inspector/swoop-sections.h"

#include "model/edits/swoop-source-space.h"
#include "model/keying/swoop-item-retime.h"
#include "model/keying/swoop-item-spans.h"

static SwoopItemSpan
get_span (const SwoopInspected *inspected, const SwoopScene *scene)
{
  g_autoptr (SwoopItemSpans) spans =
      swoop_item_spans_new (scene, swoop_editor_get_preview (inspected->editor));

  return swoop_item_spans_get (spans, inspected->item->id);
}

static gboolean
has_actors (const SwoopInspected *inspected)
{
  return !get_span (inspected, inspected->scene).empty;
}

static SwoopValue
get_start (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ get_span (inspected, inspected->scene).begin };
}

/* From where it is in the draft, since it may have moved with another of the things. */
static void
set_start (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (SwoopSelection) alone = swoop_selection_new ();

  swoop_selection_add (alone, swoop_inspected_item (inspected));
  swoop_move_items_in_time (draft, alone, value.number - get_span (inspected, draft).begin);
}

#define START_ROW(name) \
  { \
    &swoop_number_control, name, N_ ("Start"), SWOOP_SECONDS (-SWOOP_MAX_SECONDS), \
        .tip = N_ ("When its first actor starts. The rest move with it"), .applies = has_actors, \
        .get = get_start, .set = set_start \
  }

static const SwoopActionButton repeat_commands[] = {
  { "edit.repeat", N_ ("As It Is") },
  { "edit.repeat-mirrored", N_ ("Mirrored") },
  { NULL },
};

static const SwoopActionButton group_commands[] = {
  { "edit.solo", N_ ("Solo") },
  { "edit.ungroup", N_ ("Ungroup") },
  { NULL },
};

static const SwoopFormRow group_rows[] = {
  { .name = "group-name",
    .member = SWOOP_GROUP_MEMBER (info.name),
    .set_all = swoop_set_name_row,
    .tip = N_ ("The name by which a game finds it") },
  { .name = "group-color",
    .member = SWOOP_GROUP_MEMBER (info.color),
    .get = swoop_get_color_row,
    .beside = TRUE },
  START_ROW ("group-start"),
  { .name = "group", SWOOP_OTHER_FIELDS (SWOOP_OF_GROUP, swoop_group_fields) },
  { &swoop_commands_control, "group-repeats", N_ ("Repeat"), .data = repeat_commands,
    .tip = N_ ("Makes a linked repeat that starts at the playhead"), .applies = has_actors },
  { &swoop_wide_commands_control, "group-commands", .data = group_commands },
  { NULL },
};

const SwoopSection swoop_group_section = { SWOOP_PAGE_GROUP, NULL, NULL, group_rows, SWOOP_SCOPE_GROUPS };

static const SwoopInstance *
get_instance (const SwoopInspected *inspected)
{
  return (const SwoopInstance *) inspected->item;
}

static SwoopValue
get_source (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){
    .text = swoop_scene_find_info (inspected->scene, get_instance (inspected)->source_id)->name
  };
}

static void
set_mirrored (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopInstance *instance = swoop_inspected_touch (inspected, draft, SWOOP_OF_INSTANCE);

  if (instance->mirrored == (value.number != 0))
    return;
  instance->mirrored = value.number != 0;
  instance->mirror =
      instance->mirrored ? swoop_choose_mirror_axis (inspected->scene, instance->source_id) : 0;
}

static const SwoopActionButton instance_commands[] = {
  { "edit.select-source", N_ ("Select Source") },
  { "edit.make-independent", N_ ("Make Independent") },
  { NULL },
};

static const SwoopFormRow instance_rows[] = {
  { .name = "instance-name",
    .member = SWOOP_INSTANCE_MEMBER (info.name),
    .set_all = swoop_set_name_row,
    .tip = N_ ("The name by which a game finds it") },
  { .name = "instance-color",
    .member = SWOOP_INSTANCE_MEMBER (info.color),
    .get = swoop_get_color_row,
    .beside = TRUE },
  { &swoop_readout_control, "instance-source", N_ ("Repeats"), .get = get_source,
    .tip = N_ ("The group or actor that it repeats") },
  START_ROW ("instance-start"),
  { .name = "instance-delay", .member = SWOOP_INSTANCE_MEMBER (start) },
  { .name = "instance-x",
    .member = SWOOP_INSTANCE_MEMBER (offset.x),
    .line = N_ ("Offset"),
    .tip = N_ ("How far it is from what it repeats") },
  { .name = "instance-y", .member = SWOOP_INSTANCE_MEMBER (offset.y), .beside = TRUE },
  { &swoop_switch_control, "instance-mirrored", N_ ("Mirrored"), SWOOP_INSTANCE_MEMBER (mirrored),
    .set = set_mirrored, .tip = N_ ("Reflects it from left to right") },
  { .name = "instance", SWOOP_OTHER_FIELDS (SWOOP_OF_INSTANCE, swoop_instance_fields) },
  { &swoop_wide_commands_control, "instance-commands", .data = instance_commands },
  { NULL },
};

const SwoopSection swoop_instance_section = { SWOOP_PAGE_INSTANCE, NULL, NULL, instance_rows,
                                              SWOOP_SCOPE_INSTANCES };
