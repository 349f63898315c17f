#pragma once

#include "store/trial.h"

G_BEGIN_DECLS

/* A player's data folder to be damaged, and all that was ever true of it.
 *
 * Games 1 to 14 were backed up. Then games 1 to 3 were played on, game 4 was deleted and game 15 was started.
 */

#define COLLECTION_DELETED_GAME 4
#define COLLECTION_NEW_GAME 15
#define COLLECTION_BACKUP "backups/redouble-2001-01-01.db"

typedef struct
{
  ScratchFolder *closed; /* as a quit leaves it */
  ScratchFolder *killed; /* with all since the backup in its log */
  char *backed_up;       /* as trial_describe_folder() gives these two */
  char *latest;
  GHashTable *states; /* each line that any game ever had */
} Collection;

Collection *collection_new (void);
void collection_free (Collection *self);

/* Whether @text, from trial_describe_folder(), has game @id. */
gboolean collection_has_game (const char *text, gint64 id);

/* Starts a game, scores in it, and asserts that neither the game nor its entry gets an id that was used. */
void collection_assert_ids_are_fresh (RdLibrary *library);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Collection, collection_free)

G_END_DECLS
