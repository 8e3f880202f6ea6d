/* Checked reading of JSON values. The reader knows where in the document it is, so that a failure
 * gives the JSON path and the cause. Every function that can fail returns FALSE or NULL. */
#pragma once

#include "base/error.h"
#include "base/json-scan.h"
#include "base/json-types.h"

typedef struct
{
  GString *path;
  GPtrArray *warnings; /* Borrowed; NULL where nobody wants them. */
  GError **error;
} CaveReader;

JsonNode *cave_json_parse (GBytes *bytes, CaveLimits limits, GError **error);

/* Every error names the file. */
JsonNode *cave_json_load (const char *path, CaveLimits limits, GError **error);

/* Finds a key in any letter case. Transfer none; NULL if it is absent. */
JsonNode *cave_json_member (JsonObject *object, const char *key);

CaveReader cave_reader_new (GPtrArray *warnings, GError **error);
void cave_reader_clear (CaveReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveReader, cave_reader_clear)

/* Each returns the mark that cave_reader_leave () goes back to. */
gsize cave_reader_enter_key (CaveReader *self, const char *key);
gsize cave_reader_enter_index (CaveReader *self, guint index);
void cave_reader_leave (CaveReader *self, gsize mark);

gboolean cave_reader_fail (CaveReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void cave_reader_warn (CaveReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The root object of a file whose "format" is `format` and whose "version" is `newest` or less. */
JsonObject *cave_reader_header (CaveReader *self, JsonNode *root, const char *format, int newest);

/* Transfer none. A NULL node is reported as missing. */
JsonObject *cave_reader_object (CaveReader *self, JsonNode *node);
JsonArray *cave_reader_array (CaveReader *self, JsonNode *node, guint least, guint most);
const char *cave_reader_text (CaveReader *self, JsonNode *node, guint longest);

/* Returns the name folded and interned. */
const char *cave_reader_name (CaveReader *self, JsonNode *node);

gboolean cave_reader_flag (CaveReader *self, JsonNode *node, gboolean *value);
gboolean cave_reader_number (CaveReader *self, JsonNode *node, double min, double max,
                             double *value);
gboolean cave_reader_integer (CaveReader *self, JsonNode *node, int min, int max, int *value);
gboolean cave_reader_seed (CaveReader *self, JsonNode *node, guint64 *value);

/* `choices` ends with NULL. */
gboolean cave_reader_choice (CaveReader *self, JsonNode *node, const char *const *choices,
                             int *index);

#define CAVE_LONGEST_NAME 64
