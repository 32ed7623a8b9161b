#include "scene/swoop-look.h"

gboolean
swoop_look_equal (const SwoopLook *a, const SwoopLook *b)
{
  return a->kind == b->kind && swoop_vec_equal (a->camera.size, b->camera.size) &&
         a->camera.tie_pan == b->camera.tie_pan && a->extra == b->extra;
}
