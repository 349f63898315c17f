#pragma once

#include <jansson.h>

#include "formats/rd-source.h"

G_BEGIN_DECLS

/* JSON objects, one after another, with their members checked as they are taken.
 *
 * It keeps its first failure. After that everything returns a harmless value, so a reader can take all
 * the members that it needs and then call rd_json_check() once. Keys match in any letter case. */
typedef struct _RdJson RdJson;

typedef void (*RdJsonElementFunc) (RdJson *json, json_t *element, gpointer user_data);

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
json_t *rd_json_read_object (RdJson *self);
/* Where that object starts. */
guint rd_json_get_line (RdJson *self);

/* NULL if it is missing or null. @object may be NULL, here and below. */
json_t *rd_json_find (json_t *object, const char *key);
gint64 rd_json_get_int (RdJson *self, json_t *object, const char *key, gint64 minimum, gint64 maximum);
gboolean rd_json_get_boolean (RdJson *self, json_t *object, const char *key);
const char *rd_json_get_string (RdJson *self, json_t *object, const char *key);
json_t *rd_json_get (RdJson *self, json_t *object, const char *key, json_type type);

/* For the elements of the array @key, which may be NULL. */
gint64 rd_json_get_int_at (RdJson *self, json_t *array, guint index, const char *key, gint64 maximum);
json_t *rd_json_get_at (RdJson *self, json_t *array, guint index, const char *key, json_type type);

/* Records that the member @key cannot be right. */
void rd_json_refuse (RdJson *self, const char *key);
gboolean rd_json_check (RdJson *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdJson, rd_json_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

G_END_DECLS
