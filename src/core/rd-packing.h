#pragma once

#include "core/rd-history.h"

G_BEGIN_DECLS

/* Moves as bytes, about four a move. The database and game files share this form: see docs/storage.md. */

/* Appends the moves that lead to the nodes @first to @last. */
void rd_history_pack (const RdHistory *history, guint first, guint last, GByteArray *bytes);

/* Adds packed moves to @history, checking each. On an error, those before it stay. */
gboolean rd_history_unpack (RdHistory *history, const guint8 *bytes, gsize length, GError **error);

/* Seven bits a byte, low bits first, with the high bit set on all but the last. */
void rd_varint_append (GByteArray *bytes, guint64 number);
/* Advances @cursor. Fails at @end, and on a number past @maximum. */
gboolean rd_varint_read (const guint8 **cursor, const guint8 *end, guint64 maximum, guint64 *number);

G_END_DECLS
