#include "analyze/scores.h"

#include <glib/gi18n.h>

#include "base/abandon.h"
#include "base/text.h"
#include "dungeon/problems/problem.h"
#include "sound/bank.h"

void
cave_check_scores (const CaveDungeon *dungeon, GPtrArray *problems)
{
  for (guint i = 0; i < dungeon->scores->len && !cave_is_abandoned (); i++)
    {
      const CaveOwnScore *own = dungeon->scores->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveScore) score = cave_bank_parse_score (own->text, NULL, &error);
      CaveProblem *problem;

      if (score != NULL)
        continue;

      cave_problems_add (problems, CAVE_SEVERITY_WARNING, "bad-score", 0, CAVE_NOWHERE,
                         _ ("The score “%s” cannot be played: %s"), cave_one_line (own->name),
                         error->message);
      problem = problems->pdata[problems->len - 1];
      problem->schema = &cave_own_score_schema;
      problem->name = own->name;
    }
}
