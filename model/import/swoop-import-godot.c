/* Each Curve2D of a Godot 3 or 4 scene or resource, where its node puts it. */
#include "import/swoop-godot-text.h"
#include "import/swoop-import.h"
#include "import/swoop-pen.h"
#include "swoop-files.h"
#include "swoop-input.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>

#define NUMBERS_A_POINT 6 /* the handle in, the handle out and the position */

typedef struct
{
  char *name;      /* for when no node has it */
  char *file;      /* of a resource that is yet to be read */
  GArray *numbers; /* NULL unless it is known to be a Curve2D */
  gboolean used;
} Resource;

typedef struct
{
  SwoopImportJob *job;
  gboolean is_curve;    /* whether the file itself is one */
  GPtrArray *resources; /* in the file's order */
  GHashTable *by_key;   /* "Sub1" for SubResource("1"), and so on */
  GHashTable *nodes;    /* the matrix of each, by its path */
  Resource *outer;      /* what the file is being read for, if it is not the one imported */
} Reading;

static void read_section (const SwoopGodotSection *section, gpointer data);

static void
resource_free (gpointer data)
{
  Resource *resource = data;

  g_free (resource->name);
  g_free (resource->file);
  g_clear_pointer (&resource->numbers, g_array_unref);
  g_free (resource);
}

static GArray *
read_curve (SwoopImportJob *job, const SwoopGodotSection *section)
{
  const char *data = swoop_godot_get (section->properties, "_data");
  const char *points = data ? strstr (data, "\"points\"") : NULL;
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));
  gboolean whole =
      points == NULL || swoop_godot_read_numbers (points, numbers, NUMBERS_A_POINT * SWOOP_MAX_NODES);

  if (!whole && numbers->len == NUMBERS_A_POINT * SWOOP_MAX_NODES)
    swoop_import_fail (job, SWOOP_ERROR_LIMIT, _ ("“%s” has more than the limit of %d nodes"), "Curve2D",
                       SWOOP_MAX_NODES);
  else if (!whole || numbers->len % NUMBERS_A_POINT != 0)
    swoop_import_fail (job, SWOOP_ERROR_INVALID, _ ("the Curve2D does not have six numbers for each point"));
  return numbers;
}

static void
draw_curve (SwoopImportJob *job, Resource *curve, const char *name, cairo_matrix_t matrix)
{
  SwoopPen pen = { job, name, matrix, .closes_loops = TRUE };
  const SwoopVec (*points)[3] = (const SwoopVec (*)[3]) curve->numbers->data;
  guint count = curve->numbers->len / NUMBERS_A_POINT;

  curve->used = TRUE;
  if (count < 2)
    {
      swoop_import_warn (job, _ ("skipped “%s”, which has fewer than two points"), name);
      return;
    }
  swoop_pen_move (&pen, points[0][2]);
  for (guint i = 1; i < count && job->error == NULL; i++)
    swoop_pen_cubic (&pen, swoop_vec_add (points[i - 1][2], points[i - 1][1]),
                     swoop_vec_add (points[i][2], points[i][0]), points[i][2]);
  swoop_pen_lift (&pen);
}

/* res:// is the nearest folder above the scene that holds project.godot, or else the scene's own. */
static char *
locate_resource (const char *path, const char *scene)
{
  g_autoptr (GString) folder = g_string_new (NULL);

  if (!g_str_has_prefix (path, "res://"))
    return swoop_resolve_path (path, scene);
  path += strlen ("res://");
  for (;; g_string_append (folder, "../"))
    {
      g_autofree char *above = g_strconcat (folder->str, "project.godot", NULL);
      g_autofree char *project = swoop_resolve_path (above, scene);

      if (g_file_test (project, G_FILE_TEST_EXISTS))
        return swoop_resolve_path (path, project);
      if (g_str_equal (project, "/project.godot"))
        return swoop_resolve_path (path, scene);
    }
}

