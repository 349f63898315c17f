#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* The generator is part of the file format: see docs/architecture.md. Its results never change. */

/* Scrambles a word, one to one. */
guint64 rd_mix (guint64 word);

/* Fold data into a 64-bit state. They also serve as the checksum of what is stored. */
guint64 rd_hash_word (guint64 state, guint64 word);
guint64 rd_hash_bytes (guint64 state, const void *bytes, gsize length);

/* The tile that appears after move @move_number (the first is 1) has slid the board to @slid,
 * which must have an empty cell. */
RdTile rd_random_tile (guint64 seed, guint64 move_number, const RdBoard *slid, RdVariant variant);

/* A board with the two opening tiles. */
RdBoard rd_random_opening (guint64 seed, RdRules rules);

/* A seed that nobody chose. */
guint64 rd_random_seed (void);

/* Reads a decimal number from 0 to 2^64−1. */
gboolean rd_seed_parse (const char *text, guint64 *seed, GError **error);

G_END_DECLS
