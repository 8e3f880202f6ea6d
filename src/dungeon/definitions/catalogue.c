#include "dungeon/definitions/catalogue.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/start.h"

#define SORT(of, member) .schema = &(of), .key = #member, .offset = offsetof (CaveCatalogue, member)
#define SKIN(Struct) .skin_offset = offsetof (Struct, skin)

const CaveSort cave_sorts[] = {
  { SORT (cave_loot_table_schema, loot_tables), .cycle_code = "loot-cycle",
    .mention = N_ ("The table “%s”"), .unknown = N_ ("There is no loot table called “%s”"),
    .cycle = N_ ("The loot table “%s” is based on itself") },
  { SORT (cave_enemy_kind_schema, enemy_kinds), SKIN (CaveEnemyKind),
    .defaults_key = "enemy_defaults", .cycle_code = "kind-cycle", .mention = N_ ("The kind “%s”"),
    .unknown = N_ ("There is no enemy kind called “%s”"),
    .cycle = N_ ("The enemy kind “%s” is based on itself") },
  { SORT (cave_weapon_schema, weapons), SKIN (CaveWeapon), .defaults_key = "weapon_defaults",
    .find_fault = cave_weapon_find_fault, .cycle_code = "weapon-cycle",
    .mention = N_ ("The weapon “%s”"), .unknown = N_ ("There is no weapon called “%s”"),
    .cycle = N_ ("The weapon “%s” is based on itself") },
  { SORT (cave_item_schema, items), SKIN (CaveItem), .defaults_key = "item_defaults",
    .reserved = CAVE_NOTHING, .find_fault = cave_item_find_fault, .imply = cave_item_imply,
    .cycle_code = "item-cycle", .mention = N_ ("The item “%s”"),
    .unknown = N_ ("There is no item called “%s”"),
    .cycle = N_ ("The item “%s” is based on itself") },
  { SORT (cave_character_schema, characters), SKIN (CaveCharacter),
    .defaults_key = "character_defaults", .find_fault = cave_character_find_fault,
    .cycle_code = "character-cycle", .mention = N_ ("The character “%s”"),
    .unknown = N_ ("There is no character called “%s”"),
    .cycle = N_ ("The character “%s” is based on itself") },
  { SORT (cave_picture_schema, pictures), .is_trimming = TRUE, .mention = N_ ("The picture “%s”"),
    .unknown = N_ ("There is no picture called “%s”") },
  { SORT (cave_own_theme_schema, themes), .is_trimming = TRUE, .mention = N_ ("The theme “%s”"),
    .unknown = N_ ("There is no theme called “%s”") },
  { SORT (cave_own_score_schema, scores), .is_trimming = TRUE, .mention = N_ ("The score “%s”"),
    .unknown = N_ ("There is no score called “%s”") },
  { NULL },
};

const CaveSort *
cave_sort_of (const CaveSchema *schema)
{
  CAVE_FOREACH_SORT (sort)
    if (sort->schema == schema)
      return sort;

  g_assert_not_reached ();
}

char *
cave_sort_phrase (const char *phrase, const char *name)
{
  GString *text = g_string_new (_ (phrase));

  g_string_replace (text, "%s", name, 1);
  return g_string_free (text, FALSE);
}

static CaveValue
get_by_key (gconstpointer record, const char *key)
{
  return cave_field_get (cave_record_field (record, key), record);
}

GPtrArray *
cave_definitions_in (gconstpointer owner, const CaveSchema *schema)
{
  static const GPtrArray none;
  const CaveField *field =
    owner != NULL ? cave_record_field (owner, cave_sort_of (schema)->key) : NULL;

  return field != NULL ? cave_field_get (field, owner).list : (GPtrArray *) &none;
}

gconstpointer
cave_built_in_definition (const CaveSchema *schema, const char *name)
{
  gconstpointer found = cave_map_find (cave_definitions_in (cave_rules_get (), schema), name);

  return found != NULL ? found
                       : cave_map_find (cave_definitions_in (cave_library_get (), schema), name);
}

/* Fills in the definitions of one sort. */
typedef struct
{
  const GPtrArray *own, *rules, *library;
  gconstpointer defaults; /* May be NULL. */
  GHashTable *resolved;   /* Owns the results, so that a long line of bases is followed once. */
} Resolver;

/* What a definition without a base is based on; or NULL. */
static gconstpointer
find_defaults (const CaveSort *sort)
{
  if (sort->schema == &cave_enemy_kind_schema)
    return cave_rules_enemy_defaults ();

  return sort->defaults_key != NULL ? get_by_key (cave_rules_get (), sort->defaults_key).pointer
                                    : NULL;
}

