#pragma once

#include "core/rd-kinship.h"
#include "formats/rd-formats.h"
#include "library/rd-import.h"
#include "store/rd-store.h"

G_BEGIN_DECLS

/* Compares game @id, if this process has it open for writing, with @game, and returns FALSE if it has not.
 * With @extend, it also takes on @game's further moves if that is how they stand. */
typedef gboolean (
    *RdMeetOpenGameFunc) (gint64 id, RdGame *game, gboolean extend, RdKinship *kinship, gpointer user_data);

typedef struct
{
  RdConnection *connection;
  const char *folder;
  GCancellable *cancellable;
  RdMeetOpenGameFunc meet_open_game; /* NULL if this process has no game open */
  gpointer user_data;
} RdImportTarget;

/* Stores all of @contents or none of it, and adds what it did to @report. Games are compared before the
 * write lock is taken, and those in @contents may be changed. */
gboolean rd_import_merge (const RdImportTarget *target,
                          RdContents *contents,
                          RdImportReport *report,
                          GError **error);

G_END_DECLS
