#pragma once

#include "core/rd-training.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Drills, and the answers to them and to lessons. Whatever adds does so inside a transaction, and leaves out
 * what is there already. */

typedef enum
{
  RD_DRILLS_RETURNED, /* answered and due again, the longest overdue first */
  /* Answered later than now, so the clock has been wrong and they would come back too late. */
  RD_DRILLS_MISDATED,
  RD_DRILLS_NEW,     /* never answered, the newest first */
  RD_DRILLS_WAITING, /* not due, the next first */
} RdDrillGroup;

/* Its id and due date are not used. */
gboolean rd_store_add_drill (RdConnection *connection, const RdDrill *drill, GError **error);
/* Sets the id of @drill to 0 if there is none. */
gboolean rd_store_get_drill (RdConnection *connection, gint64 id, RdDrill *drill, GError **error);

/* Appends RdDrills to @drills until it has @limit. */
gboolean rd_store_list_drills (RdConnection *connection,
                               RdDrillGroup group,
                               gint64 now,
                               guint limit,
                               GArray *drills,
                               GError **error);
gboolean rd_store_count_drills (RdConnection *connection,
                                RdDrillGroup group,
                                gint64 now,
                                gint64 *count,
                                GError **error);

gboolean rd_store_add_answer (RdConnection *connection, const RdExerciseAnswer *answer, GError **error);
/* Sets @answer to all zero if there is none. */
gboolean rd_store_get_last_answer (RdConnection *connection,
                                   const RdUuid *exercise,
                                   RdExerciseAnswer *answer,
                                   GError **error);

/* Appends all drills and answers. */
gboolean rd_store_read_drills (RdConnection *connection, RdTraining *training, GError **error);

G_END_DECLS
