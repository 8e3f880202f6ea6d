#include "app/play/run-card.h"

#include <glib/gi18n.h>

#include "app/common/local-player.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "app/play/build-card.h"
#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/definitions/titles.h"

struct _CaveRunCard
{
  AdwBin parent_instance;

  GtkWidget *trophy, *figures, *retry, *rewind, *watch;
  AdwBin *controls;
  CaveBuildCard *build;
  GtkLabel *heading, *remark, *floor, *kills, *coins, *time, *outfit, *ghost, *assists, *seed;
  GtkButton *proceed, *leave;
};

G_DEFINE_FINAL_TYPE (CaveRunCard, cave_run_card, ADW_TYPE_BIN)

/* The last tick's events are still there. NULL if they do not say. */
static const char *
name_killer (const CaveWorld *world)
{
  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    {
      if (event->type != CAVE_EVENT_PLAYER_DIED)
        continue;

      if (event->kind != NULL)
        return cave_definition_title (event->kind);

      if (event->harm->killer != NULL)
        return _ (event->harm->killer);

      return cave_tile_title (cave_grid_get (world->floor->tiles, cave_cell_at (event->position)),
                              cave_floor_is_side_on (world->floor));
    }

  return NULL;
}

static gboolean
is_at_the_beginning (const CaveRun *run)
{
  return run->tick == 0 && run->dungeon->intro != NULL;
}

static void
describe_outfit (CaveRunCard *self, const CaveWorld *world)
{
  const CaveHero *hero = &cave_local_player (world)->hero;
  const char *killer = world->status == CAVE_WORLD_DEAD ? name_killer (world) : NULL;
  g_autofree char *outfit = g_strdup_printf (
    _ ("%s · %s, level %d"), cave_definition_title (cave_local_player (world)->character),
    cave_definition_title (cave_local_player (world)->weapon), hero->weapon_level);

  if (killer != NULL)
    cave_label_printf (self->outfit, _ ("%s\nCause of death: %s"), outfit, killer);
  else if (hero->revivals > 0)
    cave_label_printf (self->outfit,
                       ngettext ("%s\nBack to a checkpoint %d time",
                                 "%s\nBack to a checkpoint %d times", (gulong) hero->revivals),
                       outfit, hero->revivals);
  else
    gtk_label_set_text (self->outfit, outfit);
}

/* A dungeon's own words, as one paragraph so that the card keeps its size. */
static void
tell_story (CaveRunCard *self, const char *story)
{
  g_autofree char *paragraph = cave_flatten (cave_shipped_translate (story));

  gtk_label_set_text (self->remark, paragraph);
}

static void
describe_death (CaveRunCard *self, const CaveRun *run)
{
  int years = cave_run_deepest_floor (run) - 1;

  gtk_label_set_text (self->heading, _ ("You Have Gone Off"));
  if (!run->dungeon->endless)
    cave_label_printf (self->remark, _ ("The cave got the better of you on floor %d."), run->floor);
  else if (years == 0)
    gtk_label_set_text (self->remark, _ ("Not even a year. That is a fresh cheese."));
  else
    cave_label_printf (
      self->remark,
      ngettext ("You matured for %d year.", "You matured for %d years.", (gulong) years), years);
}

static void
describe_state (CaveRunCard *self, const CaveRun *run, const CaveLegend *legend)
{
  const CaveInput *inputs = legend->bindings.of[CAVE_ACTION_RESTART];
  gboolean has_key = legend->hands != CAVE_HANDS_PAD &&
                     (inputs[0].type == CAVE_INPUT_KEY || inputs[1].type == CAVE_INPUT_KEY);
  g_autofree char *key = cave_name_input (inputs[inputs[0].type != CAVE_INPUT_KEY]);
  /* Translators: %s is the key that does the same. */
  g_autofree char *again = g_strdup_printf (_ ("Play Again (%s)"), key);

  gtk_button_set_label (self->proceed, has_key ? again : _ ("Play Again"));

  if (is_at_the_beginning (run))
    {
      gtk_label_set_text (self->heading, cave_dungeon_title (run->dungeon->name));
      tell_story (self, run->dungeon->intro);
      gtk_button_set_label (self->proceed, _ ("Begin"));
    }
  else if (cave_run_status (run) == CAVE_RUN_PLAYING)
    {
      gtk_label_set_text (self->heading, _ ("Paused"));
      gtk_label_set_text (self->remark, cave_run_would_start_anew (run)
                                          ? _ ("If you leave now, this floor starts anew.")
                                          : _ ("Good cheese cannot be hurried."));
      gtk_button_set_label (self->proceed, _ ("Resume"));
    }
  else if (cave_run_can_go_on (run))
    {
      gtk_label_set_text (self->heading, _ ("You Are Cave Aged"));
      gtk_label_set_text (self->remark, _ ("Ten years in the dark have left you sharp, crumbly and "
                                           "priceless. The cave goes deeper still."));
      gtk_button_set_label (self->proceed, _ ("Go Deeper"));
    }
  else if (cave_run_status (run) == CAVE_RUN_WON)
    {
      gtk_label_set_text (self->heading, run->world->status == CAVE_WORLD_WON
                                           ? _ ("The Treasure Is Yours")
                                           : _ ("You Got Out"));
      gtk_label_set_text (self->remark, run->world->status == CAVE_WORLD_WON
                                          ? _ ("It was worth the walk.")
                                          : _ ("Every floor is behind you."));
    }
  else
    describe_death (self, run);

  if (cave_run_status (run) == CAVE_RUN_WON && run->dungeon->ending != NULL)
    tell_story (self, run->dungeon->ending);
}

