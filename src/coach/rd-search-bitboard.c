#include <math.h>

#include "coach/rd-search.h"

/* Below the root, a move whose odds look worse than the best one's by this factor is not searched. */
#define MARGIN 1.15f

typedef struct
{
  RdSearch *search;
  const RdNetwork *network;
  const RdJudge *judge;
  const RdRowTable *rows;
  RdShape shape;
} Walk;

static float search_slid (const Walk *walk, RdBitboard slid, guint sum, int depth);

/* Healths that the judge had a part in are kept apart from the others. */
static inline guint64
get_key (const Walk *walk, RdBitboard slid)
{
  return walk->judge != NULL ? ~slid : slid;
}

/* The best that is known of a board without searching it. */
static inline float
estimate (const Walk *walk, RdBitboard slid, guint sum)
{
  float health;

  rd_budget_count (&walk->search->budget);
  if (rd_search_recall (walk->search, get_key (walk, slid), 0, &health))
    return health;

  /* The network knows what pays in the long run, and the judge what an untidy board can bear. */
  health = rd_network_judge (walk->network, slid, sum);
  if (walk->judge != NULL)
    health = 1 / (1 + sqrtf ((1 / health - 1) * expf (-rd_judge_get_log_odds (walk->judge, slid, sum))));
  return rd_search_remember (walk->search, get_key (walk, slid), 0, health);
}

static float
search_position (const Walk *walk, RdBitboard board, guint sum, int depth)
{
  RdBitboard slid[RD_N_DIRECTIONS];
  float estimates[RD_N_DIRECTIONS];
  guint first = 0;
  float best;

  rd_shape_slide (walk->shape, board, walk->rows, slid);
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    __builtin_prefetch (rd_search_get_memo (walk->search, get_key (walk, slid[direction])));
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      estimates[direction] = slid[direction] != board ? estimate (walk, slid[direction], sum) : 0;
      first = estimates[direction] > estimates[first] ? direction : first;
    }

  if (depth <= 0 || estimates[first] == 0)
    return estimates[first];

  best = search_slid (walk, slid[first], sum, depth);
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (direction != first && estimates[direction] > 0 &&
        !rd_health_is_behind (estimates[direction], best, MARGIN))
      {
        float health = search_slid (walk, slid[direction], sum, depth);

        best = MAX (best, health);
      }

  return best;
}

static float
search_slid (const Walk *walk, RdBitboard slid, guint sum, int depth)
{
  RdSearch *search = walk->search;
  guint64 empty = rd_shape_get_empty (walk->shape, slid);
  guint n_empty = rd_bitboard_count (empty);
  float total = 0;
  float known;

  if (rd_search_recall (search, get_key (walk, slid), depth, &known))
    return known;

  for (; empty != 0 && !search->budget.is_spent; empty &= empty - 1)
    for (guint tile = 0; tile < 2 && search->chances[tile] > 0; tile++)
      total +=
          search->chances[tile] * search_position (walk, slid | (empty & -empty) << tile, sum + (2 << tile),
                                                   depth - search->costs[tile][n_empty]);

  return rd_search_remember (search, get_key (walk, slid), depth, total / n_empty);
}

float
rd_search_probe_bitboard (RdSearch *search, const RdChoices *choices, RdDirection direction, int depth)
{
  const Walk walk = { search, choices->network, choices->judge, rd_row_table_get (search->variant),
                      rd_network_get_shape (choices->network) };
  guint sum = rd_bitboard_get_sum (choices->packed);
  RdBitboard slid[RD_N_DIRECTIONS];

  direction = rd_shape_pack_direction (choices->board, direction);
  rd_shape_slide (walk.shape, choices->packed, walk.rows, slid);
  return depth > 0 ? search_slid (&walk, slid[direction], sum, depth)
                   : estimate (&walk, slid[direction], sum);
}
