/* Baked keys as SVG's animation elements. */
#pragma once

#include "model/export/swoop-baker.h"

/* A value for all time: a part that plays once, then a part that repeats. */
typedef struct
{
  GArray *keys[2]; /* SwoopKeyframe; either may be NULL */
  SwoopSpan spans[2];
  guint axes;
} SwoopSmil;

/* How a value is written. */
typedef struct
{
  const char *attribute;
  const char *type;           /* of a transform, or NULL */
  const char *before, *after; /* the numbers */
  double factor;
  double rest;         /* the value that needs no attribute */
  const char *element; /* that has the attribute, with any others; NULL for a group */
} SwoopSmilForm;

/* Takes 0 and 1 as hidden and shown. */
extern const SwoopSmilForm swoop_smil_visibility;

/* With @loops, @span is the part that repeats. Otherwise the value goes on as in a game; if it cannot, it is
 * held from the end of @span, and this returns FALSE. */
gboolean swoop_smil_bake (SwoopSmil *smil, SwoopBakedCopy baked, SwoopBaked what, SwoopSpan span,
                          gboolean loops);

/* Opens an element that has the value, and returns 1; or returns 0 if the value is always at rest. */
guint swoop_smil_open_group (GString *out, const SwoopSmil *smil, const SwoopSmilForm *form);

void swoop_smil_clear (SwoopSmil *smil);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwoopSmil, swoop_smil_clear)
