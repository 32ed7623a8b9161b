/* What Swoop does inside GTK's and libadwaita's own widgets, on the versions that need it. */
#pragma once

#include <glib.h>

/* Call it once, after GTK has started. */
void swoop_install_workarounds (void);

/* Of the GTK that is running, which may be newer than the one that Swoop was built with. */
gboolean swoop_gtk_is_before (guint minor);
