#include <glib/gstdio.h>

#include "coach/coaches.h"
#include "core/rd-error.h"

#define SMALL_BOARD "4096 2048 1024 512/256 128 64 2/8192 16384 2 4/32768 65536 0 2"

typedef struct
{
  ScratchFolder *folder;
  RdTableCache *cache;
  RdBoard board;
  RdEndgame endgame;
} Fixture;

typedef struct
{
  GCancellable *cancellable;
  guint cancel_at;
  double done;
} Watcher;

static void
set_up (Fixture *fixture, gconstpointer board)
{
  fixture->folder = scratch_folder_new ();
  fixture->cache = rd_table_cache_new (fixture->folder, RD_DEFAULT_TABLES_LIMIT);
  fixture->board = board_from (board);
  g_assert_true (rd_endgame_from_board (&fixture->board, RD_VARIANT_CLASSIC, 6, &fixture->endgame));
}

static void
tear_down (Fixture *fixture, gconstpointer board)
{
  rd_table_cache_free (fixture->cache);
  scratch_folder_free (fixture->folder);
}

static void
restart (Fixture *fixture, guint64 limit)
{
  rd_table_cache_free (fixture->cache);
  fixture->cache = rd_table_cache_new (fixture->folder, limit);
}

static void
make (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;

  rd_table_cache_make (fixture->cache, &fixture->endgame, &fixture->board, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
}

static gboolean
look_up (Fixture *fixture, RdExactMoves *moves)
{
  return rd_table_cache_get_moves (fixture->cache, &fixture->endgame, &fixture->board, moves, NULL);
}

static guint
count_tables (Fixture *fixture)
{
  g_autoptr (GPtrArray) infos = rd_table_cache_list (fixture->cache);

  return infos->len;
}

static void
put_file (const char *path, const char *bytes, gsize size)
{
  g_assert_true (g_file_set_contents_full (path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

/* Every byte of a table is changed in turn, and the table is cut at some of them. */
static void
test_damage (Fixture *fixture, gconstpointer board)
{
  g_autoptr (GPtrArray) infos = NULL;
  g_autofree char *bytes = NULL;
  const char *path;
  RdExactMoves right;
  RdExactMoves moves;
  guint n_answers = 0;
  gsize size;

  make (fixture);
  g_assert_true (look_up (fixture, &right));
  infos = rd_table_cache_list (fixture->cache);
  path = ((RdTableInfo *) infos->pdata[0])->path;
  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));

  for (gsize place = 0; place < size; place++)
    {
      g_autoptr (GBytes) view = g_bytes_new_static (bytes, size);
      g_autoptr (RdValueTable) table = NULL;

      bytes[place] ^= 0x10;
      table = rd_value_table_new (view);
      g_assert_true (table == NULL || !rd_value_table_is_intact (table));

      if (place % 149 == 0)
        {
          g_autofree char *remade = NULL;
          gsize remade_size;

          rd_table_cache_clear (fixture->cache, NULL);
          put_file (path, bytes, place % 5 == 0 ? place : size);
          if (look_up (fixture, &moves))
            {
              g_assert_cmpmem (moves.values, sizeof moves.values, right.values, sizeof right.values);
              n_answers++;
            }

          make (fixture);
          g_assert_true (g_file_get_contents (path, &remade, &remade_size, NULL));
          g_assert_cmpuint (remade_size, ==, size);
          g_assert_cmpint (remade[place], ==, bytes[place] ^ 0x10);
        }

      bytes[place] ^= 0x10;
    }

  /* A look-up reads only what it needs. */
  g_assert_cmpuint (n_answers, >, 0);
}

static void
on_progress (double done, gpointer data)
{
  Watcher *watcher = data;

  g_assert_cmpfloat (done, >=, watcher->done);
  g_assert_cmpfloat (done, <=, 1);
  watcher->done = done;
  if (100 * done >= watcher->cancel_at)
    g_cancellable_cancel (watcher->cancellable);
}

static void
test_cancelling (Fixture *fixture, gconstpointer board)
{
  RdExactMoves moves;

  for (guint percent = 0; percent < 100; percent += 30)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      Watcher watcher = { cancellable, percent };

      g_assert_false (rd_table_cache_make (fixture->cache, &fixture->endgame, &fixture->board, on_progress,
                                           &watcher, cancellable, &error));
      g_assert_error (error, RD_ERROR, RD_ERROR_CANCELLED);
      g_assert_cmpuint (rd_table_cache_get_size (fixture->cache), ==, 0);
      g_assert_false (look_up (fixture, &moves));
    }
}

static void
test_waiting_can_be_cancelled (Fixture *fixture, gconstpointer board)
{
  g_autoptr (RdTableDraft) other = rd_table_draft_new (fixture->folder, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (other);
  g_cancellable_cancel (cancellable);
  g_assert_null (rd_table_draft_new (fixture->folder, cancellable, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_CANCELLED);
}

static void
test_the_oldest_gives_way (Fixture *fixture, gconstpointer board)
{
  static const RdVariant variants[] = { RD_VARIANT_CLASSIC, RD_VARIANT_EVEN_ODDS, RD_VARIANT_CASCADE };
  RdExactMoves moves;
  guint64 limit;

  make (fixture);
  limit = rd_table_cache_get_size (fixture->cache) * 5 / 2;
  restart (fixture, limit);

  for (guint i = 1; i < G_N_ELEMENTS (variants); i++)
    {
      fixture->endgame.rules.variant = variants[i];
      make (fixture);
      g_assert_cmpuint (rd_table_cache_get_size (fixture->cache), <=, limit);
    }

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      fixture->endgame.rules.variant = variants[i];
      g_assert_cmpint (look_up (fixture, &moves), ==, i > 0);
    }
}

/* Where moves are restricted, some boards are far from any that play can reach. */
static void
test_supplements (Fixture *fixture, gconstpointer board)
{
  g_autoptr (GPtrArray) infos = NULL;
  const RdTableInfo *base;
  RdExactMoves supplemented;
  RdExactMoves alone;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  make (fixture);
  for (guint i = 0; look_up (fixture, &supplemented); i++)
    {
      g_assert_cmpuint (i, <, 1000);
      fixture->board = random_board (random, 4, 4, 0.5, 5);
    }

  make (fixture);
  restart (fixture, RD_DEFAULT_TABLES_LIMIT);
  g_assert_true (look_up (fixture, &supplemented));

  infos = rd_table_cache_list (fixture->cache);
  g_assert_cmpuint (infos->len, ==, 2);
  base = infos->pdata[((RdTableInfo *) infos->pdata[0])->is_supplement ? 1 : 0];
  g_assert_cmpint (g_unlink (base->path), ==, 0);
  g_assert_cmpuint (count_tables (fixture), ==, 0);

  restart (fixture, RD_DEFAULT_TABLES_LIMIT);
  make (fixture);
  g_assert_true (look_up (fixture, &alone));
  for (guint direction = 0; direction < RD_N_DIRECTIONS; direction++)
    g_assert_cmpfloat_with_epsilon (supplemented.values[direction], alone.values[direction], 1e-6);
}

int
main (int argc, char **argv)
{
  const char *eight_cells = "16384 8192 4096 2048/64 128 256 512/2 2 2 4/0 0 2 2";

  g_test_init (&argc, &argv, NULL);
  g_test_add ("/table-cache/damage", Fixture, SMALL_BOARD, set_up, test_damage, tear_down);
  g_test_add ("/table-cache/cancelling", Fixture, eight_cells, set_up, test_cancelling, tear_down);
  g_test_add ("/table-cache/waiting", Fixture, eight_cells, set_up, test_waiting_can_be_cancelled, tear_down);
  g_test_add ("/table-cache/oldest-gives-way", Fixture, eight_cells, set_up, test_the_oldest_gives_way,
              tear_down);
  g_test_add ("/table-cache/supplements", Fixture, "4096 2048 1024 512/256 128 64 0/0 2 0 0/0 0 0 0", set_up,
              test_supplements, tear_down);
  return g_test_run ();
}
