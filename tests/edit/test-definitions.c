#include "designer.h"
#include "dungeon/definitions/titles.h"
#include "edit/definitions.h"
#include "edit/floors.h"
#include "edit/uses.h"

static CaveDocument *
open_with_users (void)
{
  return cave_document_new (
    kit_dungeon ("'floors': [{'objects': [{'type': 'chest', 'x': 2, 'y': 3, 'loot': 'rats'}, "
                 "{'type': 'enemy', 'kind': 'rats'}], "
                 "'spawning': {'pickup_loot': 'rats'}, 'painted_from': {'enemy_loot': 'rats'}}, "
                 "{'generator': {'enemy_loot': 'rats'}}], "
                 "'loot_tables': {'rats': {}, 'outer': {'entries': [{'table': 'rats'}]}}, "
                 "'enemy_kinds': {'rats': {'loot': 'rats'}, 'gunner': {'based_on': 'gunner', "
                 "'volleys': [{'summon': 'gunner'}]}}"),
    NULL);
}

static int
count_of (CaveDocument *document, const char *word)
{
  g_autofree char *text = kit_text_of (cave_document_get_dungeon (document));
  g_auto (GStrv) parts = g_strsplit (text, word, -1);

  return (int) g_strv_length (parts) - 1;
}

static void
test_every_use_of_a_table_is_found (void)
{
  g_autoptr (CaveDocument) document = open_with_users ();
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autoptr (GArray) uses = cave_find_uses (dungeon, dungeon->loot_tables->pdata[0]);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < uses->len; i++)
    {
      g_autofree char *text = cave_use_describe (&g_array_index (uses, CaveUse, i),
                                                 cave_document_get_catalogue (document));

      g_string_append_printf (all, "%s; ", text);
    }

  g_assert_cmpstr (all->str, ==,
                   "Floor 1: timed spawns; Floor 1: Chest at 2, 3; Floor 1: the generator; Floor "
                   "2: the generator; The table “outer”; The kind “rats”; ");
}

static void
test_renaming_updates_the_users_in_one_step (void)
{
  g_autoptr (CaveDocument) document = open_with_users ();
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);

  g_assert_true (cave_edit_rename (document, dungeon->loot_tables->pdata[0], " ../<B>🧀 ", NULL));
  g_assert_cmpint (count_of (document, "\"../<b>🧀\""), ==, 7);
  /* The kind of the same name is another thing. */
  g_assert_cmpint (count_of (document, "\"rats\""), ==, 2);

  cave_document_undo (document);
  g_assert_false (cave_document_is_modified (document));
}

static void
test_a_kind_that_shadowed_its_base_keeps_that_base (void)
{
  g_autoptr (CaveDocument) document = open_with_users ();
  const CaveEnemyKind *kind = cave_document_get_dungeon (document)->enemy_kinds->pdata[1];

  g_assert_true (cave_edit_rename (document, (gpointer) kind, "marksman", NULL));
  g_assert_cmpstr (kind->based_on, ==, "gunner");
  g_assert_cmpstr (((const CaveVolley *) kind->volleys->pdata[0])->summon, ==, "marksman");
}

static void
test_names_that_are_taken_or_empty_are_refused (void)
{
  static const char *const names[] = { "Outer", "upgrades", " " };
  g_autoptr (CaveDocument) document = open_with_users ();
  gpointer table = cave_document_get_dungeon (document)->loot_tables->pdata[0];

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (cave_edit_rename (document, table, names[i], &error));
      g_assert_error (error, CAVE_ERROR, CAVE_ERROR_INVALID);
    }

  g_assert_true (cave_edit_rename (document, table, "RATS", NULL));
  g_assert_false (cave_document_is_modified (document));
}

static void
test_a_derived_kind_starts_as_its_base (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  CaveEnemyKind *own = cave_edit_define (document, &cave_enemy_kind_schema, "Marksman",
                                         g_intern_string ("gunner"), NULL);
  const CaveEnemyKind *resolved;
  CaveEnemyKind *base;

  cave_document_set (document, own, "health", (CaveValue){ .number = 7 });
  resolved = cave_map_find (cave_document_get_catalogue (document)->enemy_kinds, own->name);
  g_assert_true (resolved->health == 7 && resolved->shoot_range == 22);

  base = cave_definition_new_base (cave_document_get_dungeon (document), own);
  g_assert_true (base->health == 45 && base->based_on == NULL);
  cave_record_free (base);
}

