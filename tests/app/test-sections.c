#include "app/forms/sections.h"
#include "dungeon/dungeon.h"
#include "kit.h"

/* About a screen of them. */
#define MOST_UNFOLDED 16

static void
assert_is_short_and_whole (const CaveSchema *family, int variant)
{
  CaveRecord *record = cave_record_new (family, variant);
  const CaveSchema *schema = record->schema;
  g_autoptr (GArray) sections = cave_form_sections_new (record);

  g_test_message ("%s %d", schema->name, variant);
  g_assert_cmpuint (g_array_index (sections, CaveFormSection, 0).fields->len, <=, MOST_UNFOLDED);

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    {
      int count = 0;

      for (guint i = 0; i < sections->len; i++)
        count +=
          g_ptr_array_find (g_array_index (sections, CaveFormSection, i).fields, field, NULL);

      if (field->label != NULL)
        g_assert_cmpint (count, ==, cave_field_applies (schema, field, record));
    }

  cave_record_free (record);
}

static void
test_a_form_is_short_and_has_each_field_once (void)
{
  const CaveSchema *const schemas[] = {
    &cave_dungeon_schema, &cave_floor_schema,      &cave_generator_schema,
    &cave_object_schema,  &cave_enemy_kind_schema, &cave_volley_schema,
    &cave_weapon_schema,  &cave_item_schema,       &cave_character_schema,
  };

  for (guint i = 0; i < G_N_ELEMENTS (schemas); i++)
    {
      const CaveField *first = &schemas[i]->fields[0];
      guint count = first->flags & CAVE_FIELD_SELECTS ? g_strv_length ((GStrv) first->choices) : 1;

      for (guint variant = 0; variant < count; variant++)
        assert_is_short_and_whole (schemas[i], (int) variant);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_form_is_short_and_has_each_field_once);
  return g_test_run ();
}
