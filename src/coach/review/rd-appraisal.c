#include "coach/review/rd-appraisal.h"

#include <math.h>

#include "coach/rd-features.h"
#include "coach/rd-outlook.h"
#include "coach/review/rd-board-facts.h"

/* What a move may give up on 4x4, in the logarithm of the odds of lasting, and count as random: this times
 * the fourth root of the sum of the tiles. */
#define RANDOM_LOG_ODDS_LOSS 0.068
#define OPENING_SUM 50
/* A board with these odds of lasting is as easy as any. */
#define EASY_LOG_ODDS 8
/* The search must object too, if only by this share of the judge's objection, or it is a matter of style. */
#define SEARCH_SHARE 0.125
/* Both are shares of the stake. A deeper search often turns round a difference as small as the first. */
#define SEARCH_NOISE 0.005
#define SMALL_LOSS 0.02

static gboolean
is_judged (const RdAnalyst *self, const RdBoard *board)
{
  return self->judge != NULL && rd_board_get_sum (board) < RD_JUDGE_MAX_SUM;
}

/* Only for a board that is judged. */
static RdBitboard
pack (const RdBoard *board)
{
  RdBitboard packed = 0;

  rd_bitboard_pack (board, &packed);
  return packed;
}

/* The worth of each tile that can appear, all by one measure: exact points, or else health. */
typedef struct
{
  guint n_deals;
  RdDeal deals[RD_MAX_DEALS];
  double worths[RD_MAX_DEALS];
  double mean;
  double most;
} Prospects;

static void
weigh_tiles (RdAnalyst *self, const RdAnalysis *analysis, const RdBoard *slid, Prospects *prospects)
{
  gboolean uses_judge = is_judged (self, slid);

  prospects->n_deals = rd_board_list_deals (slid, self->variant, prospects->deals);
  prospects->mean = prospects->most = 0;
  for (guint i = 0; i < prospects->n_deals; i++)
    {
      RdBoard board = rd_board_with_tile (slid, prospects->deals[i].tile);
      RdAdvice advice;

      if (analysis->advice.method == RD_METHOD_EXACT)
        {
          advice = rd_searcher_advise (self->glance, &board);
          prospects->worths[i] = advice.values[advice.best];
        }
      else
        prospects->worths[i] = uses_judge ? rd_judge_get_health (self->judge, pack (&board), self->variant)
                                          : rd_searcher_estimate_health (self->glance, &board);

      prospects->mean += prospects->deals[i].chance * prospects->worths[i];
      prospects->most = MAX (prospects->most, prospects->worths[i]);
    }
}

/* Odds, unlike chances, tell moves apart as well on a safe board as on a crowded one. But the crowded one is
 * harder to play and to judge, so a loss there says less of the player. */
static double
find_log_odds_loss (RdAnalyst *self, const RdAnalysis *analysis, RdDirection played)
{
  const RdAdvice *advice = &analysis->advice;
  double best = rd_unsquash (advice->healths[advice->best]);
  double loss = MAX (best - rd_unsquash (advice->healths[played]), 0);

  if (loss > 0 && is_judged (self, &analysis->board))
    {
      RdVariant variant = self->variant;
      RdBitboard slid[RD_N_DIRECTIONS];

      rd_bitboard_slide (pack (&analysis->board), rd_row_table_get (variant), slid);
      best = rd_judge_weigh_slide (self->judge, slid[advice->best], variant);
      loss = fmin (fmax (best - rd_judge_weigh_slide (self->judge, slid[played], variant), 0),
                   loss / SEARCH_SHARE);
    }

  return loss * exp (MIN (best - EASY_LOG_ODDS, 0) / 4);
}

/* Small losses count in full and large ones by their root, or a game's last moves would drown all the rest.
 */
static double
soften_loss (const RdAdvice *advice, RdDirection direction)
{
  double noise = advice->method == RD_METHOD_NETWORK ? SEARCH_NOISE : 0;

  return sqrt (MAX (rd_advice_get_lost_share (advice, direction) - noise, 0) + SMALL_LOSS) -
         sqrt (SMALL_LOSS);
}

static void
find_shortfall (RdAnalyst *self, const RdAnalysis *analysis, RdDirection played, RdAppraisal *appraisal)
{
  const RdAdvice *advice = &analysis->advice;
  guint n_possible = 0;
  double total = 0;
  double risks = 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->possible[direction])
      {
        n_possible++;
        risks += analysis->risks[direction];
        total += soften_loss (advice, direction);
      }

  /* Where no move has any risk, what the rules of thumb prefer is guesswork. */
  if (n_possible == 1 || (advice->method == RD_METHOD_GENERAL && risks == 0))
    return;

  if (self->judge != NULL && advice->method == RD_METHOD_NETWORK)
    {
      appraisal->shortfall = find_log_odds_loss (self, analysis, played);
      appraisal->random_shortfall =
          RANDOM_LOG_ODDS_LOSS *
          pow (OPENING_SUM + MIN (rd_board_get_sum (&analysis->board), RD_JUDGE_MAX_SUM), 0.25);
    }
  else
    {
      appraisal->shortfall = soften_loss (advice, played);
      appraisal->random_shortfall = total / n_possible;
    }
}

/* The points still to come, or NAN. On 4x4 they are the steady player's, as the coach's are no person's. */
static double
forecast (RdAnalyst *self, const RdBoard *board, const RdAdvice *advice)
{
  RdSlide slide;
  double points;

  if (!advice->has_move)
    return 0;
  if (advice->method == RD_METHOD_GENERAL)
    return NAN;

  rd_board_slide (board, self->variant, advice->best, &slide);
  points = rd_steady_player_forecast (self->player, &slide.board);
  return isnan (points) ? advice->values[advice->best] : slide.points + points;
}

RdAppraisal
rd_analyst_appraise (RdAnalyst *self, const RdAnalysis *analysis, RdDirection played, RdTile tile)
{
  const RdAdvice *advice = &analysis->advice;
  double stake = fmax (forecast (self, &analysis->board, advice), rd_board_get_sum (&analysis->board));
  RdAppraisal appraisal = { .loss = stake * rd_advice_get_lost_share (advice, played) };
  Prospects prospects;
  RdAdvice next;
  RdSlide slide;
  RdBoard after;
  double worth;

  rd_board_slide (&analysis->board, self->variant, played, &slide);
  after = rd_board_with_tile (&slide.board, tile);
  next = rd_searcher_advise (self->glance, &after);
  appraisal.outlook = forecast (self, &after, &next);

  /* An imported game can hold a tile that its variant never deals, which then counts as no luck at all. */
  weigh_tiles (self, analysis, &slide.board, &prospects);
  worth = prospects.mean;
  for (guint i = 0; i < prospects.n_deals; i++)
    if (prospects.deals[i].tile.cell == tile.cell && prospects.deals[i].tile.exponent == tile.exponent)
      worth = prospects.worths[i];
  for (guint i = 0; i < prospects.n_deals; i++)
    appraisal.tile_odds += prospects.worths[i] <= worth ? prospects.deals[i].chance : 0;

  /* Nothing that scales the luck depends on the tile that came, so it averages zero. */
  appraisal.luck = worth - prospects.mean;
  if (advice->method != RD_METHOD_EXACT && prospects.most > 0)
    appraisal.luck *= stake / prospects.most;
  appraisal.tile_cost = -appraisal.luck / stake;

  find_shortfall (self, analysis, played, &appraisal);
  return appraisal;
}
