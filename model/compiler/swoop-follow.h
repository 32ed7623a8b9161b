/* Compiles `follow` into curves that every runtime plays. */
#pragma once

#include "model/compiler/swoop-linker.h"

/* Adds them to each copy of @compiled, the actor at @index, which is otherwise complete. Fails, and names the
 * cause, if the game has a say in where its leader is, or if that never settles into one period. */
gboolean swoop_compile_follow (SwoopLinker *linker, guint index, SwoopCompiledActor *compiled,
                               SwoopBudget *budget, GError **error);
