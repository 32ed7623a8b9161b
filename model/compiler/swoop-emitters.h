/* The emitters of a compiled actor. docs/particles.md says what they mean. */
#pragma once

#include "model/compiler/swoop-linker.h"

/* Gives @compiled and each of its moves an emitter for each event that emits. Its copies must be complete.
 * Fails if a template cannot serve, or if too many particles could be alive. */
gboolean swoop_link_emitters (SwoopLinker *linker, SwoopCompiledActor *compiled, GError **error);
