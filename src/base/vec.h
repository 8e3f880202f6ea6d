/* Two-dimensional vectors, built on + − × ÷ and sqrt alone so that every machine agrees. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} CaveVec;

static inline CaveVec
cave_vec (double x, double y)
{
  return (CaveVec){ x, y };
}

static inline CaveVec
cave_vec_add (CaveVec a, CaveVec b)
{
  return cave_vec (a.x + b.x, a.y + b.y);
}

static inline CaveVec
cave_vec_sub (CaveVec a, CaveVec b)
{
  return cave_vec (a.x - b.x, a.y - b.y);
}

static inline CaveVec
cave_vec_scale (CaveVec v, double factor)
{
  return cave_vec (v.x * factor, v.y * factor);
}

static inline CaveVec
cave_vec_along (CaveVec from, CaveVec direction, double distance)
{
  return cave_vec_add (from, cave_vec_scale (direction, distance));
}

static inline double
cave_vec_dot (CaveVec a, CaveVec b)
{
  return a.x * b.x + a.y * b.y;
}

static inline double
cave_vec_length (CaveVec v)
{
  return sqrt (cave_vec_dot (v, v));
}

static inline gboolean
cave_vec_is_zero (CaveVec v)
{
  return v.x == 0 && v.y == 0;
}

static inline gboolean
cave_vec_within (CaveVec a, CaveVec b, double distance)
{
  CaveVec gap = cave_vec_sub (a, b);

  return cave_vec_dot (gap, gap) <= distance * distance;
}

/* The zero vector stays zero. */
static inline CaveVec
cave_vec_unit (CaveVec v)
{
  double length = cave_vec_length (v);

  return length > 0 ? cave_vec (v.x / length, v.y / length) : cave_vec (0, 0);
}

static inline CaveVec
cave_vec_limit (CaveVec v, double longest)
{
  double squared = cave_vec_dot (v, v);

  return squared > longest * longest ? cave_vec_scale (v, longest / sqrt (squared)) : v;
}

static inline CaveVec
cave_vec_mix (CaveVec from, CaveVec to, double share)
{
  return cave_vec_add (from, cave_vec_scale (cave_vec_sub (to, from), share));
}

/* Clockwise on screen. The series is within 1e-9 of the sine and cosine of an eighth of the angle,
 * and three doublings make up the rest. */
static inline CaveVec
cave_vec_turn (CaveVec v, double degrees)
{
  double a = (degrees - 360 * floor (degrees / 360 + 0.5)) * (G_PI / 180 / 8), a2 = a * a;
  CaveVec turn = { 1 - a2 / 2 * (1 - a2 / 12 * (1 - a2 / 30 * (1 - a2 / 56))),
                   a * (1 - a2 / 6 * (1 - a2 / 20 * (1 - a2 / 42))) };

  for (int i = 0; i < 3; i++)
    turn = cave_vec (turn.x * turn.x - turn.y * turn.y, 2 * turn.x * turn.y);

  return cave_vec (v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* floor () as an int, without the call to libm. */
static inline int
cave_round_down (double value)
{
  int whole = (int) value;

  return whole - (value < whole);
}

static inline int
cave_nearest_pixel (double value)
{
  return cave_round_down (value + 0.5);
}
