#include "coach/review/rd-cause.h"

#include "coach/review/rd-board-facts.h"

/* A tile of 16 is the smallest that is worth keeping in a corner. */
#define LARGE_EXPONENT 4
/* How far the tests look ahead. The sentences in rd-explain.c spell these out. */
#define SPACE_TILES 3
#define SETUP_MOVES 3
/* With more room there are too many new tiles to try, and a merge is seldom hard to set up. */
#define MAX_SETUP_ROOM 6
#define MIN_SETUP_EXPONENT 3
#define MIN_SETUP_GAIN 0.3

typedef struct
{
  const RdBoard *before;
  RdVariant variant;
  RdSlide played;
  RdSlide better;
} Choice;

/* Fills in the reason, and returns how strongly it holds, or 0. */
typedef double (*TestFunc) (const Choice *choice, RdReason *reason);

static void
mark_tile (const Choice *choice, guint cell, RdReason *reason)
{
  reason->played.is_marked[choice->played.destinations[cell]] = TRUE;
  reason->better.is_marked[choice->better.destinations[cell]] = TRUE;
}

static void
mark_pair (const Choice *choice, RdCellPair pair, RdReason *reason)
{
  const guint8 *cells = choice->before->cells;

  mark_tile (choice, pair.first, reason);
  mark_tile (choice, pair.second, reason);
  reason->exponents[0] = MAX (cells[pair.first], cells[pair.second]);
  reason->exponents[1] = MIN (cells[pair.first], cells[pair.second]);
}

static double
test_corner_kept_or_gained (const Choice *choice, gboolean was_cornered, RdReason *reason)
{
  const RdBoard *before = choice->before;
  guint top = rd_board_get_top_exponent (before);

  if (top < LARGE_EXPONENT || rd_board_has_top_in_corner (before) != was_cornered ||
      rd_board_has_top_in_corner (&choice->played.board) ||
      !rd_board_has_top_in_corner (&choice->better.board))
    return 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (before); cell++)
    if (before->cells[cell] == top && rd_board_is_corner (before, cell) == was_cornered &&
        !rd_board_is_corner (before, choice->played.destinations[cell]) &&
        rd_board_is_corner (before, choice->better.destinations[cell]))
      {
        mark_tile (choice, cell, reason);
        return reason->exponents[0] = top;
      }

  return 0;
}

static double
test_corner (const Choice *choice, RdReason *reason)
{
  return test_corner_kept_or_gained (choice, TRUE, reason);
}

static double
test_missed_corner (const Choice *choice, RdReason *reason)
{
  return test_corner_kept_or_gained (choice, FALSE, reason);
}

/* The edge that the large tiles are on after either move. */
static gboolean
find_common_home (const Choice *choice, RdReason *reason)
{
  RdDirection other;

  reason->exponents[0] = rd_board_get_top_exponent (&choice->played.board);
  return reason->exponents[0] >= LARGE_EXPONENT &&
         rd_board_find_home (&choice->played.board, &reason->edge) &&
         rd_board_find_home (&choice->better.board, &other) && other == reason->edge;
}

static void
mark_home (const Choice *choice, RdReason *reason)
{
  for (guint cell = 0; cell < rd_board_get_n_cells (choice->before); cell++)
    reason->played.is_marked[cell] = reason->better.is_marked[cell] =
        rd_board_is_on_edge (choice->before, cell, reason->edge);
}

static double
test_open_row (const Choice *choice, RdReason *reason)
{
  if (!find_common_home (choice, reason) || !rd_board_edge_has_room (&choice->played.board, reason->edge) ||
      !rd_board_edge_is_locked (&choice->better.board, reason->edge))
    return 0;

  mark_home (choice, reason);
  return reason->exponents[0];
}

static double
test_forced (const Choice *choice, RdReason *reason)
{
  if (!find_common_home (choice, reason) ||
      rd_board_get_forced_chance (&choice->better.board, choice->variant, reason->edge) > 0)
    return 0;

  mark_home (choice, reason);
  return reason->played.chance =
             rd_board_get_forced_chance (&choice->played.board, choice->variant, reason->edge);
}

