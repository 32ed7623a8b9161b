/* Moves an actor that is packed already. Its curves stay where they are, and only its copies are new. */
#pragma once

#include "model/geometry/swoop-vec.h"

#include <glib.h>

/* @record is as from swoop_pack_actor(). The second call writes a table of copies into @file at @offset, and
 * changes @record to match. The copies from @first_twin on are mirrored about an axis that does not move. The
 * first call says how many bytes of @file that takes. */
gsize swoop_pack_measure_shift (const guint8 *record);
void swoop_pack_shift (guint8 *file, gsize offset, guint8 *record, SwoopVec shift, guint first_twin);
