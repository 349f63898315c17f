#include "core/rd-error.h"
#include "support/playing.h"
#include "ui/model/rd-history-actions.h"

/* A controller with its actions, and a record of what it has signalled. */
typedef struct
{
  RdGameController *controller;
  GActionGroup *actions;
  GString *heard;
} Seat;

static void
on_notify (GString *heard, GParamSpec *pspec)
{
  g_string_append_printf (heard, "[%s]", pspec->name);
}

static void
on_failed (GString *heard, const GError *error)
{
  g_assert_error (error, RD_ERROR, RD_ERROR_OPEN_ELSEWHERE);
  g_string_append (heard, "[failed]");
}

static Seat
seat_new (RdLibrary *library)
{
  Seat seat = { rd_game_controller_new (library), G_ACTION_GROUP (g_simple_action_group_new ()),
                g_string_new (NULL) };

  rd_history_actions_add (G_ACTION_MAP (seat.actions), seat.controller);
  g_signal_connect_swapped (seat.controller, "notify", G_CALLBACK (on_notify), seat.heard);
  g_signal_connect_swapped (seat.controller, "failed", G_CALLBACK (on_failed), seat.heard);
  return seat;
}

static void
seat_clear (Seat *seat)
{
  g_object_unref (seat->actions);
  g_assert_finalize_object (seat->controller);
  g_string_free (seat->heard, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Seat, seat_clear)

static guint64
get (Seat *seat, const char *property)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (G_OBJECT (seat->controller), property, g_value_init (&value, G_TYPE_UINT64));
  return g_value_get_uint64 (&value);
}

static gboolean
has_heard (Seat *seat, const char *text)
{
  return strstr (seat->heard->str, text) != NULL;
}

static RdOpenGame *
start (RdLibrary *library, Seat *seat, const char *text)
{
  RdBoard board = board_from (text);
  g_autoptr (RdOpenGame) open_game =
      rd_library_start_game (library, &(RdSetup){ .rules = RD_RULES_DEFAULT, .board = &board }, NULL);

  rd_game_controller_set_open_game (seat->controller, open_game);
  g_string_truncate (seat->heard, 0);
  return open_game;
}

static guint64
saved_score (RdLibrary *library, RdOpenGame *open_game)
{
  g_auto (RdSummary) summary = { 0 };

  g_assert_true (rd_library_get_summary (library, rd_open_game_get_id (open_game), &summary, NULL));
  return summary.end.score;
}

static void
test_two_play_side_by_side (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_auto (Seat) first = seat_new (library);
  g_auto (Seat) second = seat_new (library);
  RdOpenGame *first_game = start (library, &first, "8 8 0/0 0 0/0 0 0");
  RdOpenGame *second_game = start (library, &second, "64 0 0/64 0 0/0 0 0");

  rd_game_controller_move (first.controller, RD_DIRECTION_LEFT);
  g_assert_true (has_heard (&first, "[score]") && has_heard (&first, "[can-undo]"));
  g_assert_false (has_heard (&first, "[standing]") || has_heard (&first, "[can-redo]"));
  g_assert_cmpstr (second.heard->str, ==, "");
  g_assert_false (g_action_group_get_action_enabled (second.actions, "undo"));

  g_action_group_activate_action (second.actions, "move", g_variant_new_string ("up"));
  g_assert_cmpuint (get (&first, "score"), ==, 16);
  g_assert_cmpuint (get (&second, "score"), ==, 128);
  g_assert_cmpuint (saved_score (library, first_game), ==, 16);
  g_assert_cmpuint (saved_score (library, second_game), ==, 128);
  g_assert_null (rd_library_get_current (library));

  g_object_set (first.controller, "purist", TRUE, NULL);
  g_action_group_activate_action (first.actions, "undo", NULL);
  g_action_group_activate_action (second.actions, "undo", NULL);
  g_assert_cmpuint (get (&first, "moves"), ==, 1);
  g_assert_cmpuint (get (&second, "moves"), ==, 0);
  g_assert_cmpuint (get (&second, "total-moves"), ==, 1);
  g_assert_true (g_action_group_get_action_enabled (second.actions, "redo"));
}

static void
test_an_unsaved_game_asks_before_a_branch (void)
{
  g_auto (Seat) seat = seat_new (NULL);
  g_autoptr (RdGame) game = game_from ((RdRules){ 3, 3 }, 1, "0 0 0/0 8 0/0 0 0");

  g_object_set (seat.controller, "game", game, "asks-first", TRUE, NULL);
  rd_game_controller_move (seat.controller, RD_DIRECTION_LEFT);
  rd_game_controller_seek (seat.controller, 0);

  rd_game_controller_move (seat.controller, RD_DIRECTION_UP);
  rd_game_controller_move (seat.controller, RD_DIRECTION_LEFT);
  g_assert_true (get (&seat, "asking"));
  g_assert_cmpuint (get (&seat, "moves"), ==, 0);
  rd_game_controller_answer (seat.controller, RD_ANSWER_RETURN);
  g_assert_cmpuint (get (&seat, "moves"), ==, 1);
  g_assert_cmpuint (get (&seat, "standing"), ==, RD_STANDING_UNASSISTED);

  rd_game_controller_seek (seat.controller, 0);
  rd_game_controller_move (seat.controller, RD_DIRECTION_UP);
  rd_game_controller_answer (seat.controller, RD_ANSWER_ACCEPT);
  g_assert_cmpuint (rd_game_get_position (game)->board.cells[1], ==, 3);
  g_assert_cmpuint (get (&seat, "standing"), ==, RD_STANDING_ASSISTED);
  g_assert_cmpuint (get (&seat, "total-moves"), ==, 2);
  g_assert_true (get (&seat, "can-switch-line"));
}

static void
test_a_game_that_is_open_elsewhere_waits (void)
{
  g_autoptr (ScratchFolder) folder = scratch_folder_new ();
  g_autoptr (RdLibrary) other_library = rd_library_new (folder, RD_LIBRARY_BATCH);
  g_autoptr (RdLibrary) library = rd_library_new (folder, RD_LIBRARY_INTERACTIVE);
  g_auto (Seat) other = seat_new (other_library);
  g_auto (Seat) seat = seat_new (library);
  gint64 id = rd_open_game_get_id (start (other_library, &other, "8 8/0 0"));
  g_autoptr (RdOpenGame) picture = rd_library_open_game (library, id, NULL);

  rd_game_controller_set_open_game (seat.controller, picture);
  rd_game_controller_move (seat.controller, RD_DIRECTION_LEFT);
  g_assert_true (has_heard (&seat, "[failed]"));
  g_assert_false (get (&seat, "writable"));
  g_assert_cmpuint (get (&seat, "moves"), ==, 0);

  start (other_library, &other, "2 2/0 0");
  rd_game_controller_move (seat.controller, RD_DIRECTION_LEFT);
  g_assert_true (get (&seat, "writable"));
  g_assert_cmpuint (get (&seat, "score"), ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-controller/two-play-side-by-side", test_two_play_side_by_side);
  g_test_add_func ("/game-controller/an-unsaved-game-asks-before-a-branch",
                   test_an_unsaved_game_asks_before_a_branch);
  g_test_add_func ("/game-controller/a-game-that-is-open-elsewhere-waits",
                   test_a_game_that_is_open_elsewhere_waits);
  return g_test_run ();
}
