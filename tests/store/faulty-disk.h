#pragma once

#include "store/trial.h"

G_BEGIN_DECLS

/* A layer between SQLite and the real disk, for every connection of this process. */
void faulty_disk_install (void);

/* Fails call @n from now, counting from 1, and with @for_good each one after it. A failed write is torn. */
void faulty_disk_fail (guint n, gboolean for_good);
/* Returns whether any call has failed. */
gboolean faulty_disk_mend (void);

/* Calls @func before each write, truncation, sync or deletion of a database or its log, and from now on
 * remembers what of them has not been synced. NULL ends that. */
void faulty_disk_watch (void (*func) (gpointer data), gpointer data);

typedef enum
{
  LOSE_ALL,       /* every write that was not synced */
  LOSE_LATEST,    /* those from some point on, in each file */
  LOSE_SCATTERED, /* any of them, or half of one */
} Loss;

/* The database and its log as a power cut would now leave them. */
ScratchFolder *faulty_disk_cut_power (Loss loss, GRand *rand);

G_END_DECLS
