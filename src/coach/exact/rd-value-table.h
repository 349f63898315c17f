#pragma once

#include <gio/gio.h>

#include "coach/exact/rd-layout.h"

G_BEGIN_DECLS

/* The values of boards that have just slid, in the format of docs/exact.md. Threads can share a table. */
typedef struct
{
  RdEndgame endgame;
  guint cell_bits;
  guint64 n_positions;
  gsize size;

  /*< private >*/
  GBytes *bytes;
  const guint8 *data;
  guint value_size;
  guint64 n_blocks;
  guint64 index_offset;
  guint32 identity_checksum;
} RdValueTable;

typedef enum
{
  RD_VALUE_FOUND,
  RD_VALUE_ABSENT,
  RD_VALUE_DAMAGED,
} RdValueTableAnswer;

/* Reads only the description of the table in @bytes. Returns NULL if that is damaged. */
RdValueTable *rd_value_table_new (GBytes *bytes);
void rd_value_table_free (RdValueTable *self);

/* Checks the one block that it reads. @key is normalized, and @sum is the sum of its tiles. */
RdValueTableAnswer rd_value_table_look_up (const RdValueTable *self, guint64 sum, RdKey key, double *value);
/* Checks every block. */
gboolean rd_value_table_is_intact (const RdValueTable *self);

typedef struct _RdTableWriter RdValueTableWriter;

/* The most that a layer can add to a table, if the steps between its keys take @steps_size bytes. */
guint64 rd_value_table_measure_layer (const RdLayout *layout, gsize n_keys, gsize steps_size);

RdValueTableWriter *rd_value_table_writer_new (const RdLayout *layout, GOutputStream *stream);
void rd_value_table_writer_free (RdValueTableWriter *self);

/* Layers come in falling order of their sums, and the keys of each in rising order. */
gboolean rd_value_table_writer_add_layer (RdValueTableWriter *self,
                                          guint64 sum,
                                          const RdKey *keys,
                                          const double *values,
                                          gsize n_keys,
                                          GError **error);
/* Ends the table, and closes the stream. */
gboolean rd_value_table_writer_finish (RdValueTableWriter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdValueTable, rd_value_table_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdValueTableWriter, rd_value_table_writer_free)

G_END_DECLS
