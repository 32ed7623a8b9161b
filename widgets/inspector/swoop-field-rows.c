#include "widgets/inspector/swoop-field-rows.h"

#include "widgets/inspector/swoop-sections.h"

static const SwoopFieldTable *const owner_tables[SWOOP_N_OWNERS] = {
  [SWOOP_OF_STAGE] = &swoop_stage_fields,       [SWOOP_OF_BACKDROP] = &swoop_backdrop_fields,
  [SWOOP_OF_PATH] = &swoop_path_fields,         [SWOOP_OF_NODE] = &swoop_node_fields,
  [SWOOP_OF_ACTOR] = &swoop_actor_fields,       [SWOOP_OF_TRACK_KEY] = &swoop_track_key_fields,
  [SWOOP_OF_KEY] = &swoop_key_fields,           [SWOOP_OF_EVENT] = &swoop_event_fields,
  [SWOOP_OF_CLIP] = &swoop_clip_fields,         [SWOOP_OF_GROUP] = &swoop_group_fields,
  [SWOOP_OF_INSTANCE] = &swoop_instance_fields, [SWOOP_OF_MARKER] = &swoop_marker_fields,
};

/* How each type of field that can have a row to itself is shown. A pair has a row for each half. */
typedef struct
{
  const SwoopControl *control;
  char member_type;
} Showing;

static const Showing showings[SWOOP_N_FIELD_TYPES] = {
  [SWOOP_FIELD_NUMBER] = { &swoop_number_control, 'd' },
  [SWOOP_FIELD_PLACE] = { &swoop_number_control, 'd' },
  [SWOOP_FIELD_COUNT] = { &swoop_number_control, 'i' },
  [SWOOP_FIELD_SWITCH] = { &swoop_switch_control, 'i' },
  [SWOOP_FIELD_CHOICE] = { &swoop_choice_control, 'i' },
  [SWOOP_FIELD_TEXT] = { &swoop_text_control, 's' },
  [SWOOP_FIELD_NAME] = { &swoop_text_control, 's' },
  [SWOOP_FIELD_COLOR] = { &swoop_color_control, 's' },
  [SWOOP_FIELD_DATA] = { &swoop_data_control, 's' },
};

/* Gives @row the labelled field that holds its member, in the record that is @start bytes into its owner. */
static void
find_field (SwoopFormRow *row, const SwoopFieldTable *table, gsize start)
{
  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    {
      gsize offset = start + field->offset;

      if (row->member.offset < offset || row->member.offset >= offset + swoop_field_get_size (field))
        continue;
      if (field->type == SWOOP_FIELD_RECORD)
        find_field (row, swoop_field_get_table (field), offset);
      else if (field->label != NULL)
        {
          g_assert (row->field == NULL); /* fields that share a member are for SWOOP_OTHER_FIELDS */
          row->field = field;
          row->record_offset = start;
        }
    }
}

/* How far into a record of @table the nested record of @wanted is, or -1. */
static gssize
find_record (const SwoopFieldTable *table, const SwoopFieldTable *wanted)
{
  if (table == wanted)
    return 0;
  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    {
      gssize offset =
          field->type == SWOOP_FIELD_RECORD ? find_record (swoop_field_get_table (field), wanted) : -1;

      if (offset >= 0)
        return (gssize) field->offset + offset;
    }
  return -1;
}

static void
fill_in_number (SwoopFormRow *row, const SwoopField *field)
{
  if (row->unit == NULL)
    row->unit = field->unit;
  if (row->step == 0)
    row->step = field->step;
  if (row->min == row->max)
    {
      row->min = field->zero_too ? 0 : field->min;
      row->max = field->max;
    }
}

/* The row's own label names the half, and the field's names the line. */
static void
fill_in_half (SwoopFormRow *row, const SwoopField *pair)
{
  row->control = &swoop_number_control;
  fill_in_number (row, pair);
  if (row->beside)
    return;
  row->line = pair->label;
  if (row->tip == NULL)
    row->tip = pair->tip;
}

static void
fill_in (SwoopFormRow *row)
{
  const SwoopField *field = row->field;

  if (field->type == SWOOP_FIELD_PAIR)
    {
      fill_in_half (row, field);
      return;
    }
  if (row->control == NULL)
    row->control = showings[field->type].control;
  if (row->label == NULL)
    row->label = field->label;
  if (row->tip == NULL)
    row->tip = field->tip;
  if (row->blank == NULL)
    row->blank = field->blank;
  if (row->choices == NULL)
    row->choices = field->choice_labels;
  fill_in_number (row, field);
  /* An entry gives NULL for no text only if it has something to say then. */
  if (row->control == &swoop_text_control && field->type == SWOOP_FIELD_TEXT && row->blank == NULL)
    row->blank = N_ ("None");
  if (row->control == &swoop_data_control && row->set == NULL)
    row->set = swoop_set_data_row;
}

static gboolean
has_row (SwoopMember member, const SwoopSection *const *sections, guint count)
{
  for (guint i = 0; i < count; i++)
    for (const SwoopFormRow *row = sections[i]->rows; row->name != NULL; row++)
      if (row->others == NULL && row->member.owner == member.owner && row->member.offset == member.offset)
        return TRUE;
  return FALSE;
}

const char *
swoop_make_row_name (const char *prefix, const char *key)
{
  g_autofree char *name = g_strconcat (prefix, "-", key, NULL);

  return g_intern_string (g_strdelimit (name, "_", '-'));
}

static void
add_other_rows (GArray *completed, const SwoopFormRow *pattern, const SwoopSection *const *sections,
                guint count)
{
  const SwoopFieldTable *table = pattern->others;
  gssize start = find_record (owner_tables[pattern->member.owner], table);

  g_assert (start >= 0);
  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    {
      SwoopFormRow row = *pattern;

      row.member.offset = start + field->offset;
      row.member.type = showings[field->type].member_type;
      if (field->label == NULL || field->on_request || showings[field->type].control == NULL ||
          has_row (row.member, sections, count))
        continue;
      row.name = swoop_make_row_name (pattern->name, field->key);
      row.field = field;
      row.record_offset = start;
      fill_in (&row);
      g_array_append_val (completed, row);
    }
}

static void
add_row (GArray *completed, SwoopFormRow row)
{
  if (row.member.owner != SWOOP_OF_NOTHING)
    find_field (&row, owner_tables[row.member.owner], 0);
  if (row.member.owner == SWOOP_OF_ACTOR && row.field == NULL)
    find_field (&row, &swoop_move_fields, 0);
  if (row.field != NULL)
    fill_in (&row);
  g_assert (row.control != NULL);
  g_array_append_val (completed, row);
}

SwoopFormRow *
swoop_complete_rows (const SwoopFormRow *rows, const SwoopSection *const *sections, guint count)
{
  GArray *completed = g_array_new (TRUE, FALSE, sizeof (SwoopFormRow));

  for (const SwoopFormRow *row = rows; row->name != NULL; row++)
    if (row->others != NULL)
      add_other_rows (completed, row, sections, count);
    else if (row->add_rows != NULL)
      row->add_rows (completed);
    else
      add_row (completed, *row);
  return (SwoopFormRow *) g_array_free (completed, FALSE);
}
