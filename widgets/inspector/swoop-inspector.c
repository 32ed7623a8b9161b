#include "inspector/swoop-inspector.h"

struct _SwoopInspector
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SwoopInspector, swoop_inspector, ADW_TYPE_BIN)

static void
swoop_inspector_class_init (SwoopInspectorClass *klass)
{
}

static void
swoop_inspector_init (SwoopInspector *self)
{
}

GtkWidget *
swoop_inspector_new (SwoopEditor *editor)
{
  return g_object_new (SWOOP_TYPE_INSPECTOR, NULL);
}
