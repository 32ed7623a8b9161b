#include "model/project/swoop-fields-schema.h"

#include "model/base/swoop-limits.h"
#include "model/scene/swoop-field-tables.h"

/* A file nests them in their actor, which has no member for them. */
static const SwoopField moves_field = { SWOOP_MOVES_KEY, .type = SWOOP_FIELD_LIST, .max = SWOOP_MAX_MOVES,
                                        SWOOP_ENTRIES (swoop_move_fields),
                                        .about =
                                            "Its later moves, each of which begins as the one before ends" };

static json_t *
make_number (double number)
{
  return number == floor (number) ? json_integer ((json_int_t) number) : json_real (number);
}

static json_t *
describe_range (const char *type, double min, double max)
{
  return json_pack ("{ss so so}", "type", type, "minimum", make_number (min), "maximum", make_number (max));
}

/* These take over the schemas that they are given. */
static json_t *
either (json_t *one, json_t *other)
{
  return json_pack ("{s[oo]}", "anyOf", one, other);
}

static json_t *
define (json_t *definitions, const char *name, json_t *schema)
{
  json_object_set_new (definitions, name, schema);
  return json_pack ("{ss+}", "$ref", "#/$defs/", name);
}

static json_t *
allow_null (json_t *schema)
{
  json_t *type = json_object_get (schema, "type");

  if (type != NULL)
    json_object_set_new (schema, "type", json_pack ("[Os]", type, "null"));
  else if (json_object_get (schema, "enum") != NULL)
    json_array_append_new (json_object_get (schema, "enum"), json_null ());
  else if (json_object_get (schema, "anyOf") != NULL)
    json_array_append_new (json_object_get (schema, "anyOf"), json_pack ("{ss}", "type", "null"));
  else if (json_object_size (schema) > 0)
    return either (schema, json_pack ("{ss}", "type", "null"));
  return schema;
}

static json_t *
describe_number (const SwoopField *field, const char *type)
{
  json_t *range = describe_range (type, field->min, field->max);

  return field->zero_too ? either (json_pack ("{si}", "const", 0), range) : range;
}

static json_t *
describe_choices (const char *const *choices)
{
  json_t *names = json_array ();

  for (; *choices != NULL; choices++)
    json_array_append_new (names, json_string (*choices));
  return json_pack ("{so}", "enum", names);
}

static json_t *
describe_ease (void)
{
  json_t *names = json_array ();
  g_autoptr (json_t) across = describe_range ("number", 0, 1);
  g_autoptr (json_t) up = describe_range ("number", -SWOOP_MAX_EASE_REACH, SWOOP_MAX_EASE_REACH);

  for (SwoopEaseFamily family = 0; family < SWOOP_N_EASE_FAMILIES; family++)
    {
      SwoopEaseMode modes = family < SWOOP_EASE_SINE ? 1 : SWOOP_N_EASE_MODES;

      for (SwoopEaseMode mode = 0; mode < modes && family != SWOOP_EASE_BEZIER; mode++)
        json_array_append_new (names, json_string (swoop_ease_get_name (&(SwoopEase){ family, mode })));
    }
  return either (json_pack ("{so}", "enum", names),
                 json_pack ("{ss s[OOOO] si si}", "type", "array", "prefixItems", across, up, across, up,
                            "minItems", 4, "maxItems", 4));
}

static json_t *
describe_rectangle (const SwoopField *field)
{
  g_autoptr (json_t) corner = describe_range ("number", field->min, field->max);
  g_autoptr (json_t) side = describe_range ("number", 0, field->max);

  return json_pack ("{ss s[OOOO] si si}", "type", "array", "prefixItems", corner, corner, side, side,
                    "minItems", 4, "maxItems", 4);
}

static json_t *
describe_reference (const SwoopField *field)
{
  json_t *name = json_pack ("{ss}", "type", "string");

  if (!field->or_actor)
    return name;
  return either (name, json_pack ("{ss s[s] sb s{sO}}", "type", "object", "required", "actor",
                                  "additionalProperties", FALSE, "properties", "actor", name));
}

/* A value that is given, and so is not null. */
static json_t *
describe_value (const SwoopField *field, json_t *definitions)
{
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
      return describe_number (field, "number");
    case SWOOP_FIELD_PLACE:
      return either (describe_number (field, "number"), json_pack ("{ss}", "const", "end"));
    case SWOOP_FIELD_COUNT:
      return describe_number (field, "integer");
    case SWOOP_FIELD_SWITCH:
      return json_pack ("{ss}", "type", "boolean");
    case SWOOP_FIELD_CHOICE:
      return describe_choices (field->choices);
    case SWOOP_FIELD_FLAGS:
      return json_pack ("{ss so}", "type", "array", "items", describe_choices (field->choices));
    case SWOOP_FIELD_REFERENCE:
      return describe_reference (field);
    case SWOOP_FIELD_TEXT:
      return json_pack ("{ss}", "type", "string");
    case SWOOP_FIELD_NAME:
      return json_pack ("{ss si si}", "type", "string", "minLength", 1, "maxLength", SWOOP_MAX_NAME_LENGTH);
    case SWOOP_FIELD_COLOR:
      return json_pack ("{ss ss}", "type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    case SWOOP_FIELD_FILE:
      return json_pack ("{ss so*}", "type", "string", "minLength", field->required ? json_integer (1) : NULL);
    case SWOOP_FIELD_DATA:
      return json_object ();
    case SWOOP_FIELD_PAIR:
      return json_pack ("{ss so si si}", "type", "array", "items", describe_number (field, "number"),
                        "minItems", 2, "maxItems", 2);
    case SWOOP_FIELD_RECTANGLE:
      return describe_rectangle (field);
    case SWOOP_FIELD_EASE:
      return define (definitions, "ease", describe_ease ());
    case SWOOP_FIELD_RECORD:
      if (field->or_false)
        return either (swoop_describe_record (field->table, definitions), json_pack ("{sb}", "const", FALSE));
      return swoop_describe_record (swoop_field_get_table (field), definitions);
    case SWOOP_FIELD_LIST:
    case SWOOP_FIELD_INTERNED_LIST:
      return json_pack ("{ss so si}", "type", "array", "items", describe_value (field->entry, definitions),
                        "maxItems", (int) field->max);
    }
  g_assert_not_reached ();
}

