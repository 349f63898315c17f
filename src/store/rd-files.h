#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The files of a database. */

#define RD_DATABASE_NAME "redouble.db"
#define RD_PAGE_SIZE 4096

/* "", "-wal", "-shm" and "-journal", then NULL. */
extern const char *const rd_file_suffixes[];

/* Sets RD_ERROR_STORAGE with the cause that @errno_value gives, and returns FALSE. */
gboolean rd_file_fail (GError **error, int errno_value, const char *path);

gboolean rd_folder_make (const char *path, GError **error);
/* Whether it is on NFS, SMB or the like. */
gboolean rd_folder_is_remote (const char *path);

/* Of @path with @suffix. If there is no such file, its size is -1 and its inode 0. */
gint64 rd_file_get_size (const char *path, const char *suffix);
guint64 rd_file_get_inode (const char *path, const char *suffix);

/* @mode is that of fopen(). */
gboolean rd_file_write (const char *path, const char *mode, const void *bytes, gsize length, GError **error);
gboolean rd_file_copy (const char *from, const char *to, GError **error);
/* Renames so that a power cut leaves either the old @to or the whole new one. */
gboolean rd_file_publish (const char *from, const char *to, GError **error);
/* Leaves either the old @file, which may be anywhere, or the whole new one. */
gboolean rd_file_replace (GFile *file, GBytes *bytes, int mode, GError **error);
/* Makes a file's contents, or a folder's names, survive a power cut. */
gboolean rd_file_sync (const char *path, GError **error);
/* Lets the disk begin on what such a sync will write. It neither waits nor promises anything. */
void rd_file_start_sync (const char *path);

/* Whether neither the database at @path nor a log of it is there. */
gboolean rd_file_is_database_gone (const char *path);
/* Removes a scratch database and its companions. */
void rd_file_remove_database (const char *path);

/* A new database is built under a draft's name, and then takes the place of the real one, all under the
 * exclusive lock. If the process dies half-way, the next one finishes the job. */
char *rd_draft_get_path (const char *folder);
gboolean rd_draft_install (const char *folder, GError **error);
gboolean rd_draft_is_half_installed (const char *folder);
gboolean rd_draft_finish_installing (const char *folder, GError **error);

G_END_DECLS
