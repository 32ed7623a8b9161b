/* Ready-made patterns of particles. */
#pragma once

#include "model/scene/swoop-selection.h"

typedef enum
{
  SWOOP_PRESET_SPIRAL,
  SWOOP_PRESET_AIMED_BURST,
  SWOOP_PRESET_SHELL,
  SWOOP_PRESET_DUST,
  SWOOP_PRESET_EXHAUST,
  SWOOP_PRESET_FIREWORK,
  SWOOP_N_EMITTER_PRESETS
} SwoopEmitterPreset;

typedef struct
{
  const char *id;          /* also the name of its event */
  const char *label, *tip; /* to be translated */
} SwoopEmitterPresetInfo;

extern const SwoopEmitterPresetInfo swoop_emitter_presets[SWOOP_N_EMITTER_PRESETS];

/* Gives an actor or a move an event that fires the pattern again and again, and adds its templates, sized for
 * the stage. An aimed one takes a live actor as its target, or adds one. Returns the event's id, or 0 if the
 * actor is locked. */
guint32 swoop_add_emitter (SwoopScene *draft, guint32 actor_id, SwoopEmitterPreset preset);

/* Dust and exhaust belong to a body, and not to one of its moves. If the move's event @event_id is of such a
 * @preset, each other move of that actor that has a path gets a copy, which fires the same template. Returns
 * the copies. */
SwoopSelection *swoop_spread_emitter (SwoopScene *draft, guint32 move_id, guint32 event_id,
                                      SwoopEmitterPreset preset);

/* Makes an event that is there already fire one particle of a new, plain bullet. */
void swoop_make_event_emit (SwoopScene *draft, guint32 actor_id, guint32 event_id);
