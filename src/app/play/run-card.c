#include "app/play/run-card.h"

#include <glib/gi18n.h>

#include "app/common/medals.h"
#include "app/common/portrait.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "app/play/build-card.h"
#include "app/play/ending-scene.h"
#include "app/play/journey-map.h"
#include "app/play/killer-picture.h"
#include "app/play/takings.h"
#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/definitions/titles.h"

/* In a window of this size, the card is drawn larger. */
#define ROOMY_WIDTH 1360
#define ROOMY_HEIGHT 880

struct _CaveRunCard
{
  AdwBin parent_instance;

  GtkWidget *cards, *postcard, *figures, *retry, *restart, *rewind, *watch, *change;
  GtkWidget *ending, *read_on;
  AdwBin *controls, *medal;
  GtkBox *choices;
  CavePortrait *killer;
  CaveEndingScene *small_scene, *scene;
  CaveBuildCard *build;
  CaveJourneyMap *journey;
  GtkLabel *heading, *remark, *cause, *floor, *kills, *coins, *time;
  GtkLabel *best, *outfit, *terms, *ghost, *assists, *seed, *ending_heading, *story;
  GtkButton *proceed, *leave, *invite, *part, *other_build;
};

G_DEFINE_FINAL_TYPE (CaveRunCard, cave_run_card, ADW_TYPE_BIN)

/* NULL hides it. */
static void
show_words (GtkLabel *label, const char *words)
{
  gtk_label_set_text (label, words);
  gtk_widget_set_visible (GTK_WIDGET (label), words != NULL);
}

static gboolean
is_at_the_beginning (const CaveRun *run)
{
  return run->tick == 0 && run->dungeon->intro != NULL;
}

/* A line for each player. */
static char *
list_outfits (const CaveWorld *world)
{
  GString *lines = g_string_new (NULL);

  CAVE_FOREACH_PLAYER (player, world)
    {
      g_string_append (lines, lines->len > 0 ? "\n" : "");
      g_string_append_printf (lines, _ ("%s · %s, level %d"),
                              cave_definition_title (player->character),
                              cave_definition_title (player->weapon), player->hero.weapon_level);
    }

  return g_string_free (lines, FALSE);
}

static void
describe_outfit (CaveRunCard *self, const CaveWorld *world)
{
  const CaveHero *hero = &world->players.at[0].hero;
  g_autofree char *outfit = list_outfits (world);

  /* There, a pair can go back without a checkpoint. */
  if (hero->revivals > 0 && world->catalogue->needs_two)
    cave_label_printf (
      self->outfit,
      ngettext ("%s\nWent back %d time", "%s\nWent back %d times", (gulong) hero->revivals), outfit,
      hero->revivals);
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
tell_story (GtkLabel *label, const char *story)
{
  g_autofree char *paragraph = cave_flatten (cave_shipped_translate (story));

  gtk_label_set_text (label, paragraph);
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
      tell_story (self->remark, run->dungeon->intro);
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

/* Beside a picture, the words line up with it. */
static void
illustrate (CaveRunCard *self, const CaveRun *run)
{
  CaveRunStatus status = cave_run_status (run);
  gboolean is_over = status != CAVE_RUN_PLAYING;
  g_autofree char *cause =
    status == CAVE_RUN_DEAD ? cave_describe_cause (run->tally->killer) : NULL;

  if (status == CAVE_RUN_DEAD)
    cave_portrait_set (self->killer, cave_picture_of_killer (run), FALSE);
  else if (status == CAVE_RUN_WON)
    {
      cave_ending_scene_show (self->small_scene, run->dungeon->name);
      cave_ending_scene_show (self->scene, run->dungeon->name);
      gtk_label_set_text (self->ending_heading, gtk_label_get_text (self->heading));
      tell_story (self->story, run->dungeon->ending != NULL ? run->dungeon->ending
                                                            : gtk_label_get_text (self->remark));
    }

  show_words (self->cause, cause);
  gtk_widget_set_visible (GTK_WIDGET (self->killer), status == CAVE_RUN_DEAD);
  gtk_widget_set_visible (self->postcard, status == CAVE_RUN_WON);
  g_object_set (self->heading, "xalign", is_over ? 0.0 : 0.5, "max-width-chars", is_over ? 16 : 24,
                NULL);
  g_object_set (self->remark, "xalign", is_over ? 0.0 : 0.5, "justify",
                is_over ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, "max-width-chars",
                is_over ? 28 : 40, NULL);
}

static void
show_figures (CaveRunCard *self, const CaveRun *run)
{
  g_autofree char *time = cave_format_ticks (run->tick);
  g_autofree char *seed = cave_describe_seed (run->seed);
  g_autofree char *assists = cave_describe_help (&run->assists, cave_run_count_retries (run));
  g_autofree char *ghost = cave_describe_ghost (run);
  g_autofree char *terms = cave_describe_run_terms (run);
  GtkWidget *medal = cave_medal_award_new (run);

  gtk_widget_set_visible (self->figures, !is_at_the_beginning (run));
  cave_label_printf (self->floor, "%d", cave_run_deepest_floor (run));
  cave_label_printf (self->kills, "%d", cave_world_count_kills (run->world));
  cave_label_printf (self->coins, "%d", run->world->purse.coins);
  show_words (self->time, time);
  show_words (self->seed, seed);
  show_words (self->terms, terms);
  show_words (self->ghost, medal == NULL ? ghost : NULL);
  adw_bin_set_child (self->medal, medal);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), medal != NULL);
  show_words (self->assists, assists);
}

