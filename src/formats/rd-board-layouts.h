#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The ways in which other programs lay a board out. Each is rewritten as plain rows, with 0 in every
 * blank cell. @text is in lower case, with plain spaces and line ends, and with "|" and "+" for box
 * characters. Text in no such layout comes back as it is. */
char *rd_board_layout_to_rows (const char *text, GError **error);

/* Frees @text, and returns it with every match of @pattern replaced. ^ and $ match at each line. */
char *rd_text_replace (char *text, const char *pattern, const char *replacement);
gboolean rd_text_matches (const char *text, const char *pattern);

G_END_DECLS
