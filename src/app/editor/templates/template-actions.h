/* The actions that make, rename, duplicate and delete templates. */
#pragma once

#include "app/editor/actions/editor-actions.h"

void cave_template_actions_add (CaveEditorActions *actions);

/* For a search entry, which would keep that key. */
void cave_pass_on_escape (GtkWidget *entry);

/* Has the editor that the widget is in open it. */
void cave_show_template (gpointer widget, const CaveTemplate *template);
