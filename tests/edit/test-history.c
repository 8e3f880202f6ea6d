/* Thousands of random edits, of every kind that the editor makes. */
#include "designer.h"
#include "edit/areas.h"
#include "edit/definitions.h"
#include "edit/floors.h"
#include "edit/selection.h"

typedef struct
{
  CaveWorkspace *workspace;
  CaveDocument *document;
  CaveDungeon *dungeon;
  CaveFloor *floor;
  CaveRandom random;
} Monkey;

static int
below (Monkey *self, int count)
{
  return cave_random_below (&self->random, count);
}

static CaveCell
any_cell (Monkey *self)
{
  int x = below (self, 26) - 2;

  return cave_cell (x, below (self, 20) - 2);
}

static gpointer
any_member (Monkey *self, const GPtrArray *list)
{
  return list->len > 0 ? list->pdata[below (self, (int) list->len)] : NULL;
}

static const char *
any_name (Monkey *self, const CaveSchema *schema)
{
  gconstpointer any =
    any_member (self, cave_catalogue_map (cave_document_get_catalogue (self->document), schema));

  return any != NULL ? cave_map_key (any) : NULL;
}

static void
use_a_tool (Monkey *self)
{
  CaveTool tool = { (CaveToolType) below (self, CAVE_N_TOOLS) };

  tool.tile = below (self, 2) ? CAVE_TILE_OPEN : (CaveTile) below (self, CAVE_N_TILES);
  tool.object =
    below (self, 3) ? (CaveObjectType) below (self, CAVE_N_OBJECT_TYPES) : CAVE_OBJECT_ENEMY;
  tool.name =
    any_name (self, tool.object == CAVE_OBJECT_ENEMY ? &cave_enemy_kind_schema : &cave_item_schema);
  tool.size = below (self, 4);
  tool.is_filled = below (self, 2);

  cave_workspace_constrain (self->workspace, below (self, 4) == 0);
  cave_workspace_press (self->workspace, tool, any_cell (self));
  for (int i = below (self, 4); i > 0; i--)
    cave_workspace_drag (self->workspace, any_cell (self));
  (below (self, 10) == 0 ? cave_workspace_cancel : cave_workspace_release) (self->workspace);
}

static void
plot_a_route (Monkey *self)
{
  CaveCell from = any_cell (self);

  cave_workspace_select (self->workspace,
                         (CaveSelection){ cave_floor_find (self->floor, CAVE_OBJECT_ENEMY) });
  designer_drag (self->workspace, (CaveTool){ CAVE_TOOL_ROUTE }, from, any_cell (self));
}

static void
work_on_an_area (Monkey *self)
{
  CaveCell corner = any_cell (self);
  g_autofree char *text = NULL;
  CaveArea area;

  cave_workspace_select (self->workspace,
                         (CaveSelection){ .area = cave_area_between (corner, any_cell (self)) });
  area = cave_selection_area (self->workspace);
  text = cave_selection_copy (self->workspace);
  if (text == NULL)
    return;

  switch (below (self, 7))
    {
    case 0:
      cave_selection_cut (self->workspace);
      break;
    case 1:
      for (int i = below (self, 3); i >= 0; i--)
        cave_selection_turn (self->workspace, (CaveTurn) below (self, 4));
      break;
    case 2:
      designer_drag (self->workspace, (CaveTool){ CAVE_TOOL_SELECT }, cave_area_corner (area),
                     any_cell (self));
      break;
    case 3:
      cave_edit_lock (self->document, self->floor, area);
      break;
    case 4:
      cave_edit_unlock (self->document, self->floor, area);
      break;
    case 5:
      cave_selection_delete (self->workspace);
      break;
    default:
      cave_selection_paste (self->workspace, cave_clip_from_text (text, NULL));
      g_assert_nonnull (cave_workspace_get_stamp (self->workspace));
      cave_selection_turn (self->workspace, (CaveTurn) below (self, 4));
    }
}

