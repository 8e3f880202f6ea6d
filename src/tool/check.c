#include <glib/gi18n.h>

#include "analyze/check.h"
#include "card/words.h"
#include "run/cards/card.h"
#include "tool/tool.h"

static void
write_place (CaveWriter *writer, const char *key, int value, int least)
{
  if (value >= least)
    cave_writer_number (writer, key, value);
  else
    cave_writer_text (writer, key, NULL);
}

static GBytes *
format_json (const GPtrArray *problems, const CaveCard *card, const CaveReplay *proof)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_begin_array (&writer, "problems", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_LINE);
      cave_writer_text (&writer, "severity",
                        problem->severity == CAVE_SEVERITY_WARNING ? "warning" : "error");
      cave_writer_text (&writer, "code", problem->code);
      write_place (&writer, "floor", problem->floor, 1);
      if (problem->template != NULL)
        cave_writer_text (&writer, "template", problem->template);
      write_place (&writer, "x", problem->cell.x, 0);
      write_place (&writer, "y", problem->cell.y, 0);
      cave_writer_text (&writer, "message", problem->message);
      if (problem->steps != NULL)
        cave_tool_write_steps (&writer, problem->steps);
      cave_writer_end_object (&writer);
    }
  cave_writer_end_array (&writer);
  cave_writer_text (&writer, "proof",
                    card->proof == NULL ? "none"
                    : proof != NULL     ? "holds"
                                        : "fails");
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}

static GBytes *
format_text (const GPtrArray *problems, const CaveReplay *proof, const GError *flaw)
{
  GString *text = g_string_new (problems->len == 0 ? _ ("No problems\n") : "");

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];
      g_autofree char *description = cave_problem_describe (problem);

      g_string_append_printf (text, "%s: %s [%s]\n",
                              problem->severity == CAVE_SEVERITY_WARNING ? _ ("warning")
                                                                         : _ ("error"),
                              description, problem->code);
    }

  if (proof != NULL)
    {
      g_autofree char *claim = cave_describe_proof (proof);
      g_autofree char *terms = cave_describe_proof_terms (proof);

      g_string_append_printf (text, "%s%s%s\n", claim, terms != NULL ? " · " : "",
                              terms != NULL ? terms : "");
    }
  else if (flaw != NULL)
    g_string_append_printf (text, _ ("The card’s proof fails. %s\n"), flaw->message);

  return g_string_free_to_bytes (text);
}

CaveExit
cave_tool_check (const CaveArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveCard) card = cave_card_load (arguments->files[0], warnings, error);
  g_autoptr (CaveReplay) proof = NULL;
  g_autoptr (GError) flaw = NULL;
  g_autoptr (GPtrArray) problems = NULL;

  cave_previous_copy_mention (arguments->files[0], error);
  if (card == NULL)
    return CAVE_EXIT_TROUBLE;

  problems = cave_check_dungeon (card->dungeon);
  cave_check_add_warnings (problems, warnings);
  if (card->proof != NULL)
    proof = cave_win_check_text (card->proof, card->dungeon, &flaw);

  if (cave_tool_print (arguments->json ? format_json (problems, card, proof)
                                       : format_text (problems, proof, flaw),
                       error) != CAVE_EXIT_FINE)
    return CAVE_EXIT_TROUBLE;

  return cave_problems_find (problems, CAVE_SEVERITY_ERROR) != NULL ? CAVE_EXIT_FAILS
                                                                    : CAVE_EXIT_FINE;
}
