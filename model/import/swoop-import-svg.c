/* Walks an SVG document as a browser would draw it. */
#include "import/swoop-import.h"
#include "import/swoop-svg.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>

#define IS_ONE_OF(name, ...) g_strv_contains ((const char *const[]){ __VA_ARGS__, NULL }, (name))

typedef struct
{
  SwoopImportJob *job;
  GHashTable *by_id, *hidden;
  gsize reused_elements, reused_bytes; /* by `use` */
} Document;

/* What an element inherits. */
typedef struct Context
{
  Document *document;
  const struct Context *outer;
  const SwoopElement *element;
  const SwoopElement *use; /* the nearest that led here, or NULL */
  guint depth;
  const char *name; /* or NULL */
  cairo_matrix_t matrix;
  SwoopVec viewport;
  double em;
} Context;

typedef enum
{
  ACROSS,
  DOWN,
  DIAGONAL
} Axis;

static void visit (const Context *outer, const SwoopElement *element);

static const char *
get_tag (const SwoopElement *element)
{
  return g_str_has_prefix (element->name, "svg:") ? element->name + strlen ("svg:") : element->name;
}

static const char *
describe (const Context *context)
{
  return context->name ? context->name : context->document->job->stem;
}

/* Illustrator spells what an id cannot hold as _x20_. */
static char *
unescape_id (const char *id)
{
  GString *name = g_string_new (NULL);

  while (*id != '\0' && name->len < (gsize) 4 * SWOOP_MAX_NAME_LENGTH)
    {
      gsize digits = g_str_has_prefix (id, "_x") ? strspn (id + 2, "0123456789ABCDEF") : 0;
      gunichar code = digits > 0 ? (gunichar) g_ascii_strtoull (id + 2, NULL, 16) : 0;

      if ((digits == 2 || digits == 4) && id[2 + digits] == '_' && g_unichar_isprint (code))
        {
          g_string_append_unichar (name, code);
          id += 3 + digits;
        }
      else
        g_string_append_c (name, *id++);
    }
  return g_string_free (name, FALSE);
}

static char *
dup_name (const SwoopElement *element)
{
  static const char *const labels[] = { "inkscape:label", "data-name", "serif:id", "aria-label" };
  const SwoopElement *first = element->first_child;
  const char *id = swoop_element_get (element, "id");

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      const char *label = swoop_element_get (element, labels[i]);

      if (label != NULL && *label != '\0')
        return swoop_shorten (label, SWOOP_MAX_NAME_LENGTH);
    }
  if (id != NULL && *id != '\0')
    return unescape_id (id);
  return first != NULL && g_str_equal (get_tag (first), "title") && first->text != NULL
             ? swoop_shorten (first->text->str, SWOOP_MAX_NAME_LENGTH)
             : NULL;
}

static double
get_length (const Context *context, const SwoopElement *element, const char *name, Axis axis, double fallback)
{
  const double wholes[] = { context->viewport.x, context->viewport.y,
                            swoop_vec_length (context->viewport) / G_SQRT2 };
  const char *text = swoop_element_get (element, name);

  if (text != NULL && !IS_ONE_OF (text, "", "auto") &&
      !swoop_svg_parse_length (text, wholes[axis], context->em, &fallback))
    swoop_import_warn (context->document->job, _ ("ignored %s=\"%.40s\" in “%s”, which is not a length"),
                       name, text, describe (context));
  return fallback;
}

static SwoopVec
get_pair (const Context *context, const SwoopElement *element, const char *x, const char *y,
          SwoopVec fallback)
{
  double across = get_length (context, element, x, ACROSS, fallback.x);

  return swoop_vec (across, get_length (context, element, y, DOWN, fallback.y));
}

static SwoopVec
get_point (const Context *context, const char *x, const char *y)
{
  return get_pair (context, context->element, x, y, swoop_vec (0, 0));
}

/* A radius that is left out is the same as the other. */
static SwoopVec
get_radii (const Context *context)
{
  SwoopVec radii = get_pair (context, context->element, "rx", "ry", swoop_vec (-1, -1));

  return swoop_vec (radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y);
}

