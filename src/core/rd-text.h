#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_MAX_NAME_LENGTH 200
#define RD_EXCERPT_LENGTH 40

/* A copy of any bytes that is valid UTF-8, with what would move a terminal's cursor or reorder text spelled
 * out, as in \x1b. */
char *rd_text_escape (const char *text);
/* JSON allows the controls from U+007F on to stand raw in a string. This spells them out too. */
char *rd_text_escape_json (const char *json);

typedef struct
{
  char text[RD_EXCERPT_LENGTH * sizeof "\\u0000"];
} RdExcerpt;

/* Like rd_text_escape(), and cut short: for quoting bad input in a message. */
RdExcerpt rd_text_excerpt (const char *text);

/* Finds the value of an enum by its nick, in any letter case. */
typedef const char *(*RdNickFunc) (guint value);
gboolean rd_nick_parse (const char *text, RdNickFunc get_nick, guint n_values, guint *value);

/* Checks that @name can be a game's name: UTF-8, and within the limit. */
gboolean rd_name_check (const char *name, GError **error);
/* Such a name, like NULL, takes a game's name away. */
gboolean rd_name_is_blank (const char *name);

G_END_DECLS
