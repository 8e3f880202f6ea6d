/* Writes JSON in the order and the layout that the caller gives, so that a small edit is a small
 * diff. json-glib's generator has one layout, and writes small numbers that it cannot read. */
#pragma once

#include "base/files/safekeeping.h"
#include "base/json/scan.h"
#include "base/json/text.h"
#include "base/json/types.h"

typedef enum
{
  CAVE_LAYOUT_BLOCK, /* One member to a line. */
  CAVE_LAYOUT_LINE,  /* All on one line, with everything inside it. */
} CaveLayout;

typedef struct
{
  GString *text;
  int depth;
  int line_depth; /* The depth from which everything is on one line, or 0. */
  gboolean empty; /* The open container has no member yet. */
} CaveWriter;

CaveWriter cave_writer_new (void);

/* Each ends the writer. Saving refuses a text that reading would refuse; without a kind, it keeps
 * nothing of the old file. */
GBytes *cave_writer_finish (CaveWriter *self);
gboolean cave_writer_save (CaveWriter *self, const char *path, CaveLimits limits,
                           const CaveFileKind *kind, GError **error);

/* `key` is NULL at the root and inside an array. */
void cave_writer_begin_object (CaveWriter *self, const char *key, CaveLayout layout);
void cave_writer_end_object (CaveWriter *self);
void cave_writer_begin_array (CaveWriter *self, const char *key, CaveLayout layout);
void cave_writer_end_array (CaveWriter *self);

void cave_writer_flag (CaveWriter *self, const char *key, gboolean value);
void cave_writer_number (CaveWriter *self, const char *key, double value);
void cave_writer_seed (CaveWriter *self, const char *key, guint64 value);

/* NULL is written as null. */
void cave_writer_text (CaveWriter *self, const char *key, const char *value);

/* Any value, on one line. */
void cave_writer_json (CaveWriter *self, const char *key, CaveJsonText value);
void cave_writer_node (CaveWriter *self, const char *key, JsonNode *node);
