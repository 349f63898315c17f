#include "config.h"

#include "coach/exact/rd-table-cache.h"

#include <float.h>
#include <glib/gi18n.h>

#include "coach/exact/rd-estimate.h"
#include "coach/exact/rd-solution.h"
#include "core/rd-error.h"

#define LIMIT_VARIABLE "REDOUBLE_TABLES_LIMIT_MB"
#define MEGABYTE 1000000
/* No whole game on a larger board can be solved, whatever the limit. */
#define MAX_WHOLE_GAME_CELLS 10
/* With a smaller target, a board is still in its opening. */
#define MIN_CHOSEN_TARGET_EXPONENT 5

struct _RdTableCache
{
  char *folder;
  guint64 limit;

  GMutex mutex;
  /* None is ever removed, so each can be used without the mutex. */
  GPtrArray *solutions;
};

/* Returns NULL if the endgame's positions do not fit in a key. @board may be NULL, for the start. */
static RdSolution *
get_solution (RdTableCache *self, const RdEndgame *endgame, const RdBoard *board, guint *reflection)
{
  RdBoard empty = rd_board_empty (endgame->rules.rows, endgame->rules.columns);
  guint cell_bits = rd_layout_count_cell_bits (endgame, board != NULL ? board : &empty);
  RdEndgame normal = rd_endgame_normalize (endgame, reflection);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);
  RdSolution *solution;
  RdLayout *layout;

  for (guint i = 0; i < self->solutions->len; i++)
    {
      const RdLayout *known = rd_solution_get_layout (self->solutions->pdata[i]);

      if (known->cell_bits == cell_bits && rd_endgame_equal (&known->endgame, &normal))
        return self->solutions->pdata[i];
    }

  layout = rd_layout_new (&normal, cell_bits);
  if (layout == NULL)
    return NULL;

  solution = rd_solution_new (layout, self->folder);
  g_ptr_array_add (self->solutions, solution);
  return solution;
}

static gboolean
is_kept (RdTableCache *self,
         RdSolution *solution,
         const RdEndgame *endgame,
         const RdBoard *board,
         GCancellable *cancellable)
{
  const RdLayout *layout = rd_solution_get_layout (solution);
  RdBoard first_tile = rd_layout_unpack (layout, 1);
  RdExactMoves moves;
  double value;

  rd_solution_check_kept_tables (solution);
  if (!rd_solution_has_kept_table (solution))
    return FALSE;
  if (board != NULL)
    return rd_table_cache_get_moves (self, endgame, board, &moves, cancellable);

  /* The table may be one that was made for a late position alone. */
  return layout->n_free < 2 || rd_solution_get_values (solution, &first_tile, 1, &value, cancellable);
}

static gboolean
run_job (RdTableCache *self, RdTableJob job, RdTableDraft *draft, GError **error)
{
  g_autoptr (GPtrArray) infos = rd_table_cache_list (self);

  for (guint i = 0; i < infos->len && job.board != NULL; i++)
    {
      const RdTableInfo *info = infos->pdata[i];

      if (!info->is_supplement && info->cell_bits == job.layout->cell_bits &&
          rd_endgame_equal (&info->endgame, &job.layout->endgame) &&
          (job.base == NULL || info->size > job.base->size))
        job.base = info;
    }

  return rd_table_job_run (&job, draft, error);
}

static gboolean
has_allowed_move (const RdEndgame *endgame, const RdBoard *board)
{
  RdSlide slide;

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (rd_endgame_slide (endgame, board, direction, &slide) >= RD_ENDGAME_MOVE_ALLOWED)
      return TRUE;
  return FALSE;
}

RdTableCache *
rd_table_cache_new (const char *folder, guint64 limit)
{
  RdTableCache *self;

  g_return_val_if_fail (folder != NULL, NULL);

  self = g_new0 (RdTableCache, 1);
  self->folder = g_strdup (folder);
  self->limit = limit;
  g_mutex_init (&self->mutex);
  self->solutions = g_ptr_array_new_with_free_func ((GDestroyNotify) rd_solution_free);
  return self;
}

RdTableCache *
rd_table_cache_new_default (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "redouble", NULL);
  const char *text = g_getenv (LIMIT_VARIABLE);
  guint64 megabytes = RD_DEFAULT_TABLES_LIMIT / MEGABYTE;

  if (text != NULL && *text != '\0' &&
      !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &megabytes, NULL))
    {
      megabytes = RD_DEFAULT_TABLES_LIMIT / MEGABYTE;
      g_message ("%s is ignored, as it is not a whole number of megabytes", LIMIT_VARIABLE);
    }

  return rd_table_cache_new (folder, megabytes * MEGABYTE);
}

