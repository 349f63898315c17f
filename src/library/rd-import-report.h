#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What became of the games and scores in the files that were imported. */
typedef struct
{
  guint n_games_added;
  guint n_games_extended;
  guint n_games_copied;  /* they differ from the stored game with their UUID */
  guint n_games_lowered; /* they gained no moves, but a lower standing */
  guint n_games_present;
  guint n_scores_added;
  guint n_scores_present;
  guint n_scores_left_out; /* they are someone else's */
  guint n_records_added;   /* of training */
  guint n_records_present;
} RdImportCounts;

typedef struct
{
  RdImportCounts counts;
  GArray *game_ids;          /* gint64, in the files' order */
  gboolean is_last_unplayed; /* the last game came with no moves, though the stored one may have some */
  GPtrArray *failures; /* for each file that was refused whole, a sentence that names it and the cause */
  GPtrArray *notes;    /* sentences about what was skipped in files that were imported */
  gboolean was_cancelled;
} RdImportReport;

RdImportReport *rd_import_report_new (void);
/* As in "2 games added, 1 game already here", or NULL if no file was imported. */
char *rd_import_report_describe (const RdImportReport *self);
void rd_import_report_free (RdImportReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdImportReport, rd_import_report_free)

G_END_DECLS
