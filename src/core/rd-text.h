#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_MAX_NAME_LENGTH 200

/* Whether @c would move a terminal's cursor, or reorder the text around it. */
gboolean rd_text_is_control (gunichar c);

/* A copy of any bytes that is valid UTF-8, with such characters spelled out, as in \x1b. */
char *rd_text_escape (const char *text);
/* JSON allows the controls from U+007F on to stand raw in a string. This spells them out too. */
char *rd_text_escape_json (const char *json);

/* Like rd_text_escape(), and cut short: for quoting bad input in a message. */
char *rd_text_excerpt (const char *text);

/* Checks that @name can be a game's name: UTF-8, and within the limit. */
gboolean rd_name_check (const char *name, GError **error);
/* Such a name, like NULL, takes a game's name away. */
gboolean rd_name_is_blank (const char *name);

G_END_DECLS
