#include "config.h"

#include "coach/review/rd-explain.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/review/rd-board-facts.h"
#include "coach/review/rd-risk.h"
#include "core/rd-notation.h"

#define CLEARLY_SAFER 0.1

const char *
rd_explain_direction (RdDirection direction)
{
  static const char *const names[] = { NC_ ("direction", "Left"), NC_ ("direction", "Right"),
                                       NC_ ("direction", "Up"), NC_ ("direction", "Down") };

  return g_dpgettext2 (GETTEXT_PACKAGE, "direction", names[direction]);
}

char *
rd_explain_chance (double chance)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), (int) MIN (lround (100 * chance), chance < 1 ? 99 : 100));
}

char *
rd_explain_exact_chance (double chance)
{
  /* Translators: a percentage with one decimal. */
  return g_strdup_printf (_ ("%.1f%%"),
                          chance > 0 && chance < 1 ? CLAMP (100 * chance, 0.1, 99.9) : 100 * chance);
}

char *
rd_explain_risk (RdRules rules)
{
  guint span = rd_risk_get_span (rules);

  return g_strdup_printf (
      ngettext ("Chance of losing within %u move", "Chance of losing within %u moves", span), span);
}

const char *
rd_explain_cause (RdCause cause)
{
  static const char *const titles[RD_N_CAUSES] = {
    /* Translators: this and the next twelve are kinds of mistake. */
    [RD_CAUSE_NONE] = N_ ("Other mistakes"),
    [RD_CAUSE_CORNER] = N_ ("Leaving the corner"),
    [RD_CAUSE_OPEN_ROW] = N_ ("Leaving the row open"),
    [RD_CAUSE_FORCED] = N_ ("Risking a forced move"),
    [RD_CAUSE_BURIED] = N_ ("Burying a small tile"),
    [RD_CAUSE_CHAIN] = N_ ("Breaking the chain"),
    [RD_CAUSE_MISSED_MERGE] = N_ ("Missing a merge"),
    [RD_CAUSE_SPACE] = N_ ("Running out of room"),
    [RD_CAUSE_GAP] = N_ ("Opening a gap"),
    [RD_CAUSE_MISSED_PAIR] = N_ ("Missing a pair"),
    [RD_CAUSE_MISSED_CORNER] = N_ ("Missing the corner"),
    [RD_CAUSE_MISSED_SETUP] = N_ ("Not planning a merge"),
    [RD_CAUSE_MISSED_ORDER] = N_ ("Leaving tiles out of order"),
  };

  return _ (titles[cause]);
}

static const char *
name_edge (RdDirection edge)
{
  /* Translators: these four complete sentences such as "Up leaves a hole in %s". */
  static const char *const names[] = { N_ ("the left column"), N_ ("the right column"), N_ ("the top row"),
                                       N_ ("the bottom row") };

  return _ (names[edge]);
}

