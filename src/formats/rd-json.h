#pragma once

#include <jansson.h>

#include "core/rd-text.h"
#include "formats/rd-source.h"

G_BEGIN_DECLS

/* JSON objects, one after another, with their members checked as they are taken.
 *
 * It keeps its first failure. After that everything returns a harmless value, so a reader can take all
 * the members that it needs and then call rd_json_check() once. Keys match in any letter case. */
typedef struct
{
  RdSource *source; /* the only member to set */
  guint line;       /* where the last object starts, or where its syntax is wrong */
  json_t *object;   /* the last one */

  /*< private >*/
  GError *error;
  gboolean needs_mending;
} RdJson;

/* Whether @head starts an object and has @key at any depth. */
gboolean rd_json_head_has_key (const char *head, const char *key);
/* JSON as a browser's console prints it: inside quotes, or as a JSON string. */
char *rd_json_unquote (const char *quoted, GError **error);

void rd_json_clear (RdJson *self);

/* Valid until the next call. NULL at the end of the text, or after a failure. */
json_t *rd_json_read_object (RdJson *self);

/* NULL if it is missing or null. @object may be NULL, here and below. */
json_t *rd_json_find (json_t *object, const char *key);
gint64 rd_json_get_int (RdJson *self, json_t *object, const char *key, gint64 minimum, gint64 maximum);
gboolean rd_json_get_boolean (RdJson *self, json_t *object, const char *key);
const char *rd_json_get_string (RdJson *self, json_t *object, const char *key);
guint rd_json_get_enum (RdJson *self, json_t *object, const char *key, RdNickFunc get_nick, guint n_values);
RdUuid rd_json_get_uuid (RdJson *self, json_t *object, const char *key);
json_t *rd_json_get (RdJson *self, json_t *object, const char *key, json_type type);

/* For the elements of the array @key, which may be NULL. */
gint64 rd_json_get_int_at (RdJson *self, json_t *array, guint index, const char *key, gint64 maximum);
json_t *rd_json_get_at (RdJson *self, json_t *array, guint index, const char *key, json_type type);

/* Records that the member @key cannot be right. */
void rd_json_refuse (RdJson *self, const char *key);
gboolean rd_json_check (RdJson *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdJson, rd_json_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

G_END_DECLS
