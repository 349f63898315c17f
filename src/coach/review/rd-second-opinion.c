#include "coach/review/rd-second-opinion.h"

#include "coach/rd-outlook.h"
#include "coach/rd-steady-table.h"
#include "coach/review/rd-risk.h"

/* One player for each corner, and one that takes any. */
#define N_CORNERS 4
#define N_PLAYERS (N_CORNERS + 1)
#define N_TRIALS 600

/* They often lose after either move, so what counts is how many more moves they make, on average. */
#define LONGER 3
/* Unless they last this much longer, a player that loses this much less often after the played move can
 * overrule them, and so can a judge that sees less than this in the logarithm of the odds. */
#define FAR_LONGER 20
#define SAFER 0.03
#define JUDGED_WORSE 0.15

typedef struct
{
  double length;
  double risk;
} Fate;

static Fate
play_out (guint player, RdBitboard slid, RdVariant variant)
{
  const RdSteadyTable *table = rd_steady_table_get_by_rules (player < N_CORNERS);
  guint span = rd_risk_get_span (RD_RULES_DEFAULT);
  RdDice dice = { rd_hash_word (player, slid) };
  Fate fate = { 0 };

  /* A table knows one corner, so the board is turned to it. */
  slid = player & 1 ? rd_bitboard_mirror (slid) : slid;
  slid = player & 2 ? rd_bitboard_flip (slid) : slid;

  for (guint trial = 0; trial < N_TRIALS; trial++)
    {
      guint length = rd_steady_table_play_out (table, slid, variant, span, &dice);

      fate.length += (double) length / N_TRIALS;
      fate.risk += (double) (length < span) / N_TRIALS;
    }

  return fate;
}

gboolean
rd_second_opinion_agrees (const RdJudge *judge,
                          const RdBoard *board,
                          RdVariant variant,
                          RdDirection played,
                          RdDirection better)
{
  RdBitboard packed;
  RdBitboard slid[RD_N_DIRECTIONS];
  gboolean is_disputed;
  double gain = 0;

  if (board->rows != 4 || board->columns != 4 || !rd_bitboard_pack (board, &packed))
    return TRUE;

  rd_bitboard_slide (packed, rd_row_table_get (variant), slid);
  is_disputed = judge != NULL && rd_board_get_sum (board) < RD_JUDGE_MAX_SUM &&
                rd_judge_weigh_slide (judge, slid[better], variant) -
                        rd_judge_weigh_slide (judge, slid[played], variant) <
                    JUDGED_WORSE;

  for (guint player = 0; player < N_PLAYERS; player++)
    {
      Fate after_played = play_out (player, slid[played], variant);
      Fate after_better = play_out (player, slid[better], variant);

      gain += (after_better.length - after_played.length) / N_PLAYERS;
      is_disputed |= after_better.risk - after_played.risk > SAFER;
    }

  return gain >= (is_disputed ? FAR_LONGER : LONGER);
}
