#include "config.h"

#include "coach/practice/rd-endgame-set.h"

#include <glib/gi18n.h>

#include "core/rd-notation.h"

typedef struct
{
  const char *title;
  const char *board;
  guint target_exponent;
} Formation;

/* Translators: this and the next two name endgames. %s is the tile to make, such as 128. */
static const char two_rows[] = N_ ("Two Rows to %s");
static const char eight_cells[] = N_ ("Eight Cells to %s");
static const char nine_cells[] = N_ ("Nine Cells to %s");
/* Translators: L3, 442 and T are what expert players call these shapes. */
static const char l3[] = N_ ("L3 to %s");
static const char four_four_two[] = N_ ("442 to %s");
static const char t[] = N_ ("T to %s");

/* A tally belongs to a position and its target, so changing either starts a new one. */
static const Formation formations[] = {
  { two_rows, "0 0 0 2/8 4 2 2/32 64 128 256/4096 2048 1024 512", 5 },
  { two_rows, "0 0 0 2/16 8 4 2/64 128 256 512/8192 4096 2048 1024", 6 },
  { eight_cells, "2 2 2 2/128 64 4 2/256 512 1024 0/8192 4096 2048 0", 6 },
  { eight_cells, "2 2 2 2/256 128 4 2/512 1024 2048 0/16384 8192 4096 0", 7 },
  { eight_cells, "2 2 2 2/512 256 4 2/1024 2048 4096 0/32768 16384 8192 0", 8 },
  { nine_cells, "0 2 0 2/2 4 4 8/256 128 64 16/4096 2048 1024 512", 6 },
  { nine_cells, "0 2 0 2/2 4 4 8/512 256 128 16/8192 4096 2048 1024", 7 },
  { nine_cells, "0 2 0 2/2 4 4 8/1024 512 256 16/16384 8192 4096 2048", 8 },
  { four_four_two, "0 0 0 2/0 2 2 4/256 128 16 8/4096 2048 1024 512", 7 },
  { four_four_two, "0 0 0 2/0 2 2 4/512 256 16 8/8192 4096 2048 1024", 8 },
  { t, "0 0 0 2/0 2 2 4/1024 512 8 128/4096 2048 16 256", 7 },
  { l3, "0 0 0 0/2 2 4 2/256 128 64 8/2048 1024 512 16", 6 },
  { l3, "0 0 0 0/2 2 4 2/512 256 128 8/4096 2048 1024 16", 7 },
  { l3, "0 0 0 0/2 2 4 2/1024 512 256 8/8192 4096 2048 16", 8 },
};

guint
rd_endgame_set_get_size (void)
{
  return G_N_ELEMENTS (formations);
}

RdEndgameStart
rd_endgame_set_get_start (guint index)
{
  RdEndgameStart start = { .variant = RD_VARIANT_CLASSIC };

  g_return_val_if_fail (index < G_N_ELEMENTS (formations), start);

  rd_board_parse (formations[index].board, &start.board, NULL);
  start.target_exponent = formations[index].target_exponent;
  return start;
}

char *
rd_endgame_set_get_title (guint index)
{
  g_autofree char *tile = NULL;
  GString *title;

  g_return_val_if_fail (index < G_N_ELEMENTS (formations), NULL);

  tile = rd_tile_to_string (formations[index].target_exponent);
  title = g_string_new (_ (formations[index].title));
  g_string_replace (title, "%s", tile, 1);
  return g_string_free (title, FALSE);
}

gboolean
rd_endgame_from_start (const RdEndgameStart *start, RdEndgame *endgame)
{
  return rd_endgame_from_board (&start->board, start->variant, start->target_exponent, endgame);
}