static void
change_the_floors (Monkey *self)
{
  static const char *const blueprints[] = {
    "top-down", "side", "cave", "rooms", "arena", "ledges"
  };
  guint index = (guint) cave_workspace_get_floor_number (self->workspace) - 1;
  int choice = below (self, 6);

  if (choice == 0)
    cave_workspace_add_floor (self->workspace, cave_floor_new_from (blueprints[below (self, 6)]));
  else if (choice == 1)
    cave_workspace_add_floor (self->workspace, cave_record_copy (self->floor));
  else if (choice == 2 || self->dungeon->floors->len > 8)
    cave_document_remove (self->document, self->dungeon, "floors", self->floor);
  else if (choice == 3)
    cave_document_move (self->document, self->dungeon, "floors", index, (guint) below (self, 9));
  else
    cave_workspace_go_to_floor (self->workspace, below (self, 9));
}

static void
reshape_the_floor (Monkey *self)
{
  const CaveFloor *preview = cave_workspace_wait_for_preview (self->workspace);
  CaveCell size = any_cell (self);
  int anchor = below (self, 9);

  if (anchor == 0)
    cave_edit_set_spawning (self->document, self->floor, self->floor->spawning == NULL);
  else if (self->floor->tiles != NULL)
    cave_edit_resize_floor (self->document, self->floor, size.x + 8, size.y + 8,
                            cave_cell (anchor % 3, anchor / 3));
  else if (anchor < 4)
    cave_edit_weigh_kind (self->document, self->floor->generator,
                          any_name (self, &cave_enemy_kind_schema), anchor - 1);
  else if (preview != NULL)
    cave_edit_paint_generated (self->document, self->floor, preview);
}

static void
change_the_definitions (Monkey *self)
{
  const CaveSchema *schema = below (self, 2) ? &cave_loot_table_schema : &cave_enemy_kind_schema;
  gpointer chosen = any_member (self, cave_definitions_in (self->dungeon, schema));
  CaveLootTable *table = any_member (self, self->dungeon->loot_tables);
  g_autofree char *name = g_strdup_printf ("<%d>", below (self, 8));
  int choice = below (self, 6);

  if (chosen == NULL || table == NULL || choice == 0)
    cave_edit_define (self->document, schema, name, any_name (self, &cave_enemy_kind_schema), NULL);
  else if (choice == 1)
    cave_edit_rename (self->document, chosen, name, NULL);
  else if (choice == 2)
    cave_edit_undefine (self->document, chosen);
  else if (choice == 3 || table->entries->len == 0)
    cave_edit_add_entry (self->document, table);
  else
    cave_edit_point_entry (self->document, any_member (self, table->entries), "table",
                           any_name (self, &cave_loot_table_schema));
}

/* Near the low end of its range, which keeps generated floors small. */
static CaveValue
any_value (Monkey *self, const CaveField *field)
{
  int number = (int) fmin (ceil (field->min) + below (self, 30), floor (field->max));

  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
      return (CaveValue){ .integer = below (self, 2) };
    case CAVE_FIELD_CHOICE:
      return (CaveValue){ .integer = below (self, (int) g_strv_length ((GStrv) field->choices)) };
    case CAVE_FIELD_NUMBER:
      return (CaveValue){ .number = MAX (number, field->min) };
    case CAVE_FIELD_SPAN:
      return (CaveValue){ .span = { (int) field->min, number } };
    case CAVE_FIELD_SEED:
      return (CaveValue){ .seed = { below (self, 2), 7 } };
    case CAVE_FIELD_NAME:
      return (CaveValue){ .name = any_name (self, field->schema) };
    case CAVE_FIELD_TEXT:
      return (CaveValue){ .text = g_strdup_printf ("%d%%s", number) };
    case CAVE_FIELD_REFERENCE:
    case CAVE_FIELD_REFERENCES:
      return (CaveValue){ .pointer = NULL };
    case CAVE_FIELD_CUSTOM:
      return (CaveValue){ .pointer =
                            field->codec == &cave_goals_codec
                              ? g_memdup2 (&(CaveGoals){ 1, { number % 2 } }, sizeof (CaveGoals))
                              : NULL };
    default:
      return (CaveValue){ .integer = number };
    }
}

