/* Holds whole scenes to the exact evaluator. */
#pragma once

#include <glib.h>

/* Compares every copy of every actor of a project's @text, which may be written with ' for ", at @samples
 * times from just before the scene's start until @until, in an export and in the preview. A position may be
 * off by 0.01 px, and by 0.01 px more for each parent. */
void swoop_test_relations (const char *text, double until, guint samples);

/* Prints the worst errors since the last call, and fails if half the samples or more were in doubt. */
void swoop_test_report_relations (void);
