#include "canvas/swoop-canvas.h"

struct _SwoopCanvas
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SwoopCanvas, swoop_canvas, ADW_TYPE_BIN)

static void
swoop_canvas_class_init (SwoopCanvasClass *klass)
{
}

static void
swoop_canvas_init (SwoopCanvas *self)
{
}

GtkWidget *
swoop_canvas_new (SwoopEditor *editor)
{
  return g_object_new (SWOOP_TYPE_CANVAS, "focusable", TRUE, NULL);
}
