/* A page for a dungeon's own definitions of one sort: it chooses, adds, renames and deletes them,
 * and lists where the chosen one is used. What edits that one is a widget of another class. */
#pragma once

#include <adwaita.h>

#include "app/common/file-choosers.h"
#include "app/editor/background/swatches.h"
#include "app/editor/definitions/range-view.h"

typedef enum
{
  CAVE_RANGE_NEVER,
  CAVE_RANGE_ON_REQUEST,
  CAVE_RANGE_SHOWN, /* Unless the player has asked for less motion. */
} CaveRangeUse;

/* The words are untranslated. */
typedef struct
{
  const CaveSchema *schema;
  const char *action_group, *noun; /* Its actions are GROUP.add-NOUN, and so on. */
  const char *chooser, *add, *rename, *remove;
  const char *empty_icon, *empty_title, *empty_text, *empty_button;
  const char *add_heading, *remove_heading, *unused;

  GtkWidget *(*new_editor) (CaveWorkspace *workspace, CaveSwatches *swatches);
  /* Called whenever it may have changed, or the depth of the floor, with NULL if there is nothing
   * to choose. */
  void (*show) (GtkWidget *editor, gpointer definition);
  CaveRangeUse range;

  /* For a sort that is not simply derived; each may be NULL. The first is in place of
   * cave_edit_define (). With the second, the page takes a file in place of a name. */
  gpointer (*define) (CaveWorkspace *workspace, const char *name, GError **error);
  CavePathFunc add_from_file;
} CaveDefinitionType;

#define CAVE_TYPE_DEFINITION_PAGE (cave_definition_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveDefinitionPage, cave_definition_page, CAVE, DEFINITION_PAGE, AdwBin)

void cave_definition_page_bind (CaveDefinitionPage *self, const CaveDefinitionType *type,
                                CaveWorkspace *workspace, CaveSwatches *swatches,
                                CaveRangeView *range);

CaveDocument *cave_definition_page_get_document (CaveDefinitionPage *self);

/* `name` is interned. */
void cave_definition_page_choose (CaveDefinitionPage *self, const char *name);
