/* The row for a list of records, such as a kind's volleys or an item's triggers, each of which
 * unfolds into a form of its own. Those that are inherited can be looked at, and become the owner's
 * own on request. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/form.h"
#include "app/forms/members.h"

typedef struct
{
  CaveBinding *binding;
  guint index;
  GtkWidget *box, *change, *earlier, *remove;
  GtkToggleButton *fold;
  GtkImage *arrow;
  GtkLabel *title;
  CaveForm *form;
} Member;

static gboolean
holds_phases (const CaveBinding *self)
{
  return self->field->schema == &cave_phase_schema;
}

static GPtrArray *
own_list (const CaveBinding *self)
{
  return cave_field_get (self->field, self->record).list;
}

/* Begins a step, in which the record has a list of its own. */
static void
begin_editing (const CaveBinding *self)
{
  cave_document_begin (self->document);
  if (own_list (self)->len == 0 && cave_field_get (self->field, self->resolved).list->len > 0)
    cave_binding_set (self,
                      cave_value_copy (self->field, cave_field_get (self->field, self->resolved)));
}

static void show_member (Member *member);

static void
on_change_clicked (Member *member)
{
  gtk_widget_grab_focus (GTK_WIDGET (member->fold));
  gtk_toggle_button_set_active (member->fold, TRUE);
  begin_editing (member->binding);
  cave_document_end (member->binding->document);
}

static void
on_earlier_clicked (Member *member)
{
  const CaveBinding *self = member->binding;

  begin_editing (self);
  cave_document_move (self->document, self->record, self->field->key, member->index,
                      member->index - 1);
  cave_document_end (self->document);
}

static void
on_remove_clicked (Member *member)
{
  const CaveBinding *self = member->binding;

  cave_give_up_focus (member->box);
  begin_editing (self);
  cave_document_remove (self->document, self->record, self->field->key,
                        own_list (self)->pdata[member->index]);
  cave_document_end (self->document);
}

static Member *
get_member (CaveBinding *self, guint index)
{
  while (self->parts->len <= index)
    {
      Member *member = g_new (Member, 1);
      GtkBox *line = g_object_new (GTK_TYPE_BOX, NULL);
      GtkBox *heading = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

      *member = (Member){
        self,
        self->parts->len,
        g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL),
        cave_small_button_new ("document-edit-symbolic", "", G_CALLBACK (on_change_clicked),
                               member),
        cave_small_button_new ("go-up-symbolic", "", G_CALLBACK (on_earlier_clicked), member),
        cave_small_button_new ("list-remove-symbolic", "", G_CALLBACK (on_remove_clicked), member),
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", heading, "has-frame", FALSE, "hexpand", TRUE,
                      NULL),
        g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
        g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, NULL),
        g_object_new (CAVE_TYPE_FORM, NULL)
      };
      g_signal_connect_swapped (member->fold, "clicked", G_CALLBACK (show_member), member);
      gtk_box_append (heading, GTK_WIDGET (member->arrow));
      gtk_box_append (heading, GTK_WIDGET (member->title));
      gtk_widget_add_css_class (member->box, "folding-member");
      gtk_box_append (line, GTK_WIDGET (member->fold));
      gtk_box_append (line, member->change);
      gtk_box_append (line, member->earlier);
      gtk_box_append (line, member->remove);
      gtk_box_append (GTK_BOX (member->box), GTK_WIDGET (line));
      gtk_box_append (GTK_BOX (member->box), GTK_WIDGET (member->form));
      gtk_box_append (self->control, member->box);
      g_ptr_array_add (self->parts, member);
    }

  return self->parts->pdata[index];
}

static void
on_add_clicked (CaveBinding *self)
{
  const GPtrArray *list;

  begin_editing (self);
  list = own_list (self);
  gtk_toggle_button_set_active (get_member (self, list->len)->fold, TRUE);
  cave_document_insert (self->document, self->record, self->field->key, G_MAXUINT,
                        cave_member_new (self->field->schema, list));
  cave_document_end (self->document);
}

static GtkWidget *
build (CaveBinding *self)
{
  g_ptr_array_set_free_func (self->parts, g_free);
  self->second =
    cave_small_button_new ("list-add-symbolic", cave_member_add_label (self->field->schema),
                           G_CALLBACK (on_add_clicked), self);
  return cave_binding_add_column (self, self->second);
}

/* What a phase leaves out is as for its kind. */
static gpointer
new_base_for_phase (const CaveEnemyKind *kind)
{
  CavePhase *blank = cave_record_new (&cave_phase_schema, 0);

  cave_record_inherit (
    blank, &(CavePhase){ .haste = blank->haste, .goals = kind->goals, .volleys = kind->volleys });
  return blank;
}

static void
name_button (GtkWidget *button, char *name)
{
  cave_name_widget (button, name);
  g_free (name);
}

static void
show_member (Member *member)
{
  const CaveBinding *self = member->binding;
  const GPtrArray *shown = cave_field_get (self->field, self->resolved).list;
  gboolean is_own = member->index < own_list (self)->len;
  gboolean is_open = member->index < shown->len && gtk_toggle_button_get_active (member->fold);
  g_autofree char *title = member->index < shown->len
                             ? cave_member_summarize (shown->pdata[member->index], member->index)
                             : g_strdup ("");

  gtk_label_set_text (member->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (member->fold), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_image_set_from_icon_name (member->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  name_button (member->change, g_strdup_printf (_ ("Change “%s”"), title));
  name_button (member->earlier, g_strdup_printf (_ ("Move “%s” Up"), title));
  name_button (member->remove, g_strdup_printf (_ ("Remove “%s”"), title));
  gtk_widget_set_visible (member->change, !is_own);
  gtk_widget_set_sensitive (member->earlier, member->index > 0);
  /* An empty list inherits, so the last inherited one would only come back. */
  gtk_widget_set_sensitive (member->remove, is_own || shown->len > 1);
  gtk_widget_set_visible (member->box, member->index < shown->len);
  cave_form_show_own_or_inherited (
    member->form, self->document, is_open && is_own ? own_list (self)->pdata[member->index] : NULL,
    is_open ? shown->pdata[member->index] : NULL,
    holds_phases (self) ? new_base_for_phase (self->resolved) : NULL);
}

static void
show (CaveBinding *self, CaveValue value)
{
  for (guint i = 0; i < MAX (value.list->len, self->parts->len); i++)
    show_member (get_member (self, i));

  gtk_widget_set_sensitive (self->second, value.list->len < self->field->max);
}

static void
detach (CaveBinding *self)
{
  for (guint i = 0; i < self->parts->len; i++)
    cave_form_show (((Member *) self->parts->pdata[i])->form, self->document, NULL);
}

const CaveRowType cave_list_row = { build, show, detach };
