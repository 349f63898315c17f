#pragma once

#include "library/rd-import-gnome.h"
#include "library/rd-import-report.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* An import that is under way. */
typedef struct _RdImport RdImport;

typedef enum
{
  RD_IMPORT_ANSWER_COUNT,
  RD_IMPORT_ANSWER_PRACTICE,
  RD_IMPORT_ANSWER_CANCEL,
} RdImportAnswer;

/* Every member may be left out. The functions are called in the main thread. A @name is safe to show, and
 * NULL for a stream without one. */
typedef struct
{
  /* It is called only once the import has taken a while. */
  void (*progress) (const char *name, double fraction, gpointer user_data);
  /* A file has @n_games that may be someone else's. The import waits for rd_import_answer(). */
  void (*ask) (RdImport *import, const char *name, guint n_games, gpointer user_data);
  gboolean is_practice;     /* all the games are someone else's */
  const RdVariant *variant; /* as in RdReadOptions, and valid until the import ends */
} RdImportOptions;

/* Imports in a thread. Each file is all or nothing, and a bad one does not stop the others. A folder means
 * GNOME 2048's data folder. A web address is read as the text of a link, and never fetched.
 * @files holds GFile. */
void rd_library_import_files_async (RdLibrary *self,
                                    GPtrArray *files,
                                    const RdImportOptions *options,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
/* @name stands for it in failures, and may be NULL. */
void rd_library_import_stream_async (RdLibrary *self,
                                     GInputStream *stream,
                                     const char *name,
                                     const RdImportOptions *options,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
void rd_import_answer (RdImport *import, RdImportAnswer answer);
/* Never NULL: files before a cancellation stay imported. */
RdImportReport *rd_library_import_finish (RdLibrary *self, GAsyncResult *result);

/* A command line's argument as a file or a link. @folder, which it is relative to, may be NULL. */
GFile *rd_import_find_file (const char *argument, const char *folder);

G_END_DECLS
