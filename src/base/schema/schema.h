/* Each field of a struct is described once, in a table. That table drives defaults, copying,
 * hashing, reading, writing, and the editor's history and forms. */
#pragma once

#include "base/json/kept.h"

typedef enum
{
  CAVE_FIELD_FLAG,    /* gboolean */
  CAVE_FIELD_INTEGER, /* int, from min to max. `choices` may name the values from 0. */
  CAVE_FIELD_NUMBER,  /* double, from min to max */
  CAVE_FIELD_SPAN,    /* CaveSpan, within min and max; written as [low, high]. */
  CAVE_FIELD_CHOICE,  /* An enum, written as one of `choices`. */
  CAVE_FIELD_COLOUR,  /* int, 0xRRGGBB; written as "#rrggbb". */
  CAVE_FIELD_SEED,    /* CaveSeed */
  CAVE_FIELD_BITS,    /* guint64, written as a seed is, and never absent. */
  CAVE_FIELD_NAME,    /* A folded, interned string, compared by address; or NULL. */
  CAVE_FIELD_TEXT,    /* An owned string of up to max characters; or NULL. */
  CAVE_FIELD_ID, /* An owned, folded string by which other records refer to this one; or NULL. */
  CAVE_FIELD_REFERENCE,  /* The same, with another record's id. */
  CAVE_FIELD_REFERENCES, /* An owned GStrv of from one to max such ids; or NULL. */
  CAVE_FIELD_RECORD,     /* An owned record; or NULL. */
  CAVE_FIELD_LIST,       /* A GPtrArray that owns from min to max records. */
  CAVE_FIELD_MAP,        /* A list, written as an object. Each record's first field is its key. */
  CAVE_FIELD_CUSTOM,     /* An owned pointer that `codec` handles; or NULL. */
} CaveFieldType;

typedef enum
{
  CAVE_FIELD_REQUIRED = 1 << 0, /* A file must give it. */
  CAVE_FIELD_ALWAYS = 1 << 1,   /* It is written even when it has its default. */
  CAVE_FIELD_SELECTS = 1 << 2,  /* The first field: its choice decides which others apply. */
  /* The first field: the record's name in a map. A second such field is that name as it was typed,
   * if folding changed it. */
  CAVE_FIELD_KEY = 1 << 3,
  CAVE_FIELD_SHARE = 1 << 4,    /* From 0 to 1; forms show it as a percentage. */
  CAVE_FIELD_VERSION = 1 << 5,  /* The second field of a file's root. It is always the newest. */
  CAVE_FIELD_MEMO = 1 << 6,     /* Only the editor uses it, so the names in it need mean nothing. */
  CAVE_FIELD_PROSE = 1 << 7,    /* Forms give its text several lines. */
  CAVE_FIELD_LEADING = 1 << 8,  /* Forms show it before those that are not. */
  CAVE_FIELD_UNHASHED = 1 << 9, /* Hashes leave it out: a title, say, which changes no play. */
  CAVE_FIELD_SPELT_OUT = 1 << 10, /* It is written even when it has its default, if it `matters`. */
  CAVE_FIELD_OF_TEMPLATES = 1 << 11, /* It has an effect only in a template. */
  CAVE_FIELD_BARE = 1 << 12, /* The last field: it stands for a record that sets no other. */
} CaveFieldFlags;

typedef struct
{
  gboolean fixed;
  guint64 value;
} CaveSeed;

/* The whole numbers from low to high, both included. */
typedef struct
{
  int low, high;
} CaveSpan;

/* Any field's value. The member to use follows from the field's type. */
typedef union
{
  int integer;
  double number;
  CaveSpan span;
  CaveSeed seed;
  guint64 bits;
  const char *name;
  char *text;
  GStrv ids;
  GPtrArray *list;
  gpointer pointer;
} CaveValue;

typedef struct
{
  gpointer (*read) (CaveReader *reader, JsonNode *node);
  void (*write) (CaveWriter *writer, const char *key, gconstpointer value);
  gpointer (*copy) (gconstpointer value);
  guint64 (*hash) (guint64 hash, gconstpointer value);
  GDestroyNotify free;
  void (*describe) (CaveWriter *writer); /* Writes the keywords of its JSON Schema. */
} CaveCodec;

typedef struct _CaveSchema CaveSchema;

typedef struct
{
  const char *key;
  CaveFieldType type;
  guint most_in_all; /* Of a list: the records that all such lists of a file may hold; or 0. */
  gsize offset;
  double min, max;
  double fallback; /* The default. One outside the range means "not set". */
  CaveSpan fallback_span;
  const char *fallback_name;
  CaveFieldFlags flags;
  guint variants; /* A bit for each choice of the selecting field that has this one; 0 for all. */
  int since;      /* The version of its format that brought it, or 0: see migration.h. */
  const char *const *choices;
  const char *const *choice_labels; /* Untranslated, for forms. */
  const CaveSchema *schema; /* Of the records that it holds, or of those that a name refers to. */
  const CaveCodec *codec;
  const char *label;       /* Untranslated. Forms show the fields that have one. */
  const char *about;       /* For the JSON Schema, where no label says it. */
  const char *unset_label; /* Untranslated: what it means when the field is not set. */
  double step;             /* Of a number in a form. */
  /* Whether it has any effect in this record just now; NULL for always. Forms hide it if not. */
  gboolean (*matters) (gconstpointer record);
} CaveField;

struct _CaveSchema
{
  const char *name; /* Of its struct. */
  gsize size;
  const CaveField *fields;
  guint n_fields;
  CaveLayout layout;

