#pragma once

#include <gio/gio.h>

typedef struct
{
  char *path;
  GBytes *contents;
} SwoopFileContents;

/* Replaces the file at @path in one step: a failure or a crash leaves the old contents whole. A symbolic link
 * is followed, and an existing file keeps its permissions. */
gboolean swoop_write_file (const char *path, GBytes *contents, GError **error);

/* The same for several files, in order. None is replaced until all are on the disk, so a full disk or a
 * cancellation leaves every one as it was. */
gboolean swoop_write_files (const SwoopFileContents *files, guint count, GCancellable *cancellable,
                            GError **error);

/* Sets @error from errno, and returns FALSE. */
gboolean swoop_fail_to_write (const char *path, GError **error);

/* Text that tells whether a file's contents have changed. NULL unless it is a readable, ordinary file within
 * SWOOP_MAX_FILE_SIZE. */
char *swoop_checksum_file (const char *path);

/* Where writing to @path would put the bytes, with every link followed, whether or not it or its folders
 * exist. */
char *swoop_real_path (const char *path);

/* Whether both paths lead to one existing file. */
gboolean swoop_is_same_file (const char *a, const char *b);

/* The name of @path without its folder or suffix. */
char *swoop_dup_stem (const char *path);

/* The absolute path of @file, which the file @beside refers to. Backslashes count as slashes. */
char *swoop_resolve_path (const char *file, const char *beside);

/* The reverse: how @beside, which need not exist yet, should refer to the absolute path @file. */
char *swoop_relate_path (const char *file, const char *beside);

/* The nearest file called @name, in the folder of @beside or in one above it; or NULL. */
char *swoop_find_above (const char *name, const char *beside);