static void
test_the_tool_follows_its_kind (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("SE", KIT_X ("gunner", "")));
  CaveDocument *document = cave_workspace_get_document (workspace);
  gpointer kind = cave_workspace_get_dungeon (workspace)->enemy_kinds->pdata[0];

  cave_workspace_set_tool (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_ENEMY,
                                                  .name = cave_map_key (kind) });
  cave_edit_rename (document, kind, "hawk", NULL);
  g_assert_cmpstr (cave_workspace_get_tool (workspace)->name, ==, "hawk");
  cave_edit_undefine (document, kind);
  g_assert_cmpstr (cave_workspace_get_tool (workspace)->name, ==, "chaser");
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_a_preview_comes_from_another_thread_and_follows_the_generator (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (cave_dungeon_new_with (cave_floor_new_from ("cave")));
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  gboolean has_come = FALSE;

  g_assert_null (cave_workspace_get_preview (workspace));
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (set_flag), &has_come);
  designer_wait_for (&has_come);

  cave_document_set (cave_workspace_get_document (workspace), floor->generator, "width",
                     (CaveValue){ .integer = 50 });
  g_assert_cmpint (cave_workspace_get_preview (workspace)->tiles->width, ==, 40);
  g_assert_cmpint (cave_workspace_wait_for_preview (workspace)->tiles->width, ==, 50);

  cave_edit_paint_generated (cave_workspace_get_document (workspace), floor,
                             cave_workspace_get_preview (workspace));
  g_assert_true (floor->generator == NULL && floor->tiles->width == 50 &&
                 floor->painted_from->width == 50);
}

/* A form has a row for whatever has a label. */
static void
assert_editable (const CaveSchema *schema)
{
  static const char *const by_other_means[] = {
    "format",    "version",  "floors",   "loot_tables", "enemy_kinds",  "spawning",
    "generator", "tiles",    "rooms",    "objects",     "painted_from", "locked_areas",
    "type",      "revision", "entries",  "item",        "table",        "kind",
    "id",        "weapons",  "items",    "characters",  "weapon",       "tag",
    "templates", "flows",    "nodes",    "links",       "from",         "to",
    "x",         "y",        "pictures", "png",         "themes",       "scores",
    "text",      NULL,
  };

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    {
      /* Only a run or a generator fills those in. */
      if (g_strv_contains ((const char *[]){ "carried", "node", "template", NULL }, field->key))
        continue;

      if (field->label == NULL && !(field->flags & CAVE_FIELD_KEY))
        g_assert_cmpstr (g_strv_contains (by_other_means, field->key) ? NULL : field->key, ==,
                         NULL);
      if (field->label != NULL && field->type == CAVE_FIELD_CHOICE)
        g_assert_cmpuint (g_strv_length ((GStrv) field->choice_labels), ==,
                          g_strv_length ((GStrv) field->choices));
      if (field->label != NULL && field->type == CAVE_FIELD_NAME && field->schema != NULL)
        g_assert_true (field->fallback_name != NULL || field->unset_label != NULL);
      if ((field->type == CAVE_FIELD_RECORD || field->type == CAVE_FIELD_LIST ||
           field->type == CAVE_FIELD_MAP))
        assert_editable (field->schema);
    }
}

static void
test_every_key_can_be_edited (void)
{
  assert_editable (&cave_dungeon_schema);
}

static void
test_a_kind_keeps_the_capitals_that_it_was_given (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (
    kit_sketch ("S",
                "'enemy_kinds': {' The Rind King': {}, 'heir': {'based_on': 'THE RIND KING'}}"),
    NULL);
  const GPtrArray *kinds = cave_document_get_dungeon (document)->enemy_kinds;
  const CaveCatalogue *catalogue = cave_document_get_catalogue (document);
  g_autofree char *text = kit_text_of (cave_document_get_dungeon (document));

  g_assert_cmpstr (
    cave_catalogue_title (catalogue, &cave_enemy_kind_schema, g_intern_string ("the rind king")),
    ==, "The Rind King");
  g_assert_cmpstr (
    cave_catalogue_title (catalogue, &cave_enemy_kind_schema, g_intern_string ("heir")), ==,
    "heir");
  kit_assert_contains (text, "\"The Rind King\": {");

  g_assert_true (cave_edit_rename (document, kinds->pdata[1], "HEIR", NULL));
  g_assert_true (cave_edit_rename (document, kinds->pdata[1], "McHeir", NULL));
  g_assert_cmpstr (cave_definition_title (kinds->pdata[1]), ==, "McHeir");
  cave_document_undo (document);
  g_assert_cmpstr (cave_definition_title (kinds->pdata[1]), ==, "HEIR");

  g_assert_cmpstr (cave_definition_title (
                     cave_edit_define (document, &cave_enemy_kind_schema, "Old Brie", NULL, NULL)),
                   ==, "Old Brie");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_use_of_a_table_is_found);
  KIT_ADD (test_renaming_updates_the_users_in_one_step);
  KIT_ADD (test_a_kind_that_shadowed_its_base_keeps_that_base);
  KIT_ADD (test_names_that_are_taken_or_empty_are_refused);
  KIT_ADD (test_a_derived_kind_starts_as_its_base);
  KIT_ADD (test_a_preview_comes_from_another_thread_and_follows_the_generator);
  KIT_ADD (test_the_tool_follows_its_kind);
  KIT_ADD (test_every_key_can_be_edited);
  KIT_ADD (test_a_kind_keeps_the_capitals_that_it_was_given);
  return g_test_run ();
}
