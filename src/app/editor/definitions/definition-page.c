#include "app/editor/definitions/definition-page.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/long-list.h"
#include "app/common/settings.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/editor/panels/links.h"
#include "app/forms/inputs.h"
#include "base/text.h"
#include "edit/definitions.h"
#include "edit/uses.h"

struct _CaveDefinitionPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty;
  GtkButton *first, *add, *rename, *remove;
  AdwBin *chooser_bin, *editor_bin;
  GtkDropDown *chooser;
  GtkLabel *uses_title, *unused;
  CaveLongList *uses;
  GtkToggleButton *range_toggle;

  const CaveDefinitionType *type;
  CaveWorkspace *workspace;
  CaveRangeView *range;
  gpointer chosen; /* NULL if the dungeon has none. */
  GArray *found;   /* Its uses, as last listed. */
};

G_DEFINE_FINAL_TYPE (CaveDefinitionPage, cave_definition_page, ADW_TYPE_BIN)

static GPtrArray *
list_own (CaveDefinitionPage *self)
{
  return cave_definitions_in (cave_workspace_get_dungeon (self->workspace), self->type->schema);
}

static GArray *
find_uses (CaveDefinitionPage *self)
{
  return cave_find_uses (cave_workspace_get_dungeon (self->workspace), self->chosen);
}

static CaveLine *
describe_use (gpointer owner, guint index)
{
  const CaveDefinitionPage *self = owner;
  const CaveCatalogue *catalogue = cave_workspace_get_catalogue (self->workspace);
  const CaveUse *use = &g_array_index (self->found, CaveUse, index);
  const CaveRecord *definition = use->definition;
  const CaveObject *object = cave_record_is (use->record, &cave_object_schema) ? use->record : NULL;
  CaveLine *line = cave_line_new (cave_use_describe (use, catalogue));

  if (definition != NULL)
    cave_line_link_to_definition (line, definition->schema, cave_map_key (definition));
  else if (use->template != NULL)
    cave_line_link_to_template (line, use->template->name,
                                object != NULL ? object->cell : CAVE_NOWHERE);
  else
    cave_line_link_to_tile (line, use->floor, object != NULL ? object->cell : CAVE_NOWHERE);

  return line;
}

static void
show_uses (CaveDefinitionPage *self)
{
  guint count;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* A stroke frees what it takes back, so nothing may point at its objects until it ends. */
  if (self->chosen == NULL || cave_workspace_get_stroke (self->workspace) != NULL)
    {
      cave_long_list_update (self->uses, 0);
      return;
    }

  g_clear_pointer (&self->found, g_array_unref);
  self->found = find_uses (self);
  count = self->found->len;

  cave_long_list_update (self->uses, count);
  cave_label_printf (self->uses_title, ngettext ("Used in %u Place", "Used in %u Places", count),
                     count);
  gtk_widget_set_visible (GTK_WIDGET (self->uses_title), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->uses), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->unused), count == 0);
}

static void
hide_range (CaveDefinitionPage *self)
{
  cave_range_view_hide (self->range, self->type->schema);
}

static void
show_range (CaveDefinitionPage *self)
{
  if (self->chosen != NULL && gtk_toggle_button_get_active (self->range_toggle))
    cave_range_view_show (self->range, cave_workspace_get_dungeon (self->workspace), self->chosen);
  else
    hide_range (self);
}

static void
show_chosen (CaveDefinitionPage *self)
{
  GPtrArray *own = list_own (self);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint index = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!g_ptr_array_find (own, self->chosen, &index))
    self->chosen = own->len > 0 ? own->pdata[0] : NULL;

  for (guint i = 0; i < own->len; i++)
    g_ptr_array_add (names, (gpointer) cave_map_spelling (own->pdata[i]));

  cave_chooser_show (self->chooser, (const char *const *) names->pdata, index);

  self->type->show (adw_bin_get_child (self->editor_bin), self->chosen);
  gtk_stack_set_visible_child_name (self->stack, self->chosen != NULL ? "chosen" : "empty");
  show_range (self);
}

