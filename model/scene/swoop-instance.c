/* Instances as a kind of item. */
#include "model/scene/swoop-instance.h"

#include "model/scene/swoop-field-tables.h"

static const SwoopField rows[] = {
  SWOOP_ITEM_NAME,
  { "of", N_ ("Repeats"), SWOOP_REFERENCE_FIELD (SwoopInstance, source_id, SWOOP_ITEM_GROUP),
    .or_actor = TRUE, .reference_flags = SWOOP_REFERENCE_NEEDS, .required = TRUE,
    .about = "The name of the group that it repeats or, if no group has that name, of the actor" },
  { "start", N_ ("Later by"), SWOOP_NUMBER_FIELD (SwoopInstance, start), SWOOP_SECONDS (-SWOOP_MAX_SECONDS),
    .tip = N_ ("How long after its source it plays") },
  { "x", N_ ("Offset X"), SWOOP_NUMBER_FIELD (SwoopInstance, offset.x), SWOOP_COORDINATE ("X"),
    .about = "How far it is moved, after mirroring" },
  { "y", N_ ("Offset Y"), SWOOP_NUMBER_FIELD (SwoopInstance, offset.y), SWOOP_COORDINATE ("Y"),
    .about = "How far it is moved" },
  { "mirror", N_ ("Mirror’s axis"), SWOOP_NUMBER_FIELD (SwoopInstance, mirror),
    SWOOP_GIVEN_IF (SwoopInstance, mirrored), SWOOP_COORDINATE ("X"),
    .about = "The x of an axis in which it is reflected",
    .tip = N_ ("The x of the line that it is reflected in") },
  SWOOP_ITEM_GROUP_FIELD,
  SWOOP_REST_OF_ITEM_INFO,
  SWOOP_HOLDS_FIELD (SwoopInstance),
};

static gboolean
check_instance (gconstpointer instance, GError **error)
{
  return swoop_holds_check (((const SwoopInstance *) instance)->holds, error);
}

const SwoopFieldTable swoop_instance_fields = { SWOOP_TABLE ("instance", SwoopInstance, rows, info.extra),
                                                .check = check_instance };

static void
clear_instance (gpointer instance)
{
  swoop_fields_clear (&swoop_instance_fields, instance);
}

static void
unref_instance (gpointer instance)
{
  g_atomic_rc_box_release_full (instance, clear_instance);
}

const SwoopItemClass swoop_instance_class = {
  .list_name = "instances",
  .heading = N_ ("Instances"),
  .description = N_ ("Instance “%s”"),
  .fields = &swoop_instance_fields,
  .unref = unref_instance,
  .since = 2,
  .max_count = SWOOP_MAX_INSTANCES,
};
