/* Commands for emitters and their templates. */
#pragma once

#include "widgets/commands/swoop-edit-call.h"

/* Its text is a preset's id. With no actor selected, it adds one. */
void swoop_add_emitter_command (SwoopEditCall *call);

/* Makes the selected events fire a new bullet. */
void swoop_emit_command (SwoopEditCall *call);

/* Selects the templates that the selected events fire. */
void swoop_edit_template_command (SwoopEditCall *call);

gboolean swoop_has_selected_event (const SwoopScene *scene, const SwoopSelection *selection);
