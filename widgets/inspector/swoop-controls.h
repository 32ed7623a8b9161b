/* The controls that a row of the inspector can have. */
#pragma once

#include "widgets/inspector/swoop-form.h"

/* Entries. A number also steps with the arrow keys, and follows a drag on its label or unit. */
extern const SwoopControl swoop_number_control, swoop_text_control, swoop_data_control;

/* Puts the keyboard in @entry with its text selected. Enter and Escape take it back to where it was. */
void swoop_form_offer_entry (SwoopForm *form, GtkWidget *entry);

/* Enters whatever has been typed and left. */
void swoop_form_finish_typing (SwoopForm *form);

extern const SwoopControl swoop_switch_control, swoop_color_control;

/* The value is the index among the row's `choices`, or among the list that the SwoopListFunc in its `data`
 * fills with texts to show as they are. One chosen from that list also has its text. */
extern const SwoopControl swoop_choice_control;
typedef struct
{
  void (*list) (const SwoopInspected *inspected, GPtrArray *texts);
} SwoopListFunc;

/* Text from `get`, which need last only until its next call: beside a label, or as a paragraph. */
extern const SwoopControl swoop_readout_control, swoop_note_control;

/* A button with the row's label, which calls `set`. */
extern const SwoopControl swoop_button_control;

/* Buttons for the SwoopActionButtons in the row's `data`, with or without a label before them. */
extern const SwoopControl swoop_commands_control, swoop_wide_commands_control;
typedef struct
{
  const char *action; /* detailed, such as "edit.align::left"; NULL ends the list */
  const char *label;
  const char *icon_name; /* or NULL to show the label */
} SwoopActionButton;

/* The same, no wider than its icons, to go beside another control. */
extern const SwoopControl swoop_icon_command_control;

/* A diamond that shows a SwoopKeyState. Its `set` toggles the key, and is called only where that is needed.
 */
extern const SwoopControl swoop_key_button_control;
typedef enum
{
  SWOOP_NO_KEYS,
  SWOOP_KEYS_ELSEWHERE,
  SWOOP_KEY_HERE,
  SWOOP_KEY_HERE_IN_SOME /* of several things */
} SwoopKeyState;

/* A gallery of eases, and a graph of one with Bézier handles. The graph's number says which was dragged. */
extern const SwoopControl swoop_ease_picker_control, swoop_ease_editor_control;

/* Gives the keyboard back to the canvas, so that Space plays. */
void swoop_leave_control (GtkWidget *widget);
