#include "formats/swoop-xml.h"

#include "swoop-error.h"
#include "swoop-limits.h"

#define XML_DTD /* which declares the limit on entities */
#include <expat.h>
#include <glib/gi18n.h>

/* How many times its own size a file may grow by its entities, once past expat's allowance of 8 MiB. */
#define MAX_GROWTH 2.0F

typedef struct
{
  XML_Parser parser;
  SwoopElement *root, *open;
  guint depth, elements;
  gsize attributes, size;
  GError *error;
} Reading;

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
open_element (void *data, const char *name, const char **attributes)
{
  Reading *reading = data;
  SwoopElement *element = g_new0 (SwoopElement, 1), *parent = reading->open;

  element->name = g_strdup (name);
  element->attributes = g_strdupv ((char **) attributes);
  element->line = (guint) XML_GetCurrentLineNumber (reading->parser);
  element->parent = parent;
  for (; *attributes != NULL; attributes += 2, reading->attributes++)
    element->size += strlen (attributes[0]) + strlen (attributes[1]);
  if (parent == NULL)
    reading->root = element;
  else
    parent->last_child = *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
  reading->open = element;
  reading->depth++;
  reading->elements++;
  reading->size += element->size;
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

SwoopElement *
swoop_xml_parse (GBytes *bytes, GError **error)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  Reading ahead = { .size = size }, reading = { 0 };

  /* Expat gathers all of a tag's attributes before it tells of any. */
  for (gsize i = 0; i < MIN (size, SWOOP_MAX_FILE_SIZE); i++)
    ahead.attributes += text[i] == '=';
  if (!is_within_limits (&ahead))
    {
      g_propagate_error (error, ahead.error);
      return NULL;
    }
  reading.parser = XML_ParserCreate (NULL);
  XML_SetUserData (reading.parser, &reading);
  XML_SetElementHandler (reading.parser, open_element, close_element);
  XML_SetCharacterDataHandler (reading.parser, add_text);
  XML_SetBillionLaughsAttackProtectionMaximumAmplification (reading.parser, MAX_GROWTH);
  if (XML_Parse (reading.parser, text, (int) size, XML_TRUE) != XML_STATUS_OK)
    {
      enum XML_Error code = XML_GetErrorCode (reading.parser);

      if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        swoop_fail (&reading.error, SWOOP_ERROR_LIMIT,
                    _ ("entities expand past the limit of 8 MB, or twice the file’s size"));
      else if (reading.error == NULL)
        swoop_fail (&reading.error, SWOOP_ERROR_INVALID, _ ("this is not valid XML: %s"),
                    XML_ErrorString (code));
      g_propagate_prefixed_error (error, reading.error, _ ("line %u: "),
                                  (guint) XML_GetCurrentLineNumber (reading.parser));
      g_clear_pointer (&reading.root, swoop_element_free);
    }
  XML_ParserFree (reading.parser);
  return reading.root;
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
