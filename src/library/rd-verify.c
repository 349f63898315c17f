#include "library/rd-verify.h"

#include "core/rd-error.h"
#include "library/rd-library-private.h"
#include "store/rd-check.h"

gboolean
rd_library_verify (RdLibrary *self,
                   RdProgressFunc progress,
                   gpointer data,
                   RdCheckResult *result,
                   GError **error)
{
  return rd_store_verify (rd_library_get_folder (self), RD_BATCH_PATIENCE_MS, progress, data, result, error);
}

gboolean
rd_library_repair (RdLibrary *self, const RdCheckResult *result, GError **error)
{
  g_return_val_if_fail (result->faults->len > 0, FALSE);

  return rd_database_recover (rd_library_get_database (self),
                              &(GError){ RD_ERROR, RD_ERROR_DAMAGED, result->faults->pdata[0] }, error);
}
