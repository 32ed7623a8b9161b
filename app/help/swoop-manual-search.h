#pragma once

#include <glib.h>

/* A page of Markdown with a link to each section of the manual in @folder that has all of @words, in any
 * case. Those with the words in their heading come first. */
char *swoop_search_manual (const char *folder, const char *words);
