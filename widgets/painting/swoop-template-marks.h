/* Templates on the canvas. They are never on stage, so no draw list shows them. */
#pragma once

#include "widgets/common/swoop-editor.h"
#include "widgets/painting/swoop-marks.h"

/* Each has its name and rests at its start, but one in focus shows itself at the playhead. */
void swoop_draw_templates (const SwoopBrush *brush, SwoopEditor *editor);
