/* Draws the scene as the editor shows it, whatever the tool. */
#pragma once

#include "canvas/swoop-marks.h"
#include "swoop-editor.h"

/* The paths, with direction arrows and frame dots. None of it depends on the playhead. */
void swoop_draw_paths (const SwoopBrush *brush, SwoopEditor *editor);

/* Every copy of the actors at the playhead, with their onion skins. */
void swoop_draw_actors (const SwoopBrush *brush, SwoopEditor *editor);

/* How much the arrows are enlarged so that they stay visible when zoomed out. */
double swoop_actor_size (const SwoopView *view);

/* How far from its position the actor is drawn, in scene units. */
double swoop_actor_reach (const SwoopView *view, const SwoopActor *actor, const SwoopPose *pose);

/* Whether the actor's motion is spelt out, which is when it or its path is in the selection. */
gboolean swoop_actor_is_in_focus (SwoopEditor *editor, const SwoopActor *actor);
