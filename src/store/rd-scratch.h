#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Throwaway copies of a database that may be damaged, so that reading it changes none of its bytes. */

typedef enum
{
  RD_SCRATCH_AS_IT_IS = 0,
  RD_SCRATCH_NEW_FIRST_PAGE = 1 << 0,
  RD_SCRATCH_MENDED_LOG = 1 << 1,
} RdScratchFlags;

/* Copies the database at @path to @scratch, and brings the copy to the current version. */
RdConnection *rd_scratch_open (const char *path, const char *scratch, RdScratchFlags flags, GError **error);
/* Also removes the copy. */
void rd_scratch_close (RdConnection *connection);

G_END_DECLS