char *
rd_explain_reason (const RdReason *reason, RdDirection played, RdDirection better)
{
  const char *bad = rd_explain_direction (played);
  const char *good = rd_explain_direction (better);
  g_autofree char *tile = rd_tile_to_string (reason->exponents[0]);
  g_autofree char *other = rd_tile_to_string (reason->exponents[1]);
  g_autofree char *chance = rd_explain_chance (reason->played.chance);
  g_autofree char *better_chance = rd_explain_chance (reason->better.chance);

  switch (reason->cause)
    {
    case RD_CAUSE_CORNER:
      /* Translators: a direction, a tile such as 512, and another direction. */
      return g_strdup_printf (
          _ ("%s pulls your %s out of its corner, and it may not get back. %s keeps it there."), bad, tile,
          good);
    case RD_CAUSE_OPEN_ROW:
      /* Translators: a direction, "the bottom row" or the like, a tile, and another direction. */
      return g_strdup_printf (
          _ ("%s leaves a hole in %s, so the tiles around your %s can slide. %s fills it, which locks them."),
          bad, name_edge (reason->edge), tile, good);
    case RD_CAUSE_FORCED:
      /* Translators: a direction, "the bottom row" or the like, a percentage, and another direction. */
      return g_strdup_printf (
          _ ("%s risks a position whose only move is away from %s: the chance is %s. %s cannot leave you so stuck."),
          bad, name_edge (reason->edge), chance, good);
    case RD_CAUSE_BURIED:
      /* Translators: a direction, a tile such as 2, and another direction. */
      return g_strdup_printf (
          _ ("%s shuts your %s in among much larger tiles, where it cannot merge. %s keeps it within reach."),
          bad, tile, good);
    case RD_CAUSE_CHAIN:
      if (reason->exponents[0] == reason->exponents[1])
        /* Translators: a direction, a tile such as 64, and another direction. */
        return g_strdup_printf (_ ("%s parts two %s tiles that were ready to merge. %s keeps them together."),
                                bad, tile, good);
      /* Translators: a direction, two tiles such as 64 and 32, and another direction. */
      return g_strdup_printf (
          _ ("%s parts your %s from the %s that was next in line. %s keeps them together."), bad, tile, other,
          good);
    case RD_CAUSE_MISSED_MERGE:
      /* Translators: a direction, a tile such as 16, and another direction. */
      return g_strdup_printf (_ ("%s passes up merging two %s tiles. %s merges them, and leaves more room."),
                              bad, tile, good);
    case RD_CAUSE_SPACE:
      if (reason->played.chance >= 1 - 1e-9)
        /* Translators: a direction, another direction, and a percentage. */
        return g_strdup_printf (
            _ ("%s leaves no way out: the game ends within three tiles. After %s, the chance of that is %s."),
            bad, good, better_chance);
      /* Translators: a direction, a percentage, another direction, and another percentage. */
      return g_strdup_printf (
          _ ("%s leaves so little room that the next three tiles can end the game: the chance is %s. After %s, it is %s."),
          bad, chance, good, better_chance);
    case RD_CAUSE_GAP:
      /* Translators: each %s is a direction. */
      return g_strdup_printf (
          _ ("%s opens a gap among large tiles, where a new tile would be trapped. %s leaves no such gap."),
          bad, good);
    case RD_CAUSE_MISSED_PAIR:
      /* Translators: a direction, a tile such as 32, and another direction. */
      return g_strdup_printf (_ ("%s leaves two %s tiles side by side, ready to merge. %s does not."), good,
                              tile, bad);
    case RD_CAUSE_MISSED_CORNER:
      /* Translators: a direction, a tile such as 512, and another direction. */
      return g_strdup_printf (
          _ ("%s slides your %s into a corner, out of the way of the small tiles. %s does not."), good, tile,
          bad);
    case RD_CAUSE_MISSED_SETUP:
      /* Translators: a direction, a tile such as 64, a percentage, another direction, and another percentage.
       */
      return g_strdup_printf (
          _ ("%s sets up a merge of two %s tiles: the chance of it within three moves is %s. After %s, it is %s."),
          good, tile, better_chance, bad, chance);
    case RD_CAUSE_MISSED_ORDER:
      /* Translators: a direction, two tiles such as 32 and 64, and another direction. */
      return g_strdup_printf (
          _ ("%s brings your %s next to your %s, so that it can grow into it. %s leaves them apart."), good,
          other, tile, bad);
    case RD_CAUSE_NONE:
    default:
      /* Translators: each %s is a direction. */
      return g_strdup_printf (
          _ ("No simple rule says why %s is better than %s here. The difference shows in the next few moves."),
          good, bad);
    }
}

static char *
explain_cost (const RdReview *review, const RdGradedMove *move)
{
  g_autofree char *before = rd_explain_chance (move->risks[move->best]);
  g_autofree char *after = rd_explain_chance (move->risks[move->played]);
  gulong points = lround (move->loss);

  if (review->method == RD_METHOD_EXACT)
    return g_strdup_printf (ngettext ("With perfect play, that costs %'lu point on average.",
                                      "With perfect play, that costs %'lu points on average.", points),
                            points);

  /* Translators: each %s is a percentage. */
  return g_strdup_printf (_ ("The risk of losing rose from %s to %s."), before, after);
}

static char *
explain_by_table (const RdReview *review, guint index)
{
  const RdGradedMove *move = &review->moves[index];
  const char *played = rd_explain_direction (move->played);
  g_autofree char *tile = rd_tile_to_string (move->target_exponent);
  g_autofree char *chance = rd_explain_exact_chance (move->chances[move->played]);
  g_autofree char *best_chance = rd_explain_exact_chance (move->chances[move->best]);
  g_autofree char *why = NULL;
  g_autofree char *cost = NULL;
  RdReason reason;

  if (move->grade == RD_GRADE_BEST || g_str_equal (chance, best_chance))
    /* Translators: a tile such as 128, a percentage and a direction. */
    return g_strdup_printf (
        _ ("The exact chance of making %s with the large tiles in place is %s after %s, and no "
           "move does noticeably better."),
        tile, chance, played);

  /* Translators: a tile such as 128, and then twice a percentage and a direction. */
  cost = g_strdup_printf (
      _ ("The exact chance of making %s with the large tiles in place is %s after %s, and %s after %s."),
      tile, chance, played, best_chance, rd_explain_direction (move->best));
  if (move->cause == RD_CAUSE_NONE)
    return g_steal_pointer (&cost);

  reason = rd_reason_find (&move->board, review->rules.variant, move->played, move->best);
  why = rd_explain_reason (&reason, move->played, move->best);
  return g_strjoin (" ", why, cost, NULL);
}