/* NULL if there is no constant one. */
static json_t *
make_default (const SwoopField *field)
{
  if (field->required || field->tag != NULL || field->get_fallback != NULL)
    return NULL;
  switch (field->type)
    {
    case SWOOP_FIELD_NUMBER:
    case SWOOP_FIELD_COUNT:
      return make_number (field->fallback);
    case SWOOP_FIELD_SWITCH:
      return json_boolean (field->fallback != 0);
    case SWOOP_FIELD_CHOICE:
      return json_string (field->choices[0]);
    case SWOOP_FIELD_PAIR:
      return json_pack ("[oo]", make_number (field->fallback_pair.x), make_number (field->fallback_pair.y));
    case SWOOP_FIELD_EASE:
      return json_string (swoop_ease_get_name (&(SwoopEase){ 0 }));
    default:
      return NULL;
    }
}

json_t *
swoop_describe_field (const SwoopField *field, json_t *definitions)
{
  json_t *schema = json_pack ("{ss*}", "description", field->about ? field->about : field->tip);
  json_t *value = describe_value (field, definitions);

  json_object_update_new (schema, field->required ? value : allow_null (value));
  json_object_update_new (schema, json_pack ("{so*}", "default", make_default (field)));
  return schema;
}

/* An object that gives the field. */
static json_t *
describe_giving (const SwoopField *field)
{
  return json_pack ("{s[s] s{s{s{ss}}}}", "required", field->key, "properties", field->key, "not", "type",
                    "null");
}

/* Adds to @rules the one for the rows with the tag of @first, if they need one. */
static void
add_tag_rule (json_t *rules, const SwoopField *first, const SwoopField *end)
{
  g_autoptr (json_t) ways = json_array ();

  for (const SwoopField *field = first; field < end && field->tag == first->tag; field++)
    json_array_append_new (ways, describe_giving (field));
  if (!first->tag->required && json_array_size (ways) == 1)
    return;
  if (!first->tag->required)
    json_array_append_new (ways, json_pack ("{s{so}}", "not", "anyOf", json_copy (ways)));
  json_array_append_new (rules, json_pack ("{sO}", "oneOf", ways));
}

/* Any kind but the first must be named, or implied by one of its fields. */
static void
add_kind_rule (json_t *rules, const SwoopFieldTable *table, guint kind)
{
  g_autoptr (json_t) ways = json_pack ("[o]", describe_giving (&table->fields[0]));

  for (const SwoopField *field = table->fields; field < table->fields + table->count; field++)
    if (field->implies_kind && field->kind->value == kind)
      json_array_append_new (ways, describe_giving (field));
  if (kind > 0)
    json_array_append_new (rules, json_pack ("{sO}", "anyOf", ways));
}

static gboolean
has_kinds (const SwoopFieldTable *table)
{
  for (guint i = 0; i < table->count; i++)
    if (table->fields[i].kind != NULL)
      return TRUE;
  return FALSE;
}

/* @kind is 0 if the record has no kinds. */
static json_t *
describe_object (const SwoopFieldTable *table, guint kind, json_t *definitions)
{
  const SwoopField *first = table->fields, *end = first + table->count;
  g_autoptr (json_t) required = json_array (), rules = json_array ();
  json_t *properties = json_object ();

  for (const SwoopField *field = first; field < end; field++)
    {
      if (field->is_internal || (field->kind != NULL && field->kind->value != kind))
        continue;
      json_object_set_new (properties, field->key, swoop_describe_field (field, definitions));
      if (field->required)
        json_array_append_new (required, json_string (field->key));
      if (field->tag != NULL && (field == first || field[-1].tag != field->tag))
        add_tag_rule (rules, field, end);
    }
  if (table == &swoop_actor_fields)
    json_object_set_new (properties, moves_field.key, swoop_describe_field (&moves_field, definitions));
  if (has_kinds (table))
    {
      json_object_set_new (properties, first->key, json_pack ("{s[sn]}", "enum", first->choices[kind]));
      add_kind_rule (rules, table, kind);
    }
  return json_pack ("{ss sO* sb so sO*}", "type", "object", "required",
                    json_array_size (required) > 0 ? required : NULL, "additionalProperties", FALSE,
                    "properties", properties, "allOf", json_array_size (rules) > 0 ? rules : NULL);
}

static json_t *
describe_kinds (const SwoopFieldTable *table, json_t *definitions)
{
  json_t *kinds = json_array ();

  for (guint kind = 0; table->fields[0].choices[kind] != NULL; kind++)
    json_array_append_new (kinds, describe_object (table, kind, definitions));
  return json_pack ("{so}", "anyOf", kinds);
}

json_t *
swoop_describe_record (const SwoopFieldTable *table, json_t *definitions)
{
  const SwoopField *short_field = swoop_fields_find (table, table->short_key);
  json_t *schema =
      has_kinds (table) ? describe_kinds (table, definitions) : describe_object (table, 0, definitions);

  if (short_field != NULL)
    schema = either (describe_value (short_field, definitions), schema);
  return define (definitions, table->name, schema);
}
