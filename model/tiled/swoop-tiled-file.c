#include "model/tiled/swoop-tiled-file.h"

#include "model/base/swoop-number.h"
#include "model/text/swoop-json-numbers.h"
#include "model/text/swoop-xml.h"

/* Elements that JSON keeps in lists, and the type that it gives them there. */
static const struct
{
  const char *element, *list, *type;
} listed[] = {
  { "layer", "layers", "tilelayer" },
  { "objectgroup", "layers", "objectgroup" },
  { "imagelayer", "layers", "imagelayer" },
  { "group", "layers", "group" },
  { "tileset", "tilesets" },
  { "object", "objects" },
  { "tile", "tiles" },
  { "chunk", "chunks" },
  { "property", "properties" },
  { "item", "value" },
  { "frame", "animation" },
};

static const SwoopNumberNames number_names = {
  (const char *const[]){
      "x",     "y",     "width",     "height",     "rotation",      "opacity",     "offsetx",     "offsety",
      "skewx", "skewy", "tilewidth", "tileheight", "hexsidelength", "margin",      "spacing",     "firstgid",
      "gid",   "id",    "tileid",    "offsetX",    "offsetY",       "multiplierX", "multiplierY", NULL },
  (const char *const[]){ "data", NULL },
  (const char *const[]){ "properties", "propertytypes", "tileproperties", "tilepropertytypes", NULL },
};

static void add_child (json_t *object, const SwoopElement *child);

static void
copy_attribute (json_t *object, const char *name, const SwoopElement *element, const char *attribute)
{
  if (swoop_element_get (element, attribute) != NULL)
    json_object_set_new (object, name, json_string (swoop_element_get (element, attribute)));
}

/* The oldest encoding has an element for each tile. */
static void
add_tiles (json_t *object, const SwoopElement *data)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (const SwoopElement *tile = data->first_child; tile != NULL; tile = tile->next)
    if (g_str_equal (tile->name, "tile"))
      g_string_append_printf (list, "%s,",
                              swoop_element_get (tile, "gid") ? swoop_element_get (tile, "gid") : "0");
    else
      add_child (object, tile);
  json_object_set_new (object, "data", json_string (data->text ? data->text->str : list->str));
}

static json_t *
convert (const SwoopElement *element)
{
  json_t *object = json_object ();

  for (char **pair = element->attributes; *pair != NULL; pair += 2)
    json_object_set_new (object, pair[0], json_string (pair[1]));
  if (g_str_equal (element->name, "chunk"))
    add_tiles (object, element);
  else
    for (const SwoopElement *child = element->first_child; child != NULL; child = child->next)
      add_child (object, child);
  if (element->text != NULL && !g_str_equal (element->name, "chunk"))
    json_object_set_new (object, g_str_equal (element->name, "text") ? "text" : "value",
                         json_string (element->text->str));
  return object;
}

static gboolean
add_to_list (json_t *object, const SwoopElement *child)
{
  for (guint i = 0; i < G_N_ELEMENTS (listed); i++)
    if (g_str_equal (child->name, listed[i].element))
      {
        json_t *entry = convert (child);

        if (listed[i].type != NULL)
          json_object_set_new (entry, "type", json_string (listed[i].type));
        if (!json_is_array (json_object_get (object, listed[i].list)))
          json_object_set_new (object, listed[i].list, json_array ());
        json_array_append_new (json_object_get (object, listed[i].list), entry);
        return TRUE;
      }
  return FALSE;
}

static void
add_child (json_t *object, const SwoopElement *child)
{
  if (g_str_equal (child->name, "properties") || g_str_equal (child->name, "animation"))
    for (const SwoopElement *entry = child->first_child; entry != NULL; entry = entry->next)
      add_child (object, entry);
  else if (g_str_equal (child->name, "data"))
    {
      copy_attribute (object, "encoding", child, "encoding");
      copy_attribute (object, "compression", child, "compression");
      add_tiles (object, child);
    }
  else if (g_str_equal (child->name, "image"))
    {
      copy_attribute (object, "image", child, "source");
      copy_attribute (object, "transparentcolor", child, "trans");
    }
  else if (g_str_equal (child->name, "polyline") || g_str_equal (child->name, "polygon"))
    copy_attribute (object, child->name, child, "points");
  else if (g_str_equal (child->parent->name, "template") || !add_to_list (object, child))
    json_object_set_new (object, child->name, convert (child));
}

static json_t *
parse_either (GBytes *bytes, GError **error)
{
  gsize size, first = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  g_autoptr (SwoopElement) root = NULL;

  while (first < size && !g_ascii_isgraph (text[first]))
    first++;
  if (first == size || text[first] != '<')
    return swoop_json_parse (bytes, error);
  root = swoop_xml_parse (bytes, error);
  return root ? convert (root) : NULL;
}

json_t *
swoop_tiled_parse (GBytes *bytes, GError **error)
{
  return swoop_json_check_numbers (parse_either (bytes, error), &number_names, error);
}

double
swoop_tiled_to_number (json_t *value, double fallback)
{
  double number;

  if (json_is_string (value))
    return swoop_number_parse (json_string_value (value), &number) ? number : fallback;
  if (json_is_boolean (value))
    return json_is_true (value);
  return json_is_number (value) ? json_number_value (value) : fallback;
}

double
swoop_tiled_number (json_t *object, const char *name, double fallback)
{
  return swoop_tiled_to_number (json_object_get (object, name), fallback);
}

SwoopVec
swoop_tiled_pair (json_t *object, const char *x, const char *y)
{
  return swoop_vec (swoop_tiled_number (object, x, 0), swoop_tiled_number (object, y, 0));
}

const char *
swoop_tiled_text (json_t *object, const char *name)
{
  const char *text = json_string_value (json_object_get (object, name));

  return text ? text : "";
}

gboolean
swoop_tiled_color (json_t *object, const char *name, double color[4])
{
  const char *text = swoop_tiled_text (object, name), *digits = text + (*text == '#');
  guint64 argb;

  if ((strlen (digits) != 6 && strlen (digits) != 8) ||
      !g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT32, &argb, NULL))
    return FALSE;
  for (int i = 0; i < 3; i++)
    color[i] = (double) (argb >> (16 - 8 * i) & 255) / 255;
  color[3] = strlen (digits) == 8 ? (double) (argb >> 24) / 255 : 1;
  return TRUE;
}
