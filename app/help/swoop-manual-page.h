/* One page of the manual, made of widgets from its Markdown. */
#pragma once

#include <gtk/gtk.h>

#define SWOOP_TYPE_MANUAL_PAGE (swoop_manual_page_get_type ())
G_DECLARE_FINAL_TYPE (SwoopManualPage, swoop_manual_page, SWOOP, MANUAL_PAGE, GtkBox)

/* Pictures are read from @folder. A link activates the action "manual.go" with its address. */
SwoopManualPage *swoop_manual_page_new (const char *markdown, const char *folder);

/* The heading that a link to #@anchor means, or NULL. */
GtkWidget *swoop_manual_page_get_heading (SwoopManualPage *self, const char *anchor);

/* What follows the # in a link to a heading with this text. */
char *swoop_dup_heading_anchor (const char *heading);
