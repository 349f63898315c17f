#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_intact;          /* games copied out of the damaged file */
  guint n_restored;        /* games taken from a backup */
  guint n_lost;            /* games known to be in neither */
  gboolean may_lack_more;  /* the damaged file's list of games could not be read to its end */
  gboolean may_lack_moves; /* its log had a gap */
} RdSalvage;

/* Fills the empty @draft with what can be trusted of the database in @folder and of its backups,
 * keeping ids. It works on scratch copies, and fails only if the disk does. See rd_recover() for @open_ids.
 */
gboolean rd_salvage_run (const char *folder,
                         const GArray *open_ids,
                         RdConnection *draft,
                         RdSalvage *salvage,
                         GError **error);

G_END_DECLS
