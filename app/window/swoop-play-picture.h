/* What the Play window shows: the scene, and the hits that its live actors take. */
#pragma once

#include "model/document/swoop-playback.h"
#include "model/preview/swoop-preview.h"

#include <gtk/gtk.h>

/* Makes @area draw @preview at the time of @playback, without the actors whose entry in @left_out is set,
 * unless that is NULL. It borrows all three. @hits is shown, with their count, if there can be any. */
void swoop_play_picture_attach (GtkDrawingArea *area, GtkLabel *hits, const SwoopPreview *preview,
                                SwoopPlayback *playback, const gboolean *left_out);
