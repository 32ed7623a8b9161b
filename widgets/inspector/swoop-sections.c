#include "inspector/swoop-sections.h"

#include "scene/swoop-colors.h"

static guint32
get_id (const SwoopSubject *subject, const SwoopRow *row)
{
  return row->member.owner == SWOOP_OF_PATH ? subject->path->label.id : subject->actor->label.id;
}

void
swoop_set_name_row (SwoopScene *draft, const SwoopSubject *subject, const SwoopRow *row, SwoopValue value)
{
  swoop_scene_touch_label (draft, get_id (subject, row))->name = value.text;
}

SwoopValue
swoop_get_color_row (const SwoopSubject *subject, const SwoopRow *row)
{
  return (SwoopValue){ .text = swoop_scene_get_color (subject->scene, get_id (subject, row)) };
}

SwoopValue
swoop_print_value (const char *format, ...)
{
  static char *text;
  va_list arguments;

  g_free (text);
  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return (SwoopValue){ .text = text };
}
