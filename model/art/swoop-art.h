/* What a sprite's file holds: one image, or an atlas and its images. Art is read once and shared by the whole
 * process, until swoop_art_refresh() finds that it has changed. */
#pragma once

#include "model/art/swoop-atlas.h"
#include "model/scene/swoop-look.h"

typedef struct
{
  char *problem;       /* why it cannot be shown, beginning with the file's name; or NULL */
  gboolean missing;    /* whether that is because a file is not there */
  char *warning;       /* about the parts of a sprite that are not shown as they should be; or NULL */
  GPtrArray *pictures; /* SwoopPicture; none if it has a problem */
  SwoopAtlas *atlas;   /* NULL for a plain image, and if it has a problem */
  struct _SwoopBackdropArt *backdrop; /* in place of those two, for a backdrop with no problem */
  GPtrArray *files;                   /* every path that was read or looked for */
  /* private */
  gatomicrefcount references;
  GString *file_states;
} SwoopArt;

/* A new reference, also for a file that is missing or broken. */
SwoopArt *swoop_art_load (const char *file);

/* The same for a look; NULL unless it is a sprite with a file. */
SwoopArt *swoop_art_for_look (const SwoopLook *look);

/* The same for a backdrop's file, which may also be a Tiled map; NULL if @file is. */
SwoopArt *swoop_art_for_backdrop (const char *file);

/* What is wrong with the backdrop's files, a message a line; or NULL. @art may be NULL. */
char *swoop_describe_backdrop_problems (const SwoopArt *art);

SwoopArt *swoop_art_ref (SwoopArt *art);
void swoop_art_unref (SwoopArt *art);

/* Forgets art whose files have changed, or that nobody holds, so that the next load reads it again. */
void swoop_art_refresh (void);

static inline SwoopPicture *
swoop_art_picture (const SwoopArt *art, guint index)
{
  return g_ptr_array_index (art->pictures, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopArt, swoop_art_unref)
