#include "sim/harm.h"

#include <glib/gi18n.h>

const CaveHarm cave_harm_contact = {
  .name = "contact",
  .title = N_ ("Blows"),
  .message = N_ ("Mauled"),
  .shows_damage = TRUE,
};

const CaveHarm cave_harm_shot = {
  .name = "shot",
  .title = N_ ("Shots"),
  .message = N_ ("Shot"),
  .shows_damage = TRUE,
};

const CaveHarm cave_harm_blast = {
  .name = "blast",
  .title = N_ ("Blasts"),
  .message = N_ ("Blasted"),
  .shows_damage = TRUE,
};

const CaveHarm cave_harm_slick = {
  .name = "slick",
  .title = N_ ("Foul Ground"),
  .message = N_ ("The ground is foul. Step off it!"),
};

/* Any shot that a trap fires. */
const CaveHarm cave_harm_dart = {
  .name = "dart",
  .title = N_ ("Darts"),
  .message = N_ ("A dart"),
  .killer = N_ ("Dart Trap"),
  .shows_damage = TRUE,
  .is_trap = TRUE,
};

/* A trigger of the player's own. It never kills. */
const CaveHarm cave_harm_bargain = {
  .name = "bargain",
  .title = N_ ("Bargains"),
  .message = N_ ("The price of a bargain"),
  .shows_damage = TRUE,
};

const CaveHarm cave_harm_river = {
  .name = "river",
  .title = N_ ("River"),
  .message = N_ ("The water is eating your rind. Get out!"),
};

const CaveHarm cave_harm_spikes = {
  .name = "spikes",
  .title = N_ ("Spikes"),
  .message = N_ ("Spikes. Get off them!"),
  .is_trap = TRUE,
};

const CaveHarm cave_harm_lava = {
  .name = "lava",
  .title = N_ ("Lava"),
  .message = N_ ("Fondue."),
  .is_fatal = TRUE,
};

const CaveHarm cave_harm_fall = {
  .name = "fall",
  .title = N_ ("Falls"),
  .message = N_ ("It really is bottomless."),
  .killer = N_ ("A Long Fall"),
  .is_fatal = TRUE,
  .catches_a_dash = TRUE,
};
