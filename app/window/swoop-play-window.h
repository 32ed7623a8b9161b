/* Plays a scene over the whole screen, without the editor's marks. */
#pragma once

#include "widgets/common/swoop-editor.h"

#define SWOOP_TYPE_PLAY_WINDOW (swoop_play_window_get_type ())
G_DECLARE_FINAL_TYPE (SwoopPlayWindow, swoop_play_window, SWOOP, PLAY_WINDOW, AdwApplicationWindow)

/* Shows a window that plays @preview's scene from the start, over and over. */
SwoopPlayWindow *swoop_play_window_open (GtkApplication *application, const SwoopPreview *preview,
                                         const char *title);

/* The same for @editor's scene, over its @window, and with its slow-machine choice and its meter. */
void swoop_play_window_open_over (GtkWindow *window, SwoopEditor *editor);

SwoopPlayback *swoop_play_window_get_playback (SwoopPlayWindow *self);
const SwoopPreview *swoop_play_window_get_preview (SwoopPlayWindow *self);
