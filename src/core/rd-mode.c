#include "config.h"

#include "core/rd-mode.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

static const struct
{
  const char *nick;
  const char *title;
} modes[RD_N_MODES] = {
  /* Translators: a game that is neither a daily nor a sprint. */
  { "normal", N_ ("Normal") },
  /* Translators: a noun, for the game that is the same for everyone on a date. */
  { "daily", N_ ("Daily") },
  /* Translators: a noun, for a race against the clock. */
  { "sprint", N_ ("Sprint") },
};

const char *
rd_mode_get_nick (RdMode mode)
{
  return modes[mode].nick;
}

const char *
rd_mode_get_title (RdMode mode)
{
  return _ (modes[mode].title);
}

const char *
rd_attempt_get_nick (RdAttemptState attempt)
{
  static const char *const nicks[RD_N_ATTEMPT_STATES] = { "open", "reached", "failed" };

  return nicks[attempt];
}

guint
rd_rules_get_max_target_exponent (RdRules rules)
{
  guint n_cells = (guint) rules.rows * rules.columns;

  return MIN (n_cells + (rd_variant_get_four_percent (rules.variant) > 0), RD_MAX_TARGET_EXPONENT);
}

gboolean
rd_target_parse (const char *text, guint *exponent, GError **error)
{
  guint64 tile;

  if (g_ascii_string_to_unsigned (text, 10, 1 << RD_MIN_TARGET_EXPONENT, 1 << RD_MAX_TARGET_EXPONENT, &tile,
                                  NULL) &&
      (tile & (tile - 1)) == 0)
    {
      *exponent = g_bit_nth_msf (tile, -1);
      return TRUE;
    }

  return rd_fail (error, RD_ERROR_INVALID,
                  _ ("“%s” is not a tile to sprint to: use a power of two from 8 to 1048576"),
                  rd_text_excerpt (text).text);
}

RdChallenge
rd_challenge_make (RdDay day, guint target_exponent)
{
  RdMode mode = day != 0 ? RD_MODE_DAILY : target_exponent != 0 ? RD_MODE_SPRINT : RD_MODE_NORMAL;

  return (RdChallenge){ mode, day, target_exponent };
}

gboolean
rd_challenge_parse (gboolean is_daily,
                    const char *date,
                    const char *target,
                    RdChallenge *challenge,
                    GError **error)
{
  RdDay day = is_daily ? rd_day_today () : 0;
  guint target_exponent = 0;

  if (is_daily && target != NULL)
    return rd_fail (error, RD_ERROR_INVALID, _ ("A game cannot be both --daily and --sprint"));
  if (!is_daily && date != NULL)
    return rd_fail (error, RD_ERROR_INVALID, _ ("--date needs --daily"));
  if ((date != NULL && !rd_day_parse (date, &day, error)) ||
      (target != NULL && !rd_target_parse (target, &target_exponent, error)))
    return FALSE;

  *challenge = rd_challenge_make (day, target_exponent);
  return TRUE;
}

gboolean
rd_challenge_check (RdChallenge challenge, RdRules rules, GError **error)
{
  guint target = challenge.target_exponent;

  if (challenge.mode >= RD_N_MODES ||
      (challenge.mode == RD_MODE_DAILY ? !rd_day_is_valid (challenge.day) : challenge.day != 0) ||
      (challenge.mode == RD_MODE_SPRINT ? target < RD_MIN_TARGET_EXPONENT : target != 0))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The mode, its date and its target do not fit together"));
  if (challenge.mode == RD_MODE_DAILY && !rd_rules_equal (rules, RD_RULES_DEFAULT))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The daily is always a classic game on 4x4"));
  if (target > rd_rules_get_max_target_exponent (rules))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The target is too large: this board holds no tile above %u"),
                    1U << rd_rules_get_max_target_exponent (rules));

  return TRUE;
}

char *
rd_challenge_describe (RdChallenge challenge)
{
  g_autofree char *date = NULL;

  if (challenge.mode == RD_MODE_SPRINT)
    return g_strdup_printf (_ ("Sprint to %u"), 1U << challenge.target_exponent);
  if (challenge.mode != RD_MODE_DAILY)
    return NULL;

  date = rd_day_to_string (challenge.day);
  /* Translators: %s is a date. */
  return g_strdup_printf (_ ("Daily %s"), date);
}