void
rd_table_cache_free (RdTableCache *self)
{
  g_ptr_array_unref (self->solutions);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
  g_free (self);
}

gboolean
rd_table_cache_make (RdTableCache *self,
                     const RdEndgame *endgame,
                     const RdBoard *board,
                     RdProgressFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (RdTableDraft) draft = NULL;
  RdTableJob job = { .limit = self->limit, progress, progress_data, cancellable };
  RdSolution *solution;
  RdBoard reflected;
  guint reflection;

  g_return_val_if_fail (endgame->target_exponent == 0 || endgame->target_exponent >= RD_MIN_TARGET_EXPONENT,
                        FALSE);

  solution = get_solution (self, endgame, board, &reflection);
  if (solution == NULL)
    return rd_estimate_refuse (endgame, self->limit, error);
  if (is_kept (self, solution, endgame, board, cancellable))
    return TRUE;

  job.layout = rd_solution_get_layout (solution);
  if (board != NULL)
    {
      reflected = rd_board_reflect (board, reflection);
      job.board = &reflected;
    }
  if (!rd_table_job_check (&job, error))
    return FALSE;

  /* Whoever had the turn before may have made this very table. */
  draft = rd_table_draft_new (self->folder, cancellable, error);
  if (draft != NULL &&
      (is_kept (self, solution, endgame, board, cancellable) || run_job (self, job, draft, error)))
    return TRUE;

  if (error != NULL && g_error_matches (*error, RD_ERROR, RD_ERROR_STORAGE))
    /* Translators: the cause follows. */
    g_prefix_error_literal (error, _ ("The table cannot be kept: "));
  return FALSE;
}

gboolean
rd_table_cache_has (RdTableCache *self, const RdEndgame *endgame)
{
  RdSolution *solution;
  guint reflection;

  if (rd_endgame_is_solved_on_demand (endgame))
    return TRUE;
  if (endgame->target_exponent == 0 && rd_endgame_count_free_cells (endgame) > MAX_WHOLE_GAME_CELLS)
    return FALSE;

  solution = get_solution (self, endgame, NULL, &reflection);
  return solution != NULL && rd_solution_has_kept_table (solution);
}

gboolean
rd_table_cache_get_moves (RdTableCache *self,
                          const RdEndgame *endgame,
                          const RdBoard *board,
                          RdExactMoves *moves,
                          GCancellable *cancellable)
{
  RdDirection directions[RD_N_DIRECTIONS];
  RdBoard slid[RD_N_DIRECTIONS];
  double values[RD_N_DIRECTIONS];
  guint n_slid = 0;
  guint reflection;
  RdSolution *solution = get_solution (self, endgame, board, &reflection);

  *moves = (RdExactMoves){ 0 };
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      RdSlide slide;
      RdEndgameMove move = rd_endgame_slide (endgame, board, direction, &slide);

      moves->allowed[direction] = move >= RD_ENDGAME_MOVE_ALLOWED;
      if (move == RD_ENDGAME_MOVE_WINS)
        {
          /* It is chosen now, so that no move that is sure to win later is taken for its equal. */
          moves->values[direction] = 1;
          moves->best = moves->has_move ? moves->best : direction;
          moves->has_move = TRUE;
        }
      else if (move == RD_ENDGAME_MOVE_ALLOWED)
        {
          moves->values[direction] = endgame->target_exponent == 0 ? (double) slide.points : 0;
          directions[n_slid] = direction;
          slid[n_slid++] = rd_board_reflect (&slide.board, reflection);
        }
    }

  if (n_slid > 0 &&
      (solution == NULL || !rd_solution_get_values (solution, slid, n_slid, values, cancellable)))
    return FALSE;

  for (guint i = 0; i < n_slid; i++)
    moves->values[directions[i]] += values[i];

  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (moves->allowed[direction] &&
        (!moves->has_move || moves->values[direction] > moves->values[moves->best]))
      {
        moves->best = direction;
        moves->has_move = TRUE;
      }

  /* Moves that tie but merge different tiles were rounded differently in the table. */
  if (endgame->target_exponent == 0 && !rd_endgame_is_solved_on_demand (endgame))
    for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
      if (moves->allowed[direction] &&
          moves->values[direction] >= moves->values[moves->best] * (1 - 2 * FLT_EPSILON))
        moves->values[direction] = moves->values[moves->best];

  return TRUE;
}

