#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* JSON values, appended straight to a line. `play` prints one for every move, and building a tree for it
 * would cost more than saving the move. None depends on the locale. */

void rd_json_append_int (GString *json, gint64 number);
/* A negative @number is unknown, and gives null. */
void rd_json_append_figure (GString *json, gint64 number);
void rd_json_append_boolean (GString *json, gboolean value);
/* NULL gives null. Control characters are escaped, so the result is safe on a terminal too. */
void rd_json_append_string (GString *json, const char *text);
/* ISO 8601 in UTC, from microseconds since 1970, or null if negative. */
void rd_json_append_date (GString *json, gint64 date);

/* Starts the next member of an object, or the next element of an array, with a comma if one is needed. */
GString *rd_json_member (GString *json, const char *key);
GString *rd_json_element (GString *json);

G_END_DECLS
