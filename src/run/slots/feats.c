#include "run/slots/feats.h"

#include <glib/gi18n.h>

#define CAVE "The Endless Cave"
#define VAULT "The Vault"
#define EXPEDITION "The Expedition"
#define ABYSS "The Abyss"
#define CREAMERY "The Creamery"

#define CHARACTER(name) &cave_character_schema, name
#define WEAPON(name) &cave_weapon_schema, name
#define ITEM(name) &cave_item_schema, name

/* Slots keep them by name. */
const CaveFeat cave_feats[] = {
  { "other-cheek", N_ ("The Other Cheek"), N_ ("Take five blows in a row without firing back"),
    NULL, CAVE_FIGURE_MEEK_BLOWS, 5, CHARACTER ("monk") },
  { "rat-run", N_ ("Rat Run"), N_ ("Leave three years in a row, each within 30 seconds"), CAVE,
    CAVE_FIGURE_SWIFT_FLOORS, 3, CHARACTER ("rat") },
  { "half-ripe", N_ ("Half Ripe"), N_ ("Reach the fifth year of the Endless Cave"), CAVE,
    CAVE_MEASURE_FLOOR, 5, WEAPON ("mortar") },
  { "inside-job", N_ ("Inside Job"), N_ ("Win the Vault"), VAULT, CAVE_MEASURE_WIN, 1,
    WEAPON ("cheese-wire") },
  { "smash-and-grab", N_ ("Smash and Grab"), N_ ("Win the Vault within two minutes"), VAULT,
    CAVE_MEASURE_WIN, 1, WEAPON ("fondue-fork"), .seconds = 120 },
  { "rock-bottom", N_ ("Rock Bottom"), N_ ("Win the Abyss"), ABYSS, CAVE_MEASURE_WIN, 1,
    WEAPON ("rind") },
  { "industrial-action", N_ ("Industrial Action"), N_ ("Win the Creamery"), CREAMERY,
    CAVE_MEASURE_WIN, 1, WEAPON ("mousetraps") },
  { "wax-seal", N_ ("Wax Seal"), N_ ("Leave three years in a row unhurt"), CAVE,
    CAVE_FIGURE_CLEAN_FLOORS, 3, WEAPON ("parmesan-spear") },
  { "return-to-sender", N_ ("Return to Sender"), N_ ("Throw back ten shots in one run"), NULL,
    CAVE_FIGURE_REFLECTED, 10, WEAPON ("baguette") },
  { "nose-for-it", N_ ("A Nose for It"), N_ ("Break through three cracked walls in one run"), NULL,
    CAVE_FIGURE_SECRETS, 3, WEAPON ("mite-jar") },
  { "cave-aged", N_ ("Properly Aged"), N_ ("Last ten years in the Endless Cave"), CAVE,
    CAVE_MEASURE_WIN, 1, ITEM ("triple-cream") },
  { "vintage", N_ ("Vintage"), N_ ("Stay on until the thirteenth year"), CAVE, CAVE_MEASURE_FLOOR,
    13, ITEM ("giant-gouda") },
  { "first-cheese", N_ ("The First Cheese"), N_ ("Win the Expedition"), EXPEDITION,
    CAVE_MEASURE_WIN, 1, ITEM ("green-moon") },
  { "clean-plate", N_ ("Clean Plate"), N_ ("Win five battles in a row unhurt"), NULL,
    CAVE_FIGURE_CLEAN_BATTLES, 5, ITEM ("cheesecloth") },
  { "not-a-crumb", N_ ("Not a Crumb"), N_ ("Beat a boss without being hurt"), NULL,
    CAVE_FIGURE_CLEAN_BOSSES, 1, ITEM ("brittle-rind") },
  { "slow-food", N_ ("Slow Food"), N_ ("Leave four years in a row without a dash"), CAVE,
    CAVE_FIGURE_WALKED_FLOORS, 4, ITEM ("cheese-press") },
  { "vegetarian", N_ ("Suitable for Vegetarians"), N_ ("Leave a year without firing a shot"), CAVE,
    CAVE_FIGURE_QUIET_FLOORS, 1, ITEM ("goat") },
  { "plain-curd", N_ ("Plain Curd"), N_ ("Leave four years without taking an item"), CAVE,
    CAVE_FIGURE_PLAIN_FLOORS, 4, ITEM ("starter-culture") },
  { "nest-egg", N_ ("Nest Egg"), N_ ("Carry 250 coins at once"), NULL, CAVE_FIGURE_COINS, 250,
    ITEM ("big-cheese") },
  { "just-looking", N_ ("Just Looking"),
    N_ ("Leave six floors of the Expedition in a row without buying a thing"), EXPEDITION,
    CAVE_FIGURE_FRUGAL_FLOORS, 6, ITEM ("cheddar") },
  { "room-service", N_ ("Room Service"), N_ ("Ring an offer’s bell three times on one floor"), NULL,
    CAVE_FIGURE_REROLLS, 3, ITEM ("key-ring") },
  { "sure-footed", N_ ("Sure-Footed"), N_ ("Leave four floors of the Abyss in a row without dying"),
    ABYSS, CAVE_FIGURE_SURE_FLOORS, 4, ITEM ("croissant") },
  { "thinly-sliced", N_ ("Thinly Sliced"),
    N_ ("Leave a floor with a fifth of your health, or less"), NULL, CAVE_FIGURE_CLOSE_SHAVES, 1,
    ITEM ("roquefort") },
  { "party-platter", N_ ("Party Platter"), N_ ("Kill six enemies within a second"), NULL,
    CAVE_FIGURE_KILLS_AT_ONCE, 6, ITEM ("cheese-puff") },
  { "perfect-pairing", N_ ("Perfect Pairings"), N_ ("Make two combos in one run"), NULL,
    CAVE_FIGURE_COMBOS, 2, ITEM ("quark") },
  { "smallholding", N_ ("Smallholding"), N_ ("Keep two companions at once"), NULL,
    CAVE_FIGURE_COMPANIONS, 2, ITEM ("casu-marzu") },
  { "small-print", N_ ("The Small Print"), N_ ("Hold two different bargains at once"), NULL,
    CAVE_FIGURE_BARGAINS, 2, ITEM ("pule") },
  { "dish-of-the-day", N_ ("Dish of the Day"), N_ ("Win a daily run on its scored try"), NULL,
    CAVE_MEASURE_DAILY_WIN, 1 },
  { "extra-mature", N_ ("Extra Mature"), N_ ("Win the Expedition at ripeness 5"), EXPEDITION,
    CAVE_MEASURE_RIPENESS, 5 },
  { "walks-by-itself", N_ ("It Walks by Itself"), N_ ("Last ten years at ripeness 10"), CAVE,
    CAVE_MEASURE_RIPENESS, 10 },
  { NULL },
};

