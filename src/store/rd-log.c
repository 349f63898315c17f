#include "store/rd-log.h"

#include <string.h>

#include "store/rd-files.h"

/* The layout is that of "WAL File Format" in SQLite's documentation. Its numbers are big-endian, and its
 * checksums add up words in the order of the machine that wrote them. */
#define MAGIC (G_BYTE_ORDER == G_BIG_ENDIAN ? 0x377f0683 : 0x377f0682)
#define FORMAT_VERSION 3007000

/* One may be left behind by a writer that was killed just before it told the others of its commit. */
#define MIN_STRANDED_COMMITS 2

typedef struct
{
  guint32 words[2];
} Checksum;

typedef struct
{
  guint32 magic;
  guint32 format_version;
  guint32 page_size;
  guint32 n_checkpoints;
  guint32 salt[2];
  Checksum checksum;
} Header;

typedef struct
{
  guint32 page_number;
  guint32 n_pages_after_commit; /* 0 unless the frame ends a commit */
  guint32 salt[2];
  Checksum checksum; /* goes on from the one before */
  guint32 page[RD_PAGE_SIZE / sizeof (guint32)];
} Frame;

typedef struct
{
  Header header;
  Frame frames[];
} Log;

static Checksum
add_up (Checksum before, const guint32 *words, gsize n_bytes)
{
  guint32 first = GUINT32_FROM_BE (before.words[0]);
  guint32 second = GUINT32_FROM_BE (before.words[1]);

  for (gsize i = 0; i < n_bytes / sizeof *words; i += 2)
    {
      first += words[i] + second;
      second += words[i + 1] + first;
    }

  return (Checksum){ { GUINT32_TO_BE (first), GUINT32_TO_BE (second) } };
}

static Checksum
add_up_header (const Header *header)
{
  return add_up ((Checksum){ 0 }, (gconstpointer) header, offsetof (Header, checksum));
}

static Checksum
add_up_frame (Checksum before, const Frame *frame)
{
  return add_up (add_up (before, (gconstpointer) frame, offsetof (Frame, salt)), frame->page,
                 sizeof frame->page);
}

static gboolean
are_equal (Checksum a, Checksum b)
{
  return a.words[0] == b.words[0] && a.words[1] == b.words[1];
}

static Log *
read_log (const char *log_path, gsize *n_frames)
{
  char *contents;
  gsize length;

  if (!g_file_get_contents (log_path, &contents, &length, NULL))
    return NULL;

  *n_frames = length > sizeof (Header) ? (length - sizeof (Header)) / sizeof (Frame) : 0;
  if (*n_frames == 0)
    g_clear_pointer (&contents, g_free);

  return (gpointer) contents;
}

static gboolean
is_header_good (const Header *header)
{
  return header->magic != 0 && are_equal (add_up_header (header), header->checksum);
}

/* Moves the good frames to the front and counts them. Returns how many commits came after a bad one. */
static guint
sift (Log *log, gsize *n_frames)
{
  gboolean has_salt = is_header_good (&log->header);
  gboolean is_past_break = !has_salt;
  Checksum before = log->header.checksum;
  guint n_stranded = 0;
  gsize n_good = 0;

  for (Frame *frame = log->frames; frame < log->frames + *n_frames; frame++)
    {
      /* Another salt marks a frame from before the log last started afresh. */
      gboolean is_good = frame->page_number != 0 &&
                         (!has_salt || memcmp (frame->salt, log->header.salt, sizeof frame->salt) == 0) &&
                         are_equal (add_up_frame (before, frame), frame->checksum);

      before = frame->checksum;
      is_past_break |= !is_good;
      if (!is_good)
        continue;

      has_salt = TRUE;
      memcpy (log->header.salt, frame->salt, sizeof frame->salt);
      n_stranded += is_past_break && frame->n_pages_after_commit != 0;
      memmove (&log->frames[n_good++], frame, sizeof *frame);
    }

  *n_frames = n_good;
  return n_stranded;
}

gboolean
rd_log_is_broken (const char *path)
{
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  gsize n_frames;
  g_autofree Log *log = read_log (log_path, &n_frames);

  /* The header is synced before any frame is written, so not even a power cut spoils it. */
  return log != NULL && (!is_header_good (&log->header) || sift (log, &n_frames) >= MIN_STRANDED_COMMITS);
}

gboolean
rd_log_mend (const char *path, GError **error)
{
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  gsize n_frames;
  g_autofree Log *log = read_log (log_path, &n_frames);
  Checksum checksum;

  if (log == NULL)
    return TRUE;

  sift (log, &n_frames);
  log->header.magic = GUINT32_TO_BE (MAGIC);
  log->header.format_version = GUINT32_TO_BE (FORMAT_VERSION);
  log->header.page_size = GUINT32_TO_BE (RD_PAGE_SIZE);
  checksum = log->header.checksum = add_up_header (&log->header);
  for (gsize i = 0; i < n_frames; i++)
    checksum = log->frames[i].checksum = add_up_frame (checksum, &log->frames[i]);

  return rd_file_write (log_path, "wbe", log, sizeof (Header) + n_frames * sizeof (Frame), error);
}
