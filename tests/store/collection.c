#include "store/collection.h"

static void
play (Collection *self, RdOpenGame *open_game, guint n_steps)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (rd_open_game_get_id (open_game) + n_steps);

  g_hash_table_add (self->states, trial_describe_open_game (open_game));
  for (guint i = 0; i < n_steps; i++)
    {
      trial_step (rd_open_game_get_game (open_game), rand);
      g_hash_table_add (self->states, trial_describe_open_game (open_game));
    }
}

static void
start (Collection *self, RdLibrary *library, guint id, guint n_steps)
{
  g_autoptr (RdOpenGame) open_game = trial_start (library, id == 1 ? 8 : 4 + id % 3, id);

  g_assert_cmpint (rd_open_game_get_id (open_game), ==, id);
  g_hash_table_add (self->states, trial_describe_open_game (open_game));

  /* Long names spread the games over several pages. */
  if (id > 1)
    {
      g_autofree char *name = g_strnfill (200, (char) ('a' + id));

      rd_game_set_name (rd_open_game_get_game (open_game), name, NULL);
    }

  play (self, open_game, n_steps);
}

/* An interactive library with no main loop makes no backups of its own. */
Collection *
collection_new (void)
{
  Collection *self = g_new0 (Collection, 1);
  g_autoptr (RdLibrary) library = NULL;

  self->closed = trial_folder_new ();
  self->states = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  library = rd_library_new (self->closed, RD_LIBRARY_INTERACTIVE);
  for (guint id = 1; id < COLLECTION_NEW_GAME; id++)
    start (self, library, id, id == 1 ? 1200 : 40);
  g_assert_true (rd_library_flush (library, NULL));
  g_clear_object (&library);
  self->backed_up = trial_describe_folder (self->closed);
  g_assert_true (trial_back_up (self->closed, 1, NULL));

  library = rd_library_new (self->closed, RD_LIBRARY_INTERACTIVE);
  g_assert_true (rd_library_delete_game (library, COLLECTION_DELETED_GAME, FALSE, NULL));
  start (self, library, COLLECTION_NEW_GAME, 15);
  for (guint id = 1; id <= 3; id++)
    {
      g_autoptr (RdOpenGame) open_game = rd_library_open_game (library, id, NULL);

      play (self, open_game, 12);
    }

  self->killed = trial_folder_copy (self->closed);
  self->latest = trial_describe_folder (self->closed);
  return self;
}

void
collection_free (Collection *self)
{
  scratch_folder_free (self->closed);
  scratch_folder_free (self->killed);
  g_free (self->backed_up);
  g_free (self->latest);
  g_hash_table_unref (self->states);
  g_free (self);
}

gboolean
collection_has_game (const char *text, gint64 id)
{
  g_autofree char *start_of_line = g_strdup_printf ("game %" G_GINT64_FORMAT ": ", id);

  return strstr (text, start_of_line) != NULL;
}

void
collection_assert_ids_are_fresh (RdLibrary *library)
{
  g_autoptr (RdOpenGame) open_game = trial_start (library, 9, 99);
  g_autoptr (GArray) entries = NULL;

  while (rd_game_get_position (rd_open_game_get_game (open_game))->score == 0)
    trial_play (open_game, 8);

  entries = rd_library_list_entries (library, (RdRules){ 9, 9 }, RD_TABLE_ALL, NULL);
  g_assert_null (rd_library_get_problem (library));
  g_assert_cmpint (rd_open_game_get_id (open_game), >, COLLECTION_NEW_GAME);
  g_assert_cmpuint (entries->len, ==, 1);
  g_assert_cmpint (g_array_index (entries, RdEntry, 0).id, >, COLLECTION_NEW_GAME);
}
