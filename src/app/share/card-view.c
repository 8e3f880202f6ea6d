#include "app/share/card-view.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/medals.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "app/home/menu-backdrop.h"
#include "app/home/slot-files.h"
#include "app/share/card-preview.h"
#include "base/worker.h"
#include "card/words.h"
#include "run/slots/slot-folder.h"

struct _CaveCardView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  CaveCardPreview *preview;
  GtkLabel *blurb, *heading, *detail;
  GtkBox *medals;
  GtkWidget *spinner, *play, *race, *watch;
  GMenu *slots;

  CaveCard *card;
  const char *path; /* Interned. */
  CaveWorker *checker;
  CaveReplay *proof; /* NULL unless it is known to hold. */
};

G_DEFINE_FINAL_TYPE (CaveCardView, cave_card_view, ADW_TYPE_BIN)

static void
show_verdict (CaveCardView *self, const char *heading, const char *style, const char *detail)
{
  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_add_css_class (GTK_WIDGET (self->heading), style);
  gtk_label_set_text (self->detail, detail);
}

static void
show_proof (CaveCardView *self)
{
  const CaveResult *result = self->proof->result;
  g_autofree char *claim = cave_describe_proof (self->proof);
  g_autofree char *terms = cave_describe_proof_terms (self->proof);
  g_autofree char *outfit = cave_describe_outfit (result);
  g_autofree char *detail = CAVE_JOIN_FACTS (terms, outfit, _ ("Checked by playing it again"));

  show_verdict (self, claim, "gold", detail);
  for (CaveMedal medal = CAVE_MEDAL_GOLD; medal != CAVE_MEDAL_NONE; medal++)
    gtk_box_append (self->medals, cave_medal_goal_new (medal, result->ticks));

  cave_card_preview_set_proof (self->preview, self->proof);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "opened.race", TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "opened.watch", TRUE);
  gtk_widget_remove_css_class (self->play, "suggested-action");
  if (gtk_widget_is_focus (self->play))
    gtk_widget_grab_focus (self->race);
}

/* Without a proof, there is no ghost to race. */
static void
hide_ghost (CaveCardView *self)
{
  gtk_widget_set_visible (self->race, FALSE);
  gtk_widget_set_visible (self->watch, FALSE);
}

typedef struct
{
  CaveDungeon *dungeon;
  GBytes *text;
  CaveReplay *proof;
  GError *flaw;
} Check;

static gpointer
prepare_check (gpointer owner)
{
  const CaveCard *card = CAVE_CARD_VIEW (owner)->card;

  return g_memdup2 (&(Check){ cave_record_copy (card->dungeon), g_bytes_ref (card->proof) },
                    sizeof (Check));
}

static void
check_proof (gpointer data)
{
  Check *check = data;

  check->proof = cave_win_check_text (check->text, check->dungeon, &check->flaw);
}

static void
on_checked (gpointer owner, gpointer data)
{
  CaveCardView *self = owner;
  Check *check = data;
  g_autofree char *detail = NULL;

  self->proof = g_steal_pointer (&check->proof);
  if (self->proof != NULL)
    {
      show_proof (self);
      return;
    }

  /* Translators: %s is a sentence that says what is wrong with a proof. */
  detail = g_strdup_printf (_ ("%s You can still open the dungeon."), check->flaw->message);
  show_verdict (self, _ ("The author’s proof failed"), "error", detail);
  hide_ghost (self);
}

static void
free_check (gpointer data)
{
  Check *check = data;

  cave_record_free (check->dungeon);
  g_bytes_unref (check->text);
  cave_replay_free (check->proof);
  g_clear_error (&check->flaw);
  g_free (check);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget, &(CaveDestination){ CAVE_PLACE_HOME });
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlace place = g_str_equal (action, "opened.play") ? CAVE_PLACE_SETUP : CAVE_PLACE_EDITOR;

  cave_go (widget, &(CaveDestination){ place, .source = CAVE_CARD_VIEW (widget)->path });
}

static void
on_ghost (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveCardView *self = CAVE_CARD_VIEW (widget);
  CavePlace place = g_str_equal (action, "opened.race") ? CAVE_PLACE_RACE : CAVE_PLACE_REPLAY;

  cave_go (widget, &(CaveDestination){ place, .replay = self->proof, .card = self->path });
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_import_file (widget, CAVE_CARD_VIEW (widget)->path,
                    CLAMP (g_variant_get_int32 (parameter), 1, CAVE_N_SLOTS),
                    _ ("Could Not Import the Dungeon"));
}

static gboolean
cave_card_view_grab_focus (GtkWidget *widget)
{
  CaveCardView *self = CAVE_CARD_VIEW (widget);

  return gtk_widget_grab_focus (self->proof != NULL ? self->race : self->play);
}

static void
cave_card_view_unroot (GtkWidget *widget)
{
  g_clear_pointer (&CAVE_CARD_VIEW (widget)->checker, cave_worker_free);

  GTK_WIDGET_CLASS (cave_card_view_parent_class)->unroot (widget);
}

static void
cave_card_view_finalize (GObject *object)
{
  CaveCardView *self = CAVE_CARD_VIEW (object);

  cave_card_free (self->card);
  cave_replay_free (self->proof);

  G_OBJECT_CLASS (cave_card_view_parent_class)->finalize (object);
}

static void
cave_card_view_class_init (CaveCardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_card_view_finalize;
  widget_class->unroot = cave_card_view_unroot;
  cave_focus_install (widget_class, cave_card_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "opened.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "opened.play", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "opened.edit", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "opened.race", NULL, on_ghost);
  gtk_widget_class_install_action (widget_class, "opened.watch", NULL, on_ghost);
  gtk_widget_class_install_action (widget_class, "opened.add", "i", on_add);

  g_type_ensure (CAVE_TYPE_CARD_PREVIEW);
  g_type_ensure (CAVE_TYPE_MENU_BACKDROP);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("card-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, preview);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, blurb);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, detail);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, medals);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, spinner);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, play);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, race);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, watch);
  gtk_widget_class_bind_template_child (widget_class, CaveCardView, slots);
}

static void
cave_card_view_init (CaveCardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "opened.race", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "opened.watch", FALSE);

  for (int slot = 1; slot <= CAVE_N_SLOTS; slot++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Slot _%d"), slot);
      g_autofree char *action = g_strdup_printf ("opened.add(%d)", slot);

      g_menu_append (self->slots, label, action);
    }
}

CaveCardView *
cave_card_view_new (CaveCard *card, const CaveDestination *destination)
{
  static const CaveWork work = { prepare_check, check_proof, on_checked, free_check };
  CaveCardView *self = g_object_new (CAVE_TYPE_CARD_VIEW, NULL);
  g_autofree char *slot = g_strdup_printf (_ ("Slot %d"), destination->slot);
  g_autofree char *blurb = cave_dungeon_blurb (card->dungeon);

  self->card = card;
  self->path = g_intern_string (destination->source);
  adw_window_title_set_title (self->title, cave_dungeon_title (card->dungeon->name));
  adw_window_title_set_subtitle (self->title, slot);
  gtk_label_set_text (self->blurb, blurb);
  gtk_widget_set_visible (GTK_WIDGET (self->blurb), *blurb != '\0');
  cave_card_preview_show (self->preview, card->dungeon, FALSE);

  if (card->proof != NULL)
    {
      self->checker = cave_worker_new (&work, self, 0);
      cave_worker_start (self->checker);
    }
  else
    {
      show_verdict (self, _ ("This card has no proof"), "muted",
                    _ ("Its author did not include a win, so there is no ghost to race."));
      hide_ghost (self);
    }

  return self;
}
