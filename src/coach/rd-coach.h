#pragma once

#include <gio/gio.h>

#include "coach/exact/rd-table-cache.h"
#include "coach/rd-judge.h"
#include "coach/rd-network.h"
#include "coach/rd-steady-table.h"

G_BEGIN_DECLS

/* The engine, which owns the coach's data and threads. Data is loaded when it is first needed, and any
 * thread may ask for it. The main loop frees it within a minute of the last task, so whatever uses it must
 * live inside one task, or within one call on the main thread. */
typedef struct _RdCoach RdCoach;

typedef enum
{
  RD_LANE_PROMPT,     /* a hint, which waits for nothing long */
  RD_LANE_PATIENT,    /* a review or a table that someone is waiting for */
  RD_LANE_BACKGROUND, /* work that nobody asked for, which takes only idle time */
} RdLane;

/* @data_folder holds the trained files. */
RdCoach *rd_coach_new (const char *data_folder);
/* Waits for the work that is queued. */
void rd_coach_free (RdCoach *self);

/* Like g_task_run_in_thread(), after the earlier work of the same lane. The task may be finalized on that
 * thread, so it must hold nothing that belongs to the main one. */
void rd_coach_run_task (RdCoach *self, RdLane lane, GTask *task, GTaskThreadFunc func);

/* These give NULL if the file is missing or damaged, and then set @notice, which may be NULL, to say so. A
 * notice is never freed. */
const RdNetwork *rd_coach_get_network (RdCoach *self, RdShape shape, const char **notice);
const RdJudge *rd_coach_get_judge (RdCoach *self, const char **notice);
const RdSteadyTable *rd_coach_get_steady_table (RdCoach *self, const char **notice);

RdTableCache *rd_coach_get_tables (RdCoach *self);

/* Makes sure that advice on boards of these rules is exact from now on, which for 3x3 blocks for many
 * seconds the first time. Fails as rd_table_cache_make() does, and at once for a size that is too large. */
gboolean rd_coach_make_table (RdCoach *self,
                              RdRules rules,
                              RdProgressFunc progress,
                              gpointer progress_data,
                              GCancellable *cancellable,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdCoach, rd_coach_free)

G_END_DECLS
