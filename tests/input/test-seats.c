#include "input/seats.h"

#define SECOND ((gint64) G_USEC_PER_SEC)

static CaveSeat
press (CaveSeats *seats, int id, CavePadButton button, gint64 now)
{
  CavePadList pads = { { { 1 }, { 2 }, { 3 } }, 3 };

  pads.at[id - 1].pad.pressed = CAVE_PAD_BIT (button);
  return cave_seats_place (seats, &pads, id - 1, now);
}

static void
test_alone (void)
{
  CaveSeats seats = { 0 };

  cave_seats_note_key (&seats, SECOND);
  g_assert_cmpint (press (&seats, 1, CAVE_PAD_A, SECOND), ==, CAVE_SEAT_ASKING);
  g_assert_cmpint (press (&seats, 1, CAVE_PAD_A, 3 * SECOND), ==, CAVE_SEAT_FIRST);
  g_assert_cmpint (press (&seats, 1, CAVE_PAD_START, 3 * SECOND), ==, CAVE_SEAT_FIRST);
  g_assert_cmpint (press (&seats, 2, CAVE_PAD_X, 3 * SECOND), ==, CAVE_SEAT_IDLE);
  g_assert_cmpint (press (&seats, 2, CAVE_PAD_X, 5 * SECOND), ==, CAVE_SEAT_FIRST);
  g_assert_cmpint (press (&seats, 1, CAVE_PAD_START, 9 * SECOND), ==, CAVE_SEAT_ASKING);
}

static void
test_pair (void)
{
  CaveSeats seats = { 0 };

  cave_seats_set_partner (&seats, CAVE_PARTNER_PAD, 2);
  g_assert_cmpint (press (&seats, 2, CAVE_PAD_A, SECOND), ==, CAVE_SEAT_SECOND);
  g_assert_cmpint (press (&seats, 1, CAVE_PAD_A, SECOND), ==, CAVE_SEAT_FIRST);
  g_assert_cmpint (press (&seats, 3, CAVE_PAD_START, SECOND), ==, CAVE_SEAT_REFUSED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/seats/alone", test_alone);
  g_test_add_func ("/seats/pair", test_pair);
  return g_test_run ();
}
