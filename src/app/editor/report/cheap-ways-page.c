#include "app/editor/report/cheap-ways-page.h"

#include "analyze/advice/cheap-ways.h"
#include "app/common/long-list.h"
#include "app/common/widgets.h"
#include "app/editor/report/start-bar.h"

struct _CaveCheapWaysPage
{
  AdwBin parent_instance;

  CaveStartBar *bar;
  GtkListBox *list;

  CaveWorkspace *workspace;
  CavePlaytester *playtester;
  CavePlanRow *plan;
};

G_DEFINE_FINAL_TYPE (CaveCheapWaysPage, cave_cheap_ways_page, ADW_TYPE_BIN)

static void
start (CaveCheapWaysPage *self)
{
  const CaveTemplate *template = cave_workspace_get_template (self->workspace);
  CavePlan plan = cave_plan_row_read (self->plan), plans[CAVE_MOST_MANNERS];
  CavePlayManner manners[CAVE_MOST_MANNERS];
  int count = cave_list_manners (
    template != NULL
      ? cave_floor_is_side_on (&template->floor)
      : cave_dungeon_has_side_view (cave_workspace_get_dungeon (self->workspace), plan.floor),
    manners);

  plan.has_no_maps = TRUE;
  for (int i = 0; i < count; i++)
    {
      plans[i] = plan;
      plans[i].manner = manners[i];
    }

  cave_playtester_start (self->playtester, plans, count);
}

static GtkWidget *
make_row (const CavePlaytest *playtest, const CavePlaytest *plain, int index)
{
  const CavePlan *plan = cave_playtest_get_plan (playtest);
  g_autoptr (CaveLine) line = cave_line_new (g_strdup (cave_manner_title (plan->manner)));
  GtkWidget *row;

  line->subtitle = cave_describe_manner (playtest, plain);
  cave_line_set_action (
    line, "editor.watch-cheap-way",
    g_variant_new ("(ii)", index * plan->plays + cave_playtest_get_report (playtest)->best_play,
                   0));
  row = cave_line_row_new (line);
  if (cave_judge_manner (playtest, plain) != CAVE_CHEAP_NOT)
    adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                               gtk_image_new_from_icon_name ("dialog-information-symbolic"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  return row;
}

static void
refresh (CaveCheapWaysPage *self)
{
  const CavePlaytest *plain = cave_playtester_get_finished (self->playtester, 0);

  cave_list_box_clear (self->list);
  for (int i = 0; cave_playtester_get_finished (self->playtester, i) != NULL; i++)
    gtk_list_box_append (self->list,
                         make_row (cave_playtester_get_finished (self->playtester, i), plain, i));

  gtk_widget_set_visible (GTK_WIDGET (self->list), plain != NULL);
}

void
cave_cheap_ways_page_bind (CaveCheapWaysPage *self, CaveWorkspace *workspace,
                           CavePlaytester *playtester, CavePlanRow *plan)
{
  self->workspace = g_object_ref (workspace);
  self->playtester = g_object_ref (playtester);
  self->plan = plan;
  cave_start_bar_follow (self->bar, playtester, workspace);
  cave_follow (playtester, self, G_CALLBACK (refresh));
}

static void
cave_cheap_ways_page_finalize (GObject *object)
{
  g_clear_object (&CAVE_CHEAP_WAYS_PAGE (object)->workspace);
  g_clear_object (&CAVE_CHEAP_WAYS_PAGE (object)->playtester);

  G_OBJECT_CLASS (cave_cheap_ways_page_parent_class)->finalize (object);
}

static void
cave_cheap_ways_page_class_init (CaveCheapWaysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_cheap_ways_page_finalize;

  g_type_ensure (CAVE_TYPE_START_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("cheap-ways-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveCheapWaysPage, bar);
  gtk_widget_class_bind_template_child (widget_class, CaveCheapWaysPage, list);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
cave_cheap_ways_page_init (CaveCheapWaysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
