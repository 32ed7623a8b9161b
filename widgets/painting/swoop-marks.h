/* The editor's marks on the canvas. They take scene points, and keep their size at any zoom. */
#pragma once

#include "widgets/common/swoop-theme.h"
#include "widgets/painting/swoop-view.h"

typedef struct
{
  cairo_t *cr; /* in screen units */
  GtkWidget *widget;
  const SwoopView *view;
  SwoopTheme theme;
} SwoopBrush;

/* A clear surface of @size screen pixels, as fine as @like's screen. */
cairo_surface_t *swoop_brush_make_surface (const SwoopBrush *like, cairo_format_t format, SwoopVec size);

/* A brush as @like is, that draws @view on @surface. Destroy its `cr`. */
SwoopBrush swoop_brush_begin (const SwoopBrush *like, cairo_surface_t *surface, const SwoopView *view);

typedef enum
{
  SWOOP_MARK_SQUARE,
  SWOOP_MARK_CIRCLE,
  SWOOP_MARK_DIAMOND
} SwoopMarkShape;

/* A handle, outlined in @color and, if @solid, filled with it. @radius is in screen pixels. */
void swoop_mark_handle (const SwoopBrush *brush, SwoopVec point, SwoopMarkShape shape, double radius,
                        SwoopColor color, gboolean solid);

/* The glow behind whatever the pointer is on. */
void swoop_mark_hover (const SwoopBrush *brush, SwoopVec point);

/* Adds the edges of a box of the scene to the current path. */
void swoop_trace_box (const SwoopBrush *brush, SwoopBox box);

void swoop_mark_line (const SwoopBrush *brush, SwoopVec from, SwoopVec to, SwoopColor color, double alpha);
void swoop_mark_box (const SwoopBrush *brush, SwoopBox box, double fill_alpha, double line_alpha);
void swoop_mark_cubic (const SwoopBrush *brush, const SwoopCubic *cubic, SwoopColor color, double alpha,
                       double width);
void swoop_mark_outline (const SwoopBrush *brush, const SwoopOutline *outline, SwoopColor color, double alpha,
                         double width);

/* A small plain-text tag beside @point. */
void swoop_mark_tag (const SwoopBrush *brush, SwoopVec point, const char *text);

/* A node, with a shape for its kind; and its two handles. */
void swoop_mark_node (const SwoopBrush *brush, const SwoopNode *node, gboolean selected);
void swoop_mark_node_handle (const SwoopBrush *brush, SwoopVec node, SwoopVec handle);
