#pragma once

#include "library/rd-import-gnome.h"
#include "library/rd-import-report.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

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

/* A command line's argument as a file or a link. @folder, which it is relative to, may be NULL. */
GFile *rd_import_find_file (const char *argument, const char *folder);

G_END_DECLS
