#pragma once

#include "core/rd-advice.h"

G_BEGIN_DECLS

/* Work that all cores share: jobs numbered from 0, each taken by whichever thread is free. */
typedef struct _RdCrew RdCrew;

/* Runs on each thread, and takes jobs until there is none or it gives up. */
typedef void (*RdWorkFunc) (RdCrew *crew, gpointer data);

/* Returns when every thread has. Meanwhile calls @progress, which may be NULL, on the caller's thread. */
void rd_crew_run (guint n_jobs,
                  RdWorkFunc work,
                  gpointer data,
                  RdProgressFunc progress,
                  gpointer progress_data);

/* Each thread gets its jobs in rising order. */
gboolean rd_crew_take_job (RdCrew *self, guint *job);
void rd_crew_finish_job (RdCrew *self);

G_END_DECLS