static void
refresh (CaveDefinitionPage *self)
{
  show_chosen (self);
  show_uses (self);
}

CaveDocument *
cave_definition_page_get_document (CaveDefinitionPage *self)
{
  return cave_workspace_get_document (self->workspace);
}

void
cave_definition_page_choose (CaveDefinitionPage *self, const char *name)
{
  self->chosen = cave_map_find (list_own (self), name);
  refresh (self);
}

static void
on_chosen (CaveDefinitionPage *self)
{
  guint index = gtk_drop_down_get_selected (self->chooser);

  if (index < list_own (self)->len)
    cave_definition_page_choose (self, cave_map_key (list_own (self)->pdata[index]));
}

/* A new one starts as what is in hand. Otherwise an item starts as nothing, and the rest as the
 * first of their sort. */
static const char *
choose_base (CaveDefinitionPage *self)
{
  const CaveTool *tool = cave_workspace_get_tool (self->workspace);
  const CaveField *named_by = cave_object_classes[tool->object]->named_by;
  const CaveSchema *schema = self->type->schema;

  if (named_by != NULL && named_by->schema == schema)
    return tool->name;

  return schema == &cave_item_schema
           ? NULL
           : cave_map_key (cave_catalogue_map (cave_catalogue_of_rules (), schema)->pdata[0]);
}

static void
add (gpointer owner, const char *answer, const char *name)
{
  CaveDefinitionPage *self = owner;
  g_autoptr (GError) error = NULL;
  gpointer definition = self->type->define != NULL
                          ? self->type->define (self->workspace, name, &error)
                          : cave_edit_define (cave_workspace_get_document (self->workspace),
                                              self->type->schema, name, choose_base (self), &error);

  if (definition != NULL)
    cave_definition_page_choose (self, cave_map_key (definition));
  else
    cave_show_toast (self, cave_toast_new ("%s", error->message));
}

static void
ask_for_name (CaveDefinitionPage *self, const char *heading, const char *verb, const char *name,
              CaveAnswerFunc func)
{
  cave_ask (
    self,
    &(CaveQuestion){
      _ (heading), NULL, { { "name", verb, ADW_RESPONSE_SUGGESTED } }, name, CAVE_LONGEST_NAME },
    func);
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaveDefinitionPage *self = data;
  g_autofree char *name = NULL;

  if (self->type->add_from_file != NULL)
    {
      cave_choose_file_to_read (self, _ (self->type->add_heading), CAVE_FILE_PICTURE,
                                self->type->add_from_file);
      return;
    }

  for (guint number = list_own (self)->len + 1;
       name == NULL || cave_map_find (list_own (self), g_intern_string (name)) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%u", self->type->action_group, number);
    }

  ask_for_name (self, self->type->add_heading, _ ("_Add"), name, add);
}

static void
rename_chosen (gpointer owner, const char *answer, const char *name)
{
  CaveDefinitionPage *self = owner;
  g_autoptr (GError) error = NULL;

  if (!cave_edit_rename (cave_workspace_get_document (self->workspace), self->chosen, name, &error))
    cave_show_toast (self, cave_toast_new ("%s", error->message));
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaveDefinitionPage *self = data;

  if (self->chosen != NULL)
    ask_for_name (self, N_ ("Rename Everywhere"), _ ("_Rename"), cave_map_spelling (self->chosen),
                  rename_chosen);
}

static void
remove_chosen (gpointer owner, const char *answer, const char *text)
{
  CaveDefinitionPage *self = owner;

  cave_edit_undefine (cave_workspace_get_document (self->workspace), self->chosen);
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaveDefinitionPage *self = data;
  g_autoptr (GArray) uses = self->chosen != NULL ? find_uses (self) : NULL;
  g_autofree char *body = NULL;

  if (uses != NULL && uses->len == 0)
    remove_chosen (self, NULL, NULL);
  if (uses == NULL || uses->len == 0)
    return;

  body = g_strdup_printf (ngettext ("“%s” is named in %u place, which would lose it.",
                                    "“%s” is named in %u places, which would lose it.", uses->len),
                          cave_one_line (cave_map_spelling (self->chosen)), uses->len);
  cave_ask (self,
            &(CaveQuestion){ _ (self->type->remove_heading),
                             body,
                             { { "delete", _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE } } },
            remove_chosen);
}

