#pragma once

#include "coach/rd-searcher.h"
#include "support/playing.h"

G_BEGIN_DECLS

/* Counted in boards, so that results do not depend on the machine or its load. */
#define EFFORT(n_boards) ((RdEffort){ RD_EFFORT_BOARDS, (n_boards) })

static inline RdAdvice
advise (RdCoach *coach, const RdBoard *board, RdVariant variant, guint n_boards)
{
  RdRules rules = { board->rows, board->columns, variant };
  g_autoptr (RdSearcher) searcher = rd_searcher_new (coach, rules, EFFORT (n_boards), NULL);

  return rd_searcher_advise (searcher, board);
}

/* A share @fill of its cells hold tiles from 2 up to @top_exponent, and so does at least one. */
static inline RdBoard
random_board (GRand *random, guint rows, guint columns, double fill, guint top_exponent)
{
  RdBoard board = rd_board_empty (rows, columns);

  for (guint cell = 0; cell < rows * columns; cell++)
    if (cell == 0 || g_rand_double (random) < fill)
      board.cells[cell] = g_rand_int_range (random, 1, top_exponent + 1);
  return board;
}

G_END_DECLS
