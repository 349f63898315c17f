#include "library/rd-verify.h"

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "store/rd-check.h"

gboolean
rd_library_verify (RdLibrary *self,
                   RdVerifyProgress progress,
                   gpointer data,
                   RdVerdict *verdict,
                   GError **error)
{
  g_autoptr (GStrvBuilder) faults = g_strv_builder_new ();
  g_auto (RdCheckResult) result = { 0 };
  g_autoptr (GError) cause = NULL;
  RdConnection *connection =
      rd_store_open (rd_library_get_folder (self), RD_CONNECTION_BATCH, RD_BATCH_PATIENCE_MS, &cause);

  if (connection != NULL)
    {
      rd_store_check (connection, progress, data, &result, &cause);
      rd_connection_abandon (connection);
    }

  if (cause != NULL && cause->code != RD_ERROR_DAMAGED)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (cause != NULL)
    g_strv_builder_add (faults, cause->message);
  for (guint i = 0; result.faults != NULL && i < result.faults->len; i++)
    g_strv_builder_add (faults, result.faults->pdata[i]);

  *verdict = (RdVerdict){ result.n_games, result.n_moves, result.n_entries, g_strv_builder_end (faults) };
  return TRUE;
}

gboolean
rd_library_repair (RdLibrary *self, const RdVerdict *verdict, GError **error)
{
  g_autoptr (GError) damage = NULL;

  g_return_val_if_fail (verdict->faults[0] != NULL, FALSE);

  damage = g_error_new_literal (RD_ERROR, RD_ERROR_DAMAGED, verdict->faults[0]);
  return rd_database_recover (rd_library_get_database (self), damage, error);
}
