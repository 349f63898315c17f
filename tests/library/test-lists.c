/* What the Games and Scores pages read, held against the lists that read every row whole. */

#include <sqlite3.h>

#include "library/rd-game-index.h"
#include "library/rd-score-table.h"
#include "support/playing.h"

#define N_GAMES 12
#define SMALL ((RdRules){ 2, 2 })

typedef struct
{
  ScratchFolder *folder;
  RdLibrary *library;
  RdGameIndex *index;
  GHashTable *hidden;
  RdScoreTable *table;
} Fixture;

/* Games 4, 8 and 12 are on 3x3 and in progress. The others are finished, on 2x2. */
static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  self->folder = scratch_folder_new ();
  self->library = rd_library_new (self->folder, RD_LIBRARY_BATCH);
  self->index = rd_game_index_new (self->library);
  self->hidden = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint id = 1; id <= N_GAMES; id++)
    {
      RdSetup setup = { id % 4 == 0 ? (RdRules){ 3, 3 } : SMALL, TRUE, id };
      g_autoptr (RdOpenGame) open_game = rd_library_start_game (self->library, &setup, NULL);

      for (guint i = 0; i < (id % 4 == 0 ? 8 : G_MAXUINT); i++)
        if (!move_at_random (rd_open_game_get_game (open_game), random))
          break;
    }
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_pointer (&self->table, rd_score_table_free);
  g_hash_table_unref (self->hidden);
  rd_game_index_free (self->index);
  g_object_unref (self->library);
  scratch_folder_free (self->folder);
}