  /* Applies the rules and defaults that span fields, after reading. May be NULL. */
  gboolean (*finish) (CaveReader *reader, gpointer record);
  gboolean is_large;              /* As a file, it has the limits of a save. */
  const CaveMigration *migration; /* Of a file's root: see migration.h. May be NULL. */

  /* A family has only a selecting field, and for each choice the schema of such a record. That
   * suits records which differ in most fields; `variants` suits those which share most. */
  const CaveSchema *const *members;
  const CaveSchema *family;
};

static inline CaveLimits
cave_schema_limits (const CaveSchema *schema)
{
  return schema->is_large ? CAVE_SAVE_LIMITS : CAVE_DOCUMENT_LIMITS;
}

/* The field that may stand for such a record in a file, or NULL. */
static inline const CaveField *
cave_schema_bare_field (const CaveSchema *schema)
{
  const CaveField *last = &schema->fields[schema->n_fields - 1];

  return last->flags & CAVE_FIELD_BARE ? last : NULL;
}

/* Of a file's root, whose first two fields are "format" and "version". */
static inline int
cave_schema_newest_version (const CaveSchema *schema)
{
  return (int) schema->fields[1].max;
}

/* The start of a CaveField and of a CaveSchema. */
#define CAVE_FIELD(Struct, member, name, kind)                                                     \
  .key = (name), .type = CAVE_FIELD_##kind, .offset = offsetof (Struct, member)
#define CAVE_SCHEMA(Struct, table)                                                                 \
  .name = #Struct, .size = sizeof (Struct), .fields = (table), .n_fields = G_N_ELEMENTS (table)
#define CAVE_NAME_FIELD(Struct) CAVE_FIELD (Struct, name, "name", NAME), .flags = CAVE_FIELD_KEY
#define CAVE_SPELLING_FIELD(Struct)                                                                \
  CAVE_FIELD (Struct, spelling, "spelling", TEXT), .max = CAVE_LONGEST_NAME, .flags = CAVE_FIELD_KEY
#define CAVE_ID_FIELD(Struct)                                                                      \
  CAVE_FIELD (Struct, id, "id", ID), .about = "What others refer to it by"
#define CAVE_RANGE(low, high) .min = (low), .max = (high)

/* The first member of every struct in a document. The simulation's flat structs have none. */
typedef struct
{
  const CaveSchema *schema;
  CaveKept *unknown; /* An object of the keys that this release does not know; or NULL. */
} CaveRecord;

/* The schema of the records with that choice of the selecting field. */
static inline const CaveSchema *
cave_schema_for (const CaveSchema *schema, int variant)
{
  return schema->members != NULL ? schema->members[variant] : schema;
}

/* Whether the record has this schema, or is of this family. */
static inline gboolean
cave_record_is (gconstpointer record, const CaveSchema *schema)
{
  const CaveSchema *own = ((const CaveRecord *) record)->schema;

  return own == schema || own->family == schema;
}

/* A record with every default. `variant` is the choice of its selecting field, if it has one. */
gpointer cave_record_new (const CaveSchema *family, int variant);
gpointer cave_record_copy (gconstpointer record);
void cave_record_free (gpointer record);
/* Adds a copy of each record to `list`, which is another array, and returns that. */
GPtrArray *cave_record_list_extend (GPtrArray *list, const GPtrArray *records);

/* The first field with this key, in any variant or in the record's; NULL if there is none. */
const CaveField *cave_schema_field (const CaveSchema *schema, const char *key);
const CaveField *cave_record_field (gconstpointer record, const char *key);

/* Fills every field that has its default with a copy of the base's. */
void cave_record_inherit (gpointer record, gconstpointer base);

/* The record of a map that has this interned name, or NULL. Transfer none. */
gpointer cave_map_find (const GPtrArray *map, const char *name);
const char *cave_map_key (gconstpointer record);
/* The key with its capitals, where the record keeps them. */
const char *cave_map_spelling (gconstpointer record);
/* Sets both, in a record that is in no document. */
void cave_map_name (gpointer record, const char *typed);
/* What a record keeps beside the key that was typed so: NULL if there is no need. */
char *cave_spelling_new (const char *typed);

/* Whether its value is a list, a map or a codec's own. */
static inline gboolean
cave_field_is_collection (const CaveField *field)
{
  return field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_MAP ||
         field->type == CAVE_FIELD_CUSTOM;
}

gboolean cave_field_applies (const CaveSchema *schema, const CaveField *field, gconstpointer data);

/* Neither copies nor frees what the value points to. */
CaveValue cave_field_get (const CaveField *field, gconstpointer data);
void cave_field_put (const CaveField *field, gpointer data, CaveValue value);

CaveValue cave_value_default (const CaveField *field);
CaveValue cave_value_copy (const CaveField *field, CaveValue value);
void cave_value_free (const CaveField *field, CaveValue value);
gboolean cave_value_is_default (const CaveField *field, CaveValue value);

/* Records, lists and custom values are equal only if they are the same one. */
gboolean cave_value_equal (const CaveField *field, CaveValue a, CaveValue b);

/* The way from a record to one inside it, as in ".triggers[0].volley": empty for the record itself,
 * and NULL for one that is not in it. */
char *cave_record_path_to (gconstpointer record, gconstpointer inner);

/* Covers every field that differs from its default, so a new field leaves old hashes alone. */
guint64 cave_fields_hash (guint64 hash, const CaveSchema *schema, gconstpointer data);
guint64 cave_record_hash (gconstpointer record);