/* The risk is a steady player's, and the coach can afford moves that such a player cannot. */
static char *
explain_safer (RdDirection safer, RdDirection best)
{
  /* Translators: each %s is a direction. */
  return g_strdup_printf (_ ("%s is the safer move. The coach prefers %s, which takes precise play."),
                          rd_explain_direction (safer), rd_explain_direction (best));
}

char *
rd_explain_move (const RdReview *review, guint index)
{
  const RdGradedMove *move = &review->moves[index];
  const char *played = rd_explain_direction (move->played);
  const char *best = rd_explain_direction (move->best);
  g_autofree char *why = NULL;
  g_autofree char *cost = NULL;
  RdReason reason;
  guint n_possible = 0;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    n_possible += !isnan (move->risks[direction]);

  if (n_possible > 1 && move->target_exponent != 0)
    return explain_by_table (review, index);
  if (n_possible == 1)
    /* Translators: %s is a direction, here and in the next three. */
    return g_strdup_printf (_ ("%s was the only move."), played);
  if (move->grade == RD_GRADE_BEST)
    return g_strdup_printf (_ ("%s was the best move."), played);
  if (move->grade == RD_GRADE_GOOD && move->risks[move->played] + CLEARLY_SAFER <= move->risks[move->best])
    return explain_safer (move->played, move->best);
  if (move->grade == RD_GRADE_GOOD)
    return g_strdup_printf (_ ("%s was sound. The coach would have played %s."), played, best);

  reason = rd_reason_find (&move->board, review->rules.variant, move->played, move->best);
  why = rd_explain_reason (&reason, move->played, move->best);
  if (move->grade == RD_GRADE_INACCURACY && reason.cause == RD_CAUSE_NONE)
    return g_strdup_printf (_ ("%s was a slip. %s was better."), played, best);
  if (move->grade == RD_GRADE_INACCURACY)
    return g_steal_pointer (&why);

  cost = explain_cost (review, move);
  return g_strjoin (" ", why, cost,
                    review->losing_move == (int) index ? _ ("The game never recovered.") : NULL, NULL);
}

char *
rd_explain_luck (const RdReview *review, guint index)
{
  const RdGradedMove *move = &review->moves[index];
  g_autofree char *tile = rd_tile_to_string (move->tile.exponent);
  g_autofree char *odds = rd_explain_chance (move->tile_odds);
  guint row = move->tile.cell / move->board.columns + 1;
  guint column = move->tile.cell % move->board.columns + 1;

  if (!rd_review_is_unlucky (review, index))
    return NULL;

  if (review->is_lost && index + 1 == review->n_moves)
    /* Translators: a tile, its row and column, and a percentage. */
    return g_strdup_printf (
        _ ("Bad luck: the new %s in row %u, column %u ended the game. The chance of that was %s."), tile, row,
        column, odds);
  /* Translators: a tile, its row and column, and a percentage. */
  return g_strdup_printf (
      _ ("Bad luck: the new %s landed in row %u, column %u. The chance of a tile that bad was %s."), tile,
      row, column, odds);
}

char *
rd_explain_hint (const RdAnalysis *analysis)
{
  const RdAdvice *advice = &analysis->advice;
  RdReason found = { RD_CAUSE_NONE };
  RdDirection tempting = advice->best;

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (advice->possible[direction] && analysis->grades[direction] >= RD_GRADE_MISTAKE &&
        (found.cause == RD_CAUSE_NONE || advice->values[direction] > advice->values[tempting]))
      {
        RdReason candidate = rd_reason_find (&analysis->board, analysis->variant, direction, advice->best);

        if (candidate.cause != RD_CAUSE_NONE)
          {
            found = candidate;
            tempting = direction;
          }
      }

  if (found.cause != RD_CAUSE_NONE)
    return rd_explain_reason (&found, tempting, advice->best);

  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    if (analysis->risks[direction] + CLEARLY_SAFER <= analysis->risks[advice->best])
      return explain_safer (direction, advice->best);
  return NULL;
}
