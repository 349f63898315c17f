#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Tells how far long work has come, in moves or games. */
typedef void (*RdProgressFunc) (guint done, guint total, gpointer user_data);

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
void rd_jobs_finish_one (RdJobs *self);

G_END_DECLS
