#include "app/editor/templates/template-picker.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/editor/templates/template-actions.h"
#include "app/editor/templates/template-grid.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/shipped.h"
#include "edit/templates/templates.h"
#include "run/slots/slot.h"

struct _CaveTemplatePicker
{
  AdwBin parent_instance;

  AdwBin *source_place;
  GtkDropDown *chooser;
  GtkEditable *search;
  GtkButton *take;
  CaveTemplateGrid *grid;

  CaveWorkspace *workspace;
  GPtrArray *sources; /* Of Source. */
  guint chosen;
};

G_DEFINE_FINAL_TYPE (CaveTemplatePicker, cave_template_picker, ADW_TYPE_BIN)

static guint taken_signal;

typedef struct
{
  char *label;
  CaveDungeon *dungeon; /* Without its floors. */
} Source;

typedef struct
{
  char *own_path, *file; /* Either may be NULL. */
  GPtrArray *sources;
} Job;

static void
free_source (gpointer data)
{
  g_free (((Source *) data)->label);
  cave_record_free (((Source *) data)->dungeon);
  g_free (data);
}

/* Takes the dungeon, which may be NULL. `slot` is 0 for one that is in none. */
static void
add_source (Job *job, CaveDungeon *dungeon, int slot)
{
  const char *title;

  if (dungeon == NULL || (dungeon->templates->len == 0 && job->file == NULL))
    {
      cave_record_free (dungeon);
      return;
    }

  title = cave_dungeon_title (dungeon->name);
  g_ptr_array_set_size (dungeon->floors, 0);
  g_ptr_array_add (
    job->sources, g_memdup2 (&(Source){ slot > 0 ? g_strdup_printf (_ ("%s (slot %d)"), title, slot)
                                                 : g_strdup (title),
                                        dungeon },
                             sizeof (Source)));
}

/* A slot's page tells of a file that cannot be read, so here it is only left out. */
static void
read_dungeons (gpointer data, GError **error)
{
  Job *job = data;

  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    add_source (job, cave_dungeon_load (*name, NULL, NULL), 0);

  for (int slot = 1; slot <= CAVE_N_SLOTS; slot++)
    {
      g_autoptr (GPtrArray) paths = cave_slot_list_dungeons (slot);

      for (guint i = 0; i < paths->len; i++)
        if (g_strcmp0 (paths->pdata[i], job->own_path) != 0)
          add_source (job, cave_dungeon_load (paths->pdata[i], NULL, NULL), slot);
    }
}

static void
read_file (gpointer data, GError **error)
{
  add_source (data, cave_dungeon_load (((Job *) data)->file, NULL, error), 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->own_path);
  g_free (job->file);
  g_clear_pointer (&job->sources, g_ptr_array_unref);
  g_free (job);
}

static const CaveDungeon *
get_source (CaveTemplatePicker *self)
{
  return self->chosen < self->sources->len
           ? ((const Source *) self->sources->pdata[self->chosen])->dungeon
           : NULL;
}

static void
show_source (CaveTemplatePicker *self, guint index)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < self->sources->len; i++)
    g_ptr_array_add (labels, ((Source *) self->sources->pdata[i])->label);

  self->chosen = index;
  gtk_widget_set_visible (GTK_WIDGET (self->source_place), labels->len > 0);
  cave_chooser_show (self->chooser, (const char *const *) labels->pdata, index);
  cave_template_grid_show (self->grid, get_source (self));
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  CaveTemplatePicker *self = owner;
  guint first = self->sources->len;

  if (error != NULL)
    {
      cave_show_error (self, _ ("Could Not Read the Dungeon"), error);
      return;
    }

  g_ptr_array_extend_and_steal (self->sources, g_steal_pointer (&((Job *) data)->sources));
  show_source (self, first);
}

static Job *
new_job (CaveTemplatePicker *self, const char *file)
{
  return g_memdup2 (
    &(Job){ g_strdup (cave_document_get_path (cave_workspace_get_document (self->workspace))),
            g_strdup (file), g_ptr_array_new_with_free_func (free_source) },
    sizeof (Job));
}

void
cave_template_picker_start (CaveTemplatePicker *self)
{
  static const CaveWait wait = { N_ ("Looking for Templates"), TRUE, read_dungeons, on_read,
                                 free_job };

  cave_template_grid_show (self->grid, NULL);
  g_ptr_array_set_size (self->sources, 0);
  show_source (self, 0);
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  cave_wait_for (self, &wait, new_job (self, NULL));
}

static void
on_file_chosen (gpointer self, const char *path)
{
  static const CaveWait wait = { N_ ("Looking for Templates"), TRUE, read_file, on_read, free_job };

  cave_wait_for (self, &wait, new_job (self, path));
}

static void
on_file_clicked (CaveTemplatePicker *self)
{
  cave_choose_file_to_read (self, _ ("Take Templates from a File"), CAVE_FILE_DUNGEON,
                            on_file_chosen);
}

static void
on_source_chosen (CaveTemplatePicker *self)
{
  show_source (self, gtk_drop_down_get_selected (self->chooser));
}

static void
on_search_changed (CaveTemplatePicker *self)
{
  cave_template_grid_search (self->grid, gtk_editable_get_text (self->search));
}

static void
on_all_clicked (CaveTemplatePicker *self)
{
  cave_template_grid_tick_all (self->grid);
}

static void
show_count (CaveTemplatePicker *self)
{
  g_autoptr (GPtrArray) ticked = cave_template_grid_list_ticked (self->grid);
  g_autofree char *label = g_strdup_printf (_ ("Take %u"), ticked->len);

  gtk_button_set_label (self->take, ticked->len > 0 ? label : _ ("Take"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->take), ticked->len > 0);
}

static void
on_take_clicked (CaveTemplatePicker *self)
{
  g_autoptr (GPtrArray) ticked = cave_template_grid_list_ticked (self->grid);
  g_autoptr (GError) error = NULL;
  guint count;

  if (!cave_edit_take_templates (cave_workspace_get_document (self->workspace), get_source (self),
                                 ticked, &count, &error))
    cave_show_toast (self, cave_toast_new ("%s", error->message));
  else if (count == 0)
    cave_show_toast (self, cave_toast_new (_ ("The dungeon has those already")));
  else
    {
      cave_show_toast (
        self, cave_toast_new (ngettext ("%u template taken", "%u templates taken", count), count));
      g_signal_emit (self, taken_signal, 0);
    }
}

void
cave_template_picker_bind (CaveTemplatePicker *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_follow (self->grid, self, G_CALLBACK (show_count));
}

static void
cave_template_picker_finalize (GObject *object)
{
  CaveTemplatePicker *self = CAVE_TEMPLATE_PICKER (object);

  g_clear_object (&self->workspace);
  g_ptr_array_unref (self->sources);

  G_OBJECT_CLASS (cave_template_picker_parent_class)->finalize (object);
}

static void
cave_template_picker_class_init (CaveTemplatePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_template_picker_finalize;
  taken_signal = g_signal_new ("taken", CAVE_TYPE_TEMPLATE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  g_type_ensure (CAVE_TYPE_TEMPLATE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("template-picker"));
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatePicker, source_place);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatePicker, search);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatePicker, take);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatePicker, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_file_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_all_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_take_clicked);
}

static void
cave_template_picker_init (CaveTemplatePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sources = g_ptr_array_new_with_free_func (free_source);
  self->chooser = cave_chooser_new (_ ("Dungeon to Take From"));
  adw_bin_set_child (self->source_place, GTK_WIDGET (self->chooser));
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_source_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (cave_pass_on_escape), NULL);
}
