/* The one running Cave Aged: its command line, its actions and its window. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_APPLICATION (cave_application_get_type ())
G_DECLARE_FINAL_TYPE (CaveApplication, cave_application, CAVE, APPLICATION, AdwApplication)

CaveApplication *cave_application_new (void);