static int
read_measure (int measure, const CaveResult *result, const CaveTally *tally)
{
  switch (measure)
    {
    case CAVE_MEASURE_FLOOR:
      return result->floor;
    case CAVE_MEASURE_WIN:
      return result->won;
    case CAVE_MEASURE_RIPENESS:
      return result->won ? result->ripeness : 0;
    case CAVE_MEASURE_DAILY_WIN:
      return result->won && result->daily != NULL;
    case CAVE_FIGURE_COINS:
      return tally != NULL ? MAX (tally->best[measure], result->coins) : result->coins;
    default:
      return tally != NULL ? tally->best[measure] : 0;
    }
}

int
cave_feat_measure (const CaveFeat *self, const CaveResult *result, const CaveTally *tally)
{
  int measure = read_measure (self->measure, result, tally);

  if ((self->dungeon != NULL && g_strcmp0 (self->dungeon, result->dungeon) != 0) ||
      (self->seconds > 0 && result->ticks > self->seconds * CAVE_TICK_RATE))
    return 0;

  return CLAMP (measure, 0, self->goal);
}

gconstpointer
cave_feat_reward (const CaveFeat *self)
{
  return self->opens != NULL ? cave_catalogue_find (cave_catalogue_built_in (), self->opens_sort,
                                                    g_intern_static_string (self->opens))
                             : NULL;
}

const CaveFeat *
cave_feat_opening (const CaveSchema *sort, const char *name)
{
  CAVE_FOREACH_FEAT (feat)
    if (feat->opens_sort == sort && g_strcmp0 (feat->opens, name) == 0)
      return feat;

  return NULL;
}
