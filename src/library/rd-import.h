#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* What became of the games and scores in the files that were imported. */
typedef struct
{
  guint n_games_added;
  guint n_games_extended;
  guint n_games_copied; /* they differ from the stored game with their UUID */
  guint n_games_present;
  guint n_scores_added;
  guint n_scores_present;
} RdImportCounts;

typedef struct
{
  RdImportCounts counts;
  GArray *game_ids;          /* gint64, in the files' order */
  gboolean is_last_unplayed; /* the last game came with no moves, though the stored one may have some */
  GPtrArray *failures; /* for each file that was refused whole, a sentence that names it and the cause */
  gboolean was_cancelled;
} RdImportReport;

/* Called in the main thread, and only once the import has taken a while. @name is safe to show. */
typedef void (*RdImportProgressFunc) (const char *name, double fraction, gpointer user_data);

/* Imports in a thread. Each file is all or nothing, and a bad one does not stop the others. A folder means
 * GNOME 2048's data folder. A web address is read as the text of a link, and never fetched.
 * @files holds GFile. @progress may be NULL. */
void rd_library_import_files_async (RdLibrary *self,
                                    GPtrArray *files,
                                    GCancellable *cancellable,
                                    RdImportProgressFunc progress,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
/* @name stands for it in failures, and may be NULL. */
void rd_library_import_stream_async (RdLibrary *self,
                                     GInputStream *stream,
                                     const char *name,
                                     GCancellable *cancellable,
                                     RdImportProgressFunc progress,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
/* Never NULL: files before a cancellation stay imported. */
RdImportReport *rd_library_import_finish (RdLibrary *self, GAsyncResult *result);

RdImportReport *rd_import_report_new (void);
/* As in "2 games added, 1 game already here", or NULL if no file was imported. */
char *rd_import_report_describe (const RdImportReport *self);
void rd_import_report_free (RdImportReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdImportReport, rd_import_report_free)

/* A command line's argument as a file or a link. @folder, which it is relative to, may be NULL. */
GFile *rd_import_find_file (const char *argument, const char *folder);

/* GFile: those of GNOME 2048's data folders, the system's and the Flatpak's, that hold something. */
GPtrArray *rd_import_find_gnome_folders (void);

G_END_DECLS
