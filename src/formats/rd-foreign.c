#include "config.h"

#include "formats/rd-foreign.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-packing.h"
#include "core/rd-random.h"
#include "core/rd-text.h"

#define N_OPENING_TILES 2
/* Enough new tiles to tell games apart. Two that still begin alike are both kept, one as a copy. */
#define N_IDENTIFYING_MOVES 12

/* Only the start counts, so a replay that was cut off, or shared in mid-game, is the same game as the whole
 * one. Saved games hold these identities, so what goes into them can never change. */
static RdUuid
derive_uuid (const RdHistory *history)
{
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  RdRules rules = rd_history_get_rules (history);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (guint8[]){ rules.rows, rules.columns, rules.variant }, 3);
  g_byte_array_append (bytes, opening.board.cells, rd_board_get_n_cells (&opening.board));
  rd_varint_append (bytes, opening.score);
  for (guint node = 1; node <= MIN (rd_history_get_n_moves (history), N_IDENTIFYING_MOVES); node++)
    {
      RdMove move = rd_history_get_move (history, node);

      g_byte_array_append (bytes, (guint8[]){ move.direction << 2 | move.tile.exponent, move.tile.cell }, 2);
    }

  return rd_uuid_derive ("foreign game", bytes->data, bytes->len);
}

/* A history has no place for the order of its opening tiles, so the seed's last bit keeps it. */
static guint64
derive_seed (const RdUuid *uuid, gboolean is_opened_backwards)
{
  return rd_hash_bytes (0, uuid->text, strlen (uuid->text)) ^ (guint64) is_opened_backwards;
}

/* Takes @history. @replay is NULL for a position. */
static gboolean
add_game (RdContents *contents,
          RdHistory *history,
          RdStanding standing,
          const RdForeignReplay *replay,
          GError **error)
{
  const RdPosition *end = rd_history_get_end_position (history);
  guint end_node = rd_history_get_n_moves (history);
  RdRecord record = { .uuid = derive_uuid (history), .standing = standing };
  gint64 started = replay != NULL ? replay->started : 0;
  gint64 now = g_get_real_time ();

  record.seed = derive_seed (&record.uuid, replay != NULL && replay->is_opened_backwards);
  record.created = started > 0 ? MIN (started, now) : now;
  record.last_played = record.created + MIN (end->play_ms, (now - record.created) / 1000) * 1000;
  if (standing == RD_STANDING_ASSISTED && end->score > 0)
    record.peaks[RD_TABLE_ALL] = (RdPeak){ end_node, record.last_played, rd_board_is_over (&end->board) };

  rd_history_go_to (history, end_node);
  return rd_contents_add_game (
      contents, rd_game_new_from_record (history, &record, replay != NULL ? replay->name : NULL, error));
}

static gboolean
start_history (RdForeignReplay *self, GError **error)
{
  if (self->history == NULL)
    self->history = rd_history_new (&self->opening, 0, RD_VARIANT_CLASSIC, error);

  return self->history != NULL;
}

gboolean
rd_contents_add_position (RdContents *contents,
                          const RdBoard *board,
                          guint64 score,
                          RdVariant variant,
                          GError **error)
{
  RdHistory *history = rd_history_new (board, score, variant, error);

  return history != NULL && add_game (contents, history, RD_STANDING_PRACTICE, NULL, error);
}

gboolean
rd_foreign_replay_open_with (RdForeignReplay *self, RdPlacement placement, GError **error)
{
  RdTile tile = rd_placement_to_tile (placement, &self->opening);
  guint n_tiles = rd_board_get_n_cells (&self->opening) - rd_board_count_empty (&self->opening);

  if (self->history != NULL || n_tiles >= N_OPENING_TILES)
    return rd_fail (error, RD_ERROR_INVALID, _ ("A tile appears without a move"));
  if (tile.cell == RD_MAX_CELLS || self->opening.cells[tile.cell] != 0)
    return rd_fail (error, RD_ERROR_INVALID, _ ("An opening tile is not on an empty cell"));
  if (tile.exponent != 1 && tile.exponent != 2)
    return rd_fail (error, RD_ERROR_INVALID, _ ("An opening tile is not a 2 or a 4"));

  self->opening.cells[tile.cell] = tile.exponent;
  for (guint cell = tile.cell + 1; cell < rd_board_get_n_cells (&self->opening); cell++)
    self->is_opened_backwards |= self->opening.cells[cell] != 0;

  return TRUE;
}

gboolean
rd_foreign_replay_move (RdForeignReplay *self,
                        RdDirection direction,
                        RdPlacement tile,
                        guint32 duration_ms,
                        GError **error)
{
  RdMove move = { .direction = direction,
                  .tile = rd_placement_to_tile (tile, &self->opening),
                  .duration_ms = duration_ms };

  if (!start_history (self, error))
    return FALSE;

  move.parent = rd_history_get_n_moves (self->history);
  return rd_history_add (self->history, &move, error);
}

const RdBoard *
rd_foreign_replay_get_board (const RdForeignReplay *self)
{
  return self->history != NULL ? &rd_history_get_end_position (self->history)->board : &self->opening;
}

gboolean
rd_contents_add_replay (RdContents *contents, RdForeignReplay *replay, GError **error)
{
  gboolean is_practice = replay->is_set_position || replay->history == NULL;

  return start_history (replay, error) &&
         add_game (contents, g_steal_pointer (&replay->history),
                   is_practice ? RD_STANDING_PRACTICE : RD_STANDING_ASSISTED, replay, error);
}

gboolean
rd_game_was_opened_backwards (RdGame *game)
{
  const RdRecord *record = rd_game_get_record (game);

  return record->seed == derive_seed (&record->uuid, TRUE);
}

gboolean
rd_foreign_replay_play_record (RdForeignReplay *self,
                               guint record,
                               RdDirection direction,
                               RdPlacement tile,
                               guint32 duration_ms,
                               GError **error)
{
  gboolean is_legal = record <= N_OPENING_TILES
                          ? rd_foreign_replay_open_with (self, tile, error)
                          : rd_foreign_replay_move (self, direction, tile, duration_ms, error);

  return is_legal || rd_fail_at_record (error, record);
}

gboolean
rd_contents_add_records (RdContents *contents, RdForeignReplay *replay, guint n_records, GError **error)
{
  if (n_records >= N_OPENING_TILES)
    return rd_contents_add_replay (contents, replay, error);

  g_set_error_literal (error, RD_ERROR, RD_ERROR_INVALID, _ ("The replay is cut off"));
  return rd_fail_at_record (error, n_records + 1);
}

gboolean
rd_foreign_replay_refuse_character (gunichar c, guint record, GError **error)
{
  char text[8] = "";

  g_unichar_to_utf8 (c, text);
  g_set_error (error, RD_ERROR, RD_ERROR_INVALID,
               _ ("“%s” is not a character of a replay: the file may have been saved in the wrong encoding"),
               rd_text_excerpt (text).text);
  return rd_fail_at_record (error, record);
}
