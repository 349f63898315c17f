#include "config.h"

#include "store/rd-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/rd-error.h"
#include "store/rd-files.h"

#define POLL_INTERVAL_US 2000

struct _RdLock
{
  int fd;
};

static struct flock
one_byte (gint64 byte, short type)
{
  return (struct flock){ .l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1 };
}

static void
close_file (gpointer self)
{
  close (((RdLock *) self)->fd);
}

RdLock *
rd_lock_open (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "redouble.lock", NULL);
  int fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  RdLock *self;

  if (fd < 0)
    {
      rd_file_fail (error, errno, path);
      return NULL;
    }

  self = g_rc_box_new (RdLock);
  self->fd = fd;
  return self;
}

RdLock *
rd_lock_ref (RdLock *self)
{
  return g_rc_box_acquire (self);
}

void
rd_lock_unref (RdLock *self)
{
  g_rc_box_release_full (self, close_file);
}

gboolean
rd_lock_try (RdLock *self, gint64 byte, gboolean exclusive)
{
  struct flock range = one_byte (byte, exclusive ? F_WRLCK : F_RDLCK);

  /* On a file system with no locks at all, the seal on each row still keeps two writers apart. */
  return fcntl (self->fd, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

gboolean
rd_lock_wait (RdLock *self, gint64 byte, gboolean exclusive, guint patience_ms)
{
  gint64 deadline = g_get_monotonic_time () + patience_ms * G_TIME_SPAN_MILLISECOND;

  while (!rd_lock_try (self, byte, exclusive))
    {
      if (g_get_monotonic_time () >= deadline)
        return FALSE;
      g_usleep (POLL_INTERVAL_US);
    }

  return TRUE;
}

void
rd_lock_release (RdLock *self, gint64 byte)
{
  struct flock range = one_byte (byte, F_UNLCK);

  fcntl (self->fd, F_OFD_SETLK, &range);
}

gboolean
rd_lock_is_held_by_another (RdLock *self, gint64 byte)
{
  struct flock range = one_byte (byte, F_WRLCK);

  return fcntl (self->fd, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

gboolean
rd_lock_is_void (RdLock *self)
{
  struct stat status;

  return fstat (self->fd, &status) == 0 && status.st_nlink == 0;
}

RdLock *
rd_lock_game (const char *folder, gint64 id, GError **error)
{
  g_autoptr (RdLock) self = rd_lock_open (folder, error);

  if (self == NULL)
    return NULL;

  if (!rd_lock_try (self, RD_LOCK_GAMES + MIN (id, G_MAXINT64 - RD_LOCK_GAMES), TRUE))
    {
      g_set_error (error, RD_ERROR, RD_ERROR_OPEN_ELSEWHERE, _ ("Game %lld is open elsewhere"),
                   (long long) id);
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
rd_lock_note_id (RdLock *self, RdCounter counter, gint64 id)
{
  guint32 noted = GUINT32_TO_LE (MIN (id, G_MAXUINT32));

  if (id > rd_lock_get_noted_id (self, counter) &&
      pwrite (self->fd, &noted, sizeof noted, (off_t) (counter * sizeof noted)) < 0)
    g_debug ("The last id is known only to the database: %s", g_strerror (errno));
}

gint64
rd_lock_get_noted_id (RdLock *self, RdCounter counter)
{
  guint32 noted;

  if (pread (self->fd, &noted, sizeof noted, (off_t) (counter * sizeof noted)) != sizeof noted)
    return 0;

  return GUINT32_FROM_LE (noted);
}