static void
look_back (CaveRunCard *self, const CaveRun *run, const CaveCareer *career)
{
  gboolean is_over = cave_run_status (run) != CAVE_RUN_PLAYING;
  g_autoptr (CaveTakings) takings =
    is_over && career != NULL ? cave_takings_new (career, run) : NULL;

  if (is_over)
    cave_journey_map_show (self->journey, run, takings != NULL ? takings->best_floor : 0);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->journey), FALSE);

  show_words (self->best, takings != NULL ? takings->comparison : NULL);
  gtk_widget_set_css_classes (
    GTK_WIDGET (self->best),
    (const char *[]){ "best", takings != NULL && takings->is_best ? "beaten" : NULL, NULL });
  cave_build_card_fill_in (self->build, run->world, &run->world->players.at[0],
                           takings != NULL ? takings->news : NULL);
}

static void
offer_choices (CaveRunCard *self, const CaveRun *run, gboolean is_playtest)
{
  gboolean is_playing = cave_run_status (run) == CAVE_RUN_PLAYING;
  gboolean can_resume = is_playing || cave_run_can_go_on (run);

  if (is_playtest)
    gtk_button_set_label (self->leave, _ ("Back to Editor"));
  else
    gtk_button_set_label (self->leave, can_resume ? _ ("Save and Leave") : _ ("Leave"));

  gtk_box_set_homogeneous (self->choices, can_resume);
  gtk_widget_set_visible (self->retry,
                          is_playing && run->tick > 0 && cave_world_can_go_back (run->world));
  gtk_button_set_label (GTK_BUTTON (self->retry), run->world->checkpoint > 0
                                                    ? _ ("Back to the Checkpoint")
                                                    : _ ("Back to the Start"));
  gtk_widget_set_visible (self->restart, can_resume && !is_at_the_beginning (run));
  gtk_widget_set_visible (self->rewind, is_playtest && run->tick > 0);
  gtk_widget_set_visible (self->watch, !is_playtest && !is_playing);
  gtk_widget_set_visible (self->change, !is_playtest && !can_resume);
  gtk_widget_set_visible (GTK_WIDGET (self->controls), is_playing);
}

void
cave_run_card_fill_in (CaveRunCard *self, const CaveRun *run, const CaveCareer *career,
                       const CaveLegend *legend, gboolean is_playtest)
{
  describe_state (self, run, legend);
  illustrate (self, run);
  describe_outfit (self, run->world);
  show_figures (self, run);
  look_back (self, run, career);
  adw_bin_set_child (self->controls,
                     list_controls (legend, cave_floor_is_side_on (run->world->floor)));
  offer_choices (self, run, is_playtest);
}

