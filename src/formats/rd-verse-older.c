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

/* A space is data here, but a line end or a blank line never is. Returns what is left. */
static const char *
skip_blank_lines (RdSource *source)
{
  const char *rest;

  while (*(rest = rd_source_get_rest (source)) == '\n')
    {
      gsize length = 1 + strspn (rest + 1, " ");

      rd_source_skip (source, rest[length] == '\n' || rest[length] == '\0' ? length : 1);
    }

  return rest;
}

/* A record has two bits for each of x and y. */
static gboolean
is_side (char c)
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
  const char *rest = rd_source_get_rest (source) + strlen (PREFIX);
  guint record = 0;

  rd_source_skip (source, strlen (PREFIX) + (*rest == '_' || *rest == ':'));
  rest = skip_blank_lines (source);
  if (is_side (rest[0]) && g_ascii_tolower (rest[1]) == 'x' && is_side (rest[2]))
    {
      replay.opening = rd_board_empty (rest[0] - '0', rest[2] - '0');
      rd_source_skip (source, SIZE_LENGTH);
    }

  while (*skip_blank_lines (source) != '\0')
    if (!play (&replay, rd_source_next (source), ++record, error))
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
  gboolean has_turned = FALSE;
  guint record = 0;

  /* The spaces before the first visible character are records too. */
  source->cursor = g_str_has_prefix (source->text->str, "\ufeff") ? strlen ("\ufeff") : 0;
  while (*skip_blank_lines (source) != '\0')
    {
      gunichar c = rd_source_next (source);

      if (!play (&replay, c, ++record, error))
        return FALSE;
      has_turned |= get_value (c) >= N_VALUES_OF_DIRECTION;
    }

  if (record < MIN_BARE_RECORDS || !has_turned)
    return rd_fail (error, RD_ERROR_INVALID, _ ("The replay is cut off"));

  return rd_contents_add_records (contents, &replay, record, error);
}

const RdFormat rd_format_verse_bare = { "verse-older", matches_bare, read_bare_replay };
const RdFormat rd_format_verse_older = { "verse-older", matches, read_replay };
