/* The inspector's sections. swoop-inspector.c has their order. */
#pragma once

#include "model/scene/swoop-field-tables.h"
#include "widgets/inspector/swoop-controls.h"

#include <glib/gi18n.h>

/* Like those of swoop-units.h. */
#define SWOOP_DEGREES .unit = "°", .min = -360, .max = 360

/* Makes a row stand for the fields of @table that have no row of their own. Its name begins theirs. */
#define SWOOP_OTHER_FIELDS(owner, table) .member = { owner }, .others = &(table)

extern const SwoopSection swoop_stage_section, swoop_backdrop_section;
extern const SwoopSection swoop_node_section, swoop_path_section, swoop_arrange_section;
extern const SwoopSection swoop_key_section, swoop_track_key_section, swoop_ease_section;
extern const SwoopSection swoop_jump_section;
extern const SwoopSection swoop_actor_section, swoop_turning_section;
extern const SwoopSection swoop_look_section, swoop_sheet_section, swoop_art_section;
extern const SwoopSection swoop_playing_clip_section, swoop_clips_section;
extern const SwoopSection swoop_copies_section, swoop_wiggle_section;
extern const SwoopSection swoop_slot_speed_section, swoop_key_slot_speed_section;
extern const SwoopSection swoop_event_section, swoop_events_section;
extern const SwoopSection swoop_emit_section, swoop_emit_offer_section, swoop_emitters_section;
extern const SwoopSection swoop_template_section, swoop_template_offer_section, swoop_hit_section;
extern const SwoopSection swoop_tracks_section, swoop_tint_section;
extern const SwoopSection swoop_camera_section;
extern const SwoopSection swoop_move_section, swoop_first_move_section;
extern const SwoopSection swoop_group_section, swoop_group_arrange_section, swoop_instance_section;
extern const SwoopSection swoop_actor_holds_section, swoop_instance_holds_section;
extern const SwoopSection swoop_parent_section, swoop_follow_section;
extern const SwoopSection swoop_aim_section, swoop_aim_strength_section, swoop_live_section;
extern const SwoopSection swoop_key_shift_section, swoop_key_to_section, swoop_key_with_section;
extern const SwoopSection swoop_marker_section, swoop_beats_section;

void swoop_set_data_row (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row,
                         SwoopValue value);

/* For the rows of an item's name and colour. Several things get the name with a number each. */
void swoop_set_name_row (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value);
SwoopValue swoop_get_color_row (const SwoopInspected *inspected, const SwoopFormRow *row);

/* A new selection of the things from index @from to before @to. */
SwoopSelection *swoop_select_inspected (const GArray *things, guint from, guint to);

/* A readout's value, formatted. It lasts until the next call. */
SwoopValue swoop_print_value (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Every section, in the order in which they are shown. */
const SwoopSection *const *swoop_list_sections (guint *count);
