/* Reads a project on another thread, and begins its preview. */
#pragma once

#include "model/preview/swoop-preview.h"

typedef struct _SwoopLoading SwoopLoading;
typedef void (*SwoopLoadedFunc) (SwoopLoading *loading, gpointer data);

struct _SwoopLoading
{
  char *path;
  /* These are for when it is done, and may then be stolen. */
  SwoopPreview *preview; /* or else */
  GError *error;
  GPtrArray *warnings;
  char *checksum; /* as from swoop_checksum_file() */
  /* private */
  SwoopPreviewProgress progress;
  SwoopLoadedFunc done;
  gpointer data;
};

/* Calls @done from the main loop, unless the result has been freed by then. */
SwoopLoading *swoop_loading_start (const char *path, SwoopLoadedFunc done, gpointer data);
void swoop_loading_free (SwoopLoading *loading);

/* The fraction of the actors that are compiled; negative while the file is being read. */
double swoop_loading_get_progress (SwoopLoading *loading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwoopLoading, swoop_loading_free)
