#pragma once

#include <json-glib/json-glib.h>

#include "formats/rd-source.h"

G_BEGIN_DECLS

/* JSON objects, one after another. Each is cut from the source and checked against the limits before
 * JSON-GLib sees it.
 *
 * It keeps its first failure. After that everything returns a harmless value, so a reader can take all
 * the members that it needs and then call rd_json_check() once. Keys match in any letter case. */
typedef struct _RdJson RdJson;

typedef void (*RdJsonElementFunc) (RdJson *json, JsonObject *element, gpointer user_data);

/* Whether @head starts an object and has @key at any depth. */
gboolean rd_json_head_has_key (const char *head, const char *key);
/* JSON as a browser's console prints it: inside quotes, or as a JSON string. */
char *rd_json_unquote (const char *quoted, GError **error);

RdJson *rd_json_new (RdSource *source);
void rd_json_free (RdJson *self);

/* Hands over the objects in a top-level member's array one at a time, so that it may be of any length.
 * The member itself then reads as empty. */
void rd_json_stream_member (RdJson *self, const char *key, RdJsonElementFunc func, gpointer user_data);

/* Valid until the next call. NULL at the end of the text, or after a failure. */
JsonObject *rd_json_read_object (RdJson *self);
/* Where that object starts. */
guint rd_json_get_line (RdJson *self);

/* Whether it is there and not null. @object may be NULL, here and below. */
gboolean rd_json_has (JsonObject *object, const char *key);
gint64 rd_json_get_int (RdJson *self, JsonObject *object, const char *key, gint64 minimum, gint64 maximum);
gboolean rd_json_get_boolean (RdJson *self, JsonObject *object, const char *key);
const char *rd_json_get_string (RdJson *self, JsonObject *object, const char *key);
JsonObject *rd_json_get_object (RdJson *self, JsonObject *object, const char *key);
JsonArray *rd_json_get_array (RdJson *self, JsonObject *object, const char *key);

/* For the elements of the array @key, which may be NULL. */
guint rd_json_get_length (JsonArray *array);
gint64 rd_json_get_int_at (RdJson *self, JsonArray *array, guint index, const char *key, gint64 maximum);
JsonObject *rd_json_get_object_at (RdJson *self, JsonArray *array, guint index, const char *key);
JsonArray *rd_json_get_array_at (RdJson *self, JsonArray *array, guint index, const char *key);

/* Records that the member @key cannot be right. */
void rd_json_refuse (RdJson *self, const char *key);
gboolean rd_json_check (RdJson *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdJson, rd_json_free)

G_END_DECLS
