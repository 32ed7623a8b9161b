#include "model/text/swoop-xml.h"

#include "model/base/swoop-error.h"
#include "model/base/swoop-limits.h"

#define XML_DTD /* which declares the limit on entities */
#include <expat.h>
#include <glib/gi18n.h>

/* How many times its own size a file may grow by its entities, once past expat's allowance of 8 MiB. */
#define MAX_GROWTH 2.0F

#define SEPARATOR '\n' /* after a namespace, as in SWOOP_XML_NAME() */

typedef struct
{
  XML_Parser parser;
  const char *dtd;
  char *encoding; /* that the file declares, if expat does not have it built in */
  SwoopElement *root, *open;
  guint depth, elements;
  gsize attributes, size;
  GError *error;
} Reading;

/* Expat spells out the namespace of every attribute in a tag before it tells of any, so only its allocator
 * can stop a long one from being multiplied. */
static _Thread_local gsize allowance;

static void *
allocate (size_t size)
{
  if (size > allowance)
    return NULL;
  allowance -= size;
  return malloc (size);
}

/* Expat 2.9 deprecates the older call. */
static guint
get_line (const Reading *reading)
{
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
  return (guint) XML_GetCurrentLineNumber64 (reading->parser);
#else
  return (guint) XML_GetCurrentLineNumber (reading->parser);
#endif
}

static gboolean
is_within_limits (Reading *reading)
{
  if (reading->depth > SWOOP_MAX_NESTING)
    swoop_fail (&reading->error, SWOOP_ERROR_LIMIT, _ ("elements are nested deeper than the limit of %d"),
                SWOOP_MAX_NESTING);
  else if (reading->elements > SWOOP_MAX_XML_ELEMENTS || reading->attributes > SWOOP_MAX_XML_ATTRIBUTES)
    swoop_fail (&reading->error, SWOOP_ERROR_LIMIT,
                _ ("the file has more than the limit of %d elements or %d attributes"),
                SWOOP_MAX_XML_ELEMENTS, SWOOP_MAX_XML_ATTRIBUTES);
  else if (reading->size > SWOOP_MAX_FILE_SIZE)
    swoop_fail (&reading->error, SWOOP_ERROR_LIMIT, _ ("the file is larger than the limit of %d MB"),
                SWOOP_MAX_FILE_MEGABYTES);
  return reading->error == NULL;
}

static void
append_child (SwoopElement *parent, SwoopElement *child)
{
  child->previous = parent->last_child;
  if (child->previous != NULL)
    child->previous->next = child;
  else
    parent->first_child = child;
  parent->last_child = child;
}

static void
open_element (void *data, const char *name, const char **attributes)
{
  Reading *reading = data;
  SwoopElement *element = g_new0 (SwoopElement, 1), *parent = reading->open;
  const char *separator = strrchr (name, SEPARATOR);

  element->name = g_strdup (separator ? separator + 1 : name);
  element->uri = separator ? g_strndup (name, (gsize) (separator - name)) : NULL;
  element->attributes = g_strdupv ((char **) attributes);
  element->line = get_line (reading);
  element->parent = parent;
  for (; *attributes != NULL; attributes += 2, reading->attributes++)
    element->size += strlen (attributes[0]) + strlen (attributes[1]);
  if (parent == NULL)
    reading->root = element;
  else
    append_child (parent, element);
  reading->open = element;
  reading->depth++;
  reading->elements++;
  reading->size += strlen (name) + element->size;
  if (reading->error == NULL && !is_within_limits (reading))
    XML_StopParser (reading->parser, XML_FALSE);
}

static void
close_element (void *data, const char *name)
{
  Reading *reading = data;

  reading->open = reading->open->parent;
  reading->depth--;
}

static void
add_text (void *data, const char *text, int length)
{
  SwoopElement *element = ((Reading *) data)->open;

  for (int i = 0; i < length && element->text == NULL; i++)
    if (!g_ascii_isspace (text[i]))
      element->text = g_string_new (NULL);
  if (element->text != NULL)
    g_string_append_len (element->text, text, length);
}

static int
note_encoding (void *data, const char *name, XML_Encoding *encoding)
{
  Reading *reading = data;

  reading->encoding = g_strdup (name);
  return XML_STATUS_ERROR;
}

/* The first DTD that is asked for is ours, and every other external entity is empty. */
static int
supply_entity (XML_Parser parser, const char *context, const char *base, const char *system,
               const char *public)
{
  Reading *reading = XML_GetUserData (parser);
  const char *dtd = context == NULL ? g_steal_pointer (&reading->dtd) : NULL;
  XML_Parser inner = dtd ? XML_ExternalEntityParserCreate (parser, NULL, "UTF-8") : NULL;
  enum XML_Status status = inner ? XML_Parse (inner, dtd, (int) strlen (dtd), XML_TRUE) : XML_STATUS_OK;

  XML_ParserFree (inner);
  return (int) status;
}