static void
load_resource (SwoopImportJob *job, Resource *resource)
{
  g_autofree char *written = g_steal_pointer (&resource->file);
  g_autofree char *path = job->file ? locate_resource (written, job->file) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = path ? swoop_read_file (path, &error) : NULL;

  if (bytes != NULL)
    swoop_godot_parse (bytes, read_section, &(Reading){ job, .outer = resource }, &error);
  if (resource->numbers == NULL)
    swoop_import_warn (job, _ ("skipped the curve in “%s”: %s"), written,
                       error ? error->message : _ ("there is no Curve2D to be read there"));
}

/* The resource that a value such as SubResource( 1 ) or ExtResource("2_k") names, or NULL. */
static Resource *
find_resource (const Reading *reading, const char *value)
{
  const char *open = value ? strstr (value, "Resource(") : NULL, *id;
  g_autofree char *key = NULL;

  if (open == NULL)
    return NULL;
  id = open + strlen ("Resource(");
  id += strspn (id, " \"");
  key = g_strdup_printf ("%.3s%.*s", value, (int) strcspn (id, " \")"), id);
  return g_hash_table_lookup (reading->by_key, key);
}

static void
add_resource (Reading *reading, const SwoopGodotSection *section, const char *type)
{
  const char *id = swoop_godot_get (section->header, "id"), *path = swoop_godot_get (section->header, "path");
  const char *name = swoop_godot_get (section->properties, "resource_name");
  gboolean external = g_str_equal (section->tag, "ext_resource");
  Resource *resource;

  if (g_strcmp0 (type, "Curve3D") == 0)
    swoop_import_warn (reading->job, _ ("skipped a Curve3D; only Curve2D can be imported"));
  else if (g_strcmp0 (type, "PackedScene") == 0 && path != NULL)
    swoop_import_warn (reading->job, _ ("skipped any paths inside the scene “%s”"), path);
  else if (g_strcmp0 (type, "Animation") == 0)
    swoop_import_warn (reading->job, _ ("skipped the scene’s animations"));
  if (g_strcmp0 (type, "Curve2D") != 0)
    return;
  resource = g_new0 (Resource, 1);
  resource->name = g_strdup (name ? name : reading->job->stem);
  if (external)
    resource->file = g_strdup (path);
  else
    resource->numbers = read_curve (reading->job, section);
  g_ptr_array_add (reading->resources, resource);
  g_hash_table_insert (reading->by_key, g_strconcat (external ? "Ext" : "Sub", id, NULL), resource);
  if (reading->resources->len > SWOOP_MAX_IMPORT_PATHS)
    swoop_import_fail (reading->job, SWOOP_ERROR_LIMIT,
                       _ ("there are more than the limit of %d paths in one import"), SWOOP_MAX_IMPORT_PATHS);
}

/* Leaves @numbers alone unless the property is there with @count of them. */
static void
get_numbers (const SwoopGodotSection *node, const char *name, double *numbers, guint count)
{
  const char *value = swoop_godot_get (node->properties, name);
  g_autoptr (GArray) found = value ? g_array_new (FALSE, FALSE, sizeof (double)) : NULL;

  if (value != NULL && swoop_godot_read_numbers (value, found, count) && found->len == count)
    memcpy (numbers, found->data, count * sizeof (double));
}

static cairo_matrix_t
get_own_matrix (const SwoopGodotSection *node)
{
  double position[2] = { 0, 0 }, scale[2] = { 1, 1 }, degrees = 0, angle, skew = 0;

  /* A Control's place, in Godot 3 and then in Godot 4. */
  get_numbers (node, "margin_left", &position[0], 1);
  get_numbers (node, "margin_top", &position[1], 1);
  get_numbers (node, "offset_left", &position[0], 1);
  get_numbers (node, "offset_top", &position[1], 1);
  get_numbers (node, "position", position, 2);
  get_numbers (node, "scale", scale, 2);
  get_numbers (node, "skew", &skew, 1);
  get_numbers (node, "rotation_degrees", &degrees, 1);
  angle = swoop_radians (degrees);
  get_numbers (node, "rotation", &angle, 1);
  {
    double n[] = { cos (angle) * scale[0],
                   sin (angle) * scale[0],
                   -sin (angle + skew) * scale[1],
                   cos (angle + skew) * scale[1],
                   position[0],
                   position[1] };

    get_numbers (node, "transform", n, G_N_ELEMENTS (n));
    return (cairo_matrix_t){ n[0], n[1], n[2], n[3], n[4], n[5] };
  }
}

