/* Moving and stretching whole actors, groups and instances in the scene's time. swoop-item-spans.h says where
 * they are.
 *
 * A selected group stands for all that is inside it. What is locked, also through a group, is left alone, and
 * so are markers and selected keys. An actor stands for all its moves. Nothing moves twice: a selected
 * instance or child begins where it is asked to, whether or not its source or parent moves too. One that is
 * not selected follows that, as after any edit.
 *
 * Times are not snapped, so that the parts stay in step. Validation refuses a draft that passes a limit. */
#pragma once

#include "model/scene/swoop-selection.h"

void swoop_move_items_in_time (SwoopScene *draft, const SwoopSelection *selection, double seconds);

/* What happened at the time t then happens at @pivot + (t - @pivot) * @factor, which must be positive. An
 * instance is as long as its source, so if that is not stretched, only its beginning moves. Returns the name
 * of one such instance, or NULL. */
const char *swoop_stretch_items_in_time (SwoopScene *draft, const SwoopSelection *selection, double pivot,
                                         double factor);
