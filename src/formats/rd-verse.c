/* 2048verse's current replay: ROWSxCOLUMNS-TAG_, then three characters a record. */

#include "config.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

#define RECORD_LENGTH 3
#define UNKNOWN_TIME 0x7ff

static int
get_value (gunichar c)
{
  if (c >= '0' && c <= '9')
    return c - '0';
  if (c >= 'a' && c <= 'z')
    return 10 + c - 'a';
  if (c >= 'A' && c <= 'Z')
    return 36 + c - 'A';
  if (c >= 0xc0 && c <= 0xff)
    return 62 + c - 0xc0;
  if (c == 0xa4)
    return 126;
  return c == 0xbe ? 127 : -1;
}

static guint32
get_duration_ms (guint time)
{
  static const guint32 bases[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
  static const guint32 steps[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };

  return time == UNKNOWN_TIME ? 0 : bases[time & 7] + steps[time & 7] * (time >> 3);
}

static gboolean
read_bits (RdSource *source, guint record, guint *bits, GError **error)
{
  for (guint i = 0; i < RECORD_LENGTH; i++)
    {
      gunichar c;

      if (!rd_source_skip_space (source))
        {
          g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The replay is cut off"));
          return rd_fail_at_record (error, record);
        }

      c = rd_source_next (source);
      if (get_value (c) < 0)
        return rd_foreign_replay_refuse_character (c, record, error);

      *bits = *bits << 7 | get_value (c);
    }

  return TRUE;
}

static gboolean
read_header (RdSource *source, RdRules *rules, GError **error)
{
  g_autoptr (GString) size = g_string_new (NULL);
  gunichar c;

  while ((c = rd_source_next (source)) != '-' && c != RD_SOURCE_END)
    g_string_append_unichar (size, c);
  while (c != '_' && c != RD_SOURCE_END)
    c = rd_source_next (source);

  return rd_rules_parse_size (rules, size->str, error);
}

static gboolean
matches (const char *head)
{
  return g_regex_match_simple ("^[0-9]{1,9}[xX][0-9]{1,9}-", head, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static gboolean
read_replay (RdSource *source, RdContents *contents, GError **error)
{
  static const RdDirection directions[] = { RD_DIRECTION_UP, RD_DIRECTION_DOWN, RD_DIRECTION_LEFT,
                                            RD_DIRECTION_RIGHT };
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

const RdFormat rd_format_verse = { "verse", RD_SIZE_LIMIT_WHOLE, matches, read_replay };
