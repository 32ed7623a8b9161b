/* Writes the C driver's answers, each a JSON array on one line. */
#pragma once

#include "swoop.h"

#include <glib.h>

#define PUT(...) put_numbers ((double[]){ __VA_ARGS__ }, G_N_ELEMENTS (((double[]){ __VA_ARGS__ })))

void begin_answer (void);
void print_answer (void);

void put_numbers (const double *numbers, guint count);
/* NULL is put as "". */
void put_text (const char *text);
/* A name, and JSON data or NULL. */
void put_label (const char *name, const char *data);
void put_pose (SwoopResult result, const SwoopPose *pose);
void put_event (const SwoopEvent *event);

/* The code that the other runtimes have for it. */
const char *name_result (SwoopResult result);
/* Puts nothing for SWOOP_OK. */
void put_refusal (SwoopResult result);
