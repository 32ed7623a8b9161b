/* The rules that come from a move's own keys and tracks: its named curves, and its shifts. swoop-linker.h
 * then points them at other actors. */
#pragma once

#include "model/compiler/swoop-joining.h"

/* It is no curve of a motion: swoop-shake.h turns it into some. */
#define SWOOP_WIGGLE_STRENGTH "wiggle"

/* The name of the curve for a track that has no channel; NULL if @actor has no use for that track. */
const char *swoop_name_extra_track (const SwoopActor *actor, SwoopTrackKind kind);

/* How much of any track counts as one pixel of tolerance. */
double swoop_track_per_pixel (const SwoopActor *actor, SwoopTrackKind kind);

/* Takes over @curve. */
void swoop_rules_add_curve (SwoopRules *rules, const char *name, SwoopCurve *curve);

/* The index among its curves, or -1; and that curve, or NULL. */
int swoop_rules_find_curve (const SwoopRules *rules, const char *name);
const SwoopCurve *swoop_rules_get_curve (const SwoopRules *rules, const char *name);

/* Adds the shifts of the keys, if they have any. FALSE if that overruns the budget. */
gboolean swoop_fit_shifts (SwoopRules *rules, const SwoopFitting *fitting, double tolerance);

/* Gives @rules those of the whole order. It has shifts only if it is one move. */
void swoop_join_rules (const SwoopJoining *joining, SwoopRules *rules);

/* As swoop_curve_accept(), for each of its curves. */
gboolean swoop_rules_accept (SwoopRules *rules, const char *name, GError **error);
