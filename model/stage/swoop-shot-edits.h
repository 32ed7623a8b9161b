/* Adding cameras and setting up their shots. */
#pragma once

#include "scene/swoop-scene.h"

/* Adds a camera with a free name that sees exactly the stage. Returns its id. */
guint32 swoop_add_camera (SwoopScene *draft);

/* Keys the camera's x, y and zoom together at @scene_time: its shot there, moved by @move and magnified by
 * @zoom. Its rotation is keyed too, turned by @turn, if that is not 0 or the track has keys. The camera eases
 * into and out of a new shot. */
void swoop_key_shot (SwoopScene *draft, guint32 camera_id, double scene_time, SwoopVec move, double zoom,
                     double turn);
