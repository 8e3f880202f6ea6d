#include "dungeon/objects/ornament.h"

#include "dungeon/objects/object-private.h"

const char *const cave_ornament_looks[] = {
  "brazier",     "banner",    "statue",       "obelisk", "sarcophagus", "altar",
  "throne",      "tent",      "cheese-shelf", "vat",     "mine-cart",   "crystal",
  "mould-bloom", "mushrooms", "icicles",      "bones",   "carpet",      "rails",
  "rune-circle", "growth",    "boulders",     "fringe",  "litter",      NULL,
};
static const char *const look_labels[] = {
  N_ ("Brazier"),      N_ ("Banner"),    N_ ("Statue"),      N_ ("Obelisk"),
  N_ ("Sarcophagus"),  N_ ("Altar"),     N_ ("Throne"),      N_ ("Tent"),
  N_ ("Cheese Shelf"), N_ ("Vat"),       N_ ("Mine Cart"),   N_ ("Crystal"),
  N_ ("Mould Bloom"),  N_ ("Mushrooms"), N_ ("Icicles"),     N_ ("Bones"),
  N_ ("Carpet"),       N_ ("Rails"),     N_ ("Rune Circle"), N_ ("Glowing Growth"),
  N_ ("Boulders"),     N_ ("Tufts"),     N_ ("Litter"),      NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (look_labels) == G_N_ELEMENTS (cave_ornament_looks));

static gboolean
is_of_a_theme (gconstpointer ornament)
{
  return cave_ornament_is_of_a_theme (((const CaveObject *) ornament)->look);
}

static const CaveField fields[] = {
  TYPE,
  PLACE,
  { FIELD (look, CHOICE), .choices = cave_ornament_looks, .choice_labels = look_labels,
    .flags = CAVE_FIELD_ALWAYS | CAVE_FIELD_LEADING, .label = N_ ("Look") },
  { FIELD (theme, CHOICE), .choices = cave_theme_names, .choice_labels = cave_theme_labels,
    .fallback = -1, .flags = CAVE_FIELD_LEADING, .label = N_ ("From the theme"),
    .unset_label = N_ ("The floor’s"), .matters = is_of_a_theme },
  CAVE_SKIN_FIELDS (CaveObject),
  SIZE,
  WIRING,
};

const CaveObjectClass cave_ornament_class = {
  SCHEMA (fields),
  .title = N_ ("Ornament"),
  .traits = CAVE_TRAIT_AREA | CAVE_TRAIT_OVERLAY | CAVE_TRAIT_DECORATION,
};