static void
add_action (CaveDefinitionPage *self, GActionMap *map, const char *verb, GCallback func,
            GtkButton *button, const char *title)
{
  g_autofree char *name =
    g_strconcat (self->type->action_group, ".", verb, "-", self->type->noun, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new (strchr (name, '.') + 1, NULL);

  g_signal_connect_object (action, "activate", func, self, G_CONNECT_DEFAULT);
  g_action_map_add_action (map, G_ACTION (action));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), name);
  cave_name_widget (button, _ (title));
}

void
cave_definition_page_bind (CaveDefinitionPage *self, const CaveDefinitionType *type,
                           CaveWorkspace *workspace, CaveSwatches *swatches, CaveRangeView *range)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->type = type;
  self->workspace = g_object_ref (workspace);
  self->range = g_object_ref (range);
  add_action (self, G_ACTION_MAP (actions), "add", G_CALLBACK (on_add), self->add, type->add);
  add_action (self, G_ACTION_MAP (actions), "rename", G_CALLBACK (on_rename), self->rename,
              type->rename);
  add_action (self, G_ACTION_MAP (actions), "remove", G_CALLBACK (on_remove), self->remove,
              type->remove);
  gtk_widget_insert_action_group (GTK_WIDGET (self), type->action_group, G_ACTION_GROUP (actions));

  g_object_set (self->empty, "icon-name", type->empty_icon, "title", _ (type->empty_title),
                "description", _ (type->empty_text), NULL);
  g_object_set (self->first, "label", _ (type->empty_button), "action-name",
                gtk_actionable_get_action_name (GTK_ACTIONABLE (self->add)), NULL);
  gtk_label_set_text (self->unused, _ (type->unused));

  self->chooser = cave_chooser_new (_ (type->chooser));
  adw_bin_set_child (self->chooser_bin, GTK_WIDGET (self->chooser));
  adw_bin_set_child (self->editor_bin, type->new_editor (workspace, swatches));
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);

  gtk_widget_set_visible (GTK_WIDGET (self->range_toggle), type->range != CAVE_RANGE_NEVER);
  gtk_toggle_button_set_active (self->range_toggle, type->range == CAVE_RANGE_SHOWN &&
                                                      !cave_settings_get_comfort ().reduced_motion);
  g_signal_connect_object (self->range_toggle, "toggled", G_CALLBACK (show_range), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (hide_range), NULL);

  if (type->add_from_file != NULL)
    cave_accept_dropped_files (self, type->add_from_file);

  /* An editor gives its figures at the depth of the floor. */
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_DEFINITIONS | CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS, self,
                         G_CALLBACK (show_chosen));
  cave_workspace_follow (workspace, CAVE_CHANGE_DUNGEON, self, G_CALLBACK (show_uses));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

static void
cave_definition_page_finalize (GObject *object)
{
  g_clear_pointer (&CAVE_DEFINITION_PAGE (object)->found, g_array_unref);
  g_clear_object (&CAVE_DEFINITION_PAGE (object)->range);
  g_clear_object (&CAVE_DEFINITION_PAGE (object)->workspace);

  G_OBJECT_CLASS (cave_definition_page_parent_class)->finalize (object);
}

static void
cave_definition_page_class_init (CaveDefinitionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_definition_page_finalize;

  g_type_ensure (CAVE_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("definition-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, empty);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, first);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, add);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, rename);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, remove);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, chooser_bin);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, editor_bin);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, uses_title);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, unused);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, uses);
  gtk_widget_class_bind_template_child (widget_class, CaveDefinitionPage, range_toggle);
}

static void
cave_definition_page_init (CaveDefinitionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_long_list_bind (self->uses, NULL, describe_use, self, cave_line_row_new);
}
