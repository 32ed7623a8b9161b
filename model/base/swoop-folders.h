/* Where Swoop's own files are. */
#pragma once

#include <glib.h>

typedef enum
{
  SWOOP_FOLDER_LOCALES,
  SWOOP_FOLDER_SCHEMAS,
  SWOOP_FOLDER_EXAMPLES,
  SWOOP_FOLDER_RUNTIMES,
  SWOOP_FOLDER_MANUAL
} SwoopFolder;

/* Under the prefix that the program is in; but a program that has not been installed has a file beside it
 * that says where. */
const char *swoop_get_folder (SwoopFolder folder);
