/* Where the canvas marks an actor's place at another time than the playhead's. That is on the stage, unless
 * the canvas looks through a camera that the actor rides on. Then it is in the picture, as its path is. */
#pragma once

#include "model/preview/swoop-shot.h"
#include "widgets/common/swoop-editor.h"

typedef struct
{
  const SwoopPreviewActor *camera; /* NULL for the stage */
  SwoopShot shown;
} SwoopTrailSpace;

SwoopTrailSpace swoop_find_trail_space (SwoopEditor *editor, const SwoopPreviewActor *previewed);

/* The scene point that stands for the actor's @pose at @time. */
SwoopVec swoop_trail_point (const SwoopTrailSpace *space, const SwoopPose *pose, double time);
