/* What the tests of importers share. Every string lasts as long as the test case. */
#pragma once

#include "model/import/swoop-import.h"
#include "tests/support/swoop-test-motion.h"

typedef struct
{
  const SwoopScene *scene; /* NULL after an error */
  const char *paths;       /* such as "name: 0,0 10,0>5,0 20,20<0,-5 Z\n", to three decimals; or the error */
  const char *warnings;    /* one a line */
} Imported;

/* As if @text were in a file called @name. */
Imported import_text (const char *name, const char *text);
Imported import_file (const char *path);

/* The path of a file in tests/data/import. */
const char *sample_file (const char *name);

/* @head, then @part @count times, then @tail. */
const char *repeat_text (const char *head, const char *part, guint count, const char *tail);

void add_svg_tests (void);
void add_engine_tests (void);
void add_godot_tests (void);
void add_gamemaker_tests (void);
void add_ldtk_tests (void);
void add_link_tests (void);
void add_table_tests (void);
void add_limit_tests (void);
