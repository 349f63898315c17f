#include "ui/widgets/board/rd-motion.h"

/* "2 2 0 4/0 0 0 0" moved right, with a new 2 at the bottom left. */
static RdMotion
create_motion (RdMotionKind kind)
{
  RdStep step = { { 2, 4, { 1, 1, 0, 2 } }, RD_DIRECTION_RIGHT, .tile = { 4, 1 } };
  RdBoard after;

  rd_board_slide (&step.before, RD_VARIANT_CLASSIC, step.direction, &step.slide);
  after = step.slide.board;
  after.cells[step.tile.cell] = step.tile.exponent;
  return (RdMotion){ kind, kind == RD_MOTION_BACKWARD ? step.before : after, step };
}

/* Each sprite as "value@row,column×scale". */
static void
assert_scene (RdMotionKind kind, double time, const char *expected)
{
  RdMotion motion = create_motion (kind);
  g_autoptr (GString) text = g_string_new (NULL);
  RdScene scene;

  rd_motion_get_scene (&motion, time, &scene);
  for (guint i = 0; i < scene.n_sprites; i++)
    g_string_append_printf (text, "%u@%.3g,%.3g×%.3g ", 1U << scene.sprites[i].exponent, scene.sprites[i].row,
                            scene.sprites[i].column, scene.sprites[i].scale);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_move_slides_then_pops_and_grows (void)
{
  assert_scene (RD_MOTION_FORWARD, 0, "2@0,0×1 2@0,1×1 4@0,3×1");
  assert_scene (RD_MOTION_FORWARD, 50, "2@0,1.75×1 2@0,1.88×1 4@0,3×1");
  assert_scene (RD_MOTION_FORWARD, 160, "4@0,2×1.16 4@0,3×1 2@1,0×0.875");
  assert_scene (RD_MOTION_FORWARD, 220, "4@0,2×1 4@0,3×1 2@1,0×1");
}

static void
test_undo_plays_backwards (void)
{
  assert_scene (RD_MOTION_BACKWARD, 0, "2@1,0×1 2@0,2×1 2@0,2×1 4@0,3×1");
  assert_scene (RD_MOTION_BACKWARD, 50, "2@1,0×0.167 2@0,0.25×1 2@0,1.12×1 4@0,3×1");
  assert_scene (RD_MOTION_BACKWARD, 100, "2@0,0×1 2@0,1×1 4@0,3×1");
}

static void
test_nudge_leans_and_returns (void)
{
  assert_scene (RD_MOTION_NUDGE, 70, "4@0,2.07×1 4@0,3.07×1 2@1,0.07×1");
  assert_scene (RD_MOTION_NUDGE, 140, "4@0,2×1 4@0,3×1 2@1,0×1");
}

static void
test_still_shows_only_its_board (void)
{
  assert_scene (RD_MOTION_STILL, 0, "4@0,2×1 4@0,3×1 2@1,0×1");
}

static void
test_full_board_fits_in_a_scene (void)
{
  RdMotion motion = { RD_MOTION_BACKWARD, rd_board_empty (RD_MAX_SIDE, RD_MAX_SIDE) };
  RdScene scene;

  memset (motion.board.cells, 1, RD_MAX_CELLS);
  motion.step = (RdStep){ motion.board, RD_DIRECTION_UP, .tile = { RD_MAX_CELLS - 1, 1 } };
  rd_board_slide (&motion.board, RD_VARIANT_CASCADE, RD_DIRECTION_UP, &motion.step.slide);
  rd_motion_get_scene (&motion, 0, &scene);
  g_assert_cmpuint (scene.n_sprites, ==, G_N_ELEMENTS (scene.sprites));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/motion/move-slides-then-pops-and-grows", test_move_slides_then_pops_and_grows);
  g_test_add_func ("/motion/undo-plays-backwards", test_undo_plays_backwards);
  g_test_add_func ("/motion/nudge-leans-and-returns", test_nudge_leans_and_returns);
  g_test_add_func ("/motion/still-shows-only-its-board", test_still_shows_only_its_board);
  g_test_add_func ("/motion/full-board-fits-in-a-scene", test_full_board_fits_in_a_scene);

  return g_test_run ();
}
