#include "app/help/manual.h"
#include "kit.h"

typedef struct
{
  const CaveManual *manual;
  const CaveTopic *topic;
} Place;

static CaveManual *
read_manual (void)
{
  g_autoptr (GFile) folder =
    g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "..", "docs", NULL));
  g_autoptr (GError) error = NULL;
  CaveManual *manual = cave_manual_new (folder, &error);

  g_assert_no_error (error);
  return manual;
}

static char *
keep_pages (const char *target, gconstpointer data)
{
  return g_str_has_suffix (target, ".md") ? g_strdup (target) : NULL;
}

static void
test_marks_become_markup (void)
{
  static const char *const cases[][2] = {
    { "**a *b* c** < 2 * 3 & 4", "<b>a <i>b</i> c</b> &lt; 2 * 3 &amp; 4" },
    { "`*` and `[x](y)`", "<span font_family='monospace' size='92%'>*</span> and "
                          "<span font_family='monospace' size='92%'>[x](y)</span>" },
    { "[**It**](a.md), [file](a.json)", "<a href='a.md'><b>It</b></a>, file" },
    { "![A view](a.png) [ and ] go! **", "[ and ] go! **" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *markup = cave_markdown_to_markup (cases[i][0], keep_pages, NULL);

      g_assert_cmpstr (markup, ==, cases[i][1]);
    }
}

static void
test_lines_become_blocks (void)
{
  g_autoptr (GPtrArray) blocks = cave_markdown_parse (
    "## Head\nUp to\n20. More\n\n1. One\n   goes on\n\n   ![x](y.png)\n2. Two\n- Dot\n\n"
    "| A | |\n|---|---|\n| b \\| c | d |\n```sh\n# no heading\n\n  x\n```\n");
  CaveBlock **at = (CaveBlock **) blocks->pdata;

  g_assert_cmpuint (blocks->len, ==, 7);
  g_assert_cmpint (at[0]->level, ==, 2);
  g_assert_cmpstr (at[1]->text->str, ==, "Up to 20. More");
  g_assert_cmpstr (at[2]->text->str, ==, "One goes on");
  g_assert_cmpint (at[3]->number, ==, 2);
  g_assert_cmpint (at[4]->type, ==, CAVE_BLOCK_ITEM);
  g_assert_cmpuint (at[5]->rows->len, ==, 2);
  g_assert_cmpstrv (at[5]->rows->pdata[1], ((const char *[]){ "b | c", "d", NULL }));
  g_assert_cmpstr (at[6]->text->str, ==, "# no heading\n\n  x");
}

/* A link may lead out of the manual, but not to a heading that one of its pages lacks. */
static char *
check_link (const char *target, gconstpointer data)
{
  const Place *place = data;
  g_autofree char *page = g_strndup (target, strcspn (target, "#"));

  if (cave_manual_find (place->manual, place->topic, target) != NULL)
    return g_strdup (target);
  if (*page == '\0' || cave_manual_find (place->manual, NULL, page) != NULL)
    g_test_fail_printf ("%s links to %s", place->topic->address, target);

  return NULL;
}

static void
check_text (const Place *place, const char *text)
{
  static const GMarkupParser parser = { NULL };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autofree char *markup = cave_markdown_to_markup (text, check_link, place);
  g_autofree char *whole = g_strconcat ("<p>", markup, "</p>", NULL);

  g_assert_true (g_markup_parse_context_parse (context, whole, -1, NULL));
  if (strstr (markup, "](") != NULL || strchr (markup, '`') != NULL)
    g_test_fail_printf ("%s shows marks: %s", place->topic->address, markup);
}

static void
check_block (const Place *place, const CaveBlock *block)
{
  if (block->type == CAVE_BLOCK_PARAGRAPH || block->type == CAVE_BLOCK_ITEM)
    check_text (place, block->text->str);

  for (guint row = 0; block->rows != NULL && row < block->rows->len; row++)
    {
      if (g_strv_length (block->rows->pdata[row]) != g_strv_length (block->rows->pdata[0]))
        g_test_fail_printf ("%s has an uneven row %u", place->topic->address, row);

      for (GStrv cell = block->rows->pdata[row]; *cell != NULL; cell++)
        check_text (place, *cell);
    }
}

static void
test_every_page_can_be_shown_and_its_links_followed (void)
{
  g_autoptr (CaveManual) manual = read_manual ();

  g_assert_cmpuint (manual->topics->len, >, 100);
  for (guint i = 0; i < manual->topics->len; i++)
    {
      Place place = { manual, manual->topics->pdata[i] };

      for (guint j = 0; j < place.topic->n_blocks; j++)
        check_block (&place, place.topic->blocks[j]);
    }
}

static void
test_a_search_needs_every_word_and_prefers_titles (void)
{
  g_autoptr (CaveManual) manual = read_manual ();
  g_auto (GStrv) words = cave_manual_split_search ("  First  PUZZLE ");
  g_autoptr (GPtrArray) found = cave_manual_search (manual, (const char *const *) words);
  g_autoptr (GPtrArray) none =
    cave_manual_search (manual, (const char *[]){ "puzzle", "screenshots/", NULL });

  g_assert_cmpuint (found->len, >, 1);
  g_assert_true (found->pdata[0] == cave_manual_find (manual, NULL, "editor.md#a-first-puzzle"));
  g_assert_cmpuint (none->len, ==, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_marks_become_markup);
  KIT_ADD (test_lines_become_blocks);
  KIT_ADD (test_every_page_can_be_shown_and_its_links_followed);
  KIT_ADD (test_a_search_needs_every_word_and_prefers_titles);
  return g_test_run ();
}
