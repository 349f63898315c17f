#include "store/rd-sqlite-locks.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

/* SQLite may lock a file through one of its descriptors and unlock it through another. So all the descriptors
 * of a file lock through duplicates of the same one, which share their locks. */
typedef struct
{
  int fd;
  int locking_fd;
  dev_t device;
  ino_t inode;
} Descriptor;

G_LOCK_DEFINE_STATIC (descriptors);
static GArray *descriptors;

/* Returns -1 and sets errno if it fails. */
static int
find_locking_fd (int fd)
{
  struct stat status;
  Descriptor added;
  int original = fd;

  for (guint i = 0; i < descriptors->len; i++)
    if (g_array_index (descriptors, Descriptor, i).fd == fd)
      return g_array_index (descriptors, Descriptor, i).locking_fd;

  if (fstat (fd, &status) != 0)
    return -1;

  for (guint i = 0; i < descriptors->len; i++)
    {
      const Descriptor *other = &g_array_index (descriptors, Descriptor, i);

      if (other->device == status.st_dev && other->inode == status.st_ino)
        original = other->locking_fd;
    }

  added =
      (Descriptor){ fd, fcntl (original, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), status.st_dev, status.st_ino };
  if (added.locking_fd >= 0)
    g_array_append_val (descriptors, added);

  return added.locking_fd;
}

static int
on_fcntl (int fd, int command, ...)
{
  struct flock *range;
  va_list arguments;
  int locking_fd;

  /* Like the C library, this passes on an argument of any kind as a pointer. */
  va_start (arguments, command);
  range = va_arg (arguments, struct flock *);
  va_end (arguments);
  if (command != F_GETLK && command != F_SETLK && command != F_SETLKW)
    return fcntl (fd, command, range);

  G_LOCK (descriptors);
  locking_fd = find_locking_fd (fd);
  G_UNLOCK (descriptors);
  if (locking_fd < 0)
    return -1;

  range->l_pid = 0;
  return fcntl (locking_fd,
                command == F_GETLK   ? F_OFD_GETLK
                : command == F_SETLK ? F_OFD_SETLK
                                     : F_OFD_SETLKW,
                range);
}

static int
on_close (int fd)
{
  G_LOCK (descriptors);
  for (guint i = descriptors->len; i-- > 0;)
    if (g_array_index (descriptors, Descriptor, i).fd == fd)
      {
        close (g_array_index (descriptors, Descriptor, i).locking_fd);
        g_array_remove_index_fast (descriptors, i);
      }
  G_UNLOCK (descriptors);

  return close (fd);
}

static gpointer
install (gpointer data)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find ("unix");

  descriptors = g_array_new (FALSE, FALSE, sizeof (Descriptor));
  if (vfs->xSetSystemCall (vfs, "close", (sqlite3_syscall_ptr) on_close) != SQLITE_OK ||
      vfs->xSetSystemCall (vfs, "fcntl", (sqlite3_syscall_ptr) on_fcntl) != SQLITE_OK)
    g_warning ("SQLite %s keeps its own locks, which a file chooser can cancel", sqlite3_libversion ());

  return NULL;
}

void
rd_sqlite_locks_install (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, install, NULL);
}
