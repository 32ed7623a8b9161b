#include "outliner/swoop-outliner.h"

struct _SwoopOutliner
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SwoopOutliner, swoop_outliner, ADW_TYPE_BIN)

static void
swoop_outliner_class_init (SwoopOutlinerClass *klass)
{
}

static void
swoop_outliner_init (SwoopOutliner *self)
{
}

GtkWidget *
swoop_outliner_new (SwoopEditor *editor)
{
  return g_object_new (SWOOP_TYPE_OUTLINER, NULL);
}
