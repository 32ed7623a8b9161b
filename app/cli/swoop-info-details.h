/* What `info` says of an actor's moves, relations and particles. */
#pragma once

#include "model/compiler/swoop-compiled.h"

/* Adds to the actor's JSON object only the members that apply to it. */
void swoop_info_put_details (GString *out, const SwoopCompiled *compiled, const SwoopCompiledActor *actor);

/* The same as indented lines. */
void swoop_info_describe_details (GString *out, const SwoopCompiled *compiled,
                                  const SwoopCompiledActor *actor);

/* Quoted as in JSON, so that a name cannot hold a line break or a terminal's escape sequence. */
char *swoop_info_quote (const char *name);
