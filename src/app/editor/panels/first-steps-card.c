#include "app/editor/panels/first-steps-card.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "edit/guide/first-steps.h"

#define SHOWN_KEY "first-steps-shown"

static const struct
{
  const char *title, *advice;
} words[CAVE_N_FIRST_STEPS + 1] = {
  { N_ ("Build a room"),
    N_ ("Press H, and drag from the middle of the top wall to the bottom right corner.") },
  { N_ ("Place an enemy"),
    N_ ("Choose one under Enemies in the palette, and click in the room. Ctrl+F searches.") },
  { N_ ("Lock the door"),
    N_ ("Choose the Locked Door in the palette, and click the room’s door.") },
  { N_ ("Give it a key"),
    N_ ("Place a Key or a Key Carrier outside the room, where the player can get to it.") },
  { N_ ("Try it out"), N_ ("Press F5 to play it, and F5 again to come back.") },
  { N_ ("Save it"), N_ ("Press Ctrl+S. It can then be played like any other dungeon.") },
  { N_ ("That is a dungeon"), N_ ("F1 opens the manual, with a first puzzle to build next.") },
};

struct _CaveFirstStepsCard
{
  AdwBin parent_instance;

  GtkBox *ticks;
  GtkButton *leave;
  GtkStack *advice; /* As high as the longest, so that the canvas stays put from step to step. */
  GtkWidget *pages[G_N_ELEMENTS (words)];

  CaveWorkspace *workspace;
  CaveFirstSteps steps;
};

G_DEFINE_FINAL_TYPE (CaveFirstStepsCard, cave_first_steps_card, ADW_TYPE_BIN)

static void
show_tick (GtkWidget *tick, CaveFirstStep step, gboolean is_done, gboolean is_next)
{
  g_autofree char *name =
    g_strdup_printf (is_done ? _ ("Done: %s") : _ ("To do: %s"), _ (words[step].title));
  const char *style = is_done ? "done" : is_next ? "next" : NULL;

  cave_name_widget (tick, name);
  gtk_widget_set_css_classes (tick, (const char *[]){ "tick", style, NULL });
}

static void
show_steps (CaveFirstStepsCard *self)
{
  GtkWidget *tick = gtk_widget_get_first_child (GTK_WIDGET (self->ticks));
  CaveFirstStep next;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  cave_first_steps_update (&self->steps, cave_workspace_get_document (self->workspace));
  next = cave_first_steps_next (&self->steps);
  for (CaveFirstStep step = 0; step < CAVE_N_FIRST_STEPS; step++)
    {
      show_tick (tick, step, self->steps.is_done[step], step == next);
      tick = gtk_widget_get_next_sibling (tick);
    }

  gtk_stack_set_visible_child (self->advice, self->pages[next]);
  gtk_button_set_label (self->leave, next < CAVE_N_FIRST_STEPS ? _ ("Skip") : _ ("Finish"));
}

static void
begin (gpointer owner)
{
  CaveFirstStepsCard *self = owner;

  g_settings_set_boolean (cave_settings_get (), SHOWN_KEY, TRUE);
  cave_first_steps_begin (&self->steps, cave_workspace_get_document (self->workspace));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  show_steps (self);
}

static void
hide (gpointer self)
{
  cave_give_up_focus (self);
  gtk_widget_set_visible (self, FALSE);
}

static gboolean
can_be_taught (CaveWorkspace *workspace)
{
  return cave_editor_is_painted (workspace) && cave_editor_shows_a_floor (workspace);
}

/* One that is imported or recovered starts with unsaved changes. */
static gboolean
is_blank (CaveWorkspace *workspace, const CaveDestination *destination)
{
  CaveDocument *document = cave_workspace_get_document (workspace);

  return destination->source == NULL && cave_document_get_path (document) == NULL &&
         !cave_document_is_modified (document) && can_be_taught (workspace) &&
         !cave_floor_is_side_on (cave_workspace_get_floor (workspace));
}

void
cave_first_steps_card_bind (CaveFirstStepsCard *self, CaveEditorActions *actions,
                            const CaveDestination *destination)
{
  static const CaveEditorAction table[] = {
    { "first-steps", can_be_taught, begin },
    { "hide-first-steps", NULL, hide },
  };

  self->workspace = g_object_ref (cave_editor_actions_get_workspace (actions));
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  cave_workspace_follow (self->workspace,
                         CAVE_CHANGE_FLOORS | CAVE_CHANGE_CONTENTS | CAVE_CHANGE_HISTORY, self,
                         G_CALLBACK (show_steps));
  if (is_blank (self->workspace, destination) &&
      !g_settings_get_boolean (cave_settings_get (), SHOWN_KEY))
    begin (self);
}

void
cave_first_steps_card_note_playtest (CaveFirstStepsCard *self)
{
  self->steps.is_done[CAVE_FIRST_PLAYTEST] = TRUE;
  show_steps (self);
}

static void
cave_first_steps_card_finalize (GObject *object)
{
  g_clear_object (&CAVE_FIRST_STEPS_CARD (object)->workspace);

  G_OBJECT_CLASS (cave_first_steps_card_parent_class)->finalize (object);
}

static void
cave_first_steps_card_class_init (CaveFirstStepsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_first_steps_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("first-steps-card"));
  gtk_widget_class_bind_template_child (widget_class, CaveFirstStepsCard, ticks);
  gtk_widget_class_bind_template_child (widget_class, CaveFirstStepsCard, leave);
  gtk_widget_class_bind_template_child (widget_class, CaveFirstStepsCard, advice);
}

static void
cave_first_steps_card_init (CaveFirstStepsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (CaveFirstStep step = 0; step < CAVE_N_FIRST_STEPS; step++)
    gtk_box_append (self->ticks, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                               "object-select-symbolic", "pixel-size", 10, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *markup =
        g_markup_printf_escaped ("<b>%s</b> · %s", _ (words[i].title), _ (words[i].advice));

      self->pages[i] = cave_paragraph_new (markup, "advice");
      g_object_set (self->pages[i], "use-markup", TRUE, "yalign", 0.0, "max-width-chars", 1, NULL);
      gtk_stack_add_child (self->advice, self->pages[i]);
    }
}
