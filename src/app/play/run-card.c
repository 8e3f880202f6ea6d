#include "app/play/run-card.h"

#include <glib/gi18n.h>

#include "app/play/controls.h"
#include "app/widgets.h"

struct _CaveRunCard
{
  AdwBin parent_instance;

  GtkWidget *trophy, *controls;
  GtkLabel *heading, *remark, *floor, *kills, *coins, *time, *movement_keys, *seed;
  GtkButton *proceed, *leave;
};

G_DEFINE_FINAL_TYPE (CaveRunCard, cave_run_card, ADW_TYPE_BIN)

char *
cave_describe_floor (const CaveRun *run)
{
  if (run->dungeon->endless)
    return g_strdup_printf (_ ("Year %d"), run->floor);

  return g_strdup_printf (_ ("Floor %d of %u"), run->floor, run->dungeon->floors->len);
}

static void
describe_death (CaveRunCard *self, const CaveRun *run)
{
  int years = run->floor - 1;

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
describe_state (CaveRunCard *self, const CaveRun *run)
{
  g_autofree char *key = cave_controls_name_restart (gtk_widget_get_display (GTK_WIDGET (self)));
  /* Translators: %s is the key that does the same. */
  g_autofree char *again = g_strdup_printf (_ ("Play Again (%s)"), key);

  gtk_button_set_label (self->proceed, again);

  if (cave_run_status (run) == CAVE_RUN_PLAYING)
    {
      gtk_label_set_text (self->heading, _ ("Paused"));
      gtk_label_set_text (self->remark, _ ("Good cheese cannot be hurried."));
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
      gtk_label_set_text (self->heading, _ ("You Got Out"));
      gtk_label_set_text (self->remark, _ ("Every floor is behind you."));
    }
  else
    describe_death (self, run);
}

void
cave_run_card_present (CaveRunCard *self, const CaveRun *run, gboolean is_playtest)
{
  CaveRunStatus status = cave_run_status (run);
  gboolean can_resume = status == CAVE_RUN_PLAYING || cave_run_can_go_on (run);
  g_autofree char *time = cave_format_ticks (run->tick);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, run->seed);
  g_autofree char *keys = cave_controls_name_movement (gtk_widget_get_display (GTK_WIDGET (self)));

  describe_state (self, run);
  cave_label_printf (self->floor, "%d", run->floor);
  cave_label_printf (self->kills, "%d", run->world->hero.kills);
  cave_label_printf (self->coins, "%d", run->world->hero.coins);
  cave_label_printf (self->time, "%s", time);
  cave_label_printf (self->seed, _ ("Seed %s"), seed);
  cave_label_printf (self->movement_keys, _ ("%s or the arrows"), keys);

  if (is_playtest)
    gtk_button_set_label (self->leave, _ ("Back to Editor"));
  else
    gtk_button_set_label (self->leave, can_resume ? _ ("Save and Leave") : _ ("Leave"));

  gtk_widget_set_visible (self->trophy, status == CAVE_RUN_WON);
  gtk_widget_set_visible (self->controls, status == CAVE_RUN_PLAYING);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->proceed));
}

static void
cave_run_card_class_init (CaveRunCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("run-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, trophy);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, controls);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, remark);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, floor);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, kills);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, coins);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, time);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, movement_keys);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, seed);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, proceed);
  gtk_widget_class_bind_template_child (widget_class, CaveRunCard, leave);
}

static void
cave_run_card_init (CaveRunCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
