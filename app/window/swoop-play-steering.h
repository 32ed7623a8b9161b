/* In Play, a live actor follows the pointer or the arrow keys. Until either is used it moves as drawn. After
 * that it keeps its place in the picture, wherever the camera goes. If the camera rides on it, it walks
 * instead. */
#pragma once

#include "model/document/swoop-playback.h"
#include "model/preview/swoop-preview.h"

#include <gtk/gtk.h>

#define SWOOP_TYPE_PLAY_STEERING (swoop_play_steering_get_type ())
G_DECLARE_FINAL_TYPE (SwoopPlaySteering, swoop_play_steering, SWOOP, PLAY_STEERING, GObject)

/* @picture shows @preview at the time of @playback, and is in a window. All three must outlast its use. The
 * preview is told the actor's position each time that the playhead moves on. */
SwoopPlaySteering *swoop_play_steering_new (GtkWidget *picture, const SwoopPreview *preview,
                                            SwoopPlayback *playback, guint32 actor_id);
