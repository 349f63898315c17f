#include "config.h"

#include "core/rd-record.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"

static gboolean
is_first_with_target (const RdHistory *history, guint node, guint target_exponent)
{
  return rd_history_get_top_exponent (history, node) >= target_exponent &&
         rd_history_get_top_exponent (history, rd_history_get_move (history, node).parent) < target_exponent;
}

static gboolean
check_mode (const RdRecord *record, const RdHistory *history, GError **error)
{
  RdChallenge challenge = record->challenge;
  gboolean is_possible = challenge.mode == RD_MODE_SPRINT ? record->attempt < RD_N_ATTEMPT_STATES
                                                          : record->attempt == RD_ATTEMPT_OPEN;

  if (!rd_challenge_check (challenge, rd_history_get_rules (history), error))
    return FALSE;

  if (challenge.mode == RD_MODE_DAILY)
    is_possible &= record->seed == challenge.day;
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    if (challenge.mode == RD_MODE_SPRINT && record->peaks[table].node != RD_OPENING)
      is_possible &= record->attempt == RD_ATTEMPT_REACHED &&
                     is_first_with_target (history, record->peaks[table].node, challenge.target_exponent);

  return is_possible || rd_fail (error, RD_ERROR_INVALID, _ ("The game does not fit its mode"));
}

static gboolean
is_date (gint64 date)
{
  return date >= 0 && date <= RD_MAX_DATE;
}

gboolean
rd_record_check (const RdRecord *record, const RdHistory *history, GError **error)
{
  if (record->standing >= RD_N_STANDINGS ||
      (record->is_foreign && record->standing != RD_STANDING_PRACTICE) || !is_date (record->created) ||
      !is_date (record->last_played))
    return rd_fail (error, RD_ERROR_INVALID, _ ("The game has an impossible standing or date"));

  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      const RdPeak *peak = &record->peaks[table];

      if (peak->node > rd_history_get_n_moves (history) || !is_date (peak->date) ||
          (peak->node != RD_OPENING &&
           (record->is_foreign || rd_history_get_position (history, peak->node).score == 0)))
        return rd_fail (error, RD_ERROR_INVALID, _ ("The game has a score entry that it cannot have earned"));
    }

  return check_mode (record, history, error);
}
