#include "library/rd-preload.h"

#include "library/rd-library-private.h"
#include "store/rd-files.h"
#include "store/rd-games.h"
#include "store/rd-store.h"

static gpointer
preload (gpointer data)
{
  g_autofree char *folder = data;
  g_autofree char *path = g_build_filename (folder, RD_DATABASE_NAME, NULL);
  RdConnection *connection =
      g_file_test (path, G_FILE_TEST_EXISTS) ? rd_store_open (folder, RD_CONNECTION_BATCH, 0, NULL) : NULL;
  RdHistory *history = NULL;
  gint64 id = 0;

  if (connection != NULL && rd_store_get_game_to_resume (connection, &id, NULL))
    history = rd_store_load_history (connection, id, NULL);

  g_clear_pointer (&connection, rd_connection_abandon);
  return history;
}

void
rd_library_start_preloading (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self) && self->preloader == NULL);

  self->preloader = g_thread_new ("preload", preload, g_strdup (rd_library_get_folder (self)));
}

void
rd_library_finish_preloading (RdLibrary *self)
{
  g_return_if_fail (RD_IS_LIBRARY (self));

  if (self->preloader != NULL)
    self->preloaded = g_thread_join (g_steal_pointer (&self->preloader));
}
