#include "formats/reading.h"

#include <string.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "formats/rd-game-file.h"

char *
load_fixture (const char *name)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", "formats", name, NULL), &text, NULL,
                       &error);
  g_assert_no_error (error);
  return text;
}

RdContents *
read_bytes (const void *bytes, gsize length, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, length, NULL);

  return rd_contents_read (stream, &(RdReadOptions){ .file_name = "grid4" }, error);
}

RdContents *
read_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  RdContents *contents = read_bytes (text, strlen (text), &error);

  g_assert_no_error (error);
  return contents;
}

GBytes *
export_contents (const RdContents *contents)
{
  RdGameFile *file = rd_game_file_new ();

  for (guint i = 0; i < contents->games->len; i++)
    rd_game_file_add_game (file, contents->games->pdata[i]);
  for (guint i = 0; i < contents->entries->len; i++)
    rd_game_file_add_entry (file, &g_array_index (contents->entries, RdEntry, i));

  return rd_game_file_free_to_bytes (file);
}

gboolean
check_any_input (const void *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RdContents) contents = read_bytes (bytes, length, &error);
  g_autoptr (RdContents) again = NULL;
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;

  if (contents == NULL)
    {
      g_autofree char *escaped = rd_text_escape (error->message);

      g_assert_cmpuint (error->domain, ==, RD_ERROR);
      g_assert_cmpstr (error->message, !=, "");
      g_assert_cmpstr (error->message, ==, escaped);
      return FALSE;
    }

  g_assert_no_error (error);
  first = export_contents (contents);
  again = read_bytes (g_bytes_get_data (first, NULL), g_bytes_get_size (first), &error);
  g_assert_no_error (error);
  second = export_contents (again);
  g_assert_true (g_bytes_equal (first, second));
  return TRUE;
}