static void
offer (GtkButton *button, gboolean is_offered, const char *label)
{
  gtk_button_set_label (button, label);
  gtk_widget_set_visible (GTK_WIDGET (button), is_offered);
}

void
cave_run_card_show_company (CaveRunCard *self, const CaveRun *run, CavePartner partner, int shown)
{
  gboolean is_pair = run->world->players.count > 1, is_bot = partner == CAVE_PARTNER_BOT;
  gboolean is_playing = cave_run_status (run) == CAVE_RUN_PLAYING;

  offer (self->invite, is_playing && (!is_pair || is_bot),
         is_pair ? _ ("Take Over…") : _ ("Add Player 2…"));
  offer (self->part, is_playing && is_pair && !(is_bot && run->catalogue->needs_two),
         is_bot ? _ ("Dismiss Bot") : _ ("Player 2 Leaves"));
  offer (self->other_build, is_pair, shown == 0 ? _ ("Player 2’s Build") : _ ("Player 1’s Build"));
  if (is_pair && shown == 1)
    cave_build_card_fill_in (self->build, run->world, &run->world->players.at[1], NULL);
}

void
cave_run_card_present (CaveRunCard *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (gtk_widget_get_visible (self->ending) ? self->read_on
                                                               : GTK_WIDGET (self->proceed));
}

/* The page that goes does so last, so that the focus never leaves the card. */
static void
turn_page (CaveRunCard *self, GtkWidget *from, GtkWidget *to, GtkWidget *focus)
{
  gtk_widget_set_visible (to, TRUE);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (focus);
  gtk_widget_set_visible (from, FALSE);
}

static void
on_ending (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveRunCard *self = CAVE_RUN_CARD (widget);

  turn_page (self, self->cards, self->ending, self->read_on);
}

void
cave_run_card_open_ending (CaveRunCard *self, const CaveRun *run)
{
  if (cave_run_status (run) == CAVE_RUN_WON &&
      (run->dungeon->ending != NULL || cave_run_can_go_on (run)))
    turn_page (self, self->cards, self->ending, self->read_on);
}

gboolean
cave_run_card_close_ending (CaveRunCard *self)
{
  gboolean is_open = gtk_widget_get_visible (self->ending);

  if (is_open)
    turn_page (self, self->ending, self->cards, GTK_WIDGET (self->proceed));

  return is_open;
}

static void
fit_window (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  if (gdk_surface_get_width (surface) >= ROOMY_WIDTH &&
      gdk_surface_get_height (surface) >= ROOMY_HEIGHT)
    gtk_widget_add_css_class (widget, "roomy");
  else
    gtk_widget_remove_css_class (widget, "roomy");
}

static void
cave_run_card_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cave_run_card_parent_class)->realize (widget);
  g_signal_connect_swapped (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify",
                            G_CALLBACK (fit_window), widget);
  fit_window (widget);
}

static void
cave_run_card_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        fit_window, widget);
  GTK_WIDGET_CLASS (cave_run_card_parent_class)->unrealize (widget);
}

static void
cave_run_card_class_init (CaveRunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->realize = cave_run_card_realize;
  widget_class->unrealize = cave_run_card_unrealize;
  gtk_widget_class_install_action (widget_class, "card.ending", NULL, on_ending);

  g_type_ensure (CAVE_TYPE_ENDING_SCENE);
  g_type_ensure (CAVE_TYPE_PORTRAIT);
  g_type_ensure (CAVE_TYPE_BUILD_CARD);
  g_type_ensure (CAVE_TYPE_JOURNEY_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("run-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, cards);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, killer);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, postcard);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, small_scene);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, remark);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, cause);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, floor);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, kills);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, coins);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, time);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, journey);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, best);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, outfit);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, terms);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, ghost);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, medal);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, assists);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, controls);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, choices);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, leave);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, invite);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, part);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, other_build);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, proceed);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, rewind);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, watch);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, change);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, retry);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, restart);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, seed);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, build);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, ending);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, scene);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, ending_heading);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, story);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, read_on);
}

static void
cave_run_card_init (CaveRunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
