/* A popover with a list of actions, which narrows as one types. */
#pragma once

#include <gtk/gtk.h>

#define SWOOP_TYPE_CHOOSER (swoop_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SwoopChooser, swoop_chooser, SWOOP, CHOOSER, GtkPopover)

/* @title says what it lists, and @prompt what to type. @width is in characters. When it closes, the focus
 * goes back to where it was, and then the chosen action is activated. */
SwoopChooser *swoop_chooser_new (const char *title, const char *prompt, int width);

/* Call it before the chooser is shown. @note goes beside the label, and may be NULL. With a NULL @action, the
 * row is dimmed and cannot be chosen. A floating @target is taken. */
void swoop_chooser_add (SwoopChooser *self, const char *label, const char *note, const char *action,
                        GVariant *target);
