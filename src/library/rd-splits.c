#include "library/rd-splits.h"

#include "core/rd-lines.h"

#define FIRST_SHOWN_EXPONENT 7
#define N_SPRINT_SPLITS 5
/* A small board shows at least the tiles this far below its goal. */
#define N_BELOW_GOAL 2

static void
take_faster_splits (RdTimesToBeat *times, const RdEntry *entry)
{
  guint first = rd_mode_get_first_split_exponent (entry->challenge.mode);

  for (guint i = 0; i < RD_N_SPLITS; i++)
    {
      gint64 *best = &times->ms[first + i];
      gint64 play_ms = entry->splits[i].play_ms;

      /* Imported games may have no times. */
      if (play_ms > 0 && (*best == RD_UNKNOWN || play_ms < *best))
        *best = play_ms;
    }
}

RdTimesToBeat
rd_library_get_times_to_beat (RdLibrary *self, RdGame *game)
{
  guint target = rd_game_get_record (game)->challenge.target_exponent;
  RdTable table =
      target != 0 ? rd_standing_get_best_table (rd_game_get_standing (game)) : RD_TABLE_UNASSISTED;
  g_autoptr (GArray) entries = rd_library_list_times (self, rd_game_get_rules (game), target, table, NULL);
  RdTimesToBeat times;

  for (guint exponent = 0; exponent <= RD_MAX_EXPONENT; exponent++)
    times.ms[exponent] = RD_UNKNOWN;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);

      if (g_str_equal (entry->uuid.text, rd_game_get_entry_uuid (game, table)->text))
        continue;

      take_faster_splits (&times, entry);
      if (target != 0)
        {
          times.ms[target] = entry->play_ms;
          break;
        }
    }

  return times;
}

RdSplit
rd_game_find_split (RdGame *game, guint exponent)
{
  const RdHistory *history = rd_game_get_history (game);
  guint moves = rd_history_find_first_above (history, exponent - 1);

  if (exponent == 0 || rd_history_get_top_exponent (history, rd_history_get_current (history)) < exponent)
    return (RdSplit){ 0 };

  return (RdSplit){ moves,
                    rd_history_get_position (history, rd_history_get_line_node (history, moves)).play_ms };
}

void
rd_game_get_split_range (RdGame *game, guint *first_exponent, guint *last_exponent)
{
  const RdHistory *history = rd_game_get_history (game);
  guint target = rd_game_get_record (game)->challenge.target_exponent;
  guint top = rd_board_get_top_exponent (&rd_history_get_end_position (history)->board);
  guint first;

  if (target != 0)
    first =
        MIN (target, MAX (target + 1, RD_FIRST_SPRINT_SPLIT_EXPONENT + N_SPRINT_SPLITS) - N_SPRINT_SPLITS);
  else
    first = MIN (FIRST_SHOWN_EXPONENT, rd_rules_get_goal_exponent (rd_game_get_rules (game)) - N_BELOW_GOAL);

  *first_exponent = MAX (first, rd_history_get_top_exponent (history, RD_OPENING) + 1);
  *last_exponent = target != 0 ? target : MAX (*first_exponent, top + !rd_game_is_finished (game));
  *last_exponent = MIN (*last_exponent, RD_MAX_EXPONENT);
}

double
rd_moves_per_second (gint64 moves, gint64 play_ms)
{
  return moves > 1 && play_ms > 0 ? (double) (moves - 1) * 1000 / (double) play_ms : 0;
}
