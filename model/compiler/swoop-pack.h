/* The binary form of a motion, from the tables of swoop-records.c. */
#pragma once

#include "model/compiler/swoop-compiler.h"
#include "swoop.h"

/* The motion in the binary format of docs/motion-format.md. If @motion is not NULL, it is loaded from the
 * result and valid for as long as that is. */
GBytes *swoop_pack (const SwoopCompiled *compiled, SwoopMotion *motion);

/* For a motion that is put together an actor at a time. The second call writes what @actor holds into @file,
 * from @offset on, which is a multiple of eight, and fills @record with its entry for the table of actors.
 * If its level is not 0, it fills @detail_record likewise. The first says how many bytes of @file that takes.
 */
gsize swoop_pack_measure_actor (const SwoopCompiledActor *actor);
void swoop_pack_actor (const SwoopCompiledActor *actor, guint8 *file, gsize offset, guint8 *record,
                       guint8 *detail_record);