static void
damage (Fixture *self, const char *sql)
{
  g_autofree char *path = g_build_filename (self->folder, "redouble.db", NULL);
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

/* In @expected, a bar stands between the games in progress and the finished. */
static void
assert_found (Fixture *self, const RdGameFilter *filter, const char *text, const char *expected)
{
  guint n_in_progress;
  g_autoptr (GArray) ids =
      rd_game_index_search (self->index, &(RdGameSearch){ filter, text, self->hidden }, &n_in_progress, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf (found, "%s%" G_GINT64_FORMAT " ", i == n_in_progress ? "| " : "",
                            g_array_index (ids, gint64, i));

  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
assert_table_is_whole (Fixture *self)
{
  g_autoptr (GArray) entries = NULL;
  RdStatistics statistics;

  g_assert_true (
      rd_score_table_update (&self->table, self->library, SMALL, 0, RD_TABLE_ALL, self->hidden, NULL));
  entries = rd_library_list_times (self->library, SMALL, 0, RD_TABLE_ALL, NULL);
  statistics = rd_statistics_compute (entries);

  g_assert_cmpuint (self->table->ids->len, ==, entries->len);
  for (guint i = 0; i < entries->len; i++)
    g_assert_cmpint (g_array_index (self->table->ids, gint64, i), ==, g_array_index (entries, RdEntry, i).id);
  g_assert_cmpuint (self->table->statistics.best_score, ==, statistics.best_score);
  g_assert_cmpuint (self->table->statistics.average_score, ==, statistics.average_score);
  g_assert_cmpint (self->table->statistics.play_ms, ==, statistics.play_ms);
  g_assert_cmpmem (self->table->statistics.n_reached, sizeof statistics.n_reached, statistics.n_reached,
                   sizeof statistics.n_reached);
}

static void
test_search (Fixture *self, gconstpointer data)
{
  RdGameFilter larger = RD_GAME_FILTER_ALL;

  assert_found (self, &RD_GAME_FILTER_ALL, "", "12 8 4 | 11 10 9 7 6 5 3 2 1");
  assert_found (self, &RD_GAME_FILTER_ALL, " ME 1 ", "12 | 11 10 1");
  assert_found (self, &RD_GAME_FILTER_ALL, "2", "12 | 2");
  assert_found (self, &RD_GAME_FILTER_ALL, "game1", "");

  g_assert_true (rd_library_rename_game (self->library, 2, "Große Tür", NULL));
  assert_found (self, &RD_GAME_FILTER_ALL, "2", "12");
  assert_found (self, &RD_GAME_FILTER_ALL, "SSE TU", "| 2");
  assert_found (self, &RD_GAME_FILTER_ALL, "ür", "| 2");

  larger.rows = 3;
  assert_found (self, &larger, "", "12 8 4");
  g_hash_table_add (self->hidden, &(gint64){ 8 });
  assert_found (self, &larger, "", "12 4");
  g_assert_cmpuint (rd_game_index_get_sizes (self->index), ==, RD_SIZE_BIT (2, 2) | RD_SIZE_BIT (3, 3));
}

static void
test_order_by_score (Fixture *self, gconstpointer data)
{
  guint n_in_progress;
  g_autoptr (GArray) ids = rd_game_index_search (
      self->index, &(RdGameSearch){ &RD_GAME_FILTER_ALL, "", self->hidden, TRUE }, &n_in_progress, NULL);
  guint64 above = G_MAXUINT64;

  g_assert_cmpuint (ids->len, ==, N_GAMES);
  for (guint i = 0; i < ids->len; i++)
    {
      g_auto (RdSummary) summary = { 0 };

      g_assert_true (rd_library_get_summary (self->library, g_array_index (ids, gint64, i), &summary, NULL));
      g_assert_true (summary.end.score <= above || i == n_in_progress);
      above = summary.end.score;
    }
}

static void
test_only_a_change_is_read (Fixture *self, gconstpointer data)
{
  g_autoptr (RdLibrary) other = rd_library_new (self->folder, RD_LIBRARY_BATCH);
  g_autoptr (GArray) first_ids = NULL;

  rd_library_finish (self->library);
  assert_found (self, &RD_GAME_FILTER_ALL, "1", "12 | 11 10 1");
  assert_table_is_whole (self);
  first_ids = g_array_ref (self->table->ids);
  assert_table_is_whole (self);
  g_assert_true (self->table->ids == first_ids);

  g_assert_true (rd_library_delete_game (other, 10, TRUE, NULL));
  assert_found (self, &RD_GAME_FILTER_ALL, "1", "12 | 11 1");
  assert_table_is_whole (self);
  g_assert_cmpuint (self->table->ids->len, ==, first_ids->len - 1);

  g_assert_true (rd_library_delete_game (self->library, 11, TRUE, NULL));
  assert_found (self, &RD_GAME_FILTER_ALL, "1", "12 | 1");
  assert_table_is_whole (self);
  g_assert_cmpuint (self->table->ids->len, ==, first_ids->len - 2);
}

/* No repair is possible while another library has the file open. */
static void
test_a_damaged_game_is_left_out (Fixture *self, gconstpointer data)
{
  g_autoptr (RdLibrary) other = rd_library_new (self->folder, RD_LIBRARY_BATCH);
  g_auto (RdSummary) summary = { 0 };

  g_assert_cmpuint (rd_library_get_revision (other), !=, 0);
  damage (self, "UPDATE games SET end_score = 4242 WHERE id = 10");
  g_assert_false (rd_library_get_summary (self->library, 10, &summary, NULL));
  rd_game_index_distrust (self->index);
  assert_found (self, &RD_GAME_FILTER_ALL, "1", "12 | 11 1");
}

static void
test_a_damaged_score_is_repaired (Fixture *self, gconstpointer data)
{
  RdStatistics before;

  assert_table_is_whole (self);
  before = self->table->statistics;
  damage (self, "UPDATE entries SET score = score + 900 WHERE game = 10");
  assert_table_is_whole (self);
  g_assert_cmpuint (self->table->statistics.n_finished, ==, before.n_finished);
  g_assert_cmpuint (self->table->statistics.average_score, ==, before.average_score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/lists/search", Fixture, NULL, set_up, test_search, tear_down);
  g_test_add ("/lists/order-by-score", Fixture, NULL, set_up, test_order_by_score, tear_down);
  g_test_add ("/lists/only-a-change-is-read", Fixture, NULL, set_up, test_only_a_change_is_read, tear_down);
  g_test_add ("/lists/a-damaged-game-is-left-out", Fixture, NULL, set_up, test_a_damaged_game_is_left_out,
              tear_down);
  g_test_add ("/lists/a-damaged-score-is-repaired", Fixture, NULL, set_up, test_a_damaged_score_is_repaired,
              tear_down);
  return g_test_run ();
}
