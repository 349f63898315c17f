#pragma once

#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Kept reviews, one for each line that a game has had reviewed. They go with their game. */

/* What lists need of a review, which is kept apart from its bulk. */
typedef struct
{
  gint64 game_id;
  guint node; /* where the line ends */
  guint version;
  gboolean is_finished;
  guint moves;
  guint64 score;
  double accuracy;
} RdReviewRow;

/* Inside a transaction. It replaces the game's reviews of unfinished lines, and does nothing if the game
 * has gone. */
gboolean rd_store_put_review (RdConnection *connection,
                              const RdReviewRow *row,
                              GBytes *packed,
                              GError **error);

/* Sets @packed to NULL if there is none. */
gboolean rd_store_get_review (RdConnection *connection,
                              gint64 game_id,
                              guint node,
                              GBytes **packed,
                              GError **error);

/* Of the game's current line, by any version of the coach. Sets @accuracy to NAN if there is none. */
gboolean rd_store_get_accuracy (RdConnection *connection, gint64 game_id, double *accuracy, GError **error);

/* The gint64 ids of the games whose current line is finished and has no review of @version, the last played
 * first. */
GArray *rd_store_list_unreviewed (RdConnection *connection, guint version, GError **error);

G_END_DECLS
