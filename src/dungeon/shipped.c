#include "dungeon/shipped.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/text.h"
#include "cave-content.h"

const char *const cave_shipped_dungeons[] = { CAVE_DEFAULT_DUNGEON, "vault", "expedition", "abyss",
                                              NULL };

GBytes *
cave_shipped_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/caveaged/CaveAged/", name, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_resource_lookup_data (cave_content_get_resource (), path,
                                          G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (bytes == NULL)
    g_error ("%s", error->message);

  return bytes;
}

typedef struct
{
  const char *name, *title, *blurb;
} Words;

static const Words *
find_words (const char *name)
{
  static const Words words[] = {
    { "caver", N_ ("Caver"), N_ ("Came for the cheese. Good at everything.") },
    { "wader", N_ ("Wader"), N_ ("Rivers do her no harm, but her boots are heavy.") },
    { "prospector", N_ ("Prospector"), N_ ("An extra coin for each kill, but brittle.") },
    { "launcher", N_ ("Launcher"), N_ ("One true wedge. Keep your distance and aim.") },
    { "grater", N_ ("Grater"), N_ ("A short, wide spray. Dash in and fire point blank.") },
    { "fondue", N_ ("Fondue"), N_ ("A sticky stream that slows their feet and their fire.") },
    { "wheel", N_ ("Wheel"), N_ ("Rolls through a crowd and off the walls. Line them up.") },
    { "heal", N_ ("Heal"), N_ ("Restores most of your health") },
    { "max-health", N_ ("Max Health"), N_ ("A thicker rind, and a full heal") },
    { "damage", N_ ("Damage"), N_ ("Every shot hits much harder") },
    { "speed", N_ ("Speed"), N_ ("You run faster") },
    { "fire-rate", N_ ("Fire Rate"), N_ ("You fire faster") },
    { "trap-boots", N_ ("Trap Boots"), N_ ("Spikes, darts and flames cannot hurt you") },
    { "weapon-level", N_ ("Weapon Level"), N_ ("Whichever weapon you hold hits harder") },
    { "coin", N_ ("Coin") },
    { "key", N_ ("Key"), N_ ("Opens one locked door or chest") },
    { "nothing", N_ ("Nothing") },
    { "chaser", N_ ("Chaser") },
    { "gunner", N_ ("Gunner") },
    { "ash-gunner", N_ ("Ash Gunner") },
    { "runner", N_ ("Runner") },
    { "scatterer", N_ ("Scatterer") },
    { "charger", N_ ("Charger") },
    { "splitter", N_ ("Splitter") },
    { "splitling", N_ ("Splitling") },
    { "key-carrier", N_ ("Key Carrier") },
    { "dummy", N_ ("Dummy") },
    { "stalker", N_ ("Stalker") },
    { "rat-king", N_ ("The Rat King") },
    { "geode-mole", N_ ("The Geode Mole") },
    { "sphinx", N_ ("The Sphinx") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (words[i].name, name))
      return &words[i];

  return NULL;
}

const char *
cave_shipped_title (const char *name)
{
  const Words *words = find_words (name);

  return words != NULL ? _ (words->title) : cave_one_line (name);
}

const char *
cave_shipped_blurb (const char *name)
{
  const Words *words = find_words (name);

  return words != NULL && words->blurb != NULL ? _ (words->blurb) : NULL;
}

const char *
cave_shipped_translate (const char *text)
{
  static const char *const texts[] = {
    N_ ("The Endless Cave"),
    N_ ("Each floor is a year. Last ten, and you are cave aged."),
    N_ ("The Vault"),
    N_ ("A short heist, and the place to learn the weapons."),
    N_ ("Under the bank, behind two roomfuls of toads, lies a cheese too valuable to eat. You have "
        "brought crackers."),
    N_ ("The Reserve is yours. It tastes of compound interest, with a nutty finish."),
    N_ ("Try the weapons on the dummies. They are used to it."),
    N_ ("The tortoises carry the keys. Management regrets this."),
    N_ ("Please do not touch the cheese. This means you."),
    N_ ("The Expedition"),
    N_ ("Three lands, three bosses, and the oldest cheese in the world."),
    N_ ("They say that the First Cheese still ripens in a tomb under the desert. The way there "
        "leads through the cellars and the crystal mines, and everything on it is hungry."),
    N_ ("Four thousand years old, and it walks out to meet you. The First Cheese is yours. Nobody "
        "will ever sit next to you again."),
    N_ ("The Cellars"),
    N_ ("The Throne Room"),
    N_ ("The Cheesemonger"),
    N_ ("All prices include rind."),
    N_ ("The Crystal Mines"),
    N_ ("The Great Geode"),
    N_ ("We do not take crystals. Everyone has crystals."),
    N_ ("The Desert Tomb"),
    N_ ("Last shop before the afterlife."),
    N_ ("The Burial Hall"),
    N_ ("The Inner Chamber"),
    N_ ("Here lies the First Cheese. Best before: see lid."),
    N_ ("The Abyss"),
    N_ ("Seen from the side: run, jump, and be talked down to."),
    N_ ("A wheel of the good stuff rolled down this hole in your grandmother’s day. Nobody has "
        "heard it land. Mind the signs; they will not mind you."),
    N_ ("The Abyss has a bottom after all, and the cheese is on it, only slightly dented. Now for "
        "the way back."),
    /* Translators: leave the words in braces as they are; keys take their place. */
    N_ ("The Induction"),
    N_ ("Welcome to the Abyss. {left} and {right} move your legs. We are as surprised as you are."),
    N_ ("{jump} jumps. Hold it to go higher. Sighing at the step has been tried."),
    N_ ("Press {jump} again in mid-air. Physics has been told, and is looking the other way."),
    N_ ("This is what both jumps are for. No, there is not a third. Nobody is ever satisfied."),
    N_ ("Lean on a wall to slide. {jump} to kick off it. Repeat until you are somewhere else."),
    N_ ("{down} crouches, and drops you through planks. At last, something you are built for."),
    N_ ("Aim, and hold {fire}. This is Gerald. Gerald has two days left until retirement."),
    N_ ("The orange water is not for swimming. The flag is for when you check anyway."),
    N_ (
      "{dash} dashes, and nothing can hurt you while it lasts. It does not last. Get close first."),
    N_ ("The next one is not Gerald. It has heard about Gerald."),
    N_ ("You are now fully qualified. It is all downhill from here, apart from the uphill."),
    N_ ("The Cold Store"),
    N_ ("Ice has no grip, for feet or for hands. Management calls this a frictionless experience."),
    N_ ("The darts fly at chest height. Hold {down} as you go, and have less chest."),
    N_ ("Your key is upstairs, in a tortoise. Rock can be climbed. We have painted some gold, for "
        "the slow."),
    N_ ("The Flue"),
    N_ ("To go further down, first go up. The architect was paid by the brick."),
    N_ ("Everything here is smoked. Including, by now, the customers."),
    N_ ("Light Cheese"),
    N_ ("This cheese is mostly holes, so there is less gravity. Do not think about it. Tap {jump} "
        "for less."),
    N_ ("Ceilings become more of an issue."),
    N_ ("One dash to a landing. The plank is not there for decoration."),
    N_ ("The Bottom, Allegedly"),
    NULL,
  };

  return g_strv_contains (texts, text) ? _ (text) : text;
}
