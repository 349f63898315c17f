#include <string.h>

#include "core/rd-error.h"
#include "core/rd-kinship.h"
#include "formats/rd-game-file.h"
#include "formats/reading.h"

static RdGame *
play_wandering_game (GRand *random, RdRules rules)
{
  RdGame *game =
      rd_game_new (&(RdSetup){ .rules = rules, .name = "\"Zoë\" \\ \033[2J\x1f\n\U0001f600" }, NULL);

  for (guint i = 0; i < 400; i++)
    {
      RdDirection direction = g_rand_int_range (random, 0, RD_N_DIRECTIONS);

      if (i > 100 && g_rand_int_range (random, 0, 8) == 0)
        rd_game_go_to (game,
                       g_rand_int_range (random, 0, rd_history_get_n_moves (rd_game_get_history (game)) + 1));
      else if (rd_game_can_move (game, direction))
        rd_game_move (game, direction, g_rand_int (random) >> i % 32, RD_MOVER_PERSON, NULL);
    }

  return game;
}

static void
assert_same_game (RdGame *found, RdGame *expected)
{
  const RdHistory *a = rd_game_get_history (found);
  const RdHistory *b = rd_game_get_history (expected);
  const RdRecord *record = rd_game_get_record (found);
  const RdRecord *wanted = rd_game_get_record (expected);

  g_assert_cmpint (rd_history_compare (a, b), ==, RD_KINSHIP_CONTAINS);
  g_assert_cmpuint (rd_history_get_checksum (a), ==, rd_history_get_checksum (b));
  g_assert_cmpuint (rd_history_get_current (a), ==, rd_history_get_current (b));
  g_assert_cmpstr (rd_game_get_name (found), ==, rd_game_get_name (expected));
  g_assert_cmpstr (record->uuid.text, ==, wanted->uuid.text);
  g_assert_cmpuint (record->seed, ==, wanted->seed);
  g_assert_cmpint (record->standing, ==, wanted->standing);
  g_assert_cmpint (record->created, ==, wanted->created);
  g_assert_cmpint (record->last_played, ==, wanted->last_played);
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    {
      g_assert_cmpuint (record->peaks[table].node, ==, wanted->peaks[table].node);
      g_assert_cmpint (record->peaks[table].date, ==, wanted->peaks[table].date);
      g_assert_cmpint (record->peaks[table].finished, ==, wanted->peaks[table].finished);
    }
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2048);

  for (guint i = 0; i < 16; i++)
    {
      g_autoptr (RdGame) game =
          play_wandering_game (random, (RdRules){ 2 + i % 8, 9 - i / 2, i % RD_N_VARIANTS });
      RdGameFile *file = rd_game_file_new ();
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (RdContents) contents = NULL;

      rd_game_file_add_game (file, game);
      bytes = rd_game_file_free_to_bytes (file);
      contents = read_bytes (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
      assert_same_game (contents->games->pdata[0], game);
      g_assert_null (memchr (g_bytes_get_data (bytes, NULL), '\033', g_bytes_get_size (bytes)));
    }
}

/* The fixture is what the first release wrote. Every later release must read it. */
static void
test_version_1 (void)
{
  g_autofree char *text = load_fixture ("redouble/version-1.redouble");
  g_autoptr (RdContents) contents = read_text (text);
  g_autoptr (GBytes) written = export_contents (contents);
  const RdEntry *entries = (const RdEntry *) contents->entries->data;
  RdGame *game = contents->games->pdata[0];
  guint n_forks;

  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text, strlen (text));
  g_assert_cmpuint (contents->games->len, ==, 2);
  g_assert_cmpstr (rd_game_get_name (game), ==, "Zoë's branches");
  g_assert_cmpuint (rd_game_get_record (game)->seed, ==, G_MAXUINT64);
  g_assert_cmpuint (rd_history_get_n_moves (rd_game_get_history (game)), ==, 13);
  rd_history_get_forks (rd_game_get_history (game), &n_forks);
  g_assert_cmpuint (n_forks, ==, 1);
  g_assert_true (rd_game_can_redo (game));

  g_assert_cmpuint (contents->entries->len, ==, 2);
  g_assert_cmpuint (entries[0].splits[0].moves, ==, 270);
  g_assert_cmpint (entries[0].splits[0].play_ms, ==, 95000);
  g_assert_cmpint (entries[1].moves, ==, RD_UNKNOWN);
}

static RdContents *
read_edited (const char *old, const char *new, GError **error)
{
  g_autofree char *fixture = load_fixture ("redouble/version-1.redouble");
  g_autoptr (GString) text = g_string_new (fixture);

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  return read_bytes (text->str, text->len, error);
}

static void
test_edits (void)
{
  static const struct
  {
    const char *old;
    const char *new;
    const char *message;
  } cases[] = {
    { "\"seed\"", "\"weather\":{\"sky\":[1,2]},\"seed\"", NULL },
    { "\"version\":1", "\"version\":1,\"by\":\"someone\"", NULL },
    { "{", "{\"format\":\"redouble\",\"version\":1,\"games\":0,\"entries\":0}\n{", NULL },
    { "\"opening_score\":0", "\"opening_score\":4", "Line 2: *checksum" },
    { "\"rows\":3", "\"rows\":4", "Line 2: *checksum" },
    { "\"current\":", "\"current\":99", "Line 2: *current position*" },
    { "\"games\":2", "\"games\":3", "*cut off after line 5" },
    { "\"games\":2", "\"games\":1", "Line 5: *more lines*" },
    { "\"type\":\"entry\"", "\"type\":\"trophy\"", "Line 4: “type”*" },
    { "\"seed\"", "\"reed\"", "Line 2: “seed” is missing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RdContents) contents = read_edited (cases[i].old, cases[i].new, &error);

      if (cases[i].message == NULL)
        g_assert_cmpuint (contents->games->len, ==, 2);
      else if (error == NULL || !g_pattern_match_simple (cases[i].message, error->message))
        g_test_fail_printf ("%s gave “%s”", cases[i].new, error != NULL ? error->message : "");
    }
}

static void
test_controls_are_escaped (void)
{
  g_autoptr (RdContents) contents = read_edited ("branches", "\\u202e\\u007f\\u0085", NULL);
  g_autoptr (GBytes) written = export_contents (contents);

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (written, NULL), g_bytes_get_size (written),
                                  "\"Zoë's \\u202e\\u007f\\u0085\""));
}

static void
test_newer (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_edited ("\"version\":1", "\"version\":3", &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_NEWER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-file/round-trip", test_round_trip);
  g_test_add_func ("/game-file/version-1", test_version_1);
  g_test_add_func ("/game-file/edits", test_edits);
  g_test_add_func ("/game-file/newer", test_newer);
  g_test_add_func ("/game-file/controls", test_controls_are_escaped);
  return g_test_run ();
}
