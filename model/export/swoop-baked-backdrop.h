/* The backdrop as one picture, for formats that embed it. */
#pragma once

#include "model/export/swoop-baked-images.h"

/* A row for an exporter's options. */
#define SWOOP_BACKDROP_OPTION \
  { \
    "backdrop", N_ ("Backdrop"), N_ ("Shows the project’s backdrop, if it has one"), SWOOP_OPTION_SWITCH, 1 \
  }

/* Adds to @images the part that comes into view during @span, or with @endless at any time. @baked's box is
 * in the scene. Returns FALSE if there is nothing to show, or the option is off. */
gboolean swoop_bake_backdrop (SwoopExportJob *job, SwoopSpan span, gboolean endless, SwoopBakedImages *images,
                              SwoopBakedFrame *baked);
