#pragma once

#include <gio/gio.h>

#include "coach/rd-network.h"
#include "coach/rd-solver.h"

G_BEGIN_DECLS

/* The engine, which owns the coach's data and threads. Data is loaded when it is first needed, and any
 * thread may ask for it. Dropping the last reference waits for the work that is queued. */
#define RD_TYPE_COACH (rd_coach_get_type ())
G_DECLARE_FINAL_TYPE (RdCoach, rd_coach, RD, COACH, GObject)

typedef enum
{
  RD_LANE_PROMPT,     /* a hint, which waits for nothing long */
  RD_LANE_PATIENT,    /* a review or a table that someone is waiting for */
  RD_LANE_BACKGROUND, /* work that nobody asked for, which takes only idle time */
} RdLane;

/* @data_folder holds the trained files. */
RdCoach *rd_coach_new (const char *data_folder);

/* Like g_task_run_in_thread(), after the earlier work of the same lane. The task may be finalized on that
 * thread, so it must hold nothing that belongs to the main one. */
void rd_coach_run_task (RdCoach *self, RdLane lane, GTask *task, GTaskThreadFunc func);

/* NULL if its file is missing or damaged, and @notice then says so. Both live as long as the coach. */
const RdNetwork *rd_coach_get_network (RdCoach *self, const char **notice);
RdSolver *rd_coach_get_solver (RdCoach *self);

G_END_DECLS
