/* What the files behind swoop-test-window.h share. */
#pragma once

#include "tests/support/swoop-test-window.h"

#include <X11/Xlib.h>

/* A second connection to the X server, which stands for the person. */
Display *swoop_ui_display (void);

/* Handles the events that have been sent, without waiting for a frame. */
void swoop_ui_drain (void);

void swoop_ui_scroll_into_view (GtkWidget *widget);
SwoopVec swoop_ui_to_screen (GtkWidget *widget, double x, double y);
