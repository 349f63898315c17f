#pragma once

#include "core/rd-progress-func.h"

G_BEGIN_DECLS

/* Work that all cores share: jobs numbered from 0, each taken by whichever thread is free. */
typedef struct _RdJobs RdJobs;

/* Runs on each thread, and takes jobs until there is none or it gives up. */
typedef void (*RdWorkFunc) (RdJobs *jobs, gpointer data);

/* Returns when every thread has. Meanwhile calls @progress, which may be NULL, on the caller's thread. */
void rd_parallel_run (guint n_jobs,
                      RdWorkFunc work,
                      gpointer data,
                      RdProgressFunc progress,
                      gpointer progress_data);

/* Each thread gets its jobs in rising order. */
gboolean rd_jobs_take (RdJobs *self, guint *job);

G_END_DECLS
