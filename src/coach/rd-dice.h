#pragma once

#include "core/rd-random.h"

G_BEGIN_DECLS

/* Random numbers for the games that the coach imagines. They have nothing to do with a real game's seed. */
typedef struct
{
  guint64 state;
} RdDice;

/* A number from 0 to @sides − 1. */
static inline guint32
rd_dice_roll (RdDice *dice, guint32 sides)
{
  dice->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (rd_mix (dice->state) >> 32) * sides >> 32;
}

G_END_DECLS
