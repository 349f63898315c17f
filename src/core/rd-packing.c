#include "config.h"

#include "core/rd-packing.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"

#define DIRECTION_MASK 0x03
#define FLAG_FOUR 0x04
#define FLAG_JUMP 0x08
#define MAX_VARINT_BYTES 10
#define MAX_MOVE_BYTES 12
#define BATCH_SIZE 256

static guint8 *
write_varint (guint8 *out, guint64 number)
{
  for (; number >= 0x80; number >>= 7)
    *out++ = 0x80 | (number & 0x7f);

  *out++ = number;
  return out;
}

static gboolean
read_move (const guint8 **cursor, const guint8 *end, guint newest, RdMove *move)
{
  guint64 head;
  guint64 cell;
  guint64 jump = 0;
  guint64 duration;

  if (!rd_varint_read (cursor, end, DIRECTION_MASK | FLAG_FOUR | FLAG_JUMP, &head) ||
      !rd_varint_read (cursor, end, RD_MAX_CELLS - 1, &cell) ||
      ((head & FLAG_JUMP) != 0 && !rd_varint_read (cursor, end, newest, &jump)) ||
      !rd_varint_read (cursor, end, G_MAXUINT32, &duration))
    return FALSE;

  *move =
      (RdMove){ newest - jump, head & DIRECTION_MASK, { cell, (head & FLAG_FOUR) != 0 ? 2 : 1 }, duration };
  return TRUE;
}

void
rd_history_pack (const RdHistory *history, guint first, guint last, GByteArray *bytes)
{
  for (guint node = first; node <= last; node++)
    {
      RdMove move = rd_history_get_move (history, node);
      guint jump = node - 1 - move.parent;
      guint8 packed[MAX_MOVE_BYTES];
      guint8 *out = packed;

      *out++ = move.direction | (move.tile.exponent == 2 ? FLAG_FOUR : 0) | (jump > 0 ? FLAG_JUMP : 0);
      *out++ = move.tile.cell;
      if (jump > 0)
        out = write_varint (out, jump);
      out = write_varint (out, move.duration_ms);
      g_byte_array_append (bytes, packed, out - packed);
    }
}

gboolean
rd_history_unpack (RdHistory *history, const guint8 *bytes, gsize length, GError **error)
{
  if (length == 0)
    return TRUE;

  for (const guint8 *cursor = bytes, *end = bytes + length; cursor < end;)
    {
      guint newest = rd_history_get_n_moves (history);
      RdMove moves[BATCH_SIZE];
      gboolean is_readable = TRUE;
      guint n_moves = 0;

      while (n_moves < BATCH_SIZE && cursor < end &&
             (is_readable = read_move (&cursor, end, newest + n_moves, &moves[n_moves])))
        n_moves++;

      if (!rd_history_add_moves (history, moves, n_moves, error))
        return FALSE;
      if (!is_readable)
        return rd_fail (error, RD_ERROR_INVALID, _ ("Move %u cannot be read"), newest + n_moves + 1);
    }

  return TRUE;
}

void
rd_varint_append (GByteArray *bytes, guint64 number)
{
  guint8 packed[MAX_VARINT_BYTES];

  g_byte_array_append (bytes, packed, write_varint (packed, number) - packed);
}

gboolean
rd_varint_read (const guint8 **cursor, const guint8 *end, guint64 maximum, guint64 *number)
{
  *number = 0;
  for (guint shift = 0; shift < 63 && *cursor < end; shift += 7)
    {
      guint8 byte = *(*cursor)++;

      *number |= (guint64) (byte & 0x7f) << shift;
      if (byte < 0x80)
        return *number <= maximum;
    }

  return FALSE;
}