gboolean
rd_table_cache_get_slid_value (RdTableCache *self,
                               const RdEndgame *endgame,
                               const RdBoard *slid,
                               double *value)
{
  guint reflection;
  RdSolution *solution = get_solution (self, endgame, slid, &reflection);
  RdBoard reflected = rd_board_reflect (slid, reflection);

  return solution != NULL && rd_solution_get_values (solution, &reflected, 1, value, NULL);
}

gboolean
rd_table_cache_get_expected_score (RdTableCache *self, RdRules rules, double *score)
{
  RdEndgame game = rd_endgame_whole_game (rules);
  double four_chance = rd_variant_get_four_percent (rules.variant) / 100.0;
  guint n_cells = rd_endgame_count_free_cells (&game);

  /* An opening is a board with one tile, on which another appears. */
  *score = 0;
  for (guint exponent = 1; exponent <= (four_chance > 0 ? 2 : 1); exponent++)
    for (guint cell = 0; cell < n_cells; cell++)
      {
        RdBoard board = rd_board_empty (rules.rows, rules.columns);
        double value;

        board.cells[cell] = exponent;
        if (!rd_table_cache_get_slid_value (self, &game, &board, &value))
          return FALSE;
        *score += (exponent == 2 ? four_chance : 1 - four_chance) * value / n_cells;
      }

  return TRUE;
}

gboolean
rd_table_cache_find_kept_endgame (RdTableCache *self,
                                  const RdBoard *board,
                                  RdVariant variant,
                                  RdEndgame *endgame)
{
  g_autoptr (GPtrArray) infos = rd_table_cache_list (self);
  guint best_target = 0;

  for (guint i = 0; i < infos->len; i++)
    {
      const RdEndgame *kept = &((RdTableInfo *) infos->pdata[i])->endgame;
      RdEndgame fitting;
      RdEndgame normal;
      RdExactMoves moves;
      guint reflection;

      if (kept->target_exponent <= best_target ||
          !rd_endgame_from_board (board, variant, kept->target_exponent, &fitting))
        continue;

      normal = rd_endgame_normalize (&fitting, &reflection);
      if (rd_endgame_equal (&normal, kept) && rd_table_cache_get_moves (self, &fitting, board, &moves, NULL))
        {
          *endgame = fitting;
          best_target = fitting.target_exponent;
        }
    }

  return best_target > 0;
}

gboolean
rd_table_cache_choose_endgame (RdTableCache *self,
                               const RdBoard *board,
                               RdVariant variant,
                               RdEndgame *endgame,
                               GError **error)
{
  if (rd_table_cache_find_kept_endgame (self, board, variant, endgame) && has_allowed_move (endgame, board))
    return TRUE;

  /* A tile is all but out of reach once its exponent is above the number of free cells. */
  for (guint target = rd_board_get_top_exponent (board); target >= MIN_CHOSEN_TARGET_EXPONENT; target--)
    if (rd_endgame_from_board (board, variant, target, endgame) &&
        target <= rd_endgame_count_free_cells (endgame) && rd_estimate_table_size (endgame) <= self->limit &&
        has_allowed_move (endgame, board))
      return TRUE;

  return rd_fail (error, RD_ERROR_INVALID,
                  _ ("This position is no endgame: that takes large tiles which can stay where they are, and "
                     "about ten other cells at most"));
}

GPtrArray *
rd_table_cache_list (RdTableCache *self)
{
  return rd_table_files_list (self->folder);
}

guint64
rd_table_cache_get_size (RdTableCache *self)
{
  return rd_table_files_get_size (self->folder);
}

guint64
rd_table_cache_get_limit (RdTableCache *self)
{
  return self->limit;
}

gboolean
rd_table_cache_clear (RdTableCache *self, GError **error)
{
  g_autoptr (GPtrArray) solutions = g_ptr_array_new ();
  gboolean is_cleared = rd_table_files_clear (self->folder, error);

  /* The disk gets its space back only once the files are no longer mapped. */
  g_mutex_lock (&self->mutex);
  g_ptr_array_extend (solutions, self->solutions, NULL, NULL);
  g_mutex_unlock (&self->mutex);
  for (guint i = 0; i < solutions->len; i++)
    rd_solution_forget (solutions->pdata[i]);

  return is_cleared;
}