/* A tile that @slide shuts in, and that was free before. */
static gboolean
find_newly_buried (const RdBoard *before, const RdSlide *slide, guint *cell)
{
  for (*cell = 0; *cell < rd_board_get_n_cells (before); ++*cell)
    if (before->cells[*cell] != 0 && !rd_board_is_shut_in (before, *cell) &&
        rd_board_is_shut_in (&slide->board, slide->destinations[*cell]))
      return TRUE;
  return FALSE;
}

static guint
count_shut_in (const RdBoard *board, gboolean empty)
{
  guint n = 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (board); cell++)
    n += (board->cells[cell] == 0) == empty && rd_board_is_shut_in (board, cell);
  return n;
}

static double
test_buried (const Choice *choice, RdReason *reason)
{
  guint cell;

  if (count_shut_in (&choice->played.board, FALSE) <= count_shut_in (&choice->better.board, FALSE) ||
      find_newly_buried (choice->before, &choice->better, &cell) ||
      !find_newly_buried (choice->before, &choice->played, &cell))
    return 0;

  mark_tile (choice, cell, reason);
  return reason->exponents[0] = choice->played.board.cells[choice->played.destinations[cell]];
}

static double
test_gap (const Choice *choice, RdReason *reason)
{
  const RdBoard *played = &choice->played.board;
  guint n_gaps = count_shut_in (played, TRUE);

  if (n_gaps == 0 || count_shut_in (&choice->better.board, TRUE) > 0)
    return 0;

  for (guint cell = 0; cell < rd_board_get_n_cells (played); cell++)
    reason->played.is_marked[cell] = played->cells[cell] == 0 && rd_board_is_shut_in (played, cell);
  return reason->played.chance = (double) n_gaps / rd_board_count_empty (played);
}

static gboolean
merges (const RdSlide *slide, RdCellPair pair)
{
  return slide->destinations[pair.first] == slide->destinations[pair.second];
}

static gboolean
lays_side_by_side (const RdSlide *slide, RdCellPair pair)
{
  return rd_board_are_neighbours (&slide->board, slide->destinations[pair.first],
                                  slide->destinations[pair.second]);
}

static gboolean
keeps_values (const RdBoard *before, const RdSlide *slide, RdCellPair pair)
{
  return slide->board.cells[slide->destinations[pair.first]] == before->cells[pair.first] &&
         slide->board.cells[slide->destinations[pair.second]] == before->cells[pair.second];
}

/* Marks the pair of tiles with the largest smaller one that passes @test, and returns that one's exponent. */
static double
find_pair (const Choice *choice, gboolean (*test) (const Choice *choice, RdCellPair pair), RdReason *reason)
{
  const RdBoard *before = choice->before;
  RdCellPair found = { 0 };
  guint exponent = 0;

  for (guint first = 0; first < rd_board_get_n_cells (before); first++)
    for (guint second = 0; second < first; second++)
      if (MIN (before->cells[first], before->cells[second]) > exponent &&
          test (choice, (RdCellPair){ first, second }))
        {
          found = (RdCellPair){ first, second };
          exponent = MIN (before->cells[first], before->cells[second]);
        }

  if (exponent > 0)
    mark_pair (choice, found, reason);
  return exponent;
}

static gboolean
is_parted (const Choice *choice, RdCellPair pair)
{
  const RdBoard *before = choice->before;

  return rd_board_are_neighbours (before, pair.first, pair.second) &&
         ABS (before->cells[pair.first] - before->cells[pair.second]) <= 1 &&
         keeps_values (before, &choice->played, pair) && !lays_side_by_side (&choice->played, pair) &&
         (merges (&choice->better, pair) || lays_side_by_side (&choice->better, pair));
}

static double
test_chain (const Choice *choice, RdReason *reason)
{
  return find_pair (choice, is_parted, reason);
}

static gboolean
is_merge_missed (const Choice *choice, RdCellPair pair)
{
  const guint8 *cells = choice->before->cells;

  return cells[pair.first] == cells[pair.second] && merges (&choice->better, pair) &&
         !merges (&choice->played, pair);
}

