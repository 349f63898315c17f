#pragma once

#include "core/rd-training.h"
#include "formats/rd-json.h"

G_BEGIN_DECLS

/* Training in our own file: each record is an object with a "type". See docs/formats.md. */

/* A new object for record @index, which is below rd_training_count(). */
json_t *rd_training_write_record (const RdTraining *training, guint index);

/* Adds the record to @training. One of a type that is not known yet is passed over. */
gboolean rd_training_read_record (RdTraining *training, RdJson *json, json_t *record, GError **error);

G_END_DECLS
