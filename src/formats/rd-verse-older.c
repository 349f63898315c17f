/* 2048verse's older replay: "replay", perhaps a size, then one character a record. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "formats/rd-foreign.h"
#include "formats/rd-format.h"

#define PREFIX "replay"
#define MIN_BARE_RECORDS 5
#define SIZE_LENGTH 3
#define N_VALUES_OF_DIRECTION 32
#define N_ASCII_VALUES 95

static int
get_value (gunichar c)
{
  static const gunichar letters[] = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

  if (c >= ' ' && c < ' ' + N_ASCII_VALUES)
    return c - ' ';

  for (int i = 0; letters[i] != 0; i++)
    if (letters[i] == c)
      return N_ASCII_VALUES + i;

  return -1;
}

typedef struct
{
  RdSource *source;
  guint n_spaces; /* read ahead, at the start of a line that is not blank */
} Records;

/* A space is data here, but a line end or a blank line never is. */
static gunichar
next_record (Records *records)
{
  while (records->n_spaces == 0 && rd_source_peek (records->source) == '\n')
    {
      rd_source_next (records->source);
      for (; rd_source_peek (records->source) == ' '; records->n_spaces++)
        rd_source_next (records->source);
      if (rd_source_peek (records->source) == '\n' || rd_source_peek (records->source) == RD_SOURCE_END)
        records->n_spaces = 0;
    }

  if (records->n_spaces == 0)
    return rd_source_next (records->source);

  records->n_spaces--;
  return ' ';
}

/* A record has two bits for each of x and y. */
static gboolean
is_side (gunichar c)
{
  return c >= '2' && c <= '4';
}

static gboolean
play (RdForeignReplay *replay, gunichar c, guint record, GError **error)
{
  static const RdDirection directions[] = { RD_DIRECTION_UP, RD_DIRECTION_RIGHT, RD_DIRECTION_DOWN,
                                            RD_DIRECTION_LEFT };
  int bits = get_value (c);
  g_autoptr (GError) illegal = NULL;
  RdPlacement tile;

  if (bits < 0)
    return rd_foreign_replay_refuse_character (c, record, error);

  tile = (RdPlacement){ .x = bits >> 2 & 3, .y = bits & 3, .exponent = 1 + (bits >> 4 & 1) };
  if (rd_foreign_replay_play_record (replay, record, directions[bits >> 5], tile, 0, &illegal))
    return TRUE;

  if (c == ' ')
    /* Translators: %s says which move is illegal, and why. */
    return rd_fail (error, illegal->code,
                    _ ("%s (a space is a move in this format, so remove any that was added)"),
                    illegal->message);

  g_propagate_error (error, g_steal_pointer (&illegal));
  return FALSE;
}

static gboolean
matches (const char *head)
{
  return g_ascii_strncasecmp (head, PREFIX, strlen (PREFIX)) == 0;
}

static gboolean
read_replay (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (RdForeignReplay) replay = { .opening = rd_board_empty (4, 4) };
  Records records = { source };
  gunichar first[SIZE_LENGTH];
  guint record = 0;

  for (gsize i = 0; i < strlen (PREFIX); i++)
    rd_source_next (source);
  if (rd_source_peek (source) == '_' || rd_source_peek (source) == ':')
    rd_source_next (source);

  for (guint i = 0; i < SIZE_LENGTH; i++)
    first[i] = next_record (&records);

  if (is_side (first[0]) && (first[1] == 'x' || first[1] == 'X') && is_side (first[2]))
    replay.opening = rd_board_empty (first[0] - '0', first[2] - '0');
  else
    for (guint i = 0; i < SIZE_LENGTH && first[i] != RD_SOURCE_END; i++)
      if (!play (&replay, first[i], ++record, error))
        return FALSE;

  for (gunichar c = next_record (&records); c != RD_SOURCE_END; c = next_record (&records))
    if (!play (&replay, c, ++record, error))
      return FALSE;

  return rd_contents_add_records (contents, &replay, record, error);
}

/* Opening records have no direction, which leaves them the first 32 values. */
static gboolean
matches_bare (const char *head)
{
  return get_value (head[0]) >= 0 && get_value (head[0]) < N_VALUES_OF_DIRECTION &&
         head[strspn (head, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z "\n")] != '\0';
}

/* Digits and spaces are all moves up, and a mistyped board must not pass for a game. */
static gboolean
read_bare_replay (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (RdForeignReplay) replay = { .opening = rd_board_empty (4, 4) };
  Records records = { source };
  gboolean has_turned = FALSE;
  guint record = 0;

  rd_source_rewind (source);
  if (rd_source_peek (source) == 0xfeff)
    rd_source_next (source);

  for (gunichar c = next_record (&records); c != RD_SOURCE_END; c = next_record (&records))
    {
      if (!play (&replay, c, ++record, error))
        return FALSE;
      has_turned |= get_value (c) >= N_VALUES_OF_DIRECTION;
    }

  if (record < MIN_BARE_RECORDS || !has_turned)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The replay is cut off"));

  return rd_contents_add_records (contents, &replay, record, error);
}

const RdFormat rd_format_verse_bare = { "verse-older", RD_SIZE_LIMIT_WHOLE, matches_bare, read_bare_replay };
const RdFormat rd_format_verse_older = { "verse-older", RD_SIZE_LIMIT_WHOLE, matches, read_replay };
