#include <string.h>

#include "core/rd-error.h"
#include "core/rd-kinship.h"
#include "core/rd-lines.h"
#include "core/rd-packing.h"
#include "support/playing.h"

static RdHistory *
history_from (const char *text)
{
  RdBoard opening = board_from (text);

  return rd_history_new (&opening, 0, RD_VARIANT_CLASSIC, NULL);
}

static void
add (RdHistory *history, guint parent, RdDirection direction, guint8 cell)
{
  g_assert_true (rd_history_add (history, &(RdMove){ parent, direction, { cell, 1 }, 10 }, NULL));
}

/* 0 - 1 - 2 - 4, with 3 as a branch from 1 and 5 as one from 0. Move 1 makes a 128, and move 2 a 256. */
static RdHistory *
branched_history (void)
{
  RdHistory *history = history_from ("64 64 128/0 0 0/0 0 0");

  add (history, 0, RD_DIRECTION_LEFT, 8);
  add (history, 1, RD_DIRECTION_LEFT, 8);
  add (history, 1, RD_DIRECTION_DOWN, 0);
  add (history, 2, RD_DIRECTION_LEFT, 8);
  add (history, 0, RD_DIRECTION_DOWN, 0);
  return history;
}

static void
test_illegal_moves_are_refused (void)
{
  static const struct
  {
    RdMove move;
    const char *cause;
  } cases[] = {
    { { 2, RD_DIRECTION_LEFT, { 3, 1 } }, "Move 2 starts from a position that does not exist" },
    { { 0, RD_DIRECTION_RIGHT, { 2, 1 } }, "Move 2 repeats" },
    { { 0, RD_DIRECTION_LEFT, { 3, 1 } }, "moves no tile" },
    { { 0, RD_DIRECTION_DOWN, { 2, 1 } }, "not on an empty cell" },
    { { 0, RD_DIRECTION_DOWN, { 4, 1 } }, "not on an empty cell" },
    { { 0, RD_DIRECTION_DOWN, { 0, 3 } }, "not a 2 or a 4" },
  };
  g_autoptr (RdHistory) history = history_from ("2 0/0 0");
  guint64 checksum;

  add (history, 0, RD_DIRECTION_RIGHT, 0);
  checksum = rd_history_get_checksum (history);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (rd_history_add (history, &cases[i].move, &error));
      g_assert_nonnull (strstr (error->message, cases[i].cause));
      g_assert_cmpuint (rd_history_get_checksum (history), ==, checksum);
    }
}

static void
test_going_to_a_node_bends_the_line (void)
{
  g_autoptr (RdHistory) history = branched_history ();
  guint64 checksum = rd_history_get_checksum (history);

  g_assert_cmpuint (rd_history_get_line_node (history, 3), ==, 4);

  rd_history_go_to (history, 3);
  g_assert_cmpuint (rd_history_get_end_position (history)->moves, ==, 2);
  g_assert_cmpuint (rd_history_get_checksum (history), !=, checksum);

  /* Leaving by an earlier fork and coming back finds the later choice as it was left. */
  rd_history_go_to (history, 5);
  rd_history_go_to (history, 1);
  g_assert_cmpuint (rd_history_get_redo_child (history, 1), ==, 3);

  rd_history_go_to (history, 2);
  g_assert_cmpuint (rd_history_get_end_position (history)->play_ms, ==, 30);
  g_assert_cmpuint (rd_history_get_checksum (history), ==, checksum);
}

static void
test_lines (void)
{
  static const RdLine expected[] = { { 0, 4, 0, TRUE, FALSE },
                                     { 3, 3, 1, FALSE, TRUE },
                                     { 5, 5, 0, FALSE, FALSE } };
  g_autoptr (RdHistory) history = branched_history ();
  g_autoptr (GArray) lines = NULL;

  rd_history_go_to (history, 3);
  lines = rd_history_list_lines (history);
  g_assert_cmpmem (lines->data, lines->len * sizeof (RdLine), expected, sizeof expected);
}

static void
test_landmarks (void)
{
  static const RdLandmark on_first_line[] = { { 0, 0, TRUE }, { 1, 0, TRUE }, { 2, 8, FALSE } };
  static const RdLandmark at_one_move[] = { { 1, 7, TRUE } };
  g_autoptr (RdHistory) history = branched_history ();
  g_autoptr (RdHistory) other = history_from ("64 64 0/0 0 0/0 0 0");
  g_autoptr (GArray) landmarks = rd_history_list_landmarks (history);
  g_autoptr (GArray) joined = NULL;

  g_assert_cmpmem (landmarks->data, landmarks->len * sizeof (RdLandmark), on_first_line,
                   sizeof on_first_line);

  add (other, 0, RD_DIRECTION_LEFT, 8);
  add (other, 1, RD_DIRECTION_RIGHT, 0);
  add (other, 1, RD_DIRECTION_DOWN, 0);
  joined = rd_history_list_landmarks (other);
  g_assert_cmpmem (joined->data, joined->len * sizeof (RdLandmark), at_one_move, sizeof at_one_move);
}

