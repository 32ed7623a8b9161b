#pragma once

#include "swoop-editor.h"

#define SWOOP_TYPE_CANVAS (swoop_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SwoopCanvas, swoop_canvas, SWOOP, CANVAS, AdwBin)

GtkWidget *swoop_canvas_new (SwoopEditor *editor);
