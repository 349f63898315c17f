#pragma once

#include <adwaita.h>

#include "ui/model/rd-review-session.h"

G_BEGIN_DECLS

/* A review on the whole page: the board with its risks, the timeline, and the panel. Done activates
 * win.close-review.
 *
 * Signal: "play-on" (): the player wants to go on with the game from the session's position. */
#define RD_TYPE_REVIEW_VIEW (rd_review_view_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewView, rd_review_view, RD, REVIEW_VIEW, AdwBin)

GtkWidget *rd_review_view_new (RdReviewSession *session);

/* The page passes its keys on to this. */
gboolean rd_review_view_handle_key (RdReviewView *self, guint keyval, guint keycode, GdkModifierType state);

G_END_DECLS
