/* What the commands of swoop-cli share. */
#pragma once

#include "model/compiler/swoop-compiler.h"
#include "model/export/swoop-export.h"
#include "swoop.h"

#define SWOOP_CLI_MAX_TIME 1e9

typedef enum
{
  SWOOP_EXIT_OK,
  SWOOP_EXIT_FAILED,
  SWOOP_EXIT_USAGE
} SwoopExit;

typedef struct
{
  const char *name;
  const char *arguments, *summary; /* to be translated */
  const GOptionEntry *options;
  gboolean many_files;
  SwoopExit (*run) (char **files);           /* at least one, and only one unless `many_files` */
  void (*prepare) (GOptionContext *context); /* adds options that are known only at run time; or NULL */
} SwoopCliCommand;

extern const SwoopCliCommand swoop_info_command, swoop_check_command, swoop_sample_command,
    swoop_events_command, swoop_particles_command, swoop_export_command, swoop_connect_command,
    swoop_import_command;

/* These print to standard error and return the exit status that goes with the message. */
SwoopExit swoop_cli_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);
SwoopExit swoop_cli_fail (const char *file, const char *message);
SwoopExit swoop_cli_fail_to_export (const char *where, const GError *error);

/* Prints each of @warnings to standard error. */
void swoop_cli_warn (const char *file, const GPtrArray *warnings);

/* The same for those of an export that has been written, and says if it has outgrown the game's runtime. */
void swoop_cli_warn_of_export (const char *where, const SwoopExport *export);

/* Leaves @value alone if @text is NULL. Reports a usage error if it is not a number in range. */
gboolean swoop_cli_parse_number (const char *option, const char *text, double min, double max, double *value);

/* Reports errors and warnings itself. @warned may be NULL. */
SwoopScene *swoop_cli_load (const char *file, gboolean *warned);
SwoopCompiled *swoop_cli_compile (const char *file, SwoopArtUse art, gboolean *warned);

/* A NULL @name gives SWOOP_ALL_ACTORS. Reports an error if there is no such actor. */
gboolean swoop_cli_find_actor (const char *file, const SwoopMotion *motion, const char *name, int *actor);

/* Writes and empties @text. */
void swoop_cli_flush (GString *text);
