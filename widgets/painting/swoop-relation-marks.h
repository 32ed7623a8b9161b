#pragma once

#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-marks.h"

/* At the playhead, a line from each actor in focus to its parent, its children, its aim and its leader, and
 * from its keys to the actors that they go to or with. */
void swoop_draw_relations (const SwoopBrush *brush, SwoopEditor *editor);
