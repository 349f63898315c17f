/* Prints a long replay on an 8x8 board, for the measurements in docs/formats.md. */

#include <stdio.h>
#include <stdlib.h>

#include "core/rd-random.h"

#define SIDE 8

/* With no time, a record's first digit is 0 and its second less than 8. */
static void
print_verse (RdDirection direction, RdTile tile)
{
  static const guint directions[] = { 2, 3, 0, 1 };
  guint digit = directions[direction] | (tile.exponent - 1) << 2 | tile.cell % SIDE << 4;

  printf ("0%d", tile.cell / SIDE);
  if (digit < 62)
    putchar ((G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z)[digit]);
  else
    putchar (digit < 126 ? 0xc0 + digit - 62 : digit == 126 ? 0xa4 : 0xbe);
}

static void
print_android (const char *ply, RdTile tile)
{
  if (ply != NULL)
    printf ("{\"ply\":\"%s\"}", ply);
  printf ("{\"moves\":[{\"first\":{\"piece\":%d,\"square\":{\"x\":%d,\"y\":%d}}}]}\n", tile.exponent,
          tile.cell % SIDE, tile.cell / SIDE);
}

static void
print_android_header (void)
{
  printf ("{\"finalBoard\":{\"pieces\":[0");
  for (guint cell = 1; cell < SIDE * SIDE; cell++)
    printf (",0");
  printf ("]}}\n");
}

int
main (int argc, char **argv)
{
  RdSlide slide = { .board = rd_board_empty (SIDE, SIDE) };
  gboolean is_android = argc == 3 && g_str_equal (argv[1], "android");
  RdDirection direction = RD_DIRECTION_LEFT;
  guint64 n_moves;

  if (argc != 3 || (!is_android && !g_str_equal (argv[1], "verse")) ||
      !rd_seed_parse (argv[2], &n_moves, NULL))
    {
      g_printerr ("Usage: make-replay verse|android MOVES\n");
      return EXIT_FAILURE;
    }

  if (is_android)
    print_android_header ();
  else
    printf ("8x8-1_");

  for (guint64 record = 0; record < n_moves + 2 && !(record >= 2 && rd_board_is_over (&slide.board));
       record++)
    {
      RdBoard board = slide.board;
      RdTile tile;

      if (record >= 2)
        do
          direction = (RdDirection[]){ RD_DIRECTION_DOWN, RD_DIRECTION_UP, RD_DIRECTION_LEFT,
                                       RD_DIRECTION_RIGHT }[direction];
        while (!rd_board_slide (&board, RD_VARIANT_CLASSIC, direction, &slide));

      tile = rd_random_tile (1, record, &slide.board, RD_VARIANT_CLASSIC);
      slide.board.cells[tile.cell] = tile.exponent;
      if (is_android)
        print_android (record >= 2 ? rd_direction_get_nick (direction) : NULL, tile);
      else
        print_verse (direction, tile);
    }

  return EXIT_SUCCESS;
}
