#include "model/scene/swoop-track.h"

#include "model/base/swoop-limits.h"

#include <glib/gi18n.h>

static const SwoopTrackUnit pixels = {
  .symbol = N_ ("px"),
  .per_pixel = 1,
  .least_seen = SWOOP_LEAST_PIXELS,
  .nudge = 1,
  .step = 1,
  .usual_span = 200,
};

static const SwoopTrackUnit degrees = {
  .symbol = "°",
  .is_angle = TRUE,
  .per_pixel = SWOOP_DEGREES_PER_PIXEL,
  .least_seen = 0.05,
  .nudge = 1,
  .step = 1,
  .usual_span = 180,
};

static const SwoopTrackUnit ratio = {
  .symbol = "×",
  .per_pixel = 0.1,
  .least_seen = 0.001,
  .nudge = 0.01,
  .step = 0.02,
  .usual_span = 1,
};

/* clang-format off */
const SwoopTrackInfo swoop_track_infos[SWOOP_N_TRACKS] = {
  [SWOOP_TRACK_X] = {
    "x", N_ ("Offset X"), N_ ("Key of offset X"), &pixels,
    .min = -SWOOP_MAX_COORDINATE, .max = SWOOP_MAX_COORDINATE,
    .channel = SWOOP_CHANNEL_X, .tolerance_share = 0.25, .is_pan = TRUE,
  },
  [SWOOP_TRACK_Y] = {
    "y", N_ ("Offset Y"), N_ ("Key of offset Y"), &pixels,
    .min = -SWOOP_MAX_COORDINATE, .max = SWOOP_MAX_COORDINATE,
    .channel = SWOOP_CHANNEL_Y, .tolerance_share = 0.25, .is_pan = TRUE,
  },
  [SWOOP_TRACK_Z] = {
    "z", N_ ("Offset Z"), N_ ("Key of offset Z"), &pixels,
    .min = -SWOOP_MAX_COORDINATE, .max = SWOOP_MAX_COORDINATE,
    .channel = SWOOP_CHANNEL_Z, .tolerance_share = 1,
  },
  [SWOOP_TRACK_ROTATION] = {
    "rotation", N_ ("Rotation"), N_ ("Key of rotation"), &degrees,
    .min = -1e6, .max = 1e6,
    .channel = SWOOP_CHANNEL_ROTATION, .tolerance_share = 0.4,
  },
  [SWOOP_TRACK_SCALE_X] = {
    "scale_x", N_ ("Scale X"), N_ ("Key of scale X"), &ratio,
    .rest = 1, .min = -1000, .max = 1000,
    .channel = SWOOP_CHANNEL_SCALE_X, .tolerance_share = 1,
  },
  [SWOOP_TRACK_SCALE_Y] = {
    "scale_y", N_ ("Scale Y"), N_ ("Key of scale Y"), &ratio,
    .rest = 1, .min = -1000, .max = 1000,
    .channel = SWOOP_CHANNEL_SCALE_Y, .tolerance_share = 1,
  },
  [SWOOP_TRACK_OPACITY] = {
    "opacity", N_ ("Opacity"), N_ ("Key of opacity"), &ratio,
    .rest = 1, .min = 0, .max = 1,
    .channel = SWOOP_CHANNEL_OPACITY, .tolerance_share = 1, .graphs_its_range = TRUE,
  },
  [SWOOP_TRACK_ZOOM] = {
    "zoom", N_ ("Zoom"), N_ ("Key of zoom"), &ratio,
    .rest = 1, .min = 0.001, .max = 1000,
    .channel = SWOOP_CHANNEL_ZOOM, .tolerance_share = 1, .is_logarithmic = TRUE,
  },
  [SWOOP_TRACK_CLIP] = { "clip", N_ ("Clip"), .channel = SWOOP_CHANNEL_CLIP },
  [SWOOP_TRACK_AIM] = {
    "aim", N_ ("Aim strength"), N_ ("Key of aim strength"), &ratio,
    .rest = 1, .min = 0, .max = 1,
    .is_extra = TRUE, .tolerance_share = 1, .graphs_its_range = TRUE,
  },
  [SWOOP_TRACK_WIGGLE] = {
    "wiggle", N_ ("Wiggle strength"), N_ ("Key of wiggle strength"), &ratio,
    .rest = 1, .min = 0, .max = 1000,
    .is_extra = TRUE, .tolerance_share = 1,
  },
  [SWOOP_TRACK_TINT_RED] = {
    "tint_red", N_ ("Tint red"), N_ ("Key of tint red"), &ratio,
    .rest = 1, .min = 0, .max = 1,
    .is_extra = TRUE, .tolerance_share = 1, .graphs_its_range = TRUE,
  },
  [SWOOP_TRACK_TINT_GREEN] = {
    "tint_green", N_ ("Tint green"), N_ ("Key of tint green"), &ratio,
    .rest = 1, .min = 0, .max = 1,
    .is_extra = TRUE, .tolerance_share = 1, .graphs_its_range = TRUE,
  },
  [SWOOP_TRACK_TINT_BLUE] = {
    "tint_blue", N_ ("Tint blue"), N_ ("Key of tint blue"), &ratio,
    .rest = 1, .min = 0, .max = 1,
    .is_extra = TRUE, .tolerance_share = 1, .graphs_its_range = TRUE,
  },
};
/* clang-format on */
