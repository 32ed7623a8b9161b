/* When a copy's events fire, for formats that repeat them for ever. */
#pragma once

#include "model/export/swoop-baked-copy.h"

/* As swoop_compiled_timer(), in seconds of the scene from this copy's `start`: what fires before the last of
 * its holds has ended is written out. Unref its firings. */
SwoopTimer swoop_baked_copy_dup_timer (SwoopBakedCopy baked, guint number);
