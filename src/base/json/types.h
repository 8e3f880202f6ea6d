/* json-glib's types by name alone. Its header brings all of GIO, which doubles the time that a
 * small file takes to compile, so only those that call it include it. */
#pragma once

#include <glib.h>

typedef struct _JsonNode JsonNode;
typedef struct _JsonObject JsonObject;
typedef struct _JsonArray JsonArray;
