#include "coach/rd-searcher.h"

#include <string.h>

#include "coach/rd-features-3x3.h"
#include "coach/rd-features.h"
#include "coach/rd-outlook.h"
#include "coach/rd-search.h"

/* In play, a move is given up once its odds are worse than the best one's by this factor. */
#define BITBOARD_MARGIN 1.25f
#define GRID_MARGIN 1.2f
/* In play, how many times the average effort a move may take: when safe, and when all but lost. */
#define SAFE_URGENCY 0.5
#define DIRE_URGENCY 30
#define GRID_URGENCY 2
/* The judge joins in on boards whose tiles add up to less, which leaves a search room to grow them. */
#define JUDGED_SUM (RD_JUDGE_MAX_SUM - 512)
/* It does so below this share of the usual health. On tidier boards it would only cost the long view. */
#define UNTIDY_HEALTH 0.85

struct _RdSearcher
{
  RdCoach *coach;
  RdRules rules;
  RdSearch *search;
  /* Only for the sizes that it knows. */
  const RdNetwork *network;
  const RdJudge *judge;
  const char *notice;
  gboolean is_packed;
  RdEndgame whole_game;
  gboolean has_table;

  /* The budget's reading at which play has used all that its moves so far allow. */
  gint64 allowed;
};

static void
load_network (RdSearcher *self)
{
  RdRules rules = self->rules;
  RdShape shape = RD_SHAPE_4X4;

  self->is_packed = rd_shape_from_rules (rules, &shape);
  if (self->is_packed || (rules.rows == 3 && rules.columns == 3))
    self->network = rd_coach_get_network (self->coach, shape, &self->notice);
}

RdSearcher *
rd_searcher_new (RdCoach *coach, RdRules rules, RdEffort effort, GCancellable *cancellable)
{
  RdSearcher *self = g_new0 (RdSearcher, 1);

  self->coach = coach;
  self->rules = rules;
  self->search = rd_search_new (rules.variant, effort, cancellable);
  self->whole_game = rd_endgame_whole_game (rules);
  self->has_table = rd_table_cache_has (rd_coach_get_tables (coach), &self->whole_game);

  /* With a table the network is seldom needed, and loading it would be most of a hint's time. */
  if (!self->has_table)
    load_network (self);

  if (self->network != NULL && rules.rows == 4 && rules.columns == 4)
    self->judge = rd_coach_get_judge (coach, &self->notice);

  /* Built now, or it would use up the first search's time. */
  if (self->network != NULL && self->is_packed)
    rd_row_table_get (rules.variant);

  self->allowed = rd_budget_read (&self->search->budget);
  return self;
}

void
rd_searcher_free (RdSearcher *self)
{
  rd_search_free (self->search);
  g_free (self);
}

const char *
rd_searcher_get_notice (const RdSearcher *self)
{
  return self->notice;
}

gint64
rd_searcher_get_n_boards (const RdSearcher *self)
{
  return self->search->budget.n_boards;
}

/* Whether the network finds a 4x4 board far worse than its own at that stage, and the judge knows such
 * boards. */
static gboolean
is_untidy (const RdSearcher *self, const RdChoices *choices)
{
  guint64 sum = rd_board_get_sum (choices->board);
  RdBitboard slid[RD_N_DIRECTIONS];
  double least;

  if (sum >= JUDGED_SUM)
    return FALSE;

  least = UNTIDY_HEALTH * rd_network_get_usual_health (self->network, rd_leg_from_sum (sum));
  rd_bitboard_slide (choices->packed, rd_row_table_get (self->rules.variant), slid);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (choices->open[direction] && rd_network_judge (self->network, slid[direction], sum) >= least)
      return FALSE;
  return TRUE;
}

/* Decides how to think about @board, and lists its moves. Returns how many there are. */
static guint
begin (RdSearcher *self, const RdBoard *board, RdMethod *method, RdChoices *choices)
{
  guint n_moves = 0;

  if (self->has_table && self->network == NULL)
    load_network (self);

  *choices = (RdChoices){ rd_search_probe_grid, board };
  if (self->network != NULL && self->is_packed &&
      rd_shape_pack (rd_network_get_shape (self->network), board, &choices->packed))
    choices->probe = rd_search_probe_bitboard;
  if (choices->packed != 0 || (!self->is_packed && rd_board_get_top_exponent (board) <= RD_3X3_TOP_EXPONENT))
    choices->network = self->network;

  if (rd_board_get_n_cells (board) <= RD_MAX_ON_DEMAND_CELLS)
    *method = RD_METHOD_EXACT;
  else
    *method = choices->network != NULL ? RD_METHOD_NETWORK : RD_METHOD_GENERAL;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    n_moves += choices->open[direction] = rd_board_can_slide (board, direction);

  if (self->judge != NULL && is_untidy (self, choices))
    choices->judge = self->judge;
  return n_moves;
}

