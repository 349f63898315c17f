#pragma once

#include "core/rd-game.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* What the store has of a game's entry in one table. All zero until it has been looked up. */
typedef struct
{
  gint64 id;
  gint64 seal;
} RdSavedEntry;

/* RdEntry, best first, and of equal scores the earlier first. With a target, they are its sprints,
 * fastest first. */
GArray *rd_store_list_times (RdConnection *connection,
                             RdRules rules,
                             guint target_exponent,
                             RdTable table,
                             GError **error);
/* RdEntry of the @count highest scores, best first, without reading the rest. */
GArray *rd_store_list_top_entries (RdConnection *connection,
                                   RdRules rules,
                                   RdTable table,
                                   guint count,
                                   GError **error);
/* Calls @func for each entry of a table, in no order. As no game is read, none is in progress, and a game_id
 * may be that of a deleted game. */
gboolean rd_store_scan_entries (RdConnection *connection,
                                RdRules rules,
                                guint target_exponent,
                                RdTable table,
                                GFunc func,
                                gpointer user_data,
                                GError **error);
/* One entry as a list has it. */
gboolean rd_store_get_listed_entry (RdConnection *connection, gint64 id, RdEntry *entry, GError **error);
/* RdEntry of every daily, from both tables, by day. */
GArray *rd_store_list_daily_entries (RdConnection *connection, GError **error);
/* Sets bit N of @targets if @rules have times for a target of 2^N. */
gboolean rd_store_get_timed_targets (RdConnection *connection,
                                     RdRules rules,
                                     guint32 *targets,
                                     GError **error);
/* RdEntry, oldest first: those that no stored game accounts for, which an export must carry by themselves. */
GArray *rd_store_list_gameless_entries (RdConnection *connection, GError **error);
/* Sets @entry's id to 0 if there is none. */
gboolean rd_store_find_entry (RdConnection *connection, const RdUuid *uuid, RdEntry *entry, GError **error);
/* As stored: its game_id may be that of a deleted game. */
gboolean rd_store_get_entry (RdConnection *connection, gint64 id, RdEntry *entry, GError **error);

/* The rest write, inside a transaction. No entry is ever lowered: if a deleted game comes back from an
 * earlier export, its entry keeps its figures, with no position and so listed with no game, until the game
 * passes them. */

gboolean rd_store_save_entry_of_game (RdConnection *connection,
                                      RdGame *game,
                                      gint64 game_id,
                                      RdTable table,
                                      RdSavedEntry *saved,
                                      GError **error);
/* For an imported entry with no game. Sets @added unless one with its UUID is there and as high, or
 * its day has another Unassisted daily. */
gboolean rd_store_add_entry (RdConnection *connection, const RdEntry *entry, gboolean *added, GError **error);
/* Writes @entry with its own id and game, unless that id or UUID is taken. */
gboolean rd_store_restore_entry (RdConnection *connection, const RdEntry *entry, GError **error);
/* Makes way for the entry of @game, if one in another table has its UUID. */
gboolean rd_store_drop_misplaced_entry (RdConnection *connection,
                                        RdGame *game,
                                        RdTable table,
                                        GError **error);
/* Leaves without a position each entry that points at a game which lacks it. */
gboolean rd_store_detach_stray_entries (RdConnection *connection, GError **error);

/* Checks that the stored entry of @game is at least what it has earned. */
gboolean rd_store_check_entry_of_game (RdConnection *connection,
                                       RdGame *game,
                                       gint64 game_id,
                                       RdTable table,
                                       GError **error);
/* Checks that no entry points at a game which lacks its position. */
gboolean rd_store_check_entry_links (RdConnection *connection, GError **error);

G_END_DECLS
