#include "config.h"

#include "coach/rd-coach.h"

#include <glib/gi18n.h>

#include "coach/rd-outlook.h"
#include "coach/rd-search.h"
#include "coach/rd-solver.h"

/* In play, a move is given up once its odds are worse than the best one's by this factor. */
#define NETWORK_MARGIN 1.25f
#define GRID_MARGIN 1.2f
/* In play, how many times the average effort a move may take: when safe, and when all but lost. */
#define SAFE_URGENCY 0.5
#define DIRE_URGENCY 30
#define GRID_URGENCY 2

struct _RdCoach
{
  char *weights_path;
  RdSolver *solver;

  gsize is_loaded;
  RdNetwork *network;
  char *notice;
};

struct _RdThinker
{
  RdCoach *coach;
  RdRules rules;
  RdSearch *search;
  /* Only for 4x4. */
  RdNetworkRoot root;
  const char *notice;

  /* The budget's reading at which play has used all that its moves so far allow. */
  gint64 allowed;
};

RdCoach *
rd_coach_new (const char *weights_path)
{
  RdCoach *self = g_new0 (RdCoach, 1);

  self->weights_path = g_strdup (weights_path);
  self->solver = rd_solver_new ();
  return self;
}

void
rd_coach_free (RdCoach *self)
{
  g_clear_pointer (&self->network, rd_network_free);
  rd_solver_free (self->solver);
  g_free (self->weights_path);
  g_free (self->notice);
  g_free (self);
}

static void
load_network (RdCoach *self)
{
  if (g_once_init_enter (&self->is_loaded))
    {
      g_autoptr (GError) error = NULL;

      self->network = rd_network_load (self->weights_path, &error);
      if (self->network == NULL)
        /* Translators: %s is a sentence that says what is wrong with the file. */
        self->notice = g_strdup_printf (_ ("The coach is weaker without its data. %s"), error->message);
      g_once_init_leave (&self->is_loaded, 1);
    }
}

RdThinker *
rd_thinker_new (RdCoach *coach, RdRules rules, RdEffort effort, GCancellable *cancellable)
{
  RdThinker *self = g_new0 (RdThinker, 1);

  self->coach = coach;
  self->rules = rules;
  self->search = rd_search_new (rules.variant, effort, cancellable);

  if (rules.rows == 4 && rules.columns == 4)
    {
      load_network (coach);
      self->root = (RdNetworkRoot){ coach->network, rd_row_table_get (rules.variant) };
      self->notice = coach->notice;
    }

  self->allowed = rd_budget_read (&self->search->budget);
  return self;
}

void
rd_thinker_free (RdThinker *self)
{
  rd_search_free (self->search);
  g_free (self);
}

const char *
rd_thinker_get_notice (const RdThinker *self)
{
  return self->notice;
}

/* Decides how to think about @board, and lists its moves. Returns how many there are. */
static guint
begin (RdThinker *self, const RdBoard *board, RdMethod *method, RdChoices *choices)
{
  guint n_moves = 0;

  *choices = (RdChoices){ rd_search_probe_grid, board };
  *method = rd_board_get_n_cells (board) <= RD_MAX_SOLVED_CELLS ? RD_METHOD_EXACT : RD_METHOD_GENERAL;
  if (self->root.network != NULL && rd_bitboard_pack (board, &self->root.board))
    {
      *choices = (RdChoices){ rd_search_probe_network, &self->root };
      *method = RD_METHOD_NETWORK;
    }

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    n_moves += choices->open[direction] = rd_board_can_slide (board, direction);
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

RdAdvice
rd_thinker_advise (RdThinker *self, const RdBoard *board)
{
  RdSearch *search = self->search;
  RdVariant variant = self->rules.variant;
  RdAdvice advice = { .notice = self->notice };
  RdChoices choices;
  double outlook = 0;

  if (begin (self, board, &advice.method, &choices) == 0)
    return advice;

  if (advice.method != RD_METHOD_EXACT)
    {
      rd_search_forget (search);
      rd_budget_open (&search->budget, search->budget.effort.amount);
      rd_search_glance (search, &choices);
      rd_search_deepen (search, &choices, 0);
      outlook = advice.method == RD_METHOD_NETWORK
                    ? rd_outlook_for_network (self->root.network, board, self->root.board, variant)
                    : rd_outlook_for_grid (board, variant);
    }

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      double health = choices.healths[direction];
      RdSlide slide;

      if (!rd_board_slide (board, variant, direction, &slide))
        continue;

      /* A move keeps its own points even if the game is then lost. */
      advice.possible[direction] = TRUE;
      advice.values[direction] =
          advice.method == RD_METHOD_EXACT
              ? slide.points + rd_solver_get_value (self->coach->solver, &slide.board, variant,
                                                    search->budget.cancellable)
              : slide.points + health * MAX (outlook - slide.points, outlook / 2);

      if (!advice.has_move || advice.values[direction] > advice.values[advice.best])
        advice.best = direction;
      advice.has_move = TRUE;
    }

  advice.stake = MAX (advice.values[advice.best], rd_board_get_sum (board));
  return advice;
}

static gboolean
choose (RdThinker *self, const RdBoard *board, gboolean looks_ahead, RdDirection *direction)
{
  RdBudget *budget = &self->search->budget;
  RdChoices choices;
  RdMethod method;
  guint n_moves = begin (self, board, &method, &choices);

  if (n_moves > 1 && method == RD_METHOD_EXACT)
    {
      *direction = rd_thinker_advise (self, board).best;
      return TRUE;
    }

  if (n_moves > 1)
    {
      double risk = 1 - rd_search_glance (self->search, &choices);

      if (looks_ahead)
        {
          gboolean has_network = method == RD_METHOD_NETWORK;
          double urgency = has_network ? SAFE_URGENCY + risk * DIRE_URGENCY : GRID_URGENCY;
          gint64 saved = self->allowed - rd_budget_read (budget);

          rd_budget_open (budget, MIN (urgency * budget->effort.amount, saved));
          rd_search_deepen (self->search, &choices, has_network ? NETWORK_MARGIN : GRID_MARGIN);
        }
    }

  *direction = find_healthiest (&choices);
  return n_moves > 0;
}

gboolean
rd_thinker_choose (RdThinker *self, const RdBoard *board, RdDirection *direction)
{
  self->allowed += self->search->budget.effort.amount;
  return choose (self, board, TRUE, direction);
}

gboolean
rd_thinker_choose_at_a_glance (RdThinker *self, const RdBoard *board, RdDirection *direction)
{
  return choose (self, board, FALSE, direction);
}
