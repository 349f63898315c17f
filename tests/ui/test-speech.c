#include "core/rd-notation.h"
#include "ui/widgets/board/rd-speech.h"

static void
test_board (void)
{
  RdBoard board = { 2, 3, { 0, 2, 11, 40, 0, 1 } };
  g_autofree char *cell = rd_speech_cell (&board, 3);
  g_autofree char *all = rd_speech_board (&board);

  g_assert_cmpstr (cell, ==, "Row 2, column 1: 1099511627776");
  g_assert_cmpstr (all, ==, "Row 1: empty, 4, 2048. Row 2: 1099511627776, empty, 2.");
}

static void
test_changes (void)
{
  static const struct
  {
    RdChangeKind kind;
    const char *before;
    RdVariant variant;
    const char *said;
  } cases[] = {
    { RD_CHANGE_MOVE, "0 2 4 8/0 0 0 0", RD_VARIANT_CLASSIC, "New 4 at row 2, column 3." },
    { RD_CHANGE_MOVE, "2 2 4 4/0 0 0 8", RD_VARIANT_CLASSIC,
      "Merged 4, 8. New 4 at row 2, column 3. Score 90." },
    { RD_CHANGE_REDO, "2 2 4 8/0 0 0 0", RD_VARIANT_CASCADE,
      "Merged 16. New 4 at row 2, column 3. Score 90." },
    { RD_CHANGE_UNDO, "2 2 4 8/0 0 0 0", RD_VARIANT_CLASSIC, "Back to move 7. Score 90." },
    { RD_CHANGE_JUMP, "2 2 4 8/0 0 0 0", RD_VARIANT_CLASSIC, "At move 7. Score 90." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RdChange change = { cases[i].kind, { .tile = { 6, 2 } } };
      g_autofree char *said = NULL;

      g_assert_true (rd_board_parse (cases[i].before, &change.step.before, NULL));
      rd_board_slide (&change.step.before, cases[i].variant, RD_DIRECTION_LEFT, &change.step.slide);
      said = rd_speech_change (&change, &(RdPosition){ .moves = 7, .score = 90 });
      g_assert_cmpstr (said, ==, cases[i].said);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/speech/board", test_board);
  g_test_add_func ("/speech/changes", test_changes);

  return g_test_run ();
}