/* Any field of the record, or of one inside it, that a form has a row for. */
static void
fill_in (Monkey *self, CaveRecord *record)
{
  const CaveField *field = &record->schema->fields[below (self, (int) record->schema->n_fields)];
  CaveValue value = cave_field_get (field, record);
  gboolean is_list = field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_MAP;

  if (!cave_field_applies (record->schema, field, record) || field->schema == &cave_share_schema ||
      (g_str_equal (field->key, "view") && !field->matters (record)))
    return;

  if (is_list && field->label != NULL && value.list->len < 2)
    cave_document_insert (self->document, record, field->key, 0,
                          cave_record_new (field->schema, 0));
  else if (is_list && field->label != NULL && below (self, 2))
    cave_document_move (self->document, record, field->key, 0, 1);
  else if (is_list && value.list->len > 0)
    fill_in (self, any_member (self, value.list));
  else if (field->type == CAVE_FIELD_RECORD && value.pointer != NULL)
    fill_in (self, value.pointer);
  else if (field->label != NULL && !is_list)
    (below (self, 2) ? cave_document_set : cave_document_amend) (self->document, record, field->key,
                                                                 any_value (self, field));
}

static void
fill_in_a_form (Monkey *self)
{
  gpointer records[] = { self->dungeon, self->floor, self->floor->generator,
                         any_member (self, self->floor->objects),
                         any_member (self, self->dungeon->enemy_kinds) };
  gpointer record = records[below (self, G_N_ELEMENTS (records))];

  for (int i = 0; i < 3 && record != NULL; i++)
    fill_in (self, record);
}

static void
think_again (Monkey *self)
{
  for (int i = below (self, 4); i > 0; i--)
    cave_workspace_undo (self->workspace);
  cave_workspace_redo (self->workspace);
}

static void
assert_opens (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = cave_record_parse (&cave_dungeon_schema, bytes, NULL, &error);
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  again = kit_text_of (dungeon);
  g_assert_cmpstr (again, ==, text);
}

static void
undo_and_redo_random_edits (guint64 seed)
{
  static void (*const edits[]) (Monkey * self) = {
    use_a_tool,      use_a_tool,        use_a_tool,        plot_a_route,
    work_on_an_area, change_the_floors, reshape_the_floor, change_the_definitions,
    fill_in_a_form,  fill_in_a_form,    think_again
  };
  g_autoptr (CaveWorkspace) workspace = designer_open (cave_dungeon_load ("vault", NULL, NULL));
  CaveDocument *document = cave_workspace_get_document (workspace);
  Monkey monkey = { workspace, document, cave_document_get_dungeon (document), NULL,
                    cave_random_new (seed, 0) };
  g_autofree char *first = kit_text_of (monkey.dungeon);
  g_autofree char *last = NULL;
  int steps = 0;

  for (int i = 1; i <= 6000; i++)
    {
      monkey.floor = cave_workspace_get_floor (workspace);
      edits[below (&monkey, G_N_ELEMENTS (edits))](&monkey);
      while (i == 6000 && cave_document_can_redo (document))
        cave_workspace_redo (workspace);

      if (i % 100 == 0)
        {
          g_free (last);
          last = kit_text_of (monkey.dungeon);
          assert_opens (last);
        }
    }

  for (; cave_document_can_undo (document); steps++)
    cave_workspace_undo (workspace);
  g_assert_cmpint (steps, >, 2000);
  designer_assert_text (document, first);
  g_assert_false (cave_document_is_modified (document));

  while (cave_document_can_redo (document))
    cave_workspace_redo (workspace);
  designer_assert_text (document, last);
}

static void
test_random_edits_undo_to_the_first_bytes_and_redo_to_the_last (void)
{
  for (int seed = 1; seed <= KIT_ROUNDS (5); seed++)
    undo_and_redo_random_edits ((guint64) seed);
}

static gsize
measure (int side, CaveTool tool)
{
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);
  g_autoptr (CaveWorkspace) workspace = NULL;

  floor->tiles = cave_grid_new (side, side, CAVE_TILE_OPEN);
  workspace = designer_open (cave_dungeon_new_with (floor));
  designer_drag (workspace, tool, cave_cell (5, 5), cave_cell (50, 30));
  return cave_document_measure_history (cave_workspace_get_document (workspace));
}

static void
test_history_grows_with_what_changed (void)
{
  const CaveTool brush = { CAVE_TOOL_PAINT, .size = 3 };

  g_assert_cmpuint (measure (64, brush), >, 0);
  g_assert_cmpuint (measure (1024, brush), ==, measure (64, brush));
  g_assert_cmpuint (measure (1024, (CaveTool){ CAVE_TOOL_FILL }), <, 64 * 1024);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_random_edits_undo_to_the_first_bytes_and_redo_to_the_last);
  KIT_ADD (test_history_grows_with_what_changed);
  return g_test_run ();
}
