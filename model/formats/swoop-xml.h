/* An XML file as a tree, within the limits. Entities that the file defines are expanded; nothing outside it
 * is ever read. */
#pragma once

#include <glib.h>

typedef struct _SwoopElement SwoopElement;

struct _SwoopElement
{
  char *name;        /* as written, with any prefix */
  char **attributes; /* names and values in turn, then NULL */
  GString *text;     /* directly inside it; NULL if there is only white space */
  guint line;
  gsize size; /* of its attributes, in bytes */
  SwoopElement *parent, *first_child, *last_child, *next;
};

/* Returns the root, or an error that names the line. */
SwoopElement *swoop_xml_parse (GBytes *bytes, GError **error);
void swoop_element_free (SwoopElement *root);

/* NULL if there is none. */
const char *swoop_element_get (const SwoopElement *element, const char *attribute);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopElement, swoop_element_free)
