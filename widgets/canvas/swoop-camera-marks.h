/* Cameras as the canvas shows them. */
#pragma once

#include "canvas/swoop-marks.h"
#include "stage/swoop-shot.h"
#include "swoop-editor.h"

/* The frame and name of each camera at the playhead; and faintly, the selected ones' keyed shots. */
void swoop_draw_cameras (const SwoopBrush *brush, SwoopEditor *editor);

void swoop_mark_shot (const SwoopBrush *brush, const SwoopShot *shot, SwoopColor color, double alpha,
                      double width);

/* Where the camera's name is, in screen pixels. */
SwoopBox swoop_camera_tab (const SwoopView *view, const SwoopShot *shot, const SwoopActor *camera);