/* The packed form is stored, so these bytes must never change. */
static void
test_packing (void)
{
  static const guint8 expected[] = { 0, 8, 10, 0, 8, 10, 11, 0, 1, 10, 8, 8, 1, 10, 11, 0, 4, 10 };
  g_autoptr (RdHistory) history = branched_history ();
  g_autoptr (RdHistory) unpacked = history_from ("64 64 128/0 0 0/0 0 0");
  g_autoptr (RdHistory) cut_off = history_from ("64 64 128/0 0 0/0 0 0");
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GError) error = NULL;

  rd_history_pack (history, 1, 5, bytes);
  g_assert_cmpmem (bytes->data, bytes->len, expected, sizeof expected);
  g_assert_true (rd_history_unpack (unpacked, expected, sizeof expected, NULL));
  g_assert_cmpuint (rd_history_get_checksum (unpacked), ==, rd_history_get_checksum (history));

  g_assert_false (rd_history_unpack (cut_off, expected, sizeof expected - 1, &error));
  g_assert_cmpstr (error->message, ==, "Move 5 cannot be read");
}

static void
test_a_refused_move_leaves_no_trace (void)
{
  const RdMove moves[] = { { 0, RD_DIRECTION_LEFT, { 8, 1 } }, { 1, RD_DIRECTION_DOWN, { 6, 1 } } };
  g_autoptr (RdHistory) history = history_from ("64 64 128/0 0 0/0 0 0");
  g_autoptr (GError) error = NULL;

  g_assert_false (rd_history_add_moves (history, moves, G_N_ELEMENTS (moves), &error));
  g_assert_cmpstr (error->message, ==, "Move 2 is illegal: its new tile is not on an empty cell");
  g_assert_cmpuint (rd_history_get_n_moves (history), ==, 1);

  g_assert_true (rd_history_add (history, &(RdMove){ 1, RD_DIRECTION_LEFT, { 2, 2 } }, NULL));
  assert_board (&rd_history_get_end_position (history)->board, "256 0 4/0 0 0/2 0 0");
  g_assert_cmpuint (rd_history_get_end_position (history)->score, ==, 128 + 256);
}

static void
test_kinship (void)
{
  g_autoptr (RdHistory) longer = branched_history ();
  g_autoptr (RdHistory) shorter = history_from ("64 64 128/0 0 0/0 0 0");
  g_autoptr (RdHistory) other_tile = history_from ("64 64 128/0 0 0/0 0 0");
  g_autoptr (RdHistory) other_opening = history_from ("64 64 256/0 0 0/0 0 0");

  add (shorter, 0, RD_DIRECTION_LEFT, 8);
  add (other_tile, 0, RD_DIRECTION_LEFT, 7);
  g_assert_cmpint (rd_history_compare (longer, shorter), ==, RD_KINSHIP_CONTAINS);
  g_assert_cmpint (rd_history_compare (longer, longer), ==, RD_KINSHIP_CONTAINS);
  g_assert_cmpint (rd_history_compare (shorter, longer), ==, RD_KINSHIP_EXTENDED);
  g_assert_cmpint (rd_history_compare (longer, other_tile), ==, RD_KINSHIP_DIVERGED);
  g_assert_cmpint (rd_history_compare (longer, other_opening), ==, RD_KINSHIP_DIVERGED);

  rd_history_go_to (longer, 3);
  rd_history_catch_up (shorter, longer);
  g_assert_cmpuint (rd_history_get_current (shorter), ==, 3);
  g_assert_cmpuint (rd_history_get_checksum (shorter), ==, rd_history_get_checksum (longer));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/illegal-moves-are-refused", test_illegal_moves_are_refused);
  g_test_add_func ("/history/going-to-a-node-bends-the-line", test_going_to_a_node_bends_the_line);
  g_test_add_func ("/history/lines", test_lines);
  g_test_add_func ("/history/landmarks", test_landmarks);
  g_test_add_func ("/history/packing", test_packing);
  g_test_add_func ("/history/a-refused-move-leaves-no-trace", test_a_refused_move_leaves_no_trace);
  g_test_add_func ("/history/kinship", test_kinship);
  return g_test_run ();
}
