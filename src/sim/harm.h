/* What can hurt a player. A trap has its own, beside its class. */
#pragma once

#include <glib.h>

/* Its words are untranslated. */
typedef struct
{
  const char *name;      /* For sounds and the tool's output. */
  const char *title;     /* In a report. */
  const char *killer;    /* On the card after a death; NULL for the enemy, or else the title. */
  const char *message;   /* When it hurts. */
  gboolean shows_damage; /* After the message. */
  gboolean is_fatal;     /* No assist lessens it, and it kills one who has just come back. */
  gboolean catches_a_dash;
  gboolean is_trap; /* Trap boots keep it off. */
} CaveHarm;

extern const CaveHarm cave_harm_contact, cave_harm_shot, cave_harm_dart, cave_harm_bargain;
extern const CaveHarm cave_harm_blast, cave_harm_slick;
extern const CaveHarm cave_harm_river, cave_harm_spikes, cave_harm_lava, cave_harm_fall;
