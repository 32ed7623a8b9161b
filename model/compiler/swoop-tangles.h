/* Links can branch at every level, and a delay or a `with` reads an actor at yet another time. */
#pragma once

#include "model/compiler/swoop-linker.h"

/* Fails if one pose of @compiled, whose links are complete, reads more others than a runtime will. */
gboolean swoop_check_tangles (const SwoopLinker *linker, SwoopCompiledActor *compiled, GError **error);
