/* 2048verse's current replay: ROWSxCOLUMNS-TAG_, then three characters a record. */

#include "config.h"

#include "formats/rd-verse.h"

#include <glib/gi18n.h>
#include <wchar.h>

#include "core/rd-error.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

#define RECORD_LENGTH 3
#define UNKNOWN_TIME 0x7ff
#define MAX_TIME_STEPS 255
#define MAX_SIDE 8

static const wchar_t digits[] = L"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                L"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾";
static const RdDirection directions[] = { RD_DIRECTION_UP, RD_DIRECTION_DOWN, RD_DIRECTION_LEFT,
                                          RD_DIRECTION_RIGHT };
static const guint32 time_bases[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
static const guint32 time_steps[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };

static guint32
get_duration_ms (guint time)
{
  return time == UNKNOWN_TIME ? 0 : time_bases[time & 7] + time_steps[time & 7] * (time >> 3);
}

/* A duration of 0 is one that nobody measured. */
static guint
get_time (guint32 duration_ms)
{
  guint range = G_N_ELEMENTS (time_bases) - 1;
  guint time;

  while (duration_ms < time_bases[range])
    range--;

  time = MIN ((duration_ms - time_bases[range]) / time_steps[range], MAX_TIME_STEPS) << 3 | range;
  return duration_ms == 0 ? UNKNOWN_TIME : time == UNKNOWN_TIME ? time - (1 << 3) : time;
}

static gboolean
read_bits (RdSource *source, guint record, guint *bits, GError **error)
{
  for (guint i = 0; i < RECORD_LENGTH; i++)
    {
      const wchar_t *digit;
      gunichar c;

      if (!rd_source_skip_space (source))
        {
          g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The replay is cut off"));
          return rd_fail_at_record (error, record);
        }

      c = rd_source_next (source);
      if ((digit = wcschr (digits, (wchar_t) c)) == NULL)
        return rd_foreign_replay_refuse_character (c, record, error);

      *bits = *bits << 7 | (digit - digits);
    }

  return TRUE;
}

static gboolean
read_header (RdSource *source, RdRules *rules, GError **error)
{
  const char *rest = rd_source_get_rest (source);
  g_autofree char *size = g_strndup (rest, strcspn (rest, "-"));

  rd_source_skip (source, strcspn (rest, "_") + 1);
  return rd_rules_parse_size (rules, size, error);
}

static gboolean
matches (const char *head)
{
  return g_regex_match_simple ("^[0-9]{1,9}[xX][0-9]{1,9}-", head, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
read_replay (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (RdForeignReplay) replay = { 0 };
  RdRules rules;
  guint record = 0;

  if (!read_header (source, &rules, error))
    return FALSE;

  replay.opening = rd_board_empty (rules.rows, rules.columns);
  while (rd_source_skip_space (source))
    {
      RdPlacement tile;
      guint bits = 0;

      if (!read_bits (source, ++record, &bits, error))
        return FALSE;

      tile = (RdPlacement){ .x = bits >> 4 & 7, .y = bits >> 7 & 7, .exponent = 1 + (bits >> 2 & 3) };
      if (!rd_foreign_replay_play_record (&replay, record, directions[bits & 3], tile,
                                          get_duration_ms (bits >> 10), error))
        return FALSE;
    }

  return rd_contents_add_records (contents, &replay, record, error);
}

static void
append_record (GString *text, guint n_columns, const RdMove *move)
{
  guint bits = 0;

  while (directions[bits] != move->direction)
    bits++;

  bits |= (move->tile.exponent - 1U) << 2 | move->tile.cell % n_columns << 4 |
          move->tile.cell / n_columns << 7 | get_time (move->duration_ms) << 10;
  for (guint i = RECORD_LENGTH; i-- > 0;)
    g_string_append_unichar (text, digits[bits >> 7 * i & 0x7f]);
}

static gboolean
check_writable (RdRules rules, const RdPosition *opening, GError **error)
{
  const RdBoard *board = &opening->board;

  if (rules.rows > MAX_SIDE || rules.columns > MAX_SIDE)
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("A 2048verse replay cannot hold a board of more than 8 rows or columns"));
  if (rules.variant == RD_VARIANT_CASCADE)
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("A 2048verse replay cannot hold a cascade game, whose tiles merge by other rules"));
  if (rd_board_get_n_cells (board) - rd_board_count_empty (board) != 2 ||
      rd_board_get_top_exponent (board) > 2 || opening->score > 0)
    return rd_fail (error, RD_ERROR_INVALID,
                    _ ("A 2048verse replay cannot hold this game, which does not open with two new tiles"));

  return TRUE;
}

char *
rd_game_to_verse_replay (RdGame *game, GError **error)
{
  const RdHistory *history = rd_game_get_history (game);
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  guint n_cells = rd_board_get_n_cells (&opening.board);
  gboolean is_backwards = rd_game_was_opened_backwards (game);
  RdRules rules = rd_game_get_rules (game);
  GString *text;

  if (!check_writable (rules, &opening, error))
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, "%ux%u-1_", rules.rows, rules.columns);
  for (guint i = 0; i < n_cells; i++)
    {
      guint cell = is_backwards ? n_cells - 1 - i : i;
      RdMove placement = { .direction = directions[0], .tile = { cell, opening.board.cells[cell] } };

      if (placement.tile.exponent != 0)
        append_record (text, rules.columns, &placement);
    }

  for (guint moves = 1; moves <= rd_history_get_end_position (history)->moves; moves++)
    {
      RdMove move = rd_history_get_move (history, rd_history_get_line_node (history, moves));

      append_record (text, rules.columns, &move);
    }

  return g_string_free (text, FALSE);
}

/* The site writes a replay in Latin-1 or in UTF-8. */
const RdFormat rd_format_verse = { "verse", matches, read_replay, .charset = "ISO-8859-1" };
