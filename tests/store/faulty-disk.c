#include "store/faulty-disk.h"

#include <sqlite3.h>

#define SECTOR_SIZE 512

/* A write, or with no bytes a truncation. */
typedef struct
{
  gsize offset;
  GBytes *bytes;
} Change;

/* What the disk has of a file for certain, and what it may have. */
typedef struct
{
  GByteArray *synced;
  GArray *changes;
} Image;

/* It follows the real file's own structure, whose methods then point at it. */
typedef struct
{
  sqlite3_io_methods methods;
  const sqlite3_io_methods *real;
  Image *image;
} Layer;

static const char *const watched_names[] = { "redouble.db", "redouble.db-wal" };

static sqlite3_vfs *real_vfs;
static sqlite3_vfs faulty_vfs;

static struct
{
  gint n_calls;
  gint failing_call;
  gboolean is_for_good;
} fault;

static struct
{
  void (*func) (gpointer data);
  gpointer data;
  Image images[G_N_ELEMENTS (watched_names)];
} watch;

static gboolean
fails (void)
{
  int call = g_atomic_int_add (&fault.n_calls, 1) + 1;

  return fault.failing_call != 0 &&
         (fault.is_for_good ? call >= fault.failing_call : call == fault.failing_call);
}

static void
change_clear (gpointer change)
{
  g_clear_pointer (&((Change *) change)->bytes, g_bytes_unref);
}

static void
image_clear (Image *image)
{
  g_clear_pointer (&image->synced, g_byte_array_unref);
  g_clear_pointer (&image->changes, g_array_unref);
}

static Image *
find_image (const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (watched_names) && watch.func != NULL && path != NULL; i++)
    if (g_str_has_suffix (path, watched_names[i]))
      return &watch.images[i];

  return NULL;
}

/* A file that is there before SQLite opens it was put there by the store, which syncs what it publishes. */
static void
start_image (Image *image, const char *path)
{
  GBytes *contents = trial_read (path, NULL);

  image->synced = contents != NULL ? g_bytes_unref_to_array (contents) : g_byte_array_new ();
  image->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (image->changes, change_clear);
}

static void
resize (GByteArray *file, gsize length)
{
  gsize old_length = file->len;

  g_byte_array_set_size (file, length);
  if (length > old_length)
    memset (file->data + old_length, 0, length - old_length);
}

static void
apply (GByteArray *file, const Change *change, gboolean is_torn)
{
  gsize length = change->bytes != NULL ? g_bytes_get_size (change->bytes) : 0;

  if (is_torn && length > SECTOR_SIZE)
    length /= 2;

  resize (file, change->bytes != NULL ? MAX (file->len, change->offset + length) : change->offset);
  if (length > 0)
    memcpy (file->data + change->offset, g_bytes_get_data (change->bytes, NULL), length);
}

static const Layer *
get_layer (sqlite3_file *file)
{
  return (const Layer *) file->pMethods;
}

static void
note_change (sqlite3_file *file, gsize offset, const void *bytes, gsize length)
{
  Image *image = get_layer (file)->image;

  if (image == NULL)
    return;

  watch.func (watch.data);
  g_array_append_vals (image->changes,
                       &(Change){ offset, bytes != NULL ? g_bytes_new (bytes, length) : NULL }, 1);
}

static int
faulty_read (sqlite3_file *file, void *bytes, int length, sqlite3_int64 offset)
{
  return fails () ? SQLITE_IOERR_READ : get_layer (file)->real->xRead (file, bytes, length, offset);
}

static int
faulty_write (sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
  if (fails ())
    {
      if (length > SECTOR_SIZE)
        get_layer (file)->real->xWrite (file, bytes, length / 2, offset);
      return fault.failing_call % 2 == 0 ? SQLITE_FULL : SQLITE_IOERR_WRITE;
    }

  note_change (file, offset, bytes, length);
  return get_layer (file)->real->xWrite (file, bytes, length, offset);
}

static int
faulty_truncate (sqlite3_file *file, sqlite3_int64 size)
{
  if (fails ())
    return SQLITE_IOERR_TRUNCATE;

  note_change (file, size, NULL, 0);
  return get_layer (file)->real->xTruncate (file, size);
}

static int
faulty_sync (sqlite3_file *file, int flags)
{
  Image *image = get_layer (file)->image;

  if (fails ())
    return SQLITE_IOERR_FSYNC;

  if (image != NULL)
    {
      watch.func (watch.data);
      for (guint i = 0; i < image->changes->len; i++)
        apply (image->synced, &g_array_index (image->changes, Change, i), FALSE);
      g_array_set_size (image->changes, 0);
    }

  return get_layer (file)->real->xSync (file, flags);
}

