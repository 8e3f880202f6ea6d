/* What can be done with a generator: another example, a fixed seed, paint, locks and rerolls. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "analyze/reroll.h"
#include "app/common/dialogs.h"
#include "app/common/next-frame.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "edit/areas.h"
#include "edit/floors.h"
#include "edit/selection.h"
#include "generate/generate.h"

static void
describe_generator (CaveEditorView *self, const CaveFloor *floor)
{
  g_autoptr (GError) error = NULL;
  gboolean can_be_met = cave_generator_check (floor, &error);

  gtk_toggle_button_set_active (self->seed_toggle, floor->generator->seed.fixed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.turn-into-paint", can_be_met);

  if (!can_be_met)
    cave_label_printf (self->generated_label, "%s", error->message);
  else if (floor->generator->seed.fixed)
    cave_label_printf (self->generated_label, _ ("The same in every run"));
  else
    cave_label_printf (self->generated_label, _ ("An example; each run differs"));
}

static gboolean
can_reroll (const CaveFloor *floor)
{
  return floor->tiles != NULL && floor->painted_from != NULL && floor->locked_areas->len > 0;
}

static void
call_if_previewed (CaveEditorView *self)
{
  void (*func) (CaveEditorView *) = self->previewed;

  if (func == NULL || !cave_workspace_preview_is_current (self->workspace))
    return;

  self->previewed = NULL;
  func (self);
}

void
cave_editor_after_preview (CaveEditorView *self, void (*func) (CaveEditorView *self))
{
  self->previewed = func;
  self->previewed_floor = cave_workspace_get_floor (self->workspace);
  call_if_previewed (self);
}

void
cave_editor_generating_update (CaveEditorView *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  guint locks = floor->tiles != NULL ? floor->locked_areas->len : 0;
  gboolean is_rerolling = self->reroller != NULL && cave_worker_is_busy (self->reroller);

  /* Not from here, since this may be the middle of another edit. */
  if (floor != self->previewed_floor)
    self->previewed = NULL;
  else if (self->previewed != NULL)
    cave_call_next_frame (self, G_CALLBACK (call_if_previewed), self);

  gtk_widget_set_visible (self->generated_bar, floor->generator != NULL);
  gtk_widget_set_visible (self->locks_bar, locks > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.show-another",
                                 floor->generator != NULL && !floor->generator->seed.fixed);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.reroll",
                                 can_reroll (floor) && !is_rerolling);

  if (is_rerolling)
    cave_label_printf (self->locks_label, _ ("Rerolling…"));
  else
    cave_label_printf (self->locks_label,
                       ngettext ("%u area is locked", "%u areas are locked", locks), locks);

  if (floor->generator != NULL)
    describe_generator (self, floor);
  else
    {
      gtk_toggle_button_set_active (self->gallery_toggle, FALSE);
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.turn-into-paint", FALSE);
    }
}

void
cave_editor_show_another (CaveEditorView *self)
{
  cave_workspace_set_preview_seed (self->workspace,
                                   cave_workspace_get_preview_seed (self->workspace) + 1);
}

/* Fixing it keeps the example that shows. */
void
cave_editor_toggle_seed (CaveEditorView *self)
{
  CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;
  guint64 shown = cave_generator_seed (generator, cave_workspace_get_floor_number (self->workspace),
                                       cave_workspace_get_preview_seed (self->workspace));

  cave_document_set (self->document, generator, "seed",
                     (CaveValue){ .seed = { !generator->seed.fixed, shown } });
}

static void
paint_preview (CaveEditorView *self)
{
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  const CaveFloor *preview = cave_workspace_get_preview (self->workspace);

  if (preview != NULL && preview != floor)
    cave_edit_paint_generated (self->document, floor, preview);
}

void
cave_editor_turn_into_paint (CaveEditorView *self)
{
  cave_editor_after_preview (self, paint_preview);
}

void
cave_editor_toggle_lock (CaveEditorView *self)
{
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  CaveArea area = cave_selection_area (self->workspace);
  gboolean is_locked = FALSE;

  for (guint i = 0; i < floor->locked_areas->len; i++)
    is_locked |= cave_area_holds (cave_floor_locked_area (floor, i), area);

  (is_locked ? cave_edit_unlock : cave_edit_lock) (self->document, floor, area);
  cave_workspace_select (self->workspace, (CaveSelection){ NULL });
}

void
cave_editor_unlock_all (CaveEditorView *self)
{
  cave_edit_unlock (self->document, cave_workspace_get_floor (self->workspace),
                    (CaveArea){ 0, 0, CAVE_LONGEST_SIDE, CAVE_LONGEST_SIDE });
}

typedef struct
{
  CaveDungeon *dungeon;
  int number;
  CaveFloor *rerolled;
  GError *error;
} Reroll;

static gpointer
prepare_reroll (gpointer owner)
{
  CaveEditorView *self = owner;
  Reroll job = { .number = cave_workspace_get_floor_number (self->workspace) };

  if (!can_reroll (cave_workspace_get_floor (self->workspace)))
    {
      cave_editor_generating_update (self);
      return NULL;
    }

  job.dungeon = cave_record_copy (cave_document_get_dungeon (self->document));
  return g_memdup2 (&job, sizeof job);
}

static void
reroll (gpointer data)
{
  Reroll *job = data;

  job->rerolled = cave_reroll (job->dungeon, job->number, cave_run_random_seed (), &job->error);
}

static void
finish_reroll (gpointer owner, gpointer data)
{
  CaveEditorView *self = owner;
  const Reroll *job = data;
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);

  if (job->rerolled == NULL)
    cave_show_error (self, _ ("Could Not Reroll the Floor"), job->error);
  else if (cave_workspace_get_stroke (self->workspace) != NULL ||
           cave_workspace_get_floor_number (self->workspace) != job->number ||
           cave_record_hash (floor) !=
             cave_record_hash (cave_dungeon_floor (job->dungeon, job->number)))
    cave_show_toast (self,
                     cave_toast_new (_ ("The floor changed meanwhile, so it was not rerolled")));
  else
    cave_edit_paint_generated (self->document, floor, job->rerolled);

  cave_editor_generating_update (self);
}

static void
free_reroll (gpointer data)
{
  Reroll *job = data;

  cave_record_free (job->dungeon);
  cave_record_free (job->rerolled);
  g_clear_error (&job->error);
  g_free (job);
}

void
cave_editor_reroll (CaveEditorView *self)
{
  static const CaveWork work = { prepare_reroll, reroll, finish_reroll, free_reroll };

  if (self->reroller == NULL)
    self->reroller = cave_worker_new (&work, self, 0);

  cave_worker_request (self->reroller);
  cave_editor_generating_update (self);
}