static double
test_missed_merge (const Choice *choice, RdReason *reason)
{
  if (rd_board_count_empty (&choice->better.board) <= rd_board_count_empty (&choice->played.board))
    return 0;
  return find_pair (choice, is_merge_missed, reason);
}

static gboolean
pairs_up (const Choice *choice, const RdSlide *slide, guint exponent)
{
  RdCellPair pair;

  return rd_board_find_pair (&slide->board, exponent, exponent, &pair) ||
         rd_slide_merges (slide, choice->before, exponent);
}

/* Marks on the played board the tiles that make those marked on the better one. */
static void
mark_same_tiles (const Choice *choice, RdReason *reason)
{
  for (guint cell = 0; cell < rd_board_get_n_cells (choice->before); cell++)
    if (choice->before->cells[cell] != 0 && reason->better.is_marked[choice->better.destinations[cell]])
      reason->played.is_marked[choice->played.destinations[cell]] = TRUE;
}

static double
test_missed_pair (const Choice *choice, RdReason *reason)
{
  guint exponent = rd_board_get_top_exponent (&choice->better.board);
  RdCellPair pair;

  /* Only the largest tiles that the two moves treat differently count. */
  while (exponent > 0 &&
         pairs_up (choice, &choice->played, exponent) == pairs_up (choice, &choice->better, exponent))
    exponent--;
  if (exponent == 0 || !rd_board_find_pair (&choice->better.board, exponent, exponent, &pair))
    return 0;

  reason->better.is_marked[pair.first] = reason->better.is_marked[pair.second] = TRUE;
  mark_same_tiles (choice, reason);
  return reason->exponents[0] = exponent;
}

static double
test_missed_setup (const Choice *choice, RdReason *reason)
{
  const RdBoard *better = &choice->better.board;

  if (MAX (rd_board_count_empty (better), rd_board_count_empty (&choice->played.board)) > MAX_SETUP_ROOM)
    return 0;

  for (guint exponent = rd_board_get_top_exponent (better); exponent >= MIN_SETUP_EXPONENT; exponent--)
    {
      guint n_tiles = 0;

      for (guint cell = 0; cell < rd_board_get_n_cells (better); cell++)
        n_tiles += reason->better.is_marked[cell] = better->cells[cell] == exponent;
      if (n_tiles < 2 || rd_slide_merges (&choice->played, choice->before, exponent))
        continue;

      reason->better.chance = rd_board_get_merging_chance (better, choice->variant, exponent, SETUP_MOVES);
      reason->played.chance =
          rd_board_get_merging_chance (&choice->played.board, choice->variant, exponent, SETUP_MOVES);
      if (reason->better.chance >= reason->played.chance + MIN_SETUP_GAIN)
        {
          mark_same_tiles (choice, reason);
          return reason->exponents[0] = exponent;
        }
    }

  return 0;
}

static gboolean
is_order_missed (const Choice *choice, RdCellPair pair)
{
  const RdBoard *before = choice->before;

  return ABS (before->cells[pair.first] - before->cells[pair.second]) == 1 &&
         keeps_values (before, &choice->better, pair) && keeps_values (before, &choice->played, pair) &&
         lays_side_by_side (&choice->better, pair) &&
         !rd_board_find_pair (&choice->played.board, before->cells[pair.first], before->cells[pair.second],
                              &pair);
}

static double
test_missed_order (const Choice *choice, RdReason *reason)
{
  return find_pair (choice, is_order_missed, reason);
}

static void
find_space (const RdBoard *slid, RdVariant variant, RdEvidence *evidence)
{
  evidence->chance = rd_board_get_ending_chance (slid, variant, SPACE_TILES);
  for (guint cell = 0; cell < rd_board_get_n_cells (slid); cell++)
    evidence->is_marked[cell] = slid->cells[cell] == 0;
}

static double
test_space (const Choice *choice, RdReason *reason)
{
  find_space (&choice->played.board, choice->variant, &reason->played);
  find_space (&choice->better.board, choice->variant, &reason->better);
  return reason->played.chance >= 1.5 * reason->better.chance ? reason->played.chance - reason->better.chance
                                                              : 0;
}

