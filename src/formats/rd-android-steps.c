#include "formats/rd-android-steps.h"

#include <string.h>

/* A slide's own list of moved tiles leaves only a few histories open, so real files stay far below these. */
#define MAX_CANDIDATES 1024
#define MAX_GUESSES 4000000
#define NO_GUESS G_MAXUINT

typedef struct
{
  guint previous;
  guint step;
  RdPlacement tile;
} Guess;

/* One history that fits the steps so far. */
typedef struct
{
  RdBoard board;
  guint8 has_met_final_board;
  guint last_guess;
} Candidate;

/* Where the file lists the moved tiles, they must be there, and no other may move. */
static gboolean
slide (RdBoard *board, const RdAndroidStep *step, const RdPlacement *moved)
{
  gboolean is_listed[RD_MAX_CELLS] = { 0 };
  RdSlide result;

  if (!rd_board_slide (board, RD_VARIANT_CLASSIC, step->direction, &result))
    return FALSE;

  for (guint i = 0; i < step->n_moved; i++)
    {
      guint cell = rd_placement_to_tile (moved[i], board).cell;

      if (cell == RD_MAX_CELLS || board->cells[cell] != moved[i].exponent)
        return FALSE;
      is_listed[cell] = TRUE;
    }

  for (guint cell = 0; step->n_moved > 0 && cell < rd_board_get_n_cells (board); cell++)
    if (board->cells[cell] != 0 && result.destinations[cell] != cell && !is_listed[cell])
      return FALSE;

  *board = result.board;
  return TRUE;
}

static gboolean
place (RdBoard *board, RdPlacement tile)
{
  guint cell = rd_placement_to_tile (tile, board).cell;

  if (cell == RD_MAX_CELLS || board->cells[cell] != 0 || tile.exponent < 1 || tile.exponent > 2)
    return FALSE;

  board->cells[cell] = tile.exponent;
  return TRUE;
}

static void
keep (GArray *candidates, Candidate candidate, const RdBoard *final_board)
{
  candidate.has_met_final_board |= rd_board_equal (&candidate.board, final_board);
  g_array_append_val (candidates, candidate);
}

static void
guess_tiles (GArray *candidates,
             const Candidate *slid,
             guint step,
             GArray *guesses,
             const RdBoard *final_board)
{
  for (guint i = 0; i < 2 * rd_board_get_n_cells (&slid->board); i++)
    {
      RdPlacement tile = { i / 2 % slid->board.columns, i / 2 / slid->board.columns, 1 + i % 2 };
      Candidate guessed = { slid->board, slid->has_met_final_board, guesses->len };

      if (!place (&guessed.board, tile))
        continue;

      g_array_append_vals (guesses, &(Guess){ slid->last_guess, step, tile }, 1);
      keep (candidates, guessed, final_board);
    }
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;
  int order = memcmp (a->board.cells, b->board.cells, rd_board_get_n_cells (&a->board));

  return order != 0 ? order : b->has_met_final_board - a->has_met_final_board;
}

/* Histories that have come to the same board have the same future. */
static void
drop_repeats (GArray *candidates)
{
  Candidate *all = (Candidate *) candidates->data;
  guint n_kept = 0;

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++)
    if (n_kept == 0 || !rd_board_equal (&all[i].board, &all[n_kept - 1].board))
      all[n_kept++] = all[i];

  g_array_set_size (candidates, n_kept);
}

void
rd_android_steps_find_missing_tiles (RdAndroidSteps *self)
{
  const RdBoard *final_board = &self->final_board;
  Candidate start = { rd_board_empty (final_board->rows, final_board->columns), FALSE, NO_GUESS };
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (Guess));
  guint n_loaded = 0;
  guint n_moved = 0;

  keep (candidates, start, final_board);
  for (guint i = 0; i < self->steps->len; i++)
    {
      const RdAndroidStep *step = &g_array_index (self->steps, RdAndroidStep, i);
      const RdPlacement *moved =
          step->n_moved > 0 ? &g_array_index (self->moved, RdPlacement, n_moved) : NULL;
      g_autoptr (GArray) before = g_steal_pointer (&candidates);

      candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
      for (guint j = 0; j < before->len; j++)
        {
          Candidate candidate = g_array_index (before, Candidate, j);

          if (step->kind == RD_ANDROID_LOAD)
            candidate.board = g_array_index (self->loaded, RdBoard, n_loaded);
          if ((step->kind == RD_ANDROID_PLACE && !place (&candidate.board, step->tile)) ||
              (step->kind == RD_ANDROID_SLIDE && !slide (&candidate.board, step, moved)))
            continue;

          if (step->lacks_tile)
            guess_tiles (candidates, &candidate, i, guesses, final_board);
          else if (step->kind == RD_ANDROID_SLIDE)
            g_array_append_val (candidates, candidate);
          else
            keep (candidates, candidate, final_board);
        }

      n_loaded += step->kind == RD_ANDROID_LOAD;
      n_moved += step->n_moved;
      drop_repeats (candidates);
      if (candidates->len > MAX_CANDIDATES || guesses->len > MAX_GUESSES)
        return;
    }

  for (guint j = 0; j < candidates->len; j++)
    if (g_array_index (candidates, Candidate, j).has_met_final_board)
      {
        for (guint index = g_array_index (candidates, Candidate, j).last_guess; index != NO_GUESS;)
          {
            const Guess *guess = &g_array_index (guesses, Guess, index);

            g_array_index (self->steps, RdAndroidStep, guess->step).tile = guess->tile;
            index = guess->previous;
          }
        return;
      }
}
