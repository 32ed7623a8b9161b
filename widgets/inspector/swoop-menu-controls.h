/* Buttons that open a menu, which is made for the selection as it opens. */
#pragma once

#include "widgets/inspector/swoop-form.h"

/* It has the row's label, and opens swoop_relation_menu_new(). */
extern const SwoopControl swoop_relation_menu_control;

/* A plus sign, for all that can be added to an actor. */
extern const SwoopControl swoop_adding_menu_control;
