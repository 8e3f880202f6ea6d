#include "app/help/manual.h"

/* A word in the title outweighs any number in the text. */
#define TITLE_SCORE 1000

/* Each is also in ui/ui.gresource.xml. */
static const char *const page_names[] = {
  "playing.md", "dungeons.md", "controls.md",  "together.md", "enemies.md",     "items.md",
  "slots.md",   "progress.md", "replays.md",   "editor.md",   "playtesting.md", "definitions.md",
  "looks.md",   "sharing.md",  "templates.md", "wiring.md",   "side-view.md",   "bot.md",
  "tiled.md",   "sound.md",    "format.md",    "commands.md",
};

static void
free_topic (gpointer data)
{
  CaveTopic *self = data;

  g_free (self->title);
  g_free (self->address);
  g_free (self->words);
  g_free (self);
}

/* Only ASCII is folded, so a place in the result is the same place in the text. */
static char *
collect_words (const CaveTopic *topic)
{
  g_autoptr (GString) words = g_string_new (topic->title);

  for (guint i = 0; i < topic->n_blocks; i++)
    {
      const CaveBlock *block = topic->blocks[i];
      g_autofree char *plain = block->type == CAVE_BLOCK_CODE
                                 ? g_strdup (block->text->str)
                                 : cave_markdown_to_plain (block->text->str);

      g_string_append_printf (words, "\n%s", plain);
    }

  return g_ascii_strdown (words->str, -1);
}

static char *
new_address (const char *page, const char *title)
{
  g_autofree char *anchor = cave_markdown_anchor (title);

  return g_strconcat (page, "#", anchor, NULL);
}

static void
add_page (CaveManual *self, const char *name, const char *text)
{
  GPtrArray *blocks = cave_markdown_parse (text);
  CaveBlock *const *at = (CaveBlock *const *) blocks->pdata;
  const CaveTopic *page = NULL;

  g_ptr_array_add (self->pages, blocks);
  for (guint i = 0; i < blocks->len; i++)
    {
      CaveTopic *topic;

      if (at[i]->type != CAVE_BLOCK_HEADING)
        continue;

      topic = g_new (CaveTopic, 1);
      page = page != NULL ? page : topic;
      *topic = (CaveTopic){ self->topics->len, page, at[i]->level,
                            cave_markdown_to_plain (at[i]->text->str), .blocks = at + i + 1 };
      while (i + 1 + topic->n_blocks < blocks->len &&
             topic->blocks[topic->n_blocks]->type != CAVE_BLOCK_HEADING)
        topic->n_blocks++;

      topic->address = topic == page ? g_strdup (name) : new_address (name, topic->title);
      topic->words = collect_words (topic);
      g_ptr_array_add (self->topics, topic);
    }
}

CaveManual *
cave_manual_new (GFile *folder, GError **error)
{
  g_autoptr (CaveManual) self = g_new (CaveManual, 1);

  self->topics = g_ptr_array_new_with_free_func (free_topic);
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < G_N_ELEMENTS (page_names); i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, page_names[i]);
      g_autofree char *text = NULL;

      if (!g_file_load_contents (file, NULL, &text, NULL, NULL, error))
        return NULL;

      add_page (self, page_names[i], text);
    }

  return g_steal_pointer (&self);
}

void
cave_manual_free (CaveManual *self)
{
  g_ptr_array_unref (self->topics);
  g_ptr_array_unref (self->pages);
  g_free (self);
}

const CaveTopic *
cave_manual_find (const CaveManual *self, const CaveTopic *from, const char *target)
{
  g_autofree char *address =
    g_strconcat (from != NULL && *target == '#' ? from->page->address : "", target, NULL);

  for (guint i = 0; i < self->topics->len; i++)
    if (g_str_equal (((const CaveTopic *) self->topics->pdata[i])->address, address))
      return self->topics->pdata[i];

  return NULL;
}

GStrv
cave_manual_split_search (const char *search)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *folded = g_ascii_strdown (search, -1);
  g_auto (GStrv) parts = g_strsplit_set (folded, " \t\n", -1);

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (words, *part);

  return g_strv_builder_end (words);
}

/* 0 if it lacks a word. */
static int
score (const CaveTopic *topic, const char *const *words)
{
  const char *text = topic->words + strlen (topic->title);
  int total = 0;

  for (const char *const *word = words; *word != NULL; word++)
    {
      const char *at = strstr (topic->words, *word);

      if (at == NULL)
        return 0;

      for (; at != NULL; at = strstr (at + 1, *word))
        total += at < text ? TITLE_SCORE : 1;
    }

  return total;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  const int *scores = data;

  return scores[(*(CaveTopic *const *) b)->index] - scores[(*(CaveTopic *const *) a)->index];
}

GPtrArray *
cave_manual_search (const CaveManual *self, const char *const *words)
{
  GPtrArray *found = g_ptr_array_new ();
  g_autofree int *scores = g_new (int, self->topics->len);

  for (guint i = 0; i < self->topics->len; i++)
    {
      scores[i] = score (self->topics->pdata[i], words);
      if (scores[i] > 0)
        g_ptr_array_add (found, self->topics->pdata[i]);
    }

  g_ptr_array_sort_with_data (found, compare_scores, scores);
  return found;
}
