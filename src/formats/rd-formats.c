#include "config.h"

#include "formats/rd-formats.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rd-error.h"
#include "core/rd-text.h"
#include "formats/rd-board-layouts.h"
#include "formats/rd-format.h"
#include "formats/rd-json.h"

#define OTHER_REPLAY_PREFIX "REPLAY_v1RPL_B64_"

static gboolean read_stream (GInputStream *stream, RdContents *contents, GError **error);

static gboolean
is_quoted_json (const char *head)
{
  return rd_text_matches (head, "\\A(['\"`]|```[a-zA-Z]*)\\s*\\{");
}

static gboolean
read_quoted_json (RdSource *source, RdContents *contents, GError **error)
{
  g_autofree char *quoted = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GInputStream) stream = NULL;

  if (!rd_source_check_short (source, error))
    return FALSE;

  /* A chat's code fence is one more kind of quotes. */
  quoted =
      rd_text_replace (g_strchomp (g_strdup (rd_source_get_rest (source))), "\\A```[a-zA-Z]*|```\\z", "`");
  if ((text = rd_json_unquote (quoted, error)) == NULL)
    return FALSE;

  stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  return read_stream (stream, contents, error);
}

static gboolean
is_json (const char *head)
{
  return head[0] == '{' || head[0] == '[';
}

static gboolean
refuse_other_json (RdSource *source, RdContents *contents, GError **error)
{
  g_auto (RdJson) json = { source };

  rd_json_read_object (&json);
  if (!rd_json_check (&json, error))
    return rd_fail_at_line (error, json.line);

  return rd_fail (error, RD_ERROR_INVALID, _ ("This is JSON, but not a game from a known 2048 program"));
}

static gboolean
is_other_replay (const char *head)
{
  return g_str_has_prefix (head, OTHER_REPLAY_PREFIX);
}

static gboolean
refuse_other_replay (RdSource *source, RdContents *contents, GError **error)
{
  return rd_fail (
      error, RD_ERROR_INVALID,
      _ ("A replay that starts with “%s” is in another program’s format, not 2048verse’s, and cannot be imported"),
      OTHER_REPLAY_PREFIX);
}

static const RdFormat quoted_json = { NULL, is_quoted_json, read_quoted_json };
static const RdFormat other_json = { NULL, is_json, refuse_other_json };
static const RdFormat other_replay = { NULL, is_other_replay, refuse_other_replay };

/* The first match wins, so the loosest come last. */
static const RdFormat *const formats[] = {
  &rd_format_game_file,
  &rd_format_web_state,
  &rd_format_android,
  &quoted_json,
  &other_replay,
  &rd_format_verse,
  &rd_format_verse_older,
  &rd_format_gnome_scores,
  &rd_format_gnome_save,
  &rd_format_position_text,
  &other_json,
};

/* Nothing marks such a replay, so it is tried last, and only playing legally makes it one. */
static gboolean
try_bare_replay (RdSource *source, const char *head, RdContents *contents)
{
  const RdFormat *format = &rd_format_verse_bare;

  contents->format = format->nick;
  return format->matches (head) && format->read (source, contents, NULL);
}

static gboolean
refuse_unknown (const char *head, GError **error)
{
  g_autofree char *line = g_strndup (head, strcspn (head, "\n"));

  if (*head == '\0')
    return rd_fail (error, RD_ERROR_INVALID, _ ("There is nothing to import: it is empty"));

  return rd_fail (
      error, RD_ERROR_INVALID,
      _ ("This is not a game, replay, position or score table in a known format: it starts with “%s”"),
      rd_text_excerpt (line).text);
}

static gboolean
read_source (RdSource *source, const char *head, RdContents *contents, GError **error)
{
  const RdFormat *format = NULL;

  for (gsize i = 0; *head != '\0' && format == NULL && i < G_N_ELEMENTS (formats); i++)
    if (formats[i]->matches (head))
      format = formats[i];

  if (format == NULL && !rd_format_verse_bare.matches (head))
    return refuse_unknown (head, error);
  if (format == NULL || !format->is_read_by_lines)
    rd_source_read_all (source, format != NULL ? format->charset : NULL);
  rd_source_skip_space (source);
  if (source->error != NULL)
    return FALSE;
  if (format == NULL)
    return try_bare_replay (source, head, contents) || refuse_unknown (head, error);

  contents->format = format->nick;
  return format->read (source, contents, error) ||
         (format == &rd_format_position_text && try_bare_replay (source, head, contents));
}

static gboolean
read_stream (GInputStream *stream, RdContents *contents, GError **error)
{
  g_autoptr (RdSource) source = rd_source_new (stream, contents->options);
  g_autofree char *head = rd_source_read_head (source);
  g_autoptr (GError) refusal = NULL;

  if (head != NULL && read_source (source, head, contents, &refusal) && source->error == NULL)
    return TRUE;

  /* To a reader, a source that failed only seems to end early. */
  g_propagate_error (error, g_error_copy (source->error != NULL ? source->error : refusal));
  return FALSE;
}

RdContents *
rd_contents_read (GInputStream *stream, const RdReadOptions *options, GError **error)
{
  g_autoptr (RdContents) self = rd_contents_new (options);

  return read_stream (stream, self, error) ? g_steal_pointer (&self) : NULL;
}