static int
faulty_file_size (sqlite3_file *file, sqlite3_int64 *size)
{
  return fails () ? SQLITE_IOERR_FSTAT : get_layer (file)->real->xFileSize (file, size);
}

static int
faulty_lock (sqlite3_file *file, int level)
{
  return fails () ? SQLITE_IOERR_LOCK : get_layer (file)->real->xLock (file, level);
}

static int
faulty_map (sqlite3_file *file, int region, int size, int extend, void volatile **memory)
{
  return fails () ? SQLITE_IOERR_SHMMAP
                  : get_layer (file)->real->xShmMap (file, region, size, extend, memory);
}

static int
faulty_open (sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *granted_flags)
{
  Layer *layer = G_STRUCT_MEMBER_P (file, real_vfs->szOsFile);
  Image *image = find_image (path);
  int result;

  file->pMethods = NULL;
  if (fails ())
    return SQLITE_CANTOPEN;
  if (image != NULL && image->synced == NULL)
    start_image (image, path);

  result = real_vfs->xOpen (real_vfs, path, file, flags, granted_flags);
  if (result != SQLITE_OK)
    return result;

  *layer = (Layer){ *file->pMethods, file->pMethods, image };
  layer->methods.xRead = faulty_read;
  layer->methods.xWrite = faulty_write;
  layer->methods.xTruncate = faulty_truncate;
  layer->methods.xSync = faulty_sync;
  layer->methods.xFileSize = faulty_file_size;
  layer->methods.xLock = faulty_lock;
  if (layer->real->xShmMap != NULL)
    layer->methods.xShmMap = faulty_map;

  file->pMethods = &layer->methods;
  return SQLITE_OK;
}

static int
faulty_delete (sqlite3_vfs *vfs, const char *path, int sync_folder)
{
  Image *image = find_image (path);

  if (fails ())
    return SQLITE_IOERR_DELETE;

  if (image != NULL)
    {
      watch.func (watch.data);
      image_clear (image);
    }

  return real_vfs->xDelete (real_vfs, path, sync_folder);
}

static int
faulty_access (sqlite3_vfs *vfs, const char *path, int flags, int *answer)
{
  return fails () ? SQLITE_IOERR_ACCESS : real_vfs->xAccess (real_vfs, path, flags, answer);
}

void
faulty_disk_install (void)
{
  real_vfs = sqlite3_vfs_find (NULL);
  faulty_vfs = *real_vfs;
  faulty_vfs.zName = "faulty";
  faulty_vfs.szOsFile += sizeof (Layer);
  faulty_vfs.xOpen = faulty_open;
  faulty_vfs.xDelete = faulty_delete;
  faulty_vfs.xAccess = faulty_access;
  g_assert_cmpint (sqlite3_vfs_register (&faulty_vfs, TRUE), ==, SQLITE_OK);
}

void
faulty_disk_fail (guint n, gboolean for_good)
{
  fault.n_calls = 0;
  fault.failing_call = (int) n;
  fault.is_for_good = for_good;
}

gboolean
faulty_disk_mend (void)
{
  gboolean has_failed = fault.failing_call != 0 && fault.n_calls >= fault.failing_call;

  fault.failing_call = 0;
  return has_failed;
}

void
faulty_disk_watch (void (*func) (gpointer data), gpointer data)
{
  watch.func = func;
  watch.data = data;
  for (guint i = 0; i < G_N_ELEMENTS (watched_names); i++)
    image_clear (&watch.images[i]);
}

ScratchFolder *
faulty_disk_cut_power (Loss loss, GRand *rand)
{
  ScratchFolder *folder = trial_folder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (watched_names); i++)
    {
      const Image *image = &watch.images[i];
      g_autoptr (GBytes) bytes = NULL;
      GByteArray *file;
      guint n_changes;

      if (image->synced == NULL)
        continue;

      n_changes = loss == LOSE_ALL ? 0 : image->changes->len;
      if (loss == LOSE_LATEST)
        n_changes = g_rand_int_range (rand, 0, (int) n_changes + 1);

      file = g_byte_array_append (g_byte_array_new (), image->synced->data, image->synced->len);
      for (guint change = 0; change < n_changes; change++)
        {
          int roll = loss == LOSE_SCATTERED ? g_rand_int_range (rand, 0, 8) : -1;

          if (roll != 0)
            apply (file, &g_array_index (image->changes, Change, change), roll == 1);
        }

      bytes = g_byte_array_free_to_bytes (file);
      trial_write (folder, watched_names[i], bytes);
    }

  return folder;
}
