#include "formats/rd-format.h"
#include "formats/reading.h"

int LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length);

static gboolean
is_of_fuzzed_format (const guint8 *bytes, gsize length)
{
  const RdReadOptions options = { 0 };
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, length, NULL);
  g_autoptr (RdSource) source = rd_source_new (stream, &options);
  g_autofree char *head = rd_source_read_head (source);

  return head != NULL && *head != '\0' && FUZZED_FORMAT.matches (head);
}

/* Every input is read, but only this format's are kept, so that the fuzzer stays with one parser. */
int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length)
{
  check_any_input (bytes, length);
  return is_of_fuzzed_format (bytes, length) ? 0 : -1;
}
