#pragma once

#include <adwaita.h>

#define SWOOP_TYPE_APPLICATION (swoop_application_get_type ())
G_DECLARE_FINAL_TYPE (SwoopApplication, swoop_application, SWOOP, APPLICATION, AdwApplication)

/* @flags are added to the application's own. */
SwoopApplication *swoop_application_new (GApplicationFlags flags);