/* `dungeon` and `library` may each be NULL. */
static Resolver
resolver_new (const CaveSort *sort, const CaveDungeon *dungeon, const CaveLibrary *library)
{
  return (Resolver){
    cave_definitions_in (dungeon, sort->schema),
    cave_definitions_in (cave_rules_get (), sort->schema),
    cave_definitions_in (library, sort->schema),
    find_defaults (sort),
    g_hash_table_new_full (NULL, NULL, NULL, cave_record_free),
  };
}

static void
resolver_clear (Resolver *self)
{
  g_hash_table_unref (self->resolved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Resolver, resolver_clear)

static gconstpointer
find_built_in (const Resolver *self, const char *name)
{
  gconstpointer found = cave_map_find (self->rules, name);

  return found != NULL ? found : cave_map_find (self->library, name);
}

static gboolean
is_built_in (const Resolver *self, gconstpointer definition)
{
  return find_built_in (self, cave_map_key (definition)) == definition;
}

/* A built-in definition has a built-in base, and so has one that is based on its own name. */
static gconstpointer
find_base (const Resolver *self, gconstpointer definition)
{
  const char *name = cave_definition_get_base (definition);
  gconstpointer own = cave_map_find (self->own, name);

  if (own != NULL && name != cave_map_key (definition) && !is_built_in (self, definition))
    return own;

  return find_built_in (self, name);
}

/* NULL if a base is unknown, or leads back to the definition. */
static gconstpointer
resolve (const Resolver *self, gconstpointer definition)
{
  const CaveSort *sort = cave_sort_of (cave_definition_schema (definition));
  gconstpointer base = self->defaults;
  gpointer resolved;

  if (g_hash_table_lookup_extended (self->resolved, definition, NULL, &resolved))
    return resolved;

  g_hash_table_insert (self->resolved, (gpointer) definition, NULL);
  if (cave_definition_get_base (definition) != NULL)
    {
      base = find_base (self, definition);
      base = base != NULL ? resolve (self, base) : NULL;
      if (base == NULL)
        return NULL;
    }

  resolved = cave_definition_derive (definition, base);
  if (sort->imply != NULL)
    sort->imply (resolved, definition);

  /* So words in a catalogue are always a designer's. titles.h finds the built-in ones by name. */
  if (is_built_in (self, definition))
    cave_definition_clear_words (resolved);

  g_hash_table_insert (self->resolved, (gpointer) definition, resolved);
  return resolved;
}

gpointer
cave_definition_new_base (const CaveDungeon *dungeon, gconstpointer definition)
{
  const CaveSchema *schema = cave_definition_schema (definition);
  g_auto (Resolver) resolver = resolver_new (cave_sort_of (schema), dungeon, cave_library_get ());
  gpointer blank = cave_record_new (schema, 0), base;
  gconstpointer resolved;

  cave_map_name (blank, cave_map_key (definition));
  cave_definition_set_base (blank, cave_definition_get_base (definition));
  resolved = resolve (&resolver, blank);

  base = cave_definition_derive (blank, resolved != NULL ? resolved : resolver.defaults);
  cave_definition_set_base (base, NULL);
  cave_record_free (blank);
  return base;
}

CaveSkin
cave_catalogue_skin (const CaveCatalogue *self, const char *picture, int recolour)
{
  return cave_skin_of (picture != NULL ? cave_map_find (self->pictures, picture) : NULL, recolour);
}

/* Only a dungeon's own wear skins, and they come first. */
static void
fill_in_skins (const CaveCatalogue *self, const CaveSort *sort, guint n_own)
{
  const GPtrArray *map = cave_catalogue_map (self, sort->schema);

  for (guint i = 0; i < MIN (n_own, map->len); i++)
    G_STRUCT_MEMBER (CaveSkin, map->pdata[i], sort->skin_offset) =
      cave_catalogue_skin (self, get_by_key (map->pdata[i], "picture").name,
                           get_by_key (map->pdata[i], "recolour").integer);
}

static void
add_resolved (const Resolver *self, GPtrArray *map, gconstpointer definition)
{
  gconstpointer resolved = resolve (self, definition);

  if (resolved != NULL)
    g_ptr_array_add (map, cave_record_copy (resolved));
}

static void
add_unshadowed (const Resolver *self, GPtrArray *map, const GPtrArray *built_in)
{
  for (guint i = 0; i < built_in->len; i++)
    if (is_built_in (self, built_in->pdata[i]) &&
        cave_map_find (self->own, cave_map_key (built_in->pdata[i])) == NULL)
      add_resolved (self, map, built_in->pdata[i]);
}

static GPtrArray *
new_map (const CaveSort *sort, const CaveDungeon *dungeon, const CaveLibrary *library)
{
  g_auto (Resolver) resolver = resolver_new (sort, dungeon, library);
  GPtrArray *map = g_ptr_array_new_with_free_func (cave_record_free);

  for (guint i = 0; i < resolver.own->len; i++)
    add_resolved (&resolver, map, resolver.own->pdata[i]);

  add_unshadowed (&resolver, map, resolver.rules);
  add_unshadowed (&resolver, map, resolver.library);
  return map;
}

/* A shadow whose base is unknown is in no catalogue, but the editor must draw and check on. */
static gconstpointer
find_default (const CaveCatalogue *self, const GPtrArray *built_in)
{
  const CaveSchema *schema = cave_definition_schema (built_in->pdata[0]);
  const char *name = cave_map_key (built_in->pdata[0]);
  gconstpointer found = cave_catalogue_find (self, schema, name);

  return found != NULL ? found : cave_catalogue_find (cave_catalogue_of_rules (), schema, name);
}

/* A name that means nothing leaves the choice open. */
static void
follow_start (CaveCatalogue *self, const CaveDungeon *dungeon)
{
  const CaveStart *start = get_by_key (dungeon, "start").pointer;
  const CaveCharacter *character =
    start != NULL ? cave_map_find (self->characters, start->character) : NULL;
  const CaveWeapon *weapon = start != NULL ? cave_map_find (self->weapons, start->weapon) : NULL;

  self->is_character_fixed = character != NULL;
  self->is_weapon_fixed = weapon != NULL;
  self->default_character = character != NULL ? character : self->default_character;
  self->default_weapon = weapon != NULL ? weapon : self->default_weapon;
}

CaveCatalogue *
cave_catalogue_new_with (const CaveDungeon *dungeon, const CaveLibrary *library)
{
  CaveCatalogue *self = g_new0 (CaveCatalogue, 1);

  self->rules = cave_rules_get ();
  self->prices = 1;
  self->difficulty = 1;
  CAVE_FOREACH_SORT (sort)
    G_STRUCT_MEMBER (GPtrArray *, self, sort->offset) = new_map (sort, dungeon, library);
  CAVE_FOREACH_SORT (sort)
    if (sort->skin_offset > 0)
      fill_in_skins (self, sort, cave_definitions_in (dungeon, sort->schema)->len);

  self->default_character = find_default (self, self->rules->written.characters);
  self->default_weapon = find_default (self, self->rules->written.weapons);
  if (dungeon != NULL)
    {
      self->needs_two = get_by_key (dungeon, "needs_two").integer;
      follow_start (self, dungeon);
    }

  return self;
}

CaveCatalogue *
cave_catalogue_new (const CaveDungeon *dungeon)
{
  return cave_catalogue_new_with (dungeon, cave_library_get ());
}

void
cave_catalogue_free (CaveCatalogue *self)
{
  CAVE_FOREACH_SORT (sort)
    g_ptr_array_unref (G_STRUCT_MEMBER (GPtrArray *, self, sort->offset));

  g_free (self);
}

static gpointer
make_built_in (gpointer unused)
{
  return cave_catalogue_new (NULL);
}

const CaveCatalogue *
cave_catalogue_built_in (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_built_in, NULL);
}

static gpointer
make_of_rules (gpointer unused)
{
  return cave_catalogue_new_with (NULL, NULL);
}

const CaveCatalogue *
cave_catalogue_of_rules (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, make_of_rules, NULL);
}

const GPtrArray *
cave_catalogue_map (const CaveCatalogue *self, const CaveSchema *schema)
{
  return G_STRUCT_MEMBER (const GPtrArray *, self, cave_sort_of (schema)->offset);
}

gconstpointer
cave_catalogue_find (const CaveCatalogue *self, const CaveSchema *schema, const char *name)
{
  return cave_map_find (cave_catalogue_map (self, schema), name);
}

const CaveItem *
cave_catalogue_item_for (const CaveCatalogue *self, CaveEffect effect)
{
  const GPtrArray *built_in = cave_catalogue_of_rules ()->items;

  for (guint i = 0; i < built_in->len; i++)
    {
      const CaveItem *item = built_in->pdata[i], *shadow;

      if (item->effect != effect)
        continue;

      shadow = cave_map_find (self->items, item->name);
      return shadow != NULL && shadow->effect == effect ? shadow : item;
    }

  g_assert_not_reached ();
}
