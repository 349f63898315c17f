#include "config.h"

#include "ui/widgets/coach/rd-coach-words.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"

/* The chance of losing is found by trials, so a smaller rise may be noise. */
#define NOTABLE_DANGER 0.05

typedef struct
{
  const char *name;
  const char *played;
  const char *better;
} DirectionWords;

static DirectionWords
get_words (RdDirection direction)
{
  switch (direction)
    {
    case RD_DIRECTION_LEFT:
      return (DirectionWords){ C_ ("direction", "Left"), _ ("You moved left."), _ ("Left was better.") };
    case RD_DIRECTION_RIGHT:
      return (DirectionWords){ C_ ("direction", "Right"), _ ("You moved right."), _ ("Right was better.") };
    case RD_DIRECTION_UP:
      return (DirectionWords){ C_ ("direction", "Up"), _ ("You moved up."), _ ("Up was better.") };
    case RD_DIRECTION_DOWN:
    default:
      return (DirectionWords){ C_ ("direction", "Down"), _ ("You moved down."), _ ("Down was better.") };
    }
}

static G_GNUC_PRINTF (2, 3) void add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

char *
rd_coach_words_percent (double share)
{
  double percent = 100 * CLAMP (share, 0, 1);

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.*f%%"), percent > 0 && percent < 9.95, percent);
}

const char *
rd_coach_words_arrow (RdDirection direction)
{
  static const char *const arrows[RD_N_DIRECTIONS] = { "←", "→", "↑", "↓" };

  return arrows[direction];
}

char *
rd_coach_words_risk (RdDirection direction, double risk)
{
  g_autofree char *chance = rd_explain_chance (risk);

  /* Translators: a direction, and the share of games that are soon lost after it: "Left · loses 13%". */
  return g_strdup_printf (_ ("%s · loses %s"), rd_explain_direction (direction), chance);
}

char *
rd_coach_words_move (guint number)
{
  g_autofree char *text = rd_display_number (number);

  /* Translators: %s is the number of a move in a game. */
  return g_strdup_printf (_ ("Move %s"), text);
}

static gboolean
is_about_as_good (const RdAdvice *advice, RdDirection direction)
{
  return rd_advice_get_lost_share (advice, direction) < 0.0005;
}

char *
rd_coach_words_compare (const RdAnalysis *analysis, RdDirection direction)
{
  const RdAdvice *advice = &analysis->advice;
  g_autofree char *loss = rd_coach_words_percent (rd_advice_get_lost_share (advice, direction));

  if (is_about_as_good (advice, direction))
    return g_strdup (_ ("About as good"));

  /* Translators: how a move compares with the best one, as in "−3.1% Mistake". */
  return g_strdup_printf (_ ("−%s %s"), loss, rd_grade_get_title (analysis->grades[direction]));
}

char *
rd_coach_words_hint (const RdAnalysis *analysis)
{
  const RdAdvice *advice = &analysis->advice;
  GString *text = g_string_new (NULL);

  /* Translators: %s is a direction. */
  add_sentence (text, _ ("Hint: %s."), get_words (advice->best).name);
  for (RdDirection direction = 0; direction < RD_N_DIRECTIONS; direction++)
    {
      g_autofree char *loss = rd_coach_words_percent (rd_advice_get_lost_share (advice, direction));

      if (!advice->possible[direction] || direction == advice->best)
        continue;

      if (is_about_as_good (advice, direction))
        /* Translators: %s is a direction. */
        add_sentence (text, _ ("%s: about as good."), get_words (direction).name);
      else
        /* Translators: as in "Up: Mistake, 3.1% worse." */
        add_sentence (text, _ ("%s: %s, %s worse."), get_words (direction).name,
                      rd_grade_get_title (analysis->grades[direction]), loss);
    }

  return g_string_free (text, FALSE);
}

char *
rd_coach_words_moment_title (const RdMoment *moment)
{
  g_autofree char *number = rd_display_number (moment->index + 1);

  if (moment->kind == RD_MOMENT_BAD_LUCK)
    return g_strdup_printf (_ ("Move %s: Bad Luck"), number);
  return g_strdup_printf (_ ("Move %s: Bad Decision"), number);
}

static void
tell_decision (GString *text, const RdGradedMove *move)
{
  g_autofree char *before = rd_coach_words_percent (move->risks[move->best]);
  g_autofree char *after = rd_coach_words_percent (move->risks[move->played]);

  add_sentence (text, "%s", get_words (move->best).better);
  if (move->risks[move->played] - move->risks[move->best] >= NOTABLE_DANGER)
    /* Translators: each %s is a percentage. */
    add_sentence (text, _ ("Your move raised the chance of losing soon from %s to %s."), before, after);
}

static void
tell_luck (GString *text, const RdGradedMove *move, const RdStep *step)
{
  guint columns = step->before.columns;

  if (move->grade <= RD_GRADE_GOOD)
    add_sentence (text, "%s", _ ("That was sound."));
  else
    add_sentence (text, "%s", get_words (move->best).better);

  add_sentence (text, _ ("Then an unlucky %u appeared in row %u, column %u."),
                (guint) rd_exponent_to_value (step->tile.exponent), step->tile.cell / columns + 1,
                step->tile.cell % columns + 1);
}

char *
rd_coach_words_moment (const RdReview *review, const RdMoment *moment, const RdHistory *history)
{
  const RdGradedMove *move = &review->moves[moment->index];
  RdStep step = rd_history_get_step (history, move->node);
  RdPosition after = rd_history_get_position (history, move->node);
  g_autofree char *share = rd_coach_words_percent (moment->harm);
  GString *text = g_string_new (get_words (move->played).played);

  if (moment->kind == RD_MOMENT_BAD_LUCK)
    tell_luck (text, move, &step);
  else
    tell_decision (text, move);

  if (rd_board_is_over (&after.board))
    add_sentence (text, "%s", _ ("That ended the game."));
  else
    /* Translators: %s is a percentage. */
    add_sentence (text, _ ("It cost %s of the points at stake."), share);

  return g_string_free (text, FALSE);
}