static void
draw_shape (const Context *context, const char *tag)
{
  SwoopImportJob *job = context->document->job;
  SwoopPen pen = { job, context->name, context->matrix };
  const char *data = swoop_element_get (context->element, g_str_equal (tag, "path") ? "d" : "points");
  const char *fault = NULL;
  guint paths_before = job->path_count;

  if (g_str_equal (tag, "rect"))
    {
      SwoopVec size = get_point (context, "width", "height");

      if (size.x > 0 && size.y > 0)
        swoop_pen_rectangle (&pen, get_point (context, "x", "y"), size, get_radii (context));
    }
  else if (IS_ONE_OF (tag, "circle", "ellipse"))
    {
      double radius = get_length (context, context->element, "r", DIAGONAL, 0);
      SwoopVec radii = g_str_equal (tag, "circle") ? swoop_vec (radius, radius) : get_radii (context);

      if (radii.x > 0 && radii.y > 0)
        swoop_pen_ellipse (&pen, get_point (context, "cx", "cy"), radii);
    }
  else if (g_str_equal (tag, "line"))
    {
      swoop_pen_move (&pen, get_point (context, "x1", "y1"));
      swoop_pen_line (&pen, get_point (context, "x2", "y2"));
      swoop_pen_lift (&pen);
    }
  else if (data != NULL)
    fault = g_str_equal (tag, "path") ? swoop_svg_draw_path (&pen, data)
                                      : swoop_svg_draw_points (&pen, data, g_str_equal (tag, "polygon"));
  if (fault != NULL)
    swoop_import_warn (job, _ ("skipped the rest of “%s”, which cannot be read from “%.20s”"),
                       describe (context), fault);
  else if (job->path_count == paths_before)
    swoop_import_warn (job, _ ("skipped a part of “%s” that has no length"), describe (context));
}

static void
visit_children (const Context *context)
{
  gboolean choosing = g_str_equal (get_tag (context->element), "switch");

  for (const SwoopElement *child = context->element->first_child;
       child != NULL && context->document->job->error == NULL; child = child->next)
    {
      visit (context, child);
      if (choosing && swoop_element_get (child, "requiredExtensions") == NULL &&
          !IS_ONE_OF (get_tag (child), "title", "desc"))
        break;
    }
}

/* With no size of its own, a drawing is as large as its viewBox, or keeps that shape. */
static SwoopVec
measure_root (Context *context, const SwoopBox *box)
{
  SwoopVec size;

  if (box != NULL)
    context->viewport = swoop_box_size (*box);
  size = get_pair (context, context->element, "width", "height", swoop_vec (0, 0));
  if (size.x > 0 && size.y > 0)
    return size;
  if (box == NULL || (size.x <= 0 && size.y <= 0))
    return context->viewport;
  return swoop_vec_scale (context->viewport,
                          fmax (size.x / context->viewport.x, size.y / context->viewport.y));
}

static void
enter_viewport (Context *context)
{
  const SwoopElement *element = context->element;
  SwoopBox box;
  gboolean boxed = swoop_svg_parse_view_box (swoop_element_get (element, "viewBox"), &box);
  SwoopVec size;

  if (element->parent == NULL)
    swoop_import_suggest_stage (context->document->job, size = measure_root (context, boxed ? &box : NULL));
  else
    {
      SwoopVec corner = get_point (context, "x", "y");

      size = get_pair (context, element, "width", "height", context->viewport);
      if (context->use == context->outer->element)
        size = get_pair (context, context->use, "width", "height", size);
      cairo_matrix_translate (&context->matrix, corner.x, corner.y);
    }
  context->viewport = boxed ? swoop_box_size (box) : size;
  if (boxed)
    swoop_svg_apply_view_box (&context->matrix, box, size,
                              swoop_element_get (element, "preserveAspectRatio"));
  visit_children (context);
}

static void
follow_use (Context *context)
{
  const SwoopElement *target = NULL;
  const char *href = swoop_element_get (context->element, "href");
  SwoopVec offset = get_point (context, "x", "y");

  for (char **pair = context->element->attributes; href == NULL && *pair != NULL; pair += 2)
    if (g_str_has_suffix (pair[0], ":href"))
      href = pair[1];
  if (href != NULL && *href == '#')
    target = g_hash_table_lookup (context->document->by_id, href + 1);
  if (target == NULL)
    {
      swoop_import_warn (context->document->job, _ ("skipped a copy of “%s”, which is not in this file"),
                         href ? href : "");
      return;
    }
  for (const Context *around = context; around != NULL; around = around->outer)
    if (around->element == target)
      {
        swoop_import_warn (context->document->job, _ ("skipped a copy of “%s” inside itself"), href);
        return;
      }
  cairo_matrix_translate (&context->matrix, offset.x, offset.y);
  context->use = context->element;
  visit (context, target);
}

/* `transform-origin` as two lengths; a keyword is its percentage. */
static SwoopVec
get_origin (const Context *context)
{
  g_autofree char *text = swoop_svg_dup_property (context->element, "transform-origin");
  g_auto (GStrv) words = g_strsplit (text ? text : "0 0", " ", 3);
  double wholes[] = { context->viewport.x, context->viewport.y }, at[] = { wholes[0] / 2, wholes[1] / 2 };

  for (guint i = 0; i < 2 && words[i] != NULL; i++)
    if (IS_ONE_OF (words[i], "left", "right"))
      at[0] = *words[i] == 'r' ? wholes[0] : 0;
    else if (IS_ONE_OF (words[i], "top", "bottom"))
      at[1] = *words[i] == 'b' ? wholes[1] : 0;
    else
      swoop_svg_parse_length (words[i], wholes[i], context->em, &at[i]);
  return swoop_vec (at[0], at[1]);
}