/* A parent inside an instanced scene is not in the file, so the nearest that is stands in for it. */
static const cairo_matrix_t *
find_parent (const Reading *reading, const char *parent)
{
  g_autofree char *path = g_strdup (parent);
  const cairo_matrix_t *matrix = NULL;

  for (int i = 0; i < SWOOP_MAX_NESTING && (matrix = g_hash_table_lookup (reading->nodes, path)) == NULL &&
                  strrchr (path, '/') != NULL;
       i++)
    *strrchr (path, '/') = '\0';
  return matrix ? matrix : g_hash_table_lookup (reading->nodes, ".");
}

static void
add_node (Reading *reading, const SwoopGodotSection *node, const char *type)
{
  const char *name = swoop_godot_get (node->header, "name"),
             *parent = swoop_godot_get (node->header, "parent");
  const cairo_matrix_t *above = parent ? find_parent (reading, parent) : NULL;
  Resource *curve = find_resource (reading, swoop_godot_get (node->properties, "curve"));
  cairo_matrix_t matrix = get_own_matrix (node);

  name = name ? name : reading->job->stem;
  if (above != NULL && g_strcmp0 (swoop_godot_get (node->properties, "top_level"), "true") != 0 &&
      g_strcmp0 (type, "Node") != 0 && g_strcmp0 (type, "CanvasLayer") != 0)
    cairo_matrix_multiply (&matrix, &matrix, above);
  g_hash_table_insert (reading->nodes,
                       parent == NULL              ? g_strdup (".")
                       : g_str_equal (parent, ".") ? g_strdup (name)
                                                   : g_strconcat (parent, "/", name, NULL),
                       g_memdup2 (&matrix, sizeof matrix));
  if (curve != NULL && curve->file != NULL)
    load_resource (reading->job, curve);
  if (curve != NULL && curve->numbers != NULL)
    draw_curve (reading->job, curve, name, matrix);
  else if (curve == NULL && g_strcmp0 (type, "Path2D") == 0)
    swoop_import_warn (reading->job, _ ("skipped “%s”, which has no curve"), name);
}

static void
read_section (const SwoopGodotSection *section, gpointer data)
{
  Reading *reading = data;
  const char *type = swoop_godot_get (section->header, "type");
  gboolean is_own_curve = reading->is_curve && g_str_equal (section->tag, "resource");

  if (g_str_equal (section->tag, "gd_resource"))
    reading->is_curve = g_strcmp0 (type, "Curve2D") == 0;
  if (reading->outer != NULL)
    {
      if (is_own_curve && reading->outer->numbers == NULL)
        reading->outer->numbers = read_curve (reading->job, section);
      return;
    }
  reading->job->line = section->line;
  if (g_str_equal (section->tag, "node"))
    add_node (reading, section, type);
  else if (!g_str_equal (section->tag, "gd_resource") || !reading->is_curve)
    add_resource (reading, section, is_own_curve ? "Curve2D" : type);
}

void
swoop_import_godot (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (GPtrArray) resources = g_ptr_array_new_with_free_func (resource_free);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                         nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  swoop_godot_parse (bytes, read_section, &(Reading){ job, FALSE, resources, by_key, nodes }, &job->error);
  job->line = 0;
  /* Such as those that scripts hold. */
  for (guint i = 0; i < resources->len && job->error == NULL; i++)
    {
      Resource *resource = g_ptr_array_index (resources, i);

      if (resource->file != NULL)
        load_resource (job, resource);
      if (resource->numbers != NULL && !resource->used)
        draw_curve (job, resource, resource->name, SWOOP_IDENTITY);
    }
}
