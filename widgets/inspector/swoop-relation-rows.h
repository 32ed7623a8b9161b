/* What the sections about relations share: the rows that choose the other actor. */
#pragma once

#include "model/edits/swoop-relation-edits.h"
#include "widgets/inspector/swoop-sections.h"

SwoopRelation swoop_inspected_relation (const SwoopInspected *inspected, SwoopRelationKind kind);

/* Two rows: a list of the choices, and a button whose @action picks one on the canvas. */
/* clang-format off */
#define SWOOP_TARGET_ROWS(name, label, kind, action, help) \
  { &swoop_choice_control, name, label, .choices = swoop_no_target, .data = &swoop_target_names, \
    .get = swoop_get_target_row, .set_all = swoop_set_target_row, .detail = (kind), .tip = (help) }, \
  { &swoop_icon_command_control, name "-pick", .beside = TRUE, \
    .data = (const SwoopActionButton[]){ { action, N_ ("Pick on the Canvas"), "find-location-symbolic" }, { NULL } } }
/* clang-format on */

/* For those. */
extern const char *const swoop_no_target[];
extern const SwoopListFunc swoop_target_names;
SwoopValue swoop_get_target_row (const SwoopInspected *inspected, const SwoopFormRow *row);
void swoop_set_target_row (SwoopScene *draft, const GArray *things, const SwoopFormRow *row,
                           SwoopValue value);