static const struct
{
  const char *nick;
  TestFunc test;
} causes[RD_N_CAUSES] = {
  [RD_CAUSE_CORNER] = { "corner", test_corner },
  [RD_CAUSE_OPEN_ROW] = { "open-row", test_open_row },
  [RD_CAUSE_FORCED] = { "forced", test_forced },
  [RD_CAUSE_BURIED] = { "buried", test_buried },
  [RD_CAUSE_CHAIN] = { "chain", test_chain },
  [RD_CAUSE_MISSED_MERGE] = { "missed-merge", test_missed_merge },
  [RD_CAUSE_SPACE] = { "space", test_space },
  [RD_CAUSE_GAP] = { "gap", test_gap },
  [RD_CAUSE_MISSED_PAIR] = { "missed-pair", test_missed_pair },
  [RD_CAUSE_MISSED_CORNER] = { "missed-corner", test_missed_corner },
  [RD_CAUSE_MISSED_SETUP] = { "missed-setup", test_missed_setup },
  [RD_CAUSE_MISSED_ORDER] = { "missed-order", test_missed_order },
};

/* Where several tests hold, the first of these that is met tells most. A strength is a chance or an exponent.
 */
static const struct
{
  RdCause cause;
  double strength;
} precedence[] = {
  { RD_CAUSE_SPACE, 0.4 },
  { RD_CAUSE_CORNER, LARGE_EXPONENT },
  { RD_CAUSE_FORCED, 0.08 },
  { RD_CAUSE_CHAIN, 5 },
  { RD_CAUSE_MISSED_PAIR, 5 },
  { RD_CAUSE_SPACE, 0.08 },
  { RD_CAUSE_MISSED_SETUP, 5 },
  { RD_CAUSE_BURIED, 1 },
  { RD_CAUSE_OPEN_ROW, LARGE_EXPONENT },
  { RD_CAUSE_GAP, 0.2 },
  { RD_CAUSE_MISSED_MERGE, 3 },
  { RD_CAUSE_MISSED_ORDER, 5 },
  { RD_CAUSE_MISSED_PAIR, 3 },
  { RD_CAUSE_MISSED_SETUP, 4 },
  { RD_CAUSE_CHAIN, 3 },
  { RD_CAUSE_MISSED_MERGE, 1 },
  { RD_CAUSE_SPACE, 0.04 },
  { RD_CAUSE_MISSED_CORNER, LARGE_EXPONENT },
  { RD_CAUSE_MISSED_ORDER, 3 },
  { RD_CAUSE_MISSED_SETUP, MIN_SETUP_EXPONENT },
  { RD_CAUSE_MISSED_PAIR, 1 },
  { RD_CAUSE_CHAIN, 2 },
  { RD_CAUSE_MISSED_ORDER, 2 },
};

RdReason
rd_reason_find (const RdBoard *board, RdVariant variant, RdDirection played, RdDirection better)
{
  Choice choice = { board, variant };

  if (!rd_board_slide (board, variant, played, &choice.played) ||
      !rd_board_slide (board, variant, better, &choice.better))
    g_return_val_if_reached ((RdReason){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (precedence); i++)
    {
      RdReason reason = { precedence[i].cause };

      if (causes[reason.cause].test (&choice, &reason) >= precedence[i].strength)
        return reason;
    }

  return (RdReason){ RD_CAUSE_NONE };
}

gboolean
rd_cause_holds (RdCause cause,
                const RdBoard *board,
                RdVariant variant,
                RdDirection played,
                RdDirection better)
{
  Choice choice = { board, variant };

  g_return_val_if_fail (cause > RD_CAUSE_NONE && cause < RD_N_CAUSES, FALSE);

  return rd_board_slide (board, variant, played, &choice.played) &&
         rd_board_slide (board, variant, better, &choice.better) &&
         causes[cause].test (&choice, &(RdReason){ cause }) > 0;
}

const char *
rd_cause_get_nick (RdCause cause)
{
  g_return_val_if_fail (cause < RD_N_CAUSES, NULL);

  return causes[cause].nick;
}
