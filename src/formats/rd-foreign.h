#pragma once

#include "formats/rd-contents.h"

G_BEGIN_DECLS

/* Games from other programs. Their UUID and seed come from the opening and the first moves alone, so a
 * game is the same game in every format and encoding. */

/* Adds a practice game with no moves. */
gboolean rd_contents_add_position (RdContents *contents,
                                   const RdBoard *board,
                                   guint64 score,
                                   RdVariant variant,
                                   GError **error);

/* A new tile as files give it: x from the left and y from the top, both from 0. */
typedef struct
{
  guint8 x;
  guint8 y;
  guint8 exponent;
} RdPlacement;

/* A place off the board becomes RD_MAX_CELLS, which no board has. */
static inline RdTile
rd_placement_to_tile (RdPlacement self, const RdBoard *board)
{
  return (RdTile){ self.x < board->columns && self.y < board->rows ? self.y * board->columns + self.x
                                                                   : RD_MAX_CELLS,
                   self.exponent };
}

/* A classic game, checked step by step. Start it with an empty opening, or with a set one. */
typedef struct
{
  RdBoard opening;
  gboolean is_set_position;
  gboolean is_opened_backwards; /* the second opening tile is on an earlier cell than the first */
  const char *name;             /* or NULL */
  gint64 started;               /* or 0 */
  RdHistory *history;           /* from the first move on */
} RdForeignReplay;

/* At most two tiles, before the first move. */
gboolean rd_foreign_replay_open_with (RdForeignReplay *self, RdPlacement placement, GError **error);
gboolean rd_foreign_replay_move (RdForeignReplay *self,
                                 RdDirection direction,
                                 RdPlacement tile,
                                 guint32 duration_ms,
                                 GError **error);
const RdBoard *rd_foreign_replay_get_board (const RdForeignReplay *self);
/* Adds the game, standing at its end, and takes the replay's history. */
gboolean rd_contents_add_replay (RdContents *contents, RdForeignReplay *replay, GError **error);

/* Whether @game came from a replay whose is_opened_backwards was set. */
gboolean rd_game_was_opened_backwards (RdGame *game);

static inline void
rd_foreign_replay_clear (RdForeignReplay *self)
{
  g_clear_pointer (&self->history, rd_history_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdForeignReplay, rd_foreign_replay_clear)

/* For both of 2048verse's forms, whose first two records only place a tile. @record counts from 1. */
gboolean rd_foreign_replay_play_record (RdForeignReplay *self,
                                        guint record,
                                        RdDirection direction,
                                        RdPlacement tile,
                                        guint32 duration_ms,
                                        GError **error);
gboolean rd_contents_add_records (RdContents *contents,
                                  RdForeignReplay *replay,
                                  guint n_records,
                                  GError **error);
/* Refuses a character that is not in a replay's alphabet. */
gboolean rd_foreign_replay_refuse_character (gunichar c, guint record, GError **error);

G_END_DECLS
