/* Ties imported paths to what their file held, so that a later state of the file can be carried over to them.
 */
#pragma once

#include "model/scene/swoop-scene.h"

typedef struct SwoopImportLinks SwoopImportLinks;

/* Numbers of paths. */
typedef struct
{
  guint changed; /* or added */
  guint edited;  /* that the file has changed, but were left since the project has too */
  guint gone;    /* from the file, and left in the project */
} SwoopLinkNews;

/* @read is the file imported by itself. The last paths and actors of @scene are an import of the same. */
SwoopImportLinks *swoop_import_links_new (const SwoopScene *read, const SwoopScene *scene);
void swoop_import_links_free (SwoopImportLinks *links);

/* Whether @scene has any of the paths. */
gboolean swoop_import_links_are_in (const SwoopImportLinks *links, const SwoopScene *scene);

/* Carries over to @draft what is new in @read, which is the file imported by itself once more. Paths keep
 * their names and actors, and one that was deleted from the project stays so. */
SwoopLinkNews swoop_import_links_update (SwoopImportLinks *links, const SwoopScene *read, SwoopScene *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopImportLinks, swoop_import_links_free)
