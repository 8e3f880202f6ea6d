/* Checked reading of JSON values. The reader knows where in the document it is, so that a failure
 * gives the JSON path and the cause. Every function that can fail returns FALSE or NULL. */
#pragma once

#include "base/error.h"
#include "base/json/pieces.h"
#include "base/json/scan.h"

/* A reader's version until it meets a header. Nothing is newer, so all is read strictly. */
#define CAVE_NO_VERSION G_MAXINT

typedef struct _CaveMigration CaveMigration;

typedef struct
{
  GString *path;
  GPtrArray *warnings; /* Borrowed; NULL where nobody wants them. */
  GError **error;
  CavePieces *pieces;
  GHashTable *names;              /* All that it has interned. */
  int version;                    /* Of the format of what is being read. */
  const CaveMigration *migration; /* Of that format; may be NULL. */
} CaveReader;

/* Finds a key in any letter case. Transfer none; NULL if it is absent. */
JsonNode *cave_json_member (JsonObject *object, const char *key);

CaveReader cave_reader_new (GPtrArray *warnings, GError **error);
void cave_reader_clear (CaveReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveReader, cave_reader_clear)

/* A document's root. Transfer none. Its nodes are to be read only through this reader: see
 * pieces.h. Every error of loading names the file. */
JsonNode *cave_reader_open (CaveReader *self, GBytes *bytes, CaveLimits limits);
JsonNode *cave_reader_load (CaveReader *self, const char *path, CaveLimits limits);

/* The same reader, with somewhere else for its failure to go. It is not to be cleared. */
static inline CaveReader
cave_reader_on_trial (CaveReader reader, GError **error)
{
  reader.error = error;
  return reader;
}

/* Each returns the mark that cave_reader_leave () goes back to. The objects, lists and texts that
 * the reader has given since then end with that. */
gsize cave_reader_enter_key (CaveReader *self, const char *key);
gsize cave_reader_enter_index (CaveReader *self, guint index);
void cave_reader_leave (CaveReader *self, gsize mark);

gboolean cave_reader_fail (CaveReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Past CAVE_MOST_WARNINGS, one more says that the rest are left out. */
gboolean cave_reader_wants_warnings (const CaveReader *self);
void cave_reader_warn (CaveReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* For one that gives its own path. */
void cave_reader_take_warning (CaveReader *self, char *warning);

/* The root object of a file whose "format" is `format` and whose "version" is `newest` or less.
 * That becomes the reader's version. */
JsonObject *cave_reader_header (CaveReader *self, JsonNode *root, const char *format, int newest);

/* Transfer none. A NULL node is reported as missing. */
JsonObject *cave_reader_object (CaveReader *self, JsonNode *node);
JsonArray *cave_reader_array (CaveReader *self, JsonNode *node, guint least, guint most);
const char *cave_reader_text (CaveReader *self, JsonNode *node, guint longest);

/* Returns the name folded and interned. */
const char *cave_reader_name (CaveReader *self, JsonNode *node);
/* The same as a string to be freed. It is not interned, so a file may have any number. */
char *cave_reader_id (CaveReader *self, JsonNode *node);

gboolean cave_reader_flag (CaveReader *self, JsonNode *node, gboolean *value);
gboolean cave_reader_number (CaveReader *self, JsonNode *node, double min, double max,
                             double *value);
gboolean cave_reader_integer (CaveReader *self, JsonNode *node, int min, int max, int *value);
gboolean cave_reader_seed (CaveReader *self, JsonNode *node, guint64 *value);

/* `choices` ends with NULL. */
gboolean cave_reader_choice (CaveReader *self, JsonNode *node, const char *const *choices,
                             int *index);

#define CAVE_LONGEST_NAME 64
#define CAVE_MOST_WARNINGS 1000
/* An interned name is never freed. No dungeon that can be played has this many different ones. */
#define CAVE_MOST_NAMES 100000