static RdDirection
find_healthiest (const RdChoices *choices)
{
  guint best = 0;

  for (guint direction = 1; direction < RD_N_DIRECTIONS; direction++)
    if (choices->open[direction] &&
        (!choices->open[best] || choices->healths[direction] > choices->healths[best]))
      best = direction;
  return best;
}

/* The outlook is fitted to the network's own healths, which a search with the judge does not find. */
static double
find_network_health (RdSearcher *self, const RdChoices *choices, double best_health)
{
  RdChoices alone = *choices;

  if (choices->judge == NULL)
    return best_health;

  alone.judge = NULL;
  rd_search_forget (self->search);
  rd_budget_open (&self->search->budget, G_MAXINT64);
  return rd_search_probe (self->search, &alone, 1);
}

static gboolean
advise_exactly (RdSearcher *self, const RdBoard *board, RdAdvice *advice)
{
  RdExactMoves moves;

  if (!self->has_table || !rd_table_cache_get_moves (rd_coach_get_tables (self->coach), &self->whole_game,
                                                     board, &moves, self->search->budget.cancellable))
    return FALSE;

  *advice = (RdAdvice){ .method = RD_METHOD_EXACT, .has_move = moves.has_move, .best = moves.best };
  memcpy (advice->possible, moves.allowed, sizeof advice->possible);
  memcpy (advice->values, moves.values, sizeof advice->values);
  advice->stake = moves.has_move ? MAX (advice->values[advice->best], rd_board_get_sum (board)) : 0;
  return TRUE;
}

RdAdvice
rd_searcher_advise (RdSearcher *self, const RdBoard *board)
{
  RdSearch *search = self->search;
  RdVariant variant = self->rules.variant;
  RdAdvice advice = { 0 };
  RdChoices choices;
  guint n_moves;
  double best_health;
  double outlook;

  if (advise_exactly (self, board, &advice))
    return advice;

  n_moves = begin (self, board, &advice.method, &choices);
  advice.notice = self->notice;
  if (n_moves == 0)
    return advice;

  rd_search_forget (search);
  /* However little the effort, a move that loses at once must be seen to. */
  rd_budget_open (&search->budget, G_MAXINT64);
  rd_search_probe (search, &choices, 1);
  rd_budget_open (&search->budget, search->budget.effort.amount);
  rd_search_deepen (search, &choices, 0);
  best_health = choices.healths[find_healthiest (&choices)];
  memcpy (advice.healths, choices.healths, sizeof advice.healths);
  outlook = find_network_health (self, &choices, best_health) *
            rd_outlook_find (choices.network, board, choices.packed, variant);

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      double share = best_health > 0 ? choices.healths[direction] / best_health : 0;
      RdSlide slide;

      if (!rd_board_slide (board, variant, direction, &slide))
        continue;

      /* A merge only brings forward points that the outlook counts, but they are kept if the game is lost. */
      advice.possible[direction] = TRUE;
      advice.values[direction] = slide.points + share * MAX (outlook - slide.points, outlook / 2);

      if (!advice.has_move || advice.values[direction] > advice.values[advice.best])
        advice.best = direction;
      advice.has_move = TRUE;
    }

  advice.stake = MAX (advice.values[advice.best], rd_board_get_sum (board));
  return advice;
}

double
rd_searcher_estimate_health (RdSearcher *self, const RdBoard *board)
{
  RdChoices choices;
  RdMethod method;

  begin (self, board, &method, &choices);
  rd_search_forget (self->search);
  return rd_search_probe (self->search, &choices, 0);
}

static gboolean
choose (RdSearcher *self, const RdBoard *board, gboolean looks_ahead, RdDirection *direction)
{
  RdBudget *budget = &self->search->budget;
  RdChoices choices;
  RdMethod method;
  RdAdvice advice;
  guint n_moves = begin (self, board, &method, &choices);

  /* Play that does not look ahead is the same whether or not a table has been made. */
  if (n_moves > 1 && (looks_ahead || method == RD_METHOD_EXACT) && advise_exactly (self, board, &advice))
    {
      *direction = advice.best;
      return TRUE;
    }

  if (n_moves > 1)
    {
      double risk = 1 - rd_search_probe (self->search, &choices, 0);

      if (looks_ahead)
        {
          gboolean is_packed = choices.packed != 0;
          double urgency = is_packed ? SAFE_URGENCY + risk * DIRE_URGENCY : GRID_URGENCY;
          gint64 saved = self->allowed - rd_budget_read (budget);

          rd_budget_open (budget, MIN (urgency * budget->effort.amount, saved));
          rd_search_deepen (self->search, &choices, is_packed ? BITBOARD_MARGIN : GRID_MARGIN);
        }
    }

  *direction = find_healthiest (&choices);
  return n_moves > 0;
}

gboolean
rd_searcher_choose (RdSearcher *self, const RdBoard *board, RdDirection *direction)
{
  self->allowed += self->search->budget.effort.amount;
  return choose (self, board, TRUE, direction);
}

gboolean
rd_searcher_choose_without_search (RdSearcher *self, const RdBoard *board, RdDirection *direction)
{
  return choose (self, board, FALSE, direction);
}
