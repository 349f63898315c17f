#pragma once

#include <jansson.h>

#include "core/rd-board.h"

G_BEGIN_DECLS

/* New values for the "o" of json_pack(), which takes them. */

/* A negative @number is unknown, and gives null. */
json_t *rd_json_figure (gint64 number);
/* NaN gives null. */
json_t *rd_json_real (double number);
/* ISO 8601 in UTC, from microseconds since 1970, or null if negative. */
json_t *rd_json_date (gint64 date);
/* Rows of face values. */
json_t *rd_json_board (const RdBoard *board);

/* One line without its end, and safe on a terminal. Takes @value. */
char *rd_json_free_to_text (json_t *value);

/* Prints one line, and takes @value. */
gboolean rd_cli_print_json (json_t *value, GError **error);

typedef json_t *(*RdToJsonFunc) (gconstpointer element);

/* Prints an array of any length, holding the JSON of one element at a time. */
gboolean rd_cli_print_json_array (GArray *elements, RdToJsonFunc to_json, GError **error);

G_END_DECLS