static void
apply_properties (Context *context)
{
  g_autofree char *font_size = swoop_svg_dup_property (context->element, "font-size");
  g_autofree char *transform = swoop_svg_dup_property (context->element, "transform");
  g_autofree char *box = swoop_svg_dup_property (context->element, "transform-box");
  SwoopVec origin;

  swoop_svg_parse_length (font_size, context->em, context->em, &context->em);
  if (transform == NULL)
    return;
  if (box != NULL && !g_str_equal (box, "view-box"))
    swoop_import_warn (context->document->job, _ ("ignored the transform-box of “%s”"), describe (context));
  origin = get_origin (context);
  cairo_matrix_translate (&context->matrix, origin.x, origin.y);
  if (!swoop_svg_apply_transform (&context->matrix, transform))
    swoop_import_warn (context->document->job,
                       _ ("ignored the transform of “%s”, which cannot be read: %.60s"), describe (context),
                       transform);
  cairo_matrix_translate (&context->matrix, -origin.x, -origin.y);
}

static gboolean
is_within_limits (const Context *context)
{
  Document *document = context->document;

  if (context->depth > SWOOP_MAX_NESTING)
    swoop_import_fail (document->job, SWOOP_ERROR_LIMIT,
                       _ ("elements are nested deeper than the limit of %d"), SWOOP_MAX_NESTING);
  else if (context->use != NULL &&
           (++document->reused_elements > SWOOP_MAX_USED_ELEMENTS ||
            (document->reused_bytes += context->element->size) > (gsize) SWOOP_MAX_USED_MEGABYTES * 1000000))
    swoop_import_fail (document->job, SWOOP_ERROR_LIMIT,
                       _ ("“use” makes more than the limit of %d elements or %d MB of copies"),
                       SWOOP_MAX_USED_ELEMENTS, SWOOP_MAX_USED_MEGABYTES);
  return document->job->error == NULL;
}

static void
visit (const Context *outer, const SwoopElement *element)
{
  Context context = *outer;
  SwoopImportJob *job = context.document->job;
  const char *tag = get_tag (element);
  gboolean used = outer->use != NULL && outer->use == outer->element;
  gboolean is_viewport = g_str_equal (tag, "svg") || (used && g_str_equal (tag, "symbol"));
  gboolean is_shape = IS_ONE_OF (tag, "path", "rect", "circle", "ellipse", "line", "polyline", "polygon");
  gboolean is_group = IS_ONE_OF (tag, "g", "a", "switch");
  g_autofree char *name = NULL;

  context.outer = outer;
  context.element = element;
  context.depth++;
  job->line = element->line;
  if (!is_within_limits (&context) || swoop_element_get (element, "requiredExtensions") != NULL ||
      !(is_viewport || is_shape || is_group ||
        IS_ONE_OF (tag, "use", "text", "flowRoot", "image", "foreignObject")))
    return;
  /* A copy that has a name of its own goes by that. The root's is seldom the artist's choice. */
  if (element->parent != NULL && !(used && outer->name != outer->outer->name) &&
      (name = dup_name (element)) != NULL)
    context.name = name;
  if (swoop_svg_is_hidden (element, context.document->hidden))
    {
      swoop_import_warn (job, _ ("skipped the hidden <%s> “%s”"), tag, describe (&context));
      return;
    }
  apply_properties (&context);
  if (is_shape)
    draw_shape (&context, tag);
  else if (is_viewport)
    enter_viewport (&context);
  else if (is_group)
    visit_children (&context);
  else if (g_str_equal (tag, "use"))
    follow_use (&context);
  else
    swoop_import_warn (job, _ ("skipped the <%s> “%s”, which is not a path or a shape"), tag,
                       describe (&context));
}

static void
index_element (Document *document, const SwoopElement *element)
{
  const char *id = swoop_element_get (element, "id"), *tag = get_tag (element);

  if (id != NULL && !g_hash_table_contains (document->by_id, id))
    g_hash_table_insert (document->by_id, (gpointer) id, (gpointer) element);
  if (g_str_equal (tag, "style") && element->text != NULL)
    swoop_svg_read_sheet (document->hidden, element->text->str);
  document->job->line = element->line;
  if (IS_ONE_OF (tag, "animate", "animateMotion", "animateTransform"))
    swoop_import_warn (document->job, _ ("skipped the drawing’s animation"));
  for (const SwoopElement *child = element->first_child; child != NULL; child = child->next)
    index_element (document, child);
}

void
swoop_import_svg (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (SwoopElement) root = swoop_xml_parse (bytes, &job->error);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal),
                         hidden = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Document document = { job, by_id, hidden };
  Context page = { .document = &document,
                   .matrix = SWOOP_IDENTITY,
                   .viewport = { job->scene->stage.width, job->scene->stage.height },
                   .em = 16 };

  if (root == NULL)
    return;
  if (!g_str_equal (get_tag (root), "svg"))
    swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("this is not SVG: it begins with <%s>"), root->name);
  index_element (&document, root);
  visit (&page, root);
  job->line = 0;
}
