/* What the rows of a form share: each binds its controls to one field of one record. */
#pragma once

#include <adwaita.h>

#include "edit/document.h"

typedef struct _CaveBinding CaveBinding;

typedef struct
{
  /* Makes the row. It may put the binding's `revert` somewhere. */
  GtkWidget *(*build) (CaveBinding *self);
  /* `value` is the record's own, or else what it inherits. */
  void (*show) (CaveBinding *self, CaveValue value);
  /* The record is gone. May be NULL. */
  void (*detach) (CaveBinding *self);
  const char *label; /* Untranslated, for a field that has none of its own. */
  /* Unlike `show`, it is also called after the row's own edits. May be NULL. */
  void (*follow) (CaveBinding *self);
} CaveRowType;

struct _CaveBinding
{
  const CaveRowType *type;
  CaveDocument *document;
  gpointer record; /* NULL once detached. */
  const CaveField *field;
  gconstpointer base;     /* Where a value that is not set comes from; may be NULL. */
  gconstpointer resolved; /* The record, with those values filled in. */
  const GPtrArray *group; /* The objects that it edits together, from the record on; or NULL. */

  /* Goes back to the base's value, or gives a group the one that shows; NULL without either. */
  GtkWidget *revert;
  GtkWidget *mark; /* Says that a group's values differ, in a row that has no subtitle for that. */
  GtkWidget *counter; /* Of a row whose text has a limit. */
  gpointer control, second;
  GPtrArray *parts; /* For the row's own use. */
  gint64 last_edit;
  guint gesture;
  gboolean differs; /* Within the group. */
  gboolean is_busy; /* The control is being set, or is setting the field. */
};

extern const CaveRowType cave_flag_row, cave_number_row, cave_span_row, cave_colour_row;
extern const CaveRowType cave_choice_row, cave_name_row, cave_picture_row;
extern const CaveRowType cave_music_row, cave_score_row;
extern const CaveRowType cave_text_row, cave_prose_row, cave_seed_row;
extern const CaveRowType cave_mix_row, cave_goals_row, cave_route_row, cave_list_row;
extern const CaveRowType cave_record_row, cave_tags_row, cave_template_tag_row, cave_names_row;
extern const CaveRowType cave_sources_row, cave_listeners_row, cave_needs_row, cave_id_row;

CaveBinding *cave_binding_of (GtkWidget *row);

/* Translated. */
const char *cave_binding_get_label (const CaveBinding *self);

/* Whether a signal of a control comes from the designer. */
gboolean cave_binding_is_live (const CaveBinding *self);

/* Takes the value, for the record alone. Unlike the edits that a control makes of itself, this one
 * is shown in the row afterwards. */
void cave_binding_set (const CaveBinding *self, CaveValue value);

/* Each takes the value, and does nothing unless it is live. A choice is an undo step of its own;
 * adjustments join the last if it came just before; and typing does until the focus leaves. */
void cave_binding_choose (CaveBinding *self, CaveValue value);
void cave_binding_adjust (CaveBinding *self, CaveValue value);
void cave_binding_type (CaveBinding *self, CaveValue value);

/* Shows the length of the text on the counter, and tells a designer who has just passed the
 * limit. Returns as much of the text as fits. */
char *cave_binding_fit_text (CaveBinding *self, const char *text, int most);
/* A `mark`, for a row to put beside its `revert`; NULL without a group. */
GtkWidget *cave_binding_new_mark (CaveBinding *self);

/* What cave_name_row shows its names in, for another row to have as its `control`. */
GtkDropDown *cave_binding_new_name_chooser (CaveBinding *self);

/* A row with the field's label, and the control at its end. */
GtkWidget *cave_binding_add_control (CaveBinding *self, gpointer control, const char *signal,
                                     GCallback func);

/* A row that is a column, which becomes `control`. Its first child is a line with the field's
 * label, and `button` at its end unless that is NULL. */
GtkWidget *cave_binding_add_column (CaveBinding *self, GtkWidget *button);