static void
explain_failure (Reading *reading)
{
  enum XML_Error code = XML_GetErrorCode (reading->parser);

  if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
    swoop_fail (&reading->error, SWOOP_ERROR_LIMIT,
                _ ("entities expand past the limit of 8 MB, or twice the file’s size"));
  else if (code == XML_ERROR_NO_MEMORY && reading->error == NULL)
    swoop_fail (&reading->error, SWOOP_ERROR_LIMIT,
                _ ("with its namespaces spelt out, the file is too large"));
  else if (reading->error == NULL)
    swoop_fail (&reading->error, SWOOP_ERROR_INVALID, _ ("this is not valid XML: %s"),
                XML_ErrorString (code));
  g_prefix_error (&reading->error, _ ("line %u: "), get_line (reading));
}

/* @encoding is NULL to go by what the text declares. */
static void
read_text (Reading *reading, const char *text, gsize size, const char *encoding)
{
  static const XML_Memory_Handling_Suite memory = { allocate, realloc, free };

  allowance = SWOOP_MAX_FILE_SIZE + 4 * size;
  reading->parser = XML_ParserCreate_MM (encoding, &memory, (char[]){ SEPARATOR, '\0' });
  XML_SetUserData (reading->parser, reading);
  XML_SetElementHandler (reading->parser, open_element, close_element);
  XML_SetCharacterDataHandler (reading->parser, add_text);
  XML_SetUnknownEncodingHandler (reading->parser, note_encoding, reading);
  XML_SetBillionLaughsAttackProtectionMaximumAmplification (reading->parser, MAX_GROWTH);
  if (reading->dtd != NULL)
    {
      XML_SetParamEntityParsing (reading->parser, XML_PARAM_ENTITY_PARSING_ALWAYS);
      XML_SetExternalEntityRefHandler (reading->parser, supply_entity);
      XML_UseForeignDTD (reading->parser, XML_TRUE);
    }
  if (XML_Parse (reading->parser, text, (int) size, XML_TRUE) != XML_STATUS_OK && reading->encoding == NULL)
    explain_failure (reading);
  XML_ParserFree (reading->parser);
}

/* Expat leaves all encodings but Unicode's and Latin-1 to iconv. */
static void
read_converted (Reading *reading, const char *text, gsize size)
{
  g_autofree char *encoding = g_steal_pointer (&reading->encoding);
  g_autoptr (GError) error = NULL;
  gsize length;
  g_autofree char *converted = g_convert (text, (gssize) size, "UTF-8", encoding, NULL, &length, &error);

  if (converted != NULL)
    read_text (reading, converted, length, "UTF-8");
  else if (g_error_matches (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
    swoop_fail (&reading->error, SWOOP_ERROR_INVALID,
                _ ("the encoding “%.40s” is not known; save the file as UTF-8"), encoding);
  else
    swoop_fail (&reading->error, SWOOP_ERROR_INVALID,
                _ ("the text is not in “%.40s”, the encoding that the file declares"), encoding);
}

SwoopElement *
swoop_xml_parse_with_dtd (GBytes *bytes, const char *dtd, GError **error)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  Reading ahead = { .size = size }, reading = { .dtd = dtd };

  /* Expat gathers all of a tag's attributes before it tells of any. */
  for (gsize i = 0; i < MIN (size, SWOOP_MAX_FILE_SIZE); i++)
    ahead.attributes += text[i] == '=';
  if (!is_within_limits (&ahead))
    {
      g_propagate_error (error, ahead.error);
      return NULL;
    }
  read_text (&reading, text, size, NULL);
  if (reading.encoding != NULL)
    read_converted (&reading, text, size);
  if (reading.error != NULL)
    {
      g_propagate_error (error, reading.error);
      g_clear_pointer (&reading.root, swoop_element_free);
    }
  return reading.root;
}

SwoopElement *
swoop_xml_parse (GBytes *bytes, GError **error)
{
  return swoop_xml_parse_with_dtd (bytes, NULL, error);
}

void
swoop_element_free (SwoopElement *root)
{
  for (SwoopElement *child = root->first_child, *next; child != NULL; child = next)
    {
      next = child->next;
      swoop_element_free (child);
    }
  if (root->text != NULL)
    g_string_free (root->text, TRUE);
  g_strfreev (root->attributes);
  g_free (root->name);
  g_free (root->uri);
  g_free (root);
}

const char *
swoop_element_get (const SwoopElement *element, const char *attribute)
{
  for (char **pair = element->attributes; *pair != NULL; pair += 2)
    if (g_str_equal (pair[0], attribute))
      return pair[1];
  return NULL;
}
