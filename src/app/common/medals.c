#include "app/common/medals.h"

#include <glib/gi18n.h>

#include "app/common/portrait.h"
#include "app/common/widgets.h"

static GtkWidget *
new_box (CaveMedal medal, const char *style)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (box, style);
  if (medal != CAVE_MEDAL_NONE)
    gtk_box_append (GTK_BOX (box),
                    cave_portrait_new ((CaveSprite){ "hud", "medal", (int) medal }, FALSE));

  return box;
}

static char *
describe_goal (CaveMedal medal, int author_ticks)
{
  g_autofree char *time = cave_format_ticks (cave_medal_limit (medal, author_ticks));

  /* Translators: a medal, and the time that earns it. */
  return g_strdup_printf (_ ("%s: %s or less"), cave_medal_title (medal), time);
}

GtkWidget *
cave_medal_goal_new (CaveMedal medal, int author_ticks)
{
  g_autofree char *time = cave_format_ticks (cave_medal_limit (medal, author_ticks));
  g_autofree char *goal = describe_goal (medal, author_ticks);
  GtkWidget *box = new_box (medal, "medal-goal");
  GtkWidget *label = gtk_label_new (time);

  cave_name_widget (label, goal);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

GtkWidget *
cave_medal_award_new (const CaveRun *run)
{
  int author_ticks = run->tally->author_ticks;
  CaveMedal medal = cave_medal_for (run->tick, author_ticks);
  g_autofree char *time = cave_format_ticks (author_ticks);
  g_autofree char *against = g_strdup_printf (_ ("The author took %s"), time);
  g_autofree char *goal = medal != CAVE_MEDAL_GOLD ? describe_goal (medal - 1, author_ticks) : NULL;
  g_autofree char *detail = g_strjoin (" · ", against, goal, NULL);
  GtkWidget *box, *words;

  /* Two against a time that one has set is no race. */
  if (author_ticks == 0 || cave_run_status (run) != CAVE_RUN_WON ||
      (run->outfits[1].character != NULL && !run->dungeon->needs_two))
    return NULL;

  box = new_box (medal, "medal-award");
  words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                        GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (words), cave_paragraph_new (cave_medal_title (medal), "heading"));
  gtk_box_append (GTK_BOX (words), cave_paragraph_new (detail, "caption"));
  gtk_box_append (GTK_BOX (box), words);
  return box;
}
