#pragma once

#include "core/rd-standing.h"
#include "core/rd-training.h"
#include "store/rd-connection.h"

G_BEGIN_DECLS

/* Kept reviews, one for each line that a game has had reviewed. They go with their game. */

/* Room for every cause, by its number. */
#define RD_MAX_REVIEW_COSTS 24

typedef struct
{
  guint n_mistakes;
  double harm;
} RdReviewCost;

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
  RdReviewCost costs[RD_MAX_REVIEW_COSTS];
  gint64 date; /* when the game was played, which the store fills in */
} RdReviewRow;

/* Inside a transaction. It replaces the game's reviews of unfinished lines, and does nothing if the game
 * has gone. The RdDrills, which need only their exercise and move, are added if the game is the player's. */
gboolean rd_store_put_review (RdConnection *connection,
                              const RdReviewRow *row,
                              GBytes *packed,
                              const GArray *drills,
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

/* A game of the player's counts once, by the first finished line that was reviewed, and for the tables that
 * it qualified for then. A sprint does not count. */

/* Up to @limit RdReviewRows, the last played first. Sets @n_counted to how many there are. */
GArray *rd_store_list_counted_reviews (RdConnection *connection,
                                       RdRules rules,
                                       RdTable table,
                                       guint limit,
                                       guint *n_counted,
                                       GError **error);
/* Sets @rules to those of the last played, if there is one. */
gboolean rd_store_find_reviewed_rules (RdConnection *connection,
                                       RdTable table,
                                       RdRules *rules,
                                       GError **error);

G_END_DECLS
