#include "base/json/kept.h"

struct _CaveKept
{
  gatomicrefcount references;
  gsize size;
  char text[];
};

/* Leaves no spare room, since a million records may each have one. */
static void
append (CaveKept **kept, CaveJsonText more)
{
  CaveKept *self = g_realloc (*kept, sizeof *self + (*kept)->size + cave_json_size (more));

  memcpy (self->text + self->size, more.start, cave_json_size (more));
  self->size += cave_json_size (more);
  *kept = self;
}

static void
append_string (CaveKept **kept, const char *more)
{
  append (kept, (CaveJsonText){ more, more + strlen (more) });
}

/* `member` is NULL unless the text has more than the node does. */
static void
append_node (CaveKept **kept, JsonNode *node, const CaveJsonMember *member)
{
  CaveWriter writer;

  if (member != NULL)
    {
      append (kept, member->value);
      return;
    }

  writer = cave_writer_new ();
  cave_writer_node (&writer, NULL, node);
  append_string (kept, writer.text->str);
  g_string_free (writer.text, TRUE);
}

static CaveKept *
new_blank (void)
{
  CaveKept *self = g_new0 (CaveKept, 1);

  g_atomic_ref_count_init (&self->references);
  return self;
}

CaveKept *
cave_kept_new (const CaveReader *reader, JsonNode *node)
{
  CaveKept *self = new_blank ();

  append_node (&self, node, cave_pieces_find (reader->pieces, node));
  return self;
}

void
cave_kept_add_prefixed (CaveKept **object, const CaveReader *reader, const char *prefix,
                        const char *key, JsonNode *node)
{
  const CaveJsonMember *member = cave_pieces_find (reader->pieces, node);
  g_autoptr (GString) quoted = g_string_new (NULL);
  CaveJsonText spelt;

  if (*object != NULL)
    (*object)->text[(*object)->size - 1] = ',';
  else
    {
      *object = new_blank ();
      append_string (object, "{");
    }

  /* The reader cuts a huge key short, so that comes from the text. */
  if (member != NULL && cave_json_size (member->key) > CAVE_LARGEST_PIECE)
    spelt = member->key;
  else
    {
      cave_json_append_quoted (quoted, key);
      spelt = (CaveJsonText){ quoted->str, quoted->str + quoted->len };
    }

  append_string (object, "\"");
  append_string (object, prefix);
  append (object, cave_json_inside (spelt));
  append_string (object, "\":");
  append_node (object, node, member);
  append_string (object, "}");
}

void
cave_kept_add (CaveKept **object, const CaveReader *reader, const char *key, JsonNode *node)
{
  cave_kept_add_prefixed (object, reader, "", key, node);
}

CaveKept *
cave_kept_ref (CaveKept *self)
{
  if (self != NULL)
    g_atomic_ref_count_inc (&self->references);

  return self;
}

void
cave_kept_unref (CaveKept *self)
{
  if (self != NULL && g_atomic_ref_count_dec (&self->references))
    g_free (self);
}

CaveJsonText
cave_kept_text (const CaveKept *self)
{
  return (CaveJsonText){ self->text, self->text + self->size };
}

JsonNode *
cave_kept_open (CaveKept *self, CaveReader *reader)
{
  g_autoptr (GBytes) text = g_bytes_new_with_free_func (
    self->text, self->size, (GDestroyNotify) cave_kept_unref, cave_kept_ref (self));

  return cave_pieces_add (reader->pieces, text, reader->path->len);
}