static gboolean
is_of_use (CaveControl control, gboolean is_side_on)
{
  if (control == CAVE_CONTROL_MOVE)
    return !is_side_on;

  return is_side_on || (control != CAVE_CONTROL_RUN && control != CAVE_CONTROL_JUMP &&
                        control != CAVE_CONTROL_CROUCH);
}

/* In two columns, so that the card fits a small window. */
static GtkWidget *
list_controls (const CaveLegend *legend, gboolean is_side_on)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
  int count = 0;

  for (CaveControl control = 0; control < CAVE_N_CONTROLS; control++)
    {
      g_auto (GStrv) caps = cave_legend_list_caps (legend, control);
      GtkWidget *title;

      if (caps[0] == NULL || !is_of_use (control, is_side_on))
        continue;

      title = g_object_new (GTK_TYPE_LABEL, "label", cave_control_title (control), "xalign", 1.0,
                            "margin-start", count % 2 * 12, NULL);
      gtk_widget_add_css_class (title, "dim-label");
      gtk_grid_attach (grid, title, count % 2 * 2, count / 2, 1, 1);
      gtk_grid_attach (
        grid, cave_caps_new (cave_control_title (control), caps, legend->hands == CAVE_HANDS_PAD),
        count % 2 * 2 + 1, count / 2, 1, 1);
      count++;
    }

  return GTK_WIDGET (grid);
}

void
cave_run_card_fill_in (CaveRunCard *self, const CaveRun *run, const CaveLegend *legend,
                       gboolean is_playtest)
{
  CaveRunStatus status = cave_run_status (run);
  gboolean can_resume = status == CAVE_RUN_PLAYING || cave_run_can_go_on (run);
  g_autofree char *time = cave_format_ticks (run->tick);
  g_autofree char *seed = cave_describe_seed (run->seed);
  g_autofree char *assists = cave_describe_help (&run->assists, cave_run_count_retries (run));
  g_autofree char *ghost = cave_describe_ghost (run);

  describe_state (self, run, legend);
  describe_outfit (self, run->world);
  cave_build_card_fill_in (self->build, run->world, cave_local_player (run->world));
  adw_bin_set_child (self->controls,
                     list_controls (legend, cave_floor_is_side_on (run->world->floor)));
  gtk_label_set_text (self->ghost, ghost);
  gtk_widget_set_visible (GTK_WIDGET (self->ghost), ghost != NULL);
  gtk_label_set_text (self->assists, assists);
  gtk_widget_set_visible (GTK_WIDGET (self->assists), assists != NULL);
  gtk_widget_set_visible (self->figures, !is_at_the_beginning (run));
  cave_label_printf (self->floor, "%d", cave_run_deepest_floor (run));
  cave_label_printf (self->kills, "%d", cave_world_count_kills (run->world));
  cave_label_printf (self->coins, "%d", run->world->purse.coins);
  cave_label_printf (self->time, "%s", time);
  cave_label_printf (self->seed, "%s", seed);

  if (is_playtest)
    gtk_button_set_label (self->leave, _ ("Back to Editor"));
  else
    gtk_button_set_label (self->leave, can_resume ? _ ("Save and Leave") : _ ("Leave"));

  gtk_widget_set_visible (self->retry, status == CAVE_RUN_PLAYING && run->world->checkpoint > 0);
  gtk_widget_set_visible (self->rewind, is_playtest && run->tick > 0);
  gtk_widget_set_visible (self->watch, !is_playtest && status != CAVE_RUN_PLAYING);
  gtk_widget_set_visible (self->trophy, status == CAVE_RUN_WON);
  gtk_widget_set_visible (GTK_WIDGET (self->controls), status == CAVE_RUN_PLAYING);
}

void
cave_run_card_present (CaveRunCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->proceed));
}

static void
cave_run_card_class_init (CaveRunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CAVE_TYPE_BUILD_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("run-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, trophy);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, controls);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, build);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, remark);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, floor);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, kills);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, coins);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, time);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, assists);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, seed);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, retry);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, rewind);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, watch);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, outfit);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, ghost);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, proceed);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, leave);
}

static void
cave_run_card_init (CaveRunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
