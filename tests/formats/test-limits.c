#include <gio/gunixinputstream.h>
#include <glib-unix.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "core/rd-error.h"
#include "formats/reading.h"

#define LIMIT (256 * 1024 * 1024)
#define JANSSON_MAX_DEPTH 2048

typedef struct
{
  const char *start;
  char filler;
  gsize n_filler;
  int fd;
  gsize n_written;
} Feed;

static gpointer
write_feed (gpointer data)
{
  Feed *feed = data;
  g_autofree char *block = g_strnfill (65536, feed->filler);
  gssize n = write (feed->fd, feed->start, strlen (feed->start));

  while (n >= 0 && feed->n_written < feed->n_filler && (n = write (feed->fd, block, 65536)) > 0)
    feed->n_written += n;

  close (feed->fd);
  return NULL;
}

static RdContents *
read_pipe (Feed *feed, const RdReadOptions *options, GError **error)
{
  GInputStream *stream;
  RdContents *contents;
  GThread *writer;
  int fds[2];

  g_assert_true (g_unix_open_pipe (fds, FD_CLOEXEC, NULL));
  feed->fd = fds[1];
  writer = g_thread_new ("writer", write_feed, feed);
  stream = g_unix_input_stream_new (fds[0], TRUE);
  contents = rd_contents_read (stream, options, error);
  g_object_unref (stream);
  g_thread_join (writer);
  return contents;
}

static void
test_endless_pipe (void)
{
  Feed line = { "{\"format\":\"redouble\",\"version\":1,\"games\":1,\"entries\":0}\n{\"tree\":\"", 'A',
                G_MAXSIZE };
  Feed prose = { "Once upon a time", ' ', G_MAXSIZE };
  g_autoptr (GError) error = NULL;

  g_assert_null (read_pipe (&line, &(RdReadOptions){ 0 }, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_LIMIT);
  g_assert_cmpuint (line.n_written, >=, LIMIT - 65536);
  g_assert_cmpuint (line.n_written, <, LIMIT + 4 * 1024 * 1024);
  g_clear_error (&error);

  g_assert_null (read_pipe (&prose, &(RdReadOptions){ 0 }, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_INVALID);
  g_assert_cmpuint (prose.n_written, <, 4 * 1024 * 1024);
}

static void
note_progress (double fraction, gpointer user_data)
{
  double *last = user_data;

  g_assert_cmpfloat (fraction, >, *last);
  g_assert_cmpfloat (fraction, <=, 1);
  *last = fraction;
}

static void
test_long_pipe (void)
{
  Feed feed = { "replay_$.+)N", '\n', 1000000 };
  double last = 0;
  g_autoptr (RdContents) contents =
      read_pipe (&feed, &(RdReadOptions){ .progress = note_progress, .user_data = &last }, NULL);

  g_assert_cmpuint (rd_game_get_position (contents->games->pdata[0])->moves, ==, 3);
  g_assert_cmpfloat (last, >, 0.9);
}

static void
cancel (double fraction, gpointer user_data)
{
  g_cancellable_cancel (user_data);
}

static void
test_cancel (void)
{
  Feed feed = { "replay_$.+)N", '\n', 1000000 };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (read_pipe (&feed, &(RdReadOptions){ NULL, cancellable, cancel, cancellable }, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_CANCELLED);
}

static void
test_large_file (void)
{
  g_autoptr (GFileIOStream) io = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &io, NULL);
  g_autofree char *start = g_strdup_printf ("4x4-1_%100000s", "");
  g_autoptr (GError) error = NULL;

  g_file_delete (file, NULL, NULL);
  g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (io)), start, strlen (start), NULL,
                             NULL, NULL);
  g_assert_true (g_seekable_truncate (G_SEEKABLE (io), LIMIT + 1, NULL, NULL));
  g_seekable_seek (G_SEEKABLE (io), 0, G_SEEK_SET, NULL, NULL);

  g_assert_null (
      rd_contents_read (g_io_stream_get_input_stream (G_IO_STREAM (io)), &(RdReadOptions){ 0 }, &error));
  g_assert_error (error, RD_ERROR, RD_ERROR_LIMIT);
  g_assert_cmpint (g_seekable_tell (G_SEEKABLE (io)), <, 100000);
}

static gboolean
accepts_member (const char *value, RdError refusal)
{
  g_autofree char *text = g_strdup_printf (
      "{\"format\":\"redouble\",\"version\":1,\"games\":0,\"entries\":0,\"more\":%s}", value);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdContents) contents = read_bytes (text, strlen (text), &error);

  if (contents == NULL)
    g_assert_error (error, RD_ERROR, (int) refusal);
  return contents != NULL;
}

static gboolean
accepts_depth (gsize depth)
{
  g_autofree char *opening = g_strnfill (depth - 1, '[');
  g_autofree char *closing = g_strnfill (depth - 1, ']');
  g_autofree char *value = g_strconcat (opening, closing, NULL);

  return accepts_member (value, RD_ERROR_INVALID);
}

static void
test_json_limits (void)
{
  g_autoptr (GString) wide = g_string_new ("[0");

  g_assert_true (accepts_depth (JANSSON_MAX_DEPTH));
  g_assert_false (accepts_depth (JANSSON_MAX_DEPTH + 1));
  g_assert_false (accepts_depth (1000000));

  for (guint i = 0; i < 100000; i++)
    g_string_append (wide, ",0");
  g_assert_false (accepts_member (g_string_append (wide, "]")->str, RD_ERROR_LIMIT));
}

int
main (int argc, char **argv)
{
  signal (SIGPIPE, SIG_IGN);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/endless-pipe", test_endless_pipe);
  g_test_add_func ("/limits/long-pipe", test_long_pipe);
  g_test_add_func ("/limits/cancel", test_cancel);
  g_test_add_func ("/limits/large-file", test_large_file);
  g_test_add_func ("/limits/json", test_json_limits);
  return g_test_run ();
}
