#pragma once

#include "core/rd-game.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* What the store has of a game's entry in one table. All zero until it has been looked up. */
typedef struct
{
  gint64 id;
  guint64 score;
  gint64 seal;
} RdSavedEntry;

/* RdEntry, best first, and of equal scores the earlier first. */
GArray *rd_store_list_entries (RdConnection *connection, RdRules rules, RdTable table, GError **error);
/* RdEntry, oldest first: those that no stored game accounts for, which an export must carry by themselves. */
GArray *rd_store_list_gameless_entries (RdConnection *connection, GError **error);
/* As stored: its game_id may be that of a deleted game. */
gboolean rd_store_get_entry (RdConnection *connection, gint64 id, RdEntry *entry, GError **error);

/* The rest write, inside a transaction. No entry is ever lowered: if a deleted game comes back from an
 * earlier export, it is linked to its entry, which keeps its figures until the game passes them. */

gboolean rd_store_save_entry_of_game (RdConnection *connection,
                                      RdGame *game,
                                      gint64 game_id,
                                      RdTable table,
                                      RdSavedEntry *saved,
                                      GError **error);
/* For an imported entry with no game. Sets @added unless one with its UUID is there, and as high. */
gboolean rd_store_add_entry (RdConnection *connection, const RdEntry *entry, gboolean *added, GError **error);
/* Writes @entry with its own id and game, unless that id or UUID is taken. */
gboolean rd_store_restore_entry (RdConnection *connection, const RdEntry *entry, GError **error);
/* Makes way for the entry of @game, if one in another table has its UUID. */
gboolean rd_store_drop_misplaced_entry (RdConnection *connection,
                                        RdGame *game,
                                        RdTable table,
                                        GError **error);
/* Only an entry whose game is gone. */
gboolean rd_store_remove_entry (RdConnection *connection, gint64 id, GError **error);

/* Checks that the stored entry of @game is at least what it has earned. */
gboolean rd_store_check_entry_of_game (RdConnection *connection,
                                       RdGame *game,
                                       gint64 game_id,
                                       RdTable table,
                                       GError **error);

G_END_DECLS
