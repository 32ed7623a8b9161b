#include "timeline/swoop-timeline.h"

struct _SwoopTimeline
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SwoopTimeline, swoop_timeline, ADW_TYPE_BIN)

static void
swoop_timeline_class_init (SwoopTimelineClass *klass)
{
}

static void
swoop_timeline_init (SwoopTimeline *self)
{
}

GtkWidget *
swoop_timeline_new (SwoopEditor *editor)
{
  return g_object_new (SWOOP_TYPE_TIMELINE, NULL);
}
