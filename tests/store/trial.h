#pragma once

#include "library/rd-library.h"
#include "store/rd-games.h"
#include "store/rd-store.h"
#include "support/playing.h"

G_BEGIN_DECLS

/* What the store's tests share. Every function asserts that it succeeds. */

/* A data folder, in memory if it can be. */
ScratchFolder *trial_folder_new (void);
/* A copy made while the folder is in use is what a kill would leave. */
ScratchFolder *trial_folder_copy (const char *folder);

/* NULL if there is no such file. */
GBytes *trial_read (const char *folder, const char *name);
/* In place, as a failing disk would. */
void trial_write (const char *folder, const char *name, GBytes *bytes);
/* Of the database, counting from 0. */
void trial_zero_page (const char *folder, guint page);
/* With its log. */
void trial_delete_database (const char *folder);
gboolean trial_holds (const char *folder, const char *name, GBytes *bytes);
/* The names in a subfolder, sorted. It need not exist. */
GStrv trial_list (const char *folder, const char *name);
/* Whether some recovery has set @bytes aside under @name. */
gboolean trial_has_kept (const char *folder, const char *name, GBytes *bytes);

/* Runs @sql on the database, as another program would. */
void trial_run_sql (const char *folder, const char *sql);
RdConnection *trial_open_store (const char *folder);
/* Backs up as on that day of January 2001. */
gboolean trial_back_up (const char *folder, int day, GError **error);

/* A seeded game of @size by @size. */
RdOpenGame *trial_start (RdLibrary *library, guint size, guint64 seed);
/* Makes one change: mostly a move, sometimes an undo or a redo, so that the game branches. */
void trial_step (RdGame *game, GRand *rand);
void trial_play (RdOpenGame *open_game, guint n_steps);

/* A line that differs for any other game or state, but has no date or UUID, and so is the same in each run.
 */
char *trial_describe_game (gint64 id, RdGame *game);
char *trial_describe_open_game (RdOpenGame *open_game);
/* Such a line for each stored game, and one for each score entry. */
char *trial_describe_folder (const char *folder);
gboolean trial_has_line (const char *text, const char *line);

/* Returns whether there was anything to repair. */
gboolean trial_repair (RdLibrary *library);
void trial_assert_sound (const char *folder);
void trial_assert_would_survive_a_kill (const char *folder, RdOpenGame *open_game);
/* Keeps the latest report of a recovery in @report, which must outlive @library. */
void trial_catch_report (RdLibrary *library, char **report);

G_END_DECLS
